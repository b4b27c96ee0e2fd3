#include "core/fluid/rates/transfers.h"

#include "core/fluid/rates/bottlenecks.h"
#include "core/fluid/rates/folding.h"
#include "core/fluid/rates/indexed_heap.h"
#include "core/fluid/rates/tournament.h"

#include <algorithm>
#include <utility>

namespace fabricast::fluid {
namespace {

/// Events whose times differ by less than this factor happen together.
constexpr double sameMoment = 1 + 1e-12;

/// All the flows that a link holds run at one rate, so one counter serves for the bytes that each has sent. A flow is
/// done when the counter reaches a fixed reading, and a change of rate need not visit the flows.
struct alignas(64) Meter {
    IndexedHeap flows; ///< by the reading at which each is done
    double reading = 0;
    double readAt = 0;
    double rate = 0;
    double firstDone = never; ///< the least reading of `flows`

    double read(double now) {
        reading += rate * (now - std::exchange(readAt, now));
        return reading;
    }

    /// Starts from zero again, since small readings are more precise.
    void reset(double now) {
        reading = 0;
        readAt = now;
    }

    void noteFlows() { firstDone = flows.empty() ? never : flows.top().key; }

    [[nodiscard]] double nextDone() const {
        if (firstDone == never)
            return never;
        const double left = firstDone - reading;
        return left > 0 ? readAt + left / rate : readAt;
    }
};

class Timeline {
public:
    explicit Timeline(const Transfers& schedule)
        : m_folding(foldAlikeFlows(schedule)), m_bottlenecks(schedule.sharing(), m_folding.copies),
          m_flowPlaces(schedule.transfers().size()), m_pending(m_flowPlaces.data(), &m_arena),
          m_running(m_bottlenecks.linkCount()) {
        m_meters.reserve(m_bottlenecks.linkCount());
        while (m_meters.size() < m_bottlenecks.linkCount())
            m_meters.push_back({IndexedHeap(m_flowPlaces.data(), &m_arena)});
        m_flows.reserve(schedule.transfers().size());
        for (const Transfer& transfer : schedule.transfers())
            m_flows.push_back(
                {transfer.start, m_bottlenecks.isLimited(m_flows.size()) ? transfer.bytes : 0, transfer.delay});
        m_starting.reserve(m_flows.size());
        indexFollowers(schedule.waits());
        for (FlowIndex flow = 0; flow < m_flows.size(); ++flow)
            if (m_flows[flow].awaited == 0 && m_folding.copies[flow] > 0)
                m_pending.insert({m_flows[flow].time, flow});
    }

    [[nodiscard]] double nextEvent() {
        return std::min(m_pending.empty() ? never : m_pending.top().key, m_running.play());
    }

    void advanceTo(double now) {
        finishDueFlows(now);
        startDueFlows(now);
        m_bottlenecks.settle();
        followNewRates(now);
    }

    [[nodiscard]] std::vector<double> finishesUpTo(double until) const {
        std::vector<double> finishes(m_flows.size(), never);
        for (FlowIndex flow = 0; flow < m_flows.size(); ++flow)
            if (const Flow& it = m_flows[m_folding.standIns[flow]];
                it.meter == finished && it.time <= until * sameMoment)
                finishes[flow] = it.time;
        return finishes;
    }

private:
    static constexpr LinkIndex unmetered = std::numeric_limits<LinkIndex>::max();
    static constexpr LinkIndex finished = unmetered - 1;

    /// Flows are visited in random order, so all that a visit needs is kept together, for the cache.
    struct Flow {
        double time = 0;  ///< when it is ready to start, and once it has finished, when it did
        double bytes = 0; ///< none for a flow that nothing slows down
        double delay = 0;
        std::uint32_t firstFollower = 0;
        std::uint32_t followers = 0;
        std::uint32_t awaited = 0;
        LinkIndex meter = unmetered;
    };

