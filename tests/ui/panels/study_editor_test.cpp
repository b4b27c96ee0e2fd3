#include "core/model/editing/field_edit.h"
#include "core/model/editing/structure.h"
#include "tests/ui/panels/panel_driver.h"
#include "ui/panels/pages/demand_curve.h"

namespace fabricast::test {

class StudyEditorTest : public QObject {
    Q_OBJECT

    /// The example's first two options, with one of every kind of thing.
    static Project withOneOfEach() {
        Project project = loadProject(":/projects/two-halls.json");
        project.options.resize(2);
        project.study.questions.resize(1);
        project.study.questions.first().options.removeLast();
        project.study.questions.first().weigh = {{MetricId("cost.capital")}};
        project.study.ranges = {{SettingId("bundles.up-a.length_m"), {}, 1, 50}};
        project.options.last().notes.insert(NoteId("memo"), {"Ask about the duct"});
        project.catalog.optics.insert(ModelId("ours"), {});
        project.study.jobs.first().experts = 8;
        project.study.resilience = {.data = Gigabytes(1), .peakGpus = 1};
        project.study.reliability.earlyRatio = 3;
        project.options.last().bundles[BundleId("access-a")].faulty = {{0, 0}};
        project.study.waivers = {{.reason = "Known"}};
        return project;
    }

    static Address firstOfKind(const Project& project, Element kind) {
        if (kind == Element::Override)
            return {kind, "leaf-a[1]"};
        const QList<Address> all = addressesOf(project) + addressesOf(project.options.last());
        return *std::ranges::find(all, kind, &Address::kind);
    }

    /// Changes one other field, if that is what it takes for this one to apply. Where it takes two, the study has one.
    static Project whereItApplies(const Project& project, const Address& address, const PropertyInfo& row) {
        if (appliesAt(project, 1, address, row.key))
            return project;
        for (const PropertyInfo* other : propertiesOf(address.kind)) {
            QList<Value> values{true, false, other->least, other->most};
            for (const Choice& choice : other->choices)
                values.append(QString(choice.key));
            for (const Value& value : values) {
                if (other->objection(value))
                    continue;
                const Project changed = withField(project, 1, {address}, other->key, value);
                if (appliesAt(changed, 1, address, row.key))
                    return changed;
            }
        }
        return project;
    }

    static QString otherText(const PropertyInfo& row, const Value& now) {
        switch (row.kind) {
        case FieldKind::Series: return "1; 2.5; 4";
        case FieldKind::Pairs: return "0-1, 2-3";
        case FieldKind::Names: return "bundles.R&D <b>%1";
        case FieldKind::Integer:
        case FieldKind::Number: {
            const double first = row.unit == Unit::Share ? 0.25 : std::clamp(2.0, row.least, row.most);
            return formatExact(now == Value(first) ? first * 2 : first, row.unit);
        }
        default: return "R&D <b>%1";
        }
    }

    static void changeThroughWidget(PanelDriver& ui, QWidget* editor, const QString& text) {
        if (auto* picker = qobject_cast<QComboBox*>(editor)) {
            for (int index = picker->count() - 1; index >= 0 && ui.steps() == 0; --index)
                if (picker->itemData(index).isValid() && !picker->currentText().startsWith(picker->itemText(index)))
                    ui.pick(picker, picker->itemText(index));
        } else if (qobject_cast<QCheckBox*>(editor) != nullptr) {
            ui.click(editor);
        } else if (const auto boxes = editor->findChildren<QCheckBox*>(); !boxes.isEmpty()) {
            ui.click(boxes.last());
        } else {
            ui.enter(editor, text);
        }
    }

