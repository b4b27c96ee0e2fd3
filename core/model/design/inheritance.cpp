#include "core/model/editing/element_access.h"
#include "core/model/editing/structure.h"

namespace fabricast {
namespace {

/// Each overload changes `own` wherever it agreed with its base, which went from `was` to `is`.
template <class Owner>
void follow(const Owner& was, const Owner& is, Owner& own) {
    for (const auto& property : properties<Owner>())
        if (property.get(own) == property.get(was))
            property.set(own, property.get(is));
}

void follow(const Override& was, const Override& is, Override& own) {
    for (const auto& property : properties<Fabric>()) {
        const std::size_t row = property.row;
        if (own.given[row] == was.given[row] && property.get(own.values) == property.get(was.values)) {
            own.given[row] = is.given[row];
            property.set(own.values, property.get(is.values));
        }
    }
}

template <class Key, class T>
void follow(const QMap<Key, T>& was, const QMap<Key, T>& is, QMap<Key, T>& own) {
    if (was == is)
        return;
    for (const auto& [key, element] : was.asKeyValueRange()) {
        if (!own.contains(key))
            continue;
        if (is.contains(key))
            follow(element, is[key], own[key]);
        else if (own[key] == element)
            own.remove(key);
    }
    for (const auto& [key, element] : is.asKeyValueRange())
        if (!was.contains(key) && !own.contains(key))
            own.insert(key, element);
}

/// A device without an override has an empty one, so overrides follow setting by setting, and never as a whole.
void follow(const QMap<DeviceRef, Override>& was, const QMap<DeviceRef, Override>& is, QMap<DeviceRef, Override>& own) {
    for (const DeviceRef& device : was.keys() + is.keys())
        if (was.value(device) != is.value(device))
            follow(was.value(device), is.value(device), own[device]);
}

Option following(const Option& was, const Option& is, const Option& original) {
    Option own = original;
    follow(was, is, own);
    own.name = original.name;
    own.basedOn = original.basedOn;
    forEachOptionPart([&](NamedPart, auto member) { follow(was.*member, is.*member, own.*member); });
    follow(was.fabric, is.fabric, own.fabric);
    follow(was.overrides, is.overrides, own.overrides);
    return withoutLooseEnds(own);
}

} // namespace

Project withInheritance(const Project& before, Project after) {
    for (int index = 1; index < after.options.size(); ++index) {
        const auto base = after.indexOf(after.options.at(index).basedOn);
        if (base && *base < index && before.options[*base] != after.options.at(*base))
            after.options[index] = following(before.options[*base], after.options.at(*base), after.options.at(index));
    }
    return after;
}

} // namespace fabricast
