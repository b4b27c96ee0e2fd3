#include "core/present/figures/metric_words.h"
#include "tests/core/designs/necks.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

#define QBETWEEN(actual, least, most)                                                                                  \
    QVERIFY2((actual) >= (least) && (actual) <= (most), qPrintable(QString::number(actual, 'g', 6)))

class CongestionTest : public QObject {
    Q_OBJECT

    static constexpr int culprit = 0;
    static constexpr int victim = 1;

    /// Of the transfer, against fair sharing.
    static double slowdownOf(const Project& project, int job) {
        const JobTiming timing = timingOf(project, job);
        return (timing.time - timing.latency) / (timing.time - timing.latency - timing.queueing);
    }

    static double lostTo(const Project& project, int job, Cause cause) {
        return shareLostTo(timingOf(project, job), cause);
    }

    static Project ignoringMarks(Project project) {
        optionOf(project).fabric.congestionControl = CongestionControl::None;
        return project;
    }

    /// With no other job, the neck is the only hot spot.
    static Project loneNeck() {
        Project project = neck();
        project.study.jobs.removeLast();
        return project;
    }

    /// The far server is a disk, to which the one job writes 60G.
    static Project withCheckpoints() {
        Project project = neck();
        optionOf(project).groups[GroupId("far")].role = Role::Storage;
        project.study.jobs.removeFirst();
        jobOf(project).checkpointWrite = Gbps(60);
        return project;
    }

private slots:
    void storageTrafficUsesEveryNicOfAServer() {
        // Two servers read 500G each: more than one NIC of 400G takes, and a sixth of what their eight do.
        Project project = railHalls(1);
        Option& option = optionOf(project);
        option.groups.insert(GroupId("disks"), option.groups.value(GroupId("gpu-a")))->role = Role::Storage;
        option.bundles.insert(BundleId("disks"), option.bundles.value(BundleId("access-a")))->from = GroupId("disks");
        jobOf(project).compute = Seconds(10);
        jobOf(project).storageRead = Gbps(1000);
        QNEAR(timingOf(project).step.value, 10.0, 0.01);
    }

    void withNoOverloadNoSettingCostsTime() {
        Project project = clos(2, 4, 4);
        const JobTiming sound = timingOf(project);
        optionOf(project).fabric.congestionControl = CongestionControl::None;
        optionOf(project).fabric.headroom = Kilobytes(0);
        setOverride(project, "spine", "pfc.priority", 4.0);
        QCOMPARE(timingOf(project).time, sound.time);
        QVERIFY(timingOf(project).queues.isEmpty());
    }

    void aMessageThatFitsInTheQueueIsNotRun() {
        Project project = loneNeck();
        jobOf(project).bytes = Bytes(100e3); // three quarters of it queue, and marking starts at 100 kB
        QVERIFY(timingOf(project).queues.isEmpty());
    }

    void aTransferThatEndsBeforeTheFirstCutIsNotSlowed() {
        Project project = loneNeck();
        bundleOf(project, "neck").rate = Gbps(80);
        optionOf(project).fabric.kmin = Kilobytes(1);
        optionOf(project).fabric.kmax = Kilobytes(5);
        jobOf(project).bytes = Bytes(300e3); // 31 µs at 80G, and the first cut comes 50 µs after the first mark
        QVERIFY(!timingOf(project).queues.isEmpty());
        QCOMPARE(timingOf(project).queueing.value, 0.0);
    }

    void dcqcnCostsLittleAndSparesTheVictim() {
        QBETWEEN(slowdownOf(neck(), culprit), 1, 1.08);
        QBETWEEN(slowdownOf(neck(), victim), 1, 1.15);
        const QueueEvidence own = timingOf(loneNeck()).queues.at(0);
        QCOMPARE(own.cable.bundle, BundleId("neck"));
        QNEAR(own.overload, 4.0, 0.001); // 100G into 25G
        QVERIFY(own.markedShare > 0 && own.droppedShare == 0);
        QCOMPARE(timingOf(neck(), victim).queues.at(0).sharedLink.value().text(), "leaf[0]>spine[0]");
    }