    void indexFollowers(std::span<const Wait> waits) {
        for (const Wait& wait : waits) {
            ++m_flows[wait.flow].awaited;
            ++m_flows[m_folding.standIns[wait.earlier]].followers;
        }
        std::uint32_t end = 0;
        for (Flow& flow : m_flows)
            flow.firstFollower = end += flow.followers;
        m_followers.resize(waits.size());
        for (const Wait& wait : waits)
            m_followers[--m_flows[m_folding.standIns[wait.earlier]].firstFollower] = wait.flow;
    }

    void finishDueFlows(double now) {
        m_running.forEachUpTo(now * sameMoment, [&](LinkIndex link) {
            Meter& meter = m_meters[link];
            do {
                const FlowIndex flow = meter.flows.top().item;
                meter.flows.remove(flow);
                meter.noteFlows();
                m_bottlenecks.finish(flow);
                noteSent(flow, now);
            } while (meter.nextDone() <= now * sameMoment);
        });
    }

    void startDueFlows(double now) {
        while (!m_pending.empty() && m_pending.top().key <= now * sameMoment) {
            m_ready.push_back(m_pending.top().item);
            m_pending.remove(m_ready.back());
        }
        m_starting.clear();
        while (!m_ready.empty()) {
            const FlowIndex flow = m_ready.back();
            m_ready.pop_back();
            if (m_flows[flow].bytes > 0)
                m_starting.push_back(flow);
            else
                noteSent(flow, now);
        }
        m_bottlenecks.start(m_starting);
    }

    void noteSent(FlowIndex flow, double now) {
        Flow& sent = m_flows[flow];
        sent.time = now + sent.delay;
        sent.meter = finished;
        for (const FlowIndex next : std::span(m_followers).subspan(sent.firstFollower, sent.followers)) {
            Flow& follower = m_flows[next];
            follower.time = std::max(follower.time, sent.time);
            if (--follower.awaited > 0)
                continue;
            if (follower.time <= now * sameMoment)
                m_ready.push_back(next);
            else
                m_pending.insert({follower.time, next});
        }
    }

    void followNewRates(double now) {
        for (const FlowIndex flow : m_bottlenecks.movedFlows())
            moveToMeter(flow, m_bottlenecks.holderOf(flow), now);
        for (const LinkIndex link : m_bottlenecks.changedLinks()) {
            Meter& meter = m_meters[link];
            meter.read(now);
            meter.rate = m_bottlenecks.levelOf(link);
            m_running.set(link, meter.nextDone());
        }
        m_bottlenecks.forgetChanges();
    }

    void moveToMeter(FlowIndex flow, LinkIndex link, double now) {
        const LinkIndex former = m_flows[flow].meter;
        if (former == link)
            return;
        double left = m_flows[flow].bytes;
        if (former != unmetered) {
            left = m_meters[former].flows.keyOf(flow) - m_meters[former].read(now);
            m_meters[former].flows.remove(flow);
            m_meters[former].noteFlows();
        }
        if (m_meters[link].flows.empty())
            m_meters[link].reset(now);
        m_meters[link].flows.insert({m_meters[link].read(now) + left, flow});
        m_meters[link].noteFlows();
        m_flows[flow].meter = link;
    }

    std::pmr::monotonic_buffer_resource m_arena;
    Folding m_folding;
    Bottlenecks m_bottlenecks;
    std::vector<Flow> m_flows;
    std::vector<std::uint32_t> m_flowPlaces;
    IndexedHeap m_pending; ///< flows that wait only for their time
    Tournament m_running;  ///< meters, by when their next flow is done
    std::vector<Meter> m_meters;
    std::vector<FlowIndex> m_followers;
    std::vector<FlowIndex> m_ready; ///< to start now
    std::vector<FlowIndex> m_starting;
};

} // namespace

std::optional<std::vector<double>> finishTimes(const Transfers& schedule, double until, const std::stop_token& stop) {
    Timeline timeline(schedule);
    for (double now = timeline.nextEvent(); now < never && now <= until * sameMoment; now = timeline.nextEvent()) {
        if (stop.stop_requested())
            return std::nullopt;
        timeline.advanceTo(now);
    }
    return timeline.finishesUpTo(until);
}

} // namespace fabricast::fluid
