#include "ui/canvas/labels.h"

#include "core/model/design/wiring.h"

namespace fabricast {
namespace {

constexpr double labelGap = 3;

bool joinsHalls(const Option& option, const Bundle& bundle) {
    return option.groups[bundle.from].hall != option.groups[bundle.to].hall;
}

/// The overlay, for a bundle that has one or joins halls, and "no PFC" for a lossy one.
QStringList carriageOf(const Option& option, const Bundle& bundle) {
    QStringList words;
    if (bundle.overlay != Overlay::None || joinsHalls(option, bundle))
        words.append(labelOf(bundle.overlay));
    if (!bundle.lossless && option.fabric.transport == Transport::Roce)
        words.append(say("no PFC"));
    return words;
}

QList<QList<Tag>> linesOf(const Diagram& diagram, const BundleId& name, Level level) {
    const Bundle bundle = diagram.option.bundles[name];
    const bool between = joinsHalls(diagram.option, bundle);
    const QStringList carriage = carriageOf(diagram.option, bundle);
    const QString cables = cablesText(diagram.catalog, diagram.option, bundle);
    QList<QList<Tag>> lines;
    if (level == Level::Far) {
        if (!between)
            return {};
        for (const QString& word : carriage)
            lines.append({Tag{word}});
        return lines;
    }

    constexpr Metres worthSaying{100};
    QStringList first{cables};
    if (bundle.pattern == Pattern::Rail || bundle.pattern == Pattern::Tor)
        first.append(labelOf(bundle.pattern));
    if (between || bundle.length >= worthSaying)
        first.append(toText(bundle.length));
    lines.append({Tag{first.join(" · ")}});
    if (!carriage.isEmpty())
        lines.append({Tag{carriage.join(" · ")}});
    if (diagram.marks.forwarding.contains(name))
        lines.last().append(Tag{
            say("%1 of %2 forwarding", diagram.marks.forwarding[name], diagram.cabling[name].size()), Mark::Reserve});
    if (const auto tag = diagram.marks.tags.find(addressOf(name)); tag != diagram.marks.tags.end()) {
        // The gap between tiers is wide and low, and that between halls narrow and high.
        if (diagram.routes.bundles[name].fan)
            lines.last().append(tag->second);
        else
            lines.append({tag->second});
    }
    if (diagram.marks.predictions.contains(name)) {
        // Between tiers there is room for only two lines, so the line about the wiring is dropped.
        if (diagram.routes.bundles[name].fan)
            lines = {{lines.last().last()}};
        lines.append({diagram.marks.predictions[name]});
    }
    return lines;
}

QSizeF sizeOf(const QList<QList<Tag>>& lines) {
    double widest = 0;
    for (const QList<Tag>& line : lines) {
        double width = -labelTagGap;
        for (const Tag& tag : line)
            width += widthOf(tag) + labelTagGap;
        widest = std::max(widest, width);
    }
    return QSizeF(widest, static_cast<double>(lines.size()) * labelLineHeight) + labelPadding * 2;
}

struct Spot {
    QPointF anchor;
    QPointF centre;
};

/// The best first: on a fan, and beside a trunk's longest runs.
QList<Spot> spotsAlong(const WireRoute& route, QSizeF size) {
    QList<QLineF> runs;
    for (qsizetype index = 1; index < route.line.size(); ++index)
        runs.append({route.line[index - 1], route.line[index]});
    std::ranges::stable_sort(runs, std::greater(), &QLineF::length);
    QList<Spot> spots;
    for (const QLineF& run : runs) {
        for (const double along : {0.5, 0.3, 0.7, 0.2, 0.8}) {
            const QPointF at = run.pointAt(along);
            if (route.fan) {
                spots.append({at, at});
                continue;
            }
            const double clear = route.width / 2 + 2 * labelGap;
            const QPointF step =
                run.dy() == 0 ? QPointF(0, -size.height() / 2 - clear) : QPointF(size.width() / 2 + clear, 0);
            spots.append({{at, at + step}, {at, at - step}});
        }
    }
    return spots;
}

bool touches(const QList<QRectF>& rects, const QRectF& rect) {
    return std::ranges::any_of(rects, [&](const QRectF& it) { return it.intersects(rect); });
}

void place(Label& label, const WireRoute& route, const QList<QRectF>& taken, const QList<QRectF>& trunks) {
    const QList<Spot> spots = spotsAlong(route, label.rect.size());
    for (const bool offTrunks : {true, false}) {
        for (const Spot& spot : spots) {
            label.anchor = spot.anchor;
            label.rect.moveCenter(spot.centre);
            if (!touches(taken, grown(label.rect, labelGap)) && !(offTrunks && touches(trunks, label.rect)))
                return;
        }
    }
    label.anchor = spots.first().anchor;
    label.rect.moveCenter(spots.first().centre);
    label.rect = nearestFree(label.rect, taken, labelGap);
}

} // namespace

QList<Label> labelsOf(const Diagram& diagram, Level level) {
    QList<QRectF> taken{diagram.cloud};
    for (const auto& [address, rect] : diagram.frames)
        taken.append(address.kind == Element::Hall
                         ? QRectF(rect.topLeft(), QSizeF(rect.width(), titleRect(address.name, rect).height()))
                         : rect);
    QList<QRectF> trunks;
    for (const WireRoute& route : diagram.routes.bundles)
        trunks += runsOf(route);

    QList<Label> labels;
    for (const auto& [name, route] : diagram.routes.bundles.asKeyValueRange()) {
        Label label{name, linesOf(diagram, name, level)};
        if (label.lines.isEmpty())
            continue;
        QSizeF size = sizeOf(label.lines);
        if (level != Level::Far && diagram.marks.badges.contains(addressOf(name)))
            size.rwidth() += labelIconRoom + labelGap;
        label.rect.setSize(size * textScaleAt(level, 1));
        place(label, route, taken, trunks);
        taken.append(label.rect);
        labels.append(label);
    }
    return labels;
}

double widthOf(const Tag& tag) {
    return metricsOf(TextStyle::Caption).horizontalAdvance(tag.text) + (iconOf(tag.mark).isEmpty() ? 0 : labelIconRoom);
}

QString cablesText(const Catalog& catalog, const Option& option, const Bundle& bundle) {
    return say("%1 × %2", cableCount(catalog, option, bundle), shortRate(cableRate(catalog, option, bundle)));
}

QString patternText(const Bundle& bundle) {
    QStringList words{labelOf(bundle.pattern)};
    if (bundle.pattern == Pattern::Mesh) {
        if (bundle.blocks > 1)
            words.append(say("%1 blocks", bundle.blocks));
        if (bundle.planes > 1)
            words.append(say("%1 planes", bundle.planes));
        if (bundle.links > 1)
            words.append(say("%1 cables per pair", bundle.links));
    }
    return words.join(", ");
}

} // namespace fabricast
