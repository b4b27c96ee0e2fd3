#pragma once

#include "tests/support/refit.h"

/// The manual's tables of errors, in Markdown. A test holds its pages equal to them.
namespace fabricast::test {

/// The pages that hold the tables, from the root of the sources.
constexpr const char* validationPages[] = {"/docs/method/validation.md", "/docs/reference/validation-runs.md"};

QString markdownRow(const QStringList& cells);
QString markdownHead(const QStringList& cells);

QStringList collectiveTables(const QList<MeasuredRun>& runs, const Refit& fit, const QString& folder);

} // namespace fabricast::test
