#include "tests/core/fluid/queues/queue_sketch.h"
#include "tests/support/suite.h"

#define VERIFY_SHARE_OFF(found, expected, share)                                                                       \
    QVERIFY2(std::abs((found) - (expected)) <= (share) * (expected), qPrintable(QString::number(found)))

using fabricast::test::hundredGig;
using fabricast::test::lastFinishOf;
using fabricast::test::QueueSketch;

namespace {

namespace fl = fabricast::fluid;

QueueSketch sketchWithPfc() {
    QueueSketch sketch;
    sketch.pfc.emplace();
    return sketch;
}

/// Six senders fill r. The last flow shares only s0>s1 with two of them.
QueueSketch victimSketch() {
    QueueSketch sketch = sketchWithPfc();
    sketch.incast(2, "s0 s1 r", 200e6);
    sketch.incast(4, "s1 r", 200e6);
    sketch.flow("v s0 s1 w", 200e6);
    return sketch;
}

/// r stops taking data at 100 µs. The second flow only shares s0>s1 with r's.
QueueSketch stuckReceiverSketch(double stalledUntil) {
    QueueSketch sketch = sketchWithPfc();
    sketch.flow("h s0 s1 r", 1e9);
    sketch.flow("v s0 s1 w", 50e6);
    sketch.stalls.push_back({sketch.node("r"), 100e-6, stalledUntil});
    return sketch;
}

double allPausesOf(const fl::QueueResult& result) {
    double paused = 0;
    for (const fl::LaneOutcome& lane : result.lanes)
        paused += lane.paused;
    return paused;
}

} // namespace

/// Unless a test says otherwise, links carry 12,500 bytes in a microsecond and take 1 µs.
class QueuesTest : public QObject {
    Q_OBJECT

private slots:
    void aLoneFlowTakesItsSizeOverTheRateAndTheDelay() {
        QueueSketch sketch;
        sketch.header = 100;
        sketch.flow("a s b", 12.5e6).start = 3.3e-6;
        sketch.cable("s", "b").delay = 40.5e-6;
        sketch.flow("b s a", 0).after = {0};
        const fl::QueueResult result = sketch.run();
        VERIFY_SHARE_OFF(result.flows[0].finish, (3.3 + 1100 + 41.5) * 1e-6, 1e-6);
        VERIFY_SHARE_OFF(result.flows[1].finish, result.flows[0].finish + 41.5e-6, 1e-3);
    }

    void pfcLosesNothingAndKeepsTheLinkFull() {
        QueueSketch sketch = sketchWithPfc();
        sketch.incast(8, "s r", 50e6);
        const fl::QueueResult result = sketch.run();
        QCOMPARE(result.dropped, 0.0);
        VERIFY_SHARE_OFF(lastFinishOf(result), 32e-3, 1e-3);
        // Paused 7/8 of the time, until its last 500 kB are in the switch: 49.5 MB × 7 ÷ 12,500.
        VERIFY_SHARE_OFF(result.lane(sketch.link("h0", "s"))->paused, 27.72e-3, 0.01);
        VERIFY_SHARE_OFF(result.lane(sketch.link("s", "r"))->peakQueue, 8 * 520e3, 0.03);
    }

    void pfcAloneMakesAVictimAndDcqcnSparesIt() {
        QueueSketch sketch = victimSketch();
        const fl::QueueResult alone = sketch.run();
        // It is held to its neighbours' pace, though their link is a third full.
        VERIFY_SHARE_OFF(alone.flows[6].finish, alone.flows[0].finish, 0.01);
        sketch.useDcqcn();
        const fl::QueueResult both = sketch.run();
        QVERIFY(both.flows[6].finish < alone.flows[6].finish / 2.5);
        QVERIFY(allPausesOf(both) < allPausesOf(alone) / 100);
    }

    void lateOrIgnoredMarksDoNotHelp() {
        QueueSketch sketch = victimSketch();
        const double alone = allPausesOf(sketch.run());
        sketch.ecn.emplace();
        const fl::QueueResult ignored = sketch.run();
        VERIFY_SHARE_OFF(allPausesOf(ignored), alone, 0.01);
        QVERIFY(ignored.markedShare > 0.8);
        sketch.useDcqcn();
        sketch.ecn = {8e6, 16e6, 0.2};
        VERIFY_SHARE_OFF(allPausesOf(sketch.run()), alone, 0.01);
    }

