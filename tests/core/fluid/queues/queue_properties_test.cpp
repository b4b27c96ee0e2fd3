#include "tests/core/fluid/queues/packet_simulator.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace fabricast::test;

namespace {

/// Two to twelve senders of random sizes fill one receiver, some of them through a second switch.
QueueSketch randomIncastCase(std::uint64_t seed, bool withDcqcn) {
    SeededDraws draws(seed);
    QueueSketch sketch;
    for (int sender = 0, senders = 2 + draws.below(11); sender < senders; ++sender) {
        const char* rest = draws.chance(0.3) ? "s0 s1 r" : "s1 r";
        sketch.incast(1, rest, draws.between(10e6, 50e6));
    }
    const double rate = hundredGig * draws.among({0.25, 1, 2, 4});
    for (fabricast::fluid::CaseCable& cable : sketch.cables)
        cable.rate = rate;
    sketch.pfc = {.headroom = 200e3};
    if (withDcqcn)
        sketch.useDcqcn();
    return sketch;
}

/// For each flow, the share by which its finish time moves.
std::vector<double> finishShifts(const fabricast::fluid::QueueResult& from, const fabricast::fluid::QueueResult& to) {
    std::vector<double> shifts;
    for (std::size_t flow = 0; flow < from.flows.size(); ++flow)
        shifts.push_back(std::abs(to.flows[flow].finish / from.flows[flow].finish - 1));
    return shifts;
}

std::vector<double> shiftsOnHalving(const QueueSketch& sketch) {
    return finishShifts(sketch.run(), sketch.run({.step = naturalStep(sketch) / 2}));
}

} // namespace

class QueuePropertiesTest : public QObject {
    Q_OBJECT

private slots:
    /// What is under way is counted in the queues and on the cables, apart from the flows' own books.
    void bytesAreConserved() {
        int dropping = 0;
        for (int seed = 0; seed < 150; ++seed) {
            const QueueSketch sketch = randomTroubledCase(seed);
            const auto result = sketch.run();
            const QByteArray which = "seed " + QByteArray::number(seed);
            for (std::size_t index = 0; index < sketch.flows.size(); ++index) {
                const auto& flow = result.flows[index];
                const double bytes = sketch.flows[index].bytes;
                QVERIFY2(std::abs(flow.sent - flow.delivered - flow.dropped - flow.discarded - flow.underWay) < 1,
                         which);
                QVERIFY2(flow.delivered < bytes + 1, which);
                if (flow.finish != fabricast::fluid::never)
                    QVERIFY2(flow.delivered > bytes - 1 && std::abs(flow.sent - flow.resent - bytes) < 1, which);
            }
            double dropped = 0;
            for (const auto& lane : result.lanes) {
                dropped += lane.dropped;
                QVERIFY2(lane.carried < sketch.cables[lane.link / 2].rate * (result.end + result.step) * 1.002, which);
            }
            QVERIFY2(std::abs(dropped - result.dropped) <= 1 + 1e-6 * dropped, which);
            dropping += dropped > 0 ? 1 : 0;
        }
        QVERIFY(dropping > 50);
    }

    /// Under DCQCN one cut more or less can move a single flow further, at any step, so there the mean counts.
    void halvingTheStepMovesAnIncastByUnderTwoPercent() {
        int outliers = 0;
        for (int seed = 0; seed < 60; ++seed) {
            const bool withDcqcn = seed % 2 == 1;
            const std::vector<double> shifts = shiftsOnHalving(randomIncastCase(seed, withDcqcn));
            const double mean = std::accumulate(shifts.begin(), shifts.end(), 0.0) / static_cast<double>(shifts.size());
            QVERIFY2((withDcqcn ? mean : std::ranges::max(shifts)) < 0.02, QByteArray::number(seed));
            outliers += std::ranges::max(shifts) < 0.02 ? 0 : 1;
        }
        QVERIFY2(outliers <= 2, QByteArray::number(outliers));
    }

    /// Not every flow, because one cut or one pause more or less can hang on a hair. The next test shows that.
    void halvingTheStepMovesNearlyEveryFlowOfAMeshByUnderTwoPercent() {
        std::vector<double> shifts;
        for (int seed = 0; seed < 200; ++seed)
            std::ranges::copy(shiftsOnHalving(randomLosslessCase(seed, seed % 2 == 1)), std::back_inserter(shifts));
        std::ranges::sort(shifts);
        QVERIFY(shifts[shifts.size() * 98 / 100] < 0.02);
        QVERIFY(shifts[shifts.size() / 2] < 0.001);
    }

    /// A flow that the step moves far, with pauses alone and with DCQCN. Packets, which know no step, do not settle it
    /// either: up to 20 m more on each cable and a kilobyte of XOFF move it by more than 2%.
    void aFlowThatTheStepMovesIsUnsettledAmongPacketsToo() {
        for (const auto& [sketch, flow] :
             {std::pair(randomLosslessCase(4, false), 1), std::pair(randomLosslessCase(28, true), 7)}) {
            std::vector<double> finishes;
            for (int seed = 0; seed < 6; ++seed) {
                SeededDraws draws(seed);
                QueueSketch nudged = sketch;
                for (fabricast::fluid::CaseCable& cable : nudged.cables)
                    cable.delay += draws.between(0, 0.1e-6);
                nudged.pfc->xoff += draws.between(-1e3, 1e3);
                nudged.until = 1;
                finishes.push_back(PacketSimulator(nudged).run().finishes[flow]);
            }
            QVERIFY(std::ranges::max(finishes) > 1.02 * std::ranges::min(finishes));
        }
    }

