#include "core/analysis/jobs/result.h"
#include "tests/core/designs/fabrics.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

class ProtocolTest : public QObject {
    Q_OBJECT

    /// Servers of some kind on one InfiniBand switch.
    static Project onOneSwitch(int servers, const ServerModel& server) {
        Project project = clos(1, servers, 0);
        project.catalog.servers[ModelId("one")] = server;
        project.catalog.switches[ModelId("box")] = {.ports = 4096, .portRate = Gbps(800)};
        bundleOf(project, "access").rate = server.nicRate;
        optionOf(project).fabric.transport = Transport::InfiniBand;
        jobOf(project).algorithm = Algorithm::Auto;
        return project;
    }

    static ServerModel hopper(int nics = 8, double gbps = 400) {
        return {.gpus = 8, .nvlink = GBps(450), .nics = nics, .nicRate = Gbps(gbps)};
    }

    static ServerModel tray() {
        ServerModel server{.gpus = 4, .nvlink = GBps(900), .nics = 4, .nicRate = Gbps(400)};
        server.nvlinkDomain = 18;
        return server;
    }

    /// The first size at which the time falls, in steps of a fifth.
    static double firstFall(Project project) {
        Seconds before;
        for (int step = 0; step < 85; ++step) {
            jobOf(project).bytes = Bytes(std::round(2048 * std::pow(1.2, step)));
            const Seconds time = timingOf(project).time;
            if (time < std::exchange(before, time) * (1 - 1e-6))
                return jobOf(project).bytes.value;
        }
        return 0;
    }

private slots:
    void aLargerMessageIsNeverQuicker() {
        for (const Collective collective : {Collective::AllReduce, Collective::AllGather, Collective::AllToAll}) {
            for (Project project : {onOneSwitch(1, hopper()), onOneSwitch(5, hopper()), onOneSwitch(36, tray())}) {
                jobOf(project).collective = collective;
                QCOMPARE(firstFall(project), 0.0);
            }
        }
        // LL sends twice the bytes, which a thin link feels.
        Project thin = railHalls(2);
        optionOf(thin).fabric.congestionControl = CongestionControl::None;
        bundleOf(thin, "wan").rate = Gbps(10);
        QCOMPARE(firstFall(thin), 0.0);
    }

    void moreOrFasterNicsNeverSlowAJob() {
        for (const Algorithm algorithm : {Algorithm::Auto, Algorithm::Tree, Algorithm::InNetwork}) {
            QList<SizePoint> before;
            for (const ServerModel& server :
                 {hopper(1, 100), hopper(2, 200), hopper(4, 400), hopper(), hopper(8, 800)}) {
                Project project = onOneSwitch(6, server);
                jobOf(project).algorithm = algorithm;
                const QList<SizePoint> curve = timingOf(project).curve;
                for (qsizetype at = 0; at < before.size(); ++at)
                    QVERIFY2(curve[at].time <= before[at].time * (1 + 1e-6), qPrintable(QString::number(at)));
                before = curve;
            }
        }
    }

    void oneSwitchIsIdeal() {
        for (const Algorithm algorithm : {Algorithm::Ring, Algorithm::Tree, Algorithm::InNetwork}) {
            Project project = onOneSwitch(12, hopper());
            bundleOf(project, "access").length = Metres(1);
            jobOf(project).algorithm = algorithm;
            jobOf(project).bytes = Bytes(1024);
            QVERIFY(timingOf(project).stragglerShare < 0.002);
        }
    }

    void furtherSwitchesAddTheirDelay() {
        // Across leaves, RoCE takes 2 µs more than within one, and InfiniBand 0.9 (DeepSeek, ISCA 2025).
        for (const auto& [transport, more] : {std::pair(Transport::Roce, 2e-6), {Transport::InfiniBand, 0.9e-6}}) {
            const auto timeOn = [&, kind = transport](Project project) {
                optionOf(project).fabric.transport = kind;
                jobOf(project).collective = Collective::AllGather;
                jobOf(project).bytes = Bytes(64);
                return timingOf(project).time.value;
            };
            QNEAR(timeOn(clos(2, 1, 1)) - timeOn(clos(1, 2, 0)), more + 40 * 4.9e-9, 1e-3);
        }
    }

    void aLargeMessageHidesTheStepsOfARing() {
        Project project = onOneSwitch(64, hopper());
        jobOf(project).algorithm = Algorithm::Ring;
        jobOf(project).bytes = Bytes(0x1p35);
        const JobTiming timing = timingOf(project);
        // 1,022 steps of at least 6 µs.
        QVERIFY(timing.latency.value < 1022 * 6e-6 / 4);
    }

