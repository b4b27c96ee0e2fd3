#include "core/present/decision/advice.h"
#include "core/present/decision/answer_words.h"
#include "core/present/figures/encoding.h"

namespace fabricast {

using namespace figures;

namespace {

Output optionOutput(const Project& project, std::optional<int> option) {
    return option ? encoded(project.options[*option].name) : Output();
}

Output swingOutput(const Project& project, const Uncertainty& uncertainty, const Firmness& firmness,
                   const Swing& swing) {
    const auto flipOutput = [&](const std::optional<Flip>& flip) {
        return flip ? Output{{"at", flip->at},
                             {"to", optionOutput(project, flip->to)},
                             {"why", encoded(flip->loser ? whyNot(*flip->loser) : QString())}}
                    : Output();
    };
    Output moved = Output::object();
    for (qsizetype at = 0; at < firmness.figures.size(); ++at)
        moved[firmness.figures[at].id().text.toStdString()] = {{"at_low", encoded(swing.atLow[at])},
                                                               {"as_assumed", encoded(firmness.asAssumed[at])},
                                                               {"at_high", encoded(swing.atHigh[at])}};
    return {{"range", swing.range},
            {"setting", encoded(uncertainty.ranges[swing.range].setting.id())},
            {"figures", moved},
            {"flips_below", flipOutput(swing.below)},
            {"flips_above", flipOutput(swing.above)}};
}

Output firmnessOutput(const Project& project, const Uncertainty& uncertainty, int question) {
    const Firmness& firmness = uncertainty.questions[question];
    Output wins = Output::object();
    for (int option = 0; option < firmness.wins.size(); ++option)
        if (firmness.wins[option] > 0)
            wins[project.options[option].name.text.toStdString()] = firmness.wins[option];
    return {{"title", encoded(project.study.questions[question].title)},
            {"recommended", optionOutput(project, firmness.recommended)},
            {"holds_share", static_cast<double>(firmness.holds) / uncertainty.samples},
            {"wins", wins},
            {"none_qualifies", firmness.noneQualifies},
            {"figures_of", optionOutput(project, firmness.shown)},
            {"swings", listOf(firmness.swings,
                              [&](const Swing& it) { return swingOutput(project, uncertainty, firmness, it); })}};
}

} // namespace

QByteArray toJson(const Project& project, const Uncertainty& uncertainty) {
    Output questions = Output::array();
    for (int question = 0; question < uncertainty.questions.size(); ++question)
        questions.push_back(firmnessOutput(project, uncertainty, question));
    const auto rangeOutput = [](const Uncertain& it) {
        return Output{{"setting", encoded(it.setting.id())},
                      {"label", encoded(labelOf(it))},
                      {"low", it.low},
                      {"assumed", encoded(it.assumed)},
                      {"high", it.high}};
    };
    const auto measurementOutput = [&](const Measurement& it) {
        const MeasurementWords words = wordsOf(project, uncertainty, it);
        return Output{{"range", it.range},
                      {"decisive", it.isDecisive()},
                      {"why", encoded(words.why)},
                      {"how", encoded(words.how)},
                      {"expect", encoded(words.expect)}};
    };
    return dumped({{"samples", uncertainty.samples},
                   {"ranges", listOf(uncertainty.ranges, rangeOutput)},
                   {"unused", listOf(uncertainty.unused, rangeOutput)},
                   {"questions", questions},
                   {"measure", listOf(measurementsToMake(uncertainty), measurementOutput)}});
}

QString toTable(const Project& project, const Uncertainty& uncertainty) {
    if (uncertainty.ranges.isEmpty() && !uncertainty.unused.isEmpty())
        return unusedRangesText(uncertainty) + '\n';
    if (uncertainty.questions.isEmpty())
        return (uncertainty.ranges.isEmpty()
                    ? say("No assumption has a range. Add some to study.ranges.")
                    : say("The study asks no questions, so the ranges have no answer to change.")) +
               '\n';
    QStringList lines;
    for (int question = 0; question < uncertainty.questions.size(); ++question) {
        lines += say("%1. %2", question + 1, project.study.questions[question].title);
        for (const QString& text :
             QStringList{firmnessText(project, uncertainty, question)} + flipTexts(project, uncertainty, question))
            lines += "  " + text;
        lines += QString();
    }
    const QList<Measurement> measurements = measurementsToMake(uncertainty);
    lines += measurements.isEmpty() ? say("No range moves a figure that the questions read.")
                                    : say("Measure before you commit");
    for (const Measurement& measurement : measurements) {
        const auto [label, why, how, expect] = wordsOf(project, uncertainty, measurement);
        lines += {"  " + label, "    " + why, "    " + how, "    " + expect};
    }
    return lines.join('\n') + '\n';
}

} // namespace fabricast
