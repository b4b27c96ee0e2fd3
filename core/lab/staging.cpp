#include "core/lab/staging.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/network/wire.h"
#include "core/traffic/window.h"

#include <QSet>

namespace fabricast::lab {
namespace {

using Part = StagedFlow::Part;
using Nics = std::vector<NodeIndex>;

/// How many flows stand for one connection of the canary: its queue pairs or flowlets, or enough to share out evenly.
int strandsFrom(const Network& network, NodeIndex nic) {
    constexpr int most = 16;
    const Fabric& it = network.settingsAt(nic);
    if (spreadsTraffic(network, nic))
        return most / 2;
    return std::min(most,
                    channelsAt(network, nic) * it.queuePairs * (it.balancing == Balancing::Flowlet ? it.flowlets : 1));
}

/// What all of NCCL's channels keep in flight from a NIC to one peer.
Bytes ncclWindowOf(const Network& network, NodeIndex nic, bool betweenPairs) {
    const Fabric& it = network.settingsAt(nic);
    return connectionWindow(it, payloadThrough(it, Overlay::None), betweenPairs) *
           channelsAt(network, nic, betweenPairs);
}

NodeRef nodeAt(const Network& network, NodeIndex node) {
    const DeviceIndex device = network.deviceOf(node);
    const Device& it = network.devices()[device];
    return {network.refOf(device), it.nodes > 1 ? std::optional<int>(node - it.firstNode) : std::nullopt};
}

bool reaches(const Forwarding& forwarding, NodeIndex from, NodeIndex to) {
    const Network& network = forwarding.network();
    const auto distances = forwarding.distancesTo(forwarding.targetOf(to));
    return std::ranges::any_of(network.linksFrom(from), [&](LinkIndex link) {
        return forwarding.carries(link) && network.isSwitch(network.head(link)) &&
               distances[network.head(link)] != Forwarding::unreachable;
    });
}

/// Evenly spaced, so that a few of them still come from every part of the fabric.
Nics spaced(const Nics& all, std::size_t count) {
    Nics chosen;
    for (std::size_t index = 0; index < count; ++index)
        chosen.push_back(all[index * all.size() / count]);
    return chosen;
}

/// The NICs of other hosts that can reach a NIC: first one of each host, then a second, and so on.
std::vector<Nics> layersTowards(const Forwarding& forwarding, NodeIndex receiver, Role role) {
    const Network& network = forwarding.network();
    std::vector<Nics> layers;
    for (DeviceIndex host = 0; host < network.deviceCount(); ++host) {
        if (network.groupOf(host).spec.role != role || host == network.deviceOf(receiver))
            continue;
        const Device& device = network.devices()[host];
        std::size_t layer = 0;
        for (NodeIndex nic = device.firstNode; nic < device.firstNode + device.nodes; ++nic) {
            if (!reaches(forwarding, nic, receiver))
                continue;
            layers.resize(std::max(layers.size(), layer + 1));
            layers[layer++].push_back(nic);
        }
    }
    return layers;
}

Nics sendersAmong(const std::vector<Nics>& layers, std::optional<int> asked, int usual) {
    const auto wanted = static_cast<std::size_t>(asked.value_or(usual));
    Nics senders;
    for (const Nics& layer : layers)
        for (const NodeIndex nic : spaced(layer, std::min(layer.size(), wanted - senders.size())))
            senders.push_back(nic);
    if (asked && senders.size() < wanted)
        throw InputError(keyOfKnob(Knob::Senders),
                         counted("only %n NIC can reach the receiver.", "only %n NICs can reach the receiver.",
                                 std::ssize(senders)));
    return senders;
}

DeviceIndex serverNamed(const Network& network, const DeviceRef& at) {
    QStringList names;
    for (const GroupInfo& group : network.groups()) {
        if (group.spec.role != Role::Server)
            continue;
        names.append(group.name.text);
        if (group.name != at.group)
            continue;
        if (at.index >= group.spec.count)
            throw InputError(keyOfKnob(Knob::At), say("the last server of %1 is %2.", group.name,
                                                      DeviceRef{group.name, group.spec.count - 1}.text()));
        return group.firstDevice + at.index.value_or(0);
    }
    throw InputError(keyOfKnob(Knob::At),
                     say("no group of servers is called \"%1\". %2", at.group, suggestion(at.group.text, names)));
}

/// The first NIC of a server that hosts of this role can reach.
std::optional<NodeIndex> nicReachedBy(const Forwarding& forwarding, DeviceIndex server, Role role) {
    const Device& device = forwarding.network().devices()[server];
    for (NodeIndex nic = device.firstNode; nic < device.firstNode + device.nodes; ++nic)
        if (!forwarding.network().linksFrom(nic).empty() && !layersTowards(forwarding, nic, role).empty())
            return nic;
    return std::nullopt;
}

NodeIndex receiverOf(const Forwarding& forwarding, const Experiment& experiment) {
    const Network& network = forwarding.network();
    std::vector<DeviceIndex> servers;
    if (experiment.at)
        servers.push_back(serverNamed(network, *experiment.at));
    else
        for (const GroupInfo& group : network.groups())
            if (group.spec.role == Role::Server && group.spec.count > 0)
                servers.push_back(group.firstDevice);
    for (const Role role : {Role::Storage, Role::Server})
        if (role == Role::Server || experiment.scenario == Scenario::StorageBurst)
            for (const DeviceIndex server : servers)
                if (const auto nic = nicReachedBy(forwarding, server, role))
                    return *nic;
    if (experiment.at)
        throw InputError(keyOfKnob(Knob::At), say("no other server can reach %1.", experiment.at->text()));
    throw InputError({}, say("The lab needs two servers that can reach each other through a switch."));
}

class Stager {
public:
    Stager(const Forwarding& forwarding, const Experiment& experiment)
        : m_forwarding(forwarding),
          m_network(forwarding.network()), m_stage{.setup = {experiment},
                                                   .receiver = receiverOf(forwarding, experiment)},
          m_asked(m_stage.setup.experiment), m_servers(layersTowards(forwarding, m_stage.receiver, Role::Server)) {
        const LinkIndex cable = m_network.linksFrom(m_stage.receiver).front();
        for (const LinkIndex link : m_network.linksFrom(m_stage.receiver))
            m_stage.setup.nicRate += m_network.bundleOf(link).rate;
        m_stage.setup.watchdog = m_network.settingsAt(m_network.head(cable)).watchdog;
        m_stage.setup.credits = m_network.settingsAt(m_network.head(cable)).transport == Transport::InfiniBand;
        m_stage.setup.watchdog = m_stage.setup.watchdog * (m_stage.setup.credits ? dropsBeforeStall : 1);
        m_asked.at = m_network.refOf(m_network.deviceOf(m_stage.receiver));
    }

