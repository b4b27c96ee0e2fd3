#include "core/analysis/burst/result.h"
#include "core/analysis/cost/result.h"
#include "tests/core/designs/fabrics.h"
#include "tests/support/suite.h"

#include <random>

using namespace fabricast;
using namespace fabricast::test;

class BurstTest : public QObject {
    Q_OBJECT

    static constexpr double usable = 10 * 1448.0 / 1538; // TCP payload in a full Ethernet frame

    static Project bursting(const QList<double>& demand, const QList<Circuit>& circuits) {
        Project project = clos(1, 2, 0);
        for (const double sample : demand)
            project.study.burst.demand.append(Gbps(sample));
        for (const Circuit& circuit : circuits)
            optionOf(project).circuits.insert(CircuitId(QString::number(optionOf(project).circuits.size())), circuit);
        return project;
    }

    /// Each circuit gets a hall and a cloud location of its own.
    static Project apart(Project project) {
        for (auto [name, circuit] : optionOf(project).circuits.asKeyValueRange()) {
            circuit.location = name.text;
            circuit.hall = HallId("hall " + name.text);
            optionOf(project).halls[circuit.hall] = {};
        }
        return project;
    }

    static BurstResult fitOf(const Project& project) { return answer(project, Section::Burst).burst.value(); }
    static Circuit direct() { return {.kind = CircuitKind::DirectHosted, .loss = 0}; }

private slots:
    void theVerdictFollowsThePeak() {
        QCOMPARE(fitOf(bursting({1, 0.69 * usable}, {direct()})).verdict, Verdict::Fits);
        QCOMPARE(fitOf(bursting({0.71 * usable, 1}, {direct()})).verdict, Verdict::Marginal);
        QCOMPARE(fitOf(bursting({1.01 * usable}, {direct()})).verdict, Verdict::DoesNotFit);
        QCOMPARE(fitOf(bursting({1}, {})).verdict, Verdict::DoesNotFit);
        QVERIFY(!answer(bursting({}, {direct()}), Section::Burst).burst);
    }

    void whatDoesNotFitWaits() {
        const BurstResult fit = fitOf(bursting({usable + 3, 2, 2}, {direct()}));
        QNEAR(fit.servedShare, (usable + 4) / (usable + 7), 1e-9);
        QNEAR(fit.carried[1].value, 5.0, 1e-9);
        QNEAR(fit.longestWait.value_or(Seconds()).value, 900 * 3 / usable, 1e-9);
    }

