#include "ui/panels/fields/field_row.h"

#include "ui/panels/fields/controls.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {
namespace {

constexpr int typingPauseMs = 600;
constexpr QKeyCombination markKey = Qt::CTRL | Qt::Key_M;
constexpr QKeyCombination revertKey = Qt::CTRL | Qt::Key_R;

QString keyName(QKeyCombination key) {
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

bool needsWholeWidth(const PropertyInfo& row, const FieldEditor& editor) {
    const auto isLong = [](const Choice& choice) { return say(choice.label).size() > 16; };
    return editor.takesLines() || row.kind == FieldKind::Names || row.refers == Refers::Model ||
           row.refers == Refers::Optic || row.refers == Refers::Server || row.refers == Refers::Metric ||
           std::ranges::any_of(row.choices, isLong);
}

} // namespace

FieldRow::FieldRow(Document& document, Element kind, const PropertyInfo& row, FormShape shape)
    : m_document(document), m_row(row), m_label(wrappedLabel(say(row.label))),
      m_revert(iconButton("undo", say("Reset %1", say(row.label)), "revert")), m_mark(new AssumedMark),
      m_error(errorLabel()), m_gesture(document) {
    const auto choose = [this](const Value& value) {
        edit(changeDescription(), [&](const Project& it) { return withEntry(it, m_target, m_row, value); });
    };
    m_editor = editorFor(kind, row, {[this] { startTyping(); }, choose});
    setObjectName(row.key);
    editor()->setObjectName("editor");
    editor()->setAccessibleName(say(row.label));
    editor()->installEventFilter(this);
    m_mark->setAccessibleName(say("%1 is assumed", say(row.label)));
    arrange(shape);

    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPauseMs);
    connect(&m_pause, &QTimer::timeout, this, &FieldRow::commitText);
    connect(m_revert, &QToolButton::clicked, this, [this] {
        edit(say("Reset %1", say(m_row.label)), [&](const Project& it) { return withOrigin(it, m_target, m_row); });
    });
    connect(m_mark, &AssumedMark::clicked, this, [this] {
        const bool assumed = m_state.assumed != Qt::Checked;
        edit(say(assumed ? _("Mark %1 as assumed") : _("Mark %1 as known"), say(m_row.label)),
             [&](const Project& it) { return withMark(it, m_target, m_row, assumed); });
    });
    const auto forget = [this] {
        stopTyping();
        m_drafts.clear();
    };
    connect(&document, &Document::projectReplaced, this, forget);
    connect(&document, &QObject::destroyed, this, forget);
}

FieldRow::~FieldRow() {
    // The editor's signals lead into m_editor, which goes before the children do.
    editor()->removeEventFilter(this);
    delete editor();
}

void FieldRow::arrange(FormShape shape) {
    constexpr int lineHeight = 28;
    const bool narrow = shape == FormShape::Narrow;
    const bool stacked = narrow && needsWholeWidth(m_row, *m_editor);
    m_revert->setFocusPolicy(Qt::NoFocus);
    m_revert->setFixedSize(22, 22);
    m_revert->setIconSize({14, 14});
    m_label->setMinimumHeight(stacked ? m_revert->height() : lineHeight);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QHBoxLayout* caption = nestedRow(0, {{m_label, 1}, m_revert});

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(space::xs);
    grid->setVerticalSpacing(0);
    grid->setColumnMinimumWidth(0, narrow ? 104 : shape == FormShape::Wide ? 140 : 72);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(2, m_mark->width());
    const bool tall = m_editor->takesLines() || m_row.kind == FieldKind::Names;
    const Qt::Alignment beside = tall ? Qt::AlignTop : Qt::Alignment();
    const int line = stacked ? 1 : 0;
    const int column = narrow ? 0 : 1;
    grid->addLayout(caption, 0, 0, 1, stacked ? 2 : 1, beside);
    grid->addWidget(editor(), line, 1 - line, 1, 1 + line);
    grid->addWidget(m_mark, line, 2, beside);
    grid->addWidget(m_error, line + 1, column, 1, 3 - column);
}

void FieldRow::display(const FormTarget& target) {
    if (std::exchange(m_target, target) != target) {
        stopTyping();
        showError({});
    }
    refresh();
}

void FieldRow::refresh() {
    const std::optional<Value> before = m_state.value;
    m_state = fieldStateOf(m_document.project(), m_target, m_row);
    setVisible(m_state.applies);
    if (!m_state.applies)
        return;
    showMarks();
    if (m_uncommitted || (m_typing && m_state.value == before))
        return;
    // Whatever changed the value, an undo for instance, also ends the typing and outdates the draft.
    stopTyping();
    m_drafts.removeIf([&](const Draft& it) { return it.target == m_target && it.over != m_state.value; });
    const auto draft = std::ranges::find(m_drafts, m_target, &Draft::target);
    if (draft != m_drafts.end()) {
        m_editor->setText(draft->text);
        showError(draft->error);
        return;
    }
    m_editor->display(m_state);
    if (m_state.value != before || editor()->property("invalid").toBool())
        showError({});
}

void FieldRow::showMarks() {
    const bool differs = !m_state.origin.isEmpty();
    setStyleProperty(m_label, "textStyle", differs ? "strong" : "muted");
    m_revert->setVisible(differs);
    m_revert->setToolTip(plainTip(say("%1 Click to go back to that (%2).", m_state.origin, keyName(revertKey))));
    m_mark->setVisible(m_state.assumed.has_value());
    m_mark->setState(m_state.assumed.value_or(Qt::Unchecked));
    m_mark->setToolTip(plainTip(say(m_state.assumed == Qt::Checked
                                        ? _("This value is assumed, and the report says so. Click if it is known (%1).")
                                        : _("Click to mark this value as assumed, for the report to list (%1)."),
                                    keyName(markKey))));

    QStringList help{m_state.help, m_state.origin, m_state.assumed == Qt::Checked ? say("Assumed.") : QString()};
    help.removeAll(QString());
    if (editor()->accessibleDescription() == help.join(' '))
        return;
    editor()->setAccessibleDescription(help.join(' '));
    editor()->setToolTip(plainTip(help.join(' ')));
    m_label->setToolTip(editor()->toolTip());
}