    static void editsRow(PanelDriver& ui, const Project& start, Element kind, const PropertyInfo* row) {
        Address address = firstOfKind(start, kind);
        const QByteArray what = (titleOf(address) + ": " + row->key).toUtf8();
        const Project before = whereItApplies(start, address, *row);
        ui.document.reset(before);
        ui.document.setOptionIndex(1);
        if (!belongsToOption(kind))
            ui.open(address);
        else
            ui.select(kind <= Element::Fabric ? QList<Address>() : QList{address});

        const Value was = ui.value(address, row->key);
        // A requirement's card has a field of the same key.
        const QWidget* form =
            kind == Element::Preference ? ui.find(QString("form-%1").arg(static_cast<int>(kind))) : nullptr;
        const QWidget* line = ui.find(row->key, form);
        QWidget* editor = line != nullptr ? ui.find("editor", line) : nullptr;
        QVERIFY2(editor != nullptr, what);
        QVERIFY2(!editor->accessibleName().isEmpty() && !editor->accessibleDescription().isEmpty(), what);
        const QString text = otherText(*row, was);
        changeThroughWidget(ui, editor, text);
        if (row->purpose == Purpose::Name && kind != Element::Option)
            address.name = text;
        QVERIFY2(ui.steps() == 1 && ui.value(address, row->key) != was, what);
        if (editor->inherits("QLineEdit") && kind != Element::Requirement)
            QVERIFY2(ui.value(address, row->key) == row->parse(text), what);

        if (row->purpose == Purpose::Setting && findProperty(kind, "assumed") != nullptr) {
            const auto marked = [&] { return assumedAt(ui.document.project(), 1, address).contains(row->key); };
            const bool wasMarked = marked();
            ui.click(ui.part(row->key, "assumed"));
            QVERIFY2(marked() != wasMarked, what);
        }
        ui.document.undoStack().setIndex(0);
        QVERIFY2(ui.document.project() == before, what);
    }

private slots:
    void initTestCase() { Theme::instance().apply(Scheme::Light); }

    void editsEveryRowOfThePropertyTable() {
        const Project start = withOneOfEach();
        PanelDriver ui(start);
        for (int number = 0; number <= static_cast<int>(Element::Override); ++number) {
            const auto kind = static_cast<Element>(number);
            for (const PropertyInfo* row : propertiesOf(kind)) {
                // The Report view has the controls for a logo and for sections.
                if (row->purpose == Purpose::Layout ||
                    QList({Refers::Field, Refers::Picture, Refers::ReportSection}).contains(row->refers))
                    continue;
                editsRow(ui, start, kind, row);
            }
        }
    }

