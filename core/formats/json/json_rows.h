#pragma once

#include "core/base/property.h"
#include "core/formats/json/json_text.h"

#include <QMap>

#include <functional>

/// Structs with a property table, from and to JSON. The readers throw InputError, with the path of the field.
namespace fabricast {

/// The member at a dotted key, or null where it is absent or null.
const Json* memberAt(const Json& object, const QString& key);

/// Calls `use(name, json, path)` for each member of the object at `key`.
void forMembers(const Json& parent, const QString& path, const QString& key,
                const std::function<void(const QString&, const Json&, const QString&)>& use);

/// Calls `use(json, path)` for each item of the list at `key`.
void forItems(const Json& parent, const QString& path, const QString& key,
              const std::function<void(const Json&, const QString&)>& use);

/// Requires an object in which `key` has this version.
void requireVersion(const Json& root, const char* key, int version);

/// Requires an object with no other keys than these, in which a dot nests.
void requireDottedKeys(const Json& json, const QString& path, const QStringList& dotted);

/// The valid value of a field in the object at `path`, if it is given. A row that isOwnPrice is read in `ownPrices`.
std::optional<Value> readField(const Json& object, const QString& path, const PropertyInfo& row, Unit ownPrices);

/// `children` are the other keys that may stand beside the fields.
template <class Owner>
Owner readFields(const Json& json, const QString& path, const QStringList& children = {},
                 Unit ownPrices = Unit::Money) {
    requireDottedKeys(json, path, children + fieldKeysOf<Owner>());
    Owner owner;
    for (const auto& property : properties<Owner>()) {
        // The struct that holds the currency has its row before those of its prices.
        if constexpr (requires { owner.typed(); })
            ownPrices = owner.typed().unit();
        if (const auto value = readField(json, path, property, ownPrices))
            property.set(owner, *value);
    }
    return owner;
}

template <class T>
void readOne(const Json& parent, const QString& path, const QString& key, T& into, Unit ownPrices = Unit::Money) {
    if (const Json* json = memberAt(parent, key))
        into = readFields<T>(*json, joinedPath(path, key), {}, ownPrices);
}

template <class T>
void readList(const Json& parent, const QString& path, const QString& key, QList<T>& into) {
    forItems(parent, path, key, [&](const Json& item, const QString& at) { into.append(readFields<T>(item, at)); });
}

template <class Name, class T>
void readNamed(const Json& parent, const QString& path, const QString& key, QMap<Name, T>& into,
               Unit ownPrices = Unit::Money) {
    forMembers(parent, path, key, [&](const QString& name, const Json& json, const QString& at) {
        into.insert(Name(name), readFields<T>(json, at, {}, ownPrices));
    });
}

void writeField(OrderedJson& object, const PropertyInfo& row, const Value& value);

/// Hardware and jobs are written with their defaults, so that a reader need not know those.
enum class Defaults : std::uint8_t { LeftOut, Written };

template <class Owner>
OrderedJson writeFields(const Owner& owner, Defaults defaults = Defaults::LeftOut) {
    OrderedJson json = OrderedJson::object();
    for (const auto& property : properties<Owner>())
        if (const Value value = property.get(owner);
            value != property.fallback || property.required || property.purpose == Purpose::Name ||
            (defaults == Defaults::Written && property.purpose == Purpose::Setting && property.whenLeftOut.isEmpty() &&
             property.appliesTo(owner) && !QLatin1String(property.key).contains('.')))
            writeField(json, property, value);
    return json;
}

template <class Name, class T>
void putNamed(OrderedJson& json, const char* key, const QMap<Name, T>& elements,
              Defaults defaults = Defaults::LeftOut) {
    for (const auto& [name, element] : elements.asKeyValueRange())
        json[key][name.text.toStdString()] = writeFields(element, defaults);
}

} // namespace fabricast
