#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number_style.h"
#include "core/formats/project/json_text.h"
#include "core/formats/project/project_json.h"
#include "core/model/editing/structure.h"
#include "core/model/editing/validate.h"
#include "core/model/properties/properties.h"
#include "core/model/study/study_parts.h"

namespace fabricast {
namespace {

/// The member at a dotted key, or null where it is absent or null.
const Json* memberAt(const Json& object, const QString& key) {
    const Json* at = &object;
    for (const QString& part : key.split('.')) {
        const auto found = at->find(part.toStdString());
        if (found == at->end() || found->is_null())
            return nullptr;
        at = &*found;
    }
    return at;
}

void requireDottedKeys(const Json& json, const QString& path, const QStringList& dotted) {
    QMap<QString, QStringList> nested;
    for (const QString& key : dotted)
        nested[key.section('.', 0, 0)].append(key.section('.', 1));
    requireKeys(json, path, nested.keys());
    for (const auto& [key, inner] : nested.asKeyValueRange())
        if (const Json* member = memberAt(json, key); member != nullptr && !inner.first().isEmpty())
            requireKeys(*member, joinedPath(path, key), inner);
}

[[noreturn]] void refuseShape(const Json& json, const char* wanted) {
    throw InputError({}, say("must be %1, and is %2.", say(wanted), excerptOf(json)));
}

QString textFrom(const Json& json) {
    if (json.is_number_integer())
        return QString::fromStdString(json.dump());
    if (!json.is_string())
        refuseShape(json, "text in quotes");
    return QString::fromStdString(json.get_ref<const std::string&>());
}

double numberFrom(const Json& json, Unit unit) {
    if (json.is_string())
        return parseStoredNumber(textFrom(json), unit);
    if (!json.is_number())
        refuseShape(json, "a number");
    return json.get<double>();
}

IndexPair pairFrom(const Json& json) {
    const auto index = [&](std::size_t end) {
        const bool given = json.is_array() && json.size() == 2 && (json[end].is_number() || json[end].is_string());
        const double number = given ? numberFrom(json[end], Unit::Count) : -1;
        if (!(number >= 0 && number <= limits::hosts && number == std::floor(number)))
            throw InputError({}, say("each entry must be two device numbers, as in [0, 3]."));
        return static_cast<int>(number);
    };
    return {index(0), index(1)};
}

template <class Read>
auto listFrom(const Json& json, Read read) {
    requireArray(json, {});
    QList<decltype(read(json))> items;
    for (const Json& item : json)
        items.append(read(item));
    return items;
}

Value valueFrom(const Json& json, const PropertyInfo& info) {
    switch (info.kind) {
    case FieldKind::Flag: return json.is_boolean() ? Value(json.get<bool>()) : info.parse(textFrom(json));
    case FieldKind::Integer:
    case FieldKind::Number: return numberFrom(json, info.unit);
    case FieldKind::Choice: return info.parse(textFrom(json));
    case FieldKind::Names: return listFrom(json, textFrom);
    case FieldKind::Series: return listFrom(json, [&](const Json& it) { return numberFrom(it, info.unit); });
    case FieldKind::Pairs: return listFrom(json, pairFrom);
    default: return textFrom(json);
    }
}

/// What says which currency a price is in. In the economics' own table, the currency comes before the prices.
template <class Owner>
const Economics& economicsFor(const Owner& owner, const Economics& ofStudy) {
    if constexpr (std::is_same_v<Owner, Economics>)
        return owner;
    else
        return ofStudy;
}

/// Reads the fields that the property table lists. `children` are the other keys that may stand beside them.
template <class Owner>
Owner readFields(const Json& json, const QString& path, const QStringList& children = {},
                 const Economics& economics = {}) {
    QStringList keys = children;
    for (const auto& property : properties<Owner>())
        keys.append(property.key);
    requireDottedKeys(json, path, keys);

    Owner owner;
    for (const auto& property : properties<Owner>()) {
        try {
            if (const Json* member = memberAt(json, property.key)) {
                const Value value = valueFrom(*member, property.in(economicsFor(owner, economics)));
                if (const auto why = property.objection(value))
                    throw InputError({}, *why);
                property.set(owner, value);
            } else if (property.required) {
                throw InputError({}, say("is missing."));
            }
        } catch (const InputError& error) {
            throw InputError(joinedPath(path, property.key), error.cause());
        }
    }
    return owner;
}

/// Calls `use(name, json, path)` for each member of the object at `key`.
template <class Use>
void forMembers(const Json& parent, const QString& path, const QString& key, Use use) {
    const Json* object = memberAt(parent, key);
    if (object == nullptr)
        return;
    requireObject(*object, joinedPath(path, key));
    for (auto member = object->begin(); member != object->end(); ++member)
        if (const QString name = QString::fromStdString(member.key()); !member->is_null())
            use(name, *member, joinedPath(path, key) + '.' + name);
}

/// Calls `use(json, path)` for each item of the list at `key`.
template <class Use>
void forItems(const Json& parent, const QString& path, const QString& key, Use use) {
    const Json* list = memberAt(parent, key);
    if (list == nullptr)
        return;
    requireArray(*list, joinedPath(path, key));
    for (std::size_t index = 0; index < list->size(); ++index)
        use((*list)[index], joinedPath(path, key) + '[' + QString::number(index) + ']');
}

template <class Name, class T>
void readNamed(const Json& parent, const QString& path, const QString& key, QMap<Name, T>& into,
               const Economics& economics = {}) {
    forMembers(parent, path, key, [&](const QString& name, const Json& json, const QString& at) {
        into.insert(Name(name), readFields<T>(json, at, {}, economics));
    });
}

template <class T>
void readOne(const Json& parent, const QString& path, const QString& key, T& into, const Economics& economics = {}) {
    if (const Json* json = memberAt(parent, key))
        into = readFields<T>(*json, joinedPath(path, key), {}, economics);
}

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

Option readOption(const Json& json, const QString& path, const Economics& economics) {
    auto option = readFields<Option>(
        json, path, {"halls", "groups", "bundles", "circuits", "notes", "fabric", "overrides"}, economics);
    readNamed(json, path, "halls", option.halls);
    readNamed(json, path, "groups", option.groups);
    readNamed(json, path, "bundles", option.bundles, economics);
    readNamed(json, path, "circuits", option.circuits, economics);
    readNamed(json, path, "notes", option.notes);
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

QList<Option> readOptions(const Json& root, const Economics& economics) {
    QList<Option> options;
    std::vector<Json> whole;
    forItems(root, {}, "options", [&](const Json& given, const QString& path) {
        if (options.size() == limits::options)
            throw InputError("options", say("the limit is %1 options.", limits::options));
        requireObject(given, path);
        Json json = given;
        if (const Json* base = memberAt(given, "based_on"); base != nullptr && base->is_string()) {
            const QStringList earlier = namesOf(options);
            const QString name = textFrom(*base);
            if (!earlier.contains(name))
                throw InputError(path + ".based_on",
                                 say("no earlier option is called \"%1\". %2", name, suggestion(name, earlier)));
            json = whole[earlier.indexOf(name)];
            json.erase("name");
            json.merge_patch(given);
        }
        options.append(readOption(json, path, economics));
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
        study, [&](const StudyPart& part, auto& single) { readOne(json, path, part.key, single, study.economics); },
        [&]<class T>(const StudyPart& part, QList<T>& list) {
            forItems(json, path, part.key,
                     [&](const Json& item, const QString& at) { list.append(readFields<T>(item, at)); });
        });
    if (memberAt(json, "jobs") == nullptr && study.resilience.servesInference())
        study.jobs.clear(); // the default job would take the service's GPUs
    forItems(json, path, "questions", [&](const Json& given, const QString& at) {
        auto question = readFields<Question>(given, at, {"must", "weigh"}, study.economics);
        forItems(given, at, "must", [&](const Json& requirement, const QString& within) {
            question.must.append(readFields<Requirement>(requirement, within));
        });
        forItems(given, at, "weigh", [&](const Json& preference, const QString& within) {
            question.weigh.append(readFields<Preference>(preference, within));
        });
        study.questions.append(question);
    });
    return study;
}

void checkVersion(const Json& root) {
    requireObject(root, {});
    const Json* version = memberAt(root, "fabricast");
    if (version == nullptr)
        throw InputError("fabricast",
                         say("the format version is missing. A project starts with \"fabricast\": %1.", formatVersion));
    if (*version != formatVersion && *version != std::to_string(formatVersion))
        throw InputError("fabricast", say("the file has format version %1, and this Fabricast reads version %2.",
                                          excerptOf(*version), formatVersion));
}

} // namespace

Project projectFromJson(const QByteArray& text) {
    const Json root = parseJson(text);
    checkVersion(root);
    auto project = readFields<Project>(
        root, {}, {"fabricast", "catalog.servers", "catalog.switches", "catalog.optics", "study", "options"});
    readNamed(root, {}, "catalog.servers", project.catalog.servers);
    readNamed(root, {}, "catalog.switches", project.catalog.switches);
    readNamed(root, {}, "catalog.optics", project.catalog.optics);
    if (const Json* study = memberAt(root, "study"))
        project.study = readStudy(*study, "study");
    project.options = readOptions(root, project.study.economics);
    return checked(project);
}

} // namespace fabricast
