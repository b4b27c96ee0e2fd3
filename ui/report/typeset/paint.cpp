#include "ui/plots/paint_chart.h"
#include "ui/report/typeset/strip.h"

#include <QPainter>

namespace fabricast::report {
namespace {

void paintIn(QPainter& painter, const QRectF& box, const Words& words) {
    const QFont font = printFont(words.style);
    painter.setFont(font);
    painter.setPen(words.colour);
    painter.drawText(QPointF(box.left(), box.center().y() + QFontMetricsF(font).capHeight() / 2), words.text);
}

void paintIn(QPainter& painter, const QRectF& box, const Fill& fill) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill.colour);
    painter.drawRoundedRect(box, fill.radius, fill.radius);
}

void paintIn(QPainter& painter, const QRectF& box, const QImage& image) {
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(box, image);
}

void paintIn(QPainter& painter, const QRectF& box, const std::shared_ptr<const Picture>& picture) {
    painter.save();
    painter.setBrush(Qt::NoBrush);
    if (const auto* drawing = std::get_if<Drawing>(picture.get()))
        paintDrawing(painter, box, drawing->project, drawing->option, &drawing->result, Scheme::Light, drawing->detail);
    else
        paintChart(painter, box, std::get<Chart>(*picture), Scheme::Light);
    painter.restore();
}

} // namespace

void paintMark(QPainter& painter, const Mark& mark) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.setLayoutDirection(Qt::LeftToRight);
    std::visit([&](const auto& what) { paintIn(painter, mark.box, what); }, mark.what);
}

} // namespace fabricast::report
