#include "ui/lab/lab_parts.h"

#include "core/model/editing/describe.h"
#include "ui/plots/chart_view.h"

#include <QGraphicsOpacityEffect>
#include <QHeaderView>
#include <QLayout>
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
    Listing content;
    for (const QString& heading : table.heading)
        content.columns.append(content.columns.isEmpty() ? ListColumn{heading, Qt::AlignLeft, true}
                                                         : ListColumn{heading, Qt::AlignRight});
    for (const QStringList& cells : table.rows) {
        ListRow& row = content.rows.emplace_back();
        for (const QString& cell : cells)
            row.cells.append({cell});
    }
    setVisible(!table.rows.isEmpty());
    if (table.rows.isEmpty())
        return;
    ensurePolished();
    setListing(content);
    const auto rows = std::max(leastRows, static_cast<int>(table.rows.size()));
    setFixedHeight(header()->sizeHint().height() + rows * sizeHintForRow(0) + 2);
}

void LabTable::setStale(bool stale) {
    auto* veil = stale ? new QGraphicsOpacityEffect(this) : nullptr;
    if (veil != nullptr)
        veil->setOpacity(staleOpacity);
    setGraphicsEffect(veil);
}

QScrollArea* scrollingPanel(QLayout* content) {
    auto* panel = new QFrame;
    panel->setProperty("panel", true);
    content->setContentsMargins(space::l, space::m, space::l, space::s);
    panel->setLayout(content);
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(panel);
    return scroll;
}

} // namespace fabricast
