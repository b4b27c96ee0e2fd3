#include "core/model/editing/edit.h"

#include "core/base/error.h"
#include "core/model/editing/element_access.h"
#include "core/model/editing/validate.h"

namespace fabricast {
namespace {

template <class Map>
void appendAddresses(QList<Address>& addresses, Element kind, const Map& elements) {
    for (auto it = elements.keyBegin(); it != elements.keyEnd(); ++it)
        addresses.append({kind, keyText(*it)});
}

/// Calls `use(struct, row)` for a field, with an override seen as the settings in force.
template <class Use>
void readField(const Project& project, int option, const Address& address, const QString& key, Use use) {
    const auto read = [&]<class Owner>(const Owner& owner) {
        if (const auto* property = findProperty<Owner>(key))
            use(owner, *property);
    };
    if (address.kind == Element::Override)
        read(project.options.value(option).settingsOf(DeviceRef::parse(address.name)));
    else
        visitElement(project, option, address, read);
}

void setOverride(Option& option, const DeviceRef& device, const Property<Fabric>& property, const Value& value) {
    const bool given = !std::holds_alternative<std::monostate>(value);
    Override& settings = option.overrides[device];
    property.set(settings.values, given ? value : property.fallback);
    settings.given[property.row] = given;
    if (settings.given.none())
        option.overrides.remove(device);
}

} // namespace

QString titleOf(const Address& address) {
    switch (address.kind) {
    case Element::Project: return say("Study");
    case Element::ServerModel: return say("Server model %1", address.name);
    case Element::SwitchModel: return say("Switch model %1", address.name);
    case Element::OpticModel: return say("Optic %1", address.name);
    case Element::Study: return say("Trials");
    case Element::Job: return say("Job %1", address.name);
    case Element::Question: return say("Question %1", address.question + 1);
    case Element::Requirement:
        return say("Requirement %1 of question %2", address.requirement + 1, address.question + 1);
    case Element::Preference: return say("Preference %1 of question %2", address.requirement + 1, address.question + 1);
    case Element::Option: return say("Option");
    case Element::Fabric: return say("Fabric");
    case Element::Hall: return say("Hall %1", address.name);
    case Element::Group: return say("Group %1", address.name);
    case Element::Bundle: return say("Bundle %1", address.name);
    case Element::Circuit: return say("Circuit %1", address.name);
    case Element::Note: return say("Note %1", address.name);
    case Element::Override: return say("Settings of %1", address.name);
    default: break;
    }
    const StudyPartInfo& part = *studyPartOf(address.kind);
    return part.isList ? say(part.title, address.item + 1) : say(part.title);
}

std::vector<const PropertyInfo*> propertiesOf(Element kind) {
    switch (kind) {
    case Element::Project: return rowsOf<Project>();
    case Element::ServerModel: return rowsOf<ServerModel>();
    case Element::SwitchModel: return rowsOf<SwitchModel>();
    case Element::OpticModel: return rowsOf<OpticModel>();
    case Element::Study: return rowsOf<Study>();
    case Element::Job: return rowsOf<Job>();
    case Element::Question: return rowsOf<Question>();
    case Element::Requirement: return rowsOf<Requirement>();
    case Element::Preference: return rowsOf<Preference>();
    case Element::Option: return rowsOf<Option>();
    case Element::Hall: return rowsOf<Hall>();
    case Element::Group: return rowsOf<Group>();
    case Element::Bundle: return rowsOf<Bundle>();
    case Element::Circuit: return rowsOf<Circuit>();
    case Element::Note: return rowsOf<Note>();
    case Element::Fabric:
    case Element::Override: return rowsOf<Fabric>();
    default: return studyPartOf(kind)->rows;
    }
}

const PropertyInfo* findProperty(Element kind, const QString& key) {
    for (const PropertyInfo* property : propertiesOf(kind))
        if (key == QLatin1String(property->key))
            return property;
    return nullptr;
}

QList<Address> addressesOf(const Project& project) {
    QList<Address> addresses{{Element::Project}};
    forEachCatalogPart(
        [&](NamedPart part, auto member) { appendAddresses(addresses, part.kind, project.catalog.*member); });
    addresses.append({Element::Study});
    for (const Job& job : project.study.jobs)
        addresses.append({Element::Job, job.name.text});
    forEachStudyPart(
        project.study, [&](const StudyPart& part, const auto&) { addresses.append({part.kind}); },
        [&](const StudyPart& part, const auto& list) {
            for (int item = 0; item < list.size(); ++item)
                addresses.append({.kind = part.kind, .item = item});
        });
    for (int question = 0; question < project.study.questions.size(); ++question) {
        addresses.append({Element::Question, {}, question});
        for (int requirement = 0; requirement < project.study.questions[question].must.size(); ++requirement)
            addresses.append({Element::Requirement, {}, question, requirement});
        for (int preference = 0; preference < project.study.questions[question].weigh.size(); ++preference)
            addresses.append({Element::Preference, {}, question, preference});
    }
    return addresses;
}

QList<Address> addressesOf(const Option& option) {
    QList<Address> addresses{{Element::Option}};
    forEachOptionPart([&](NamedPart part, auto member) { appendAddresses(addresses, part.kind, option.*member); });
    addresses.append({Element::Fabric});
    appendAddresses(addresses, Element::Override, option.overrides);
    return addresses;
}

QString pathOf(const Project& project, int option, const Address& address) {
    const QString inOption = QString("options[%1]").arg(option);
    const QString question = QString("study.questions[%1]").arg(address.question);
    switch (address.kind) {
    case Element::Project: return {};
    case Element::Study: return "study";
    case Element::Job: {
        const auto& jobs = project.study.jobs;
        return QString("study.jobs[%1]").arg(std::ranges::find(jobs, JobId(address.name), &Job::name) - jobs.begin());
    }
    case Element::Question: return question;
    case Element::Requirement: return question + QString(".must[%1]").arg(address.requirement);
    case Element::Preference: return question + QString(".weigh[%1]").arg(address.requirement);
    case Element::Option: return inOption;
    case Element::Fabric: return inOption + ".fabric";
    case Element::Override: return inOption + ".overrides." + address.name;
    default: break;
    }
    if (const StudyPartInfo* part = studyPartOf(address.kind))
        return "study." + QString(part->key) + (part->isList ? QString("[%1]").arg(address.item) : QString());
    QString path = belongsToOption(address.kind) ? inOption : "catalog";
    const auto addKey = [&](NamedPart part, auto) {
        path += part.kind == address.kind ? '.' + QString(part.key) : QString();
    };
    forEachCatalogPart(addKey);
    forEachOptionPart(addKey);
    return path + '.' + address.name;
}

bool exists(const Project& project, int option, const Address& address) {
    if (address.kind != Element::Override)
        return visitElement(project, option, address, [](const auto&) {});
    const DeviceRef device = DeviceRef::parse(address.name);
    const auto groups = project.options.value(option).groups;
    return groups.contains(device.group) && device.index.value_or(0) < groups[device.group].count;
}

Value valueAt(const Project& project, int option, const Address& address, const QString& key) {
    Value value;
    readField(project, option, address, key, [&](const auto& owner, const auto& row) { value = row.get(owner); });
    return value;
}

bool appliesAt(const Project& project, int option, const Address& address, const QString& key) {
    bool applies = false;
    readField(project, option, address, key,
              [&](const auto& owner, const auto& row) { applies = row.appliesTo(owner); });
    return applies;
}

bool isOverridden(const Option& option, const DeviceRef& device, const QString& key) {
    const auto* property = findProperty<Fabric>(key);
    return property != nullptr && option.overrides.value(device).given[property->row];
}

void applyChange(Project& project, int option, const Change& change) {
    const PropertyInfo* info = findProperty(change.address.kind, change.key);
    if (info == nullptr || !exists(project, option, change.address))
        throw InputError(titleOf(change.address), say("has no field \"%1\" to change.", change.key));
    const bool isOverride = change.address.kind == Element::Override;
    const bool inherits = isOverride && std::holds_alternative<std::monostate>(change.value);
    if (const auto why = info->objection(change.value); why && !inherits)
        throw InputError(say(info->label), *why);
    if (isOverride) {
        setOverride(project.options[option], DeviceRef::parse(change.address.name), properties<Fabric>()[info->row],
                    change.value);
        return;
    }
    visitElement(project, option, change.address,
                 [&]<class Owner>(Owner& owner) { properties<Owner>()[info->row].set(owner, change.value); });
}

Project withChanges(const Project& project, int option, const QList<Change>& changes) {
    Project changed = project;
    for (const Change& change : changes)
        applyChange(changed, option, change);
    return checked(withInheritance(project, changed));
}

Project withOption(const Project& project, int index, const Option& option) {
    Project changed = project;
    changed.options[index] = option;
    return checked(withInheritance(project, changed));
}

} // namespace fabricast
