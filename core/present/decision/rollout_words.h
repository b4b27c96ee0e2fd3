#pragma once

#include "core/model/editing/describe.h"

namespace fabricast {

struct StageWords {
    QString title;
    QString advice; ///< why it comes here, how to go about it, and the way back
};

StageWords wordsOf(RolloutStage stage);

inline QStringList textsOf(const QList<Difference>& changes) {
    return textsOf(changes, &Difference::text);
}

} // namespace fabricast
