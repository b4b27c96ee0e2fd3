#include "core/analysis/jobs/result.h"
#include "core/model/generate/sizing.h"

#include "core/analysis/analyze.h"
#include "core/base/error.h"
#include "core/model/design/wiring.h"
#include "core/model/generate/templates.h"
#include "tests/support/suite.h"

#include <numeric>
#include <random>

using namespace fabricast;

class SizingTest : public QObject {
    Q_OBJECT

    static Project projectWith(const ServerModel& server, const SwitchModel& model) {
        Project project = blankProject();
        project.catalog = {{{SizingRequest().server, server}}, {{SizingRequest().switchModel, model}}};
        return project;
    }

    static Project withRadix(int ports) { return projectWith({.nvlink = GBps(450), .nics = 8}, {.ports = ports}); }

    /// What the cables themselves say, counted one by one.
    struct Survey {
        int islands = 0; ///< of switches, since a server forwards nothing
        int unwiredNics = 0;
        double oversubscription = 0;
    };

    static Survey survey(const Catalog& catalog, const Option& option) {
        QMap<GroupId, int> first;
        Survey found;
        int devices = 0;
        for (const auto& [name, group] : option.groups.asKeyValueRange()) {
            first[name] = std::exchange(devices, devices + group.count);
            found.islands += isHost(group.role) ? 0 : group.count;
            found.unwiredNics += isHost(group.role) ? group.count * catalog.servers[group.model].nics : 0;
        }
        std::vector<int> parent(devices);
        std::iota(parent.begin(), parent.end(), 0);
        const auto root = [&](int device) {
            while (parent[device] != device)
                device = parent[device] = parent[parent[device]];
            return device;
        };
        std::vector<double> down(devices), up(devices);
        for (const Bundle& bundle : option.bundles) {
            const Role role = option.groups[bundle.from].role;
            const double rate = cableRate(catalog, option, bundle).value;
            const int from = first[bundle.from], to = first[bundle.to];
            forEachCable(catalog, option, bundle, [&](const CableEnds& cable) {
                if (role == Role::Server) {
                    down[to + cable.to] += rate;
                    --found.unwiredNics;
                    return;
                }
                up[from + cable.from] += rate;
                const int a = root(from + cable.from), b = root(to + cable.to);
                found.islands -= a == b ? 0 : 1;
                parent[a] = b;
            });
        }
        for (int device = 0; device < devices; ++device)
            if (down[device] > 0)
                found.oversubscription = std::max(found.oversubscription, down[device] / up[device]);
        return found;
    }

    static void checkSound(const Project& blank, const SizingRequest& request, const SizedFabric& sized) {
        const Project project = withDesign(blank, 0, sized.option, {});
        const Option& option = project.options.first();
        int gpus = 0;
        for (const auto& [name, group] : option.groups.asKeyValueRange()) {
            const PortUse use = portUse(project.catalog, option, name);
            QVERIFY2(use.used <= use.available, qPrintable(name.text));
            gpus += isHost(group.role) ? group.count * project.catalog.servers[group.model].gpus : 0;
        }
        QCOMPARE(gpus, sized.gpus);
        QVERIFY(gpus >= request.gpus);
        QVERIFY(gpus < request.gpus + request.halls * project.catalog.servers.first().gpus);
        QCOMPARE(option.halls.size(), request.halls);
        QVERIFY(request.tiers == Tiers::Fewest || (request.tiers == Tiers::Three) == (sized.cores > 0));
        const Survey found = survey(project.catalog, option);
        QCOMPARE(found.islands, 1);
        QCOMPARE(found.unwiredNics, 0);
        QCOMPARE(found.oversubscription, sized.oversubscription);
        QVERIFY(found.oversubscription <= request.oversubscription + 1e-9);
        if (gpus > 1024)
            return;
        const Result result = analyze(project, 0, {{Section::Jobs}});
        QVERIFY(result.jobs->jobs.first().timing);
    }

    static QString refusal(const Project& project, const SizingRequest& request) {
        try {
            sizeFabric(project.catalog, request);
        } catch (const InputError& error) {
            return error.field();
        }
        return {};
    }

private slots:
    void sizesTheTwoHallCase() {
        // 32 servers a hall fill 8 rail leaves. Their 256 uplinks would fill 4 spines, leaving no port for the other
        // hall, and 8 is the next count that shares 32 uplinks evenly.
        const SizedFabric sized = sizeFabric(withRadix(64).catalog, {.gpus = 512, .halls = 2});
        QCOMPARE(std::tuple(sized.servers, sized.leaves, sized.spines, sized.cores), std::tuple(64, 16, 16, 0));
        QCOMPARE(sized.cables, 512 + 512 + 8);
        QCOMPARE(sized.rateBetween, Gbps(3200));
    }

