#include "core/measure/suspects.h"
#include "core/present/measure/diagnosis_text.h"
#include "tests/core/designs/fabrics.h"
#include "tests/core/refusal.h"
#include "tests/support/nccl_logs.h"
#include "tests/support/suite.h"

namespace fabricast {

using namespace test;

class DiagnosisTest : public QObject {
    Q_OBJECT

    static Project onPcie5() {
        Project project = railHalls();
        project.catalog.servers[ModelId("eight")].pcie.reset();
        return project;
    }

    /// The study's own job is nothing like the benchmark.
    static Project drawn() {
        Project project = onPcie5();
        jobOf(project) = {.gpus = 8, .collective = Collective::Broadcast, .transferRatio = 3};
        return project;
    }

    /// The cluster that is measured: all of hall a.
    static Project cluster(Collective collective = Collective::AllGather, int gpus = 32) {
        Project project = onPcie5();
        jobOf(project) = {.gpus = gpus, .collective = collective};
        jobOf(project).hall = HallId("a");
        return project;
    }

    static NcclRun runOn(const Project& measured, const QString& messages = {}) {
        return readNcclLog((messages + ncclLogOf(measured)).toUtf8()).first();
    }

    static Diagnosis diagnosed(const Project& measured, const QString& messages = {}) {
        return diagnose(drawn(), 0, runOn(measured, messages));
    }

    static QStringList likelyIn(const Diagnosis& diagnosis) {
        QStringList keys;
        for (const Hypothesis& it : diagnosis.fits.first(diagnosis.likely))
            keys.append(faultKey(it.fault));
        keys.sort();
        return keys;
    }

private slots:
    void aHealthyRunAgreesWhateverTheStudysJob() {
        for (const auto collective : {Collective::AllReduce, Collective::AllGather, Collective::ReduceScatter,
                                      Collective::AllToAll, Collective::Broadcast}) {
            const Diagnosis found = diagnosed(cluster(collective));
            QCOMPARE(found.agreement, Agreement::WithinError);
            QVERIFY(found.fits.isEmpty());
            for (const ComparedPoint& point : found.points)
                QNEAR(point.predicted.value, point.measured.time.base(), 0.01);
        }
    }

    void faultsThatHalveTheRateFitEqually() {
        Project measured = cluster();
        optionOf(measured).fabric.gpuDirect = false;
        const Diagnosis found = diagnosed(measured);
        QCOMPARE(found.agreement, Agreement::Ambiguous);
        QVERIFY(likelyIn(found).contains("gpudirect-off") && likelyIn(found).contains("slow-nic"));

        const QString connection = "n:1:2 [0] NCCL INFO Channel 00/0 : 7[7] -> 8[0] [send] via NET/IB/0";
        QCOMPARE(likelyIn(diagnosed(measured, connection + '\n')), QStringList{"gpudirect-off"});
        // The link between the halls has half the rate of the NICs too.
        const Diagnosis direct = diagnosed(measured, connection + "/GDRDMA\n");
        QCOMPARE(likelyIn(direct), QStringList({"acs", "distance", "slow-nic"}));
        QCOMPARE(direct.fits[0].fault, Fault::Distance);
        QCOMPARE(direct.fits[1].fault, Fault::Acs);
    }

    void oneSlowNicIsFound() {
        Project measured = cluster();
        setOverride(measured, "gpu-a[2]", "server.nic_speed_share", 0.25);
        QVERIFY(likelyIn(diagnosed(measured)).contains("slow-nic"));
    }

    void nicsOnTheWrongRootAreFound() {
        Project measured = cluster();
        optionOf(measured).fabric.misplacedNics = 8;
        QCOMPARE(likelyIn(diagnosed(measured)), QStringList{"wrong-root"});
    }

    void deadRailsAreFoundOrSaidToHide() {
        const auto withRails = [](int rails) {
            Project measured = cluster();
            measured.catalog.servers[ModelId("eight")].nics = rails;
            optionOf(measured).groups[GroupId("leaf-a")].count = rails;
            return diagnosed(measured);
        };
        QCOMPARE(withRails(6).fits.value(0).fault, Fault::DeadRail);
        QCOMPARE(withRails(7).fits.value(0).fault, Fault::DeadRail);
        QVERIFY(reasonsOf(withRails(7)).join(' ').contains("1 of the 8 rails"));
    }

