#pragma once

#include "core/base/error.h"
#include "core/decision/questions/compare.h"

class QObject;

namespace fabricast {

/// Writes the report as a PDF. It needs a QApplication, and the offscreen platform is enough. Throws InputError, and
/// then leaves an older file as it was.
void writeReport(const Project& project, const Comparison& comparison, const QString& path);

using ReportWritten = std::function<void(const std::optional<InputError>& failure)>;

/// The same without holding up the window: it returns at once, and paints one page in each turn of the event loop for
/// as long as `owner` lives.
void writeReportInSteps(const Project& project, const Comparison& comparison, const QString& path, QObject& owner,
                        const ReportWritten& done);

} // namespace fabricast
