#include "core/analysis/review/review.h"
#include "core/model/design/wiring.h"
#include "core/network/shape.h"

namespace fabricast::checks {
namespace {

void checkPorts(Review& review) {
    for (const GroupInfo& group : review.network.groups()) {
        const PortUse use = portUse(review.cluster.project.catalog, review.option, group.name);
        if (use.used <= use.available)
            continue;
        const DeviceRef fullest{group.name, use.fullest};
        const QList<Address> where{{Element::Group, group.name.text}};
        const auto needed = static_cast<int>(std::ceil(use.used));
        if (isHost(group.spec.role))
            review.raise(
                Rule::RateMismatch, Note, where,
                NicsOverfilled{fullest, needed, use.available, group.server.nicRate, Share(use.available / use.used)});
        else
            review.raise(Rule::PortsExceeded, Error, where,
                         PortsExceeded{fullest, needed, use.available, Share(use.used / use.available - 1)});
    }
}

void checkCableRates(Review& review) {
    for (const BundleInfo& bundle : review.network.bundles()) {
        const auto portsOf = [&](const GroupId& group) {
            return portRateOf(review.cluster.project.catalog, review.option.groups[group]);
        };
        const auto isSwitchTooSlow = [&](const GroupId& group) {
            return !isHost(review.option.groups[group].role) && bundle.spec.rate > portsOf(group);
        };
        const GroupId slower = std::min(bundle.spec.from, bundle.spec.to, [&](const auto& a, const auto& b) {
            return std::pair(!isSwitchTooSlow(a), portsOf(a)) < std::pair(!isSwitchTooSlow(b), portsOf(b));
        });
        const Gbps stated = bundle.spec.rate.value_or(bundle.rate);
        if (stated <= portsOf(slower))
            continue;
        review.raise(Rule::RateMismatch, isSwitchTooSlow(slower) ? Error : Warning, bundle,
                     CablesTooFast{bundle.name, stated, slower, portsOf(slower), isSwitchTooSlow(slower)},
                     {{addressOf(bundle), "gbps", {}}});
    }
}

void checkOptics(Review& review) {
    for (const BundleInfo& bundle : review.network.bundles()) {
        if (bundle.spec.optics.empty())
            continue;
        const OpticModel optic = review.cluster.project.catalog.optics[bundle.spec.optics];
        const QString name = optic.label.isEmpty() ? bundle.spec.optics.text : optic.label;
        if (bundle.spec.length > optic.reach)
            review.raise(Rule::OpticsUnfit, Error, bundle,
                         OpticsOutOfReach{bundle.name, bundle.spec.length, name, optic.reach, bundle.cables});
        if (bundle.rate > optic.rate)
            review.raise(Rule::OpticsUnfit, Error, bundle, OpticsTooSlow{bundle.name, bundle.rate, name, optic.rate},
                         {{addressOf(bundle), "gbps", optic.rate.value}});
    }
}

void checkUnwired(Review& review) {
    const Network& network = review.network;
    const auto hasLink = [&](DeviceIndex index, bool toHost) {
        const Device& device = network.devices()[index];
        for (NodeIndex node = device.firstNode; node < device.firstNode + device.nodes; ++node)
            for (const LinkIndex link : network.linksFrom(node))
                if (!toHost || !network.isSwitch(network.head(link)))
                    return true;
        return false;
    };
    const auto isLoose = [&](DeviceIndex it) { return network.deviceCount() > 1 && !hasLink(it, false); };
    if (const Place loose = review.devicesWhere(isLoose))
        review.raise(Rule::Unwired, Warning, loose, NoCable{loose, loose.devices.size()});
    const auto isIdle = [&](DeviceIndex it) {
        return network.groupOf(it).spec.role == Role::Leaf && hasLink(it, false) && !hasLink(it, true);
    };
    if (const Place idle = review.devicesWhere(isIdle))
        review.raise(Rule::Unwired, Note, idle, NoServer{idle, idle.devices.size()});
}

/// `lost` need hold for only one direction of a cable.
GpusLeft gpusLeftWithout(const Review& review, const std::function<bool(LinkIndex)>& lost) {
    const auto stays = [&](LinkIndex link) { return !lost(link) && !lost(reverseOf(link)); };
    return {.joined = std::ranges::max(review.gpusJoinedBy(stays)), .gpus = review.network.gpuCount()};
}

void checkWeakPoints(Review& review) {
    const Network& network = review.network;
    const WeakPoints weak = weakPoints(review.cluster.healthy);
    const Place switches = review.devicesWhere([&](DeviceIndex device) {
        return std::ranges::binary_search(weak.switches, network.devices()[device].firstNode);
    });
    if (switches)
        review.raise(Rule::SinglePointOfFailure, Warning, switches,
                     LoneSwitch{switches, weak.switches.size() > 1, network.refOf(switches.any()),
                                gpusLeftWithout(review, [&](LinkIndex link) {
                                    return network.deviceOf(network.tail(link)) == switches.any();
                                })});
    QMap<BundleId, QList<CableIndex>> cables;
    for (const CableIndex cable : weak.cables)
        cables[network.bundleOf(2 * cable).name].append(cable);
    for (const auto& [name, lone] : cables.asKeyValueRange()) {
        const LinkIndex first = 2 * lone.first();
        review.raise(Rule::SinglePointOfFailure, Warning, {{Element::Bundle, name.text}},
                     LoneCables{name, lone.size(), network.endsOf(first),
                                gpusLeftWithout(review, [&](LinkIndex link) { return link == first; })});
    }
}

/// Of each group, the one that is most oversubscribed, if any is.
QMap<GroupId, LeafCapacity> thinnestOf(const Network& network, const std::vector<LeafCapacity>& all) {
    QMap<GroupId, LeafCapacity> worst;
    for (const LeafCapacity& leaf : all) {
        const GroupId& group = network.groupOf(network.deviceOf(leaf.node)).name;
        if (leaf.up.value > 0 &&
            leaf.down / leaf.up > (worst.contains(group) ? worst[group].down / worst[group].up : 1 + 1e-9))
            worst[group] = leaf;
    }
    return worst;
}

void checkOversubscription(Review& review) {
    const auto raise = [&](const LeafCapacity& it, bool isPod) {
        const Address group{Element::Group, review.deviceAt(it.node).group.text};
        review.raise(Rule::Oversubscribed, Warning, {group},
                     Oversubscribed{review.deviceAt(it.node), isPod, it.down, it.up,
                                    review.timeLostTo({Cause::ThinCut}, {group})});
    };
    const auto leaves = thinnestOf(review.network, leafCapacities(review.cluster.healthy));
    double ofLeaves = 1;
    for (const LeafCapacity& leaf : leaves)
        ofLeaves = std::max(ofLeaves, leaf.down / leaf.up);
    for (const LeafCapacity& pod : thinnestOf(review.network, podCapacities(review.cluster.healthy)))
        if (pod.down / pod.up > ofLeaves * (1 + 1e-9))
            raise(pod, true);
    for (const LeafCapacity& leaf : leaves)
        raise(leaf, false);
}

void checkStretch(Review& review) {
    for (const FloodDomain& domain : floodDomains(review.network)) {
        if (domain.halls.size() < 2 || domain.stretchedBy.isEmpty() ||
            !review.isEthernet(review.network.bundle(domain.stretchedBy.first())))
            continue;
        QList<Address> where;
        QList<Change> routed;
        bool evpn = true;
        for (const BundleId& name : domain.stretchedBy) {
            where.append({Element::Bundle, name.text});
            routed.append({where.last(), "overlay", keyOf(Overlay::None)});
            evpn = evpn && review.option.bundles[name].overlay == Overlay::VxlanEvpn;
        }
        review.raise(Rule::Layer2Stretch, evpn ? Note : Warning, where,
                     StretchedVlan{evpn, domain.servers, domain.halls, review.cablesInUse(domain.stretchedBy)}, routed);
    }
}

} // namespace

void checkWiring(Review& review) {
    review.run(
        {checkPorts, checkCableRates, checkOptics, checkUnwired, checkWeakPoints, checkOversubscription, checkStretch});
}

} // namespace fabricast::checks
