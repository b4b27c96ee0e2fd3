#include "ui/plots/chart_view.h"

#include "core/base/text.h"
#include "ui/plots/paint_chart.h"
#include "ui/plots/reading.h"
#include "ui/theme/icons.h"
#include "ui/theme/plain_text.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>
#include <QToolTip>

namespace fabricast {
namespace {

constexpr int buttonSize = 24;
constexpr int scrollWidth = 10;
constexpr double zoomStep = 1.5;

/// The span, moved and cut to lie within the whole.
Span within(Span span, Span whole) {
    const double size = std::max(span.size(), whole.size() * 1e-6);
    if (size >= whole.size() * 0.999)
        return whole;
    const double from = std::clamp(span.from, whole.from, whole.to - size);
    return {from, from + size};
}

Span scaledAbout(Span span, double factor, double about) {
    return {about - (about - span.from) / factor, about + (span.to - about) / factor};
}

Span shifted(Span span, double share) {
    return {span.from + share * span.size(), span.to + share * span.size()};
}

QToolButton* cornerButton(const QString& name, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setObjectName(name);
    button->setProperty("kind", "flat");
    button->setAutoRaise(true);
    button->setFixedSize(buttonSize, buttonSize);
    button->setStyleSheet("QToolButton { padding: 0; min-height: 0; } QToolButton::menu-indicator { image: none; }");
    return button;
}

} // namespace

ChartView::ChartView(QWidget* parent)
    : QWidget(parent), m_resetButton(cornerButton("resetZoom", this)), m_menuButton(cornerButton("chartMenu", this)),
      m_scroll(new QScrollBar(Qt::Vertical, this)) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addCommands();
    m_scroll->setAccessibleName(say("Rows of the chart"));
    connect(m_scroll, &QScrollBar::valueChanged, this, [this](int first) { look({m_view.x, m_view.y, first}); });
    connect(&Theme::instance(), &Theme::changed, this, &ChartView::redraw);
    redraw();
}

void ChartView::addCommands() {
    const auto command = [this](const char* name, const QString& text, const char* picture, const QKeySequence& key,
                                auto run) {
        QAction* action = addAction(icon(picture), text, key, this, run);
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
        return action;
    };
    const auto zoomBy = [this](double factor) {
        // Bars are read from their foot, so that is what stays in view.
        const QRectF plot = chartLayout().plot;
        zoom(factor, m_chart.bars.isEmpty() ? plot.center() : plot.topLeft());
    };
    command("copyImage", say("Copy as image"), "copy", QKeySequence::Copy, [this] { copyImage(); });
    command("copyCsv", say("Copy as CSV"), "export", Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] { copyCsv(); });
    command("zoomIn", say("Zoom in"), "zoom-in", Qt::Key_Plus, [zoomBy] { zoomBy(zoomStep); });
    command("zoomOut", say("Zoom out"), "zoom-out", Qt::Key_Minus, [zoomBy] { zoomBy(1 / zoomStep); });
    m_reset = command("reset", say("Reset zoom"), "fit", Qt::Key_0, [this] { resetZoom(); });

    m_resetButton->setDefaultAction(m_reset);
    m_resetButton->setAccessibleName(m_reset->text());
    auto* menu = new QMenu(this);
    menu->addActions(actions());
    m_menuButton->setMenu(menu);
    m_menuButton->setPopupMode(QToolButton::InstantPopup);
    m_menuButton->setIcon(icon("chart-menu"));
    m_menuButton->setAccessibleName(say("Copy or zoom the chart"));
    m_menuButton->setToolTip(say("Copy or zoom. You can also drag across the chart, or hold Ctrl and scroll."));
}

void ChartView::setChart(const Chart& chart) {
    if (chart == m_chart)
        return;
    const bool same = chart.title == m_chart.title;
    const Viewport before = m_view;
    const bool keepZoom = same && isZoomed();
    m_chart = chart;
    m_whole = wholeOf(chart);
    m_view = keepZoom ? Viewport{within(before.x, m_whole.x), within(before.y, m_whole.y)} : m_whole;
    m_view.firstBar = same ? before.firstBar : 0;
    setAccessibleName(chart.title);
    setAccessibleDescription(descriptionOf(chart));
    redraw();
}

