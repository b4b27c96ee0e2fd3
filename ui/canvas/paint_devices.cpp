#include "ui/canvas/painting.h"

namespace fabricast {
namespace {

constexpr int mostPips = 32;
constexpr double leastCellPixels = 3;

/// Rectangles by mark, so that each colour is set once.
using Batches = std::array<QList<QRectF>, markCount>;

QColor fillOf(const Pass& pass, Role role, Mark mark, double strength) {
    // While results are shown, the devices without a mark are greyed.
    const bool marked = !pass.diagram.marks.devices.isEmpty();
    if (mark == Mark::Plain)
        return blended(pass.colours.surface, marked ? pass.colours.muted : pass.colours.ofRole(role),
                       strength * (marked ? 0.45 : 0.75));
    return blended(pass.colours.surface, colourOf(mark, pass.colours), strength);
}

void fillAll(const Pass& pass, const QList<QRectF>& rects, const QColor& colour) {
    pass.painter.setPen(Qt::NoPen);
    pass.painter.setBrush(colour);
    pass.painter.drawRects(rects);
}

/// A cross for failed, a slash for stranded and a dot for paused, so that colour is not the only cue.
void paintSigns(const Pass& pass, const Batches& batches, const QColor& colour) {
    QList<QLineF> strokes;
    QList<QRectF> dots;
    for (auto mark = static_cast<std::size_t>(Mark::Bottleneck); mark < markCount; ++mark) {
        for (const QRectF& cell : batches[mark]) {
            const double half = std::min({cell.width(), cell.height(), pass.pixels(24)}) * 0.32;
            const QRectF sign = grown({cell.center(), cell.center()}, half);
            if (half < pass.pixels(1.2))
                break;
            if (static_cast<Mark>(mark) < Mark::Down)
                dots.append(grown(sign, -half * 0.45));
            if (static_cast<Mark>(mark) >= Mark::Stranded)
                strokes.append({sign.bottomLeft(), sign.topRight()});
            if (static_cast<Mark>(mark) == Mark::Failed)
                strokes.append({sign.topLeft(), sign.bottomRight()});
        }
    }
    fillAll(pass, dots, colour);
    pass.painter.setPen(pass.scaled(QPen(colour, strokes.size() < 64 ? 1.5 : 1)));
    pass.painter.drawLines(strokes);
}

/// The devices of a group that have settings of their own; -1 stands for the group itself.
QList<int> overriddenIn(const Option& option, const GroupId& group) {
    QList<int> indices;
    for (auto it = option.overrides.lowerBound({group, std::nullopt});
         it != option.overrides.end() && it.key().group == group; ++it)
        indices.append(it.key().index.value_or(-1));
    return indices;
}

void paintDogEar(const Pass& pass, const QRectF& cell, const QColor& colour) {
    const double side = std::min({cell.width(), cell.height(), pass.pixels(14)});
    pass.painter.setPen(Qt::NoPen);
    pass.painter.setBrush(colour);
    pass.painter.drawPolygon(
        QPolygonF({cell.topLeft(), cell.topLeft() + QPointF(side, 0), cell.topLeft() + QPointF(0, side)}));
}

/// The GPUs of a server or the ports of a switch, as a block of small squares under its number.
void appendInnards(const Pass& pass, const QRectF& cell, int count, QList<QRectF>& squares) {
    const QRectF room = grown(cell, -pass.pixels(4)).adjusted(0, pass.pixels(18), 0, 0);
    if (count == 0 || room.isEmpty())
        return;
    int across = 1;
    while (across < count && room.width() / across > room.height() * across / count * 1.5)
        across *= 2;
    const int down = (count + across - 1) / across;
    const double pitch = std::min(room.width() / across, room.height() / down);
    if (pitch < pass.pixels(count > 16 && cell.width() < 20 ? 9 : 5))
        return;
    const QPointF corner = room.center() - QPointF(across, down) * pitch / 2;
    for (int index = 0; index < count; ++index) {
        const int row = index / across;
        squares.append(grown({corner + QPointF(index % across, row) * pitch, QSizeF(pitch, pitch)}, -pitch * 0.14));
    }
}

void paintNumbers(const Pass& pass, const Bay& bay, const QList<int>& indices) {
    QPainter& painter = pass.painter;
    const QTransform toDevice = painter.worldTransform();
    const double digit = metricsOf(TextStyle::Caption).horizontalAdvance('0');
    painter.setWorldTransform({});
    painter.setFont(drawingFont(TextStyle::Caption));
    painter.setPen(pass.colours.text);
    for (const int index : indices) {
        const QRectF cell = toDevice.mapRect(bay.cell(index));
        const QString number = QString::number(index);
        const double width = digit * static_cast<double>(number.size());
        if (width <= cell.width())
            painter.drawText(QPoint(qRound(cell.center().x() - width / 2), qRound(cell.top() + 16)), number);
    }
    painter.setWorldTransform(toDevice);
}

QList<int> exposedIn(const Pass& pass, const Bay& bay) {
    const QRectF seen = (pass.exposed & bay.rect).translated(-bay.rect.topLeft());
    const QSizeF cell = bay.cellSize();
    QList<int> indices;
    if (!pass.exposed.intersects(bay.rect))
        return indices;
    const int lastRow = std::min(bay.rows - 1, static_cast<int>(seen.bottom() / cell.height()));
    for (auto column = static_cast<int>(seen.left() / cell.width()); column <= seen.right() / cell.width(); ++column)
        for (auto row = static_cast<int>(seen.top() / cell.height()); row <= lastRow; ++row)
            if (column * bay.rows + row < bay.count)
                indices.append(column * bay.rows + row);
    return indices;
}

QList<int> emphasisedIn(const Pass& pass, const GroupId& group) {
    QList<DeviceRef> devices;
    for (const Address& address : pass.emphasis.things)
        if (address.kind == Element::Override)
            devices.append(DeviceRef::parse(address.name));
    if (pass.emphasis.cable) {
        const auto [from, to] = pass.diagram.endsOf(*pass.emphasis.cable);
        devices.append({from, to});
    }
    QList<int> indices;
    for (const DeviceRef& device : devices)
        if (device.group == group && device.index)
            indices.append(*device.index);
    return indices;
}

void paintSingledOut(const Pass& pass, const GroupId& group, const std::function<QRectF(int)>& cellOf) {
    for (const int index : overriddenIn(pass.diagram.option, group)) {
        const QRectF card = pass.diagram.frames.at(addressOf(group));
        paintDogEar(pass, index < 0 ? QRectF(card.topLeft() + QPointF(2.5, 2.5), QSizeF(7, 7)) : cellOf(index),
                    pass.colours.text);
    }
    for (const int index : emphasisedIn(pass, group))
        pass.box(cellOf(index), pass.pixels(2), {}, pass.colours.accent, 2.5);
}

} // namespace

void paintPips(const Pass& pass, const GroupId& group, const QRectF& strip) {
    const Group members = pass.diagram.option.groups[group];
    const QList<Mark> marks = pass.diagram.marks.devices.value(group);
    const int pips = std::min(members.count, mostPips);
    const auto pipOf = [&](qsizetype device) { return static_cast<int>(device * pips / members.count); };
    const auto rectOf = [&](int pip) {
        const double pitch = strip.width() / pips;
        return QRectF(strip.left() + pip * pitch + 0.75, strip.top(), pitch - 1.5, strip.height());
    };
    std::array<Mark, mostPips> worst{};
    worst.fill(Mark::Plain);
    for (qsizetype device = 0; device < marks.size(); ++device)
        worst[pipOf(device)] = std::max(worst[pipOf(device)], marks[device]);
    Batches batches;
    for (int pip = 0; pip < pips; ++pip)
        batches[static_cast<std::size_t>(worst[pip])].append(rectOf(pip));
    for (std::size_t mark = 0; mark < markCount; ++mark)
        fillAll(pass, batches[mark], fillOf(pass, members.role, static_cast<Mark>(mark), 1));
    paintSigns(pass, batches, pass.colours.surface);
    paintSingledOut(pass, group, [&](int device) { return rectOf(pipOf(device)); });
}

void paintDevices(const Pass& pass, const GroupId& group) {
    const Bay bay = pass.diagram.bayOf(group);
    const QSizeF cell = bay.cellSize() * pass.zoom;
    if (cell.width() < leastCellPixels) {
        paintPips(pass, group, bay.rect);
        return;
    }
    const Group members = pass.diagram.option.groups[group];
    const QList<Mark> marks = pass.diagram.marks.devices.value(group);
    const bool detailed = cell.width() * cell.height() >= detailedCellArea || bay.rows == 1;
    const Catalog& catalog = pass.diagram.catalog;
    const int innards =
        isHost(members.role) ? catalog.servers[members.model].gpus : catalog.switches[members.model].ports;
    const QList<int> exposed = exposedIn(pass, bay);
    Batches cells;
    Batches squares;
    for (const int index : exposed) {
        const auto mark = static_cast<std::size_t>(markAt(marks, index));
        cells[mark].append(bay.cell(index));
        if (detailed && static_cast<Mark>(mark) == Mark::Plain)
            appendInnards(pass, cells[mark].last(), innards, squares[mark]);
    }
    pass.painter.setRenderHint(QPainter::Antialiasing, false);
    for (std::size_t mark = 0; mark < markCount; ++mark) {
        const double strength = !detailed ? 1 : static_cast<Mark>(mark) == Mark::Plain ? 0.3 : 0.55;
        fillAll(pass, cells[mark], fillOf(pass, members.role, static_cast<Mark>(mark), strength));
        fillAll(pass, squares[mark], fillOf(pass, members.role, static_cast<Mark>(mark), 0.9));
    }
    paintSigns(pass, cells, detailed ? pass.colours.text : pass.colours.surface);
    pass.painter.setRenderHint(QPainter::Antialiasing);
    if (detailed)
        paintNumbers(pass, bay, exposed);
    paintSingledOut(pass, group, [&](int device) { return bay.cell(device); });
    for (const auto& [address, badge] : pass.diagram.marks.badges) {
        if (address.kind != Element::Override || !address.name.startsWith(group.text))
            continue;
        if (const DeviceRef device = DeviceRef::parse(address.name);
            device.group == group && device.index && *device.index < bay.count) {
            const QRectF rect = bay.cell(*device.index);
            const double radius = std::min(pass.pixels(9), rect.width() / 2);
            paintBadge(pass, address, {rect.center().x(), rect.bottom() - radius * 1.2}, radius);
        }
    }
}

} // namespace fabricast
