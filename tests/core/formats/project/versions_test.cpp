#include "core/formats/project/database.h"
#include "core/formats/project/files.h"
#include "core/formats/project/project_json.h"
#include "core/present/project_changes.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QTemporaryDir>

using namespace fabricast;

class VersionsTest : public QObject {
    Q_OBJECT

    static QString sample(int version, const QString& suffix) {
        return QString(FABRICAST_SOURCE_DIR "/tests/core/formats/project/versions/%1.%2").arg(version).arg(suffix);
    }

    QString editedSample(int version, const QStringList& statements) {
        const QString path = m_folder.filePath("edited.fabric");
        writeFile(path, readFile(sample(version, "fabric")));
        for (const QString& sql : statements)
            Database(path, Database::Access::Write, _("%1")).run(sql);
        return path;
    }

    QTemporaryDir m_folder;

private slots:
    // Users hold files of these versions. A release adds its own here, and nothing here ever changes.
    void theSamplesOfReleasedVersionsArePinned() {
        const QList<QByteArrayList> sha256{{"49f7080debdb72f1097225049349a7b1018129a32f292b697724bbef1dfb06e3",
                                            "76bdccdb18df4124985fa379e5c83c914bb78593e14d8d54e4895036318871cb"},
                                           {"ed498aa47a1091b79c1c3700352cc5f940f589f05f7d1d9dae7813a54bc067fc",
                                            "aa513149b51eb0949138fa8e0f72fd4d717bc31ebe0ed9f4ade5f707854be7bf"}};
        QVERIFY2(sha256.size() >= schemaVersion - 1, "every version but the newest has been released");
        for (int version = 1; version <= sha256.size(); ++version) {
            QByteArrayList found;
            for (const char* suffix : {"fabric", "json"})
                found.append(
                    QCryptographicHash::hash(readFile(sample(version, suffix)), QCryptographicHash::Sha256).toHex());
            QVERIFY2(found == sha256[version - 1],
                     "a released sample has changed: restore it, and raise schemaVersion");
        }
    }

    void theSchemaIsThatOfItsVersion() {
        const auto schemaOf = [](const QString& path) {
            const Database database(path, Database::Access::Read, _("%1"));
            return database.run("SELECT group_concat(sql, char(10)) FROM sqlite_master").toString();
        };
        saveProject(blankProject(), m_folder.filePath("blank.fabric"));
        QVERIFY2(schemaOf(m_folder.filePath("blank.fabric")) == schemaOf(sample(schemaVersion, "fabric")),
                 "run ./dev generate, after raising schemaVersion if this version has been released");
    }

    void filesOfEveryVersionOpenWhole() {
        for (int version = 1; version <= schemaVersion; ++version) {
            // A database holds the defaults of its day as values. JSON leaves them out, and takes today's.
            Project expected = loadProject(sample(version, "json"));
            Study& study = expected.study;
            if (version <= 2) {
                study.burst.perMonth = 0;
                study.reliability.serverMtbf = study.reliability.serverMtbf.value_or(Hours(6900));
            }
            if (version == 2) {
                study.economics.choosesOptics = false;
                study.reliability.switchRepair = study.reliability.cableRepair = Hours(0);
                for (Option& option : expected.options)
                    for (Circuit& circuit : option.circuits)
                        circuit.ingressPrice = circuit.ingressPrice.value_or(MoneyPerGb(0));
            }
            const OpenedProject opened = openProject(sample(version, "fabric"));
            QVERIFY(opened.project == expected && opened.changes.isEmpty());
        }
    }

    void anOldFileThatHasLostSomethingIsDamaged() {
        for (const char* sql : {"ALTER TABLE job DROP COLUMN bytes", "DROP TABLE note", "PRAGMA user_version = 1"})
            VERIFY_REFUSED(loadProject(editedSample(2, {sql})), "is damaged: it has");
        VERIFY_REFUSED(loadProject(editedSample(2, {"PRAGMA user_version = 3"})), "is damaged: table");
    }

    void anOldCopyOfABuiltInModelLearnsWhatItOffers() {
        const QString json = m_folder.filePath("old.json");
        writeFile(json, readFile(sample(2, "json")).replace("box", "nexus-9332d-gx2b"));
        const QString database =
            editedSample(1, {"UPDATE switch_model SET name = 'nexus-9332d-gx2b'",
                             "UPDATE device_group SET model = 'nexus-9332d-gx2b' WHERE model = 'box'"});
        const ModelId name("nexus-9332d-gx2b");
        for (const QString& path : {json, database}) {
            const auto [project, changes] = openProject(path);
            QCOMPARE(project.catalog.switches[name].balancing, builtInCatalog().switches[name].balancing);
            QCOMPARE(project.catalog.switches[name].buffer, Megabytes(64.5));
            QCOMPARE(project.catalog.switches[name].assumed, QStringList({"balancing", "reduction"}));
            QCOMPARE(changes.size(), 3);
            QCOMPARE(changes[1].address, Address({Element::SwitchModel, name.text}));
            QCOMPARE(changes[1].row->key, "reduction");
            QVERIFY(changes[1].before == Value() && changes[1].after == Value(false));
            QCOMPARE(linesOf(changes)[1], "Switch model nexus-9332d-gx2b: Can sum is now off, and was left out");
        }
    }

    void aNewFileIsNotMigrated() {
        Project project = blankProject();
        QVERIFY(!projectToJson(project).contains("schema"));
        project.catalog.switches[ModelId("sn5400")] = {.ports = 64, .portRate = Gbps(400)};
        for (const char* name : {"new.json", "new.fabric"}) {
            saveProject(project, m_folder.filePath(name));
            const OpenedProject opened = openProject(m_folder.filePath(name));
            QVERIFY(opened.project == project && opened.changes.isEmpty());
        }
        VERIFY_REFUSED(projectFromJson(R"({"fabricast": 1, "schema": 999, "later": 1})"), "saved by a newer Fabricast");
    }
};

FABRICAST_SUITE(VersionsTest)
#include "versions_test.moc"
