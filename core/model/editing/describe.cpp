#include "core/model/editing/describe.h"

#include "core/model/design/offers.h"
#include "core/model/editing/element_access.h"
#include "core/model/editing/field_edit.h"

namespace fabricast {
namespace {

/// What a new element is, in its most telling values.
QString sketchOf(const Project& project, int option, const Address& address) {
    QStringList words;
    for (const char* key : {"count", "model", "kind", "pattern", "gbps", "role"}) {
        const PropertyInfo* property = findProperty(address.kind, key);
        const Value value = valueAt(project, option, address, key);
        if (property != nullptr && !std::holds_alternative<std::monostate>(value))
            words.append(property->format(value));
    }
    return words.isEmpty() ? say("%1 is added", titleOf(address))
                           : say("%1 is added: %2", titleOf(address), words.join(", "));
}

bool isGiven(const Project& project, int option, const Address& address, const PropertyInfo& property) {
    return address.kind != Element::Override ||
           isOverridden(project.options[option], DeviceRef::parse(address.name), property.key);
}

Assumption& entryFor(const Assumption& assumption, QList<Assumption>& found) {
    const auto same = std::ranges::find_if(found, [&](const Assumption& it) {
        return it.address == assumption.address && it.label == assumption.label && it.value == assumption.value;
    });
    return same == found.end() ? found.emplace_back(assumption) : *same;
}

void appendAssumptions(const Project& project, int option, const Address& address, QList<Assumption>& found) {
    const Value remark = valueAt(project, option, address, findProperty(address.kind, "note") ? "note" : "source");
    for (const QString& key : assumedAt(project, option, address)) {
        const PropertyInfo* property = findProperty(address.kind, key);
        if (!appliesAt(project, option, address, key))
            continue;
        const Assumption assumption{
            address,
            say(property->label),
            property->in(project.study.economics).format(valueAt(project, option, address, key)),
            std::holds_alternative<QString>(remark) ? std::get<QString>(remark) : QString(),
            {}};
        Assumption& entry = entryFor(assumption, found);
        if (belongsToOption(address.kind))
            entry.options.append(project.options[option].name);
    }
}

/// A model that does not say what it offers is taken to offer what the option asks of it.
void appendAssumedOffers(const Project& project, const Option& option, QList<Assumption>& found) {
    for (const Need& need : needsOf(project, option)) {
        if (need.isMetIn(project.catalog).has_value())
            continue;
        const PropertyInfo* row = findProperty(need.model.kind, need.key());
        Assumption& entry = entryFor({need.model,
                                      say(row->label),
                                      need.feature == Feature::Balancing ? labelOf(need.balancing) : row->format(true),
                                      say("The model does not say, so it is taken to offer what the design asks."),
                                      {}},
                                     found);
        if (!entry.options.contains(option.name))
            entry.options.append(option.name);
    }
}

QString changeOf(const Address& address, const PropertyInfo& row, const Value& was, const Value& is) {
    if (row.format(was) == row.format(is))
        return say("%1: %2 differs", titleOf(address), say(row.label));
    if (row.kind == FieldKind::Pairs) // which read as "64 cables"
        return say("%1 has %2, not %3", titleOf(address), row.format(is), row.format(was));
    return say("%1: %2 is %3, not %4", titleOf(address), say(row.label), row.format(is), row.format(was));
}

} // namespace

QList<Address> addressesOfEither(const Option& a, const Option& b) {
    QList<Address> addresses = addressesOf(a);
    for (const Address& address : addressesOf(b))
        if (!addresses.contains(address))
            addresses.append(address);
    return addresses;
}

QList<Difference> differences(const Project& project, int baseline, int option) {
    QList<Difference> found;
    for (const Address& address : addressesOfEither(project.options[option], project.options[baseline])) {
        const bool before = exists(project, baseline, address);
        const bool after = exists(project, option, address);
        if (address.kind == Element::Note || (address.kind == Element::Override && !after))
            continue;
        if (before != after) {
            found.append(
                {address, after ? sketchOf(project, option, address) : say("%1 is removed", titleOf(address))});
            continue;
        }
        for (const PropertyInfo* property : propertiesOf(address.kind)) {
            const Value was = valueAt(project, baseline, address, property->key);
            const Value is = valueAt(project, option, address, property->key);
            if (property->purpose != Purpose::Setting || was == is ||
                !appliesAt(project, option, address, property->key) ||
                !(isGiven(project, baseline, address, *property) || isGiven(project, option, address, *property)))
                continue;
            const PropertyInfo row = property->in(project.study.economics);
            found.append({address, changeOf(address, row, was, is)});
        }
    }
    return found;
}

QList<ChangedValue> changedValues(const Project& before, const Project& after) {
    QList<ChangedValue> found;
    const auto compareAt = [&](int option, const OptionId& name, const QList<Address>& addresses) {
        for (const Address& address : addresses) {
            for (const PropertyInfo* row : propertiesOf(address.kind)) {
                const ChangedValue change{address, name, row, valueAt(before, option, address, row->key),
                                          valueAt(after, option, address, row->key)};
                if (change.before != change.after && exists(before, option, address))
                    found.append(change);
            }
        }
    };
    if (before != after)
        compareAt(0, {}, addressesOf(after));
    for (int option = 0; option < after.options.size(); ++option)
        if (before.options[option] != after.options[option])
            compareAt(option, after.options[option].name, addressesOf(after.options[option]));
    return found;
}

QList<Assumption> assumptionsOf(const Project& project) {
    QList<Assumption> found;
    for (const Address& address : addressesOf(project))
        appendAssumptions(project, 0, address, found);
    for (int option = 0; option < project.options.size(); ++option)
        for (const Address& address : addressesOf(project.options[option]))
            appendAssumptions(project, option, address, found);
    for (const Option& option : project.options)
        appendAssumedOffers(project, option, found);
    for (Assumption& assumption : found)
        if (assumption.options.size() == project.options.size())
            assumption.options.clear();
    return found;
}

Project essenceOf(Project project) {
    const auto strip = []<class Owner>(Owner& owner) {
        // The bill of materials says which prices are estimates.
        const auto isNoPrice = [](const QString& key) {
            const PropertyInfo* row = findProperty<Owner>(key);
            return row == nullptr || row->unit != Unit::Money;
        };
        for (const auto& property : properties<Owner>()) {
            if (property.refers == Refers::Field) {
                auto keys = std::get<QStringList>(property.get(owner));
                keys.removeIf(isNoPrice);
                property.set(owner, keys);
            } else if (property.purpose == Purpose::Remark || property.purpose == Purpose::Layout) {
                property.set(owner, property.fallback);
            }
        }
    };
    project.study.questions.clear();
    project.study.ranges.clear();
    project.study.search = {};
    for (Option& option : project.options)
        option.notes.clear();
    visitElements(project, strip);
    return project;
}

} // namespace fabricast
