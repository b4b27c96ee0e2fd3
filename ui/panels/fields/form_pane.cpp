#include "ui/panels/fields/form_pane.h"

#include "ui/panels/fields/controls.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {

FormPane::FormPane(int margin, int helpLines)
    : m_scroll(new QScrollArea), m_content(new QWidget),
      m_column(columnIn(m_content, space::s, {margin, space::m, margin - space::xs, space::m}, {stretchItem(1)})),
      m_help(wrappedLabel({}, "caption")) {
    m_scroll->setWidget(m_content);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::ClickFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->viewport()->setAutoFillBackground(false);
    m_content->setAutoFillBackground(false);
    m_content->installEventFilter(this);

    m_help->setObjectName("help");
    m_help->setAlignment(Qt::AlignTop);
    m_help->setContentsMargins(margin, space::s, margin, space::s);
    m_help->setMinimumHeight(helpLines * QFontMetrics(fontOf(TextStyle::Caption)).lineSpacing() + 2 * space::s + 2);
    columnIn(this, 0, 0, {{m_scroll, 1}, new Divider, m_help});
    showHelp();

    m_settle.setSingleShot(true);
    connect(&m_settle, &QTimer::timeout, this, &FormPane::settle);
    // The timer is the context because it goes before the children do, and losing them moves the focus.
    connect(qApp, &QApplication::focusChanged, &m_settle, [this](QWidget*, QWidget* now) { follow(now); });
}

void FormPane::add(QWidget* widget) {
    m_column->insertWidget(m_column->count() - 1, widget);
}

void FormPane::addAfter(QWidget* earlier, QWidget* widget) {
    m_column->insertWidget(m_column->indexOf(earlier) + 1, widget);
}

void FormPane::startOver() {
    // Qt would pass the focus to the next field and select its text, where a key would overwrite it.
    if (m_focused)
        m_scroll->setFocus();
    m_scroll->verticalScrollBar()->setValue(0);
}

void FormPane::scrollTo(QWidget* widget) {
    // Its place is known only once the layouts have caught up.
    QTimer::singleShot(0, widget, [this, widget] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        m_scroll->ensureWidgetVisible(widget, 0, space::xl);
    });
}

void FormPane::follow(QWidget* focused) {
    if (m_focused)
        m_focused->removeEventFilter(this);
    m_focused = focused != nullptr && m_content->isAncestorOf(focused) ? focused : nullptr;
    if (m_focused) {
        m_focusedTop = m_focused->mapTo(m_content, QPoint()).y();
        m_focused->installEventFilter(this);
    }
    showHelp();
}

void FormPane::showHelp() {
    const QWidget* described = m_focused;
    while (described != nullptr && described->accessibleDescription().isEmpty())
        described = described == m_content ? nullptr : described->parentWidget();
    m_help->setText(described != nullptr
                        ? described->accessibleDescription()
                        : say("Type values as you would say them: 400G, 1.8 km, 16 GiB. Click ≈ to mark a value as "
                              "assumed."));
}

void FormPane::settle() {
    chainTabs(m_scroll, m_column);
    if (!m_focused)
        return;
    // The field in use stays where it is when something above it grows or shrinks.
    const int top = m_focused->mapTo(m_content, QPoint()).y();
    QScrollBar* bar = m_scroll->verticalScrollBar();
    if (const int moved = top - std::exchange(m_focusedTop, top); moved != 0 && !m_focused->visibleRegion().isEmpty())
        bar->setValue(bar->value() + moved);
}

bool FormPane::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_content && (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize))
        m_settle.start();
    if (watched == m_focused && event->type() == QEvent::ToolTipChange)
        showHelp();
    return false;
}

void FormPane::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(rect(), colours().surface);
}

} // namespace fabricast
