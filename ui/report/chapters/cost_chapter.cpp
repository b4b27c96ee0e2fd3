#include "core/analysis/resilience/result.h"
#include "core/present/decision/payback_words.h"
#include "core/present/figures/metric_words.h"
#include "core/present/results/cost_words.h"
#include "ui/plots/money_charts.h"
#include "ui/report/chapters/chapters.h"

#include <numeric>

namespace fabricast::report {
namespace {

QString termsSentences(const Source& source) {
    const Result& any = source.result(0);
    const Economics& terms = any.total->terms;
    const Denomination& money = any.denomination;
    QStringList values; // they differ where the options' servers do
    for (const Result& result : source.comparison.results)
        if (result.total->lost)
            values.append(money.text(result.total->terms.gpuHour.value_or(Money())));
    values.removeDuplicates();
    return sentences(
        {counted("Costs are added up over %n month, with no discounting, and are estimates.",
                 "Costs are added up over %n months, with no discounting, and are estimates.", terms.termMonths),
         money.currency == Currency::Usd ? QString()
                                         : say("They are in %1, at %2 to the US dollar.", codeOf(money.currency),
                                               formatExact(money.perDollar, Unit::None)),
         say("Electricity is taken at %1 for a kWh, and support at %2 of the hardware's price each year.",
             money.text(terms.electricity.value_or(Money())), percent(terms.supportShare)),
         values.isEmpty()
             ? QString()
             : say("Losses are not bills: they are GPU-hours in which jobs make no progress, valued at %1 each.",
                   values.join(" / ")),
         any.disaster ? say("They include the cost of losing the site, spread over the %1 years in which it is taken "
                            "to happen once.",
                            formatNumber(any.disaster->needs.yearsBetweenLosses, Unit::None))
                      : QString()});
}

Table outlaysTable(const Source& source) {
    const auto cellsOf = [](const Result& result) {
        const TotalResult& total = result.total;
        const auto amount = [&](std::optional<Money> value) {
            return value ? result.denomination.text(*value) : say("n/a");
        };
        QList<Cell> cells;
        for (const Outlay outlay : {Outlay::Capital, Outlay::Monthly, Outlay::Electricity, Outlay::Support})
            cells.append({amount(total.overTerm(outlay))});
        return cells << Cell{amount(total.lostValue())} << Cell{amount(total.total()), {}, Tone::Plain, true};
    };
    QList<Column> columns;
    for (Text header : {_("Capital"), _("Monthly bills"), _("Electricity"), _("Support"), _("Losses"), _("Total")})
        columns.append({say(header), 1, true});
    return tableOfOptions(source, columns, cellsOf);
}

Blocks lostWorkSection(const Source& source) {
    const Economics& terms = source.result(0).total->terms;
    const bool site = source.project.study.resilience.protectsData();
    QList<std::pair<Outlay, GpuHours LostHours::*>> causes{{Outlay::Communication, &LostHours::communication},
                                                           {Outlay::Stragglers, &LostHours::stragglers},
                                                           {Outlay::Storms, &LostHours::storms},
                                                           {Outlay::Failures, &LostHours::failures}};
    if (source.project.study.resilience.servesInference())
        causes.append({Outlay::Inference, &LostHours::inference});
    if (site)
        causes.append({Outlay::SiteLoss, &LostHours::siteLoss});
    QList<Column> columns;
    for (const auto& cause : std::as_const(causes))
        columns.append({outlayLabel(cause.first), cause.first == Outlay::Communication ? 1.4 : 1, true});
    for (Text header : {_("All"), _("Of those wanted")})
        columns.append({say(header), 1, true});
    const auto cellsOf = [&](const Result& result) {
        if (!result.total->lost)
            return QList<Cell>(columns.size(), {say("n/a")});
        const LostHours& lost = *result.total->lost;
        QList<Cell> cells;
        for (const auto& cause : std::as_const(causes))
            cells.append({toText(std::llround((lost.*cause.second).value))});
        cells.append({toText(std::llround(lost.all().value)), {}, Tone::Plain, true});
        return cells << Cell{lost.wanted.value > 0 ? percent(lost.all() / lost.wanted) : say("n/a")};
    };
    return {sectionTitle(say("GPU-hours lost in a year")),
            leadIn(sentences(
                {say("Jobs are taken to run for %1 of the year. Pause storms are taken to come %2 times a year, "
                     "and to last %3 where the switches do not end them. No hour is counted under two causes.",
                     percent(terms.busyShare), formatNumber(terms.stormsPerYear, Unit::None), terms.stormResponse),
                 say("Communication is what compute would not hide even on an ideal network."),
                 benchmarkSentence(source.result(0).total->lost.value_or(LostHours())),
                 site ? say("Jobs that a standby has no GPUs for also wait while the data is copied back. With no "
                            "standby there is none to copy, and its worth is not counted.")
                      : QString()})),
            tableOfOptions(source, columns, cellsOf)};
}

Blocks paybackSection(const Source& source) {
    const QList<Payback> paybacks = paybacksOf(source.project, source.comparison.results);
    if (paybacks.isEmpty())
        return {};
    Table table{{{say("Option"), 1.5},
                 {say("Against"), 1.5},
                 {say("Extra up front"), 1.05, true},
                 {say("Bills saved a year"), 1.05, true},
                 {say("Losses saved a year"), 1.05, true},
                 {say("Gain over the term"), 1.05, true},
                 {say("Pays back"), 1.1, true}},
                {}};
    for (const Payback& it : paybacks) {
        const auto amount = [&](Money value) {
            return Cell{it.hasFigures() && std::abs(value.value) >= 0.5 ? source.result(0).denomination.text(value)
                                                                        : "–"};
        };
        table.add({{source.name(it.option), {}, Tone::Plain, true},
                   {source.name(it.against)},
                   amount(it.extraCapital),
                   amount(it.yearlyBills),
                   amount(it.yearlySaving - it.yearlyBills),
                   amount(it.overTerm),
                   {paybackBrief(it), {}, it.paysWithinTerm() ? Tone::Good : Tone::Plain, it.paysWithinTerm()}});
    }
    const bool unlike = std::ranges::count(paybacks, Payback::Kind::OtherWork, &Payback::kind) > 0;
    Blocks blocks{
        sectionTitle(say("Payback")),
        leadIn(sentences({say("Each option is set against the first, and against the one that it is based on. One "
                              "that never pays back may still be needed to meet a requirement."),
                          unlike ? say("“Other work” marks two that would differ even on an ideal network, so that "
                                       "their lost hours are not alike.")
                                 : QString()})),
        table};
    QList<int> shown{0};
    for (const Payback& it : paybacks)
        if (it.against == 0 && it.kind == Payback::Kind::After && it.paysWithinTerm())
            shown.append(it.option);
    if (const Chart chart = paybackChart(source.comparison.results, shown); !chart.isEmpty())
        blocks.append(Figure{chart, say("These options pay back against %1 within the term, each where its line passes "
                                        "below that one. A line is what an option has cost beyond what they all do.",
                                        source.name(0))});
    return blocks;
}

Table itemsTable(const Source& source) {
    using Line = std::array<QString, 7>;
    QList<std::pair<Line, QList<int>>> lines;
    for (const int option : source.allOptions()) {
        for (const CostLine& it : source.result(option).cost->lines) {
            const auto price = [&](Money amount) {
                return amount.value == 0 ? QString("–") : priceOf(amount, it.estimated, source.result(0).denomination);
            };
            gather(lines,
                   Line{it.chosen ? say("%1 (chosen by reach)", wordsFor(it.item)) : wordsFor(it.item),
                        titleOf(it.address), toText(it.count), price(it.capital), price(it.monthly),
                        it.watts.value == 0 ? QString("–") : toText(it.watts),
                        it.rackUnits == 0 ? QString("–") : toText(it.rackUnits)},
                   option);
        }
    }
    Table table{{{say("Item"), 2.9},
                 {say("For"), 1.6},
                 {say("Count"), 0.65, true},
                 {say("Up front"), 1.3, true},
                 {say("Monthly"), 1.15, true},
                 {say("Power"), 0.85, true},
                 {say("Units"), 0.6, true}},
                {}};
    QList<std::pair<QList<int>, QList<int>>> byOptions;
    for (int line = 0; line < lines.size(); ++line)
        gather(byOptions, lines[line].second, line);
    for (const auto& [options, members] : byOptions) {
        table.addTitle(source.scope(options));
        for (const int member : members) {
            const Line& it = lines[member].first;
            table.add({{it[0]}, {it[1], {}, Tone::Muted}, {it[2]}, {it[3]}, {it[4]}, {it[5]}, {it[6]}});
        }
    }
    return table;
}

/// Rows that several options share are given once.
Table sharedRows(const Source& source, QList<Column> columns,
                 const std::function<QList<QStringList>(const CostResult&)>& rowsOf) {
    QList<std::pair<QStringList, QList<int>>> rows;
    for (const int option : source.allOptions())
        for (const QStringList& row : rowsOf(source.result(option).cost))
            gather(rows, row, option);
    std::ranges::stable_sort(rows, {}, [](const auto& it) { return it.first.first(); });
    columns.insert(1, {say("Holds in"), 3.5});
    Table table{columns, {}};
    for (const auto& [texts, options] : rows) {
        QList<Cell> cells;
        for (const QString& text : texts)
            cells.append({text});
        cells.insert(1, {source.scope(options), {}, Tone::Muted});
        table.add(cells);
    }
    return table;
}

QString namesInFull(const Source& source, const QList<int>& options) {
    QStringList names;
    for (const int option : options)
        names.append(source.name(option));
    return listed(names);
}

QList<QStringList> portRows(const CostResult& cost) {
    QList<QStringList> rows;
    for (const PortCount& it : cost.ports)
        rows.append({it.group.text, toText(it.used), toText(it.free)});
    return rows;
}

QList<QStringList> rackRows(const CostResult& cost) {
    QList<QStringList> rows;
    for (const HallSpace& it : cost.halls)
        rows.append({it.hall.text, toText(it.rackUnits), toText(it.watts), toText(it.racks)});
    return rows;
}

} // namespace

Table tableOfOptions(const Source& source, const QList<Column>& columns,
                     const std::function<QList<Cell>(const Result&)>& cellsOf) {
    Table table{QList<Column>{{say("Option"), 2}} + columns, {}};
    QList<std::pair<QStringList, QList<int>>> alike;
    for (const int option : source.allOptions()) {
        QStringList texts;
        for (const Cell& cell : cellsOf(source.result(option)))
            texts << cell.text << cell.detail;
        gather(alike, texts, option);
    }
    for (const auto& [texts, options] : std::as_const(alike)) {
        const QString others = options.size() > 1 ? say("also %1", namesInFull(source, options.sliced(1))) : QString();
        table.add(QList<Cell>{{source.name(options.first()), others, Tone::Plain, true}} +
                  cellsOf(source.result(options.first())));
    }
    return table;
}

Chart withLikeBarsFolded(Chart chart) {
    QList<std::pair<std::pair<QList<double>, QString>, QList<int>>> alike;
    for (int bar = 0; bar < chart.bars.size(); ++bar) {
        QList<double> rounded = chart.bars[bar].values;
        const double whole = std::accumulate(rounded.begin(), rounded.end(), 0.0);
        for (double& value : rounded)
            value = whole > 0 ? std::round(1000 * value / whole) : 0;
        gather(alike, {rounded, chart.bars[bar].note}, bar);
    }
    QList<Bar> bars;
    for (const auto& [figures, members] : std::as_const(alike)) {
        Bar& bar = bars.emplace_back(chart.bars[members.first()]);
        if (members.size() == 2)
            bar.label = listed({bar.label, chart.bars[members.last()].label});
        else if (members.size() > 2)
            bar.label = say("%1 and %2 more", bar.label, members.size() - 1);
    }
    chart.bars = bars;
    return chart;
}

Blocks costChapter(const Source& source) {
    const Chart chart = totalCostChart(source.comparison.results);
    if (chart.isEmpty())
        return {};
    return Blocks{leadIn(termsSentences(source)), outlaysTable(source),
                  Figure{chart, rangeOf(source, source.metric("total.cost"), source.allOptions())}} +
           lostWorkSection(source) + paybackSection(source);
}

Blocks materialsSection(const Source& source) {
    const Table items = itemsTable(source);
    if (items.rows.isEmpty())
        return {};
    Blocks blocks{sectionTitle(say("Bill of materials")),
                  leadIn(say("Each line covers its whole count. An option's bill is every group whose heading "
                             "includes it. “Est.” marks a price that is an estimate, and units are rack units.")),
                  items};
    if (const Result& first = source.result(0); !first.cost->spares.isEmpty())
        blocks.append(Paragraph{
            sentences(QStringList{say("%1:", source.name(0))} + explain(source.metric("cost.spare_servers"), first))});
    const auto number = [](Text header) { return Column{say(header), 1.1, true}; };
    for (const Table& table :
         {sharedRows(source, {{say("Switches"), 1.6}, number(_("Ports used")), number(_("Ports free"))}, portRows),
          sharedRows(source,
                     {{say("Hall"), 1.85}, number(_("Rack units")), number(_("Power")), number(_("Fewest racks"))},
                     rackRows)})
        if (!table.rows.isEmpty())
            blocks.append(table);
    return blocks;
}

QString paybackRemark(const Source& source, int option) {
    const Payback payback = paybackOf(source.comparison.results, option, 0);
    if (payback.kind != Payback::Kind::After || !payback.paysWithinTerm())
        return {};
    return say(payback.yearlySaving > payback.yearlyBills + Money(1)
                   ? _("Counting the losses that it avoids, it pays back in about %1.")
                   : _("It pays back in about %1."),
               paybackBrief(payback));
}

} // namespace fabricast::report
