#include "core/traffic/trials.h"

#include "core/network/mixing.h"
#include "core/traffic/loss.h"
#include "core/traffic/window.h"

#include <numeric>

namespace fabricast {

/// The estimated cost of one draw of the hashes, and of planning and routing one more placement.
struct DrawEffort {
    double draw = 0;
    double placement = 0;
};

/// One placement, ready for any number of draws of the hashes.
class PlacementSolver {
public:
    PlacementSolver(const Workload& workload, const Work& work) : m_workload(workload) {
        for (std::size_t number = 0; number < workload.rounds(); ++number)
            m_contentions.emplace_back(workload.forwarding(), workload.round(number), work);
        for (const std::size_t job : workload.running()) {
            m_losses.emplace_back();
            for (const RoutedPhase& routed : workload.phasesOf(job))
                m_losses.back().emplace_back(workload.forwarding(), routed);
        }
    }

    [[nodiscard]] bool isHashed() const { return std::ranges::any_of(m_contentions, &Contention::isStochastic); }

    /// Fills in the paces of `trialOf(job)` for each job that runs.
    template <class TrialOf>
    void solve(std::uint64_t seed, const Trial* known, TrialOf trialOf) const {
        const std::vector<std::size_t>& running = m_workload.running();
        for (std::size_t number = 0; number < m_contentions.size(); ++number) {
            const Contention& contention = m_contentions[number];
            std::vector<double> times;
            if (number == 0 && contention.isAlone()) {
                const double onLinks =
                    known != nullptr && known->onLinks > 0 ? known->onLinks : contention.timeOnLinks(seed);
                trialOf(running.front()).onLinks = onLinks;
                times = {std::max(onLinks, contention.timeInServers())};
            } else {
                times = contention.timesPerByte(seed);
            }
            for (std::size_t slot = 0; slot < running.size(); ++slot) {
                if (const auto phases = m_workload.phasesOf(running[slot]); number < phases.size()) {
                    Trial& trial = trialOf(running[slot]);
                    trial.lossless.push_back({times[slot], phases[number].flight, roundTripOf(phases[number])});
                    trial.paces.push_back(m_losses[slot][number].slowed(trial.lossless.back()));
                }
            }
        }
    }

private:
    const Workload& m_workload;
    std::vector<Contention> m_contentions;
    std::vector<std::vector<Losses>> m_losses; ///< by slot, then by phase
};

namespace {

// Draws go on until the standard error is below fineError if that takes littleEffort, or else below fairError if that
// takes at most mostEffort. Effort is an estimate in about nanoseconds, so that no result depends on the clock.
constexpr double fineError = 0.004;
constexpr double fairError = 0.008;
constexpr double littleEffort = 2e6;
constexpr double mostEffort = 4e8;
/// Where draws are cheap, at least this many are made, so that a rare collision (as with one cable lost) is seen.
constexpr double drawsForRareEvents = 256;
constexpr std::size_t firstPlacements = 8;
constexpr std::size_t drawsToScreenAFailure = 4;

DrawEffort effortOf(const Workload& workload) {
    const Network& network = workload.forwarding().network();
    DrawEffort effort{0, 2e4 + 300.0 * network.nodeCount()};
    for (std::size_t number = 0; number < workload.rounds(); ++number) {
        const std::vector<const RoutedPhase*> phases = workload.round(number);
        for (const RoutedPhase* routed : phases) {
            const auto links = static_cast<double>(routed->links.size());
            double draw = 500 + (phases.size() > 1 ? 15 * links : 0);
            double steps = 0;
            for (const Stream& stream : routed->streams) {
                steps += stream.route.steps();
                if (stream.grain || !routed->hashed)
                    draw += 100.0 * stream.route.steps();
                else
                    for (const Stream::Sender& sender : stream.senders)
                        draw += 60.0 * sender.queuePairs * stream.flowlets;
            }
            effort.draw += draw;
            effort.placement +=
                10.0 * network.linkCount() + 100 * steps + (routed->adaptive ? 20 * (draw + 5 * links) : 0);
        }
    }
    return effort;
}

bool isPlacedAtRandom(const Workload& workload) {
    return workload.forwarding().network().option().placement == Placement::Scattered &&
           std::ranges::any_of(workload.running(),
                               [&](std::size_t job) { return !isPlacedByHand(workload.jobs()[job].placed.job); });
}

/// The GPUs' speed relative to those of the job's first placement, which may be of another model.
double speedOf(const PlannedJob& planned, const PlannedJob& first) {
    return planned.training ? planned.gpuSpeed * (first.computeAt(1) / planned.computeAt(1)) : planned.gpuSpeed;
}

constexpr double notCounted = std::numeric_limits<double>::quiet_NaN();

} // namespace

class Trials::Drawer {
public:
    Drawer(Trials& trials, const Workload& workload, const Study& study, const Work& work)
        : m_trials(trials), m_workload(workload), m_study(study), m_work(work), m_first(workload, work),
          m_effort(effortOf(workload)) {
        trials.m_byJob.resize(workload.jobs().size());
    }

