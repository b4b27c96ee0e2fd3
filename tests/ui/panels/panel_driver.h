#pragma once

#include "core/formats/project/files.h"
#include "tests/support/suite.h"
#include "ui/panels/inspector.h"
#include "ui/panels/study_editor.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast::test {

/// The inspector and the study editor on one document, worked with keys and clicks.
class PanelDriver {
public:
    explicit PanelDriver(Project project = loadProject(":/projects/two-halls.json")) : document(std::move(project)) {
        inspector.resize(300, 400);
        inspector.show();
        activate(inspector);
    }

    static void settle() {
        // A refresh is due after one turn of the event loop, and the layouts that it changes after another.
        for (int turn = 0; turn < 3; ++turn)
            QCoreApplication::processEvents();
    }

    void select(const QList<Address>& addresses) {
        document.select(addresses);
        activate(inspector);
    }

    void open(const Address& address) {
        study.showElement(address);
        activate(study);
    }

    /// The visible widget of this name in the window that was last used.
    template <class Widget = QWidget>
    [[nodiscard]] Widget* find(const QString& name, const QWidget* within = nullptr) const {
        settle();
        for (Widget* widget : (within != nullptr ? within : m_window)->template findChildren<Widget*>(name))
            if (widget->isVisible())
                return widget;
        return nullptr;
    }

    /// A part of a field's row: "editor", "assumed", "revert" or "error".
    template <class Widget = QWidget>
    [[nodiscard]] Widget* part(const QString& key, const QString& name = "editor") const {
        const QWidget* row = find(key);
        return row != nullptr ? find<Widget>(name, row) : nullptr;
    }

    [[nodiscard]] QString textOf(const QString& key) const { return part<QLineEdit>(key)->text(); }

    static void type(QWidget* editor, const QString& text) {
        editor->setFocus();
        QTest::keyClick(editor, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(editor, Qt::Key_Backspace);
        for (const QChar letter : text)
            QTest::sendKeyEvent(QTest::Click, editor, Qt::Key_unknown, letter, Qt::NoModifier);
    }

    static void enter(QWidget* editor, const QString& text) {
        type(editor, text);
        QTest::keyClick(editor, Qt::Key_Return, Qt::ControlModifier);
        settle();
    }

    static void click(QWidget* button) {
        const bool box = qobject_cast<QCheckBox*>(button) != nullptr;
        QTest::mouseClick(button, Qt::LeftButton, {}, box ? QPoint(8, button->height() / 2) : QPoint());
        settle();
    }

    void pick(QComboBox* picker, const QString& label) {
        picker->showPopup();
        picker->view()->setCurrentIndex(picker->model()->index(picker->findText(label), 0));
        QTest::keyClick(picker->view(), Qt::Key_Return);
        activate(*m_window);
    }

    void pick(const QString& key, const QString& label) { pick(part<QComboBox>(key), label); }

    [[nodiscard]] Value value(const Address& address, const QString& key) const {
        return valueAt(document.project(), document.optionIndex(), address, key);
    }
    [[nodiscard]] int steps() { return document.undoStack().index(); }
    [[nodiscard]] bool answered() const {
        return QTest::qWaitFor([this] { return !results.isBusy(); }, 120'000);
    }

    Document document;
    LiveResults results{document};
    Inspector inspector{document, results};
    StudyEditor study{document, results};

private:
    void activate(QWidget& window) {
        m_window = &window;
        window.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&window);
        settle();
    }

    QWidget* m_window = nullptr;
};

} // namespace fabricast::test
