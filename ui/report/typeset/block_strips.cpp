#include "ui/plots/paint_chart.h"
#include "ui/report/typeset/strip.h"

namespace fabricast::report {
namespace {

constexpr double bulletIndent = 14;

double setBullet(QList<Mark>& marks, const QString& text, QPointF at, double width, TextStyle style) {
    marks.append({QRectF(at.x() + 2, at.y() + lineHeightOf(style) / 2 - 1.5, 4, 4), Fill{inks().accent, 2}});
    return setText(marks, text, at + QPointF(bulletIndent, 0), width - bulletIndent, {style});
}

QList<Strip> typeset(const Masthead& masthead, const QRectF& area) {
    Strip strip;
    const double top = -space::xl;
    QRectF plate(area.width() + space::l, top, 0, 0);
    if (!masthead.logo.isNull()) {
        // Logos are made for white paper, so it stands on a plate.
        const QSizeF size = QSizeF(masthead.logo.size()).scaled(132, 40, Qt::KeepAspectRatio);
        plate = QRectF(area.width() - size.width() - space::m, top, size.width() + space::m, size.height() + space::m);
        strip.marks = {{plate, Fill{inks().surface, space::xs}},
                       {QRectF(plate.topLeft() + QPointF(space::m, space::m) / 2, size), masthead.logo}};
    }
    const double width = plate.left() - space::l;
    const double titleWidth = widthOf(masthead.title, TextStyle::Title);
    const TextStyle style = titleWidth < width       ? TextStyle::Title
                            : titleWidth < 2 * width ? TextStyle::Figure
                                                     : TextStyle::Heading;
    double y = setText(strip.marks, masthead.title, {0, top}, width, style, inks().surface);
    y = setText(strip.marks, masthead.byline, {0, y + 2}, width, TextStyle::Caption, inks().border);
    const double edge = std::max(y, plate.bottom()) + space::m;
    strip.height = edge + space::s;
    const QRectF band(QPointF(-area.left(), -area.top()), QPointF(area.right(), edge));
    strip.marks.prepend({band, Fill{inks().text}});
    strip.marks.append({QRectF(band.left(), band.bottom(), band.width(), 3), Fill{inks().accent}});
    return {strip};
}

/// In two columns: the chapters, and the appendices.
QList<Strip> typeset(const Contents& contents, const QRectF& area) {
    constexpr double numberRoom = 22;
    constexpr double pageRoom = 30;
    Strip strip;
    strip.gap = space::xl;
    const double width = (area.width() - 2 * space::l) / 2;
    std::array<double, 2> bottoms{};
    for (const Contents::Entry& entry : contents.entries) {
        const bool appendix = entry.number.front().isLetter();
        const double x = appendix && bottoms.front() > 0 ? area.width() - width : 0;
        double& y = bottoms.at(appendix ? 1 : 0);
        if (y == 0)
            y = setText(strip.marks, appendix ? say("Appendices") : say("Contents"), {x, 0}, width,
                        {TextStyle::Heading}) +
                space::xs;
        strip.marks.append(ruleAt({x, y}, width));
        y += 2;
        setText(strip.marks, entry.number, {x, y}, numberRoom, {TextStyle::Strong, Tone::Accent});
        setText(strip.marks, toText(entry.page), {x, y}, width, {TextStyle::Body, Tone::Muted, true});
        y = setText(strip.marks, entry.title, {x + numberRoom, y}, width - numberRoom - pageRoom, {}) + 2;
    }
    strip.height = std::ranges::max(bottoms);
    return {strip};
}

QList<Strip> typeset(const Heading& heading, const QRectF& area) {
    Strip strip;
    strip.keepWithNext = true;
    const bool chapter = heading.level == Heading::Level::Chapter;
    const bool section = heading.level == Heading::Level::Section;
    const TextStyle style = chapter ? TextStyle::Figure : section ? TextStyle::Heading : TextStyle::Strong;
    const double indent = heading.number.isEmpty() ? 0 : widthOf(heading.number, style) + space::m;
    setText(strip.marks, heading.number, {0, 0}, indent, {style, Tone::Accent});
    strip.height = setText(strip.marks, heading.text, {indent, 0}, area.width() - indent, {style});
    strip.gap = chapter ? space::xl + space::m : section ? space::xl : space::l;
    if (chapter) {
        strip.marks.append({QRectF(0, strip.height + space::xs, area.width(), 1.5), Fill{inks().accent}});
        strip.height += space::s;
        strip.room = 0.2 * area.height();
    }
    return {strip};
}

QList<Strip> typeset(const Paragraph& paragraph, const QRectF& area) {
    using Kind = Paragraph::Kind;
    Strip strip;
    strip.gap = paragraph.kind == Kind::Bullet ? space::xs : space::s;
    strip.keepWithNext = paragraph.kind == Kind::Lead;
    const double width = area.width();
    switch (paragraph.kind) {
    case Kind::Body:
    case Kind::Lead: strip.height = setText(strip.marks, paragraph.text, {0, 0}, width, {}); break;
    case Kind::Aside:
        strip.height = setText(strip.marks, paragraph.text, {0, 0}, width, {TextStyle::Caption, Tone::Muted});
        break;
    case Kind::Bullet: strip.height = setBullet(strip.marks, paragraph.text, {0, 0}, width, TextStyle::Body); break;
    case Kind::Callout:
        strip.height =
            setText(strip.marks, paragraph.text, {space::m, space::s}, width - 2 * space::m, {TextStyle::Strong}) +
            space::s;
        strip.marks.prepend({QRectF(0, 0, width, strip.height), Fill{inks().accentSoft, space::xs}});
        break;
    }
    return {strip};
}

double heightOf(const Picture& picture, const QRectF& area) {
    const auto* drawing = std::get_if<Drawing>(&picture);
    if (drawing == nullptr)
        return std::min(chartHeight(std::get<Chart>(picture), area.width()), 0.8 * area.height());
    const QSizeF size = drawingSize(drawing->project, drawing->option);
    return std::min(size.height() * std::min(1.0, area.width() / size.width()), 0.33 * area.height());
}

QList<Strip> typeset(const Figure& figure, const QRectF& area) {
    Strip strip;
    strip.gap = space::xl;
    const QRectF box(0, 0, area.width(), heightOf(figure.picture, area));
    strip.marks.append({box, std::make_shared<const Picture>(figure.picture)});
    // The charts of a stack stand close together, and share the caption of the last.
    if (const auto* chart = std::get_if<Chart>(&figure.picture); chart != nullptr && chart->gutters != Gutters()) {
        strip.gap = space::xs;
        strip.height = box.height();
        strip.keepWithNext = figure.caption.isEmpty();
        if (strip.keepWithNext)
            return {strip};
    }
    if (const auto* chart = std::get_if<Chart>(&figure.picture); chart == nullptr || chart->bars.isEmpty())
        strip.give = (chart == nullptr ? 0.3 : 0.15) * box.height();
    const double top = box.bottom() + space::s;
    strip.height = setText(strip.marks, figure.caption, {space::m, top}, area.width() - space::m, {});
    strip.marks.append({QRectF(0, top, 2, strip.height - top), Fill{inks().accent}});
    strip.height += space::xs;
    return {strip};
}

QList<Strip> typeset(const Profile& profile, const QRectF& area) {
    const QRectF thumbnail(0, space::s, 136, 76);
    const double x = thumbnail.right() + space::l;
    const double width = area.width() - x;
    Strip strip;
    strip.gap = space::s;
    strip.marks = {ruleAt({0, 0}, area.width()), {thumbnail, std::make_shared<const Picture>(profile.drawing)}};
    double y = setText(strip.marks, profile.name, {x, space::s}, width, {TextStyle::Strong, Tone::Accent});
    y = setText(strip.marks, profile.note, {x, y}, width, {});
    y = setText(strip.marks, profile.changesTitle, {x, y + 2}, width, {TextStyle::Caption, Tone::Muted});
    for (const QString& change : profile.changes)
        y = setBullet(strip.marks, change, {x, y}, width, TextStyle::Caption);
    strip.height = std::max(y, thumbnail.bottom());
    return {strip};
}

} // namespace

QList<Strip> stripsOf(const Block& block, const QRectF& area) {
    return std::visit([&](const auto& it) { return typeset(it, area); }, block);
}

} // namespace fabricast::report
