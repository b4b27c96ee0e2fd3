#include "core/lab/engine_run.h"
#include "core/network/route.h"
#include "core/traffic/streams.h"

#include <unordered_map>

namespace fabricast::lab {
namespace {

/// Lays one flow after another on the shortest path that adds least to the squares of the links' loads.
class PathEvener {
public:
    explicit PathEvener(const Forwarding& forwarding)
        : m_forwarding(forwarding), m_network(forwarding.network()), m_router(forwarding) {}

    /// Empty if there is none.
    std::vector<LinkIndex> pathOf(NodeIndex from, NodeIndex to) {
        const std::optional<Route> route = m_router.route({&from, 1}, m_forwarding.targetOf(to));
        if (!route)
            return {};
        const Route::StepIndex end = route->steps();
        std::vector<Way> best(end + 1);
        best[end].cost = 0;
        for (Route::StepIndex step = end; step-- > 0;) {
            const auto offer = [&](LinkIndex link, Route::StepIndex next) {
                if (const double cost = costOf(link) + best[next].cost; cost < best[step].cost)
                    best[step] = {cost, link, next};
            };
            for (const Route::Hop hop : route->hopsFrom(step))
                offer(hop.link, hop.next);
            forEachLastHop(m_forwarding, route->nodes[step], to, [&](LinkIndex link) { offer(link, end); });
        }
        std::vector<LinkIndex> path;
        for (Route::StepIndex step = m_router.stepOf(from); step != end; step = best[step].next) {
            if (std::isinf(best[step].cost))
                return {};
            ++m_flowsOn[path.emplace_back(best[step].link)];
        }
        return path;
    }

private:
    struct Way {
        double cost = std::numeric_limits<double>::infinity();
        LinkIndex link = 0;
        Route::StepIndex next = 0;
    };

    [[nodiscard]] double costOf(LinkIndex link) const {
        const auto flows = m_flowsOn.find(link);
        return (2.0 * (flows == m_flowsOn.end() ? 0 : flows->second) + 1) / m_network.bundleOf(link).rate.value;
    }

    const Forwarding& m_forwarding;
    const Network& m_network;
    Router m_router;
    std::unordered_map<LinkIndex, int> m_flowsOn;
};

} // namespace

void evenOutPaths(const Forwarding& forwarding, std::span<QueueFlow> flows) {
    PathEvener evener(forwarding);
    for (QueueFlow& flow : flows)
        if (spreadsTraffic(forwarding.network(), flow.from))
            flow.path = evener.pathOf(flow.from, flow.to);
}

} // namespace fabricast::lab
