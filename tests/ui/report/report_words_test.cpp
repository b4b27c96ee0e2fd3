#include "core/analysis/review/result.h"
#include "core/model/editing/describe.h"
#include "core/model/study/report_parts.h"
#include "core/present/decision/advice.h"
#include "core/present/results/job_words.h"
#include "tests/support/suite.h"
#include "tests/ui/report/report_studies.h"

namespace fabricast::report {
namespace {

QString remarkOn(const Ruling& ruling, const QString& label) {
    const auto found = std::ranges::find(ruling.remarks, label, &Remark::label);
    return found == ruling.remarks.end() ? QString() : found->text;
}

Analysed askedOnly(const Question& question) {
    Analysed study = twoHallStudy();
    study.project.study.questions = {question};
    study.askAgain();
    return study;
}

/// The texts of the row that begins with `label`, in the first table whose first column is called `header`.
QStringList rowOfTable(const Content& content, const QString& header, const QString& label) {
    QStringList texts;
    for (const Block& block : content.blocks)
        if (const auto* table = std::get_if<Table>(&block); table != nullptr && table->columns[0].header == header)
            for (const Row& row : table->rows)
                if (texts.isEmpty() && row.cells.first().text == label)
                    for (const Cell& cell : row.cells.sliced(1))
                        texts.append(cell.detail.startsWith("pass") ? cell.text + ", " + cell.detail : cell.text);
    return texts;
}

} // namespace

/// What the report says.
class ReportWordsTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhichRequirementDecides() {
        // The first option is the cheapest. Without its errors, only the limit on the storm keeps it out.
        Question question{"Which?", {OptionId("Today"), OptionId("Contained")}, {}, MetricId("cost.capital"), {}};
        question.must = {{MetricId("pause.worst_case_gpus"), 300, {}}};
        Analysed sound = askedOnly(question);
        sound.comparison.results[0].checks.clear();
        sound.askAgain();
        Ruling ruling = rulingIn(sound, 0);
        QCOMPARE(ruling.answer, "Choose Contained");
        QVERIFY(remarkOn(ruling, "What would change it").contains("Today (512) would be chosen"));

        question.must = {{MetricId("inventory.gpus"), {}, 1000}, {MetricId("cost.watts"), 1, {}}};
        ruling = rulingIn(askedOnly(question), 0);
        QCOMPARE(ruling.answer, "No option qualifies");
        QVERIFY(remarkOn(ruling, "Why not").contains("at least 1,000"));
        QVERIFY(!remarkOn(ruling, "What would change it").contains("would be chosen"));
    }

    void aCloseCallNamesBothAndWhatTheyCost() {
        const Ruling ruling = rulingIn(
            askedOnly({"Which?", {OptionId("EVPN"), OptionId("Routed")}, {}, MetricId("jobs.train.step_s"), {}}), 0);
        QCOMPARE(ruling.answer, "Too close to call: Routed or EVPN");
        // The one-off work is $60,000 against $40,000.
        QVERIFY(remarkOn(ruling, "What would change it").contains("EVPN costs $20,000 more up front than Routed"));
    }

