#include "ui/shell/main_window.h"

#include "core/formats/telemetry/counters.h"
#include "core/model/generate/templates.h"
#include "ui/answers/measured_view.h"
#include "ui/canvas/canvas_pane.h"
#include "ui/compare/compare_view.h"
#include "ui/explore/explore_view.h"
#include "ui/lab/lab_view.h"
#include "ui/panels/study_editor.h"
#include "ui/report/view/report_view.h"
#include "ui/shell/design_page.h"
#include "ui/shell/preferences.h"
#include "ui/shell/toast.h"
#include "ui/shell/welcome_page.h"
#include "ui/shell/widgets.h"
#include "ui/shell/wizard.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QFile>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>
#include <QWindow>

namespace fabricast {

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent), m_results(m_document), m_toast(new Toast(*this)), m_files(m_document, *this, *m_toast),
      m_exports(m_document, m_results, *this, *m_toast), m_stack(new QStackedWidget),
      m_design(new DesignPage(m_document, m_results)), m_menus(new QMenuBar),
      m_stopPresenting(new QShortcut(Qt::Key_Escape, this)) {
    setWindowIcon(QIcon(":/resources/icons/fabricast.svg"));
    setAcceptDrops(true);
    m_pages[Page::Design] = m_design;
    m_stack->addWidget(m_design);
    makeMenus();
    setMenuWidget(makeTopBar());
    setCentralWidget(m_stack);
    m_stopPresenting->setEnabled(false);

    connect(m_stopPresenting, &QShortcut::activated, this, [this] { setPresenting(false); });
    connect(m_design, &DesignPage::refused, this, [this](const QString& why) { m_toast->tell(why); });
    connect(m_design, &DesignPage::studyWanted, this, &MainWindow::showElement);
    connect(&m_design->canvas(), &CanvasPane::wizardWanted, this, &MainWindow::runWizard);
    connect(&m_results, &LiveResults::failed, this, [this](const QString& why) {
        m_toast->keepTelling(say("The analysis did not finish: %1", why), say("Dismiss"), [] {});
    });
    connect(&m_document, &Document::projectReplaced, this, [this] { showPage(Page::Design); });
    connect(&m_document, &Document::projectChanged, this, &MainWindow::refreshTitle);
    connect(&m_document, &Document::pathChanged, this, &MainWindow::refreshTitle);
    connect(&m_document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::refreshTitle);

    if (!restoreGeometry(preferences::layout("window")))
        resize(QSize(1600, 1000).boundedTo(screen()->availableSize()));
}

MainWindow::~MainWindow() {
    // The views refer to the document, so they are deleted first. Its undo stack emits signals as it is destroyed.
    m_document.disconnect(this);
    m_document.undoStack().disconnect();
    delete m_studyEditor;
    delete m_stack;
}

MainWindow* MainWindow::openNew() {
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return window;
}

QWidget* MainWindow::widgetOf(Page page) {
    if (!m_pages.contains(page)) {
        m_pages[page] = page == Page::Welcome   ? makeWelcome()
                        : page == Page::Compare ? makeCompare()
                        : page == Page::Lab     ? new LabView(m_document, m_results)
                        : page == Page::Explore ? makeExplore()
                                                : makeReport();
        m_stack->addWidget(m_pages[page]);
    }
    return m_pages[page];
}

QWidget* MainWindow::makeWelcome() {
    auto* welcome = new WelcomePage;
    connect(welcome, &WelcomePage::wizardWanted, this, &MainWindow::runWizard);
    connect(welcome, &WelcomePage::browseWanted, &m_files, &ProjectFiles::askAndOpen);
    connect(welcome, &WelcomePage::importWanted, &m_files, &ProjectFiles::askAndImport);
    connect(welcome, &WelcomePage::projectChosen, &m_files, &ProjectFiles::start);
    connect(welcome, &WelcomePage::fileChosen, this, [this, welcome](const QString& path) {
        if (!m_files.open(path))
            welcome->refresh();
    });
    return welcome;
}

QWidget* MainWindow::makeCompare() {
    auto* compare = new CompareView(m_document, m_results);
    connect(compare, &CompareView::fullScreenToggled, this, [this] { setPresenting(!m_stopPresenting->isEnabled()); });
    connect(compare, &CompareView::editWanted, this, &MainWindow::showElement);
    connect(compare, &CompareView::optionOpened, this, [this](int option) {
        m_document.setOptionIndex(option);
        showPage(Page::Design);
    });
    return compare;
}

QWidget* MainWindow::makeReport() {
    auto* report = new ReportView(m_document, m_results);
    connect(report, &ReportView::comparisonExportWanted, &m_exports, &Exports::askForComparison);
    connect(report, &ReportView::billExportWanted, &m_exports, &Exports::askForBill);
    return report;
}

