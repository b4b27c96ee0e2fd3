#include "ui/canvas/painting.h"

#include <numeric>

namespace fabricast {
namespace {

/// A closed card shows a fan as at most this many ends on each side.
constexpr int sketchEnds = 8;
/// The length of cable, in pixels, that one frame draws. More would be a solid block, and would take too long.
constexpr double pixelsForCables = 140'000;
/// Wide lines take about ten times as long as hairlines, so only this length of each colour is drawn wide.
constexpr double pixelsForWideLines = 5'000;
constexpr double lanePitchPixels = 3;

/// Lines by pen: one for each mark, and then one for each rail's colour.
class Strokes {
public:
    static constexpr std::size_t rails = 8;

    explicit Strokes(const Pass& pass) : m_pass(pass) {}

    [[nodiscard]] double pixels() const { return m_pixels; }

    /// Adds the exposed part of a line. False if it has none.
    bool add(const QLineF& line, Mark mark, int rail = -1) {
        const auto seen = clipped(line);
        if (!seen)
            return false;
        const std::size_t pen = mark == Mark::Plain && rail >= 0 ? markCount + rail % rails : std::size_t(mark);
        const double length = std::max(std::abs(seen->dx()), std::abs(seen->dy())) * m_pass.zoom;
        m_lines[pen].append(*seen);
        m_lengths[pen] += length;
        m_pixels += length;
        return true;
    }

    void add(const QPolygonF& path, Mark mark) {
        for (qsizetype index = 1; index < path.size(); ++index)
            add(QLineF(path[index - 1], path[index]), mark);
    }

    /// `plainStrength`, from 0 to 1, fades the unmarked lines, so that a dense fan does not hide the marked ones.
    void paint(double plainStrength, double leastWidth = 1) const {
        for (std::size_t rail = 0; rail < rails; ++rail)
            paintWith(markCount + rail, QPen(paler(m_pass.colours.series[rail], 0.8), 1));
        for (std::size_t index = 0; index < markCount; ++index) {
            const auto mark = static_cast<Mark>(index);
            QPen pen = penOf(mark, m_pass.colours);
            if (mark == Mark::Plain)
                pen.setColor(paler(m_pass.colours.muted, plainStrength));
            if (mark != Mark::Reserve)
                pen.setWidthF(std::max(pen.widthF(), leastWidth));
            paintWith(index, pen);
        }
    }

    void paintAs(const QPen& pen) const { paintWith(std::size_t(Mark::Plain), pen); }

private:
    /// Opaque, since translucent lines take several times as long to draw.
    [[nodiscard]] QColor paler(const QColor& colour, double strength) const {
        return blended(m_pass.colours.canvas, colour, strength);
    }

    void paintWith(std::size_t index, QPen pen) const {
        if (m_lines[index].isEmpty())
            return;
        if (m_pass.onScreen && m_lengths[index] > pixelsForWideLines)
            pen.setWidthF(1);
        m_pass.painter.setPen(m_pass.scaled(pen));
        m_pass.painter.drawLines(m_lines[index]);
    }

    [[nodiscard]] std::optional<QLineF> clipped(const QLineF& line) const {
        double enter = 0;
        double leave = 1;
        const auto cut = [&](double start, double change, double least, double most) {
            if (change == 0)
                return start >= least && start <= most;
            const double one = (least - start) / change;
            const double other = (most - start) / change;
            enter = std::max(enter, std::min(one, other));
            leave = std::min(leave, std::max(one, other));
            return enter < leave;
        };
        const QRectF& rect = m_pass.exposed;
        if (cut(line.y1(), line.dy(), rect.top(), rect.bottom()) &&
            cut(line.x1(), line.dx(), rect.left(), rect.right()))
            return QLineF(line.pointAt(enter), line.pointAt(leave));
        return std::nullopt;
    }

