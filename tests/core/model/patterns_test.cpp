#include "core/model/design/wiring.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

using namespace fabricast;

class PatternsTest : public QObject {
    Q_OBJECT

    const GroupId m_hosts{"hosts"};
    const GroupId m_leaves{"leaves"};
    const Catalog m_catalog{.servers = {{ModelId("server"), {.nics = 2, .nicRate = Gbps(200)}}},
                            .switches = {{ModelId("switch"), {.ports = 8, .portRate = Gbps(400)}}}};

    [[nodiscard]] Option design(int hosts, int leaves) const {
        return {.groups = {{m_hosts, {Role::Server, ModelId("server"), hosts}},
                           {m_leaves, {Role::Leaf, ModelId("switch"), leaves}}}};
    }

    /// Each cable as two digits: the index at its `from` end, and at its `to` end.
    [[nodiscard]] QString cables(int hosts, int leaves, const Bundle& bundle) const {
        QStringList ends;
        forEachCable(m_catalog, design(hosts, leaves), bundle, [&](const CableEnds& cable) {
            ends.append(QString::number(cable.from) + QString::number(cable.to));
        });
        return ends.join(' ');
    }

private slots:
    void railsGiveEachNicItsOwnLeaf() {
        QCOMPARE(cables(4, 4, {m_hosts, m_leaves, Pattern::Rail}), "00 01 10 11 22 23 32 33");
        QCOMPARE(cables(2, 4, {m_leaves, m_hosts, Pattern::Rail}), "00 10 21 31");
        QCOMPARE(cables(1, 4, {.from = m_hosts, .to = m_leaves, .pattern = Pattern::Rail, .homing = 2}), "00 01 02 03");
    }

    void topOfRackKeepsAServerOnOneLeaf() {
        QCOMPARE(cables(3, 2, {m_hosts, m_leaves, Pattern::Tor}), "00 00 10 10 21 21");
        QCOMPARE(cables(2, 4, {.from = m_hosts, .to = m_leaves, .pattern = Pattern::Tor, .homing = 2}),
                 "00 01 00 01 12 13 12 13");
    }

    void meshesAreCutIntoBlocksAndPlanes() {
        QCOMPARE(cables(1, 2, {.from = m_hosts, .to = m_leaves, .links = 2}), "00 00 01 01");
        QCOMPARE(cables(2, 4, {.from = m_hosts, .to = m_leaves, .blocks = 2}), "00 01 12 13");
        QCOMPARE(cables(2, 4, {.from = m_hosts, .to = m_leaves, .planes = 2}), "00 02 11 13");
        QCOMPARE(cables(1, 3, {m_leaves, m_leaves}), "01 02 12");
        QCOMPARE(cables(2, 3, {.from = m_hosts, .to = m_leaves, .pattern = Pattern::List, .pairs = {{1, 2}}}), "12");
    }

    void theCountMatchesTheCablesAtAnySize() {
        test::checkProperty(3000, [&](test::Dice& dice) {
            const int hosts = dice.upTo(12);
            const Option option = design(hosts, dice.upTo(12));
            const auto pattern = static_cast<Pattern>(dice.below(3));
            const Bundle bundle{.from = pattern == Pattern::Mesh && dice.oneIn(2) ? m_leaves : m_hosts,
                                .to = m_leaves,
                                .pattern = pattern,
                                .links = dice.upTo(3),
                                .blocks = dice.upTo(5),
                                .planes = dice.upTo(5),
                                .homing = dice.upTo(2)};
            std::int64_t inRange = 0;
            forEachCable(m_catalog, option, bundle, [&](const CableEnds& cable) {
                test::require(cable.from >= 0 && cable.from < option.groups[bundle.from].count);
                test::require(cable.to >= 0 && cable.to < option.groups[bundle.to].count);
                ++inRange;
            });
            test::require(cableCount(m_catalog, option, bundle) == inRange);
        });
    }

    void breakoutsTakePartOfAPort() {
        Option option = design(3, 2);
        option.bundles[BundleId("access")] = {m_hosts, m_leaves, Pattern::Tor};
        const PortUse use = portUse(m_catalog, option, m_leaves); // two servers with two 200G cables, in 400G ports
        QCOMPARE(use.used, 2.0);
        QCOMPARE(use.fullest, 0);
        const auto taken = [](double cable, const char* model) {
            return portsTaken(Gbps(cable), builtInCatalog().switches[ModelId(model)]);
        };
        QCOMPARE(taken(10, "sn5400"), 0.125);
        QCOMPARE(taken(300, "sn5400"), 1.0);
        QCOMPARE(taken(400, "sn5600"), 0.5);
        QCOMPARE(taken(100, "qm9700"), 0.5);   // 128 ports of two lanes at most
        QCOMPARE(taken(400, "q3400-ra"), 1.0); // 576 lanes hold 144 links of four
    }
};

FABRICAST_SUITE(PatternsTest)
#include "patterns_test.moc"
