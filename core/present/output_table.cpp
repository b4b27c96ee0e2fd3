#include "core/analysis/review/result.h"
#include "core/present/columns.h"
#include "core/present/decision/answer_words.h"
#include "core/present/decision/break_even_words.h"
#include "core/present/decision/payback_words.h"
#include "core/present/figures/failure_words.h"
#include "core/present/figures/metric_words.h"
#include "core/present/findings/finding_words.h"
#include "core/present/output.h"
#include "core/present/results/burst_words.h"

namespace fabricast {
namespace {

QList<QStringList> figureRows(const Study& study, const QList<Result>& results, Section section, bool headlinesOnly) {
    QList<QStringList> rows;
    for (const Metric& metric : metricsOf(study)) {
        if (metric.info->section != section || (headlinesOnly && !metric.isHeadline()))
            continue;
        rows.append({metric.label()});
        for (const Result& result : results)
            rows.last().append(metric.formatIn(result));
    }
    if (section == Section::Burst && !study.burst.isEmpty()) {
        rows.prepend({say("Verdict")});
        for (const Result& result : results)
            rows.first().append(result.burst ? verdictLabel(result.burst->verdict) : QString());
    }
    if (rows.isEmpty() || !isStudied(study, section))
        return {};
    rows.prepend({sectionLabel(section)});
    return rows;
}

QString detailsOf(const Study& study, const Result& result, Section section) {
    if (section == Section::Failure)
        return failureDetails(result.failure);
    constexpr std::array explained{Topic::Exchange, Topic::Step, Topic::LargestExposed, Topic::Reach,
                                   Topic::Toll,     Topic::Load, Topic::FaultLosses,    Topic::Lost};
    QStringList lines;
    if (section == Section::Checks)
        for (const Finding& finding : result.checks)
            lines.append(say("%1 [%2]: %3 %4", finding.waiver ? say("waived") : severityKey(finding.severity),
                             ruleKey(finding.rule), accountOf(finding),
                             finding.waiver ? wordsOf(*finding.waiver) : fixOf(finding)));
    for (const Metric& metric : metricsOf(study))
        if (metric.info->section == section && std::ranges::count(explained, metric.info->topic) > 0)
            lines += explain(metric, result);
    lines.removeDuplicates();
    return lines.isEmpty() ? QString() : "\n  " + lines.join("\n  ") + '\n';
}

} // namespace

QString toTable(const Project& project, const Result& result) {
    QString text = say("Option %1", result.option) + '\n';
    for (const Section section : sectionsInOrder)
        if (result.computed.has(section))
            text += aligned(figureRows(project.study, {result}, section, false)) +
                    detailsOf(project.study, result, section);
    return text;
}

QString toTable(const Project& project, const Comparison& comparison) {
    QList<QStringList> rows{{QString()}};
    for (const Result& result : comparison.results)
        rows.first().append(result.option.text);
    rows.append({say("Standing")});
    QString objections;
    const QList<Standing> standings = standingsOf(pointersTo(comparison.results));
    for (qsizetype at = 0; at < standings.size(); ++at) {
        rows.last().append(gradeLabel(standings[at].grade));
        if (standings[at].grade != Grade::Sound)
            objections += "  " + say("%1: %2", comparison.results[at].option, whyOf(standings[at])) + '\n';
    }
    for (const Section section : sectionsInOrder)
        rows += figureRows(project.study, comparison.results, section, true);
    QString text = project.name + "\n\n" + aligned(rows);
    if (!objections.isEmpty())
        text += '\n' + say("Standing") + '\n' + objections;
    if (comparison.results.size() > 1)
        text += '\n' + say("Payback") + '\n';
    for (const Payback& payback : paybacksOf(project, comparison.results))
        text += "  " + paybackSentence(payback, comparison.results) + '\n';
    for (int question = 0; question < comparison.answers.size(); ++question) {
        const Answer& answer = comparison.answers[question];
        text += '\n' + answer.title + '\n';
        if (answer.recommended)
            text += "  " + say("Recommended: %1", comparison.results[*answer.recommended].option) + '\n';
        for (const QString& reason : reasonsOf(answer))
            text += "    " + reason + '\n';
        for (const Candidate& candidate : answer.candidates)
            if (candidate.option != answer.recommended)
                text += "  " + say("Not %1. %2", candidate.name, whyNot(candidate)) + '\n';
        if (const auto breakEven = breakEvenOf(project, comparison.results, question))
            text += "  " + say("Break-even") + "\n    " + reasonsOf(*breakEven).join("\n    ") + '\n';
    }
    return text;
}

QString toTable(const DiagnosedRun& measurement) {
    const NcclRun& run = measurement.runs[measurement.chosen];
    const auto& diagnosis = measurement.diagnosis;
    QList<QStringList> rows{{say("Size"), say("Time"), say("Bus bandwidth")}};
    for (const MeasuredPoint& point : run.points)
        rows.append({toText(point.size), toText(Seconds(point.time)), toText(point.busBandwidth)});
    QStringList remarks = QStringList{run.whyNoCollective, run.whyNoRanks} + run.notes;
    if (diagnosis) {
        rows.first() += {say("Predicted time"), say("Predicted bandwidth"), say("Measured ÷ predicted time")};
        for (qsizetype index = 0; index < run.points.size(); ++index) {
            const ComparedPoint& point = diagnosis->points[index];
            rows[index + 1] +=
                {toText(point.predicted), toText(diagnosis->busBandwidth(point.measured.size, point.predicted)),
                 formatNumber(Seconds(point.measured.time) / point.predicted, Unit::Ratio)};
        }
        remarks += headlineOf(*diagnosis);
        for (const QString& reason : reasonsOf(*diagnosis))
            remarks += "  " + reason;
        remarks += say("To calibrate a job to this run: calibration.transfer_ratio %1, calibration.latency_ratio %2.",
                       formatExact(diagnosis->calibration.transfer, Unit::None),
                       formatExact(diagnosis->calibration.latency, Unit::None));
        if (diagnosis->looksUnhealthy())
            remarks += say("That would build whatever slows this run into every prediction.");
    }
    if (measurement.runs.size() > 1) {
        remarks +=
            say("This is run %1 of %2. Choose another with --run:", measurement.chosen + 1, measurement.runs.size());
        for (qsizetype index = 0; index < measurement.runs.size(); ++index)
            remarks += say("  %1  %2", QString::number(index + 1), measurement.runs[index].title());
    }
    remarks.removeAll(QString());
    return (run.gpu.isEmpty() ? run.title() : say("%1 (%2)", run.title(), run.gpu)) + "\n\n" + aligned(rows) +
           (remarks.isEmpty() ? QString() : '\n' + remarks.join('\n') + '\n');
}

} // namespace fabricast
