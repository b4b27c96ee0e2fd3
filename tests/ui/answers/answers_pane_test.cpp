#include "core/analysis/review/result.h"
#include "core/model/editing/structure.h"
#include "core/present/figures/metric_words.h"
#include "core/present/results/job_words.h"
#include "core/present/results/reliability_words.h"
#include "tests/ui/answers/live_view.h"
#include "ui/answers/answer_card.h"
#include "ui/answers/answers_pane.h"
#include "ui/answers/listings.h"
#include "ui/answers/why_text.h"
#include "ui/plots/chart_view.h"

#include <QLabel>
#include <QSignalSpy>
#include <QSplitter>

namespace fabricast {

class AnswersPaneTest : public QObject {
    Q_OBJECT

    struct Strip : test::LiveView<AnswersPane> {
        explicit Strip(const Project& project = loadProject(":/projects/two-halls.json"))
            : LiveView({1366, 236}, project) {}

        const CardText& card(const QString& section) { return find<AnswerCard>(section + "Card").content(); }
        [[nodiscard]] QString figure(const QString& id) const { return metric(id).formatIn(results.current()); }
        QString why() { return find<WhyText>().toPlainText(); }

        void open(const QString& section) {
            click(section + "Card");
            find(section + "Page");
        }
    };

private slots:
    void cardsShowTheMetricTablesFigures() {
        Strip strip;
        for (int option = 0; option < strip.document.project().options.size(); ++option) {
            strip.document.setOptionIndex(option);
            QTRY_COMPARE(strip.card("jobs").figure, strip.figure("jobs.train.time_s"));
            QTRY_COMPARE(strip.card("pause").figure, strip.figure("pause.worst_case_gpus"));
            QTRY_COMPARE(strip.card("cost").figure, strip.figure("cost.capital"));
            QTRY_VERIFY(strip.card("cost").aside.contains(strip.figure("cost.monthly")));
            QTRY_VERIFY(strip.card("burst").aside.startsWith(strip.figure("burst.peak_share")));
            QTRY_VERIFY(strip.card("failure").aside.startsWith(strip.figure("failure.fatal_parts")));
            const bool clean = strip.results.current().checks.isEmpty();
            QTRY_VERIFY(strip.card("checks").figure.startsWith(clean ? "None" : strip.figure("checks.errors")));
        }
    }

    void everyFigureIsListedAndExplained() {
        Strip strip;
        QSignalSpy chosen(&strip.view, &AnswersPane::sectionChosen);
        QList<Metric> unseen = metricsOf(strip.document.project().study);
        unseen.removeIf([&](const Metric& it) { return !isStudied(strip.document.project().study, it.info->section); });
        // The pane lists one job at a time, and its picker names it.
        unseen.removeIf([](const Metric& it) { return it.info->section == Section::Jobs && it.job != JobId("train"); });
        for (Metric& metric : unseen)
            metric.namesJob = false;
        for (const char* section : {"pause", "failure", "burst", "cost", "jobs"}) {
            strip.open(section);
            auto& list = strip.find<RowList>("figures");
            Strip::clickCell(list, 0);
            for (const ListRow& row : list.listing().rows) {
                const auto metric = std::ranges::find(unseen, row.cells[0].text, &Metric::label);
                QVERIFY(metric != unseen.end());
                QCOMPARE(row.cells[1].text, metric->formatIn(strip.results.current()));
                QVERIFY(strip.why().contains(explain(*metric, strip.results.current()).join('\n')));
                unseen.erase(metric);
                QTest::keyClick(&list, Qt::Key_Down);
            }
        }
        QCOMPARE(chosen.size(), 5);
        QVERIFY(std::ranges::all_of(unseen, [](const Metric& it) { return it.info->section == Section::Checks; }));
    }

