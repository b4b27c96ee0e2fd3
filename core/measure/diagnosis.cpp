#include "core/measure/diagnosis.h"

#include "core/measure/conclusion.h"
#include "core/measure/suspects.h"
#include "core/measure/symptoms.h"

namespace fabricast {
namespace {

/// Below this a time is mostly latency, which tells no fault from another.
constexpr Bytes smallestJudged{32e6};
/// What the model's time for large messages may be out by on a healthy cluster (docs/method/validation.md).
constexpr Tolerance healthyError{-0.2, 0.2};
/// The known errors are in whole percent.
constexpr double roundingOfErrors = 0.01;
// What NCCL's sockets carry through one interface: an assumption, from a management port to a tuned 100G one.
constexpr Gbps slowestSockets{0.5};
constexpr Gbps usualSockets{15};
constexpr Gbps quickestSockets{50};
// The bus bandwidth of one of NCCL's channels. The first is an assumption, and its search gives none more than the
// second.
constexpr GBps slowestChannel{15};
constexpr GBps quickestChannel{48};

class Diagnoser {
public:
    Diagnoser(Project benchmark, const NcclRun& run, const Work& work)
        : m_benchmark(std::move(benchmark)), m_run(run), m_work(work) {}

    Diagnosis diagnose(const QList<Job>& jobs) {
        predict();
        if (m_found.obstacle)
            return m_found;
        m_found.runFailed = m_run.failed;
        m_found.wrongValues = m_run.wrongValues;
        m_found.unfinished = m_run.stopsShortOf.has_value();
        m_found.otherGpu = otherGpuOf(m_benchmark, m_run);
        m_found.follows = variablesFollowed(m_run);
        m_found.unmodelled = m_run.settings.others;
        weighVariants(variantsOf(m_benchmark, m_run, jobs));
        m_found.calibration = calibrationOf(m_found.points);
        if (m_run.ranAlone)
            m_found.fits = {{.fault = Fault::NoMpi, .grounds = Grounds::Logged}};
        else if (!m_found.error && logsSockets())
            m_found.fits = {socketCause()};
        else if (m_found.error && misfitOf(std::min(*m_found.error, 0.0)) > indistinctShare)
            tryCauses();
        else if (m_found.error > m_found.tolerance.most)
            tryQuickerSetups();
        conclude(m_found, m_run.ranAlone);
        return m_found;
    }

private:
    /// A way in which the run may have been set up, and its error with no fault.
    struct Setup {
        Project benchmark;
        double error = 0;
    };

    void predict() {
        const JobResult job = runBenchmark(m_benchmark, m_work);
        m_found.option = m_benchmark.options.first().name;
        m_found.obstacle = job.obstacle;
        if (!job.timing)
            return;
        // Doubling the latency shows how much of each size's time it is.
        Project slowed = m_benchmark;
        slowed.study.jobs.first().latencyRatio = 2;
        const JobResult slowedJob = runBenchmark(slowed, m_work);

        m_found.servers = job.servers;
        m_found.takesServersAsFull = !m_run.hosts;
        m_found.busFactor = job.timing->busBandwidth / job.timing->algorithmBandwidth;
        m_found.tolerance = healthyError;
        if (job.inRacks) // the model is known to be further out there
            m_found.tolerance.least = std::min(healthyError.least, knownErrorOf(job).least - roundingOfErrors);
        const Bytes from = std::max(job.bytes / 8, job.bytes >= largeMessage ? largeMessage : smallestJudged);
        m_found.points.clear();
        for (const MeasuredPoint& point : m_run.points) {
            const Seconds time = timeAtSize(job, point.size);
            m_found.points.append({point, time, timeAtSize(slowedJob, point.size) - time, point.size >= from});
        }
        m_found.error = errorOf(timesOf(job));
    }

    /// The prediction follows the variant that agrees best with the run, if one does. Faults are tried on them all.
    void weighVariants(const QList<BenchmarkVariant>& variants) {
        constexpr double noBetter = 0.01;
        if (!m_found.error)
            return;
        m_setups = {{m_benchmark, *m_found.error}};
        double least = m_found.tolerance.holds(*m_found.error) ? misfitOf(*m_found.error) - noBetter
                                                               : std::numeric_limits<double>::infinity();
        const BenchmarkVariant* best = nullptr;
        for (const BenchmarkVariant& variant : variants) {
            const JobResult job = runBenchmark(variant.benchmark, m_work);
            if (!job.timing)
                continue;
            const double error = errorOf(timesOf(job)).value_or(0);
            if (std::ranges::none_of(
                    m_setups, [&](const Setup& it) { return std::abs(it.error - error) < noBetter * (1 + error); }))
                m_setups.append({variant.benchmark, error});
            if (m_found.tolerance.holds(error) && misfitOf(error) < least) {
                least = misfitOf(error) - noBetter;
                best = &variant;
            }
        }
        if (best == nullptr)
            return;
        m_benchmark = best->benchmark;
        m_found.follows.append(best->follows);
        predict();
        m_setups = {{m_benchmark, m_found.error.value_or(0)}};
    }

