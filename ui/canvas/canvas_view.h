#pragma once

#include "ui/canvas/design_editor.h"
#include "ui/canvas/tools.h"

#include <QGraphicsView>
#include <QTimer>

namespace fabricast {

/// The drawing surface. The scene holds no items: a design has tens of thousands of cables, so each frame paints
/// straight from the diagram, and only what is exposed.
class CanvasView : public QGraphicsView {
    Q_OBJECT

public:
    explicit CanvasView(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] DesignEditor& editor() const { return *m_editor; }
    [[nodiscard]] const Diagram& diagram() const { return m_diagram; }
    /// The design is empty, and no piece is being dragged over it.
    [[nodiscard]] bool isBlank() const { return m_diagram.frames.empty() && m_landing.isEmpty(); }
    void setMarks(const Marks& marks);
    /// Shows things in other places until the gesture ends.
    void preview(const Frames& frames);

    [[nodiscard]] double zoom() const { return transform().m11(); }
    [[nodiscard]] QRectF inView() const;
    [[nodiscard]] QPointF toDrawing(QPointF onView) const { return viewportTransform().inverted().map(onView); }
    /// After fit(), the view keeps the whole design in sight as it changes, until one of these three is called.
    void lookAt(QPointF centre, double zoom);
    void zoomBy(double factor, std::optional<QPointF> aboutOnView = {});
    void panBy(QPointF pixels);
    void fit();
    /// Room at the left that fit() keeps clear.
    void setInset(int pixels);
    /// Moves and zooms as little as will bring these into view.
    void bringIntoView(const QList<Address>& things);

    /// The document selects a bundle; which one of its cables is meant is known only here.
    [[nodiscard]] const std::optional<CableRef>& chosenCable() const { return m_cable; }
    void choose(const Hit& hit, bool toggle);
    /// Selects a thing and brings it into view.
    void goTo(const Hit& hit);
    /// Zooms in on the devices of a group or the cables of a bundle.
    void lookInside(const Address& thing);

    /// While a piece is dragged from the palette. A point outside the view, or none, shows no landing place.
    void hoverPiece(const Piece& piece, std::optional<QPoint> global);
    void dropPiece(const Piece& piece, QPoint global);

signals:
    /// The diagram has been built anew for a changed design, and has no marks yet.
    void rebuilt();
    void shown();
    /// It has been panned, zoomed or redrawn.
    void changed();
    void choiceChanged();
    void menuWanted(QPoint global, std::optional<QPointF> point);
    void retitleWanted(const Address& thing);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void rebuild();
    void keepInSight();
    void followSelection();
    void setCamera(QPointF centre, double zoom);
    void frame(const QRectF& rect, double least);
    [[nodiscard]] double zoomToOpen(const GroupId& group) const;
    [[nodiscard]] Pass passFor(QPainter& painter, const QRectF& exposed) const;
    [[nodiscard]] std::optional<QPointF> pointUnder(QPoint global) const;
    [[nodiscard]] Pointer pointerAt(QPointF onView, Qt::KeyboardModifiers keys) const;
    [[nodiscard]] std::unique_ptr<Tool> toolFor(const QMouseEvent& press);
    void endGesture(bool commit);
    void hover(const Hit& hit);
    void scrollAtEdge();
    void paintGrips(const Pass& pass) const;

    Document& m_document;
    DesignEditor* m_editor;
    Diagram m_diagram;
    bool m_outdated = true;
    bool m_previewing = false;
    bool m_thinned = false;

    QPointF m_centre;
    bool m_fitting = true;
    int m_inset = 0;

    std::optional<CableRef> m_cable;
    Hit m_hovered;
    QList<QRectF> m_landing;
    std::unique_ptr<Tool> m_tool;
    Pointer m_pointer;
    bool m_spaceHeld = false;
    QTimer m_edgeScroll;
};

} // namespace fabricast
