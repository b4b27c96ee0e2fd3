#include "core/lab/experiment.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace fabricast {

template <>
std::span<const Choice> choicesOf<lab::Scenario>() {
    static constexpr Choice all[] = {{"incast", _("Incast")},
                                     {"stuck-nic", _("Stuck NIC")},
                                     {"slow-receiver", _("Slow receiver")},
                                     {"storage-burst", _("Storage burst")},
                                     {"canary", _("Canary job")},
                                     {"inference", _("Inference beside training")},
                                     {"gather", _("NCCL gather")}};
    return all;
}

template <>
std::span<const Choice> choicesOf<lab::Control>() {
    static constexpr Choice all[] = {{"as-drawn", _("As drawn")},
                                     {"pfc", _("PFC alone")},
                                     {"static", _("PFC with static limits")},
                                     {"ecn-ignored", _("ECN that is ignored")},
                                     {"slow-start", _("ECN with slow start")},
                                     {"dcqcn", _("ECN with DCQCN")}};
    return all;
}

} // namespace fabricast

namespace fabricast::lab {
namespace {

std::optional<double> numberWithin(const QString& text, Unit unit, double least, double most) {
    if (text.isEmpty())
        return std::nullopt;
    const double value = parseNumber(text, unit);
    if (unit == Unit::Count && (value != std::floor(value) || value < least || value > most))
        throw InputError(
            {}, say("give a whole number from %1 to %2.", formatNumber(least, unit), formatNumber(most, unit)));
    if (value < least || value > most)
        throw InputError({}, say("give from %1 to %2.", formatNumber(least, unit), formatNumber(most, unit)));
    return value;
}

template <class T>
std::optional<T> typed(std::optional<double> value) {
    return value ? std::optional(static_cast<T>(*value)) : std::nullopt;
}

void turnKnob(Experiment& it, Knob knob, const QString& text) {
    const double fewest = it.scenario == Scenario::Canary ? 2 : 1;
    const double largest = it.scenario == Scenario::Inference ? 4e6 : 1e11;
    switch (knob) {
    case Knob::At: it.at = text.isEmpty() ? std::nullopt : std::optional(DeviceRef::parse(text)); break;
    case Knob::Senders: it.senders = typed<int>(numberWithin(text, Unit::Count, fewest, mostSenders)); break;
    case Knob::Size: it.size = typed<Bytes>(numberWithin(text, Unit::Bytes, 4e3, largest)); break;
    case Knob::Duration:
        it.duration = typed<Milliseconds>(numberWithin(text, Unit::Milliseconds, 1, longestRun.value));
        break;
    case Knob::Drain: it.drain = numberWithin(text, Unit::Share, 0.01, 1); break;
    }
}

} // namespace

bool hasKnob(Scenario scenario, Knob knob) {
    switch (knob) {
    case Knob::Size: return scenario != Scenario::StuckNic && scenario != Scenario::SlowReceiver;
    case Knob::Duration: return scenario != Scenario::Inference;
    case Knob::Drain: return scenario == Scenario::SlowReceiver;
    default: return true;
    }
}

QString keyOfKnob(Knob knob) {
    constexpr std::array keys{"at", "senders", "size", "duration", "drain"};
    return keys.at(static_cast<std::size_t>(knob));
}

Experiment withKnob(Experiment experiment, Knob knob, const QString& text) {
    if (!hasKnob(experiment.scenario, knob))
        throw InputError(keyOfKnob(knob), say("this experiment has no such setting."));
    try {
        turnKnob(experiment, knob, text.trimmed());
    } catch (const InputError& error) {
        throw InputError(keyOfKnob(knob), error.cause());
    }
    return experiment;
}

} // namespace fabricast::lab
