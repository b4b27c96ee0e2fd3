#pragma once

#include "ui/theme/theme.h"

#include <QFontMetricsF>
#include <QPen>

class QPainter;

/// The colours, strokes and words that every part of the drawing shares.
namespace fabricast {

/// The state of one device or cable. Where several are drawn as one, the last in this order shows.
enum class Mark : std::uint8_t {
    Reserve,
    Plain,
    Quiet, ///< its counters were read, and are zero
    LowLoad,
    MiddleLoad,
    HighLoad,
    Marking,
    Bottleneck,
    Pausing,
    Paused,
    JustPaused,
    Origin,
    Loop,
    Down,
    Stranded,
    Discarding,
    Failed,
};
constexpr std::size_t markCount = static_cast<std::size_t>(Mark::Failed) + 1;

constexpr double middleLoad = 0.5;
constexpr double highLoad = 0.8;

QColor colourOf(Mark mark, const Colours& colours);
/// For words about a mark, which need more contrast than a line does.
QColor textColourOf(Mark mark, const Colours& colours);
/// In screen pixels. Width and dashes also differ by mark, so that colour is not the only cue.
QPen penOf(Mark mark, const Colours& colours);
/// For legends and tooltips.
QString meaningOf(Mark mark);
/// The icon that goes with a mark, if any.
QString iconOf(Mark mark);

QColor blended(const QColor& base, const QColor& tint, double share);
QColor faded(QColor colour, double opacity);

/// Unhinted, so that text takes the same room at every zoom.
const QFont& drawingFont(TextStyle style);
const QFontMetricsF& metricsOf(TextStyle style);

constexpr int noteFlags = int{Qt::AlignLeft} | int{Qt::TextWordWrap};

/// One line, elided to fit, centred vertically. `scale` multiplies the size of the font.
void paintLine(QPainter& painter, const QRectF& rect, const QString& text, TextStyle style, const QColor& colour,
               double scale = 1, Qt::Alignment alignment = Qt::AlignLeft);

/// "Hall A", but "East hall".
QString hallTitle(const QString& name);
/// "400G"
QString shortRate(Gbps rate);
/// "8 leaves"
QString countedDevices(Role role, int count);

} // namespace fabricast
