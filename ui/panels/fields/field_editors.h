#pragma once

#include "ui/panels/fields/field.h"

#include <QComboBox>

namespace fabricast {

/// The control for one kind of field. It shows a state and reports what the user does, and changes nothing itself.
class FieldEditor {
public:
    struct Listener {
        std::function<void()> typed;
        std::function<void(const Value&)> chosen;
    };

    virtual ~FieldEditor() = default;

    /// The caller gives it a parent.
    [[nodiscard]] virtual QWidget* widget() = 0;
    virtual void display(const FieldState& state) = 0;

    /// For the editors that are typed in.
    [[nodiscard]] virtual QString text() const { return {}; }
    virtual void setText(const QString&) {}
    [[nodiscard]] virtual bool takesLines() const { return false; }
};

std::unique_ptr<FieldEditor> editorFor(Element kind, const PropertyInfo& row, const FieldEditor::Listener& listener);

/// False where the editor does not show the value: the things differ, or it is a list too long to lay out.
bool showsValue(const FieldState& state);

/// A drop-down list that leaves the wheel to the page behind it, and shortens a long entry to fit.
class Picker : public QComboBox {
public:
    Picker();

    /// The list stays as it is unless the picks have changed.
    void fill(const QList<FieldPick>& picks);
    /// False, and nothing is shown, if no pick has this value.
    bool select(const std::optional<Value>& value);
    [[nodiscard]] Value picked() const { return m_picks.at(currentData().toInt()).value; }
    /// Shows the placeholder, for an entry that stands for no value of the user's own.
    void setMuted(bool muted);
    void showPopup() override;

protected:
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QList<FieldPick> m_picks; ///< each entry holds the index of its pick as its data
    bool m_muted = false;
};

} // namespace fabricast
