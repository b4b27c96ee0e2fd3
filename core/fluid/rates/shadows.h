#pragma once

#include "core/fluid/rates/shares.h"

namespace fabricast::fluid {

/// By link, whether it can hold a flow back. One that has no limit cannot. Nor can one in the shadow of another, which
/// all its flows cross next, or all just before, and fill at least as fast. A host's links are shadowed wherever it
/// talks to one other host, as in a ring.
std::vector<std::uint8_t> bindingLinks(const Sharing& sharing);

} // namespace fabricast::fluid
