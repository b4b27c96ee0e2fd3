#include "core/analysis/jobs/causes.h"
#include "core/analysis/sections.h"
#include "core/workload/server_paths.h"

#include <set>

namespace fabricast {
namespace {

/// A smaller share is only the delay of a few cables. It is reported as zero, so that it ranks no options.
constexpr double leastStragglerShare = 1e-4;

/// The workload with every job on another of its schedules, for the message sizes at which NCCL would pick that one.
struct Shifted {
    /// `alikeTo` finds trials that save drawing some again.
    Shifted(const Cluster& cluster, std::span<const PlannedJob> jobs, std::size_t shift,
            const std::function<const Trials*(const Workload&)>& alikeTo)
        : workload(cluster.healthy, jobs, cluster.work, shift),
          trials(workload, cluster.study, cluster.work, alikeTo(workload)), typical(cluster, workload, trials) {}

    Workload workload;
    Trials trials;
    TypicalDraws typical;
};

/// The standard error of what queues cost, as a share of the time spent communicating.
double noiseOfQueues(const PlannedJob& planned, const std::vector<Pace>& paces, const TypicalDraws::Cost& queues) {
    const auto count = static_cast<double>(queues.byDraw.size());
    const Seconds mean = planned.communicationAt(delayed(paces, queues.delays));
    double squares = 0;
    for (const std::vector<QueueDelay>& delays : queues.byDraw)
        squares += std::pow((planned.communicationAt(delayed(paces, delays)) - mean).value, 2);
    return count > 1 && squares > 0 ? std::sqrt(squares / (count - 1) / count) / mean.value : 0;
}

class JobsAnalysis {
public:
    explicit JobsAnalysis(Cluster& cluster)
        : m_cluster(cluster), m_network(cluster.network), m_workload(cluster.workload()), m_trials(cluster.trials()),
          m_typical(cluster, m_workload, m_trials), m_causes(cluster, m_typical) {}

    /// Each schedule has queues of its own, so they are worked out side by side.
    JobsResult run(bool withCurves) {
        std::vector<CurvePoint> points = withCurves ? curvePoints() : std::vector<CurvePoint>();
        JobsResult result;
        const std::size_t shifts = m_shifted.empty() ? 1 : 1 + m_shifted.rbegin()->first;
        inParallel(shifts, m_cluster.work, [&](std::size_t shift) {
            if (shift == 0)
                result = atTheirOwnSizes();
            for (CurvePoint& point : points)
                if (point.shift == shift)
                    point.time = timeAt(point);
        });
        for (const CurvePoint& point : points) {
            const PlannedJob& planned = m_workload.jobs()[point.job];
            if (auto& timing = result.jobs[static_cast<qsizetype>(point.job)].timing; timing && point.time)
                timing->curve.append({point.size, *point.time,
                                      GBps(point.size.value / point.time->value / 1e9 *
                                           busFactor(planned.collective, planned.schedule().ranks))});
        }
        return result;
    }

private:
    struct CurvePoint {
        std::size_t job = 0;
        Bytes size;
        Pick pick;
        std::size_t shift = 0; ///< of that pick from the job's own
        std::optional<Seconds> time;
    };

    JobsResult atTheirOwnSizes() {
        JobsResult result;
        std::size_t slot = 0;
        for (std::size_t index = 0; index < m_workload.jobs().size(); ++index) {
            m_cluster.work.checkStop();
            const PlannedJob& planned = m_workload.jobs()[index];
            const PlacedJob& placed = planned.placed;
            JobResult job{placed.job.name,
                          planned.collective,
                          planned.size,
                          placed.gpus,
                          static_cast<int>(placed.seats.size()),
                          {},
                          obstacleOf(m_workload, index)};
            for (const Seat& seat : placed.seats) {
                const ServerModel& server = m_network.groupOf(seat.server).server;
                job.inRacks = job.inRacks || server.spansRack();
                if (job.gpuTflops == 0 || server.tflops < job.gpuTflops)
                    job.gpuTflops = server.tflops;
            }
            if (m_workload.runs(index))
                job.timing = timingOf(index, slot++);
            result.jobs.append(job);
        }
        for (std::size_t round = 0; round < m_workload.rounds(); ++round)
            raiseLoad(result.load, m_typical.middleUse(round));
        return result;
    }

