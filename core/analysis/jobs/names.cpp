#include "core/analysis/jobs/result.h"

namespace fabricast {
namespace {

constexpr Choice causes[] = {{"distance", "Distance"},
                             {"headers", "Headers"},
                             {"thin_cut", "Thin links"},
                             {"other_jobs", "Other traffic"},
                             {"collisions", "Uneven balancing"},
                             {"loss", "Lost packets"},
                             {"slow_nic", "Slow NIC or PCIe"},
                             {"slow_gpu", "Slow GPU"},
                             {"throttling", "Throttled senders"},
                             {"pauses", "Pauses"},
                             {"drops", "Buffer overflow"}};

} // namespace

QString causeKey(Cause cause) {
    return namesFor(cause, causes).key;
}

QString causeLabel(Cause cause) {
    return say(namesFor(cause, causes).label);
}

QString causeInSentence(Cause cause) {
    const std::array words{say("distance"),          say("headers"),      say("thin links"),       say("other traffic"),
                           say("uneven balancing"),  say("lost packets"), say("slow NIC or PCIe"), say("slow GPU"),
                           say("throttled senders"), say("pauses"),       say("buffer overflow")};
    static_assert(std::tuple_size_v<decltype(words)> == std::size(causes));
    return words.at(static_cast<std::size_t>(cause));
}

} // namespace fabricast
