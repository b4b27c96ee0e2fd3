#pragma once

#include "core/base/work.h"
#include "core/network/route.h"
#include "core/workload/schedule.h"

namespace fabricast {

/// All of a phase's traffic to the NICs of one target, with the paths that it may take.
struct Stream {
    struct Sender {
        Route::StepIndex step = 0;
        double share = 0;
        // For a listed connection:
        std::uint32_t receiver = 0;
        std::uint32_t connection = 0;
        NodeIndex nic = 0;
        int queuePairs = 1; ///< over all of its channels
    };

    struct Receiver {
        NodeIndex nic = 0;
        double share = 0;
        std::optional<LinkIndex> onlyLink; ///< into it, where there is no other
        std::uint32_t ports = 1;           ///< how many switches it is cabled to
        std::uint32_t address = 0;         ///< by which fat-tree tables know it
    };

    /// The smallest pieces of an all-to-all that a hash can separate.
    struct Grain {
        double nicPairShare = 0;
        double queuePairs = 1; ///< between one pair of NICs
    };

    Route route;
    std::vector<Sender> senders;
    std::vector<Receiver> receivers;
    std::optional<Grain> grain; ///< set for an exchange, whose senders each reach every receiver
    int flowlets = 1;           ///< the most that a node of the route cuts a queue pair into
    bool byTables = false;      ///< every switch with a choice has fat-tree tables
};

struct LinkLoad {
    LinkIndex link = 0;
    bool alsoInStreams = false;
    double share = 0;
};

/// A phase laid over the cables that forward. It refers to the phase, which must outlive it.
struct LongConnection {
    NodeIndex from = 0;
    NodeIndex to = 0;
    Seconds delay;
};

struct RoutedPhase {
    const Phase* phase = nullptr;
    std::vector<Stream> streams;
    std::vector<LinkLoad> fixed;  ///< on links that leave no choice, in order
    std::vector<LinkIndex> links; ///< every link that it may use, in order
    int payload = 0;              ///< the largest payload of a packet that all of those links carry
    Seconds flight;               ///< along the critical path
    Seconds longestPath;          ///< of one connection
    double windowTime = 0;        ///< for each byte of the message, because senders wait for acknowledgements
    double restTime = 0;          ///< how long its job stays silent afterwards, for each byte of the message
    bool hashed = false;          ///< some node hashes among several next hops, so the result is random
    bool adaptive = false;
    std::vector<LongConnection> longConnections; ///< a kilometre or more longer than its shortest; the longest first
};

/// Two NICs that a phase must connect, and that have no path.
struct NoPath {
    NodeIndex from = 0;
    NodeIndex to = 0;
};

/// `trees` counts, by link, the trees in which switches sum. Those of all jobs are planned together.
std::variant<RoutedPhase, NoPath> routePhase(const Forwarding& forwarding, const Phase& phase, const Work& work,
                                             std::vector<int>* trees = nullptr);

constexpr bool hashes(Balancing balancing) {
    return balancing == Balancing::Ecmp || balancing == Balancing::Flowlet;
}

/// Calls `use(link)` for each working link from a node at the end of a route to a receiver.
template <class Use>
void forEachLastHop(const Forwarding& forwarding, NodeIndex node, NodeIndex receiver, Use use) {
    for (const LinkIndex back : forwarding.network().linksFrom(receiver))
        if (forwarding.network().head(back) == node && forwarding.carries(back))
            use(reverseOf(back));
}

} // namespace fabricast
