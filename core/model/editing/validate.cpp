#include "core/model/editing/validate.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/membership.h"
#include "core/model/design/wiring.h"
#include "core/model/editing/element_access.h"
#include "core/model/editing/structure.h"
#include "core/model/study/report_parts.h"
#include "core/model/study/waivers.h"

namespace fabricast {
namespace {

class Validator {
public:
    explicit Validator(const Project& project) : m_project(project) {}

    void run() {
        if (m_project.options.isEmpty())
            throw InputError("options", say("a project needs at least one option."));
        withinLimit("options", m_project.options.size(), limits::options, say("options"));
        withinLimit("study.jobs", m_project.study.jobs.size(), limits::jobs, say("jobs"));
        for (const Address& address : addressesOf(m_project))
            checkFields(address);
        for (m_index = 0; m_index < m_project.options.size(); ++m_index)
            checkOption(m_project.options[m_index]);
        checkStudy(m_project.study);
        validateReport(m_project);
        for (int item = 0; item < m_project.study.waivers.size(); ++item)
            checkWaiver({.kind = Element::Waiver, .item = item}, m_project.study.waivers[item]);
    }

private:
    [[noreturn]] void refuse(const Address& address, const QString& key, const QString& why) const {
        QStringList path{pathOf(m_project, m_index, address), key};
        path.removeAll(QString());
        throw InputError(path.join('.'), why);
    }

    static void withinLimit(const QString& field, std::int64_t count, std::int64_t limit, const QString& things) {
        if (count > limit)
            throw InputError(field, say("the count of %1 is %2, and the limit is %3.", things, count, limit));
    }

    void mustBeAmong(const Address& address, const QString& key, const QString& name, const QStringList& names) const {
        if (const auto why = referenceObjection(name, names))
            refuse(address, key, *why);
    }

    void mustBeOptions(const Address& address, const char* key, const QList<OptionId>& options) const {
        for (const OptionId& option : options)
            mustBeAmong(address, key, option.text, namesOf(m_project.options));
    }

    void checkName(const Address& address, const QString& name) const {
        if (const auto why = nameObjection(name))
            refuse(address, {}, *why);
    }

    template <class Owner>
    void checkRows(const Address& address, const Owner& owner) const {
        if (const auto error = fieldObjection(owner))
            refuse(address, error->field(), error->cause());
    }

    void checkFields(const Address& address) const {
        static const QList<Element> named{Element::ServerModel, Element::SwitchModel, Element::OpticModel,
                                          Element::Job,         Element::Hall,        Element::Group,
                                          Element::Bundle,      Element::Circuit,     Element::Note};
        if (named.contains(address.kind))
            checkName(address, address.name);
        visitElement(m_project, m_index, address, [&](const auto& owner) { checkRows(address, owner); });
    }

    void checkOption(const Option& option) const {
        const Address self{Element::Option};
        checkName(self, option.name.text);
        const QStringList earlier = namesOf(m_project.options.first(m_index));
        if (earlier.contains(option.name.text))
            refuse(self, "name", say("\"%1\" is already taken.", option.name));
        if (!option.basedOn.empty() && !earlier.contains(option.basedOn.text))
            refuse(self, "based_on",
                   say("no earlier option is called \"%1\". %2", option.basedOn,
                       suggestion(option.basedOn.text, earlier)));
        for (const Address& address : addressesOf(option))
            checkFields(address);
        for (const auto& [name, group] : option.groups.asKeyValueRange())
            checkGroup(option, {Element::Group, name.text}, group);
        checkDeviceCounts(option);
        std::int64_t cables = 0;
        for (const auto& [name, bundle] : option.bundles.asKeyValueRange()) {
            const Address address{Element::Bundle, name.text};
            checkBundle(option, address, bundle);
            cables += cableCount(m_project.catalog, option, bundle);
            if (cables > limits::cables)
                withinLimit(pathOf(m_project, m_index, address), cables, limits::cables, say("cables"));
        }
        for (const auto& [name, circuit] : option.circuits.asKeyValueRange())
            if (!circuit.hall.empty() && !option.halls.contains(circuit.hall))
                mustBeAmong({Element::Circuit, name.text}, "hall", circuit.hall.text, namesOf(option.halls));
        for (const auto& [device, settings] : option.overrides.asKeyValueRange()) {
            const Address address{Element::Override, device.text()};
            checkIndex(option, address, {}, device.group, device.index.value_or(0));
            checkRows(address, settings.values);
        }
    }

    void checkMembership(const Address& address, const QString& key, const QString& text) const {
        try {
            std::ignore = Membership(text);
        } catch (const InputError& error) {
            refuse(address, key, error.cause());
        }
    }

    void checkGroup(const Option& option, const Address& address, const Group& group) const {
        if (DeviceRef::parse(address.name) != DeviceRef{GroupId(address.name), std::nullopt})
            refuse(address, {},
                   say("a group's name cannot end in [number], which names one of its devices, or in a space."));
        if (!option.halls.contains(group.hall))
            mustBeAmong(address, "hall", group.hall.text, namesOf(option.halls));
        checkMembership(address, "power_feed", group.powerFeeds);
        checkMembership(address, "rack", group.racks);
        const Catalog& own = m_project.catalog;
        if (isHost(group.role) ? !own.servers.contains(group.model) : !own.switches.contains(group.model)) {
            QStringList models = isHost(group.role) ? namesOf(own.servers) + namesOf(builtInCatalog().servers)
                                                    : namesOf(own.switches) + namesOf(builtInCatalog().switches);
            models.removeDuplicates();
            refuse(address, "model",
                   say(isHost(group.role) ? _("no server model is called \"%1\". %2")
                                          : _("no switch model is called \"%1\". %2"),
                       group.model, suggestion(group.model.text, models)));
        }
    }

