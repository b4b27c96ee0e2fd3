#include "core/analysis/failure/result.h"

#include <cmath>

namespace fabricast {

Seconds Retransmission::resumesAfter(Seconds blackHole) const {
    // While some packets arrive, the receiver reports the gaps, until one is lost twice. When none arrive, only the
    // sender's timer starts it again.
    if (lostShare < 1)
        return blackHole + std::max(Seconds(), firstTimer - blackHole) * -std::expm1(-timeouts * blackHole.value);
    Seconds tried;
    for (Seconds wait = firstTimer; wait.value > 0 && wait < timer; wait = wait * 2)
        if (tried += wait; tried >= blackHole)
            return tried + resend;
    return tried + timer * std::max(1.0, std::ceil((blackHole - tried) / timer - 1e-9)) + resend;
}

const JobFate* FailureCase::hardestHit() const {
    const auto harm = [&](const JobFate& fate) {
        return std::pair(!fate.survives,
                         fate.survives && fate.hit ? fate.hit->stallAfter(convergence.blackHole()) : Seconds());
    };
    const JobFate* hardest = nullptr;
    for (const JobFate& fate : jobs)
        if (fate.hit && (hardest == nullptr || harm(fate) > harm(*hardest)))
            hardest = &fate;
    return hardest;
}

Seconds FailureCase::stall() const {
    Seconds longest;
    for (const JobFate& fate : jobs)
        if (fate.survives && fate.hit)
            longest = std::max(longest, fate.hit->stallAfter(convergence.blackHole()));
    return longest;
}

const FailureCase* FailureResult::slowestRecovery() const {
    const auto interest = [](const FailureCase& failure) {
        const JobFate& fate = *failure.hardestHit();
        return std::tuple(fate.canRun, !fate.survives, failure.stall(), failure.convergence.blackHole());
    };
    const FailureCase* slowest = nullptr;
    for (const FailureCase& failure : cases)
        if ((failure.single || cases.size() == 1) && failure.hardestHit() != nullptr &&
            (slowest == nullptr || interest(failure) > interest(*slowest)))
            slowest = &failure;
    return slowest;
}

} // namespace fabricast
