#include "core/analysis/failure/result.h"
#include "core/analysis/inventory/result.h"
#include "core/analysis/parts.h"
#include "core/base/error.h"
#include "core/model/editing/structure.h"
#include "core/present/results/reliability_words.h"
#include "tests/core/designs/fabrics.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace fabricast;
using namespace fabricast::test;

class FailureTest : public QObject {
    Q_OBJECT

    static FailureCase after(const Project& project, const QStringList& parts) {
        return answer(project, Section::Failure, {}, parts).failure->cases.first();
    }

private slots:
    void eachSpineIsItsShareOfTheUplinks() {
        Project project = clos(4, 8, 4);
        jobOf(project).collective = Collective::AllToAll;
        QCOMPARE(after(project, {"spine[3]"}).uplinkLostShare, 0.25);
        QNEAR(after(project, {"spine[3]"}).slowdown.value_or(0), 4.0 / 3, 1e-3);
        QNEAR(after(project, {"spine[0]", "spine[3]"}).slowdown.value_or(0), 2.0, 1e-3);
        QCOMPARE(after(project, {"spine"}).strandedGpus, 32);
    }

    void aRailThatJoinsEveryServerNeedsNoSpine() {
        Project project = railHalls();
        project = without(project, 0, {{Element::Group, "gpu-b"}});
        const FailureCase failure = after(project, {"spine-a"});
        QCOMPARE(failure.strandedGpus, 0);
        QVERIFY(failure.splitsFabric && failure.jobSurvives);
        QCOMPARE(after(railHalls(), {"spine-a"}).strandedGpus, 32);
    }

    void aSweepThatLumpsUnlikePartsSaysSo() {
        Project project = clos(64, 1, 64);
        QVERIFY(!answer(project, Section::Failure).failure->approximate);
        Bundle& up = bundleOf(project, "up");
        up.pattern = Pattern::List;
        QRandomGenerator dice(1);
        for (int cable = 0; cable < 64 * 64; ++cable)
            if (dice.bounded(30) > 0)
                up.pairs.append({cable / 64, cable % 64});
        QVERIFY(answer(project, Section::Failure).failure->approximate);
    }

    void aDeadLeafStopsTheJobUnlessNicsHaveTwo() {
        const FailureCase single = after(railHalls(), {"leaf-b[2]"});
        QCOMPARE(single.strandedGpus, 4);
        QCOMPARE(single.unusableGpus, 4 * 8); // one GPU in each of four servers
        QVERIFY(!single.jobSurvives && !single.slowdown);
        Project project = clos(4, 4, 8);
        bundleOf(project, "access").homing = 2;
        bundleOf(project, "access").rate = Gbps(50);
        const FailureCase dual = after(project, {"leaf[0]"});
        QVERIFY(dual.jobSurvives && dual.strandedGpus == 0);
        QNEAR(dual.slowdown.value_or(0), 2.0, 0.01);
    }

    void otvMovesToAReserveCable() {
        Project project = railHalls();
        bundleOf(project, "wan").overlay = Overlay::Otv;
        QNEAR(after(project, {"spine-a[0]>spine-b[0]"}).slowdown.value_or(0), 1.0, 1e-6);
        QCOMPARE(after(project, {"cable:wan[2]"}).outage, Seconds(0));
    }

    void aSharedRiskTakesAllOfItsMembers() {
        Project project = railHalls();
        bundleOf(project, "wan").sharedRisk = RiskId("one duct");
        const FailureResult sweep = answer(project, Section::Failure).failure;
        QCOMPARE(partNames(sweep.cases.first()), QStringList{"risk:one duct"});
        QVERIFY(sweep.cases.first().splitsFabric);
        QCOMPARE(sweep.splittingParts, 0); // no single cable does
    }

    void aBlackHoleKillsOnlyJobsThatUseThePath() {
        Project project = clos(2, 4, 4);
        optionOf(project).fabric.detection = Detection::HoldTimer;
        QCOMPARE(after(project, {"spine[0]"}).outage, Seconds(180));
        QVERIFY(!after(project, {"spine[0]"}).jobSurvives);
        jobOf(project).gpus = 4;
        QVERIFY(after(project, {"spine[0]"}).jobSurvives);
    }

    void theFoldedSweepAgreesWithFailingEveryPart() {
        Project project = railHalls();
        jobOf(project).gpus = 48;
        const FailureResult sweep = answer(project, Section::Failure).failure;
        QStringList parts;
        for (const auto& [name, group] : std::as_const(optionOf(project).groups).asKeyValueRange())
            for (int index = 0; index < group.count && !isHost(group.role); ++index)
                parts.append(DeviceRef{name, index}.text());
        const auto bundles = answer(project, Section::Inventory).inventory->bundles;
        for (const auto& [name, facts] : bundles.asKeyValueRange())
            for (int index = 0; index < facts.cables; ++index)
                parts.append(nameOf(CableRef{name, index}));
        int fatal = 0;
        double worst = 0;
        for (const QString& part : parts) {
            const FailureCase failure = after(project, {part});
            fatal += failure.jobSurvives ? 0 : 1;
            worst = std::max(worst, failure.slowdown.value_or(0));
        }
        QCOMPARE(sweep.parts, parts.size());
        QCOMPARE(sweep.fatalParts, fatal);
        QNEAR(sweep.worstSlowdown.value_or(0), worst, 1e-3);
        QVERIFY(sweep.cases.size() < 20);
    }

    void anUnknownPartIsRefused() {
        QVERIFY_THROWS_EXCEPTION(InputError, after(clos(2, 2, 2), {"spine[2]"}));
        QVERIFY_THROWS_EXCEPTION(InputError, after(clos(2, 2, 2), {"hall:spine"}));
    }

    void goodputMatchesASimulatedRun() {
        Project project = clos(2, 8, 2);
        project.study.reliability = {Hours(160), Hours(100), Hours(800), Seconds(120), Seconds(900)};
        Reliability& rates = project.study.reliability; // with nothing to wait for but the restart
        rates.serverRepair = rates.switchRepair = rates.cableRepair = rates.hallRepair = Hours(0);
        const GoodputResult found = answer(project, Section::Goodput).goodput.value_or(GoodputResult());
        // Servers, leaves, access cables and the hall.
        QNEAR(found.mtbf.value, 1 / (16.0 / 160 + 2.0 / 100 + 16.0 / 800 + 1 / 43'800.0), 1e-9);
        QNEAR(found.checkpointInterval.value, std::sqrt(240 * found.mtbf.base()), 1e-9);
        QRandomGenerator dice(7);
        double elapsed = 0;
        double trained = 0;
        for (int failure = 0; failure < 100'000; ++failure) {
            const double life = -found.mtbf.base() * std::log1p(-dice.generateDouble());
            elapsed += life;
            trained += std::floor(std::max(0.0, life - 900) / (found.checkpointInterval.value + 120)) *
                       found.checkpointInterval.value;
        }
        QNEAR(found.goodputShare, trained / elapsed, 0.003);
    }
};

FABRICAST_SUITE(FailureTest)
#include "failure_test.moc"
