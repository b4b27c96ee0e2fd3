#include "core/present/results/burst_output.h"

#include "core/decision/metrics/encoding.h"
#include "core/present/columns.h"

#include <numeric>

namespace fabricast {

using namespace figures;

Output breakEvenOutput(const BreakEven& breakEven) {
    const auto rangeOutput = [&](const SizeRange& it) {
        return Output{{"from_gbps", encoded(it.from)},
                      {"to_gbps", encoded(it.to)},
                      {"recommended", it.recommended ? encoded(breakEven.nameOf(*it.recommended)) : Output()}};
    };
    const auto optionOutput = [](const SizedOption& it) {
        return Output{{"option", encoded(it.name)},
                      {"carries_gbps", encoded(it.carries)},
                      {"ever_qualifies", it.everQualifies},
                      {"qualifies_up_to_gbps", encoded(it.qualifiesUpTo)}};
    };
    return {{"peak_gbps", encoded(breakEven.size)},
            {"ranges", listOf(breakEven.ranges, rangeOutput)},
            {"none_above_gbps", encoded(breakEven.noneAbove())},
            {"capacity_gbps", encoded(breakEven.capacity())},
            {"largest_tried_gbps", encoded(breakEven.largestTried)},
            {"options", listOf(breakEven.options, optionOutput)},
            {"reasons", listOf(reasonsOf(breakEven))}};
}

QString toTable(const BreakEven& breakEven) {
    return "  " + say("Break-even") + "\n    " + reasonsOf(breakEven).join("\n    ") + '\n';
}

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
