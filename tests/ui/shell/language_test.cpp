#include "core/formats/export/export.h"
#include "core/formats/project/files.h"
#include "core/formats/project/project_json.h"
#include "core/present/output.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"
#include "tests/ui/shell/studio_driver.h"
#include "ui/report/report.h"
#include "ui/theme/language.h"

#include <QDir>
#include <QMutex>
#include <QProcess>
#include <QRegularExpression>
#include <QTranslator>
#include <QXmlStreamReader>

namespace fabricast::test {
namespace {

/// By source text. An unfinished translation is empty.
QMap<QString, QString> catalogOfLanguage(const QString& code) {
    QXmlStreamReader xml(readFile(FABRICAST_SOURCE_DIR "/translations/fabricast_" + code + ".ts"));
    QMap<QString, QString> catalog;
    QString source;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"source")
            source = xml.readElementText();
        else if (xml.name() == u"translation")
            catalog[source] = xml.attributes().hasAttribute("type") ? QString() : xml.readElementText();
    }
    return catalog;
}

QSet<QString> placeholdersIn(const QString& text) {
    static const QRegularExpression placeholder("%\\d\\d?");
    QSet<QString> found;
    for (const auto& match : placeholder.globalMatch(text))
        found.insert(match.captured());
    return found;
}

/// Notes each text of ours that is asked for, and translates none.
class Eavesdropper : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* text, const char*, int) const override {
        const QMutexLocker lock(&m_guard);
        if (qstrcmp(context, "fabricast") == 0)
            asked.insert(text);
        return {};
    }

    mutable QSet<QString> asked;

private:
    mutable QMutex m_guard;
};

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:

    void cleanup() { useLanguage("en", QLocale(QLocale::English)); }

    void everyTextIsTranslatedWithItsFigures() {
        for (const Language& language : languages().mid(1)) {
            const QMap<QString, QString> catalog = catalogOfLanguage(language.code);
            QVERIFY(catalog.size() > 4000);
            for (const auto& [source, translation] : catalog.asKeyValueRange())
                QVERIFY2(!translation.isEmpty() && placeholdersIn(source) == placeholdersIn(translation),
                         qPrintable(language.code + ": " + source));
        }
    }

    // If this fails, run `./dev translate`. A text that it misses needs a rule in translations/extract.py.
    void theCatalogsHoldWhatTheWindowAndTheReportSay() {
        Eavesdropper ear;
        QCoreApplication::installTranslator(&ear);
        for (const char* example : {":/projects/two-halls.json", ":/projects/resilience.json"}) {
            Studio studio(example);
            for (const char* view : {"showCompare", "showLab", "showDesign"}) {
                studio.click(view);
                QVERIFY(studio.settle());
            }
            writeReport(studio.project(), compare(studio.project()), studio.folder.filePath("report.pdf"));
        }
        QVERIFY(!formatReference().isEmpty());
        QCoreApplication::removeTranslator(&ear);
        QVERIFY(ear.asked.size() > 1500);
        static const QRegularExpression word("[a-z]{2}");
        for (const Language& language : languages().mid(1)) {
            const QMap<QString, QString> catalog = catalogOfLanguage(language.code);
            QStringList missing = ear.asked.values();
            missing.removeIf([&](const QString& it) { return catalog.contains(it) || !it.contains(word); });
            QVERIFY2(missing.isEmpty(), qPrintable(missing.join(" | ")));
        }
    }

    void theReportIsWrittenInTheLanguageAskedFor() {
        const QTemporaryDir folder;
        const QString project = FABRICAST_SOURCE_DIR "/tests/core/formats/project/versions/1.json";
        for (const Language& language : languages().mid(1)) {
            const QString pdf = folder.filePath(language.code + ".pdf");
            QCOMPARE(QProcess::execute(FABRICAST_PROGRAM, {"report", project, "-o", pdf, "--language", language.code}),
                     0);
            QCOMPARE(QProcess::execute("pdftotext", {pdf, folder.filePath("text")}), 0);
            const QString text = QString::fromUtf8(readFile(folder.filePath("text")));
            QVERIFY2(text.contains(catalogOfLanguage(language.code).value("Appendix", "?")), qPrintable(language.code));
            QVERIFY(!text.contains("Appendix"));
        }
    }

    void numbersFollowTheLocale() {
        useLanguage("de", QLocale("de_DE"));
        QCOMPARE(formatNumber(1800, Unit::Metres), "1,8 km");
        QCOMPARE(formatNumber(16'384, Unit::Count), "16.384");
        QCOMPARE(formatNumber(1.25e6, Unit::Money).simplified(), "1,25 Mio. $");
        QCOMPARE(parseNumber("1,25 Mio. $", Unit::Money), 1.25e6);
        QCOMPARE(parseNumber("1,234 km", Unit::Metres), 1234.0);
        QCOMPARE(parseNumber("16.384", Unit::Count), 16'384.0);
        QCOMPARE(parseNumber("3.000", Unit::Money), 3000.0);
        VERIFY_REFUSED(parseNumber("1.800", Unit::Metres), "1800");
        for (const Unit unit : {Unit::Metres, Unit::Share, Unit::Money, Unit::Seconds, Unit::Gbps, Unit::None})
            for (const double value : {0.001234, 0.125, 1.234, 1234.0, 1234.567, 1e6 / 3})
                QCOMPARE(parseNumber(formatExact(value, unit), unit), value);

        useLanguage("de", QLocale("de_CH"));
        QCOMPARE(formatNumber(16'384, Unit::Count), "16’384");
        useLanguage("en", QLocale("ar_EG"));
        QCOMPARE(formatNumber(16'384, Unit::Count), "16,384");
    }

    void filesNeverFollowTheLocale() {
        const Project study = loadProject(Studio::example);
        const QByteArray saved = projectToJson(study);
        const QByteArray typed = QByteArray(saved).replace("\"length_m\": 1800", "\"length_m\": \"1.800 km\"");
        QVERIFY(typed != saved);
        useLanguage("de", QLocale("de_DE"));
        QCOMPARE(projectToJson(study), saved);
        QVERIFY(projectFromJson(typed) == study);
        const QTemporaryDir folder;
        saveProject(study, folder.filePath("study.fabric"));
        useLanguage("en", QLocale(QLocale::English));
        QVERIFY(loadProject(folder.filePath("study.fabric")) == study);
    }

    void exportsForOtherProgramsNeverFollowIt() {
        const Project study = loadProject(Studio::example);
        for (const ExportFormat& format : exportFormats()) {
            if (format.kind == ExportKind::Bom || format.kind == ExportKind::Comparison)
                continue; // their headings are for people
            const ExportRequest request{format.kind, "out." + format.suffixes.last()};
            useLanguage("en", QLocale(QLocale::English));
            const QByteArray english = exportProject(study, request).content;
            useLanguage("de", QLocale("de_DE"));
            QVERIFY2(exportProject(study, request).content == english, qPrintable(format.key));
        }
    }
};

} // namespace fabricast::test

using fabricast::test::LanguageTest;
FABRICAST_SUITE(LanguageTest)
#include "language_test.moc"
