#include "ui/report/typeset/strip.h"

#include <QFontMetricsF>
#include <QRegularExpression>
#include <QTextLayout>

namespace fabricast::report {
namespace {

/// A stand-in of the same length and much the same width, in which no line can break inside a figure or its unit. Nor
/// can one break between them, unless the column is narrow.
QString withFiguresTied(QString text, double width) {
    static const QRegularExpression separator(R"((?<=\d)[.,](?=\d))");
    static const QRegularExpression perSecond(R"(/(?=s\b))");
    static const QRegularExpression beforeUnit(R"((?<=\d) (?=(µs|ms|s|min|h|[kMGTP]?B|[MGT]bit|k?m|[kM]?W)\b))");
    constexpr double narrow = 120;
    if (width > narrow)
        text.replace(beforeUnit, QChar(QChar::Nbsp));
    return text.replace(separator, "i").replace(perSecond, "t");
}

QStringList wrapped(const QString& text, TextStyle style, double width) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    QStringList lines;
    for (const QString& typed : text.trimmed().split('\n')) {
        const QString paragraph = typed.simplified();
        QTextLayout layout(withFiguresTied(paragraph, width), printFont(style));
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            const auto own = [&] { return paragraph.mid(line.textStart(), line.textLength()).trimmed(); };
            line.setLineWidth(width);
            // The stand-in can be a little narrower than the text.
            if (const double over = widthOf(own(), style) - width; over > 0)
                line.setLineWidth(line.naturalTextWidth() - over);
            lines.append(own());
        }
        layout.endLayout();
    }
    return lines;
}

} // namespace

const Colours& inks() {
    return coloursOf(Scheme::Light);
}

QColor inkOf(Tone tone) {
    switch (tone) {
    case Tone::Muted: return inks().muted;
    case Tone::Accent: return inks().accent;
    case Tone::Good: return inks().good;
    case Tone::Warning: return inks().warning;
    case Tone::Bad: return inks().bad;
    case Tone::Plain: break;
    }
    return inks().text;
}

QFont printFont(TextStyle style) {
    QFont font = fontOf(style);
    // The PDF has plain glyphs (see RelayDevice), so lines are measured in those.
    font.setStyleStrategy(QFont::PreferNoShaping);
    // Unhinted widths scale evenly, so lines break alike at every zoom.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

double lineHeightOf(TextStyle style) {
    return std::round(fontOf(style).pixelSize() * (style >= TextStyle::Figure ? 1.25 : 1.38));
}

double widthOf(const QString& text, TextStyle style) {
    return QFontMetricsF(printFont(style)).horizontalAdvance(text);
}

double setText(QList<Mark>& marks, const QString& text, QPointF at, double width, TextStyle style,
               const QColor& colour) {
    if (text.trimmed().isEmpty())
        return at.y();
    const double height = lineHeightOf(style);
    for (const QString& line : wrapped(text, style, width)) {
        marks.append({QRectF(at, QSizeF(widthOf(line, style), height)), Words{line, style, colour}});
        at.ry() += height;
    }
    return at.y();
}

double setText(QList<Mark>& marks, const QString& text, QPointF at, double width, Type type) {
    const qsizetype first = marks.size();
    const double bottom = setText(marks, text, at, width, type.style, inkOf(type.tone));
    for (qsizetype i = first; type.flushRight && i < marks.size(); ++i)
        marks[i].box.moveRight(at.x() + width);
    return bottom;
}

Mark ruleAt(QPointF left, double width) {
    return {QRectF(left, QSizeF(width, 0.75)), Fill{inks().border}};
}

} // namespace fabricast::report
