#include "core/base/characters.h"
#include "core/base/limits.h"
#include "core/formats/flows/flow_case.h"
#include "core/formats/project/files.h"
#include "core/formats/project/project_json.h"
#include "tests/core/refusal.h"
#include "tests/fuzz/readers.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryFile>

using namespace fabricast;

class UnusualInputTest : public QObject {
    Q_OBJECT

    /// `pattern` so many times, parted by commas, with its %1 counting up.
    static QByteArray many(const QString& pattern, qsizetype count) {
        QByteArrayList items;
        for (qsizetype index = 0; index < count; ++index)
            items.append(QString(pattern).replace("%1", QString::number(index)).toUtf8());
        return items.join(',');
    }

    static Project withGroups(const QByteArray& groups, const QByteArray& bundles = {}) {
        return projectFromJson(R"({"fabricast": 1,
            "catalog": {"servers": {"one": {"gpus": 1, "nics": 1}, "wide": {"gpus": 8, "nics": 8},
                                    "ported": {"gpus": 1, "nics": 16}}},
            "options": [{"name": "a", "halls": {"A": {}}, "groups": {)" +
                               groups + R"(}, "bundles": {)" + bundles + "}}]}");
    }

    static QByteArray group(const char* name, const char* role, const char* model, std::int64_t count) {
        return QString(R"("%1": {"role": "%2", "model": "%3", "count": %4})")
            .arg(name, role, model, QString::number(count))
            .toUtf8();
    }

    static Project withStudy(const QByteArray& study) {
        return projectFromJson(R"({"fabricast": 1, "options": [{"name": "a"}], "study": {)" + study + "}}");
    }

private slots:
    void everyReaderTakesItsSeeds() {
        const QDir seeds(FABRICAST_SOURCE_DIR "/tests/fuzz/seeds");
        QCOMPARE(seeds.entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), std::ssize(fuzz::readers()));
        for (const fuzz::Reader& reader : fuzz::readers()) {
            const QFileInfoList files = QDir(seeds.filePath(reader.name)).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), reader.name);
            for (const QFileInfo& file : files) {
                const QString outcome = test::refusalOf([&] { reader.read(readFile(file.filePath())); });
                QVERIFY2((outcome == "(accepted)") != file.fileName().startsWith("refused"),
                         qPrintable(file.filePath() + ": " + outcome));
            }
        }
    }

    void anOptionMayReachEachLimitButNotPassIt() {
        const auto edge = [](const QByteArray& groups, const QByteArray& oneMore, const char* words) {
            QCOMPARE(test::refusalOf([&] { withGroups(groups); }), "(accepted)");
            VERIFY_REFUSED(withGroups(groups + ',' + oneMore), words);
        };
        const QByteArray server = group("more", "server", "one", 1);
        edge(group("s", "server", "one", limits::hosts), server, "the limit is 262,144");
        edge(group("s", "server", "wide", limits::gpus / 8), server, "the limit is 1,048,576");
        edge(group("s", "server", "ported", limits::nics / 16), server, "the limit is 2,097,152");
        edge(group("s", "leaf", "sn5600", limits::switches), group("more", "leaf", "sn5600", 1), "the limit is 32,768");

        const auto mesh = [](int spines) {
            return withGroups(group("l", "leaf", "sn5600", 2048) + ',' + group("s", "spine", "sn5600", spines),
                              R"("up": {"from": "l", "to": "s", "pattern": "mesh"})");
        };
        QCOMPARE(mesh(2048).options.size(), 1);
        VERIFY_REFUSED(mesh(2049), "the limit is 4,194,304");
    }

    void aProjectMayReachEachLimitButNotPassIt() {
        const auto options = [](const QByteArray& list) {
            return projectFromJson(R"({"fabricast": 1, "options": [)" + list + "]}");
        };
        QCOMPARE(options(many(R"({"name": "%1"})", limits::options)).options.size(), limits::options);
        VERIFY_REFUSED(options(many(R"({"name": "%1"})", limits::options + 1)), "the limit is 64");
        const auto named = [&](qsizetype length) { return options("{\"name\": \"" + QByteArray(length, 'n') + "\"}"); };
        QCOMPARE(named(limits::nameLength).options.size(), 1);
        VERIFY_REFUSED(named(limits::nameLength + 1), "200 characters");

        const auto jobs = [](qsizetype count) {
            return withStudy("\"jobs\": [" + many(R"({"name": "%1"})", count) + ']');
        };
        QCOMPARE(jobs(limits::jobs).study.jobs.size(), limits::jobs);
        VERIFY_REFUSED(jobs(limits::jobs + 1), "the limit is 256");
        VERIFY_REFUSED(withStudy(R"("burst": {"demand_gbps": [1)" + QByteArray(",1").repeated(limits::samples) + "]}"),
                       "the limit is 1,000,000");
    }

    void aNameIsCountedInCharacters() {
        // One UTF-16 unit, two, an accent of its own, a flag, and a family of four.
        for (const QString letter : {"東", "🚀", "e\u0301", "🇯🇵", "👨\u200d👩\u200d👧\u200d👦"}) {
            const QString longest = letter.repeated(limits::nameLength);
            const auto named = [](const QString& name) {
                return withGroups(group(name.toUtf8().constData(), "leaf", "sn5600", 1));
            };
            QCOMPARE(named(longest).options.first().groups.firstKey().text, longest);
            VERIFY_REFUSED(named(longest + letter), "200 characters");
            QCOMPARE(firstCharacters(longest, 3), letter.repeated(3));
            const auto host = [](const QString& name) {
                return flowFileFromJson("{\"links\": [], \"flows\": [], \"hosts\": [\"" + name.toUtf8() + "\"]}")
                    .flowCase;
            };
            QCOMPARE(host(longest + longest).nodes.size(), 1);
            VERIFY_REFUSED(host(longest + longest + 'x'), "400 characters");
        }
        QVERIFY(isLongerThan('e' + QString(u'\u0301').repeated(9999), limits::nameLength));
    }

    void aFlowCaseHasLimits() {
        const auto flows = [](const QByteArray& keys) {
            return flowFileFromJson(R"({"links": [], "flows": [], )" + keys + '}').flowCase;
        };
        const QByteArray names = QByteArray(",0");
        VERIFY_REFUSED(flows("\"hosts\": [0" + names.repeated(limits::hosts) + ']'), "the limit is 262,144");
        VERIFY_REFUSED(flows(R"("hosts": ["a"], "switches": [0)" + names.repeated(limits::switches) + ']'),
                       "the limit is 32,768");
    }

    void deepNestingIsRefusedWhereItBegins() {
        // The text is not valid after its 33rd bracket, so these show that the rest was never read.
        VERIFY_REFUSED(projectFromJson(QByteArray(33, '[') + '?'), "nested more than 32 levels");
        VERIFY_REFUSED(flowFileFromJson(QByteArray(R"({"a":)").repeated(33) + '?'), "nested more than 32 levels");
        VERIFY_REFUSED(projectFromJson(QByteArray(32, '[') + '?'), "not valid JSON");
    }

    void noReaderIsUpsetByDeepNesting() {
        for (const fuzz::Reader& reader : fuzz::readers())
            for (const char* opening : {"[", "{", R"({"out_of_place":)", "graph { subgraph {", "topology: [", "("})
                QVERIFY2(test::refusalOf([&] { reader.read(QByteArray(opening).repeated(20'000)); }) != "(accepted)",
                         reader.name);
    }

    void aFileOverTheLimitIsRefused() {
        QTemporaryFile file;
        QVERIFY(file.open() && file.resize(limits::fileBytes + 1));
        VERIFY_REFUSED(readFile(file.fileName()), "is larger than the limit of 256 MB");
        if (QFile::exists("/dev/zero"))
            VERIFY_REFUSED(readFile("/dev/zero"), "is larger than the limit of 256 MB");
    }
};

FABRICAST_SUITE(UnusualInputTest)
#include "unusual_input_test.moc"
