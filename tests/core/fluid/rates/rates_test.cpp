#include "core/fluid/rates/folding.h"
#include "core/fluid/rates/shadows.h"
#include "core/fluid/rates/tournament.h"
#include "tests/core/fluid/rates/plain_solver.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace fabricast;

class RatesTest : public QObject {
    Q_OBJECT

    using Uses = std::vector<fluid::Use>;
    using Numbers = std::vector<double>;

    static Numbers finishes(const fluid::Transfers& schedule, double until = fluid::never) {
        return fluid::finishTimes(schedule, until).value_or(Numbers());
    }

    static bool agree(const Numbers& found, const Numbers& expected) {
        return std::ranges::equal(
            found, expected, [](double a, double b) { return a == b || std::abs(a - b) <= 1e-9 * std::min(a, b); });
    }

private slots:
    void whatOneFlowCannotUseGoesToTheOthers() {
        fluid::Sharing sharing;
        const auto wide = sharing.addLink(10);
        const auto thin = sharing.addLink(4);
        sharing.addFlow(Uses{{thin}}, 1);      // its cap
        sharing.addFlow(Uses{{wide}, {thin}}); // 4 − 1
        sharing.addFlow(Uses{{wide}});         // 10 − 3
        QCOMPARE(fluid::fairRates(sharing), (Numbers{1, 3, 7}));
    }

    void aSpreadFlowIsHeldBackByItsThinnestPath() {
        fluid::Sharing sharing;
        sharing.addFlow(Uses{{sharing.addLink(10), 0.5}, {sharing.addLink(2), 0.5}}); // 2 ÷ 0.5
        sharing.addFlow(Uses{{0}});                                                   // 10 − 4 × 0.5
        QCOMPARE(fluid::fairRates(sharing), (Numbers{4, 8}));
    }

    void aFinishCanSlowAnotherFlowDown() {
        fluid::Transfers schedule;
        const auto left = schedule.addLink(4);
        const auto right = schedule.addLink(6);
        schedule.addFlow(Uses{{left}}, {.bytes = 2});          // at 2 for 1 s
        schedule.addFlow(Uses{{left}, {right}}, {.bytes = 8}); // at 2 for 1 s, then at 3 for 2 s
        schedule.addFlow(Uses{{right}}, {.bytes = 16});        // at 4 for 1 s, at 3 for 2 s, at 6 for 1 s
        QCOMPARE(finishes(schedule), (Numbers{1, 3, 4}));
    }

    void aFlowWaitsForItsStartAndForOthersToArrive() {
        fluid::Transfers schedule;
        const Uses path{{schedule.addLink(10)}};
        const auto first = schedule.addFlow(path, {.bytes = 10, .start = 1, .delay = 0.5}); // 1 + 1 + 0.5
        schedule.addWait({schedule.addFlow(path, {.bytes = 20}), first});                   // 2.5 + 2
        schedule.addWait({schedule.addFlow(path, {.bytes = 10, .start = 7}), first});       // 7 + 1
        QCOMPARE(finishes(schedule), (Numbers{2.5, 4.5, 8}));
        QCOMPARE(finishes(schedule, 4.5), (Numbers{2.5, 4.5, fluid::never}));
        QCOMPARE(finishes(schedule, 2.2), Numbers(3, fluid::never)); // sent, but still on the wire
    }

    void aDeadLinkStarvesOnlyItsOwnFlowsAndTheirFollowers() {
        fluid::Transfers schedule;
        const auto live = schedule.addLink(10);
        const auto starved = schedule.addFlow(Uses{{live}, {schedule.addLink(0)}}, {.bytes = 1});
        schedule.addWait({schedule.addFlow(Uses{{live}}, {.bytes = 1}), starved});
        schedule.addFlow(Uses{{live}}, {.bytes = 10});
        QCOMPARE(finishes(schedule), (Numbers{fluid::never, fluid::never, 1}));
    }

    void alikeFlowsAreFoldedAndKeepTheirShares() {
        fluid::Transfers schedule;
        const Uses path{{schedule.addLink(8)}};
        for (int copy = 0; copy < 3; ++copy)
            schedule.addFlow(path, {.bytes = 2}); // at 8 ÷ 4
        schedule.addFlow(path, {.bytes = 10});    // 2 in the first second, 8 in the next
        QCOMPARE(fluid::foldAlikeFlows(schedule).copies, (std::vector<std::uint32_t>{3, 0, 0, 1}));
        QCOMPARE(finishes(schedule), (Numbers{1, 1, 1, 2}));
    }

    void linksInTheShadowOfAnotherAreLeftOut() {
        fluid::Transfers schedule;
        for (const double capacity : {8, 8, 8, 2, 8, 8})
            schedule.addLink(capacity);
        schedule.addFlow(Uses{{0}, {1}, {2}}, {.bytes = 6}); // gets the 6 that the other leaves of link 1
        schedule.addFlow(Uses{{3}, {1}}, {.bytes = 2});      // held to 2 by a link that is thinner than the next
        schedule.addFlow(Uses{{4}, {5}}, {.bytes = 8});      // these two shadow each other, and one must stay
        QCOMPARE(fluid::bindingLinks(schedule.sharing()), (std::vector<std::uint8_t>{0, 1, 0, 1, 0, 1}));
        QCOMPARE(finishes(schedule), (Numbers{1, 1, 1}));
    }

    void aTournamentFindsTheLeastKeys() {
        std::mt19937 dice(1);
        for (const std::uint32_t items : {1, 8, 9, 64, 600}) {
            fluid::Tournament tournament(items);
            Numbers keys(items, fluid::unlimited);
            for (std::uint32_t change = 0; change < 3 * items; ++change) {
                const std::uint32_t item = dice() % items;
                tournament.set(item, keys[item] = dice() % 1000);
                if (change % 3 < 2)
                    continue;
                QCOMPARE(tournament.play(), std::ranges::min(keys));
                Numbers left = keys;
                tournament.forEachUpTo(500, [&](std::uint32_t found) { left.at(found) = 1500 - left.at(found); });
                QVERIFY(std::ranges::equal(
                    keys, left, [](double key, double now) { return now == (key > 500 ? key : 1500 - key); }));
            }
        }
    }

    void stopsWhenAsked() {
        const std::stop_source source;
        source.request_stop();
        test::Dice dice(1);
        QVERIFY(!fluid::finishTimes(test::randomTransfers(dice, 8, 20), fluid::never, source.get_token()));
    }

    void steadyRatesMatchThePlainSolver() {
        test::checkProperty(1000, [](test::Dice& dice) {
            const fluid::Sharing sharing = test::randomTransfers(dice, 12, 40).sharing();
            std::vector<fluid::FlowIndex> all(sharing.caps().size());
            std::iota(all.begin(), all.end(), 0);
            test::require(agree(fluid::fairRates(sharing), test::plainRates(sharing, all)));
        });
    }

    void finishTimesMatchThePlainSolver() {
        test::checkProperty(3000, [](test::Dice& dice) {
            const auto schedule =
                dice.oneIn(100) ? test::randomTransfers(dice, 60, 150) : test::randomTransfers(dice, 8, 20);
            test::require(agree(finishes(schedule), test::plainFinishTimes(schedule)));
        });
    }
};

FABRICAST_SUITE(RatesTest)
#include "rates_test.moc"
