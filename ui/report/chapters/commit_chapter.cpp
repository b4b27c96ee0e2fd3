#include "core/analysis/inventory/result.h"
#include "core/present/decision/advice.h"
#include "core/present/decision/rollout_words.h"
#include "ui/report/chapters/chapters.h"

namespace fabricast::report {
namespace {

/// Every assumption that can change an answer is listed, and others up to this many rows.
constexpr qsizetype measurementRows = 6;
constexpr qsizetype effectsOfAStep = 4;
constexpr qsizetype changesOfAStep = 12;

Blocks measurementsSection(const Source& source) {
    if (source.uncertainty.questions.isEmpty())
        return {};
    Table table{{{say("What to measure, and how"), 3}, {say("Value to expect"), 2}, {say("Why it matters"), 2.4}}, {}};
    for (const Measurement& it : measurementsToMake(source.uncertainty))
        if (const auto words = wordsOf(source.project, source.uncertainty, it);
            it.isDecisive() || table.rows.size() < measurementRows)
            table.add({{words.label, words.how, Tone::Plain, true},
                       {words.expect},
                       {words.why, {}, it.isDecisive() ? Tone::Warning : Tone::Plain}});
    if (table.rows.isEmpty())
        return {};
    return {sectionTitle(labelOf(ReportPart::Measurements)),
            leadIn(say("These assumptions matter most, and are in order of that. Enter what you measure, and read "
                       "the answers again before you order anything.")),
            table};
}

/// The figures that a step changes: those that the questions ask about, and then the other chief ones.
QStringList effectsOf(const Source& source, const Result& before, const Result& after) {
    QList<Metric> metrics;
    for (const Answer& answer : source.comparison.answers)
        metrics += metricsAsked(answer);
    for (const Metric& metric : metricsOf(source.project.study))
        if (metric.isHeadline())
            metrics.append(metric);
    QStringList effects;
    for (const Metric& metric : std::as_const(metrics))
        if (seenInMigration().has(metric.info->section) && differsMuch(metric, {&before, &after}))
            effects.append(say("%1: from %2 to %3", metric.label(), metric.formatIn(before), metric.formatIn(after)));
    effects.removeDuplicates();
    return effects.mid(0, effectsOfAStep);
}

QString bulleted(const QStringList& lines) {
    return "• " + lines.join("\n• ");
}

Table stepsTable(const Source& source, const Migration& migration) {
    Table table{{{{}, 0.25}, {say("Step"), 2.8}, {say("What changes"), 2.3}, {say("Expect afterwards"), 2.6}}, {}};
    const Result* before = &source.result(migration.from);
    for (const MigrationStep& step : migration.steps) {
        QStringList titles;
        QStringList advice;
        for (const RolloutStage stage : step.stages) {
            titles.append(wordsOf(stage).title);
            advice.append(wordsOf(stage).advice);
        }
        if (step.stages.size() > 1)
            advice = {say("These go together, in one maintenance window: the first alone would leave a design that "
                          "does not work. Checkpoint the jobs, and keep the old parts and configuration at hand.")};
        const QStringList effects = effectsOf(source, *std::exchange(before, &step.result), step.result);
        table.add({{toText(table.rows.size() + 1), {}, Tone::Accent, true},
                   {titles.join('\n'), sentences(advice), Tone::Plain, true},
                   {{}, bulleted(atMost(textsOf(step.changes), changesOfAStep))},
                   {{}, effects.isEmpty() ? say("Much the same figures.") : bulleted(effects)}});
    }
    return table;
}

Blocks migrationSection(const Source& source) {
    Blocks blocks;
    for (const Migration& migration : source.migrations)
        if (!migration.steps.isEmpty())
            blocks << topicTitle(say("From %1 to %2", source.name(migration.from), source.name(migration.to)))
                   << stepsTable(source, migration);
    if (blocks.isEmpty())
        return {};
    if (source.destinations.size() > 1)
        blocks.append(Paragraph{say("%1 are separate designs. Model them together before you build more than one.",
                                    source.names(source.destinations))});
    return Blocks{sectionTitle(labelOf(ReportPart::Migration)),
                  leadIn(say("These steps apply if %1 is what runs now. The model has run the design that each "
                             "step leaves: none adds a kind of design error or stops a job, unless the last design "
                             "does. It has not run the moment of change itself.",
                             source.name(0)))} +
           blocks;
}

Blocks approvalSection(const Source& source) {
    if (source.recommended().isEmpty())
        return {};
    Table table{{{say("Role"), 1.6}, {say("Name"), 2}, {say("Date"), 1}, {say("Signature"), 2}}, {}};
    table.add({{say("Technical review"), say("The inputs describe the site")}});
    table.add({{say("Decision"), say("The answers on page 1")}});
    return {sectionTitle(say("Approval")), table};
}

} // namespace

Blocks commitChapter(const Source& source) {
    if (std::ranges::all_of(source.comparison.results, [](const Result& it) { return it.inventory->gpus == 0; }))
        return {};
    const Blocks blocks = (source.has(ReportPart::Measurements) ? measurementsSection(source) : Blocks()) +
                          (source.has(ReportPart::Migration) ? migrationSection(source) : Blocks()) +
                          (source.has(ReportPart::Acceptance) ? acceptanceSection(source) : Blocks());
    return blocks.isEmpty() ? blocks : blocks + approvalSection(source);
}

} // namespace fabricast::report