    Stage take() {
        switch (m_asked.scenario) {
        case Scenario::Incast:
        case Scenario::Gather: stageIncast(); break;
        case Scenario::StuckNic:
        case Scenario::SlowReceiver: stageStall(); break;
        case Scenario::StorageBurst: stageStorage(); break;
        case Scenario::Canary: stageCanary(); break;
        case Scenario::Inference: stageInference(); break;
        }
        return m_stage;
    }

private:
    Seconds runFor(Milliseconds usual) {
        const Seconds duration = m_asked.duration.emplace(m_asked.duration.value_or(usual));
        m_stage.setup.onset = std::min<Seconds>(duration / 10, Milliseconds(50));
        return duration;
    }

    Nics enlist(Nics senders) {
        QSet<QString> halls;
        for (const NodeIndex nic : senders)
            halls.insert(m_network.groupOf(m_network.deviceOf(nic)).spec.hall.text);
        m_stage.setup.halls = static_cast<int>(halls.size());
        m_asked.senders = static_cast<int>(senders.size());
        return senders;
    }

    void addVictim(NodeIndex from, NodeIndex to) {
        m_stage.flows.push_back({from, to, Part::Victim});
        m_stage.setup.victim = PortRef{nodeAt(m_network, from), nodeAt(m_network, to)};
    }

