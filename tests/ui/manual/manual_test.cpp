#include "tests/support/suite.h"
#include "tests/ui/shell/studio_driver.h"
#include "ui/manual/manual_window.h"
#include "ui/manual/page_view.h"

#include <QtWidgets>

using namespace fabricast;

class ManualTest : public QObject {
    Q_OBJECT

    static QWidget& pressF1(test::Studio& studio) {
        studio.press(Qt::Key_F1);
        QWidget& window = *studio.find<manual::ManualWindow>();
        std::ignore = QTest::qWaitForWindowActive(&window);
        return window;
    }

    /// The words at the top of the view.
    static QString topLine(const manual::PageView& view) { return view.cursorForPosition({30, 20}).block().text(); }

    /// From the root of the sources, as in "/docs/guide/tutorial.md".
    static QStringList pagesOnDisk() {
        QStringList pages{"/README.md", "/CHANGELOG.md"};
        QDirIterator files(FABRICAST_SOURCE_DIR "/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext())
            pages.append('/' + QDir(FABRICAST_SOURCE_DIR).relativeFilePath(files.next()));
        return pages;
    }

private slots:
    void everyPageIsInTheContents() {
        const QList<manual::Entry> contents = manual::contents();
        for (const QString& page : pagesOnDisk())
            QVERIFY2(std::ranges::count(contents, QUrl("qrc:" + page), &manual::Entry::place) == 1,
                     qPrintable("The README's tables must list this once: " + page));
    }

    void theContentsShowEachPageUnderItsFolder() {
        test::Studio studio;
        const auto* list = pressF1(studio).findChild<QListWidget*>();
        QString heading;
        QStringList folders;
        for (int row = 0; row < list->count(); ++row) {
            const QListWidgetItem& item = *list->item(row);
            const QStringList path = item.data(Qt::UserRole).toUrl().path().split('/', Qt::SkipEmptyParts);
            if (path.isEmpty())
                heading = item.text().toLower();
            if (path.size() == 3) {
                QCOMPARE(heading, path[1]);
                folders.append(heading);
            }
        }
        folders.removeDuplicates();
        QCOMPARE(folders, QStringList({"guide", "method", "reference"}));
    }

    void everyLinkAndPictureLeadsSomewhere() {
        QStringList broken;
        int links = 0;
        for (const QString& file : pagesOnDisk()) {
            const QUrl page("qrc:" + file);
            QTextDocument document;
            manual::readInto(document, page);
            for (const QTextFormat& format : document.allFormats()) {
                const QString link =
                    format.isImageFormat() ? format.toImageFormat().name() : format.toCharFormat().anchorHref();
                if (link.isEmpty() || link.startsWith("http"))
                    continue;
                ++links;
                const QUrl place = page.resolved(link);
                QTextDocument target;
                if (place.hasFragment())
                    manual::readInto(target, place);
                if (!manual::isInside(place) ||
                    (place.hasFragment() && !manual::headingAt(target, place.fragment()).isValid()))
                    broken.append(file + ": " + link);
            }
        }
        QVERIFY(links > 50);
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
    }

    void linksAreFollowedAndBackReturnsToTheLine() {
        test::Studio studio;
        QWidget& window = pressF1(studio);
        auto* view = window.findChild<manual::PageView*>();
        QCOMPARE(view->place(), manual::home());
        QVERIFY(!window.findChild<QToolButton*>("manualBack")->isEnabled());

        QTextCursor link = view->document()->find("Flow cases");
        link.setPosition(link.selectionEnd() - 3);
        view->setTextCursor(link);
        const int scroll = view->verticalScrollBar()->value();
        QVERIFY(scroll > 0);
        QTest::mouseMove(view->viewport(), view->cursorRect(link).center());
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->cursorRect(link).center());
        QCOMPARE(view->place(), manual::pageNamed("reference/flow-cases"));
        QCOMPARE(window.findChild<QListWidget*>()->currentItem()->text().trimmed(), "Flow cases");
        emit view->anchorClicked(QUrl("../reference/fields.md#figures"));
        QCOMPARE(topLine(*view), "Figures");

        for (int step = 0; step < 2; ++step)
            QTest::mouseClick(window.findChild<QToolButton*>("manualBack"), Qt::LeftButton);
        QCOMPARE(view->place(), manual::home());
        QCOMPARE(view->verticalScrollBar()->value(), scroll);
        QTest::mouseClick(window.findChild<QToolButton*>("manualForward"), Qt::LeftButton);
        QCOMPARE(view->place(), manual::pageNamed("reference/flow-cases"));
    }

    void theSystemGetsACopyOfWhatTheProgramCarries() {
        QFile copy(manual::forTheSystem(manual::pageNamed("reference/project-files")).toLocalFile());
        QVERIFY(copy.open(QIODevice::ReadOnly) && copy.readAll().startsWith("# Project files"));
    }

    void searchFindsThePassage() {
        test::Studio studio;
        QWidget& window = pressF1(studio);
        auto* search = window.findChild<QLineEdit*>("manualSearch");
        const auto* view = window.findChild<manual::PageView*>();
        const int rows = window.findChild<QListWidget*>()->count();
        QTest::keyClicks(search, "User_Version  fbrc");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(view->place().toString(), "qrc:/docs/reference/project-files.md#sqlite");
        QCOMPARE(view->extraSelections().first().cursor.selectedText(), "user_version");
        QTest::keyClicks(search, " zebra");
        QCOMPARE(window.findChild<QListWidget*>()->count(), 0);
        search->clear();
        QCOMPARE(window.findChild<QListWidget*>()->count(), rows);
    }

    void picturesFitTheWindow() {
        test::Studio studio;
        QWidget& window = pressF1(studio);
        manual::ManualWindow::open(studio.window, manual::pageNamed("guide/tutorial"));
        const auto* view = window.findChild<manual::PageView*>();
        for (const int width : {800, 1100}) {
            window.resize(width, 600);
            QTRY_COMPARE(view->geometry().right() + 1, width);
            QVERIFY(view->document()->idealWidth() <= view->viewport()->width());
            QCOMPARE(view->horizontalScrollBar()->maximum(), 0);
        }
    }
};

FABRICAST_SUITE(ManualTest)
#include "manual_test.moc"
