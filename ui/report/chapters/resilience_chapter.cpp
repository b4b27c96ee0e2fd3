#include "core/analysis/resilience/result.h"
#include "ui/plots/money_charts.h"
#include "ui/report/chapters/chapters.h"

namespace fabricast::report {
namespace {

Cell standbyCell(const DisasterResult& disaster) {
    const Standby& standby = disaster.standby;
    if (standby.kind == StandbyKind::None)
        return {labelOf(standby.kind)};
    const QString gpus = counted("%n GPU", "%n GPUs", disaster.standbyGpus);
    const QString place = standby.region.trimmed().isEmpty() ? gpus : say("%1 in %2", gpus, standby.region);
    if (disaster.resident && !disaster.takesOver())
        return {labelOf(standby.kind),
                say(disaster.hasActiveCircuit ? _("%1, but the circuits cannot keep up")
                                              : _("%1, but no circuit is active"),
                    place),
                Tone::Bad};
    if (disaster.resident)
        return {labelOf(standby.kind), place};
    return {
        labelOf(standby.kind),
        say(standby.region.trimmed().isEmpty() ? _("%1, in no known region") : _("%1, which is not allowed"), place),
        Tone::Bad};
}

Blocks siteLossSection(const Source& source) {
    const Resilience& needs = source.project.study.resilience;
    if (!needs.protectsData())
        return {};
    const auto cellsOf = [&](const Result& result) {
        QList<Cell> cells{standbyCell(result.disaster.value_or(DisasterResult()))};
        for (const char* id :
             {"disaster.lag_s", "disaster.rpo_s", "disaster.rto_s", "disaster.failback_fee", "disaster.bill"})
            cells.append({source.metric(id).formatIn(result)});
        return cells;
    };
    const Table table = tableOfOptions(source,
                                       {{say("Standby"), 1.9},
                                        {say("Lag"), 0.8, true},
                                        {say("RPO"), 0.8, true},
                                        {say("RTO"), 0.8, true},
                                        {say("Egress fee, est."), 1, true},
                                        {say("One disaster, est."), 1.05, true}},
                                       cellsOf);
    const QString lead = sentences(
        {say("%1 must outlive the site, and %2 are written each day.", needs.data, needs.dailyChange),
         needs.regions.trimmed().isEmpty() ? QString() : say("They may be kept only in %1.", needs.regions),
         say("The RPO is how much recent data is lost with the site, and the RTO how long work stops. The egress fee "
             "is the cloud's charge for bringing the data back. One disaster's cost is that fee, the hours down and "
             "the cloud's GPUs, without rebuilding or the worth of lost data.")});
    return {sectionTitle(say("Losing the site")), leadIn(lead), table,
            Figure{withLikeBarsFolded(recoveryChart(source.comparison.results)),
                   rangeOf(source, source.metric("disaster.rto_s"), source.allOptions())}};
}

Blocks spareSection(const Source& source) {
    const Resilience& needs = source.project.study.resilience;
    if (!needs.servesInference())
        return {};
    const auto cellsOf = [&](const Result& result) {
        QList<Cell> cells;
        for (const ServingCase& it : result.inference.value_or(InferenceResult()).cases) {
            const bool fits = it.gpus >= needs.peakGpus;
            cells.append(
                {say(fits ? _("%1, fits") : _("%1, too few"), it.gpus),
                 it.mishap == Mishap::Hall && !it.address.name.isEmpty() ? titleOf(it.address) : it.address.name,
                 fits ? Tone::Plain : Tone::Bad, !fits});
        }
        return cells;
    };
    QList<Column> columns;
    for (Text header : {_("All is well"), _("A server down"), _("A leaf down"), _("A hall down")})
        columns.append({say(header), 1.2, true});
    return {sectionTitle(say("Spare capacity for inference")),
            leadIn(say("The service needs %1 at its peak, in replicas of %2. These are the GPUs that it has left "
                       "after the worst loss of each kind, with the part that is lost.",
                       counted("%n GPU", "%n GPUs", needs.peakGpus), needs.replicaGpus)),
            tableOfOptions(source, columns, cellsOf)};
}

} // namespace

Blocks resilienceChapter(const Source& source) {
    return siteLossSection(source) + spareSection(source);
}

} // namespace fabricast::report
