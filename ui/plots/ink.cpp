#include "ui/plots/ink.h"

#include <QPainter>

#include <numbers>

namespace fabricast {
namespace {

/// A regular polygon with a corner `turn` of a circle from the top. An `inner` radius makes it a star.
QPolygonF markerPolygon(int corners, double radius, double turn = 0, double inner = 0) {
    const int points = inner > 0 ? 2 * corners : corners;
    QPolygonF polygon;
    for (int point = 0; point < points; ++point) {
        const double angle = 2 * std::numbers::pi * (turn + static_cast<double>(point) / points);
        polygon.append(QPointF(std::sin(angle), -std::cos(angle)) * (inner > 0 && point % 2 == 1 ? inner : radius));
    }
    return polygon;
}

enum Stroke : std::uint8_t { Rising = 1, Falling = 2, Upright = 4, Level = 8 };

int strokesOf(Ink ink) {
    constexpr std::array<int, 6> ofPart{Upright, Level, Rising, Upright | Level, Falling, Rising | Level};
    // A colour that comes again after six parts comes with other strokes.
    if (ink.kind == Ink::Kind::Part)
        return ofPart.at((ink.index + 2 * (ink.index / ofPart.size())) % ofPart.size());
    return ink.kind == Ink::Kind::Bad ? Rising | Falling : 0;
}

} // namespace

QColor colourOf(Ink ink, Scheme scheme) {
    const Colours& palette = coloursOf(scheme);
    const int count = static_cast<int>(palette.series.size());
    switch (ink.kind) {
    case Ink::Kind::Option: {
        const QColor colour = palette.series.at(ink.index % count);
        if (ink.index / count % 2 == 0)
            return colour;
        return scheme == Scheme::Light ? colour.darker(160) : colour.lighter(145);
    }
    case Ink::Kind::Part: {
        constexpr std::array<int, 12> seriesOfPart{5, 2, 3, 4, 1, 7, 5, 2, 0, 7, 4, 3};
        return palette.series.at(seriesOfPart.at(ink.index % seriesOfPart.size()));
    }
    case Ink::Kind::Neutral: return palette.muted;
    case Ink::Kind::Faint: return scheme == Scheme::Light ? palette.border.darker(108) : palette.border.lighter(125);
    case Ink::Kind::Warning: return palette.warning;
    case Ink::Kind::Bad: return palette.bad;
    }
    return palette.text;
}

QPen penOf(Ink ink, Scheme scheme) {
    static const QList<QList<double>> dashes{{}, {5, 2}, {1.2, 1.6}, {6, 2, 1.2, 2}, {2.6, 3.4}};
    QPen pen(colourOf(ink, scheme), ink.kind == Ink::Kind::Option ? 2 : 1.5, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    const qsizetype dash = ink.kind == Ink::Kind::Option    ? ink.index % dashes.size()
                           : ink.kind == Ink::Kind::Warning ? 2
                                                            : 0;
    if (dash > 0)
        pen.setDashPattern(dashes[dash]);
    return pen;
}

MarkerStyle markerOf(Ink ink, Scheme scheme) {
    static const QList<QPolygonF> shapes{markerPolygon(24, 4),       markerPolygon(4, 5, 0.125),
                                         markerPolygon(3, 5.2),      markerPolygon(4, 5),
                                         markerPolygon(3, 5.2, 0.5), markerPolygon(5, 5.6, 0, 2.8)};
    static const QPolygonF cross{{-5, -5}, {5, 5}, {0, 0}, {-5, 5}, {5, -5}, {0, 0}};
    const QColor colour = colourOf(ink, scheme);
    switch (ink.kind) {
    case Ink::Kind::Option: {
        const bool hollow = ink.index / shapes.size() % 2 == 1;
        return {shapes[ink.index % shapes.size()], colour, hollow ? 1.5 : 0.5,
                hollow ? coloursOf(scheme).surface : colour};
    }
    case Ink::Kind::Neutral:
    case Ink::Kind::Faint: return {markerPolygon(16, 1.6), colour, 2, colour};
    case Ink::Kind::Bad: return {cross, colour, 2};
    default: return {markerPolygon(32, 8), colour, 2};
    }
}

MarkerStyle measuredMarker(Scheme scheme) {
    return {markerPolygon(24, 2.8), coloursOf(scheme).text, 1.3};
}

void paintHatching(QPainter& painter, const QRectF& box, Ink ink, Scheme scheme) {
    const int strokes = strokesOf(ink);
    if (strokes == 0 || box.isEmpty())
        return;
    constexpr double gap = 6;
    QList<QLineF> lines;
    for (int step = 0; step * gap < box.width() + box.height(); ++step) {
        const double along = (step + 0.5) * gap;
        const double x = box.left() + along;
        if ((strokes & Rising) != 0)
            lines.append({x - box.height(), box.bottom(), x, box.top()});
        if ((strokes & Falling) != 0)
            lines.append({x - box.height(), box.top(), x, box.bottom()});
        if ((strokes & Upright) != 0 && along < box.width())
            lines.append({x, box.top(), x, box.bottom()});
        if ((strokes & Level) != 0 && along < box.height())
            lines.append({box.left(), box.top() + along, box.right(), box.top() + along});
    }
    QColor stroke = coloursOf(scheme).surface;
    stroke.setAlphaF(0.6F);
    painter.save();
    painter.setClipRect(box, Qt::IntersectClip);
    painter.setPen(QPen(stroke, 1));
    painter.drawLines(lines);
    painter.restore();
}

} // namespace fabricast
