#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/catalog/catalog_json.h"
#include "core/formats/json/json_fields.h"
#include "core/formats/json/json_rows.h"
#include "core/formats/project/project_json.h"
#include "core/model/editing/named_parts.h"
#include "core/model/editing/structure.h"
#include "core/model/editing/validate.h"
#include "core/model/properties/properties.h"
#include "core/model/study/study_parts.h"

namespace fabricast {
namespace {

/// A file may leave out its list of halls, and a design in one hall need not name it.
void fillInHalls(Option& option, const QString& path) {
    if (option.halls.isEmpty())
        for (const Group& group : std::as_const(option.groups))
            if (!group.hall.empty())
                option.halls.insert(group.hall, {});
    for (auto group = option.groups.begin(); group != option.groups.end(); ++group) {
        if (!group->hall.empty())
            continue;
        if (option.halls.size() > 1)
            throw InputError(path + ".groups." + group.key().text + ".hall",
                             say("is missing, and there are several halls."));
        if (option.halls.isEmpty())
            option.halls.insert(HallId("main"), {});
        group->hall = option.halls.firstKey();
    }
}

Option readOption(const Json& json, const QString& path, Unit ownPrices) {
    QStringList children{"fabric", "overrides"};
    forEachOptionPart([&](NamedPart part, auto) { children.append(part.key); });
    auto option = readFields<Option>(json, path, children, ownPrices);
    forEachOptionPart([&](NamedPart part, auto member) { readNamed(json, path, part.key, option.*member, ownPrices); });
    readOne(json, path, "fabric", option.fabric);
    forMembers(json, path, "overrides", [&](const QString& name, const Json& member, const QString& at) {
        Override settings{readFields<Fabric>(member, at), {}};
        for (const auto& property : properties<Fabric>())
            settings.given[property.row] = memberAt(member, property.key) != nullptr;
        if (option.overrides.contains(DeviceRef::parse(name)))
            throw InputError(at, say("this device is given twice."));
        if (settings.given.any())
            option.overrides.insert(DeviceRef::parse(name), settings);
    });
    fillInHalls(option, path);
    return option;
}

QList<Option> readOptions(const Json& root, Unit ownPrices) {
    QList<Option> options;
    std::vector<Json> whole;
    forItems(root, {}, "options", [&](const Json& given, const QString& path) {
        if (options.size() == limits::options)
            throw InputError("options", say("the limit is %1 options.", limits::options));
        requireObject(given, path);
        Json json = given;
        if (const Json* base = memberAt(given, "based_on"); base != nullptr && base->is_string()) {
            const QStringList earlier = namesOf(options);
            const QString name = QString::fromStdString(base->get<std::string>());
            if (!earlier.contains(name))
                throw InputError(path + ".based_on",
                                 say("no earlier option is called \"%1\". %2", name, suggestion(name, earlier)));
            json = whole[earlier.indexOf(name)];
            json.erase("name");
            json.merge_patch(given);
        }
        options.append(readOption(json, path, ownPrices));
        if (options.last().name.empty())
            options.last().name = OptionId(QString("Option %1").arg(options.size())); // the file may refer to it
        whole.push_back(std::move(json));
    });
    return options;
}

Study readStudy(const Json& json, const QString& path) {
    QStringList children{"jobs", "questions"};
    for (const StudyPart& part : studyParts())
        children.append(part.key);
    auto study = readFields<Study>(json, path, children);
    if (memberAt(json, "jobs") != nullptr)
        study.jobs.clear();
    forItems(json, path, "jobs", [&](const Json& job, const QString& at) {
        if (study.jobs.size() == limits::jobs)
            throw InputError(joinedPath(path, "jobs"), say("the limit is %1 jobs.", limits::jobs));
        study.jobs.append(readFields<Job>(job, at));
    });
    forEachStudyPart(
        study,
        [&](const StudyPart& part, auto& single) {
            readOne(json, path, part.key, single, study.economics.typed().unit());
        },
        [&](const StudyPart& part, auto& list) { readList(json, path, part.key, list); });
    if (memberAt(json, "jobs") == nullptr && study.resilience.servesInference())
        study.jobs.clear(); // the default job would take the service's GPUs
    forItems(json, path, "questions", [&](const Json& given, const QString& at) {
        auto question = readFields<Question>(given, at, {"must", "weigh"}, study.economics.typed().unit());
        readList(given, at, "must", question.must);
        readList(given, at, "weigh", question.weigh);
        study.questions.append(question);
    });
    return study;
}

} // namespace

OpenedProject openJson(const QByteArray& text) {
    const Json root = parseJson(text);
    requireObject(root, {});
    if (memberAt(root, "fabricast") == nullptr)
        throw InputError("fabricast",
                         say("the format version is missing. A project starts with \"fabricast\": %1.", formatVersion));
    requireVersion(root, "fabricast", formatVersion);
    const auto schema = JsonField(root, {}).find("schema");
    const int version = schema ? static_cast<int>(schema->number(Unit::Count, 1, 1e9)) : unmarkedJsonSchema;
    requireKnownSchema(version);
    auto project = readFields<Project>(root, {}, {"fabricast", "schema", "catalog", "study", "options"});
    if (const Json* catalog = memberAt(root, "catalog"))
        readHardware(*catalog, "catalog", project.catalog);
    if (const Json* study = memberAt(root, "study"))
        project.study = readStudy(*study, "study");
    project.options = readOptions(root, project.study.economics.typed().unit());
    return migrated(checked(project), version);
}

} // namespace fabricast