    void arrowKeysMoveBetweenCardsAndPlots() {
        Strip strip;
        strip.view.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&strip.view));
        strip.click("jobsCard");
        QTest::keyClick(&strip.find("jobsCard"), Qt::Key_Right);
        strip.find("pausePage");
        strip.click("Spread");
        QTest::keyClick(&strip.find("Spread"), Qt::Key_Down);
        QCOMPARE(strip.find<ChartView>().chart().bars.size(), 3);
    }

    void changesAreAgainstTheBaseline() {
        Strip strip;
        strip.document.setOptionIndex(4);
        QTRY_COMPARE(strip.card("pause").footer, "▼ −256, better than Today");
        QCOMPARE(strip.card("burst").footer, "Same as Today");
        strip.document.setOptionIndex(6); // its load differs a little, and its backup by everything
        QTRY_COMPARE(strip.card("burst").footer, "▲ One down +100 points, better than Today");
        strip.document.setBaselineIndex(4);
        strip.document.setOptionIndex(0);
        QTRY_COMPARE(strip.card("pause").footer, "▲ +256, worse than Contained");
        strip.document.setOptionIndex(3);
        strip.document.setBaselineIndex(0);
        QTRY_COMPARE(strip.card("pause").footer,
                     "Duration " + strip.figure("pause.duration_s") + ", better than Today");
    }

    void oldFiguresAreDimmedUntilNewOnesArrive() {
        Strip strip;
        const QString before = strip.card("jobs").figure;
        strip.view.hide();
        QVERIFY(!strip.document.apply("Halve", {{{Element::Job, "train"}, "bytes", 8e9}}));
        strip.view.show(); // it catches up at once, and results can only arrive through the event loop
        auto* card = strip.view.findChild<AnswerCard*>("jobsCard");
        QVERIFY(card->isStale());
        QCOMPARE(card->content().figure, before);
        QTRY_VERIFY(!card->isStale());
        QCOMPARE(card->content().figure, strip.figure("jobs.train.time_s"));
        QVERIFY(card->content().figure != before);
    }

    void aCaseIsTriedOnTheDrawing() {
        Strip strip;
        strip.open("failure");
        const QList<FailureCase> cases = strip.results.current().failure->cases;
        auto& list = strip.find<RowList>("exhibit");
        QCOMPARE(list.listing().rows.size(), cases.size());
        Strip::clickCell(list, 2);
        QVERIFY(strip.document.failedParts() == cases[2].parts);
        QTRY_COMPARE(strip.find<RowList>("figures").listing().rows[1].cells[1].text, toText(cases[2].strandedGpus));
        QVERIFY(strip.why().contains(whatFails(cases[2])));

        QTest::keyClick(&list, Qt::Key_Down);
        QTest::keyClick(&list, Qt::Key_Return);
        QVERIFY(strip.document.failedParts() == cases[3].parts);
        strip.click("endTrial");
        QVERIFY(strip.document.failedParts().isEmpty());
    }

    void theUsersOwnStormIsExplained() {
        Strip strip;
        strip.document.setStormOrigin(DeviceRef::parse("gpu-b[7]"));
        strip.find("pausePage");
        QTRY_VERIFY(strip.why().contains("gpu-b[7]"));
        strip.click("endTrial");
        QTRY_VERIFY(!strip.why().contains("gpu-b[7]"));
    }

    void aFindingLeadsToItsPlaceAndIsFixed() {
        Strip strip;
        const Project before = strip.document.project();
        QSignalSpy revealed(&strip.view, &AnswersPane::revealWanted);
        strip.open("checks");
        const QList<Finding> findings = strip.results.current().checks;
        const int row = std::ranges::find(findings, Rule::WatchdogOff, &Finding::rule) - findings.begin();
        auto& list = strip.find<RowList>("findings");
        Strip::clickCell(list, row, 1);
        QCOMPARE(revealed.size(), 1);
        QVERIFY(revealed[0][0].value<QList<Address>>() == findings[row].where);

        Strip::clickCell(list, row, fixColumn);
        QTest::mouseClick(strip.view.findChild<QWidget*>("fix"), Qt::LeftButton); // too soon: the list is stale
        QVERIFY(strip.settle());
        QCOMPARE(std::ranges::count(strip.results.current().checks, Rule::WatchdogOff, &Finding::rule), 0);
        strip.document.undoStack().undo();
        QVERIFY(strip.document.project() == before);
    }

    void eachJobHasItsOwnFiguresUnderItsOwnName() {
        const QString name = "<b>R&D %1";
        Project project = loadProject(":/projects/two-halls.json");
        project.study.jobs.resize(1);
        project.study.jobs[0].gpus = 256;
        project.study.jobs.append({.name = JobId(name), .gpus = 128, .bytes = Bytes(1e9)});
        Strip strip(project);
        strip.pick("jobPicker", 1);
        QVERIFY(strip.card("jobs").title.endsWith(name));
        QCOMPARE(strip.card("jobs").figure, strip.figure("jobs." + name + ".time_s"));
        QVERIFY(strip.find<ChartView>().chart().title.endsWith(name));
        strip.open("pause");
        strip.document.setStormOrigin(DeviceRef::parse("gpu-b[0]"));
        QTRY_VERIFY(strip.why().contains(name));
    }

    void emptyStatesSayWhatToDo() {
        Strip strip(blankProject());
        QSignalSpy edits(&strip.view, &AnswersPane::editWanted);
        QVERIFY(strip.find<QLabel>("advice").text().contains("Drag servers"));
        strip.click("burstCard");
        strip.click("remedy");
        QCOMPARE(edits.size(), 1);
        QCOMPARE(edits[0][0].value<Address>().kind, Element::Burst);

        Project tooBig = loadProject(":/projects/two-halls.json");
        tooBig.study.jobs[0].gpus = 4096;
        strip.document.reset(tooBig);
        QVERIFY(strip.settle());
        strip.click("jobsCard");
        QTRY_COMPARE(strip.find<QLabel>("advice").text(), wordsFor(strip.results.current().jobs->jobs[0].obstacle));
    }

    void everyExhibitSurvivesTheDesignBeingTakenApart() {
        Strip strip;
        for (const char* group : {"spine-b", "leaf-a", "gpu-b", "gpu-a"}) {
            QVERIFY(!strip.document.edit("Remove", [&](const Project& it) {
                return without(it, 0, {{Element::Group, group}});
            }));
            for (const Section section : cardSections) {
                strip.click(sectionKey(section) + "Card");
                strip.view.hide();
                strip.view.show();
                for (auto* button : strip.view.findChildren<QAbstractButton*>())
                    if (button->isVisible() && button->property("kind") == "segment")
                        QTest::mouseClick(button, Qt::LeftButton);
                QVERIFY(!strip.view.grab().isNull());
            }
            QVERIFY(strip.settle());
        }
        QTRY_COMPARE(strip.card("pause").figure, "No servers");
    }

    void collapsesToTheCards() {
        Document document;
        LiveResults results(document);
        QSplitter splitter(Qt::Vertical);
        auto* pane = new AnswersPane(document, results);
        splitter.addWidget(new QWidget);
        splitter.addWidget(pane);
        splitter.resize(1366, 700);
        splitter.show();
        splitter.setSizes({400, 300});
        const int open = pane->height();
        QTest::mouseClick(pane->findChild<QWidget*>("collapse"), Qt::LeftButton);
        QCOMPARE(pane->height(), pane->minimumSizeHint().height());
        QVERIFY(!pane->findChild<QWidget*>("details")->isVisible());
        QTest::keyClick(pane->findChild<QWidget*>("costCard"), Qt::Key_Space);
        QCOMPARE(pane->height(), open);
        QVERIFY(pane->findChild<QWidget*>("details")->isVisible());
    }
};

FABRICAST_SUITE(AnswersPaneTest)

} // namespace fabricast

#include "answers_pane_test.moc"
