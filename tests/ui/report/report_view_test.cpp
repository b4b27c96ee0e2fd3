#include "core/formats/project/files.h"
#include "tests/support/suite.h"
#include "tests/ui/report/report_studies.h"
#include "ui/report/typeset/logo.h"
#include "ui/report/view/page_preview.h"
#include "ui/report/view/report_fields.h"
#include "ui/report/view/report_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace fabricast::report {

class ReportViewTest : public QObject {
    Q_OBJECT

private slots:
    void theViewFollowsTheDocumentWhileItShows() {
        Document document(firstOptionAlone());
        LiveResults results(document);
        ReportView view(document, results);
        const auto* preview = view.findChild<PagePreview*>();
        QTRY_VERIFY_WITH_TIMEOUT(!results.isBusy(), 60'000);
        QVERIFY(preview->pages().isEmpty());

        view.resize(1200, 700);
        view.show();
        auto* title = view.findChild<QLineEdit*>("report-name");
        title->selectAll();
        QTest::keyClicks(title, "<b>New");
        QCOMPARE(document.undoStack().count(), 1);
        QTest::keyClick(view.findChild<QComboBox*>("report-paper"), Qt::Key_Down);
        QTest::keyClicks(view.findChild<QLineEdit*>("report-prepared-for"), "The board");
        QTest::keyClicks(view.findChild<QPlainTextEdit*>("report-notes"), "Quotes are due in May.");
        auto* method = view.findChild<QCheckBox*>("report-section-method");
        method->click();
        QVERIFY(!results.isBusy());
        QTRY_VERIFY_WITH_TIMEOUT(view.isCurrent() && !preview->isRendering(), 60'000);
        QCOMPARE(linesOn(preview->pages().first()).first(), "<b>New");
        QVERIFY(linesOn(preview->pages().first()).at(1).startsWith("Prepared for The board"));
        QCOMPARE(preview->pages().first().size, QSizeF(8.5, 11) * unitsPerInch);
        QStringList lines;
        for (const Page& page : preview->pages())
            lines += linesOn(page);
        QVERIFY(lines.contains("Quotes are due in May.") && lines.contains("Settings") && !lines.contains("Method"));

        QTest::keyClick(view.findChild<PagePreview*>(), Qt::Key_End);
        QCOMPARE(preview->currentPage(), preview->pages().size() - 1);
        document.undoStack().setIndex(0);
        QCOMPARE(title->text(), firstOptionAlone().name);
        QVERIFY(method->isChecked());

        const QSignalSpy wanted(&view, &ReportView::billExportWanted);
        view.findChild<QPushButton*>("report-export-bill")->click();
        QCOMPARE(wanted.size(), 1);
    }

    void aLogoIsKeptSmallAndTravelsInTheFile() {
        const QTemporaryDir folder;
        QImage photo(3000, 500, QImage::Format_RGB32);
        photo.fill(Qt::darkRed);
        photo.save(folder.filePath("logo.png"), "JPEG"); // misnamed, as downloads often are
        Document document(blankProject());
        ReportFields fields(document);
        fields.useLogo(folder.filePath("logo.png"));
        QCOMPARE(logoOf(document.project()).size(), QSize(600, 100));
        for (const char* name : {"study.json", "study.fabric"}) {
            saveProject(document.project(), folder.filePath(name));
            QCOMPARE(loadProject(folder.filePath(name)).logo, document.project().logo);
        }
        const QList<Page> pages = paginate(analysed(document.project()).content());
        QVERIFY(std::ranges::any_of(pages.first().body,
                                    [](const Mark& it) { return std::holds_alternative<QImage>(it.what); }));

        const QString kept = document.project().logo;
        fields.useLogo(folder.filePath("study.json"));
        QVERIFY(fields.findChild<QLabel*>("report-error")->text().contains("cannot be read as a picture"));
        QCOMPARE(document.project().logo, kept);
        fields.findChild<QPushButton*>("report-remove-logo")->click();
        QVERIFY(document.project().logo.isEmpty());
    }

    void aFileCannotNameWhatIsNoSectionOrLogo() {
        Document document(blankProject());
        const auto refusal = [&](const char* key, const Value& value) {
            const auto error = document.apply({}, {{{Element::Project}, key, value}});
            return error ? error->message() : QString();
        };
        QVERIFY(refusal("report.leave_out", QStringList{"setings"}).contains("\"settings\""));
        QVERIFY(refusal("report.logo", QString("logo.png")).contains("not a PNG"));
    }
};

FABRICAST_SUITE(ReportViewTest)

} // namespace fabricast::report

#include "report_view_test.moc"
