#pragma once

#include "ui/canvas/canvas_view.h"

class QMenu;

namespace fabricast {

/// The canvas's commands, for its keys, its context menu and the window's menus. A null entry is a separator.
class CanvasActions : public QObject {
    Q_OBJECT

public:
    explicit CanvasActions(CanvasView& view);

    QList<QAction*> edit;
    QList<QAction*> view;
    QList<QAction*> design;

    /// By its object name.
    [[nodiscard]] QAction* named(const char* name) const;
    /// A command whose keys work while the drawing has the focus. `possible` says when it is enabled.
    QAction* make(const char* name, const QString& text, const QList<QKeySequence>& keys, const QString& iconName,
                  const std::function<void()>& act, std::function<bool()> possible = {});

signals:
    void stormStarted();
    void failuresChanged();

private:
    void makeEditActions();
    void makeViewActions();
    void makeDesignActions();
    void makeArrangeActions();
    void makeWhatIfActions();
    void update();
    void showMenu(QPoint global, std::optional<QPointF> point);
    void addBackgroundEntries(QMenu& menu, std::optional<QPointF> point);
    void addHallMenu(QMenu& menu);

    void step(int by, bool keep);
    void lookInside();
    void wireSelected();
    void markCableFaulty();
    [[nodiscard]] QList<GroupId> selectedGroups() const;
    [[nodiscard]] QList<Part> selectedParts() const;
    [[nodiscard]] bool selectionIsAmong(const QList<Part>& parts) const;
    /// `parts` without the selection if it holds all of it, and otherwise with the selection added.
    [[nodiscard]] QList<Part> toggled(QList<Part> parts) const;
    [[nodiscard]] std::optional<DeviceRef> selectedHost() const;

    CanvasView& m_view;
    Document& m_document;
    DesignEditor& m_editor;
    QList<QAction*> m_arrange;
    QList<std::pair<QAction*, std::function<bool()>>> m_conditions;
};

} // namespace fabricast