    void pausesAloneCostTheCulpritNothingAndTheVictimDearly() {
        Project late = neck();
        optionOf(late).fabric.kmin = Kilobytes(3000);
        optionOf(late).fabric.kmax = Kilobytes(6000);
        Project off = neck();
        optionOf(off).fabric.ecnEnabled = false;
        Project credits = neck();
        optionOf(credits).fabric.transport = Transport::InfiniBand;
        for (const Project& project : {ignoringMarks(neck()), late, off, credits}) {
            QCOMPARE(slowdownOf(project, culprit), 1);
            // The paused uplink passes both jobs alike, so the victim gets the culprit's 25G in place of 75G.
            QNEAR(slowdownOf(project, victim), 3.0, 0.1);
            QNEAR(lostTo(project, victim, Cause::Pauses), 2.0 / 3, 0.05);
            QVERIFY(timingOf(project, victim).stragglerShare > timingOf(neck(), victim).stragglerShare + 0.3);
        }
    }

    void aStaticLimitPreventsPausesAndWastesTheRest() {
        Project project = neck();
        optionOf(project).fabric.congestionControl = CongestionControl::Static;
        optionOf(project).fabric.staticLimit = 0.25;
        const JobTiming timing = timingOf(project, victim);
        QVERIFY(timing.queues.isEmpty());
        QNEAR(transferTime(project, victim), 1e9 * roceWire / (25e9 / 8), 1e-6);
        QNEAR(shareLostTo(timing, Cause::Throttling), 0.75, 0.01);
    }

