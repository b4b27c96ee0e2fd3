#include "core/analysis/cost/result.h"
#include "core/analysis/resilience/result.h"
#include "ui/panels/pages/plotted_page.h"
#include "ui/plots/money_charts.h"

namespace fabricast {
namespace {

template <Chart (*Make)(const QList<Result>&, const QList<int>&)>
Chart ofOneOption(const QList<Result>& results, int option) {
    return Make(results, {option});
}

template <Chart (*Make)(const QList<Result>&, const QList<int>&)>
Chart ofEveryOption(const QList<Result>& results, int) {
    return Make(results, {});
}

QString resilienceSummary(const Result& result) {
    const auto& disaster = result.disaster;
    if (!disaster)
        return say("%1: no data to protect yet", result.option);
    return disaster->rpo ? say("%1: RPO %2, RTO %3", result.option, *disaster->rpo, disaster->rto)
                         : say("%1: all data is lost with the site", result.option);
}

QString economicsSummary(const Result& result) {
    const Denomination& money = result.denomination;
    const auto lost = result.total->lostValue();
    return lost
               ? say("%1: an estimated %2 paid and %3 lost", result.option, money.text(result.total->paid()),
                     money.text(*lost))
               : say("%1: an estimated %2 paid, and a job cannot run", result.option, money.text(result.total->paid()));
}

} // namespace

StudyPage* makeResiliencePage(Document& document, LiveResults& results) {
    return new PlottedPage(
        document, results,
        {.name = "resilience",
         .title = say("Resilience"),
         .purpose = say("What must outlive the site, and what inference needs. Each option has its own standby: "
                        "set it in the inspector, with nothing selected."),
         .kind = Element::Resilience,
         .plots = {{_("Standby"), Section::Disaster, ofEveryOption<recoveryChart>},
                   {_("Spare"), Section::Inference, ofEveryOption<spareChart>}},
         .summary = resilienceSummary,
         .height = 190});
}

StudyPage* makeEconomicsPage(Document& document, LiveResults& results) {
    return new PlottedPage(
        document, results,
        {.name = "economics",
         .title = say("Economics"),
         .purpose = say("How costs are added up, and what lost work is worth. Every default is an assumption."),
         .kind = Element::Economics,
         .plots = {{_("By part"), Section::Total, ofOneOption<totalCostChart>},
                   {_("By option"), Section::Total, ofEveryOption<totalCostChart>}},
         .summary = economicsSummary,
         .height = 190});
}

} // namespace fabricast
