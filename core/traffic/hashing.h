#pragma once

#include "core/network/network.h"

/// The loops over an ECMP group's links in which a large hashed analysis spends its time.
namespace fabricast {

/// Which of the links with these labels (of ECMP groups) a flow takes, by rendezvous hashing: when a link fails, only
/// the flows that were on it move, so a failure is not a new draw.
std::size_t highestBidder(std::span<const std::uint32_t> labels, std::uint64_t key);

/// Hashes equal pieces of traffic onto links, and fills `parts` with how many each link gets. A few pieces are drawn
/// one by one, and many from the normal approximation. Returns the sum of the parts.
double throwPieces(double pieces, std::uint64_t seed, std::span<double> parts);

/// Adds `scale` times each of the parts to the sum in the same place.
void addScaled(std::span<const double> parts, double scale, double* sums);

} // namespace fabricast
