#include "core/analysis/cost/result.h"
#include "core/analysis/failure/result.h"
#include "core/analysis/jobs/result.h"
#include "core/analysis/pause/result.h"
#include "core/model/design/wiring.h"
#include "tests/core/designs/fabrics.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

/// What must hold for every design, tried on seeded random ones.
class InvariantsTest : public QObject {
    Q_OBJECT

    static constexpr int designs = 24;

    /// One or two halls of unlike sizes, and up to three unlike jobs.
    static Project randomDesign(Dice& dice) {
        Project project = railHalls();
        Option& option = optionOf(project);
        project.catalog.switches[ModelId("box")] = {.ports = 512, .portRate = Gbps(1600), .buffer = Megabytes(256)};
        const Pattern pattern = dice.oneOf({Pattern::Rail, Pattern::Tor});
        const int spines = dice.oneOf({2, 4});
        int servers = 0;
        for (const QString hall : {"a", "b"}) {
            servers += option.groups[GroupId("gpu-" + hall)].count = dice.oneOf({4, 6, 8});
            option.groups[GroupId("leaf-" + hall)].count = pattern == Pattern::Rail ? 8 : 2;
            option.groups[GroupId("spine-" + hall)].count = spines;
            option.bundles[BundleId("access-" + hall)].pattern = pattern;
            option.bundles[BundleId("up-" + hall)].links = dice.oneOf({1, 2, 4});
        }
        Bundle& wan = bundleOf(project, "wan");
        wan.planes = spines;
        wan.links = dice.oneOf({1, 2, 4});
        wan.length = Metres(dice.oneOf({20.0, 2'000.0, 30'000.0}));
        option.fabric = {.transport = dice.oneOf({Transport::Roce, Transport::Roce, Transport::InfiniBand}),
                         .balancing =
                             dice.oneOf({Balancing::Ecmp, Balancing::Ecmp, Balancing::Adaptive, Balancing::Spray}),
                         .queuePairs = dice.oneOf({1, 1, 4})};
        option.placement = dice.oneOf({Placement::Compact, Placement::Compact, Placement::Scattered});
        project.study.jobs.clear();
        for (int job = 0, jobs = dice.oneOf({1, 1, 2, 3}); job < jobs; ++job)
            project.study.jobs.append(
                {.name = JobId(QString("job%1").arg(job)),
                 .gpus = 8 * (servers / jobs),
                 .collective = dice.oneOf({Collective::AllReduce, Collective::AllGather, Collective::AllToAll}),
                 .bytes = Bytes((job + 1) * dice.oneOf({1e8, 4e9})),
                 .algorithm = dice.oneOf({Algorithm::Auto, Algorithm::Ring})});
        return project;
    }

    /// Every name is spelt anew, so that their order is turned round.
    static Project renamed(Project project) {
        const auto turned = []<class Name>(Name name) {
            for (QChar& letter : name.text)
                letter = letter.isLower() ? QChar('z' - (letter.unicode() - 'a')) : letter;
            return name;
        };
        const Option old = optionOf(project);
        Option& option = optionOf(project) = {.name = old.name, .placement = old.placement, .fabric = old.fabric};
        for (const HallId& hall : old.halls.keys())
            option.halls.insert(turned(hall), {});
        for (const auto& [name, group] : old.groups.asKeyValueRange())
            option.groups.insert(turned(name), group)->hall = turned(group.hall);
        for (const auto& [name, bundle] : old.bundles.asKeyValueRange()) {
            Bundle& copy = option.bundles[turned(name)] = bundle;
            copy.from = turned(bundle.from);
            copy.to = turned(bundle.to);
        }
        return project;
    }

    static Project fromTheOtherEnd(Project project) {
        for (Bundle& bundle : optionOf(project).bundles)
            std::swap(bundle.from, bundle.to);
        return project;
    }

    static Project withJobsReversed(Project project) {
        std::ranges::reverse(project.study.jobs);
        return project;
    }