    const Pass& m_pass;
    std::array<QList<QLineF>, markCount + rails> m_lines;
    std::array<double, markCount + rails> m_lengths{};
    double m_pixels = 0;
};

void paintFanSketch(const Pass& pass, const BundleId& name, const WireRoute& route) {
    const Diagram& diagram = pass.diagram;
    const Bundle bundle = diagram.option.bundles[name];
    const std::int64_t froms = diagram.option.groups[bundle.from].count;
    const std::int64_t tos = diagram.option.groups[bundle.to].count;
    const auto fromEnds = std::min<std::int64_t>(froms, sketchEnds);
    const auto toEnds = std::min<std::int64_t>(tos, sketchEnds);
    const QList<DrawnCable> cables = diagram.cabling[name];
    const QList<Mark> marks = diagram.marks.cables.value(name);
    std::array<std::array<std::optional<Mark>, sketchEnds>, sketchEnds> worst;
    for (qsizetype index = 0; index < cables.size(); ++index) {
        auto& strand = worst[cables[index].from * fromEnds / froms][cables[index].to * toEnds / tos];
        strand = std::max(strand.value_or(Mark::Reserve), markAt(marks, index));
    }
    const auto endAt = [&](QPointF middle, int end, std::int64_t ends) {
        return middle + QPointF(((end + 0.5) / static_cast<double>(ends) - 0.5) * route.width, 0);
    };
    Strokes strokes(pass);
    int strands = 0;
    for (int from = 0; from < fromEnds; ++from)
        for (int to = 0; to < toEnds; ++to)
            if (const auto mark = worst[from][to])
                strands +=
                    strokes.add(QLineF(endAt(route.line[0], from, fromEnds), endAt(route.line[1], to, toEnds)), *mark);
    strokes.paint(strands > 24 ? 0.5 : 0.75);
}

/// A step that visits every index once, and whose first visits are spread evenly over all of them.
qsizetype evenStride(qsizetype count) {
    auto stride = static_cast<qsizetype>(static_cast<double>(count) * 0.618);
    while (std::gcd(stride, count) != 1)
        ++stride;
    return stride;
}

/// Returns whether some exposed cables were left out. Those with a notable mark are drawn first.
bool paintFanCables(const Pass& pass, const BundleId& name, double budget) {
    const CableFan fan(pass.diagram, name);
    const QList<DrawnCable> cables = pass.diagram.cabling[name];
    const QList<Mark> marks = pass.diagram.marks.cables.value(name);
    const bool rails = pass.diagram.option.bundles[name].pattern == Pattern::Rail && marks.isEmpty() &&
                       pass.diagram.marks.devices.isEmpty();
    const qsizetype stride = evenStride(cables.size());
    Strokes strokes(pass);
    const auto addWhile = [&](double limit, auto wanted) {
        qsizetype index = 0;
        for (qsizetype left = cables.size(); left > 0; --left) {
            if (const Mark mark = markAt(marks, index); wanted(mark)) {
                if (strokes.pixels() > limit)
                    return true;
                strokes.add(fan.line(cables[index]), mark, rails ? cables[index].nic : -1);
            }
            index += stride - (index + stride >= cables.size() ? cables.size() : 0);
        }
        return false;
    };
    const auto rare = [](Mark mark) { return mark == Mark::Bottleneck || mark >= Mark::JustPaused; };
    bool thinned = !marks.isEmpty() && addWhile(budget / 2, rare);
    thinned |= addWhile(budget, [&](Mark mark) { return !rare(mark); });
    strokes.paint(0.55);
    return thinned;
}

bool paintTrunk(const Pass& pass, const BundleId& name, const WireRoute& route) {
    constexpr qsizetype mostLanes = 128;
    const qsizetype cables = pass.diagram.cabling[name].size();
    const QList<Mark> marks = pass.diagram.marks.cables.value(name);
    const auto room = static_cast<qsizetype>(route.width * pass.zoom / lanePitchPixels);
    const qsizetype lanes = std::min(cables, std::clamp<qsizetype>(room, 8, mostLanes));
    Strokes strokes(pass);
    for (qsizetype lane = 0; lane < lanes; ++lane) {
        const Mark worst = marks.isEmpty() ? Mark::Plain
                                           : *std::max_element(marks.begin() + lane * cables / lanes,
                                                               marks.begin() + (lane + 1) * cables / lanes);
        strokes.add(route.lane((static_cast<double>(lane) + 0.5) / static_cast<double>(lanes)), worst);
    }
    strokes.paint(1, pass.level == Level::Far && pass.onScreen ? 1 : 1.6);
    return pass.level == Level::Devices && lanes < cables;
}

void paintCircuitLines(const Pass& pass) {
    const Routes& routes = pass.diagram.routes;
    for (const auto& [name, circuit] : pass.diagram.option.circuits.asKeyValueRange()) {
        const Mark mark = pass.tagOf(addressOf(name)).mark == Mark::Failed ? Mark::Failed
                          : circuit.role == CircuitRole::Backup            ? Mark::Reserve
                                                                           : Mark::Plain;
        Strokes strokes(pass);
        strokes.add(routes.fromHall.value(name).line, mark);
        strokes.add(routes.toCloud.value(name).line, mark);
        strokes.paint(1, 1.6);
    }
}

/// The chosen cable, and the cables of the chosen devices, however many others are left out.
void paintEmphasisedCables(const Pass& pass) {
    constexpr int mostCables = 512;
    const Diagram& diagram = pass.diagram;
    Strokes strokes(pass);
    if (pass.emphasis.cable)
        strokes.add(diagram.pathOf(*pass.emphasis.cable), Mark::Plain);
    int left = mostCables;
    for (const Address& address : pass.emphasis.things) {
        if (address.kind != Element::Override || left <= 0)
            continue;
        const DeviceRef device = DeviceRef::parse(address.name);
        for (const auto& [name, bundle] : diagram.option.bundles.asKeyValueRange()) {
            const int from = bundle.from == device.group ? device.index.value_or(-1) : -1;
            const int to = bundle.to == device.group ? device.index.value_or(-1) : -1;
            const QList<DrawnCable> cables = from >= 0 || to >= 0 ? diagram.cabling[name] : QList<DrawnCable>();
            for (int index = 0; index < cables.size(); ++index)
                if ((cables[index].from == from || cables[index].to == to) && left-- > 0)
                    strokes.add(diagram.pathOf({name, index}), Mark::Plain);
        }
    }
    strokes.paintAs(QPen(pass.colours.accent, pass.emphasis.cable ? 3 : 1.6));
}

} // namespace

bool paintLinks(const Pass& pass) {
    const bool open = pass.level == Level::Devices;
    QList<BundleId> openFans;
    bool thinned = false;
    for (const auto& [name, route] : pass.diagram.routes.bundles.asKeyValueRange()) {
        const QPolygonF outline = route.outline();
        if (!pass.shows(open && route.fan ? CableFan(pass.diagram, name).bounds() : outline.boundingRect()))
            continue;
        if (pass.emphasises(addressOf(name)) && !pass.emphasis.cable) {
            pass.painter.setPen(Qt::NoPen);
            pass.painter.setBrush(faded(pass.colours.accent, 0.16));
            pass.painter.drawPolygon(outline);
        }
        if (!route.fan)
            thinned |= paintTrunk(pass, name, route);
        else if (open)
            openFans.append(name);
        else
            paintFanSketch(pass, name, route);
    }
    for (const BundleId& name : openFans)
        thinned |= paintFanCables(pass, name, pixelsForCables / static_cast<double>(openFans.size()));
    paintCircuitLines(pass);
    if (open)
        paintEmphasisedCables(pass);
    return thinned;
}

} // namespace fabricast
