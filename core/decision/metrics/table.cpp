#include "core/analysis/burst/result.h"
#include "core/analysis/cost/result.h"
#include "core/analysis/failure/result.h"
#include "core/analysis/goodput/result.h"
#include "core/analysis/inventory/result.h"
#include "core/analysis/jobs/result.h"
#include "core/analysis/pause/result.h"
#include "core/analysis/resilience/result.h"
#include "core/analysis/review/result.h"
#include "core/decision/metrics/exposed.h"
#include "core/decision/metrics/survival.h"

#include <numeric>

/// The rows of the metric table, in the order in which they are shown, and how each is read from a result.
namespace fabricast {
namespace metric_rows {
namespace {

using enum Better;
using enum Prominence;
using Figure = std::optional<double>;

/// Follows a path of members and functions to a number. Empty if anything on the way is.
template <class T, class... Steps>
Figure follow(const T& at, Steps... steps) {
    if constexpr (requires { *at; })
        return at ? follow(*at, steps...) : std::nullopt;
    else if constexpr (sizeof...(Steps) > 0)
        return [&](auto first, auto... rest) { return follow(std::invoke(first, at), rest...); }(steps...);
    else if constexpr (std::is_arithmetic_v<T>)
        return static_cast<double>(at);
    else
        return at.value;
}

template <auto... Path>
Figure read(const Result& result, const JobResult* /*job*/) {
    return follow(result, Path...);
}

template <auto... Path>
Figure readJob(const Result& /*result*/, const JobResult* job) {
    return follow(job, Path...);
}

double slowReceiverSlowdown(const PauseResult& storm) {
    return storm.slowReceiver && !storm.slowReceiver->jobs.isEmpty() ? storm.slowReceiver->jobs.first().slowdown : 1;
}

/// Empty where an outage outlasts the NICs' retries, or every failure stops a job: such a design must not rank first.
Figure survivedStall(const FailureResult& result) {
    const FailureCase* slowest = result.slowestRecovery();
    const bool timesOut = slowest != nullptr && slowest->hardestHit()->canRun && !slowest->hardestHit()->survives;
    const bool allFatal = !result.cases.isEmpty() && std::ranges::none_of(result.cases, &FailureCase::jobSurvives);
    return timesOut || allFatal ? std::nullopt : follow(result.longestStall);
}

Figure undrainableSwitches(const FailureResult& result) {
    int switches = 0;
    for (const FailureCase& failure : result.cases)
        switches += isOneSwitch(failure) && !canBeDrained(failure) ? failure.likeIt : 0;
    return isOneChosenCase(result) ? std::nullopt : Figure(switches);
}

Figure unluckyYear(const SimulatedYears& years) {
    constexpr qsizetype yearsForAPercentile = 20;
    return years.shares.size() >= yearsForAPercentile ? follow(years.unlucky) : std::nullopt;
}

Figure estimatedShare(const CostResult& cost) {
    return cost.capital.value > 0 ? Figure(std::min(1.0, cost.estimatedCapital / cost.capital)) : std::nullopt;
}

template <auto Member>
constexpr auto sumOf = [](const auto& items) {
    return std::transform_reduce(items.begin(), items.end(), 0.0, std::plus(), std::mem_fn(Member));
};
template <Mishap Lost>
constexpr auto servedAfter = [](const InferenceResult& it) { return it.served(Lost); };
template <Severity Level>
constexpr auto countOf = [](const QList<Finding>& findings) { return countStanding(findings, Level); };
template <Outlay Part>
constexpr auto outlay = [](const TotalResult& it) { return it.overTerm(Part); };
constexpr auto residencyBreaches = [](const DisasterResult& it) { return it.resident ? 0 : 1; };
constexpr auto disasterBill = [](const DisasterResult& it) { return it.outageCost + it.cloudBill + it.failbackFee; };
constexpr auto servingGpus = [](const InferenceResult& it) { return it.after(Mishap::Nothing).gpus; };
constexpr auto isWaived = [](const Finding& it) { return it.waiver.has_value(); };
constexpr auto countWaived = [](const QList<Finding>& findings) { return std::ranges::count_if(findings, isWaived); };

// clang-format off
constexpr MetricInfo all[] = {
    {Section::Inventory, "gpus", Topic::Counts, _("GPUs"), _("The GPUs in the design."),
     Unit::Count, Higher, Detail, read<&Result::inventory, &Inventory::gpus>},
    {Section::Inventory, "servers", Topic::Counts, _("Servers"), _("The servers that hold the GPUs."),
     Unit::Count, Neither, Detail, read<&Result::inventory, &Inventory::servers>},
    {Section::Inventory, "switches", Topic::Counts, _("Switches"), _("The switches of every tier."),
     Unit::Count, Lower, Detail, read<&Result::inventory, &Inventory::switches>},
    {Section::Inventory, "links", Topic::Counts, _("Cables"), _("The cables, those held in reserve included."),
     Unit::Count, Lower, Detail, read<&Result::inventory, &Inventory::links>},
    {Section::Inventory, "oversubscription", Topic::Oversubscription, _("Oversubscription"),
     _("How much more the servers of the worst leaf or pod can send than its uplinks carry. Cables between the spines of two halls are not counted."),
     Unit::Ratio, Lower, Detail, read<&Result::inventory, &Inventory::oversubscription>},
    {Section::Inventory, "layer2_hosts", Topic::FloodDomain, _("Servers in one flood domain"), _("The most servers that one broadcast reaches."),
     Unit::Count, Lower, Detail, read<&Result::inventory, &Inventory::layer2Hosts>},

    MetricInfo{Section::Jobs, "time_s", Topic::Exchange, _("Collective time"), _("How long the GPUs take to exchange their results at the end of a step."),
     Unit::Seconds, Lower, HeadlineWithoutModel, readJob<&JobResult::timing, &JobTiming::time>, _("cannot run")}.with(Noise::OfExchange),
    MetricInfo{Section::Jobs, "p95_s", Topic::Exchange, _("Collective time, unlucky"),
     _("The time that only 1 job in 20 exceeds, when its flows happen to land on the same cables."),
     Unit::Seconds, Lower, Detail, readJob<&JobResult::timing, &JobTiming::p95>, _("cannot run")}.with(Noise::OfExchange),
    MetricInfo{Section::Jobs, "algbw_gbs", Topic::Bandwidth, _("Algorithm bandwidth"), _("The size of the exchange divided by its time."),
     Unit::GBps, Higher, Detail, readJob<&JobResult::timing, &JobTiming::algorithmBandwidth>, _("cannot run")}.with(Noise::OfExchange),
    MetricInfo{Section::Jobs, "busbw_gbs", Topic::Bandwidth, _("Bus bandwidth"), _("The speed of the exchange, as the standard benchmark reports it."),
     Unit::GBps, Higher, Detail, readJob<&JobResult::timing, &JobTiming::busBandwidth>, _("cannot run")}.with(Noise::OfExchange),
    MetricInfo{Section::Jobs, "step_s", Topic::Step, _("Step time"), _("One step of training: computing, and waiting for data."),
     Unit::Seconds, Lower, Headline, readJob<&JobResult::timing, &JobTiming::step>, _("cannot run")}.with(Noise::OfStep),
    MetricInfo{Section::Jobs, "largest_exposed_s", Topic::LargestExposed, _("Largest exposed exchange"),
     _("The time in a step for which GPUs wait on the one exchange that holds them up most."),
     Unit::Seconds, Lower, Headline, readJob<largestExposedIn, &Exchanged::time>, _("cannot run"), true}.with(Noise::OfExchange),
    MetricInfo{Section::Jobs, "straggler_share", Topic::Waiting, _("Straggler time"),
     _("The share of training time that a perfect network would give back."),
     Unit::Share, Lower, Headline, readJob<&JobResult::timing, &JobTiming::stragglerShare>, _("cannot run")}.with(Noise::OfStragglers),
    MetricInfo{Section::Jobs, "exposed_s", Topic::Waiting, _("Exposed communication"), _("The part of a step in which GPUs wait for data, over all collectives."),
     Unit::Seconds, Lower, Detail, readJob<&JobResult::timing, &JobTiming::exposed>, _("cannot run")}.with(Noise::OfExchange),
    MetricInfo{Section::Jobs, "utilisation_share", Topic::Utilisation, _("GPU utilisation"), _("The model's arithmetic, as a share of the GPUs' peak (MFU)."),
     Unit::Share, Higher, Headline, readJob<&JobResult::timing, &JobTiming::training, &TrainingFigures::utilisation>, _("cannot run"), true}.with(Noise::OfStep),
    MetricInfo{Section::Jobs, "days_to_train", Topic::Days, _("Days to train"), _("To see every token once, without faults or checkpoints."),
     Unit::None, Lower, Headline, readJob<&JobResult::timing, &JobTiming::training, &TrainingFigures::days>, _("cannot run"), true}.with(Noise::OfStep),

    {Section::Pause, "worst_case_gpus", Topic::Reach, _("GPUs a storm can reach"),
     _("The GPUs that one stuck server can freeze, as switches tell each other to pause."),
     Unit::Count, Lower, Headline, read<&Result::pause, &PauseResult::worstCaseGpus>},
    {Section::Pause, "stalled_gpus", Topic::Stalled, _("GPUs stalled"), _("The GPUs of every job that has to wait during a storm."),
     Unit::Count, Lower, Detail, read<&Result::pause, &PauseResult::stalledGpus>},
    {Section::Pause, "bystander_gpus", Topic::Stalled, _("Bystander GPUs"), _("Stalled GPUs whose job does not use the stuck server."),
     Unit::Count, Lower, Detail, read<&Result::pause, &PauseResult::bystanderGpus>},
    {Section::Pause, "duration_s", Topic::Duration, _("Storm duration"), _("How long the freeze lasts before the switches cut it off."),
     Unit::Seconds, Lower, Headline, read<&Result::pause, &PauseResult::duration>, _("no end")},
    {Section::Pause, "job_delay_s", Topic::Toll, _("Time that a job loses"),
     _("What the costliest storm sets a job back by: its wait, its restart and the work that it repeats."),
     Unit::Seconds, Lower, Headline, read<&Result::pause, &PauseResult::toll, &StormToll::longestDelay>},
    {Section::Pause, "restarted_gpus", Topic::Toll, _("GPUs restarted"), _("The GPUs of the jobs that do not outlast the costliest storm."),
     Unit::Count, Lower, Detail, read<&Result::pause, &PauseResult::toll, &StormToll::restartedGpus>},
    {Section::Pause, "lost_gpu_h", Topic::Toll, _("Lost to the costliest storm"), _("The GPU-hours that all the jobs lose to it."),
     Unit::GpuHours, Lower, Detail, read<&Result::pause, &PauseResult::toll, &StormToll::lost>},
    {Section::Pause, "mean_lost_gpu_h", Topic::MeanToll, _("Lost to the mean storm"),
     _("The GPU-hours that the jobs lose to one storm, if any GPU server is as likely to start it as another."),
     Unit::GpuHours, Lower, Detail, read<&Result::pause, &PauseResult::meanLost>},
    {Section::Pause, "frozen_share", Topic::Duration, _("Time frozen while stuck"),
     _("The share of the time that the storm goes on, in the long run, if nobody mends the stuck server."),
     Unit::Share, Lower, Detail, read<&Result::pause, frozenShare>},
    {Section::Pause, "slow_receiver_slowdown", Topic::SlowReceiver, _("Slow receiver"),
     _("How many times as long a step takes, for the job worst hit, if the server is slow and not stuck."),
     Unit::Ratio, Lower, Detail, read<&Result::pause, slowReceiverSlowdown>},
    {Section::Pause, "broadcast_gpus", Topic::Flooding, _("GPUs a broadcast reaches"), _("The GPUs whose NICs share a flood domain with the stuck server."),
     Unit::Count, Lower, Detail, read<&Result::pause, &PauseResult::flooding, &Flooding::broadcastGpus>},
    {Section::Pause, "flooded_gpus", Topic::Flooding, _("GPUs flooded"),
     _("The GPUs whose NICs get a copy of the traffic for a silent server, once switches have forgotten its address."),
     Unit::Count, Lower, Detail, read<&Result::pause, &PauseResult::flooding, &Flooding::unicastGpus>},

    {Section::Failure, "worst_slowdown", Topic::Slowdown, _("Worst slowdown"),
     _("The exchange after the worst single failure that jobs survive, against the same option when healthy."),
     Unit::Ratio, Lower, Detail, read<&Result::failure, &FailureResult::worstSlowdown>, {}, false, Noise::None,
     "failure.degraded_step_s", true},
    {Section::Failure, "degraded_step_s", Topic::DegradedStep, _("Mean step after a failure"),
     _("The step after the worst failure of one switch or cable that jobs survive. Several jobs weigh by their GPUs."),
     Unit::Seconds, Lower, Headline, read<&Result::failure, &FailureResult::degradedStep>, _("a job stops"), false,
     Noise::OfStep, nullptr, true},
    {Section::Failure, "added_step_s", Topic::DegradedStep, _("Step time added by a failure"),
     _("The most that one failed switch or cable adds to a step, if jobs survive it. Several jobs weigh by their GPUs."),
     Unit::Seconds, Lower, Detail, read<&Result::failure, &FailureResult::addedStep>, _("a job stops"), false,
     Noise::OfAddedStep, nullptr, true},
    {Section::Failure, "worst_stranded_gpus", Topic::Stranded, _("GPUs cut off by one failure"),
     _("The most GPUs that lose their connection, or are split off from the rest, when one switch or cable fails."),
     Unit::Count, Lower, Headline, read<&Result::failure, &FailureResult::worstStrandedGpus>, {}, false,
     Noise::None, "failure.worst_unusable_gpus"},
    {Section::Failure, "worst_unusable_gpus", Topic::Stranded, _("GPUs out of use after one failure"),
     _("The same, with all GPUs of each server that has one cut off: a job cannot use part of a server."),
     Unit::Count, Lower, Detail, read<&Result::failure, &FailureResult::worstUnusableGpus>},
    {Section::Failure, "worst_stopped_gpus", Topic::Stops, _("GPUs stopped by one failure"),
     _("The GPUs of all the jobs that the worst failure of one switch or cable stops. A rail leaf cuts off few GPUs, but touches many servers."),
     Unit::Count, Lower, Detail, read<&Result::failure, &FailureResult::worstStoppedGpus>},
    {Section::Failure, "fatal_parts", Topic::Stops, _("Parts that stop a job"), _("The switches and cables whose failure alone stops a job."),
     Unit::Count, Lower, Detail, read<&Result::failure, &FailureResult::fatalParts>},
    {Section::Failure, "splitting_parts", Topic::Splits, _("Parts that split the fabric"),
     _("The switches and cables whose failure alone leaves two parts that cannot talk."),
     Unit::Count, Lower, Detail, read<&Result::failure, &FailureResult::splittingParts>},
    {Section::Failure, "undrainable_switches", Topic::Draining, _("Switches that cannot be drained"),
     _("The switches that cannot be taken out for maintenance without stopping a job or cutting off GPUs."),
     Unit::Count, Lower, Detail, read<&Result::failure, undrainableSwitches>},
    {Section::Failure, "longest_outage_s", Topic::BlackHole, _("Longest black hole"),
     _("How long traffic is lost after one switch or cable fails, until the network has routed round it."),
     Unit::Seconds, Lower, Detail, read<&Result::failure, &FailureResult::longestOutage>},
    {Section::Failure, "longest_stall_s", Topic::Stall, _("Longest stall"),
     _("How long a job stands still after one failure that it survives."),
     Unit::Seconds, Lower, Detail, read<&Result::failure, survivedStall>, _("a job stops"), false, Noise::None, nullptr, true},
    {Section::Failure, "worst_risk_gpus", Topic::SharedRisk, _("GPUs cut off by one shared risk"),
     _("The most GPUs that are lost or split off with one power feed, rack, fibre route or other named risk."),
     Unit::Count, Lower, Detail, read<&Result::failure, &FailureResult::worstRiskGpus>},

    {Section::Goodput, "mtbf_h", Topic::Interruptions, _("Time between interruptions"), _("How long the largest job runs before a fault stops it."),
     Unit::Hours, Higher, Detail, read<&Result::goodput, &GoodputResult::mtbf>},
    {Section::Goodput, "interruptions_per_year", Topic::Interruptions, _("Interruptions a year"), _("How often the largest job must restart, if it runs all year."),
     Unit::None, Lower, Detail, read<&Result::goodput, &GoodputResult::interruptions>},
    {Section::Goodput, "checkpoint_s", Topic::Checkpoint, _("Checkpoint time"), _("How long the job stands still to save its state."),
     Unit::Seconds, Lower, Detail, read<&Result::goodput, &GoodputResult::checkpoint>},
    {Section::Goodput, "checkpoint_interval_s", Topic::Interval, _("Best checkpoint interval"), _("How often the job should save its state."),
     Unit::Seconds, Neither, Detail, read<&Result::goodput, &GoodputResult::checkpointInterval>},
    {Section::Goodput, "rpo_gpu_h", Topic::Interval, _("Work at risk"), _("The work lost by a fault just before a checkpoint."),
     Unit::GpuHours, Lower, Detail, read<&Result::goodput, &GoodputResult::rpo>},
    {Section::Goodput, "rto_s", Topic::Restart, _("Time to restart"), _("From a fault until the job runs again."),
     Unit::Seconds, Lower, Detail, read<&Result::goodput, &GoodputResult::rto>},
    {Section::Goodput, "goodput_share", Topic::Goodput, _("Goodput"), _("The share of time left for training after faults and checkpoints."),
     Unit::Share, Higher, Detail, read<&Result::goodput, &GoodputResult::goodputShare>},
    {Section::Goodput, "simulated_share", Topic::Simulation, _("Goodput, simulated"), _("The mean over years of random failures."),
     Unit::Share, Higher, Detail, read<&Result::goodput, &GoodputResult::simulated, &SimulatedYears::mean>},
    {Section::Goodput, "unlucky_share", Topic::Simulation, _("Goodput in a bad year"), _("Only 1 simulated year in 20 is worse."),
     Unit::Share, Higher, Detail, read<&Result::goodput, &GoodputResult::simulated, unluckyYear>},
    {Section::Goodput, "lost_gpu_h", Topic::FaultLosses, _("Lost to failures a year"),
     _("What faults and checkpoints take from all the jobs, in the part of the year in which there is work."),
     Unit::GpuHours, Lower, Headline, read<&Result::goodput, &GoodputResult::lost>},

    {Section::Disaster, "rpo_s", Topic::Replication, _("Data lost with the site (RPO)"),
     _("How old the newest safe copy of the data can be when the whole site is lost."),
     Unit::Seconds, Lower, Headline, read<&Result::disaster, &DisasterResult::rpo>, _("all of it")},
    {Section::Disaster, "rto_s", Topic::Downtime, _("Time down after it (RTO)"), _("From the loss of the whole site until work runs again."),
     Unit::Seconds, Lower, Headline, read<&Result::disaster, &DisasterResult::rto>},
    {Section::Disaster, "lag_s", Topic::Replication, _("Replication lag"), _("How long a copy takes to reach the standby."),
     Unit::Seconds, Lower, Detail, read<&Result::disaster, &DisasterResult::lag>, _("no copy")},
    {Section::Disaster, "first_copy_s", Topic::FirstCopy, _("First full copy"), _("How long a new standby takes to catch up. Until then it protects nothing."),
     Unit::Seconds, Lower, Detail, read<&Result::disaster, &DisasterResult::firstCopy>, _("never")},
    {Section::Disaster, "failback_s", Topic::Failback, _("Time to copy back"), _("How long all of the data takes to return to the rebuilt site."),
     Unit::Seconds, Lower, Detail, read<&Result::disaster, &DisasterResult::failback>, _("no copy")},
    {Section::Disaster, "failback_fee", Topic::Failback, _("Egress fee to copy back"), _("What the cloud charges to return the data, as an estimate."),
     Unit::Money, Lower, Detail, read<&Result::disaster, &DisasterResult::failbackFee>},
    {Section::Disaster, "bill", Topic::DisasterBill, _("Cost of one disaster"),
     _("An estimate of the hours down, the cloud's GPUs and its egress fee. Rebuilding and lost data are not in it."),
     Unit::Money, Lower, Detail, read<&Result::disaster, disasterBill>},
    {Section::Disaster, "residency_breaches", Topic::Residency, _("Copies outside allowed regions"),
     _("Copies of the data that are not known to be kept where they may be."),
     Unit::Count, Lower, Detail, read<&Result::disaster, residencyBreaches>},

    {Section::Inference, "gpus", Topic::ServingGpus, _("GPUs for inference"), _("The GPUs of the servers that no job takes, in whole replicas."),
     Unit::Count, Higher, Detail, read<&Result::inference, servingGpus>},
    {Section::Inference, "server_down_share", Topic::ServerDown, _("Peak served, a server down"),
     _("The share of the inference peak that still fits after the loss of one server."),
     Unit::Share, Higher, Detail, read<&Result::inference, servedAfter<Mishap::Server>>},
    {Section::Inference, "leaf_down_share", Topic::LeafDown, _("Peak served, a leaf down"),
     _("The share of the inference peak that still fits without the leaf switch that matters most."),
     Unit::Share, Higher, Headline, read<&Result::inference, servedAfter<Mishap::Leaf>>},
    {Section::Inference, "hall_down_share", Topic::HallDown, _("Peak served, a hall down"),
     _("The share of the inference peak that still fits without the hall that matters most."),
     Unit::Share, Higher, Headline, read<&Result::inference, servedAfter<Mishap::Hall>>},
    {Section::Inference, "unserved_gpu_h", Topic::Unserved, _("Inference not served a year"),
     _("The GPU-hours of the peak that find no GPU, while servers, leaves, cables or halls are down."),
     Unit::GpuHours, Lower, Detail, read<&Result::inference, &InferenceResult::unserved, &UnservedHours::all>},

    {Section::Burst, "peak_gbps", Topic::Load, _("Peak demand"), _("The most traffic that the burst sends to the cloud."),
     Unit::Gbps, Neither, Detail, read<&Result::burst, &BurstResult::peak>},
    {Section::Burst, "usable_gbps", Topic::Load, _("Usable rate"), _("What the active circuits really carry, after headers and limits."),
     Unit::Gbps, Higher, Detail, read<&Result::burst, &BurstResult::usable>},
    {Section::Burst, "return_peak_gbps", Topic::Load, _("Peak demand back"), _("The most traffic that comes back from the cloud."),
     Unit::Gbps, Neither, Detail, read<&Result::burst, &BurstResult::back, &DirectionResult::peak>},
    {Section::Burst, "return_usable_gbps", Topic::Load, _("Usable rate back"), _("What the active circuits really carry from the cloud."),
     Unit::Gbps, Higher, Detail, read<&Result::burst, &BurstResult::back, &DirectionResult::usable>},
    {Section::Burst, "peak_share", Topic::Load, _("Circuit load at peak"), _("How full the circuits are at the busiest moment."),
     Unit::Share, Lower, Headline, read<&Result::burst, &BurstResult::peakShare>},
    {Section::Burst, "served_share", Topic::Served, _("Demand served"), _("The share of the cloud traffic that the circuits have room for."),
     Unit::Share, Higher, Detail, read<&Result::burst, &BurstResult::servedShare>},
    {Section::Burst, "one_down_served_share", Topic::OneDown, _("Served with a circuit down"),
     _("The share of the cloud traffic that gets through without the circuit that matters most."),
     Unit::Share, Higher, Headline, read<&Result::burst, &BurstResult::oneDownServedShare>},
    {Section::Burst, "over_capacity_h", Topic::OverCapacity, _("Time over capacity"), _("How long, in one burst, the demand is more than the circuits carry."),
     Unit::Hours, Lower, Detail, read<&Result::burst, &BurstResult::overCapacity>},
    {Section::Burst, "longest_wait_s", Topic::Served, _("Longest wait"), _("How long traffic queues when the circuits are full."),
     Unit::Seconds, Lower, Detail, read<&Result::burst, &BurstResult::longestWait>},
    {Section::Burst, "latency_ms", Topic::IdleRoundTrip, _("Idle round trip, 99th percentile"), _("The delay to the cloud and back that 99 packets in 100 stay under, with no queue."),
     Unit::Milliseconds, Lower, Detail, read<&Result::burst, &BurstResult::latency>},
    {Section::Burst, "latency_p50_ms", Topic::RoundTrips, _("Median round trip"), _("The delay to the cloud and back that half of a burst's requests stay under."),
     Unit::Milliseconds, Lower, Detail, read<&Result::burst, &BurstResult::roundTrips, &RoundTrips::median>},
    {Section::Burst, "latency_p95_ms", Topic::RoundTrips, _("Round trip, 95th percentile"), _("The delay that 95 requests in 100 stay under during a burst, queues included."),
     Unit::Milliseconds, Lower, Detail, read<&Result::burst, &BurstResult::roundTrips, &RoundTrips::p95>},
    {Section::Burst, "latency_p99_ms", Topic::RoundTrips, _("Round trip, 99th percentile"), _("The delay that 99 requests in 100 stay under during a burst, queues included."),
     Unit::Milliseconds, Lower, Headline, read<&Result::burst, &BurstResult::roundTrips, &RoundTrips::p99>},
    {Section::Burst, "on_time_share", Topic::RoundTrips, _("Within the target"), _("The share of requests that reach the cloud and return as quickly as the service needs."),
     Unit::Share, Higher, Detail, read<&Result::burst, &BurstResult::roundTrips, &RoundTrips::onTimeShare>},
    {Section::Burst, "missed_requests", Topic::Missed, _("Requests missed"), _("The requests of an average burst that are answered late, or lost to an outage."),
     Unit::Count, Lower, Detail, read<&Result::burst, &BurstResult::missedRequests>},
    {Section::Burst, "availability_share", Topic::Outages, _("Cloud availability"),
     _("The share of time that the cloud can be reached. A circuit that is left counts for the part of the demand that it carries."),
     Unit::Share, Higher, Headline, read<&Result::burst, &BurstResult::availability>},
    {Section::Burst, "downtime_h", Topic::Outages, _("Cloud downtime a year"), _("How long the cloud is out of reach in a year, failovers included."),
     Unit::Hours, Lower, Detail, read<&Result::burst, &BurstResult::downtime>},
    {Section::Burst, "failover_s", Topic::Failover, _("Failover time"), _("How long traffic is lost before it moves from a dead circuit to another."),
     Unit::Seconds, Lower, Detail, read<&Result::burst, &BurstResult::failover>},
    {Section::Burst, "sla_share", Topic::Sla, _("Promised uptime"), _("The best that any contract promises for the way to the cloud."),
     Unit::Share, Higher, Detail, read<&Result::burst, &BurstResult::sla>, _("none")},
    {Section::Burst, "preload_s", Topic::Preload, _("Preload time"), _("How long it takes to copy the model to the cloud."),
     Unit::Seconds, Lower, Detail, read<&Result::burst, &BurstResult::preload>},
    {Section::Burst, "transfer_monthly", Topic::Transfer, _("Transfer a month"), _("What the cloud charges for the bursts' data, in both directions."),
     Unit::Money, Lower, Detail, read<&Result::burst, &BurstResult::transferMonthly>},

    {Section::Checks, "errors", Topic::Errors, _("Design errors"), _("Mistakes in the design that need mending before it is used."),
     Unit::Count, Lower, Headline, read<&Result::checks, countOf<Severity::Error>>},
    {Section::Checks, "warnings", Topic::Warnings, _("Design warnings"), _("Weaknesses in the design that someone should accept or mend."),
     Unit::Count, Lower, Detail, read<&Result::checks, countOf<Severity::Warning>>},
    {Section::Checks, "waived", Topic::Waived, _("Waived findings"), _("Findings that someone has accepted, with a reason. They count as neither errors nor warnings."),
     Unit::Count, Neither, Detail, read<&Result::checks, countWaived>},

    {Section::Cost, "capital", Topic::Capital, _("Capital cost"),
     _("The price of the servers and their spares, switches, cables and optics, one-off work, and an owned standby."),
     Unit::Money, Lower, Detail, read<&Result::cost, &CostResult::capital>},
    {Section::Cost, "network_capital", Topic::NetworkCapital, _("Network capital cost"), _("The price of switches, cables and optics, and one-off work."),
     Unit::Money, Lower, Headline, read<&Result::cost, &CostResult::network>},
    {Section::Cost, "monthly", Topic::Monthly, _("Monthly cost"), _("Circuits, leased fibre, a standby, and the cloud's charge for data."),
     Unit::Money, Lower, Headline, read<&Result::cost, &CostResult::monthly>},
    {Section::Cost, "estimated_share", Topic::Estimates, _("Capital that is an estimate"),
     _("The share of the capital cost whose prices are estimates, and not quotes."),
     Unit::Share, Neither, Headline, read<&Result::cost, estimatedShare>},
    {Section::Cost, "spare_servers", Topic::Spares, _("Spare servers bought"), _("The servers that are bought, beside those drawn, to stand in for ones that fail."),
     Unit::Count, Neither, Detail, read<&Result::cost, &CostResult::spares, sumOf<&SparePool::bought>>},
    {Section::Cost, "watts", Topic::Power, _("Power"), _("What servers, switches and the optics in the bill draw, without cooling."),
     Unit::Watts, Lower, Detail, read<&Result::cost, &CostResult::watts>},
    {Section::Cost, "rack_units", Topic::Space, _("Rack units"), _("The height of the servers and switches whose models give one."),
     Unit::Count, Lower, Detail, read<&Result::cost, &CostResult::halls, sumOf<&HallSpace::rackUnits>>},
    {Section::Cost, "racks", Topic::Space, _("Racks"), _("The fewest racks that have the height and the power, hall by hall."),
     Unit::Count, Lower, Detail, read<&Result::cost, &CostResult::halls, sumOf<&HallSpace::racks>>},
    {Section::Cost, "ports_used", Topic::Ports, _("Switch ports used"), _("The switch ports that hold a cable."),
     Unit::Count, Neither, Detail, read<&Result::cost, &CostResult::ports, sumOf<&PortCount::used>>},
    {Section::Cost, "ports_free", Topic::Ports, _("Switch ports free"), _("The switch ports that are left for growth."),
     Unit::Count, Neither, Detail, read<&Result::cost, &CostResult::ports, sumOf<&PortCount::free>>},

    MetricInfo{Section::Total, "cost", Topic::TotalCost, _("Total cost, estimated"),
     _("All that is paid over the study's term, and the value of the work that is lost in it."),
     Unit::Money, Lower, Headline, read<&Result::total, &TotalResult::total>}.with(Noise::OfLostHours).rankedPerWork(),
    MetricInfo{Section::Total, "paid", Topic::Paid, _("Paid over the term"), _("Capital, monthly bills, electricity and support."),
     Unit::Money, Lower, Detail, read<&Result::total, &TotalResult::paid>}.rankedPerWork(),
    {Section::Total, "electricity", Topic::Electricity, _("Electricity"), _("For the equipment and its cooling, over the term."),
     Unit::Money, Lower, Detail, read<&Result::total, outlay<Outlay::Electricity>>},
    {Section::Total, "support", Topic::Support, _("Support"), _("The makers' contracts for the hardware, over the term."),
     Unit::Money, Lower, Detail, read<&Result::total, outlay<Outlay::Support>>},
    MetricInfo{Section::Total, "lost_value", Topic::Lost, _("Lost over the term"),
     _("The value of the GPU-hours that jobs and inference lose, and the expected cost of outages and of losing the site."),
     Unit::Money, Lower, Headline, read<&Result::total, &TotalResult::lostValue>}.with(Noise::OfLostHours).rankedPerWork(),
    MetricInfo{Section::Total, "lost_gpu_h", Topic::Lost, _("Lost a year, all causes"),
     _("The GPU-hours lost in a year to failures, storms, waiting for the network and the loss of the site, each counted once."),
     Unit::GpuHours, Lower, Detail, read<&Result::total, &TotalResult::lost, &LostHours::all>}.with(Noise::OfLostHours),
};
// clang-format on

} // namespace
} // namespace metric_rows

std::span<const MetricInfo> metricTable() {
    return metric_rows::all;
}

} // namespace fabricast