QWidget* MainWindow::makeExplore() {
    auto* explore = new ExploreView(m_document, m_results);
    connect(explore, &ExploreView::editWanted, this, &MainWindow::showElement);
    connect(explore, &ExploreView::optionAdded, this, [this](int option) {
        m_document.setOptionIndex(option);
        showPage(Page::Design);
        m_toast->tell(say("Added the option %1.", m_document.option().name));
    });
    return explore;
}

void MainWindow::showPage(Page page) {
    if (page != Page::Compare)
        setPresenting(false);
    m_page = page;
    m_stack->setCurrentWidget(widgetOf(page));
    const bool hasStudy = page != Page::Welcome;
    m_studyButtons->setVisible(hasStudy);
    for (QAction* action : std::as_const(m_studyActions))
        action->setEnabled(hasStudy);
    // Hiding an action silences its shortcut, and leaves it to its owner to say whether it is enabled.
    for (QAction* action : std::as_const(m_designActions))
        action->setVisible(page == Page::Design);
    if (hasStudy)
        m_views->actions().at(static_cast<int>(page))->setChecked(true);
    else if (m_studyEditor)
        m_studyEditor->hide();
    if (page == Page::Design)
        m_design->focusCanvas();
    refreshTitle();
}

void MainWindow::setPresenting(bool presenting) {
    if (presenting == m_stopPresenting->isEnabled())
        return;
    m_stopPresenting->setEnabled(presenting);
    menuWidget()->setVisible(!presenting);
    if (presenting) {
        showPage(Page::Compare);
        m_stateBeforePresenting = windowState();
        m_toast->tell(say("Press Esc to leave full screen."));
    } else {
        m_toast->hide();
    }
    setWindowState(presenting ? windowState() | Qt::WindowFullScreen : m_stateBeforePresenting);
}

void MainWindow::refreshTitle() {
    // Qt shows "[*]" as the mark of unsaved changes, and a doubled one as itself.
    const QString name = m_files.displayName().replace("[*]", "[*][*]");
    setWindowTitle(m_page == Page::Welcome ? QString("Fabricast[*]") : name + "[*] – Fabricast");
    setWindowModified(m_document.isModified());
}

void MainWindow::runWizard() {
    Wizard wizard(m_document.project().catalog, this);
    if (wizard.exec() != QDialog::Accepted)
        return;
    const qsizetype options = m_document.project().options.size();
    const auto error = m_document.edit(say("Size a fabric"), [&](const Project& project) {
        return withDesign(project, m_document.optionIndex(), wizard.design(), wizard.title());
    });
    if (error)
        return m_toast->tell(error->message());
    m_document.setOptionIndex(static_cast<int>(options)); // the new one, if there is one
    showPage(Page::Design);
}

void MainWindow::showElement(const Address& address) {
    if (belongsToOption(address.kind)) {
        showPage(Page::Design);
        m_design->reveal({address});
        return;
    }
    if (!m_studyEditor)
        m_studyEditor = new StudyEditor(m_document, m_results, this);
    m_studyEditor->showElement(address);
}

void MainWindow::offerRecovery() {
    bool taken = false;
    for (auto& abandoned : Draft::abandoned(Draft::usualFolder())) {
        if (auto draft = m_files.offer(std::move(abandoned))) {
            MainWindow* window = std::exchange(taken, true) ? openNew() : this;
            window->m_files.recover(std::move(draft));
        }
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.release());
    if (!event->isAccepted())
        return;
    if (!isFullScreen())
        preferences::setLayout("window", saveGeometry());
    m_design->rememberLayout();
}

void MainWindow::showEvent(QShowEvent* event) {
    // A window that was given a study before it was shown never builds the welcome page.
    if (m_page == Page::Welcome)
        showPage(Page::Welcome);
    // Dropped files are caught ahead of the canvas and the text boxes, which would take them for their own.
    windowHandle()->installEventFilter(this);
    QMainWindow::showEvent(event);
}

void MainWindow::openDropped(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !holdsCounters(file.read(counterSignBytes))) {
        m_files.openOrImport(path);
    } else if (m_page == Page::Welcome) {
        m_toast->tell(say("These are counters. Open the study of their site first, and drop them on its drawing."));
    } else {
        showPage(Page::Design);
        m_design->canvas().showCounters(path);
    }
}

bool MainWindow::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QList<QUrl> urls = drop->mimeData()->urls();
    if (urls.size() != 1 || !urls.first().isLocalFile())
        return false;
    if (!urls.first().toLocalFile().endsWith(".fabric", Qt::CaseInsensitive))
        for (const QWidget* under = childAt(drop->position().toPoint()); under != nullptr;
             under = under->parentWidget())
            if (under->property(MeasuredView::takesFiles).toBool())
                return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    // Any question comes after the drop is over, or the file manager would hang until it was answered.
    if (event->type() == QEvent::Drop)
        QTimer::singleShot(0, this, [this, path = urls.first().toLocalFile()] { openDropped(path); });
    return true;
}

} // namespace fabricast
