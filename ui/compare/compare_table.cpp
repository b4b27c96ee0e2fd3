#include "ui/compare/compare_table.h"

#include "ui/canvas/drawing.h"
#include "ui/compare/grid_painting.h"
#include "ui/theme/plain_text.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

namespace fabricast {
namespace {

constexpr int labelWidth = 244;
constexpr int headingHeight = 38;
constexpr int narrowestColumn = 150;
constexpr int widestColumn = 420;

class GridHeader : public QHeaderView {
public:
    GridHeader(Qt::Orientation orientation, const GridModel& grid) : QHeaderView(orientation), m_grid(grid) {
        setSectionResizeMode(Fixed);
        setMinimumSectionSize(1);
    }

    [[nodiscard]] QSize sizeHint() const override { return {labelWidth, headingHeight}; }

protected:
    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        if (orientation() == Qt::Vertical) {
            paintRowLabel(*painter, box, m_grid.rows()[section]);
            return;
        }
        const int option = m_grid.optionAt(section);
        paintOptionHeading(*painter, box, m_grid.source().project.options[option].name.text, option,
                           option == m_grid.source().baseline);
    }

private:
    const GridModel& m_grid;
};

} // namespace

CompareTable::CompareTable() : m_grid(new GridModel(this)) {
    setObjectName("compareTable");
    setAccessibleName(say("The options side by side"));
    setProperty("kind", "flat");
    setStyleSheet("QTableCornerButton::section { background: transparent; }");
    setHorizontalHeader(new GridHeader(Qt::Horizontal, *m_grid));
    setVerticalHeader(new GridHeader(Qt::Vertical, *m_grid));
    setModel(m_grid);
    setSelectionMode(NoSelection);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // or the columns' widths and the bar would chase each other
    verticalScrollBar()->setSingleStep(space::xl);

    QHeaderView* names = horizontalHeader();
    names->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(names, &QWidget::customContextMenuRequested, this,
            [this, names](const QPoint& at) { offerMenu(names->logicalIndexAt(at), names->mapToGlobal(at)); });
    connect(names, &QHeaderView::sectionDoubleClicked, this, [this](int column) { open(m_grid->index(0, column)); });
    connect(this, &QTableView::doubleClicked, this, &CompareTable::open);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&Theme::instance(), &Theme::changed, this, [this] { m_thumbnails.clear(); });
}

void CompareTable::present(const GridSource& source) {
    const GridSource& before = m_grid->source();
    const bool sameProject = source.project == before.project;
    m_thumbnails.removeIf([&](QHash<int, QPixmap>::iterator it) {
        return !sameProject ||
               source.fresh[it.key()].has(Section::Inventory) != before.fresh[it.key()].has(Section::Inventory);
    });
    m_grid->setSource(source);
    fit();
}

void CompareTable::fit() {
    const int columns = m_grid->columnCount();
    if (columns == 0)
        return;
    const int room = width() - labelWidth - verticalScrollBar()->sizeHint().width();
    const int column = std::clamp(room / columns, narrowestColumn, widestColumn);
    horizontalHeader()->setDefaultSectionSize(column);
    for (int row = 0; row < m_grid->rowCount(); ++row)
        setRowHeight(row, heightOfRow(m_grid->rows()[row], {labelWidth, column, room}));
}

void CompareTable::resizeEvent(QResizeEvent* event) {
    fit();
    QTableView::resizeEvent(event);
}

/// A question's answer does not scroll sideways with the columns, so the whole viewport is repainted.
void CompareTable::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    viewport()->update();
}

QRect CompareTable::boxOf(const QModelIndex& index) const {
    const QRect cell = visualRect(index);
    const GridRow::Kind kind = m_grid->rows()[index.row()].kind;
    const bool across = kind == GridRow::Kind::Question || kind == GridRow::Kind::Heading;
    return across ? QRect(0, cell.y(), viewport()->width(), cell.height()) : cell;
}

void CompareTable::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    for (int row = std::max(0, rowAt(0)); row < m_grid->rowCount() && rowViewportPosition(row) < viewport()->height();
         ++row)
        paintRow(painter, row);
    if (hasFocus() && currentIndex().isValid()) {
        painter.setPen(colours().accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(boxOf(currentIndex()).adjusted(0, 0, -1, -1));
    }
}

void CompareTable::paintRow(QPainter& painter, int row) {
    const GridRow& content = m_grid->rows()[row];
    const QRect across(0, rowViewportPosition(row), viewport()->width(), rowHeight(row));
    const bool oneCell = content.kind == GridRow::Kind::Question || content.cells.isEmpty();
    paintGridCell(painter, across, content, oneCell ? content.cells.value(0) : GridCell());
    for (int column = 0; column < content.cells.size() && !oneCell; ++column) {
        const QRect box = visualRect(m_grid->index(row, column));
        if (!box.intersects(across))
            continue;
        paintGridCell(painter, box, content, content.cells[column]);
        if (content.kind == GridRow::Kind::Drawing)
            paintThumbnail(painter, box.adjusted(space::s, space::s, -space::s, -space::s), m_grid->optionAt(column));
    }
}

void CompareTable::paintThumbnail(QPainter& painter, const QRect& box, int option) {
    QPixmap& picture = m_thumbnails[option];
    if (picture.size() != box.size() * devicePixelRatioF()) {
        picture = QPixmap(box.size() * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
        picture.fill(Qt::transparent);
        const GridSource& source = m_grid->source();
        const Result* result = source.fresh[option].has(Section::Inventory) ? &source.results[option] : nullptr;
        QPainter onPicture(&picture);
        onPicture.setRenderHint(QPainter::Antialiasing);
        paintDrawing(onPicture, QRectF(QPointF(), box.size()), source.project, option, result,
                     Theme::instance().scheme(), DrawingDetail::Thumbnail);
    }
    painter.drawPixmap(box.topLeft(), picture);
}

void CompareTable::open(const QModelIndex& index) {
    if (!index.isValid())
        return;
    if (const auto address = m_grid->rows()[index.row()].address)
        emit editWanted(*address);
    else
        emit optionOpened(m_grid->optionAt(index.column()));
}

void CompareTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        open(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

void CompareTable::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    offerMenu(byMouse ? columnAt(event->x()) : currentIndex().column(), event->globalPos());
}

void CompareTable::offerMenu(int column, const QPoint& at) {
    if (column < 0)
        return;
    const int option = m_grid->optionAt(column);
    const QString name = m_grid->source().project.options[option].name.text;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(say("Open %1 in Design", withoutMnemonics(name)), this,
                    [this, option] { emit optionOpened(option); });
    menu->addAction(say("Use as the baseline"), this, [this, option] { emit baselineWanted(option); })
        ->setEnabled(option != m_grid->source().baseline);
    menu->popup(at);
}

} // namespace fabricast
