#include "ui/document/document.h"

#include "core/analysis/parts.h"
#include "core/decision/questions/compare.h"
#include "core/formats/project/files.h"
#include "core/model/editing/validate.h"

namespace fabricast {

/// The one undo command: it swaps whole projects, which share all that did not change.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& description, State after, QString mergeKey)
        : QUndoCommand(description), m_document(document), m_before(document.m_state), m_after(std::move(after)),
          m_mergeKey(std::move(mergeKey)) {}

    void undo() override { m_document.show(m_before); }
    void redo() override { m_document.show(m_after); }
    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = static_cast<const Step*>(other);
        if (next->m_mergeKey != m_mergeKey || next->m_before.option != m_after.option)
            return false;
        m_after = next->m_after;
        setObsolete(m_after.project == m_before.project);
        return true;
    }

private:
    Document& m_document;
    State m_before;
    State m_after;
    QString m_mergeKey;
};

Document::Document(Project project, QObject* parent) : QObject(parent), m_state{std::move(project), 0} {}

void Document::reset(Project project, const QString& path) {
    m_path = path;
    m_baseline = {};
    m_selection.clear();
    m_stormOrigin.reset();
    m_failed.clear();
    m_drained.clear();
    m_state = {std::move(project), 0};
    m_undo.clear();
    emit projectChanged();
    emit optionChanged();
    emit baselineChanged();
    emit selectionChanged();
    emit whatIfChanged();
    emit pathChanged();
    emit projectReplaced();
}

void Document::saveAs(const QString& path) {
    saveProject(project(), path);
    m_path = path;
    m_undo.setClean();
    emit pathChanged();
}

std::optional<InputError> Document::edit(const QString& description,
                                         const std::function<Project(const Project&)>& change,
                                         const QString& mergeKey) {
    Project changed;
    try {
        changed = checked(change(project()));
        validateQuestions(changed.study);
    } catch (const InputError& error) {
        return error;
    }
    if (changed == project())
        return std::nullopt;
    const int last = static_cast<int>(changed.options.size()) - 1;
    const int shown = changed.indexOf(option().name).value_or(std::min(optionIndex(), last));
    m_undo.push(new Step(*this, description, {changed, shown}, mergeKey));
    return std::nullopt;
}

std::optional<InputError> Document::editOption(const QString& description, const std::function<void(Option&)>& change,
                                               const QString& mergeKey) {
    const auto changeProject = [&](const Project& before) {
        Option changed = option();
        change(changed);
        return withOption(before, optionIndex(), changed);
    };
    return edit(description, changeProject, mergeKey);
}

std::optional<InputError> Document::apply(const QString& description, const QList<Change>& changes,
                                          const QString& mergeKey) {
    const auto changeProject = [&](const Project& before) { return withChanges(before, optionIndex(), changes); };
    return edit(description, changeProject, mergeKey);
}

void Document::setOptionIndex(int index) {
    if (index >= 0 && index < project().options.size())
        show({project(), index});
}

void Document::setBaselineIndex(int index) {
    if (index == baselineIndex() || index < 0 || index >= project().options.size())
        return;
    m_baseline = project().options[index].name;
    emit baselineChanged();
}

void Document::select(const QList<Address>& addresses) {
    QList<Address> present = addresses;
    present.removeIf([&](const Address& address) { return !exists(project(), optionIndex(), address); });
    if (std::exchange(m_selection, present) != present)
        emit selectionChanged();
}

void Document::setStormOrigin(const std::optional<DeviceRef>& origin) {
    if (std::exchange(m_stormOrigin, origin) != origin)
        emit whatIfChanged();
}

void Document::setFailedParts(const QList<Part>& parts) {
    if (std::exchange(m_failed, parts) != parts)
        emit whatIfChanged();
}

void Document::setDrainedParts(const QList<Part>& parts) {
    if (std::exchange(m_drained, parts) != parts)
        emit whatIfChanged();
}

void Document::show(const State& state) {
    const int baseline = baselineIndex();
    const State before = std::exchange(m_state, state);
    if (!project().indexOf(m_baseline) && before.project.options.size() == project().options.size())
        m_baseline = project().options[baseline].name; // it was renamed

    // Whatever points at something that is gone is dropped before anybody is told.
    const auto gone = [&](const Part& part) { return !exists(project().catalog, option(), part); };
    const bool deselected =
        m_selection.removeIf([&](const Address& address) { return !exists(project(), optionIndex(), address); }) > 0;
    bool whatIf = m_failed.removeIf(gone) + m_drained.removeIf(gone) > 0;
    if (m_stormOrigin && gone(*m_stormOrigin)) {
        m_stormOrigin.reset();
        whatIf = true;
    }

    if (before.project != project())
        emit projectChanged();
    if (before.option != optionIndex() || before.project.options[before.option].name != option().name)
        emit optionChanged();
    if (baseline != baselineIndex())
        emit baselineChanged();
    if (deselected)
        emit selectionChanged();
    if (whatIf)
        emit whatIfChanged();
}

} // namespace fabricast
