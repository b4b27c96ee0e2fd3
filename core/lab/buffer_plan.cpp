#include "core/lab/buffer_plan.h"

#include "core/network/wire.h"

namespace fabricast::lab {
namespace {

/// How long a port may go on sending after a pause has reached it, in quanta of 64 bytes: IEEE 802.3 clause 31B.3.7,
/// as SONiC's buffer_headroom_mellanox.lua tabulates it. Between two speeds the faster counts.
double responseQuanta(Gbps rate) {
    constexpr std::array<std::pair<double, double>, 8> quanta{
        {{1, 2}, {10, 67}, {25, 80}, {40, 118}, {50, 147}, {100, 394}, {200, 453}, {800, 905}}};
    for (const auto& [gbps, count] : quanta)
        if (rate.value <= gbps)
            return count;
    return quanta.back().second * rate.value / quanta.back().first; // beyond the table, the same time
}

/// HPCC's run.py gives DCQCN a Kmax of 16 kB for each Gbit/s. Deeper queues only add delay.
Kilobytes usefulKmax(Gbps rate) {
    return Kilobytes(16 * rate.value);
}

Kilobytes wholeKilobytes(Kilobytes size) {
    return Kilobytes(std::floor(size.value + 1e-9));
}

bool isSamePort(const PortHeadroom& a, const PortHeadroom& b) {
    return a.rate == b.rate && a.length == b.length && a.mtu == b.mtu;
}

void countPort(QList<PortHeadroom>& kinds, const PortHeadroom& port, int count) {
    const auto known = std::ranges::find_if(kinds, [&](const PortHeadroom& it) { return isSamePort(it, port); });
    (known == kinds.end() ? kinds.emplace_back(port) : *known).ports += count;
}

void sizeThresholds(BufferPlan& plan, int mtu, Gbps fastest, Depths depths) {
    const Kilobytes frame(std::ceil(mtu / 1e3));
    plan.share = (Kilobytes(plan.buffer) - plan.reserved) * (1 - lossyBufferShare) / plan.queues;
    // Marking cannot start below one frame.
    plan.leastXoff = frame * kmaxOverKmin / deepestMarking;
    plan.mostXoff = std::max(plan.leastXoff, wholeKilobytes(usefulKmax(fastest) / deepestMarking));
    plan.limit = std::clamp(wholeKilobytes(plan.share), plan.leastXoff, plan.mostXoff);
    plan.xoff = std::max(plan.leastXoff, wholeKilobytes(plan.limit * depths.pausing));
    plan.kmin = std::max(frame, wholeKilobytes(plan.xoff * depths.marking / kmaxOverKmin));
    plan.kmax = plan.kmin * kmaxOverKmin;
    plan.drain = timeToSend(plan.needed(), plan.slowest);
}

BufferPlan planOfSwitch(const Network& network, DeviceIndex device, Depths depths) {
    const GroupInfo& group = network.groupOf(device);
    const Fabric& settings = network.settingsOf(device);
    const auto links = network.linksFrom(network.devices()[device].firstNode);
    BufferPlan plan{.model = group.spec.model,
                    .label = group.model.label.isEmpty() ? group.spec.model.text : group.model.label,
                    .groups = {group.name},
                    .tightest = network.refOf(device),
                    .buffer = group.model.buffer,
                    .pauses = settings.pfcEnabled,
                    .slowest = network.bundleOf(links.front()).rate};
    Gbps fastest;
    for (const LinkIndex back : links) {
        const BundleInfo& bundle = network.bundleOf(back);
        plan.slowest = std::min(plan.slowest, bundle.rate);
        fastest = std::max(fastest, bundle.rate);
        if (!network.isLossless(reverseOf(back)))
            continue;
        const PortHeadroom port = headroomOf(bundle.rate, bundle.spec.length, settings.mtu);
        countPort(plan.ports, port, 1);
        plan.reserved += port.headroom;
        ++plan.queues;
    }
    if (plan.queues == 0)
        plan.queues = static_cast<int>(links.size());
    sizeThresholds(plan, settings.mtu, fastest, depths);
    return plan;
}

/// The tighter of two switches sets the thresholds, and the other adds its kinds of port.
BufferPlan merged(BufferPlan kept, BufferPlan other) {
    const auto room = [](const BufferPlan& it) { return std::tuple(it.fits(), it.limit.value, it.share.value); };
    const QList<GroupId> groups = kept.groups.contains(other.groups.first()) ? kept.groups : kept.groups + other.groups;
    if (room(other) < room(kept))
        std::swap(kept, other);
    kept.groups = groups;
    kept.pauses = kept.pauses || other.pauses;
    for (PortHeadroom port : std::as_const(other.ports)) {
        port.ports = 0;
        countPort(kept.ports, port, 0);
    }
    if (other.drain > kept.drain)
        std::tie(kept.drain, kept.slowest) = std::tie(other.drain, other.slowest);
    return kept;
}

/// Gives the fabric one value and some groups another, and takes every other override of the key away.
void setEverywhere(QList<Change>& changes, const Project& project, int index, const char* key, const Value& value,
                   const QMap<DeviceRef, Value>& ofGroups = {}) {
    const Option& option = project.options[index];
    if (valueAt(project, index, {Element::Fabric}, key) != value)
        changes.append({{Element::Fabric}, key, value});
    for (const DeviceRef& device : option.overrides.keys())
        if (isOverridden(option, device, key) && !ofGroups.contains(device))
            changes.append({{Element::Override, device.text()}, key, {}});
    for (const auto& [group, own] : ofGroups.asKeyValueRange())
        if (const Address address{Element::Override, group.text()};
            !isOverridden(option, group, key) || valueAt(project, index, address, key) != own)
            changes.append({address, key, own});
}

} // namespace

PortHeadroom headroomOf(Gbps rate, Metres length, int mtu) {
    constexpr double quantum = 64;
    constexpr double pauseFrame = 84; // 64 bytes, with the preamble and the gap
    PortHeadroom port{.rate = rate, .length = length, .mtu = mtu};
    port.cable = sentIn(flightTime(length) * 2, rate);
    port.frames = Bytes(2.0 * (mtu + ethernetFraming) + pauseFrame);
    port.response = Bytes(responseQuanta(rate) * quantum);
    port.headroom = Kilobytes(std::ceil(Kilobytes(port.cable + port.frames + port.response).value));
    return port;
}

QList<BufferPlan> planBuffers(const Network& network, Depths depths) {
    QList<BufferPlan> plans;
    for (NodeIndex node = 0; node < network.switchCount(); ++node) {
        if (network.settingsAt(node).transport != Transport::Roce || network.linksFrom(node).empty())
            continue;
        BufferPlan plan = planOfSwitch(network, network.deviceOf(node), depths);
        const auto known = std::ranges::find(plans, plan.model, &BufferPlan::model);
        if (known == plans.end())
            plans.append(plan);
        else
            *known = merged(*known, std::move(plan));
    }
    for (BufferPlan& plan : plans)
        std::ranges::sort(plan.ports, {},
                          [](const PortHeadroom& it) { return std::pair(it.rate.value, it.length.value); });
    return plans;
}

WatchdogPlan planWatchdog(const Option& option, const QList<BufferPlan>& plans) {

    WatchdogPlan watchdog{.least = Milliseconds(1)};
    for (const BufferPlan& plan : plans)
        if (plan.pauses)
            watchdog.least = std::max(watchdog.least, Milliseconds(std::ceil(2 * plan.drain.value)));
    watchdog.most =
        Milliseconds(std::floor(Milliseconds(option.fabric.retryTimeout).value / option.fabric.retries + 1e-9));
    const Milliseconds own = option.fabric.watchdog;
    watchdog.kept = own >= watchdog.least && own <= watchdog.most;
    // Where the two bounds cross, a late watchdog does less harm than one that drops healthy traffic.
    watchdog.time = watchdog.kept ? own : std::max(watchdog.least, std::min(Fabric().watchdog, watchdog.most));
    return watchdog;
}

QList<Change> changesFor(const Project& project, int option, const QList<BufferPlan>& plans,
                         const WatchdogPlan& watchdog) {
    QList<Change> changes;
    if (plans.isEmpty())
        return changes;
    const BufferPlan& shallowest =
        *std::ranges::min_element(plans, {}, [](const BufferPlan& it) { return it.xoff.value; });
    const auto setByModel = [&](const char* key, Kilobytes BufferPlan::*threshold) {
        QMap<DeviceRef, Value> ofGroups;
        for (const BufferPlan& plan : plans)
            if (plan.*threshold != shallowest.*threshold)
                for (const GroupId& group : plan.groups)
                    ofGroups[{group, {}}] = (plan.*threshold).value;
        setEverywhere(changes, project, option, key, (shallowest.*threshold).value, ofGroups);
    };
    if (std::ranges::any_of(plans, &BufferPlan::pauses)) {
        setEverywhere(changes, project, option, "pfc.headroom_kb", {});
        setByModel("pfc.xoff_kb", &BufferPlan::xoff);
        setEverywhere(changes, project, option, "pfc.watchdog_ms", watchdog.time.value);
    }
    setEverywhere(changes, project, option, "ecn.enabled", true);
    setByModel("ecn.kmin_kb", &BufferPlan::kmin);
    setByModel("ecn.kmax_kb", &BufferPlan::kmax);
    setEverywhere(changes, project, option, "ecn.pmax", markedAtKmax);
    setEverywhere(changes, project, option, "congestion_control", keyOf(CongestionControl::Dcqcn));
    return changes;
}

} // namespace fabricast::lab