    /// The first members of a group become one of their own, with the same cables in lists.
    static Project split(Project project, const GroupId& name, int first) {
        const Option old = optionOf(project);
        Option& option = optionOf(project);
        const GroupId part(name.text + "-part");
        option.groups.insert(part, old.groups[name])->count = first;
        option.groups[name].count -= first;
        for (const BundleId& id : old.bundles.keys()) {
            const Bundle bundle = old.bundles[id];
            if (bundle.from != name && bundle.to != name)
                continue;
            Bundle rest = bundle;
            rest.pattern = Pattern::List;
            rest.planes = rest.links = 1;
            Bundle own = rest;
            (bundle.from == name ? own.from : own.to) = part;
            forEachCable(project.catalog, old, bundle, [&](const CableEnds& ends) {
                IndexPair pair{ends.from, ends.to};
                int& member = bundle.from == name ? pair.from : pair.to;
                Bundle& into = member < first ? own : rest;
                member -= member < first ? 0 : first;
                into.pairs.append(pair);
            });
            option.bundles[id] = rest;
            option.bundles[BundleId(id.text + "-part")] = own;
        }
        return project;
    }

    using Timings = QMap<JobId, JobTiming>;

    static Timings timingsOf(const Project& project) {
        Timings timings;
        const Result result = answer(project, Section::Jobs);
        for (const JobResult& job : result.jobs->jobs)
            timings.insert(job.name, job.timing.value_or(JobTiming()));
        return timings;
    }

    /// Empty unless some job is slower in `after` by more than a share, and by more than `errors` standard errors.
    static QString slowerIn(const Timings& after, const Timings& before, double share, double errors) {
        for (const auto& [job, was] : before.asKeyValueRange()) {
            const JobTiming now = after[job];
            if (was.time.value == 0 || now.time / was.time > 1 + share + errors * std::hypot(was.noise, now.noise))
                return QString("%1 takes %2 s against %3 s").arg(job.text).arg(now.time.value).arg(was.time.value);
        }
        return {};
    }

    static QString differenceOf(const Timings& a, const Timings& b, double share, double errors = 0) {
        return slowerIn(a, b, share, errors) + slowerIn(b, a, share, errors);
    }

    static void requireNone(const QString& difference) { require(difference.isEmpty(), difference); }

private slots:
    void namesOrderAndEndsChangeNothing() {
        checkProperty(designs, [](Dice& dice) {
            const Project project = randomDesign(dice);
            const Timings timings = timingsOf(project);
            requireNone(differenceOf(timingsOf(renamed(project)), timings, 1e-9));
            requireNone(differenceOf(timingsOf(withJobsReversed(project)), timings, 0.002));
            requireNone(differenceOf(timingsOf(fromTheOtherEnd(project)), timings, 0.002));
        });
    }

    void namesChangeNoFailureStormOrCost() {
        for (quint32 seed = 0; seed < 6; ++seed) {
            Dice dice(seed);
            const Project project = randomDesign(dice);
            const Result plain = analyze(project, 0);
            const Result other = analyze(renamed(project), 0);
            QNEAR(other.failure->worstSlowdown.value_or(0), plain.failure->worstSlowdown.value_or(0), 1e-9);
            QCOMPARE(other.failure->fatalParts, plain.failure->fatalParts);
            QCOMPARE(other.pause.value_or(PauseResult()).stalledGpus, plain.pause.value_or(PauseResult()).stalledGpus);
            QNEAR(other.total->total().value_or(Money()).value, plain.total->total().value_or(Money()).value, 1e-6);
        }
    }

    void splittingAGroupChangesNothing() {
        checkProperty(designs, [](Dice& dice) {
            const Project project = randomDesign(dice);
            const Project parted =
                dice.oneIn(2) ? split(project, GroupId("gpu-a"), 3) : split(project, GroupId("spine-b"), 1);
            requireNone(differenceOf(timingsOf(parted), timingsOf(project), 0.01, 3));
        });
    }

    void theSeedMovesAMeanOnlyWithinItsNoise() {
        checkProperty(designs, [](Dice& dice) {
            Project project = randomDesign(dice);
            const Timings timings = timingsOf(project);
            project.study.seed = 2;
            requireNone(differenceOf(timingsOf(project), timings, 1e-9, 3.5));
            requireNone(differenceOf(timingsOf(project), timings, 0.04));
        });
    }

    // With rivals, capacity that frees one job can crowd another, so these have one.
    void moreCapacityNeverSlows() {
        checkProperty(designs, [](Dice& dice) {
            Project project = randomDesign(dice);
            project.study.jobs.resize(1);
            jobOf(project).gpus.reset();
            const Timings before = timingsOf(project);
            Bundle& bundle = bundleOf(project, dice.oneOf<const char*>({"up-a", "up-b", "wan"}));
            if (dice.oneIn(2))
                bundle.links *= 2;
            else
                bundle.rate = Gbps(800);
            requireNone(slowerIn(timingsOf(project), before, 0.01, 2));
        });
    }

