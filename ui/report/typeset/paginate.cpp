#include "ui/report/typeset/strip.h"

#include <QFontMetricsF>

namespace fabricast::report {
namespace {

QSizeF paperSizeOf(Paper paper) {
    return pageSizeOf(paper).size(QPageSize::Inch) * unitsPerInch;
}

/// Takes from a strip the lines that end within `room`, and moves the others up to its top.
Strip cutFrom(Strip& strip, double room) {
    double resume = strip.height;
    for (const Mark& mark : std::as_const(strip.marks))
        if (!std::holds_alternative<Fill>(mark.what) && mark.box.bottom() > room)
            resume = std::min(resume, mark.box.top());
    resume = std::min(resume, room);

    Strip upper;
    upper.height = room;
    QList<Mark> lower;
    for (const Mark& mark : std::as_const(strip.marks)) {
        if (mark.box.bottom() <= room) {
            upper.marks.append(mark);
            continue;
        }
        Mark rest{mark.box.translated(0, -resume), mark.what};
        if (rest.box.top() < 0) { // a ground that lies behind both parts
            upper.marks.append({QRectF(mark.box.topLeft(), QPointF(mark.box.right(), room)), mark.what});
            rest.box.setTop(0);
        }
        lower.append(rest);
    }
    strip.marks = lower;
    strip.height -= resume;
    return upper;
}

double heightOfRun(const QList<Strip>& run) {
    double height = 0;
    for (const Strip& strip : run)
        height += strip.gap + strip.height;
    return height;
}

/// Takes height from the picture at the top of a strip, and moves its caption up.
void lowerPicture(Strip& strip, double by) {
    strip.marks.first().box.adjust(0, 0, 0, -by);
    for (qsizetype i = 1; i < strip.marks.size(); ++i)
        strip.marks[i].box.translate(0, -by);
    strip.height -= by;
}

/// Stacks strips from the top of each page down.
class Stacker {
public:
    explicit Stacker(Paper paper) : m_paper(paperSizeOf(paper)), m_area(textAreaOf(paper)) { turnPage(); }

    /// Strips that belong together go to the next page together, unless that would leave much of this one empty.
    /// Gives the number of the page on which they begin.
    qsizetype addRun(QList<Strip> run) {
        const double lacking = heightOfRun(run) - left();
        if (lacking > 0 && lacking < run.last().give)
            lowerPicture(run.last(), lacking + 0.5);

        const double height = heightOfRun(run);
        QList<double> pictures; // a picture cannot be cut, nor parted from its caption
        double above = 0;
        qsizetype afterPictures = 0;
        for (qsizetype at = 0; at < run.size(); ++at) {
            const Strip& strip = run.at(at);
            for (const Mark& mark : strip.marks) {
                if (std::holds_alternative<std::shared_ptr<const Picture>>(mark.what)) {
                    pictures.append(above + strip.gap + mark.box.bottom() + 2 * space::xl);
                    afterPictures = strip.keepWithNext && run.value(at + 1).keepWithNext ? at + 1 : 0;
                }
            }
            above += strip.gap + strip.height;
        }
        // A stack of charts is parted only where it would leave a third of the page empty.
        const double whole = pictures.value(left() > m_area.height() / 3 ? 0 : pictures.size() - 1);
        const double unbroken = height < 2 * leastCut() ? height : std::clamp(whole, leastCut(), height);
        if (!m_fresh && left() < std::max(unbroken, run.front().room))
            turnPage();
        const qsizetype page = m_pages.size();
        for (qsizetype at = 0; at < run.size(); ++at) {
            // What follows the last picture keeps together as a run of its own would.
            if (at > 0 && at == afterPictures && left() < std::min(heightOfRun(run.mid(at)), 2 * leastCut()))
                turnPage();
            add(run.at(at));
        }
        return page;
    }

    [[nodiscard]] const QList<Page>& pages() const { return m_pages; }

private:
    [[nodiscard]] double left() const { return m_area.bottom() - m_y; }
    [[nodiscard]] double leastCut() const { return 0.25 * m_area.height(); }

