#include "core/present/decision/advice.h"
#include "ui/plots/tornado_chart.h"
#include "ui/report/chapters/chapters.h"

namespace fabricast::report {
namespace {

QString widestSwing(const Source& source, const Firmness& firmness) {
    if (firmness.swings.isEmpty())
        return {};
    const Swing& swing = firmness.swings.first();
    const Metric& figure = firmness.figures.first();
    const QString low = figure.format(swing.atLow.first());
    const QString high = figure.format(swing.atHigh.first());
    if (low == high)
        return {};
    return say("%1 depends most on “%2”: it is %3 at the low end of that range, and %4 at the high end.",
               inSentence(figure), labelOf(source.uncertainty.ranges[swing.range]), low, high);
}

Blocks firmnessOf(const Source& source, int question) {
    const Uncertainty& found = source.uncertainty;
    Blocks blocks{Heading{Heading::Level::Topic, source.comparison.answers[question].title, questionNumber(question)}};
    const QString samples = firmnessText(source.project, found, question);
    const QStringList flips = flipTexts(source.project, found, question);
    const Chart chart = tornadoChart(source.project, found, question);
    if (flips.size() == 1) {
        blocks.append(Paragraph{sentences({samples, flips.first()}),
                                chart.isEmpty() ? Paragraph::Kind::Body : Paragraph::Kind::Lead});
    } else {
        blocks.append(leadIn(samples));
        for (const QString& flip : flips)
            blocks.append(Paragraph{flip, Paragraph::Kind::Bullet});
    }
    if (!chart.isEmpty())
        blocks.append(Figure{chart, widestSwing(source, found.questions[question])});
    return blocks;
}

Table rangesTable(const Uncertainty& found) {
    Table table{
        {{say("Assumption"), 4}, {say("Low"), 1, true}, {say("Assumed"), 1, true}, {say("High"), 1, true}}, {}, true};
    for (const Uncertain& range : found.ranges)
        table.add({{labelOf(range)},
                   {range.format(range.low)},
                   {range.assumed ? range.format(*range.assumed) : QString("–")},
                   {range.format(range.high)}});
    return table;
}

} // namespace

Blocks uncertaintyChapter(const Source& source) {
    if (!source.rangeFault.isEmpty())
        return {Paragraph{say("The ranges of the assumptions could not be tried. %1", source.rangeFault)}};
    if (source.uncertainty.questions.isEmpty())
        return {};
    Blocks blocks{leadIn(say("These inputs are not known exactly, so each has a range. The questions were asked "
                             "again with one input at a time moved across its range, and then for %1 samples that "
                             "draw all of them at once, independently. Other inputs, and the model's own error, "
                             "were not varied.",
                             source.uncertainty.samples)),
                  rangesTable(source.uncertainty)};
    for (int question = 0; question < source.uncertainty.questions.size(); ++question)
        blocks.append(firmnessOf(source, question));
    return blocks;
}

} // namespace fabricast::report
