#pragma once

#include "core/fluid/rates/shares.h"

#include <optional>
#include <stop_token>

namespace fabricast::fluid {

/// The finish time of a flow that does not finish.
constexpr double never = unlimited;

struct Transfer {
    double bytes = 0;
    double start = 0; ///< the earliest time at which it sends
    double delay = 0; ///< from its last byte being sent to its finish

    bool operator==(const Transfer&) const = default;
};

/// `flow` starts no sooner than `earlier` finishes.
struct Wait {
    FlowIndex flow = 0;
    FlowIndex earlier = 0;
};

/// Links, and flows that come and go on them.
class Transfers {
public:
    LinkIndex addLink(double capacity) { return m_sharing.addLink(capacity); }

    FlowIndex addFlow(std::span<const Use> uses, Transfer transfer, double cap = unlimited) {
        m_transfers.push_back(transfer);
        return m_sharing.addFlow(uses, cap);
    }

    void reserve(std::size_t flows, std::size_t uses, std::size_t waits) {
        m_sharing.reserve(flows, uses);
        m_transfers.reserve(flows);
        m_waits.reserve(waits);
    }

    void addWait(Wait wait) { m_waits.push_back(wait); }

    [[nodiscard]] const Sharing& sharing() const { return m_sharing; }
    [[nodiscard]] std::span<const Transfer> transfers() const { return m_transfers; }
    [[nodiscard]] std::span<const Wait> waits() const { return m_waits; }

private:
    Sharing m_sharing;
    std::vector<Transfer> m_transfers;
    std::vector<Wait> m_waits;
};

/// When each flow finishes, if the running flows have max-min fair rates at every moment. A flow that is starved, waits
/// for one that never finishes, or would finish after `until` gets `never`. Gives nothing once `stop` is requested.
std::optional<std::vector<double>> finishTimes(const Transfers& schedule, double until = never,
                                               const std::stop_token& stop = {});

} // namespace fabricast::fluid