    void drawAlone(const Trials* alike, Draws draws) {
        const auto least = static_cast<std::size_t>(m_study.trials);
        const std::size_t placements =
            isPlacedAtRandom(m_workload)
                ? std::clamp<std::size_t>(static_cast<std::size_t>(mostEffort / m_effort.placement), 1, firstPlacements)
                : 1;
        m_trials.m_reshuffles = placements > 1;
        if (m_trials.m_reshuffles && m_first.isHashed())
            m_trials.m_inPlacement = (least + placements - 1) / placements;
        m_trials.m_firstDraws = m_trials.m_reshuffles ? placements * m_trials.m_inPlacement
                                : m_first.isHashed()  ? least
                                                      : 1;
        m_alike = alike;
        m_trials.m_screens = draws == Draws::First;
        settle(draws == Draws::First ? m_trials.m_firstDraws : std::numeric_limits<std::size_t>::max());
    }

    void drawBeside(const Trials& healthy) {
        m_trials.m_reshuffles = healthy.m_reshuffles;
        m_trials.m_inPlacement = healthy.m_inPlacement;
        m_trials.m_firstDraws = healthy.m_firstDraws;
        // A failure may bring hashed paths into use where there were none.
        if (healthy.m_draws == 1)
            return drawAlone(nullptr, Draws::UntilSettled);
        m_healthy = &healthy;
        if (healthy.m_screens)
            m_trials.m_firstDraws = std::min(healthy.m_draws, std::lcm(drawsToScreenAFailure, healthy.m_inPlacement));
        settle(healthy.m_screens ? m_trials.m_firstDraws : healthy.m_draws);
    }

private:
    [[nodiscard]] double effortOfADraw() const {
        return m_effort.draw +
               (m_trials.m_reshuffles ? m_effort.placement / static_cast<double>(m_trials.m_inPlacement) : 0);
    }

    void settle(std::size_t most) {
        drawUpTo(m_trials.m_firstDraws);
        if (!m_trials.m_reshuffles && !m_first.isHashed())
            return;
        constexpr int mostEstimates = 3;
        for (int estimate = 0; estimate < mostEstimates; ++estimate) {
            const double error = greatestError();
            const auto needFor = [&](double aim) {
                return static_cast<double>(m_trials.m_draws) * std::pow(error / aim, 2);
            };
            const double wanted = std::max(std::min(std::max(hasShown() ? 0 : drawsForRareEvents, needFor(fineError)),
                                                    littleEffort / effortOfADraw()),
                                           std::min(needFor(fairError), mostEffort / effortOfADraw()));
            const std::size_t step = m_trials.m_inPlacement;
            const std::size_t draws = std::min(most, static_cast<std::size_t>(wanted) / step * step);
            if (draws <= m_trials.m_draws)
                return;
            drawUpTo(draws);
        }
    }

    /// Whether a failure has slowed some job in a quarter of the draws, and so is no rare event.
    [[nodiscard]] bool hasShown() const {
        return m_healthy != nullptr && std::ranges::any_of(m_workload.running(), [&](std::size_t job) {
                   const auto own = m_trials.of(job);
                   const auto healthy = m_healthy->of(job);
                   std::size_t slowed = 0;
                   for (std::size_t draw = 0; draw < std::min(own.size(), healthy.size()); ++draw)
                       if (!own[draw].paces.empty() && !healthy[draw].paces.empty() &&
                           own[draw].paces.front().timePerByte > healthy[draw].paces.front().timePerByte)
                           ++slowed;
                   return 4 * slowed >= own.size();
               });
    }

