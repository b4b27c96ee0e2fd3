#include "core/formats/export/export.h"
#include "core/formats/project/files.h"
#include "core/formats/project/project_json.h"
#include "core/present/output.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"
#include "tests/ui/shell/studio_driver.h"
#include "ui/canvas/ink.h"
#include "ui/report/report.h"
#include "ui/theme/language.h"

#include <QDirIterator>
#include <QMutex>
#include <QProcess>
#include <QRegularExpression>
#include <QTranslator>
#include <QXmlStreamReader>

namespace fabricast::test {
namespace {

/// A message's context, its English, and its English plural if it has one.
using MessageKey = QStringList;
/// Each message's translation, or its plural forms. An unfinished one has none.
using Messages = QMap<MessageKey, QStringList>;

Messages messagesIn(const QString& path) {
    QXmlStreamReader xml(readFile(path));
    Messages messages;
    MessageKey key(3);
    bool isFinished = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QString element = xml.name().toString();
        if (element == "name") {
            key[0] = xml.readElementText();
        } else if (element == "source") {
            key = MessageKey{key[0], xml.readElementText(), QString()};
        } else if (element == "comment") {
            key[2] = xml.readElementText();
        } else if (element == "translation") {
            messages.insert(key, {});
            isFinished = !xml.attributes().hasAttribute("type");
        }
        // Only counted() gives a second text, so a message is finished only if it has both that and plural forms, or
        // neither.
        if (isFinished && element == (key[2].isEmpty() ? "translation" : "numerusform"))
            messages[key].append(xml.readElementText());
    }
    return messages;
}

Messages messagesOf(const Language& language) {
    return messagesIn(FABRICAST_SOURCE_DIR "/translations/fabricast_" + language.code + ".ts");
}

/// The context and the English of each literal that a plain search of the sources finds in say(), counted() or _().
QSet<std::pair<QString, QString>> textsInSources() {
    static const QRegularExpression piece("\"((?:\\\\.|[^\"\\\\])*+)\"");
    static const QRegularExpression call("\\b(?:say|counted|_)\\(\\s*((?:" + piece.pattern() + "\\s*)+)");
    QSet<std::pair<QString, QString>> texts;
    for (const char* root : {FABRICAST_SOURCE_DIR "/core", FABRICAST_SOURCE_DIR "/ui"}) {
        for (QDirIterator files(root, {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            const QString code = QString::fromUtf8(readFile(path)).remove(QRegularExpression("(?m)^ *//.*"));
            for (const auto& found : call.globalMatch(code)) {
                const QString literals = found.captured(1);
                QString text;
                for (const auto& part : piece.globalMatch(literals))
                    text += part.captured(1);
                texts.insert({path.section('/', -3, -2), text.replace("\\n", "\n").replace("\\\"", "\"")});
            }
        }
    }
    return texts;
}

QSet<QString> placeholdersIn(const QString& text) {
    static const QRegularExpression placeholder("%(\\d\\d?|n)");
    QSet<QString> found;
    for (const auto& match : placeholder.globalMatch(text))
        found.insert(match.captured());
    return found;
}

/// Notes each text that is asked for, and translates none.
class Eavesdropper : public QTranslator {
public:
    QString translate(const char* context, const char* text, const char* plural, int) const override {
        const QMutexLocker lock(&m_guard);
        asked.insert(MessageKey{context, text, plural});
        return {};
    }

    mutable QSet<MessageKey> asked;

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
            const Messages messages = messagesOf(language);
            QVERIFY(messages.size() > 4000);
            for (const auto& [key, forms] : messages.asKeyValueRange()) {
                const QByteArray where = (language.code + ": " + key.join(" | ")).toUtf8();
                QVERIFY2(!forms.isEmpty() && !forms.contains(QString()), where);
                // The first of several forms is the singular.
                for (qsizetype form = 0; form < forms.size(); ++form) {
                    const bool isPlural = !key[2].isEmpty() && (form > 0 || forms.size() == 1);
                    QVERIFY2(placeholdersIn(forms[form]) == placeholdersIn(key[isPlural ? 2 : 1]), where);
                }
            }
        }
    }

    // If this fails, run `./dev translate`.
    void theCatalogsAreCurrent() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("fresh_de.ts");
        QCOMPARE(QProcess::execute(FABRICAST_SOURCE_DIR "/dev", {"translate", path}), 0);
        const QList<MessageKey> current = messagesIn(path).keys();
        for (const Language& language : languages().mid(1))
            QCOMPARE(messagesOf(language).keys(), current);
    }

    // lupdate passes over a say() that directly follows another's literal. Put such a one in a variable.
    void lupdateMissesNoText() {
        auto missed = textsInSources();
        QVERIFY(missed.size() > 4000);
        for (const MessageKey& key : messagesOf(languages().last()).keys())
            missed.remove({key[0], key[1]});
        QVERIFY2(missed.isEmpty(), qPrintable(missed.values().value(0).second));
    }

    void theCatalogsHoldWhatTheWindowAndTheReportSay() {
        Eavesdropper ear;
        setTranslator(&ear);
        for (const char* example : {":/projects/two-halls.json", ":/projects/resilience.json"}) {
            Studio studio(example);
            for (const char* view : {"showCompare", "showLab", "showDesign"}) {
                studio.click(view);
                QVERIFY(studio.settle());
            }
            writeReport(studio.project(), compare(studio.project()), studio.folder.filePath("report.pdf"));
        }
        QVERIFY(!formatReference().isEmpty());
        setTranslator(nullptr);
        QVERIFY(ear.asked.size() > 1500);
        for (const Language& language : languages().mid(1)) {
            const Messages messages = messagesOf(language);
            for (const MessageKey& key : std::as_const(ear.asked))
                QVERIFY2(key[1].isEmpty() || messages.contains(key), qPrintable(key.join(" | ")));
        }
    }

    void pluralsFollowTheLanguage() {
        useLanguage("de", QLocale("de_DE"));
        QCOMPARE(countedDevices(Role::Leaf, 1), "1 Leaf");
        QCOMPARE(countedDevices(Role::Leaf, 16'384), "16.384 Leafs");
        useLanguage("ja", QLocale("ja_JP"));
        QCOMPARE(countedDevices(Role::Leaf, 1), "リーフ1台");
        QCOMPARE(countedDevices(Role::Leaf, 16'384), "リーフ16,384台");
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
            const QStringList appendix = messagesOf(language).value({"report/chapters", "Appendix", QString()});
            QVERIFY2(text.contains(appendix.value(0, "?")), qPrintable(language.code));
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