void ChartView::setStale(bool stale) {
    if (std::exchange(m_stale, stale) != stale)
        update();
}

const ChartLayout& ChartView::chartLayout() {
    if (!m_picture.isNull() && m_picture.devicePixelRatio() == devicePixelRatioF())
        return m_layout;
    m_picture = QPixmap(size().expandedTo({1, 1}) * devicePixelRatioF());
    m_picture.setDevicePixelRatio(devicePixelRatioF());
    m_picture.fill(Qt::transparent);
    QPainter painter(&m_picture);
    const int margin = m_chart.bars.isEmpty() && m_chart.gutters == Gutters() ? 0 : scrollWidth;
    m_layout = paintView(painter, size() - QSize(margin, 0), m_chart, m_view, Theme::instance().scheme(),
                         2 * buttonSize - margin);
    m_view = m_layout.view;

    const int leftOut = static_cast<int>(m_chart.bars.size()) - m_layout.barsShown;
    const QSignalBlocker quiet(m_scroll);
    m_scroll->setVisible(leftOut > 0 && !m_chart.isEmpty());
    m_scroll->setGeometry(width() - scrollWidth, m_layout.plot.y(), scrollWidth, m_layout.plot.height());
    m_scroll->setRange(0, leftOut);
    m_scroll->setPageStep(m_layout.barsShown);
    m_scroll->setValue(m_view.firstBar);
    return m_layout;
}

void ChartView::redraw() {
    for (QAction* action : actions())
        action->setEnabled(!m_chart.isEmpty() && (action != m_reset || isZoomed()));
    m_menuButton->move(width() - buttonSize, 0);
    m_menuButton->setVisible(!m_chart.isEmpty());
    m_resetButton->move(width() - 2 * buttonSize, 0);
    m_resetButton->setVisible(isZoomed());
    m_picture = {};
    m_highlight = {};
    update();
}

void ChartView::showSpan(Span x) {
    if (m_chart.isEmpty() || x == m_view.x)
        return;
    m_view.x = within(x, m_whole.x);
    if (m_view.x == m_whole.x)
        m_view.y = m_whole.y;
    redraw();
}

void ChartView::markPlace(std::optional<double> place) {
    m_highlight = {};
    if (place && !m_chart.isEmpty()) {
        const ChartLayout layout = chartLayout();
        m_highlight = QRectF(layout.xOf(*place) - 1, layout.plot.y(), 2, layout.plot.height()) & layout.plot;
    }
    update();
}

void ChartView::look(Viewport view) {
    m_view = {within(view.x, m_whole.x), m_chart.bars.isEmpty() ? within(view.y, m_whole.y) : m_whole.y, view.firstBar};
    redraw();
    emit spanChanged(m_view.x);
}

void ChartView::zoom(double factor, const QPointF& about) {
    const QPointF place = chartLayout().placeAt(about);
    look({scaledAbout(m_view.x, factor, place.x()), scaledAbout(m_view.y, factor, place.y()), m_view.firstBar});
}

void ChartView::resetZoom() {
    look({m_whole.x, m_whole.y, m_view.firstBar});
}

void ChartView::copyImage() const {
    constexpr int sharpness = 2;
    const int wide = std::max(width(), 640);
    const QSize inner(wide, std::clamp(static_cast<int>(chartHeight(m_chart, wide)), 0, 4000));
    QImage image((inner + QSize(2 * space::l, 2 * space::l)) * sharpness, QImage::Format_RGB32);
    image.fill(coloursOf(Scheme::Light).surface);
    QPainter painter(&image);
    painter.scale(sharpness, sharpness);
    painter.translate(space::l, space::l);
    paintView(painter, inner, m_chart, m_view, Scheme::Light);
    painter.end();
    QApplication::clipboard()->setImage(image);
}

void ChartView::copyCsv() const {
    const QString csv = csvOf(m_chart);
    auto* content = new QMimeData;
    content->setText(csv);
    content->setData("text/csv", csv.toUtf8());
    QApplication::clipboard()->setMimeData(content);
}

