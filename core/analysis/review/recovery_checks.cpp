// Choices of the study that cost goodput.
#include "core/analysis/goodput/result.h"
#include "core/analysis/review/review.h"

namespace fabricast::checks {
namespace {

/// The share of the year's GPU-hours from which a loss is reported: an assumption.
constexpr double dearLoss = 0.01;

void checkInterval(Review& review, const GoodputResult& year) {
    if (year.bestShare - year.goodputShare < dearLoss)
        return;
    const bool tooRare = year.interval > year.checkpointInterval;
    review.raise(Rule::CheckpointInterval, Warning, Element::Reliability,
                 CheckpointInterval{year.job, year.interval, year.checkpointInterval, year.mtbf,
                                    tooRare ? Seconds() : year.checkpoint, Share(year.goodputShare),
                                    Share(year.bestShare)},
                 {{{Element::Reliability}, "interval_s", {}}});
}

/// With its part of the waiting for spares, if its faults take servers away.
GpuHours costOfCause(const GoodputResult& year, Loss cause) {
    const auto at = [](const auto& byLoss, Loss loss) { return byLoss.at(static_cast<std::size_t>(loss)); };
    constexpr std::array takeServers{Loss::Servers, Loss::EarlyLife, Loss::Corruption};
    double taken = 0;
    for (const Loss loss : takeServers)
        taken += at(year.stopsBy, loss);
    const double share = std::ranges::count(takeServers, cause) > 0 && taken > 0 ? at(year.stopsBy, cause) / taken : 0;
    return at(year.lostTo, cause) + at(year.lostTo, Loss::Spares) * share;
}

} // namespace

void checkRecovery(Review& review) {
    const Reliability& it = review.cluster.study.reliability;
    const bool untested = it.earlyRatio > 1 && it.burnIn.value == 0;
    // The year takes a failure sweep, which a study without these settings is spared.
    if (!it.interval && !untested && !it.opticsLife && !it.corruptionMtbf)
        return;
    const auto year = analyzeGoodput(review.cluster, analyzeFailures(review.cluster, {}, review.cluster.work.quiet()));
    if (!year)
        return;
    checkInterval(review, *year);
    const auto checkLoss = [&](Loss loss, Rule rule, auto evidence) {
        const GpuHours lost = costOfCause(*year, loss);
        evidence.lost = {.hours = lost, .ofHeld = Share(lost / year->held)};
        if (lost > year->held * dearLoss)
            review.raise(rule, Warning, Element::Reliability, evidence);
    };
    if (untested)
        checkLoss(Loss::EarlyLife, Rule::NoBurnIn, NoBurnIn{Ratio(it.earlyRatio)});
    if (it.opticsLife)
        checkLoss(Loss::Wear, Rule::OpticsWorn, OpticsWorn{it.age, *it.opticsLife});
    if (it.corruptionMtbf)
        checkLoss(Loss::Corruption, Rule::CorruptionFoundLate, CorruptionFoundLate{it.corruptionLatency});
}

} // namespace fabricast::checks
