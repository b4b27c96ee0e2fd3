#include "core/model/editing/describe.h"
#include "core/present/decision/search_output.h"
#include "ui/explore/pages.h"
#include "ui/panels/fields/controls.h"
#include "ui/panels/fields/form_pane.h"
#include "ui/panels/fields/property_form.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/explore_charts.h"
#include "ui/plots/name_picker.h"

#include <QtWidgets>

namespace fabricast {
namespace {

class SearchPage : public ExplorePage {
public:
    SearchPage(Document& document, LiveResults& results)
        : ExplorePage(document, results), m_form(new PropertyForm(document, Element::Search, FormShape::Narrow)) {
        auto* pane = new FormPane(space::m, 3);
        pane->add(m_form);
        pane->setFixedWidth(300);
        rowIn(this, 0, 0, {pane, new Divider(Qt::Vertical), {makeOutcome(), 1}});
        SearchPage::showNothing({});

        connect(m_merits, &QComboBox::activated, this, &SearchPage::showChosen);
        connect(m_front, &RowList::currentRowChanged, this, [this] {
            if (const int at = m_front->currentRow(); at >= 0)
                m_chosen = at < m_found.front.size() ? &m_found.front.at(at) : nullptr;
            showChosen();
        });
        connect(m_chart, &ChartView::pointClicked, this, [this](int series, int point) {
            if (series == frontSeries) {
                m_front->setCurrentRow(point);
            } else if (series == beatenSeries) {
                m_chosen = &m_found.beaten.at(point);
                m_front->setCurrentRow(-1);
                showChosen();
            }
        });
        connect(m_open, &QPushButton::clicked, this, &SearchPage::open);
    }

    [[nodiscard]] bool isLive() const override { return false; }

protected:
    void showProject() override { m_form->display({{Element::Search}}); }

    /// Leaves out what opening a design changes (a new option, its models, priced optics), so the result stays current.
    [[nodiscard]] Project inputs() const override {
        Project searched = project();
        searched.study.jobs = jobsToSearch(searched);
        Project essence = essenceOf(searched);
        essence.options.removeIf([&](const Option& it) { return !m_study.indexOf(it.name); });
        essence.catalog = withBuiltInModels(project().catalog);
        essence.study.economics.choosesOptics = true;
        essence.study.search = project().study.search;
        for (const Question& question : project().study.questions)
            essence.study.questions.append({.must = question.must});
        return essence;
    }

    void start() override {
        m_study = project();
        const int option = document().optionIndex();
        if (state() == State::Idle)
            m_chart->setChart({.whyEmpty = say("Searching…")});
        launch([study = m_study, option](const Work& work) { return explore(study, option, work); },
               [this, option](const Exploration& found) { present(option, found); });
    }

    void showNothing(const QString& why) override {
        m_chosen = nullptr;
        m_found = {};
        for (QWidget* part : {m_head, m_foot, static_cast<QWidget*>(m_front)})
            part->hide();
        m_chart->setChart(
            {.whyEmpty = !why.isEmpty() ? why
                                        : say("Press Search to try every switch model, shape, balancing and set of "
                                              "circuits that the settings allow.\nIt keeps the designs that no other "
                                              "beats on cost, step time, pause reach and the worst failure.")});
    }

    void showStale(bool stale) override {
        if (state() == State::Stale && m_head->isHidden())
            showNothing({});
        m_chart->setStale(stale && !m_chart->chart().isEmpty());
        for (QWidget* part : {m_head, static_cast<QWidget*>(m_front)})
            veil(*part, stale);
        m_open->setEnabled(!stale && m_chosen != nullptr);
    }

private:
    QWidget* makeOutcome() {
        m_account->setObjectName("searchAccount");
        m_choice->setObjectName("searchChoice");
        m_chart->setObjectName("pareto");
        m_front->setAccessibleName(say("The designs that no other beats"));
        QStringList merits;
        for (const Merit merit : allMerits)
            merits.append(meritLabel(merit));
        m_merits->offer(merits, 0);
        rowIn(m_head, space::l, 0, {{m_account, 1}, {m_merits, 0, Qt::AlignVCenter}});
        rowIn(m_foot, space::l, 0, {{m_choice, 1}, {m_open, 0, Qt::AlignVCenter}});
        auto* outcome = new QWidget;
        columnIn(outcome, space::s, space::m, {m_head, {m_chart, 5}, {m_front, 4}, m_foot});
        return outcome;
    }

    void present(int option, const Exploration& found) {
        m_found = found;
        m_drawn = m_study.options[option].name;
        m_chosen = found.front.isEmpty() ? nullptr : &m_found.front.at(0);
        const QStringList account = accountOf(m_study, found);
        m_account->setText((account.first(account.size() - found.rejections.size()).join(' ') + '\n' +
                            account.last(found.rejections.size()).join(' '))
                               .trimmed());
        Listing listing = listingOf(frontTable(m_study, option, found));
        if (found.drawn)
            for (ListCell& cell : listing.rows.last().cells)
                cell.shade = &Colours::muted;
        const QSignalBlocker quiet(m_front);
        m_front->setListing(listing);
        m_front->setCurrentRow(0);
        m_head->show();
        for (QWidget* part : std::initializer_list<QWidget*>{m_merits, m_front, m_foot})
            part->setVisible(m_chosen != nullptr);
        showChosen();
    }

    void showChosen() {
        m_chart->setChart(paretoChart(m_found, allMerits.at(m_merits->currentIndex()), m_drawn, m_chosen));
        m_open->setEnabled(state() == State::Current && m_chosen != nullptr);
        if (m_chosen == nullptr)
            return m_choice->setText(say("Choose a design, in the chart or the table."));
        const SizedFabric& sized = m_chosen->blueprint.sized;
        QStringList sentences{say("%1. Switches: %2. Cables: %3. Network: %4. Each month: %5.",
                                  textOf(m_chosen->blueprint), sized.leaves + sized.spines + sized.cores, sized.cables,
                                  m_found.denomination.text(m_chosen->capital),
                                  m_found.denomination.text(m_chosen->monthly))};
        if (!project().study.economics.choosesOptics)
            sentences.append(say("Opening it has optics chosen and priced in every option, as they were here."));
        m_choice->setText(sentences.join(' '));
    }

    void open() {
        if (!follow() || m_chosen == nullptr)
            return;
        if (const auto error = document().edit(say("Add a design from the search"), [&](const Project& it) {
                return withFoundDesign(it, *m_chosen, noteOn(*m_chosen));
            }))
            return m_choice->setText(wordingOf(*error, project()));
        emit optionAdded(static_cast<int>(project().options.size()) - 1);
    }

    PropertyForm* m_form;
    QWidget* m_head = new QWidget;
    QWidget* m_foot = new QWidget;
    QLabel* m_account = wrappedLabel({}, "muted");
    NamePicker* m_merits = new NamePicker("merit", say("What is plotted against the cost"), 22);
    ChartView* m_chart = new ChartView;
    RowList* m_front = new RowList("front");
    QLabel* m_choice = wrappedLabel();
    QPushButton* m_open = styledButton("primary", say("Open as an option"), "openDesign");
    Project m_study; ///< as it was when the search began
    OptionId m_drawn;
    Exploration m_found;
    const FoundDesign* m_chosen = nullptr; ///< in m_found
};

} // namespace

ExplorePage* makeSearchPage(Document& document, LiveResults& results) {
    return new SearchPage(document, results);
}

} // namespace fabricast
