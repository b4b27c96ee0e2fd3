#include "core/analysis/analyze.h"
#include "core/analysis/failure/result.h"
#include "core/decision/metrics/survival.h"
#include "core/present/figures/failure_words.h"
#include "core/present/figures/metric_words.h"
#include "core/present/results/fleets.h"
#include "core/present/results/reliability_words.h"
#include "ui/plots/charts.h"
#include "ui/plots/failure_charts.h"
#include "ui/report/chapters/chapters.h"

namespace fabricast::report {
namespace {

/// The option that is shown in detail: the answer to a question about failures, or else to the last question.
int optionInDetail(const Source& source) {
    std::optional<int> last;
    std::optional<int> onTheSubject;
    for (const Answer& answer : source.comparison.answers) {
        if (!answer.recommended)
            continue;
        last = answer.recommended;
        for (const Metric& metric : metricsAsked(answer))
            if (metric.info->section == Section::Failure || metric.info->section == Section::Goodput)
                onTheSubject = answer.recommended;
    }
    return onTheSubject.value_or(last.value_or(0));
}

void addPicture(Blocks& blocks, const Chart& chart, const QStringList& caption) {
    if (!chart.isEmpty())
        blocks.append(Figure{chart, sentences(caption)});
}

Table yearTable(const Source& source) {
    const auto cellsOf = [&](const Result& result) {
        QList<Cell> cells;
        for (const char* id :
             {"goodput.interruptions_per_year", "goodput.checkpoint_s", "goodput.checkpoint_interval_s",
              "goodput.rpo_gpu_h", "goodput.rto_s", "goodput.goodput_share", "goodput.unlucky_share"}) {
            const Metric metric = source.metric(id);
            const auto value = metric.valueIn(result);
            cells.append(
                {value && metric.unit() == Unit::GpuHours ? formatNumber(*value, Unit::None) : metric.format(value)});
        }
        return cells;
    };
    QList<Column> columns;
    for (Text header : {_("Stops a year"), _("Checkpoint"), _("Best interval"), _("RPO, in GPU-hours"), _("RTO"),
                        _("Goodput"), _("In a bad year")})
        columns.append({say(header), 1, true});
    return tableOfOptions(source, columns, cellsOf);
}

Blocks yearSection(const Source& source, int option) {
    const QList<Result>& results = source.comparison.results;
    const auto why = [&](const char* id) {
        return QStringList{say("This is %1.", source.name(option))} + explain(source.metric(id), results[option]);
    };
    Blocks blocks{sectionTitle(say("A year of failures")),
                  leadIn(say("A job stops when one of its servers fails, or a part of the network that it cannot do "
                             "without, and starts again from its last checkpoint. Goodput is the share of the year "
                             "left for training. The table is for the largest job. Its RPO is the work lost by a "
                             "failure just before a checkpoint, and its RTO the mean time until it runs again. Only "
                             "one year in 20 is worse than a bad year."))};
    blocks.append(yearTable(source));
    addPicture(blocks, withLikeBarsFolded(lostWorkChart(results)),
               {rangeOf(source, source.metric("goodput.lost_gpu_h"), source.allOptions())});
    addPicture(blocks, intervalChart(results, option), why("goodput.checkpoint_interval_s"));
    if (const auto& goodput = results[option].goodput; goodput && goodput->throughYear.size() > 2)
        addPicture(blocks, ageingChart(results, option),
                   {say("This is %1, week by week, at the rates of early failure and wear that the study assumes.",
                        source.name(option))});
    addPicture(blocks, simulatedYearsChart(results, option), why("goodput.simulated_share"));
    return blocks;
}

Blocks timelineSection(const Source& source, int option) {
    const QList<Result>& results = source.comparison.results;
    Blocks blocks;
    if (results.size() > 1)
        addPicture(blocks, withLikeBarsFolded(blackHoleChart(results)),
                   {say("A black hole is the time in which traffic is sent to a part that has failed."),
                    rangeOf(source, source.metric("failure.longest_outage_s"), source.allOptions())});
    if (const FailureCase* failure = results[option].failure->slowestRecovery())
        addPicture(blocks, timelineChart(failure),
                   QStringList{say("This is the slowest recovery in %1. %2 fails in the middle of a collective.",
                                   source.name(option), whatFails(*failure))} +
                       timelineSentences(*failure));
    if (!blocks.isEmpty())
        blocks.prepend(sectionTitle(say("One failure, second by second")));
    return blocks;
}

Table gravestOf(const QList<FailureCase>& cases, const QString& heading) {
    constexpr qsizetype mostRows = 8;
    Table table{{{heading, 4}, {say("Effect"), 1.7}, {say("GPUs cut off"), 1, true}, {say("Alike"), 0.7, true}}, {}};
    for (const FailureCase& failure : cases.first(std::min(mostRows, cases.size())))
        table.add({{whatFails(failure)},
                   {outcomeOf(failure), failure.splitsFabric ? say("splits the fabric") : QString(),
                    failure.jobSurvives ? Tone::Plain : Tone::Bad},
                   {toText(failure.strandedGpus)},
                   {toText(failure.likeIt)}});
    return table;
}

Blocks maintenanceSection(const Source& source, int option) {
    constexpr qsizetype mostRows = 12;
    Table table{{{say("Drained"), 1.6}, {say("Meanwhile"), 5.1}, {say("Alike"), 0.7, true}}, {}};
    for (const FailureCase& failure : source.result(option).failure->cases)
        if ((isOneSwitch(failure) || std::holds_alternative<HallId>(failure.parts.first())) &&
            table.rows.size() < mostRows)
            table.add({{whatFails(failure)},
                       {sentences(drainSentences(failure)), {}, canBeDrained(failure) ? Tone::Plain : Tone::Warning},
                       {toText(failure.likeIt)}});
    if (table.rows.isEmpty())
        return {};
    return {
        sectionTitle(say("Maintenance in %1", source.name(option))),
        leadIn(say("A drain moves traffic away before the work starts, so no packet is lost. The gravest come first.")),
        table};
}

Blocks togetherSection(const Source& source, int option) {
    const FailureResult& sweep = source.result(option).failure;
    Blocks blocks{sectionTitle(say("What fails together in %1", source.name(option)))};
    QList<FailureCase> risks = sweep.cases;
    risks.removeIf([](const FailureCase& it) { return it.single; });
    const QString named = sweep.worstRiskGpus
                              ? say("Each of these takes down all that is in it. The gravest come first.")
                              : say("No power feed, rack or fibre route is named, so none is tested.");
    blocks.append(Paragraph{named, risks.isEmpty() ? Paragraph::Kind::Body : Paragraph::Kind::Lead});
    if (!risks.isEmpty())
        blocks.append(gravestOf(risks, say("Hall or shared risk")));

    const FailurePairs pairs = analyzePairs(source.project, option, sweep, source.work);
    if (pairs.cases.isEmpty())
        return blocks << Paragraph{pairsSentence(pairs)};
    return blocks << leadIn(sentences({pairsSentence(pairs),
                                       say("A pair is also what one failure does while the other part is drained "
                                           "for maintenance. The gravest come first.")}))
                  << gravestOf(pairs.cases, say("Pair"));
}

Blocks ratesSection(const Reliability& rates) {
    Table table{{{say("Mean time between failures"), 4},
                 {say("Server"), 1, true},
                 {say("Switch"), 1, true},
                 {say("Cable"), 1, true}},
                {}};
    table.small = true;
    const auto cellOf = [](const std::optional<Hours>& mtbf) { return Cell{mtbf ? toText(*mtbf) : QString("–")}; };
    table.add({{say("This study"), {}, Tone::Plain, true},
               cellOf(rates.mtbfOfServer(Reliability::usualServerGpus)),
               cellOf(rates.switchMtbf),
               cellOf(rates.cableMtbf)});
    for (const Fleet& fleet : publishedFleets())
        table.add({{say(fleet.name), say(fleet.source)},
                   cellOf(fleet.server),
                   cellOf(fleet.networkSwitch),
                   cellOf(fleet.cable)});
    return {sectionTitle(say("Failure rates")),
            leadIn(say("Published fleets differ by a factor of 3 for servers and 13 for switches, so the site's own "
                       "records are worth more than any of them.")),
            table};
}

} // namespace

Blocks failureChapter(const Source& source) {
    if (std::ranges::none_of(source.comparison.results, [](const Result& it) { return it.goodput.has_value(); }))
        return {};
    const int option = optionInDetail(source);
    Blocks blocks = yearSection(source, option);
    if (std::ranges::any_of(source.comparison.results, [](const Result& it) { return it.failure->approximate; }))
        blocks.append(Paragraph{irregularityCaveat()});
    return blocks + timelineSection(source, option) + togetherSection(source, option) +
           maintenanceSection(source, option) + ratesSection(source.project.study.reliability);
}

} // namespace fabricast::report