    [[nodiscard]] QList<Seconds> timesOf(const JobResult& job) const {
        QList<Seconds> times;
        for (const MeasuredPoint& point : m_run.points)
            times.append(timeAtSize(job, point.size));
        return times;
    }

    [[nodiscard]] std::optional<double> errorOf(const QList<Seconds>& times) const {
        QList<double> errors;
        for (qsizetype index = 0; index < times.size(); ++index)
            if (m_found.points[index].judged)
                errors.append(m_found.points[index].errorOf(times[index]));
        return medianAmong(errors);
    }

    /// The times with all but their latency stretched.
    [[nodiscard]] QList<Seconds> stretched(QList<Seconds> times, double factor) const {
        for (qsizetype index = 0; index < times.size(); ++index)
            times[index] += std::max(Seconds(0), times[index] - m_found.points[index].latency) * (factor - 1);
        return times;
    }

    /// NCCL chooses an algorithm for each size, so the smaller ones may have had the predicted one.
    [[nodiscard]] QList<Seconds> orAsPredicted(QList<Seconds> times) const {
        for (qsizetype index = 0; index < times.size(); ++index)
            if (const ComparedPoint& it = m_found.points[index];
                !it.judged && misfitOf(it.errorOf(it.predicted)) < misfitOf(it.errorOf(times[index])))
                times[index] = it.predicted;
        return times;
    }

    /// Causes that the model takes alike come one after another, and share a run.
    const JobResult& resultOf(const Project& benchmark) {
        if (m_lastRun.first != benchmark)
            m_lastRun = {benchmark, runBenchmark(benchmark, m_work)};
        return m_lastRun.second;
    }

    /// Keeps the better of two degrees of one cause.
    void keep(const Hypothesis& it) {
        const auto rankOf = [](const Hypothesis& one) { return std::pair(one.grounds, misfitOf(one.error)); };
        const auto rival = std::ranges::find_if(m_found.fits, [&](const Hypothesis& other) {
            return other.fault == it.fault && other.variable == it.variable;
        });
        if (rival == m_found.fits.end())
            m_found.fits.append(it);
        else if (rankOf(it) < rankOf(*rival))
            *rival = it;
    }

    /// `errorWithout` is that of the same setup without the cause, which must make a difference.
    void offer(Hypothesis it, const QList<Seconds>& times, double errorWithout) {
        it.times = times;
        it.error = errorOf(times).value_or(0);
        // A run that is just outside the known error needs little to bring it in, and the cheap cause should be seen.
        const double least = it.grounds == Grounds::Healthy ? indistinctShare / 4 : indistinctShare;
        if ((1 + it.error) / (1 + errorWithout) <= 1 + least)
            return;
        if (!it.isLogged() && !m_found.tolerance.holds(it.error))
            return;
        if (it.isLogged() || it.fault == Fault::Sockets || !outruns(m_found.points, times, it.error))
            keep(it);
        else
            m_found.ruledOut.append(it.fault);
    }

    void trySuspects(const QList<Suspect>& suspects, double errorWithout) {
        for (const Suspect& suspect : suspects) {
            const JobResult& job = resultOf(suspect.benchmark);
            // How many will be tried is not known beforehand, and most runs need about this many.
            constexpr double usualTries = 25;
            m_work.report(1 - std::exp(-2 * ++m_tries / usualTries));
            if (!job.timing)
                continue;
            Hypothesis cause = suspect.cause;
            const bool smallSizesOpen = cause.fault == Fault::Algorithm;
            offer(cause, smallSizesOpen ? orAsPredicted(timesOf(job)) : timesOf(job), errorWithout);
            if (const JobTiming& it = *job.timing; cause.fault == Fault::Collisions && it.p95 > it.time) {
                cause.unlucky = true;
                offer(cause, stretched(timesOf(job), (it.p95 - it.latency) / (it.time - it.latency)), errorWithout);
            }
        }
    }

    [[nodiscard]] QList<Suspect> suspectsIn(const Setup& setup) const {
        return otherLayoutsOf(setup.benchmark, m_run, m_found.servers, addedLatencyIn(m_found.points)) +
               suspectsOf(setup.benchmark, m_run, m_found.servers);
    }

    void tryCauses() {
        if (m_found.servers > 1 && m_run.usesSockets != false)
            trySockets();
        if (logsSockets())
            return;
        tryLimits();
        QList<Setup> withOtherAlgorithms;
        for (const Suspect& other : otherAlgorithmsOf(m_benchmark, m_run)) {
            trySuspects({other}, m_setups.first().error);
            if (const JobResult& job = resultOf(other.benchmark); job.timing)
                withOtherAlgorithms.append({other.benchmark, errorOf(timesOf(job)).value_or(0)});
        }
        if (m_run.chosenAlgorithm && !withOtherAlgorithms.isEmpty())
            m_setups = std::exchange(withOtherAlgorithms, {});
        for (const Setup& setup : std::as_const(m_setups))
            trySuspects(suspectsIn(setup), setup.error);
        // Two things at once are less likely than one, unless both can happen to a healthy cluster.
        const bool oneFits =
            std::ranges::any_of(m_found.fits, [](const Hypothesis& it) { return it.fault != Fault::Sockets; });
        const bool isSettled =
            std::ranges::any_of(m_found.fits, [](const Hypothesis& it) { return it.grounds != Grounds::Guessed; });
        for (const Setup& setup : std::as_const(withOtherAlgorithms))
            if (!isSettled && setup.error < m_found.tolerance.least && setup.error > m_setups.first().error)
                tryUnderOtherAlgorithm(setup, oneFits);
    }

