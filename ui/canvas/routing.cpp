#include "ui/canvas/routing.h"

#include "core/model/design/wiring.h"
#include "ui/canvas/ink.h"

namespace fabricast {
namespace {

constexpr double laneWidth = 3.5;
constexpr std::int64_t lanesFromAfar = 8;
constexpr double leastRun = 8;

/// The penalties for a route's bends and for what it crosses, in pixels of length.
namespace toll {
constexpr double bend = 40;
constexpr double offCentre = 12;
constexpr double card = 20'000;
constexpr double title = 500;
constexpr double hall = 700;
constexpr double fan = 400;
constexpr double crossing = 60;
constexpr double sharedRun = 1500;
} // namespace toll

struct Port {
    QPointF at;
    QPointF out; ///< a unit step away from the card
    double cost = 0;
};

struct Way {
    std::array<QPointF, 4> points;
    double cost = 0;
};

QList<Port> portsOf(const QRectF& rect, const QRectF& other, double width) {
    const QPointF centre = rect.center();
    QList<Port> ports{{{rect.left(), centre.y()}, {-1, 0}}, {{rect.right(), centre.y()}, {1, 0}}};
    const double reach = rect.width() / 2 - width / 2 - 10;
    const double facing = std::clamp(other.center().x() - centre.x(), -reach, reach);
    for (const double offset : {0.0, facing, reach * 0.55, -reach * 0.55, reach, -reach}) {
        const double cost = offset == 0 ? 0 : toll::offCentre;
        ports.append(
            {{{centre.x() + offset, rect.top()}, {0, -1}, cost}, {{centre.x() + offset, rect.bottom()}, {0, 1}, cost}});
    }
    // Cards that are almost level are joined by a straight line.
    if (const double y = other.center().y(); y != centre.y() && std::abs(y - centre.y()) < (rect.height() - width) / 2)
        ports.append({{{rect.left(), y}, {-1, 0}, toll::offCentre}, {{rect.right(), y}, {1, 0}, toll::offCentre}});
    return ports;
}

void appendWays(const Port& a, const Port& b, double width, std::vector<Way>& ways) {
    const auto add = [&](QPointF second, QPointF third, int bends, double extra) {
        if (QPointF::dotProduct(second - a.at, a.out) < leastRun || QPointF::dotProduct(third - b.at, b.out) < leastRun)
            return;
        const double length =
            (second - a.at).manhattanLength() + (third - second).manhattanLength() + (b.at - third).manhattanLength();
        ways.push_back({{a.at, second, third, b.at}, length + bends * toll::bend + a.cost + b.cost + extra});
    };
    const double ahead = QPointF::dotProduct(b.at - a.at, a.out);
    const double aside = (b.at - a.at - a.out * ahead).manhattanLength();
    const auto turnAt = [&](double run, double extra) {
        add(a.at + a.out * run, b.at + a.out * (run - ahead), aside > 0 ? 2 : 0, extra);
    };
    const double facing = QPointF::dotProduct(a.out, b.out);
    if (facing == 0) {
        add(a.at + a.out * ahead, a.at + a.out * ahead, 1, 0);
    } else if (facing < 0 && (aside == 0 || aside >= width)) {
        for (const double run : {ahead / 2, ahead / 2 - 36, ahead / 2 + 36, 28.0, ahead - 28})
            turnAt(run, std::abs(run - ahead / 2) / 100);
    } else if (facing > 0 && aside > 2 * width + leastRun) {
        for (const double beyond : {28, 68, 104, 140, 176})
            turnAt(std::max(ahead, 0.0) + beyond, 0);
    }
}

QRectF runRect(QPointF from, QPointF to, double width) {
    const QRectF rect = QRectF(from, to).normalized();
    const double half = width / 2 + 1;
    return rect.width() > rect.height() ? rect.adjusted(1, -half, -1, half) : rect.adjusted(-half, 1, half, -1);
}

/// Tries the plain shapes (straight, L, Z and U) from the shortest up, and takes the cheapest with its penalties.
class Router {
public:
    Router(const Frames& frames, const QRectF& cloud) {
        for (const auto& [address, rect] : frames) {
            if (address.kind == Element::Hall) {
                m_halls.append(rect);
                m_soft.append({titleRect(address.name, rect), toll::title});
            } else {
                m_cards.append(rect);
            }
        }
        m_cards.append(cloud);
    }

    std::optional<WireRoute> fan(const QRectF& from, const QRectF& to) {
        const bool upwards = from.top() > to.top();
        const QPointF start(from.center().x(), upwards ? from.top() : from.bottom());
        const QPointF end(to.center().x(), upwards ? to.bottom() : to.top());
        if ((upwards ? start.y() - end.y() : end.y() - start.y()) < measure::clearance)
            return std::nullopt;
        const WireRoute route{true, QPolygonF({start, end}), from.width() - 2 * space::s};
        const QPolygonF outline = route.outline();
        const QRectF box = outline.boundingRect();
        const auto blocks = [&](const QRectF& card) {
            return box.intersects(grown(card, -1)) && outline.intersects(grown(card, -1));
        };
        if (std::ranges::any_of(m_cards, blocks) || m_soft.contains(std::pair(box, toll::fan)))
            return std::nullopt;
        m_soft.append({box, toll::fan});
        return route;
    }

