#pragma once

#include <QRegularExpression>

namespace fabricast::importing {

inline QRegularExpression inAnyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

} // namespace fabricast::importing