    void tryUnderOtherAlgorithm(const Setup& setup, bool healthyOnly) {
        QList<Suspect> suspects = suspectsIn(setup);
        suspects.removeIf([&](const Suspect& it) { return healthyOnly && it.cause.grounds != Grounds::Healthy; });
        for (Suspect& it : suspects)
            it.cause.under = setup.benchmark.study.jobs.first().algorithm;
        trySuspects(suspects, setup.error);
    }

    /// Variables that hold NCCL back in ways that a project cannot state.
    void tryLimits() {
        const double error = m_found.error.value_or(0);
        const NcclSettings& set = m_run.settings;
        if (!set.forcesLL.isEmpty())
            offer({Fault::Setting, {Premise{Premise::Kind::FlagsInData}}, Grounds::Logged, set.forcesLL},
                  stretched(predictedTimes(m_found.points), 2), error);
        if (!set.mostChannels)
            return;
        const double channels = set.mostChannels->value;
        const auto timesAt = [&](GBps each) {
            QList<Seconds> times;
            for (const ComparedPoint& it : std::as_const(m_found.points))
                times.append(std::max(it.predicted, it.latency + Seconds(it.measured.size.value * m_found.busFactor /
                                                                         (each.base() * channels))));
            return times;
        };
        const GBps each = std::clamp(m_run.points.last().busBandwidth / channels, slowestChannel, quickestChannel);
        const bool surelySlows =
            (1 + errorOf(timesAt(quickestChannel)).value_or(0)) / (1 + error) > 1 + indistinctShare;
        offer({Fault::Setting,
               {Premise{.kind = Premise::Kind::ChannelRate, .bandwidth = each}},
               surelySlows ? Grounds::Logged : Grounds::Healthy,
               set.mostChannels->text},
              timesAt(each), error);
    }

    /// The variable switches off only NCCL's own RDMA, and not a plugin's, so the messages count for more.
    [[nodiscard]] bool logsSockets() const {
        return m_found.servers > 1 && m_run.usesSockets.value_or(!m_run.settings.disablesRdma.isEmpty());
    }

    [[nodiscard]] Hypothesis socketCause() const {
        return {Fault::Sockets, {}, logsSockets() ? Grounds::Logged : Grounds::Guessed, m_run.settings.disablesRdma};
    }

    /// The sockets' rate depends on the kernel and the CPU, so it is fitted.
    void trySockets() {
        const JobResult usual = runBenchmark(overSockets(m_benchmark, usualSockets), m_work);
        if (!usual.timing)
            return;
        const auto timesAt = [&](Gbps rate) { return stretched(timesOf(usual), usualSockets / rate); };
        const Gbps needed = usualSockets * (1 + errorOf(timesOf(usual)).value_or(0));
        const Gbps rate = logsSockets() ? needed : std::clamp(needed, slowestSockets, quickestSockets);
        Hypothesis cause = socketCause();
        cause.premises.append({.kind = Premise::Kind::SocketRate, .rate = rate});
        if (cause.isLogged() || !outruns(m_found.points, timesAt(quickestSockets), 0))
            offer(cause, timesAt(rate), m_found.error.value_or(0));
        else if (rate == needed)
            m_found.ruledOut.append(Fault::Sockets);
    }

    void tryQuickerSetups() {
        for (const Suspect& suspect : quickerSetupsOf(m_benchmark, m_run)) {
            const JobResult& job = resultOf(suspect.benchmark);
            if (!job.timing)
                continue;
            Hypothesis it = suspect.cause;
            it.times = timesOf(job);
            it.error = errorOf(it.times).value_or(0);
            if (m_found.tolerance.holds(it.error))
                keep(it);
        }
    }

    Project m_benchmark;
    const NcclRun& m_run;
    const Work& m_work;
    QList<Setup> m_setups;
    std::pair<Project, JobResult> m_lastRun;
    int m_tries = 0;
    Diagnosis m_found;
};

} // namespace

Diagnosis diagnosisOf(const Project& project, int option, const NcclRun& run, const Work& work) {
    return Diagnoser(benchmarkOf(project, option, run), run, work).diagnose(project.study.jobs);
}

QList<Change> changesFor(const JobId& job, Calibration calibration) {
    const Address address{Element::Job, job.text};
    return {{address, "calibration.transfer_ratio", calibration.transfer},
            {address, "calibration.latency_ratio", calibration.latency}};
}

} // namespace fabricast
