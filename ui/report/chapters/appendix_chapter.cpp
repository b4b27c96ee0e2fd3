#include "core/model/editing/describe.h"
#include "core/model/study/own_prices.h"
#include "ui/report/chapters/chapters.h"

namespace fabricast::report {
namespace {

Blocks sectionWith(const QString& lead, const Table& table) {
    return table.rows.isEmpty() ? Blocks() : Blocks{leadIn(lead), table};
}

/// With the values in force where a circuit leaves them to its kind.
Project withCircuitTerms(Project project) {
    for (Option& option : project.options) {
        for (Circuit& circuit : option.circuits) {
            circuit.monthly = Money(typedMonthly(circuit, project.study.economics));
            circuit = withTerms(circuit);
        }
    }
    return project;
}

/// Each setting's row, and its words: "Rate: 400 Gbit/s".
using Settings = QList<std::pair<const PropertyInfo*, QString>>;

Settings settingsAt(const Project& project, int option, const Address& address) {
    Settings settings;
    for (const PropertyInfo* property : propertiesOf(address.kind)) {
        const bool inherited = address.kind == Element::Override &&
                               !isOverridden(project.options[option], DeviceRef::parse(address.name), property->key);
        if (property->purpose != Purpose::Setting || inherited || !appliesAt(project, option, address, property->key))
            continue;
        const Value value = valueAt(project, option, address, property->key);
        if (value != Value(QString()))
            settings.append(
                {property, say("%1: %2", say(property->label), property->in(project.study.economics).format(value))});
    }
    return settings;
}

/// All of them, or where that is much shorter, those that differ from the element's first row.
QString wordsOfSettings(const Settings& all, const Settings& first) {
    QStringList every;
    QStringList own;
    for (const auto& setting : all) {
        every.append(setting.second);
        if (!first.contains(setting))
            own.append(setting.second);
    }
    const auto stillHolds = [&](const auto& it) {
        return std::ranges::count(all, it.first, &Settings::value_type::first) > 0;
    };
    if (first.isEmpty() || 2 * own.size() >= all.size() || !std::ranges::all_of(first, stillHolds))
        return every.join(" · ");
    return own.isEmpty() ? say("As the first") : say("As the first, except %1", own.join(" · "));
}

/// The questions, ranges and waivers have chapters of their own, and the design search is no input of any figure.
bool isAnInput(const Study& study, Element kind) {
    static const QList<Element> elsewhere{Element::Project,    Element::Question, Element::Requirement,
                                          Element::Preference, Element::Waiver,   Element::Range,
                                          Element::Search};
    return !elsewhere.contains(kind) && (kind != Element::Resilience || study.resilience != Resilience()) &&
           (kind != Element::Burst || !study.burst.isEmpty());
}

QString remarkAt(const Project& project, int option, const Address& address) {
    for (const char* key : {"note", "source", "text"})
        if (findProperty(address.kind, key) != nullptr)
            return std::get<QString>(valueAt(project, option, address, key));
    return {};
}

} // namespace

Blocks settingsSection(const Source& source) {
    using Variant = std::pair<Settings, QString>;
    const Project project = withCircuitTerms(source.project);
    // The assumptions carry the notes of their elements, so those are not printed here again.
    const QList<Assumption> noted = source.has(ReportPart::Assumptions) ? assumptionsOf(project) : QList<Assumption>();
    QList<std::pair<Address, QList<int>>> elements;
    for (const Address& address : addressesOf(project))
        if (isAnInput(project.study, address.kind))
            gather(elements, address, 0);
    for (const int option : source.allOptions())
        for (const Address& address : addressesOf(project.options[option]))
            gather(elements, address, option);
    std::ranges::stable_sort(elements, {}, [](const auto& it) { return it.first.kind; });

    Table table{{{say("Element"), 1.2}, {say("Settings"), 4.3}, {say("Holds in"), 1.2}}, {}};
    for (const auto& [address, options] : elements) {
        QList<std::pair<Variant, QList<int>>> variants;
        for (const int option : options) {
            const QString remark = address.kind == Element::Option ? QString() : remarkAt(project, option, address);
            const bool said = std::ranges::count(noted, remark, &Assumption::note) > 0;
            gather(variants, Variant{settingsAt(project, option, address), said ? QString() : remark}, option);
        }
        Settings first;
        for (const auto& [variant, holders] : variants) {
            if (!variant.first.isEmpty() || !variant.second.isEmpty())
                table.add({{first.isEmpty() ? titleOf(address) : QString()},
                           {wordsOfSettings(variant.first, first), variant.second},
                           {source.scope(belongsToOption(address.kind) ? holders : source.allOptions())}});
            if (first.isEmpty())
                first = variant.first;
        }
    }
    return sectionWith(say("The inputs of the study, element by element."), table);
}

Blocks assumptionsSection(const Source& source) {
    const QList<Assumption> assumptions = assumptionsOf(withCircuitTerms(source.project));
    QList<std::pair<Address, QList<int>>> elements;
    for (int i = 0; i < assumptions.size(); ++i)
        gather(elements, assumptions[i].address, i);

    Table table{{{say("Element"), 1.35}, {say("Assumed values"), 5.35}}, {}};
    for (const auto& [address, members] : elements) {
        const auto scopeOf = [&](int member) {
            QList<int> options;
            for (const OptionId& name : assumptions[member].options)
                options.append(source.project.indexOf(name).value());
            return options.isEmpty() ? QString() : source.scope(options);
        };
        const QString firstScope = scopeOf(members.first());
        const bool alike = std::ranges::all_of(members, [&](int it) { return scopeOf(it) == firstScope; });
        QStringList values;
        QStringList notes;
        for (const int member : members) {
            const Assumption& it = assumptions[member];
            values.append(alike || it.options.isEmpty() ? say("%1: %2", it.label, it.value)
                                                        : say("%1: %2 (%3)", it.label, it.value, scopeOf(member)));
            if (address.kind != Element::Option && !it.note.isEmpty() && !notes.contains(it.note))
                notes.append(it.note);
        }
        table.add({{titleOf(address), alike ? firstScope : QString()}, {values.join(" · "), notes.join('\n')}});
    }
    return sectionWith(say("These inputs are marked as assumed. Each holds in every option unless it names some."),
                       table) +
           cloudTermsSection(source);
}

} // namespace fabricast::report
