#include "ui/canvas/canvas_pane.h"
#include "ui/manual/manual_window.h"
#include "ui/shell/design_page.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/language_menu.h"
#include "ui/shell/main_window.h"
#include "ui/shell/option_tabs.h"
#include "ui/shell/preferences.h"
#include "ui/shell/widgets.h"
#include "ui/theme/icons.h"
#include "ui/theme/layouts.h"
#include "ui/theme/plain_text.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QGridLayout>
#include <QMenuBar>

namespace fabricast {
namespace {

QString iconNameOf(const Option& option, const Address& address) {
    switch (address.kind) {
    case Element::Hall: return "hall";
    case Element::Group: return keyOf(option.groups[GroupId(address.name)].role);
    case Element::Bundle: return "bundle";
    case Element::Circuit: return "circuit";
    case Element::Note: return "note";
    case Element::Job: return "job";
    case Element::Burst: return "cloud";
    case Element::Question: return "question";
    case Element::ServerModel:
    case Element::SwitchModel:
    case Element::OpticModel: return "catalog";
    default: return "settings";
    }
}

QPushButton* buttonFor(QAction& action, const QString& text, const QString& iconName, const QString& name,
                       const QString& kind) {
    QPushButton* made = shell::button(text, iconName, name, kind);
    made->setAccessibleName(text.isEmpty() ? shell::plainTitle(action.text()) : text);
    made->setToolTip(shell::tipWithShortcut(shell::plainTitle(action.toolTip()), action));
    QObject::connect(made, &QPushButton::clicked, &action, &QAction::trigger);
    return made;
}

QWidget* viewSwitch(const QActionGroup& views) {
    auto* frame = new QFrame;
    frame->setProperty("segments", true);
    auto* row = rowIn(frame, 2, 2);
    for (QAction* view : views.actions()) {
        QPushButton* segment = buttonFor(*view, shell::plainTitle(view->text()), {}, view->objectName(), "segment");
        segment->setCheckable(true);
        segment->setAutoExclusive(true);
        segment->setMinimumWidth(88);
        QObject::connect(view, &QAction::toggled, segment, &QPushButton::setChecked);
        row->addWidget(segment);
    }
    return frame;
}

} // namespace

void MainWindow::makeMenus() {
    fillFileMenu(*m_menus->addMenu(say("&File")));
    fillEditMenu(*m_menus->addMenu(say("&Edit")));
    fillViewMenu(*m_menus->addMenu(say("&View")));
    fillDesignMenu(*m_menus->addMenu(say("&Design")));
    fillAnalyseMenu(*m_menus->addMenu(say("&Analyse")));
    fillHelpMenu(*m_menus->addMenu(say("&Help")));
}

QAction* MainWindow::addCommand(QMenu& menu, const QString& text, const QKeySequence& keys, const QString& iconName,
                                const std::function<void()>& run) {
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, this);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, run);
    menu.addAction(action);
    addAction(action); // its shortcut then works in full screen, where the menus are hidden
    return action;
}

QAction* MainWindow::needsStudy(QAction* action) {
    m_studyActions.append(action);
    return action;
}

void MainWindow::addDesignActions(QMenu& menu, const QList<QAction*>& actions) {
    menu.addSeparator();
    for (QAction* action : actions) {
        if (action)
            menu.addAction(m_designActions.emplace_back(action));
        else
            menu.addSeparator();
    }
    menu.addSeparator();
}

