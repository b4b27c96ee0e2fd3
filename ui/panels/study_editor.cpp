#include "ui/panels/study_editor.h"

#include "ui/panels/fields/controls.h"
#include "ui/panels/pages/study_page.h"
#include "ui/theme/icons.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {
namespace {

struct PageInfo {
    const char* iconName;
    Text title;
    QList<Element> holds;
    StudyPage* (*make)(Document&, LiveResults&);
};

const std::array<PageInfo, 11> studyPages{{
    {"report", _("General"), {Element::Project, Element::Study}, makeGeneralPage},
    {"job", _("Jobs"), {Element::Job}, makeJobsPage},
    {"cloud", _("Cloud burst"), {Element::Burst}, makeBurstPage},
    {"failure", _("Reliability"), {Element::Reliability}, makeReliabilityPage},
    {"hall", _("Resilience"), {Element::Resilience}, makeResiliencePage},
    {"cost", _("Economics"), {Element::Economics}, makeEconomicsPage},
    {"question", _("Questions"), {Element::Question, Element::Requirement, Element::Preference}, makeQuestionsPage},
    {"load", _("Ranges"), {Element::Range}, makeRangesPage},
    {"search", _("Search"), {Element::Search}, makeSearchSettingsPage},
    {"check", _("Waivers"), {Element::Waiver}, makeWaiversPage},
    {"catalog", _("Catalog"), {Element::ServerModel, Element::SwitchModel, Element::OpticModel}, makeCatalogPage},
}};

} // namespace

StudyEditor::StudyEditor(Document& document, LiveResults& results, QWidget* parent)
    : QDialog(parent), m_document(document), m_results(results), m_contents(new QListWidget),
      m_pages(new QStackedWidget) {
    setObjectName("study-editor");
    setWindowTitle(say("Study"));
    resize(1020, 660);
    m_contents->setObjectName("pages");
    m_contents->setAccessibleName(say("Parts of the study"));
    m_contents->setProperty("kind", "flat");
    m_contents->setFixedWidth(148);
    m_contents->setIconSize({18, 18});
    m_contents->setSpacing(1);
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* side = new QWidget;
    columnIn(side, 0, space::s)->addWidget(m_contents);
    QHBoxLayout* body = nestedRow(inheritedSpacing, {side, new Divider(Qt::Vertical), {m_pages, 1}});
    columnIn(this, 0, 0, {{body, 1}, new Divider, makeFooter(document)});

    for (const PageInfo& page : studyPages)
        (new QListWidgetItem(icon(page.iconName), say(page.title), m_contents))->setSizeHint({0, 32});
    m_contents->setCurrentRow(0);
    connect(m_contents, &QListWidget::currentRowChanged, this, &StudyEditor::turnTo);

    // A window's shortcuts do not reach its dialogs, and people save from wherever they are typing.
    for (QAction* action : parent != nullptr ? parent->findChildren<QAction*>() : QList<QAction*>())
        if (action->shortcuts().contains(QKeySequence(QKeySequence::Save)))
            addAction(action);
}

StudyPage* StudyEditor::turnTo(int row) {
    if (!m_made.contains(row)) {
        m_pages->addWidget(m_made[row] = studyPages.at(row).make(m_document, m_results));
        chainTabs(m_contents, layout());
    }
    m_pages->setCurrentWidget(m_made[row]);
    return m_made[row];
}

void StudyEditor::showEvent(QShowEvent* event) {
    turnTo(m_contents->currentRow());
    QDialog::showEvent(event);
}

QWidget* StudyEditor::makeFooter(Document& document) {
    auto* footer = new QWidget;
    QHBoxLayout* line = rowIn(footer, space::xs, {space::s, space::s, space::m, space::s});
    const auto offer = [&](QAction* action, const QString& name, const QList<QKeySequence>& keys) {
        action->setIcon(icon(name));
        action->setShortcuts(keys);
        addAction(action);
        QToolButton* button = iconButton(name, action->text(), name);
        button->setDefaultAction(action);
        // The step's name may hold the user's own text.
        const auto describe = [action] { action->setToolTip(plainTip(action->text())); };
        connect(action, &QAction::changed, action, describe);
        describe();
        line->addWidget(button);
    };
    QList<QKeySequence> redoKeys = QKeySequence::keyBindings(QKeySequence::Redo);
    if (const QKeySequence usual(Qt::CTRL | Qt::Key_Y); !redoKeys.contains(usual))
        redoKeys.append(usual);
    offer(document.undoStack().createUndoAction(this), "undo", QKeySequence::keyBindings(QKeySequence::Undo));
    offer(document.undoStack().createRedoAction(this), "redo", redoKeys);

    line->addSpacing(space::s);
    line->addWidget(styledLabel(say("Edits take effect at once, in every option."), "caption"), 1);
    QPushButton* done = textButton(say("Close"), "close");
    connect(done, &QPushButton::clicked, this, &QDialog::close);
    line->addWidget(done);
    return footer;
}

void StudyEditor::showElement(const Address& address) {
    const auto holdsIt = [&](const PageInfo& it) { return it.holds.contains(address.kind); };
    if (const int row = static_cast<int>(std::ranges::find_if(studyPages, holdsIt) - studyPages.begin());
        row < m_contents->count())
        m_contents->setCurrentRow(row);
    StudyPage* shown = turnTo(m_contents->currentRow());
    show();
    shown->reveal(address);
    raise();
    activateWindow();
}

} // namespace fabricast
