// Choices of the study that cost goodput.
#include "core/analysis/review/review.h"

namespace fabricast {
namespace {

/// Of the year's GPU-hours: an assumption.
constexpr double dearLoss = 0.01;

void checkInterval(Review& review, const GoodputResult& year) {
    if (year.bestShare - year.goodputShare < dearLoss)
        return;
    review.findings.append(
        {Rule::CheckpointInterval,
         Severity::Warning,
         {{Element::Reliability}},
         year.interval > year.checkpointInterval
             ? say("Job %1 saves every %2 and fails every %3, so each failure undoes much work.", year.job,
                   year.interval, year.mtbf)
             : say("Job %1 stops for %2 to save every %3, and fails only every %4.", year.job, year.checkpoint,
                   year.interval, year.mtbf),
         say("Save every %1, which is the best interval.", year.checkpointInterval),
         {{{Element::Reliability}, "interval_s", {}}},
         say("Its goodput is %1, and would be %2.", percent(year.goodputShare), percent(year.bestShare))});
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

void checkLoss(Review& review, const GoodputResult& year, Loss loss, Rule rule, const QString& message,
               const QString& fix) {
    if (const GpuHours lost = costOfCause(year, loss); lost > year.held * dearLoss)
        review.findings.append(
            {rule,
             Severity::Warning,
             {{Element::Reliability}},
             message,
             fix,
             {},
             say("That costs %1 in the year, or %2 of what the jobs hold.", lost, percent(lost / year.held))});
}

} // namespace

void checkRecovery(Review& review) {
    const Reliability& it = review.ground.study.reliability;
    const bool untested = it.earlyRatio > 1 && it.burnIn.value == 0;
    // The year takes a failure sweep, which a study without these settings is spared.
    if (!it.interval && !untested && !it.opticsLife && !it.corruptionMtbf)
        return;
    const auto year = analyzeGoodput(review.ground, analyzeFailures(review.ground, {}, review.ground.work.quiet()));
    if (!year)
        return;
    checkInterval(review, *year);
    if (untested)
        checkLoss(review, *year, Loss::EarlyLife, Rule::NoBurnIn,
                  say("New hardware fails %1 as often as settled hardware, and trains with no burn-in.",
                      formatNumber(it.earlyRatio, Unit::Ratio)),
                  say("Have the supplier run it in, or burn it in under stress. The time of a burn-in is lost too, so "
                      "compare the goodput."));
    if (it.opticsLife)
        checkLoss(
            review, *year, Loss::Wear, Rule::OpticsWorn,
            say("The optics are %1 old at the start of the year, and most wear out by %2.", it.age, *it.opticsLife),
            say("Replace them on a schedule, or when their light levels fall."));
    if (it.corruptionMtbf)
        checkLoss(review, *year, Loss::Corruption, Rule::CorruptionFoundLate,
                  say("A wrong result goes unnoticed for %1, and all that was trained since is rolled back.",
                      it.corruptionLatency),
                  say("Check for it more often, as by repeating a step on other GPUs and comparing."));
}

} // namespace fabricast
