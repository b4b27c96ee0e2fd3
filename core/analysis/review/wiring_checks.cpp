#include "core/analysis/review/review.h"
#include "core/model/design/wiring.h"
#include "core/network/shape.h"

namespace fabricast {
namespace {

void checkPorts(Review& review) {
    for (const GroupInfo& group : review.network.groups()) {
        const PortUse use = portUse(review.ground.project.catalog, review.option, group.name);
        if (use.used <= use.available)
            continue;
        const QString fullest = DeviceRef{group.name, use.fullest}.text();
        const QList<Address> where{{Element::Group, group.name.text}};
        const auto needed = static_cast<int>(std::ceil(use.used));
        if (isHost(group.spec.role))
            review.findings.append(
                {Rule::RateMismatch,
                 Severity::Note,
                 where,
                 say("The cables of %1 would fill %2 NICs, and it has %3. Each NIC still sends at most %4.", fullest,
                     needed, use.available, group.server.nicRate),
                 say("Use slower or fewer cables, unless the spare ones are for redundancy."),
                 {},
                 say("At most %1 of those cables' capacity can be used.", percent(use.available / use.used))});
        else
            review.findings.append(
                {Rule::PortsExceeded,
                 Severity::Error,
                 where,
                 say("%1 needs %2 ports and has %3, so this cannot be built as drawn.", fullest, needed, use.available),
                 say("Add switches to %1, use fewer cables, or choose a model with more ports.", group.name),
                 {},
                 say("The figures count on %1 more ports than it has.", percent(use.used / use.available - 1))});
    }
}

void checkCableRates(Review& review) {
    for (const BundleInfo& bundle : review.network.bundles()) {
        const auto portsOf = [&](const GroupId& group) {
            return portRateOf(review.ground.project.catalog, review.option.groups[group]);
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
        review.findings.append(
            {Rule::RateMismatch,
             isSwitchTooSlow(slower) ? Severity::Error : Severity::Warning,
             {addressOf(bundle)},
             say(isSwitchTooSlow(slower)
                     ? "The cables of %1 are given as %2, and the ports of %3 run at only %4, so this cannot be built "
                       "as drawn."
                     : "The cables of %1 run at %2, and the NICs of %3 at only %4, which sets the pace.",
                 bundle.name, stated, slower, portsOf(slower)),
             say("Let the cables run at %1, or choose a faster model.", portsOf(slower)),
             {{addressOf(bundle), "gbps", {}}},
             say("Each cable carries %1 of its stated rate.", percent(portsOf(slower) / stated))});
    }
}

void checkOptics(Review& review) {
    for (const BundleInfo& bundle : review.network.bundles()) {
        if (bundle.spec.optics.empty())
            continue;
        const OpticModel optic = review.ground.project.catalog.optics[bundle.spec.optics];
        const QString name = optic.label.isEmpty() ? bundle.spec.optics.text : optic.label;
        if (bundle.spec.length > optic.reach)
            review.findings.append({Rule::OpticsUnfit,
                                    Severity::Error,
                                    {addressOf(bundle)},
                                    say("The cables of %1 are %2 long, and their optics, %3, reach only %4.",
                                        bundle.name, bundle.spec.length, name, optic.reach),
                                    say("Choose optics with a longer reach. Where a carrier's equipment covers the "
                                        "distance, name none and put them in the cable's price."),
                                    {},
                                    say("They fall %1 short, so the cables may stay dark. The figures count all %2.",
                                        bundle.spec.length - optic.reach, bundle.cables)});
        if (bundle.rate > optic.rate)
            review.findings.append(
                {Rule::OpticsUnfit,
                 Severity::Error,
                 {addressOf(bundle)},
                 say("The cables of %1 run at %2, and their optics, %3, at only %4. The figures take the cables' rate.",
                     bundle.name, bundle.rate, name, optic.rate),
                 say("Choose faster optics, or let the cables run at %1.", optic.rate),
                 {{addressOf(bundle), "gbps", optic.rate.value}},
                 say("Each cable carries %1 of its stated rate.", percent(optic.rate / bundle.rate))});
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
    const auto counting = [&](const auto& holds) {
        int count = 0;
        for (DeviceIndex device = 0; device < network.deviceCount(); ++device)
            count += holds(device) ? 1 : 0;
        return counted(count, "%1 device is paid for and not put to use in the fabric.",
                       "%1 devices are paid for and not put to use in the fabric.");
    };
    const auto isLoose = [&](DeviceIndex it) { return network.deviceCount() > 1 && !hasLink(it, false); };
    if (const Place loose = review.devicesWhere(isLoose))
        review.findings.append({Rule::Unwired,
                                Severity::Warning,
                                loose.addresses,
                                say("No cable reaches %1.", loose.words),
                                say("Wire them, or remove them."),
                                {},
                                counting(isLoose)});
    const auto isIdle = [&](DeviceIndex it) {
        return network.groupOf(it).spec.role == Role::Leaf && hasLink(it, false) && !hasLink(it, true);
    };
    if (const Place idle = review.devicesWhere(isIdle))
        review.findings.append(
            {Rule::Unwired,
             Severity::Note,
             idle.addresses,
             say("No server is wired to %1.", idle.words),
             say("A rail bundle uses leaves in sets of one for each NIC, and dual homing uses them in pairs."),
             {},
             counting(isIdle)});
}

/// What stays joined without some cables, of which `lost` is given either direction.
QString whatIsLeft(const Review& review, const QString& part, const std::function<bool(LinkIndex)>& lost) {
    const std::vector<int> joined =
        review.gpusJoinedBy([&](LinkIndex link) { return !lost(link) && !lost(reverseOf(link)); });
    const int most = std::ranges::max(joined);
    return most == review.gpus()
               ? QString()
               : say("Without %1, the largest part that is left joins %2 of the %3 GPUs.", part, most, review.gpus());
}

void checkWeakPoints(Review& review) {
    const Network& network = review.network;
    const WeakPoints weak = weakPoints(review.ground.healthy);
    const Place switches = review.devicesWhere([&](DeviceIndex device) {
        return std::ranges::binary_search(weak.switches, network.devices()[device].firstNode);
    });
    if (switches)
        review.findings.append(
            {Rule::SinglePointOfFailure,
             Severity::Warning,
             switches.addresses,
             say(weak.switches.size() == 1 ? "The loss of one switch, %1, cuts some leaves off from the rest."
                                           : "The loss of any one switch of %1 cuts some leaves off from the rest.",
                 switches.words),
             say("Add a second switch beside it, and wire it the same way."),
             {},
             whatIsLeft(review, network.refOf(switches.any()).text(),
                        [&](LinkIndex link) { return network.deviceOf(network.tail(link)) == switches.any(); })});
    QMap<BundleId, QList<CableIndex>> cables;
    for (const CableIndex cable : weak.cables)
        cables[network.bundleOf(2 * cable).name].append(cable);
    for (const auto& [name, lone] : cables.asKeyValueRange())
        review.findings.append(
            {Rule::SinglePointOfFailure,
             Severity::Warning,
             {{Element::Bundle, name.text}},
             lone.size() == 1
                 ? say("In %1, one cable has no alternative: its loss cuts some leaves off from the rest.", name)
                 : say("In %1, %2 cables have no alternative: the loss of one cuts some leaves off from the rest.",
                       name, lone.size()),
             say("Add a second cable, to another switch and by another route if you can."),
             {},
             whatIsLeft(review, network.endsOf(2 * lone.first()).text(),
                        [first = lone.first()](LinkIndex link) { return cableOf(link) == first; })});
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
    const auto leaves = thinnestOf(review.network, leafCapacities(review.ground.healthy));
    double ofLeaves = 1;
    for (const LeafCapacity& leaf : leaves)
        ofLeaves = std::max(ofLeaves, leaf.down / leaf.up);
    const auto pods = thinnestOf(review.network, podCapacities(review.ground.healthy));
    for (const auto& [group, pod] : pods.asKeyValueRange())
        if (pod.down / pod.up > ofLeaves * (1 + 1e-9))
            review.findings.append({Rule::Oversubscribed,
                                    Severity::Warning,
                                    {{Element::Group, group.text}},
                                    say("The pod of %1 has %2 down and %3 forwarding up to the core.",
                                        review.nameAt(pod.node), pod.down, pod.up),
                                    say("Add cables to the core, or accept it where jobs mostly stay in their pod."),
                                    {},
                                    inTurn({say("Traffic that all leaves the pod gets %1 of its downlinks' rate.",
                                                percent(pod.up / pod.down)),
                                            review.timeLostTo({Cause::ThinCut}, {{Element::Group, group.text}})})});
    for (const auto& [group, leaf] : leaves.asKeyValueRange())
        review.findings.append(
            {Rule::Oversubscribed,
             Severity::Warning,
             {{Element::Group, group.text}},
             say("%1 has %2 down and %3 forwarding up.", review.nameAt(leaf.node), leaf.down, leaf.up),
             say("Add uplinks, or accept it where jobs are compact rings that mostly stay on their leaf."),
             {},
             inTurn(
                 {say("Traffic that all leaves the leaf gets %1 of its downlinks' rate.", percent(leaf.up / leaf.down)),
                  review.timeLostTo({Cause::ThinCut}, {{Element::Group, group.text}})})});
}

void checkStretch(Review& review) {
    for (const FloodDomain& domain : floodDomains(review.network)) {
        if (domain.halls.size() < 2 || domain.stretchedBy.isEmpty() ||
            !review.isEthernet(review.network.bundle(domain.stretchedBy.first())))
            continue;
        Finding finding{Rule::Layer2Stretch, Severity::Note};
        QStringList halls;
        for (const HallId& hall : domain.halls)
            halls.append(hall.text);
        for (const BundleId& name : domain.stretchedBy) {
            finding.where.append({Element::Bundle, name.text});
            finding.changes.append({finding.where.last(), "overlay", keyOf(Overlay::None)});
            if (review.option.bundles[name].overlay != Overlay::VxlanEvpn)
                finding.severity = Severity::Warning;
        }
        const bool evpn = finding.severity == Severity::Note;
        finding.message = say(evpn ? "One VLAN holds %1 servers in halls %2. EVPN suppresses most of its flooding."
                                   : "One flood domain holds %1 servers in halls %2. Broadcasts reach them all, and "
                                     "the VLAN crosses on one path only.",
                              domain.servers, listed(halls));
        finding.fix = say(evpn ? "Route between the halls if nothing needs layer 2 in both."
                               : "Route between the halls, or use VXLAN EVPN where something needs layer 2 in both.");
        finding.consequence = review.cablesInUse(domain.stretchedBy);
        review.findings.append(finding);
    }
}

} // namespace

void checkWiring(Review& review) {
    checkPorts(review);
    checkCableRates(review);
    checkOptics(review);
    checkUnwired(review);
    checkWeakPoints(review);
    checkOversubscription(review);
    checkStretch(review);
}

} // namespace fabricast
