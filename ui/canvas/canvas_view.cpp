#include "ui/canvas/canvas_view.h"

namespace fabricast {
namespace {

constexpr double leastZoom = 0.02;
constexpr double mostZoom = 64;
constexpr double mostZoomToFit = 1.25;
constexpr double sceneReach = 2e6;
constexpr int fitMargin = space::m;

void paintGrid(const Pass& pass) {
    double pitch = 3 * measure::grid;
    while (pitch * pass.zoom < 20)
        pitch *= 2;
    const QRectF cells(pass.exposed.topLeft() / pitch, pass.exposed.size() / pitch);
    QPolygonF dots;
    for (int column = qCeil(cells.left()); column <= cells.right(); ++column)
        for (int row = qCeil(cells.top()); row <= cells.bottom(); ++row)
            dots.append(QPointF(column, row) * pitch);
    pass.painter.setPen(QPen(blended(pass.colours.border, pass.colours.muted, 0.2), 0));
    pass.painter.drawPoints(dots);
}

double zoomToHold(QSizeF content, QSizeF room) {
    return std::min(room.width() / content.width(), room.height() / content.height());
}

} // namespace

CanvasView::CanvasView(Document& document, QWidget* parent)
    : QGraphicsView(parent), m_document(document), m_editor(new DesignEditor(document, this)) {
    setObjectName("canvas");
    setAccessibleName(say("Drawing"));
    setScene(new QGraphicsScene(grown({}, sceneReach), this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(FullViewportUpdate);
    setMinimumSize(240, 160);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    m_edgeScroll.setInterval(25);

    connect(&m_edgeScroll, &QTimer::timeout, this, &CanvasView::scrollAtEdge);
    connect(&document, &Document::projectChanged, this, &CanvasView::rebuild);
    connect(&document, &Document::optionChanged, this, &CanvasView::rebuild);
    connect(&document, &Document::projectReplaced, this, &CanvasView::fit);
    connect(&document, &Document::selectionChanged, this, &CanvasView::followSelection);
    connect(m_editor, &DesignEditor::added, this, &CanvasView::bringIntoView);
    connect(&Theme::instance(), &Theme::changed, viewport(), qOverload<>(&QWidget::update));
    connect(this, &CanvasView::changed, viewport(), qOverload<>(&QWidget::update));
    rebuild();
}

void CanvasView::rebuild() {
    // A gesture in progress holds on to things that may be gone.
    endGesture(false);
    m_outdated = !isVisible();
    if (m_outdated || (m_diagram.option == m_document.option() && m_diagram.catalog == m_document.project().catalog))
        return;
    m_diagram = Diagram(m_document.project().catalog, m_document.option());
    m_hovered = {};
    if (m_cable && m_cable->index >= m_diagram.cabling.value(m_cable->bundle).size())
        m_cable.reset();
    emit rebuilt();
    if (m_fitting)
        keepInSight();
    emit changed();
}

/// Pans as little as will keep the design in view, so that what the user has just put down hardly moves.
void CanvasView::keepInSight() {
    const QRectF all = m_diagram.bounds();
    const QRectF room = grown(inView(), -2 / zoom());
    if (all.isNull() || all.width() > room.width() || all.height() > room.height()) {
        fit();
        return;
    }
    const QPointF slide(
        std::clamp(0.0, all.right() - room.right(), std::max(all.left() - room.left(), all.right() - room.right())),
        std::clamp(0.0, all.bottom() - room.bottom(), std::max(all.top() - room.top(), all.bottom() - room.bottom())));
    setCamera(m_centre + slide, zoom());
}

void CanvasView::showEvent(QShowEvent* event) {
    QGraphicsView::showEvent(event);
    if (m_outdated)
        rebuild();
    emit shown();
    if (m_fitting)
        fit();
}

void CanvasView::setMarks(const Marks& marks) {
    if (marks == m_diagram.marks)
        return;
    m_diagram.setMarks(marks);
    emit changed();
}

void CanvasView::preview(const Frames& frames) {
    m_previewing = true;
    if (frames != m_diagram.frames)
        m_diagram.setFrames(frames);
    emit changed();
}

QRectF CanvasView::inView() const {
    return viewportTransform().inverted().mapRect(QRectF(viewport()->rect()));
}

void CanvasView::setCamera(QPointF centre, double zoom) {
    const double scale = std::clamp(zoom, leastZoom, mostZoom);
    m_centre = {std::clamp(centre.x(), -sceneReach, sceneReach), std::clamp(centre.y(), -sceneReach, sceneReach)};
    setTransform(QTransform::fromScale(scale, scale));
    centerOn(m_centre);
    emit changed();
}

void CanvasView::lookAt(QPointF centre, double zoom) {
    m_fitting = false;
    setCamera(centre, zoom);
}

void CanvasView::zoomBy(double factor, std::optional<QPointF> aboutOnView) {
    const double next = std::clamp(zoom() * factor, leastZoom, mostZoom);
    const QPointF fromCentre = aboutOnView ? *aboutOnView - QRectF(viewport()->rect()).center() : QPointF();
    lookAt(m_centre + fromCentre / zoom() - fromCentre / next, next);
}

void CanvasView::panBy(QPointF pixels) {
    lookAt(m_centre + pixels / zoom(), zoom());
}

void CanvasView::fit() {
    m_fitting = true;
    // An empty canvas starts out with room for two halls.
    const QSizeF site(2 * measure::newHall.width() + measure::hallGap + 96, measure::newHall.height() + 48);
    const QRectF all = m_diagram.frames.empty() ? QRectF({}, site) : m_diagram.bounds();
    const QSizeF room = viewport()->size().shrunkBy({fitMargin + m_inset, fitMargin, fitMargin, fitMargin});
    const double scale = std::clamp(zoomToHold(all.size(), room), leastZoom, mostZoomToFit);
    const double spare = (viewport()->width() - all.width() * scale) / 2;
    setCamera(all.center() - QPointF(std::max(0.0, fitMargin + m_inset - spare) / scale, 0), scale);
}

void CanvasView::setInset(int pixels) {
    const bool covered = mapFromScene(m_diagram.bounds().topLeft()).x() < pixels;
    if (std::exchange(m_inset, pixels) != pixels && m_fitting && covered && !m_tool)
        fit();
}

void CanvasView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (m_fitting)
        fit();
    else
        setCamera(m_centre, zoom());
}

double CanvasView::zoomToOpen(const GroupId& group) const {
    const QSizeF cell = m_diagram.bayOf(group).cellSize();
    return 1.1 * std::max(devicesFromZoom, std::sqrt(detailedCellArea / (cell.width() * cell.height())));
}

void CanvasView::frame(const QRectF& rect, double least) {
    if (rect.isNull() || (zoom() >= least && inView().contains(rect)))
        return;
    const double holding = zoomToHold(rect.size(), viewport()->size() - QSize(2, 2) * fitMargin);
    lookAt(rect.center(), std::max(least, std::min(zoom(), holding)));
}

void CanvasView::bringIntoView(const QList<Address>& things) {
    QRectF all;
    for (const Address& thing : things)
        all |= m_diagram.rectOf(thing);
    const DeviceRef device = DeviceRef::parse(things.value(0).name);
    const bool oneDevice = things.size() == 1 && things.first().kind == Element::Override && device.index;
    frame(all, oneDevice && !all.isNull() ? zoomToOpen(device.group) : 0);
}

void CanvasView::goTo(const Hit& hit) {
    choose(hit, false);
    if (hit.cable)
        frame(grown(m_diagram.pathOf(*hit.cable).boundingRect(), 1), devicesFromZoom);
    else if (hit.thing)
        bringIntoView(QList{*hit.thing});
}

void CanvasView::lookInside(const Address& thing) {
    const QRectF rect = grown(m_diagram.rectOf(thing), space::l);
    const double holding = zoomToHold(rect.size(), viewport()->size());
    lookAt(rect.center(), thing.kind == Element::Hall ? holding : std::max(holding, devicesFromZoom * 1.05));
}

void CanvasView::choose(const Hit& hit, bool toggle) {
    QList<Address> things = toggle ? m_document.selection() : QList<Address>();
    if (hit.thing && things.removeAll(*hit.thing) == 0)
        things.append(*hit.thing);
    m_cable = hit.cable;
    m_document.select(things);
    followSelection();
}

void CanvasView::followSelection() {
    const QList<Address>& things = m_document.selection();
    if (m_cable && things != QList{addressOf(m_cable->bundle)})
        m_cable.reset();
    QStringList names;
    for (const Address& thing : things)
        names.append(titleOf(thing));
    setAccessibleDescription(names.isEmpty() ? say("Nothing is selected. Press N to select the next thing.")
                                             : say("Selected: %1", listed(names)));
    viewport()->update();
    emit choiceChanged();
}

std::optional<QPointF> CanvasView::pointUnder(QPoint global) const {
    const QPoint onView = viewport()->mapFromGlobal(global);
    return isVisible() && viewport()->rect().contains(onView) ? std::optional(toDrawing(onView)) : std::nullopt;
}

void CanvasView::hoverPiece(const Piece& piece, std::optional<QPoint> global) {
    m_landing.clear();
    if (const auto point = global ? pointUnder(*global) : std::nullopt) {
        Catalog catalog = m_diagram.catalog;
        Option trial = m_diagram.option;
        addPiece(catalog, trial, piece, {point});
        for (const auto& [address, rect] : framesOf(trial))
            if (!m_diagram.frames.contains(address))
                m_landing.append(rect);
    }
    emit changed();
}

void CanvasView::dropPiece(const Piece& piece, QPoint global) {
    hoverPiece(piece, std::nullopt);
    if (const auto point = pointUnder(global)) {
        setFocus(Qt::MouseFocusReason);
        m_editor->add(piece, point);
    }
}

Pass CanvasView::passFor(QPainter& painter, const QRectF& exposed) const {
    Emphasis emphasis{m_document.selection(), m_cable};
    if (m_hovered.thing && m_hovered.thing->kind == Element::Override)
        emphasis.things.append(*m_hovered.thing);
    if (m_hovered.cable)
        emphasis.cable = m_hovered.cable;
    return {painter, m_diagram, colours(), exposed, zoom(), levelAt(zoom()), true, emphasis};
}

void CanvasView::drawBackground(QPainter* painter, const QRectF& exposed) {
    // Which cables of a dense fan are drawn depends on the pass's area, so a partial repaint uses the whole view too.
    const Pass pass = passFor(*painter, inView());
    painter->fillRect(exposed, pass.colours.canvas);
    paintGrid(pass);
    m_thinned = paintDiagram(pass);
}

void CanvasView::drawForeground(QPainter* painter, const QRectF&) {
    const Pass pass = passFor(*painter, inView());
    painter->setRenderHint(QPainter::Antialiasing);
    for (const QRectF& rect : m_landing)
        paintLanding(pass, rect);
    if (m_tool && m_tool->isDragging())
        m_tool->paint(pass);
    else
        paintGrips(pass);

    QStringList hints;
    if (m_thinned)
        hints.append(say("Too many cables to draw them all. Point at a device to see its own."));
    if (m_diagram.option.groups.size() > 1 && m_diagram.option.bundles.isEmpty())
        hints.append(say("To wire two groups, drag from a round handle on one to the other."));
    if (!hints.isEmpty())
        paintCallout(pass, {pass.exposed.center().x(), pass.exposed.bottom()}, hints, pass.colours.accentSoft,
                     pass.colours.text);
}

void CanvasView::paintGrips(const Pass& pass) const {
    QSet<QString> wired;
    for (const Bundle& bundle : m_diagram.option.bundles)
        wired << bundle.from.text << bundle.to.text;
    for (const auto& [address, rect] : m_diagram.frames) {
        const bool unwired = address.kind == Element::Group && !wired.contains(address.name);
        if (!pass.shows(rect) || !(unwired || m_hovered.thing == address || pass.emphasises(address)))
            continue;
        const auto grip = [&](QPointF at, double radius) {
            pass.box(grown({at, at}, pass.pixels(4.5)), pass.pixels(radius), pass.colours.surface, pass.colours.accent,
                     1.5);
        };
        if (address.kind == Element::Hall)
            grip(rect.bottomRight() - QPointF(2, 2) / pass.zoom, 1);
        else if (address.kind != Element::Note)
            for (const QPointF handle : handlesOf(rect))
                grip(handle, 4.5);
    }
}

} // namespace fabricast
