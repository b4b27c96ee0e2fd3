#pragma once

#include "ui/panels/fields/field_editors.h"
#include "ui/panels/fields/gesture.h"

#include <QTimer>
#include <QWidget>

class QKeyEvent;
class QLabel;
class QToolButton;

namespace fabricast {

class AssumedMark;

enum class FormShape : std::uint8_t {
    Narrow, ///< a long value goes under its label
    Wide,
    Inset, ///< short labels, for a small form inside another
};

/// One field of a form: its label, its editor, the "assumed" mark, the way back to the inherited value, and its error.
/// Typed text takes effect after a pause, and before anything else can happen: a click elsewhere, a shortcut, closing.
class FieldRow : public QWidget {
    Q_OBJECT

public:
    FieldRow(Document& document, Element kind, const PropertyInfo& row, FormShape shape);
    ~FieldRow() override;

    /// Shows the field of these things, or hides if it does not apply to them. Call finishTyping() before a change of
    /// target.
    void display(const FormTarget& target);
    void finishTyping();

    [[nodiscard]] QWidget* editor() const { return m_editor->widget(); }

signals:
    /// `target` is the renamed thing.
    void renamed(const FormTarget& target);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Text that was refused, kept for when the user comes back to its field.
    struct Draft {
        FormTarget target;
        std::optional<Value> over;
        QString text;
        QString error;
    };

    void arrange(FormShape shape);
    void refresh();
    void showMarks();
    void showError(const QString& error);

    void startTyping();
    void stopTyping();
    void commitText();
    void discardText();
    void followRename(const QString& name, const QList<Address>& selection);
    void edit(const QString& description, const std::function<Project(const Project&)>& change);
    [[nodiscard]] QString changeDescription() const;

    bool filterEditor(QEvent* event);
    /// What a key does here in place of its usual job, if anything.
    std::function<void()> actionFor(const QKeyEvent& key);

    Document& m_document;
    const PropertyInfo& m_row;
    std::unique_ptr<FieldEditor> m_editor;
    QLabel* m_label;
    QToolButton* m_revert;
    AssumedMark* m_mark;
    QLabel* m_error;

    FormTarget m_target;
    FieldState m_state;
    Gesture m_gesture;
    QTimer m_pause;
    QList<Draft> m_drafts;
    bool m_typing = false;
    bool m_uncommitted = false;
    bool m_beganBlank = false; ///< typing began in an editor that did not show the value
};

} // namespace fabricast
