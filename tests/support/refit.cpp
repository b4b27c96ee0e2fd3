#include "tests/support/refit.h"

#include "core/workload/protocol.h"

namespace fabricast::test {
namespace {

/// The first is NCCL's own, which wins a tie: a constant that no run bears on is not fitted.
std::vector<FittedConstants> candidateConstants() {
    std::vector<FittedConstants> all;
    for (const double nic : {0.0, 2.5, 4.5, 6.5, 8.5})
        for (const double step : {2.0, 3.0, 4.0, 5.0})
            for (const double plateau : {1.4, 1.0, 2.0, 2.5})
                for (const double exchange : {1.0, 0.95, 0.9, 0.85})
                    for (const auto& [summing, growth] :
                         {std::pair(1.0, 0.0), {1.1, 0.035}, {1.22, 0.035}, {1.37, 0.0}})
                        all.push_back({Microseconds(nic), Microseconds(step), plateau, exchange, summing, growth});
    return all;
}

/// Gives the sum of the errors' logarithms.
double predictWith(MeasuredRun& run, const FittedConstants& constants) {
    for (Schedule& schedule : run.schedules) {
        schedule.fitted = constants;
        schedule.lastWith = {}; // they matter only on a fabric that is not clear
    }
    double misfit = 0;
    for (PublishedPoint& point : run.points) {
        const auto [index, protocol] = pickFor(run.schedules, point.size);
        point.predicted =
            collectiveTimeOf(run.schedules[index], idealPaces(run.schedules[index]), protocol, point.size);
        misfit += std::abs(std::log(point.predicted / point.measured));
    }
    return misfit;
}

/// "Oracle" for "Oracle A100".
QString publisherOf(const MeasuredRun& run) {
    return run.facts["source"].section(' ', 0, 0);
}

} // namespace

Refit refit(const QList<MeasuredRun>& runs) {
    const std::vector<FittedConstants> candidates = candidateConstants();
    Refit found{.leftOut = runs};
    std::map<QString, std::vector<double>> misfits; // by publisher, then by candidate
    for (MeasuredRun& run : found.leftOut) {
        std::vector<double>& misfit = misfits.try_emplace(publisherOf(run), candidates.size()).first->second;
        for (std::size_t at = 0; at < candidates.size(); ++at)
            misfit[at] += predictWith(run, candidates[at]);
    }
    const auto bestWithout = [&](const QString& publisher) {
        std::vector<double> total(candidates.size());
        for (const auto& [other, misfit] : misfits)
            if (other != publisher)
                std::ranges::transform(total, misfit, total.begin(), std::plus());
        return candidates[std::ranges::min_element(total) - total.begin()];
    };
    found.onAll = bestWithout({});
    double least = 0;
    double own = 0;
    for (MeasuredRun& run : found.leftOut) {
        least += predictWith(run, found.onAll);
        own += predictWith(run, {});
        predictWith(run, bestWithout(publisherOf(run)));
    }
    found.excess = own / least - 1;
    return found;
}

} // namespace fabricast::test
