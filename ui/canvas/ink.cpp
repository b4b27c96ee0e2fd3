#include "ui/canvas/ink.h"

#include "core/base/number_style.h"
#include "core/model/properties/properties.h"

#include <QPainter>

namespace fabricast {

QColor colourOf(Mark mark, const Colours& colours) {
    switch (mark) {
    case Mark::Reserve: return blended(colours.canvas, colours.muted, 0.6);
    case Mark::Plain: return blended(colours.canvas, colours.muted, 0.75);
    case Mark::Quiet: return colours.good;
    case Mark::LowLoad: return colours.series[5];
    case Mark::Marking:
    case Mark::MiddleLoad: return colours.series[0];
    case Mark::HighLoad:
    case Mark::Pausing:
    case Mark::Paused:
    case Mark::Stranded: return colours.series[1];
    case Mark::JustPaused: return colours.series[3];
    case Mark::Loop: return colours.text;
    case Mark::Bottleneck:
    case Mark::Origin:
    case Mark::Down:
    case Mark::Discarding:
    case Mark::Failed: return colours.bad;
    }
    return {};
}

QColor textColourOf(Mark mark, const Colours& colours) {
    switch (mark) {
    case Mark::Reserve:
    case Mark::HighLoad:
    case Mark::Paused:
    case Mark::JustPaused:
    case Mark::Pausing:
    case Mark::Stranded: return colours.warning;
    case Mark::Quiet: return colours.good;
    case Mark::Plain: return colours.muted;
    case Mark::Loop: return colours.text;
    case Mark::LowLoad:
    case Mark::Marking:
    case Mark::MiddleLoad: return colours.accent;
    default: return colours.bad;
    }
}

QPen penOf(Mark mark, const Colours& colours) {
    constexpr std::array<double, markCount> widths{1, 1, 1, 1, 1.4, 1.8, 1.6, 3, 2.2, 1, 1.8, 2, 3.4, 1, 1, 3, 2.4};
    QPen pen(colourOf(mark, colours), widths.at(static_cast<std::size_t>(mark)), Qt::SolidLine, Qt::FlatCap,
             Qt::RoundJoin);
    if (mark == Mark::Reserve || mark == Mark::Down || mark == Mark::Failed)
        pen.setDashPattern({3, mark == Mark::Failed ? 1.5 : 3});
    return pen;
}

QString meaningOf(Mark mark) {
    switch (mark) {
    case Mark::Reserve: return say("In reserve");
    case Mark::Plain: return say("Forwarding");
    case Mark::LowLoad: return say("Under %1", percent(middleLoad));
    case Mark::MiddleLoad: return say("%1 to %2", percent(middleLoad), percent(highLoad));
    case Mark::HighLoad: return say("%1 or more", percent(highLoad));
    case Mark::Bottleneck: return say("Bottleneck");
    case Mark::Paused: return say("Paused");
    case Mark::JustPaused: return say("Just reached");
    case Mark::Origin: return say("Storm's origin");
    case Mark::Loop: return say("Deadlock loop");
    case Mark::Down: return say("Cut off");
    case Mark::Stranded: return say("GPUs stranded");
    case Mark::Failed: return say("Failed");
    case Mark::Quiet: return say("Nothing counted");
    case Mark::Marking: return say("ECN marks");
    case Mark::Pausing: return say("Pause frames");
    case Mark::Discarding: return say("Discards");
    }
    return {};
}

QString iconOf(Mark mark) {
    switch (mark) {
    case Mark::Bottleneck: return "load";
    case Mark::Paused:
    case Mark::JustPaused:
    case Mark::Origin: return "pause";
    case Mark::Loop:
    case Mark::Stranded: return "warning";
    case Mark::Failed: return "cross";
    default: return {};
    }
}

QColor blended(const QColor& base, const QColor& tint, double share) {
    const auto mix = [&](int from, int to) { return static_cast<int>(std::lround(std::lerp(from, to, share))); };
    return {mix(base.red(), tint.red()), mix(base.green(), tint.green()), mix(base.blue(), tint.blue())};
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

const QFont& drawingFont(TextStyle style) {
    thread_local std::map<TextStyle, QFont> fonts;
    if (!fonts.contains(style)) {
        fonts[style] = fontOf(style);
        fonts[style].setHintingPreference(QFont::PreferNoHinting);
        fonts[style].setStyleStrategy(QFont::NoSubpixelAntialias);
    }
    return fonts[style];
}

const QFontMetricsF& metricsOf(TextStyle style) {
    thread_local std::map<TextStyle, QFontMetricsF> metrics;
    return metrics.try_emplace(style, drawingFont(style)).first->second;
}

void paintLine(QPainter& painter, const QRectF& rect, const QString& text, TextStyle style, const QColor& colour,
               double scale, Qt::Alignment alignment) {
    const QFontMetricsF& metrics = metricsOf(style);
    const double room = rect.width() / scale;
    QString shown = text.simplified();
    double width = metrics.horizontalAdvance(shown);
    if (width > room + 0.5) {
        shown = metrics.elidedText(shown, Qt::ElideRight, room);
        width = metrics.horizontalAdvance(shown);
    }
    const double share = alignment.testFlag(Qt::AlignRight) ? 1 : alignment.testFlag(Qt::AlignHCenter) ? 0.5 : 0;
    const QTransform before = painter.worldTransform();
    painter.setWorldTransform(QTransform(scale, 0, 0, scale, rect.left(), rect.center().y()), true);
    painter.setFont(drawingFont(style));
    painter.setPen(colour);
    painter.drawText(QPointF((room - width) * share, metrics.capHeight() / 2), shown);
    painter.setWorldTransform(before);
}

QString hallTitle(const QString& name) {
    return name.size() <= 3 ? say("Hall %1", name) : name;
}

QString shortRate(Gbps rate) {
    return rate.value < 1 ? toText(rate) : withLocalMarks(QString::number(rate.value, 'g', 5)) + 'G';
}

QString countedDevices(Role role, int count) {
    switch (role) {
    case Role::Server: return counted("%n server", "%n servers", count);
    case Role::Storage: return counted("%n storage server", "%n storage servers", count);
    case Role::Leaf: return counted("%n leaf", "%n leaves", count);
    case Role::Spine: return counted("%n spine", "%n spines", count);
    case Role::Core: return counted("%n core switch", "%n core switches", count);
    case Role::Border: return counted("%n border switch", "%n border switches", count);
    }
    return {};
}

} // namespace fabricast
