#pragma once

#include "core/analysis/results.h"
#include "core/base/error.h"

#include <QObject>
#include <QUndoStack>

namespace fabricast {

/// The open project: its value, its history, and what the user is looking at. Every view reads it and edits through it.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Project project = blankProject(), QObject* parent = nullptr);

    [[nodiscard]] const Project& project() const { return m_state.project; }
    [[nodiscard]] int optionIndex() const { return m_state.option; }
    [[nodiscard]] const Option& option() const { return project().options[optionIndex()]; }
    [[nodiscard]] int baselineIndex() const { return project().indexOf(m_baseline).value_or(0); }
    [[nodiscard]] QUndoStack& undoStack() { return m_undo; }
    [[nodiscard]] bool isModified() const { return !m_undo.isClean(); }

    /// The file that Save writes; empty for a project that has none yet.
    [[nodiscard]] const QString& path() const { return m_path; }

    /// Starts over with another project and no history.
    void reset(Project project, const QString& path = {});
    /// Throws InputError, and then leaves both the file and the document as they were.
    void saveAs(const QString& path);

    /// One undoable step. `change` gives the new project; if it throws InputError or gives an invalid project, nothing
    /// changes and the error is returned. Steps in a row with the same non-empty `mergeKey` become one.
    std::optional<InputError> edit(const QString& description, const std::function<Project(const Project&)>& change,
                                   const QString& mergeKey = {});
    /// The same for a change to the current option, which options based on it follow.
    std::optional<InputError> editOption(const QString& description, const std::function<void(Option&)>& change,
                                         const QString& mergeKey = {});
    /// The same for fields given by their addresses.
    std::optional<InputError> apply(const QString& description, const QList<Change>& changes,
                                    const QString& mergeKey = {});

    void setOptionIndex(int index);
    void setBaselineIndex(int index);

    /// Things of the current option or of the study. One device is an Element::Override address, "group[index]".
    [[nodiscard]] const QList<Address>& selection() const { return m_selection; }
    void select(const QList<Address>& addresses);

    /// What the user is trying out on the current option. It is no part of the project, and is not saved.
    [[nodiscard]] const std::optional<DeviceRef>& stormOrigin() const { return m_stormOrigin; }
    [[nodiscard]] const QList<Part>& failedParts() const { return m_failed; }
    [[nodiscard]] const QList<Part>& drainedParts() const { return m_drained; }
    void setStormOrigin(const std::optional<DeviceRef>& origin);
    void setFailedParts(const QList<Part>& parts);
    void setDrainedParts(const QList<Part>& parts);

signals:
    void projectChanged();
    /// After reset(), and after the projectChanged() that comes with it.
    void projectReplaced();
    void optionChanged();
    void baselineChanged();
    void selectionChanged();
    void whatIfChanged();
    void pathChanged();

private:
    struct State {
        Project project;
        int option = 0;
    };
    class Step;

    void show(const State& state);

    State m_state;
    OptionId m_baseline;
    QString m_path;
    QList<Address> m_selection;
    std::optional<DeviceRef> m_stormOrigin;
    QList<Part> m_failed;
    QList<Part> m_drained;
    QUndoStack m_undo;
};

} // namespace fabricast