    void smallBuffersHoldLLBackOnALongLink() {
        Project project = railHalls(16);
        bundleOf(project, "wan").length = Metres(100'000);
        jobOf(project).bytes = Bytes(16e6);
        QCOMPARE(protocolName(timingOf(project).protocol), "LL");
        // Each of 16 channels sends 256 KiB in a round trip of a millisecond.
        QNEAR(transferTime(project), 16e6 * 2 * 255 / 256 / 16 / 262'144 * 1e-3, 0.02);
    }

    void smallSendsUseLLOnlyInsideAServer() {
        for (const auto& [servers, protocol] : {std::pair(1, "LL"), {2, "Simple"}}) {
            Project project = onOneSwitch(servers, hopper());
            jobOf(project).collective = Collective::AllToAll;
            jobOf(project).bytes = Bytes(16'384);
            QCOMPARE(protocolName(timingOf(project).protocol), protocol);
        }
    }

    void aTreeOnOneNicFillsIt() {
        Project project = onOneSwitch(2, {.gpus = 1, .nvlink = GBps(450), .nics = 1, .nicRate = Gbps(400)});
        jobOf(project).algorithm = Algorithm::Tree;
        jobOf(project).bytes = Bytes(4e9);
        QNEAR(timingOf(project).busBandwidth.value, 48 * 0.92, 0.01);
    }

    void nvlsJoinsTwoRacksAndNoMore() {
        for (const auto& [racks, algorithm] : {std::pair(1, "nvls"), {2, "nvls"}, {3, "ring"}}) {
            Project project = onOneSwitch(18 * racks, tray());
            jobOf(project).bytes = Bytes(16e9);
            QCOMPARE(methodKey(timingOf(project).algorithm), algorithm);
        }
    }

    void expertsExchangeAboutAsDeepEpDoes() {
        // On H800s, 128 tokens of 7,168 numbers, each for 8 experts, are combined in 114 µs on 8 GPUs and in 360 µs on
        // 256 (deepseek-ai/DeepEP, docs/legacy.md). It posts from the GPU, so NCCL is slower between servers.
        ServerModel h800 = hopper();
        h800.nvlink = GBps(200);
        const auto timingOn = [&](int servers, double tokens) {
            Project project = onOneSwitch(servers, h800);
            jobOf(project).collective = Collective::AllToAll;
            jobOf(project).bytes = Bytes(tokens * 7168 * 8 * 2);
            return timingOf(project);
        };
        QNEAR(timingOn(1, 128).time.value, 114e-6, 0.2);
        QVERIFY(timingOn(32, 128).time > Seconds(360e-6) && timingOn(32, 128).time < Seconds(720e-6));
        // With 4,096 tokens on 64 GPUs it measures 51 GB/s.
        QNEAR(timingOn(8, 4096).algorithmBandwidth.value, 51.0, 0.1);
    }

    void theHallsNamesDoNotOrderTheirRing() {
        // Four halls stand in a row, 10 km apart. A ring in that order is 60 km long, and one in another order 80 km.
        const auto timeWith = [](const QStringList& halls) {
            Project project = clos(1, 1, 0);
            Option& option = optionOf(project);
            const Group servers = option.groups[GroupId("gpu")];
            const Group leaf = option.groups[GroupId("leaf")];
            option.groups.clear();
            option.bundles.clear();
            QStringList order;
            for (int at = 0; at < halls.size(); ++at) {
                const GroupId own(QString("gpu%1").arg(at));
                const GroupId itsLeaf(QString("leaf%1").arg(at));
                option.halls.insert(HallId(halls[at]), {});
                option.groups.insert(own, servers)->hall = HallId(halls[at]);
                option.groups.insert(itsLeaf, leaf)->hall = HallId(halls[at]);
                option.bundles[BundleId(own.text)] = {own, itsLeaf, Pattern::Tor, Gbps(100)};
                if (at > 0)
                    option.bundles[BundleId(itsLeaf.text)] = {GroupId(QString("leaf%1").arg(at - 1)), itsLeaf,
                                                              Pattern::Mesh, Gbps(100), Metres(10'000)};
                order.append(own.text);
            }
            jobOf(project).servers = order.join(", ");
            jobOf(project).algorithm = Algorithm::Hierarchical;
            jobOf(project).bytes = Bytes(1024);
            return timingOf(project).time.value;
        };
        QNEAR(timeWith({"a", "c", "b", "d"}), timeWith({"a", "b", "c", "d"}), 1e-9);
    }
};

FABRICAST_SUITE(ProtocolTest)
#include "protocol_test.moc"