    WireRoute trunk(const QRectF& from, const QRectF& to, double width) {
        std::vector<Way> ways;
        const QList<Port> ends = portsOf(to, from, width);
        for (const Port& start : portsOf(from, to, width))
            for (const Port& end : ends)
                appendWays(start, end, width, ways);
        std::ranges::stable_sort(ways, {}, &Way::cost);

        Way best{{from.center(), from.center(), {to.center().x(), from.center().y()}, to.center()}, 1e18};
        for (const Way& way : ways) {
            if (way.cost >= best.cost)
                break;
            if (const double cost = way.cost + tollOf(way, from, to, width, best.cost - way.cost); cost < best.cost)
                best = {way.points, cost};
        }
        WireRoute route{false, cornersOf(best), width};
        if (m_runs.size() < mostRunsAvoided)
            m_runs += runsOf(route);
        return route;
    }

private:
    /// Past this many, no routing keeps trunks apart, and trying would hold up the window.
    static constexpr qsizetype mostRunsAvoided = 120;

    static QPolygonF cornersOf(const Way& way) {
        QPolygonF line;
        for (const QPointF& point : way.points)
            if (line.isEmpty() || line.last() != point)
                line.append(point);
        if (line.size() == 3 && (line[0].x() == line[2].x() || line[0].y() == line[2].y()))
            line.remove(1);
        if (line.size() == 1)
            line.append(line.first() + QPointF(1, 0));
        return line;
    }

    [[nodiscard]] double tollOf(const Way& way, const QRectF& from, const QRectF& to, double width, double most) const {
        double sum = 0;
        for (std::size_t index = 1; index < way.points.size() && sum < most; ++index) {
            if (way.points[index - 1] == way.points[index])
                continue;
            const QRectF run = runRect(way.points[index - 1], way.points[index], width);
            for (const QRectF& card : m_cards)
                sum += card.intersects(run) ? toll::card : 0;
            if (sum >= most)
                break;
            for (const QRectF& hall : m_halls)
                sum += hall.intersects(run) && !hall.contains(from) && !hall.contains(to) ? toll::hall : 0;
            for (const auto& [rect, cost] : m_soft)
                sum += rect.intersects(run) ? cost : 0;
            for (const QRectF& other : m_runs)
                if (other.intersects(run))
                    sum += (other.width() > other.height()) == (run.width() > run.height()) ? toll::sharedRun
                                                                                            : toll::crossing;
        }
        return sum;
    }

    QList<QRectF> m_cards;
    QList<QRectF> m_halls;
    QList<std::pair<QRectF, double>> m_soft;
    QList<QRectF> m_runs;
};

} // namespace

QPolygonF WireRoute::lane(double across) const {
    const double offset = (across - 0.5) * width;
    if (fan)
        return line.translated(offset, 0);
    QPolygonF moved = line;
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QPointF along = line[index] - line[index - 1];
        const QPointF step = QPointF(-along.y(), along.x()) * (offset / along.manhattanLength());
        moved[index - 1] += step;
        moved[index] += step;
    }
    return moved;
}

QPolygonF WireRoute::outline() const {
    QPolygonF back = lane(1);
    std::ranges::reverse(back);
    return lane(0) + back;
}

Routes routesOf(const Catalog& catalog, const Option& option, const Frames& frames, const QRectF& cloud) {
    Router router(frames, cloud);
    Routes routes;
    const auto cardOf = [&](const auto& name) { return frames.at(addressOf(name)); };
    QList<BundleId> trunks;
    for (const auto& [name, bundle] : option.bundles.asKeyValueRange()) {
        const bool oneHall = option.groups[bundle.from].hall == option.groups[bundle.to].hall;
        if (const auto fan = oneHall ? router.fan(cardOf(bundle.from), cardOf(bundle.to)) : std::nullopt)
            routes.bundles.insert(name, *fan);
        else
            trunks.append(name);
    }
    // The shortest are routed first, so that they get the straight lines.
    std::ranges::stable_sort(trunks, {}, [&](const BundleId& name) {
        const auto bundle = option.bundles.find(name);
        return (cardOf(bundle->from).center() - cardOf(bundle->to).center()).manhattanLength();
    });
    for (const BundleId& name : trunks) {
        const Bundle bundle = option.bundles[name];
        const auto lanes = std::clamp<std::int64_t>(cableCount(catalog, option, bundle), 2, lanesFromAfar);
        routes.bundles.insert(
            name, router.trunk(cardOf(bundle.from), cardOf(bundle.to), static_cast<double>(lanes) * laneWidth));
    }
    for (const auto& [name, circuit] : option.circuits.asKeyValueRange()) {
        if (!circuit.hall.empty())
            routes.fromHall.insert(name, router.trunk(cardOf(circuit.hall), cardOf(name), laneWidth));
        routes.toCloud.insert(name, router.trunk(cardOf(name), cloud, laneWidth));
    }
    return routes;
}

QList<QRectF> runsOf(const WireRoute& route) {
    QList<QRectF> runs;
    for (qsizetype index = 1; index < route.line.size() && !route.fan; ++index)
        runs.append(runRect(route.line[index - 1], route.line[index], route.width));
    return runs;
}

QRectF titleRect(const QString& name, const QRectF& hall) {
    const double width = metricsOf(TextStyle::Heading).horizontalAdvance(hallTitle(name)) + 2 * space::xl;
    return {hall.left(), hall.top(), std::min(width, hall.width()), measure::hallPadding.top() - space::xs};
}

} // namespace fabricast
