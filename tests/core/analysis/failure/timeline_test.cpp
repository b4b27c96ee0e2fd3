#include "core/analysis/failure/result.h"
#include "core/analysis/review/result.h"
#include "core/present/figures/failure_words.h"
#include "core/present/results/reliability_words.h"
#include "tests/core/designs/rule_cases.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

namespace {

Project dualStackWithBfd() {
    Project project = soundDesign();
    optionOf(project).fabric.detection = Detection::Bfd;
    optionOf(project).fabric.ipVersions = IpVersions::Both;
    return project;
}

const RuleCases timelineCases{
    {Rule::BfdOneVersion, setting(Element::Fabric, "", "bfd.versions", QString("ipv4")), dualStackWithBfd}};

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

    static FailureCase after(const Project& project, const QString& part) {
        return answer(project, Section::Failure, {}, {part}).failure->cases.first();
    }

    static Project hashed() {
        Project project = clos(2, 4, 4);
        optionOf(project).fabric.balancing = Balancing::Ecmp;
        optionOf(project).fabric.adaptiveRetransmission = false;
        return project;
    }

    static constexpr double timer = 30.0 / 7;
    static constexpr double resend = 4194304 / 12.5e9; // 512 packets on each of two channels, at 100G

private slots:
    void aShortBlackHoleStillCostsAWholeRetry() {
        const FailureCase failure = after(hashed(), "spine[0]");
        QNEAR(failure.outage.value, 0.1, 1e-9);
        QNEAR(failure.stall().value, timer + resend, 1e-9);
    }

    void adaptiveRetransmissionTriesSooner() {
        Project project = hashed();
        optionOf(project).fabric.adaptiveRetransmission = true;
        // It waits 1, 2, 4... ms, so its seventh try, at 127 ms, is the first after the black hole of 100 ms.
        QNEAR(after(project, "spine[0]").stall().value, 0.127 + resend, 1e-9);
        // After 13 tries the wait would pass the job's own timeout, and stays at that.
        optionOf(project).fabric.detection = Detection::HoldTimer;
        optionOf(project).fabric.holdTime = Seconds(9);
        QNEAR(after(project, "spine[0]").stall().value, 8.191 + timer + resend, 1e-9);
    }

    void theTimersAddUp() {
        Project project = hashed();
        Fabric& fabric = optionOf(project).fabric;
        fabric.detection = Detection::Bfd;
        fabric.bfdInterval = Milliseconds(1000);
        fabric.bfdMultiplier = 4;
        fabric.reroute = Milliseconds(500);
        const FailureCase failure = after(project, "spine[0]");
        QNEAR(failure.outage.value, 4.5, 1e-9);
        QNEAR(failure.stall().value, 2 * timer + resend, 1e-9); // the first retry, at 4.3 s, is lost too
        fabric.detection = Detection::HoldTimer;
        fabric.holdTime = Seconds(9);
        QVERIFY(after(project, "spine[0]").jobSurvives);
        fabric.holdTime = Seconds(30);
        QVERIFY(!after(project, "spine[0]").jobSurvives); // 30.5 s against 30
    }

    void aVersionWithoutBfdWaitsForTheHoldTimer() {
        Project project = dualStackWithBfd();
        Fabric& fabric = optionOf(project).fabric;
        fabric.bfdVersions = IpVersions::V4;
        const FailureCase failure = after(project, "spine-a[0]");
        QNEAR(failure.convergence.ipv4.value_or(Seconds()).value, 0.9, 1e-9);
        QCOMPARE(failure.convergence.ipv6, Seconds(180));
        QVERIFY(!failure.jobSurvives);
        QCOMPARE(findingOf(project, Rule::BfdOneVersion).value_or(Finding{.severity = Severity::Note}).severity,
                 Severity::Error);
        fabric.ipVersions = IpVersions::V4;
        QVERIFY(after(project, "spine-a[0]").jobSurvives);
        QVERIFY(!findingOf(project, Rule::BfdOneVersion));
    }

    void anElectionNamesTheReserveThatTakesOver() {
        Project project = railHalls();
        bundleOf(project, "wan").overlay = Overlay::Otv;
        const FailureCase failure = after(project, "cable:wan[0]");
        QNEAR(failure.outage.value, 0.1 + 6, 1e-9);
        QCOMPARE(failure.convergence.takeOver.size(), 1);
        QCOMPARE(cableText(failure.convergence.takeOver.first()), "spine-a[1] – spine-b[1]");
        QVERIFY(timelineSentences(failure).join(' ').contains("spine-a[1] – spine-b[1] takes over"));
        QCOMPARE(after(project, "spine-a[3]").convergence.election, Seconds(0));
        optionOf(project).fabric.election = Seconds(50);
        QVERIFY(!after(project, "cable:wan[0]").jobSurvives);
    }

    void sprayedTrafficGoesOnAtThePaceOfItsRecovery() {
        Project project = clos(2, 4, 4);
        optionOf(project).fabric.balancing = Balancing::Spray;
        const Retransmission goBack = after(project, "spine[0]").jobs.first().hit.value_or(Retransmission());
        QCOMPARE(goBack.lostShare, 0.25);
        // A gap for every three packets that arrive, and each costs as long as 2,060 take.
        QNEAR(goBack.pace, 1 / (1 + 2060.0 / 3), 0.03);
        // Selective repeat loses a packet twice in every message of 512 KiB, which takes 84 µs, and then waits 1 ms.
        optionOf(project).fabric.recovery = Recovery::Selective;
        QNEAR(after(project, "spine[0]").stall().value, (1 - 1 / (4.0 / 3 + 1e-3 / 85.6e-6)) * 0.1, 0.01);
        optionOf(project).fabric.adaptiveRetransmission = false;
        QNEAR(after(project, "spine[0]").stall().value, timer, 0.01);
    }

    void withNoPathLeftTheJobStopsWhenItsRetriesEnd() {
        const FailureCase failure = after(hashed(), "leaf[0]");
        QVERIFY(!failure.jobs.first().canRun);
        QCOMPARE(failure.stall(), Seconds(0));
        QVERIFY(timelineSentences(failure).first().contains("stops after 30 s"));
    }

    void aCircuitsFailoverStopsNoJob() {
        Project project = railHalls();
        jobOf(project).hall = HallId("a");
        optionOf(project).circuits[CircuitId("isp")] = {.hall = HallId("a")};
        const FailureCase failure =
            answer(project, Section::Failure, {}, {"circuit:isp", "leaf-b[0]"}).failure->cases.first();
        QCOMPARE(failure.outage, Seconds(90));
        QNEAR(failure.convergence.blackHole().value, 0.1, 1e-9);
        QVERIFY(failure.jobSurvives);
    }
};

FABRICAST_SUITE(TimelineTest)
#include "timeline_test.moc"
