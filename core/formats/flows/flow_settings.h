#pragma once

#include "core/fluid/queues/queues.h"
#include "core/formats/json/json_fields.h"

/// The parts of a flow case that name no host, switch or flow. Each throws InputError.
namespace fabricast::flow_settings {

double sizeIn(const JsonField& field);
double timeIn(const JsonField& field);
/// A time above zero.
double periodIn(const JsonField& field);
double gbpsIn(const JsonField& field);
double shareIn(const JsonField& field);
double factorIn(const JsonField& field);
std::uint32_t countIn(const JsonField& field);
fluid::CongestionControl congestionControlIn(const JsonField& field);
fluid::Recovery recoveryIn(const JsonField& field);

/// Leaves the default in place where the key is absent.
template <class T, class Read>
void readIfGiven(const JsonField& object, const char* key, T& into, Read read) {
    if (const auto field = object.find(key))
        into = std::invoke(read, *field);
}

/// The packets, buffers, senders and time limit of the whole case.
void readCaseSettings(const JsonField& root, fluid::FlowCase& flowCase);
/// What `port` leaves out stays as it is in `lane`.
void readLaneSettings(const JsonField& port, fluid::LaneSettings& lane);
fluid::QueueOptions queueOptionsIn(const JsonField& root);

} // namespace fabricast::flow_settings
