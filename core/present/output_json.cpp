#include "core/present/decision/answer_words.h"
#include "core/present/decision/break_even_words.h"
#include "core/present/decision/payback_words.h"
#include "core/present/figures/figures.h"
#include "core/present/output.h"

namespace fabricast {

using namespace figures;

namespace {

Output resultOutput(const Result& result) {
    Output out{{"option", encoded(result.option)}};
    for (const Section section : sectionsInOrder)
        if (const auto output = figuresFor(section).output; result.computed.has(section))
            out[sectionKey(section).toStdString()] = output != nullptr ? output(result) : figuresOf(section, result);
    return out;
}

Output answerOutput(const Answer& answer) {
    const auto nameOf = [&](std::optional<int> option) {
        return option ? encoded(answer.candidateOf(option)->name) : Output();
    };
    Output scores = Output::array();
    Output rejected = Output::array();
    for (const Candidate& it : answer.candidates) {
        if (it.score)
            scores.push_back({{"option", encoded(it.name)}, {"score_share", *it.score}});
        if (it.option != answer.recommended)
            rejected.push_back(
                {{"option", encoded(it.name)}, {"why", encoded(whyNot(it))}, {"qualifies", it.qualifies}});
    }
    return {{"title", encoded(answer.title)},
            {"recommended", nameOf(answer.recommended)},
            {"reasons", listOf(reasonsOf(answer))},
            {"runner_up", nameOf(answer.runnerUp)},
            {"too_close", answer.tooClose},
            {"scores", scores},
            {"rejected", rejected},
            {"break_even", nullptr}};
}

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

QByteArray toJson(const Project& project, const Comparison& comparison) {
    Output out{{"options", listOf(comparison.results, resultOutput)},
               {"questions", listOf(comparison.answers, answerOutput)}};
    const QList<Standing> standings = standingsOf(pointersTo(comparison.results));
    for (qsizetype at = 0; at < standings.size(); ++at)
        out["options"][at]["standing"] = {{"grade", encoded(gradeKey(standings[at].grade))},
                                          {"why", textOrNull(whyOf(standings[at]))}};
    out["paybacks"] = listOf(paybacksOf(project, comparison.results),
                             [&](const Payback& it) { return paybackOutput(it, comparison.results); });
    for (const BreakEven& it : breakEvensOf(project, comparison.results))
        out["questions"][it.question]["break_even"] = breakEvenOutput(it);
    return dumped(out);
}

QByteArray toJson(const DiagnosedRun& measurement) {
    const NcclRun& run = measurement.runs[measurement.chosen];
    QStringList notes = QStringList{run.whyNoCollective, run.whyNoRanks} + run.notes;
    notes.removeAll(QString());
    Output out{{"kind", "nccl-tests"},
               {"run", measurement.chosen + 1},
               {"runs", measurement.runs.size()},
               {"test", textOrNull(run.test)},
               {"collective", run.collective ? encoded(keyOf(*run.collective)) : Output()},
               {"ranks", run.ranks ? Output(*run.ranks) : Output()},
               {"hosts", run.hosts ? Output(*run.hosts) : Output()},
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
                      {"variable", textOrNull(it.variable)}};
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