    void skippingAheadMovesFinishTimesByUnderOnePercent() {
        std::uint64_t saved = 0;
        for (int seed = 0; seed < 40; ++seed) {
            QueueSketch sketch = randomIncastCase(seed, seed % 4 == 0);
            for (auto& flow : sketch.flows)
                flow.bytes *= sketch.dcqcn ? 1 : 10; // long enough for the pauses to settle between two finishes
            const auto skipped = sketch.run();
            const auto stepped = sketch.run({.skipsAhead = false});
            QVERIFY2(std::ranges::max(finishShifts(stepped, skipped)) < 0.01, QByteArray::number(seed));
            saved += stepped.steps > 2 * skipped.steps ? 1 : 0;
        }
        QVERIFY2(saved > 5, QByteArray::number(saved));
    }

    void foldedSendersGiveTheSameResult() {
        for (const auto congestionControl :
             {fabricast::fluid::CongestionControl::None, fabricast::fluid::CongestionControl::Dcqcn,
              fabricast::fluid::CongestionControl::SlowStart}) {
            const auto run = [&](int senders, std::uint32_t count) {
                QueueSketch sketch;
                sketch.pfc.emplace();
                sketch.useDcqcn();
                sketch.incast(senders, "s r", 10e6);
                sketch.cable("h0", "s").count = sketch.flows[0].count = count;
                for (auto& flow : sketch.flows)
                    flow.congestionControl = congestionControl;
                return sketch.run();
            };
            const auto apart = run(16, 1);
            const auto folded = run(1, 16);
            // Rounding differs, which can move a pause or a cut to the next step.
            QVERIFY(std::abs(folded.flows[0].finish / apart.flows[0].finish - 1) < 1e-3);
            QVERIFY(std::abs(folded.lanes[0].paused - apart.lanes[0].paused) <= 1e-3 * apart.lanes[0].paused);
            QVERIFY(std::abs(folded.lanes[1].peakQueue / apart.lanes[1].peakQueue - 1) < 1e-3);
        }
    }

    void theSameCaseGivesTheSameResult() {
        const QueueSketch sketch = randomTroubledCase(7);
        const auto first = sketch.run();
        const auto second = sketch.run();
        for (std::size_t flow = 0; flow < first.flows.size(); ++flow)
            QVERIFY(first.flows[flow].delivered == second.flows[flow].delivered);
    }

    /// Packets get 2% to 25% of the link, and a few metres of cable can double that.
    void goBackNUnderConstantLossAgreesWithPackets() {
        std::vector<double> ratios;
        for (const int senders : {1, 3, 8})
            for (const double headroom : {50e3, 150e3})
                for (const double delay : {9e-6, 11e-6, 14e-6}) {
                    QueueSketch sketch;
                    sketch.pfc = {.headroom = headroom};
                    sketch.payload = 4096;
                    sketch.incast(senders, "s0 s1 r", 1e9);
                    sketch.cable("s0", "s1").delay = delay;
                    sketch.cable("s1", "r").rate = hundredGig / 4;
                    sketch.until = 25e-3;
                    PacketSimulator packets(sketch);
                    packets.run();
                    double delivered = 0;
                    for (const auto& flow : sketch.run().flows)
                        delivered += flow.delivered;
                    ratios.push_back(delivered / packets.delivered());
                }
        std::ranges::sort(ratios);
        const double median = ratios[ratios.size() / 2];
        QVERIFY2(median > 0.67 && median < 1.5, QByteArray::number(median));
        QVERIFY2(ratios.front() > 0.2, QByteArray::number(ratios.front()));
        QVERIFY2(ratios.back() < 5.5, QByteArray::number(ratios.back()));
    }

    void itAgreesWithAPacketSimulator() {
        std::vector<double> errors;
        for (int seed = 0; seed < 6; ++seed) {
            QueueSketch sketch = randomLosslessCase(seed, seed % 2 == 1);
            sketch.payload = 4096;
            sketch.until = 1;
            const QueueVerdict fluid = verdictOf(sketch.run());
            const QueueVerdict packets = PacketSimulator(sketch).run();
            QCOMPARE(fluid.pausesHeavily(1), packets.pausesHeavily(1));
            QCOMPARE(fluid.drops, packets.drops);
            errors.push_back(sortedError(fluid.finishes, packets.finishes));
        }
        // With DCQCN, two runs of the packet simulator itself differ by up to a fifth.
        std::ranges::sort(errors);
        QVERIFY(errors[errors.size() / 2] < 0.05);
        QVERIFY(errors.back() < 0.15);
    }
};

FABRICAST_SUITE(QueuePropertiesTest)
#include "queue_properties_test.moc"
