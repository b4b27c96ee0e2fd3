#include "core/measure/suspects.h"

#include "core/network/wire.h"
#include "core/traffic/window.h"

#include <set>

namespace fabricast {
namespace {

using Assumed = Premise::Kind;

template <class Edit>
Project withOptionEdited(Project benchmark, Edit edit) {
    edit(benchmark.options.first());
    return benchmark;
}

Grounds loggedIf(bool logged) {
    return logged ? Grounds::Logged : Grounds::Guessed;
}

Suspect withoutNvlink(Project benchmark, const NcclRun& run) {
    const auto gpu = otherGpuOf(benchmark, run);
    const bool lacksIt = gpu && gpu->leastNvlink == GBps(0);
    for (ServerModel& server : benchmark.catalog.servers)
        server.nvlink = GBps(0);
    const QString& variable = run.settings.disablesP2p;
    return {{Fault::NoNvlink,
             {Premise{Assumed::NvlinkRate}},
             loggedIf((run.usesHostMemory && !lacksIt) || !variable.isEmpty()),
             variable},
            benchmark};
}

/// The log's GPUs are of a slower kind than the option's, and the NICs beside them may be too.
QList<Suspect> withLoggedGpus(Project benchmark, const NcclRun& run) {
    const auto gpu = otherGpuOf(benchmark, run);
    if (!gpu || gpu->drawn < gpu->mostNvlink)
        return {};
    for (ServerModel& server : benchmark.catalog.servers)
        server.nvlink = gpu->leastNvlink;
    const Premise inside{.kind = Assumed::NvlinkRate, .bandwidth = gpu->leastNvlink};
    QList<Suspect> suspects{{{Fault::OtherServers, {inside}, Grounds::Logged}, benchmark}};
    const auto isQuicker = [&](const Group& it) {
        return it.role == Role::Server && benchmark.catalog.servers.value(it.model).nicRate > gpu->usualNic;
    };
    if (std::ranges::any_of(benchmark.options.first().groups, isQuicker))
        suspects.append(
            {{Fault::OtherServers, {inside, {.kind = Assumed::NicRate, .rate = gpu->usualNic}}, Grounds::Logged},
             withFewerNics(benchmark, &ServerModel::nics, gpu->usualNic)});
    return suspects;
}

/// Faults on the way between a GPU and its NIC.
QList<Suspect> hostSuspects(const Project& benchmark, const NcclRun& run) {
    QList<Suspect> suspects;
    const auto add = [&](const Hypothesis& cause, auto edit) {
        suspects.append({cause, withOptionEdited(benchmark, [&](Option& it) { edit(it.fabric); })});
    };
    const int nics = mostNicsOf(benchmark);
    const QString& variable = run.settings.disablesGpuDirect;
    const bool staged = run.usesGpuDirect ? !*run.usesGpuDirect : !variable.isEmpty();
    const auto stage = [](Fabric& it) { it.gpuDirect = false; };
    // NCCL gives up GPUDirect for a NIC on another root, so connections that all have it rule out both.
    if (run.usesGpuDirect != true) {
        for (const int misplaced : std::set{1, std::min(2, nics), (nics + 1) / 2, nics})
            add({Fault::WrongRoot, {Premise{Assumed::WrongRoot, misplaced, nics}}},
                [&](Fabric& it) { it.misplacedNics = misplaced; });
        add({Fault::GpuDirectOff, {Premise{Assumed::HostStaging}}, loggedIf(staged), variable}, stage);
    }
    // ACS sends GPUDirect's traffic up to the CPU and back, which loads the PCIe switch's uplink as staging does.
    if (!staged)
        add({Fault::Acs, {Premise{Assumed::ThroughCpu}}}, stage);
    // A link or a PCIe slot that trains badly loses half of its lanes or of its rate at a time.
    for (const double share : {0.5, 0.25, 0.125}) {
        const auto slow = [&](Fabric& it) { it.nicSpeed = share; };
        add({Fault::SlowNic, {Premise{.kind = Assumed::SlowNic, .share = share}}}, slow);
        // Where several NICs share that uplink, each gets less. All go at the pace of the slowest.
        if (!staged && share < 0.5 && share * nics >= 0.5)
            add({Fault::Acs, {Premise{Assumed::SharedUplink, static_cast<int>(0.5 / share)}}}, slow);
    }
    return suspects;
}

QList<Suspect> railSuspects(const Project& benchmark, const NcclRun& run) {
    const int nics = mostNicsOf(benchmark);
    const auto without = [&](int unused, Fault fault, Grounds grounds, const QString& variable = {}) {
        return Suspect{{fault, {Premise{Assumed::UnusedRails, unused, nics}}, grounds, variable},
                       withFewerNics(benchmark, [&](const ServerModel& it) { return it.nics - unused; })};
    };
    // A name in the list also selects the longer names that start with it, so what NCCL found counts for more.
    const auto& named = run.settings.nics;
    const int allowed = std::min(nics, named ? std::max(named->value, run.nicsFound.value_or(0)) : nics);
    QList<Suspect> suspects;
    if (named && allowed < nics)
        suspects.append(without(nics - allowed, Fault::Setting, Grounds::Logged, named->text));
    if (const int found = run.nicsFound.value_or(nics); found < allowed)
        suspects.append(without(nics - found, Fault::DeadRail, Grounds::Logged));
    else
        for (const int dead : std::set{1, 2, nics - 1})
            if (dead > 0 && dead < nics)
                suspects.append(without(dead, Fault::DeadRail, Grounds::Guessed));
    return suspects;
}

Project scatteredOver(const Project& benchmark) {
    return withOptionEdited(benchmark, [](Option& it) { it.placement = Placement::Scattered; });
}

bool hashesAsDrawn(const Fabric& fabric) {
    return fabric.transport == Transport::InfiniBand ? fabric.routing == InfiniBandRouting::FatTree
                                                     : fabric.balancing == Balancing::Ecmp;
}

QList<Suspect> collisionSuspects(const Project& benchmark) {
    const Option& drawn = benchmark.options.first();
    const bool infiniband = drawn.fabric.transport == Transport::InfiniBand;
    const bool asDrawn = hashesAsDrawn(drawn.fabric);
    const Grounds grounds = asDrawn ? Grounds::Healthy : Grounds::Guessed;
    const Project fixed = withOptionEdited(benchmark, [](Option& it) {
        it.fabric.balancing = Balancing::Ecmp;
        it.fabric.routing = InfiniBandRouting::FatTree;
    });
    QList<Suspect> suspects{{{Fault::Collisions,
                              {Premise{infiniband ? Assumed::FixedRoutes
                                       : asDrawn  ? Assumed::HashedAsDrawn
                                                  : Assumed::HashedInstead}},
                              grounds},
                             fixed}};
    if (drawn.placement != Placement::Scattered)
        suspects.append({{Fault::Collisions,
                          {Premise{infiniband ? Assumed::FixedRoutesScattered : Assumed::HashedScattered}},
                          grounds},
                         scatteredOver(fixed)});
    return suspects;
}

/// No published run checks how much a channel keeps in flight, and over a long link that sets the rate. These are
/// the benchmark with each share of what the model takes.
QList<Suspect> withOtherWindows(const Project& benchmark, std::initializer_list<double> shares) {
    const Option& option = benchmark.options.first();
    // NCCL's usual windows fill any shorter link many times over.
    if (std::ranges::none_of(option.bundles, [](const Bundle& it) { return it.length >= Metres(500); }))
        return {};
    const bool sends = benchmark.study.jobs.first().collective == Collective::AllToAll;
    const Bytes window = connectionWindow(option.fabric, largestPayload, sends);
    Fabric unbounded = option.fabric;
    unbounded.queuePairs = std::numeric_limits<int>::max();
    const Bytes justEnough =
        Bytes(unbounded.ncclBuffer) * (window / connectionWindow(unbounded, largestPayload, sends));
    QList<Suspect> suspects;
    for (const double share : shares)
        suspects.append(
            {{Fault::Distance, {Premise{.kind = Assumed::Window, .window = window * share}}, Grounds::Healthy},
             withWindows(benchmark, option.fabric.queuePairs * static_cast<int>(std::ceil(share)),
                         justEnough * share)});
    return suspects;
}

/// The run's servers shared between the first hall and each of a few others, as evenly as their sizes allow.
QList<Suspect> splitSuspects(const Project& benchmark, int servers) {
    constexpr qsizetype mostHalls = 4;
    QMap<HallId, std::pair<GroupId, int>> largestIn;
    for (const auto& [name, group] : benchmark.options.first().groups.asKeyValueRange())
        if (group.role == Role::Server && group.count > largestIn.value(group.hall).second)
            largestIn.insert(group.hall, {name, group.count});
    const QList<HallId> halls = largestIn.keys().mid(0, mostHalls);
    QList<Suspect> suspects;
    for (const HallId& hall : halls.mid(1)) {
        const auto [one, inOne] = largestIn[halls.first()];
        const auto [other, inOther] = largestIn[hall];
        const int far = std::min(inOther, std::max(servers / 2, servers - inOne));
        if (servers - far > inOne)
            continue;
        Project split = benchmark;
        Job& job = split.study.jobs.first();
        job.hall = {};
        job.servers = QString("%1[0-%2], %3[0-%4]")
                          .arg(one.text, QString::number(servers - far - 1), other.text, QString::number(far - 1));
        const Premise where{.kind = Assumed::SplitHalls, .halls = {halls.first(), hall}};
        suspects.append({{Fault::Distance, {where}, Grounds::Healthy}, split});
        for (Suspect it : withOtherWindows(split, {0.5, 1.5, 2.2, 3.3, 5})) {
            it.cause.premises.prepend(where);
            suspects.append(it);
        }
    }
    return suspects;
}

QList<Suspect> windowSuspects(const Project& benchmark, const NcclRun& run) {
    const Fabric& drawn = benchmark.options.first().fabric;
    const Fabric usual;
    const Project untuned = withWindows(benchmark, run.settings.queuePairs ? drawn.queuePairs : usual.queuePairs,
                                        run.settings.buffer ? drawn.ncclBuffer : usual.ncclBuffer);
    QList<Suspect> suspects;
    if (untuned != benchmark)
        suspects.append({{Fault::Setting, {Premise{Assumed::DefaultWindows}}, Grounds::Healthy}, untuned});
    return suspects + withOtherWindows(benchmark, {0.7, 0.5, 0.35, 0.25});
}

/// A small message crosses the long way from once to four times. The length is put in each server's cables.
QList<Suspect> undrawnDistanceSuspects(const Project& benchmark, Seconds addedLatency) {
    QList<Suspect> suspects;
    for (const double crossings : {1.0, 1.4, 2.0, 2.8, 4.0}) {
        const Metres way(addedLatency / flightTime(Metres(1)) / crossings);
        const auto lengthen = [&](Option& it) {
            for (Bundle& bundle : it.bundles)
                if (it.groups[bundle.from].role == Role::Server || it.groups[bundle.to].role == Role::Server)
                    bundle.length += way / 2;
        };
        suspects.append({{Fault::Distance, {Premise{.kind = Assumed::FurtherApart, .length = way}}, Grounds::Healthy},
                         withOptionEdited(benchmark, lengthen)});
    }
    return suspects;
}

bool choosesAlgorithm(const Project& benchmark) {
    const Job& job = benchmark.study.jobs.first();
    return job.collective == Collective::AllReduce && job.algorithm == Algorithm::Auto;
}

} // namespace

QList<Suspect> suspectsOf(const Project& benchmark, const NcclRun& run, int servers) {
    const QList<Suspect> inside = withLoggedGpus(benchmark, run) << withoutNvlink(benchmark, run);
    return servers < 2
               ? inside
               : inside + hostSuspects(benchmark, run) + railSuspects(benchmark, run) + collisionSuspects(benchmark);
}

QList<Suspect> otherAlgorithmsOf(const Project& benchmark, const NcclRun& run) {
    QList<Suspect> suspects;
    const auto add = [&](NcclAlgorithm theirs, Algorithm ours, Assumed kind) {
        if (choosesAlgorithm(benchmark) && run.settings.allows(theirs) &&
            run.chosenAlgorithm.value_or(theirs) == theirs)
            suspects.append({{Fault::Algorithm, {Premise{kind}}, Grounds::Healthy}, withAlgorithm(benchmark, ours)});
    };
    add(NcclAlgorithm::Ring, Algorithm::Ring, Assumed::Ring);
    add(NcclAlgorithm::Tree, Algorithm::Tree, Assumed::Tree);
    return suspects;
}

QList<Suspect> otherLayoutsOf(const Project& benchmark, const NcclRun& run, int servers,
                              std::optional<Seconds> addedLatency) {
    if (servers < 2)
        return {};
    QList<Suspect> suspects = splitSuspects(benchmark, servers) + windowSuspects(benchmark, run);
    // Where flows are hashed, this is one of the ways to collide.
    if (const Option& drawn = benchmark.options.first();
        drawn.placement != Placement::Scattered && !hashesAsDrawn(drawn.fabric))
        suspects.append(
            {{Fault::Placement, {Premise{Assumed::Scattered}}, Grounds::Healthy}, scatteredOver(benchmark)});
    return addedLatency ? suspects + undrawnDistanceSuspects(benchmark, *addedLatency) : suspects;
}

QList<Suspect> quickerSetupsOf(const Project& benchmark, const NcclRun& run) {
    const Fabric& drawn = benchmark.options.first().fabric;
    QList<Suspect> suspects;
    if (choosesAlgorithm(benchmark) && drawn.transport == Transport::InfiniBand &&
        run.settings.allows(NcclAlgorithm::CollNet))
        suspects.append({{Fault::Algorithm, {Premise{Assumed::Sharp}}, Grounds::Healthy},
                         withAlgorithm(benchmark, Algorithm::InNetwork)});
    return suspects + withOtherWindows(benchmark, {1.5, 2, 3, 4, 6, 8, 12, 16});
}

Project overSockets(const Project& benchmark, Gbps rate) {
    return withFewerNics(
        benchmark, [](const ServerModel&) { return 1; }, rate);
}

} // namespace fabricast
