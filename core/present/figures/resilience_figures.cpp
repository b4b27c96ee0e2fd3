#include "core/analysis/resilience/result.h"
#include "core/present/figures/figures.h"

namespace fabricast::figures {
namespace {

QStringList explainReplication(const DisasterResult& it) {
    if (it.standby.kind == StandbyKind::None)
        return {say("There is no standby, so all %1 are lost with the site.", it.needs.data)};
    if (it.usable.value == 0)
        return {it.hasActiveCircuit ? say("Other traffic fills the active circuits, so nothing reaches the standby.")
                                    : say("No circuit is active, so nothing reaches the standby.")};
    QStringList lines{say("%1 are written each day, which is %2. Replication may take %3 of the circuits' usable %4, "
                          "which is %5.",
                          it.needs.dailyChange, it.writeRate, percent(it.standby.circuitShare), it.usable,
                          it.replicationRate)};
    if (!it.lag)
        return lines << say("The copy falls ever further behind, so it is counted as no copy.");
    if (it.standby.interval.value == 0)
        return lines << say("Changes stream, so the standby is behind by the %1 that they travel.", it.lag.value());
    return lines << say("A copy of %1 leaves every %2 and takes %3 to arrive. The two times add up to the RPO.",
                        it.copy, it.standby.interval, *it.lag);
}

QStringList explainDowntime(const DisasterResult& it) {
    if (!it.takesOver())
        return {say("Nothing can take over, so work waits the %1 that the site takes to rebuild.", it.rto)};
    const QString waits =
        say("No standby GPU runs before the site is back: %1 to rebuild, and %2 to copy the data back.",
            Seconds(it.needs.rebuild), it.failback.value_or(Seconds()));
    if (!it.usesStandbyGpus())
        return {waits};
    if (it.waitsForSite() && it.needs.servesInference() && it.standbyServes() > 0 && it.standbyServes() < 0.5)
        return {say(
            "The standby serves only %1 of the inference peak, so the service counts as down until the site is back.",
            percent(it.standbyServes()))};
    if (it.waitsForSite())
        return {say("The standby has too few GPUs for one replica of any job or of inference."), waits};
    return {it.standby.kind == StandbyKind::Cloud
                ? say("Taking over needs %1, and restoring %2 at %3 needs %4.", it.standby.start, it.needs.data,
                      it.standby.restoreRate, it.restore)
                : say("Taking over needs %1. The data is already on the standby's storage.", it.standby.start),
            say("Work then has %1 GPUs, where the site has %2.", it.standbyGpus, it.siteGpus)};
}

QStringList explainDisaster(const Metric& metric, const Result& result) {
    if (!result.disaster)
        return {say("The study has no data to protect.")};
    const DisasterResult& it = *result.disaster;
    const Denomination& money = result.denomination;
    const Topic topic = metric.info->topic;
    if (topic == Topic::Downtime)
        return explainDowntime(it);
    if (topic == Topic::DisasterBill)
        return {
            say("Hours down: %1. Cloud GPUs until the site is back: %2. Egress: %3.", money.text(it.outageCost),
                money.text(it.cloudBill), money.text(it.failbackFee)),
            say("The total cost counts this once in %1 years.", formatNumber(it.needs.yearsBetweenLosses, Unit::None))};
    if (topic == Topic::Residency)
        return {it.needs.regions.trimmed().isEmpty()   ? say("The study allows every region.")
                : it.standby.kind == StandbyKind::None ? say("No copy leaves the site.")
                : it.standby.region.trimmed().isEmpty()
                    ? say("The standby names no region, and the study allows only %1.", it.needs.regions)
                    : say("The copy is in %1, and the study allows %2.", it.standby.region, it.needs.regions)};
    if (topic == Topic::Failback && it.failback)
        return {
            say("%1 come back at %2, which takes %3.", it.needs.data, it.returnRate, *it.failback),
            it.standby.kind == StandbyKind::Cloud
                ? say("At the circuits' prices for data out of the cloud, that costs %1.", money.text(it.failbackFee))
                : say("An owned standby charges nothing for it.")};
    if (topic == Topic::FirstCopy && it.firstCopy)
        return {say("%1 go over what the changes leave of %2, which takes %3.", it.needs.data, it.replicationRate,
                    *it.firstCopy)};
    return explainReplication(it);
}

QStringList explainInference(const Metric& metric, const Result& result) {
    if (!result.inference)
        return {say("The study has no inference service.")};
    const InferenceResult& it = *result.inference;
    QStringList lines{say("The servers that no job takes, %1 of them, hold %2 GPUs in whole replicas of %3. The peak "
                          "needs %4.",
                          it.servers, it.after(Mishap::Nothing).gpus, it.replicaGpus, it.peakGpus)};
    const Topic topic = metric.info->topic;
    if (topic == Topic::Unserved)
        return lines << say(
                   "Each part that fails takes what the peak then lacks, until its repair. Servers: %1. Leaves "
                   "and cables: %2. Halls and shared risks: %3. Short with nothing down: %4.",
                   it.unserved.servers, it.unserved.network, it.unserved.places, it.unserved.shortage);
    const ServingCase& worst = it.after(topic == Topic::ServerDown ? Mishap::Server
                                        : topic == Topic::LeafDown ? Mishap::Leaf
                                        : topic == Topic::HallDown ? Mishap::Hall
                                                                   : Mishap::Nothing);
    if (worst.mishap != Mishap::Nothing)
        lines.append(worst.address.name.isEmpty() ? say("No one loss of this kind takes a replica away.")
                     : worst.mishap == Mishap::Hall
                         ? say("Without hall %1, %2 GPUs are left.", worst.address.name, worst.gpus)
                         : say("Without %1, %2 GPUs are left.", worst.address.name, worst.gpus));
    return lines;
}

Output disasterOutput(const Result& result) {
    Output out = figuresOf(Section::Disaster, result);
    out["standby"] = result.disaster ? encoded(keyOf(result.disaster->standby.kind)) : Output();
    return out;
}

} // namespace

const SectionFigures disasterFigures{Section::Disaster, _("Disaster recovery"), explainDisaster, disasterOutput};
const SectionFigures inferenceFigures{Section::Inference, _("Spare capacity for inference"), explainInference, nullptr};

} // namespace fabricast::figures
