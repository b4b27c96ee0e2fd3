#include "ui/shell/option_tabs.h"

#include "core/base/characters.h"
#include "core/base/limits.h"
#include "core/model/editing/structure.h"
#include "ui/shell/widgets.h"
#include "ui/theme/icons.h"
#include "ui/theme/layouts.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace fabricast {
namespace {

/// Long names are cut short, and tabs shrink only while they can still be told apart; after that the bar scrolls.
class BoundedTabBar : public QTabBar {
public:
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    [[nodiscard]] QSize tabSizeHint(int index) const override {
        return QTabBar::tabSizeHint(index).boundedTo({240, QWIDGETSIZE_MAX});
    }

    [[nodiscard]] QSize minimumTabSizeHint(int index) const override {
        return tabSizeHint(index).boundedTo({104, QWIDGETSIZE_MAX});
    }
};

QString tipOfOption(const Option& option, bool baseline) {
    QStringList lines{option.name.text};
    if (baseline)
        lines.append(say("The baseline: changes are shown against this option."));
    if (!option.basedOn.empty())
        lines.append(say("Based on %1, and follows its edits wherever the two agree.", option.basedOn));
    if (!option.note.isEmpty())
        lines.append(option.note);
    return plainTip(lines.join('\n'));
}

QToolButton* tabButton(const QString& iconName, const QString& name, const QString& objectName) {
    auto* made = new QToolButton;
    made->setIcon(icon(iconName));
    made->setAccessibleName(name);
    made->setToolTip(plainTip(name));
    made->setObjectName(objectName);
    return made;
}

} // namespace

OptionTabs::OptionTabs(Document& document, QWidget* parent)
    : QFrame(parent), m_document(document), m_tabs(new BoundedTabBar), m_nameBox(new QLineEdit(this)) {
    setProperty("bar", true);
    makeActions();
    m_tabs->setObjectName("optionTabs");
    m_tabs->setAccessibleName(say("Options"));
    m_tabs->setElideMode(Qt::ElideMiddle);
    m_tabs->setExpanding(false);
    m_tabs->setIconSize({14, 14});
    m_tabs->setContextMenuPolicy(Qt::CustomContextMenu);
    m_nameBox->setObjectName("optionName");
    m_nameBox->setAccessibleName(say("Name of the option"));
    m_nameBox->setMaxLength(limits::nameLength * unitsInCharacter);
    m_nameBox->installEventFilter(this);
    m_nameBox->hide();

    QToolButton* add = tabButton("plus", say("Duplicate this option"), "addOption");
    add->setToolTip(shell::tipWithShortcut(say("Try a change in a copy of this option"), *m_duplicate));
    QToolButton* list = tabButton("chevron-down", say("All options"), "listOptions");
    auto* menu = new QMenu(list);
    list->setMenu(menu);
    list->setPopupMode(QToolButton::InstantPopup);

    rowIn(this, space::xs, {space::s, 0, space::s, 0}, {m_tabs, add, stretchItem(1), list});

    connect(add, &QToolButton::clicked, m_duplicate, &QAction::trigger);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillList(*menu); });
    connect(m_tabs, &QTabBar::currentChanged, &document, &Document::setOptionIndex);
    connect(m_tabs, &QTabBar::tabBarDoubleClicked, this, &OptionTabs::beginRenaming, Qt::QueuedConnection);
    connect(m_tabs, &QWidget::customContextMenuRequested, this, [this](const QPoint& at) {
        m_document.setOptionIndex(m_tabs->tabAt(at));
        QMenu::exec({m_duplicate, m_rename, m_baseline, m_delete}, m_tabs->mapToGlobal(at), nullptr, this);
    });
    for (const auto changed : {&Document::projectChanged, &Document::optionChanged, &Document::baselineChanged})
        connect(&document, changed, this, &OptionTabs::refresh);
    refresh();
}

QList<QAction*> OptionTabs::optionActions() const {
    return {m_duplicate, m_rename, m_baseline, m_delete, nullptr, m_next, m_previous};
}

void OptionTabs::makeActions() {
    const auto make = [this](const QString& text, const char* keys, const QString& iconName, auto act) {
        auto* action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, this);
        action->setShortcut(QKeySequence(keys));
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    m_duplicate = make(say("Duplicate option"), "Ctrl+T", "copy", &OptionTabs::duplicate);
    m_rename = make(say("Rename option"), "Shift+F2", {}, &OptionTabs::beginRenaming);
    m_baseline = make(say("Make option the baseline"), "Ctrl+B", "baseline",
                      [this] { m_document.setBaselineIndex(m_document.optionIndex()); });
    m_delete = make(say("Delete option"), "", "trash", &OptionTabs::remove);
    m_next = make(say("Next option"), "Ctrl+PgDown", {}, [this] { step(1); });
    m_previous = make(say("Previous option"), "Ctrl+PgUp", {}, [this] { step(-1); });
}