/// A drag that is nearly level, or any drag over bars, takes the plot's whole height.
QRectF ChartView::dragBox() {
    if (!m_pressed || m_chart.isEmpty() || std::abs(m_pointer.x() - m_pressed->x()) < QApplication::startDragDistance())
        return {};
    const QRectF plot = chartLayout().plot;
    const QRectF box = QRect::span(*m_pressed, m_pointer);
    const bool level = !m_chart.bars.isEmpty() || box.height() < QApplication::startDragDistance();
    return (level ? QRectF(box.x(), plot.y(), box.width(), plot.height()) : box) & plot;
}

void ChartView::paintEvent(QPaintEvent*) {
    chartLayout();
    QPainter painter(this);
    painter.setOpacity(m_stale ? staleOpacity : 1);
    painter.drawPixmap(0, 0, m_picture);
    const QRectF mark = m_pressed ? dragBox() : m_highlight;
    painter.setOpacity(mark.width() > 2 ? 0.12 : 0.5);
    painter.fillRect(mark, colours().accent);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setOpacity(1);
        painter.setPen(colours().accent);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

void ChartView::resizeEvent(QResizeEvent*) {
    redraw();
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->pos();
    if (event->button() == Qt::LeftButton)
        m_pressed = m_pointer;
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->pos();
    const ChartLayout layout = chartLayout();
    const Reading reading = m_pressed ? Reading() : readingAt(m_chart, layout, m_pointer);
    emit pointedAt(layout.plot.contains(m_pointer) ? std::optional(layout.placeAt(m_pointer).x()) : std::nullopt);
    m_highlight = reading.mark;
    QToolTip::showText(event->globalPosition().toPoint(), reading.text.isEmpty() ? QString() : plainTip(reading.text),
                       this);
    update();
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    m_pointer = event->pos();
    const QRectF box = dragBox();
    if (!std::exchange(m_pressed, std::nullopt))
        return;
    const ChartLayout layout = chartLayout();
    if (!box.isEmpty()) {
        const QPointF low = layout.placeAt(box.bottomLeft());
        const QPointF high = layout.placeAt(box.topRight());
        look({{low.x(), high.x()}, {low.y(), high.y()}, m_view.firstBar});
    } else if (const Reading reading = readingAt(m_chart, layout, m_pointer); reading.bar) {
        emit barClicked(*reading.bar);
        if (reading.column)
            emit cellClicked(*reading.bar, *reading.column);
    } else if (reading.point) {
        emit pointClicked(reading.point->first, reading.point->second);
    }
}

void ChartView::mouseDoubleClickEvent(QMouseEvent*) {
    resetZoom();
}

void ChartView::leaveEvent(QEvent*) {
    m_highlight = {};
    update();
    emit pointedAt(std::nullopt);
}

void ChartView::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / 120.0;
    if (event->modifiers().testFlag(Qt::ControlModifier) && !m_chart.isEmpty())
        zoom(std::pow(zoomStep, notches), event->position());
    else if (m_scroll->isVisible())
        QApplication::sendEvent(m_scroll, event);
    else
        event->ignore();
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const int right = (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left);
    const int up = (event->key() == Qt::Key_Up) - (event->key() == Qt::Key_Down);
    if ((right != 0 || up != 0) && (isZoomed() || m_scroll->isVisible()))
        look({shifted(m_view.x, 0.2 * right), shifted(m_view.y, 0.2 * up), m_view.firstBar - up});
    else
        QWidget::keyPressEvent(event);
}

/// The window has a Copy of its own, and Qt runs neither of two commands that share a key. The focused chart's wins.
bool ChartView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool control = key->modifiers().testFlag(Qt::ControlModifier);
        const QKeySequence pressed = control ? QKeySequence(key->keyCombination()) : QKeySequence(key->key());
        for (QAction* action : actions()) {
            if (action->shortcut() != pressed)
                continue;
            event->accept();
            if (event->type() == QEvent::KeyPress)
                action->trigger();
            return true;
        }
    }
    return QWidget::event(event);
}

} // namespace fabricast
