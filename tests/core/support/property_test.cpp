#include "tests/support/property.h"
#include "tests/support/suite.h"

using namespace fabricast::test;

class PropertyTest : public QObject {
    Q_OBJECT

private slots:
    void aFailureIsShrunkToTheSmallest() {
        const QString found = counterexampleTo(100, [](Dice& dice) {
            const int links = dice.below(1000);
            require(links < 17, QString("fails with %1 links").arg(links));
        });
        QVERIFY2(found.contains("fails with 17 links"), qPrintable(found));
    }

    void everyRunTriesTheSameCases() {
        const auto draws = [] {
            QList<int> all;
            checkProperty(20, [&](Dice& dice) { all.append(dice.below(1000)); });
            return all;
        };
        const QList<int> first = draws();
        QCOMPARE(first.size(), 20);
        QVERIFY(std::ranges::max(first) > 500);
        QCOMPARE(draws(), first);
    }
};

FABRICAST_SUITE(PropertyTest)
#include "property_test.moc"
