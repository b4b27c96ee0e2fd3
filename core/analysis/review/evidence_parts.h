#pragma once

#include "core/analysis/jobs/result.h"
#include "core/analysis/results.h"
#include "core/model/design/offers.h"

/// The values that several kinds of finding have in their evidence.
namespace fabricast::checks {

using Share = Quantity<Unit::Share>;
using Ratio = Quantity<Unit::Ratio>;
using Number = Quantity<Unit::None>;

struct Devices {
    QList<DeviceRef> refs; ///< a group where all of its devices are meant
    bool wholeFabric = false;

    bool operator==(const Devices&) const = default;
};

/// What some groups of one model need of it.
struct FeatureAsked {
    Feature feature = Feature::Balancing;
    QList<GroupId> groups;
    Balancing balancing = Balancing::Ecmp;
    JobId job;
    QString model;

    bool operator==(const FeatureAsked&) const = default;
};

struct ShortMtu {
    Devices on;
    int bytes = 0;
    int needed = 0;

    bool operator==(const ShortMtu&) const = default;
};

/// The base of the members that tell what a finding costs, and not what is wrong. isSameFinding() skips them.
struct Consequence {};

/// A consequence that is a single figure.
template <class Figure>
struct Effect : Consequence {
    Figure figure;

    Effect(Figure given = {}) : figure(std::move(given)) {}
};

// clang-format off
/// Of each step. `causes` are those that cost the job anything, and there are none if no job loses time.
struct TimeLost : Consequence     { JobId job; Seconds time; double share = 0; QList<Cause> causes; };
/// How many of all the GPUs a pause storm can reach.
struct StormReach : Consequence   { int reached = 0, gpus = 0; };
/// How many of all the GPUs are in the largest part that a failure leaves.
struct GpusLeft : Consequence     { int joined = 0, gpus = 0; };
struct JobsStopped : Consequence  { QList<JobId> jobs; int gpus = 0; };
struct CablesInUse : Consequence  { int forwarding = 0, cables = 0; TimeLost lost; };
struct SlowestNic : Consequence   { DeviceRef server; Gbps rate, lineRate; TimeLost lost; };
/// What a job that has the fabric to itself gains from NICs that ignore marks, and what an incast's victim gets.
struct WithoutDcqcn : Consequence { JobId loneJob; Share gain; int senders = 0; Gbps victim, victimWithDcqcn; };
struct YearLost : Consequence     { GpuHours hours; Share ofHeld; };
struct SiteLoss : Consequence     { Gigabytes data; Seconds rto; };
struct Amount : Consequence       { Money dollars; Denomination shownIn; };
// clang-format on

} // namespace fabricast::checks
