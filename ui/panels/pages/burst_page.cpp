#include "core/model/editing/field_edit.h"
#include "core/present/cloud_terms.h"
#include "core/present/results/burst_words.h"
#include "ui/panels/fields/controls.h"
#include "ui/panels/fields/form_pane.h"
#include "ui/panels/fields/property_form.h"
#include "ui/panels/pages/demand_curve.h"
#include "ui/panels/pages/demand_import.h"
#include "ui/panels/pages/study_page.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {
namespace {

class BurstPage : public StudyPage {
public:
    BurstPage(Document& document, LiveResults& results)
        : StudyPage(document, results, say("Cloud burst"),
                    say("The traffic that overflows to the cloud at peak. Each option's circuits must carry it.")),
          m_curve(new DemandCurve(document)) {
        // One stack of a fixed height, so that the first sample typed below does not move the form.
        m_top->addWidget(makeInvitation());
        m_top->addWidget(makeCurveBox());
        m_top->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        pane().add(m_top);
        m_form = addForm(Element::Burst);
        addTerms();
        setAcceptDrops(true);
    }

protected:
    void showProject() override {
        m_top->setCurrentIndex(project().study.burst.isEmpty() ? 0 : 1);
        m_directions->setVisible(project().study.burst.source == DemandSource::Traffic);
        m_form->display({{Element::Burst}});
    }

    void showResults() override {
        const auto& burst = results().current().burst;
        const bool fresh = results().isFresh(document().optionIndex(), Section::Burst);
        m_curve->display(burst ? std::optional(DemandPlot::Capacity{burst->usable, burst->back.usable, !fresh})
                               : std::nullopt);
        const OptionId& option = document().option().name;
        if (!burst || !fresh)
            m_verdict->setText(say("Working it out for %1…", option));
        else if (document().option().circuits.isEmpty())
            m_verdict->setText(say("%1 has no circuit to the cloud", option));
        else
            m_verdict->setText(
                say("%1 in %2: %3 served", verdictLabel(burst->verdict), option, percent(burst->servedShare)));
        constexpr std::array tones{"good", "warning", "bad"};
        setStyleProperty(m_verdict, "tone", burst && fresh ? tones.at(static_cast<std::size_t>(burst->verdict)) : "");
    }

    // A field would take a dropped file's name as text, so the page watches every drop while it shows.
    void showEvent(QShowEvent* event) override {
        StudyPage::showEvent(event);
        qApp->installEventFilter(this);
    }

    void hideEvent(QHideEvent* event) override {
        qApp->removeEventFilter(this);
        StudyPage::hideEvent(event);
    }

    bool eventFilter(QObject* target, QEvent* event) override {
        const QEvent::Type type = event->type();
        if ((type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) ||
            !isAncestorOf(qobject_cast<QWidget*>(target)))
            return StudyPage::eventFilter(target, event);
        auto* drop = static_cast<QDropEvent*>(event);
        const QList<QUrl> urls = drop->mimeData()->urls();
        if (urls.size() != 1 || !urls.first().isLocalFile())
            return false;
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (type == QEvent::Drop)
            QTimer::singleShot(0, this, [this, path = urls.first().toLocalFile()] { importFrom(path); });
        return true;
    }

private:
    void importFrom(const QString& path) { (new DemandImport(document(), path, window()))->open(); }

    QPushButton* makeImportButton() {
        QPushButton* button = textButton(say("Import…"), "import-demand", "open");
        button->setToolTip(say("Read a CSV or JSON export of Grafana, Prometheus, CloudWatch or a spreadsheet. You can "
                               "also drop it on this page."));
        connect(button, &QPushButton::clicked, this, [this] {
            QFileDialog* dialog = fileDialog(*this, say("Import demand"),
                                             say("Monitoring exports (*.csv *.tsv *.txt *.json);;All files (*)"));
            connect(dialog, &QFileDialog::fileSelected, this, &BurstPage::importFrom, Qt::QueuedConnection);
            dialog->open();
        });
        return button;
    }

