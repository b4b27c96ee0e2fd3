#include "ui/manual/page_view.h"

#include "ui/manual/manual_pages.h"
#include "ui/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QFontDatabase>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextList>
#include <QTextTable>

namespace fabricast::manual {
namespace {

constexpr int pageMargin = space::xl;

bool isCode(const QTextBlock& block) {
    return block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void spaceOut(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    int above = 0;
    int below = cursor.currentTable() ? 0 : block.textList() ? space::xs : space::m;
    if (format.headingLevel() > 0) {
        above = block.previous().isValid() ? space::xl : 0;
        below = space::s;
    } else if (isCode(block)) {
        below = isCode(block.next()) ? 0 : space::m;
        format.setBackground(colours().raised);
        format.setNonBreakableLines(false);
    } else {
        format.setLineHeight(space::xs, QTextBlockFormat::LineDistanceHeight);
        if (block.textList() && !block.next().textList())
            below = space::m;
    }
    format.setTopMargin(above);
    format.setBottomMargin(below);
    cursor.setBlockFormat(format);
}

void setType(const QTextBlock& block) {
    constexpr std::array headings{TextStyle::Title, TextStyle::Figure, TextStyle::Heading};
    const int level = block.blockFormat().headingLevel();
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCharFormat format = range.format;
        if (format.fontFixedPitch() || isCode(block))
            format.setFontFamilies({"DejaVu Sans Mono", QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
        const QFont font = fontOf(level == 0 ? TextStyle::Body : headings.at(std::min(level, 3) - 1));
        format.clearProperty(QTextFormat::FontSizeAdjustment);
        format.clearProperty(QTextFormat::FontPointSize);
        format.setProperty(QTextFormat::FontPixelSize, font.pixelSize());
        if (level > 0 || format.fontWeight() > QFont::Normal)
            format.setFontWeight(QFont::DemiBold);
        if (format.isAnchor())
            format.setForeground(colours().accent);
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
}

void rule(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(space::s - 2);
    format.setTopMargin(space::s);
    format.setBottomMargin(space::xs);
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            if (table.cellAt(row, column).columnSpan() > 1) // Qt joins an empty cell to its neighbour
                table.splitCell(row, column, 1, 1);
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat own = cell.format().toTableCellFormat();
            own.setBottomBorder(1);
            own.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            own.setBottomBorderBrush(colours().border);
            if (row == 0)
                own.setBackground(colours().raised);
            cell.setFormat(own);
        }
    }
}

} // namespace

PageView::PageView() {
    setOpenLinks(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { emit linkChosen(m_place.resolved(link)); });
    connect(&Theme::instance(), &Theme::changed, this, &PageView::typeset);
}

void PageView::showPlace(const QUrl& place) {
    if (!std::exchange(m_place, place).matches(place, QUrl::RemoveFragment))
        typeset();
    scrollTo(headingAt(*document(), place.fragment()));
}

void PageView::scrollTo(const QTextBlock& block) {
    const QAbstractTextDocumentLayout* layout = document()->documentLayout();
    std::ignore = layout->documentSize(); // finishes the layout, which gives the scroll bar its range
    verticalScrollBar()->setValue(block.blockNumber() > 0 ? qRound(layout->blockBoundingRect(block).top()) - space::s
                                                          : 0);
}

void PageView::typeset() {
    if (m_place.isEmpty())
        return;
    const int reading = cursorForPosition({pageMargin, space::m}).blockNumber();
    const bool scrolled = verticalScrollBar()->value() > 0;
    m_typesetWidth = viewport()->width();
    setExtraSelections({});
    QTextDocument& page = *document();
    page.setUndoRedoEnabled(false);
    page.setLayoutEnabled(false); // or a table is laid out again for each of its cells
    readInto(page, m_place);
    page.setDocumentMargin(pageMargin);
    page.setIndentWidth(space::xl);
    QTextCursor all(&page);
    all.beginEditBlock();
    for (QTextFrame* frame : page.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            rule(*table);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        spaceOut(block);
        setType(block);
    }
    all.endEditBlock();
    page.setLayoutEnabled(true);
    moveCursor(QTextCursor::Start);
    scrollTo(page.findBlockByNumber(scrolled ? reading : 0));
}

void PageView::mark(const QStringList& words) {
    const int top = cursorForPosition({0, space::m}).block().position();
    QList<QTextEdit::ExtraSelection> marks;
    QTextCursor next;
    QTextCharFormat format;
    QColor marker = colours().series.at(1);
    marker.setAlpha(100);
    format.setBackground(marker);
    for (const QString& word : words) {
        for (QTextCursor found = document()->find(word); !found.isNull(); found = document()->find(word, found)) {
            marks.append({found, format});
            if (found.position() >= top && (next.isNull() || found < next))
                next = found;
        }
    }
    setExtraSelections(marks);
    if (!next.isNull() && cursorRect(next).bottom() > viewport()->height())
        scrollTo(next.block());
}

QVariant PageView::loadResource(int type, const QUrl& name) {
    if (type != QTextDocument::ImageResource)
        return {};
    QImage image(':' + m_place.resolved(name).path());
    const int wide = std::clamp(m_typesetWidth - 2 * pageMargin - 2, 1, std::max(1, image.width()));
    image = image.scaledToWidth(qRound(wide * devicePixelRatioF()), Qt::SmoothTransformation);
    image.setDevicePixelRatio(devicePixelRatioF());
    return image;
}

void PageView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    // Pictures are scaled as they are loaded.
    if (viewport()->width() != m_typesetWidth && document()->toRawText().contains(QChar::ObjectReplacementCharacter))
        typeset();
}

} // namespace fabricast::manual