    /// The largest relative standard error of any phase's time, or of its difference from the healthy time.
    [[nodiscard]] double greatestError() const {
        double greatest = 0;
        for (const std::size_t job : m_workload.running()) {
            const auto own = m_trials.of(job);
            const auto healthy = m_healthy != nullptr ? m_healthy->of(job) : std::span<const Trial>();
            const Trial mean = m_trials.meanTrial(job);
            for (std::size_t phase = 0; phase < mean.paces.size(); ++phase) {
                const auto paceIn = [&](const Trial& it) {
                    return it.paces.empty() ? notCounted : it.paces[phase].timePerByte;
                };
                const double error = m_trials.standardError(
                    [&](std::size_t draw) { return paceIn(own[draw]) - (healthy.empty() ? 0 : paceIn(healthy[draw])); },
                    own.size());
                if (error > 0)
                    greatest = std::max(greatest, error / mean.paces[phase].timePerByte);
            }
        }
        return greatest;
    }

    void drawUpTo(std::size_t end) {
        const std::size_t first = std::exchange(m_trials.m_draws, end);
        for (const std::size_t job : m_workload.running())
            m_trials.m_byJob[job].resize(end);
        constexpr double effortOfATask = 3e5; // many times that of handing it to a thread
        const std::size_t step = m_trials.m_inPlacement;
        const std::size_t inTask =
            (static_cast<std::size_t>(effortOfATask / std::max(1.0, effortOfADraw())) / step + 1) * step;
        inParallel((end - first + inTask - 1) / inTask, m_work, [&](std::size_t task) {
            for (std::size_t draw = first + task * inTask; draw < std::min(end, first + (task + 1) * inTask);
                 draw += step)
                drawPlacement(draw);
        });
    }

    void drawPlacement(std::size_t first) const {
        const std::uint64_t baseSeed = first < m_trials.m_firstDraws ? 0 : mixed(1, m_study.seed);
        if (!m_trials.m_reshuffles || first == 0)
            return drawHashes(first, baseSeed, 0, m_workload, m_first);
        const std::uint64_t shuffle = mixed(~baseSeed, first / m_trials.m_inPlacement);
        const Reshuffled other(m_workload, m_study, shuffle, m_work);
        drawHashes(first, baseSeed, shuffle, other.workload(), PlacementSolver(other.workload(), m_work));
    }

    void drawHashes(std::size_t first, std::uint64_t baseSeed, std::uint64_t shuffle, const Workload& workload,
                    const PlacementSolver& solver) const {
        for (std::size_t draw = first; draw < first + m_trials.m_inPlacement; ++draw) {
            m_work.checkStop();
            const std::uint64_t seed = mixed(baseSeed, draw);
            for (const std::size_t job : workload.running())
                m_trials.m_byJob[job][draw] = {shuffle,
                                               seed,
                                               {},
                                               {},
                                               speedOf(workload.jobs()[job], m_workload.jobs()[job]) *
                                                   workload.supplyOf(job)};
            const auto alike =
                m_alike != nullptr ? m_alike->of(m_workload.running().front()) : std::span<const Trial>();
            const bool known = draw < alike.size() && alike[draw].seed == seed && alike[draw].shuffle == shuffle;
            solver.solve(seed, known ? &alike[draw] : nullptr,
                         [&](std::size_t job) -> Trial& { return m_trials.m_byJob[job][draw]; });
        }
    }

    Trials& m_trials;
    const Workload& m_workload;
    const Study& m_study;
    const Work& m_work;
    PlacementSolver m_first;
    DrawEffort m_effort;
    const Trials* m_alike = nullptr;
    const Trials* m_healthy = nullptr;
};

Trials::Trials(const Workload& workload, const Study& study, const Work& work, const Trials* alike, Draws draws) {
    Drawer(*this, workload, study, work).drawAlone(alike, draws);
    findOutcomes();
}

Trials Trials::beside(const Trials& healthy, const Workload& workload, const Study& study, const Work& work) {
    Trials trials;
    Drawer(trials, workload, study, work).drawBeside(healthy);
    trials.findOutcomes();
    return trials;
}

} // namespace fabricast
