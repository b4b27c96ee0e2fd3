#pragma once

#include "ui/report/typeset/blocks.h"

#include <QPageSize>

/// A page as a list of marks at fixed places. It is a plain value, so any thread can lay it out, and the PDF and the
/// preview paint the same one.
namespace fabricast::report {

/// Page units to the inch. The theme's body text comes out at 9 points.
constexpr int unitsPerInch = 104;

/// One line of text.
struct Words {
    QString text;
    TextStyle style = TextStyle::Body;
    QColor colour;
};

struct Fill {
    QColor colour;
    double radius = 0;
};

struct Mark {
    QRectF box;
    std::variant<Words, Fill, QImage, std::shared_ptr<const Picture>> what;
};

struct Page {
    QSizeF size;
    QList<Mark> body;
    QList<Mark> footer;
};

QPageSize pageSizeOf(Paper paper);

/// The part of a page that text may take, in page units.
QRectF textAreaOf(Paper paper);

QList<Page> paginate(const Content& content);

/// Paints in page units. Call it on the application's own thread, as charts require.
void paintMark(QPainter& painter, const Mark& mark);

} // namespace fabricast::report
