#pragma once

#include "ui/document/document.h"

#include <QFrame>

class QLineEdit;
class QMenu;
class QTabBar;

namespace fabricast {

/// One tab for each option, and what can be done to the current one.
class OptionTabs : public QFrame {
    Q_OBJECT

public:
    explicit OptionTabs(Document& document, QWidget* parent = nullptr);

    /// For the window's menus. A null entry is a separator.
    [[nodiscard]] QList<QAction*> optionActions() const;

signals:
    void refused(const QString& why);
    /// The rename box has closed, so another widget should take the focus.
    void renamingEnded();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeActions();
    void refresh();
    void fillList(QMenu& menu);
    void duplicate();
    void remove();
    void step(int by);
    void beginRenaming();
    void endRenaming(bool keep);
    bool edit(const QString& description, const std::function<Project(const Project&)>& change);

    Document& m_document;
    QTabBar* m_tabs;
    QLineEdit* m_nameBox;
    std::optional<OptionId> m_renaming;
    QAction* m_duplicate = nullptr;
    QAction* m_rename = nullptr;
    QAction* m_baseline = nullptr;
    QAction* m_delete = nullptr;
    QAction* m_next = nullptr;
    QAction* m_previous = nullptr;
};

} // namespace fabricast
