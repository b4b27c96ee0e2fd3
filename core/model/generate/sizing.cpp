#include "core/model/generate/sizing.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/design/wiring.h"

namespace fabricast {
namespace {

constexpr int mostHalls = 26;           // they are named A to Z
constexpr int mostCablesPerPair = 1024; // the range of Bundle::links

constexpr int dividedUp(int count, int by) {
    return (count + by - 1) / by;
}

/// The switches above one switch, and its cables to each of them.
struct FanOut {
    int switches = 0;
    int links = 0;

    [[nodiscard]] int cables() const { return switches * links; }
};

/// The fewest switches that take `needed` cables from each of `below` switches. Those have `room` ports for them, and
/// the switches above have `roomAbove`.
std::optional<FanOut> fanOut(int needed, int room, int below, int roomAbove) {
    for (int switches = std::min(2, room); switches > 0 && switches <= room; ++switches) {
        const FanOut fan{switches, dividedUp(needed, switches)};
        if (fan.cables() <= room && fan.links <= std::min(roomAbove / below, mostCablesPerPair))
            return fan;
    }
    return std::nullopt;
}

struct HallShape {
    int leaves = 0;
    int pods = 1;
    FanOut spines; ///< of one pod
    FanOut cores;  ///< of one plane: each spine of a pod is in a plane of its own

    [[nodiscard]] int spineCount() const { return pods * spines.switches; }
    [[nodiscard]] int coreCount() const { return spines.switches * cores.switches; }
    [[nodiscard]] int topCount() const { return pods > 1 ? coreCount() : spineCount(); }
    [[nodiscard]] int switchCount() const { return leaves + spineCount() + coreCount(); }
};

/// Sizes one hall.
class HallSizer {
public:
    HallSizer(const SizingRequest& request, const ServerModel& server, const SwitchModel& model, int servers)
        : m_request(request), m_servers(servers), m_nics(server.nics), m_ports(model.ports),
          m_topPorts(model.ports - (request.halls - 1) * request.linksBetween),
          m_cableShare(std::min(server.nicRate, model.portRate) / model.portRate),
          m_portShare(portsTaken(std::min(server.nicRate, model.portRate), model)) {}

    [[nodiscard]] HallShape shape() const {
        if (m_request.tiers == Tiers::One)
            return oneTier();
        if (m_topPorts < 1)
            throw InputError(
                say("Cables between halls"),
                say("they would take all %1 ports of each top switch. Choose fewer cables or fewer halls.", m_ports));
        if (serversPerBlock() == 0)
            throw InputError(say("Switch"), say("%1 ports are too few for one server and its uplinks. Choose a switch "
                                                "with more ports, or allow more oversubscription.",
                                                m_ports));
        if (m_request.tiers != Tiers::Three)
            if (const auto flat = twoTiers())
                return *flat;
        if (m_request.tiers == Tiers::Two)
            throw InputError(say("Tiers"), say("a hall needs %1 leaves, and a spine has ports for %2. Choose three "
                                               "tiers, more halls or a switch with more ports.",
                                               fewestLeaves(), m_topPorts));
        if (const auto deep = threeTiers())
            return *deep;
        if (m_servers == 1)
            throw InputError(say("Tiers"), say("three tiers need at least two servers in a hall. Choose two tiers."));
        throw InputError(say("GPUs"), say("a hall needs %1 leaves, which is more than three tiers of %2-port switches "
                                          "can join. Choose more halls, more oversubscription or a switch with more "
                                          "ports.",
                                          fewestLeaves(), m_ports));
    }

    [[nodiscard]] double oversubscription(const HallShape& shape) const {
        return shape.spines.cables() > 0 ? downlinks(shape.leaves) * m_cableShare / shape.spines.cables() : 1;
    }

private:
    [[nodiscard]] bool rails() const { return m_request.access == Pattern::Rail; }
    /// A block is the leaves that one server is wired to.
    [[nodiscard]] int leavesPerBlock() const { return rails() ? m_nics : 1; }
    [[nodiscard]] int roomBeside(int down) const { return m_ports - static_cast<int>(std::ceil(down * m_portShare)); }
    [[nodiscard]] bool fits(int down) const { return uplinksFor(down) <= roomBeside(down); }

