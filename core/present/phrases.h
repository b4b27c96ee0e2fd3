#pragma once

#include "core/base/text.h"

namespace fabricast {

/// Joins those that are not empty.
inline QString sentences(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(' ');
}

inline QString times(double ratio) {
    return formatNumber(ratio, Unit::Ratio);
}

template <class Tag>
QString listedNames(const QList<Id<Tag>>& ids) {
    return listed(textsOf(ids, &Id<Tag>::text));
}

} // namespace fabricast
