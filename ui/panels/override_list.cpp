#include "ui/panels/override_list.h"

#include "core/model/editing/structure.h"
#include "ui/panels/fields/controls.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {

struct OverrideList::Row : QWidget {
    RowButton* open = new RowButton("override");
    QToolButton* remove = iconButton("trash", say("Remove these overrides"), "remove-override");
};

OverrideList::OverrideList(Document& document)
    : m_document(document), m_column(columnIn(this, 0)), m_more(wrappedLabel({}, "caption")) {
    m_column->addWidget(sectionHeading(say("Overrides in this option")));
    m_column->addWidget(m_more);
}

OverrideList::Row* OverrideList::makeRow(int index) {
    auto* row = new Row;
    rowIn(row, 0, 0, {row->open, row->remove});
    m_column->insertWidget(index + 1, row);
    connect(row->open, &RowButton::clicked, this, [this, index] { m_document.select({m_addresses[index]}); });
    connect(row->remove, &QToolButton::clicked, this, [this, index] {
        const Address address = m_addresses[index];
        m_document.edit(say("Remove the overrides of %1", address.name),
                        [&](const Project& it) { return without(it, m_document.optionIndex(), {address}); });
    });
    return row;
}

void OverrideList::display() {
    // Past this many the rows would stall the window. The rest move up as these are removed.
    constexpr qsizetype mostRows = 50;
    const auto& overrides = m_document.option().overrides;
    resizeRows(m_rows, std::min(overrides.size(), mostRows), [this](int index) { return makeRow(index); });
    setMessage(m_more, andMore(overrides.size() - mostRows));
    m_addresses.clear();
    auto entry = overrides.begin();
    for (Row* row : std::as_const(m_rows)) {
        const Address& address = m_addresses.emplace_back(Address{Element::Override, entry.key().text()});
        row->open->setContent(iconNameOf(m_document.project(), m_document.optionIndex(), address), &Colours::muted,
                              address.name, overrideSummary(*entry++));
        row->open->setToolTip(plainTip(row->open->accessibleName()));
    }
    setVisible(!m_rows.isEmpty());
}

QString overrideSummary(const Override& settings) {
    QStringList words;
    for (const auto& property : properties<Fabric>())
        if (settings.given[property.row] && property.purpose == Purpose::Setting)
            words.append(say("%1 %2", say(property.label), property.format(property.get(settings.values))));
    return words.join(", ");
}

} // namespace fabricast
