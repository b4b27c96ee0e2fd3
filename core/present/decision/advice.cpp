#include "core/present/decision/advice.h"

namespace fabricast {
namespace {

/// A flip, with the side of the assumed value that it is on.
struct Turn {
    int question = 0;
    int range = 0;
    Flip flip;
    bool above = false;
    double distance = 0; ///< from the assumed value, as a share of the range
};

QList<Turn> turnsOf(const Uncertainty& uncertainty) {
    QList<Turn> turns;
    for (int question = 0; question < uncertainty.questions.size(); ++question) {
        for (const Swing& swing : uncertainty.questions[question].swings) {
            const Uncertain& range = uncertainty.ranges[swing.range];
            for (const auto& [flip, above] : {std::pair(swing.below, false), {swing.above, true}})
                if (flip)
                    turns.append(
                        {question, swing.range, *flip, above, std::abs(range.positionOf(flip->at) - range.start())});
        }
    }
    std::ranges::stable_sort(turns, {}, &Turn::distance);
    return turns;
}

QString outcomeOf(const Project& project, const Uncertain& range, const Turn& turn) {
    const QString at = range.format(turn.flip.at);
    if (!turn.flip.to)
        return turn.above ? say("At %1 and just above, no option qualifies.", at)
                          : say("At %1 and just below, no option qualifies.", at);
    const OptionId& winner = project.options[*turn.flip.to].name;
    return turn.above ? say("At %1 and just above, the answer is %2.", at, winner)
                      : say("At %1 and just below, the answer is %2.", at, winner);
}

/// How far a range moves the figure that it moves most, as a share of that figure, with a sentence.
std::pair<double, QString> largestEffect(const Project& project, const Uncertainty& uncertainty, int range) {
    std::pair<double, QString> largest;
    for (const Firmness& firmness : uncertainty.questions) {
        const auto swing = std::ranges::find(firmness.swings, range, &Swing::range);
        for (qsizetype at = 0; swing != firmness.swings.end() && at < firmness.figures.size(); ++at) {
            const Metric& figure = firmness.figures[at];
            const auto low = swing->atLow[at];
            const auto high = swing->atHigh[at];
            const double effect = low && high ? 1 - nearness(*low, *high) : static_cast<double>(low != high);
            if (effect > largest.first && figure.format(low) != figure.format(high))
                largest = {effect, say("On its own it changes no answer. %1 of %2: from %3 to %4 over its range.",
                                       figure.label(), project.options[firmness.shown].name, figure.format(low),
                                       figure.format(high))};
        }
    }
    return largest;
}

QString expectationOf(const Uncertain& range, const QList<Turn>& turns) {
    const auto nearest = [&](bool above) {
        const auto found = std::ranges::find(turns, above, &Turn::above);
        return found == turns.end() ? QString() : range.format(found->flip.at);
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
    QStringList labels;
    for (const Uncertain& range : uncertainty.unused)
        labels.append(range.label);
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
            texts.append(range.assumed ? say("%1, assumed to be %2.", range.label, range.format(*range.assumed))
                                       : say("%1, which is not known.", range.label));
        }
        texts[told.indexOf(turn.range)] += ' ' + outcomeOf(project, range, turn);
    }
    return texts.isEmpty() ? QStringList{say("No single assumption changes the answer within its range.")} : texts;
}

QList<Errand> errandsOf(const Project& project, const Uncertainty& uncertainty) {
    const QList<Turn> every = turnsOf(uncertainty);
    QList<std::pair<double, Errand>> ranked;
    for (int index = 0; index < uncertainty.ranges.size(); ++index) {
        const Uncertain& range = uncertainty.ranges[index];
        QList<Turn> turns = every;
        turns.removeIf([&](const Turn& it) { return it.range != index; });
        auto [weight, why] = largestEffect(project, uncertainty, index);
        if (!turns.isEmpty()) {
            const Turn& nearest = turns.first();
            weight = 3 - nearest.distance; // above any effect on a figure, which is at most 1
            why = say("It can change the answer to question %1. %2", nearest.question + 1,
                      outcomeOf(project, range, nearest));
        }
        if (weight > 0)
            ranked.append({weight,
                           {index, !turns.isEmpty(), range.how.isEmpty() ? howToMeasure(range.setting) : range.how,
                            expectationOf(range, turns), why}});
    }
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<double, Errand>::first);
    QList<Errand> errands;
    for (const auto& [weight, errand] : std::as_const(ranked))
        errands.append(errand);
    return errands;
}

} // namespace fabricast
