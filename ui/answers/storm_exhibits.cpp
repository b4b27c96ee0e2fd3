#include "ui/answers/storm_exhibits.h"

#include "core/present/figures/storm_text.h"
#include "ui/plots/storm_course_chart.h"

namespace fabricast {
namespace {

ListRow limitRow(const QString& subject, const QString& outcome, bool harms, const QStringList& lines) {
    return {{{subject},
             harms ? ListCell{outcome, &Colours::warning, "warning"} : ListCell{outcome, &Colours::text, "check"}},
            lines.join('\n')};
}

} // namespace

Exhibit stormCourseExhibit(const Standpoint& from) {
    return {stormCourseChart(from.results, {from.option, from.baseline})};
}

Exhibit stormLimitsExhibit(const Standpoint& from) {
    const PauseResult& storm = from.result().pause.value();
    Listing listing{{{say("Hazard")}, {say("What happens"), Qt::AlignLeft, true}}};
    QList<Lead> leads;
    for (const StormHazard& hazard : hazardsOf(storm)) {
        listing.rows.append(limitRow(hazard.subject, hazard.outcome, hazard.harms, hazard.lines));
        leads.append(hazard.bundle ? Lead(Address{Element::Bundle, hazard.bundle->text}) : Lead());
    }
    return {listing, leads};
}

} // namespace fabricast