void OptionTabs::refresh() {
    const QList<Option>& options = m_document.project().options;
    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > options.size())
        m_tabs->removeTab(m_tabs->count() - 1);
    while (m_tabs->count() < options.size())
        m_tabs->addTab({});
    for (int index = 0; index < options.size(); ++index) {
        const QString& name = options[index].name.text;
        const bool baseline = options.size() > 1 && index == m_document.baselineIndex();
        const QString tip = tipOfOption(options[index], baseline);
        // Each setter lays the whole bar out again, so unchanged tabs are skipped. The tip holds all that a tab shows.
        if (tip == m_tabs->tabToolTip(index))
            continue;
        m_tabs->setTabToolTip(index, tip);
        m_tabs->setTabText(index, withoutMnemonics(name));
        m_tabs->setTabIcon(index, baseline ? icon("baseline", &Colours::accent) : QIcon());
        m_tabs->setAccessibleTabName(index, baseline ? say("%1, the baseline", name) : name);
    }
    m_tabs->setCurrentIndex(m_document.optionIndex());
    m_baseline->setEnabled(m_document.optionIndex() != m_document.baselineIndex());
    for (QAction* action : {m_delete, m_next, m_previous})
        action->setEnabled(options.size() > 1);
}

void OptionTabs::fillList(QMenu& menu) {
    menu.clear();
    for (int index = 0; index < m_tabs->count(); ++index) {
        QAction* entry = menu.addAction(withoutMnemonics(m_tabs->accessibleTabName(index)), this,
                                        [this, index] { m_document.setOptionIndex(index); });
        entry->setCheckable(true);
        entry->setChecked(index == m_document.optionIndex());
    }
    menu.addSeparator();
    menu.addActions({m_duplicate, m_rename, m_baseline, m_delete});
}

bool OptionTabs::edit(const QString& description, const std::function<Project(const Project&)>& change) {
    const auto error = m_document.edit(description, change);
    if (error)
        emit refused(error->message());
    return !error;
}

void OptionTabs::duplicate() {
    shell::commitTyping();
    const int count = m_tabs->count();
    if (!edit(say("Duplicate option"), [&](const Project& project) {
            return withDerivedOption(project, m_document.optionIndex(), say("Option %1", count + 1));
        }))
        return;
    m_document.setOptionIndex(count);
    beginRenaming();
}

void OptionTabs::remove() {
    edit(say("Delete option %1", m_document.option().name),
         [this](const Project& project) { return without(project, m_document.optionIndex(), {{Element::Option}}); });
}

void OptionTabs::step(int by) {
    shell::commitTyping();
    m_document.setOptionIndex((m_document.optionIndex() + by + m_tabs->count()) % m_tabs->count());
}

void OptionTabs::beginRenaming() {
    constexpr int narrowest = 160;
    if (!isVisible())
        return;
    layout()->activate();
    QRect box = m_tabs->tabRect(m_document.optionIndex()).translated(m_tabs->pos()).adjusted(0, 3, 0, -3);
    box.setWidth(std::max(box.width(), narrowest));
    box.moveRight(std::min(box.right(), width() - space::s));
    m_renaming = m_document.option().name;
    m_nameBox->setGeometry(box);
    m_nameBox->setText(m_renaming->text);
    m_nameBox->selectAll();
    m_nameBox->show();
    m_nameBox->raise();
    m_nameBox->setFocus();
}

void OptionTabs::endRenaming(bool keep) {
    const auto name = std::exchange(m_renaming, std::nullopt);
    if (!name)
        return;
    if (m_nameBox->hasFocus())
        emit renamingEnded();
    m_nameBox->hide();
    const auto option = m_document.project().indexOf(*name);
    if (keep && option)
        edit(say("Rename option"),
             [&](const Project& project) { return renamed(project, *option, {Element::Option}, m_nameBox->text()); });
}

bool OptionTabs::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
        endRenaming(true);
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool ends = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape;
    if (ends)
        endRenaming(key != Qt::Key_Escape);
    return ends;
}

} // namespace fabricast
