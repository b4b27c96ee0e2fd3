#include "ui/shell/design_page.h"

#include "ui/answers/answers_pane.h"
#include "ui/canvas/palette.h"
#include "ui/panels/inspector.h"
#include "ui/shell/option_tabs.h"
#include "ui/shell/preferences.h"
#include "ui/theme/layouts.h"

#include <QAction>
#include <QApplication>
#include <QSplitter>

namespace fabricast {
namespace {

constexpr int paletteWidth = 224;
constexpr int inspectorWidth = 312;
constexpr int leastAnswersHeight = 236;
constexpr int mostAnswersHeight = 360;

Show overlayFor(Section section) {
    switch (section) {
    case Section::Jobs: return Show::Load;
    case Section::Pause: return Show::Pause;
    case Section::Failure:
    case Section::Goodput: return Show::Failure;
    default: return Show::Wiring;
    }
}

QFrame* asPanel(QWidget* content) {
    auto* frame = new QFrame;
    frame->setProperty("panel", true);
    columnIn(frame, inheritedSpacing, 0, {content});
    return frame;
}

/// Gives the focus to the first thing in `panel` that takes it from the Tab key.
bool focusInside(QWidget& panel) {
    QWidget* candidate = &panel;
    do {
        if (panel.isAncestorOf(candidate) && candidate->isVisible() && candidate->isEnabled() &&
            (candidate->focusPolicy() & Qt::TabFocus) != 0) {
            candidate->setFocus(Qt::TabFocusReason);
            return true;
        }
        candidate = candidate->nextInFocusChain();
    } while (candidate != &panel);
    return false;
}

} // namespace

DesignPage::DesignPage(Document& document, LiveResults& results, QWidget* parent)
    : QWidget(parent), m_tabs(new OptionTabs(document)), m_canvas(new CanvasPane(document, results)),
      m_palette(new Palette(*m_canvas)), m_inspector(new Inspector(document, results)),
      m_answers(new AnswersPane(document, results)), m_across(new QSplitter(Qt::Horizontal)),
      m_down(new QSplitter(Qt::Vertical)) {
    m_across->setObjectName("across");
    m_across->addWidget(asPanel(m_palette));
    m_across->addWidget(m_canvas);
    m_across->addWidget(asPanel(m_inspector));
    m_across->setStretchFactor(1, 1);
    m_down->setObjectName("down");
    m_down->addWidget(m_across);
    m_down->addWidget(m_answers);
    m_down->setStretchFactor(0, 1);

    columnIn(this, 0, 0, {m_tabs, {m_down, 1}});

    connectParts();
    makePanelActions();
}

void DesignPage::showEvent(QShowEvent*) {
    // The usual sizes depend on the window's, which is not known until now.
    if (std::exchange(m_laidOut, true))
        return;
    resetLayout();
    for (QSplitter* splitter : {m_across, m_down}) {
        splitter->restoreState(preferences::layout(splitter->objectName()));
        splitter->setChildrenCollapsible(false);
    }
}

void DesignPage::connectParts() {
    connect(m_tabs, &OptionTabs::refused, this, &DesignPage::refused);
    connect(m_tabs, &OptionTabs::renamingEnded, this, &DesignPage::focusCanvas);
    connect(m_canvas, &CanvasPane::refused, this, &DesignPage::refused);
    connect(m_inspector, &Inspector::editWanted, this, &DesignPage::studyWanted);
    connect(m_answers, &AnswersPane::sectionChosen, this, [this](Section it) { m_canvas->setShow(overlayFor(it)); });
    connect(m_answers, &AnswersPane::revealWanted, this, &DesignPage::reveal);
    connect(m_answers, &AnswersPane::editWanted, this, [this](const Address& address) {
        reveal({address});
        if (belongsToOption(address.kind))
            showInspector();
    });
}

void DesignPage::makePanelActions() {
    const auto make = [this](const QString& text, const char* keys) {
        auto* action = new QAction(text, this);
        action->setShortcut(QKeySequence(keys));
        m_panelActions.append(action);
        return action;
    };
    const auto toggle = [&](const QString& text, const char* keys, QWidget* panel, const QString& name) {
        QAction* action = make(text, keys);
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(preferences::layout(name) != "hidden");
        if (!action->isChecked())
            panel->hide();
        connect(action, &QAction::toggled, panel, &QWidget::setVisible);
    };
    toggle(say("Palette panel"), "F7", m_across->widget(0), "palettePanel");
    toggle(say("Inspector panel"), "F8", m_across->widget(2), "inspectorPanel");
    toggle(say("Answers panel"), "F9", m_answers, "answersPanel");
    connect(make(say("Go to the next panel"), "F6"), &QAction::triggered, this, &DesignPage::focusNextPanel);
    connect(make(say("Go to the inspector"), "Ctrl+I"), &QAction::triggered, this, &DesignPage::showInspector);
    connect(make(say("Reset the panels"), ""), &QAction::triggered, this, [this] {
        for (QAction* action : std::as_const(m_panelActions))
            action->setChecked(true);
        resetLayout();
    });
}

void DesignPage::resetLayout() {
    const int answersHeight = std::clamp(height() / 3, leastAnswersHeight, mostAnswersHeight);
    m_across->setSizes({paletteWidth, std::max(1, m_across->width() - paletteWidth - inspectorWidth), inspectorWidth});
    m_down->setSizes({std::max(1, m_down->height() - answersHeight), answersHeight});
}

void DesignPage::rememberLayout() const {
    if (!m_laidOut)
        return;
    for (const QSplitter* splitter : {m_across, m_down})
        preferences::setLayout(splitter->objectName(), splitter->saveState());
    for (const QAction* action : m_panelActions)
        if (action->isCheckable())
            preferences::setLayout(action->objectName(), action->isChecked() ? "shown" : "hidden");
}

void DesignPage::reveal(const QList<Address>& addresses) {
    QList<Address> drawn = addresses;
    drawn.removeIf([](const Address& address) { return !belongsToOption(address.kind); });
    if (drawn.isEmpty() && !addresses.isEmpty())
        emit studyWanted(addresses.first());
    else
        m_canvas->reveal(drawn);
}

void DesignPage::focusCanvas() {
    m_canvas->setFocus();
}

void DesignPage::showInspector() {
    findChild<QAction*>("inspectorPanel")->setChecked(true);
    m_inspector->focusFirstField();
}

void DesignPage::focusNextPanel() {
    const QList<QWidget*> panels{m_tabs, m_palette, m_canvas, m_inspector, m_answers};
    const auto holdsFocus = [](const QWidget* panel) { return panel->isAncestorOf(QApplication::focusWidget()); };
    const auto current = std::ranges::find_if(panels, holdsFocus) - panels.begin();
    for (int step = 1; step <= panels.size(); ++step) {
        QWidget* panel = panels[(current + step) % panels.size()];
        if (panel == m_canvas)
            return focusCanvas();
        if (focusInside(*panel))
            return;
    }
}

} // namespace fabricast
