#include "ui/compare/chart_board.h"

#include "ui/compare/break_even_view.h"
#include "ui/plots/burst_charts.h"
#include "ui/plots/charts.h"
#include "ui/plots/failure_charts.h"
#include "ui/plots/money_charts.h"
#include "ui/theme/layouts.h"

#include <QGridLayout>

namespace fabricast {
namespace {

struct BoardChart {
    Section section;
    Chart (*make)(const QList<Result>&, const JobId&, const QList<int>&);
};

template <Chart (*make)(const QList<Result>&, const QList<int>&)>
Chart forAnyJob(const QList<Result>& results, const JobId&, const QList<int>& shown) {
    return make(results, shown);
}

template <Spending spending>
Chart spendingChart(const QList<Result>& results, const JobId&, const QList<int>& shown) {
    return costChart(results, spending, shown);
}

constexpr std::array<BoardChart, 17> boardCharts{{{Section::Jobs, stepCauseChart},
                                                  {Section::Jobs, bandwidthChart},
                                                  {Section::Pause, forAnyJob<stormReachChart>},
                                                  {Section::Pause, forAnyJob<stormSpreadChart>},
                                                  {Section::Failure, forAnyJob<failureChart>},
                                                  {Section::Failure, forAnyJob<blackHoleChart>},
                                                  {Section::Goodput, forAnyJob<lostWorkChart>},
                                                  {Section::Burst, forAnyJob<demandChart>},
                                                  {Section::Burst, forAnyJob<returnChart>},
                                                  {Section::Burst, forAnyJob<roundTripChart>},
                                                  {Section::Burst, forAnyJob<downtimeChart>},
                                                  {Section::Cost, spendingChart<Spending::Capital>},
                                                  {Section::Cost, spendingChart<Spending::Monthly>},
                                                  {Section::Total, forAnyJob<totalCostChart>},
                                                  {Section::Total, forAnyJob<paybackChart>},
                                                  {Section::Disaster, forAnyJob<recoveryChart>},
                                                  {Section::Inference, forAnyJob<spareChart>}}};

struct BoardCard {
    Section section;
    QWidget* frame;
};

/// The break-even leads the charts of the burst.
QList<BoardCard> cardsOf(const QList<ChartView*>& views, const ChartView* breakEven) {
    QList<BoardCard> cards;
    for (int chart = 0; chart < views.size(); ++chart)
        cards.append({boardCharts.at(chart).section, views[chart]->parentWidget()});
    cards.insert(std::ranges::find(cards, Section::Burst, &BoardCard::section) - cards.begin(),
                 {Section::Burst, breakEven->parentWidget()});
    return cards;
}

/// In two columns, with no gaps for what the study does not have.
void arrangeCards(QGridLayout& grid, const QList<BoardCard>& cards, const Study& study) {
    const auto isPlaced = [&](const BoardCard& it) {
        return isStudied(study, it.section) == (grid.indexOf(it.frame) >= 0);
    };
    if (std::ranges::all_of(cards, isPlaced))
        return;
    for (const BoardCard& card : cards)
        grid.removeWidget(card.frame);
    for (const BoardCard& card : cards) {
        const bool shown = isStudied(study, card.section);
        if (shown)
            grid.addWidget(card.frame, grid.count() / 2, grid.count() % 2);
        card.frame->setVisible(shown);
    }
}

} // namespace

ChartBoard::ChartBoard() : m_breakEven(new BreakEvenView) {
    setObjectName("chartBoard");
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    auto* board = new QWidget;
    auto* grid = new QGridLayout(board);
    grid->setContentsMargins(space::m, space::m, space::m, space::m);
    grid->setSpacing(space::m);
    const auto inCard = [board](ChartView* view) {
        auto* card = new QFrame(board);
        card->setProperty("card", true);
        columnIn(card, inheritedSpacing, {space::m, space::s, space::s, space::s}, {view});
        return view;
    };
    for (const BoardChart& chart : boardCharts) {
        if (chart.section == Section::Burst && m_breakEven->parent() == nullptr)
            inCard(m_breakEven);
        m_views.append(inCard(new ChartView));
    }
    for (const int column : {0, 1})
        grid->setColumnStretch(column, 1);
    setWidget(board);
    m_turn.setInterval(1);
    connect(&m_turn, &QTimer::timeout, this, &ChartBoard::drawNext);
}

void ChartBoard::present(const GridSource& source, const JobId& job) {
    m_source = source;
    m_job = job;
    const int height = std::clamp(130 + 20 * static_cast<int>(source.shown().size()), 280, 560);
    for (int chart = 0; chart < m_views.size(); ++chart) {
        m_views[chart]->setMinimumHeight(height);
        if (!m_due.contains(chart))
            m_due.append(chart);
    }
    arrangeCards(*static_cast<QGridLayout*>(widget()->layout()), cardsOf(m_views, m_breakEven), source.project.study);
    m_breakEven->setMinimumHeight(height);
    m_breakEven->present(source);
    m_turn.start();
}

void ChartBoard::drawNext() {
    const int chart = m_due.takeFirst();
    if (m_due.isEmpty())
        m_turn.stop();
    const BoardChart& kind = boardCharts.at(chart);
    const QList<int> shown = m_source.shown();
    m_views[chart]->setChart(kind.make(m_source.results, m_job, shown));
    m_views[chart]->setStale(!std::ranges::all_of(shown, [&](int it) { return m_source.fresh[it].has(kind.section); }));
}

} // namespace fabricast
