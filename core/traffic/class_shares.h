#pragma once

#include "core/fluid/rates/shares.h"

#include <optional>

namespace fabricast {

/// Fair rates where RoCE and storage are classes under ETS: each is sure of its share of a link, and takes what the
/// other leaves. `isStorage` is by flow, and `roceShares` by link. On a link with no share, flows share alike.
std::vector<double> ratesUnderEts(const fluid::Sharing& sharing, const std::vector<bool>& isStorage,
                                  std::span<const std::optional<double>> roceShares);

} // namespace fabricast
