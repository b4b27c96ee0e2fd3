#pragma once

#include "ui/document/live_results.h"
#include "ui/shell/commands.h"
#include "ui/shell/exports.h"
#include "ui/shell/project_files.h"

#include <QMainWindow>

class QActionGroup;
class QShortcut;
class QStackedWidget;

namespace fabricast {

class DesignPage;
class StudyEditor;

/// One study in one window: the menus, and the welcome page or one of the views.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Design, Compare, Report, Lab, Explore, Welcome };

    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    /// Another window, which deletes itself when it closes.
    static MainWindow* openNew();

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] LiveResults& results() { return m_results; }
    [[nodiscard]] ProjectFiles& files() { return m_files; }
    [[nodiscard]] Page page() const { return m_page; }
    void showPage(Page page);

    /// Asks about each draft that a crash has left behind.
    void offerRecovery();

protected:
    void closeEvent(QCloseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    // In main_window_menus.cpp
    void makeMenus();
    void fillFileMenu(QMenu& menu);
    void fillEditMenu(QMenu& menu);
    void fillViewMenu(QMenu& menu);
    void fillDesignMenu(QMenu& menu);
    void fillAnalyseMenu(QMenu& menu);
    void fillHelpMenu(QMenu& menu);
    void fillRecentMenu();
    QAction* addCommand(QMenu& menu, const QString& text, const QKeySequence& keys, const QString& iconName,
                        const std::function<void()>& run);
    QAction* needsStudy(QAction* action);
    void addDesignActions(QMenu& menu, const QList<QAction*>& actions);
    QWidget* makeTopBar();
    [[nodiscard]] QList<Command> commands();

    QWidget* widgetOf(Page page);
    QWidget* makeWelcome();
    QWidget* makeCompare();
    QWidget* makeReport();
    QWidget* makeExplore();
    void refreshTitle();
    void runWizard();
    void openDropped(const QString& path);
    void showElement(const Address& address);
    void setPresenting(bool presenting);

    Document m_document;
    LiveResults m_results;
    Toast* m_toast;
    ProjectFiles m_files;
    Exports m_exports;

    Page m_page = Page::Welcome;
    QStackedWidget* m_stack;
    DesignPage* m_design;
    QMap<Page, QWidget*> m_pages; ///< each is made when it is first shown
    StudyEditor* m_studyEditor = nullptr;

    QMenuBar* m_menus;
    QMenu* m_recentMenu = nullptr;
    QWidget* m_studyButtons = nullptr;
    QActionGroup* m_views = nullptr; ///< in the order of Page
    QAction* m_exportPdf = nullptr;
    QAction* m_editStudy = nullptr;
    QAction* m_findCommand = nullptr;
    QList<QAction*> m_studyActions;  ///< of no use on the welcome page
    QList<QAction*> m_designActions; ///< of no use outside the Design view
    QShortcut* m_stopPresenting;
    Qt::WindowStates m_stateBeforePresenting;
};

} // namespace fabricast
