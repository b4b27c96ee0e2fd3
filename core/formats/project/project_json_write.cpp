#include "core/formats/project/project_json.h"
#include "core/model/study/study_parts.h"

#include <nlohmann/json.hpp>

namespace fabricast {
namespace {

using Ordered = nlohmann::ordered_json;

Ordered toJson(std::monostate) {
    return nullptr;
}

Ordered toJson(bool flag) {
    return flag;
}

Ordered toJson(double number) {
    return number == std::floor(number) && std::abs(number) < 1e15 ? Ordered(static_cast<std::int64_t>(number))
                                                                   : Ordered(number);
}

Ordered toJson(const QString& text) {
    return text.toStdString();
}

Ordered toJson(IndexPair pair) {
    return Ordered::array({pair.from, pair.to});
}

template <class T>
Ordered toJson(const QList<T>& items) {
    Ordered list = Ordered::array();
    for (const T& item : items)
        list.push_back(toJson(item));
    return list;
}

template <class Owner, class Wanted>
Ordered writeChosenFields(const Owner& owner, Wanted wanted) {
    Ordered json = Ordered::object();
    for (const auto& property : properties<Owner>())
        if (const Value value = property.get(owner); wanted(property, value))
            json[Ordered::json_pointer('/' + QString(property.key).replace('.', '/').toStdString())] =
                std::visit([](const auto& held) { return toJson(held); }, value);
    return json;
}

template <class Owner>
Ordered writeFields(const Owner& owner) {
    // Hardware and jobs are written in full: a reader should not need the defaults to know what they are.
    constexpr bool whole = std::is_same_v<Owner, ServerModel> || std::is_same_v<Owner, SwitchModel> ||
                           std::is_same_v<Owner, OpticModel> || std::is_same_v<Owner, Job>;
    return writeChosenFields(owner, [&](const Property<Owner>& property, const Value& value) {
        return value != property.fallback || property.required || property.purpose == Purpose::Name ||
               (whole && property.purpose == Purpose::Setting && property.whenLeftOut == nullptr &&
                property.appliesTo(owner) && !QLatin1String(property.key).contains('.'));
    });
}

void putUnlessEmpty(Ordered& json, const char* key, Ordered member) {
    if (!member.empty())
        json[key] = std::move(member);
}

template <class Name, class T>
void putNamed(Ordered& json, const char* key, const QMap<Name, T>& elements) {
    for (const auto& [name, element] : elements.asKeyValueRange())
        json[key][name.text.toStdString()] = writeFields(element);
}

Ordered writeOption(const Option& option) {
    Ordered json = writeFields(option);
    putNamed(json, "halls", option.halls);
    putNamed(json, "groups", option.groups);
    putNamed(json, "bundles", option.bundles);
    putNamed(json, "circuits", option.circuits);
    putNamed(json, "notes", option.notes);
    putUnlessEmpty(json, "fabric", writeFields(option.fabric));
    for (auto it = option.overrides.begin(); it != option.overrides.end(); ++it)
        json["overrides"][it.key().text().toStdString()] = writeChosenFields(
            it->values, [&](const PropertyInfo& property, const Value&) { return it->given[property.row]; });
    return json;
}

/// The merge patch that turns `base` into `wanted`.
Ordered patchBetween(const Ordered& base, const Ordered& wanted) {
    if (!base.is_object() || !wanted.is_object())
        return wanted;
    Ordered patch = Ordered::object();
    for (auto member = wanted.begin(); member != wanted.end(); ++member) {
        const auto before = base.find(member.key());
        if (before == base.end())
            patch[member.key()] = *member;
        else if (*before != *member)
            patch[member.key()] = patchBetween(*before, *member);
    }
    for (auto member = base.begin(); member != base.end(); ++member)
        if (!wanted.contains(member.key()))
            patch[member.key()] = nullptr;
    return patch;
}

Ordered writeStudy(const Study& study) {
    Ordered json = writeFields(study);
    json["jobs"] = Ordered::array();
    for (const Job& job : study.jobs)
        json["jobs"].push_back(writeFields(job));
    forEachStudyPart(
        study, [&](const StudyPart& part, const auto& single) { putUnlessEmpty(json, part.key, writeFields(single)); },
        [&](const StudyPart& part, const auto& list) {
            for (const auto& item : list)
                json[part.key].push_back(writeFields(item));
        });
    for (const Question& question : study.questions) {
        Ordered written = writeFields(question);
        for (const Requirement& requirement : question.must)
            written["must"].push_back(writeFields(requirement));
        for (const Preference& preference : question.weigh)
            written["weigh"].push_back(writeFields(preference));
        json["questions"].push_back(written);
    }
    return json;
}

} // namespace

QByteArray projectToJson(const Project& project) {
    Ordered root{{"fabricast", formatVersion}};
    root.update(writeFields(project));
    Ordered catalog;
    putNamed(catalog, "servers", project.catalog.servers);
    putNamed(catalog, "switches", project.catalog.switches);
    putNamed(catalog, "optics", project.catalog.optics);
    putUnlessEmpty(root, "catalog", catalog);
    root["study"] = writeStudy(project.study);
    for (const Option& option : project.options) {
        const auto base = project.indexOf(option.basedOn);
        root["options"].push_back(base ? patchBetween(writeOption(project.options[*base]), writeOption(option))
                                       : writeOption(option));
    }
    return QByteArray::fromStdString(root.dump(2) + '\n');
}

} // namespace fabricast
