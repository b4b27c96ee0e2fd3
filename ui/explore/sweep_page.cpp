#include "core/decision/questions/compare.h"
#include "core/model/editing/describe.h"
#include "core/present/decision/sweep_output.h"
#include "core/present/figures/metric_words.h"
#include "ui/explore/axis_form.h"
#include "ui/explore/pages.h"
#include "ui/panels/fields/controls.h"
#include "ui/panels/fields/field_editors.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/explore_charts.h"
#include "ui/plots/paint_chart.h"

#include <QtWidgets>

namespace fabricast {
namespace {

class SweepPage : public ExplorePage {
public:
    SweepPage(Document& document, LiveResults& results) : ExplorePage(document, results) {
        rowIn(this, 0, 0, {makeForm(), new Divider(Qt::Vertical), {makeOutcome(), 1}});

        connect(m_figures, &QComboBox::activated, this, [this] {
            m_figure = MetricId(std::get<QString>(m_figures->picked()));
            run();
        });
        for (AxisForm* form : m_axes)
            connect(form, &AxisForm::changed, this, &ExplorePage::run);
        connect(m_points, &RowList::currentRowChanged, this, &SweepPage::showChosen);
        connect(m_chart, &ChartView::pointClicked, this, [this](int series, int point) {
            const Value at = m_chart->chart().series[series].points[point].x();
            m_points->setCurrentRow(static_cast<int>(m_swept.axes.first().values.indexOf(at)));
        });
        connect(m_chart, &ChartView::barClicked, this, [this](int bar) {
            if (m_swept.axes.size() == 1)
                m_points->setCurrentRow(bar);
        });
        connect(m_chart, &ChartView::cellClicked, this, [this](int down, int across) {
            m_points->setCurrentRow(down * static_cast<int>(m_swept.axes.first().values.size()) + across);
        });
        connect(m_take, &QPushButton::clicked, this, &SweepPage::take);
    }

protected:
    void showProject() override {
        QList<FieldPick> picks;
        for (const Metric& metric : metricsOf(project().study))
            if (isStudied(project().study, metric.info->section))
                picks.append(
                    {metric.id().text, metric.label(), say(metric.info->gloss), sectionLabel(metric.info->section)});
        m_figures->fill(picks);
        if (!m_figures->select(m_figure.text))
            m_figure =
                MetricId(project().study.jobs.isEmpty() ? "cost.capital"
                                                        : "jobs." + project().study.jobs.first().name.text + ".step_s");
        m_figures->select(m_figure.text);
        for (AxisForm* form : m_axes)
            form->offer(project(), document().optionIndex());
    }

    [[nodiscard]] Project inputs() const override {
        return essenceOf(withOnlyOption(project(), document().optionIndex()));
    }

    void start() override {
        QList<SweepAxis> axes;
        try {
            for (const AxisForm* form : m_axes)
                if (const auto axis = form->axis())
                    axes.append(*axis);
        } catch (const InputError& error) {
            return refuse(error.message());
        }
        launch([study = project(), option = document().optionIndex(), axes,
                metric = metricNamed(project().study, m_figure, {})](
                   const Work& work) { return sweep(study, option, metric, axes, work); },
               [this, study = project()](const Sweep& swept) { present(study, swept); });
    }

    void showNothing(const QString& why) override {
        m_swept = {};
        m_points->setListing({});
        m_chart->setChart({.whyEmpty = why});
        m_choice->clear();
    }

    void showStale(bool stale) override {
        m_chart->setStale(stale);
        veil(*m_points, stale);
        m_take->setEnabled(canTake());
    }

private:
    QWidget* makeForm() {
        m_figures->setObjectName("sweepFigure");
        m_figures->setAccessibleName(say("Figure"));
        auto* form = new QWidget;
        form->setFixedWidth(340);
        columnIn(form, space::xs, {space::l, space::xs, space::l, space::m},
                 {sectionHeading(say("Figure")), m_figures, m_axes[0], m_axes[1], stretchItem(1)});
        return form;
    }

