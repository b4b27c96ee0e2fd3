#include "ui/plots/ink.h"
#include "ui/plots/paint_chart.h"
#include "ui/plots/plotters.h"
#include "ui/plots/reading.h"

#include <QPainter>

// Qt Charts has no heat map, and QCustomPlot's is an image that would blur in the PDF, so the cells are drawn here.
namespace fabricast {
namespace {

/// One hue from faint to strong, so that the order shows in grey and to any eye.
class Shading {
public:
    Shading(const Chart& chart, const HeatScale& heat, Scheme scheme)
        : m_axis(heat.value), m_faint(coloursOf(scheme).raised), m_strong(colourOf(heat.ink, scheme)) {
        if (heat.value.reaches > 0 && heat.value.spacing != Axis::Spacing::Logarithmic)
            m_range = Span{0, heat.value.reaches};
        for (const Bar& bar : chart.bars)
            for (const HeatCell& cell : bar.cells)
                if (cell.value)
                    m_range = Span{std::min(m_range ? m_range->from : *cell.value, *cell.value),
                                   std::max(m_range ? m_range->to : *cell.value, *cell.value)};
    }

    [[nodiscard]] Span range() const { return m_range.value_or(Span()); }

    [[nodiscard]] QColor atShare(double share) const {
        const auto mixed = [&](float faint, float strong) {
            return std::lerp(faint, strong, static_cast<float>(share));
        };
        return QColor::fromRgbF(mixed(m_faint.redF(), m_strong.redF()), mixed(m_faint.greenF(), m_strong.greenF()),
                                mixed(m_faint.blueF(), m_strong.blueF()));
    }

    [[nodiscard]] QColor of(double value) const {
        const double from = placeOf(m_axis, range().from);
        const double share = (placeOf(m_axis, value) - from) / (placeOf(m_axis, range().to) - from);
        return atShare(std::isfinite(share) ? std::clamp(share, 0.0, 1.0) : 0);
    }

private:
    Axis m_axis;
    QColor m_faint;
    QColor m_strong;
    std::optional<Span> m_range;
};

void paintShades(QPainter& painter, const HeatScale& heat, QRectF box, const Shading& shading, const Colours& palette) {
    constexpr int shades = 8;
    constexpr double shadeWidth = 10;
    const auto write = [&](const QString& text, const QColor& colour) {
        paintElided(painter, box, text, TextStyle::Caption, colour);
        box.setLeft(box.left() + captionWidth(text) + space::xs);
    };
    write(heat.value.title, palette.text);
    write(formatOn(heat.value, shading.range().from), palette.muted);
    for (int shade = 0; shade < shades; ++shade)
        painter.fillRect(QRectF(box.left() + shade * shadeWidth, box.center().y() - 5, shadeWidth, 10),
                         shading.atShare(shade / (shades - 1.0)));
    box.setLeft(box.left() + shades * shadeWidth + space::xs + 2);
    write(formatOn(heat.value, shading.range().to), palette.muted);
}

/// Dark or light, whichever stands out from the ground.
QColor textOn(const QColor& ground) {
    return coloursOf(qGray(ground.rgb()) > 128 ? Scheme::Light : Scheme::Dark).text;
}

void paintNamedCell(QPainter& painter, const QRectF& box, const HeatCell& cell, const HeatScale& heat,
                    const Shading& shading, const Colours& palette) {
    const QColor ground = cell.value ? shading.of(*cell.value) : palette.surface;
    painter.fillRect(box, ground);
    if (const QString text = textOf(cell, heat);
        (cell.value || !cell.text.isEmpty()) && captionWidth(text) <= box.width()) {
        paintElided(painter, box, text, TextStyle::Caption, textOn(ground), Qt::AlignHCenter);
    } else if (!cell.value) {
        painter.setPen(QPen(palette.border, 1));
        painter.drawLine(box.bottomLeft(), box.topRight());
    }
    if (cell.marked) {
        painter.setPen(QPen(palette.text, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box.adjusted(1, 1, -1, -1));
    }
}

/// Neighbours of one shade become one rectangle. Each overlaps the next, or seams would show between them.
void paintBand(QPainter& painter, const QList<HeatCell>& cells, const QRectF& first, const QRectF& plot,
               const Shading& shading, const Colours& palette) {
    const auto shadeOf = [&](qsizetype at) { return cells[at].value ? shading.of(*cells[at].value) : palette.surface; };
    for (qsizetype from = 0, to = 0; from < cells.size(); from = to) {
        while (to < cells.size() && shadeOf(to).rgb() == shadeOf(from).rgb())
            ++to;
        const QRectF run(first.x() + from * first.width(), first.y() + 1, (to - from) * first.width() + 1,
                         first.height() - 2);
        if (run.intersects(plot))
            painter.fillRect(run & plot, shadeOf(from));
    }
}

} // namespace

void paintCells(QPainter& painter, const Chart& chart, const HeatScale& heat, const QRect& key,
                const ChartLayout& layout, Scheme scheme) {
    const Colours& palette = coloursOf(scheme);
    const Shading shading(chart, heat, scheme);
    paintShades(painter, heat, key, shading, palette);
    for (int row = 0; row < layout.barsShown; ++row) {
        const QList<HeatCell>& cells = chart.bars[layout.view.firstBar + row].cells;
        if (heat.columns.isEmpty())
            paintBand(painter, cells, layout.cellOf(chart, row, 0, cells.size()), layout.plot, shading, palette);
        for (qsizetype column = 0; column < std::min(cells.size(), heat.columns.size()); ++column)
            if (const QRectF box = layout.cellOf(chart, row, column, heat.columns.size()) & layout.plot;
                box.width() > 1)
                paintNamedCell(painter, box.adjusted(0.5, 0.5, -0.5, -0.5), cells[column], heat, shading, palette);
    }
}

} // namespace fabricast
