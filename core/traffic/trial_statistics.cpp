#include "core/base/sum.h"
#include "core/traffic/trials.h"

#include <numeric>

namespace fabricast {
namespace {

std::partial_ordering comparePaces(const std::vector<Pace>& a, const std::vector<Pace>& b) {
    for (std::size_t at = 0; at < a.size(); ++at)
        if (const auto order =
                std::pair(a[at].timePerByte, a[at].flight) <=> std::pair(b[at].timePerByte, b[at].flight);
            std::is_neq(order))
            return order;
    return std::partial_ordering::equivalent;
}

bool isQuicker(const Trial& a, const Trial& b) {
    const std::partial_ordering order = comparePaces(a.paces, b.paces);
    return std::is_neq(order) ? std::is_lt(order) : a.gpuSpeed > b.gpuSpeed;
}

} // namespace

void Trials::findOutcomes() {
    for (const std::vector<Trial>& trials : m_byJob) {
        std::vector<std::size_t> draws;
        for (std::size_t draw = 0; draw < trials.size(); ++draw)
            if (!trials[draw].paces.empty())
                draws.push_back(draw);
        std::ranges::stable_sort(draws, [&](std::size_t a, std::size_t b) { return isQuicker(trials[a], trials[b]); });
        std::vector<Outcome>& outcomes = m_outcomes.emplace_back();
        for (const std::size_t draw : draws) {
            if (outcomes.empty() || isQuicker(trials[outcomes.back().draw], trials[draw]))
                outcomes.push_back({draw});
            ++outcomes.back().share;
        }
        for (Outcome& outcome : outcomes)
            outcome.share /= static_cast<double>(draws.size());
    }
}

Seconds Trials::meanOf(std::size_t job, const Figure& figure) const {
    Seconds mean;
    for (const auto& [draw, share] : m_outcomes[job])
        mean += figure(m_byJob[job][draw]) * share;
    return mean;
}

Seconds Trials::quantileOf(std::size_t job, const Figure& figure, double share) const {
    std::vector<std::pair<double, double>> values;
    for (const Outcome& outcome : m_outcomes[job])
        values.emplace_back(figure(m_byJob[job][outcome.draw]).value, outcome.share);
    std::ranges::sort(values);
    auto value = values.begin();
    for (double below = value->second; below <= share && value + 1 != values.end(); below += value->second)
        ++value;
    return Seconds(value->first);
}

double Trials::standardError(const std::function<double(std::size_t)>& valueOf, std::size_t draws) const {
    std::vector<double> means;
    for (std::size_t first = 0; first < draws; first += m_inPlacement) {
        double sum = 0;
        for (std::size_t draw = first; draw < first + m_inPlacement; ++draw)
            sum += valueOf(draw);
        if (!std::isnan(sum))
            means.push_back(sum / static_cast<double>(m_inPlacement));
    }
    const auto count = static_cast<double>(means.size());
    const double mean = std::reduce(means.begin(), means.end()) / count;
    const double squares = sumOf(means, [&](double value) { return (value - mean) * (value - mean); });
    return count > 1 ? std::sqrt(squares / (count - 1) / count) : 0;
}

double Trials::noiseOf(std::size_t job, const Figure& figure) const {
    if (m_outcomes[job].size() < 2)
        return 0;
    const std::vector<Trial>& trials = m_byJob[job];
    const double error = standardError(
        [&](std::size_t draw) { return trials[draw].paces.empty() ? std::nan("") : figure(trials[draw]).value; },
        trials.size());
    return error > 0 ? error / meanOf(job, figure).value : 0;
}

double Trials::ratioTo(const Trials& healthy, std::size_t job, const Figure& figure) const {
    Seconds own;
    Seconds other;
    if (healthy.m_draws == 1) {
        own = meanOf(job, figure);
        other = healthy.meanOf(job, figure);
    } else {
        for (std::size_t draw = 0; draw < m_draws; ++draw) {
            if (!of(job)[draw].paces.empty() && !healthy.of(job)[draw].paces.empty()) {
                own += figure(of(job)[draw]);
                other += figure(healthy.of(job)[draw]);
            }
        }
    }
    return other.value > 0 ? own / other : 1;
}

Trial Trials::meanTrial(std::size_t job) const {
    const std::vector<Trial>& trials = m_byJob[job];
    const auto count =
        static_cast<double>(std::ranges::count_if(trials, [](const Trial& it) { return !it.paces.empty(); }));
    const std::vector<Pace> none(trials.front().paces.size());
    Trial mean{.lossless = none, .paces = none};
    double gpuTime = 0;
    for (const Trial& trial : trials) {
        for (const auto paces : {&Trial::lossless, &Trial::paces}) {
            for (std::size_t at = 0; at < trial.paces.size(); ++at) {
                (mean.*paces)[at].timePerByte += (trial.*paces)[at].timePerByte / count;
                (mean.*paces)[at].flight += (trial.*paces)[at].flight / count;
                (mean.*paces)[at].roundTrip += (trial.*paces)[at].roundTrip / count;
            }
        }
        gpuTime += trial.paces.empty() ? 0 : 1 / trial.gpuSpeed;
    }
    mean.gpuSpeed = count / gpuTime;
    return mean;
}

std::vector<std::size_t> Trials::typical(std::size_t count) const {
    std::vector<std::pair<double, std::size_t>> ranked;
    for (std::size_t draw = 0; draw < m_firstDraws; ++draw) {
        double logTime = 0;
        bool allRun = true;
        for (const std::vector<Trial>& trials : m_byJob) {
            allRun = allRun && (trials.empty() || !trials[draw].paces.empty());
            for (std::size_t at = 0; !trials.empty() && at < trials[draw].lossless.size(); ++at)
                if (const double time = trials[draw].lossless[at].timePerByte; time > 0)
                    logTime += std::log(time);
        }
        // Rounded, so that the order in which like numbers were added up breaks no tie.
        if (allRun)
            ranked.emplace_back(std::round(logTime * 1e6), draw);
    }
    std::ranges::sort(ranked);
    constexpr std::array ninths{4, 1, 7, 0, 3, 6, 2, 5, 8}; // the first three are the middles of the thirds
    std::vector<std::size_t> draws;
    for (const std::size_t ninth : std::span(ninths).first(std::min(count, ninths.size())))
        if (const std::size_t draw = ranked[(2 * ninth + 1) * ranked.size() / 18].second;
            std::ranges::count(draws, draw) == 0)
            draws.push_back(draw);
    return draws;
}

} // namespace fabricast
