#include "core/present/decision/advice.h"

namespace fabricast {
namespace {

QString outcomeOf(const Project& project, const Uncertain& range, const Turn& turn) {
    const QString at = range.format(turn.at);
    if (!turn.to)
        return turn.above ? say("At %1 and just above, no option qualifies.", at)
                          : say("At %1 and just below, no option qualifies.", at);
    const OptionId& winner = project.options[*turn.to].name;
    return turn.above ? say("At %1 and just above, the answer is %2.", at, winner)
                      : say("At %1 and just below, the answer is %2.", at, winner);
}

QString expectationOf(const Uncertain& range, const QList<Turn>& turns) {
    const auto nearest = [&](bool above) {
        const auto found = std::ranges::find(turns, above, &Turn::above);
        return found == turns.end() ? QString() : range.format(found->at);
    };
    const QString below = nearest(false);
    const QString above = nearest(true);
    const QString low = range.format(range.low);
    const QString high = range.format(range.high);
    const QString expected = range.assumed ? say("Expect %1, within %2 to %3.", range.format(*range.assumed), low, high)
                                           : say("Expect %1 to %2.", low, high);
    if (turns.isEmpty() || !range.assumed) // with none, no value is known at which they hold
        return expected;
    return expected + ' ' +
           (below.isEmpty()   ? say("The answers hold below %1.", above)
            : above.isEmpty() ? say("The answers hold above %1.", below)
                              : say("The answers hold between %1 and %2.", below, above));
}

} // namespace

QString labelOf(const Uncertain& range) {
    return range.asIn.empty() ? range.setting.label() : say("%1 (as in %2)", range.setting.label(), range.asIn);
}

QString firmnessText(const Project& project, const Uncertainty& uncertainty, int question) {
    const Firmness& firmness = uncertainty.questions[question];
    const QString share = percent(static_cast<double>(firmness.holds) / uncertainty.samples);
    QStringList sentences{firmness.recommended ? say("%1 is the answer in %2 of %3 samples of the ranges (%4).",
                                                     project.options[*firmness.recommended].name, firmness.holds,
                                                     uncertainty.samples, share)
                                               : say("No option qualifies in %1 of %2 samples of the ranges (%3).",
                                                     firmness.holds, uncertainty.samples, share)};
    QList<int> wins = firmness.wins;
    if (firmness.recommended)
        wins[*firmness.recommended] = 0;
    for (auto most = std::ranges::max_element(wins); *most > 0; *most = 0, most = std::ranges::max_element(wins))
        sentences.append(say("%1 wins in %2.", project.options[most - wins.begin()].name, *most));
    if (firmness.recommended && firmness.noneQualifies > 0)
        sentences.append(say("No option qualifies in %1.", firmness.noneQualifies));
    if (!uncertainty.unused.isEmpty())
        sentences.append(unusedRangesText(uncertainty));
    return sentences.join(' ');
}

QString unusedRangesText(const Uncertainty& uncertainty) {
    const QStringList labels = textsOf(uncertainty.unused, [](const Uncertain& it) { return labelOf(it); });
    return say("Not varied, because the study does not use the setting: %1.", listed(labels));
}

QStringList flipTexts(const Project& project, const Uncertainty& uncertainty, int question) {
    QList<int> told;
    QStringList texts;
    for (const Turn& turn : turnsOf(uncertainty)) {
        const Uncertain& range = uncertainty.ranges[turn.range];
        if (turn.question != question)
            continue;
        if (!told.contains(turn.range)) {
            told.append(turn.range);
            texts.append(range.assumed ? say("%1, assumed to be %2.", labelOf(range), range.format(*range.assumed))
                                       : say("%1, which is not known.", labelOf(range)));
        }
        texts[told.indexOf(turn.range)] += ' ' + outcomeOf(project, range, turn);
    }
    return texts.isEmpty() ? QStringList{say("No single assumption changes the answer within its range.")} : texts;
}

MeasurementWords wordsOf(const Project& project, const Uncertainty& uncertainty, const Measurement& measurement) {
    const auto& [index, turns, effect, figure, option, low, high] = measurement;
    const Uncertain& range = uncertainty.ranges[index];
    return {labelOf(range),
            measurement.isDecisive()
                ? say("It can change the answer to question %1. %2", turns.first().question + 1,
                      outcomeOf(project, range, turns.first()))
                : say("On its own it changes no answer. %1 of %2: from %3 to %4 over its range.", figure.label(),
                      project.options[option].name, figure.format(low), figure.format(high)),
            range.how.isEmpty() ? howToMeasure(range.setting) : range.how, expectationOf(range, turns)};
}

} // namespace fabricast
