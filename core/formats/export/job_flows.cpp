#include "core/base/error.h"
#include "core/formats/export/writers.h"
#include "core/formats/flows/flow_case_write.h"
#include "core/lab/engine_run.h"
#include "core/network/wire.h"
#include "core/present/results/job_words.h"
#include "core/traffic/window.h"
#include "core/workload/planned_job.h"

namespace fabricast::exporting {
namespace {

/// With their paths and ports, more would pass the size of a file that can be read back.
constexpr double mostJobFlows = 400'000;

/// Calls `use(from, to, share, queuePairs)` for each pair of NICs that a phase connects.
template <class Use>
void forEachNicPair(const Network& network, const Phase& phase, Use use) {
    for (const Connection& connection : phase.connections)
        use(connection.from, connection.to, connection.share, network.settingsAt(connection.from).queuePairs);
    for (const Exchange& exchange : phase.exchanges)
        for (const Exchange::Member& from : exchange.members)
            for (const Exchange::Member& to : exchange.members)
                if (network.deviceOf(from.nic) != network.deviceOf(to.nic))
                    use(from.nic, to.nic, exchange.share * from.weight * to.weight,
                        static_cast<int>(std::lround(exchange.gpuPairs)) * network.settingsAt(from.nic).queuePairs);
}

double nicPairsOf(const Schedule& schedule) {
    double pairs = 0;
    for (const Phase& phase : schedule.phases) {
        pairs += static_cast<double>(phase.connections.size());
        for (const Exchange& exchange : phase.exchanges)
            pairs += std::pow(exchange.members.size(), 2);
    }
    return pairs;
}

/// A flow case has one link between two nodes, which may count several like cables. True if any were folded.
bool foldParallelCables(fluid::FlowCase& flowCase) {
    std::map<std::pair<fluid::NodeIndex, fluid::NodeIndex>, fluid::LinkIndex> between;
    std::vector<fluid::CaseCable> cables;
    std::vector<fluid::LinkIndex> folded;
    for (const fluid::CaseCable& cable : flowCase.cables) {
        const auto [entry, added] = between.try_emplace({cable.a, cable.b}, 2 * cables.size());
        if (added) {
            between[{cable.b, cable.a}] = entry->second + 1;
            cables.push_back(cable);
        } else {
            fluid::CaseCable& first = cables[entry->second / 2];
            first.rate = (first.rate * first.count + cable.rate) / (first.count + 1);
            first.delay = std::max(first.delay, cable.delay);
            ++first.count;
        }
        folded.insert(folded.end(), {entry->second, entry->second ^ 1U});
    }
    for (fluid::CaseFlow& flow : flowCase.flows)
        for (fluid::LinkIndex& link : flow.path)
            link = folded[link];
    for (const auto& [lane, settings] : std::exchange(flowCase.lanes, {}))
        flowCase.lanes.try_emplace({folded[lane.first], lane.second}, settings);
    const std::size_t before = std::exchange(flowCase.cables, std::move(cables)).size();
    return flowCase.cables.size() < before;
}

/// Each phase waits for one flow of a single byte, which waits for all of the phase before. `starts` has the first flow
/// of each phase that has any.
void orderPhases(fluid::FlowCase& flowCase, std::vector<fluid::FlowIndex> starts) {
    starts.push_back(flowCase.flows.size());
    for (std::size_t phase = 1; phase + 1 < starts.size(); ++phase) {
        fluid::CaseFlow barrier = flowCase.flows[starts[phase]];
        barrier.id = "barrier" + std::to_string(phase);
        barrier.bytes = 1;
        for (fluid::FlowIndex flow = starts[phase - 1]; flow < starts[phase]; ++flow)
            barrier.after.push_back(flow);
        for (fluid::FlowIndex flow = starts[phase]; flow < starts[phase + 1]; ++flow)
            flowCase.flows[flow].after = {static_cast<fluid::FlowIndex>(flowCase.flows.size())};
        flowCase.flows.push_back(std::move(barrier));
    }
}

PlannedJob plannedAsFlows(const Site& site, int job, QStringList& notes) {
    Study study = site.project.study;
    if (job >= study.jobs.size())
        throw InputError({}, say("the study has no job."));
    PlannedJob planned = planJobs(site.network, study).at(job);
    if (planned.schedules.empty())
        throw InputError(study.jobs[job].name.text, wordsFor(planned.placed.obstacle));
    if (planned.schedule().method == Method::InNetwork) {
        notes.append(say("A flow case cannot add up data in switches, so the job is written as a ring."));
        study.jobs[job].algorithm = Algorithm::Ring;
        planned = planJobs(site.network, study).at(job);
    }
    if (planned.training)
        notes.append(say("It holds the all-reduce of the gradients, and none of the step's other collectives."));
    return planned;
}

} // namespace

Exported jobFlowCase(const Site& site, int job, const Work& work) {
    const Network& network = site.network;
    QStringList notes;
    const PlannedJob planned = plannedAsFlows(site, job, notes);
    const QString name = planned.placed.job.name.text;
    const double pairs = nicPairsOf(planned.schedule());
    if (pairs == 0)
        throw InputError(name, say("this job sends nothing over the network."));
    if (pairs > mostJobFlows)
        throw InputError(name, say("this job connects about %1 pairs of NICs, and a flow case is limited to %2. Give "
                                   "it fewer GPUs.",
                                   std::llround(pairs), std::llround(mostJobFlows)));

    const Forwarding forwarding(network);
    const auto mostEach = static_cast<int>(mostJobFlows / pairs);
    bool merged = false;
    std::vector<QueueFlow> flows;
    std::vector<fluid::FlowIndex> starts;
    for (const Phase& phase : planned.schedule().phases) {
        const std::size_t first = flows.size();
        forEachNicPair(network, phase, [&](NodeIndex from, NodeIndex to, double share, int queuePairs) {
            const int pieces = std::clamp(queuePairs, 1, mostEach);
            merged = merged || pieces < queuePairs;
            const Fabric& nic = network.settingsAt(from);
            const Bytes windows = connectionWindow(nic, payloadThrough(nic, Overlay::None), phase.betweenPairs) *
                                  (1.0 * channelsOf(network, phase, from) * queuePairs / nic.queuePairs);
            flows.insert(flows.end(), pieces,
                         {.from = from,
                          .to = to,
                          .size = Bytes(std::ceil(planned.size.value * share / pieces)),
                          .window = windows / pieces});
        });
        if (flows.size() > first)
            starts.push_back(first);
        work.checkStop();
        lab::evenOutPaths(forwarding, std::span(flows).subspan(first));
    }
    std::optional<QueueCase> made = queueCaseOf(forwarding, flows);
    if (!made)
        throw InputError(name, say("some of this job's servers have no path to each other."));
    work.checkStop();
    if (merged)
        notes.append(say("To keep the file readable, a pair of NICs has fewer flows than it has queue pairs."));
    if (foldParallelCables(made->flowCase))
        notes.append(say("Parallel cables that carry flows share them evenly, so hashes collide less than in the "
                         "analysis."));
    orderPhases(made->flowCase, starts);
    return {flowCaseToJson(made->flowCase, "Job " + name + " on option " + site.option.name.text + ", by " +
                                               methodKey(planned.schedule().method) + '.'),
            notes};
}

} // namespace fabricast::exporting
