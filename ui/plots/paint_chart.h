#pragma once

#include "ui/plots/chart.h"
#include "ui/theme/theme.h"

class QPainter;

namespace fabricast {

/// Draws the title, legend, plot and note as vectors and real text, with no background. `into` is in logical pixels, in
/// which the smallest text is 11 high: scale the painter for paper. Call it on the application's own thread.
void paintChart(QPainter& painter, const QRectF& into, const Chart& chart, Scheme scheme);

/// The height at which every bar shows, or at which lines read well. With less, the chart says how many it left out.
/// Any thread may call this.
double chartHeight(const Chart& chart, double width);

/// The colour and the marker that stand for an option, in charts and beside its name.
QColor optionColour(int option, Scheme scheme);
void paintOptionMarker(QPainter& painter, const QPointF& centre, int option, Scheme scheme);

int captionWidth(const QString& text);
QString elided(const QString& text, double width, TextStyle style = TextStyle::Caption);

/// One line of plain text, in the middle of the box's height and cut short to its width.
void paintElided(QPainter& painter, const QRectF& box, const QString& text, TextStyle style, const QColor& colour,
                 Qt::Alignment alignment = Qt::AlignLeft);

} // namespace fabricast
