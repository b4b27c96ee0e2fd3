#pragma once

#include "core/model/study/reliability.h"

#include <span>

namespace fabricast {

/// Failure rates that an operator has published, as mean times between failures of one part.
struct Fleet {
    Text name;
    Text source; ///< with the figure as it was published
    std::optional<Hours> server;
    std::optional<Hours> networkSwitch;
    std::optional<Hours> cable;
};

std::span<const Fleet> publishedFleets();

} // namespace fabricast
