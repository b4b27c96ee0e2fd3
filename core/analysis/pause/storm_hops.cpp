#include "core/analysis/pause/storm_parts.h"
#include "core/network/wire.h"
#include "core/traffic/queue_case.h"
#include "core/traffic/queue_runs.h"

namespace fabricast {
namespace {

/// The bundle's cables into the switch all fill at once, and share its buffer. A stalled host stands for its paused
/// way out.
fluid::FlowCase fillingCase(const Network& network, LinkIndex link) {
    const NodeIndex node = network.head(link);
    const BundleInfo& bundle = network.bundleOf(link);
    const Fabric& settings = network.settingsAt(node);
    const auto ports = static_cast<std::uint32_t>(
        std::ranges::count_if(network.linksFrom(node), [&](LinkIndex it) { return &network.bundleOf(it) == &bundle; }));
    QueueCaseBuilder builder(network, settings.transport, payloadThrough(settings, bundle.spec.overlay));
    const fluid::NodeIndex sender = builder.addNode(network.tail(link));
    const fluid::NodeIndex filling = builder.addNode(node);
    const fluid::NodeIndex stuck = builder.addNode(network.tail(link));
    const fluid::LinkIndex in = builder.addCable(link, sender, filling, ports);
    const fluid::LinkIndex out = builder.addCable(reverseOf(link), filling, stuck, ports);
    fluid::CaseFlow& flow = builder.addFlow({in, out});
    flow.count = ports;
    flow.congestionControl = fluid::CongestionControl::None;
    flow.window = fluid::unlimited; // it stands for all the queue pairs that fill a cable

    fluid::FlowCase flowCase = std::move(builder.made().flowCase);
    flowCase.nodes[sender] = flowCase.nodes[stuck] = {};
    flowCase.cables[out / 2].delay = 0;
    flowCase.lane(out) = {.pfc = fluid::PfcSettings()};
    flowCase.stalls = {{stuck}};
    const double held = std::max(settings.xoff.base(), flowCase.lane(in).credits);
    flowCase.until = 1.5 * (held / flowCase.cables[0].rate + 2 * bundle.delay.value) + 20e-6;
    return flowCase;
}

} // namespace

const HopOutcome& HopTimer::outcomeOn(LinkIndex link) {
    const Network& network = m_cluster.network;
    const BundleInfo& bundle = network.bundleOf(link);
    const Fabric& settings = network.settingsAt(network.head(link));
    const auto [entry, added] = m_known.try_emplace({&bundle, &settings});
    if (added) {
        const auto result = rememberedRun(fillingCase(network, link), m_cluster.work);
        const fluid::LaneOutcome* lane = result->lane(0);
        // In a storm the cable is full already, so the time that its first byte takes does not count. A threshold too
        // deep for the run's bounded work fills at the cable's rate.
        entry->second =
            lane != nullptr && lane->firstPaused != fluid::never
                ? HopOutcome{std::max(Seconds(lane->firstPaused) - bundle.delay, bundle.delay), Bytes(lane->dropped)}
                : HopOutcome{timeToSend(settings.xoff, bundle.rate) + bundle.delay, {}};
    }
    return entry->second;
}

} // namespace fabricast
