#include "core/decision/metrics/encoding.h"

namespace fabricast::figures {
namespace {

Figure residencyBreaches(const Subject& subject) {
    const auto& disaster = subject.result.disaster;
    return disaster ? Figure(disaster->resident ? 0 : 1) : std::nullopt;
}

Figure disasterBill(const Subject& subject) {
    const auto& it = subject.result.disaster;
    return it ? figure(it->outageCost + it->cloudBill + it->failbackFee) : std::nullopt;
}

template <Mishap Lost>
Figure servedAfter(const Subject& subject) {
    return subject.result.inference ? Figure(subject.result.inference->served(Lost)) : std::nullopt;
}

Figure servingGpus(const Subject& subject) {
    return subject.result.inference ? Figure(subject.result.inference->after(Mishap::Nothing).gpus) : std::nullopt;
}

Figure unservedHours(const Subject& subject) {
    return subject.result.inference ? figure(subject.result.inference->unserved.all()) : std::nullopt;
}

// clang-format off
constexpr MetricInfo disasterRows[] = {
    {Section::Disaster, "rpo_s", "Data lost with the site (RPO)",
     "How old the newest safe copy of the data can be when the whole site is lost.",
     Unit::Seconds, Lower, headline, read<&Result::disaster, &DisasterResult::rpo>, "all of it"},
    {Section::Disaster, "rto_s", "Time down after it (RTO)", "From the loss of the whole site until work runs again.",
     Unit::Seconds, Lower, headline, read<&Result::disaster, &DisasterResult::rto>},
    {Section::Disaster, "lag_s", "Replication lag", "How long a copy takes to reach the standby.",
     Unit::Seconds, Lower, detail, read<&Result::disaster, &DisasterResult::lag>, "no copy"},
    {Section::Disaster, "first_copy_s", "First full copy", "How long a new standby takes to catch up. Until then it protects nothing.",
     Unit::Seconds, Lower, detail, read<&Result::disaster, &DisasterResult::firstCopy>, "never"},
    {Section::Disaster, "failback_s", "Time to copy back", "How long all of the data takes to return to the rebuilt site.",
     Unit::Seconds, Lower, detail, read<&Result::disaster, &DisasterResult::failback>, "no copy"},
    {Section::Disaster, "failback_fee", "Egress fee to copy back", "What the cloud charges to return the data, as an estimate.",
     Unit::Money, Lower, detail, read<&Result::disaster, &DisasterResult::failbackFee>},
    {Section::Disaster, "bill", "Cost of one disaster",
     "An estimate of the hours down, the cloud's GPUs and its egress fee. Rebuilding and lost data are not in it.",
     Unit::Money, Lower, detail, disasterBill},
    {Section::Disaster, "residency_breaches", "Copies outside allowed regions",
     "Copies of the data that are not known to be kept where they may be.",
     Unit::Count, Lower, detail, residencyBreaches},
};

constexpr MetricInfo inferenceRows[] = {
    {Section::Inference, "gpus", "GPUs for inference", "The GPUs of the servers that no job takes, in whole replicas.",
     Unit::Count, Higher, detail, servingGpus},
    {Section::Inference, "server_down_share", "Peak served, a server down",
     "The share of the inference peak that still fits after the loss of one server.",
     Unit::Share, Higher, detail, servedAfter<Mishap::Server>},
    {Section::Inference, "leaf_down_share", "Peak served, a leaf down",
     "The share of the inference peak that still fits without the leaf switch that matters most.",
     Unit::Share, Higher, headline, servedAfter<Mishap::Leaf>},
    {Section::Inference, "hall_down_share", "Peak served, a hall down",
     "The share of the inference peak that still fits without the hall that matters most.",
     Unit::Share, Higher, headline, servedAfter<Mishap::Hall>},
    {Section::Inference, "unserved_gpu_h", "Inference not served a year",
     "The GPU-hours of the peak that find no GPU, while servers, leaves, cables or halls are down.",
     Unit::GpuHours, Lower, detail, unservedHours},
};
// clang-format on

QStringList explainReplication(const DisasterResult& it) {
    if (it.standby.kind == StandbyKind::None)
        return {say("There is no standby, so all %1 are lost with the site.", it.needs.data)};
    if (it.usable.value == 0)
        return {say(it.hasActiveCircuit ? "Other traffic fills the active circuits, so nothing reaches the standby."
                                        : "No circuit is active, so nothing reaches the standby.")};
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
    if (!it.usesStandbyGpus())
        return {say("No standby GPU runs before the site is back: %1 to rebuild, and %2 to copy the data back.",
                    Seconds(it.needs.rebuild), it.failback.value_or(Seconds()))};
    if (it.waitsForSite())
        return {say("The standby has too few GPUs for one replica of any job or of inference."),
                say("No standby GPU runs before the site is back: %1 to rebuild, and %2 to copy the data back.",
                    Seconds(it.needs.rebuild), it.failback.value_or(Seconds()))};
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
    const QString key(metric.info->key);
    if (key == "rto_s")
        return explainDowntime(it);
    if (key == "bill")
        return {
            say("Hours down: %1. Cloud GPUs until the site is back: %2. Egress: %3.", money.text(it.outageCost),
                money.text(it.cloudBill), money.text(it.failbackFee)),
            say("The total cost counts this once in %1 years.", formatNumber(it.needs.yearsBetweenLosses, Unit::None))};
    if (key == "residency_breaches")
        return {it.needs.regions.trimmed().isEmpty()   ? say("The study allows every region.")
                : it.standby.kind == StandbyKind::None ? say("No copy leaves the site.")
                : it.standby.region.trimmed().isEmpty()
                    ? say("The standby names no region, and the study allows only %1.", it.needs.regions)
                    : say("The copy is in %1, and the study allows %2.", it.standby.region, it.needs.regions)};
    if (key.startsWith("failback") && it.failback)
        return {
            say("%1 come back at %2, which takes %3.", it.needs.data, it.returnRate, *it.failback),
            it.standby.kind == StandbyKind::Cloud
                ? say("At the circuits' prices for data out of the cloud, that costs %1.", money.text(it.failbackFee))
                : say("An owned standby charges nothing for it.")};
    if (key == "first_copy_s" && it.firstCopy)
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
    const QString key(metric.info->key);
    if (key == "unserved_gpu_h")
        return lines << say(
                   "Each part that fails takes what the peak then lacks, until its repair. Servers: %1. Leaves "
                   "and cables: %2. Halls and shared risks: %3. Short with nothing down: %4.",
                   it.unserved.servers, it.unserved.network, it.unserved.places, it.unserved.shortage);
    const ServingCase& worst = it.after(key.startsWith("server") ? Mishap::Server
                                        : key.startsWith("leaf") ? Mishap::Leaf
                                        : key.startsWith("hall") ? Mishap::Hall
                                                                 : Mishap::Nothing);
    if (worst.mishap != Mishap::Nothing)
        lines.append(worst.address.name.isEmpty() ? say("No one loss of this kind takes a replica away.")
                     : worst.mishap == Mishap::Hall
                         ? say("Without hall %1, %2 GPUs are left.", worst.address.name, worst.gpus)
                         : say("Without %1, %2 GPUs are left.", worst.address.name, worst.gpus));
    return lines;
}

Output disasterOutput(const Result& result) {
    Output out = figuresOf(Section::Disaster, {result, nullptr});
    out["standby"] = result.disaster ? encoded(keyOf(result.disaster->standby.kind)) : Output();
    return out;
}

Output inferenceOutput(const Result& result) {
    return figuresOf(Section::Inference, {result, nullptr});
}

} // namespace

SectionFigures disasterFigures() {
    return {Section::Disaster, "Disaster recovery", disasterRows, explainDisaster, disasterOutput};
}

SectionFigures inferenceFigures() {
    return {Section::Inference, "Spare capacity for inference", inferenceRows, explainInference, inferenceOutput};
}

} // namespace fabricast::figures