    [[nodiscard]] int uplinksFor(int down) const {
        return std::max(1, static_cast<int>(std::ceil(down * m_cableShare / m_request.oversubscription - 1e-9)));
    }

    [[nodiscard]] int serversPerBlock() const {
        int servers = 0;
        while (servers < m_servers && fits((servers + 1) * m_nics / leavesPerBlock()))
            ++servers;
        return servers;
    }

    /// On the fullest leaf.
    [[nodiscard]] int downlinks(int leaves) const {
        if (leaves < leavesPerBlock())
            return m_servers * (m_nics / leaves);
        return dividedUp(m_servers, leaves / leavesPerBlock()) * (m_nics / leavesPerBlock());
    }

    [[nodiscard]] int fewestLeaves() const {
        // A small hall puts several rails on one leaf.
        for (int leaves = 2; leaves < leavesPerBlock(); ++leaves)
            if (m_nics % leaves == 0 && fits(downlinks(leaves)))
                return leaves;
        return dividedUp(m_servers, serversPerBlock()) * leavesPerBlock();
    }

    [[nodiscard]] std::optional<FanOut> spinesAbove(int leaves, int leavesPerPod, int spinePorts) const {
        const int down = downlinks(leaves);
        return fanOut(uplinksFor(down), roomBeside(down), leavesPerPod, spinePorts);
    }

    /// Every server is on every leaf, so no traffic needs a spine.
    [[nodiscard]] HallShape oneTier() const {
        for (int leaves = 1; leaves <= leavesPerBlock() && m_request.halls == 1; ++leaves)
            if (m_nics % leaves == 0 && roomBeside(m_servers * (m_nics / leaves)) >= 0)
                return {leaves};
        throw InputError(say("Tiers"), say("one tier needs one hall, and a port on each leaf for every server."));
    }

    [[nodiscard]] std::optional<HallShape> twoTiers() const {
        const int leaves = fewestLeaves();
        const auto spines = spinesAbove(leaves, leaves, m_topPorts);
        return spines ? std::optional(HallShape{leaves, 1, *spines, {}}) : std::nullopt;
    }

    [[nodiscard]] std::optional<HallShape> threeTiers() const {
        const int blocks = dividedUp(m_servers, serversPerBlock());
        std::optional<HallShape> best;
        for (int pods = 2; pods <= std::min(m_topPorts, std::max(2, blocks)); ++pods) {
            const int blocksPerPod = dividedUp(blocks, pods);
            if (pods * blocksPerPod > m_servers)
                continue;
            const int leavesPerPod = blocksPerPod * leavesPerBlock();
            const auto spines = spinesAbove(pods * leavesPerPod, leavesPerPod, m_ports / 2);
            const int down = spines ? leavesPerPod * spines->links : 0;
            const auto cores = spines ? fanOut(down, m_ports - down, pods, m_topPorts) : std::nullopt;
            if (!spines || !cores)
                continue;
            const HallShape shape{pods * leavesPerPod, pods, *spines, *cores};
            if (!best || shape.switchCount() < best->switchCount())
                best = shape;
        }
        return best;
    }

