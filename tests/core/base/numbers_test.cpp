#include "core/model/editing/edit.h"
#include "tests/core/refusal.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

using namespace fabricast;

class NumbersTest : public QObject {
    Q_OBJECT

    struct Spelt {
        const char* text;
        Unit unit;
        double value;
    };

private slots:
    void readsWhatPeopleType() {
        const Spelt cases[] = {
            {"400G", Unit::Gbps, 400},          {" 400 gbps ", Unit::Gbps, 400},    {"100GbE", Unit::Gbps, 100},
            {"1.6T", Unit::Gbps, 1600},         {"500 Mbit/s", Unit::Gbps, 0.5},    {"50 GB/s", Unit::Gbps, 400},
            {"50 GBps", Unit::Gbps, 400},       {"400 Gb/s", Unit::GBps, 50},       {"800 Mb/s", Unit::GBps, 0.1},
            {"1.8 km", Unit::Metres, 1800},     {"1,8km", Unit::Metres, 1800},      {"100 ft", Unit::Metres, 30.48},
            {"16 GiB", Unit::Bytes, 0x1p34},    {"16e9", Unit::Bytes, 16e9},        {"0.5 MB", Unit::Kilobytes, 500},
            {"0.007 s", Unit::Milliseconds, 7}, {"5 us", Unit::Microseconds, 5},    {"15 min", Unit::Seconds, 900},
            {"2 days", Unit::Hours, 48},        {"30%", Unit::Share, 0.3},          {"30", Unit::Share, 0.3},
            {".3", Unit::Share, 0.3},           {"16,384", Unit::Count, 16384},     {"16.384", Unit::Count, 16384},
            {"16 384", Unit::Count, 16384},     {"1'048'576", Unit::Count, 0x1p20}, {"1,000,000", Unit::Count, 1e6},
            {"$1,200.50", Unit::Money, 1200.5}, {"1.200,50", Unit::Money, 1200.5},  {"$60k", Unit::Money, 60000},
            {"0,125", Unit::Seconds, 0.125},    {"10.2 kW", Unit::Watts, 10200},    {"-40", Unit::None, -40},
        };
        for (const auto& [text, unit, value] : cases) {
            const QString refusal = test::refusalOf([text = text, unit = unit] { parseNumber(text, unit); });
            QVERIFY2(refusal == "(accepted)" && parseNumber(text, unit) == value, text);
        }
    }

    void refusesWhatIsNotOneClearNumber() {
        for (const char* text : {"", "plenty", "nan", "inf", "1e999", "4 8", "1.5,2", "1,2,3.5", "1..2", "."})
            VERIFY_REFUSED(parseNumber(text, Unit::Metres), "is not a number");
        VERIFY_REFUSED(parseNumber("1,800 m", Unit::Metres), "two ways. Write 1800 or 1.800");
        VERIFY_REFUSED(parseNumber("400 km", Unit::Gbps), "\"km\" is not a unit of this value");
        VERIFY_REFUSED(parseNumber("4 km", Unit::Count), "Choose from: k, M, bn.");
        VERIFY_REFUSED(parseNumber("4 km", Unit::Money), "Choose from: k, M, bn, USD.");
    }

    void onlyMoneyTakesACurrency() {
        for (const Unit unit : {Unit::Count, Unit::Ratio, Unit::GpuHours, Unit::Gbps})
            for (const char* text : {"5 USD", "5$", "$5", "5/GB"})
                VERIFY_REFUSED(parseNumber(text, unit), "is not a");
        VERIFY_REFUSED(parseNumber("5x", Unit::Money), "is not a unit of this value");
        QCOMPARE(parseNumber("16k", Unit::Count), 16'000);
        QCOMPARE(parseNumber("5 USD", Unit::Money), 5);
        QCOMPARE(parseNumber("$0.02/GB", Unit::MoneyPerGb), 0.02);
        QCOMPARE(parseNumber("$2M", Unit::None), 2e6); // a requirement's limit, on a figure of any unit
        QCOMPARE(parseNumber("1.5x", Unit::None), 1.5);
    }

    void writesThreeDigitsInAFittingUnit() {
        const Spelt cases[] = {
            {"663 ms", Unit::Seconds, 0.66341}, {"1 s", Unit::Seconds, 0.99996}, {"90 s", Unit::Seconds, 90},
            {"15 min", Unit::Seconds, 900},     {"1.8 km", Unit::Metres, 1800},  {"3.2 Tbit/s", Unit::Gbps, 3200},
            {"16 GB", Unit::Bytes, 16e9},       {"16,384", Unit::Count, 16384},  {"30.1%", Unit::Share, 0.3012},
            {"99.996%", Unit::Share, 0.99996},  {"$1.25M", Unit::Money, 1.25e6}, {"-$3,000", Unit::Money, -3000},
        };
        for (const auto& [text, unit, value] : cases)
            QCOMPARE(formatNumber(value, unit), QString(text));
    }

    void anEditorShowsEveryDigit() {
        QCOMPARE(formatExact(1234.5, Unit::Metres), "1.2345 km");
        QCOMPARE(formatExact(0.07, Unit::Share), "7%");
        test::checkProperty(10'000, [](test::Dice& dice) {
            const auto unit = static_cast<Unit>(dice.below(static_cast<int>(Unit::GpuHours) + 1));
            const double digits = dice.oneIn(2) ? 6000 * dice.share() : dice.below(10'000);
            const double scaled = digits / (unit == Unit::Share ? 1e4 : std::pow(10, 8 - dice.below(19)));
            const double value = unit == Unit::Count ? std::floor(scaled) : scaled;
            test::require(parseNumber(formatExact(value, unit), unit) == value, formatExact(value, unit));
        });
    }

    void everyFieldReadsItsOwnDefaultAndBounds() {
        for (int kind = 0; kind <= static_cast<int>(Element::Override); ++kind)
            for (const PropertyInfo* row : propertiesOf(static_cast<Element>(kind))) {
                QList<Value> values = row->required ? QList<Value>() : QList<Value>{row->fallback};
                if (row->kind == FieldKind::Number || row->kind == FieldKind::Integer)
                    values << row->least << row->most;
                for (const Choice& choice : row->choices)
                    values << (row->kind == FieldKind::Names ? Value(QStringList{choice.key}) : QString(choice.key));
                for (const Value& value : values)
                    QVERIFY2(row->parse(row->formatForEditing(value)) == value, row->key);
            }
    }

    void readsListsAndChoices() {
        const PropertyInfo& demand = *findProperty(Element::Burst, "demand_gbps");
        for (const char* text : {"1, 2.5, 4", "1,2.5,4", "1 2.5 4", "1; 2,5; 4", "1\t2.5\r\n4\n", "1 G, 2500 Mbps, 4G"})
            QVERIFY2(demand.parse(text) == Value(QList<double>{1, 2.5, 4}), text);
        const PropertyInfo& pairs = *findProperty(Element::Bundle, "pairs");
        QVERIFY(pairs.parse("0-1, [2, 3]") == Value(QList<IndexPair>{{0, 1}, {2, 3}}));
        VERIFY_REFUSED(pairs.parse("0-1, 2"), "must be pairs");
        VERIFY_REFUSED(pairs.parse("0-999999999"), "must be from 0");
        QVERIFY(findProperty(Element::Job, "collective")->parse("All Reduce") == Value(QString("all-reduce")));
        VERIFY_REFUSED(findProperty(Element::Group, "count")->parse("2.5"), "Count: must be a whole number");
    }
};

FABRICAST_SUITE(NumbersTest)
#include "numbers_test.moc"
