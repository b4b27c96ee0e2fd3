#include "core/formats/project/files.h"
#include "core/present/output.h"
#include "tests/support/suite.h"
#include "tests/ui/report/report_studies.h"
#include "ui/report/report.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace fabricast::report {
namespace {

QString withoutSpaces(const QString& text) {
    return text.simplified().remove(' ');
}

/// A figure as `compare --json` gives it.
std::optional<double> figureInJson(QJsonValue option, const Metric& metric) {
    if (metric.id() == MetricId("checks.errors")) {
        const QJsonArray findings = option["checks"].toArray();
        return std::count_if(findings.begin(), findings.end(),
                             [](const QJsonValue& it) { return it["severity"] == "error"; });
    }
    for (const QString& key : metric.id().text.split('.'))
        option = option[key];
    return option.isDouble() ? std::optional(option.toDouble()) : std::nullopt;
}

/// Nothing overlaps or leaves the text area, no page but the last is half empty, and none ends in a heading.
void verifyPages(const Content& content) {
    const QRectF area = textAreaOf(content.paper);
    const QList<Page> pages = paginate(content);
    for (qsizetype number = 0; number < pages.size(); ++number) {
        QList<Mark> inked = pages[number].body;
        inked.removeIf([](const Mark& it) { return std::holds_alternative<Fill>(it.what); });
        const QByteArray where = "page " + QByteArray::number(number + 1);
        double bottom = 0;
        for (qsizetype i = 0; i < inked.size(); ++i) {
            const QRectF box = inked[i].box;
            QVERIFY2(area.adjusted(-1, number == 0 ? -30 : -1, 1, 1).contains(box.adjusted(0, 0, 0.1, 0)), where);
            for (qsizetype j = 0; j < i; ++j)
                QVERIFY2(!inked[j].box.intersects(box.adjusted(1, 1, -1, -1)), where);
            bottom = std::max(bottom, box.bottom());
        }
        if (number + 1 == pages.size())
            continue;
        QVERIFY2(bottom > area.center().y(), where);
        const auto* last = std::get_if<Words>(&inked.last().what);
        for (const Block& block : content.blocks)
            if (const auto* heading = std::get_if<Heading>(&block); heading != nullptr && last != nullptr)
                QVERIFY2(last->text != heading->text || last->style < TextStyle::Strong, where);
    }
}

} // namespace