    void reachesTheLimitsOfAFatTree() {
        // With k ports, two tiers hold k²/2 NICs and three hold k³/4, in 5k²/4 switches.
        const Project project = withRadix(64);
        QCOMPARE(sizeFabric(project.catalog, {.gpus = 2048}).cores, 0);
        QCOMPARE(refusal(project, {.gpus = 2056, .tiers = Tiers::Two}), "Tiers");
        const SizedFabric full = sizeFabric(project.catalog, {.gpus = 65'536});
        QCOMPARE(full.leaves + full.spines + full.cores, 5120);
        QCOMPARE(refusal(project, {.gpus = 65'544}), "GPUs");
        for (const int halls : {1, 4}) {
            const SizingRequest request{.gpus = 131'072, .halls = halls};
            const Project wide = withRadix(halls == 1 ? 128 : 64);
            checkSound(wide, request, sizeFabric(wide.catalog, request));
        }
    }

    void saysWhatCannotBeBuilt() {
        QCOMPARE(refusal(withRadix(64), {.gpus = 0}), "GPUs");
        QCOMPARE(refusal(withRadix(64), {.gpus = 8, .halls = 2}), "Halls");
        QCOMPARE(refusal(withRadix(64), {.gpus = 8, .tiers = Tiers::Three}), "Tiers");
        QCOMPARE(refusal(withRadix(64), {.halls = 3, .linksBetween = 32}), "Cables between halls");
        QCOMPARE(refusal(withRadix(8), {.access = Pattern::Tor}), "Switch");
        QCOMPARE(refusal(withRadix(64), {.server = ModelId("none")}), "Server");
    }

    void randomRequestsAreSound() {
        std::mt19937 random(7);
        const auto among = [&]<class T>(std::initializer_list<T> values) {
            return values.begin()[random() % values.size()];
        };
        int built = 0;
        for (int trial = 0; trial < 300; ++trial) {
            Project project =
                projectWith({.gpus = among({4, 8}),
                             .nvlink = GBps(450),
                             .nics = among({1, 2, 4, 6, 8}),
                             .nicRate = Gbps(among({100, 200, 300, 400, 800}))},
                            {.ports = among({32, 36, 64, 128, 144}), .portRate = Gbps(among({400, 800}))});
            project.study.trials = 1;
            const int scale = 8 << (random() % 14);
            const SizingRequest request{.gpus = scale + static_cast<int>(random() % (scale + 1)),
                                        .halls = among({1, 1, 2, 3, 4}),
                                        .linksBetween = among({1, 2}),
                                        .access = among({Pattern::Rail, Pattern::Tor}),
                                        .tiers = among({Tiers::Fewest, Tiers::Fewest, Tiers::Two, Tiers::Three}),
                                        .oversubscription = among({1.0, 1.5, 2.0, 3.0, 7.0})};
            if (!refusal(project, request).isEmpty()) {
                // Three tiers hold k³/4 NICs in a hall, so a request for half of that has no excuse.
                const double nics = double(request.gpus) / project.catalog.servers.first().gpus *
                                    project.catalog.servers.first().nics / request.halls;
                QVERIFY2(request.tiers != Tiers::Fewest || request.gpus <= 8 * request.halls ||
                             nics > std::pow(project.catalog.switches.first().ports, 3) / 8,
                         qPrintable(QString::number(trial)));
                continue;
            }
            checkSound(project, request, sizeFabric(project.catalog, request));
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString::number(trial)));
            ++built;
        }
        QVERIFY(built > 220);
    }

    void templatesAreSoundAndLeavePortsForOtherHalls() {
        for (const HallTemplate& hall : hallTemplates()) {
            const Project project = withDesign(blankProject(), 0, hall.option, {});
            const Survey found = survey(project.catalog, hall.option);
            QCOMPARE(std::tuple(found.islands, found.unwiredNics, found.oversubscription), std::tuple(1, 0, 1.0));
            const PortUse spines = portUse(project.catalog, hall.option, GroupId("spine-a"));
            QVERIFY(spines.used < spines.available);
        }
    }

    void aDesignNeverReplacesADrawing() {
        const Project first = withDesign(blankProject(), 0, hallTemplates().first().option, "Sized");
        const Project second = withDesign(first, 0, hallTemplates().last().option, "Sized");
        QCOMPARE(first.options.size(), 1);
        QCOMPARE(second.options.first(), first.options.first());
        QCOMPARE(second.options.last().name.text, "Sized");
    }
};

FABRICAST_SUITE(SizingTest)
#include "sizing_test.moc"
