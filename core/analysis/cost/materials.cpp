#include "core/analysis/cost/cost.h"
#include "core/analysis/cost/result.h"
#include "core/model/design/wiring.h"

namespace fabricast {
namespace {

OpticModel opticNamed(const Catalog& catalog, const ModelId& name) {
    return catalog.optics.value(name, builtInCatalog().optics.value(name));
}

/// Of the built-in optics, only NVIDIA's are sold for InfiniBand. The others stand in for reaches that those lack.
bool suitsInfiniBand(const ModelId& optic) {
    return optic.text.startsWith("nvidia-") || !builtInCatalog().optics.contains(optic);
}

/// What lights one cable. Where no module is fast enough several run abreast, and where none reaches, the signal is
/// regenerated between spans.
struct ChosenOptics {
    ModelId model;
    double abreast = 1;
    double spans = 1;
};

/// The cheapest priced optics that fit, from the project's catalog and the built-in one.
ChosenOptics cheapestOptics(const Catalog& catalog, Gbps rate, Metres length, Transport transport) {
    QMap<ModelId, OpticModel> all = builtInCatalog().optics;
    all.insert(catalog.optics);
    const auto needed = [](double ratio) { return std::clamp(std::ceil(ratio), 1.0, 1e9); };
    // One module that fits beats several. At one price, the project's own come first, and then those that draw less.
    const auto rank = [&](const ChosenOptics& it) {
        const OpticModel& model = *all.constFind(it.model);
        const double modules = it.abreast * it.spans;
        return std::tuple(modules, transport == Transport::InfiniBand && !suitsInfiniBand(it.model), model.price.value,
                          !catalog.optics.contains(it.model), model.watts.value);
    };
    ChosenOptics best;
    for (const auto& [name, model] : std::as_const(all).asKeyValueRange()) {
        const ChosenOptics choice{name, needed(rate / model.rate), needed(length / model.reach)};
        if (model.price.value > 0 && (best.model.empty() || rank(choice) < rank(best)))
            best = choice;
    }
    return best;
}

/// Trays whose NVLink spans a rack come in that rack, with its own power and cooling.
bool comesInRacks(const GroupInfo& group) {
    return isHost(group.spec.role) && group.server.spansRack();
}

template <class Model>
CostLine lineFor(const Address& address, Goods goods, const ModelId& name, const Model& model, int count) {
    return {.address = address,
            .item = {.model = model.label.isEmpty() ? name.text : model.label},
            .count = count,
            .capital = model.price * count,
            .watts = model.watts * count,
            .isNetwork = goods != Goods::Hosts,
            .goods = goods,
            .estimated = model.assumed.contains("price")};
}

CostLine lineFor(const GroupInfo& group) {
    const Address address{Element::Group, group.name.text};
    const Group& spec = group.spec;
    CostLine line = isHost(spec.role) ? lineFor(address, Goods::Hosts, spec.model, group.server, spec.count)
                                      : lineFor(address, Goods::Switches, spec.model, group.model, spec.count);
    line.rackUnits = spec.count * (isHost(spec.role) ? group.server.rackUnits : group.model.rackUnits);
    return line;
}

/// One module for two cables, where a switch's cage holds two: a port that breaks out, or one of NDR's twin ports.
struct TwinOptics {
    ModelId model;
    int ends = 0; ///< of the bundle's two
};

TwinOptics twinOpticsFor(const BundleInfo& bundle, const Cluster& cluster, const OpticModel& single) {
    constexpr Gbps leastTwinPort(400);
    constexpr Metres longestTwin(10'000); // beyond it, a module is coherent and carries one link
    const Catalog& catalog = cluster.project.catalog;
    const Transport transport = cluster.option.fabric.transport;
    const ChosenOptics chosen = cheapestOptics(catalog, bundle.rate * 2, single.reach, transport);
    const OpticModel twin = opticNamed(catalog, chosen.model);
    if (single.includesCable || twin.includesCable || single.rate != bundle.rate || twin.rate != bundle.rate * 2 ||
        twin.reach != single.reach || twin.reach > longestTwin || twin.price >= single.price * 2)
        return {};
    TwinOptics twins{chosen.model};
    for (const GroupId& end : {bundle.spec.from, bundle.spec.to})
        if (const GroupInfo& group = cluster.network.group(end);
            !isHost(group.spec.role) && bundle.cables >= 2U * group.spec.count &&
            (group.model.portRate >= twin.rate || (transport == Transport::InfiniBand && bundle.rate >= leastTwinPort)))
            ++twins.ends;
    return twins;
}

QList<CostLine> linesFor(const BundleInfo& bundle, const Cluster& cluster, const Economics& economics) {
    const Address address{Element::Bundle, bundle.name.text};
    const Bundle& spec = bundle.spec;
    const int count = static_cast<int>(bundle.cables);
    CostLine cables{.address = address,
                    .item = {.kind = CostItem::Kind::Cable, .rate = bundle.rate, .length = spec.length},
                    .count = count,
                    .capital = spec.cablePrice * count,
                    .monthly = spec.monthly,
                    .goods = Goods::Cables,
                    .estimated = spec.assumed.contains("cable_price") || spec.assumed.contains("monthly")};
    const bool chooses = economics.choosesOptics && spec.optics.empty() && spec.cablePrice.value == 0;
    const ChosenOptics fitted =
        chooses ? cheapestOptics(cluster.project.catalog, bundle.rate, spec.length, cluster.option.fabric.transport)
                : ChosenOptics{spec.optics};
    if (fitted.model.empty())
        return {cables};

    const OpticModel model = opticNamed(cluster.project.catalog, fitted.model);
    // No count of modules is beyond an int's range in a design that could be built.
    const TwinOptics twins = chooses && fitted.spans == 1 ? twinOpticsFor(bundle, cluster, model) : TwinOptics();
    const double modules = std::min((2.0 - twins.ends) * count * fitted.abreast * fitted.spans, 1e9);
    QList<CostLine> lines;
    if (modules > 0 || twins.ends == 0)
        lines.append(lineFor(address, Goods::Optics, fitted.model, model, static_cast<int>(modules)));
    if (twins.ends > 0)
        lines.append(lineFor(address, Goods::Optics, twins.model, opticNamed(cluster.project.catalog, twins.model),
                             twins.ends * ((count + 1) / 2)));
    for (CostLine& optics : lines)
        optics.chosen = chooses;
    if (model.includesCable) // or a buyer would order twice the cables
        lines.first().item.kind = CostItem::Kind::CableEnds;
    if (economics.choosesOptics && !model.includesCable && spec.cablePrice.value == 0 && spec.monthly.value == 0) {
        cables.capital = economics.fibre.value_or(Economics::usualFibre) * spec.length.value * count * fitted.abreast;
        cables.estimated = !economics.fibre || economics.assumed.contains("fibre_per_m");
    }
    // The ends of a copper or active cable are all that there is to buy.
    if (cables.capital.value > 0 || cables.monthly.value > 0)
        lines.prepend(cables);
    return lines;
}

PortCount portsOf(const Network& network, const GroupInfo& group) {
    constexpr double rounding = 1e-9;
    PortCount ports{group.name};
    for (int index = 0; index < group.spec.count; ++index) {
        double taken = 0;
        for (const LinkIndex link : network.linksFrom(network.devices()[group.firstDevice + index].firstNode))
            taken += portsTaken(network.bundle(network.bundleOf(link).name).rate, group.model);
        const auto used = static_cast<int>(std::ceil(taken - rounding));
        ports.used += used;
        ports.free += std::max(0, group.model.ports - used);
    }
    return ports;
}

} // namespace

QList<CostLine> cablesOf(const Cluster& cluster, const Economics& economics) {
    QList<CostLine> lines;
    for (const BundleInfo& bundle : cluster.network.bundles())
        lines += linesFor(bundle, cluster, economics);
    return lines;
}

QList<CostLine> hardwareOf(const Cluster& cluster) {
    QList<CostLine> lines;
    for (const GroupInfo& group : cluster.network.groups())
        lines.append(lineFor(group));
    return lines + cablesOf(cluster, cluster.study.economics);
}

QList<CostLine> spareLines(const Network& network, const QList<SparePool>& pools) {
    QList<CostLine> lines;
    for (const SparePool& pool : pools) {
        if (pool.bought == 0)
            continue;
        const GroupInfo& group = network.group(pool.group);
        CostLine line = lineFor({Element::Group, pool.group.text}, Goods::Hosts, pool.model, group.server, pool.bought);
        line.item.kind = CostItem::Kind::Spare;
        line.goods = Goods::Spares;
        // A spare tray has no slot, and waits on a shelf. Any other spare stands ready in a rack.
        if (comesInRacks(group))
            line.watts = Watts(0);
        else
            line.rackUnits = pool.bought * group.server.rackUnits;
        lines.append(line);
    }
    return lines;
}

void countPortsAndRacks(const Cluster& cluster, CostResult& cost) {
    for (const GroupInfo& group : cluster.network.groups())
        if (!isHost(group.spec.role))
            cost.ports.append(portsOf(cluster.network, group));

    QMap<HallId, HallSpace> halls;
    QMap<HallId, HallSpace> racked; // the part of that which comes in racks of its own
    const auto hallOf = [&](const GroupId& group) -> HallSpace& { return halls[cluster.option.groups[group].hall]; };
    for (const CostLine& line : std::as_const(cost.lines)) {
        if (const GroupId name(line.address.name); line.address.kind == Element::Group) {
            hallOf(name).rackUnits += line.rackUnits;
            hallOf(name).watts += line.watts;
            if (line.goods == Goods::Spares)
                continue;
            if (line.rackUnits == 0)
                cost.withoutHeight.append(name);
            if (const GroupInfo& group = cluster.network.group(name); comesInRacks(group)) {
                HallSpace& own = racked[group.spec.hall];
                own.rackUnits += line.rackUnits;
                own.watts += line.watts;
                own.racks += (line.count + group.server.nvlinkDomain - 1) / group.server.nvlinkDomain;
            }
        } else if (line.goods == Goods::Optics) {
            const Bundle& bundle = cluster.network.bundle(BundleId(line.address.name)).spec;
            for (const GroupId& end : {bundle.from, bundle.to})
                hallOf(end).watts += line.watts / 2;
        }
    }
    const Economics& economics = cluster.study.economics;
    for (const auto& [name, space] : halls.asKeyValueRange()) {
        const HallSpace own = racked.value(name);
        const double racks = std::max(1.0 * (space.rackUnits - own.rackUnits) / economics.rackUnits,
                                      (space.watts - own.watts) / economics.rackPower);
        cost.halls.append(
            {name, space.rackUnits, space.watts, own.racks + static_cast<int>(std::ceil(std::min(racks, 1e9)))});
    }
}

} // namespace fabricast
