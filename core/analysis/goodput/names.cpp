#include "core/analysis/goodput/result.h"

namespace fabricast {
namespace {

constexpr Choice losses[] = {{"checkpoints", "Checkpoints"},
                             {"servers", "Server faults"},
                             {"switches", "Switch failures"},
                             {"cables", "Cable failures"},
                             {"shared_risks", "Halls and shared risks"},
                             {"flaps", "Flapping cables"},
                             {"corruption", "Silent corruption"},
                             {"early_life", "Early-life failures"},
                             {"wear", "Worn optics"},
                             {"spares", "Waiting for a spare"},
                             {"burn_in", "Burn-in"}};
static_assert(std::size(losses) == allLosses.size());

} // namespace

QString lossKey(Loss loss) {
    return namesFor(loss, losses).key;
}

QString lossLabel(Loss loss) {
    return say(namesFor(loss, losses).label);
}

} // namespace fabricast
