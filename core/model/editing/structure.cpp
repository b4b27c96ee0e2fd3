#include "core/model/editing/structure.h"

#include "core/base/characters.h"
#include "core/base/error.h"
#include "core/model/editing/element_access.h"
#include "core/model/editing/setting.h"
#include "core/model/editing/validate.h"
#include "core/model/study/waivers.h"

#include <QRegularExpression>

namespace fabricast {
namespace {

template <class Tag>
void renameReference(Id<Tag>& id, const QString& was, const QString& name) {
    if (id.text == was)
        id.text = name;
}

/// Renames the element itself, in a catalog or an option.
template <class Holder>
void renameKey(Holder& holder, const Address& address, const QString& name) {
    visitNamedPart(holder, address.kind, [&]<class Name, class T>(NamedPart, QMap<Name, T>& elements) {
        if (!elements.contains(Name(address.name)))
            return;
        if (elements.contains(Name(name)))
            throw InputError(say("Name"), say("\"%1\" is already taken.", name));
        elements.insert(Name(name), elements.take(Name(address.name)));
    });
}

void renameInOption(Option& option, const Address& address, const QString& name) {
    renameKey(option, address, name);
    if (address.kind == Element::Hall) {
        for (Group& group : option.groups)
            renameReference(group.hall, address.name, name);
        for (Circuit& circuit : option.circuits)
            renameReference(circuit.hall, address.name, name);
    } else if (address.kind == Element::Group) {
        for (Bundle& bundle : option.bundles) {
            renameReference(bundle.from, address.name, name);
            renameReference(bundle.to, address.name, name);
        }
        for (const DeviceRef& device : option.overrides.keys())
            if (device.group.text == address.name)
                option.overrides.insert({GroupId(name), device.index}, option.overrides.take(device));
    }
}

/// In a job's list of servers, such as "gpu-a[0-15], gpu-b".
void renameInServers(QString& servers, const QString& was, const QString& name) {
    const QRegularExpression entry(R"((?:^|[,;\n])\s*\K)" + QRegularExpression::escape(was) +
                                   R"((?=\s*(?:[\[,;\n]|$))(?![\d\s,;.–-]*\]))");
    servers = servers.split(entry).join(name);
}

void renameModel(Project& project, const Address& address, const QString& name) {
    renameKey(project.catalog, address, name);
    if (address.kind == Element::ServerModel)
        renameReference(project.study.search.server, address.name, name);
    if (address.kind == Element::SwitchModel)
        std::ranges::replace(project.study.search.switches, address.name, name);
    for (Option& option : project.options)
        forEachModelUse(option, address.kind,
                        [&](ModelId& used, const QString&) { renameReference(used, address.name, name); });
}

bool isFigureOf(const MetricId& metric, const QString& job) {
    return metric.text.section('.', 0, -2) == "jobs." + job;
}

void renameJob(Study& study, const QString& was, const QString& name) {
    const auto repoint = [&](MetricId& metric) {
        if (isFigureOf(metric, was))
            metric.text = "jobs." + name + '.' + metric.text.section('.', -1);
    };
    for (Job& job : study.jobs)
        renameReference(job.name, was, name);
    for (Question& question : study.questions) {
        repoint(question.prefer);
        for (Requirement& requirement : question.must)
            repoint(requirement.metric);
        for (Preference& preference : question.weigh)
            repoint(preference.metric);
    }
}

void renameOption(Project& project, int index, const QString& name) {
    const QString was = project.options[index].name.text;
    for (Option& option : project.options) {
        renameReference(option.name, was, name);
        renameReference(option.basedOn, was, name);
    }
    for (Question& question : project.study.questions) {
        renameReference(question.budgetOver, was, name);
        for (QList<OptionId>* options : {&question.options, &question.exclusive})
            for (OptionId& option : *options)
                renameReference(option, was, name);
    }
    for (Range& range : project.study.ranges)
        renameReference(range.option, was, name);
}

void removeOption(Project& project, int index) {
    if (project.options.size() == 1)
        throw InputError(say("Option"), say("a project needs at least one option."));
    const Option removed = project.options.takeAt(index);
    dropFromWaivers(project.study.waivers, removed.name);
    for (Option& option : project.options)
        if (option.basedOn == removed.name)
            option.basedOn = removed.basedOn;
    project.study.ranges.removeIf([&](const Range& range) { return range.option == removed.name; });
    for (Question& question : project.study.questions) {
        question.exclusive.removeAll(removed.name);
        if (question.budgetOver == removed.name)
            throw InputError(
                say("Option %1", removed.name),
                say("is what the budget of the question \"%1\" comes on top of. Change that first.", question.title));
        // A question that names no option is about all of them.
        if (question.options.removeAll(removed.name) > 0 && question.options.isEmpty())
            throw InputError(say("Option %1", removed.name),
                             say("is the only option of the question \"%1\". Change or remove that question first.",
                                 question.title));
    }
}

void removeJob(Study& study, const QString& name) {
    study.jobs.removeIf([&](const Job& job) { return job.name.text == name; });
    for (Question& question : study.questions) {
        question.must.removeIf([&](const Requirement& it) { return isFigureOf(it.metric, name); });
        question.weigh.removeIf([&](const Preference& it) { return isFigureOf(it.metric, name); });
        if (isFigureOf(question.prefer, name))
            question.prefer = {};
    }
}

void refuseIfModelIsUsed(const Project& project, const Address& model) {
    for (const Option& option : project.options)
        forEachModelUse(option, model.kind, [&](const ModelId& used, const QString& user) {
            if (used.text == model.name)
                throw InputError(titleOf(model), model.kind == Element::OpticModel
                                                     ? say("is used by bundle %1 of option %2.", user, option.name)
                                                     : say("is used by group %1 of option %2.", user, option.name));
        });
}

void removeElement(Project& project, int index, const Address& address) {
    Option& option = project.options[index];
    const auto remove = [&]<class Name, class T>(NamedPart, QMap<Name, T>& all) { all.remove(Name(address.name)); };
    refuseIfModelIsUsed(project, address);
    visitNamedPart(project.catalog, address.kind, remove);
    visitNamedPart(option, address.kind, remove);
    switch (address.kind) {
    case Element::Job: removeJob(project.study, address.name); break;
    case Element::Question: project.study.questions.removeAt(address.question); break;
    case Element::Requirement: project.study.questions[address.question].must.removeAt(address.requirement); break;
    case Element::Preference: project.study.questions[address.question].weigh.removeAt(address.requirement); break;
    case Element::Override: option.overrides.remove(DeviceRef::parse(address.name)); break;
    default:
        forEachStudyPart(
            project.study, [](const StudyPart&, auto&) {},
            [&](const StudyPart& part, auto& list) {
                if (part.kind == address.kind)
                    list.removeAt(address.item);
            });
    }
}

bool anyOptionHas(const Project& project, const HallId& hall) {
    return std::ranges::any_of(project.options, [&](const Option& option) { return option.halls.contains(hall); });
}

} // namespace

QString freeName(const QString& wanted, const QStringList& taken) {
    static const QRegularExpression numbered(R"(^(.*[- ])\d+$)");
    const auto match = numbered.match(wanted);
    const QString stem = match.hasMatch() ? match.captured(1) : wanted + (wanted.contains(' ') ? ' ' : '-');
    QString name = fittedName(wanted);
    for (int number = 2; taken.contains(name); ++number)
        name = fittedName(stem.chopped(1), stem.back() + QString::number(number));
    return name;
}

Project renamed(const Project& project, int option, const Address& address, const QString& name) {
    const QString wanted = name.trimmed();
    const bool isOption = address.kind == Element::Option;
    if (wanted == (isOption ? project.options[option].name.text : address.name))
        return project;
    if (wanted.isEmpty())
        throw InputError(say("Name"), say("needs a value."));
    if (isOption ? project.indexOf(OptionId(wanted)).has_value() : exists(project, option, {address.kind, wanted}))
        throw InputError(say("Name"), say("\"%1\" is already taken.", wanted));

    Project changed = project;
    renameInWaivers(changed.study.waivers,
                    isOption ? Address{Element::Option, project.options[option].name.text} : address, wanted);
    renameInRanges(changed.study.ranges, address, wanted);
    if (isOption) {
        renameOption(changed, option, wanted);
    } else if (address.kind == Element::Job) {
        renameJob(changed.study, address.name, wanted);
    } else if (!belongsToOption(address.kind)) {
        renameModel(changed, address, wanted);
    } else {
        // A name is how options are compared and how jobs find their hall, so it changes in all of them.
        for (Option& each : changed.options)
            renameInOption(each, address, wanted);
        for (Job& job : changed.study.jobs) {
            if (address.kind == Element::Hall)
                renameReference(job.hall, address.name, wanted);
            else if (address.kind == Element::Group)
                renameInServers(job.servers, address.name, wanted);
        }
    }
    return checked(changed);
}

Project without(const Project& project, int option, const QList<Address>& addresses) {
    // Later items of a list go first, so that the numbers of the others still hold.
    QList<Address> ordered = addresses;
    std::ranges::stable_sort(ordered, std::greater(), [](const Address& it) {
        return std::tuple(it.kind, it.question, it.requirement, it.item);
    });
    Project changed = project;
    for (const Address& address : ordered)
        if (exists(changed, option, address))
            removeElement(changed, option, address);
    changed.options[option] = withoutLooseEnds(changed.options[option]);
    changed = withInheritance(project, changed);
    if (std::ranges::count(addresses, Element::Option, &Address::kind) > 0)
        removeOption(changed, option);
    for (Job& job : changed.study.jobs)
        if (!anyOptionHas(changed, job.hall))
            job.hall = {};
    changed.study.ranges.removeIf([&](const Range& range) {
        return findSetting(project, range.setting, range.option) && !findSetting(changed, range.setting, range.option);
    });
    return checked(changed);
}

Project withDerivedOption(const Project& project, int base, const QString& name) {
    Option copy = project.options[base];
    copy.basedOn = copy.name;
    copy.name = OptionId(freeName(name, namesOf(project.options)));
    copy.note.clear();
    Project changed = project;
    changed.options.append(copy);
    extendWaivers(changed.study.waivers, copy.basedOn, copy.name);
    return checked(changed);
}

Option withoutLooseEnds(Option option) {
    const auto countOf = [&](const GroupId& group) {
        return option.groups.contains(group) ? option.groups.value(group).count : 0;
    };
    const auto homeless = [&](const auto& it) { return !option.halls.contains(it.value().hall); };
    option.groups.removeIf(homeless);
    option.circuits.removeIf([&](const auto& it) { return !it.value().hall.empty() && homeless(it); });
    option.bundles.removeIf(
        [&](const auto& it) { return countOf(it.value().from) == 0 || countOf(it.value().to) == 0; });
    for (Bundle& bundle : option.bundles)
        bundle.pairs.removeIf(
            [&](IndexPair it) { return it.from >= countOf(bundle.from) || it.to >= countOf(bundle.to); });
    option.overrides.removeIf([&](const auto& it) {
        return it.value().given.none() || it.key().index.value_or(0) >= countOf(it.key().group);
    });
    return option;
}

} // namespace fabricast
