#include "core/formats/project/files.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>

#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace fabricast;

/// Each save runs in a child process, which dies or runs out of room part of the way through.
class InterruptedSaveTest : public QObject {
    Q_OBJECT

    static constexpr int points = 100; ///< for each of the two formats
    enum Outcome { Saved, Refused, Faulted, Killed };

    Outcome inChild(const std::function<void()>& save) {
        if (m_freshNames) // or each child would try the same names for its temporary files
            QRandomGenerator::global()->discard(100);
        if (const pid_t child = fork(); child != 0) {
            int status = 0;
            waitpid(child, &status, 0);
            if (WIFSIGNALED(status))
                return WTERMSIG(status) == SIGKILL ? Killed : Faulted;
            return static_cast<Outcome>(WEXITSTATUS(status));
        }
        qputenv("TMPDIR", m_folder->path().toUtf8());
        const QString refusal = test::refusalOf(save);
        _exit(refusal == "(accepted)" ? Saved : refusal.contains(m_path + ": cannot be written") ? Refused : Faulted);
    }

    static void die(int) { raise(SIGKILL); }

    Outcome saveWithin(rlim_t bytes, void (*atTheLimit)(int)) {
        return inChild([&] {
            std::signal(SIGXFSZ, atTheLimit);
            const rlimit limit{bytes, bytes};
            setrlimit(RLIMIT_FSIZE, &limit);
            saveProject(m_next, m_path);
        });
    }

    static void addFormats() {
        QTest::addColumn<int>("unused");
        QTest::newRow("study.fabric") << 0;
        QTest::newRow("study.json") << 0;
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_path;
    Project m_old;
    Project m_next;
    QByteArray m_oldBytes;
    QByteArray m_nextBytes;
    QRandomGenerator m_random{8};
    bool m_freshNames = true;

private slots:
    void init() {
        m_freshNames = true;
        m_folder = std::make_unique<QTemporaryDir>();
        m_path = m_folder->filePath(QTest::currentDataTag());
        m_old = loadProject(":/projects/resilience.json");
        m_next = loadProject(":/projects/two-halls.json");
        saveProject(m_next, m_path);
        m_nextBytes = readFile(m_path);
        saveProject(m_old, m_path);
        m_oldBytes = readFile(m_path);
    }

    void aKillAtAnyMomentLeavesTheOldFileOrTheNew_data() { addFormats(); }
    void aKillAtAnyMomentLeavesTheOldFileOrTheNew() {
        QElapsedTimer clock;
        clock.start();
        saveProject(m_old, m_path);
        // The span grows until a save gets through, and shrinks when one does, so the kills follow a busy machine.
        double span = static_cast<double>(clock.nsecsElapsed()) / 1000;
        int kills = 0;
        int saves = 0;
        while (kills < points || saves == 0) {
            const auto micros = static_cast<int>(1 + m_random.bounded(span));
            const Outcome outcome = inChild([&] {
                std::signal(SIGALRM, die);
                const itimerval timer{{}, {micros / 1'000'000, micros % 1'000'000}};
                setitimer(ITIMER_REAL, &timer, nullptr);
                saveProject(m_next, m_path);
            });
            const QByteArray left = readFile(m_path);
            QVERIFY(outcome == Killed || outcome == Saved);
            QVERIFY(left == m_nextBytes || (left == m_oldBytes && outcome == Killed));
            ++(outcome == Killed ? kills : saves);
            span *= outcome == Killed ? 1.03 : 0.85;
            if (left != m_oldBytes)
                writeFile(m_path, m_oldBytes);
        }
        // What the dead left behind is in nobody's way.
        QVERIFY(loadProject(m_path) == m_old);
        saveProject(m_next, m_path);
        QVERIFY(loadProject(m_path) == m_next);
    }

    void aKillAtAnyByteLeavesTheOldFile_data() { addFormats(); }
    void aKillAtAnyByteLeavesTheOldFile() {
        for (int point = 0; point < points; ++point) {
            QCOMPARE(saveWithin(m_random.bounded(m_nextBytes.size()), die), Killed);
            QVERIFY(readFile(m_path) == m_oldBytes);
        }
    }

    void aSaveThatFindsNoNameForItsScratchLeavesTheOldFile_data() { addFormats(); }
    void aSaveThatFindsNoNameForItsScratchLeavesTheOldFile() {
        m_freshNames = false;
        for (int attempt = 0; attempt < 40; ++attempt) { // Qt tries fewer names than this
            const Outcome outcome = saveWithin(100, die);
            QVERIFY(outcome == Killed || outcome == Refused);
            QVERIFY(readFile(m_path) == m_oldBytes);
        }
    }

    void aFullDiskIsReportedAndLeavesOnlyTheOldFile_data() { addFormats(); }
    void aFullDiskIsReportedAndLeavesOnlyTheOldFile() {
        const rlim_t whole = m_nextBytes.size();
        for (const rlim_t bytes : {rlim_t{0}, rlim_t{100}, whole / 3, whole / 2, whole - 1}) {
            QCOMPARE(saveWithin(bytes, SIG_IGN), Refused);
            QVERIFY(readFile(m_path) == m_oldBytes);
        }
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
        QCOMPARE(saveWithin(whole, SIG_IGN), Saved);
        QVERIFY(loadProject(m_path) == m_next);
    }
};

FABRICAST_SUITE(InterruptedSaveTest)
#include "interrupted_save_test.moc"
#endif
