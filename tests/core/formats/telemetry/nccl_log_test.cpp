#include "core/formats/telemetry/nccl_log.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace fabricast {

class NcclLogTest : public QObject {
    Q_OBJECT

    const QString m_ranks = "# Using devices\n"
                            "#  Rank  0 Group  0 Pid    501 on    ash device  0 [0000:1b:00] NVIDIA H100\n"
                            "#  Rank  1 Group  0 Pid    502 on    ash device  1 [0000:43:00] NVIDIA H100\n"
                            "#  Rank  2 Group  0 Pid    611 on    elm device  0 [0000:1b:00] NVIDIA H100\n"
                            "#  Rank  3 Group  0 Pid    612 on    elm device  1 [0000:43:00] NVIDIA H100\n";
    const QString m_heading =
        "#     size     count   type  redop  root   time  algbw  busbw #wrong   time  algbw  busbw #wrong\n"
        "#      (B) (elements)                      (us) (GB/s) (GB/s)          (us) (GB/s) (GB/s)\n";
    const QString m_rows =
        "         0         0  float    sum    -1   0.21   0.00   0.00      0   0.20   0.00   0.00      0\n"
        "         8         2  float    sum    -1  31.40   0.00   0.00      0  30.10   0.00   0.00      0\n"
        "   1048576    262144  float    sum    -1  104.9  10.00  15.00      0  99.90  10.50  15.74      0\n"
        "1073741824 268435456  float    sum    -1  21475  50.00  75.00      0  20000  53.69  80.53      0\n";
    const QString m_whole = m_ranks + m_heading + m_rows + "# Avg bus bandwidth    : 30.5\n";

    static NcclRun only(const QString& text) {
        const QList<NcclRun> runs = readNcclLog(text.toUtf8());
        return runs.size() == 1 ? runs.first() : NcclRun();
    }

    static QList<double> timesOf(const NcclRun& run) {
        QList<double> times;
        for (const MeasuredPoint& point : run.points)
            times.append(point.time.value);
        return times;
    }

    [[nodiscard]] QString replaced(const char* pattern, const QString& with) const {
        return QString(m_whole).replace(QRegularExpression(pattern, QRegularExpression::MultilineOption), with);
    }

    static QList<NcclAlgorithm> algorithmsOf(const NcclRun& run) {
        return run.settings.algorithms ? run.settings.algorithms->value : QList<NcclAlgorithm>();
    }

    /// "A" is the heading of a process with two GPUs, "a2" its second row and "." an average. B is half as quick.
    static QByteArray printedInOrder(const QString& order) {
        QString text;
        for (const QString& piece : order.split(' ')) {
            const int step = piece.mid(1).toInt();
            const int slowness = piece.startsWith('b') ? 2 : 1;
            if (piece == ".")
                text += "# Avg bus bandwidth    : 7.5\n";
            else if (step > 0)
                text += QString("%1 %2 float sum -1 %3.0 %4.00 %4.00 0\n")
                            .arg(step * 1'000'000)
                            .arg(step * 250'000)
                            .arg(step * slowness * 100)
                            .arg(10 / slowness);
            else
                text += QString("# Collective test starting: all_reduce_perf\n# nThread 1 nGpus 2 minBytes 1000000\n# "
                                "Using devices\n"
                                "# Rank 0 Group 0 Pid 9 on %1 device 0 [0x0b] A100\n# Rank 1 Group 0 Pid 9 on %1 "
                                "device 1 [0x0c] A100\n"
                                "# size count type redop root time algbw busbw #wrong\n")
                            .arg(piece);
        }
        return text.toUtf8();
    }

private slots:
    void readsALogHoweverItWasPasted_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("as printed") << m_whole;
        QTest::newRow("CRLF") << replaced("\n", "\r\n");
        QTest::newRow("tabs") << replaced(" +", "\t");
        QTest::newRow("no-break spaces") << replaced(" ", QChar(0xa0));
        QTest::newRow("mpirun") << replaced("^", "[1,0]<stdout>:");
        QTest::newRow("mpirun inside rows") << replaced(" -1 ", " -1[1,0]<stdout>:");
        QTest::newRow("mpiexec inside rows") << replaced("(?<= -1)|^", "[0]");
        QTest::newRow("srun") << replaced("^", " 0: ");
        QTest::newRow("kubectl") << replaced("^", "[pod/launcher-7/nccl] 2031-04-05T06:07:08.123456789Z ");
        QTest::newRow("syslog") << replaced("^", "Apr  5 06:07:08 1 20 ");
        QTest::newRow("quoted Markdown") << "It is slow:\n> ```text\n" + replaced("^", "> ") + "```\n";
        QTest::newRow("Markdown table") << m_ranks + QString(m_rows).replace(QRegularExpression(" +"), " | ");
        QTest::newRow("colours") << replaced("^(.+)$", "\x1b[32m\\1\x1b[0m");
        QTest::newRow("one line") << m_ranks + m_rows.simplified();
        QTest::newRow("no heading") << m_ranks + m_rows;
        QTest::newRow("no root") << replaced(" -1 | root ", " ");
        QTest::newRow("error column") << replaced("      0\\b(?!  | +float)|(?<=\\.\\d\\d)      0", "  2e-07");
        QTest::newRow("unchecked") << replaced("(?<=\\.\\d\\d)      0", "    N/A");
        QTest::newRow("timestamps") << replaced("(?<=  0)$", "  2031-04-05 06:07:08");
        QTest::newRow("per iteration") << replaced("(?<=\\.\\d\\d)      0", "  0  19.00  22.00  21.90  3.10");
        QTest::newRow("messages between rows")
            << replaced("\n", "\nash:501:520 [0] NCCL INFO Channel 00/02 :  0  1  2  3\n 4 5 6 7 8 9 10 11 12\n");
        QTest::newRow("messages inside rows")
            << replaced(" -1 ", " -1ash:501:501 [0] NCCL INFO Launch mode Parallel\nelm:611:611 [0] NCCL INFO done\n");
        QTest::newRow("after a failed start") << m_ranks + "ash: Test NCCL failure\n" + m_whole;
    }

