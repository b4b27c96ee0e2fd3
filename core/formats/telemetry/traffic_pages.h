#pragma once

#include "core/formats/telemetry/traffic_export.h"

#include <QHash>

namespace fabricast::traffic_table {

/// Gathers series, of which an export that came in pages has each several times.
class PagedSeries {
public:
    /// Continues the series of the same identity, unless the two differ at the times that they share. The last page
    /// says whether a series is cut. Throws InputError past mostSeries.
    void add(const QString& identity, const TrafficSeries& page);

    [[nodiscard]] const QList<TrafficSeries>& series() const { return m_series; }

private:
    struct Known {
        qsizetype index = 0;
        bool shared = false;           ///< by several series, so that a further page may be of any of them
        QHash<double, double> valueAt; ///< by time; filled only when a second page comes
        qsizetype indexed = 0;
    };

    bool continues(Known& known, const TrafficSeries& page) const;

    QList<TrafficSeries> m_series;
    QHash<QString, Known> m_known;
};

} // namespace fabricast::traffic_table
