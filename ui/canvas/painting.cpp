#include "ui/canvas/painting.h"

#include "ui/canvas/labels.h"
#include "ui/theme/icons.h"

namespace fabricast {
namespace {

void paintLabel(const Pass& pass, const Label& label) {
    const Colours& colours = pass.colours;
    const QRectF rect = label.rectAt(pass.level, pass.zoom);
    const double scale = pass.textScale();
    const Address address = addressOf(label.bundle);
    if (!grown(label.rect, pass.diagram.routes.bundles[label.bundle].fan ? 0 : 24).contains(label.anchor)) {
        pass.painter.setPen(pass.scaled(QPen(colours.muted, 1, Qt::DotLine)));
        pass.painter.drawLine(label.anchor, rect.center());
    }
    const bool chosen = pass.emphasises(address);
    const bool alarming = pass.tagOf(address).mark == Mark::Bottleneck;
    pass.box(rect, space::radius * scale, colours.surface,
             chosen     ? colours.accent
             : alarming ? colours.bad
                        : colours.border,
             chosen || alarming ? 1.5 : 1);

    QRectF room = rect.adjusted(0, labelPadding.height() * scale, 0, 0);
    if (pass.level != Level::Far && pass.diagram.marks.badges.contains(address)) {
        paintBadge(pass, address, {rect.left() + 12 * scale, rect.center().y()}, 8 * scale);
        room.setLeft(rect.left() + (labelIconRoom + 3) * scale);
    }
    double y = room.top() + labelLineHeight * scale / 2;
    for (const QList<Tag>& line : label.lines) {
        double width = -labelTagGap;
        for (const Tag& tag : line)
            width += widthOf(tag) + labelTagGap;
        double x = room.center().x() - width * scale / 2;
        for (const Tag& tag : line) {
            paintTag(pass, tag, {x, y}, scale, colours.text);
            x += (widthOf(tag) + labelTagGap) * scale;
        }
        y += labelLineHeight * scale;
    }
}

} // namespace

Tag Pass::tagOf(const Address& address) const {
    const auto found = diagram.marks.tags.find(address);
    return found == diagram.marks.tags.end() ? Tag() : found->second;
}

QPen Pass::scaled(QPen pen) const {
    pen.setCosmetic(onScreen);
    // A cosmetic pen counts device pixels. Hairlines stay one of them wide, which is many times quicker to draw.
    if (pen.widthF() > 1 || !onScreen)
        pen.setWidthF(pen.widthF() * (onScreen ? painter.device()->devicePixelRatioF() : 0.8 / zoom));
    return pen;
}

void Pass::box(const QRectF& rect, double radius, const QColor& fill, const QColor& outline, double width) const {
    const QRectF seen = rect & grown(exposed, radius + pixels(8));
    painter.setPen(outline.isValid() ? scaled(QPen(outline, width)) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    if (!seen.isEmpty())
        painter.drawRoundedRect(seen, radius, radius);
}

bool paintDiagram(const Pass& pass) {
    pass.painter.save();
    pass.painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    paintHalls(pass);
    paintCardBodies(pass);
    const bool thinned = paintLinks(pass);
    paintCardFaces(pass);
    for (const Label& label : pass.diagram.labelsAt(pass.level))
        if (pass.shows(label.rect))
            paintLabel(pass, label);
    pass.painter.restore();
    return thinned;
}

void paintTag(const Pass& pass, const Tag& tag, QPointF left, double scale, const QColor& plain) {
    const QColor colour = tag.mark == Mark::Plain ? plain : textColourOf(tag.mark, pass.colours);
    QRectF rect(left.x(), left.y() - 6 * scale, (widthOf(tag) + 1) * scale, 12 * scale);
    if (const QString name = iconOf(tag.mark); !name.isEmpty()) {
        paintIcon(pass.painter, {rect.topLeft(), QSizeF(12, 12) * scale}, name, colour);
        rect.setLeft(rect.left() + labelIconRoom * scale);
    }
    paintLine(pass.painter, rect, tag.text, TextStyle::Caption, colour, scale);
}

void paintBadge(const Pass& pass, const Address& address, QPointF centre, double radius) {
    const auto badge = pass.diagram.marks.badges.find(address);
    if (badge == pass.diagram.marks.badges.end())
        return;
    // An error is round and a warning three-cornered.
    QPainter& painter = pass.painter;
    const bool error = badge->second.severity == Severity::Error;
    const QColor colour = error ? pass.colours.bad : pass.colours.warning;
    const auto at = [&](double x, double y) { return centre + QPointF(x, y) * radius; };
    painter.setBrush(colour);
    painter.setPen(QPen(colour, radius / 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (error)
        painter.drawEllipse(centre, radius * 0.7, radius * 0.7);
    else
        painter.drawPolygon(QPolygonF({at(0, -0.72), at(0.76, 0.62), at(-0.76, 0.62)}));
    const double down = error ? 0 : 0.1;
    painter.setPen(QPen(pass.colours.surface, radius / 4.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(at(0, down - 0.36), at(0, down + 0.02));
    painter.drawLine(at(0, down + 0.35), at(0, down + 0.36));
}

} // namespace fabricast