/// The pages and the PDF.
class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void figuresAreThoseOfTheJson_data() {
        QTest::addColumn<QString>("file");
        for (const char* file : {"two-halls", "resilience", "infiniband-or-ethernet"})
            QTest::newRow(file) << file;
    }

    void figuresAreThoseOfTheJson() {
        QFETCH(QString, file);
        const Analysed study = exampleStudy(file);
        const QJsonDocument json = QJsonDocument::fromJson(toJson(study.project, study.comparison));
        const QJsonArray options = json["options"].toArray();
        const QString pages = pdfText(study, {"-raw"});
        const QString text = withoutSpaces(pages);
        int rows = 0;
        for (const Metric& metric : metricsOf(study.project.study)) {
            QString row = metric.label();
            bool given = false;
            for (const auto& option : options) {
                row += metric.format(figureInJson(option, metric));
                given = given || figureInJson(option, metric);
            }
            rows += given ? 1 : 0;
            QVERIFY2(!given || text.contains(withoutSpaces(row)), qPrintable(row));
        }
        QVERIFY(rows > 40);

        const QString first = withoutSpaces(pages.section('\f', 0, 0));
        for (int question = 0; question < study.project.study.questions.size(); ++question) {
            const QString chosen = json["questions"][question]["recommended"].toString();
            QVERIFY2(first.contains(withoutSpaces(chosen)), qPrintable(chosen));
            const QJsonValue option = options[study.project.indexOf(OptionId(chosen)).value()];
            for (const KeyFigure& figure : rulingIn(study, question).figures) {
                const QList<Metric> metrics = metricsOf(study.project.study);
                const Metric metric = *std::ranges::find(metrics, figure.label, &Metric::label);
                const QString shown = figure.label + metric.format(figureInJson(option, metric));
                QVERIFY2(first.contains(withoutSpaces(shown)), qPrintable(shown));
            }
        }
    }

    void pageOneHoldsTheWholeDecision() {
        Analysed study = twoHallsWithRanges();
        for (const Paper paper : {Paper::A4, Paper::Letter}) {
            study.project.paper = paper;
            const QStringList lines = linesOn(paginate(study.content()).first());
            for (const Answer& answer : std::as_const(study.comparison.answers)) {
                QVERIFY(lines.contains(answer.title));
                QVERIFY(lines.contains("Choose " + study.project.options[answer.recommended.value()].name.text));
            }
            for (const char* label : {"Cost", "Main risk", "How firm", "What would change it"})
                QCOMPARE(lines.count(label), 3);
            QVERIFY(lines.join(' ').contains("come from a model"));
        }
    }

    void pageOneGivesUpDetailForLongerText() {
        Analysed study = twoHallsWithRanges();
        for (Question& question : study.project.study.questions)
            question.title = (question.title + ' ').repeated(4);
        study.askAgain();
        const QList<Page> pages = paginate(study.content());
        QVERIFY(linesOn(pages[0]).join(' ').contains("come from a model"));
        QVERIFY(!linesOn(pages[0]).join(' ').contains("A university trains"));
        QVERIFY(linesOn(pages[1]).join(' ').contains("A university trains"));
    }

    void theContentsGiveEachChaptersPage() {
        const Content content = twoHallStudy().content();
        const QList<Page> pages = paginate(content);
        const QStringList listed = linesOn(pages[0]) + linesOn(pages[1]);
        for (const Heading& chapter : chaptersIn(content)) {
            const qsizetype entry = listed.indexOf(chapter.text, listed.indexOf("Contents"));
            QCOMPARE(listed[entry - 2], chapter.number);
            QVERIFY2(std::ranges::any_of(pages[listed[entry - 1].toInt() - 1].body,
                                         [&](const Mark& mark) {
                                             const auto* words = std::get_if<Words>(&mark.what);
                                             return words != nullptr && words->text == chapter.text &&
                                                    words->style == TextStyle::Figure;
                                         }),
                     qPrintable(chapter.text));
        }
    }

    void aColumnWidensForALongWord() {
        const QString word = "Wiederherstellungszeitpunkt";
        Table table{{{"A", 9}, {word, 1.4, true}}, {}};
        table.add({{"text"}, {"1"}});
        QVERIFY(linesOn(paginate({"Title", Paper::A4, {table}}).first()).contains(word));
    }

    void chineseAndJapaneseCanBeCopiedOut() {
        const Analysed study = oddStudy("non-Latin");
        const QString text = withoutSpaces(pdfText(study, {"-raw", "-l", "1"}));
        QVERIFY(text.contains(withoutSpaces(study.project.name)));
        QVERIFY(text.contains("Choose" + study.project.options[2].name.text));
    }

    void namesStayLiteral() {
        Analysed study = twoHallStudy();
        study.project.name = "<b>R&D</b> '); x;-- Zürich %1 office -> 2x4 (A:B) Сеть";
        study.project.author = "Griffin => %2";
        const QString text = withoutSpaces(pdfText(study, {"-l", "1"}));
        QVERIFY(text.contains(withoutSpaces(study.project.name)));
        QVERIFY(text.contains(withoutSpaces(study.project.author)));
    }

    void namesInDrawingsStayLiteral() {
        Project project = firstOptionAlone();
        project.options[0].notes.insert(NoteId("note"), Note{"GPU-A -> 2x4", {}, {}});
        // The drawing is in the first chapter. The settings, which hold the note too, are in the last.
        const QString text = pdfText(analysed(project), {"-raw"});
        QVERIFY(withoutSpaces(text.left(text.indexOf("What the figures mean"))).contains("GPU-A->2x4"));
    }

    void pagesKeepTheirRules_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"example", "empty", "one option", "twelve options", "no burst", "several jobs",
                                 "cannot run", "no questions", "long names", "non-Latin", "many questions"})
            QTest::newRow(kind) << kind;
    }

    void pagesKeepTheirRules() {
        QFETCH(QString, kind);
        const Analysed study = oddStudy(kind);
        const Content content = study.content();
        verifyPages(content);
        static const QRegularExpression slip(R"(%\d|\bnan\b|\binf\b|\.\.(?!\.)|“”)");
        const QString text = allTextOf(content);
        QVERIFY2(!text.contains(slip), qPrintable(text.mid(text.indexOf(slip) - 60, 120)));
        if (const QString folder = qEnvironmentVariable("FABRICAST_KEEP_PDFS"); !folder.isEmpty())
            writeReport(study.project, study.comparison, folder + '/' + kind + ".pdf");
    }

    void aLongTableRepeatsItsHeaderAndLosesNothing() {
        Table table{{{"Head"}}, {}};
        for (int row = 0; row < 100; ++row)
            table.add({{"word"}});
        table.add({{QString("word\n").repeated(200)}});
        const QList<Page> pages = paginate({"Title", Paper::A4, {table}});
        QVERIFY(pages.size() > 4);
        qsizetype words = 0;
        for (const Page& page : pages) {
            QCOMPARE(linesOn(page).first(), "Head");
            words += linesOn(page).count("word");
        }
        QCOMPARE(words, 300);
    }

    void aFailedExportNamesTheFile() {
        const QTemporaryDir folder;
        const Analysed study = oddStudy("empty");
        const QString path = folder.filePath("missing/report.pdf");
        try {
            writeReport(study.project, study.comparison, path);
            QFAIL("The folder does not exist.");
        } catch (const InputError& error) {
            QCOMPARE(error.field(), path);
        }
    }
};

FABRICAST_SUITE(ReportTest)

} // namespace fabricast::report

#include "report_test.moc"