    void noPartIsCalledBrokenOnALooseFit() {
        // Two dead rails of eight would take 1.33 times as long, and a NIC at half its speed twice as long.
        Project measured = cluster();
        jobOf(measured).transferRatio = 1.6;
        const Diagnosis found = diagnosed(measured);
        QVERIFY2(!likelyIn(found).contains("dead-rail") && !likelyIn(found).contains("slow-nic"),
                 qPrintable(headlineOf(found)));
        QVERIFY(std::ranges::count(found.fits, Fault::DeadRail, &Hypothesis::fault) == 1);
    }

    void collisionsAreFound() {
        Project design = clos(8, 8, 8);
        jobOf(design) = {.collective = Collective::AllGather};
        optionOf(design).fabric.balancing = Balancing::Ecmp;
        Project measured = design;
        optionOf(measured).placement = Placement::Scattered;
        QVERIFY(likelyIn(diagnose(design, 0, runOn(measured))).contains("hash-collisions"));
    }

    void socketsAreFoundByTheirRateOrTheirMessages() {
        const Project measured = overSockets(cluster(Collective::AllReduce), Gbps(12));
        const Diagnosis found = diagnosed(measured);
        QCOMPARE(headlineOf(found), "Likely cause: TCP fallback");
        QVERIFY2(premisesOf(found, found.fits.first()).contains("12"),
                 qPrintable(premisesOf(found, found.fits.first())));
        QCOMPARE(diagnosed(measured, "n:1:2 [0] NCCL INFO Using network IB\n").agreement, Agreement::Unexplained);

        const QString sockets = "n:1:2 [0] NCCL INFO Using network Socket\n";
        NcclRun small = runOn(measured, sockets);
        small.points.resize(5);
        QCOMPARE(likelyIn(diagnose(drawn(), 0, small)), QStringList{"tcp-fallback"});
        // One server sends nothing over the network that NCCL names.
        QVERIFY(diagnosed(cluster(Collective::AllReduce, 8), sockets).fits.isEmpty());
    }

    void oneServerWithoutNvlinkIsFound() {
        Project measured = cluster(Collective::AllReduce, 8);
        measured.catalog.servers[ModelId("eight")].nvlink = GBps(0);
        QCOMPARE(likelyIn(diagnosed(measured)), QStringList{"nvlink-unused"});
    }

    void aRingInPlaceOfTheQuickestAlgorithmIsNoFault() {
        Project measured = cluster(Collective::AllReduce, 16);
        jobOf(measured).algorithm = Algorithm::Ring;
        jobOf(measured).transferRatio = 1.07; // as published rings are
        const Diagnosis found = diagnosed(measured);
        QVERIFY(headlineOf(found).startsWith("Healthy hardware can give these times: NCCL's choice of algorithm"));
        QCOMPARE(found.fits.first().premises.first().kind, Premise::Kind::Ring);
        for (const char* line : {"NCCL_ALGO=Ring\n", "NCCL_NVLS_ENABLE=0\n"}) {
            QCOMPARE(diagnosed(measured, line).agreement, Agreement::WithinError);
            QCOMPARE(followedIn(diagnosed(measured, line)), QStringList{QString(line).trimmed()});
        }
        QVERIFY(!likelyIn(diagnosed(measured, "NCCL_ALGO=NVLSTree\n")).contains("algorithm"));
    }

    void thePredictionFollowsTheStudysJobWhereThatFits() {
        Project study = cluster(Collective::AllReduce, 16);
        jobOf(study).algorithm = Algorithm::Ring;
        const Diagnosis found = diagnose(study, 0, runOn(study));
        QCOMPARE(found.agreement, Agreement::WithinError);
        QCOMPARE(followedIn(found), QStringList{"the algorithm of job train"});
        QNEAR(found.calibration.transfer, 1.0, 0.01);
        QVERIFY(diagnose(study, 0, runOn(cluster(Collective::AllReduce, 16))).follows.isEmpty());
    }

