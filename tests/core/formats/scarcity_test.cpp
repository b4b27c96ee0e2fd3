#include "core/base/failure_text.h"
#include "core/formats/project/files.h"
#include "core/formats/tables/sheet.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

#ifdef Q_OS_UNIX

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace fabricast;

/// A limit on the size of this process's files stands in for a full disk.
class ScarcityTest : public QObject {
    Q_OBJECT

    static QString refusalWithin(rlim_t bytes, const std::function<void()>& write) {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        const auto restore = qScopeGuard([&] {
            setrlimit(RLIMIT_FSIZE, &usual);
            std::signal(SIGXFSZ, handler);
        });
        const rlimit limit{bytes, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
        return test::refusalOf(write);
    }

private slots:
    void aWriteThatIsCutShortHasItsCause() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("file");
        for (const qsizetype size : {101, 100'000})
            QCOMPARE(refusalWithin(100, [&] { writeFile(path, QByteArray(size, 'x')); }),
                     path + ": cannot be written: " + qt_error_string(EFBIG) + '.');
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void filesThatBelongTogetherAreReplacedTogether() {
        const QTemporaryDir folder;
        const QString first = folder.filePath("first");
        writeFile(first, "old");
        const QList<FileContent> files{{first, "new"}, {folder.filePath("second"), QByteArray(101, 'x')}};
        QVERIFY(refusalWithin(100, [&] { writeFiles(files); }).contains("second: cannot be written"));
        QCOMPARE(readFile(first), "old");
    }

    void aWorkbookIsNeverWrittenWithPartsCutShort() {
        // Its cells take 200 kB as XML, and the packed file a tenth of that.
        const Sheet sheet{"Items", {QString("Name")}, QList<QList<SheetCell>>(4'000, QList<SheetCell>{QString("x")})};
        for (const rlim_t bytes : {0, 1'000, 100'000})
            QVERIFY(refusalWithin(bytes, [&] { xlsxOf({sheet}); }).contains("no room for its scratch files"));
        QCOMPARE(refusalWithin(1'000'000, [&] { xlsxOf({sheet}); }), "(accepted)");
    }

    void aPipeIsWrittenToAndNotReplaced() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(path), S_IRWXU), 0);
        const int reader = open(qPrintable(path), O_RDONLY | O_NONBLOCK);
        writeFile(path, "text");
        QByteArray got(4, '\0');
        QCOMPARE(read(reader, got.data(), got.size()), 4);
        close(reader);
        QCOMPARE(got, "text");
    }

    void lackOfMemoryIsSaidInWords() {
        QVERIFY(failureText(std::bad_alloc()).contains("not enough memory"));
        QCOMPARE(failureText(InputError("a", "b.")), "a: b.");
    }
};

FABRICAST_SUITE(ScarcityTest)
#include "scarcity_test.moc"

#endif