    void sendersThatBackOffTooFarAreThrottled() {
        Project early = neck();
        optionOf(early).fabric.kmin = Kilobytes(1);
        optionOf(early).fabric.kmax = Kilobytes(5);
        Project clamped = neck();
        optionOf(clamped).fabric.clampTarget = true;
        Project windows = neck();
        optionOf(windows).fabric.congestionControl = CongestionControl::SlowStart;
        bundleOf(windows, "neck").length = Metres(20'000);
        for (const Project& project : {early, clamped, windows})
            QVERIFY2(lostTo(project, victim, Cause::Throttling) > lostTo(neck(), victim, Cause::Throttling) + 0.02,
                     qPrintable(QString::number(lostTo(project, victim, Cause::Throttling))));
    }

    void aLowXoffStarvesALongCable() {
        Project project = ignoringMarks(loneNeck());
        bundleOf(project, "up").length = Metres(20'000);
        optionOf(project).fabric.xoff = Kilobytes(1000); // feeds the neck for 320 µs, longer than a round trip
        QCOMPARE(slowdownOf(project, culprit), 1);
        // The pause's round trip of 196 µs brings 1.84 MB more than leaves, which drains in 588 µs. With next to
        // nothing left when the port resumes, the neck then stands idle for a round trip: 196 µs in 980.
        optionOf(project).fabric.xoff = Kilobytes(20);
        QNEAR(lostTo(project, culprit, Cause::Pauses), 0.2, 0.15);
    }

    void aPriorityMismatchDropsWhereAPauseIsNeeded() {
        Project project = loneNeck();
        setOverride(project, "spine", "pfc.priority", 4.0);
        QBETWEEN(slowdownOf(project, culprit), 1, 1.01); // marks slow the one sender in time
        optionOf(project).fabric.kmin = Kilobytes(3000);
        optionOf(project).fabric.kmax = Kilobytes(6000);
        // 100G into 25G. After each restart, 0.8 MB fills the port. Three quarters are then dropped of the 2.5 MB that
        // come while the gap waits in the queue.
        QNEAR(timingOf(project).queues.at(0).droppedShare, 0.75 * 2.5 / 3.3, 0.02);
        QVERIFY(lostTo(project, culprit, Cause::Drops) > 0.5);
    }

    void anUntrustingSwitchNeitherMarksNorPauses() {
        Project project = loneNeck();
        setOverride(project, "spine", "qos.trust", QString("none"));
        QCOMPARE(slowdownOf(project, culprit), 1); // half of 64 MB holds the 4 MiB that the NIC has in flight
        project.catalog.switches[ModelId("box")].buffer = Megabytes(4);
        const QueueEvidence found = timingOf(project).queues.at(0);
        QVERIFY(found.markedShare == 0 && found.droppedShare > 0.1);
        QVERIFY(lostTo(project, culprit, Cause::Drops) > 0.3);
    }

    void shortHeadroomDrops() {
        Project project = ignoringMarks(neck());
        bundleOf(project, "up").length = Metres(2000); // 245 kB in a round trip
        QCOMPARE(timingOf(project).queues.at(0).droppedShare, 0);
        optionOf(project).fabric.headroom = Kilobytes(20);
        QVERIFY(lostTo(project, culprit, Cause::Drops) > 0.3);
    }

    void aLossyCableDropsOnlyWhereTheQueueIsBehindIt() {
        Project project = ignoringMarks(neck());
        project.catalog.switches[ModelId("box")].buffer = Megabytes(4);
        bundleOf(project, "neck").lossless = false;
        QCOMPARE(slowdownOf(project, culprit), 1);
        bundleOf(project, "up").lossless = false;
        const double goingBack = slowdownOf(project, culprit);
        QVERIFY(lostTo(project, culprit, Cause::Drops) > 0.3);
        QCOMPARE(lostTo(project, culprit, Cause::Loss), 0);
        optionOf(project).fabric.recovery = Recovery::Selective;
        QVERIFY(slowdownOf(project, culprit) < goingBack);
    }

    void lossOnTheCablesIsCountedOnce() {
        Project project = neck();
        const double queues = slowdownOf(project, culprit);
        const double before = transferTime(project);
        optionOf(project).fabric.recovery = Recovery::Selective;
        bundleOf(project, "neck").loss = 1e-4; // so little that no packet is lost twice
        QNEAR(transferTime(project), before / (1 - 1e-4), 1e-5);
        QNEAR(slowdownOf(project, culprit), queues, 1e-9);
    }

    void storageInTheLosslessClassPausesTraining() {
        Project project = ignoringMarks(withCheckpoints());
        QCOMPARE(slowdownOf(project, 0), 1);
        optionOf(project).fabric.storagePriority = optionOf(project).fabric.pfcPriority;
        QVERIFY(lostTo(project, 0, Cause::Pauses) > 0.3);
        QCOMPARE(timingOf(project).queues.at(0).link.text(), "spine[0]>edge[0]");
    }

    void etsSharesDivideAFullLink() {
        Project project = ignoringMarks(withCheckpoints());
        bundleOf(project, "neck").rate = Gbps(100);
        // Each server writes up to 30G. Its own cable is where the classes meet.
        const auto gbpsWith = [&](std::optional<double> roce, std::optional<double> storage) {
            optionOf(project).fabric.roceShare = roce;
            optionOf(project).fabric.storageShare = storage;
            return 8 * roceWire / transferTime(project);
        };
        const double unused = 100 - 30 * roceWire;
        QNEAR(gbpsWith({}, {}), unused, 1e-6);
        QNEAR(gbpsWith(0.9, {}), 90.0, 1e-6);
        QNEAR(gbpsWith(0.4, 0.1), 80.0, 1e-6);
        QNEAR(gbpsWith(0.2, {}), unused, 1e-6); // RoCE takes what storage leaves
        optionOf(project).fabric.storagePriority = optionOf(project).fabric.pfcPriority;
        QNEAR(gbpsWith(0.9, {}), unused, 1e-6); // one class
    }

    void theCausesAddUpAndTheCurveAgrees() {
        Project project = neck();
        setOverride(project, "spine", "pfc.priority", 4.0);
        jobOf(project).bytes = Bytes(1 << 30);
        const JobTiming timing = timingOf(project);
        QNEAR(std::accumulate(timing.lostTo.begin(), timing.lostTo.end(), timing.idealStep).value, timing.step.value,
              1e-9);
        QNEAR(std::ranges::find(timing.curve, Bytes(1 << 30), &SizePoint::size)->time.value, timing.time.value, 1e-9);
        QVERIFY(std::ranges::is_sorted(timing.curve, {}, &SizePoint::time));
    }

    void theExplanationSaysWhatWasRun() {
        Project project = ignoringMarks(neck());
        const auto explained = [&](const char* id) {
            const Result result = answer(project, Section::Jobs);
            const QList<Metric> metrics = metricsOf(project.study);
            return explain(*std::ranges::find(metrics, MetricId(id), &Metric::id), result).join(' ');
        };
        QVERIFY(explained("jobs.train.step_s").contains("That costs nothing"));
        QVERIFY(explained("jobs.other.time_s").contains("shares leaf[0]>spine[0] with traffic for spine[0]>edge[0]"));
        QVERIFY(!explained("jobs.other.time_s").contains("order of magnitude"));
        setOverride(project, "spine", "pfc.priority", 4.0);
        QVERIFY(explained("jobs.train.time_s").contains("order of magnitude"));
    }
};

FABRICAST_SUITE(CongestionTest)
#include "congestion_test.moc"
