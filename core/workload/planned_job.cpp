#include "core/workload/planned_job.h"

#include <numeric>

namespace fabricast {
namespace {

void plan(PlannedJob& planned, const Network& network) {
    const PlacedJob& placed = planned.placed;
    std::vector<Communicator> communicators;
    if (placed.job.model == TrainedModel::None) {
        communicators.push_back(Ranks(network, placed).communicator(0, 1, placed.gpus));
    } else {
        TrainingPlan& training = planned.training.emplace(planTraining(network, placed));
        communicators = std::move(training.gradientCommunicators);
        planned.size = training.gradients;
        for (const Recurring& recurring : training.recurring)
            planned.recurringPicks.push_back(pickFor(recurring.schedules, recurring.size));
    }
    planned.schedules = schedulesFor(network, communicators, planned.collective, placed.job.algorithm);
    planned.pick = pickFor(planned.schedules, planned.size);
    planned.storage = storagePhases(network, placed);
    for (const Seat& seat : placed.seats)
        planned.gpuSpeed = std::min(planned.gpuSpeed, network.settingsOf(seat.server).gpuSpeed);
}

std::optional<Seconds> stepWithAllNics(const PlannedJob& planned, const Network& network) {
    if (std::ranges::all_of(planned.placed.seats,
                            [&](const Seat& it) { return it.nics.size() == railsOf(network, it); }))
        return std::nullopt;
    PlannedJob healthy{planned.placed, planned.collective, planned.size};
    for (Seat& seat : healthy.placed.seats) {
        seat.nics.resize(railsOf(network, seat));
        std::iota(seat.nics.begin(), seat.nics.end(), network.devices()[seat.server].firstNode);
    }
    plan(healthy, network);
    std::vector<Pace> paces;
    for (const Phase* phase : healthy.phases())
        paces.push_back(idealPace(*phase));
    return healthy.stepAt(paces, 1);
}

} // namespace

std::vector<PlannedJob> planJobs(const Network& network, const Study& study, std::uint64_t shuffle) {
    std::vector<PlannedJob> jobs;
    for (PlacedJob& placed : placeJobs(network, study, shuffle)) {
        const Job job = placed.job;
        if (const auto fault = parallelismFault(job, placed.gpus); placed.fits && fault) {
            placed.fits = false;
            placed.obstacle = fault;
        }
        jobs.push_back(
            {std::move(placed), job.model == TrainedModel::None ? job.collective : Collective::AllReduce, job.bytes});
        if (!jobs.back().placed.obstacle) {
            plan(jobs.back(), network);
            jobs.back().stepWithAllNics = stepWithAllNics(jobs.back(), network);
        }
    }
    return jobs;
}

std::vector<const Phase*> PlannedJob::phases() const {
    std::vector<const Phase*> all;
    for (const Phase& phase : schedule().phases)
        all.push_back(&phase);
    for (std::size_t index = 0; training && index < recurringPicks.size(); ++index)
        all.push_back(&training->recurring[index].schedules[recurringPicks[index].schedule].phases.front());
    return all;
}

Seconds PlannedJob::latencyAt(std::span<const Pace> paces) const {
    return timeAt(paces) - transferTimeOf(schedule(), paces, pick.protocol, size) * placed.job.transferRatio;
}

Seconds PlannedJob::timeOf(const Schedule& which, std::span<const Pace> paces, Protocol protocol, Bytes bytes) const {
    return collectiveTimeOf(which, paces, protocol, bytes, {placed.job.latencyRatio, placed.job.transferRatio});
}

Seconds PlannedJob::timeAt(std::span<const Pace> paces) const {
    return timeOf(schedule(), paces, pick.protocol, size);
}

Seconds PlannedJob::recurringAt(std::size_t index, std::span<const Pace> paces) const {
    const Recurring& recurring = training.value().recurring[index];
    const auto [chosen, protocol] = recurringPicks[index];
    return timeOf(recurring.schedules[chosen], paces.subspan(schedule().phases.size() + index), protocol,
                  recurring.size) *
           recurring.repeats;
}

Seconds PlannedJob::communicationAt(std::span<const Pace> paces) const {
    Seconds total = timeAt(paces);
    for (std::size_t index = 0; index < recurringPicks.size(); ++index)
        total += recurringAt(index, paces);
    return total;
}

double PlannedJob::restShare() const {
    std::vector<Pace> paces;
    double sending = 0;
    for (const Phase* phase : phases()) {
        const std::size_t own = schedule().phases.size();
        const Recurring* recurring = paces.size() < own ? nullptr : &training.value().recurring[paces.size() - own];
        paces.push_back(idealPace(*phase));
        if (phase->nicShare > 0)
            sending +=
                paces.back().timePerByte * (recurring != nullptr ? recurring->size * recurring->repeats : size).value;
    }
    // A job with no compute time is a benchmark, which runs again and again.
    return sending > 0 && computeAt(1).value > 0 ? std::max(0.0, stepAt(paces, gpuSpeed).value / sending - 1) : 0;
}

Seconds PlannedJob::computeAt(double speed) const {
    return (training ? training->compute * (1 + training->bubbleShare) : placed.job.compute) / speed;
}

Seconds PlannedJob::stepAt(std::span<const Pace> paces, double speed) const {
    Seconds last = timeAt(paces);
    for (std::size_t index = 0; training && index < recurringPicks.size(); ++index)
        if (training->recurring[index].withGradients)
            last += recurringAt(index, paces);
    const Seconds recurring = (communicationAt(paces) - last) * (1 + (training ? training->bubbleShare : 0));
    return computeAt(speed) + recurring + last - std::min(last * placed.job.overlap, computeAt(speed));
}

} // namespace fabricast
