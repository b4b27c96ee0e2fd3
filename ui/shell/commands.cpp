#include "ui/shell/commands.h"

#include "core/base/text.h"
#include "ui/shell/widgets.h"
#include "ui/theme/layouts.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QScrollArea>
#include <QTimer>
#include <QTreeWidget>

namespace fabricast {
namespace {

void collect(const QMenu& menu, const QString& place, QList<Command>& commands) {
    for (QAction* action : menu.actions()) {
        if (action->menu())
            collect(*action->menu(), place + " › " + shell::plainTitle(action->text()), commands);
        else if (!action->isSeparator())
            commands.append({shell::plainTitle(action->text()), place, action->icon(), action->shortcut(),
                             action->isEnabled(), [action] { action->trigger(); }});
    }
}

class CommandPalette : public QFrame {
public:
    CommandPalette(QWidget& window, QList<Command> commands)
        : QFrame(&window, Qt::Popup), m_commands(std::move(commands)), m_typed(new QLineEdit), m_list(new QTreeWidget),
          m_nothing(styledLabel(say("No command, option or part of the design has that name."), "muted")) {
        setObjectName("commandPalette");
        setAttribute(Qt::WA_DeleteOnClose);
        m_typed->setAccessibleName(say("Command"));
        m_typed->setPlaceholderText(say("Type a command, an option or a part of the design"));
        m_typed->installEventFilter(this);
        m_nothing->setAlignment(Qt::AlignCenter);
        setUpList();
        columnIn(this, space::xs, {space::s, 0, space::s, space::s}, {m_typed, {m_list, 1}, {m_nothing, 1}});
        connect(m_typed, &QLineEdit::textChanged, this, &CommandPalette::filter);
        connect(m_typed, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
        connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
        filter();
        m_typed->setFocus();
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        static const QList<int> moves{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
        return event->type() == QEvent::KeyPress && moves.contains(static_cast<QKeyEvent*>(event)->key()) &&
               QApplication::sendEvent(m_list, event);
    }

private:
    void setUpList() {
        m_list->setAccessibleName(say("Matching commands"));
        m_list->setProperty("kind", "flat");
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->setColumnCount(3);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setUniformRowHeights(true);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->setColumnWidth(1, 150);
        m_list->setColumnWidth(2, 116);
    }

    void filter() {
        QPixmap blank(16, 16);
        blank.fill(Qt::transparent);
        m_shown = matching(m_commands, m_typed->text());
        m_list->clear();
        for (const Command& command : std::as_const(m_shown)) {
            auto* row = new QTreeWidgetItem(
                m_list, {command.title, command.place, command.shortcut.toString(QKeySequence::NativeText)});
            row->setIcon(0, command.icon.isNull() ? QIcon(blank) : command.icon);
            row->setForeground(1, colours().muted);
            row->setForeground(2, colours().muted);
            row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
        m_list->setVisible(!m_shown.isEmpty());
        m_nothing->setVisible(m_shown.isEmpty());
    }

    void runCurrent() {
        if (m_shown.isEmpty())
            return;
        // It runs once the focus is back in the window, as if it had been chosen from a menu.
        QTimer::singleShot(0, parentWidget(), m_shown[m_list->currentIndex().row()].run);
        close();
    }

    QList<Command> m_commands;
    QList<Command> m_shown;
    QLineEdit* m_typed;
    QTreeWidget* m_list;
    QLabel* m_nothing;
};

/// A heading for each menu with its shortcuts under it, run on over three columns.
QWidget* shortcutColumns(const QList<Command>& commands) {
    constexpr int columns = 3;
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(space::xl, space::l, space::xl, 0);
    grid->setHorizontalSpacing(space::l);
    grid->setVerticalSpacing(space::xs + 1);
    const auto menuOf = [](const Command& command) { return command.place.section(" › ", 0, 0); };
    QStringList menus;
    std::ranges::transform(commands, std::back_inserter(menus), menuOf);
    menus.removeDuplicates();
    const int rows = static_cast<int>(commands.size() + 2 * menus.size()) / columns + 1;
    int row = 0;
    int column = 0;
    QString heading;
    for (const Command& command : commands) {
        const bool newMenu = std::exchange(heading, menuOf(command)) != menuOf(command);
        if (row + (newMenu ? 2 : 0) > rows && column < 3 * (columns - 1)) {
            grid->setColumnMinimumWidth(column + 2, space::s);
            column += 3;
            row = 0;
        }
        if (newMenu && row > 0)
            grid->addWidget(new QLabel, row++, column);
        if (newMenu || row == 0)
            grid->addWidget(styledLabel(newMenu ? heading : say("%1, continued", heading), "strong"), row++, column);
        // Undo and Redo name their step after a colon.
        grid->addWidget(styledLabel(command.title.section(':', 0, 0), ""), row, column);
        grid->addWidget(styledLabel(command.shortcut.toString(QKeySequence::NativeText), "muted"), row++, column + 1,
                        Qt::AlignRight);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return sheet;
}

} // namespace

QList<Command> commandsOf(const QMenuBar& menus) {
    QList<Command> commands;
    for (const QAction* title : menus.actions())
        collect(*title->menu(), shell::plainTitle(title->text()), commands);
    return commands;
}

QList<Command> matching(const QList<Command>& commands, const QString& typed) {
    const QString phrase = typed.simplified();
    const QStringList words = phrase.split(' ');
    QList<Command> found = commands;
    found.removeIf([&](const Command& command) {
        const QString text = command.title + ' ' + command.place;
        return !command.available ||
               !std::ranges::all_of(words, [&](const QString& it) { return text.contains(it, Qt::CaseInsensitive); });
    });
    std::ranges::stable_sort(found, std::greater(), [&](const Command& command) {
        return std::tuple(command.title.compare(phrase, Qt::CaseInsensitive) == 0,
                          command.title.startsWith(phrase, Qt::CaseInsensitive),
                          command.title.contains(' ' + phrase, Qt::CaseInsensitive),
                          command.title.contains(phrase, Qt::CaseInsensitive));
    });
    return found;
}

void showShortcuts(QWidget& parent, const QList<Command>& commands) {
    QList<Command> listed = commands;
    listed.removeIf([](const Command& command) { return command.shortcut.isEmpty(); });
    QDialog dialog(&parent);
    dialog.setObjectName("shortcutsDialog");
    dialog.setWindowTitle(say("Keyboard shortcuts"));
    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(dialog.windowTitle());
    scroll->setWidget(shortcutColumns(listed));
    scroll->setWidgetResizable(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->setContentsMargins(space::l, 0, space::l, space::l);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    columnIn(&dialog, inheritedSpacing, 0, {scroll, buttons});
    dialog.resize((scroll->widget()->sizeHint() + QSize(space::l, 72)).boundedTo(parent.size()));
    dialog.exec();
}

void showCommandPalette(QWidget& window, const QList<Command>& commands) {
    const QSize size(640, 400);
    auto* palette = new CommandPalette(window, commands);
    palette->setGeometry({window.mapToGlobal(QPoint((window.width() - size.width()) / 2, 2 * space::xl)), size});
    palette->show();
}

} // namespace fabricast
