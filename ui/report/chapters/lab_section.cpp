#include "core/base/error.h"
#include "core/present/lab/words.h"
#include "ui/plots/chart_layout.h"
#include "ui/plots/lab_charts.h"
#include "ui/report/chapters/chapters.h"

namespace fabricast::report {
namespace {

Blocks incastEvidence(const Source& source, int option) {
    constexpr qsizetype portsShown = 10;
    const lab::Experiment incast;
    const lab::Run run = lab::runExperiment(source.project, option, incast, lab::Control::AsDrawn, source.work);
    Blocks blocks{
        topicTitle(say("An incast on %1", source.name(option))),
        leadIn(sentences({say("An incast is many senders meeting at one receiver."), lab::describe(run.setup)}))};
    blocks.append(leadIn(sentences(lab::accountOf(run))));
    const QList<Chart> charts = stacked(timelineCharts(run, portsShown));
    for (const Chart& chart : charts)
        blocks.append(Figure{chart, {}});
    if (const QList<lab::Run> others = lab::runOtherControls(source.project, option, incast, source.work);
        !others.isEmpty())
        blocks << leadIn(say("The same incast, with each way of holding senders back:"))
               << tableOfText(lab::figuresTable(QList{run} + others), 2.2);
    return blocks;
}

Blocks proposalFor(const Source& source, int option) {
    const lab::Tuning tuning = lab::tune(source.project, option, source.work);
    if (tuning.plans.isEmpty())
        return {};
    Blocks blocks{topicTitle(say("Buffer settings for %1", source.name(option))),
                  leadIn(sentences(lab::accountOf(tuning)))};
    const auto add = [&](const QString& lead, const lab::TextTable& table) {
        if (!table.rows.isEmpty())
            blocks << leadIn(lead) << tableOfText(table, 1.6);
    };
    if (const lab::TextTable settings = lab::settingsTable(tuning); !settings.rows.isEmpty())
        blocks.append(tableOfText(settings, 1.6));
    add(say("The headroom to configure on each kind of lossless port:"), lab::headroomTable(tuning));
    if (!tuning.changes.isEmpty())
        add(say("Two experiments, before and after:"), lab::trialsTable(tuning));
    for (const QString& step : lab::arithmeticOf(tuning) + QStringList{lab::tunerSources()})
        blocks.append(smallPrint(step));
    return blocks;
}

/// The answer to the question about pauses, or else the last answer, or else the first option.
int optionToTune(const Source& source) {
    for (const Answer& answer : source.comparison.answers)
        for (const Metric& metric : metricsAsked(answer))
            if (answer.recommended && metric.info->section == Section::Pause)
                return *answer.recommended;
    const QList<int> recommended = source.recommended();
    return recommended.isEmpty() ? 0 : recommended.last();
}

} // namespace

Table tableOfText(const lab::TextTable& text, double firstWeight) {
    Table table;
    for (const QString& heading : text.heading)
        table.columns.append({heading, table.columns.isEmpty() ? firstWeight : 1, !table.columns.isEmpty()});
    for (const QStringList& row : text.rows) {
        QList<Cell> cells;
        for (const QString& cell : row)
            cells.append({cell});
        table.add(cells);
    }
    return table;
}

Blocks labSection(const Source& source) {
    Blocks blocks;
    for (const auto& [write, option] : {std::pair(&incastEvidence, 0), {&proposalFor, optionToTune(source)}}) {
        try {
            blocks += write(source, option);
        } catch (const InputError&) {
            continue; // the option has no two servers to run an experiment on, as its findings say
        }
    }
    if (!blocks.isEmpty())
        blocks.prepend(sectionTitle(say("Congestion in the lab")));
    return blocks;
}

} // namespace fabricast::report
