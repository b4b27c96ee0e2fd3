#include "ui/panels/element_list.h"

#include "ui/panels/fields/controls.h"
#include "ui/theme/icons.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {

/// An entry that starts a run draws the run's heading above itself.
class ElementList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(ElementList& list) : QStyledItemDelegate(&list), m_list(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return {0, entryHeight + (startsRun(index.row()) ? headingHeight : 0)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Entry& entry = m_list.m_entries.at(index.row());
        const auto write = [&](const QRect& box, int edge, const QString& text, TextStyle style, const QColor& colour) {
            painter->setFont(fontOf(style));
            painter->setPen(colour);
            painter->drawText(box, edge | Qt::TextSingleLine,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
        };
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        QRect box = option.rect;
        if (startsRun(index.row())) {
            write(box.adjusted(space::s, 0, 0, -entryHeight - space::xs), Qt::AlignBottom, entry.heading,
                  TextStyle::Caption, colours().muted);
            box.setTop(box.top() + headingHeight);
        }
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colours().accent) : QPen(Qt::NoPen));
        painter->setBrush(selected ? QBrush(colours().accentSoft) : hovered ? QBrush(colours().raised) : QBrush());
        painter->drawRoundedRect(QRectF(box).adjusted(0.5, 1.5, -0.5, -1.5), space::radius, space::radius);
        paintIcon(*painter, QRect(box.left() + space::s, box.center().y() - 8, 18, 18), entry.iconName,
                  selected ? colours().accent : colours().muted);
        const QRect words = box.adjusted(18 + 2 * space::s, 6, -space::s, -6);
        write(words, Qt::AlignTop, entry.title, TextStyle::Body, colours().text);
        write(words, Qt::AlignBottom, entry.detail, TextStyle::Caption, colours().muted);
        painter->restore();
    }

private:
    static constexpr int entryHeight = 44;
    static constexpr int headingHeight = 26;

    [[nodiscard]] bool startsRun(int row) const {
        return m_list.m_entries.value(row).heading != m_list.m_entries.value(row - 1).heading;
    }

    const ElementList& m_list;
};

ElementList::ElementList(const QString& name)
    : m_bar(nestedRow(2, {stretchItem(1)})), m_view(new QListWidget), m_error(errorLabel()) {
    m_view->setObjectName("entries");
    m_view->setAccessibleName(name);
    m_view->setProperty("kind", "flat");
    m_view->setItemDelegate(new Delegate(*this));
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    QVBoxLayout* column = columnIn(this, space::xs, space::s, {{m_view, 1}, m_error});
    column->insertLayout(0, m_bar);
    connect(m_view, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0)
            return;
        m_current = m_entries[row].key;
        m_error->hide();
        emit currentChanged();
    });
}

void ElementList::setEntries(const QList<Entry>& entries) {
    const QSignalBlocker quiet(m_view);
    const int was = m_view->currentRow();
    if (std::exchange(m_entries, entries) != entries) {
        m_error->hide();
        while (m_view->count() > entries.size())
            delete m_view->takeItem(m_view->count() - 1);
        while (m_view->count() < entries.size())
            m_view->addItem(QString());
        for (int row = 0; row < entries.size(); ++row) {
            m_view->item(row)->setText(entries[row].title);
            m_view->item(row)->setToolTip(plainTip(entries[row].title + '\n' + entries[row].detail));
        }
        m_view->doItemsLayout();
    }
    const auto kept = std::ranges::find_if(entries, [&](const Entry& it) { return it.key == m_current; });
    const int row = kept != entries.end() ? static_cast<int>(kept - entries.begin())
                                          : std::min(std::max(was, 0), m_view->count() - 1);
    if (row != m_view->currentRow())
        m_view->setCurrentRow(row);
    m_current = row < 0 ? std::nullopt : std::optional(entries[row].key);
}

void ElementList::showError(const QString& error) {
    setMessage(m_error, error);
}

QPushButton* ElementList::addTextButton(const QString& text, const QString& objectName,
                                        const std::function<void()>& act) {
    QPushButton* button = styledButton("flat", text, objectName, "plus");
    m_bar->insertWidget(m_bar->count() - 1, button);
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

QToolButton* ElementList::addButton(const QString& iconName, const QString& purpose, const std::function<void()>& act) {
    QToolButton* button = iconButton(iconName, purpose, iconName);
    m_bar->addWidget(button);
    connect(button, &QToolButton::clicked, this, act);
    if (iconName == "trash")
        new QShortcut(QKeySequence::Delete, m_view, button, &QToolButton::click, Qt::WidgetShortcut);
    return button;
}

} // namespace fabricast
