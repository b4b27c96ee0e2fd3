#include "ui/report/view/page_preview.h"

#include <QElapsedTimer>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace fabricast::report {
namespace {

constexpr double screenPerUnit = 96.0 / unitsPerInch;
constexpr int pageGap = space::xl;
constexpr int sliceMilliseconds = 8;

} // namespace

PagePreview::PagePreview(QWidget* parent) : QAbstractScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(2 * pageGap);
    horizontalScrollBar()->setSingleStep(2 * pageGap);
    connect(&m_renderer, &QTimer::timeout, this, &PagePreview::renderSlice);
    connect(&Theme::instance(), &Theme::changed, viewport(), qOverload<>(&QWidget::update));
}

void PagePreview::setPages(const QList<Page>& pages) {
    m_pages = pages;
    m_stale = false;
    startOver();
    m_fits ? fitWidth() : setZoom(m_zoom);
}

void PagePreview::setStale(bool stale) {
    if (std::exchange(m_stale, stale) != stale)
        viewport()->update();
}

void PagePreview::zoomBy(double factor) {
    m_fits = false;
    setZoom(m_zoom * factor);
}

void PagePreview::fitWidth() {
    m_fits = true;
    if (!m_pages.isEmpty())
        setZoom(
            std::min(1.5, (viewport()->width() - 2 * pageGap - 1) / (m_pages.first().size.width() * screenPerUnit)));
}

int PagePreview::currentPage() const {
    const int middle = verticalScrollBar()->value() + std::min(viewport()->height(), pageSize().height()) / 2;
    return std::min<int>(middle / (pageSize().height() + pageGap), m_pages.size() - 1);
}

QSize PagePreview::pageSize() const {
    return m_pages.isEmpty() ? QSize(0, 0) : (m_pages.first().size * m_zoom * screenPerUnit).toSize();
}

QRect PagePreview::rectOf(int page) const {
    const QSize size = pageSize();
    const int left = std::max(pageGap, (viewport()->width() - size.width()) / 2) - horizontalScrollBar()->value();
    return {QPoint(left, pageGap + page * (size.height() + pageGap) - verticalScrollBar()->value()), size};
}

QList<int> PagePreview::pagesInSight() const {
    QList<int> seen;
    for (int page = 0; page < m_pages.size(); ++page)
        if (rectOf(page).intersects(viewport()->rect()))
            seen.append(page);
    return seen;
}

void PagePreview::setZoom(double zoom) {
    QScrollBar& down = *verticalScrollBar();
    const QSize before = pageSize();
    const double place = static_cast<double>(down.value()) / (before.height() + pageGap);
    m_zoom = std::clamp(zoom, 0.25, 3.0);
    const QSize size = pageSize();
    down.setRange(0, static_cast<int>(m_pages.size()) * (size.height() + pageGap) + pageGap - viewport()->height());
    down.setPageStep(viewport()->height());
    down.setValue(qRound(place * (size.height() + pageGap)));
    horizontalScrollBar()->setRange(0, size.width() + 2 * pageGap - viewport()->width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    if (size != before) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->maximum() / 2);
        startOver();
    }
    viewport()->update();
    emit viewChanged();
}

void PagePreview::startOver() {
    for (Rendering& rendering : m_renderings)
        rendering = {rendering.shown, {}, 0, false};
    m_renderer.start();
}

void PagePreview::renderSlice() {
    const QList<int> seen = pagesInSight();
    m_renderings.removeIf([&](const auto& it) { return !seen.contains(it.key()); });
    const auto next = std::ranges::find_if(seen, [&](int page) { return !m_renderings[page].current; });
    if (next == seen.end() || !isVisible()) {
        m_renderer.stop();
        return;
    }
    QElapsedTimer clock;
    clock.start();
    Rendering& rendering = m_renderings[*next];
    const Page& page = m_pages.at(*next);
    if (rendering.draft.isNull()) {
        rendering.draft = QImage(pageSize() * devicePixelRatioF(), QImage::Format_RGB32);
        rendering.draft.fill(coloursOf(Scheme::Light).surface);
    }
    QPainter painter(&rendering.draft);
    const double scale = rendering.draft.width() / page.size.width();
    painter.scale(scale, scale);
    const QList<Mark> marks = page.body + page.footer;
    do
        paintMark(painter, marks[rendering.marksDrawn]);
    while (++rendering.marksDrawn < marks.size() && !clock.hasExpired(sliceMilliseconds));
    painter.end();
    if (rendering.marksDrawn == marks.size()) {
        rendering = {rendering.draft, {}, 0, true};
        viewport()->update(rectOf(*next));
    }
}

void PagePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colours().window);
    for (const int page : pagesInSight()) {
        const QRect rect = rectOf(page);
        const Rendering rendering = m_renderings.value(page);
        painter.fillRect(rect.adjusted(-1, -1, 1, 2), colours().border);
        if (rendering.shown.isNull())
            painter.fillRect(rect, coloursOf(Scheme::Light).surface);
        else
            painter.drawImage(rect, rendering.shown);
        if (!rendering.current && !m_renderer.isActive())
            m_renderer.start();
    }
    if (m_stale) {
        painter.setOpacity(0.6);
        painter.fillRect(viewport()->rect(), colours().window);
    }
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/) {
    m_fits ? fitWidth() : setZoom(m_zoom);
}

void PagePreview::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(1.0015, event->angleDelta().y()));
    else
        QAbstractScrollArea::wheelEvent(event);
}

void PagePreview::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Home: verticalScrollBar()->triggerAction(QScrollBar::SliderToMinimum); break;
    case Qt::Key_End: verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomBy(zoomStep); break;
    case Qt::Key_Minus: zoomBy(1 / zoomStep); break;
    case Qt::Key_0: fitWidth(); break;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

void PagePreview::scrollContentsBy(int /*dx*/, int /*dy*/) {
    viewport()->update();
    emit viewChanged();
}

} // namespace fabricast::report
