#pragma once

#include <QByteArray>
#include <QString>

namespace fabricast {

/// Reads a flow case and solves it with the rate engine. Gives the result as JSON, or as a table for people. Throws
/// InputError, naming the file, the field and the cause.
QByteArray runFlowCaseWithRates(const QString& path, bool asJson);

/// The same with the queue engine. A case that is too large for it, or would take too long, is an InputError too.
QByteArray runFlowCaseWithQueues(const QString& path, bool asJson);

} // namespace fabricast
