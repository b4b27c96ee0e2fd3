#pragma once

#include "core/base/choice.h"
#include "core/base/ids.h"
#include "core/base/units.h"

#include <array>

/// What the user asks of the congestion lab. See docs/guide/lab.md.
namespace fabricast::lab {

enum class Scenario : std::uint8_t { Incast, StuckNic, SlowReceiver, StorageBurst, Canary, Inference, Gather };

/// A way to hold senders back. All but the first replace the design's own, on every switch and NIC.
enum class Control : std::uint8_t { AsDrawn, PfcAlone, StaticLimits, IgnoredEcn, SlowStart, Dcqcn };

/// Whatever is left out is chosen to suit the design.
struct Experiment {
    Scenario scenario = Scenario::Incast;
    std::optional<DeviceRef> at = {}; ///< the server that receives, or where the canary's ring starts
    std::optional<int> senders = {};
    std::optional<Bytes> size = {}; ///< from each sender; the canary's message; one inference request
    std::optional<Milliseconds> duration = {};
    std::optional<double> drain = {}; ///< the share of its rate that a slow receiver still takes

    bool operator==(const Experiment&) const = default;
};

/// The parts of an experiment that can be typed.
enum class Knob : std::uint8_t { At, Senders, Size, Duration, Drain };
inline constexpr std::array allKnobs{Knob::At, Knob::Senders, Knob::Size, Knob::Duration, Knob::Drain};

constexpr int mostSenders = 512;
constexpr Milliseconds longestRun{2000};

bool hasKnob(Scenario scenario, Knob knob);
/// As a flag of the command line names it.
QString keyOfKnob(Knob knob);
/// Empty text leaves it out. Throws InputError, whose field is the knob's key.
Experiment withKnob(Experiment experiment, Knob knob, const QString& text);

} // namespace fabricast::lab

namespace fabricast {

template <>
std::span<const Choice> choicesOf<lab::Scenario>();
template <>
std::span<const Choice> choicesOf<lab::Control>();

} // namespace fabricast
