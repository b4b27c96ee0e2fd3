#include "core/formats/telemetry/traffic_pages.h"

#include "core/base/text.h"
#include "core/formats/telemetry/traffic_table.h"

namespace fabricast::traffic_table {

bool PagedSeries::continues(Known& known, const TrafficSeries& page) const {
    const TrafficSeries& earlier = m_series[known.index];
    const auto isTimed = [](const TrafficSeries& it) { return it.times.size() == it.values.size(); };
    if (!isTimed(earlier) || !isTimed(page) || earlier.unit != page.unit || !earlier.twoWays.isEmpty() ||
        !page.twoWays.isEmpty())
        return false;
    for (; known.indexed < earlier.times.size(); ++known.indexed)
        known.valueAt.insert(earlier.times[known.indexed], earlier.values[known.indexed]);
    qsizetype differing = 0;
    for (qsizetype at = 0; at < page.times.size(); ++at)
        differing += std::abs(known.valueAt.value(page.times[at], page.values[at]) - page.values[at]) > 0 ? 1 : 0;
    // The sample at the edge of a page may have been unfinished when it was first fetched.
    return differing <= (page.times.size() > 2 ? 1 : 0);
}

void PagedSeries::add(const QString& identity, const TrafficSeries& page) {
    const auto known = m_known.find(identity);
    if (known == m_known.end()) {
        m_known.insert(identity, {m_series.size()});
    } else if (!known->shared && continues(*known, page)) {
        TrafficSeries& whole = m_series[known->index];
        whole.times += page.times;
        whole.values += page.values;
        whole.cut = page.cut;
        if (!whole.fault)
            whole.fault = page.fault;
        return;
    } else {
        known->shared = true;
    }
    if (m_series.size() == mostSeries)
        throw InputError({}, say("has more than %1 series.", mostSeries));
    m_series.append(page);
}

} // namespace fabricast::traffic_table