    /// It shares a sender's cable and goes to another server, so only a pause or an unfair share can hurt it.
    void addBystander(NodeIndex from) {
        for (const NodeIndex to : m_servers.front())
            if (m_network.deviceOf(to) != m_network.deviceOf(from) && reaches(m_forwarding, from, to))
                return addVictim(from, to);
    }

    void stageIncast() {
        runFor(Milliseconds(20));
        const Nics senders = enlist(sendersAmong(m_servers, m_asked.senders, 16));
        for (const NodeIndex nic : senders)
            m_stage.flows.push_back({nic, m_stage.receiver, Part::Load, m_asked.size, m_stage.setup.onset});
        if (m_asked.scenario == Scenario::Gather)
            for (StagedFlow& flow : m_stage.flows)
                flow.window = ncclWindowOf(m_network, flow.from, true);
        addBystander(senders.front());
    }

    /// The senders together use four fifths of the receiver's rate, so all is well until it falters.
    void stageStall() {
        const bool stuck = m_asked.scenario == Scenario::StuckNic;
        const Milliseconds pastWatchdog = stuck ? m_stage.setup.watchdog * 1.5 : Milliseconds();
        runFor(std::clamp(pastWatchdog, Milliseconds(20), longestRun));
        if (!stuck)
            m_asked.drain = m_asked.drain.value_or(m_network.settingsAt(m_stage.receiver).slowReceiver);
        const Nics senders = enlist(sendersAmong(m_servers, m_asked.senders, 4));
        for (const NodeIndex nic : senders)
            m_stage.flows.push_back({.from = nic,
                                     .to = m_stage.receiver,
                                     .cap = m_stage.setup.nicRate * 0.8 / static_cast<double>(senders.size())});
        addBystander(senders.front());
    }

    /// Alone, the burst would fill the receiver's link for about a third of the run.
    void stageStorage() {
        const Seconds duration = runFor(Milliseconds(20));
        const std::vector<Nics> storage = layersTowards(m_forwarding, m_stage.receiver, Role::Storage);
        m_stage.setup.standIns = storage.empty();
        const Nics senders = enlist(sendersAmong(storage.empty() ? m_servers : storage, m_asked.senders, 8));
        const Megabytes each = sentIn(duration / 3, m_stage.setup.nicRate) / static_cast<double>(senders.size());
        m_asked.size = m_asked.size.value_or(Megabytes(std::ceil(each.value * 10) / 10));
        for (const NodeIndex nic : senders)
            m_stage.flows.push_back({nic, m_stage.receiver, Part::Storage, m_asked.size, m_stage.setup.onset});
        if (!m_servers.empty())
            addVictim(m_servers.front().back(), m_stage.receiver);
    }