    void readsALogHoweverItWasPasted() {
        QFETCH(QString, text);
        const NcclRun run = only(text);
        QCOMPARE(run.title(), "All-reduce on 4 GPUs in 2 servers");
        QCOMPARE(timesOf(run), QList<double>({31.4, 104.9, 21475}));
        QCOMPARE(run.points.last().size.value, 1073741824);
        QCOMPARE(run.points.last().busBandwidth.value, 75);
        QCOMPARE(run.notes, QStringList());
    }

    void readsWhatPowerShellSaves() {
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(m_whole);
        QCOMPARE(readNcclLog(wide).first().ranks, 4);
    }

    void theFirstVersionsCountMilliseconds() {
        const QString rows = "  4  1  float  sum  0.012  0.00  0.00  0e+00  0.011  0.00  0.00  0e+00\n"
                             "  8000000  2000000  float  sum  2.000  4.00  6.00  0e+00  2.100  3.81  5.71  0e+00\n";
        for (const char* heading : {"", "# bytes N type op time algbw busbw res time algbw busbw res\n"}) {
            QCOMPARE(timesOf(only(heading + rows)), QList<double>({12, 2000}));
            QCOMPARE(only(heading + rows).ranks, 4);
        }
    }

    void coarseTimesAndCpuTimesComeFromTheBandwidth() {
        QCOMPARE(timesOf(only("1200000000 300000000 float sum -1 1e+05 10.00 15.00 0")), QList<double>{120'000});
        QCOMPARE(timesOf(only("1000000000 250000000 float sum -1 1e+05 10.00 15.00 0")), QList<double>{100'000});
        const NcclRun run = only("# size count type redop root cputime algbw busbw #wrong\n"
                                 "8 2 float sum -1 6.10 0.00 0.00 0\n"
                                 "1000000000 250000000 float sum -1 7.25 10.00 15.00 0");
        QCOMPARE(timesOf(run), QList<double>{100'000});
        QVERIFY(run.notes.join(' ').contains("CPU's time") && run.notes.join(' ').contains("1 row"));
    }

    void theColumnsAloneTellTheTest_data() {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("test");
        QTest::addColumn<int>("ranks");
        const auto row = [](const char* name, const char* start, const char* timings,
                            const char* inPlace) -> QTestData& {
            return QTest::newRow(name) << QString("1024000000 %1 %2 0 %2 %3").arg(start, timings, inPlace);
        };
        row("all-reduce", "256000000 float sum -1", "10240 100.00 187.50", "0") << "all_reduce" << 16;
        row("two ranks", "256000000 float sum -1", "10240 100.00 100.00", "0") << "all_reduce" << 2;
        row("many ranks", "256000000 float sum -1", "102400 10.00 19.98", "0") << "all_reduce" << 0;
        row("all-gather", "250000 float none -1", "10240 100.00 99.90", "0") << "all_gather" << 1024;
        row("old all-gather", "64000000 float", "10240 75.00 75.00", "0") << "all_gather" << 4;
        row("reduce-scatter", "64000000 half sum -1", "10240 100.00 87.50", "0") << "reduce_scatter" << 8;
        row("all-to-all", "32000000 float none -1", "10240 100.00 87.50", "N/A") << "alltoall" << 8;
        row("broadcast", "256000000 float none 0", "10240 100.00 100.00", "0") << "broadcast" << 0;
        row("old broadcast", "256000000 float 3", "10240 100.00 100.00", "0") << "broadcast" << 0;
        row("send-receive", "256000000 float sum -1", "10240 100.00 100.00", "N/A") << "sendrecv" << 0;
    }

    void theColumnsAloneTellTheTest() {
        QFETCH(QString, row);
        const NcclRun run = only(row);
        QTEST(run.test, "test");
        QTEST(run.ranks.value_or(0), "ranks");
        QCOMPARE(run.whyNoRanks.isEmpty(), run.ranks.has_value());
        QCOMPARE(run.whyNoCollective.isEmpty(), run.collective.has_value());
    }

    void rowsThatDisagreeInTheLastDigitStillGiveTheRanks() {
        QCOMPARE(only("1024000000 256000000 float sum -1 10240 100.00 187.46 0 10240 100.00 187.46 0\n"
                      "2048000000 512000000 float sum -1 20480 100.00 187.53 0 20480 100.00 187.53 0")
                     .title(),
                 "All-reduce on 16 GPUs");
    }

    void twoTestsThatPrintAlikeAreNotGuessed() {
        const QString row = "1024000000 32000000 float none -1 10240 100.00 87.50 N/A 10240 100.00 87.50 N/A\n";
        QVERIFY(only(row).whyNoCollective.contains("all_gather and alltoall"));
        QCOMPARE(only(row).ranks, 8);
        QCOMPARE(only("$ srun ./build/alltoall_perf -c 0\n" + row).collective, Collective::AllToAll);
        QCOMPARE(only(row + "# Collective test concluded: all_gather_perf_mpi").collective, Collective::AllGather);
    }

    void rankLinesAreCheckedAgainstTheColumns() {
        const NcclRun cut = only(replaced("^#  Rank  [23].*$", "..."));
        QCOMPARE(cut.title(), "All-reduce on 4 GPUs");
        QVERIFY(cut.notes.first().contains("list 2 ranks"));
        QCOMPARE(only(replaced("^#  Rank  [12].*$", "...")).title(), "All-reduce on 4 GPUs");

        const NcclRun alone = only(replaced("Rank  \\d", "Rank  0").section("#     size", 0, 0) +
                                   "8000 2000 float sum -1 4.00 2.00 0.00 0");
        QCOMPARE(alone.ranks, 1);
        QVERIFY(alone.notes.first().contains("MPI=1"));
    }

    void theRankLinesThatAreLeftTellTheServers() {
        const NcclRun cut = only(replaced("^#  Rank  3.*$", "..."));
        QCOMPARE(cut.title(), "All-reduce on 4 GPUs in 2 servers");
        QVERIFY(cut.notes.last().contains("to have 2 ranks"));
        // Ranks that go round the hosts in turn are not in blocks.
        const QString inTurn = replaced("^#  Rank  3.*$", "")
                                   .replace("502 on    ash device  1 [0000:43", "502 on elm device 0 [0000:1b")
                                   .replace("611 on    elm device  0 [0000:1b", "611 on ash device 1 [0000:43");
        QCOMPARE(only(inTurn).hosts, std::nullopt);
    }

    void aFailureBelongsToItsOwnRun() {
        const QString failure = "elm: Test NCCL failure common.cu:307 'remote process exited'\n";
        const QList<NcclRun> runs = readNcclLog((m_ranks + m_rows + failure + m_whole).toUtf8());
        QVERIFY(runs.size() == 2 && runs[0].failed && !runs[1].failed);
        QVERIFY(runs[0].notes.first().contains("failed"));
        QVERIFY(!only(m_ranks + failure + m_whole).failed);
    }

    void aRunThatWasStoppedHasFailed() {
        for (const char* line : {"slurmstepd: error: *** JOB 7 ON ash CANCELLED AT 2031-04-05T06:07:08 ***\n",
                                 "mpirun noticed that process rank 2 exited on signal 9 (Killed).\n", "^C\n"}) {
            QVERIFY2(only(m_ranks + m_rows + line).failed, line);
            QVERIFY2(!only(line + m_whole + line).failed, line);
            QVERIFY2(!only(m_ranks + m_rows + line + "# Avg bus bandwidth : 30.5\n").failed, line);
        }
    }

    void aLogThatEndsBeforeItsLargestSizeIsUnfinished() {
        const QString opening = "# nThread 1 nGpus 1 minBytes 8 maxBytes %1 step: 2(factor) warmup iters: 5\n";
        QCOMPARE(only(opening.arg(8'000'000'000) + m_ranks + m_rows).stopsShortOf, Bytes(8e9));
        QVERIFY(!only(opening.arg(2'000'000'000) + m_ranks + m_rows).stopsShortOf);
        QVERIFY(!only(opening.arg(8'000'000'000) + m_whole).stopsShortOf);
        const QString reduced = "# Reducing maxBytes to 2000000000 due to memory limitation\n";
        QVERIFY(!only(opening.arg(8'000'000'000) + m_ranks + reduced + m_rows).stopsShortOf);
    }

    void wrongValuesAreSeenWhereverTheyAreCounted() {
        QVERIFY(!only(m_whole + "# Out of bounds values : 0 OK\n").wrongValues);
        QVERIFY(only(m_whole + "# Out of bounds values : 16 FAILED\n").wrongValues);
        QVERIFY(only(replaced("75.00      0", "75.00 3")).wrongValues);
        QVERIFY(only(replaced("80.53      0", "80.53 1.2e+07")).wrongValues);
        QVERIFY(!only(replaced(R"((?<=\.\d\d)      0)", "")).wrongValues);
    }

    void serversOfOneNameAreToldApartByTheirGpus() {
        QCOMPARE(only(replaced("elm", "ash")).hosts, 2);
        QCOMPARE(only(replaced(R"(\w+ device +\d)", "ash device 0")).hosts, 2);
        // Each rank may have been shown one GPU, whose short address is that of the others.
        QCOMPARE(only(replaced(R"(device +\d \S+)", "device 0 [0x00]")).hosts, 2);
    }

    void severalRunsStayApart() {
        const QString gather = "$ all_gather_perf\n# Using devices\n8192 256 float none -1 8.19 1.00 0.88 N/A\n";
        const QList<NcclRun> runs = readNcclLog((m_whole + m_rows + gather).toUtf8());
        QCOMPARE(runs.size(), 3);
        QCOMPARE(timesOf(runs[1]), timesOf(runs[0]));
        QCOMPARE(runs[2].title(), "All-gather on 8 GPUs");
    }

    void messagesTellTheTransport() {
        const auto with = [&](const char* message) {
            return only(m_ranks + "ash:1:2 [0] NCCL INFO " + message + '\n' + m_rows);
        };
        QCOMPARE(with("NET/Socket : Using [0]eth0:10.0.0.1<0>").usesSockets, std::nullopt);
        QCOMPARE(with("Using network Socket").usesSockets, true);
        QCOMPARE(with("NET/OFI Selected Provider is tcp\nNCCL INFO Using network AWS Libfabric").usesSockets, true);
        QCOMPARE(with("NET/OFI Selected provider is efa\nNCCL INFO Using network Libfabric").usesSockets, false);
        QCOMPARE(with("NET/OFI Selected Provider is tcp\nNCCL INFO Using network IB").usesSockets, false);
        QCOMPARE(with("NCCL_IB_HCA set to mlx5_0,mlx5_1").settings.nics.value_or(NcclVariable<int>()).value, 2);
        QCOMPARE(with("Channel 00/0 : 1[1] -> 2[0] [send] via NET/Socket/0").usesSockets, true);
        QCOMPARE(with("Channel 00/0 : 1[1] -> 2[0] [send] via NET/IB/0").usesGpuDirect, false);
        QCOMPARE(with("Channel 00/0 : 1[1] -> 2[0] [send] via NET/IBext_v8/3(1)/GDRDMA").usesGpuDirect, true);
        QCOMPARE(algorithmsOf(with("NCCL_ALGO set by environment to Ring")), QList{NcclAlgorithm::Ring});
        QVERIFY(with("Channel 00 : 0[0] -> 1[1] via SHM/direct/direct").usesHostMemory);
        QVERIFY(with("16 coll channels, 0 collnet channels, 0 nvls channels, 16 p2p channels").lacksNvls);
        QVERIFY(!with("16 coll channels, 0 collnet channels, 10 nvls channels").lacksNvls);
        QCOMPARE(with("NET/IB : Using [0]mlx5_0:1/IB [1]mlx5_1+mlx5_2:1/IB [RO]; OOB eth0:10.0.0.1<0>").nicsFound, 3);
        QCOMPARE(with("NET/IB : Using [0]mlx5_0:1/IB [1]ml").nicsFound, std::nullopt);
        QCOMPARE(with("AllReduce: 1073741824 Bytes -> Algo TREE proto SIMPLE").chosenAlgorithm, NcclAlgorithm::Tree);
        QCOMPARE(with("1073741824 Bytes -> Algo 1 proto 2 time 9.5").chosenAlgorithm, NcclAlgorithm::Ring);
        QCOMPARE(with("8 Bytes -> Algo 0 proto 0 time 9.5").chosenAlgorithm, std::nullopt);
    }

    void variablesAreReadWhereverTheyStand() {
        const char* setTwice = "NCCL_IB_QPS_PER_CONNECTION=2\n"
                               "ash:1:2 [0] NCCL INFO NCCL_IB_QPS_PER_CONNECTION set by environment to 4.";
        for (const char* line :
             {"mpirun -x NCCL_IB_QPS_PER_CONNECTION=4 -x NCCL_DEBUG all_reduce_perf -b 8",
              "export NCCL_IB_QPS_PER_CONNECTION=\"4\"", "NCCL_IB_QPS_PER_CONNECTION=4",
              "srun --export=ALL,NCCL_IB_QPS_PER_CONNECTION=4,NCCL_DEBUG=INFO all_reduce_perf", setTwice})
            QCOMPARE(only(line + ('\n' + m_whole)).settings.queuePairs.value_or(NcclVariable<int>()).value, 4);
        for (const char* line :
             {"# export NCCL_IB_DISABLE=1", "export NCCL_IB_DISABLE=1\nunset NCCL_IB_DISABLE", "NCCL_IB_DISABLE=0"})
            QCOMPARE(only(line + ('\n' + m_whole)).settings.disablesRdma, "");

        const auto runs = readNcclLog(("export NCCL_NET=socket\nNCCL_P2P_DISABLE=1 all_reduce_perf -b 8\n" + m_whole +
                                       "all_reduce_perf -b 8\n" + m_whole + "all_reduce_perf -b 8\n" + m_whole)
                                          .toUtf8());
        QCOMPARE(runs.first().settings.disablesP2p, "NCCL_P2P_DISABLE=1");
        QCOMPARE(runs.last().settings.disablesP2p, "");
        QCOMPARE(runs.last().settings.disablesRdma, "NCCL_NET=socket");
    }

    void variablesMeanWhatNcclTakesThemToMean() {
        using enum NcclAlgorithm;
        const auto with = [&](const char* variable) { return only(variable + ('\n' + m_whole)); };
        QCOMPARE(algorithmsOf(with("NCCL_ALGO=ring,TREE")), QList({Ring, Tree}));
        QCOMPARE(algorithmsOf(with("NCCL_ALGO=^NVLS,NVLSTree")), QList({Ring, Tree, CollNet}));
        QCOMPARE(algorithmsOf(with("NCCL_ALGO=\"ring;allreduce:tree;broadcast:ring\"")), QList{Tree});
        QVERIFY(!with("NCCL_ALGO=allgather:ring").settings.algorithms);
        QCOMPARE(with("NCCL_PROTO=^LL128,Simple").settings.forcesLL, "NCCL_PROTO=^LL128,Simple");
        QCOMPARE(with("NCCL_PROTO=LL128").settings.forcesLL, "");
        const auto nicsIn = [&](const char* list) {
            return with(list).settings.nics.value_or(NcclVariable<int>()).value;
        };
        QCOMPARE(nicsIn("NCCL_IB_HCA==mlx5_0:1,mlx5_3:1,ibp26s0"), 3);
        QCOMPARE(nicsIn("NCCL_IB_HCA=mlx5"), 0);
        QCOMPARE(nicsIn("NCCL_IB_HCA=^mlx5_0"), 0);
    }

    void runsThatPrintedAtOnceAreParted_data() {
        QTest::addColumn<QString>("order");
        QTest::newRow("in step") << "A B a1 b1 a2 b2 a3 b3 . .";
        QTest::newRow("one ahead") << "A B a1 a2 b1 a3 . b2 b3 .";
        QTest::newRow("one after the other's start") << "A a1 a2 B b1 a3 . b2 b3 .";
        QTest::newRow("rows in blocks") << "A B a1 a2 a3 . b1 b2 b3 .";
        QTest::newRow("the table alone") << "a1 b1 a2 b2 a3 b3";
    }

    void runsThatPrintedAtOnceAreParted() {
        QFETCH(QString, order);
        const QList<NcclRun> runs = readNcclLog(printedInOrder(order));
        QCOMPARE(runs.size(), 2);
        QCOMPARE(timesOf(runs[0]), QList<double>({100, 200, 300}));
        QCOMPARE(timesOf(runs[1]), QList<double>({200, 400, 600}));
        for (const NcclRun& run : runs) {
            QVERIFY(!order.contains('A') || run.title() == "All-reduce on 2 GPUs in 1 server");
            QVERIFY(run.ranAlone && run.notes.join(' ').contains("MPI=1") &&
                    run.notes.join(' ').contains("interleaved"));
        }
    }

    void runsInTurnRanAloneOnlyIfOneLauncherStartedThem() {
        for (const char* order :
             {"A a1 a2 a3 . B b1 b2 b3 .", "A a1 a2 B b1 b2 b3", "A a1 a2 a3 b1 b2 b3 .", "A B b1 b2 b3 ."})
            for (const NcclRun& run : readNcclLog(printedInOrder(order)))
                QVERIFY2(!run.ranAlone, order);
        const QByteArray inTurn = printedInOrder("A a1 a2 a3 . B b1 b2 b3 .");
        QVERIFY(readNcclLog("mpirun -np 2 all_reduce_perf -g 2\n" + inTurn).first().ranAlone);
        QVERIFY(!readNcclLog("mpirun -np 1 all_reduce_perf -g 2 -n 20\n" + inTurn).first().ranAlone);
    }

    void anotherEncodingIsNamedAndThenRead() {
        const QByteArray text = "Gr\xfc\xdf Gott\n" + m_whole.toUtf8();
        VERIFY_REFUSED(readNcclLog(text), "line 1: the text is not valid UTF-8");
        QCOMPARE(readNcclLog(text, "windows-1252").first().ranks, 4);
    }

    void readsTheJsonFile() {
        const QString json = R"({"version": 1, "args": ["/opt/all_reduce_perf", "-g", "2"], "env": ["NCCL_ALGO=Tree"],
            "config": {"nthreads": 1, "ngpus": 2, "devices": [{"rank": 0, "pid": 5, "hostname": "ash"},
                                                              {"rank": 2, "pid": 5, "hostname": "elm"}]},
            "results": [{"size": 1000000, "count": 250000, "type": "float", "redop": "sum", "root": "    -1",
                         "out_of_place": {"time": 100.0, "alg_bw": 10.0, "bus_bw": 15.0, "nwrong": 0.0},
                         "in_place": {"time": 50.0, "alg_bw": 20.0, "bus_bw": 30.0, "nwrong": 0.0}}]})";
        QCOMPARE(only(json).title(), "All-reduce on 4 GPUs in 2 servers");
        QCOMPARE(algorithmsOf(only(json)), QList{NcclAlgorithm::Tree});
        QCOMPARE(timesOf(only(json)), QList<double>{100});
        VERIFY_REFUSED(only(json.chopped(20)), "cut short");
    }

    void aLogCutAnywhereGivesNoWrongFigure() {
        const NcclRun whole = only(m_whole);
        for (qsizetype length = m_whole.indexOf("30.10"); length < m_whole.size(); ++length) {
            const NcclRun run = only(m_whole.left(length));
            QCOMPARE(run.ranks, 4);
            const qsizetype last = run.points.size() - 1;
            QCOMPARE(run.points[last].time.value, whole.points[last].time.value);
            QCOMPARE(run.points[last].busBandwidth.value, whole.points[last].busBandwidth.value);
        }
    }

    void refusalsNameTheCause() {
        VERIFY_REFUSED(only("Dear all,\n1 2 3 4 5 6 7 8 9"), "no table");
        VERIFY_REFUSED(only(m_ranks + m_heading), "timed no message");
        VERIFY_REFUSED(only(R"({"fabricast": 1})"), "is a study");
        VERIFY_REFUSED(only("\n1048576 262144 float sum -1 104,9 10,00 15,00 0"), "line 2");
        VERIFY_REFUSED(only("1048576 262144 float sum -1 904.9 10.00 15.00 0"), "agree with its size");
    }
};

FABRICAST_SUITE(NcclLogTest)

} // namespace fabricast

#include "nccl_log_test.moc"
