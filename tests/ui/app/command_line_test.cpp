#include "core/formats/project/files.h"
#include "tests/support/nccl_logs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

using namespace fabricast;

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Ran {
        int code = 0;
        QByteArray out;
        QString error;

        [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(out).object(); }
    };

    /// Runs the program with no display, and after a shell command that sets a limit.
    static Ran run(const QStringList& arguments, const QString& limit = {}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        if (limit.isEmpty())
            process.start(FABRICAST_PROGRAM, arguments);
        else
            process.start("sh", QStringList{"-c", limit + R"(; exec "$0" "$@")", FABRICAST_PROGRAM} + arguments);
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    const QString m_study = FABRICAST_SOURCE_DIR "/projects/two-halls.json";
    QTemporaryDir m_folder;

private slots:
    void analyzeTakesItsFlags() {
        const QJsonObject found =
            run({"analyze", m_study, "--option", "contained", "--only", "pause, failure", "--pause-at", "gpu-b[7]",
                 "--fail", "spine-a[0]", "--fail", "spine-a[1]", "--json"})
                .json();
        QCOMPARE(found.keys(), QStringList({"failure", "option", "pause"}));
        QCOMPARE(found["pause"]["halls_reached"], QJsonArray{"B"});
        QCOMPARE(found["failure"]["cases"].toArray().size(), 1);
        QCOMPARE(found["failure"]["cases"][0]["uplink_lost_share"], 0.25);
    }

    void measureReadsALogAndComparesIt() {
        Project slow = loadProject(m_study);
        slow.study.jobs = {{.gpus = 16, .transferRatio = 150}};
        const QString log = m_folder.filePath("run.log");
        writeFile(log, test::ncclLogOf(slow).toUtf8());
        const QJsonObject found = run({"measure", log, "--json"}).json();
        QCOMPARE(found["kind"], "nccl-tests");
        QCOMPARE(found["ranks"], 16);
        QCOMPARE(found["points"][0].toObject().keys(), QStringList({"busbw_gbs", "bytes", "time_us"}));
        QCOMPARE(run({"measure", log, "--against", m_study, "--json"}).json().value("against")["likely"],
                 QJsonArray{"tcp-fallback"});
        QVERIFY(run({"measure", log, "--against", m_study, "--option", "routed"}).out.contains("Routed should reach"));

        QVERIFY(run({"measure", log, "--against", m_study}).out.contains("whatever slows this run"));
        QVERIFY(!run({"measure", log, "--ranks", "16"}).out.contains("contradict"));
        QVERIFY(run({"measure", log, "--ranks", "64"}).out.contains("contradict"));
        QVERIFY(run({"measure", log, "--collective", "all-gather"}).out.contains("contradict"));
        QVERIFY(run({"import", log + ".absent", "-o", log + ".json"}).error.contains("cannot be read"));

        writeFile(log, "all_reduce_perf\n8 2 float sum -1 31.40 0.00 0.00 0 30.10 0.00 0.00 0");
        const Ran open = run({"measure", log, "--against", m_study});
        QVERIFY2(open.code == 2 && open.error.contains(log) && open.error.contains("--ranks"), qPrintable(open.error));
        QCOMPARE(run({"measure", log, "--against", m_study, "--ranks", "16"}).code, 0);
        QCOMPARE(run({"measure", log, "--run", "2"}).code, 2);
    }

    void importTellsRolesAndRowsAndTakesAChoice() {
        const QString list = m_folder.filePath("cables.csv"), project = m_folder.filePath("site.json");
        writeFile(list, "from_device,to_device\nn1,leaf1\nn2,leaf1\npdu1,leaf1\n");
        const Ran doubted = run({"import", list, "-o", project});
        QCOMPARE(doubted.code, 0);
        QVERIFY2(doubted.error.contains("warning: There are no GPUs"), qPrintable(doubted.error));
        QVERIFY2(doubted.out.contains("Host without GPUs (2): n[1-2]") && doubted.out.contains("(1): line 4"),
                 doubted.out);
        const QJsonObject chosen = run({"import", list, "--role", "n*=gpu", "--json"}).json();
        QCOMPARE(chosen["gpus"], 16);
        QCOMPARE(chosen["doubts"], QJsonArray());
        QCOMPARE(chosen["devices"][1]["basis"], "chosen");
        QCOMPARE(chosen["rows"]["imported"], 2);
        QCOMPARE(chosen["rows"]["skipped"][0]["lines"], "4");
        QCOMPARE(run({"import", list, "--role", "m1=gpu"}).code, 2);
    }

    void analyzeDrainsAndFindsPairs() {
        const QStringList failures{"analyze", m_study, "--option", "Contained", "--only", "failure", "--json"};
        const QJsonValue drain = run(failures + QStringList{"--drain", "spine-a[0]"}).json().value("failure");
        QCOMPARE(drain["drained"]["uplink_lost_share"], 0.125);
        QCOMPARE(drain["drained"]["outage_s"], 0);
        const QJsonValue pairs = run(failures + QStringList{"--pairs"}).json().value("failure")["pairs"];
        QCOMPARE(pairs["pairs"], 536 * 535 / 2); // 16 spines, 512 uplinks and 8 cables between the halls
        QCOMPARE(pairs["cases"][0]["what"], "Switches spine-a[0] and spine-a[1]");
        QCOMPARE(pairs["cases"][0]["like_it"], 8 * 7 / 2);
    }

    void measureReadsAMonitoringExport() {
        const QString file = m_folder.filePath("traffic.csv");
        writeFile(file, "In;Out\n1.250;500\n2.000;750");
        QStringList arguments{"measure", file, "--json"};
        for (const QStringList& answer : {QStringList{"--to-cloud", "in", "--from-cloud", "2"},
                                          {"--decimal", "comma"},
                                          {"--unit", "Mbit/s"},
                                          {"--sample", "5 min"}}) {
            const Ran open = run(arguments);
            QVERIFY2(open.code == 2 && open.error.contains(answer.first()), qPrintable(open.error));
            arguments += answer;
        }
        const QJsonValue burst = run(arguments).json().value("burst");
        QCOMPARE(burst["demand_gbps"], QJsonArray({1.25, 2}));
        QCOMPARE(burst["return_gbps"], QJsonArray({0.5, 0.75}));
        QCOMPARE(burst["sample_s"], 300);

        writeFile(file, "Time,ifHCOutOctets\n9:00,0\n9:01,7.5e9\n9:02,22.5e9");
        QCOMPARE(run({"measure", file, "--json"}).json().value("peak_gbps"), 2);
        writeFile(file, "Time,Gbps\n");
        QVERIFY(run({"measure", file}).error.contains("monitoring export"));
    }

    void compareAnswersInWordsAndInJson() {
        QVERIFY(run({"compare", m_study}).out.contains("Recommended: Direct Connect"));
        const QJsonObject found = run({"compare", m_study, "--json"}).json();
        QCOMPARE(found["options"].toArray().size(), 7);
        QCOMPARE(found["questions"][0]["recommended"], "Routed");
        QCOMPARE(found["questions"][0]["rejected"][0]["option"], "Today");
    }

    void convertKeepsEveryExample() {
        for (const QFileInfo& example : QDir(FABRICAST_SOURCE_DIR "/projects").entryInfoList({"*.json"})) {
            QCOMPARE(run({"convert", example.filePath(), m_folder.filePath("a study.fabric")}).code, 0);
            QCOMPARE(run({"convert", m_folder.filePath("a study.fabric"), m_folder.filePath("back.json")}).code, 0);
            QVERIFY(loadProject(m_folder.filePath("back.json")) == loadProject(example.filePath()));
        }
    }

    void reportNeedsNoDisplay() {
        QCOMPARE(run({"report", m_study, "-o", m_folder.filePath("report.pdf")}).code, 0);
        QVERIFY(readFile(m_folder.filePath("report.pdf")).startsWith("%PDF"));
    }

    void badInputExitsWithTwoAndNamesTheCause() {
        const QList<std::pair<QStringList, QString>> cases{
            {{"analyse", m_study}, "Did you mean \"analyze\"?"},
            {{"analyze"}, "fabricast analyze PROJECT"},
            {{"analyze", m_study, "--jsn"}, "Did you mean \"--json\"?"},
            {{"analyze", m_study, "--option", "Rooted"}, "Did you mean \"Routed\"?"},
            {{"analyze", m_study, "--only", "job"}, "Did you mean \"jobs\"?"},
            {{"analyze", m_study, "--fail", "spine-a[8]"}, "counts from 0 to 7"},
            {{"analyze", m_study, "--pause-at", "gpu-a"}, "name one device"},
            {{"compare", m_folder.filePath("absent.json")}, "absent.json"},
            {{"report", m_study}, "-o"},
            {{"report", m_study, "-o", m_folder.filePath("no/such/folder.pdf")}, "cannot be written"},
            {{"convert", m_study, m_folder.filePath("study.txt")}, ".fabric or .json"},
            {{m_study}, "no display"}};
        for (const auto& [arguments, words] : cases) {
            const Ran ran = run(arguments);
            QVERIFY2(ran.code == 2 && ran.out.isEmpty() && ran.error.contains(words),
                     qPrintable(arguments.join(' ') + ": " + ran.error));
        }
    }

    void aCommandThatSucceedsPrintsNoWarning() {
        const Ran ran = run({"export", m_study, "--as", "drawio", "-o", m_folder.filePath("site.drawio")});
        QCOMPARE(ran.code, 0);
        QCOMPARE(ran.error, QString());
    }

    void aCatalogGoesIntoAProjectAndOutAgain() {
        const QString file = FABRICAST_SOURCE_DIR "/tests/fuzz/seeds/catalog/quotation.json";
        const QString study = m_folder.filePath("quoted.fabric");
        const QString shared = m_folder.filePath("shared.json");
        QVERIFY(run({"import-catalog", m_study, file, "-o", study}).out.contains("Server model ours-8 is added"));
        QCOMPARE(run({"export-catalog", study, "-o", shared}).code, 0);
        QVERIFY(loadCatalog(shared) == loadProject(study).catalog);
        QVERIFY(loadCatalog(shared).servers.contains(ModelId("ours-8")));
        QVERIFY(run({"import-catalog", m_study, shared, "-o", shared}).error.contains("is the input itself"));
    }

    void aMigrationIsReportedOnStandardError() {
        const QString old = m_folder.filePath("old.json");
        writeFile(old, R"({"fabricast": 1, "catalog": {"switches": {"sn5400": {}}}, "options": [{"name": "a"}]})");
        const Ran ran = run({"convert", old, m_folder.filePath("new.json")});
        QVERIFY(ran.code == 0 && ran.out.isEmpty());
        QVERIFY2(ran.error.contains("Switch model sn5400: Can sum is now off"), qPrintable(ran.error));
    }

    void aFlowCaseIsSolvedOrRefusedByName() {
        const QString file = FABRICAST_SOURCE_DIR "/tests/fuzz/seeds/flow-case/incast.json";
        QVERIFY(!run({"flows", file, "--json"}).json()["finish_us"].toObject().isEmpty());
        QVERIFY(run({"flows", m_study}).error.contains("two-halls.json: is a project, not a flow case"));
    }

    void aFullDiskIsNamed() {
        const Ran file = run({"export", m_study, "--as", "dot", "-o", m_folder.filePath("full.dot")}, "ulimit -f 8");
        QVERIFY2(file.code == 2 && file.error.contains(qt_error_string(EFBIG)), qPrintable(file.error));
        if (QFile::exists("/dev/full"))
            QVERIFY(run({"--help"}, "exec >/dev/full").error.contains(qt_error_string(ENOSPC)));
    }

    void theManualsReferenceIsCurrent() {
        const QString folder = FABRICAST_SOURCE_DIR "/docs/reference/";
        QVERIFY2(readFile(folder + "fields.md") == run({"reference"}).out, "run ./dev generate");
        QVERIFY2(readFile(folder + "commands.md").endsWith("```\n" + run({"--help"}).out + "```\n"),
                 "run ./dev generate");
    }
};

FABRICAST_SUITE(CommandLineTest)
#include "command_line_test.moc"
