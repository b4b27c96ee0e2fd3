#include "core/measure/benchmark.h"

#include "core/analysis/jobs/result.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/network/network.h"
#include "core/workload/schedule.h"

namespace fabricast {
namespace {

QList<ModelId> serverModelsOf(const Option& option) {
    QList<ModelId> models;
    for (const Group& group : option.groups)
        if (group.role == Role::Server && !models.contains(group.model))
            models.append(group.model);
    return models;
}

/// The cables of a bundle that end on NICs which are left. A list takes each server's NICs in turn, so a NIC's second
/// cable comes after every NIC's first.
QList<IndexPair> cablesLeft(const Network& network, const BundleInfo& bundle, const Catalog& catalog) {
    std::map<NodeIndex, int> cablesAt;
    std::multimap<std::pair<int, NodeIndex>, IndexPair> inTurn;
    for (LinkIndex link = 2 * bundle.firstCable; link < 2 * (bundle.firstCable + bundle.cables); link += 2) {
        const DeviceIndex from = network.deviceOf(network.tail(link));
        const DeviceIndex to = network.deviceOf(network.head(link));
        const NodeIndex nic = network.gpusOf(from) > 0 ? network.tail(link) : network.head(link);
        const DeviceIndex server = network.deviceOf(nic);
        const auto position = static_cast<int>(nic - network.devices()[server].firstNode);
        if (position < catalog.servers[network.groupOf(server).spec.model].nics)
            inTurn.insert({{cablesAt[nic]++, nic},
                           {static_cast<int>(from - network.groupOf(from).firstDevice),
                            static_cast<int>(to - network.groupOf(to).firstDevice)}});
    }
    QList<IndexPair> pairs;
    for (const auto& [turn, pair] : inTurn)
        pairs.append(pair);
    return pairs;
}

/// Jobs fill whole servers, so a run that used only some GPUs of each gets servers of that size.
Project withRanksPerServer(Project benchmark, int ranks) {
    benchmark = withFewerNics(benchmark, [&](const ServerModel& server) {
        return server.gpus > ranks ? (server.nics * ranks + server.gpus - 1) / server.gpus : server.nics;
    });
    for (ServerModel& server : benchmark.catalog.servers)
        server.gpus = std::min(server.gpus, ranks);
    return benchmark;
}

Algorithm forcedAlgorithmOf(const NcclSettings& settings) {
    const QList<NcclAlgorithm> allowed = settings.algorithms ? settings.algorithms->value : QList<NcclAlgorithm>();
    if (allowed.size() != 1)
        return Algorithm::Auto;
    constexpr std::array algorithms{Algorithm::Ring, Algorithm::Tree, Algorithm::Auto, Algorithm::InNetwork};
    return algorithms.at(static_cast<std::size_t>(allowed.first()));
}

/// A variable is the same on every server, whatever the option's overrides say.
void setEverywhere(Option& option, const std::function<void(Fabric&)>& set) {
    set(option.fabric);
    for (Override& own : option.overrides)
        set(own.values);
}

Project withSettings(Project benchmark, const NcclRun& run) {
    const NcclSettings& set = run.settings;
    benchmark = withWindows(withAlgorithm(benchmark, forcedAlgorithmOf(set)),
                            set.queuePairs ? std::optional(set.queuePairs->value) : std::nullopt,
                            set.buffer ? std::optional(set.buffer->value) : std::nullopt);
    if (run.lacksNvls || !set.disablesNvls.isEmpty() ||
        !(set.allows(NcclAlgorithm::Nvls) || set.allows(NcclAlgorithm::CollNet)))
        for (ServerModel& server : benchmark.catalog.servers)
            server.nvlinkReduction = NvlinkReduction::Off;
    // NCCL finds two channels for each NIC at least. A limit on them is tried as a cause.
    constexpr int mostChannels = 64;
    if (const int each =
            set.leastChannels ? std::min(set.leastChannels->value, mostChannels) / mostNicsOf(benchmark) : 0;
        each > 2)
        setEverywhere(benchmark.options.first(), [&](Fabric& it) { it.channelsPerNic = each; });
    return benchmark;
}

} // namespace

Project benchmarkOf(const Project& project, int option, const NcclRun& run) {
    if (!run.collective)
        throw InputError({}, run.whyNoCollective);
    if (!run.ranks)
        throw InputError({}, run.whyNoRanks);
    if (run.groups > 1)
        throw InputError({}, say("The run was split into %1 groups, and there is no model of that.", run.groups));
    if (*run.ranks < 2)
        throw InputError({}, (say("The run has one rank, so it measures no link.") + ' ' +
                              (run.ranAlone ? whyRanAlone() : QString()))
                                 .trimmed());

    Project benchmark{.catalog = project.catalog, .options = {project.options[option]}};
    benchmark.options.first().basedOn = {};
    benchmark.study.trials = project.study.trials;
    benchmark.study.seed = project.study.seed;
    benchmark.study.jobs = {{.name = JobId("nccl-tests"),
                             .gpus = run.ranks,
                             .collective = *run.collective,
                             .bytes = run.points.last().size}};

    int largest = 0;
    for (const ModelId& model : serverModelsOf(project.options[option]))
        largest = std::max(largest, project.catalog.servers[model].gpus);
    if (!run.hosts || largest == 0)
        return withSettings(benchmark, run);
    const int perHost = (*run.ranks + *run.hosts - 1) / *run.hosts;
    if (perHost > largest)
        throw InputError({}, say("The run has %1 ranks on one host, and the servers of %2 have only %3.", perHost,
                                 project.options[option].name, counted("%n GPU", "%n GPUs", largest)));
    const bool fillsServers = perHost == largest;
    return withSettings(fillsServers || *run.hosts <= 1 ? benchmark : withRanksPerServer(benchmark, perHost), run);
}

QList<Followed> variablesFollowed(const NcclRun& run) {
    const NcclSettings& set = run.settings;
    const auto textOf = [](const auto& variable) { return variable ? variable->text : QString(); };
    QList<Followed> followed;
    for (const QString& text : {textOf(set.algorithms), set.disablesNvls, textOf(set.queuePairs), textOf(set.buffer),
                                textOf(set.leastChannels)})
        if (!text.isEmpty())
            followed.append({Followed::Kind::Variable, text});
    return followed;
}

QList<Job> setupsOf(const QList<Job>& jobs) {
    QList<Job> setups;
    for (const Job& job : jobs) {
        Job& setup = setups.emplace_back(Job{.name = job.name, .hall = job.hall, .algorithm = job.algorithm});
        setup.servers = job.servers;
    }
    return setups;
}

QList<BenchmarkVariant> variantsOf(const Project& benchmark, const NcclRun& run, const QList<Job>& jobs) {
    constexpr qsizetype mostVariants = 4;
    const Job& own = benchmark.study.jobs.first();
    const auto mayUse = [&](Algorithm algorithm) {
        return !run.settings.algorithms && !run.chosenAlgorithm && hasAlgorithm(own.collective, algorithm);
    };
    QList<Job> tried{own};
    QList<BenchmarkVariant> variants;
    const auto add = [&](const Followed& follows, const Job& job) {
        if (tried.contains(job) || variants.size() == mostVariants)
            return;
        tried.append(job);
        variants.append({follows, benchmark});
        variants.last().benchmark.study.jobs = {job};
    };
    if (!run.settings.enablesCollNet.isEmpty() && mayUse(Algorithm::InNetwork))
        add({Followed::Kind::Variable, run.settings.enablesCollNet},
            withAlgorithm(benchmark, Algorithm::InNetwork).study.jobs.first());
    for (const Job& setup : setupsOf(jobs)) {
        Job job = own;
        job.hall = setup.hall;
        job.servers = setup.servers;
        add({Followed::Kind::Placement, setup.name.text}, job);
        job.algorithm = mayUse(setup.algorithm) ? setup.algorithm : own.algorithm;
        add({Followed::Kind::Algorithm, setup.name.text}, job);
    }
    return variants;
}

Project withWindows(Project benchmark, std::optional<int> queuePairs, std::optional<Bytes> buffer) {
    constexpr int mostQueuePairs = 128;
    constexpr Bytes leastBuffer(65'536);
    Option& option = benchmark.options.first();
    if (queuePairs)
        setEverywhere(option, [&](Fabric& it) { it.queuePairs = std::min(*queuePairs, mostQueuePairs); });
    if (buffer)
        setEverywhere(option, [&](Fabric& it) { it.ncclBuffer = std::max(*buffer, leastBuffer); });
    return benchmark;
}

Project withAlgorithm(Project benchmark, Algorithm algorithm) {
    benchmark.study.jobs.first().algorithm = algorithm;
    return benchmark;
}

int mostNicsOf(const Project& benchmark) {
    int most = 1;
    for (const ModelId& model : serverModelsOf(benchmark.options.first()))
        most = std::max(most, benchmark.catalog.servers[model].nics);
    return most;
}

Project withFewerNics(Project benchmark, const std::function<int(const ServerModel&)>& nicsLeft,
                      std::optional<Gbps> rate) {
    Option& option = benchmark.options.first();
    const Network network(benchmark.catalog, option);
    for (const ModelId& model : serverModelsOf(option)) {
        ServerModel& server = benchmark.catalog.servers[model];
        server.nics = std::clamp(nicsLeft(server), 1, server.nics);
        server.nicRate = rate.value_or(server.nicRate);
    }
    const auto hasGpus = [&](const GroupId& group) { return network.group(group).server.gpus > 0; };
    for (const BundleInfo& info : network.bundles()) {
        if (!hasGpus(info.spec.from) && !hasGpus(info.spec.to))
            continue;
        Bundle& bundle = option.bundles[info.name];
        bundle.pattern = Pattern::List;
        bundle.pairs = cablesLeft(network, info, benchmark.catalog);
        bundle.rate = rate.value_or(info.rate);
    }
    return benchmark;
}

JobResult runBenchmark(const Project& benchmark, const Work& work) {
    return analyze(benchmark, 0, {{Section::Jobs}}, work.quiet()).jobs->jobs.first();
}

Seconds timeAtSize(const JobResult& job, Bytes size) {
    const JobTiming timing = job.timing.value_or(JobTiming());
    const QList<SizePoint>& curve = timing.curve;
    if (size == job.bytes || curve.size() < 2)
        return timing.time;
    // Time is a straight line in size while the algorithm and protocol stay the same.
    const auto after = std::partition_point(curve.begin() + 1, curve.end() - 1,
                                            [&](const SizePoint& point) { return point.size < size; });
    const SizePoint& before = *std::prev(after);
    return before.time + (after->time - before.time) * ((size - before.size) / (after->size - before.size));
}

} // namespace fabricast