    void staticLimitsAvoidPausesAndWasteCapacity() {
        QueueSketch sketch = sketchWithPfc();
        sketch.incast(4, "s r", 12.5e6);
        sketch.flows[0].bytes = 125e6;
        VERIFY_SHARE_OFF(lastFinishOf(sketch.run()), 13e-3, 0.01); // 162.5 MB on a full link
        for (fl::CaseFlow& flow : sketch.flows)
            flow.cap = hundredGig / 4;
        QCOMPARE(allPausesOf(sketch.run()), 0.0);
        VERIFY_SHARE_OFF(lastFinishOf(sketch.run()), 40e-3, 1e-3);
    }

    void slowStartKeepsQueuesShortAndTheLinkBusy() {
        QueueSketch sketch = sketchWithPfc();
        sketch.ecn = {20e3, 200e3, 0.2};
        sketch.incast(8, "s r", 25e6);
        for (fl::CaseFlow& flow : sketch.flows)
            flow.congestionControl = fl::CongestionControl::SlowStart;
        const fl::QueueResult result = sketch.run();
        QCOMPARE(allPausesOf(result), 0.0);
        VERIFY_SHARE_OFF(lastFinishOf(result), 16e-3, 0.1);
    }

    void slowStartDoublesEachRoundTrip() {
        QueueSketch sketch;
        sketch.flow("a s b", 1270e3).congestionControl =
            fl::CongestionControl::SlowStart; // 10 + 20 + ... + 640 packets
        sketch.cable("s", "b").delay = 499e-6;
        VERIFY_SHARE_OFF(lastFinishOf(sketch.run()), 6 * 1e-3 + 0.5e-3 + 640e3 / hundredGig, 0.01);
    }

    void aWindowIsSentOnceARoundTrip() {
        for (const double step : {0.5e-6, 10e-6}) {
            QueueSketch sketch;
            sketch.flow("a s b", 100e6).window = 20e3;
            // Four cables' delay, and a packet's time on each of two.
            VERIFY_SHARE_OFF(lastFinishOf(sketch.run({.step = step})), 100e6 / 20e3 * 4.16e-6, 0.005);
        }
    }

    void headroomMustHoldWhatIsOnTheCable_data() {
        QTest::addColumn<double>("delay");
        QTest::addColumn<double>("headroom");
        QTest::addColumn<double>("dropped");
        QTest::newRow("1.8 km, short") << 9e-6 << 100e3 << 126e3; // 18 µs and a packet are 226 kB
        QTest::newRow("1.8 km, enough") << 9e-6 << 226e3 << 0.0;
        QTest::newRow("20 m, short") << 0.1e-6 << 1.5e3 << 2e3; // 0.2 µs and a packet are 3.5 kB
        QTest::newRow("20 m, enough") << 0.1e-6 << 3.5e3 << 0.0;
    }

    void headroomMustHoldWhatIsOnTheCable() {
        QFETCH(double, delay);
        QFETCH(double, headroom);
        QFETCH(double, dropped);
        QueueSketch sketch = sketchWithPfc();
        sketch.flow("h s0 s1 r", 50e6);
        sketch.cable("s0", "s1").delay = delay;
        sketch.lane(sketch.link("s0", "s1")).pfc->headroom = headroom;
        sketch.stalls.push_back({sketch.node("r"), 500e-6});
        VERIFY_SHARE_OFF(sketch.run().dropped, dropped, 0.01);
    }

    void aSenderThatIgnoresPausesOverflows() {
        QueueSketch sketch = sketchWithPfc();
        sketch.flow("h s r", 5e6);
        sketch.lane(sketch.link("h", "s")).pfc->heeded = false;
        sketch.stalls.push_back({sketch.node("r")});
        sketch.until = 1e-3;
        VERIFY_SHARE_OFF(sketch.run().dropped, 5e6 - 600e3, 0.01);
    }

    void aSmallSharedBufferPausesSooner() {
        QueueSketch sketch = sketchWithPfc();
        sketch.incast(8, "s r", 10e6);
        sketch.nodes[sketch.node("s")].buffer = 1.7e6;
        const fl::QueueResult result = sketch.run();
        QCOMPARE(result.dropped, 0.0);
        // 900 kB are left after headroom. Each input may hold as much as stays free, 100 kB, and 2 µs more arrive.
        VERIFY_SHARE_OFF(result.lane(sketch.link("s", "r"))->peakQueue, 8 * (100e3 + 2.08 * 12500 * 7 / 8), 0.05);
    }

