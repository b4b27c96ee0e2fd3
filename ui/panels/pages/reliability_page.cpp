#include "core/analysis/goodput/result.h"
#include "core/present/results/fleets.h"
#include "ui/panels/fields/controls.h"
#include "ui/panels/pages/plotted_page.h"
#include "ui/plots/failure_charts.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {
namespace {

Chart lostByCause(const QList<Result>& results, int option) {
    return lostWorkChart(results, {option});
}

QString goodputSummary(const Result& result) {
    const auto& goodput = result.goodput;
    return goodput
               ? say("%1: goodput %2, and %3 lost a year", result.option, percent(goodput->goodputShare), goodput->lost)
               : say("No job runs in %1", result.option);
}

QList<Change> changesTo(const Fleet& fleet) {
    QList<Change> changes;
    for (const auto& [key, mtbf] : {std::pair("server_mtbf_h", fleet.server),
                                    {"switch_mtbf_h", fleet.networkSwitch},
                                    {"cable_mtbf_h", fleet.cable}})
        if (mtbf)
            changes.append({{Element::Reliability}, key, mtbf->value});
    return changes;
}

QWidget* makeFleetRow(Document& document) {
    QPushButton* button = textButton(say("Use a published fleet's rates"), "fleets");
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    for (const Fleet& fleet : publishedFleets()) {
        QStringList rates;
        for (const Change& change : changesTo(fleet)) {
            const PropertyInfo& row = *findProperty(Element::Reliability, change.key);
            rates.append(say("%1 %2", say(row.label), row.format(change.value)));
        }
        QAction* action =
            menu->addAction(say("%1: %2", say(fleet.name), listed(rates)), &document, [&document, &fleet] {
                document.apply(say("Use the failure rates of %1", say(fleet.name)), changesTo(fleet));
            });
        action->setToolTip(plainTip(say(fleet.source)));
    }
    button->setMenu(menu);
    auto* row = new QWidget;
    columnIn(row, 0)->addWidget(button, 0, Qt::AlignLeft);
    return row;
}

} // namespace

StudyPage* makeReliabilityPage(Document& document, LiveResults& results) {
    return new PlottedPage(
        document, results,
        {.name = "goodput",
         .title = say("Reliability"),
         .purpose = say("How often parts fail and how long a job takes to recover. These set the work that is lost."),
         .kind = Element::Reliability,
         .plots = {{_("By cause"), Section::Goodput, lostByCause},
                   {_("Interval"), Section::Goodput, intervalChart},
                   {_("By day"), Section::Goodput, ageingChart},
                   {_("Simulated"), Section::Goodput, simulatedYearsChart}},
         .summary = goodputSummary,
         .height = 210},
        makeFleetRow(document));
}

} // namespace fabricast