    void addsOrdersAndRemovesJobs() {
        PanelDriver ui;
        Project oneJob = ui.document.project();
        oneJob.study = {.jobs = oneJob.study.jobs.first(1)};
        ui.document.reset(oneJob);
        const auto jobs = [&] { return namesOf(ui.document.project().study.jobs).join(' '); };
        ui.open({Element::Job, "train"});
        ui.click(ui.find("add"));
        ui.enter(QApplication::focusWidget(), "train");
        QCOMPARE(ui.part<QLabel>("name", "error")->text(), "Name: \"train\" is already taken.");
        ui.enter(QApplication::focusWidget(), "tune");
        QVERIFY(ui.study.isVisible());
        ui.click(ui.find("chevron-up"));
        QCOMPARE(jobs(), "tune train");
        ui.click(ui.find("trash"));
        QCOMPARE(jobs(), "train");
        ui.part("bytes")->setFocus();
        QTest::keyClick(ui.part("bytes"), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(jobs(), "tune train");
        QTest::keyClick(ui.part("bytes"), Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(jobs(), "train");

        ui.type(ui.part("name"), "pretrain");
        ui.study.close();
        QCOMPARE(jobs(), "pretrain");
    }

    void savesThroughItsParentWindow() {
        PanelDriver ui;
        QWidget window;
        QString saved;
        window.addAction("Save", QKeySequence::Save, [&] { saved = ui.document.project().author; });
        StudyEditor editor(ui.document, ui.results, &window);
        window.show();
        editor.showElement({Element::Project});
        QVERIFY(QTest::qWaitForWindowActive(&editor));
        QWidget* author = ui.find("editor", ui.find("author", &editor));
        ui.type(author, "Ada");
        QTest::keyClick(author, Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(saved, "Ada");
    }

    void dragsTheDemandCurve() {
        PanelDriver ui(blankProject());
        const auto demand = [&] { return ui.document.project().study.burst.demand; };
        ui.open({Element::Burst});
        ui.click(ui.find("start-curve"));
        QVERIFY(ui.answered());
        const QList<Gbps> started = demand();
        QCOMPARE(started.mid(0, 3), (QList{Gbps(1), Gbps(2), Gbps(3.5)}));

        auto* curve = ui.find<DemandCurve>("demand-curve");
        const QPoint from = curve->pointOf(1).toPoint();
        const QPoint to(from.x(), curve->pointOf(3).toPoint().y());
        QTest::mousePress(curve, Qt::LeftButton, {}, from);
        QTest::mouseMove(curve, (from + to) / 2);
        QTest::mouseMove(curve, to);
        QTest::mouseRelease(curve, Qt::LeftButton, {}, to);
        QCOMPARE(demand()[1], started[3]);
        QCOMPARE(ui.steps(), 2);

        QTest::keyClick(curve, Qt::Key_Left);
        QTest::keyClick(curve, Qt::Key_Up);
        QTest::keyClick(curve, Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(demand()[0], Gbps(2.1));
        QCOMPARE(ui.steps(), 3);
        QTest::keyClick(curve, Qt::Key_Insert);
        QCOMPARE(demand().size(), started.size() + 1);
        QTest::keyClick(curve, Qt::Key_Delete);
        QCOMPARE(demand().size(), started.size());
        ui.settle();
        QTest::mouseDClick(curve, Qt::LeftButton, {},
                           ((curve->pointOf(8) + curve->pointOf(9)) / 2).toPoint() - QPoint(0, 60));
        QCOMPARE(demand().size(), started.size() + 1);
        QVERIFY(demand()[9] > demand()[8]);

        ui.type(ui.part("demand_gbps"), "");
        QApplication::clipboard()->setText("2\n6,5\n900M\n");
        QTest::keyClick(ui.part("demand_gbps"), Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(demand(), (QList{Gbps(2), Gbps(6.5), Gbps(0.9)}));
    }

    void asksAndAnswersAQuestion() {
        PanelDriver ui(withOneOfEach());
        const Address limit{Element::Requirement, {}, 1, 0};
        const auto figure = [&](const char* id) {
            return findMetric(ui.document.project().study, MetricId(id))->label();
        };
        ui.open({Element::Question});
        ui.click(ui.find("add"));
        ui.pick("prefer", figure("jobs.train.step_s"));
        QVERIFY(ui.answered());
        QTRY_COMPARE(ui.find<QLabel>("verdict")->text(), "EVPN");

        ui.click(ui.find("add-requirement"));
        ui.pick("metric", figure("jobs.train.step_s"));
        ui.enter(ui.part("at_most"), "500 ms");
        QCOMPARE(ui.value(limit, "at_most"), Value(0.5));
        QTRY_COMPARE(ui.find<QLabel>("verdict")->text(), "No recommendation");
        ui.pick("metric", figure("jobs.train.straggler_share"));
        QCOMPARE(ui.value(limit, "at_most"), Value());
        ui.enter(ui.part("at_most"), "15");
        QCOMPARE(ui.textOf("at_most"), "15%");
        ui.click(ui.find("remove-requirement"));
        QVERIFY(ui.document.project().study.questions.last().must.isEmpty());
    }

    void weighsFiguresAndExcludesChoices() {
        PanelDriver ui(withOneOfEach());
        const auto question = [&] { return ui.document.project().study.questions.first(); };
        ui.open({Element::Question});
        ui.click(ui.find("remove-preference"));
        ui.click(ui.find("add-preference"));
        ui.enter(ui.part("weight"), "3");
        QVERIFY(question().weigh.size() == 1 && question().weigh.first().weight == 3);
        QVERIFY(question().weigh.first().metric != question().prefer);

        // Here no tick means no option, and not all of them.
        QList<QCheckBox*> boxes = ui.part("exclusive")->findChildren<QCheckBox*>();
        boxes.removeIf([](const QCheckBox* it) { return it->isHidden(); });
        QVERIFY(boxes.size() == 2 && !boxes.first()->isChecked());
        ui.click(boxes.last());
        QCOMPARE(question().exclusive, {OptionId("EVPN")});
        ui.click(boxes.last());
        QVERIFY(question().exclusive.isEmpty());
    }

    void givesAnAssumptionARange() {
        PanelDriver ui(withOneOfEach());
        const auto range = [&] { return ui.document.project().study.ranges.last(); };
        ui.open({Element::Range});
        auto* list = ui.find<QListWidget>("entries");
        list->setCurrentItem(
            list->findItems(say(findProperty(Element::Job, "bytes")->label), Qt::MatchExactly).first());
        ui.click(ui.find("giveRange"));
        QVERIFY(range() == Range({SettingId("study.jobs.train.bytes"), {}, 8e9, 32e9}));
        ui.enter(ui.part("high"), "64 GB");
        QCOMPARE(range().high, 64e9);
        ui.enter(ui.part("high"), "1 GB");
        QCOMPARE(ui.part<QLabel>("high", "error")->text(), "Highest: must be above the lowest value.");
        QTest::keyClick(ui.part("high"), Qt::Key_Escape);
        ui.pick("setting", "Bundle between: Length");
        QVERIFY(range() == Range({SettingId("bundles.between.length_m"), {}, 900, 3600}));
        QCOMPARE(ui.textOf("high"), "3.6 km");
        ui.click(ui.find("trash"));
        QCOMPARE(ui.document.project().study.ranges.size(), 1);
    }

    void importsAndExportsCatalogFiles() {
        PanelDriver ui;
        const QTemporaryDir folder;
        const auto choose = [&](const char* button, const QString& path) {
            ui.click(ui.find(button));
            auto* name = ui.find<QLineEdit>("fileNameEdit");
            QVERIFY(name != nullptr);
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
            ui.settle();
        };
        const Project before = ui.document.project();
        Catalog file;
        file.servers[ModelId("dgx-h100")] = before.catalog.servers[ModelId("dgx-h100")];
        file.servers[ModelId("dgx-h100")].price = Money(250'000);
        file.optics[ModelId("ours")] = {};
        saveCatalog(file, folder.filePath("quotation.json"));
        ui.open({Element::ServerModel, "dgx-h100"});
        choose("open", folder.filePath("quotation.json"));
        QCOMPARE(ui.steps(), 1);
        const QString account = ui.find<QLabel>("account")->text();
        QVERIFY2(account.contains("dgx-h100: Price is now $250,000") && account.contains("Optic ours is added"),
                 qPrintable(account));

        choose("export", folder.filePath("shared"));
        QVERIFY(loadCatalog(folder.filePath("shared.json")) == ui.document.project().catalog);
        ui.document.undoStack().undo();
        QVERIFY(ui.document.project() == before && !ui.find("account"));

        writeFile(folder.filePath("bad.json"), R"({"fabricast_catalog": 1, "optics": {"ours": {"gbps": -1}}})");
        choose("open", folder.filePath("bad.json"));
        QVERIFY(ui.find<QLabel>("error")->text().contains("bad.json: optics.ours.gbps: must be from"));
        QCOMPARE(ui.steps(), 0);
    }

    void copiesAndRemovesModels() {
        PanelDriver ui;
        const auto servers = [&] { return ui.document.project().catalog.servers; };
        ui.open({Element::ServerModel, "dgx-h100"});
        ui.click(ui.find("trash"));
        QVERIFY(ui.find<QLabel>("error")->text().contains("is used by group gpu-a"));
        ui.click(ui.find("copy"));
        ui.enter(ui.part("name"), "ours");
        ui.enter(ui.part("nic_gbps"), "800G");
        QCOMPARE(servers()[ModelId("ours")].nicRate, Gbps(800));
        QCOMPARE(servers()[ModelId("dgx-h100")].nicRate, Gbps(400));
        ui.click(ui.find("trash"));
        QCOMPARE(servers().size(), 1);

        const ModelId builtIn = builtInCatalog().servers.lastKey();
        ui.open({Element::ServerModel, builtIn.text});
        QVERIFY(!ui.find("nic_gbps"));
        ui.click(ui.find("adopt"));
        QVERIFY(servers()[builtIn] == builtInCatalog().servers[builtIn]);
        QVERIFY(ui.find("nic_gbps"));

        ui.find<QPushButton>("add")->menu()->actions().last()->trigger();
        ui.enter(ui.part("reach_m"), "2km");
        QCOMPARE(ui.document.project().catalog.optics[ModelId("my-optic")].reach, Metres(2'000));
    }
};

FABRICAST_SUITE(StudyEditorTest)

} // namespace fabricast::test

#include "study_editor_test.moc"
