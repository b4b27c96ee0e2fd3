#include "core/model/editing/field_edit.h"

#include "core/base/error.h"
#include "core/model/design/wiring.h"
#include "core/model/editing/element_access.h"
#include "core/model/editing/structure.h"

namespace fabricast {
namespace {

/// The model that the option already uses in this role, or else the first that suits it.
ModelId likelyModel(const Project& project, const Option& option, Role role) {
    for (const Group& group : option.groups)
        if (group.role == role)
            return group.model;
    for (const Catalog& catalog : {project.catalog, builtInCatalog()}) {
        if (!isHost(role) && !catalog.switches.isEmpty())
            return catalog.switches.firstKey();
        for (const auto& [name, server] : catalog.servers.asKeyValueRange())
            if (isHost(role) && (server.gpus > 0) == (role == Role::Server))
                return name;
    }
    return {};
}

QList<IndexPair> presentCables(const Project& project, const Option& option, const Bundle& bundle) {
    QList<IndexPair> pairs;
    forEachCable(project.catalog, option, bundle, [&](const CableEnds& ends) { pairs.append({ends.from, ends.to}); });
    return pairs;
}

/// Rail and top-of-rack wiring need hosts at one end and switches at the other. A list keeps the same cables.
void listUnfitPatterns(const Project& project, const Option& before, Option& after) {
    for (auto it = after.bundles.begin(); it != after.bundles.end(); ++it) {
        const bool access = it->pattern == Pattern::Rail || it->pattern == Pattern::Tor;
        if (access && isHost(after.groups.value(it->from).role) == isHost(after.groups.value(it->to).role)) {
            it->pairs = presentCables(project, before, *it);
            it->pattern = Pattern::List;
        }
    }
}

void followGroup(const Project& project, const Option& before, Option& after, const GroupId& name) {
    Group& group = after.groups[name];
    const Role was = before.groups[name].role;
    if (group.role != was && (isHost(group.role) || isHost(was)))
        group.model = likelyModel(project, before, group.role);
}

void followBundle(const Project& project, const Option& before, Option& after, const BundleId& name) {
    Bundle& bundle = after.bundles[name];
    const Bundle was = before.bundles[name];
    if (bundle.pattern != was.pattern)
        bundle.pairs = bundle.pattern == Pattern::List ? presentCables(project, before, was) : QList<IndexPair>();
}

Project withWiringField(const Project& project, int option, const QList<Address>& addresses, const PropertyInfo& info,
                        const Value& value) {
    if (const auto why = info.objection(value))
        throw InputError(say(info.label), *why);
    const Option& before = project.options[option];
    Project changed = project;
    Option& after = changed.options[option];
    for (const Address& address : addresses) {
        if (!visitElement(changed, option, address,
                          [&]<class Owner>(Owner& owner) { properties<Owner>()[info.row].set(owner, value); }))
            throw InputError(titleOf(address), say("no longer exists."));
        if (address.kind == Element::Group)
            followGroup(project, before, after, GroupId(address.name));
        else
            followBundle(project, before, after, BundleId(address.name));
    }
    if (addresses.first().kind == Element::Group)
        listUnfitPatterns(project, before, after);
    return withOption(project, option, info.key == QLatin1String("count") ? withoutLooseEnds(after) : after);
}

} // namespace

Project withField(const Project& project, int option, const QList<Address>& addresses, const QString& key,
                  const Value& value) {
    if (addresses.isEmpty())
        return project;
    const Element kind = addresses.first().kind;
    const PropertyInfo* info = findProperty(kind, key);
    if (info != nullptr && (kind == Element::Group || kind == Element::Bundle))
        return withWiringField(project, option, addresses, *info, value);
    QList<Change> changes;
    for (const Address& address : addresses)
        changes.append({address, key, value});
    const Project changed = withChanges(project, option, changes);
    const bool inherits = kind == Element::Override && std::holds_alternative<std::monostate>(value);
    return inherits ? withAssumed(changed, option, addresses, key, false) : changed;
}

QStringList assumedAt(const Project& project, int option, const Address& address) {
    if (address.kind == Element::Override)
        return project.options[option].overrides.value(DeviceRef::parse(address.name)).values.assumed;
    const Value marked = valueAt(project, option, address, "assumed");
    return std::holds_alternative<QStringList>(marked) ? std::get<QStringList>(marked) : QStringList();
}

Project withAssumed(const Project& project, int option, const QList<Address>& addresses, const QString& key,
                    bool assumed) {
    QList<Change> changes;
    for (const Address& address : addresses) {
        QStringList keys = assumedAt(project, option, address);
        if (keys.contains(key) == assumed)
            continue;
        if (assumed)
            keys.append(key);
        else
            keys.removeAll(key);
        changes.append({address, "assumed", address.kind == Element::Override && keys.isEmpty() ? Value() : keys});
    }
    return withChanges(project, option, changes);
}

} // namespace fabricast