void MainWindow::fillFileMenu(QMenu& menu) {
    addCommand(menu, say("&New study"), QKeySequence::New, "file", [this] { m_files.start(blankProject()); });
    addCommand(menu, say("New &window"), {"Ctrl+Shift+N"}, {}, [] { openNew(); });
    addCommand(menu, say("&Open…"), QKeySequence::Open, "open", [this] { m_files.askAndOpen(); });
    m_recentMenu = menu.addMenu(icon("history"), say("Open &recent"));
    connect(&menu, &QMenu::aboutToShow, this, &MainWindow::fillRecentMenu);
    addCommand(menu, say("&Import a topology…"), {"Ctrl+Shift+O"}, "wiring", [this] { m_files.askAndImport(); });
    menu.addSeparator();
    needsStudy(addCommand(menu, say("&Save"), QKeySequence::Save, "save", [this] { m_files.save(); }));
    needsStudy(addCommand(menu, say("Save &as…"), {"Ctrl+Shift+S"}, {}, [this] { m_files.saveAs(); }));
    menu.addSeparator();
    m_exportPdf =
        needsStudy(addCommand(menu, say("Export &PDF…"), {"Ctrl+P"}, "export", [this] { m_exports.askForReport(); }));
    needsStudy(addCommand(menu, say("Export &drawing as SVG or PNG…"), {"Ctrl+Shift+E"}, {},
                          [this] { m_exports.askForDrawing(); }));
    needsStudy(
        addCommand(menu, say("Export bill of &materials as XLSX or CSV…"), {}, {}, [this] { m_exports.askForBill(); }));
    needsStudy(
        addCommand(menu, say("Export compar&ison as XLSX or CSV…"), {}, {}, [this] { m_exports.askForComparison(); }));
    QMenu* tools = menu.addMenu(say("Export for other &tools"));
    needsStudy(tools->menuAction());
    m_studyActions += m_exports.addToolFormats(*tools);
    menu.addSeparator();
    needsStudy(addCommand(menu, say("&Close study"), {"Ctrl+W"}, "home", [this] {
        if (m_files.start(blankProject()))
            showPage(Page::Welcome);
    }));
    addCommand(menu, say("&Quit"), {"Ctrl+Q"}, {}, &QApplication::closeAllWindows);
}

void MainWindow::fillRecentMenu() {
    m_recentMenu->clear();
    for (const QString& path : preferences::recentFiles())
        m_recentMenu->addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this,
                                [this, path] { QTimer::singleShot(0, this, [this, path] { m_files.open(path); }); });
    m_recentMenu->setEnabled(!m_recentMenu->isEmpty());
}

void MainWindow::fillEditMenu(QMenu& menu) {
    QUndoStack& history = m_document.undoStack();
    QAction* undo = addCommand(menu, {}, QKeySequence::Undo, "undo", [&history] { history.undo(); });
    QAction* redo = addCommand(menu, {}, {}, "redo", [&history] { history.redo(); });
    redo->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
    const auto refresh = [&history, undo, redo] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText(history.canUndo() ? say("&Undo: %1", withoutMnemonics(history.undoText())) : say("&Undo"));
        redo->setText(history.canRedo() ? say("&Redo: %1", withoutMnemonics(history.redoText())) : say("&Redo"));
    };
    connect(&history, &QUndoStack::indexChanged, this, refresh);
    refresh();
    addDesignActions(menu, m_design->canvas().editActions());
    m_findCommand =
        addCommand(menu, say("Command &palette…"), {}, "command", [this] { showCommandPalette(*this, commands()); });
    m_findCommand->setShortcuts({{"Ctrl+K"}, {"Ctrl+Shift+P"}});
}

void MainWindow::fillViewMenu(QMenu& menu) {
    m_views = new QActionGroup(this);
    const auto addView = [&](const QString& text, const char* keys, const QString& name, Page page) {
        QAction* view = needsStudy(addCommand(menu, text, {keys}, {}, [this, page] { showPage(page); }));
        view->setObjectName(name);
        view->setCheckable(true);
        m_views->addAction(view);
    };
    addView(say("&Design"), "Alt+1", "showDesign", Page::Design);
    addView(say("&Compare"), "Alt+2", "showCompare", Page::Compare);
    addView(say("&Report"), "Alt+3", "showReport", Page::Report);
    addView(say("&Lab"), "Alt+4", "showLab", Page::Lab);
    addView(say("E&xplore"), "Alt+5", "showExplore", Page::Explore);
    needsStudy(addCommand(menu, say("Compare in &full screen"), {"F11"}, "full-screen",
                          [this] { setPresenting(menuWidget()->isVisible()); }));
    addDesignActions(menu, m_design->canvas().viewActions());
    QMenu* panels = menu.addMenu(say("&Panels"));
    addDesignActions(*panels, m_design->panelActions());
    m_designActions.append(panels->menuAction());

    QAction* dark = addCommand(menu, say("Dark &theme"), {}, {}, [] {
        preferences::setScheme(Theme::instance().scheme() == Scheme::Dark ? Scheme::Light : Scheme::Dark);
        Theme::instance().apply(preferences::scheme());
    });
    dark->setCheckable(true);
    const auto refresh = [dark] { dark->setChecked(Theme::instance().scheme() == Scheme::Dark); };
    connect(&Theme::instance(), &Theme::changed, dark, refresh);
    refresh();
    shell::addLanguageMenu(menu, *this);
}