    void aQueueBeforeALongLinkIsNotTakenForALocalOne() {
        // Two leaves of a hall have like uplinks. The ring leaves one for its neighbour, and the other for the far
        // hall.
        Project project = railHalls(6);
        project.catalog.switches[ModelId("box")] = {.ports = 512, .portRate = Gbps(800), .buffer = Megabytes(256)};
        for (const QString hall : {"a", "b"}) {
            optionOf(project).groups[GroupId("leaf-" + hall)].count = 2;
            optionOf(project).groups[GroupId("spine-" + hall)].count = 2;
            optionOf(project).bundles[BundleId("access-" + hall)].pattern = Pattern::Tor;
            optionOf(project).bundles[BundleId("up-" + hall)].links = 1;
        }
        bundleOf(project, "wan").planes = 2;
        bundleOf(project, "wan").length = Metres(30'000);
        const JobTiming atTheLeaf = timingOf(project);
        // Faster uplinks move that queue one switch on, to a link of the same rate and as far from the receiver.
        bundleOf(project, "up-a").rate = bundleOf(project, "up-b").rate = Gbps(800);
        QVERIFY(atTheLeaf.queueing > atTheLeaf.time * 0.1);
        QNEAR(timingOf(project).time.value, atTheLeaf.time.value, 0.02);
    }

    void aLossNeverSpeedsUp() {
        checkProperty(designs, [](Dice& dice) {
            Project project = randomDesign(dice);
            project.study.jobs.resize(1);
            jobOf(project).gpus.reset();
            require(answer(project, Section::Failure, {}, {"spine-a[0]"}).failure->cases.first().slowdown >= 1);
            // A reported failure counts no gain, so the same loss is also drawn.
            Project lacking = split(project, GroupId("spine-a"), 1);
            optionOf(lacking).groups.remove(GroupId("spine-a-part"));
            optionOf(lacking).bundles.removeIf([](const auto& it) { return it.key().text.endsWith("-part"); });
            requireNone(slowerIn(timingsOf(project), timingsOf(lacking), 0.01, 2));
        });
    }

    void noCutBoundIsBeaten() {
        checkProperty(designs, [](Dice& dice) {
            Project project = randomDesign(dice);
            project.study.jobs.resize(1);
            Job& job = jobOf(project);
            job.gpus.reset();
            const Option& option = optionOf(project);
            const double inA = 8 * option.groups[GroupId("gpu-a")].count;
            const double all = inA + 8 * option.groups[GroupId("gpu-b")].count;
            // What a set of GPUs must take in from the others, whatever the algorithm.
            const auto into = [&](double gpus) {
                return job.bytes * (job.collective == Collective::AllReduce   ? 1
                                    : job.collective == Collective::AllGather ? (all - gpus) / all
                                                                              : gpus * (all - gpus) / all);
            };
            const auto capacityOf = [&](const char* name) {
                return Gbps(400) *
                       static_cast<double>(cableCount(project.catalog, option, option.bundles[BundleId(name)]));
            };
            const Seconds time = timingOf(project).time;
            require(time > timeToSend(into(inA), std::min(capacityOf("wan"), capacityOf("up-a"))));
            require(time > timeToSend(into(all - inA), std::min(capacityOf("wan"), capacityOf("up-b"))));
            require(time > timeToSend(into(8), Gbps(8 * 400)));
        });
    }

    void everyLostCableAndSpineShowsUnderEcmp() {
        Project project = clos(4, 8, 8);
        optionOf(project).fabric = {};
        optionOf(project).placement = Placement::Scattered;
        double before = 1;
        for (const QStringList& parts :
             {QStringList{"up[0]"}, {"spine[0]"}, {"spine[0]", "spine[1]"}, {"spine[0]", "spine[1]", "spine[2]"}}) {
            const double slowdown =
                answer(project, Section::Failure, {}, parts).failure->cases.first().slowdown.value_or(0);
            QVERIFY2(slowdown > before * 1.003 && slowdown < 8.0 / 5, qPrintable(QString::number(slowdown)));
            before = slowdown;
        }
    }
};

FABRICAST_SUITE(InvariantsTest)
#include "invariants_test.moc"