    void aVariableThatHoldsTheRunBackIsNamed() {
        Project measured = cluster();
        jobOf(measured).transferRatio = 4;
        const std::pair<const char*, Fault> cases[]{{"NCCL_IB_HCA=mlx5_0,mlx5_1", Fault::Setting},
                                                    {"NCCL_MAX_NCHANNELS=4", Fault::Setting},
                                                    {"NCCL_PROTO=LL", Fault::Setting},
                                                    {"NCCL_IB_DISABLE=1", Fault::Sockets},
                                                    {"NCCL_NET_GDR_LEVEL=LOC", Fault::GpuDirectOff},
                                                    {"NCCL_P2P_DISABLE=1", Fault::NoNvlink}};
        for (const auto& [variable, fault] : cases) {
            const Diagnosis found = diagnosed(measured, QString(variable) + '\n');
            QCOMPARE(found.likely, 1);
            QCOMPARE(found.fits.first().fault, fault);
            QVERIFY2(headlineOf(found).contains(variable), qPrintable(headlineOf(found)));
        }
        QVERIFY(!likelyIn(diagnosed(measured, "NCCL_MAX_NCHANNELS=32\nNCCL_IB_HCA=mlx5\n")).contains("job-setting"));
        QVERIFY(reasonsOf(diagnosed(measured, "NCCL_CROSS_NIC=0\n"))
                    .join(' ')
                    .contains("does not follow NCCL_CROSS_NIC=0"));
        const QString found =
            "n:1:2 [0] NCCL INFO NET/IB : Using [0]mlx5_0:1/IB [1]mlx5_1:1/IB [RO]; OOB ib0:10.0.0.1<0>\n";
        QCOMPARE(likelyIn(diagnosed(measured, found)), QStringList{"dead-rail"});
    }