    void aBudgetIsOnPageOneAndInTheEvidence() {
        Question question{"Which?", {OptionId("EVPN"), OptionId("Routed")}, {}, MetricId("jobs.train.step_s"), {}};
        question.budgetOver = OptionId("Today");
        question.budget = Money(50'000);
        const Analysed study = askedOnly(question);
        QCOMPARE(rulingIn(study, 0).answer, "Choose Routed");
        QVERIFY(remarkOn(rulingIn(study, 0), "Cost").contains("a budget of $50,000, of which it takes $40,000"));
        QCOMPARE(rowOfTable(study.content(), "Requirement", "Capital cost on top of Today: a budget of $50,000"),
                 QStringList({"$60,000", "$40,000"}));

        question.budget = Money(30'000);
        const Ruling ruling = rulingIn(askedOnly(question), 0);
        QCOMPARE(ruling.answer, "No option qualifies");
        QVERIFY(ruling.note.contains("Routed"));
        QVERIFY(remarkOn(ruling, "What would change it").contains("budget"));
    }

    void aBudgetThatIsNotNeededSaysSo() {
        const QString cost = remarkOn(rulingIn(twoHallStudy(), 2), "Cost");
        QVERIFY2(cost.endsWith("It needs none of the $5,000 a month budgeted on top of Contained."), qPrintable(cost));
    }

    void noCostIsToldTwice() {
        QVERIFY(
            remarkOn(rulingIn(twoHallStudy(), 0), "Cost").startsWith("Routed costs $40,000 more up front than Today"));
        QCOMPARE(remarkOn(rulingIn(twoHallStudy(), 1), "Cost"), "Contained costs the same as Routed.");
    }

    void saysHowFirmAnAnswerIsAndWhatToMeasure() {
        const Analysed study = twoHallsWithRanges();
        const Uncertainty& found = study.evidence.uncertainty;
        QVERIFY(found.questions[2].holds < found.samples);
        QVERIFY(remarkOn(rulingIn(study, 2), "How firm")
                    .contains(QString("%1 of %2").arg(found.questions[2].holds).arg(found.samples)));
        const Content content = study.content();
        int decisive = 0;
        for (const Swing& swing : found.questions[2].swings) {
            const Uncertain& range = found.ranges[swing.range];
            if (swing.below || swing.above) {
                ++decisive;
                QVERIFY(rowOfTable(content, "What to measure, and how", labelOf(range))
                            .value(0)
                            .contains(range.format(range.assumed.value())));
            }
        }
        QVERIFY(decisive > 0);
        QVERIFY(linesOn(paginate(content).first()).join(' ').contains("Before you sign, measure"));
        QVERIFY(allTextOf(twoHallStudy().content()).contains("No input has a range"));
    }

    void aFaultyRangeIsOwnedUpTo() {
        Analysed study = twoHallsWithRanges();
        study.project.study.ranges[0].setting.text = "circuits.gone.monthly";
        study.askAgain();
        const QString text = allTextOf(study.content());
        QVERIFY(text.contains("A range is faulty"));
        QVERIFY(text.contains("circuits.gone.monthly"));
        QVERIFY(remarkOn(rulingIn(study, 2), "How firm").isEmpty());
    }

    void acceptanceTestsGiveTodayTheGoalAndThePassMark() {
        const Content content = twoHallStudy().content();
        QCOMPARE(rowOfTable(content, "Test", "GPUs a storm can reach"),
                 QStringList({"512", "256, pass at 256 or less"}));
        QCOMPARE(rowOfTable(content, "Test", "Served with a circuit down"),
                 QStringList({"0%", "100%, pass at 95% or more"}));
        QVERIFY(allTextOf(content).contains("Incast test"));
    }

    void sharedStepsAreToldOnce() {
        const Analysed study = exampleStudy("resilience");
        QStringList ways;
        for (const Migration& it : study.evidence.migrations)
            ways.append(study.project.options[it.from].name.text + " > " + study.project.options[it.to].name.text);
        QCOMPARE(ways, QStringList({"Today > Both halls", "Both halls > Frankfurt", "Both halls > Hardened"}));
    }

    void anAssumedBurstCarriesItsNote() {
        const Content content = twoHallStudy().content();
        QCOMPARE(allTextOf(content).count("Peak inference overflows"), 1);
        QVERIFY(std::ranges::count(assumptionsOf(twoHallStudy().project), twoHallStudy().project.study.burst.note,
                                   &Assumption::note) > 0);
    }

    void eachSectionCanBeLeftOut() {
        Analysed study = twoHallsWithRanges();
        study.project.study.resilience.peakGpus = 8;
        const auto headings = [&] {
            QStringList texts;
            for (const Block& block : study.content().blocks)
                if (const auto* heading = std::get_if<Heading>(&block))
                    texts.append(heading->text);
            return texts;
        };
        const QStringList all = headings();
        for (const Choice& part : choicesOf<ReportPart>()) {
            QVERIFY2(all.contains(part.label.english), part.key);
            study.project.omitted.append(part.key);
            QVERIFY2(!headings().contains(part.label.english), part.key);
        }
        const QList<Page> pages = paginate(study.content());
        QVERIFY(pages.size() <= 2);
        QVERIFY(!allTextOf(study.content()).contains("appendix"));
    }

    void theSearchIsNoSetting() {
        const Content content = twoHallStudy().content();
        QVERIFY(!rowOfTable(content, "Element", "Fabric").isEmpty());
        QVERIFY(rowOfTable(content, "Element", titleOf({Element::Search})).isEmpty());
    }

    void oddStudiesClaimNothingThatTheyLack() {
        const QString noBurst = allTextOf(oddStudy("no burst").content());
        QVERIFY(!noBurst.contains("Cloud burst") && !noBurst.contains("Peak demand"));
        const QString alone = allTextOf(oddStudy("one option").content());
        QVERIFY(!alone.contains("Migration steps") && !alone.contains("Side by side"));
        const Analysed split = oddStudy("cannot run");
        const Ruling stuck = rulingIn(split, 0);
        QCOMPARE(stuck.answer, "No option qualifies");
        QCOMPARE(remarkOn(stuck, "Main risk"), wordsFor(split.comparison.results[0].jobs->jobs[0].obstacle));
        QVERIFY(!allTextOf(split.content()).contains("Approval"));
    }
};

FABRICAST_SUITE(ReportWordsTest)

} // namespace fabricast::report

#include "report_words_test.moc"
