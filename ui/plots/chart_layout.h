#pragma once

#include "ui/plots/ticks.h"
#include "ui/theme/theme.h"

#include <QRectF>

class QPainter;

namespace fabricast {

/// The part of a chart that is in view.
struct Viewport {
    Span x;
    Span y;
    int firstBar = 0;

    bool operator==(const Viewport&) const = default;
};

Viewport wholeOf(const Chart& chart);

/// Where a chart's plot was drawn, for pointing at it and zooming.
struct ChartLayout {
    QSize size;
    Viewport view;
    QRectF plot = {};
    int barsShown = 0;

    [[nodiscard]] double xOf(double place) const;
    [[nodiscard]] double yOf(double place) const;
    [[nodiscard]] QPointF placeAt(const QPointF& pixel) const;
    /// Across the plot, for the bar that is `row` from the first in view.
    [[nodiscard]] QRectF rowOf(int row) const;
    /// One of a row's `columns` equal parts of the whole x axis. It may lie outside the plot.
    [[nodiscard]] QRectF cellOf(const Chart& chart, int row, qsizetype column, qsizetype columns) const;
};

/// As paintChart(), for a part of the chart. `corner` pixels at the right of the title are left free for buttons.
ChartLayout paintView(QPainter& painter, QSize size, const Chart& chart, const Viewport& view, Scheme scheme,
                      int corner = 0);

/// The charts with one x axis and the same gutters, to stand above one another. Only the last names the axis.
QList<Chart> stacked(QList<Chart> charts);

} // namespace fabricast
