#include "core/base/text.h"
#include "tests/support/suite.h"

namespace fabricast::test {

class TextTest : public QObject {
    Q_OBJECT

private slots:

    void englishHasItsPluralsWithoutACatalog() {
        const auto cables = [](std::int64_t count) { return counted("%n cable", "%n cables", count); };
        QCOMPARE(cables(0), "0 cables");
        QCOMPARE(cables(1), "1 cable");
        QCOMPARE(cables(16'384), "16,384 cables");
        QCOMPARE(cables((std::int64_t{1} << 32) + 1), "4,294,967,297 cables");
    }

    void placeholdersInANameStayAsTyped() {
        const QString name = "%2 %n %1";
        QCOMPARE(say("%1 has %2.", name, 8), "%2 %n %1 has 8.");
        QCOMPARE(counted("%1 has %n cable of %2.", "%1 has %n cables of %2.", 8, name, Gbps(400)),
                 "%2 %n %1 has 8 cables of 400 Gbit/s.");
    }
};

} // namespace fabricast::test

using fabricast::test::TextTest;
FABRICAST_SUITE(TextTest)
#include "text_test.moc"