    void turnPage() {
        m_pages.append({m_paper, {}, {}});
        m_y = m_area.top();
        m_fresh = true;
    }

    void add(Strip strip) {
        m_y += m_fresh ? 0 : strip.gap;
        while (true) {
            if (m_fresh && strip.header && strip.header->height < 2 * leastCut())
                put(*strip.header);
            if (strip.height <= left())
                break;
            if (left() > 0.4 * leastCut())
                put(cutFrom(strip, left()));
            turnPage();
        }
        put(strip);
    }

    void put(const Strip& strip) {
        for (const Mark& mark : strip.marks)
            m_pages.last().body.append({mark.box.translated(m_area.left(), m_y), mark.what});
        m_y += strip.height;
        m_fresh = false;
    }

    QSizeF m_paper;
    QRectF m_area;
    QList<Page> m_pages;
    double m_y = 0;
    bool m_fresh = true;
};

QList<Mark> footerOf(const QRectF& area, const QString& text, const QString& number) {
    const double y = area.bottom() + space::l;
    const double room = area.width() - widthOf(number, TextStyle::Caption) - space::xl;
    const QString line =
        QFontMetricsF(printFont(TextStyle::Caption)).elidedText(text.simplified(), Qt::ElideRight, room);
    QList<Mark> marks{ruleAt({area.left(), y}, area.width())};
    setText(marks, line, {area.left(), y + space::xs}, area.width(), {TextStyle::Caption, Tone::Muted});
    setText(marks, number, {area.left(), y + space::xs}, area.width(), {TextStyle::Caption, Tone::Muted, true});
    return marks;
}

bool isBullet(const Blocks& blocks, qsizetype at) {
    const auto* paragraph = at < blocks.size() ? std::get_if<Paragraph>(&blocks[at]) : nullptr;
    return paragraph != nullptr && paragraph->kind == Paragraph::Kind::Bullet;
}

/// `strips` are by block. Each chapter is added to `contents` with its page.
QList<Page> stack(const Content& content, const QList<QList<Strip>>& strips, Contents& contents) {
    Stacker stacker(content.paper);
    QList<Strip> run;
    const Heading* chapter = nullptr;
    for (qsizetype block = 0; block < strips.size(); ++block) {
        const auto* heading = std::get_if<Heading>(&content.blocks[block]);
        if (heading != nullptr && heading->level == Heading::Level::Chapter)
            chapter = heading;
        for (const Strip& strip : strips[block]) {
            run.append(strip);
            if (strip.keepWithNext || (isBullet(content.blocks, block) && isBullet(content.blocks, block + 1)))
                continue;
            const qsizetype page = stacker.addRun(std::exchange(run, {}));
            if (chapter != nullptr)
                contents.entries.append({chapter->number, chapter->text, page});
            chapter = nullptr;
        }
    }
    if (!run.isEmpty())
        stacker.addRun(run);
    return stacker.pages();
}

} // namespace

QPageSize pageSizeOf(Paper paper) {
    return QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
}

QRectF textAreaOf(Paper paper) {
    return QRectF({}, paperSizeOf(paper)).marginsRemoved({62, 58, 62, 66});
}

QList<Page> paginate(const Content& content) {
    const QRectF area = textAreaOf(content.paper);
    QList<QList<Strip>> strips;
    for (const Block& block : content.blocks)
        strips.append(stripsOf(block, area));

    Contents contents;
    QList<Page> pages = stack(content, strips, contents);
    // The list of chapters takes room itself, and so moves them. Its height then stays as it is.
    const auto list =
        std::ranges::find_if(content.blocks, [](const Block& it) { return std::holds_alternative<Contents>(it); });
    for (int pass = 0; list != content.blocks.end() && pass < 2; ++pass) {
        strips[list - content.blocks.begin()] = stripsOf(std::exchange(contents, {}), area);
        pages = stack(content, strips, contents);
    }
    for (qsizetype i = 0; i < pages.size(); ++i)
        pages[i].footer = footerOf(area, content.title, say("Page %1 of %2", i + 1, pages.size()));
    return pages;
}

} // namespace fabricast::report
