#include "ui/canvas/canvas_pane.h"

#include "ui/canvas/canvas_actions.h"
#include "ui/canvas/insets.h"
#include "ui/canvas/outcome_bar.h"
#include "ui/theme/icons.h"
#include "ui/theme/layouts.h"

#include <QActionGroup>
#include <QLineEdit>
#include <QShortcut>
#include <QToolButton>

namespace fabricast {
namespace {

QToolButton* buttonFor(QAction* action, const QString& tip) {
    auto* button = new QToolButton;
    action->setToolTip(say("%1 (%2)", tip, action->shortcut().toString(QKeySequence::NativeText)));
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + "Button");
    button->setAccessibleName(action->text());
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

CanvasPane::CanvasPane(Document& document, LiveResults& results, QWidget* parent)
    : QWidget(parent), m_view(new CanvasView(document)), m_actions(new CanvasActions(*m_view)),
      m_outcome(new OutcomeBar(*m_view, results)), m_legend(new Legend(*m_view)), m_search(new QLineEdit),
      m_matches(styledLabel({}, "caption")) {
    columnIn(this, 0, 0, {makeBar(), m_outcome, {m_view, 1}});
    new Minimap(*m_view);
    makeEmptyNotice(*m_view, [this] { emit wizardWanted(); });
    setFocusProxy(m_view);

    connect(&m_view->editor(), &DesignEditor::refused, this, &CanvasPane::refused);
    connect(m_view, &CanvasView::retitleWanted, this, [this](const Address& it) { new InlineEditor(*m_view, it); });
    connect(m_actions, &CanvasActions::failuresChanged, this, [this, &document] {
        setShow(document.failedParts().isEmpty() && document.drainedParts().isEmpty() ? Show::Wiring : Show::Failure);
    });
    connect(m_actions, &CanvasActions::stormStarted, this, [this] {
        setShow(Show::Pause);
        m_outcome->playStorm();
    });
    connect(&document, &Document::projectReplaced, this, [this] { setShow(Show::Wiring); });
    setShow(Show::Wiring);
}

QWidget* CanvasPane::makeBar() {
    auto* bar = new QFrame;
    bar->setProperty("bar", true);
    auto* row =
        rowIn(bar, space::xs, {space::m, space::xs, space::s, space::xs + 1}, {makeShowButtons(), stretchItem(1)});
    makeSearch();
    row->addWidget(m_matches);
    row->addWidget(m_search, 2);
    for (const char* name : {"layOut", "zoomOut", "zoomIn", "zoomToFit"})
        row->addWidget(buttonFor(m_actions->named(name), m_actions->named(name)->text()));
    return bar;
}

QWidget* CanvasPane::makeShowButtons() {
    auto* buttons = new QWidget;
    auto* row = rowIn(buttons, 2, 0, {styledLabel(say("Show"), "muted"), gapItem(space::xs)});
    auto* choices = new QActionGroup(this);
    const auto add = [&](Show show, const char* name, const QString& command, const QString& word, const QString& tip) {
        const QKeySequence key(Qt::Key_1 + static_cast<int>(show));
        QAction* action =
            m_actions->make(name, command, {key}, QString(name).mid(4).toLower(), [this, show] { setShow(show); });
        action->setCheckable(true);
        action->setIconText(word);
        m_shows.append(choices->addAction(action));
        QToolButton* button = buttonFor(action, tip);
        button->setProperty("kind", "segment");
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        row->addWidget(button);
    };
    add(Show::Wiring, "showWiring", say("Show wiring"), say("Wiring"), say("How things are wired"));
    add(Show::Load, "showLoad", say("Show load"), say("Load"), say("How full each cable is while jobs communicate"));
    add(Show::Pause, "showPause", say("Show pause storm"), say("Pause"), say("How far a pause storm spreads"));
    add(Show::Failure, "showFailure", say("Show failure"), say("Failure"), say("What a failure cuts off"));
    add(Show::Counters, "showCounters", say("Show counters"), say("Counters"),
        say("Pauses, marks and discards that real devices have counted"));
    return buttons;
}

void CanvasPane::makeSearch() {
    m_search->setObjectName("canvasSearch");
    m_search->setAccessibleName(say("Find on the drawing"));
    m_search->setPlaceholderText(say("Find, e.g. leaf-a[3]"));
    m_search->addAction(icon("search", &Colours::muted), QLineEdit::LeadingPosition);
    m_search->setMinimumWidth(64);
    m_search->setMaximumWidth(190);
    m_matches->setObjectName("canvasMatches");
    connect(m_search, &QLineEdit::textChanged, this, [this] { findNext(true); });
    connect(m_search, &QLineEdit::returnPressed, this, [this] { findNext(false); });

    const auto leave = [this] {
        m_search->clear();
        m_view->setFocus();
    };
    new QShortcut(Qt::Key_Escape, m_search, this, leave, Qt::WidgetShortcut);
    QAction* find = m_actions->make("find", say("Find on the drawing"), {QKeySequence::Find}, "search", [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    find->setShortcutContext(Qt::WindowShortcut);
    m_actions->edit += {nullptr, find};
}

void CanvasPane::findNext(bool fromStart) {
    const QList<Hit> found = search(m_view->diagram(), m_search->text());
    if (found.isEmpty()) {
        m_matches->setText(m_search->text().trimmed().isEmpty() ? QString() : say("No match"));
        return;
    }
    m_match = fromStart ? 0 : static_cast<int>((m_match + 1) % found.size());
    m_matches->setText(say("%1 of %2", m_match + 1, found.size()));
    m_view->goTo(found[m_match]);
}

QList<QAction*> CanvasPane::editActions() const {
    return m_actions->edit;
}

QList<QAction*> CanvasPane::viewActions() const {
    return m_shows + QList<QAction*>{nullptr} + m_actions->view;
}

QList<QAction*> CanvasPane::designActions() const {
    return m_actions->design;
}

void CanvasPane::reveal(const QList<Address>& addresses) {
    m_view->document().select(addresses);
    m_view->bringIntoView(m_view->document().selection());
}

void CanvasPane::showCounters(const QString& path) {
    m_outcome->counters().open(path);
    setShow(Show::Counters);
}

void CanvasPane::setShow(Show show) {
    m_shows[static_cast<int>(show)]->setChecked(true);
    m_outcome->setShow(show);
    m_legend->setShow(show);
}

} // namespace fabricast