    void addTerms() {
        auto* opener = new RowButton("cloud-terms");
        opener->setCheckable(true);
        opener->setContent("cloud", &Colours::muted, say("AWS's limits and prices"),
                           say("Each circuit can set its own"));
        auto* list = new QWidget;
        auto* grid = new QGridLayout(list);
        grid->setHorizontalSpacing(space::l);
        int row = 0;
        for (const cloud::Term& term : cloud::cloudTerms()) {
            const QString field = say(findProperty(Element::Circuit, term.setting)->label);
            grid->addWidget(wrappedLabel(term.what, "strong"), row, 0, Qt::AlignTop);
            grid->addWidget(wrappedLabel(term.value), row++, 1);
            grid->addWidget(
                wrappedLabel(say(term.secondHand ? _("%1, %2, at second hand. Field: %3.") : _("%1, %2. Field: %3."),
                                 term.source, term.date, field),
                             "muted"),
                row++, 1);
        }
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(1, 3);
        pane().add(opener);
        pane().add(list);
        list->hide();
        connect(opener, &QAbstractButton::toggled, list, &QWidget::setVisible);
    }

    QWidget* makeInvitation() {
        auto* card = new QFrame;
        card->setProperty("card", true);
        auto* picture = new IconLabel(40);
        picture->setIcon("cloud", &Colours::muted);
        QLabel* title = styledLabel(say("No burst to study yet"), "heading");
        QLabel* words = wrappedLabel(say("Start from a typical curve and drag its points, import a monitoring export, "
                                         "or drop one on this page."),
                                     "muted");
        words->setAlignment(Qt::AlignCenter);
        QPushButton* start = styledButton("primary", say("Start a curve"), "start-curve");
        connect(start, &QPushButton::clicked, this, &BurstPage::startCurve);

        QLayout* buttons = nestedRow(inheritedSpacing, {stretchItem(1), start, makeImportButton(), stretchItem(1)});
        columnIn(card, space::s, space::xl,
                 {stretchItem(1),
                  {picture, 0, Qt::AlignHCenter},
                  {title, 0, Qt::AlignHCenter},
                  words,
                  buttons,
                  stretchItem(1)});
        return card;
    }

    QWidget* makeCurveBox() {
        QLabel* chosen = elidedLabel("muted");
        QToolButton* add = iconButton("plus", say("Add a sample after this one"), "add-sample");
        QToolButton* remove = iconButton("minus", say("Remove this sample"), "remove-sample");
        connect(add, &QToolButton::clicked, m_curve, &DemandCurve::addSample);
        connect(remove, &QToolButton::clicked, m_curve, &DemandCurve::removeSample);
        connect(m_curve, &DemandCurve::chosenChanged, chosen,
                [this, chosen] { chosen->setText(m_curve->chosenInWords()); });

        m_directions = segmentSwitch({{"show-demand", say("To the cloud"), [this] { m_curve->showReturn(false); }},
                                      {"show-return", say("From the cloud"), [this] { m_curve->showReturn(true); }}});

        QHBoxLayout* above = nestedRow(space::s, {{m_verdict, 1}, m_directions, makeImportButton()});
        QHBoxLayout* below = nestedRow(space::xs, {{chosen, 1}, add, remove});
        auto* box = new QWidget;
        columnIn(box, 0, 0, {above, m_curve, below});
        return box;
    }

    void startCurve() {
        const bool requests = project().study.burst.source == DemandSource::Requests;
        const char* key = requests ? "requests_per_s" : "demand_gbps";
        QList<double> rise{1, 2, 3.5, 5, 6, 6, 5, 3.5, 2, 1};
        for (double& sample : rise)
            sample *= requests ? 1000 : 1;
        document().edit(say("Start a demand curve"), [&](const Project& before) {
            const QList<Address> burst{{Element::Burst}};
            return withAssumed(withField(before, 0, burst, key, rise), 0, burst, key, true);
        });
        refresh();
        m_curve->setFocus();
    }

    QStackedWidget* m_top = new QStackedWidget;
    QLabel* m_verdict = elidedLabel("strong", "burst-verdict");
    DemandCurve* m_curve;
    QWidget* m_directions = nullptr;
    PropertyForm* m_form;
};

} // namespace

StudyPage* makeBurstPage(Document& document, LiveResults& results) {
    return new BurstPage(document, results);
}

} // namespace fabricast
