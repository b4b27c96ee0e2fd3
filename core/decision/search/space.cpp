#include "core/decision/search/space.h"

#include "core/base/error.h"
#include "core/model/design/circuit.h"
#include "core/model/design/offers.h"
#include "core/model/editing/structure.h"
#include "core/model/editing/validate.h"
#include "core/model/study/own_prices.h"

namespace fabricast {
namespace {

/// Hashed fabrics get at least this many queue pairs, which costs nothing and evens out their collisions.
constexpr int searchedQueuePairs = 8;

/// The site as the search gives it, or else as it is drawn. The server is that of the largest group.
SizingRequest siteOf(const Catalog& catalog, const Search& search, const Option& option, QList<HallId>& halls) {
    SizingRequest site{.gpus = 0};
    int largest = 0;
    for (const Group& group : option.groups) {
        const int gpus = group.role == Role::Server ? group.count * catalog.servers[group.model].gpus : 0;
        site.gpus += gpus;
        if (gpus > std::exchange(largest, std::max(largest, gpus)))
            site.server = group.model;
        if (gpus > 0 && !halls.contains(group.hall))
            halls.append(group.hall);
    }
    std::sort(halls.begin(), halls.end());
    std::optional<Metres> apart;
    for (const Bundle& bundle : option.bundles)
        if (option.groups[bundle.from].hall != option.groups[bundle.to].hall)
            apart = std::max(apart.value_or(Metres(0)), bundle.length);
    if (!search.gpus && site.gpus == 0)
        throw InputError("study.search.gpus", say("is needed, because option %1 has no GPUs.", option.name));
    site.gpus = search.gpus.value_or(site.gpus);
    site.halls = search.halls.value_or(std::max(1, static_cast<int>(halls.size())));
    site.distance = search.distance.value_or(apart.value_or(site.distance));
    site.server = search.server.empty() ? site.server : search.server;
    if (!catalog.servers.contains(site.server))
        throw InputError("study.search.server", say("no server is called \"%1\". %2", site.server,
                                                    suggestion(site.server.text, namesOf(catalog.servers))));
    return site;
}

QList<ModelId> switchesFor(const Catalog& catalog, const Search& search, Gbps nicRate) {
    for (const QString& name : search.switches)
        if (!catalog.switches.contains(ModelId(name)))
            throw InputError("study.search.switches",
                             say("no switch is called \"%1\". %2", name, suggestion(name, namesOf(catalog.switches))));
    QList<ModelId> models;
    for (const auto& [name, model] : catalog.switches.asKeyValueRange())
        if ((search.switches.isEmpty() ? model.portRate >= nicRate : search.switches.contains(name.text)) &&
            (search.infiniband || model.transport != Transport::InfiniBand))
            models.append(name);
    if (models.isEmpty())
        throw InputError("study.search.switches", say("no switch is left to try. Name some, or allow InfiniBand."));
    return models;
}

QList<SizingRequest> shapesOf(const Catalog& catalog, const Search& search, const SizingRequest& site) {
    QList<SizingRequest> shapes;
    SizingRequest shape = site;
    for (const ModelId& model : switchesFor(catalog, search, catalog.servers[site.server].nicRate)) {
        shape.switchModel = model;
        shape.transport = catalog.switches[model].transport.value_or(Transport::Roce);
        for (const Tiers tiers :
             search.threeTiers ? QList{Tiers::Fewest, Tiers::Three, Tiers::One} : QList{Tiers::Fewest, Tiers::One}) {
            shape.tiers = tiers;
            for (const Pattern access :
                 catalog.servers[site.server].nics > 1 ? QList{Pattern::Rail, Pattern::Tor} : QList{Pattern::Tor}) {
                shape.access = access;
                for (int ratio = 1; ratio <= search.mostOversubscription; ++ratio) {
                    shape.oversubscription = ratio;
                    for (shape.linksBetween = 1; shape.linksBetween <= (site.halls > 1 ? search.mostLinksBetween : 1);
                         shape.linksBetween *= 2)
                        shapes.append(shape);
                }
            }
        }
    }
    return shapes;
}

/// The drawn halls keep their names, so that jobs and circuits find them.
Option inHalls(Option option, const QList<HallId>& names) {
    const QList<HallId> made = option.halls.keys();
    if (made.size() != names.size())
        return option;
    option.halls.clear();
    for (const HallId& name : names)
        option.halls[name] = {};
    for (Group& group : option.groups)
        group.hall = names[made.indexOf(group.hall)];
    return option;
}

/// What the study expects a cable between halls to lose with PFC off: the most that any option gives one.
double lossWithoutPfc(const Project& project) {
    double loss = 0;
    for (const Option& option : project.options)
        for (const Bundle& bundle : option.bundles)
            if (!bundle.lossless && option.groups[bundle.from].hall != option.groups[bundle.to].hall)
                loss = std::max(loss, bundle.loss);
    return loss;
}

void setBalancing(Fabric& fabric, Balancing balancing) {
    if (fabric.transport == Transport::InfiniBand) {
        fabric.routing = balancing == Balancing::Adaptive ? InfiniBandRouting::Adaptive : InfiniBandRouting::FatTree;
        return;
    }
    fabric.balancing = balancing;
    if (reordersPackets(balancing))
        fabric.recovery = Recovery::Selective;
    else
        fabric.queuePairs = std::max(fabric.queuePairs, searchedQueuePairs);
}

void addVariants(QList<Blueprint>& fabrics, const Catalog& catalog, const Search& search, const SizingRequest& shape,
                 const SizedFabric& sized, double loss) {
    const bool ethernet = shape.transport == Transport::Roce;
    const std::pair<Balancing, bool> balancings[] = {{Balancing::Ecmp, true},
                                                     {Balancing::Flowlet, search.flowlet && ethernet},
                                                     {Balancing::Spray, search.spray && ethernet},
                                                     {Balancing::Adaptive, search.adaptive}};
    for (const auto& [balancing, allowed] : balancings) {
        if (!allowed || (sized.spines == 0 && balancing != Balancing::Ecmp) ||
            !canBalance(catalog, sized.option, balancing))
            continue;
        for (const bool lossless : {true, false}) {
            if (!lossless && (!ethernet || shape.halls == 1))
                continue;
            Option& option = fabrics.emplace_back(Blueprint{shape, lossless, balancing, sized}).sized.option;
            if (sized.spines > 0)
                setBalancing(option.fabric, balancing);
            option.fabric.sumsInSwitches = catalog.switches[shape.switchModel].reduction.value_or(false);
            for (Bundle& bundle : option.bundles) {
                bundle.lossless = lossless || option.groups[bundle.from].hall == option.groups[bundle.to].hall;
                bundle.loss = bundle.lossless ? 0 : loss;
            }
        }
    }
}

/// What the dearest quote for a Direct Connect adds to the cloud's price for its port, as it is typed.
double carrierFee(const Project& project) {
    const Economics& economics = project.study.economics;
    double fee = 0;
    for (const Option& option : project.options)
        for (const Circuit& circuit : option.circuits)
            if (circuit.kind != CircuitKind::Internet)
                fee = std::max(fee, typedMonthly(circuit, economics) - economics.typed().of(portPriceOf(circuit)));
    return fee;
}

Circuit directConnect(const Project& project, CircuitKind kind, Gbps rate, const HallId& hall) {
    Circuit circuit{.kind = kind, .hall = hall, .rate = rate, .assumed = {"monthly"}};
    const double fee = carrierFee(project);
    if (fee > 0)
        circuit.monthly = Money(project.study.economics.typed().of(portPriceOf(circuit)) + fee);
    circuit.note = fee > 0
                       ? say("At the cloud's price for the port, with the carrier's fee of the study's dearest quote.")
                       : say("At the cloud's price for the port, with an estimate of the carrier's fee.");
    return circuit;
}

/// Those that the options have, with their quoted prices, and each Direct Connect on sale: before the option's own
/// circuits as backups, or as a pair.
QList<CircuitSet> circuitSetsOf(const Project& project, const CircuitSet& own, const QList<HallId>& halls) {
    QList<CircuitSet> sets;
    const auto add = [&](CircuitSet set) {
        for (Circuit& circuit : set) {
            circuit.hall = halls.contains(circuit.hall) ? circuit.hall : halls.first();
            circuit.x = circuit.y = std::nullopt;
        }
        if (!sets.contains(set))
            sets.append(set);
    };
    add(own);
    if (project.study.burst.isEmpty())
        return sets;
    for (const Option& option : project.options)
        add(option.circuits);
    for (const CircuitKind kind : {CircuitKind::DirectHosted, CircuitKind::DirectDedicated}) {
        for (const cloud::Port& port : cloud::portsOf({.kind = kind})) {
            const Circuit bought = directConnect(project, kind, port.rate, halls.last());
            CircuitSet set = own;
            for (Circuit& circuit : set)
                circuit.role = CircuitRole::Backup;
            set[CircuitId(freeName("direct", namesOf(set)))] = bought;
            add(set);
            std::array pair{bought, bought};
            pair[0].location = say("first location");
            pair[1].location = say("second location");
            pair[1].hall = halls.first();
            add({{CircuitId("direct"), pair[0]}, {CircuitId("direct-2"), pair[1]}});
        }
    }
    return sets;
}

} // namespace

Catalog withBuiltInModels(const Catalog& own) {
    Catalog all = builtInCatalog();
    all.servers.insert(own.servers);
    all.switches.insert(own.switches);
    all.optics.insert(own.optics);
    return all;
}

QList<Job> jobsToSearch(const Project& project) {
    QList<Job> jobs = project.study.jobs;
    const auto isFilled = [&](const Option& option) {
        int gpus = 0;
        for (const Group& group : option.groups)
            gpus += group.role == Role::Server ? group.count * project.catalog.servers[group.model].gpus : 0;
        return jobs.first().gpus == gpus;
    };
    if (project.study.search.gpus && jobs.size() == 1 && std::ranges::all_of(project.options, isFilled))
        jobs.first().gpus.reset();
    return jobs;
}

Project SearchSpace::projectOf(const Blueprint& fabric, const CircuitSet& set) const {
    Project project = frame;
    project.options = {fabric.sized.option};
    project.options.first().circuits = set;
    return project;
}

SearchSpace searchSpaceOf(const Project& project, int option) {
    const Search& search = project.study.search;
    const Option& drawn = project.options[option];
    for (const Job& job : project.study.jobs)
        if (job.storageRead.value > 0 || job.checkpointWrite.value > 0)
            throw InputError("study.jobs", say("job %1 uses storage, and the search draws none. Search without that "
                                               "traffic, and add the storage to the design that you take.",
                                               job.name));
    SearchSpace space{project};
    const Catalog& catalog = space.frame.catalog = withBuiltInModels(project.catalog);
    space.frame.options.clear();
    space.frame.study.jobs = jobsToSearch(project);
    space.frame.study.economics.choosesOptics = true;
    space.frame.study.questions.clear();
    space.frame.study.waivers.removeIf([](const Waiver& it) { return !it.options.isEmpty() || !it.places.isEmpty(); });
    space.frame.study.ranges.clear();

    QList<HallId> halls;
    std::optional<InputError> refusal;
    QList<Option> seen;
    for (const SizingRequest& shape : shapesOf(catalog, search, siteOf(catalog, search, drawn, halls))) {
        try {
            SizedFabric sized = sizeFabric(catalog, shape);
            sized.option = inHalls(sized.option, halls);
            sized.option.name = OptionId(say("Found"));
            sized.option.placement = drawn.placement;
            sized.option.standby = drawn.standby;
            // What the senders need to fill a long cable costs nothing, and does not depend on the switches.
            sized.option.fabric.ncclBuffer = drawn.fabric.ncclBuffer;
            sized.option.fabric.channelsPerNic = drawn.fabric.channelsPerNic;
            sized.option.fabric.queuePairs = drawn.fabric.queuePairs;
            if (!seen.contains(sized.option))
                addVariants(space.fabrics, catalog, search, shape, sized, lossWithoutPfc(project));
            seen.append(sized.option);
        } catch (const InputError& error) {
            refusal = refusal.value_or(error);
        }
        if (space.fabrics.size() > mostFabricsSearched)
            throw InputError("study.search",
                             say("the choices make more than %1 fabrics. Narrow them.", mostFabricsSearched));
    }
    if (space.fabrics.isEmpty())
        throw InputError("study.search",
                         say("no switch can build this fabric. %1", refusal ? refusal->message() : QString()));
    space.circuits = circuitSetsOf(project, drawn.circuits, space.fabrics.first().sized.option.halls.keys());
    checked(space.projectOf(space.fabrics.first(), space.circuits.first())); // a job may name a hall that is gone
    return space;
}

} // namespace fabricast