    void aLossyQueueTakesItsShareOfTheBuffer() {
        QueueSketch sketch;
        sketch.incast(2, "s r", 10e6);
        sketch.nodes[sketch.node("s")].buffer = 2e6;
        const fl::LinkIndex last = sketch.link("s", "r");
        QVERIFY(sketch.run().dropped > 0);
        VERIFY_SHARE_OFF(sketch.run().lane(last)->peakQueue, 1e6, 0.01); // as much as stays free
        sketch.lane(last).queueLimit = 300e3;
        VERIFY_SHARE_OFF(sketch.run().lane(last)->peakQueue, 300e3, 0.01);
    }

    void aStormSpreadsHopByHopAndStopsAtALossyLink() {
        QueueSketch sketch = sketchWithPfc();
        sketch.flow("h s0 s1 r", fl::unlimited);
        sketch.cable("s0", "s1").delay = 3e-6;
        sketch.stalls.push_back({sketch.node("r"), 100e-6});
        sketch.until = 1e-3;
        const fl::QueueResult result = sketch.run({.step = 1e-6});
        // Each switch takes 40 µs to reach XOFF, and its pause the cable's delay to arrive.
        VERIFY_SHARE_OFF(result.lane(sketch.link("s1", "r"))->firstPaused, 101e-6, 0.002);
        VERIFY_SHARE_OFF(result.lane(sketch.link("s0", "s1"))->firstPaused, 144e-6, 0.002);
        VERIFY_SHARE_OFF(result.lane(sketch.link("h", "s0"))->firstPaused, 185e-6, 0.002);
        sketch.lane(sketch.link("s0", "s1")).pfc.reset();
        QCOMPARE(sketch.run().lane(sketch.link("h", "s0"))->paused, 0.0);
    }

    void aSlowReceiverSlowsItsNeighbour() {
        QueueSketch sketch = stuckReceiverSketch(fl::never);
        sketch.stalls[0] = {sketch.node("r"), 0, fl::never, 0.1};
        const fl::QueueResult result = sketch.run();
        VERIFY_SHARE_OFF(result.flows[0].finish, 0.8, 0.005); // 1 GB at a tenth of the rate
        VERIFY_SHARE_OFF(result.flows[1].finish, 40e-3, 0.03);
    }

    void aLongStallIsSkipped() {
        const fl::QueueResult result = stuckReceiverSketch(1000).run();
        VERIFY_SHARE_OFF(result.flows[0].finish - 1000, 84e-3 - 100e-6, 0.01); // 1,050 MB over s0>s1
        QVERIFY(result.steps < 5000);
        QCOMPARE(stuckReceiverSketch(fl::never).run().ending, fl::QueueEnding::Settled);
    }

