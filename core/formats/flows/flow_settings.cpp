#include "core/formats/flows/flow_settings.h"

#include "core/base/text.h"

namespace fabricast::flow_settings {
namespace {

double mbpsIn(const JsonField& field) {
    return Gbps(field.number(Unit::None, 0, 1e9) / 1e3).base();
}

qsizetype wordAmong(const JsonField& field, const QStringList& words) {
    const QString word = QString::fromStdString(field.name());
    const qsizetype index = words.indexOf(word.toLower());
    if (index < 0)
        field.refuse(say("\"%1\" is not one of the choices. %2", word, suggestion(word, words)));
    return index;
}

fluid::PfcSettings pfcIn(const JsonField& field, fluid::PfcSettings pfc) {
    field.allowKeys({"enabled", "xoff_bytes", "xon_bytes", "headroom_bytes", "watchdog_us", "restore_us",
                     "restore_regardless", "heeded"});
    const double gap = pfc.xoff - pfc.xon;
    readIfGiven(field, "enabled", pfc.enabled, &JsonField::flag);
    readIfGiven(field, "xoff_bytes", pfc.xoff, sizeIn);
    pfc.xon = std::max(0.0, pfc.xoff - gap);
    readIfGiven(field, "xon_bytes", pfc.xon, sizeIn);
    readIfGiven(field, "headroom_bytes", pfc.headroom, sizeIn);
    readIfGiven(field, "watchdog_us", pfc.watchdog, timeIn);
    readIfGiven(field, "restore_us", pfc.restore, timeIn);
    readIfGiven(field, "restore_regardless", pfc.restoresRegardless, &JsonField::flag);
    readIfGiven(field, "heeded", pfc.heeded, &JsonField::flag);
    if (pfc.xon > pfc.xoff)
        field.refuse(say("xon_bytes (%1) must not be above xoff_bytes (%2).", Bytes(pfc.xon), Bytes(pfc.xoff)));
    return pfc;
}

std::optional<fluid::EcnSettings> ecnIn(const JsonField& field, fluid::EcnSettings ecn) {
    field.allowKeys({"enabled", "kmin_bytes", "kmax_bytes", "pmax"});
    bool enabled = true;
    readIfGiven(field, "enabled", enabled, &JsonField::flag);
    readIfGiven(field, "kmin_bytes", ecn.kmin, sizeIn);
    readIfGiven(field, "kmax_bytes", ecn.kmax, sizeIn);
    readIfGiven(field, "pmax", ecn.pmax, shareIn);
    if (ecn.kmin > ecn.kmax)
        field.refuse(say("kmin_bytes (%1) must not be above kmax_bytes (%2).", Bytes(ecn.kmin), Bytes(ecn.kmax)));
    return enabled ? std::optional(ecn) : std::nullopt;
}

fluid::DcqcnSettings dcqcnIn(const JsonField& field) {
    field.allowKeys({"g", "alpha_timer_us", "decrease_interval_us", "increase_timer_us", "fast_recovery_steps",
                     "additive_mbps", "hyper_mbps", "min_rate_mbps", "clamp_target"});
    fluid::DcqcnSettings dcqcn;
    readIfGiven(field, "g", dcqcn.gain, shareIn);
    readIfGiven(field, "alpha_timer_us", dcqcn.alphaTimer, periodIn);
    readIfGiven(field, "decrease_interval_us", dcqcn.decreaseInterval, periodIn);
    readIfGiven(field, "increase_timer_us", dcqcn.increaseTimer, periodIn);
    readIfGiven(field, "fast_recovery_steps", dcqcn.fastRecoverySteps,
                [](const JsonField& steps) { return static_cast<int>(steps.number(Unit::Count, 0, 1000)); });
    readIfGiven(field, "additive_mbps", dcqcn.additiveStep, mbpsIn);
    readIfGiven(field, "hyper_mbps", dcqcn.hyperStep, mbpsIn);
    readIfGiven(field, "min_rate_mbps", dcqcn.leastRate, mbpsIn);
    readIfGiven(field, "clamp_target", dcqcn.clampTarget, &JsonField::flag);
    return dcqcn;
}

/// The keys that the case and a port have in common.
template <class Settings>
void readFlowControl(const JsonField& object, Settings& settings) {
    if (const auto pfc = object.find("pfc"))
        settings.pfc = pfcIn(*pfc, settings.pfc.value_or(fluid::PfcSettings{}));
    if (const auto ecn = object.find("ecn"))
        settings.ecn = ecnIn(*ecn, settings.ecn.value_or(fluid::EcnSettings{}));
    readIfGiven(object, "credit_bytes", settings.credits, sizeIn);
}

} // namespace

double sizeIn(const JsonField& field) {
    return field.number(Unit::Bytes, 0, 1e18);
}

double timeIn(const JsonField& field) {
    return field.number(Unit::Microseconds, 0, 1e15) / 1e6;
}

double periodIn(const JsonField& field) {
    return field.number(Unit::Microseconds, 1e-3, 1e15) / 1e6;
}

double gbpsIn(const JsonField& field) {
    return Gbps(field.number(Unit::Gbps, 1e-6, 1e6)).base();
}

double shareIn(const JsonField& field) {
    return field.number(Unit::Share, 0, 1);
}

double factorIn(const JsonField& field) {
    return field.number(Unit::None, 1e-6, 1e6);
}

std::uint32_t countIn(const JsonField& field) {
    return static_cast<std::uint32_t>(field.number(Unit::Count, 1, 1e6));
}

fluid::CongestionControl congestionControlIn(const JsonField& field) {
    return static_cast<fluid::CongestionControl>(wordAmong(field, {"none", "dcqcn", "slow-start"}));
}

fluid::Recovery recoveryIn(const JsonField& field) {
    return static_cast<fluid::Recovery>(wordAmong(field, {"go-back-n", "selective"}));
}

void readCaseSettings(const JsonField& root, fluid::FlowCase& flowCase) {
    readIfGiven(root, "mtu_bytes", flowCase.payload,
                [](const JsonField& mtu) { return mtu.number(Unit::Bytes, 1, 1e9); });
    readIfGiven(root, "header_bytes", flowCase.header,
                [](const JsonField& header) { return header.number(Unit::Bytes, 0, 1e6); });
    readFlowControl(root, flowCase);
    readIfGiven(root, "dcqcn", flowCase.dcqcn, dcqcnIn);
    readIfGiven(root, "until_us", flowCase.until, timeIn);
    readIfGiven(root, "retry_timeout_us", flowCase.retryTimeout, periodIn);
    readIfGiven(root, "first_timeout_us", flowCase.firstTimeout, periodIn);
    readIfGiven(root, "restart_us", flowCase.restart, periodIn);
    readIfGiven(root, "retries", flowCase.retries,
                [](const JsonField& retries) { return static_cast<int>(retries.number(Unit::Count, 0, 1e6)); });
}

void readLaneSettings(const JsonField& port, fluid::LaneSettings& lane) {
    readFlowControl(port, lane);
    readIfGiven(port, "loss_share", lane.lossShare, shareIn);
    readIfGiven(port, "queue_limit_bytes", lane.queueLimit, sizeIn);
}

fluid::QueueOptions queueOptionsIn(const JsonField& root) {
    fluid::QueueOptions options;
    readIfGiven(root, "step_us", options.step,
                [](const JsonField& step) { return step.number(Unit::Microseconds, 1e-3, 1e6) / 1e6; });
    readIfGiven(root, "sample_us", options.sampleEvery, periodIn);
    readIfGiven(root, "most_work", options.mostWork,
                [](const JsonField& work) { return work.number(Unit::None, 1, 1e15); });
    return options;
}

} // namespace fabricast::flow_settings
