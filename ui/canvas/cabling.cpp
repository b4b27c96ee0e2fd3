#include "ui/canvas/cabling.h"

#include "core/model/design/wiring.h"

#include <bit>

namespace fabricast {
namespace {

constexpr int mostInOneRow = 64;

QList<DrawnCable> cablesOf(const Catalog& catalog, const Option& option, const Bundle& bundle) {
    QList<DrawnCable> cables;
    cables.reserve(cableCount(catalog, option, bundle));
    std::vector<float> atFrom(option.groups[bundle.from].count);
    std::vector<float> atTo(option.groups[bundle.to].count);
    forEachCable(catalog, option, bundle, [&](const CableEnds& ends) {
        cables.append({ends.from, ends.to, atFrom[ends.from]++, atTo[ends.to]++, ends.nic.value_or(-1)});
    });
    for (DrawnCable& cable : cables) {
        cable.fromPort = (cable.fromPort + 0.5F) / atFrom[cable.from];
        cable.toPort = (cable.toPort + 0.5F) / atTo[cable.to];
    }
    return cables;
}

int rowsFor(const QRectF& rect, int devices) {
    const double square = std::sqrt(devices * rect.height() / rect.width());
    return devices <= mostInOneRow ? 1 : static_cast<int>(std::bit_floor(static_cast<unsigned>(square)));
}

} // namespace

Cabling cablingOf(const Catalog& catalog, const Option& option) {
    Cabling cabling;
    for (const auto& [name, bundle] : option.bundles.asKeyValueRange())
        cabling.insert(name, cablesOf(catalog, option, bundle));
    return cabling;
}

Bay::Bay(const QRectF& card, int devices)
    : rect(card.adjusted(8, 16, -8, -6)), count(devices), rows(rowsFor(rect, devices)),
      columns((devices + rows - 1) / rows) {}

QRectF Bay::cell(int index) const {
    const QSizeF size = cellSize();
    const int column = index / rows;
    const double gap = std::min({size.width(), size.height(), 12.0}) * 0.08;
    return QRectF({rect.left() + column * size.width(), rect.top() + (index % rows) * size.height()}, size)
        .adjusted(gap, rows > 1 ? gap : 0, -gap, rows > 1 ? -gap : 0);
}

std::optional<int> Bay::indexAt(QPointF point) const {
    if (!rect.contains(point))
        return std::nullopt;
    const int column = std::min(columns - 1, static_cast<int>((point.x() - rect.left()) / cellSize().width()));
    const int row = std::min(rows - 1, static_cast<int>((point.y() - rect.top()) / cellSize().height()));
    const int index = column * rows + row;
    return index < count ? std::optional(index) : std::nullopt;
}

} // namespace fabricast
