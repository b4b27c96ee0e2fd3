#include "core/analysis/jobs/result.h"
#include "core/model/editing/validate.h"
#include "core/traffic/taking_turns.h"
#include "tests/core/designs/fabrics.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace fabricast;
using namespace fabricast::test;

/// What jobs that share an oversubscribed fabric cost each other in queues.
class RivalsTest : public QObject {
    Q_OBJECT

    /// 256 GPUs under eight top-of-rack leaves at 2:1.
    static Project shared(Transport transport, const QList<Job>& jobs) {
        Project project = clos(8, 4, 4);
        Option& option = optionOf(project);
        const ModelId server("dgx-h100");
        const ModelId box(transport == Transport::Roce ? "sn5400" : "qm9700");
        project.catalog = builtInCatalog();
        for (Group& group : option.groups)
            group.model = group.role == Role::Server ? server : box;
        for (Bundle& bundle : option.bundles)
            bundle.rate = Gbps(400);
        bundleOf(project, "up").links = 4;
        option.fabric = {.transport = transport, .balancing = Balancing::Adaptive};
        project.study.jobs = jobs;
        return checked(project);
    }

    static Job job(const char* name, int gpus, Collective collective, double bytes, double compute) {
        return {.name = JobId(name),
                .gpus = gpus,
                .collective = collective,
                .bytes = Bytes(bytes),
                .compute = Seconds(compute)};
    }

    static Project besideAnAllToAll(double itsCompute) {
        return shared(Transport::InfiniBand, {job("dense", 40, Collective::AllReduce, 16e9, 1),
                                              job("mid", 64, Collective::AllReduce, 16e9, std::min(1.0, itsCompute)),
                                              job("experts", 152, Collective::AllToAll, 1e9, itsCompute)});
    }

    /// The mean rate of each flow while it sends, in a run where each sends and rests for random times.
    static std::vector<double> simulated(const fluid::Sharing& all, double rest, QRandomGenerator& dice) {
        const std::size_t flows = all.caps().size();
        std::map<unsigned, std::vector<double>> ratesIn;
        std::vector<double> sent(flows);
        std::vector<double> sending(flows);
        unsigned state = 0;
        for (int event = 0; event < 60'000; ++event) {
            const auto [known, added] = ratesIn.try_emplace(state);
            if (added) {
                fluid::Sharing now;
                for (const double capacity : all.capacities())
                    now.addLink(capacity);
                for (fluid::FlowIndex flow = 0; flow < flows; ++flow)
                    now.addFlow(all.usesOf(flow), (state >> flow & 1U) != 0 ? all.caps()[flow] : 1e-12);
                known->second = fluid::fairRates(now);
            }
            std::vector<double> changes = known->second;
            for (std::size_t flow = 0; flow < flows; ++flow)
                changes[flow] = (state >> flow & 1U) != 0 ? changes[flow] : 1 / rest;
            const double total = std::reduce(changes.begin(), changes.end());
            for (std::size_t flow = 0; flow < flows; ++flow) {
                sent[flow] += (state >> flow & 1U) * known->second[flow] / total;
                sending[flow] += (state >> flow & 1U) / total;
            }
            std::size_t next = 0;
            for (double left = dice.bounded(total); next + 1 < flows && left >= changes[next]; ++next)
                left -= changes[next];
            state ^= 1U << next;
        }
        std::ranges::transform(sent, sending, sent.begin(), std::divides());
        return sent;
    }

private slots:
    // Each job has servers under about half of the leaves, whose uplinks carry one or two jobs at the full rate.
    void turnsAgreeWithARunOfJobsThatComeAndGo() {
        for (quint32 seed = 0; seed < 12; ++seed) {
            QRandomGenerator dice(seed);
            const int flows = 2 + dice.bounded(8);
            const double rest = std::array{2.0, 6.0, 12.0}.at(seed % 3);
            fluid::Sharing sharing;
            for (int leaf = 0; leaf < 12; ++leaf)
                sharing.addLink(1 + seed % 2);
            for (int flow = 0; flow < flows; ++flow) {
                std::vector<fluid::Use> uses;
                for (fluid::LinkIndex leaf = 0; leaf < 12; ++leaf)
                    if (dice.bounded(2) == 0)
                        uses.push_back({leaf, 1});
                sharing.addFlow(uses, 1);
            }
            const std::vector<double> rates =
                ratesInTurns(sharing, std::vector(flows, Rhythm{rest}), fluid::fairRates(sharing));
            const std::vector<double> run = simulated(sharing, rest, dice);
            for (int flow = 0; flow < flows; ++flow)
                QNEAR(rates[flow], run[flow], 0.1);
        }
    }

    void aHotSpotThatIsSeldomThereCostsNextToNothing() {
        const JobTiming timing = timingOf(besideAnAllToAll(1000));
        QVERIFY(timing.queueing < timing.time * 0.002);
    }

    void aVictimIsHeldToTheRateOfTheCulpritsNicsAndNoLower() {
        const Project project = besideAnAllToAll(0);
        const JobTiming victim = timingOf(project);
        const JobTiming culprit = timingOf(project, 2);
        QVERIFY(victim.queueing > victim.time * 0.1);
        QVERIFY(victim.time / victim.idealTime < 1.15 * (culprit.time / culprit.idealTime));
    }

    // Were it to stop whenever one of them sends, it would still have the rest of the time.
    void rivalsCostAtMostTheTimeForWhichTheySend() {
        for (quint32 seed = 0; seed < 12; ++seed) {
            QRandomGenerator dice(seed);
            QList<Job> jobs;
            for (const auto& [name, gpus] : {std::pair("a", 40), {"b", 64}, {"c", 152}})
                jobs.append(job(name, gpus, dice.bounded(2) == 0 ? Collective::AllReduce : Collective::AllToAll,
                                1e9 * (1 + dice.bounded(8)), 1 + dice.bounded(20)));
            Project project = shared(seed % 2 == 0 ? Transport::Roce : Transport::InfiniBand, jobs);
            optionOf(project).placement = seed % 3 == 0 ? Placement::Scattered : Placement::Compact;
            const QList<JobResult> busy = answer(project, Section::Jobs).jobs->jobs;
            for (int own = 0; own < jobs.size(); ++own) {
                Project quiet = project;
                double free = 1;
                for (int rival = 0; rival < jobs.size(); ++rival) {
                    const JobTiming timing = busy[rival].timing.value_or(JobTiming());
                    free *= rival == own ? 1 : 1 - timing.time / timing.step;
                    quiet.study.jobs[rival].compute = rival == own ? jobs[own].compute : Seconds(1e6);
                }
                const double ratio = busy[own].timing.value_or(JobTiming()).time / timingOf(quiet, own).time;
                QVERIFY2(ratio < 1.03 / free, qPrintable(QString("seed %1: %2 times").arg(seed).arg(ratio)));
            }
        }
    }

    void aRivalThatNeverSendsLeavesAJobAsItIsAlone() {
        Project project = shared(Transport::Roce, {job("ring", 128, Collective::AllReduce, 2e9, 0.5),
                                                   job("experts", 128, Collective::AllToAll, 1e8, 1e5)});
        optionOf(project).fabric.balancing = Balancing::Ecmp;
        optionOf(project).placement = Placement::Scattered;
        const Seconds beside = timingOf(project).time;
        project.study.jobs.removeLast();
        QNEAR(beside.value, timingOf(project).time.value, 0.04);
    }
};

FABRICAST_SUITE(RivalsTest)
#include "rivals_test.moc"
