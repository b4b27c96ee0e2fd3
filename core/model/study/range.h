#pragma once

#include "core/base/ids.h"

namespace fabricast {

/// How far an assumed value may be from the truth.
struct Range {
    SettingId setting;
    OptionId option; ///< where options differ in the setting, the one whose value is meant
    double low = 0;
    double high = 0;
    QString how; ///< to measure it

    bool operator==(const Range&) const = default;
};

} // namespace fabricast
