#pragma once

#include "ui/plots/chart_layout.h"

/// How paintView() hands a chart to Qt Charts and QCustomPlot.
namespace fabricast {

constexpr int captionHeight = 16;
constexpr int legendKeyWidth = 26; ///< of a legend's sample, with the gap after it

/// The room that a chart's title and note leave.
struct ChartFrame {
    QRect legend;
    int legendColumns = 0; ///< 0 where there is no legend of series
    QRect body = {};       ///< for the plot and its axes
};

/// At least `least`, and enough for the bars' labels and notes.
Gutters guttersFor(const QList<Bar>& bars, Gutters least);

/// The plot's share of the body. Gutters give way where they would leave it too little.
QRect withinGutters(const Chart& chart, const QRect& body);

/// QCustomPlot draws lines and points, and every legend: Qt Charts' own cannot wrap evenly or show hatching.
/// Gives the plot's area.
QRectF paintLinesAndLegend(QPainter& painter, const Chart& chart, const ChartFrame& frame, const Viewport& view,
                           Scheme scheme);

/// Qt Charts draws bars and tornadoes, and the axes of a heat map.
void paintRows(QPainter& painter, const Chart& chart, const ChartLayout& layout, Scheme scheme);

void paintCells(QPainter& painter, const Chart& chart, const HeatScale& heat, const QRect& key,
                const ChartLayout& layout, Scheme scheme);

} // namespace fabricast
