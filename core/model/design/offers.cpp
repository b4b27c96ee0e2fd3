#include "core/model/design/offers.h"

namespace fabricast {
namespace {

/// The group's own, and those of its devices that differ.
QList<Fabric> everySettingIn(const Option& option, const GroupId& group) {
    QList<Fabric> all{option.settingsOf({group, std::nullopt})};
    for (auto device = option.overrides.keyBegin(); device != option.overrides.keyEnd(); ++device)
        if (device->index && device->group == group)
            all.append(option.settingsOf(*device));
    return all;
}

/// A switch that has no cable to another has no paths to choose between.
bool leadsToSwitches(const Option& option, const GroupId& group) {
    return std::ranges::any_of(option.bundles, [&](const Bundle& it) {
        return (it.from == group || it.to == group) && !isHost(option.groups[it.from].role) &&
               !isHost(option.groups[it.to].role);
    });
}

} // namespace

Catalog withKnownOffers(Catalog catalog) {
    for (const auto& [name, known] : builtInCatalog().switches.asKeyValueRange()) {
        const auto own = catalog.switches.find(name);
        if (own == catalog.switches.end() || own->ports != known.ports || own->portRate != known.portRate)
            continue;
        own->balancing = own->balancing.isEmpty() ? known.balancing : own->balancing;
        own->reduction = own->reduction ? own->reduction : known.reduction;
        own->latency = own->latency ? own->latency : known.latency;
    }
    for (const auto& [name, known] : builtInCatalog().servers.asKeyValueRange())
        if (const auto own = catalog.servers.find(name); own != catalog.servers.end() && !own->outOfOrder &&
                                                         own->nics == known.nics && own->nicRate == known.nicRate)
            own->outOfOrder = known.outOfOrder;
    return catalog;
}

bool offers(const SwitchModel& model, Balancing balancing) {
    return model.balancing.isEmpty() || model.balancing.contains(balancing);
}

bool nicsPlaceOutOfOrder(const Catalog& catalog, const Option& option) {
    return std::ranges::all_of(option.groups, [&](const Group& it) {
        return it.role != Role::Server || catalog.servers[it.model].outOfOrder.value_or(true);
    });
}

bool canBalance(const Catalog& catalog, const Option& option, Balancing balancing) {
    const Catalog known = withKnownOffers(catalog);
    return (!reordersPackets(balancing) || nicsPlaceOutOfOrder(known, option)) &&
           std::ranges::all_of(option.groups, [&](const Group& it) {
               return isHost(it.role) || offers(known.switches[it.model], balancing);
           });
}

Balancing balancingInForce(const Fabric& settings, const SwitchModel& model, bool nicsReorder) {
    if (settings.transport != Transport::InfiniBand)
        return settings.balancing;
    const bool adapts = settings.routing == InfiniBandRouting::Auto ? nicsReorder && offers(model, Balancing::Adaptive)
                                                                    : settings.routing == InfiniBandRouting::Adaptive;
    return adapts ? Balancing::Adaptive : Balancing::Ecmp;
}

const char* Need::key() const {
    constexpr std::array keys{"balancing", "reduction", "out_of_order"};
    return keys.at(static_cast<std::size_t>(feature));
}

std::optional<bool> Need::isMetIn(const Catalog& catalog) const {
    const ModelId name(model.name);
    if (feature == Feature::OutOfOrder)
        return catalog.servers[name].outOfOrder;
    const SwitchModel stated = catalog.switches[name];
    if (feature == Feature::Reduction)
        return stated.reduction;
    return stated.balancing.isEmpty() ? std::nullopt : std::optional(offers(stated, balancing));
}

QList<Need> needsOf(const Project& project, const Option& option) {
    const bool nicsReorder = nicsPlaceOutOfOrder(project.catalog, option);
    const bool maySum = std::ranges::any_of(option.groups.keys(), [&](const GroupId& name) {
        return isHost(option.groups[name].role) &&
               std::ranges::any_of(everySettingIn(option, name), &Fabric::sumsInSwitches);
    });
    const auto summing = std::ranges::find_if(project.study.jobs, [&](const Job& it) {
        return (it.algorithm == Algorithm::InNetwork || (it.algorithm == Algorithm::Auto && maySum)) &&
               (it.collective == Collective::AllReduce || it.model != TrainedModel::None);
    });
    QList<Need> needs;
    bool reordered = false;
    for (const auto& [name, group] : option.groups.asKeyValueRange()) {
        if (isHost(group.role))
            continue;
        const Address address{Element::SwitchModel, group.model.text};
        const SwitchModel model = project.catalog.switches[group.model];
        for (const Fabric& settings : leadsToSwitches(option, name) ? everySettingIn(option, name) : QList<Fabric>()) {
            const Need need{Feature::Balancing, name, address, balancingInForce(settings, model, nicsReorder)};
            reordered = reordered || reordersPackets(need.balancing);
            if ((need.balancing != Balancing::Ecmp || !offers(model, Balancing::Ecmp)) && !needs.contains(need))
                needs.append(need);
        }
        if (summing != project.study.jobs.end())
            needs.append({.feature = Feature::Reduction, .group = name, .model = address, .job = summing->name});
    }
    for (const auto& [name, group] : option.groups.asKeyValueRange())
        if (group.role == Role::Server &&
            (reordered || std::ranges::count(everySettingIn(option, name), Recovery::Selective, &Fabric::recovery) > 0))
            needs.append({Feature::OutOfOrder, name, {Element::ServerModel, group.model.text}});
    return needs;
}

} // namespace fabricast
