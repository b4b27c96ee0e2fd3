#include "core/base/memo.h"
#include "core/base/work.h"
#include "tests/support/suite.h"

#include <atomic>

using namespace fabricast;

class WorkTest : public QObject {
    Q_OBJECT

private slots:
    void nestedLoopsRunEachTaskOnce() {
        std::vector<int> runs(400);
        std::atomic<int> reports = 0;
        const Work work{{}, [&](double) { ++reports; }};
        inParallel(20, work, [&](std::size_t outer) {
            inParallel(20, work.quiet(), [&](std::size_t inner) { ++runs[20 * outer + inner]; });
        });
        QCOMPARE(runs, std::vector<int>(400, 1));
        QCOMPARE(reports, 20);
    }

    void aFailureNeverLetsAnotherLoopReturnHalfDone() {
        std::atomic<int> cutShort = 0;
        const auto each = [&](std::size_t outer) {
            if (outer == 1)
                throw std::range_error("second");
            std::atomic<int> done = 0;
            inParallel(100'000, {}, [&](std::size_t) { ++done; });
            cutShort += done == 100'000 ? 0 : 1;
        };
        QVERIFY_THROWS_EXCEPTION(std::range_error, inParallel(4, {}, each));
        QCOMPARE(cutShort, 0);
    }

    void stoppedWorkThrows() {
        std::stop_source source;
        const auto stop = [&](std::size_t) { source.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, inParallel(10'000, {source.get_token()}, stop));
    }

    void aFullMemoDropsWhatWasUsedLongestAgo() {
        Memo memo;
        const auto has = [&](int number) { return memo.find<int>(0, [&](int it) { return it == number; }) != nullptr; };
        memo.keep(0, 1, QString("of another type"));
        for (int number = 0; number < 100; ++number) {
            memo.keep(0, 0.25, number);
            QVERIFY(has(0));
        }
        QVERIFY(has(99) && has(98) && has(97) && !has(96));
        QVERIFY(memo.find<QString>(0, [](const QString&) { return true; }) != nullptr);
    }
};

FABRICAST_SUITE(WorkTest)
#include "work_test.moc"
