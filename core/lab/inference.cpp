#include "core/lab/engine_run.h"
#include "core/traffic/sender_limits.h"

namespace fabricast::lab {
namespace {

void scaleBuffers(fluid::FlowCase& flowCase, double scale) {
    for (fluid::CaseNode& node : flowCase.nodes)
        node.buffer *= scale;
    for (auto& [place, lane] : flowCase.lanes) {
        lane.credits *= scale;
        lane.queueLimit *= scale;
        if (lane.pfc) {
            lane.pfc->xoff *= scale;
            lane.pfc->xon *= scale;
        }
        if (lane.ecn) {
            lane.ecn->kmin *= scale;
            lane.ecn->kmax *= scale;
        }
    }
}

/// The requests move to a second class with the same thresholds as training's.
void giveOwnClass(fluid::FlowCase& flowCase, const Stage& staged, double share) {
    const auto own = static_cast<fluid::ClassIndex>(flowCase.classes.size());
    flowCase.classes[roceClass].weight = 1 - share;
    flowCase.classes.push_back({"inference", share});
    for (std::size_t at = 0; at < staged.flows.size(); ++at) {
        if (staged.flows[at].part != StagedFlow::Part::Request)
            continue;
        flowCase.flows[at].trafficClass = own;
        for (const fluid::LinkIndex link : flowCase.flows[at].path)
            flowCase.lanes[{link, own}] = flowCase.settingsOf(link, roceClass);
    }
}

std::optional<Seconds> ifFinite(double time) {
    return time == fluid::never ? std::nullopt : std::optional(Seconds(time));
}

InferenceCell cellOf(const Stage& staged, const fluid::QueueResult& result) {
    std::vector<double> latencies;
    double slowestBurst = 0;
    for (std::size_t at = 0; at < staged.flows.size(); ++at) {
        const double taken = result.flows[at].finish - staged.flows[at].start.value;
        if (staged.flows[at].part == StagedFlow::Part::Request)
            latencies.push_back(taken);
        else
            slowestBurst = std::max(slowestBurst, taken);
    }
    std::ranges::sort(latencies);
    const auto percentile = [&](std::size_t rank) { return ifFinite(latencies[(latencies.size() * rank - 1) / 100]); };
    return {percentile(50), percentile(99), ifFinite(slowestBurst), result.dropped > 1};
}

/// A NIC's flows here follow one another, so each may use the whole of a static limit.
fluid::FlowCase caseOfTurns(const Forwarding& forwarding, const Stage& staged, int seed) {
    fluid::FlowCase flowCase = caseOf(forwarding, staged, seed).flowCase;
    for (std::size_t at = 0; at < staged.flows.size(); ++at)
        if (const auto limit = staticLimitOf(forwarding.network(), staged.flows[at].from))
            flowCase.flows[at].cap = limit->base();
    flowCase.until = 3 * staged.setup.experiment.duration.value_or(Milliseconds()).base();
    return flowCase;
}

} // namespace

InferenceGrid runInference(const Project& project, int option, const Experiment& experiment, const Work& work) {
    const Network network(project.catalog, project.options[option]);
    const Forwarding forwarding(network);
    const Stage staged = stage(forwarding, experiment);
    InferenceGrid grid{.setup = staged.setup, .scales = {0.25, 1, 4, 16}, .shares = {0, 0.05, 0.1, 0.25, 0.5}};
    const Fabric& leaf = network.settingsAt(network.head(network.linksFrom(staged.receiver).front()));
    for (const double scale : std::as_const(grid.scales))
        grid.depths.append(leaf.xoff * scale);

    Stage quiet = staged;
    quiet.flows = {staged.flows.back()};
    quiet.flows.front().start = {};
    grid.alone = cellOf(quiet, runCase(caseOfTurns(forwarding, quiet, project.study.seed), {}, work)).tail;

    const fluid::FlowCase drawn = caseOfTurns(forwarding, staged, project.study.seed);
    const std::size_t columns = grid.shares.size();
    std::vector<InferenceCell> cells(grid.scales.size() * columns);
    inParallel(cells.size(), work, [&](std::size_t index) {
        fluid::FlowCase flowCase = drawn;
        scaleBuffers(flowCase, grid.scales.at(index / columns));
        if (const double share = grid.shares.at(index % columns); share > 0)
            giveOwnClass(flowCase, staged, share);
        cells[index] = cellOf(staged, runCase(flowCase, {}, work));
    });
    grid.cells = {cells.begin(), cells.end()};
    return grid;
}

} // namespace fabricast::lab
