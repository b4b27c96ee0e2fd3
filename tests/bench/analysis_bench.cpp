// Whole analyses of large fabrics. The peer is the rate engine on the same ring, solved flow by flow and step by step
// as a flow-level simulator would; rates_bench sets that engine beside SimGrid.
// With an argument, runs only the cases whose name contains it.
#include "app/allocator.h"
#include "core/analysis/analyze.h"
#include "core/fluid/rates/shares.h"
#include "core/model/editing/validate.h"
#include "core/traffic/routed_workload.h"

#include <QElapsedTimer>

#include <cstdio>
#include <ctime>
#include <sys/resource.h>

using namespace fabricast;

namespace {

/// Non-blocking, with ECMP: rail-optimised pods of 1,024 GPUs on 256-port switches.
Project podsOf(int pods, Collective collective, Placement placement = Placement::Compact) {
    Project project = blankProject();
    project.catalog.switches[ModelId("wide")] = {.ports = 256};
    project.study.jobs.first().collective = collective;
    const HallId hall("hall");
    Option& option = project.options.first();
    option.placement = placement;
    option.halls[hall] = {};
    option.groups = {{GroupId("gpu"), {Role::Server, ModelId("dgx-h100"), 128 * pods, hall}},
                     {GroupId("leaf"), {Role::Leaf, ModelId("wide"), 8 * pods, hall}},
                     {GroupId("spine"), {Role::Spine, ModelId("wide"), 8 * pods, hall}},
                     {GroupId("core"), {Role::Core, ModelId("wide"), 1024, hall}}};
    option.bundles = {{BundleId("access"), {GroupId("gpu"), GroupId("leaf"), Pattern::Rail}},
                      {BundleId("up"), {.from = GroupId("leaf"), .to = GroupId("spine"), .links = 16, .blocks = pods}},
                      {BundleId("top"), {.from = GroupId("spine"), .to = GroupId("core"), .planes = 8}}};
    return checked(project);
}

/// A candidate such as a design search tries: 512 GPUs on eight rails under eight spines.
Project candidate(Placement placement) {
    Project project = podsOf(1, Collective::AllReduce, placement);
    Option& option = project.options.first();
    option.groups[GroupId("gpu")].count = 64;
    option.groups[GroupId("leaf")].count = 16;
    option.groups.remove(GroupId("core"));
    option.bundles[BundleId("up")].links = 4;
    option.bundles.remove(BundleId("top"));
    return checked(project);
}

/// As after an edit: only the runs of the queue engine are remembered.
void analyzeAgain(const Project& project, Sections sections) {
    static const Work work;
    forgetSections(*work.memo);
    analyze(project, 0, {sections}, work);
}

/// In seconds. Time on the processors is little changed by whatever else the machine runs.
struct Took {
    double clock = std::numeric_limits<double>::max();
    double processors = std::numeric_limits<double>::max();
};

/// The quickest of as many runs as start within a second and a half.
template <class Run>
Took quickest(Run run) {
    Took least;
    QElapsedTimer all;
    for (all.start(); !all.hasExpired(1500);) {
        QElapsedTimer timer;
        timer.start();
        const std::clock_t begun = std::clock();
        run();
        least.processors = std::min(least.processors, static_cast<double>(std::clock() - begun) / CLOCKS_PER_SEC);
        least.clock = std::min(least.clock, static_cast<double>(timer.nsecsElapsed()) / 1e9);
    }
    return least;
}

class Rows {
public:
    explicit Rows(QString filter) : m_filter(std::move(filter)) {
        std::puts("| Analysis, under ECMP | Time | CPU time | Peak memory so far |\n|---|--:|--:|--:|");
    }

