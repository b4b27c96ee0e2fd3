#include "ui/report/typeset/strip.h"

#include <QRegularExpression>

namespace fabricast::report {
namespace {

constexpr double cellSide = 5;
constexpr double cellTop = space::xs;
/// A table no taller than this is never broken.
constexpr double smallTable = 260;

/// Words that follow a column of figures stand further off, so that the two do not read as one.
double indentOf(const Table& table, qsizetype column) {
    return column > 0 && table.columns[column - 1].numeric && !table.columns[column].numeric ? 3 * cellSide : cellSide;
}

TextStyle styleOf(const Table& table, const Cell& cell) {
    return table.small ? TextStyle::Caption : cell.strong ? TextStyle::Strong : TextStyle::Body;
}

/// Of the longest run of letters in which no line can break.
double wordWidthOf(const QString& text, TextStyle style) {
    static const QRegularExpression gap(R"([\s\p{Han}\p{Hiragana}\p{Katakana}]|(?<=\p{L}-))");
    const QStringList words = text.split(gap);
    return widthOf(*std::ranges::max_element(words, {}, &QString::size), style);
}

/// The width in which no word of a column is broken, up to `most`.
double leastWidthOf(const Table& table, qsizetype column, double most) {
    double least = wordWidthOf(table.columns[column].header, TextStyle::Caption);
    for (const Row& row : table.rows) {
        if (const Cell cell = row.cells.value(column); !row.isTitle)
            least = std::max(
                {least, wordWidthOf(cell.text, styleOf(table, cell)), wordWidthOf(cell.detail, TextStyle::Caption)});
    }
    return std::min(least + indentOf(table, column) + cellSide + 1, most);
}

/// The left edge of each column, and then the table's right edge. Columns share the width by weight, except that one
/// with long words takes what they need from those that can spare it.
QList<double> edgesOf(const Table& table, double width) {
    double weights = 0;
    for (const Column& column : table.columns)
        weights += column.weight;
    QList<double> shares;
    QList<double> spare;
    double lacking = 0;
    double offered = 0;
    for (const Column& column : table.columns) {
        const double share = shares.emplace_back(width * column.weight / weights);
        const double over = spare.emplace_back(share - leastWidthOf(table, shares.size() - 1, 2 * share));
        (over < 0 ? lacking : offered) += std::abs(over);
    }
    const double moved = std::min(lacking, offered);
    QList<double> edges{0};
    for (qsizetype i = 0; i < shares.size(); ++i)
        edges.append(edges.last() + shares[i] -
                     (moved > 0 ? spare[i] * moved / (spare[i] < 0 ? lacking : offered) : 0));
    return edges;
}

Strip headerStrip(const Table& table, const QList<double>& edges) {
    Strip strip;
    double bottom = 0;
    for (qsizetype i = 0; i < table.columns.size(); ++i) {
        const Column& column = table.columns[i];
        bottom = std::max(bottom, setText(strip.marks, column.header, {edges[i] + indentOf(table, i), cellTop},
                                          edges[i + 1] - edges[i] - indentOf(table, i) - cellSide,
                                          {TextStyle::Caption, Tone::Muted, column.numeric}));
    }
    strip.height = bottom + cellTop + 1;
    strip.marks.append({QRectF(0, strip.height - 1, edges.last(), 1), Fill{inks().text}});
    strip.gap = space::m;
    strip.keepWithNext = true;
    return strip;
}

Strip titleStrip(const Cell& title, double width) {
    Strip strip;
    double y = setText(strip.marks, title.text, {cellSide, cellTop}, width - 2 * cellSide, {TextStyle::Strong});
    y = setText(strip.marks, title.detail, {cellSide, y}, width - 2 * cellSide, {TextStyle::Caption, Tone::Muted});
    strip.height = y + cellTop;
    strip.marks.prepend({QRectF(0, 0, width, strip.height), Fill{inks().raised}});
    strip.keepWithNext = true;
    return strip;
}

Strip stacked(Strip upper, const Strip& lower) {
    for (const Mark& mark : lower.marks)
        upper.marks.append({mark.box.translated(0, upper.height), mark.what});
    upper.height += lower.height;
    return upper;
}

Strip rowStrip(const Table& table, const Row& row, const QList<double>& edges) {
    Strip strip;
    for (qsizetype i = 0; i < row.cells.size(); ++i) {
        const Cell& cell = row.cells[i];
        const bool right = table.columns[i].numeric;
        const double x = edges[i] + indentOf(table, i);
        const double width = edges[i + 1] - x - cellSide;
        const double top = table.small ? cellTop / 2 : cellTop;
        double y = setText(strip.marks, cell.text, {x, top}, width, {styleOf(table, cell), cell.tone, right});
        y = setText(strip.marks, cell.detail, {x, y}, width,
                    {TextStyle::Caption, cell.text.isEmpty() ? Tone::Plain : Tone::Muted, right});
        strip.height = std::max(strip.height, y + top);
    }
    strip.marks.append(ruleAt({0, strip.height - 0.75}, edges.last()));
    return strip;
}

} // namespace

QList<Strip> typeset(const Table& table, const QRectF& area) {
    const double width = area.width();
    const QList<double> edges = edgesOf(table, width);
    const Strip head = headerStrip(table, edges);
    auto repeated = std::make_shared<const Strip>(head);
    QList<Strip> strips{head};
    double height = head.height;
    for (qsizetype i = 0; i < table.rows.size(); ++i) {
        const Row& row = table.rows[i];
        Strip strip = row.isTitle ? titleStrip(row.cells.first(), width) : rowStrip(table, row, edges);
        strip.header = row.isTitle ? std::make_shared<const Strip>(head) : repeated;
        if (row.isTitle)
            repeated = std::make_shared<const Strip>(stacked(head, strip));
        // Neither the first row nor the last is left alone on a page.
        strip.keepWithNext = row.isTitle || i == 0 || i + 2 == table.rows.size();
        height += strip.height;
        strips.append(strip);
    }
    for (Strip& strip : strips)
        strip.keepWithNext |= height <= smallTable;
    strips.last().keepWithNext = false;
    strips.last().height += space::xs;
    return strips;
}

} // namespace fabricast::report
