#include "core/analysis/failure/risks.h"

#include "core/base/membership.h"
#include "core/model/design/wiring.h"

#include <set>

namespace fabricast {

RiskMap::RiskMap(const Option& option, const std::function<int(const BundleId&)>& cablesOf) {
    for (auto group = option.groups.begin(); group != option.groups.end(); ++group) {
        const auto device = [&](std::optional<int> index) { return DeviceRef{group.key(), index}; };
        add(RiskKind::Power, group->powerFeeds, group->count, device);
        add(RiskKind::Rack, group->racks, group->count, device);
    }
    for (auto bundle = option.bundles.begin(); bundle != option.bundles.end(); ++bundle)
        if (!bundle->routes.isEmpty())
            add(RiskKind::Route, bundle->routes, cablesOf(bundle.key()), [&](std::optional<int> index) {
                return index ? Part(CableRef{bundle.key(), *index}) : Part(bundle.key());
            });
    for (auto circuit = option.circuits.begin(); circuit != option.circuits.end(); ++circuit)
        add(RiskKind::Route, circuit->routes, 1, [&](std::optional<int>) { return circuit.key(); });
}

RiskMap::RiskMap(const Catalog& catalog, const Option& option)
    : RiskMap(option, [&](const BundleId& name) {
          return static_cast<int>(cableCount(catalog, option, option.bundles[name]));
      }) {}

void RiskMap::add(RiskKind kind, const QString& text, int count,
                  const std::function<Part(std::optional<int>)>& partAt) {
    const Membership membership(text);
    const bool whole = membership.isUniform();
    for (int index = 0; index < (whole ? 1 : count); ++index) {
        const QList<RiskId> names = membership.of(index);
        if (names.isEmpty())
            continue;
        for (const RiskId& name : names)
            m_membersOf[{kind, name}].push_back(m_members.size());
        m_members.push_back({partAt(whole ? std::nullopt : std::optional(index)),
                             kind == RiskKind::Power ? static_cast<int>(names.size()) : 1});
    }
}

QList<RiskRef> RiskMap::risks() const {
    QList<RiskRef> all;
    for (const auto& entry : m_membersOf)
        all.append(entry.first);
    return all;
}

QList<Part> RiskMap::expanded(const QList<Part>& parts) const {
    QList<Part> down;
    std::set<RiskRef> seen;
    std::map<std::size_t, int> blows;
    for (const Part& part : parts) {
        const auto* risk = std::get_if<RiskRef>(&part);
        if (risk == nullptr)
            down.append(part);
        else if (contains(*risk) && seen.insert(*risk).second)
            for (const std::size_t member : m_membersOf.at(*risk))
                if (++blows[member] == m_members[member].lives)
                    down.append(m_members[member].part);
    }
    return down;
}

} // namespace fabricast
