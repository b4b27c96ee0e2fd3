#include "core/decision/metrics/encoding.h"
#include "core/decision/questions/payback.h"
#include "core/present/output.h"
#include "core/present/results/burst_output.h"

namespace fabricast {

using namespace figures;

namespace {

Output resultOutput(const Result& result) {
    Output out{{"option", encoded(result.option)}};
    for (const Section section : sectionsInOrder)
        if (result.computed.has(section))
            out[sectionKey(section).toStdString()] = figuresFor(section).output(result);
    return out;
}

Output comparisonOutput(const Comparison& comparison) {
    const auto answerOutput = [&](const Answer& answer) {
        QList<Candidate> scored = answer.candidates;
        scored.removeIf([](const Candidate& it) { return !it.score; });
        QList<Candidate> rejected = answer.candidates;
        rejected.removeIf([&](const Candidate& it) { return it.option == answer.recommended; });
        return Output{
            {"title", encoded(answer.title)},
            {"recommended", answer.recommended ? encoded(comparison.results[*answer.recommended].option) : Output()},
            {"reasons", listOf(answer.reasons)},
            {"runner_up", answer.runnerUp ? encoded(comparison.results[*answer.runnerUp].option) : Output()},
            {"too_close", answer.tooClose},
            {"scores", listOf(scored,
                              [](const Candidate& it) {
                                  return Output{{"option", encoded(it.name)}, {"score_share", encoded(it.score)}};
                              })},
            {"rejected", listOf(rejected, [](const Candidate& it) {
                 return Output{{"option", encoded(it.name)}, {"why", encoded(it.whyNot)}, {"qualifies", it.qualifies}};
             })}};
    };
    Output options = listOf(comparison.results, resultOutput);
    const QList<Standing> standings = standingsOf(comparison.results);
    for (qsizetype at = 0; at < standings.size(); ++at)
        options[at]["standing"] = {{"grade", encoded(gradeKey(standings[at].grade))},
                                   {"why", standings[at].why.isEmpty() ? Output() : encoded(standings[at].why)}};
    return {{"options", options}, {"questions", listOf(comparison.answers, answerOutput)}};
}

Output paybackOutput(const Payback& payback, const QList<Result>& results) {
    const auto amount = [&](Money value) {
        return payback.hasFigures() ? Output(results[payback.option].denomination.of(value)) : Output();
    };
    return {
        {"option", encoded(results[payback.option].option)},     {"against", encoded(results[payback.against].option)},
        {"verdict", encoded(paybackKey(payback.kind))},          {"months", encoded(payback.months)},
        {"extra_capital", amount(payback.extraCapital)},         {"yearly_saving", amount(payback.yearlySaving)},
        {"yearly_saving_in_bills", amount(payback.yearlyBills)}, {"gain_over_term", amount(payback.overTerm)},
        {"summary", encoded(paybackSentence(payback, results))}};
}

} // namespace

QByteArray toJson(const Result& result) {
    return dumped(resultOutput(result));
}

QByteArray toJson(const Comparison& comparison) {
    return dumped(comparisonOutput(comparison));
}

QByteArray toJson(const Project& project, const Comparison& comparison) {
    Output out = comparisonOutput(comparison);
    out["paybacks"] = listOf(paybacksOf(project, comparison.results),
                             [&](const Payback& it) { return paybackOutput(it, comparison.results); });
    for (Output& question : out["questions"])
        question["break_even"] = nullptr;
    for (const BreakEven& it : breakEvensOf(project, comparison.results))
        out["questions"][it.question]["break_even"] = breakEvenOutput(it);
    return dumped(out);
}

QByteArray toJson(const Measurement& measurement) {
    const NcclRun& run = measurement.runs[measurement.chosen];
    const auto whole = [](std::optional<int> count) { return count ? Output(*count) : Output(); };
    QStringList notes = QStringList{run.whyNoCollective, run.whyNoRanks} + run.notes;
    notes.removeAll(QString());
    Output out{{"kind", "nccl-tests"},
               {"run", measurement.chosen + 1},
               {"runs", measurement.runs.size()},
               {"test", run.test.isEmpty() ? Output() : encoded(run.test)},
               {"collective", run.collective ? encoded(keyOf(*run.collective)) : Output()},
               {"ranks", whole(run.ranks)},
               {"hosts", whole(run.hosts)},
               {"notes", listOf(notes)},
               {"points", listOf(run.points, [](const MeasuredPoint& it) {
                    return Output{{"bytes", static_cast<std::uint64_t>(it.size.value)},
                                  {"time_us", encoded(it.time)},
                                  {"busbw_gbs", encoded(it.busBandwidth)}};
                })}};
    if (!measurement.diagnosis)
        return dumped(out);

    const Diagnosis& found = *measurement.diagnosis;
    for (qsizetype index = 0; index < found.points.size(); ++index) {
        const ComparedPoint& it = found.points[index];
        out["points"][index]["predicted_time_us"] = encoded(Microseconds(it.predicted));
        out["points"][index]["predicted_busbw_gbs"] = encoded(found.busBandwidth(it.measured.size, it.predicted));
    }
    const auto fitOutput = [&](const Hypothesis& it) {
        return Output{{"cause", encoded(faultKey(it.fault))},
                      {"assuming", encoded(premisesOf(found, it))},
                      {"error_share", it.times.isEmpty() ? Output() : Output(it.error)},
                      {"logged", it.isLogged()},
                      {"healthy", it.grounds == Grounds::Healthy},
                      {"variable", it.variable.isEmpty() ? Output() : encoded(it.variable)}};
    };
    out["against"] = {{"option", encoded(found.option)},
                      {"verdict", encoded(verdictKey(found))},
                      {"error_share", encoded(found.error)},
                      {"likely", listOf(found.fits.first(found.likely),
                                        [](const Hypothesis& it) { return encoded(faultKey(it.fault)); })},
                      {"fits", listOf(found.fits, fitOutput)},
                      {"ruled_out", listOf(found.ruledOut, [](Fault it) { return encoded(faultKey(it)); })},
                      {"follows", listOf(followedIn(found))},
                      {"summary", encoded(headlineOf(found))},
                      {"reasons", listOf(reasonsOf(found))},
                      {"calibration",
                       {{"transfer_ratio", found.calibration.transfer}, {"latency_ratio", found.calibration.latency}}}};
    return dumped(out);
}

} // namespace fabricast
