#pragma once

#include "ui/plots/chart_layout.h"

#include <QPixmap>
#include <QWidget>

class QScrollBar;
class QToolButton;

namespace fabricast {

/// How faint a figure is drawn while a newer one is on its way.
constexpr double staleOpacity = 0.45;

/// A chart in the window, with values under the pointer, zoom, and copying as an image or as CSV.
class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);

    /// The zoom stays if it is the same chart with other figures.
    void setChart(const Chart& chart);
    [[nodiscard]] const Chart& chart() const { return m_chart; }

    /// Dims the chart while newer figures are on their way.
    void setStale(bool stale);

    /// For charts that share an x axis: show this part of it, and mark this place on it.
    void showSpan(Span x);
    void markPlace(std::optional<double> place);

    /// Draws the chart first, if it has changed since it was last drawn.
    const ChartLayout& chartLayout();
    [[nodiscard]] QSize sizeHint() const override { return {480, 260}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 90}; }

signals:
    void barClicked(int bar);
    void cellClicked(int row, int column);
    void pointClicked(int series, int point);
    void spanChanged(fabricast::Span x);
    /// Where along the x axis the pointer is, if it is over the plot.
    void pointedAt(std::optional<double> place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    void addCommands();
    void redraw();
    void look(Viewport view);
    void zoom(double factor, const QPointF& about);
    void resetZoom();
    void copyImage() const;
    void copyCsv() const;
    [[nodiscard]] bool isZoomed() const { return m_view.x != m_whole.x || m_view.y != m_whole.y; }
    [[nodiscard]] QRectF dragBox();

    Chart m_chart;
    Viewport m_whole;
    Viewport m_view;
    QPixmap m_picture; ///< null until the chart is next drawn
    ChartLayout m_layout;
    bool m_stale = false;
    std::optional<QPoint> m_pressed;
    QPoint m_pointer;
    QRectF m_highlight;
    QAction* m_reset = nullptr;
    QToolButton* m_resetButton;
    QToolButton* m_menuButton;
    QScrollBar* m_scroll;
};

} // namespace fabricast
