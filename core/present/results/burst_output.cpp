#include "core/present/results/burst_output.h"

#include "core/present/columns.h"
#include "core/present/figures/encoding.h"

#include <numeric>

namespace fabricast {

using namespace figures;

QByteArray toJson(const TrafficProfile& profile) {
    Output burst{{"sample_s", encoded(profile.sample)}};
    if (profile.requests.isEmpty())
        burst.update({{"demand_gbps", listOf(profile.toCloud)}, {"return_gbps", listOf(profile.fromCloud)}});
    else
        burst.update({{"source", "requests"}, {"requests_per_s", listOf(profile.requests)}});
    const auto peakOf = [](const auto& samples) {
        return samples.isEmpty() ? Output() : encoded(std::ranges::max(samples));
    };
    return dumped({{"kind", "traffic"},
                   {"samples", profile.size()},
                   {"cut", profile.cut},
                   {"peak_gbps", peakOf(profile.toCloud)},
                   {"return_peak_gbps", peakOf(profile.fromCloud)},
                   {"notes", listOf(profile.notes)},
                   {"burst", burst}});
}

QString toTable(const TrafficProfile& profile) {
    QList<QStringList> rows{{QString(), say("Mean"), say("95th percentile"), say("Peak")}};
    const auto addRow = [&](const QString& label, auto samples, const auto& text) {
        if (samples.isEmpty())
            return;
        std::ranges::sort(samples);
        const auto sum = std::accumulate(samples.begin() + 1, samples.end(), samples.first());
        rows.append({label, text(sum / static_cast<double>(samples.size())),
                     text(samples[(samples.size() * 95 + 99) / 100 - 1]), text(samples.last())});
    };
    const auto rate = [](Gbps it) { return toText(it); };
    addRow(say("To the cloud"), profile.toCloud, rate);
    addRow(say("From the cloud"), profile.fromCloud, rate);
    addRow(say("Requests a second"), profile.requests, [](double it) { return formatNumber(it, Unit::None); });
    return profile.summary() + "\n\n" + aligned(rows) + '\n' + profile.notes.join('\n') + '\n';
}

} // namespace fabricast