    const SizingRequest& m_request;
    int m_servers;
    int m_nics;
    int m_ports;
    int m_topPorts;      ///< of a top switch, once the cables to other halls are in
    double m_cableShare; ///< a server's cable, as a share of a port's rate
    double m_portShare;  ///< and as a share of the port itself
};

QString hallSuffix(int hall) {
    return QChar('a' + hall);
}

GroupId groupOfHall(const QString& tier, int hall) {
    return GroupId(tier + '-' + hallSuffix(hall));
}

void addSizedHall(Option& option, const SizingRequest& request, const HallShape& shape, int servers, int index) {
    const HallId hall(hallSuffix(index).toUpper());
    const auto add = [&](const QString& tier, Role role, int count) {
        option.groups[groupOfHall(tier, index)] = {role, isHost(role) ? request.server : request.switchModel, count,
                                                   hall};
        return groupOfHall(tier, index);
    };
    const auto bundle = [&](const QString& name) -> Bundle& {
        return option.bundles[BundleId(name + '-' + hallSuffix(index))];
    };
    option.halls[hall] = {};
    const GroupId gpu = add("gpu", Role::Server, servers);
    const GroupId leaf = add("leaf", Role::Leaf, shape.leaves);
    bundle("access") = {.from = gpu, .to = leaf, .pattern = request.access};
    if (shape.spineCount() == 0)
        return;
    const GroupId spine = add("spine", Role::Spine, shape.spineCount());
    bundle("up") = {.from = leaf, .to = spine, .links = shape.spines.links, .blocks = shape.pods};
    if (shape.pods > 1)
        bundle("top") = {.from = spine,
                         .to = add("core", Role::Core, shape.coreCount()),
                         .links = shape.cores.links,
                         .planes = shape.spines.switches};
}

void joinSizedHalls(Option& option, const SizingRequest& request, const HallShape& shape) {
    const QString top = shape.pods > 1 ? "core" : "spine";
    for (int from = 0; from < request.halls; ++from) {
        for (int to = from + 1; to < request.halls; ++to) {
            const QString name = request.halls == 2 ? "between" : "between-" + hallSuffix(from) + hallSuffix(to);
            option.bundles[BundleId(name)] = {.from = groupOfHall(top, from),
                                              .to = groupOfHall(top, to),
                                              .length = request.distance,
                                              .links = request.linksBetween,
                                              .planes = shape.topCount()};
        }
    }
}

void checkRequest(const Catalog& catalog, const SizingRequest& request) {
    const auto within = [](const QString& field, std::int64_t value, std::int64_t most) {
        if (value < 1 || value > most)
            throw InputError(field, say("give a number from 1 to %1.", most));
    };
    within(say("GPUs"), request.gpus, limits::gpus);
    within(say("Halls"), request.halls, mostHalls);
    within(say("Cables between halls"), request.linksBetween, mostCablesPerPair);
    if (!(request.oversubscription >= 1))
        throw InputError(say("Oversubscription"), say("must be 1 or more."));
    if (!catalog.servers.contains(request.server) || catalog.servers[request.server].gpus == 0)
        throw InputError(say("Server"), say("no server with GPUs is called \"%1\".", request.server));
    if (!catalog.switches.contains(request.switchModel))
        throw InputError(say("Switch"), say("no switch is called \"%1\".", request.switchModel));
}

void checkSize(std::int64_t count, std::int64_t limit, const QString& things) {
    if (count > limit)
        throw InputError(say("GPUs"), say("this takes %1 %2, and a design can hold %3.", count, things, limit));
}

} // namespace

SizedFabric sizeFabric(const Catalog& catalog, const SizingRequest& request) {
    checkRequest(catalog, request);
    const ServerModel server = catalog.servers[request.server];
    const SwitchModel model = catalog.switches[request.switchModel];
    const int needed = dividedUp(request.gpus, server.gpus);
    if (needed < request.halls)
        throw InputError(say("Halls"), say("these GPUs take only %1, so some hall would be empty. Choose fewer halls.",
                                           counted("%n server", "%n servers", needed)));
    const int perHall = dividedUp(needed, request.halls);
    const std::int64_t servers = perHall * request.halls;
    checkSize(servers, limits::hosts, say("servers"));
    checkSize(servers * server.gpus, limits::gpus, say("GPUs"));
    checkSize(servers * server.nics, limits::nics, say("NICs"));

    const HallSizer sizer(request, server, model, perHall);
    const HallShape shape = sizer.shape();
    checkSize(std::int64_t{shape.switchCount()} * request.halls, limits::switches, say("switches"));
    SizedFabric sized{.gpus = perHall * request.halls * server.gpus,
                      .servers = perHall * request.halls,
                      .leaves = shape.leaves * request.halls,
                      .spines = shape.spineCount() * request.halls,
                      .cores = shape.coreCount() * request.halls,
                      .oversubscription = sizer.oversubscription(shape),
                      .cablesBetween = request.halls > 1 ? shape.topCount() * request.linksBetween : 0};
    sized.option.fabric.transport = request.transport;
    sized.rateBetween = model.portRate * sized.cablesBetween;
    for (int hall = 0; hall < request.halls; ++hall)
        addSizedHall(sized.option, request, shape, perHall, hall);
    joinSizedHalls(sized.option, request, shape);
    for (const Bundle& bundle : std::as_const(sized.option.bundles))
        sized.cables += cableCount(catalog, sized.option, bundle);
    checkSize(sized.cables, limits::cables, say("cables"));
    return sized;
}

} // namespace fabricast
