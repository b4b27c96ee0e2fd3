#pragma once

#include "core/fluid/rates/shares.h"

namespace fabricast::fluid {

/// By link, whether it can be a bottleneck. An unlimited link cannot. Nor can a "shadowed" one: all its flows cross the
/// same other link next (or all just before), and that link fills at least as fast. A host's links are shadowed when it
/// talks to only one other host, as in a ring.
std::vector<std::uint8_t> bindingLinks(const Sharing& sharing);

} // namespace fabricast::fluid
