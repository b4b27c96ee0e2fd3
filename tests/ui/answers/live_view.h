#pragma once

#include "core/formats/project/files.h"
#include "tests/support/suite.h"
#include "ui/document/live_results.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QComboBox>

namespace fabricast::test {

/// One view of a project, shown alone, with its answers worked out.
template <class View>
struct LiveView {
    explicit LiveView(QSize size, const Project& project = loadProject(":/projects/two-halls.json"))
        : document(project) {
        testModels();
        if (!settle())
            qFatal("The analysis did not finish");
        view.resize(size);
        view.show();
        std::ignore = QTest::qWaitForWindowExposed(&view);
    }

    [[nodiscard]] bool settle() const {
        return QTest::qWaitFor([this] { return !results.isBusy(); }, 120'000);
    }

    /// Waits for it to be on show.
    template <class Widget = QWidget>
    Widget& find(const QString& name = {}) {
        Widget* found = nullptr;
        const auto appears = [&] {
            for (Widget* widget : view.template findChildren<Widget*>(name))
                found = widget->isVisible() ? widget : found;
            return found != nullptr;
        };
        if (!QTest::qWaitFor(appears))
            qFatal("No visible %s is called \"%s\"", Widget::staticMetaObject.className(), qPrintable(name));
        testModels();
        return *found;
    }

    /// From now on, each change to one of the view's tables fails the test if it breaks the rules of Qt's models.
    void testModels() {
        for (auto* model : view.template findChildren<QAbstractTableModel*>())
            if (model->template findChild<QAbstractItemModelTester*>() == nullptr)
                new QAbstractItemModelTester(model, model);
    }

    void click(const QString& name) {
        QWidget& widget = find(name);
        QTest::mouseClick(&widget, Qt::LeftButton, {}, {10, widget.height() / 2});
    }

    static void clickCell(QAbstractItemView& list, int row, int column = 0) {
        const QModelIndex cell = list.model()->index(row, column);
        list.scrollTo(cell);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(cell).center());
    }

    void pick(const QString& picker, int entry) {
        auto& box = find<QComboBox>(picker);
        for (int step = box.currentIndex(); step != entry; step += entry > step ? 1 : -1)
            QTest::keyClick(&box, entry > step ? Qt::Key_Down : Qt::Key_Up);
    }

    [[nodiscard]] Metric metric(const QString& id) const {
        return findMetric(document.project().study, MetricId(id)).value_or(Metric());
    }

    Document document;
    LiveResults results{document};
    View view{document, results};
};

} // namespace fabricast::test