    /// `slot` is the job's place among those that run.
    JobTiming timingOf(std::size_t index, std::size_t slot) {
        const PlannedJob& planned = m_workload.jobs()[index];
        const TypicalDraws::Cost queues = m_typical.costOfStep(index);
        const Trial mean = m_trials.meanTrial(index);
        const auto meanOf = [&](const auto& figure) {
            return m_trials.meanOf(index,
                                   [&](const Trial& it) { return figure(delayed(it.paces, queues.delays), it); });
        };
        const auto timeIn = [&](const Trial& it) { return planned.timeAt(delayed(it.paces, queues.delays)); };
        JobTiming timing;
        timing.algorithm = planned.schedule().method;
        timing.protocol = planned.pick.protocol;
        timing.time = m_trials.meanOf(index, timeIn);
        timing.queueing =
            timing.time - m_trials.meanOf(index, [&](const Trial& it) { return planned.timeAt(it.paces); });
        timing.queues = queues.evidence;
        timing.p95 = std::max(timing.time, m_trials.quantileOf(index, timeIn, 0.95));
        timing.noise =
            std::hypot(m_trials.noiseOf(index, [&](const Trial& it) { return planned.communicationAt(it.paces); }),
                       noiseOfQueues(planned, mean.paces, queues));
        timing.latency = m_trials.meanOf(index, [&](const Trial& it) { return planned.latencyAt(it.paces); });
        if (!planned.training || planned.training->dataParallel > 1)
            timing.algorithmBandwidth = GBps(planned.size.value / timing.time.value / 1e9);
        timing.busBandwidth = timing.algorithmBandwidth * busFactor(planned.collective, planned.schedule().ranks);
        timing.compute = planned.computeAt(1);
        timing.step = meanOf([&](const auto& paces, const Trial& it) { return planned.stepAt(paces, it.gpuSpeed); });
        timing.exposed =
            std::max(Seconds(0), timing.step - planned.computeAt(mean.gpuSpeed / m_workload.supplyOf(index)));
        timing.calibrated = planned.placed.job.transferRatio != 1 || planned.placed.job.latencyRatio != 1;
        m_causes.apportion(timing, index, queues.delays);
        if (const double lost = 1 - timing.idealStep / timing.step; lost >= leastStragglerShare)
            timing.stragglerShare = lost;
        timing.bottlenecks = bottlenecksOf(index, slot);
        if (const auto& plan = planned.training) {
            TrainingFigures& figures =
                timing.training.emplace(TrainingFigures{plan->dataParallel,
                                                        plan->microBatches,
                                                        plan->compute * plan->bubbleShare,
                                                        {{ExchangeKind::Data, planned.size, 1, timing.time, true}},
                                                        plan->atPeak / timing.step,
                                                        plan->steps,
                                                        plan->steps * timing.step.value / 86'400});
            for (std::size_t at = 0; at < plan->recurring.size(); ++at)
                figures.exchanges.append(
                    {plan->recurring[at].purpose, plan->recurring[at].size, plan->recurring[at].repeats,
                     meanOf([&](const auto& paces, const Trial&) { return planned.recurringAt(at, paces); }),
                     plan->recurring[at].withGradients});
        }
        return timing;
    }

    QList<Bottleneck> bottlenecksOf(std::size_t index, std::size_t slot) {
        constexpr std::size_t listed = 5;
        const Trial& median = m_trials.of(index)[m_typical.all().front().number];
        const PlannedJob& planned = m_workload.jobs()[index];
        const auto own = std::span(median.paces).first(planned.schedule().phases.size());
        const std::size_t slowest = std::ranges::max_element(own, {}, &Pace::timePerByte) - own.begin();
        const LinkUse& use = m_typical.middleUse(slowest);
        const RoutedPhase& routed = use.phaseIn(slot);
        const Bytes size = planned.size;

        // Among links that are equally full, those between switches are the ones that a design can change.
        std::set<std::tuple<double, bool, std::size_t>> fullest;
        for (std::size_t at = 0; at < routed.links.size(); ++at) {
            if (use.outcome().bytes[slot][at] == 0)
                continue;
            const LinkIndex link = routed.links[at];
            const std::tuple rank(-std::round(use.utilisation(link) * 1e6), !m_network.joinsSwitches(link), at);
            if (fullest.size() < listed || rank < *fullest.rbegin())
                fullest.insert(rank);
            if (fullest.size() > listed)
                fullest.erase(std::prev(fullest.end()));
        }

        QList<Bottleneck> found;
        for (const auto& [fullness, atServer, at] : fullest) {
            const LinkIndex link = routed.links[at];
            found.append({Bottleneck::Path::Cable, m_network.endsOf(link), m_cluster.refOf(link),
                          std::min(1.0, use.utilisation(link)), size * use.outcome().bytes[slot][at],
                          m_network.bundleOf(link).rate});
        }
        if (const auto inside = insideBottleneck(*routed.phase, size, use.outcome().timePerByte[slot]);
            inside && (found.isEmpty() || inside->utilisation > found.first().utilisation + 1e-6))
            found.prepend(*inside);
        return found;
    }

    /// The busier of the paths between GPUs and those from GPUs to NICs.
    [[nodiscard]] std::optional<Bottleneck> insideBottleneck(const Phase& phase, Bytes size, double timePerByte) const {
        if (phase.faultyHostTime > phase.insideTime)
            return Bottleneck{Bottleneck::Path::Nic, {m_network.refOf(phase.slowestHost)},
                              std::nullopt,          phase.faultyHostTime / timePerByte,
                              size * phase.nicShare, GBps(phase.nicShare / phase.faultyHostTime / 1e9)};
        if (phase.insideTime == 0)
            return std::nullopt;
        const ServerModel& server = m_network.groupOf(phase.busiestServer).server;
        return Bottleneck{server.nvlink.value > 0 ? Bottleneck::Path::Nvlink : Bottleneck::Path::Pcie,
                          {m_network.refOf(phase.busiestServer)},
                          std::nullopt,
                          phase.insideTime / timePerByte,
                          sentIn(Seconds(phase.insideTime * size.value), insideRate(server)),
                          insideRate(server)};
    }

    void addShifted(std::size_t shift) {
        const auto trialsLike = [&](const Workload& workload) -> const Trials* {
            if (workload.startsLike(m_workload))
                return &m_trials;
            for (const auto& [its, other] : m_shifted)
                if (workload.startsLike(other.workload))
                    return &other.trials;
            return nullptr;
        };
        m_shifted.try_emplace(shift, m_cluster, m_workload.jobs(), shift, trialsLike);
    }

    /// The mean time of a job's last collective at some size, queues included. Nothing if its schedule has no path.
    std::optional<Seconds> timeAt(const CurvePoint& point) {
        const PlannedJob& planned = m_workload.jobs()[point.job];
        Shifted* other = point.shift == 0 ? nullptr : &m_shifted.at(point.shift);
        const Trials& trials = other != nullptr ? other->trials : m_trials;
        if (trials.of(point.job).empty())
            return std::nullopt;
        const Schedule& schedule = planned.schedules[point.pick.schedule];
        const auto queues =
            (other != nullptr ? other->typical : m_typical).costAt(point.job, schedule.phases.size(), point.size);
        return trials.meanOf(point.job, [&](const Trial& it) {
            return planned.timeOf(schedule, delayed(it.paces, queues.delays), point.pick.protocol, point.size);
        });
    }

    /// With no times yet. It adds the workloads that they need.
    std::vector<CurvePoint> curvePoints() {
        std::vector<CurvePoint> points;
        for (const std::size_t job : m_workload.running()) {
            const PlannedJob& planned = m_workload.jobs()[job];
            const std::size_t schedules = planned.schedules.size();
            for (int power = 10; power <= 34 || std::ldexp(1, power - 1) < planned.size.value; ++power) {
                const Bytes size(std::ldexp(1, power));
                const Pick pick = pickFor(planned.schedules, size);
                points.push_back({job, size, pick, (pick.schedule + schedules - planned.pick.schedule) % schedules});
                if (points.back().shift > 0)
                    addShifted(points.back().shift);
            }
        }
        return points;
    }

    /// Each cable keeps the most that it carries in any phase of a step.
    void raiseLoad(QMap<BundleId, std::vector<float>>& load, const LinkUse& use) const {
        for (const BundleInfo& bundle : m_network.bundles()) {
            std::vector<float>& cables = load[bundle.name];
            cables.resize(bundle.cables);
            for (CableIndex cable = 0; cable < bundle.cables; ++cable) {
                const LinkIndex link = 2 * (bundle.firstCable + cable);
                const double busier = std::max(use.utilisation(link), use.utilisation(reverseOf(link)));
                cables[cable] = std::max(cables[cable], static_cast<float>(std::min(1.0, busier)));
            }
        }
    }

    Cluster& m_cluster;
    const Network& m_network;
    const Workload& m_workload;
    const Trials& m_trials;
    TypicalDraws m_typical;
    CauseFinder m_causes;
    std::map<std::size_t, Shifted> m_shifted; ///< by shift
};

} // namespace

std::optional<Obstacle> obstacleOf(const Workload& workload, std::size_t job) {
    const Network& network = workload.forwarding().network();
    const PlacedJob& placed = workload.jobs()[job].placed;
    const auto& noPath = workload.noPathOf(job);
    if (!noPath)
        return placed.obstacle;
    return Obstacle{
        .kind = Obstacle::Kind::NoPath,
        .job = placed.job.name,
        .ends = {network.refOf(network.deviceOf(noPath->from)), network.refOf(network.deviceOf(noPath->to))}};
}

JobsResult analyzeJobs(Cluster& cluster, bool withCurves) {
    return JobsAnalysis(cluster).run(withCurves);
}

} // namespace fabricast
