#pragma once

#include "core/formats/topology/site.h"

/// How many GPUs a server has, where the file gives no figure for it.
namespace fabricast::importing {

/// As its model, role or name spells it out: "4x H100" or "8-GPU".
std::optional<int> gpusSpelledOut(const SiteDevice& host);

/// As that, or else by a product that its model or name mentions, such as "XE9680".
std::optional<int> gpusNamed(const SiteDevice& host, int cables);

/// As that, or else by its cables.
int likelyGpus(const SiteDevice& host, int cables);

} // namespace fabricast::importing
