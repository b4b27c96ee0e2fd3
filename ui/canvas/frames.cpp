#include "ui/canvas/frames.h"

#include "core/model/editing/smart_wiring.h"
#include "ui/canvas/ink.h"

#include <QCollator>

#include <set>

namespace fabricast {
namespace {

constexpr double tierPitch = measure::card.height() + measure::tierGap;
constexpr double cardPitch = measure::card.width() + measure::cardGap;
constexpr qsizetype hallsInOneRow = 8;

template <class T>
std::optional<QPointF> placeOf(const T& element) {
    return element.x && element.y ? std::optional(QPointF(*element.x, *element.y)) : std::nullopt;
}

/// "gpu-2" comes before "gpu-10".
template <class Name>
QList<Name> inNaturalOrder(QList<Name> names) {
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::ranges::stable_sort(names, [&](const Name& a, const Name& b) { return collator.compare(a.text, b.text) < 0; });
    return names;
}

QRectF firstFreeToRight(QRectF rect, const QList<QRectF>& taken, double gap) {
    for (qsizetype index = 0; index < taken.size(); ++index) {
        if (grown(taken[index], measure::clearance - 1).intersects(rect)) {
            rect.moveLeft(taken[index].right() + gap);
            index = -1;
        }
    }
    return rect;
}

/// The cards of one hall, from its top left corner.
class HallPlan {
public:
    HallPlan(const Option& option, const QList<GroupId>& members, const std::set<int>& tiers)
        : m_option(option), m_tiers(tiers) {
        std::map<int, QList<GroupId>> rows;
        for (const GroupId& name : members) {
            if (const auto place = placeOf(option.groups[name]))
                put(name, nearestFree({*place, measure::card}, m_cards.values(), 0));
            else
                rows[tierOfGroup(name)].append(name);
        }
        if (m_cards.isEmpty()) {
            fillRows(rows);
            return;
        }
        for (const auto& [tier, row] : rows)
            for (const GroupId& name : row)
                put(name, firstFreeToRight(besideKin(tier), m_cards.values(), measure::cardGap));
    }

    [[nodiscard]] const QMap<GroupId, QRectF>& cards() const { return m_cards; }
    /// How far down the hall starts, so that its tiers are level with those of the others.
    [[nodiscard]] double drop() const { return m_drop; }

    [[nodiscard]] QRectF outline(const Hall& hall) const {
        const QSizeF least = m_cards.isEmpty() ? measure::newHall : QSizeF(1, 1);
        QRectF rect(0, 0, std::max(hall.width.value_or(least.width()), measure::newHall.width()),
                    std::max(hall.height.value_or(least.height()), tierPitch));
        for (const QRectF& card : m_cards)
            rect |= card + measure::hallPadding;
        return rect;
    }

private:
    [[nodiscard]] int tierOfGroup(const GroupId& name) const { return tierOf(m_option.groups.find(name)->role); }
    [[nodiscard]] double rowOf(int tier) const {
        return static_cast<double>(std::distance(m_tiers.upper_bound(tier), m_tiers.end()));
    }
    void put(const GroupId& name, const QRectF& rect) { m_cards.insert(name, rect); }

    /// The mean position of what a group is wired to so far. Sorting a row by it keeps bundles from crossing.
    [[nodiscard]] double pullOn(const GroupId& name) const {
        double sum = 0;
        int count = 0;
        for (const Bundle& bundle : m_option.bundles) {
            const auto other = m_cards.find(bundle.from == name ? bundle.to : bundle.from);
            if ((bundle.from == name || bundle.to == name) && other != m_cards.end()) {
                sum += other->left();
                ++count;
            }
        }
        return count > 0 ? sum / count : std::numeric_limits<double>::max();
    }

    void fillRows(std::map<int, QList<GroupId>>& rows) {
        if (rows.empty())
            return;
        qsizetype widest = 0;
        for (const auto& [tier, row] : rows)
            widest = std::max(widest, row.size());
        m_drop = rowOf(rows.rbegin()->first) * tierPitch;
        for (auto& [tier, row] : rows) {
            QMap<GroupId, double> pull;
            for (const GroupId& name : row)
                pull.insert(name, pullOn(name));
            std::ranges::stable_sort(row, {}, [&](const GroupId& name) { return pull[name]; });
            QPointF at(measure::hallPadding.left() + static_cast<double>(widest - row.size()) * cardPitch / 2,
                       measure::hallPadding.top() + rowOf(tier) * tierPitch - m_drop);
            for (const GroupId& name : row) {
                put(name, {at, measure::card});
                at.rx() += cardPitch;
            }
        }
    }