    /// One ring on each rail. A ring's steps follow one another without a gap, so each queue pair is one flow.
    void stageCanary() {
        m_asked.duration = m_asked.duration.value_or(Milliseconds(200));
        m_asked.size = m_asked.size.value_or(Bytes(256e6));
        Nics all = m_servers.front();
        all.insert(std::ranges::upper_bound(all, m_stage.receiver), m_stage.receiver);
        std::rotate(all.begin(), std::ranges::find(all, m_stage.receiver), all.end());
        if (m_asked.senders > std::ssize(all))
            throw InputError(keyOfKnob(Knob::Senders), say("only %1 servers can reach one another.", all.size()));
        const Nics ring = enlist(spaced(all, std::min<std::size_t>(all.size(), m_asked.senders.value_or(8))));
        const auto onRail = [&](std::size_t place, NodeIndex rail) -> std::optional<NodeIndex> {
            const NodeIndex first = ring[place % ring.size()];
            const NodeIndex nic = first + rail;
            const bool own = nic < m_network.nodeCount() && m_network.deviceOf(nic) == m_network.deviceOf(first);
            return own ? std::optional(nic) : std::nullopt;
        };
        const int strands = strandsFrom(m_network, m_stage.receiver);
        int rings = 0;
        for (NodeIndex rail = 0; onRail(0, rail); ++rail) {
            std::vector<StagedFlow> hops;
            for (std::size_t place = 0; place < ring.size(); ++place)
                if (const auto from = onRail(place, rail), to = onRail(place + 1, rail);
                    from && to && reaches(m_forwarding, *from, *to))
                    hops.push_back({*from, *to});
            for (int strand = 0; strand < strands && hops.size() == ring.size(); ++strand, ++rings)
                m_stage.flows.insert(m_stage.flows.end(), hops.begin(), hops.end());
        }
        if (rings == 0)
            throw InputError({}, say("No rail joins all of the canary's servers."));
        const auto servers = static_cast<double>(ring.size());
        for (StagedFlow& flow : m_stage.flows) {
            flow.size = *m_asked.size * (2 * (servers - 1) / servers / rings);
            flow.window = ncclWindowOf(m_network, flow.from, false) / strands;
        }
    }

    void stageInference() {
        const Bytes request = m_asked.size.emplace(m_asked.size.value_or(Bytes(256e3)));
        const Seconds gap = timeToSend(request, m_stage.setup.nicRate * inferenceLoad);
        const Seconds period = gap * inferenceRequests / trainingBursts;
        m_asked.duration = period * trainingBursts;
        // The client is a NIC that sends no training traffic, if there is one to spare.
        const NodeIndex client = m_servers.front().front();
        std::vector<Nics> others = m_servers;
        if (others.size() > 1 || others.front().size() > 1)
            others.front().erase(others.front().begin());
        const Nics senders = enlist(sendersAmong(others, m_asked.senders, 8));
        const Bytes each = sentIn(period * trainingLoad, m_stage.setup.nicRate) / static_cast<double>(senders.size());
        for (int burst = 0; burst < trainingBursts; ++burst)
            for (const NodeIndex nic : senders)
                m_stage.flows.push_back({nic, m_stage.receiver, Part::Load, each, period * burst});
        for (int index = 0; index < inferenceRequests; ++index)
            m_stage.flows.push_back({client, m_stage.receiver, Part::Request, request, gap * (index + 0.5)});
    }

    const Forwarding& m_forwarding;
    const Network& m_network;
    Stage m_stage;
    Experiment& m_asked;
    std::vector<Nics> m_servers;
};

} // namespace

Stage stage(const Forwarding& forwarding, const Experiment& experiment) {
    return Stager(forwarding, experiment).take();
}

int channelsAt(const Network& network, NodeIndex nic, bool betweenPairs) {
    Phase phase;
    phase.rails = network.devices()[network.deviceOf(nic)].nodes;
    phase.betweenPairs = betweenPairs;
    return channelsOf(network, phase, nic);
}

bool spreadsTraffic(const Network& network, NodeIndex nic) {
    const Balancing balancing = network.settingsAt(network.head(network.linksFrom(nic).front())).balancing;
    return balancing == Balancing::Adaptive || balancing == Balancing::Spray;
}

PortRef portOf(const Network& network, LinkIndex link) {
    int parallel = 0;
    int own = 0;
    for (const LinkIndex other : network.linksFrom(network.tail(link))) {
        parallel += network.head(other) == network.head(link) ? 1 : 0;
        own = other == link ? parallel : own;
    }
    return {nodeAt(network, network.tail(link)), nodeAt(network, network.head(link)),
            parallel > 1 ? std::optional(own) : std::nullopt};
}

} // namespace fabricast::lab
