#include "core/traffic/queue_runs.h"

#include "core/base/memo.h"

namespace fabricast {
namespace {

constexpr std::size_t samplesOfARun = 240;
constexpr double mostWorkOfARun = 2e6;
constexpr double runsInMemo = 2048; // about 20 MB

struct RememberedRun {
    fluid::FlowCase flowCase;
    fluid::QueueResult result;
};

/// Tells most cases apart, so that few are compared in full.
double digestOf(const fluid::FlowCase& flowCase) {
    double digest = flowCase.until;
    for (const fluid::CaseCable& cable : flowCase.cables)
        digest = 3 * digest + cable.rate * cable.count;
    for (const fluid::CaseFlow& flow : flowCase.flows)
        digest = 3 * digest + flow.count + (flow.cap == fluid::unlimited ? 0 : flow.cap);
    return digest;
}

} // namespace

std::shared_ptr<const fluid::QueueResult> rememberedRun(const fluid::FlowCase& flowCase, const Work& work) {
    const double digest = digestOf(flowCase);
    if (const auto known = work.memo->find<RememberedRun>(digest, [&](auto& it) { return it.flowCase == flowCase; }))
        return {known, &known->result};
    std::optional<fluid::QueueResult> result = fluid::runQueues(
        flowCase, {.sampleEvery = flowCase.until / samplesOfARun, .mostWork = mostWorkOfARun}, work.stop);
    if (!result)
        throw Cancelled();
    for (fluid::FlowOutcome& flow : result->flows)
        flow.sendRates = std::vector<double>();
    for (fluid::LaneOutcome& lane : result->lanes)
        for (auto* trace : {&lane.queues, &lane.waits, &lane.rates, &lane.pausedShares, &lane.markedShares})
            *trace = std::vector<double>();
    const auto kept = work.memo->keep(digest, 1 / runsInMemo, RememberedRun{flowCase, std::move(*result)});
    return {kept, &kept->result};
}

} // namespace fabricast