void FieldRow::showError(const QString& error) {
    setMessage(m_error, error);
    setStyleProperty(editor(), "invalid",
                     !error.isEmpty() && std::ranges::count(m_drafts, m_target, &Draft::target) > 0);
}

void FieldRow::startTyping() {
    if (!std::exchange(m_typing, true)) {
        m_beganBlank = !showsValue(m_state);
        qApp->installEventFilter(this);
    }
    m_uncommitted = true;
    // Half a name would be carried through every option and onto the canvas.
    if (m_row.purpose != Purpose::Name)
        m_pause.start();
}

void FieldRow::stopTyping() {
    if (std::exchange(m_typing, false))
        qApp->removeEventFilter(this);
    m_uncommitted = false;
    m_pause.stop();
    m_gesture.finish();
}

void FieldRow::finishTyping() {
    if (!m_typing)
        return;
    commitText();
    stopTyping();
    refresh();
}

void FieldRow::commitText() {
    if (!std::exchange(m_uncommitted, false))
        return;
    const QString text = m_editor->text();
    const bool blank = text.trimmed().isEmpty();
    const QList<Address> selection = m_document.selection();
    const auto error = m_gesture.attempt(changeDescription(), [&](const Project& before) {
        if (blank && m_beganBlank)
            return before;
        const bool inherits = blank && m_target.addresses.first().kind == Element::Override;
        return withEntry(before, m_target, m_row, inherits ? Value() : m_state.info.parse(text));
    });
    m_drafts.removeIf([&](const Draft& it) { return it.target == m_target; });
    if (!error && m_row.purpose == Purpose::Name)
        followRename(text.trimmed(), selection);
    m_state = fieldStateOf(m_document.project(), m_target, m_row);
    const QString wording = error ? wordingOf(*error, m_document.project(), m_target) : QString();
    if (error)
        m_drafts.append({m_target, m_state.value, text, wording});
    showError(wording);
}

void FieldRow::discardText() {
    m_gesture.cancel();
    stopTyping();
    m_drafts.removeIf([&](const Draft& it) { return it.target == m_target; });
    showError({});
    refresh();
}

void FieldRow::followRename(const QString& name, const QList<Address>& selection) {
    Address& address = m_target.addresses.first();
    QList<Address> selected = selection;
    if (address.kind == Element::Option) {
        m_target.option = OptionId(name);
    } else {
        std::ranges::replace(selected, address, Address{address.kind, name});
        address.name = name;
    }
    m_document.select(selected);
    emit renamed(m_target);
}

void FieldRow::edit(const QString& description, const std::function<Project(const Project&)>& change) {
    finishTyping();
    const auto error = m_document.edit(description, change);
    refresh();
    if (error || !editor()->property("invalid").toBool())
        showError(error ? wordingOf(*error, m_document.project(), m_target) : QString());
}

QString FieldRow::changeDescription() const {
    return m_row.purpose == Purpose::Name ? say("Rename %1", titleOf(m_target.addresses.first()))
                                          : say("Change %1", say(m_row.label));
}

bool FieldRow::eventFilter(QObject* watched, QEvent* event) {
    if (watched == editor())
        return filterEditor(event);
    const QEvent::Type type = event->type();
    const auto* widget = qobject_cast<QWidget*>(watched);
    const bool inPopup = widget != nullptr && widget->window()->windowType() == Qt::Popup;
    const bool clickedAway = type == QEvent::MouseButtonPress && widget != nullptr && !inPopup &&
                             !editor()->isAncestorOf(widget) && !widget->isAncestorOf(editor());
    if (clickedAway || type == QEvent::Shortcut ||
        (type == QEvent::Close && widget != nullptr && widget->isAncestorOf(this)))
        finishTyping();
    return false;
}

bool FieldRow::filterEditor(QEvent* event) {
    if (event->type() == QEvent::FocusOut)
        finishTyping();
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(*event);
    const auto action = actionFor(key);
    if (action && event->type() == QEvent::KeyPress)
        action();
    // The project has one history, so the editor must not claim these keys for its own.
    if (!action && !key.matches(QKeySequence::Undo) && !key.matches(QKeySequence::Redo))
        return false;
    event->setAccepted(action != nullptr);
    return true;
}

std::function<void()> FieldRow::actionFor(const QKeyEvent& key) {
    const bool refused = !m_error->isHidden();
    const bool enter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (enter && (!m_editor->takesLines() || key.modifiers().testFlag(Qt::ControlModifier)))
        return [this] {
            finishTyping();
            if (auto* line = qobject_cast<QLineEdit*>(editor()); line != nullptr && m_error->isHidden())
                line->selectAll();
        };
    if ((key.key() == Qt::Key_Escape && (m_typing || refused)) ||
        (key.matches(QKeySequence::Undo) && (m_uncommitted || refused)))
        return [this] { discardText(); };
    if (key.keyCombination() == markKey && m_state.assumed)
        return [this] { m_mark->click(); };
    if (key.keyCombination() == revertKey && !m_state.origin.isEmpty())
        return [this] { m_revert->click(); };
    return {};
}

} // namespace fabricast
