#include "core/model/properties/properties.h"
#include "ui/canvas/labels.h"
#include "ui/canvas/painting.h"
#include "ui/theme/icons.h"

namespace fabricast {
namespace {

constexpr double detailWidth = measure::card.width() - 56;

/// What a card says.
struct Face {
    QString icon;
    QColor colour;
    QString name;
    QString detail;
    QString brief; ///< the only text when zoomed far out
    Tag figure;
};

QString countedGpus(int gpus) {
    return counted("%n GPU", "%n GPUs", gpus);
}

Face faceOf(const Pass& pass, const GroupId& name, const Group& group) {
    const int gpus = pass.diagram.gpusOf(group);
    const QString devices = countedDevices(group.role, group.count);
    Face face{keyOf(group.role),
              pass.colours.ofRole(group.role),
              name.text,
              say("%1 · %2", devices, pass.diagram.modelLabelOf(group)),
              gpus > 0 ? countedGpus(gpus) : devices,
              pass.tagOf(addressOf(name))};
    // The maker's name is the first thing to go where the line is too long.
    const QString model = pass.diagram.modelLabelOf(group);
    if (metricsOf(TextStyle::Caption).horizontalAdvance(face.detail) > detailWidth && model.count(' ') > 1 &&
        group.role != Role::Storage && pass.level == Level::Cards)
        face.detail = say("%1 · %2", devices, model.section(' ', 1));
    if (face.figure.text.isEmpty() && gpus > 0)
        face.figure.text = face.brief;
    return face;
}

Face faceOf(const Pass& pass, const CircuitId& name, const Circuit& circuit) {
    const QString rate = shortRate(circuit.rate);
    Face face{"circuit",
              pass.colours.muted,
              name.text,
              say("%1 %2", rate, labelOf(circuit.kind)),
              circuit.kind == CircuitKind::Internet ? say("%1 Internet", rate) : say("%1 direct", rate),
              pass.tagOf(addressOf(name))};
    QStringList traits;
    if (circuit.encryption != Encryption::None)
        traits.append(labelOf(circuit.encryption));
    if (circuit.role == CircuitRole::Backup)
        traits.append(labelOf(circuit.role));
    if (face.figure.text.isEmpty())
        face.figure.text = traits.join(" · ");
    return face;
}

void paintFarFace(const Pass& pass, const Face& face, const QRectF& rect) {
    const double width = metricsOf(TextStyle::Strong).horizontalAdvance(face.brief);
    const QRectF room = rect.adjusted(space::s, 0, -space::s, 0);
    const QColor colour =
        face.figure.mark > Mark::HighLoad ? textColourOf(face.figure.mark, pass.colours) : pass.colours.text;
    paintLine(pass.painter, room, face.brief, TextStyle::Strong, colour, std::min(farTextScale, room.width() / width),
              Qt::AlignHCenter);
}

void paintClosedFace(const Pass& pass, const Face& face, const QRectF& rect) {
    const QRectF tile(rect.topLeft() + QPointF(8, 9), QSizeF(30, 30));
    pass.box(tile, space::radius, blended(pass.colours.surface, face.colour, 0.16), {});
    paintIcon(pass.painter, grown(tile, -5), face.icon, face.colour);
    QRectF line(tile.right() + 8, rect.top() + 8, detailWidth, 16);
    paintLine(pass.painter, line.translated(0, 16), face.detail, TextStyle::Caption, pass.colours.muted);
    if (!face.figure.text.isEmpty()) {
        line.setRight(line.right() - widthOf(face.figure));
        paintTag(pass, face.figure, {line.right(), line.center().y()}, 1, pass.colours.muted);
        line.setRight(line.right() - space::xs);
    }
    paintLine(pass.painter, line, face.name, TextStyle::Strong, pass.colours.text);
}

/// One line above the devices, which stays in view while any of the card does.
void paintOpenHeading(const Pass& pass, const Face& face, const QRectF& card) {
    const double scale = pass.textScale();
    const double nameWidth = std::min(metricsOf(TextStyle::Strong).horizontalAdvance(face.name), 140.0) * scale;
    const double tagWidth = face.figure.text.isEmpty() ? 0 : (widthOf(face.figure) + space::s) * scale;
    const double most = card.width() - 2 * space::s - nameWidth - tagWidth - 20 * scale;
    const double textWidth = std::min(metricsOf(TextStyle::Caption).horizontalAdvance(face.detail) * scale, most);
    QRectF plate(0, 0, nameWidth + textWidth + tagWidth + 20 * scale, 20 * scale);
    const auto within = [](double wanted, double least, double last) {
        return std::max(least, std::min(wanted, last));
    };
    plate.moveTo(within(pass.exposed.left() + 8 * scale, card.left() + 8, card.right() - 8 - plate.width()),
                 within(pass.exposed.top() + 4 * scale, card.top() + 8 - 10 * scale, card.bottom() - plate.height()));
    pass.box(plate, 4 * scale, pass.colours.surface, pass.colours.border);
    QRectF part(plate.left() + 6 * scale, plate.top(), nameWidth, plate.height());
    paintLine(pass.painter, part, face.name, TextStyle::Strong, pass.colours.text, scale);
    part = {part.right() + 8 * scale, part.top(), textWidth, part.height()};
    paintLine(pass.painter, part, face.detail, TextStyle::Caption, pass.colours.muted, scale);
    paintTag(pass, face.figure, {part.right() + 8 * scale, part.center().y()}, scale, pass.colours.muted);
}

void paintGroup(const Pass& pass, const GroupId& name, const Group& group, const QRectF& rect) {
    const Face face = faceOf(pass, name, group);
    if (pass.level == Level::Devices) {
        paintDevices(pass, name);
        paintOpenHeading(pass, face, rect);
        return;
    }
    if (pass.level == Level::Far)
        paintFarFace(pass, face, rect.adjusted(0, 2, 0, -18));
    else
        paintClosedFace(pass, face, rect);
    paintPips(pass, name, {rect.left() + 8, rect.bottom() - 18, rect.width() - 16, 10});
}

void paintNote(const Pass& pass, const Note& note, const QRectF& rect) {
    pass.painter.setFont(drawingFont(TextStyle::Body));
    pass.painter.setPen(pass.colours.text);
    pass.painter.drawText(rect.adjusted(space::m, 0, -space::m, 0), noteFlags | int{Qt::AlignVCenter}, note.text);
}

void paintCloud(const Pass& pass) {
    const QRectF rect = pass.diagram.cloud;
    pass.box(rect, rect.height() / 2, pass.colours.accentSoft, blended(pass.colours.border, pass.colours.accent, 0.4));
    if (pass.level == Level::Far) {
        paintFarFace(pass, {.brief = say("Cloud")}, rect);
        return;
    }
    paintIcon(pass.painter, {rect.left() + 18, rect.center().y() - 12, 24, 24}, "cloud", pass.colours.accent);
    paintLine(pass.painter, rect.adjusted(50, 0, -8, 0), say("Cloud"), TextStyle::Strong, pass.colours.text);
}

void paintHallHeading(const Pass& pass, const Address& address, const QRectF& rect) {
    int gpus = 0;
    bool empty = true;
    for (const Group& group : pass.diagram.option.groups) {
        if (group.hall.text == address.name) {
            gpus += pass.diagram.gpusOf(group);
            empty = false;
        }
    }
    const double scale = pass.level == Level::Far ? 1.6 : pass.textScale();
    QRectF line(rect.left() + space::xl, rect.top() + 6, rect.width() - 2 * space::xl, 30);
    Tag figure = pass.tagOf(address);
    if (figure.text.isEmpty() && gpus > 0)
        figure.text = countedGpus(gpus);
    if (pass.level != Level::Far && !figure.text.isEmpty()) {
        line.setRight(line.right() - widthOf(figure) * scale);
        paintTag(pass, figure, {line.right(), line.center().y()}, scale, pass.colours.muted);
    }
    paintLine(pass.painter, line.adjusted(0, 0, -space::s, 0), hallTitle(address.name), TextStyle::Heading,
              pass.colours.text, scale);
    if (empty && pass.onScreen)
        paintLine(pass.painter, rect, say("Drop servers and switches here"), TextStyle::Body, pass.colours.muted, 1,
                  Qt::AlignHCenter);
}

/// Cards overlap only while one is dragged over another, which then shows blank.
bool isCovered(const Pass& pass, const Address& address, const QRectF& rect) {
    const Frames& frames = pass.diagram.frames;
    return address.kind != Element::Hall && !pass.emphasises(address) &&
           std::ranges::any_of(pass.emphasis.things, [&](const Address& it) {
               const auto frame = frames.find(it);
               return it.kind != Element::Hall && frame != frames.end() && frame->second.intersects(grown(rect, -1));
           });
}

QColor outlineOf(const Pass& pass, const Address& address, const QColor& plain) {
    const Mark mark = pass.tagOf(address).mark;
    return pass.emphasises(address) ? pass.colours.accent
           : mark > Mark::HighLoad  ? colourOf(mark, pass.colours)
                                    : plain;
}

} // namespace

void paintHalls(const Pass& pass) {
    for (const auto& [address, rect] : pass.diagram.frames) {
        if (address.kind != Element::Hall || !pass.shows(rect))
            continue;
        const QColor outline = outlineOf(pass, address, pass.colours.border);
        const QColor fill =
            blended(pass.colours.canvas, pass.colours.raised, pass.colours.canvas.lightness() > 128 ? 1 : 0.4);
        pass.box(rect, 2 * space::radius, fill, outline, outline == pass.colours.border ? 1 : 2);
        paintHallHeading(pass, address, rect);
    }
}

void paintCardBodies(const Pass& pass) {
    const Colours& colours = pass.colours;
    for (const auto& [address, rect] : pass.diagram.frames)
        if (isCovered(pass, address, rect))
            pass.box(rect, space::s, colours.surface, colours.border);
    for (const auto& [address, rect] : pass.diagram.frames) {
        if (address.kind == Element::Hall || !pass.shows(rect) || isCovered(pass, address, rect))
            continue;
        const bool note = address.kind == Element::Note;
        const QColor plain = blended(colours.border, note ? colours.series[1] : colours.muted, note ? 0.5 : 0.25);
        const QColor outline = outlineOf(pass, address, plain);
        const double radius = pass.level == Level::Devices ? 3 : space::s;
        if (pass.level != Level::Devices && pass.onScreen)
            pass.box(rect.translated(0, 2), radius, blended(colours.canvas, Qt::black, 0.1), {});
        pass.box(rect, radius, note ? blended(colours.surface, colours.series[1], 0.14) : colours.surface, outline,
                 outline == plain ? 1 : 2);
    }
}

void paintCardFaces(const Pass& pass) {
    const Option& option = pass.diagram.option;
    for (const auto& [address, rect] : pass.diagram.frames) {
        if (!pass.shows(rect) || isCovered(pass, address, rect))
            continue;
        if (address.kind == Element::Group) {
            paintGroup(pass, GroupId(address.name), option.groups[GroupId(address.name)], rect);
        } else if (address.kind == Element::Circuit) {
            const CircuitId name(address.name);
            (pass.level == Level::Far ? paintFarFace : paintClosedFace)(pass, faceOf(pass, name, option.circuits[name]),
                                                                        rect);
        } else if (address.kind == Element::Note) {
            paintNote(pass, option.notes[NoteId(address.name)], rect);
        }
        paintBadge(pass, address, rect.topRight() + QPointF(-1, 1), 10 * std::min(pass.textScale(), 1.5));
    }
    if (!pass.diagram.cloud.isNull() && pass.shows(pass.diagram.cloud))
        paintCloud(pass);
}

} // namespace fabricast