    void add(const char* what, const Project& project, Sections sections = {Section::Jobs}) const {
        const QString name = QString("%1, %2 GPUs").arg(what).arg(project.options[0].groups[GroupId("gpu")].count * 8);
        if (!name.contains(m_filter))
            return;
        const Took took = quickest([&] { analyzeAgain(project, sections); });
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        std::printf("| %s | %.1f ms | %.1f ms | %ld MB |\n", qPrintable(name), 1e3 * took.clock, 1e3 * took.processors,
                    usage.ru_maxrss / 1000);
    }

private:
    QString m_filter;
};

/// How the time grows with the fabric. A core's speed drifts with what shares its cache, so the two sizes take turns,
/// with as many GPUs in each turn.
void compareSizes() {
    constexpr int fewPods = 13;
    constexpr int manyPods = 128;
    constexpr std::size_t turns = 15;
    const auto meanTime = [](const Project& project, int runs) {
        QElapsedTimer timer;
        timer.start();
        for (int run = 0; run < runs; ++run)
            analyzeAgain(project, {Section::Jobs});
        return static_cast<double>(timer.nsecsElapsed()) / 1e6 / runs;
    };
    const Project small = podsOf(fewPods, Collective::AllReduce);
    const Project large = podsOf(manyPods, Collective::AllReduce);
    std::vector<std::array<double, 3>> ratios;
    while (ratios.size() < turns) {
        const double few = meanTime(small, 10);
        const double many = meanTime(large, 1);
        ratios.push_back({many / few * 10 * fewPods / manyPods, few, many});
    }
    std::ranges::sort(ratios);
    const auto [median, few, many] = ratios[turns / 2];
    std::printf("\nGrowth: ten times the GPUs take %.1f times as long (%.1f and %.0f ms). That is the median of %zu "
                "turns, from %.1f to %.1f.\n",
                median, few, many, turns, ratios.front()[0], ratios.back()[0]);
}

/// One step of the ring in one trial, with a flow of the rate engine for each connection, on its first path.
double timeOneUnfoldedStep(Project project) {
    project.study.jobs.first().algorithm = Algorithm::Ring;
    const Network network(project.catalog, project.options[0]);
    const Forwarding forwarding(network);
    const auto jobs = planJobs(network, project.study);
    fluid::Sharing sharing;
    for (LinkIndex link = 0; link < network.linkCount(); ++link)
        sharing.addLink(network.bundleOf(link).rate.base());
    Router router(forwarding);
    for (const Connection& connection : jobs[0].schedule().phases[0].connections) {
        const Route route = router.route({&connection.from, 1}, forwarding.targetOf(connection.to)).value_or(Route());
        std::vector<fluid::Use> uses{{reverseOf(network.linksFrom(connection.to).front())}};
        for (Route::StepIndex step = 0; !route.hopsFrom(step).empty(); step = route.hopsFrom(step).front().next)
            uses.push_back({route.hopsFrom(step).front().link});
        sharing.addFlow(uses);
    }
    return quickest([&] { fluid::fairRates(sharing); }).processors;
}

} // namespace

int main(int argc, char** argv) try {
    keepFreedMemory();
    const Rows rows(argc > 1 ? argv[1] : "");
    const Sections searched{Section::Jobs, Section::Pause, Section::Failure};
    rows.add("Compact candidate", candidate(Placement::Compact), searched);
    rows.add("Scattered candidate", candidate(Placement::Scattered), searched);
    rows.add("All-to-all", podsOf(4, Collective::AllToAll));
    rows.add("Compact all-reduce", podsOf(16, Collective::AllReduce));
    rows.add("Compact failure sweep", podsOf(16, Collective::AllReduce), {Section::Failure});
    rows.add("Scattered all-reduce", podsOf(16, Collective::AllReduce, Placement::Scattered));
    rows.add("Scattered failure sweep", podsOf(16, Collective::AllReduce, Placement::Scattered), {Section::Failure});
    rows.add("Compact all-reduce", podsOf(128, Collective::AllReduce));
    rows.add("All-to-all", podsOf(128, Collective::AllToAll));
    rows.add("Scattered all-reduce", podsOf(128, Collective::AllReduce, Placement::Scattered));
    if (argc == 1 || QString("Growth").contains(argv[1]))
        compareSizes();
    if (argc > 1)
        return 0;
    const double step = timeOneUnfoldedStep(podsOf(16, Collective::AllReduce));
    std::printf("Peer: one ring step at 16,384 GPUs, flow by flow, takes %.2f ms, so the 32,766 steps of 32 trials "
                "would take %.0f s.\n",
                1e3 * step, step * 32'766 * 32);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
