#include "core/formats/project/database.h"
#include "core/formats/project/files.h"
#include "core/formats/project/project_json.h"
#include "core/model/editing/edit.h"
#include "tests/core/designs/random_project.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <future>
#include <set>

using namespace fabricast;

class ProjectFilesTest : public QObject {
    Q_OBJECT

    static constexpr unsigned seeds = 60;

    static Project example() { return loadProject(":/projects/two-halls.json"); }

    QString savedExample(const QString& name = "study.fabric") {
        saveProject(example(), m_folder->filePath(name));
        return m_folder->filePath(name);
    }

    static QVariant ask(const QString& path, const QString& sql) {
        return Database(path, Database::Access::Write, _("%1")).run(sql);
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void randomProjectsSetEveryRowOfThePropertyTable() {
        std::set<const PropertyInfo*> set;
        for (unsigned seed = 0; seed < seeds; ++seed) {
            const Project project = test::randomProject(seed);
            const int option = static_cast<int>(project.options.size()) - 1;
            for (const Address& address : addressesOf(project) + addressesOf(project.options.last()))
                for (const PropertyInfo* row : propertiesOf(address.kind))
                    if (valueAt(project, option, address, row->key) != row->fallback)
                        set.insert(row);
        }
        for (int kind = 0; kind <= static_cast<int>(Element::Override); ++kind)
            for (const PropertyInfo* row : propertiesOf(static_cast<Element>(kind)))
                QVERIFY2(set.contains(row), row->key);
    }

    void pairsMayBeQuoted() {
        const auto withPairs = [](const QByteArray& pairs) {
            return projectFromJson(R"({"fabricast": 1, "options": [{"name": "a", "halls": {"A": {}},
                "groups": {"s": {"role": "leaf", "model": "sn5600", "count": 4}},
                "bundles": {"b": {"from": "s", "to": "s", "pattern": "list", "pairs": )" +
                                   pairs + "}}}]}");
        };
        QVERIFY(withPairs(R"([["0", "3"], [1, "2"]])") == withPairs("[[0, 3], [1, 2]]"));
        for (const char* pairs : {R"([["0.5", 3]])", R"([["-1", 3]])", R"([["0"]])", "[[true, 1]]", "[3]"})
            VERIFY_REFUSED(withPairs(pairs), "pairs: each entry must be two device numbers");
    }

    void aBudgetIsInTheStudysCurrency() {
        const auto withBudget = [](const QByteArray& amount) {
            return projectFromJson(R"({"fabricast": 1, "options": [{"name": "a"}], "study": {
                "economics": {"currency": "EUR", "per_dollar": 0.9},
                "questions": [{"title": "Which?", "budget": {"capital": )" +
                                   amount + "}}]}}");
        };
        QVERIFY(withBudget("\"€2M\"") == withBudget("2000000"));
        VERIFY_REFUSED(withBudget("\"$2M\""), "is not an amount in EUR");
    }

    void randomProjectsReopenEqual() {
        test::checkProperty(seeds, [&](test::Dice& dice) {
            const Project project = test::randomProject(dice);
            test::require(projectFromJson(projectToJson(project)) == project, "JSON");
            saveProject(project, m_folder->filePath("random.fabric"));
            test::require(loadProject(m_folder->filePath("random.fabric")) == project, "SQLite");
        });
    }

    void theNameChoosesTheFormatToWriteAndTheContentTheOneToRead() {
        QVERIFY(readFile(savedExample("a.JSON")).startsWith('{'));
        QVERIFY(readFile(savedExample("file:b ü?#%1")).startsWith("SQLite format 3"));
        QVERIFY(loadProject(m_folder->filePath("file:b ü?#%1")) == example());
        QVERIFY(QFile::rename(m_folder->filePath("a.JSON"), m_folder->filePath("a.fabric")));
        QVERIFY(loadProject(m_folder->filePath("a.fabric")) == example());
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
    }

    void theTablesAnswerQueriesAndTakeEdits() {
        const QString path = savedExample();
        QCOMPARE(ask(path, "SELECT sum(count) FROM device_group WHERE option_id = 1 AND role = 'server'").toInt(), 64);
        ask(path, "UPDATE bundle SET length_m = 950 WHERE option_id = 1 AND name = 'between'");
        QCOMPARE(loadProject(path).options[0].bundles[BundleId("between")].length.value, 950.0);
    }

    void threadsSaveAndOpenAtOnce() {
        std::array<std::future<bool>, 4> runs;
        for (unsigned seed = 0; seed < runs.size(); ++seed)
            runs[seed] = std::async(std::launch::async, [seed, path = m_folder->filePath(QString::number(seed))] {
                saveProject(test::randomProject(seed), path);
                return loadProject(path) == test::randomProject(seed);
            });
        for (auto& run : runs)
            QVERIFY(run.get());
    }

    void aSaveIsRefusedWhereItWouldDoHarm() {
        const QString path = savedExample();
        Project invalid = example();
        invalid.study.trials = 0;
        VERIFY_REFUSED(saveProject(invalid, path), "study.fabric: study.trials: must be from 1");
        VERIFY_REFUSED(saveProject(example(), m_folder->filePath("absent/x.fabric")), "x.fabric: cannot be written");
        VERIFY_REFUSED(saveProject(example(), m_folder->path()), "cannot be written");
        {
            const Database other(path, Database::Access::Write, _("%1"));
            other.run("BEGIN");
            other.run("UPDATE project SET author = 'somebody else'");
            VERIFY_REFUSED(saveProject(blankProject(), path), "unfinished changes from another program");
        }
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner));
        VERIFY_REFUSED(saveProject(blankProject(), path), "study.fabric: is read-only");
        QVERIFY(loadProject(path) == example());
    }

    void aChangedDatabaseIsChecked_data() {
        QTest::addColumn<QString>("words");
        const auto row = [](const char* sql, const char* words) { QTest::newRow(sql) << QString(words); };
        row("PRAGMA application_id = 7", "is an SQLite database, but not a Fabricast project");
        row("PRAGMA user_version = 999", "was saved by a newer Fabricast: it has format version 999");
        row("DROP TABLE note", "is damaged: table note is missing");
        row("ALTER TABLE job DROP COLUMN bytes", "is damaged: table job lacks the column bytes");
        row("ALTER TABLE job ADD COLUMN owner", "is damaged: table job has an unknown column, owner");
        row("CREATE TABLE copy AS SELECT * FROM project; UPDATE copy SET id = 2; INSERT INTO project SELECT * FROM "
            "copy",
            "is damaged: table project has 2 rows");
        row("UPDATE project SET author = CAST(x'53FC64' AS TEXT)",
            "is damaged: table project has text that is not valid");
        row("DELETE FROM hall", "is damaged: a row of table");
        row("DELETE FROM burst_demand_gbps WHERE position > 0", "table burst, id 1, column demand_gbps_count: is");
        row("UPDATE burst_demand_gbps SET value = -1", "table burst, id 1, column demand_gbps_count: an item must be");
        row("UPDATE device_group SET count = 1e12", "table device_group, id 1, column count: must be from 1");
        row("UPDATE job SET bytes = 'plenty'", "table job, id 1, column bytes: must be a number");
        row("UPDATE bundle SET lossless = 2", "table bundle, id 1, column lossless: must be 0 or 1");
        row("UPDATE fabric SET balancing = 'ecpm'", "table fabric, id 1, column balancing: \"ecpm\" is not one of");
        row("UPDATE device_group SET model = 'none' WHERE name = 'gpu-a'", "options[0].groups.gpu-a.model: no server");
    }

    void aChangedDatabaseIsChecked() {
        QFETCH(QString, words);
        const QString path = savedExample();
        for (const QString& sql : QString(QTest::currentDataTag()).split(';'))
            ask(path, sql);
        VERIFY_REFUSED(loadProject(path), "study.fabric: " + words);
    }

    void brokenFilesAreNamedForWhatTheyAre() {
        const QString path = savedExample();
        const QByteArray whole = readFile(path);
        const auto open = [&](const QByteArray& content) {
            writeFile(path, content);
            return loadProject(path);
        };
        VERIFY_REFUSED(open(""), "study.fabric: is empty");
        VERIFY_REFUSED(open("%PDF-1.7"), "study.fabric: is not a Fabricast project");
        for (const qsizetype length : {qsizetype{6}, qsizetype{99}, qsizetype{4096}, whole.size() - 1})
            VERIFY_REFUSED(open(whole.first(length)), "study.fabric: is cut short");
        for (qsizetype at = 1024; at < whole.size(); at += 7 * 1024)
            VERIFY_REFUSED(open(QByteArray(whole).replace(at, 1024, QByteArray(1024, 'x'))),
                           "study.fabric: is damaged");
        VERIFY_REFUSED(loadProject(m_folder->filePath("absent.fabric")), "absent.fabric: cannot be read");
    }
};

FABRICAST_SUITE(ProjectFilesTest)
#include "project_files_test.moc"
