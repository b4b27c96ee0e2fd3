#pragma once

#include "core/fluid/mixing.h"
#include "core/fluid/queues/queues.h"
#include "tests/support/queue_verdict.h"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace fabricast::test {

/// 100 Gbit/s: 12,500 bytes in a microsecond.
constexpr double hundredGig = 12.5e9;

/// A flow case drawn by naming paths, such as "a s0 s1 b". New cables run at 100 Gbit/s and take 1 µs.
struct QueueSketch : fluid::FlowCase {
    fluid::NodeIndex node(const std::string& id) {
        const auto found = std::ranges::find(nodes, id, &fluid::CaseNode::id);
        if (found != nodes.end())
            return found - nodes.begin();
        nodes.push_back({id, id.front() == 's'});
        return nodes.size() - 1;
    }

    fluid::LinkIndex link(const std::string& from, const std::string& to) {
        const fluid::NodeIndex a = node(from);
        const fluid::NodeIndex b = node(to);
        for (fluid::LinkIndex link = 0; link < 2 * cables.size(); ++link)
            if (senderOf(link) == a && receiverOf(link) == b)
                return link;
        cables.push_back({a, b, hundredGig, 1e-6});
        return 2 * cables.size() - 2;
    }

    fluid::CaseCable& cable(const std::string& from, const std::string& to) {
        const fluid::LinkIndex index = link(from, to);
        return cables[index / 2];
    }

    fluid::CaseFlow& flow(const std::string& path, double bytes) {
        fluid::CaseFlow flow{.id = std::to_string(flows.size()), .bytes = bytes};
        std::istringstream words(path);
        std::string at;
        words >> at;
        for (std::string next; words >> next; at = next)
            flow.path.push_back(link(at, next));
        flow.from = senderOf(flow.path.front());
        flow.to = node(at);
        return flows.emplace_back(flow);
    }

    /// Senders h0, h1... each send along `rest`.
    void incast(int senders, const std::string& rest, double bytes) {
        for (int sender = 0; sender < senders; ++sender)
            flow("h" + std::to_string(flows.size()) + ' ' + rest, bytes);
    }

    /// Each switch of a ring has a flow that goes `hops` links round it.
    void ring(int switches, int hops, double bytes) {
        for (int first = 0; first < switches; ++first) {
            std::string path = "h" + std::to_string(first);
            for (int hop = 0; hop <= hops; ++hop)
                path += " s" + std::to_string((first + hop) % switches);
            flow(path + " r" + std::to_string(first), bytes);
        }
    }

    void useDcqcn() {
        ecn = {20e3, 200e3, 0.2};
        dcqcn.emplace();
    }

    [[nodiscard]] fluid::QueueResult run(const fluid::QueueOptions& options = {}) const {
        return fluid::runQueues(*this, options).value();
    }
};

/// The same numbers on every platform.
class SeededDraws {
public:
    explicit SeededDraws(std::uint64_t seed) : m_state(seed) {}

    double share() { return static_cast<double>((m_state = fluid::mixedIn(m_state, 1)) >> 11) * 0x1p-53; }
    double between(double least, double most) { return least + share() * (most - least); }
    int below(int limit) { return static_cast<int>(share() * limit); }
    bool chance(double odds) { return share() < odds; }
    double among(std::initializer_list<double> values) { return values.begin()[below(values.size())]; }

private:
    std::uint64_t m_state;
};

/// A few flows of 5 to 40 MB over three leaves and two spines, under PFC that has headroom enough.
inline QueueSketch randomLosslessCase(std::uint64_t seed, bool withDcqcn) {
    SeededDraws draws(seed);
    QueueSketch sketch;
    const auto named = [](const char* kind, int index) { return kind + std::to_string(index); };
    for (int flow = 0, flows = 3 + draws.below(8); flow < flows; ++flow) {
        const int from = draws.below(12);
        const int to = draws.below(3);
        std::string path = named("h", from) + named(" sl", from % 3);
        if (from % 3 != to)
            path += named(" ss", draws.below(2)) + named(" sl", to);
        const double bytes = draws.between(5e6, 40e6);
        sketch.flow(path + named(" r", to), bytes).start = draws.among({0, 0, 1e-3, 2.5e-3});
    }
    for (fluid::CaseCable& cable : sketch.cables) {
        cable.rate *= draws.among({0.5, 1, 1, 1, 2});
        cable.delay *= draws.among({0.2, 1, 1, 3});
    }
    const double xoff = draws.among({250e3, 500e3, 1e6});
    sketch.header = 48;
    sketch.pfc = {.xoff = xoff, .xon = xoff - 20e3, .headroom = 200e3};
    if (withDcqcn)
        sketch.useDcqcn();
    return sketch;
}

/// The same with every feature thrown in at random.
inline QueueSketch randomTroubledCase(std::uint64_t seed) {
    SeededDraws draws(seed + 1000);
    QueueSketch sketch = randomLosslessCase(seed, draws.chance(0.5));
    if (draws.chance(0.2))
        sketch.ring(4, 3, 10e6);
    sketch.until = draws.among({2e-3, 10e-3});
    sketch.retryTimeout = 500e-6;
    sketch.pfc->enabled = draws.chance(0.8);
    sketch.pfc->headroom = draws.among({20e3, 200e3, 200e3});
    sketch.pfc->watchdog = draws.among({0, 300e-6});
    sketch.credits = draws.among({0, 0, 0, 100e3});
    sketch.classes = {{"a", 3}, {"b", 1, false, draws.chance(0.5)}, {"c", 1, true}};
    for (fluid::CaseNode& node : sketch.nodes)
        node.buffer = draws.among({1e6, 32e6});
    for (fluid::CaseFlow& flow : sketch.flows) {
        flow.trafficClass = draws.among({0, 0, 0, 1, 2});
        flow.recovery = draws.chance(0.5) ? fluid::Recovery::Selective : fluid::Recovery::GoBackN;
        flow.count = draws.among({1, 1, 4});
        flow.bytes *= draws.among({0.1, 1, fluid::unlimited});
        flow.window = draws.among({100e3, fluid::unlimited, fluid::unlimited});
        if (draws.chance(0.2))
            flow.congestionControl = fluid::CongestionControl::SlowStart;
        if (draws.chance(0.2))
            flow.onTime = flow.offTime = 700e-6;
        if (draws.chance(0.1))
            sketch.lane(flow.path[1], flow.trafficClass).lossShare = 1e-3;
        if (draws.chance(0.15))
            sketch.stalls.push_back({flow.to, 500e-6, draws.among({1.5e-3, fluid::never}), draws.among({0, 0.3})});
    }
    return sketch;
}

inline double lastFinishOf(const fluid::QueueResult& result) {
    return std::ranges::max(result.flows, {}, &fluid::FlowOutcome::finish).finish;
}

} // namespace fabricast::test