    /// Where a new card of a tier starts: at the placed card of the nearest tier, moved up or down to its own row.
    [[nodiscard]] QRectF besideKin(int tier) const {
        const GroupId kin = *std::min_element(m_cards.keyBegin(), m_cards.keyEnd(), [&](const auto& a, const auto& b) {
            return std::abs(tierOfGroup(a) - tier) < std::abs(tierOfGroup(b) - tier);
        });
        return m_cards[kin].translated(0, (rowOf(tier) - rowOf(tierOfGroup(kin))) * tierPitch);
    }

    const Option& m_option;
    const std::set<int>& m_tiers;
    QMap<GroupId, QRectF> m_cards;
    double m_drop = 0;
};

void placeHalls(const Option& option, Frames& frames, QList<QRectF>& taken) {
    std::set<int> tiers;
    QMap<HallId, QList<GroupId>> members;
    for (const GroupId& name : inNaturalOrder(option.groups.keys())) {
        tiers.insert(tierOf(option.groups[name].role));
        members[option.groups[name].hall].append(name);
    }
    // Those with a position go first, from the left, so that a hall that has grown pushes its neighbour aside.
    QList<HallId> halls = inNaturalOrder(option.halls.keys());
    std::ranges::stable_sort(halls, {}, [&](const HallId& name) {
        return placeOf(option.halls[name]).value_or(QPointF(std::numeric_limits<double>::max(), 0)).x();
    });
    const qsizetype columns = std::max<qsizetype>(hallsInOneRow, std::lround(std::sqrt(2 * halls.size())));
    QPointF next;
    QRectF all;
    for (const HallId& name : halls) {
        const Hall hall = option.halls[name];
        const HallPlan plan(option, members.value(name), tiers);
        const QRectF outline = plan.outline(hall);
        if (!placeOf(hall) && !taken.isEmpty() && taken.size() % columns == 0)
            next = {all.left(), all.bottom() + measure::hallGap};
        const QPointF wanted = placeOf(hall).value_or(next + QPointF(0, plan.drop()));
        const QRectF rect = firstFreeToRight(outline.translated(wanted), taken, measure::hallGap);
        frames[addressOf(name)] = rect;
        for (const auto& [group, card] : plan.cards().asKeyValueRange())
            frames[addressOf(group)] = card.translated(rect.topLeft() - outline.topLeft());
        taken.append(rect);
        all |= rect;
        next = {rect.right() + measure::hallGap, placeOf(hall) ? rect.top() : next.y()};
    }
}

/// Beside its hall, in the gap towards the next one and below the top tier's cables, since screens are wide and low.
/// Where there is no room, it goes under the hall.
QRectF placeForCircuit(const QRectF& hall, const QRectF& allHalls, const QList<QRectF>& taken) {
    const auto isTaken = [&](const QRectF& rect) {
        return std::ranges::any_of(taken, [&](const QRectF& it) { return it.intersects(grown(rect, 15)); });
    };
    const double margin = (measure::hallGap - measure::circuit.width()) / 2;
    const bool last = hall.right() >= allHalls.right() && hall.left() > allHalls.left();
    QRectF rect({last ? hall.left() - measure::hallGap + margin : hall.right() + margin,
                 hall.top() + measure::hallPadding.top() + tierPitch},
                measure::circuit);
    // Every second slot stays free, for the cloud.
    for (; rect.bottom() <= hall.bottom(); rect.translate(0, 2 * (rect.height() + measure::cardGap)))
        if (!isTaken(rect))
            return rect;
    rect.moveTo(hall.left() + measure::hallPadding.left(), hall.bottom() + measure::cardGap);
    while (isTaken(rect))
        rect.translate(0, measure::clearance);
    return rect;
}

void placeCircuits(const Option& option, Frames& frames, QList<QRectF>& taken) {
    const QRectF halls = boundsOf(frames);
    QList<CircuitId> names = inNaturalOrder(option.circuits.keys());
    std::stable_partition(names.begin(), names.end(),
                          [&](const CircuitId& it) { return placeOf(option.circuits[it]).has_value(); });
    for (const CircuitId& name : names) {
        const Circuit circuit = option.circuits[name];
        const QRectF hall = circuit.hall.empty() ? halls : frames.at(addressOf(circuit.hall));
        const auto place = placeOf(circuit);
        const QRectF rect = place ? QRectF(*place, measure::circuit) : placeForCircuit(hall, halls, taken);
        taken.append(frames[addressOf(name)] = nearestFree(rect, taken, 0));
    }
}

void placeNotes(const Option& option, Frames& frames) {
    const QRectF all = boundsOf(frames) | cloudOf(frames);
    QList<QRectF> taken;
    for (const auto& [address, rect] : frames)
        if (address.kind != Element::Hall)
            taken.append(rect);
    QPointF next(all.right() + measure::cardGap, all.top());
    for (const auto& [name, note] : option.notes.asKeyValueRange()) {
        const QRectF rect = nearestFree({placeOf(note).value_or(next), noteSize(note.text)}, taken, 0);
        taken.append(frames[addressOf(name)] = rect);
        if (!placeOf(note))
            next.ry() = rect.bottom() + measure::clearance;
    }
}

template <class T>
void setPlace(T& element, QPointF place) {
    element.x = place.x();
    element.y = place.y();
}

} // namespace

Frames framesOf(const Option& option) {
    Frames frames;
    QList<QRectF> taken;
    placeHalls(option, frames, taken);
    placeCircuits(option, frames, taken);
    placeNotes(option, frames);
    return frames;
}

QRectF cloudOf(const Frames& frames) {
    QRectF circuits;
    QList<QRectF> taken;
    for (const auto& [address, rect] : frames) {
        taken.append(rect);
        if (address.kind == Element::Circuit)
            circuits |= rect;
    }
    if (circuits.isNull())
        return {};
    QRectF cloud({}, measure::cloud);
    cloud.moveCenter(circuits.center());
    const QSizeF reach = (circuits.size() + cloud.size()) / 2 + QSizeF(2, 1) * measure::cardGap;
    for (const QPointF step : {QPointF(), {0, reach.height()}, {reach.width(), 0}, {0, -reach.height()}}) {
        const QRectF room = grown(cloud.translated(step), 24);
        if (std::ranges::none_of(taken, [&](const QRectF& it) { return it.intersects(room); }))
            return cloud.translated(step);
    }
    return nearestFree(cloud, taken, measure::cardGap);
}

void encloseGroups(const Option& option, Frames& frames) {
    for (const auto& [name, group] : option.groups.asKeyValueRange())
        frames[addressOf(group.hall)] |= frames.at(addressOf(name)) + measure::hallPadding;
}

void pin(Option& option, Frames frames) {
    encloseGroups(option, frames);
    for (auto&& [name, hall] : option.halls.asKeyValueRange()) {
        const QRectF rect = frames.at(addressOf(name));
        setPlace(hall, rect.topLeft());
        hall.width = rect.width();
        hall.height = rect.height();
    }
    for (auto&& [name, group] : option.groups.asKeyValueRange())
        setPlace(group, frames.at(addressOf(name)).topLeft() - frames.at(addressOf(group.hall)).topLeft());
    for (auto&& [name, circuit] : option.circuits.asKeyValueRange())
        setPlace(circuit, frames.at(addressOf(name)).topLeft());
    for (auto&& [name, note] : option.notes.asKeyValueRange())
        setPlace(note, frames.at(addressOf(name)).topLeft());
}

void unpin(Option& option) {
    for (Hall& hall : option.halls)
        hall = {hall.note};
    for (Group& group : option.groups)
        group.x = group.y = std::nullopt;
    for (Circuit& circuit : option.circuits)
        circuit.x = circuit.y = std::nullopt;
}

QRectF nearestFree(const QRectF& wanted, const QList<QRectF>& taken, double gap) {
    const auto isFree = [&](const QRectF& rect) {
        return std::ranges::none_of(taken, [wide = grown(rect, gap - 0.01)](auto& it) { return it.intersects(wide); });
    };
    if (isFree(wanted))
        return wanted;
    // The candidates lie against the sides of the obstacles. The one beyond the outermost is always free.
    QList<QPointF> steps;
    for (const QRectF& other : taken)
        steps.append({{other.right() + gap - wanted.left(), 0},
                      {other.left() - gap - wanted.right(), 0},
                      {0, other.bottom() + gap - wanted.top()},
                      {0, other.top() - gap - wanted.bottom()}});
    std::ranges::stable_sort(steps, {}, &QPointF::manhattanLength);
    return wanted.translated(*std::ranges::find_if(steps, [&](QPointF it) { return isFree(wanted.translated(it)); }));
}

QRectF boundsOf(const Frames& frames) {
    QRectF bounds;
    for (const auto& [address, rect] : frames)
        bounds |= rect;
    return bounds;
}

QSizeF noteSize(const QString& text) {
    const QRectF room(0, 0, measure::noteWidth - 2 * space::m, 1e5);
    const double height = metricsOf(TextStyle::Body).boundingRect(room, noteFlags, text).height() + 2 * space::s;
    return {measure::noteWidth, std::ceil(height / measure::grid) * measure::grid};
}

QPointF snapped(QPointF point) {
    return QPointF((point / measure::grid).toPoint()) * measure::grid;
}

} // namespace fabricast
