#pragma once

#include <QJsonObject>

namespace fabricast::importing {

/// From the text's first opening brace to its last closing one. Throws InputError, which counts lines from `firstLine`.
QJsonObject jsonObjectIn(const QString& text, qsizetype firstLine = 1);

} // namespace fabricast::importing
