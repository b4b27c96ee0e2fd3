#include "ui/panels/fields/field.h"

#include "core/model/editing/element_access.h"
#include "core/model/editing/field_edit.h"
#include "core/model/editing/structure.h"
#include "core/model/study/own_prices.h"
#include "core/present/figures/metric_words.h"
#include "ui/panels/fields/range_fields.h"

namespace fabricast {
namespace {

/// Stands in for the name of a thing that is keyed by it, and so has no row for it.
const PropertyInfo& keyNameRow() {
    static const PropertyInfo row{.key = "name",
                                  .label = _("Name"),
                                  .help = _("Everything that refers to it follows a new name, in every option."),
                                  .purpose = Purpose::Name,
                                  .required = true,
                                  .fallback = QString()};
    return row;
}

int optionOrThrow(const Project& project, const FormTarget& target) {
    if (const auto option = target.optionIn(project))
        return *option;
    throw InputError({}, say("This no longer exists."));
}

template <class Model>
QList<FieldPick> modelPicks(const QMap<ModelId, Model>& own, QMap<ModelId, Model> all) {
    all.insert(own);
    QHash<QString, int> uses;
    for (const auto& [name, model] : all.asKeyValueRange())
        ++uses[modelLabel(name, model)];
    QList<FieldPick> picks;
    for (const bool inProject : {true, false}) {
        for (const auto& [name, model] : all.asKeyValueRange()) {
            const QString label = modelLabel(name, model);
            if (own.contains(name) == inProject)
                picks.append({name.text, uses[label] > 1 ? say("%1 (%2)", label, name) : label, modelSummary(model),
                              inProject ? say("In this project") : say("Built in")});
        }
    }
    return picks;
}

/// Nothing where hosts and switches are edited together: no model suits both.
QList<FieldPick> modelPicks(const Project& project, const Option& option, const QList<Address>& groups) {
    const auto hosts = [&](const Address& it) { return isHost(option.groups[GroupId(it.name)].role); };
    if (std::ranges::all_of(groups, hosts))
        return modelPicks(project.catalog.servers, builtInCatalog().servers);
    return std::ranges::none_of(groups, hosts) ? modelPicks(project.catalog.switches, builtInCatalog().switches)
                                               : QList<FieldPick>();
}

QStringList namesReferredTo(const Project& project, int option, Element kind, Refers refers) {
    if (refers == Refers::Group)
        return namesOf(project.options[option].groups);
    if (refers == Refers::Option)
        return namesOf(kind == Element::Option ? project.options.first(option) : project.options);
    QStringList halls;
    if (refers == Refers::Hall)
        for (const Option& each : belongsToOption(kind) ? project.options.sliced(option, 1) : project.options)
            halls += namesOf(each.halls);
    halls.removeDuplicates();
    return halls;
}

QList<FieldPick> picksFor(const Project& project, int option, const QList<Address>& addresses,
                          const PropertyInfo& row) {
    const Element kind = addresses.first().kind;
    if (row.refers == Refers::Model)
        return modelPicks(project, project.options[option], addresses);
    QList<FieldPick> picks;
    if (row.kind == FieldKind::Text && !row.whenLeftOut.isEmpty() && row.refers != Refers::Nothing)
        picks.append({QString(), say(row.whenLeftOut)});
    if (row.refers == Refers::Optic)
        picks += modelPicks(project.catalog.optics, builtInCatalog().optics);
    if (row.refers == Refers::Server)
        picks += modelPicks(project.catalog.servers, builtInCatalog().servers);
    if (row.refers == Refers::Switch) { // in one order, whichever of them the project has copied in
        QMap<ModelId, SwitchModel> switches = builtInCatalog().switches;
        switches.insert(project.catalog.switches);
        for (const auto& [name, model] : switches.asKeyValueRange())
            picks.append({name.text, name.text, say("%1: %2", modelLabel(name, model), modelSummary(model))});
    }
    if (row.kind == FieldKind::Flag)
        picks = {{true, say("On")}, {false, say("Off")}};
    if ((row.kind == FieldKind::Choice || row.kind == FieldKind::Flag) && !row.whenLeftOut.isEmpty())
        picks.append({Value(), say(row.whenLeftOut)});
    for (const Choice& choice : row.choices)
        picks.append({QString(choice.key), say(choice.label)});
    for (const QString& name : namesReferredTo(project, option, kind, row.refers))
        picks.append({name, name});
    if (row.refers == Refers::Metric)
        for (const Metric& metric : metricsOf(project.study))
            if (kind == Element::Requirement || metric.info->better != Better::Neither)
                picks.append(
                    {metric.id().text, metric.label(), say(metric.info->gloss), sectionLabel(metric.info->section)});
    return picks;
}

const MetricInfo& figureOf(const Project& project, const Address& requirement) {
    static const MetricInfo unknown;
    const auto metric =
        findMetric(project.study, project.study.questions[requirement.question].must[requirement.requirement].metric);
    return metric ? *metric->info : unknown;
}

/// The table's help for a requirement speaks of keys in the file. Here the figure is known, and so is its unit.
void describeFigure(const Project& project, const Address& requirement, FieldState& state) {
    const MetricInfo& figure = figureOf(project, requirement);
    state.help = say(figure.gloss);
    if (state.info.kind != FieldKind::Number)
        return;
    state.info.unit = figure.unit == Unit::Money ? project.study.economics.typed().unit() : figure.unit;
    state.help = say("A limit on the figure, such as %1. An option beyond it is ruled out.",
                     formatExact(figure.unit == Unit::Share ? 0.1 : 10, state.info.unit));
}

/// What one thing would have in this field if it did not differ: from its fabric or group, or from the base option.
std::optional<Value> originalValue(const Project& project, int option, const Address& address,
                                   const PropertyInfo& row) {
    if (address.kind == Element::Override) {
        const DeviceRef device = DeviceRef::parse(address.name);
        const Address above = device.index ? Address{Element::Override, device.group.text} : Address{Element::Fabric};
        return valueAt(project, option, above, row.key);
    }
    const auto base = project.indexOf(project.options[option].basedOn);
    if (!base || !belongsToOption(address.kind) || row.purpose != Purpose::Setting || !exists(project, *base, address))
        return std::nullopt;
    return valueAt(project, *base, address, row.key);
}

Value ownValue(const Project& project, int option, const Address& address, const PropertyInfo& row) {
    if (&row == &keyNameRow())
        return address.name;
    const bool inherits = address.kind == Element::Override &&
                          !isOverridden(project.options[option], DeviceRef::parse(address.name), row.key);
    return inherits ? Value() : valueAt(project, option, address, row.key);
}

/// What `read` gives for every address, or nothing if they disagree.
template <class Read>
std::optional<Value> sharedBy(const QList<Address>& addresses, Read read) {
    const std::optional<Value> first = read(addresses.first());
    const bool alike = std::ranges::all_of(addresses, [&](const Address& it) { return read(it) == first; });
    return alike ? first : std::nullopt;
}

QString inWords(const FieldState& state, const Value& value) {
    const auto pick = std::ranges::find(state.picks, value, &FieldPick::value);
    return pick == state.picks.end() ? state.info.format(value) : pick->label;
}

void describeOrigin(const Project& project, int option, const QList<Address>& addresses, FieldState& state) {
    const auto originalOf = [&](const Address& it) { return originalValue(project, option, it, state.info); };
    const auto original = sharedBy(addresses, originalOf);
    if (addresses.first().kind == Element::Override) {
        const QString inherited = original ? inWords(state, *original) : say("Mixed");
        if (state.value != Value())
            state.origin = say("The inherited value is %1.", inherited);
        if (state.value)
            state.placeholder = inherited;
        if (!state.picks.isEmpty())
            state.picks.prepend({Value(), say("%1 (inherited)", inherited)});
        return;
    }
    const auto differs = [&](const Address& it) {
        const auto there = originalOf(it);
        return there && *there != valueAt(project, option, it, state.info.key);
    };
    const OptionId& base = project.options[option].basedOn;
    if (std::ranges::any_of(addresses, differs))
        state.origin = original ? say("In %1 this is %2.", base, inWords(state, *original))
                                : say("Some of these differ from %1.", base);
}

/// What a circuit takes for a figure that is left out, which depends on its kind.
Value typicalValue(const Economics& economics, const Circuit& given, const PropertyInfo& row) {
    if (row.isOwnPrice)
        return typedMonthly({.kind = given.kind, .rate = given.rate}, economics);
    const Circuit typical = withTerms({.kind = given.kind, .rate = given.rate, .tunnelRate = given.tunnelRate});
    return properties<Circuit>()[row.row].get(typical);
}

QString placeholderOf(const Economics& economics, const Option& option, const QList<Address>& addresses,
                      const FieldState& state) {
    const PropertyInfo& row = state.info;
    if (!state.value)
        return say("Mixed");
    if (row.whenLeftOut.isEmpty())
        return {};
    const auto typicalOf = [&](const Address& it) {
        return typicalValue(economics, option.circuits[CircuitId(it.name)], row);
    };
    const auto typical = addresses.first().kind == Element::Circuit ? sharedBy(addresses, typicalOf) : std::nullopt;
    return row.format(typical.value_or(Value()));
}

std::optional<Qt::CheckState> markOf(const Project& project, int option, const QList<Address>& addresses,
                                     const FieldState& state) {
    const Element kind = addresses.first().kind;
    const auto given = [&](const Address& it) { return ownValue(project, option, it, state.info) != Value(); };
    if (state.info.purpose != Purpose::Setting || findProperty(kind, "assumed") == nullptr ||
        (kind == Element::Override && !std::ranges::all_of(addresses, given)))
        return std::nullopt;
    const auto marked = std::ranges::count_if(
        addresses, [&](const Address& it) { return assumedAt(project, option, it).contains(state.info.key); });
    return marked == 0 ? Qt::Unchecked : marked == addresses.size() ? Qt::Checked : Qt::PartiallyChecked;
}

/// The field at a path of the file, named only as far as `seenFrom` leaves in doubt.
QString placeAt(const QString& path, const Project& project, const FormTarget& seenFrom) {
    for (int option = 0; option < project.options.size(); ++option) {
        const Option& each = project.options[option];
        for (const Address& address : addressesOf(each) + (option == 0 ? addressesOf(project) : QList<Address>())) {
            const QString own = pathOf(project, option, address);
            const PropertyInfo* row =
                path.startsWith(own + '.') ? findProperty(address.kind, path.sliced(own.size() + 1)) : nullptr;
            if (row == nullptr && path != own)
                continue;
            QStringList words;
            if (belongsToOption(address.kind) && each.name != seenFrom.option)
                words.append(say("%1 in %2", titleOf(address), each.name));
            else if (!seenFrom.addresses.contains(address))
                words.append(titleOf(address));
            if (row != nullptr)
                words.append(say(row->label));
            return words.join(", ");
        }
    }
    const bool isPath = path.startsWith("options") || path.startsWith("study") || path.startsWith("catalog");
    return isPath ? QString() : path;
}

} // namespace

std::optional<int> FormTarget::optionIn(const Project& project) const {
    const std::optional<int> index = option.empty() ? 0 : project.indexOf(option);
    if (!index || addresses.isEmpty())
        return std::nullopt;
    const auto present = [&, at = *index](const Address& it) { return exists(project, at, it); };
    return std::ranges::all_of(addresses, present) ? index : std::nullopt;
}

std::vector<const PropertyInfo*> formRowsOf(Element kind) {
    static const QList<Element> keyed{Element::ServerModel, Element::SwitchModel, Element::OpticModel, Element::Hall,
                                      Element::Group,       Element::Bundle,      Element::Circuit,    Element::Note};
    auto rows = propertiesOf(kind);
    // The report's logo and sections are chosen in the Report view, beside the pages that they change.
    static const QList<Refers> elsewhere{Refers::Field, Refers::Picture, Refers::ReportSection};
    std::erase_if(rows,
                  [](const auto* row) { return row->purpose == Purpose::Layout || elsewhere.contains(row->refers); });
    if (keyed.contains(kind))
        rows.insert(rows.begin(), &keyNameRow());
    return rows;
}

FieldState fieldStateOf(const Project& project, const FormTarget& target, const PropertyInfo& row) {
    FieldState state{row.in(project.study.economics)};
    const auto found = target.optionIn(project);
    if (!found)
        return state;
    const int option = *found;
    const QList<Address>& addresses = target.addresses;
    state.help = say(row.help);
    if (addresses.first().kind == Element::Requirement)
        describeFigure(project, addresses.first(), state);
    state.picks = picksFor(project, option, addresses, row);
    if (row.refers == Refers::Switch)
        state.all = say("All that are fast enough");
    else if (row.kind == FieldKind::Names && !row.choices.empty())
        state.all = say("Not stated: as the built-in model, or else as needed");
    else if (row.refers == Refers::Option && &row != findProperty(Element::Question, "exclusive"))
        state.all = say("All, and any that are added later");
    const auto applies = [&](const Address& it) { return appliesAt(project, option, it, row.key); };
    state.applies = row.purpose == Purpose::Name ? addresses.size() == 1
                                                 : std::ranges::all_of(addresses, applies) &&
                                                       (row.refers != Refers::Model || !state.picks.isEmpty());
    if (addresses.first().kind == Element::Range)
        describeRange(project, addresses.first().item, state);
    state.value = sharedBy(addresses, [&](const Address& it) { return ownValue(project, option, it, row); });
    state.placeholder = placeholderOf(project.study.economics, project.options[option], addresses, state);
    describeOrigin(project, option, addresses, state);
    state.assumed = markOf(project, option, addresses, state);
    return state;
}

Project withEntry(const Project& project, const FormTarget& target, const PropertyInfo& row, const Value& value) {
    const int option = optionOrThrow(project, target);
    const Address& first = target.addresses.first();
    if (row.purpose == Purpose::Name)
        return renamed(project, option, first, std::get<QString>(value));
    if (first.kind == Element::Range)
        return withRangeEntry(project, first.item, row, value);
    const Project changed = withField(project, option, target.addresses, row.key, value);
    // A limit of 256 GPUs must not turn into one of 256 seconds.
    if (first.kind == Element::Requirement && figureOf(project, first).unit != figureOf(changed, first).unit)
        return withChanges(changed, option, {{first, "at_most", {}}, {first, "at_least", {}}});
    return changed;
}

Project withOrigin(const Project& project, const FormTarget& target, const PropertyInfo& row) {
    const int option = optionOrThrow(project, target);
    if (target.addresses.first().kind == Element::Override)
        return withField(project, option, target.addresses, row.key, {});
    Project changed = project;
    for (const Address& address : target.addresses)
        if (const auto original = originalValue(project, option, address, row))
            changed = withField(changed, option, {address}, row.key, *original);
    return changed;
}

Project withMark(const Project& project, const FormTarget& target, const PropertyInfo& row, bool assumed) {
    return withAssumed(project, optionOrThrow(project, target), target.addresses, row.key, assumed);
}

QString wordingOf(const InputError& error, const Project& project, const FormTarget& seenFrom) {
    const QString place = error.field().isEmpty() ? QString() : placeAt(error.field(), project, seenFrom);
    return place.isEmpty() ? error.cause().left(1).toUpper() + error.cause().mid(1)
                           : say("%1: %2", place, error.cause());
}

QString modelSummary(const ServerModel& model) {
    return say("%1, %2 × %3", counted("%n GPU", "%n GPUs", model.gpus), model.nics, model.nicRate);
}

QString modelSummary(const SwitchModel& model) {
    return say("%1 × %2, %3 buffer", model.ports, model.portRate, model.buffer);
}

QString modelSummary(const OpticModel& model) {
    return say("%1, up to %2", model.rate, model.reach);
}

} // namespace fabricast
