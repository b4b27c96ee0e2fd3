#include "core/measure/diagnosis.h"

#include "core/analysis/words/job_words.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/measure/logged_gpu.h"
#include "core/measure/suspects.h"
#include "core/measure/symptoms.h"

namespace fabricast {
namespace {

/// Below this a time is mostly latency, which tells no fault from another.
constexpr Bytes smallestJudged{32e6};
/// What the model's time for large messages may be out by on a healthy cluster (docs/method/validation.md).
constexpr Tolerance healthyError{-0.2, 0.2};
/// Two fits this close in time cannot be told apart, and a fault that costs less cannot be seen.
constexpr double indistinctShare = 0.1;
/// The model is seldom further out than this, so a part is not called broken on a worse fit.
constexpr double closeFit = 0.125;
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

std::optional<double> medianAmong(QList<double> values) {
    if (values.isEmpty())
        return std::nullopt;
    std::ranges::sort(values);
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

double misfitOf(double error) {
    return std::abs(std::log1p(error));
}

bool blamesHardware(Fault fault) {
    return fault == Fault::WrongRoot || fault == Fault::SlowNic || fault == Fault::DeadRail || fault == Fault::NoNvlink;
}

/// To three digits, within what a job's fields take.
double asFactor(double ratio) {
    return QString::number(std::clamp(ratio, 0.01, 1000.0), 'g', 3).toDouble();
}

/// Each factor is fitted where its own part is most of the time, and stays 1 if the run has no such size.
Calibration calibrationOf(const QList<ComparedPoint>& points) {
    constexpr int passes = 4;
    constexpr double mostly = 0.8;
    Calibration fit;
    for (int pass = 0; pass < passes; ++pass) {
        QList<double> transfers;
        for (const ComparedPoint& it : points)
            if (const Seconds transfer = it.predicted - it.latency; it.judged && transfer > it.latency)
                transfers.append((Seconds(it.measured.time) - it.latency * fit.latency) / transfer);
        fit.transfer = asFactor(medianAmong(transfers).value_or(1));
        QList<double> latencies;
        for (const ComparedPoint& it : points)
            if (const Seconds transfer = (it.predicted - it.latency) * fit.transfer;
                it.latency / (it.latency + transfer) > mostly)
                latencies.append((Seconds(it.measured.time) - transfer) / it.latency);
        fit.latency = asFactor(medianAmong(latencies).value_or(1));
    }
    return fit;
}

class Diagnoser {
public:
    Diagnoser(Project benchmark, const NcclRun& run, const Work& work)
        : m_benchmark(std::move(benchmark)), m_run(run), m_work(work) {}

    Diagnosis diagnose(const QList<Job>& jobs) {
        predict();
        m_found.runFailed = m_run.failed;
        m_found.wrongValues = m_run.wrongValues;
        m_found.unfinished = m_run.stopsShortOf.has_value();
        if (const auto gpu = otherGpuOf(m_benchmark, m_run))
            m_found.otherGpu = say("The log's GPUs (%1) are not those of %2, whose servers have NVLink of %3.",
                                   m_run.gpu, m_found.option, gpu->drawn);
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
        conclude();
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
        if (!job.timing)
            throw InputError({}, say("Option %1 cannot hold this run. %2", m_benchmark.options.first().name,
                                     wordsFor(job.obstacle)));
        // Doubling the latency shows how much of each size's time it is.
        Project slowed = m_benchmark;
        slowed.study.jobs.first().latencyRatio = 2;
        const JobResult slowedJob = runBenchmark(slowed, m_work);

        m_found.option = m_benchmark.options.first().name;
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

    [[nodiscard]] QList<Seconds> predictedTimes() const {
        QList<Seconds> times;
        for (const ComparedPoint& point : m_found.points)
            times.append(point.predicted);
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
                cause.detail = say("%1, in a draw as bad as one in 20", cause.detail);
                offer(cause, stretched(timesOf(job), (it.p95 - it.latency) / (it.time - it.latency)), errorWithout);
            }
        }
    }

    void trySetup(const Setup& setup) {
        trySuspects(otherLayoutsOf(setup.benchmark, m_run, m_found.servers, addedLatencyIn(m_found.points)) +
                        suspectsOf(setup.benchmark, m_run, m_found.servers),
                    setup.error);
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
            trySetup(setup);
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
        QList<Suspect> suspects =
            otherLayoutsOf(setup.benchmark, m_run, m_found.servers, addedLatencyIn(m_found.points)) +
            suspectsOf(setup.benchmark, m_run, m_found.servers);
        suspects.removeIf([&](const Suspect& it) { return healthyOnly && it.cause.grounds != Grounds::Healthy; });
        const bool isRing = setup.benchmark.study.jobs.first().algorithm == Algorithm::Ring;
        for (Suspect& it : suspects)
            it.cause.detail = say(isRing ? "%1, in a ring" : "%1, in a tree", it.cause.detail);
        trySuspects(suspects, setup.error);
    }

    /// Variables that hold NCCL back in ways that a project cannot state.
    void tryLimits() {
        const double error = m_found.error.value_or(0);
        const NcclSettings& set = m_run.settings;
        if (!set.forcesLL.isEmpty())
            offer({Fault::Setting, say("a flag sent with every 4 bytes of data"), Grounds::Logged, set.forcesLL},
                  stretched(predictedTimes(), 2), error);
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
        offer({Fault::Setting, say("each channel carrying %1", each), surelySlows ? Grounds::Logged : Grounds::Healthy,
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
        cause.detail = say("one interface of each server carrying %1", rate);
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

    /// Names what the log shows. Failing that, whatever a healthy cluster can do, and the faults that fit as well.
    void nameLikely() {
        QList<Hypothesis>& fits = m_found.fits;
        if (fits.isEmpty())
            return;
        double best = std::numeric_limits<double>::infinity();
        for (const Hypothesis& it : std::as_const(fits))
            best = std::min(best, misfitOf(it.error));
        const bool logged = fits.first().isLogged();
        const auto isLikely = [&](const Hypothesis& it) {
            if (logged || it.grounds == Grounds::Healthy)
                return it.isLogged() == logged;
            return misfitOf(it.error) <=
                   (blamesHardware(it.fault) ? std::min(closeFit, best + indistinctShare) : best + indistinctShare);
        };
        const auto end = std::stable_partition(fits.begin(), fits.end(), isLikely);
        std::stable_sort(fits.begin(), end, [](const Hypothesis& a, const Hypothesis& b) {
            return std::pair(a.grounds, a.fault) < std::pair(b.grounds, b.fault);
        });
        m_found.likely = end - fits.begin();
    }

    /// A steady fault does not come with size, so a collapse that the likeliest cause lacks takes its place.
    void nameCollapse() {
        QList<Hypothesis>& fits = m_found.fits;
        const bool named = m_found.likely > 0;
        if (named && fits.first().isLogged())
            return;
        const auto collapse = collapseIn(m_found.points, named ? fits.first().times : predictedTimes());
        if (!collapse)
            return;
        fits.prepend({Fault::Collapse, say("%1 at %2 to %3 at %4", collapse->best.busBandwidth, collapse->best.size,
                                           collapse->fallen.busBandwidth, collapse->fallen.size)});
        m_found.likely = 1;
    }

    void conclude() {
        QList<Hypothesis>& fits = m_found.fits;
        std::ranges::stable_sort(fits, {},
                                 [](const Hypothesis& it) { return std::pair(it.grounds, misfitOf(it.error)); });
        const double error = m_found.error.value_or(0);
        const bool agrees = m_found.error && m_found.tolerance.holds(error);
        const bool quicker = m_found.error > m_found.tolerance.most;
        if (m_run.ranAlone || !(agrees || quicker)) {
            nameLikely();
        } else if (agrees) {
            // Only a fault that nothing harmless accounts for is worth a word.
            fits.removeIf([&](const Hypothesis& it) { return !it.isLogged() && misfitOf(it.error) > misfitOf(error); });
            if (std::ranges::count(fits, Grounds::Healthy, &Hypothesis::grounds) > 0)
                fits.removeIf([](const Hypothesis& it) { return !it.isLogged(); });
        }
        nameCollapse();

        QList<Fault>& ruledOut = m_found.ruledOut;
        ruledOut.removeIf([&](Fault it) { return agrees || std::ranges::count(fits, it, &Hypothesis::fault) > 0; });
        std::ranges::sort(ruledOut);
        ruledOut.erase(std::unique(ruledOut.begin(), ruledOut.end()), ruledOut.end());
        if (m_found.likely > 0)
            m_found.agreement =
                m_found.likely > 1 && !fits.first().isLogged() ? Agreement::Ambiguous : Agreement::Explained;
        else if (agrees || quicker)
            m_found.agreement = agrees ? Agreement::WithinError : Agreement::Faster;
        else
            m_found.agreement = m_found.error ? Agreement::Unexplained : Agreement::TooSmall;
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

Diagnosis diagnose(const Project& project, int option, const NcclRun& run, const Work& work) {
    return Diagnoser(benchmarkOf(project, option, run), run, work).diagnose(project.study.jobs);
}

QList<Change> changesFor(const JobId& job, Calibration calibration) {
    const Address address{Element::Job, job.text};
    return {{address, "calibration.transfer_ratio", calibration.transfer},
            {address, "calibration.latency_ratio", calibration.latency}};
}

} // namespace fabricast
