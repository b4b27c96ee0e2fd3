#include "core/analysis/review/result.h"
#include "tests/core/designs/rule_cases.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

namespace {

Project withCloudPath() {
    Project project = soundDesign();
    project.study.burst = {.demand = {Gbps(1), Gbps(2)}, .perMonth = 10};
    optionOf(project).circuits = {
        {CircuitId("dx"), {.kind = CircuitKind::DirectHosted, .hall = HallId("a"), .failover = Failover::Bfd}},
        {CircuitId("isp"), {.hall = HallId("b"), .role = CircuitRole::Backup}}};
    return project;
}

Mistake onDirect(const char* key, const Value& value) {
    return setting(Element::Circuit, "dx", key, value);
}

Project withEightTunnels() {
    return made(withCloudPath(), {onDirect("encryption", QString("ipsec")), onDirect("tunnels", 8.0)});
}

const RuleCases circuitCases{
    {Rule::CircuitUnoffered, onDirect("gbps", 7.0), withCloudPath},
    {Rule::CircuitUnoffered, onDirect("gbps", 100.0), withCloudPath},
    {Rule::CircuitUnoffered, onDirect("bfd_ms", 50.0), withCloudPath},
    {Rule::CircuitUnoffered, setting(Element::Circuit, "isp", "mtu_bytes", 9000.0), withCloudPath},
    {Rule::SlowFailover, onDirect("failover", QString("as-fabric")), withCloudPath},
    {Rule::TunnelLimit, onDirect("encryption", QString("ipsec")), withCloudPath},
    {Rule::GatewayUnpriced, onDirect("ingress_per_gb", 0.0), withEightTunnels},
    {Rule::BurstUnserved, onDirect("gbps", 1.0), withCloudPath},
    {Rule::BurstUnserved, setting(Element::Burst, "", "latency_target_ms", 1.0), withCloudPath},
    {Rule::BurstsOverlap, setting(Element::Burst, "", "sample_s", 604'800.0), withCloudPath}};

} // namespace

class CircuitChecksTest : public QObject {
    Q_OBJECT

private slots:
    void dedicatedPortsMayBeAggregated() {
        const Project dedicated = made(withCloudPath(), {onDirect("kind", QString("direct-dedicated"))});
        QVERIFY(!findingOf(made(dedicated, {onDirect("gbps", 40.0)}), Rule::CircuitUnoffered));
        QVERIFY(findingOf(made(dedicated, {onDirect("gbps", 25.0)}), Rule::CircuitUnoffered));
        // From 100G a group has two ports at most.
        for (const double rate : {200.0, 800.0})
            QVERIFY(!findingOf(made(dedicated, {onDirect("gbps", rate)}), Rule::CircuitUnoffered));
        for (const double rate : {300.0, 1200.0, 1600.0})
            QVERIFY(findingOf(made(dedicated, {onDirect("gbps", rate)}), Rule::CircuitUnoffered));
        QNEAR(portPriceOf({.kind = CircuitKind::DirectDedicated, .rate = Gbps(300)}).value, 730 * 85.0, 1e-9);
    }

    void tenGigabitsTakeEightTunnels() { // 10 ÷ 1.25
        QVERIFY(fixOf(findingOf(made(withCloudPath(), {onDirect("encryption", QString("ipsec"))}), Rule::TunnelLimit)
                          .value_or(Finding()))
                    .contains("8 tunnels"));
    }

    void theHoldTimeIsSetBesideBfd() {
        QCOMPARE(
            consequenceOf(made(withCloudPath(), {onDirect("failover", QString("hold-timer"))}), Rule::SlowFailover),
            "Each failure loses its traffic for 90 s, against 900 ms with BFD.");
    }
};

FABRICAST_SUITE(CircuitChecksTest)
#include "circuit_checks_test.moc"
