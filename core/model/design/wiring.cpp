#include "core/model/design/wiring.h"

namespace fabricast {
namespace {

using Visitor = std::function<void(const CableEnds&)>;

/// Which of `runs` near-equal runs holds member `index` of `count`.
int runOf(std::int64_t index, std::int64_t count, std::int64_t runs) {
    return static_cast<int>(index * runs / count);
}

int firstOfRun(std::int64_t run, std::int64_t count, std::int64_t runs) {
    return static_cast<int>((run * count + runs - 1) / runs);
}

/// The two ends of a rail or top-of-rack bundle, whichever way round it was drawn.
struct AccessSides {
    bool hostsFirst;
    int hosts;
    int nics;
    int homing;
    int leaves; ///< a dual-homed pair counts as one
};

AccessSides accessSides(const Catalog& catalog, const Option& option, const Bundle& bundle) {
    const bool hostsFirst = isHost(option.groups[bundle.from].role);
    const Group hosts = option.groups[hostsFirst ? bundle.from : bundle.to];
    const int leaves = option.groups[hostsFirst ? bundle.to : bundle.from].count;
    const int homing = std::min(bundle.homing, leaves);
    return {hostsFirst, hosts.count, catalog.servers[hosts.model].nics, homing, leaves / homing};
}

void visitAccess(const AccessSides& sides, Pattern pattern, const Visitor& visit) {
    const int blocks = std::max(1, sides.leaves / sides.nics);
    for (int host = 0; host < sides.hosts; ++host) {
        for (int nic = 0; nic < sides.nics; ++nic) {
            const int leaf = pattern == Pattern::Tor
                                 ? runOf(host, sides.hosts, sides.leaves)
                                 : (runOf(host, sides.hosts, blocks) * sides.nics + nic) % sides.leaves;
            for (int twin = leaf * sides.homing; twin < (leaf + 1) * sides.homing; ++twin)
                visit(sides.hostsFirst ? CableEnds{host, twin, nic} : CableEnds{twin, host, nic});
        }
    }
}

/// Calls `visit(from, first, end)` for each member of `from`: it joins first, first + planes... below end.
template <class Visit>
void visitMeshRows(const Option& option, const Bundle& bundle, Visit visit) {
    const int froms = option.groups[bundle.from].count;
    const int tos = option.groups[bundle.to].count;
    for (int from = 0; from < froms; ++from) {
        const int block = runOf(from, froms, bundle.blocks);
        // Inside one group, each pair is joined once and nothing is joined to itself.
        const int start = bundle.from == bundle.to ? from + 1 : firstOfRun(block, tos, bundle.blocks);
        const int first = start + ((from - start) % bundle.planes + bundle.planes) % bundle.planes;
        visit(from, first, firstOfRun(block + 1, tos, bundle.blocks));
    }
}

} // namespace

void forEachCable(const Catalog& catalog, const Option& option, const Bundle& bundle, const Visitor& visit) {
    if (bundle.pattern == Pattern::List) {
        for (const IndexPair& pair : bundle.pairs)
            visit({pair.from, pair.to, std::nullopt});
    } else if (bundle.pattern == Pattern::Mesh) {
        visitMeshRows(option, bundle, [&](int from, int first, int end) {
            for (int to = first; to < end; to += bundle.planes)
                for (int link = 0; link < bundle.links; ++link)
                    visit({from, to, std::nullopt});
        });
    } else {
        visitAccess(accessSides(catalog, option, bundle), bundle.pattern, visit);
    }
}

std::int64_t cableCount(const Catalog& catalog, const Option& option, const Bundle& bundle) {
    if (bundle.pattern == Pattern::List)
        return bundle.pairs.size();
    if (bundle.pattern == Pattern::Mesh) {
        std::int64_t pairs = 0;
        visitMeshRows(option, bundle, [&](int, int first, int end) {
            pairs += first < end ? (end - first - 1) / bundle.planes + 1 : 0;
        });
        return pairs * bundle.links;
    }
    const AccessSides sides = accessSides(catalog, option, bundle);
    return std::int64_t{sides.hosts} * sides.nics * sides.homing;
}

Gbps portRateOf(const Catalog& catalog, const Group& group) {
    return isHost(group.role) ? catalog.servers[group.model].nicRate : catalog.switches[group.model].portRate;
}

Gbps cableRate(const Catalog& catalog, const Option& option, const Bundle& bundle) {
    if (bundle.rate) {
        // A cable is no faster than a switch's port. A NIC's cables are held to its rate together, by the traffic
        // model.
        const auto limitAt = [&](const Group& end) {
            return isHost(end.role) ? *bundle.rate : portRateOf(catalog, end);
        };
        return std::min({*bundle.rate, limitAt(option.groups[bundle.from]), limitAt(option.groups[bundle.to])});
    }
    // Where this bundle and its like give each NIC several cables, they are the ports that share its rate.
    const auto rateAt = [&](const GroupId& end) {
        const Group group = option.groups[end];
        if (!isHost(group.role))
            return portRateOf(catalog, group);
        std::int64_t drawn = 0;
        for (const Bundle& other : option.bundles)
            if (other.pattern == bundle.pattern && (other.from == end || other.to == end))
                drawn += cableCount(catalog, option, other);
        const std::int64_t cables = std::max(drawn, cableCount(catalog, option, bundle)); // it may be a draft
        const std::int64_t nics = std::int64_t{group.count} * catalog.servers[group.model].nics;
        return portRateOf(catalog, group) / static_cast<double>(std::max<std::int64_t>(1, cables / nics));
    };
    return std::min(rateAt(bundle.from), rateAt(bundle.to));
}

double portsTaken(Gbps cable, const SwitchModel& model) {
    // An Ethernet port splits into two, four or eight. An InfiniBand port has four lanes and splits only in two, and
    // one of XDR not at all: a link of NDR, at half its rate, needs all four lanes.
    const double least = model.transport != Transport::InfiniBand ? 0.125 : model.portRate < Gbps(800) ? 0.5 : 1;
    double share = 1;
    while (share > least && cable <= model.portRate * (share / 2))
        share /= 2;
    return share;
}

double portsTaken(Gbps cable, const Catalog& catalog, const Group& group) {
    return portsTaken(cable, isHost(group.role) ? SwitchModel{.portRate = portRateOf(catalog, group)}
                                                : catalog.switches[group.model]);
}

PortUse portUse(const Catalog& catalog, const Option& option, const GroupId& group) {
    const Group members = option.groups[group];
    std::vector<double> used(members.count);
    for (const Bundle& bundle : option.bundles) {
        const bool atFrom = bundle.from == group;
        const bool atTo = bundle.to == group;
        if (!atFrom && !atTo)
            continue;
        const double ports = portsTaken(cableRate(catalog, option, bundle), catalog, members);
        forEachCable(catalog, option, bundle, [&](const CableEnds& cable) {
            if (atFrom)
                used[cable.from] += ports;
            if (atTo)
                used[cable.to] += ports;
        });
    }
    const auto fullest = std::ranges::max_element(used);
    return {*fullest,
            isHost(members.role) ? catalog.servers[members.model].nics : catalog.switches[members.model].ports,
            static_cast<int>(fullest - used.begin())};
}

} // namespace fabricast
