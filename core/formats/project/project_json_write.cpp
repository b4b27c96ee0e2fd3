#include "core/catalog/catalog_json.h"
#include "core/formats/json/json_rows.h"
#include "core/formats/project/project_json.h"
#include "core/model/editing/named_parts.h"
#include "core/model/study/study_parts.h"

namespace fabricast {
namespace {

void putUnlessEmpty(OrderedJson& json, const char* key, OrderedJson member) {
    if (!member.empty())
        json[key] = std::move(member);
}

OrderedJson writeOption(const Option& option) {
    OrderedJson json = writeFields(option);
    forEachOptionPart([&](NamedPart part, auto member) { putNamed(json, part.key, option.*member); });
    putUnlessEmpty(json, "fabric", writeFields(option.fabric));
    for (auto it = option.overrides.begin(); it != option.overrides.end(); ++it)
        for (const auto& property : properties<Fabric>())
            if (it->given[property.row])
                writeField(json["overrides"][it.key().text().toStdString()], property, property.get(it->values));
    return json;
}

/// The merge patch that turns `base` into `wanted`.
OrderedJson patchBetween(const OrderedJson& base, const OrderedJson& wanted) {
    if (!base.is_object() || !wanted.is_object())
        return wanted;
    OrderedJson patch = OrderedJson::object();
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

OrderedJson writeStudy(const Study& study) {
    OrderedJson json = writeFields(study);
    json["jobs"] = OrderedJson::array();
    for (const Job& job : study.jobs)
        json["jobs"].push_back(writeFields(job, Defaults::Written));
    forEachStudyPart(
        study, [&](const StudyPart& part, const auto& single) { putUnlessEmpty(json, part.key, writeFields(single)); },
        [&](const StudyPart& part, const auto& list) {
            for (const auto& item : list)
                json[part.key].push_back(writeFields(item));
        });
    for (const Question& question : study.questions) {
        OrderedJson written = writeFields(question);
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
    OrderedJson root{{"fabricast", formatVersion}};
    if (migrated(project, unmarkedJsonSchema).project != project)
        root["schema"] = schemaVersion;
    root.update(writeFields(project));
    putUnlessEmpty(root, "catalog", writeHardware(project.catalog));
    root["study"] = writeStudy(project.study);
    for (const Option& option : project.options) {
        const auto base = project.indexOf(option.basedOn);
        root["options"].push_back(base ? patchBetween(writeOption(project.options[*base]), writeOption(option))
                                       : writeOption(option));
    }
    return QByteArray::fromStdString(root.dump(2) + '\n');
}

} // namespace fabricast