void MainWindow::fillDesignMenu(QMenu& menu) {
    addCommand(menu, say("&Size a fabric…"), {"Ctrl+Shift+W"}, "wizard", [this] { runWizard(); });
    addDesignActions(menu, m_design->canvas().designActions());
    addDesignActions(menu, m_design->tabs().optionActions());
}

void MainWindow::fillAnalyseMenu(QMenu& menu) {
    const auto addPage = [&](const QString& text, const char* keys, const QString& iconName, Element kind) {
        return needsStudy(addCommand(menu, text, {keys}, iconName, [this, kind] { showElement({kind}); }));
    };
    m_editStudy = addPage(say("&Jobs…"), "Ctrl+J", "job", Element::Job);
    m_editStudy->setToolTip(say("Edit the jobs, the cloud burst, the questions and the hardware"));
    addPage(say("Cloud &burst…"), "", "cloud", Element::Burst);
    addPage(say("&Reliability…"), "", "failure", Element::Reliability);
    addPage(say("Re&silience…"), "", "hall", Element::Resilience);
    addPage(say("&Economics…"), "", "cost", Element::Economics);
    addPage(say("&Questions…"), "", "question", Element::Question);
    addPage(say("R&anges…"), "", "load", Element::Range);
    addPage(say("&Hardware catalog…"), "", "catalog", Element::ServerModel);
    addPage(say("&Title and notes…"), "", "note", Element::Project);
}

void MainWindow::fillHelpMenu(QMenu& menu) {
    addCommand(menu, say("&Manual"), {"F1"}, "question", [this] { manual::ManualWindow::open(*this); });
    addCommand(menu, say("&Tutorial"), {}, {},
               [this] { manual::ManualWindow::open(*this, manual::pageNamed("guide/tutorial")); });
    addCommand(menu, say("&Keyboard shortcuts"), {"Ctrl+F1"}, {},
               [this] { showShortcuts(*this, commandsOf(*m_menus)); });
    addCommand(menu, say("&About Fabricast"), {}, "info", [this] { shell::showAbout(*this); });
}

QWidget* MainWindow::makeTopBar() {
    m_menus->setAccessibleName(say("Menus"));
    m_studyButtons = new QWidget;
    rowIn(m_studyButtons, space::s, 0,
          {viewSwitch(*m_views), stretchItem(1), buttonFor(*m_findCommand, {}, "search", "findCommand", "flat"),
           buttonFor(*m_editStudy, say("Study"), "settings", "editStudy", {}),
           buttonFor(*m_exportPdf, say("Export PDF"), "export", "exportPdf", "primary")});

    auto* bar = new QFrame;
    bar->setProperty("bar", true);
    bar->setFixedHeight(44);
    auto* row = rowIn(bar, inheritedSpacing, {space::s, 0, space::s, 0});
    // These stretch factors put the view switch near the middle of the window.
    row->addWidget(m_menus, 2, Qt::AlignVCenter);
    row->addWidget(m_studyButtons, 3, Qt::AlignVCenter);
    return bar;
}

QList<Command> MainWindow::commands() {
    fillRecentMenu();
    QList<Command> all = commandsOf(*m_menus);
    if (m_page == Page::Welcome)
        return all;
    const Project& project = m_document.project();
    for (int index = 0; index < project.options.size(); ++index)
        all.append({project.options[index].name.text, say("Option"), icon("compare"), {}, true, [this, index] {
                        m_document.setOptionIndex(index);
                        showPage(Page::Design);
                    }});
    for (const Address& address : addressesOf(m_document.option()) + addressesOf(project)) {
        const QString place = belongsToOption(address.kind) ? say("In this option") : say("In the study");
        all.append({titleOf(address), place, icon(iconNameOf(m_document.option(), address)), {}, true, [this, address] {
                        showElement(address);
                    }});
    }
    return all;
}

} // namespace fabricast
