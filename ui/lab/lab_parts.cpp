#include "ui/lab/lab_parts.h"

#include "core/model/editing/describe.h"
#include "ui/panels/fields/controls.h"
#include "ui/theme/theme.h"

#include <QHeaderView>
#include <QScrollArea>

namespace fabricast {

Project labInputsOf(const Document& document) {
    const Project& whole = document.project();
    return essenceOf(
        {.catalog = whole.catalog, .study = {.jobs = {}, .seed = whole.study.seed}, .options = {document.option()}});
}

LabTable::LabTable(const QString& name, const QString& purpose) : RowList(name) {
    setAccessibleName(purpose);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hide();
}

void LabTable::setTable(const lab::TextTable& table, int leastRows) {
    setVisible(!table.rows.isEmpty());
    if (table.rows.isEmpty())
        return;
    ensurePolished();
    setListing(listingOf(QList<QStringList>{table.heading} + table.rows));
    const auto rows = std::max(leastRows, static_cast<int>(table.rows.size()));
    setFixedHeight(header()->sizeHint().height() + rows * sizeHintForRow(0) + 2);
}

QScrollArea* labPanel(QLayout* content) {
    QScrollArea* scroll = scrollingPanel(content, space::s);
    scroll->setFocusPolicy(Qt::NoFocus);
    return scroll;
}

} // namespace fabricast
