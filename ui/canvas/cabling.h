#pragma once

#include "core/model/project.h"

#include <QRectF>

/// Single devices and cables, as the canvas shows them from close by.
namespace fabricast {

struct DrawnCable {
    int from = 0;
    int to = 0;
    float fromPort = 0; ///< where it meets the device, from 0 to 1 across it
    float toPort = 0;
    int nic = -1; ///< the host's NIC, or -1 if the pattern names none
};

/// By bundle, in the order of forEachCable().
using Cabling = QMap<BundleId, QList<DrawnCable>>;

Cabling cablingOf(const Catalog& catalog, const Option& option);

/// The grid of devices in an open card. It fills column by column, so cables that are spread along its edge in the
/// order of their devices each end at their own device's column.
struct Bay {
    Bay(const QRectF& card, int devices);

    QRectF rect;
    int count;
    int rows;
    int columns;

    [[nodiscard]] QSizeF cellSize() const { return {rect.width() / columns, rect.height() / rows}; }
    [[nodiscard]] QRectF cell(int index) const;
    [[nodiscard]] std::optional<int> indexAt(QPointF point) const;
    [[nodiscard]] double portX(int index, float port) const {
        return rect.left() + rect.width() * (index + (0.14 + 0.72 * port)) / (rows * columns);
    }
};

} // namespace fabricast