    void distanceIsNotCalledASlowNic() {
        Project design = drawn();
        bundleOf(design, "wan").length = Metres(20'000);
        bundleOf(design, "wan").links = 2;
        Project measured = design;
        jobOf(measured) = {.gpus = 32, .collective = Collective::AllGather};
        jobOf(measured).servers = "gpu-a[0-1], gpu-b[0-1]";
        QCOMPARE(diagnose(design, 0, runOn(measured)).fits.value(0).fault, Fault::Distance);

        // The option's queue pairs and buffers fill the link, but the run may not have had them.
        jobOf(measured) = {.collective = Collective::AllGather};
        const Project tuned = withWindows(design, 8, Bytes(32e6));
        QCOMPARE(diagnose(tuned, 0, runOn(measured)).fits.value(0).fault, Fault::Setting);
        QCOMPARE(diagnose(tuned, 0, runOn(measured, "NCCL_IB_QPS_PER_CONNECTION=1\n")).agreement,
                 Agreement::WithinError);

        const Diagnosis quicker = diagnose(design, 0, runOn(withWindows(measured, 2, Bytes(8.4e6))));
        QCOMPARE(quicker.agreement, Agreement::Faster);
        QVERIFY(reasonsOf(quicker).join(' ').contains("4.19 MB in flight"));
    }

    void smallMessagesTellOfADistanceThatIsNotDrawn() {
        Project design = clos(2, 1, 1);
        Project measured = design;
        bundleOf(measured, "up").length = Metres(100'000);
        const Diagnosis found = diagnose(design, 0, runOn(measured));
        QCOMPARE(found.fits.value(0).fault, Fault::Distance);
        QVERIFY(found.likely > 0);
    }

    void aCollapseIsNoSteadyFault() {
        const auto slowedFrom = [](double bytes, double factor) {
            NcclRun run = runOn(cluster());
            for (MeasuredPoint& point : run.points)
                if (point.size.value >= bytes)
                    point = {point.size, point.time * factor, point.busBandwidth / factor};
            return diagnose(drawn(), 0, run);
        };
        const Diagnosis likeSockets = slowedFrom(64e6, 100);
        QCOMPARE(likelyIn(likeSockets), QStringList{"collapse"});
        QCOMPARE(likeSockets.ruledOut, QList{Fault::Sockets});
        const Diagnosis likeASlowNic = slowedFrom(1e9, 4);
        QCOMPARE(likelyIn(likeASlowNic), QStringList{"collapse"});
        QVERIFY(likeASlowNic.ruledOut.contains(Fault::SlowNic));
        QCOMPARE(likelyIn(slowedFrom(16e9, 10)), QStringList{"collapse"});
        QCOMPARE(likelyIn(slowedFrom(16e9, 2.2)), QStringList{"collapse"});
        QCOMPARE(slowedFrom(16e9, 1.3).agreement, Agreement::WithinError);
    }

    void processesThatRanAloneGetNoOtherCause() {
        NcclRun run = runOn(cluster(Collective::AllReduce, 8));
        run.ranAlone = true;
        QCOMPARE(likelyIn(diagnose(drawn(), 0, run)), QStringList{"no-mpi"});
    }

    void quickRunsAndSmallRunsGetNoCause() {
        Project measured = cluster();
        jobOf(measured).transferRatio = 0.5;
        QCOMPARE(diagnosed(measured).agreement, Agreement::Faster);
        NcclRun small = runOn(measured);
        small.points.resize(8);
        QCOMPARE(diagnose(drawn(), 0, small).agreement, Agreement::TooSmall);
    }

    void oneRankOnEachServerUsesOneNic() {
        NcclRun run = runOn(cluster(Collective::AllGather, 4));
        run.hosts = 4;
        const Diagnosis found = diagnose(drawn(), 0, run);
        QCOMPARE(found.servers, 4);
        const ComparedPoint& last = found.points.last();
        QNEAR(found.busBandwidth(last.measured.size, last.predicted).value, 50 / roceWire, 0.1);
    }

    void whatTheLogLacksIsSaid() {
        const auto says = [](const NcclRun& run, const char* words) {
            return reasonsOf(diagnose(drawn(), 0, run)).join(' ').contains(words);
        };
        NcclRun run = runOn(cluster());
        run.failed = true;
        QVERIFY(diagnose(drawn(), 0, run).looksUnhealthy() && says(run, "stopped after"));

        Project slow = cluster();
        jobOf(slow).transferRatio = 2;
        run = runOn(slow);
        QVERIFY(!says(run, "taken as full"));
        run.hosts.reset();
        QVERIFY(says(run, "taken as full"));
    }

    void aRunThatWentWrongIsNotSaidToAgree() {
        NcclRun run = runOn(cluster());
        QCOMPARE(verdictKey(diagnose(drawn(), 0, run)), "within-error");
        run.stopsShortOf = Bytes(64e9);
        QCOMPARE(verdictKey(diagnose(drawn(), 0, run)), "unfinished");
        run.failed = true;
        QCOMPARE(verdictKey(diagnose(drawn(), 0, run)), "failed");
        run = runOn(cluster());
        run.wrongValues = true;
        const Diagnosis corrupt = diagnose(drawn(), 0, run);
        QCOMPARE(verdictKey(corrupt), "failed");
        QCOMPARE(headlineOf(corrupt), "The test found wrong values");
        QVERIFY(corrupt.looksUnhealthy());
    }

    void olderServersAreNotCalledFaulty() {
        Project measured = withFewerNics(cluster(), &ServerModel::nics, Gbps(200));
        measured.catalog.servers[ModelId("eight")].nvlink = GBps(300);
        NcclRun run = runOn(measured);
        QVERIFY(likelyIn(diagnose(drawn(), 0, run)).contains("slow-nic"));
        run.gpu = "NVIDIA A100-SXM4-80GB";
        const Diagnosis found = diagnose(drawn(), 0, run);
        QCOMPARE(likelyIn(found), QStringList{"other-servers"});
        QVERIFY(reasonsOf(found).join(' ').contains("A100"));
        QVERIFY(!diagnose(measured, 0, run).otherGpu);
    }

    void calibrationRecoversBothFactors() {
        Project measured = cluster();
        jobOf(measured).transferRatio = 1.12;
        jobOf(measured).latencyRatio = 2.5;
        const Calibration found = diagnosed(measured).calibration;
        QNEAR(found.transfer, 1.12, 0.01);
        QNEAR(found.latency, 2.5, 0.01);

        const Project calibrated = withChanges(cluster(), 0, changesFor(jobOf(measured).name, found));
        QNEAR(timingOf(calibrated).time.value, timingOf(measured).time.value, 0.01);
        QVERIFY(calibrationNotice(calibrated.study).contains("1.12"));
        QVERIFY(calibrationNotice(cluster().study).isEmpty());
    }

    void aRunThatDoesNotFitIsRefused() {
        NcclRun run = runOn(cluster());
        run.hosts = 2;
        VERIFY_REFUSED(diagnose(drawn(), 0, run), "16 ranks on one host");
        run.hosts.reset();
        run.ranks = 128;
        VERIFY_REFUSED(diagnose(drawn(), 0, run), "needs 128 GPUs");
    }
};

FABRICAST_SUITE(DiagnosisTest)

} // namespace fabricast

#include "diagnosis_test.moc"
