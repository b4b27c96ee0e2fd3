#include "ui/compare/grid_model.h"

#include "core/present/figures/metric_words.h"
#include "ui/theme/plain_text.h"

namespace fabricast {
namespace {

QString asLines(QStringList lines) {
    lines.removeAll(QString());
    return lines.join('\n');
}

QVariant tipOrNothing(const QString& text) {
    return text.isEmpty() ? QVariant() : plainTip(text);
}

} // namespace

void GridModel::setSource(const GridSource& source) {
    const QList<GridRow> rows = gridRowsOf(source);
    const QList<int> shown = source.shown();
    const bool sameShape = rows.size() == m_rows.size() && shown.size() == m_shown.size() && hasIndex(0, 0);
    if (!sameShape)
        beginResetModel();
    m_source = source;
    m_rows = rows;
    m_shown = shown;
    if (!sameShape) {
        endResetModel();
        return;
    }
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
}

GridCell GridModel::cellAt(const QModelIndex& index) const {
    const GridRow& row = m_rows[index.row()];
    return row.cells.value(row.kind == GridRow::Kind::Question ? 0 : index.column());
}

int GridModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int GridModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

QString GridModel::tipAt(const QModelIndex& index) const {
    const auto metric = findMetric(m_source.project.study, m_rows[index.row()].metric);
    const Result& result = m_source.results[optionAt(index.column())];
    if (!metric || !result.computed.has(metric->info->section))
        return cellAt(index).tip;
    return asLines(QStringList{say("%1: %2", metric->label(), metric->formatIn(result))} + explain(*metric, result));
}

QVariant GridModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const GridCell cell = cellAt(index);
    switch (role) {
    case Qt::DisplayRole: return cell.text;
    case Qt::AccessibleTextRole:
        return asLines({cell.text, cell.detail, cell.mark == GridCell::Mark::Best ? say("Best") : QString()});
    case Qt::ToolTipRole: return tipOrNothing(tipAt(index));
    default: return {};
    }
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool ofRow = orientation == Qt::Vertical;
    if (section < 0 || section >= (ofRow ? rowCount() : columnCount()))
        return {};
    if (role == Qt::DisplayRole)
        return ofRow ? m_rows[section].label : m_source.project.options[optionAt(section)].name.text;
    if (role != Qt::ToolTipRole)
        return {};
    if (ofRow)
        return tipOrNothing(m_rows[section].tip);
    const Option& option = m_source.project.options[optionAt(section)];
    return plainTip(asLines({option.name.text, option.note, say("Double-click to open it in Design.")}));
}

} // namespace fabricast
