#include "core/base/error.h"
#include "core/base/sum.h"
#include "core/base/text.h"
#include "core/lab/engine_run.h"

#include <set>

namespace fabricast::lab {
namespace {

constexpr std::size_t samplesOfRun = 200;

/// The largest share of their rate that all NICs can send at with no link overloaded, on the paths of this case.
double safeLimit(const fluid::FlowCase& flowCase) {
    std::map<fluid::LinkIndex, std::set<fluid::LinkIndex>> sendersOn;
    for (const fluid::CaseFlow& flow : flowCase.flows)
        if (flow.trafficClass == roceClass) // the limits do not hold storage in a class of its own
            for (const fluid::LinkIndex link : flow.path)
                sendersOn[link].insert(flow.path.front());
    double limit = 1;
    for (const auto& [link, senders] : sendersOn) {
        const double offered = sumOf(senders, [&](fluid::LinkIndex first) { return flowCase.cables[first / 2].rate; });
        limit = std::min(limit, flowCase.cables[link / 2].rate / offered);
    }
    return limit;
}

Option underControl(Option option, Control control, double staticLimit) {
    const auto impose = [&](Fabric& it) {
        it.pfcEnabled = true;
        it.ecnEnabled = control != Control::PfcAlone && control != Control::StaticLimits;
        it.staticLimit = staticLimit;
        it.congestionControl = control == Control::Dcqcn          ? CongestionControl::Dcqcn
                               : control == Control::SlowStart    ? CongestionControl::SlowStart
                               : control == Control::StaticLimits ? CongestionControl::Static
                                                                  : CongestionControl::None;
    };
    impose(option.fabric);
    for (Override& own : option.overrides)
        impose(own.values);
    return option;
}

Run runStage(const Forwarding& forwarding, const Stage& staged, int seed, const Work& work) {
    const Experiment& it = staged.setup.experiment;
    QueueCase made = caseOf(forwarding, staged, seed);
    const double duration = it.duration.value_or(Milliseconds()).base();
    made.flowCase.until = duration;
    if (const auto host = made.nodeFor(staged.receiver);
        host && (it.scenario == Scenario::StuckNic || it.scenario == Scenario::SlowReceiver))
        made.flowCase.stalls.push_back({*host, staged.setup.onset.value, fluid::never, it.drain.value_or(0)});
    for (auto& [lane, settings] : made.flowCase.lanes)
        if (settings.credits > 0)
            settings.pfc = {.watchdog = staged.setup.watchdog.base()};
    // The canary ends long before its time limit, so its samples start finer, and the engine widens them as needed.
    const double interval = duration / samplesOfRun / (it.scenario == Scenario::Canary ? 256 : 1);
    const fluid::QueueResult result =
        runCase(made.flowCase, {.sampleEvery = interval, .mostSamples = 2 * samplesOfRun}, work);
    return readRun(forwarding.network(), staged, made, result);
}

/// An experiment on the design as it is drawn, from which each control departs.
class Bench {
public:
    Bench(const Project& project, int option, const Experiment& experiment)
        : m_project(project), m_network(project.catalog, project.options[option]), m_forwarding(m_network),
          m_stage(stage(m_forwarding, experiment)) {}

    [[nodiscard]] bool isEthernet() const {
        return m_network.settingsAt(m_stage.receiver).transport == Transport::Roce;
    }

    [[nodiscard]] Run run(Control control, const Work& work) const {
        const int seed = m_project.study.seed;
        if (control == Control::AsDrawn)
            return runStage(m_forwarding, m_stage, seed, work);
        const bool limited = control == Control::StaticLimits;
        const double limit = limited ? safeLimit(caseOf(m_forwarding, m_stage, seed).flowCase) : 1;
        const Network network(m_project.catalog, underControl(m_network.option(), control, limit));
        Run run = runStage(Forwarding(network), m_stage, seed, work);
        run.control = control;
        run.staticLimit = limited ? std::optional(limit) : std::nullopt;
        return run;
    }

private:
    const Project& m_project;
    Network m_network;
    Forwarding m_forwarding;
    Stage m_stage;
};

} // namespace

QueueCase caseOf(const Forwarding& forwarding, const Stage& stage, int seed) {
    std::vector<QueueFlow> flows;
    flows.reserve(stage.flows.size());
    for (const StagedFlow& it : stage.flows)
        flows.push_back({.from = it.from,
                         .to = it.to,
                         .size = it.size.value_or(Bytes(fluid::unlimited)),
                         .start = it.start,
                         .cap = it.cap,
                         .kind = it.part == StagedFlow::Part::Storage ? TrafficKind::Storage : TrafficKind::Training,
                         .window = it.window});
    evenOutPaths(forwarding, flows);
    std::optional<QueueCase> made = queueCaseOf(forwarding, flows, seed);
    if (!made)
        throw InputError({}, say("Some of the experiment's NICs cannot reach each other."));
    const Network& network = forwarding.network();
    for (std::size_t at = 0; at < flows.size(); ++at)
        if (const NodeIndex nic = flows[at].from; !flows[at].window)
            made->flowCase.flows[at].window *= channelsAt(network, nic) * network.settingsAt(nic).queuePairs;
    return std::move(*made);
}

fluid::QueueResult runCase(const fluid::FlowCase& flowCase, const fluid::QueueOptions& options, const Work& work) {
    std::optional<fluid::QueueResult> result = fluid::runQueues(flowCase, options, work.stop);
    if (!result)
        throw Cancelled();
    if (result->ending == fluid::QueueEnding::TooLarge)
        throw InputError({}, say("The experiment is too large to run. Try fewer senders."));
    return std::move(*result);
}

Run runExperiment(const Project& project, int option, const Experiment& experiment, Control control, const Work& work) {
    const Bench bench(project, option, experiment);
    if (control != Control::AsDrawn && !bench.isEthernet())
        throw InputError("control", say("InfiniBand has credits in place of PFC and ECN."));
    return bench.run(control, work);
}

QList<Run> runOtherControls(const Project& project, int option, const Experiment& experiment, const Work& work) {
    const Bench bench(project, option, experiment);
    std::vector<Run> runs(bench.isEthernet() ? choicesOf<Control>().size() - 1 : 0);
    inParallel(runs.size(), work,
               [&](std::size_t index) { runs[index] = bench.run(static_cast<Control>(index + 1), work); });
    return {runs.begin(), runs.end()};
}

} // namespace fabricast::lab