    void checkDeviceCounts(const Option& option) const {
        std::int64_t hosts = 0;
        std::int64_t switches = 0;
        std::int64_t gpus = 0;
        std::int64_t nics = 0;
        for (const Group& group : option.groups) {
            (isHost(group.role) ? hosts : switches) += group.count;
            if (isHost(group.role)) {
                gpus += std::int64_t{group.count} * m_project.catalog.servers[group.model].gpus;
                nics += std::int64_t{group.count} * m_project.catalog.servers[group.model].nics;
            }
        }
        const QString field = pathOf(m_project, m_index, {Element::Option}) + ".groups";
        withinLimit(field, hosts, limits::hosts, say("servers"));
        withinLimit(field, switches, limits::switches, say("switches"));
        withinLimit(field, gpus, limits::gpus, say("GPUs"));
        withinLimit(field, nics, limits::nics, say("NICs"));
    }

    void checkIndex(const Option& option, const Address& address, const QString& key, const GroupId& group,
                    int index) const {
        const auto found = option.groups.find(group);
        if (found == option.groups.end())
            mustBeAmong(address, key, group.text, namesOf(option.groups));
        if (index < 0 || index >= found->count)
            refuse(address, key,
                   say("there is no %1: the group counts from 0 to %2.", DeviceRef{group, index}.text(),
                       found->count - 1));
    }

    void checkBundle(const Option& option, const Address& address, const Bundle& bundle) const {
        checkIndex(option, address, "from", bundle.from, 0);
        checkIndex(option, address, "to", bundle.to, 0);
        checkMembership(address, "fibre_route", bundle.routes);
        if (!bundle.optics.empty() && !m_project.catalog.optics.contains(bundle.optics)) {
            QStringList optics = namesOf(m_project.catalog.optics) + namesOf(builtInCatalog().optics);
            optics.removeDuplicates();
            refuse(address, "optics",
                   say("no optic is called \"%1\". %2", bundle.optics, suggestion(bundle.optics.text, optics)));
        }
        const Group from = option.groups[bundle.from];
        const Group to = option.groups[bundle.to];
        if ((bundle.pattern == Pattern::Rail || bundle.pattern == Pattern::Tor) && isHost(from.role) == isHost(to.role))
            refuse(address, "pattern",
                   say("\"%1\" joins servers or storage to switches. Use mesh or list here.", keyOf(bundle.pattern)));
        if (bundle.pattern != Pattern::List)
            return;
        for (const IndexPair& pair : bundle.pairs) {
            checkIndex(option, address, "pairs", bundle.from, pair.from);
            checkIndex(option, address, "pairs", bundle.to, pair.to);
            if (bundle.from == bundle.to && pair.from == pair.to)
                refuse(address, "pairs",
                       say("a cable cannot join %1 to itself.", DeviceRef{bundle.from, pair.from}.text()));
        }
    }

    void checkStudy(const Study& study) const {
        QStringList halls;
        for (const Option& option : m_project.options)
            halls += namesOf(option.halls);
        halls.removeDuplicates();
        for (const Job& job : study.jobs) {
            const Address address{Element::Job, job.name.text};
            if (std::ranges::count(study.jobs, job.name, &Job::name) > 1)
                refuse(address, "name", say("\"%1\" is already taken.", job.name));
            if (!job.hall.empty())
                mustBeAmong(address, "hall", job.hall.text, halls);
        }
        for (int index = 0; index < study.questions.size(); ++index) {
            const Question& question = study.questions[index];
            mustBeOptions({Element::Question, {}, index}, "options", question.options);
            mustBeOptions({Element::Question, {}, index}, "exclusive", question.exclusive);
            if (!question.budgetOver.empty())
                mustBeOptions({Element::Question, {}, index}, "budget.over", {question.budgetOver});
        }
        for (int index = 0; index < study.ranges.size(); ++index)
            if (const OptionId& option = study.ranges[index].option; !option.empty())
                mustBeOptions({.kind = Element::Range, .item = index}, "option", {option});
    }

    void checkWaiver(const Address& address, const Waiver& waiver) const {
        mustBeOptions(address, "options", waiver.options);
        for (const QString& place : waiver.places)
            if (const auto why = placeObjection(place))
                refuse(address, "where", *why);
    }

    const Project& m_project;
    int m_index = 0;
};

} // namespace

void validate(const Project& project) {
    Validator(project).run();
}

Project withUsedModels(Project project) {
    forEachCatalogPart([&](NamedPart part, auto member) {
        auto& own = project.catalog.*member;
        for (const Option& option : std::as_const(project.options))
            forEachModelUse(option, part.kind, [&](const ModelId& model, const QString&) {
                if (!own.contains(model) && (builtInCatalog().*member).contains(model))
                    own.insert(model, (builtInCatalog().*member)[model]);
            });
    });
    return project;
}

Project checked(Project project) {
    project = withUsedModels(std::move(project));
    validate(project);
    return project;
}

} // namespace fabricast
