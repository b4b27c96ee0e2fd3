#pragma once

#include "ui/report/typeset/page.h"

/// Blocks set to a width, as strips that are stacked on pages.
namespace fabricast::report {

/// Marks that stay on one page if they can, with y counted from the strip's top.
struct Strip {
    QList<Mark> marks;
    double height = 0;
    double gap = 0;  ///< above it, except at the top of a page
    double room = 0; ///< it starts a new page where less than this is left
    double give = 0; ///< how much lower its first mark, a picture, may be drawn to fit on the page
    bool keepWithNext = false;
    std::shared_ptr<const Strip> header; ///< repeated above it at the top of a page
};

struct Type {
    TextStyle style = TextStyle::Body;
    Tone tone = Tone::Plain;
    bool flushRight = false;
};

const Colours& inks();
QColor inkOf(Tone tone);
QFont printFont(TextStyle style);
double lineHeightOf(TextStyle style);
double widthOf(const QString& text, TextStyle style);

/// Wraps text into lines from `at` downwards, and gives the y below the last. Empty text takes no room.
double setText(QList<Mark>& marks, const QString& text, QPointF at, double width, Type type);
double setText(QList<Mark>& marks, const QString& text, QPointF at, double width, TextStyle style,
               const QColor& colour);

/// A hairline.
Mark ruleAt(QPointF left, double width);

QList<Strip> typeset(const Table& table, const QRectF& area);
QList<Strip> typeset(const Ruling& ruling, const QRectF& area);
/// `area` is the text area of a page: the masthead's band runs past it to the edges of the paper.
QList<Strip> stripsOf(const Block& block, const QRectF& area);

} // namespace fabricast::report