    QWidget* makeOutcome() {
        m_chart->setObjectName("sweepChart");
        m_points->setAccessibleName(say("The points of the sweep"));
        m_choice->setObjectName("sweepChoice");
        QHBoxLayout* foot = nestedRow(inheritedSpacing, {{m_choice, 1}, {m_take, 0, Qt::AlignVCenter}});
        auto* outcome = new QWidget;
        columnIn(outcome, space::s, space::m, {{m_chart, 5}, {m_points, 3}, new Divider, foot});
        return outcome;
    }

    void present(const Project& study, const Sweep& swept) {
        m_study = study;
        m_swept = swept;
        Listing listing;
        for (const SweepAxis& axis : swept.axes)
            listing.columns.append(numberColumn(say(axis.setting.row->label)));
        listing.columns += {numberColumn(swept.metric.label()),
                            numberColumn(say("Against as drawn")),
                            {QString(), Qt::AlignLeft, true, true}};
        for (const SweepPoint& point : swept.points) {
            ListRow& row = listing.rows.emplace_back();
            for (qsizetype axis = 0; axis < swept.axes.size(); ++axis)
                row.cells.append({sweptText(study, swept.axes[axis], point.at[axis])});
            row.cells += {{swept.metric.format(point.figure)},
                          {changeText(swept.metric, swept.asDrawn, point.figure), &Colours::muted},
                          {caveatOf(point), &Colours::bad}};
        }
        m_points->setListing(listing);
        m_points->setCurrentRow(-1);
        showChosen();
    }

    [[nodiscard]] bool canTake() const {
        const int row = m_points->currentRow();
        return state() == State::Current && row >= 0 && m_swept.points[row].canBeBuilt();
    }

    [[nodiscard]] qsizetype sharedAxes() const {
        return std::ranges::count_if(m_swept.axes,
                                     [](const SweepAxis& it) { return !belongsToOption(it.setting.address.kind); });
    }

    void showChosen() {
        if (m_swept.axes.isEmpty())
            return;
        const int row = m_points->currentRow();
        const Chart chart = sweepChart(m_study, m_swept, row >= 0 ? std::optional(row) : std::nullopt);
        m_chart->setChart(chart);
        // A few rows leave the rest of the room to the table.
        m_chart->setMaximumHeight(chart.bars.isEmpty() ? QWIDGETSIZE_MAX
                                                       : static_cast<int>(chartHeight(chart, m_chart->width()) +
                                                                          space::s * (chart.bars.size() + 2)));
        m_take->setEnabled(canTake());
        m_take->setText(sharedAxes() == m_swept.axes.size() ? say("Use in the study") : say("Make it an option"));
        QStringList sentences{say("As drawn: %1.", m_swept.metric.format(m_swept.asDrawn))};
        sentences.append(row < 0 ? say("Click a point to choose it.")
                                 : say("At the chosen point: %1.", m_swept.metric.format(m_swept.points[row].figure)));
        if (row >= 0 && sharedAxes() > 0)
            sentences.append(say("A setting of the study changes for every option."));
        m_choice->setText(sentences.join(' '));
    }

    void take() {
        if (!follow() || !canTake())
            return;
        // Options before it may have come or gone since.
        Sweep swept = m_swept;
        swept.option = document().optionIndex();
        const qsizetype options = project().options.size();
        const auto error = document().edit(say("Take a point of a sweep"), [&](const Project& it) {
            return withSweepPoint(it, swept, swept.points.at(m_points->currentRow()));
        });
        if (error)
            m_choice->setText(wordingOf(*error, project()));
        else if (project().options.size() > options)
            emit optionAdded(static_cast<int>(options));
    }

    Picker* m_figures = new Picker;
    std::array<AxisForm*, 2> m_axes{new AxisForm("firstAxis", say("Setting"), false),
                                    new AxisForm("secondAxis", say("Second setting"), true)};
    ChartView* m_chart = new ChartView;
    RowList* m_points = new RowList("sweepPoints");
    QLabel* m_choice = wrappedLabel();
    QPushButton* m_take = styledButton("primary", say("Make it an option"), "takePoint");
    MetricId m_figure;
    Project m_study; ///< as it was for the result
    Sweep m_swept;
};

} // namespace

ExplorePage* makeSweepPage(Document& document, LiveResults& results) {
    return new SweepPage(document, results);
}

} // namespace fabricast
