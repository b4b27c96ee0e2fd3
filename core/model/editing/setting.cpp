#include "core/model/editing/setting.h"

#include "core/base/error.h"
#include "core/model/editing/element_access.h"
#include "core/model/editing/validate.h"
#include "core/model/study/own_prices.h"

namespace fabricast {
namespace {

/// The path of an element's fields, up to their keys.
QString prefixOf(const Address& address) {
    if (address.kind == Element::Job)
        return "study.jobs." + address.name + '.';
    const QString path = pathOf({}, 0, address) + '.';
    return belongsToOption(address.kind) ? path.section('.', 1) : path;
}

bool hasSettings(Element kind) {
    return !QList({Element::Question, Element::Requirement, Element::Preference, Element::Waiver, Element::Range,
                   Element::Search})
                .contains(kind);
}

/// Where a path can lead: every element, and the override that it would name.
QList<Address> placesFor(const Project& project, int option, const SettingId& id) {
    QList<Address> places = addressesOf(project) + addressesOf(project.options[option]);
    const QString overrides = prefixOf({Element::Override}).chopped(1);
    for (const PropertyInfo* row : propertiesOf(Element::Override))
        if (const QString tail = '.' + QString(row->key); id.text.startsWith(overrides) && id.text.endsWith(tail))
            places.append({Element::Override, id.text.chopped(tail.size()).mid(overrides.size())});
    return places;
}

} // namespace

SettingId Setting::id() const {
    return SettingId(prefixOf(address) + row->key);
}

QString Setting::label() const {
    return row->kind == FieldKind::Series ? say("%1: %2 at its peak", titleOf(address), say(row->label))
                                          : say("%1: %2", titleOf(address), say(row->label));
}

bool Setting::isNumeric() const {
    return row->kind == FieldKind::Number || row->kind == FieldKind::Integer || row->kind == FieldKind::Series;
}

std::optional<double> Setting::numberIn(const Project& project) const {
    Value value = valueAt(project, option, address, row->key);
    if (address.kind == Element::Circuit && value == Value()) { // what is typical of its kind is in force
        const Circuit circuit = project.options[option].circuits[CircuitId(address.name)];
        value = row->isOwnPrice ? typedMonthly(circuit, project.study.economics)
                                : properties<Circuit>()[row->row].get(withTerms(circuit));
    }
    if (const auto* series = std::get_if<QList<double>>(&value); series != nullptr && !series->isEmpty())
        return std::ranges::max(*series);
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? std::optional(*number) : std::nullopt;
}

Value Setting::valueFor(const Project& project, double number) const {
    if (row->kind != FieldKind::Series)
        return row->kind == FieldKind::Integer ? std::round(number) : number;
    const double peak = numberIn(project).value_or(0);
    auto series = std::get<QList<double>>(valueAt(project, option, address, row->key));
    for (double& sample : series)
        sample = peak > 0 ? sample / peak * number : number;
    return series;
}

QString Setting::format(const Project& project, double number) const {
    return formatNumber(number, row->in(project.study.economics).unit);
}

QList<int> Setting::sharers(const Project& project) const {
    const Value own = valueAt(project, option, address, row->key);
    QList<int> found;
    for (int other = 0; other < project.options.size(); ++other)
        if (exists(project, other, address) && valueAt(project, other, address, row->key) == own)
            found.append(other);
    return found;
}

QList<Setting> settingsOf(const Project& project, int option) {
    QList<Setting> settings;
    for (const Address& address : addressesOf(project) + addressesOf(project.options[option]))
        for (const PropertyInfo* row : propertiesOf(address.kind))
            if (hasSettings(address.kind) && row->purpose == Purpose::Setting &&
                appliesAt(project, option, address, row->key) &&
                (address.kind != Element::Override ||
                 isOverridden(project.options[option], DeviceRef::parse(address.name), row->key)))
                settings.append({address, row, option});
    return settings;
}

std::optional<Setting> findSetting(const Project& project, const SettingId& id, const OptionId& option) {
    for (int index = 0; index < project.options.size(); ++index) {
        if (!option.empty() && project.options[index].name != option)
            continue;
        for (const Address& address : placesFor(project, index, id)) {
            const QString prefix = prefixOf(address);
            const PropertyInfo* row =
                id.text.startsWith(prefix) ? findProperty(address.kind, id.text.mid(prefix.size())) : nullptr;
            if (row != nullptr && row->purpose == Purpose::Setting && hasSettings(address.kind) &&
                exists(project, index, address))
                return Setting{address, row, index};
        }
    }
    return std::nullopt;
}

Setting settingNamed(const Project& project, const SettingId& id, const OptionId& option, const QString& field) {
    if (const auto setting = findSetting(project, id, option))
        return *setting;
    QStringList known;
    for (int index = 0; index < project.options.size(); ++index)
        if (option.empty() || project.options[index].name == option)
            for (const Setting& setting : settingsOf(project, index))
                known.append(setting.id().text);
    const auto likely = closest(id.text, known);
    throw InputError(field, likely ? say("there is no setting \"%1\". Did you mean \"%2\"?", id, *likely)
                                   : say("there is no setting \"%1\". A path reads like study.jobs.NAME.bytes, "
                                         "fabric.pfc.xoff_kb or bundles.NAME.length_m.",
                                         id));
}

Project withSettings(const Project& project, const QList<std::pair<Setting, Value>>& values) {
    Project changed = project;
    for (const auto& [setting, value] : values)
        for (const int option : belongsToOption(setting.address.kind) ? setting.sharers(project) : QList<int>{0})
            applyChange(changed, option, {setting.address, setting.row->key, value});
    return checked(changed);
}

void renameInRanges(QList<Range>& ranges, const Address& address, const QString& name) {
    const auto follow = [&](const QString& was, const QString& becomes, Element kind) {
        for (Range& range : ranges) {
            // Names may hold dots, so what is left after the name must be a key, after a device's number if any.
            const QString rest = range.setting.text.mid(was.size());
            if (range.setting.text.startsWith(was) && (rest.startsWith('.') || rest.startsWith('[')) &&
                findProperty(kind, rest.section('.', 1)) != nullptr)
                range.setting.text = becomes + rest;
        }
    };
    if (address.kind == Element::Option)
        return;
    follow(prefixOf(address).chopped(1), prefixOf({address.kind, name}).chopped(1), address.kind);
    if (address.kind == Element::Group)
        follow(prefixOf({Element::Override, address.name}).chopped(1), prefixOf({Element::Override, name}).chopped(1),
               Element::Override);
}

} // namespace fabricast
