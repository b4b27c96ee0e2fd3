#include "core/lab/tuner.h"

#include "core/base/error.h"

namespace fabricast::lab {
namespace {

DepthTrial trialOf(Depths depths, const Run& run) {
    const Figures& it = run.figures;
    return {depths, it.dropped,
            1 - it.throughput / run.setup.nicRate + (it.window.value > 0 ? it.paused / it.window : 0)};
}

/// Chooses the thresholds on the incast, and adds the trials. Deep queues keep the link busy, but they delay the marks,
/// so pauses last longer.
void tryOut(Tuning& tuning, const Project& project, int option, const Network& network, const Work& work) {
    const auto tunedWith = [&](Depths depths) {
        const QList<BufferPlan> plans = planBuffers(network, depths);
        return withChanges(project, option, changesFor(project, option, plans, planWatchdog(network.option(), plans)));
    };
    std::vector<Depths> candidates;
    for (const double pausing : {1.0, 0.5, 0.25})
        for (const double marking : {1.0, 0.5, 0.25})
            candidates.push_back({pausing, deepestMarking * marking});
    // The present thresholds compete too, where one pair serves all switches and can be kept.
    if (const Fabric& own = network.option().fabric;
        tuning.plans.size() == 1 && own.xoff <= tuning.plans.first().limit && own.kmax <= own.xoff * deepestMarking)
        candidates.push_back({own.xoff / tuning.plans.first().limit, own.kmax / own.xoff});
    const auto runOn = [&](const Project& design, const Experiment& experiment) {
        return runExperiment(design, option, experiment, Control::AsDrawn, work.quiet());
    };
    std::vector<Run> runs(candidates.size() + 1);
    inParallel(runs.size(), work.quiet(), [&](std::size_t index) {
        runs[index] = runOn(index < candidates.size() ? tunedWith(candidates[index]) : project, {Scenario::Incast});
    });
    for (std::size_t index = 0; index < candidates.size(); ++index)
        tuning.tried.append(trialOf(candidates[index], runs[index]));
    const auto best = std::ranges::min_element(
        tuning.tried, {}, [](const DepthTrial& it) { return std::pair(it.dropped.value, it.wasted); });
    best->chosen = true;
    tuning.plans = planBuffers(network, best->depths);
    tuning.watchdog = planWatchdog(network.option(), tuning.plans);
    tuning.trials.append({runs.back(), runs[best - tuning.tried.begin()]});

    const Run stuck = runOn(tunedWith(best->depths), {Scenario::StuckNic});
    tuning.trials.append({runOn(project, stuck.setup.experiment), stuck});
}

} // namespace

Tuning tune(const Project& project, int option, const Work& work) {
    const Network network(project.catalog, project.options[option]);
    Tuning tuning{.plans = planBuffers(network)};
    tuning.watchdog = planWatchdog(network.option(), tuning.plans);
    if (tuning.plans.isEmpty() || !tuning.fits())
        return tuning;
    try {
        tryOut(tuning, project, option, network, work);
    } catch (const InputError& error) {
        tuning.whyNoTrials = error.message();
    }
    tuning.changes = changesFor(project, option, tuning.plans, tuning.watchdog);
    const Project tuned = withChanges(project, option, tuning.changes);
    for (const BufferPlan& plan : std::as_const(tuning.plans)) {
        tuning.before.append(network.option().settingsOf(plan.tightest));
        tuning.after.append(tuned.options[option].settingsOf(plan.tightest));
    }
    return tuning;
}

} // namespace fabricast::lab
