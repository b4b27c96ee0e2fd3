#include "core/present/cloud_terms.h"
#include "core/present/decision/break_even_words.h"
#include "core/present/results/burst_words.h"
#include "ui/plots/burst_charts.h"
#include "ui/plots/charts.h"
#include "ui/report/chapters/chapters.h"

namespace fabricast::report {
namespace {

/// Options with the same circuits are shown once, by the first that a question on the burst asks about.
struct CloudDesigns {
    QList<int> shown;
    QStringList alike; ///< sentences on the others
};

CloudDesigns cloudDesignsOf(const Source& source) {
    QList<int> order;
    for (const BreakEven& breakEven : source.breakEvens)
        for (const SizedOption& option : breakEven.options)
            order.append(option.option);
    QList<std::pair<std::pair<decltype(Option::circuits), Detection>, QList<int>>> groups;
    for (const int index : order + source.allOptions()) {
        const Option& option = source.project.options[index];
        gather(groups, {option.circuits, option.fabric.detection}, index);
    }
    CloudDesigns designs;
    for (const auto& [circuits, options] : std::as_const(groups)) {
        designs.shown.append(options.first());
        if (options.size() > 1)
            designs.alike.append(say("%1 also stands for %2, with the same circuits.", source.name(options.first()),
                                     source.names(options.sliced(1))));
    }
    std::ranges::sort(designs.shown);
    return designs;
}

BurstResult burstIn(const Source& source, int option) {
    return source.result(option).burst.value_or(BurstResult());
}

QString demandLead(const Source& source, const CloudDesigns& designs) {
    const BurstResult burst = burstIn(source, 0);
    return sentences(
        QStringList{
            say("A burst lasts %1, and peaks at %2 to the cloud and %3 back. Each direction has its own capacity.",
                burst.sample * static_cast<double>(burst.demand.size()), burst.peak, burst.back.peak),
            derivationOf(burst)} +
        designs.alike);
}

Table burstFiguresTable(const Source& source, const QList<int>& options) {
    Table table{{{say("Figure"), 1.7}}, {}};
    QList<Cell> verdicts{{say("Verdict"), {}, Tone::Plain, true}};
    for (const int option : options) {
        constexpr std::array tones{Tone::Good, Tone::Warning, Tone::Bad};
        const Verdict verdict = burstIn(source, option).verdict;
        table.columns.append({source.name(option), 1, true});
        verdicts.append({verdictLabel(verdict), {}, tones.at(static_cast<std::size_t>(verdict)), true});
    }
    table.add(verdicts);
    for (const char* id : {"burst.usable_gbps", "burst.return_usable_gbps", "burst.peak_share", "burst.over_capacity_h",
                           "burst.one_down_served_share", "burst.latency_p50_ms", "burst.latency_p99_ms",
                           "burst.on_time_share", "burst.missed_requests", "burst.availability_share",
                           "burst.failover_s", "burst.preload_s", "burst.transfer_monthly"}) {
        const Metric metric = source.metric(id);
        if (std::ranges::none_of(options, [&](int it) { return metric.valueIn(source.result(it)).has_value(); }))
            continue;
        QList<Cell> cells{{metric.label()}};
        for (const int option : options)
            cells.append({metric.formatIn(source.result(option))});
        table.add(cells);
    }
    return table;
}

Table circuitsTable(const Source& source, const QList<int>& options) {
    Table table{{{say("Circuit"), 1.5}, {say("Usable"), 1}, {say("Limited by"), 2}, {say("Service level"), 2}}, {}};
    for (const int option : options) {
        const BurstResult burst = burstIn(source, option);
        if (!burst.circuits.isEmpty())
            table.addTitle(source.name(option));
        for (const CircuitResult& it : burst.circuits) {
            const Circuit circuit = source.project.options[option].circuits[it.name];
            table.add({{say(it.active ? _("%1, active") : _("%1, backup"), it.name),
                        say("%1, %2", labelOf(circuit.kind), circuit.rate)},
                       {toText(it.usable), it.returnUsable == it.usable ? QString() : say("%1 back", it.returnUsable)},
                       {wordsFor(it.limit)},
                       {slaWords(it)}});
        }
    }
    return table;
}

QString sharedFateSentences(const Source& source, const QList<int>& options) {
    QStringList parts;
    for (const int option : options) {
        const BurstResult burst = burstIn(source, option);
        for (const SharedFate& fate : burst.sharedFates)
            parts.append(
                say("In %1, %2 circuits share %3.", source.name(option), fate.circuits.size(), causesOf(fate)));
    }
    if (!parts.isEmpty())
        parts.append(say("Such circuits are taken to have %1 of their downtime in common, or half of that if they "
                         "share only their way into the site.",
                         percent(source.project.study.burst.commonCause)));
    return sentences(parts);
}

Blocks breakEvenSection(const Source& source, const BreakEven& breakEven) {
    Table table{{{say("Peak of the burst"), 1.5}, {say("Answer"), 1.1}, {say("What changes"), 3}}, {}};
    for (const SizeRange& range : breakEven.ranges) {
        const bool own = breakEven.size > range.from && breakEven.size <= range.to.value_or(breakEven.size);
        table.add({{sizesOf(range), own ? say("this study: %1", breakEven.size) : QString()},
                   range.recommended ? Cell{source.name(*range.recommended), {}, own ? Tone::Accent : Tone::Plain, true}
                                     : Cell{say("None"), {}, Tone::Bad, true},
                   {whyOf(breakEven, range)}});
    }
    Blocks blocks{sectionTitle(say("Break-even of question %1", breakEven.question + 1)),
                  leadIn(sentences({source.project.study.questions[breakEven.question].title,
                                    say("Here the same question is asked of smaller and larger bursts of the same "
                                        "shape, with all else unchanged.")})),
                  table};
    QStringList rest = reasonsOf(breakEven).sliced(1);
    for (const SizeRange& range : breakEven.ranges)
        rest.removeAll(whyOf(breakEven, range));
    if (const Chart chart = breakEvenChart(breakEven); !chart.isEmpty())
        blocks.append(Figure{chart, sentences(rest)});
    return blocks;
}

} // namespace

Blocks cloudTermsSection(const Source& source) {
    if (source.project.study.burst.isEmpty())
        return {};
    Table table{{{say("Limit or price"), 1.3}, {say("Value"), 2.4}, {say("Source"), 2.6}}, {}};
    table.small = true;
    for (const cloud::Term& term : cloud::cloudTerms())
        table.add({{term.what},
                   {term.value},
                   {say(term.secondHand ? _("%1, %2, at second hand") : _("%1, %2"), term.source, term.date),
                    {},
                    Tone::Muted}});
    return {sectionTitle(say("The cloud's limits and prices")),
            leadIn(say("These are AWS's, for its US regions and in US dollars. They apply wherever a circuit gives "
                       "no value of its own. Check them before you sign.")),
            table};
}

Blocks burstChapter(const Source& source) {
    if (source.project.study.burst.isEmpty())
        return {};
    const QList<Result>& results = source.comparison.results;
    const CloudDesigns designs = cloudDesignsOf(source);
    const auto range = [&](const char* id) { return rangeOf(source, source.metric(id), designs.shown); };
    Blocks blocks{sectionTitle(say("What the circuits carry")), leadIn(demandLead(source, designs))};
    blocks.append(splitByColumns(burstFiguresTable(source, designs.shown)));
    if (const Table circuits = circuitsTable(source, designs.shown); !circuits.rows.isEmpty()) {
        blocks.append(circuits);
        blocks.append(
            smallPrint(say("A service level agreement (SLA) from the cloud refunds part of its own port "
                           "charges. It covers neither delay nor loss, nor the carrier's line to the cloud.")));
        blocks.append(sectionTitle(say("Delay and outages")));
        if (const Chart chart = roundTripChart(results, designs.shown); !chart.isEmpty())
            blocks.append(Figure{chart, sentences({say("A round trip is the network's part of a request's time."),
                                                   range("burst.latency_p99_ms")})});
        blocks.append(Figure{downtimeChart(results, designs.shown),
                             sentences({range("burst.downtime_h"), sharedFateSentences(source, designs.shown)})});
    }
    for (const BreakEven& breakEven : source.breakEvens)
        blocks.append(breakEvenSection(source, breakEven));
    return blocks;
}

QString breakEvenSummary(const Source& source, int question) {
    const auto found = std::ranges::find(source.breakEvens, question, &BreakEven::question);
    return found == source.breakEvens.end() || found->ranges.size() < 2 ? QString() : summaryOf(*found);
}

Chart fullerDirectionChart(const Source& source, const QList<int>& options) {
    const bool back = std::ranges::any_of(options, [&](int it) { return burstIn(source, it).backIsFuller; });
    return (back ? returnChart : demandChart)(source.comparison.results, options);
}

} // namespace fabricast::report