    void aBackupCountsOnlyAfterAFailure() {
        Circuit backup = direct();
        backup.role = CircuitRole::Backup;
        backup.rate = Gbps(1);
        const BurstResult fit = fitOf(apart(bursting({4}, {direct(), backup})));
        QNEAR(fit.usable.value, usable, 1e-9);
        QNEAR(fit.oneDownServedShare, usable / 10 / 4, 1e-9);
        // Both are down for 1e-6 of the time. For the rest of 1e-3, less 90 s in each 4 h, only the backup's part goes.
        QNEAR(1 - fit.availability, 1e-6 + (1e-3 - 1e-6) * (1 - 90.0 / 14'400) * (1 - usable / 10 / 4), 1e-6);
    }

    void tunnelsAndLossLimitTheRate() {
        Circuit encrypted = direct();
        encrypted.encryption = Encryption::Ipsec;
        encrypted.tunnels = 3;
        QNEAR(fitOf(bursting({1}, {encrypted})).usable.value, 3 * 1.25 * 1394 / 1538, 1e-9);
        Project few = bursting({1}, {{.roundTrip = Milliseconds(100), .loss = 0.015}});
        few.study.burst.flows = 10; // each sends √(1.5 ÷ 0.015) = 10 packets in 100 ms
        QNEAR(fitOf(few).usable.value, 10 * 100 * 1448 * 8 / 1e9, 1e-9);
    }

    void eachDirectionHasItsOwnRoom() {
        Circuit shared = direct();
        shared.otherReturn = Gbps(6);
        Project project = bursting({1, 1}, {shared});
        project.study.burst.returned = {Gbps(2), Gbps(5), Gbps(1)};
        const BurstResult fit = fitOf(project);
        QNEAR(fit.usable.value, usable, 1e-9);
        QNEAR(fit.back.usable.value, 0.4 * usable, 1e-9);
        QVERIFY(fit.backIsFuller && fit.verdict == Verdict::DoesNotFit);
        QNEAR(fit.peakShare.value_or(0), 5 / (0.4 * usable), 1e-9);
        QNEAR(fit.servedShare, (2 + 0.4 * usable + 1) / 8, 1e-9);
        QCOMPARE(fit.overCapacity, Hours(0.25)); // the second sample
    }

    void aCircuitThatOthersFillCarriesNothing() {
        const BurstResult fit = fitOf(bursting({1}, {{.otherTraffic = Gbps(10)}}));
        QVERIFY(fit.verdict == Verdict::DoesNotFit && !fit.peakShare && !fit.roundTrips && fit.servedShare == 0);
    }

    void demandFollowsTheRequestsThatLocalGpusCannotTake() {
        Project project = bursting({99}, {direct()});
        project.study.burst = {.source = DemandSource::Requests,
                               .requests = {100, 1160},
                               .spareGpus = 32,
                               .requestsPerGpu = 5,
                               .requestSize = Kilobytes(250),
                               .responseSize = Kilobytes(1000)};
        const BurstResult fit = fitOf(project); // 1,160 − 32 × 5 = 1,000 a second
        QCOMPARE(fit.demand, QList({Gbps(0), Gbps(2)}));
        QNEAR(fit.back.peak.value, 8.0, 1e-9);
        QNEAR(fit.requests, 900'000.0, 1e-9);
        QCOMPARE(fit.verdict, Verdict::Marginal);
    }

    void smallPacketsMeetATunnelsPacketLimit() {
        Circuit encrypted = direct();
        encrypted.encryption = Encryption::Ipsec;
        Project project = bursting({1}, {encrypted});
        project.study.burst.packet = 552; // 500 bytes of payload
        QNEAR(fitOf(project).usable.value, 140'000 * 500 * 8 / 1e9, 1e-9);
        project.study.burst.packet.reset();
        project.study.burst.flows = 2; // in two tunnels, they collide half of the time
        optionOf(project).circuits.first().tunnels = 2;
        QNEAR(fitOf(project).usable.value, 1.5 * 1.25 * 1394 / 1538, 1e-9);
    }

    void aPreloadIsHeldToTheRateOfItsFlows() {
        Project project = bursting({1}, {direct()});
        project.study.burst.preload = Gigabytes(140);
        QNEAR(fitOf(project).preload.value_or(Seconds()).value, 140 * 8 / usable, 1e-9);
        project.study.burst.preloadFlows = 1; // 5 Gbit/s
        QNEAR(fitOf(project).preload.value_or(Seconds()).value, 140 * 8 / (usable / 2), 1e-9);
    }

    void anIdleCircuitsRoundTripsAreItsJitter() {
        Project project = bursting({1e-6}, {{.roundTrip = Milliseconds(25), .jitter = Milliseconds(8), .loss = 0}});
        project.study.burst.latencyTarget = Milliseconds(33); // one deviation
        const RoundTrips trips = fitOf(project).roundTrips.value_or(RoundTrips());
        QNEAR(trips.median.value, 25.0, 1e-4);
        QNEAR(trips.p95.value, 25 + 1.6449 * 8, 1e-4);
        QNEAR(trips.p99.value, 25 + 2.3263 * 8, 1e-4);
        QNEAR(trips.onTimeShare.value_or(0), 0.84134, 1e-4);
    }

    void aBacklogGrowsThroughItsSample() {
        Project project = bursting({2 * usable}, {direct()}); // the wait runs from 0 to 900 s
        project.study.burst.returnShare = 0;
        const RoundTrips trips = fitOf(project).roundTrips.value_or(RoundTrips());
        QNEAR(Seconds(trips.median).value, 450.0, 0.02);
        QNEAR(Seconds(trips.p99).value, 891.0, 0.02);
    }

    void answersDoNotQueueAgainBehindRequestsThatWereHeldBack() {
        Project project = bursting({2 * usable}, {direct()});
        const auto median = [&] { return Seconds(fitOf(project).roundTrips.value_or(RoundTrips()).median).value; };
        project.study.burst.returnShare = 1;
        QNEAR(median(), 450.0, 0.02);
        project.study.burst.returnShare = 0.75;
        QNEAR(median(), 450.0, 0.02);
        project.study.burst.returned = project.study.burst.demand; // traffic of its own, which nothing holds back
        QNEAR(median(), 900.0, 0.02);
    }

    void queueingAgreesWithRequestsSentOneByOne() {
        for (const double load : {0.7, 0.9}) {
            Project project = bursting({load * usable}, {direct()});
            project.study.burst.returnShare = 0;
            project.study.burst.requestSize = Kilobytes(1000);
            const double service = 8 / usable; // ms
            std::mt19937 dice(1);
            std::exponential_distribution<double> gap(load / service);
            std::normal_distribution<double> path(15, 0.5);
            std::vector<double> trips(1'000'000);
            double wait = 0;
            for (double& trip : trips) {
                wait = std::max(0.0, wait + service - gap(dice)); // Lindley's recursion
                trip = path(dice) + wait;
            }
            std::nth_element(trips.begin(), trips.begin() + 990'000, trips.end());
            QNEAR(fitOf(project).roundTrips.value_or(RoundTrips()).p99.value, trips[990'000], 0.05);
        }
    }

    void circuitsThatShareSomethingFailTogether() {
        Circuit first{.availability = 0.99};
        const auto downWith = [&](const Circuit& second) {
            return 1 - fitOf(apart(bursting({1}, {first, second}))).availability;
        };
        QNEAR(downWith(first), 1e-4, 1e-6);
        const double together = 0.005 + 0.995 * std::pow(0.005 / 0.995, 2); // half of the downtime is in common
        first.sharedRisk = RiskId("duct");
        QNEAR(downWith(first), together, 1e-6);
        first.routes = "north, east"; // sharing more with the same circuit adds nothing
        QNEAR(downWith(first), together, 1e-6);
        QNEAR(downWith({.availability = 0.99, .routes = "east"}), together, 1e-6);
    }

    void circuitsAreNotTakenToBeApartUnlessTheySaySo() {
        const auto downIn = [](const Project& project) { return 1 - fitOf(project).availability; };
        Project project = bursting({1}, {direct(), direct()});
        QNEAR(downIn(project), 0.5e-3, 0.002); // one entrance and one location
        optionOf(project).halls[HallId("main")] = {};
        optionOf(project).circuits.first().hall = HallId("main"); // the other may enter there too
        QNEAR(downIn(project), 0.5e-3, 0.002);
        optionOf(project).circuits.first().location = "east";
        optionOf(project).circuits.last().location = "west";
        QNEAR(downIn(project), 0.25e-3, 0.003);
        QNEAR(downIn(apart(project)), 1e-6, 1e-6);
    }

    void failoversAddToTheDowntime() {
        Circuit backup = direct();
        backup.role = CircuitRole::Backup;
        Project project = apart(bursting({1}, {direct(), backup}));
        const double failures = (1e-3 - 1e-6) * 8760 / 4; // with the backup up
        QCOMPARE(fitOf(project).failover, Seconds(90));
        QNEAR(fitOf(project).downtime.value, 8760e-6 + failures * 90 / 3600, 1e-6);
        optionOf(project).fabric.detection = Detection::Bfd;
        QNEAR(fitOf(project).downtime.value, 8760e-6 + failures * 0.9 / 3600, 1e-6);
        QVERIFY(!fitOf(bursting({1}, {direct()})).failover);
    }

    void aBackupCountsForWhatItCarries() {
        Circuit backup = direct();
        backup.role = CircuitRole::Backup;
        backup.rate = Gbps(0.05);
        Project project = apart(bursting({5}, {direct(), backup}));
        optionOf(project).fabric.detection = Detection::Bfd;
        // The active circuit is down for 0.1% of the time, and 99% of the demand then has no way to the cloud.
        QNEAR(1 - fitOf(project).availability, 0.99e-3, 0.003);
        QNEAR(fitOf(project).downtime.value, 0.99 * 8.76, 0.003);
    }

    void theSlaFollowsKindsAndLocations() {
        const auto at = [](const char* location) {
            return Circuit{.kind = CircuitKind::DirectDedicated, .location = location};
        };
        const auto slaOf = [](const QList<Circuit>& circuits) {
            return fitOf(bursting({1}, circuits)).sla.value_or(0);
        };
        QCOMPARE(slaOf({direct(), direct(), {.encryption = Encryption::Ipsec}}), 0.0);
        QCOMPARE(slaOf({at("x"), at("x")}), 0.95);
        QCOMPARE(slaOf({at("x"), at("")}), 0.95);
        QCOMPARE(slaOf({at("x"), at("x"), at("y")}), 0.999);
        QCOMPARE(slaOf({at("x"), at("x"), at("y"), at("y")}), 0.9999);
        QCOMPARE(slaOf({{.sla = 0.98}}), 0.98);
    }

    void whatStillWaitsAtTheEndIsBilledToo() {
        QNEAR(fitOf(bursting({18, 18}, {{}})).transferMonthly.value,
              fitOf(bursting({18, 18, 0, 0, 0, 0}, {{}})).transferMonthly.value, 1e-9);
    }

    void internetEgressFallsWithTheAccountsVolume() {
        Project project = bursting({8}, {{}, {}}); // 900 GB each way
        project.study.burst.perMonth = 100;
        QNEAR(fitOf(project).transferMonthly.value, 10'240 * 0.09 + 40'960 * 0.085 + 38'800 * 0.07, 1e-9);
        for (Circuit& circuit : optionOf(project).circuits) {
            circuit.egressPrice = MoneyPerGb(0.05);
            circuit.ingressPrice = MoneyPerGb(0.02);
        }
        QNEAR(fitOf(project).transferMonthly.value, 90'000 * 0.07, 1e-9);
    }

    void aBurstComesDailyUnlessItIsLonger() {
        Project project = bursting({8}, {direct()}); // 900 GB come back
        QNEAR(fitOf(project).transferMonthly.value, 30.4 * 900 * 0.02, 1e-9);
        project.study.burst.sample = Hours(73);
        QCOMPARE(fitOf(project).perMonth, 10);
    }

    void noCircuitIsFree() {
        QCOMPARE(termsOf({}).monthly, Money(3'000));
        QCOMPARE(termsOf({.rate = Gbps(40)}).monthly, Money(6'000));
    }

    void tunnelsPayByTheHourAndForTheirGateway() {
        Circuit circuit = direct();
        circuit.encryption = Encryption::Ipsec;
        circuit.monthly = Money(1'000);
        const auto monthly = [&] {
            Project project = bursting({1}, {circuit}); // 112.5 GB each way
            project.study.burst.perMonth = 8;
            return answer(project, Section::Cost).cost->monthly.value;
        };
        QNEAR(monthly(), 1'000 + 730 * 0.05 + 900 * 0.02, 1e-9);
        circuit.tunnels = 8; // four connections, and five attachments
        QNEAR(monthly(), 1'000 + 730 * 9 * 0.05 + 900 * (0.02 + 2 * 0.02), 1e-9);
        circuit.tunnelRate = Gbps(10); // on a gateway of one's own
        QNEAR(monthly(), 1'000 + 900 * 0.02, 1e-9);
    }

    void eachPortHasItsOwnPrice() {
        QNEAR(portPriceOf({.kind = CircuitKind::DirectHosted, .rate = Gbps(2)}).value, 730 * 0.66, 1e-9);
        QNEAR(portPriceOf({.kind = CircuitKind::DirectDedicated, .rate = Gbps(20)}).value, 730 * 2 * 2.25, 1e-9);
    }

    void costAddsDevicesCablesCircuitsAndTransfer() {
        Project project = bursting({8}, {direct()}); // 900 GB in a burst
        project.study.burst.perMonth = 10;
        project.study.burst.returnShare = 0.5;
        project.catalog.servers[ModelId("one")].price = Money(1000);
        project.catalog.switches[ModelId("box")].price = Money(300);
        bundleOf(project, "access").cablePrice = Money(20);
        const CostResult cost = answer(project, Section::Cost).cost;
        QCOMPARE(cost.capital, Money(2340));
        QCOMPARE(cost.network, Money(340));
        QNEAR(cost.monthly.value, 730 * 2.48 + 3000 + 4500 * 0.02, 1e-9);
    }
};

FABRICAST_SUITE(BurstTest)
#include "burst_test.moc"
