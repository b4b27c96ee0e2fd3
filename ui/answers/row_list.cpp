#include "ui/answers/row_list.h"

#include "ui/theme/icons.h"
#include "ui/theme/plain_text.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace fabricast {

Listing listingOf(const QList<QStringList>& table) {
    Listing listing;
    for (const QString& heading : table.first())
        listing.columns.append(listing.columns.isEmpty() ? wideColumn(heading) : numberColumn(heading));
    for (const QStringList& cells : table.mid(1)) {
        ListRow& row = listing.rows.emplace_back();
        for (const QString& cell : cells)
            row.cells.append({cell});
    }
    return listing;
}

class RowList::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const Listing& listing() const { return m_listing; }

    void replace(const Listing& listing) {
        beginResetModel();
        m_listing = listing;
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_listing.rows.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_listing.columns.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const ListRow& row = m_listing.rows[index.row()];
        const ListCell cell = row.cells.value(index.column());
        switch (role) {
        case Qt::DisplayRole: return cell.text.simplified();
        case Qt::ForegroundRole: return colours().*cell.shade;
        case Qt::DecorationRole: return cell.icon.isEmpty() ? QVariant() : icon(cell.icon, cell.shade);
        case Qt::FontRole: return m_listing.columns[index.column()].small ? fontOf(TextStyle::Caption) : QVariant();
        case Qt::ToolTipRole: return plainTip(row.tip.isEmpty() ? cell.text : row.tip);
        case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
        default: return {};
        }
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation, int role) const override {
        const ListColumn column = m_listing.columns.value(section);
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(column.alignment | Qt::AlignVCenter);
        return role == Qt::DisplayRole ? column.heading : QVariant();
    }

private:
    Listing m_listing;
};

RowList::RowList(const QString& name) : m_model(new Model(this)) {
    setObjectName(name);
    setModel(m_model);
    setProperty("kind", "flat");
    setStyleSheet("QTreeView::item { border: none; padding: 2px 4px; }"
                  "QHeaderView::section { background: transparent; padding: 2px 7px; font-size: 11px; }");
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIconSize({14, 14});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setResizeContentsPrecision(40);
    header()->setMinimumSectionSize(0);
    header()->setMaximumSectionSize(1000);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& at) { emit chosen(at.row(), at.column()); });
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RowList::currentRowChanged);
}

const Listing& RowList::listing() const {
    return m_model->listing();
}

void RowList::setListing(const Listing& listing) {
    if (listing == m_model->listing())
        return;
    const QSignalBlocker quiet(this);
    const int row = currentRow();
    const int scrolled = verticalScrollBar()->value();
    m_model->replace(listing);
    for (int column = 0; column < listing.columns.size(); ++column)
        header()->setSectionResizeMode(column, listing.columns[column].stretches ? QHeaderView::Stretch
                                                                                 : QHeaderView::ResizeToContents);
    setHeaderHidden(listing.rows.isEmpty() || listing.columns.first().heading.isEmpty());
    setCurrentRow(std::min<int>(row, listing.rows.size() - 1));
    verticalScrollBar()->setValue(scrolled);
}

int RowList::currentRow() const {
    return currentIndex().row();
}

void RowList::setCurrentRow(int row) {
    if (row != currentRow())
        setCurrentIndex(m_model->index(row, 0));
}

void RowList::keyPressEvent(QKeyEvent* event) {
    const bool chooses =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (chooses && currentRow() >= 0)
        emit chosen(currentRow(), 0);
    else
        QTreeView::keyPressEvent(event);
}

void RowList::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (!listing().rows.isEmpty())
        return;
    QPainter painter(viewport());
    painter.setPen(colours().muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, listing().whyEmpty);
}

} // namespace fabricast
