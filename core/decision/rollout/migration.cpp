#include "core/decision/rollout/migration.h"

#include "core/analysis/jobs/result.h"
#include "core/analysis/review/result.h"
#include "core/base/error.h"
#include "core/model/editing/element_access.h"
#include "core/model/editing/validate.h"

namespace fabricast {
namespace {

/// One field to set, or with no key a whole element to add, replace or remove.
struct Task {
    Address address;
    QString key;
    std::optional<RolloutStage> stage; ///< empty for a price, which is no work
};

/// The row's own stage, but for a few changes that depend on their direction or on what changes with them.
RolloutStage stageOfField(const Address& address, const PropertyInfo* row, const Option& from, const Option& to) {
    const RolloutStage stage = row->ownStage.value_or(row->sectionStage);
    if (address.kind == Element::Circuit)
        return row->ownStage.value_or(RolloutStage::Connect);
    // A new transport's settings come with its hardware.
    if (address.kind == Element::Fabric && from.fabric.transport != to.fabric.transport &&
        row->sectionStage != RolloutStage::Watch)
        return RolloutStage::Install;
    if (const GroupId name(address.name);
        row == findProperty<Group>("count") && to.groups[name].count < from.groups[name].count)
        return RolloutStage::Retire;
    if (address.kind != Element::Bundle)
        return stage;
    const Bundle was = from.bundles[BundleId(address.name)];
    const Bundle is = to.bundles[BundleId(address.name)];
    if (stage == RolloutStage::Bound || (row == findProperty<Bundle>("loss_share") && was.lossless != is.lossless))
        return to.fabric.transport == Transport::InfiniBand ? RolloutStage::Install : RolloutStage::Bound;
    return row == findProperty<Bundle>("links") && is.links < was.links ? RolloutStage::Retire : stage;
}

/// A device's own settings change together, at the stage of the first that differs.
RolloutStage stageOfOverride(const Project& project, int from, int to, const Address& address) {
    const DeviceRef device = DeviceRef::parse(address.name);
    for (const PropertyInfo* row : propertiesOf(Element::Override))
        if (row->purpose == Purpose::Setting &&
            (isOverridden(project.options[from], device, row->key) ||
             isOverridden(project.options[to], device, row->key)) &&
            valueAt(project, from, address, row->key) != valueAt(project, to, address, row->key))
            return row->ownStage.value_or(row->sectionStage);
    return RolloutStage::Guard;
}

QList<Task> tasksOf(const Project& project, int from, int to) {
    const Option& was = project.options[from];
    const Option& is = project.options[to];
    QList<Task> tasks;
    for (const Address& address : addressesOfEither(is, was)) {
        if (address.kind == Element::Note)
            continue;
        if (!exists(project, to, address)) {
            tasks.append({address, {}, RolloutStage::Retire});
        } else if (!exists(project, from, address)) {
            tasks.append(
                {address, {}, address.kind == Element::Circuit ? RolloutStage::Connect : RolloutStage::Install});
        } else if (address.kind == Element::Override) {
            const DeviceRef device = DeviceRef::parse(address.name);
            if (was.overrides.value(device) != is.overrides.value(device))
                tasks.append({address, {}, stageOfOverride(project, from, to, address)});
        } else {
            for (const PropertyInfo* row : propertiesOf(address.kind))
                if (row->purpose == Purpose::Setting && row->refers != Refers::Option &&
                    valueAt(project, from, address, row->key) != valueAt(project, to, address, row->key))
                    tasks.append({address, row->key,
                                  row->isPrice() ? std::nullopt : std::optional(stageOfField(address, row, was, is))});
        }
    }
    return tasks;
}

template <class Key, class Part>
void takeEntry(QMap<Key, Part>& into, const QMap<Key, Part>& from, const Key& name) {
    if (from.contains(name))
        into.insert(name, from[name]);
    else
        into.remove(name);
}

/// Walks a copy of the first option towards the second. The copy stands in the second's place in the project, so that
/// the second's waivers hold for it.
class Migrator {
public:
    Migrator(const Project& project, const QList<Result>& results, int from, int to, const Work& work)
        : m_project(project), m_start(results[from]), m_goal(results[to]), m_from(from), m_to(to), m_work(work),
          m_tasks(tasksOf(project, from, to)), m_now(project) {
        m_now.study.questions.clear();
        m_now.study.ranges.clear();
        Option& walker = m_now.options[to] = project.options[from];
        walker.name = project.options[to].name;
        walker.basedOn = {};
        for (const Task& task : std::as_const(m_tasks)) {
            if (!task.stage)
                perform(m_now, task);
            else if (!m_left.contains(*task.stage))
                m_left.append(*task.stage);
        }
        std::ranges::sort(m_left);
    }