    void theWatchdogFreesABystander() {
        QueueSketch sketch = stuckReceiverSketch(fl::never);
        sketch.pfc->watchdog = 0.2;
        const fl::QueueResult result = sketch.run();
        VERIFY_SHARE_OFF(result.lane(sketch.link("s1", "r"))->watchdogFired, 0.200101, 1e-5);
        QCOMPARE(result.lane(sketch.link("s0", "s1"))->watchdogFirings, 0);
        VERIFY_SHARE_OFF(result.flows[1].finish - 0.2, 8e-3, 0.02); // half of s0>s1
        QCOMPARE(result.flows[0].timeouts, 8);
        QVERIFY(result.flows[0].gaveUpAt < 2);
        QVERIFY(result.steps < 20'000);
    }

    void aShutQueueIsRestored() {
        QueueSketch sketch = stuckReceiverSketch(0.25);
        sketch.flows[0].bytes = fl::unlimited;
        sketch.pfc->watchdog = 0.1;
        sketch.pfc->restore = 0.02;
        sketch.until = 0.3;
        // It forwards again 20 ms after the stall ends, which leaves 30 ms.
        VERIFY_SHARE_OFF(sketch.run().flows[0].delivered, 30e-3 * hundredGig, 0.005);
        sketch.pfc->restoresRegardless = true; // shut at 100 and 220 ms, and open at 120 and 240
        QCOMPARE(sketch.run().lane(sketch.link("s1", "r"))->watchdogFirings, 2);
    }

    void aBufferCycleDeadlocksAndIsNamed() {
        for (const double credits : {0.0, 100e3}) {
            QueueSketch sketch = sketchWithPfc();
            sketch.credits = credits;
            sketch.ring(4, 3, 100e6);
            const fl::QueueResult result = sketch.run();
            QVERIFY(result.deadlock);
            QCOMPARE(result.deadlock->cycle, (std::vector{sketch.link("s0", "s1"), sketch.link("s1", "s2"),
                                                          sketch.link("s2", "s3"), sketch.link("s3", "s0")}));
            QVERIFY(result.deadlock->at < 1e-3);
            QCOMPARE(result.ending, fl::QueueEnding::Settled);
        }
    }

    void aStallIsNoDeadlock() {
        QueueSketch sketch = sketchWithPfc();
        sketch.ring(4, 2, 100e6);
        sketch.flows[3].cap = 1e3; // too little to hold s3>s0 paused
        sketch.stalls.push_back({sketch.node("r2")});
        sketch.until = 10e-3;
        const fl::QueueResult result = sketch.run();
        QVERIFY(result.lane(sketch.link("s0", "s1"))->paused > 5e-3);
        QVERIFY(!result.deadlock);
    }

    void theWatchdogBreaksADeadlock() {
        QueueSketch sketch = sketchWithPfc();
        sketch.ring(4, 3, 2e6);
        sketch.pfc->watchdog = 1e-3;
        const fl::QueueResult result = sketch.run();
        QVERIFY(result.deadlock);
        QVERIFY(result.dropped > 0);
        QCOMPARE(result.ending, fl::QueueEnding::Finished);
    }

    void classesShareALinkByWeightAfterTheStrictOne() {
        QueueSketch sketch = sketchWithPfc();
        sketch.classes = {{"heavy", 3}, {"light", 1}, {"urgent", 1, true}};
        sketch.incast(3, "s r", fl::unlimited);
        for (fl::ClassIndex index = 0; index < 3; ++index)
            sketch.flows[index].trafficClass = index;
        sketch.flows[2].cap = hundredGig / 5;
        sketch.until = 0.1;
        const fl::QueueResult result = sketch.run({.sampleEvery = 1e-3});
        VERIFY_SHARE_OFF(result.flows[0].delivered, 0.6 * hundredGig * 0.1, 0.002);
        VERIFY_SHARE_OFF(result.flows[1].delivered, 0.2 * hundredGig * 0.1, 0.002);
        VERIFY_SHARE_OFF(result.flows[2].delivered, 0.2 * hundredGig * 0.1, 0.002);
        const std::vector last{sketch.link("s", "r")};
        VERIFY_SHARE_OFF(result.waitsAlong(last, 1)[50], 500e3 / (0.2 * hundredGig), 0.08);
        QVERIFY(result.waitsAlong(last, 2)[50] < 1e-9);
    }

    void aPauseStopsOnlyItsClass() {
        QueueSketch sketch = stuckReceiverSketch(fl::never);
        sketch.classes.push_back({"other"});
        sketch.flows[1].trafficClass = 1;
        VERIFY_SHARE_OFF(sketch.run().flows[1].finish, 4e-3, 0.04);
    }

    void creditsLoseNothingAndLimitALongCable() {
        QueueSketch sketch;
        sketch.credits = 100e3;
        sketch.incast(4, "s0 s1 r", 25e6);
        VERIFY_SHARE_OFF(lastFinishOf(sketch.run()), 8e-3, 0.005);
        sketch.cable("s0", "s1").delay = 10e-6;
        const fl::QueueResult result = sketch.run();
        QCOMPARE(result.dropped, 0.0);
        VERIFY_SHARE_OFF(lastFinishOf(result), 100e6 / 100e3 * 20.08e-6, 0.005);
    }

    void goBackNResendsARoundTripForEachLossAndSelectiveRepeatAPacket() {
        QueueSketch sketch;
        sketch.flow("a s b", fl::unlimited);
        sketch.cable("s", "b").delay = 19e-6;
        sketch.lane(sketch.link("s", "b")).lossShare = 1e-3;
        sketch.until = 0.1;
        // A round trip is 502 packets, and one in 1,000 is lost.
        VERIFY_SHARE_OFF(sketch.run().flows[0].delivered, 0.1 * hundredGig / 1.502, 0.03);
        sketch.flows[0].recovery = fl::Recovery::Selective;
        const fl::FlowOutcome selective = sketch.run().flows[0];
        VERIFY_SHARE_OFF(selective.delivered, 0.1 * hundredGig * 0.999, 1e-3);
        VERIFY_SHARE_OFF(selective.resent, 0.1 * hundredGig * 1e-3, 0.01);
    }

    void aLossAtTheTailWaitsForTheTimeout() {
        QueueSketch sketch;
        sketch.flow("a s b", 1.25e6);
        sketch.stalls.push_back({sketch.node("b"), 50e-6, 1e-3}); // it cannot pause, so it drops the second half
        sketch.retryTimeout = 10e-3;
        const fl::FlowOutcome flow = sketch.run().flows[0];
        QCOMPARE(flow.timeouts, 1);
        VERIFY_SHARE_OFF(flow.finish, 10.1e-3, 0.002);
        VERIFY_SHARE_OFF(flow.resent, 650e3, 0.03);
    }

    void anAdaptiveTimerDoublesUntilTheReceiverIsBack() {
        QueueSketch sketch;
        sketch.flow("a s b", 1.25e6);
        sketch.stalls.push_back({sketch.node("b"), 50e-6, 5e-3});
        sketch.firstTimeout = 1e-3;
        sketch.retries = 0;
        const fl::FlowOutcome flow = sketch.run().flows[0];
        QCOMPARE(flow.timeouts, 3); // after 1, 3 and 7 ms
        VERIFY_SHARE_OFF(flow.finish, 7.1e-3, 0.005);
    }

    void aSenderThatGoesBackRestsBeforeItRestarts() {
        QueueSketch sketch;
        sketch.flow("a s b", fl::unlimited);
        sketch.lane(sketch.link("s", "b")).lossShare = 1e-4;
        sketch.restart = 800e-6; // as long as the 10,000 packets between two losses take
        sketch.until = 0.5;
        VERIFY_SHARE_OFF(sketch.run().flows[0].delivered, 0.5 * hundredGig / 2, 0.02);
    }

    void tracesShowBurstsOnOneAxis() {
        QueueSketch sketch;
        sketch.ecn = {0, 0, 1};
        fl::CaseFlow& flow = sketch.flow("a s b", fl::unlimited);
        flow.onTime = 1e-3;
        flow.offTime = 3e-3;
        sketch.cable("s", "b").rate = hundredGig / 2;
        sketch.until = 8e-3;
        const fl::QueueResult result = sketch.run({.sampleEvery = 0.25e-3, .mostSamples = 8});
        QCOMPARE(result.times.size(), 8U);
        const fl::LaneOutcome& lane = *result.lane(sketch.link("s", "b"));
        VERIFY_SHARE_OFF(result.times[4], 5e-3, 1e-3);
        VERIFY_SHARE_OFF(result.flows[0].sendRates[4], hundredGig, 1e-3);
        VERIFY_SHARE_OFF(result.flows[0].deliveryRates[5], hundredGig / 2, 0.01);
        VERIFY_SHARE_OFF(lane.queues[4], 6.25e6, 0.01);
        VERIFY_SHARE_OFF(lane.waits[4], 1e-3, 0.01);
        VERIFY_SHARE_OFF(lane.markedShares[4], 1.0, 0.01);
        QVERIFY(lane.rates[7] < 1);
    }

    void aRunIsBoundedAndCanBeStopped() {
        QueueSketch sketch = victimSketch();
        QCOMPARE(sketch.run({.mostWork = 1e4}).ending, fl::QueueEnding::OutOfWork);
        std::stop_source source;
        source.request_stop();
        QVERIFY(!fl::runQueues(sketch, {}, source.get_token()));
        sketch.cable("s0", "s1").delay = 1e6;
        QCOMPARE(sketch.run().ending, fl::QueueEnding::TooLarge);
    }
};

#undef VERIFY_SHARE_OFF

FABRICAST_SUITE(QueuesTest)
#include "queues_test.moc"
