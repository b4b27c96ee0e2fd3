#include "core/measure/suspects.h"
#include "core/present/measure/diagnosis_text.h"
#include "tests/core/designs/fabrics.h"
#include "tests/support/nccl_logs.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace fabricast {

using namespace test;

/// The logs are the model's own, with noise, so this checks the weighing of causes and not the model.
class DiagnosisPropertyTest : public QObject {
    Q_OBJECT

    template <class Choice>
    static Choice oneOf(QRandomGenerator& dice, std::initializer_list<Choice> choices) {
        return std::data(choices)[dice.bounded(static_cast<int>(choices.size()))];
    }

    /// Two halls of a random server on rails, with a job that says nothing of the run.
    static Project designFrom(QRandomGenerator& dice) {
        Project project = railHalls(oneOf(dice, {2, 3, 4}));
        ServerModel& server = project.catalog.servers[ModelId("eight")];
        server.pcie.reset();
        server.nvlink = GBps(oneOf(dice, {300, 450, 900}));
        server.nics = oneOf(dice, {2, 4, 8});
        server.nicRate = Gbps(server.nvlink > GBps(300) ? 400 : 200);
        Option& option = optionOf(project);
        for (Group& group : option.groups)
            group.count = group.role == Role::Leaf ? server.nics : group.count;
        for (Bundle& bundle : option.bundles)
            bundle.rate = server.nicRate;
        option.fabric.transport = oneOf(dice, {Transport::Roce, Transport::InfiniBand});
        option.fabric.balancing = oneOf(dice, {Balancing::Adaptive, Balancing::Ecmp});
        bundleOf(project, "wan").length = Metres(oneOf(dice, {100, 2'000, 30'000}));
        bundleOf(project, "wan").links = oneOf(dice, {1, 2, 4});
        jobOf(project) = {};
        return project;
    }

    static Job benchmarkFrom(QRandomGenerator& dice, const Project& design, int fewestServers) {
        const int inHall = design.options.first().groups[GroupId("gpu-a")].count;
        using enum Collective;
        return {.gpus = 8 * dice.bounded(fewestServers, inHall + 1),
                .collective = oneOf(dice, {AllReduce, AllReduce, AllReduce, AllGather, ReduceScatter, AllToAll})};
    }

    /// The whole run is out by up to `bias`, and each size by up to 3% more. It starts and stops at random sizes.
    static NcclRun noisyRunOn(QRandomGenerator& dice, const Project& measured, double bias, const QString& lines = {}) {
        NcclRun run = readNcclLog((lines + ncclLogOf(measured)).toUtf8()).first();
        run.gpu.clear(); // every log names an H100, whatever NVLink was drawn
        const auto within = [&](double share) { return 1 + share * (2 * dice.generateDouble() - 1); };
        const double common = within(bias);
        const Bytes from(oneOf(dice, {0.0, 1e6, 5e8}));
        const Bytes to(oneOf(dice, {2.2e9, 9e9, 2e10}));
        run.points.removeIf([&](const MeasuredPoint& it) { return it.size < from || it.size > to; });
        for (MeasuredPoint& point : run.points) {
            const double factor = common * within(0.03);
            point = {point.size, point.time * factor, point.busBandwidth / factor};
        }
        return run;
    }

    static Project withFault(Project project, Fault fault, QRandomGenerator& dice) {
        Fabric& fabric = optionOf(project).fabric;
        ServerModel& server = project.catalog.servers[ModelId("eight")];
        switch (fault) {
        case Fault::Sockets: return overSockets(project, Gbps(oneOf(dice, {2, 9, 25})));
        case Fault::DeadRail:
            return withFewerNics(project, [](const ServerModel& it) { return it.nics - (it.nics > 2 ? 2 : 1); });
        case Fault::SlowNic:
            setOverride(project, "gpu-a[1]", "server.nic_speed_share", oneOf(dice, {0.5, 0.25, 0.125}));
            break;
        case Fault::WrongRoot: fabric.misplacedNics = oneOf(dice, {1, server.nics / 2, server.nics}); break;
        case Fault::NoNvlink: server.nvlink = GBps(0); break;
        default: fabric.gpuDirect = false;
        }
        return project;
    }

    static QByteArray told(const Diagnosis& found) {
        return (QStringList{headlineOf(found)} + reasonsOf(found)).join('\n').toUtf8();
    }

    static void addSeeds() {
        QTest::addColumn<quint32>("seed");
        for (quint32 seed = 1; seed <= 28; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

private slots:
    void aHealthyClusterIsNeverBlamed_data() { addSeeds(); }

    void aHealthyClusterIsNeverBlamed() {
        QFETCH(quint32, seed);
        QRandomGenerator dice(seed);
        const Project design = designFrom(dice);
        Project measured = design;
        Job& job = jobOf(measured) = benchmarkFrom(dice, design, 1);
        if (job.collective == Collective::AllReduce)
            job.algorithm = oneOf(dice, {Algorithm::Auto, Algorithm::Ring, Algorithm::Tree});
        if (const int servers = job.gpus.value_or(0) / 8; servers > 1 && dice.bounded(3) == 0)
            job.servers = QString("gpu-a[0-%1], gpu-b[0-%2]").arg(servers - servers / 2 - 1).arg(servers / 2 - 1);

        const Diagnosis found = diagnose(design, 0, noisyRunOn(dice, measured, 0.1));
        QVERIFY2(found.agreement != Agreement::Unexplained, told(found));
        QVERIFY2(found.likely == 0 || found.fits.first().grounds == Grounds::Healthy, told(found));
    }

    void aPlantedFaultIsNamed_data() { addSeeds(); }

    void aPlantedFaultIsNamed() {
        QFETCH(quint32, seed);
        using enum Fault;
        constexpr std::array faults{Sockets, GpuDirectOff, Acs, WrongRoot, SlowNic, DeadRail, NoNvlink};
        const Fault fault = faults.at(seed % faults.size());
        QRandomGenerator dice(seed);
        // A fault that costs little on one design is within the known error there, so it is planted in another.
        for (int draw = 0; draw < 20; ++draw) {
            const Project design = designFrom(dice);
            Project healthy = design;
            jobOf(healthy) = benchmarkFrom(dice, design, 2);
            const bool forcesRing = dice.bounded(2) == 0;
            jobOf(healthy).algorithm =
                forcesRing && jobOf(healthy).collective == Collective::AllReduce ? Algorithm::Ring : Algorithm::Auto;
            jobOf(healthy).servers = "gpu-a";
            jobOf(healthy).bytes = Bytes(1e9);
            const Project measured = withFault(healthy, fault, dice);
            if (runBenchmark(measured, {}).timing.value().time < runBenchmark(healthy, {}).timing.value().time * 1.4)
                continue;
            const Diagnosis found =
                diagnose(design, 0, noisyRunOn(dice, measured, 0.02, forcesRing ? "NCCL_ALGO=Ring\n" : ""));
            QVERIFY2(std::ranges::count(found.fits.first(found.likely), fault, &Hypothesis::fault) == 1,
                     faultKey(fault).toUtf8() + '\n' + told(found));
            return;
        }
        QFAIL("the fault slowed no design");
    }
};

FABRICAST_SUITE(DiagnosisPropertyTest)

} // namespace fabricast

#include "diagnosis_property_test.moc"