    QList<MigrationStep> steps() {
        while (!m_left.isEmpty()) {
            const RolloutStage next = m_left.first();
            bool taken = tryStep({next});
            for (qsizetype other = 1; !taken && other < m_left.size(); ++other)
                taken = tryStep({next, m_left[other]});
            if (!taken)
                tryStep(QList(m_left));
        }
        return m_steps;
    }

private:
    void perform(Project& project, const Task& task) const {
        if (!task.key.isEmpty()) {
            visitElement(project, m_to, task.address, [&]<class Owner>(Owner& owner) {
                findProperty<Owner>(task.key)->set(owner, valueAt(m_project, m_to, task.address, task.key));
            });
            return;
        }
        Option& own = project.options[m_to];
        const Option& goal = m_project.options[m_to];
        const QString& name = task.address.name;
        switch (task.address.kind) {
        case Element::Hall: return takeEntry(own.halls, goal.halls, HallId(name));
        case Element::Group: return takeEntry(own.groups, goal.groups, GroupId(name));
        case Element::Bundle: return takeEntry(own.bundles, goal.bundles, BundleId(name));
        case Element::Circuit: return takeEntry(own.circuits, goal.circuits, CircuitId(name));
        default: return takeEntry(own.overrides, goal.overrides, DeviceRef::parse(name));
        }
    }

    [[nodiscard]] bool isSound(const Result& result) const {
        const auto isNew = [&](const Finding& finding) {
            const auto same = [&](const Finding& it) {
                return it.rule == finding.rule && it.severity == Severity::Error;
            };
            return finding.standsAs(Severity::Error) && std::ranges::none_of(m_start.checks, same) &&
                   std::ranges::none_of(m_goal.checks, same);
        };
        const auto stops = [&](const JobResult& job) {
            const auto runs = [&](const JobResult& it) { return it.name == job.name && it.timing; };
            return !job.timing && std::ranges::any_of(m_start.jobs->jobs, runs) &&
                   std::ranges::any_of(m_goal.jobs->jobs, runs);
        };
        return std::ranges::none_of(result.checks, isNew) && std::ranges::none_of(result.jobs->jobs, stops);
    }

    [[nodiscard]] std::optional<Result> soundResultOf(const Project& project) const {
        try {
            validate(project);
        } catch (const InputError&) {
            return std::nullopt;
        }
        Result result = analyze(project, m_to, {seenInMigration()}, m_work);
        return isSound(result) ? std::optional(std::move(result)) : std::nullopt;
    }

    bool tryStep(const QList<RolloutStage>& stages) {
        Project next = m_now;
        for (const Task& task : std::as_const(m_tasks))
            if (task.stage && stages.contains(*task.stage))
                perform(next, task);
        const auto result = stages.size() == m_left.size() ? m_goal : soundResultOf(next);
        if (!result)
            return false;

        Project both = next;
        both.options[m_from] = m_now.options[m_to];
        if (const QList<Difference> changes = differences(both, m_from, m_to); !changes.isEmpty())
            m_steps.append({stages, changes, *result});
        m_now = next;
        m_left.removeIf([&](RolloutStage it) { return stages.contains(it); });
        return true;
    }

    const Project& m_project;
    const Result& m_start;
    const Result& m_goal;
    int m_from;
    int m_to;
    const Work& m_work;
    QList<Task> m_tasks;
    Project m_now;
    QList<RolloutStage> m_left;
    QList<MigrationStep> m_steps;
};

} // namespace

Sections seenInMigration() {
    return {Section::Inventory, Section::Jobs,     Section::Pause,    Section::Burst,
            Section::Checks,    Section::Disaster, Section::Inference};
}

bool goesAsFarAs(const Project& project, int option, int other) {
    const QList<Task> further = tasksOf(project, other, option);
    return std::ranges::none_of(tasksOf(project, 0, other), [&](const Task& made) {
        return made.stage && std::ranges::any_of(further, [&](const Task& it) {
                   return it.stage && it.address == made.address &&
                          (it.key == made.key || it.key.isEmpty() || made.key.isEmpty());
               });
    });
}

QList<MigrationStep> migrationOf(const Project& project, const QList<Result>& results, int from, int to,
                                 const Work& work) {
    return from == to ? QList<MigrationStep>() : Migrator(project, results, from, to, work).steps();
}

QList<int> destinationsOf(const Project& project, const QList<Answer>& answers) {
    QList<int> kept;
    for (const Answer& answer : answers) {
        const int option = answer.recommended.value_or(0);
        if (option == 0 || std::ranges::any_of(kept, [&](int it) { return goesAsFarAs(project, it, option); }))
            continue;
        kept.removeIf([&](int it) { return goesAsFarAs(project, option, it); });
        kept.append(option);
    }
    return kept;
}

} // namespace fabricast
