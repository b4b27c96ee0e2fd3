#include "ui/report/typeset/strip.h"

namespace fabricast::report {
namespace {

constexpr double numberWidth = 30;

Strip answerStrip(const Ruling& ruling, double width) {
    Strip strip;
    strip.gap = space::m;
    strip.marks.append(ruleAt({0, 0}, width));
    const double inner = width - numberWidth;
    setText(strip.marks, ruling.number, {0, space::s}, numberWidth, {TextStyle::Strong, Tone::Muted});
    const double top = setText(strip.marks, ruling.question, {numberWidth, space::s}, inner, {TextStyle::Strong});
    const TextStyle style = widthOf(ruling.answer, TextStyle::Figure) > inner ? TextStyle::Heading : TextStyle::Figure;
    strip.height = setText(strip.marks, ruling.answer, {numberWidth, top + 1}, inner, {style, ruling.tone});

    // A short note shares the answer's line.
    const double beside = numberWidth + widthOf(ruling.answer, style) + space::m;
    if (beside + widthOf(ruling.note, TextStyle::Caption) < width && !ruling.note.contains('\n'))
        setText(strip.marks, ruling.note, {beside, strip.height - lineHeightOf(TextStyle::Caption) - 2},
                width - beside + 1, {TextStyle::Caption, Tone::Muted});
    else
        strip.height =
            setText(strip.marks, ruling.note, {numberWidth, strip.height}, inner, {TextStyle::Caption, Tone::Muted});
    return strip;
}

double setKeyFigure(QList<Mark>& marks, const KeyFigure& figure, double x, double width) {
    const double top = setText(marks, figure.label, {x, 6}, width, {TextStyle::Caption});
    const TextStyle style = widthOf(figure.value, TextStyle::Figure) > width ? TextStyle::Strong : TextStyle::Figure;
    double y = setText(marks, figure.value, {x, top}, width, {style});
    const double beside = widthOf(figure.value, style) + space::s;
    if (beside + widthOf(figure.against, TextStyle::Caption) < width)
        setText(marks, figure.against, {x + beside, y - lineHeightOf(TextStyle::Caption) - 2}, width - beside + 1,
                {TextStyle::Caption});
    else
        y = setText(marks, figure.against, {x, y}, width, {TextStyle::Caption});
    return setText(marks, figure.gloss, {x, y}, width, {TextStyle::Caption, Tone::Muted}) + 6;
}

Strip figuresStrip(const QList<KeyFigure>& figures, double width) {
    Strip strip;
    strip.gap = space::xs;
    const double pitch = (width - numberWidth + space::s) / static_cast<double>(figures.size());
    const auto leftOf = [&](qsizetype i) { return numberWidth + pitch * static_cast<double>(i); };
    for (qsizetype i = 0; i < figures.size(); ++i)
        strip.height =
            std::max(strip.height, setKeyFigure(strip.marks, figures[i], leftOf(i) + space::s, pitch - 3 * space::s));
    for (qsizetype i = 0; i < figures.size(); ++i)
        strip.marks.prepend({QRectF(leftOf(i), 0, pitch - space::s, strip.height), Fill{inks().window, space::xs}});
    strip.height += 2;
    return strip;
}

/// The widest label takes one line, or two if it is long.
double labelWidthOf(const QList<Remark>& remarks) {
    double widest = 0;
    for (const Remark& remark : remarks)
        widest = std::max(widest, widthOf(remark.label, TextStyle::Caption));
    return std::clamp(widest + space::m, 80.0, 130.0);
}

Strip remarkStrip(const Remark& remark, double labelWidth, double width) {
    Strip strip;
    strip.gap = 2;
    const double x = numberWidth + labelWidth;
    strip.height = setText(strip.marks, remark.label, {numberWidth, 0}, labelWidth - space::xs,
                           {TextStyle::Caption, Tone::Accent});
    strip.height = std::max(strip.height, setText(strip.marks, remark.text, {x, 0}, width - x, {TextStyle::Caption}));
    return strip;
}

} // namespace

QList<Strip> typeset(const Ruling& ruling, const QRectF& area) {
    const double width = area.width();
    QList<Strip> strips{answerStrip(ruling, width)};
    if (!ruling.figures.isEmpty())
        strips.append(figuresStrip(ruling.figures, width));
    for (const Remark& remark : ruling.remarks)
        strips.append(remarkStrip(remark, labelWidthOf(ruling.remarks), width));
    for (qsizetype i = 0; i + 1 < strips.size(); ++i)
        strips[i].keepWithNext = true;
    return strips;
}

} // namespace fabricast::report
