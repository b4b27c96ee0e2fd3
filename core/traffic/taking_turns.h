#pragma once

#include "core/fluid/rates/shares.h"

namespace fabricast {

/// How one flow of a sharing comes and goes.
struct Rhythm {
    double rest = 0;       ///< between its bursts, for each byte that it sends
    bool reserved = false; ///< its class is sure of the rate that it has
};

/// The rate of each flow while it sends, where its rivals are there only for their share of the time. `rates` are the
/// fair ones with all of them there, and are also the result where none rests.
///
/// This is the mean-value analysis of processor sharing (Reiser and Lavenberg, 1980): n rivals that each send a share d
/// of the time make a flow take 1 + n d times as long on their link. A flow waits for whichever of its links is busiest
/// at the moment, so the mean is taken over the combinations of rivals that send, and not link by link.
std::vector<double> ratesInTurns(const fluid::Sharing& sharing, std::span<const Rhythm> rhythms,
                                 const std::vector<double>& rates);

} // namespace fabricast
