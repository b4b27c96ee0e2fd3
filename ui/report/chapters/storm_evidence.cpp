#include "core/analysis/jobs/result.h"
#include "core/analysis/pause/result.h"
#include "core/present/figures/storm_text.h"
#include "ui/plots/storm_course_chart.h"
#include "ui/report/chapters/chapters.h"

namespace fabricast::report {
namespace {

const PauseResult& stormIn(const Source& source, int option) {
    return source.result(option).pause.value();
}

QString edgeOf(const PauseResult& storm) {
    QStringList names;
    for (const BundleId& bundle : storm.stoppedAt)
        names.append(bundle.text);
    return listed(names);
}

/// What the queue engine charges the jobs for dropped packets. Loss that the study assumes is a cause of its own.
QString priceOfEdge(const Result& result) {
    const JobResult* worst = nullptr;
    Seconds most;
    bool anyRuns = false;
    for (const JobResult& job : result.jobs->jobs) {
        anyRuns = anyRuns || job.timing;
        if (const Seconds lost =
                job.timing ? job.timing->lostTo.at(static_cast<std::size_t>(Cause::Drops)) : Seconds(0);
            lost > most) {
            most = lost;
            worst = &job;
        }
    }
    if (worst != nullptr)
        return say("The price is packets dropped from full buffers, which cost job %1 %2 in each step.", worst->name,
                   most);
    return anyRuns ? say("In the model, no overflow there costs a job time.") : QString();
}

Figure stormDrawing(const Source& source, int option) {
    const Result& result = source.result(option);
    const PauseResult& storm = stormIn(source, option);
    QStringList caption{say("%1: %2 stops taking data, and within %3 its pauses can reach %4 of the %5 GPUs.",
                            source.name(option), storm.origin.text(),
                            std::ranges::max(storm.spread, {}, &PauseHop::time).time, storm.worstCaseGpus,
                            storm.totalGpus)};
    if (storm.duration != Seconds(0))
        caption.append(storm.duration && !storm.byCredits ? say("The watchdog ends it within %1.", *storm.duration)
                                                          : watchdogLines(storm).first());
    caption.append(restartSentence(storm));
    if (!storm.stoppedAt.isEmpty())
        caption += {say("The storm stops at the lossy cables of bundle %1.", edgeOf(storm)), priceOfEdge(result)};
    if (storm.stalledGpus > storm.worstCaseGpus)
        caption.append(
            say("A job waits for its slowest GPU, so %1 GPUs still stall while it lasts.", storm.stalledGpus));
    return {Drawing{source.project, option, result, DrawingDetail::Storm}, sentences(caption + deadlockLines(storm))};
}

Table hazardTable(const Source& source, const QList<int>& options) {
    Table table{{{say("Hazard"), 0.9}}, {}};
    for (const int option : options) {
        table.columns.append({source.name(option), 1.2});
        const QList<StormHazard> hazards = hazardsOf(stormIn(source, option));
        for (qsizetype row = 0; row < hazards.size(); ++row) {
            if (row == table.rows.size())
                table.add({{hazards[row].subject, {}, Tone::Plain, true}});
            table.rows[row].cells.append({hazards[row].outcome, {}, hazards[row].harms ? Tone::Warning : Tone::Plain});
        }
    }
    return table;
}

bool looksAlike(const PauseResult& first, const PauseResult& second) {
    return first.worstCaseGpus == second.worstCaseGpus && first.duration == second.duration &&
           first.deadlock == second.deadlock;
}

} // namespace

Blocks stormEvidence(const Source& source, const QList<int>& options, std::optional<int> cure) {
    QList<int> shown = options;
    shown.removeIf([&](int option) { return !source.result(option).pause; });
    if (shown.isEmpty())
        return {};
    const int first = shown.first();
    const int last = cure && shown.contains(*cure) ? *cure : first;
    const bool differs = !looksAlike(stormIn(source, first), stormIn(source, last));

    Blocks blocks{topicTitle(differs ? say("The storm and its cure") : say("The storm")), stormDrawing(source, first)};
    if (differs)
        blocks.append(stormDrawing(source, last));
    if (shown.size() > 1 || stormIn(source, first).returnsAfter)
        blocks.append(Figure{stormCourseChart(source.comparison.results, shown),
                             sentences(QStringList{say("%1:", source.name(last))} +
                                       watchdogLines(stormIn(source, last)) + tollLines(stormIn(source, last)))});
    blocks.append(topicTitle(say("Other ways in which pauses do harm")));
    blocks.append(
        leadIn(sentences(QStringList{say("%1:", source.name(last))} + slowReceiverLines(stormIn(source, last)))));
    blocks.append(splitByColumns(hazardTable(source, shown)));
    if (const PauseResult& storm = stormIn(source, first); storm.flooding.stretch != Overlay::None)
        blocks.append(Paragraph{sentences(QStringList{say("%1:", source.name(first))} + floodingLines(storm))});
    return blocks;
}

} // namespace fabricast::report
