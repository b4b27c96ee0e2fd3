#include "ui/manual/manual_window.h"

#include "core/base/text.h"
#include "ui/manual/page_view.h"
#include "ui/theme/icons.h"
#include "ui/theme/layouts.h"
#include "ui/theme/theme.h"

#include <QDesktopServices>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QScrollBar>
#include <QShortcut>
#include <QToolButton>

#include <utility>

namespace fabricast::manual {

void ManualWindow::open(QWidget& owner, const QUrl& place) {
    auto* window = owner.findChild<ManualWindow*>();
    if (!window)
        window = new ManualWindow(owner);
    window->setWindowState(window->windowState() & ~Qt::WindowMinimized);
    window->show();
    window->raise();
    window->activateWindow();
    if (!place.isEmpty() || window->m_history.isEmpty())
        window->go(place.isEmpty() ? home() : place);
}

ManualWindow::ManualWindow(QWidget& owner)
    : QWidget(&owner, Qt::Window), m_search(new QLineEdit), m_list(new QListWidget),
      m_nothing(styledLabel(say("No page has all of these words."), "muted")), m_page(new PageView),
      m_back(historyButton("manualBack", say("Back"), "chevron-left", QKeySequence::Back, -1)),
      m_forward(historyButton("manualForward", say("Forward"), "chevron-right", QKeySequence::Forward, 1)) {
    setObjectName("manual");
    setWindowTitle(say("Fabricast manual"));
    m_search->setObjectName("manualSearch");
    m_search->setPlaceholderText(say("Search the manual"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName("manualContents");
    m_list->setAccessibleName(say("Contents"));
    m_list->setProperty("kind", "flat");
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_nothing->setWordWrap(true);
    m_page->setAccessibleName(windowTitle());

    QHBoxLayout* top = nestedRow(2, {m_back, m_forward, {m_search, 1}});
    auto* side = new QWidget;
    side->setFixedWidth(270);
    columnIn(side, inheritedSpacing, space::s, {top, m_nothing, {m_list, 1}});
    rowIn(this, 0, 0, {side, {m_page, 1}});

    const auto choose = [this](const QListWidgetItem* item) {
        if (item && item->flags().testFlag(Qt::ItemIsEnabled))
            go(item->data(Qt::UserRole).toUrl());
    };
    connect(m_list, &QListWidget::currentItemChanged, this, choose);
    connect(m_list, &QListWidget::itemClicked, this, choose);
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::fillList);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (!words().isEmpty() && m_list->count() > 0)
            m_list->setCurrentRow((m_list->currentRow() + 1) % m_list->count());
    });
    connect(m_page, &PageView::linkChosen, this, &ManualWindow::go);
    new QShortcut(QKeySequence::Find, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    new QShortcut(Qt::Key_Escape, this, [this] { close(); });

    fillList();
    m_page->setFocus();
    resize(QSize(1180, 820).boundedTo(owner.screen()->availableSize() * 0.92));
}

QToolButton* ManualWindow::historyButton(const QString& name, const QString& text, const QString& iconName,
                                         QKeySequence::StandardKey keys, int step) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(iconName));
    button->setAccessibleName(text);
    button->setToolTip(text);
    button->setShortcut(keys);
    connect(button, &QToolButton::clicked, this, [this, step] { travel(step); });
    return button;
}

void ManualWindow::go(const QUrl& place) {
    if (!isInside(place) || place.path().endsWith(".pdf")) {
        QDesktopServices::openUrl(forTheSystem(place));
        return;
    }
    if (m_now >= 0)
        m_history[m_now].scroll = m_page->verticalScrollBar()->value();
    if (place != m_page->place()) {
        m_history.resize(++m_now);
        m_history.append({place});
    }
    showVisit();
}

void ManualWindow::travel(int step) {
    m_history[m_now].scroll = m_page->verticalScrollBar()->value();
    m_now += step;
    showVisit();
    m_page->verticalScrollBar()->setValue(m_history[m_now].scroll);
}

void ManualWindow::showVisit() {
    m_page->showPlace(m_history[m_now].place);
    m_page->mark(words());
    m_back->setEnabled(m_now > 0);
    m_forward->setEnabled(m_now + 1 < m_history.size());
    if (words().isEmpty())
        selectPage();
}

void ManualWindow::fillList() {
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    const auto add = [this](const QString& text, const QUrl& place) {
        (new QListWidgetItem(text, m_list))->setData(Qt::UserRole, place);
    };
    if (words().isEmpty()) {
        QString part;
        for (const Entry& entry : contents()) {
            if (std::exchange(part, entry.part) != entry.part) {
                auto* heading = new QListWidgetItem(part, m_list);
                heading->setFlags(Qt::NoItemFlags);
                heading->setFont(fontOf(TextStyle::Strong));
            }
            add(part.isEmpty() ? entry.title : "   " + entry.title, entry.place);
        }
        selectPage();
        m_page->mark({});
    } else {
        if (m_passages.isEmpty())
            m_passages = passages();
        for (const Passage& found : passagesWith(m_passages, words()))
            add(found.heading == found.page ? found.page : found.heading + QChar::LineSeparator + "   " + found.page,
                found.place);
    }
    m_nothing->setVisible(m_list->count() == 0);
}

void ManualWindow::selectPage() {
    const QSignalBlocker quiet(m_list);
    m_list->clearSelection();
    for (int row = 0; row < m_list->count(); ++row)
        if (m_list->item(row)->data(Qt::UserRole).toUrl().matches(m_page->place(), QUrl::RemoveFragment))
            m_list->setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
}

QStringList ManualWindow::words() const {
    return m_search->text().simplified().split(' ', Qt::SkipEmptyParts);
}

} // namespace fabricast::manual
