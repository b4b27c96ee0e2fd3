#pragma once

#include <QStringList>

namespace fabricast {

/// Lines up the columns. A row of one cell is a heading, and takes no part in that.
QString aligned(const QList<QStringList>& rows);

} // namespace fabricast
