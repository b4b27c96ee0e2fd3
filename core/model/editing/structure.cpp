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

/// Two names of one kind: what was, and what it becomes.
template <class Name>
struct Renaming {
    Name from;
    Name to;

    Renaming(const QString& was, const QString& becomes) : from(was), to(becomes) {}

    void reference(Name& name) const {
        if (name == from)
            name = to;
    }

    template <class T>
    void key(QMap<Name, T>& elements) const {
        if (!elements.contains(from))
            return;
        if (elements.contains(to))
            throw InputError(say("Name"), say("\"%1\" is already taken.", to));
        elements.insert(to, elements.take(from));
    }
};

void renameInOption(Option& option, const Address& address, const QString& name) {
    if (address.kind == Element::Hall) {
        const Renaming<HallId> hall(address.name, name);
        hall.key(option.halls);
        for (Group& group : option.groups)
            hall.reference(group.hall);
        for (Circuit& circuit : option.circuits)
            hall.reference(circuit.hall);
    } else if (address.kind == Element::Group) {
        const Renaming<GroupId> group(address.name, name);
        group.key(option.groups);
        for (Bundle& bundle : option.bundles) {
            group.reference(bundle.from);
            group.reference(bundle.to);
        }
        for (const DeviceRef& device : option.overrides.keys())
            if (device.group == group.from)
                option.overrides.insert({group.to, device.index}, option.overrides.take(device));
    } else if (address.kind == Element::Bundle) {
        Renaming<BundleId>(address.name, name).key(option.bundles);
    } else if (address.kind == Element::Circuit) {
        Renaming<CircuitId>(address.name, name).key(option.circuits);
    } else if (address.kind == Element::Note) {
        Renaming<NoteId>(address.name, name).key(option.notes);
    }
}

/// In a job's list of servers, such as "gpu-a[0-15], gpu-b".
void renameInServers(QString& servers, const QString& was, const QString& name) {
    const QRegularExpression entry(R"((?:^|[,;\n])\s*\K)" + QRegularExpression::escape(was) +
                                   R"((?=\s*(?:[\[,;\n]|$))(?![\d\s,;.–-]*\]))");
    servers = servers.split(entry).join(name);
}

void renameModel(Project& project, const Address& address, const QString& name) {
    const Renaming<ModelId> model(address.name, name);
    const bool servers = address.kind == Element::ServerModel;
    if (servers)
        model.key(project.catalog.servers);
    else
        model.key(project.catalog.switches);
    Search& search = project.study.search;
    if (servers)
        model.reference(search.server);
    else
        std::ranges::replace(search.switches, address.name, name);
    for (Option& option : project.options)
        for (Group& group : option.groups)
            if (isHost(group.role) == servers)
                model.reference(group.model);
}

void renameOptic(Project& project, const Renaming<ModelId>& optic) {
    optic.key(project.catalog.optics);
    for (Option& option : project.options)
        for (Bundle& bundle : option.bundles)
            optic.reference(bundle.optics);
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
        Renaming<JobId>(was, name).reference(job.name);
    for (Question& question : study.questions) {
        repoint(question.prefer);
        for (Requirement& requirement : question.must)
            repoint(requirement.metric);
        for (Preference& preference : question.weigh)
            repoint(preference.metric);
    }
}

void renameOption(Project& project, int index, const QString& name) {
    const Renaming<OptionId> renaming(project.options[index].name.text, name);
    for (Option& option : project.options) {
        renaming.reference(option.name);
        renaming.reference(option.basedOn);
    }
    for (Question& question : project.study.questions) {
        renaming.reference(question.budgetOver);
        for (QList<OptionId>* options : {&question.options, &question.exclusive})
            for (OptionId& option : *options)
                renaming.reference(option);
    }
    for (Range& range : project.study.ranges)
        renaming.reference(range.option);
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

void removeModel(Project& project, const Address& address) {
    const bool servers = address.kind == Element::ServerModel;
    const ModelId model(address.name);
    for (const Option& option : std::as_const(project.options))
        for (const auto& [name, group] : option.groups.asKeyValueRange())
            if (group.model == model && isHost(group.role) == servers)
                throw InputError(titleOf(address), say("is used by group %1 of option %2.", name, option.name));
    if (servers)
        project.catalog.servers.remove(model);
    else
        project.catalog.switches.remove(model);
}

void removeOptic(Project& project, const Address& address) {
    const ModelId optic(address.name);
    for (const Option& option : std::as_const(project.options))
        for (const auto& [name, bundle] : option.bundles.asKeyValueRange())
            if (bundle.optics == optic)
                throw InputError(titleOf(address), say("is used by bundle %1 of option %2.", name, option.name));
    project.catalog.optics.remove(optic);
}

void removeElement(Project& project, int index, const Address& address) {
    Option& option = project.options[index];
    switch (address.kind) {
    case Element::ServerModel:
    case Element::SwitchModel: removeModel(project, address); break;
    case Element::OpticModel: removeOptic(project, address); break;
    case Element::Job: removeJob(project.study, address.name); break;
    case Element::Question: project.study.questions.removeAt(address.question); break;
    case Element::Requirement: project.study.questions[address.question].must.removeAt(address.requirement); break;
    case Element::Preference: project.study.questions[address.question].weigh.removeAt(address.requirement); break;
    case Element::Hall: option.halls.remove(HallId(address.name)); break;
    case Element::Group: option.groups.remove(GroupId(address.name)); break;
    case Element::Bundle: option.bundles.remove(BundleId(address.name)); break;
    case Element::Circuit: option.circuits.remove(CircuitId(address.name)); break;
    case Element::Note: option.notes.remove(NoteId(address.name)); break;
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
    } else if (address.kind == Element::OpticModel) {
        renameOptic(changed, {address.name, wanted});
    } else if (!belongsToOption(address.kind)) {
        renameModel(changed, address, wanted);
    } else {
        // A name is how options are compared and how jobs find their hall, so it changes in all of them.
        for (Option& each : changed.options)
            renameInOption(each, address, wanted);
        for (Job& job : changed.study.jobs) {
            if (address.kind == Element::Hall)
                Renaming<HallId>(address.name, wanted).reference(job.hall);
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
