#include "core/analysis/parts.h"

#include "core/analysis/failure/risks.h"
#include "core/base/error.h"
#include "core/model/design/wiring.h"
#include "core/model/editing/structure.h"

namespace fabricast {
namespace {

QString partName(const DeviceRef& device) {
    return device.text();
}
QString partName(const CableRef& cable) {
    return "cable:" + DeviceRef{GroupId(cable.bundle.text), cable.index}.text();
}
QString partName(const BundleId& bundle) {
    return "bundle:" + bundle.text;
}
QString partName(const CircuitId& circuit) {
    return "circuit:" + circuit.text;
}
QString partName(const HallId& hall) {
    return "hall:" + hall.text;
}
QString partName(const RiskId& risk) {
    return "risk:" + risk.text;
}
QString partName(const RiskRef& risk) {
    constexpr std::array prefixes{"power:", "rack:", "route:"};
    return prefixes.at(static_cast<std::size_t>(risk.kind)) + risk.name.text;
}

std::optional<CableRef> cableBetween(const Catalog& catalog, const Option& option, const DeviceRef& a,
                                     const DeviceRef& b) {
    std::optional<CableRef> found;
    for (auto bundle = option.bundles.begin(); bundle != option.bundles.end() && !found; ++bundle) {
        int index = 0;
        forEachCable(catalog, option, *bundle, [&](const CableEnds& ends) {
            const DeviceRef from{bundle->from, ends.from};
            const DeviceRef to{bundle->to, ends.to};
            if (!found && ((from == a && to == b) || (from == b && to == a)))
                found = {bundle.key(), index};
            ++index;
        });
    }
    return found;
}

} // namespace

QString nameOf(const Part& part) {
    return std::visit([](const auto& held) { return partName(held); }, part);
}

QList<RiskId> risksOf(const Option& option) {
    QMap<RiskId, bool> risks;
    const auto collect = [&](const auto& elements) {
        for (const auto& element : elements)
            risks.insert(element.sharedRisk, true);
    };
    collect(option.groups);
    collect(option.bundles);
    collect(option.circuits);
    risks.remove(RiskId());
    return risks.keys();
}

bool exists(const Catalog& catalog, const Option& option, const Part& part) {
    if (const auto* device = std::get_if<DeviceRef>(&part))
        return option.groups.contains(device->group) && device->index.value_or(0) < option.groups[device->group].count;
    if (const auto* cable = std::get_if<CableRef>(&part))
        return option.bundles.contains(cable->bundle) &&
               cable->index < cableCount(catalog, option, option.bundles[cable->bundle]);
    if (const auto* bundle = std::get_if<BundleId>(&part))
        return option.bundles.contains(*bundle);
    if (const auto* circuit = std::get_if<CircuitId>(&part))
        return option.circuits.contains(*circuit);
    if (const auto* hall = std::get_if<HallId>(&part))
        return option.halls.contains(*hall);
    if (const auto* risk = std::get_if<RiskRef>(&part))
        return RiskMap(catalog, option).contains(*risk);
    return risksOf(option).contains(std::get<RiskId>(part));
}

Part parsePart(const Catalog& catalog, const Option& option, const QString& text) {
    const QString typed = text.trimmed();
    for (const QString& name : {typed, typed.section(':', 1)}) {
        const DeviceRef indexed = DeviceRef::parse(name);
        QList<Part> readings{indexed, BundleId(name), CircuitId(name), HallId(name), RiskId(name)};
        for (const RiskKind kind : {RiskKind::Power, RiskKind::Rack, RiskKind::Route})
            readings.append(RiskRef{kind, RiskId(name)});
        if (indexed.index)
            readings.append(CableRef{BundleId(indexed.group.text), *indexed.index});
        for (const Part& part : readings)
            if ((name == typed || nameOf(part) == typed) && exists(catalog, option, part))
                return part;
    }
    if (typed.contains('>'))
        if (const auto cable = cableBetween(catalog, option, DeviceRef::parse(typed.section('>', 0, 0)),
                                            DeviceRef::parse(typed.section('>', 1))))
            return *cable;
    const GroupId group = DeviceRef::parse(typed).group;
    if (option.groups.contains(group))
        throw InputError(
            typed, say("there is no such device: the group counts from 0 to %1.", option.groups[group].count - 1));
    throw InputError(typed, say("option %1 has nothing of that name. %2", option.name,
                                suggestion(group.text, namesOf(option.groups) + namesOf(option.bundles) +
                                                           namesOf(option.circuits) + namesOf(option.halls))));
}

} // namespace fabricast
