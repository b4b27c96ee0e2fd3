#include "core/model/study/waivers.h"

#include "core/model/study/study_parts.h"

namespace fabricast {
namespace {

struct PlaceKind {
    Element kind;
    const char* prefix;
};

constexpr PlaceKind namedPlaces[] = {
    {Element::Group, "groups."},        {Element::Override, "groups."},      {Element::Bundle, "bundles."},
    {Element::Circuit, "circuits."},    {Element::Hall, "halls."},           {Element::Job, "jobs."},
    {Element::ServerModel, "servers."}, {Element::SwitchModel, "switches."}, {Element::OpticModel, "optics."}};

/// The place of a device's whole group; any other place as it is.
QString withoutIndex(const QString& key) {
    return key.startsWith(placeKey({Element::Group})) ? DeviceRef::parse(key).group.text : key;
}

} // namespace

QString placeKey(const Address& address) {
    for (const PlaceKind& place : namedPlaces)
        if (place.kind == address.kind)
            return place.prefix + address.name;
    if (const StudyPartInfo* part = studyPartOf(address.kind))
        return part->key;
    return address.kind == Element::Fabric ? "fabric" : belongsToOption(address.kind) ? "option" : "study";
}

std::optional<QString> placeObjection(const QString& key) {
    QStringList forms{placeKey({Element::Fabric}), placeKey({Element::Option}), placeKey({Element::Study})};
    for (const StudyPartInfo& part : studyParts())
        forms.append(part.key);
    if (forms.contains(key) ||
        std::ranges::any_of(namedPlaces, [&](const PlaceKind& it) { return key.startsWith(it.prefix); }))
        return std::nullopt;
    return say("\"%1\" is not a place. Write its kind and its name, as in bundles.between, groups.leaf-a[2], "
               "circuits.isp or jobs.train, or write fabric.",
               key.left(60));
}

bool covers(const Waiver& waiver, const Address& place) {
    const QString key = placeKey(place);
    return waiver.places.isEmpty() || waiver.places.contains(key) || waiver.places.contains(withoutIndex(key));
}

bool covers(const Waiver& waiver, const OptionId& option) {
    return waiver.options.isEmpty() || waiver.options.contains(option);
}

QList<Waiver> waiversIn(const Study& study, const OptionId& option) {
    QList<Waiver> held = study.waivers;
    held.removeIf([&](const Waiver& it) { return !covers(it, option); });
    for (Waiver& waiver : held)
        waiver.options.clear();
    return held;
}

void renameInWaivers(QList<Waiver>& waivers, const Address& address, const QString& name) {
    const QString was = placeKey(address);
    for (Waiver& waiver : waivers) {
        if (address.kind == Element::Option)
            std::ranges::replace(waiver.options, OptionId(address.name), OptionId(name));
        for (QString& place : waiver.places)
            if (withoutIndex(place) == was)
                place = placeKey({address.kind, name}) + place.mid(was.size());
    }
}

void dropFromWaivers(QList<Waiver>& waivers, const OptionId& option) {
    for (qsizetype index = waivers.size() - 1; index >= 0; --index)
        if (waivers[index].options.removeAll(option) > 0 && waivers[index].options.isEmpty())
            waivers.removeAt(index);
}

void extendWaivers(QList<Waiver>& waivers, const OptionId& base, const OptionId& copy) {
    for (Waiver& waiver : waivers)
        if (waiver.options.contains(base))
            waiver.options.append(copy);
}

} // namespace fabricast
