#include "core/analysis/goodput/year.h"
#include "core/base/sum.h"

#include <cmath>

namespace fabricast {
namespace {

/// Adds a period's part of the year, and gives its goodput.
double addPeriod(Expectation& sum, const Year& year, const Period& period, Seconds interval) {
    const double rate = period.stopsPerHour();
    const double spareWait = period.spareWait;
    double waits = spareWait;
    for (const Stop& stop : period.stops)
        waits += stop.perHour * stop.wait.value;
    const double running = 1 / (1 + waits);

    // Daly's expected time to finish one interval when failures come at random, also during restarts (2006).
    const double intervalsPerHour =
        rate * std::exp(-rate * Hours(year.restart).value) / std::expm1(rate * Hours(interval + year.checkpoint).value);
    const double training = intervalsPerHour * Hours(interval).value;
    const double saving = intervalsPerHour * Hours(year.checkpoint).value;
    const double redone = std::max(0.0, 1 - training - saving);

    const double hours = running * period.length.value;
    const double weight = hours / wholeYear.value;
    sum.lost.of(Loss::Checkpoints) += weight * saving;
    sum.lost.of(Loss::Spares) += weight * spareWait;
    sum.waited += Hours(hours * spareWait);
    for (const Stop& stop : period.stops) {
        sum.lost.of(stop.cause) += weight * stop.perHour * (redone / rate + stop.wait.value);
        sum.stops.of(stop.cause) += hours * stop.perHour;
        if (stop.cause != Loss::Corruption)
            sum.waited += stop.wait * (hours * stop.perHour);
    }
    const double pace = period.pace();
    if (const double drag = sumOf(period.drag); drag > 0)
        for (std::size_t cause = 0; cause < allLosses.size(); ++cause)
            sum.lost[cause] += weight * training * (1 - pace) * period.drag[cause] / drag;
    sum.goodput += weight * training * pace;
    return running * training * pace;
}

} // namespace

Hours Year::mtbf() const {
    const double stops = sumOf(periods, [](const Period& it) { return it.stopsPerHour() * it.length.value; });
    return (wholeYear - burnIn) / stops;
}

Seconds Year::bestInterval() const {
    const Seconds between = mtbf();
    return std::min(between, Seconds(std::sqrt(2 * checkpoint.value * between.value))); // Young, 1974
}

Expectation expectationOf(const Year& year, Seconds interval) {
    Expectation sum;
    sum.lost.of(Loss::BurnIn) = year.burnIn / wholeYear;
    if (year.burnIn.value > 0)
        sum.byPeriod.append({Seconds(0), 0});
    Hours start = year.burnIn;
    for (const Period& period : year.periods) {
        sum.byPeriod.append({start, addPeriod(sum, year, period, interval)});
        start += period.length;
    }
    return sum;
}

} // namespace fabricast
