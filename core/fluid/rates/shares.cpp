#include "core/fluid/rates/shares.h"

#include <algorithm>
#include <numeric>

namespace fabricast::fluid {
namespace {

/// Raises all rates together, and fixes those that reach their cap or fill a link.
class WaterFilling {
public:
    explicit WaterFilling(const Sharing& sharing)
        : m_sharing(sharing), m_links(sharing.capacities().size()), m_firstUser(m_links.size() + 1),
          m_rates(sharing.caps().size(), rising) {
        indexUsers();
        for (LinkIndex link = 0; link < m_links.size(); ++link) {
            m_links[link].spare = sharing.capacities()[link];
            if (m_links[link].risers > 0)
                m_heap.push_back({m_links[link].level(), link});
        }
        std::ranges::make_heap(m_heap, higher);
        for (FlowIndex flow = 0; flow < m_rates.size(); ++flow)
            if (sharing.caps()[flow] < unlimited)
                m_capped.push_back(flow);
        std::ranges::stable_sort(m_capped, std::greater(), [&](FlowIndex flow) { return sharing.caps()[flow]; });
    }

    std::vector<double> solve() && {
        while (!m_heap.empty() && m_heap.front().level < unlimited) {
            if (!m_capped.empty() && m_sharing.caps()[m_capped.back()] <= m_heap.front().level) {
                fix(m_capped.back(), m_sharing.caps()[m_capped.back()]);
                m_capped.pop_back();
            } else {
                takeLowestLink();
            }
        }
        for (FlowIndex flow = 0; flow < m_rates.size(); ++flow)
            if (m_rates[flow] == rising)
                m_rates[flow] = m_sharing.caps()[flow];
        return std::move(m_rates);
    }

private:
    static constexpr double rising = -1;

    struct Link {
        double spare = 0;
        double weight = 0; ///< of the flows that still rise
        std::uint32_t risers = 0;

        [[nodiscard]] double level() const { return weight > 0 ? std::max(spare, 0.0) / weight : unlimited; }
    };

    struct Candidate {
        double level;
        LinkIndex link;
    };

    static constexpr auto higher = [](const Candidate& a, const Candidate& b) { return a.level > b.level; };

    template <class Visit>
    void forEachUse(FlowIndex flow, Visit visit) {
        for (const Use& use : m_sharing.usesOf(flow))
            if (use.weight > 0)
                visit(use);
    }

    void indexUsers() {
        for (FlowIndex flow = 0; flow < m_rates.size(); ++flow)
            forEachUse(flow, [&](const Use& use) {
                m_links[use.link].weight += use.weight;
                ++m_links[use.link].risers;
                ++m_firstUser[use.link];
            });
        std::partial_sum(m_firstUser.begin(), m_firstUser.end(), m_firstUser.begin());
        m_users.resize(m_firstUser.back());
        for (FlowIndex flow = 0; flow < m_rates.size(); ++flow)
            forEachUse(flow, [&](const Use& use) { m_users[--m_firstUser[use.link]] = flow; });
    }

    /// Fixing a flow's rate can only raise the levels of its links. So a key in the heap is a lower bound, and is
    /// updated only when it comes to the top.
    void takeLowestLink() {
        std::ranges::pop_heap(m_heap, higher);
        const Candidate lowest = m_heap.back();
        m_heap.pop_back();
        if (m_links[lowest.link].risers == 0)
            return;
        if (const double level = m_links[lowest.link].level(); level > lowest.level) {
            m_heap.push_back({level, lowest.link});
            std::ranges::push_heap(m_heap, higher);
            return;
        }
        for (std::size_t user = m_firstUser[lowest.link]; user < m_firstUser[lowest.link + 1]; ++user)
            fix(m_users[user], lowest.level);
    }

    void fix(FlowIndex flow, double rate) {
        if (m_rates[flow] != rising)
            return;
        m_rates[flow] = rate;
        forEachUse(flow, [&](const Use& use) {
            Link& link = m_links[use.link];
            link.spare -= rate * use.weight;
            link.weight -= use.weight;
            --link.risers;
        });
    }

    const Sharing& m_sharing;
    std::vector<Link> m_links;
    std::vector<std::size_t> m_firstUser;
    std::vector<FlowIndex> m_users;
    std::vector<double> m_rates;
    std::vector<Candidate> m_heap;
    std::vector<FlowIndex> m_capped; ///< lowest cap last
};

} // namespace

std::vector<double> fairRates(const Sharing& sharing) {
    return WaterFilling(sharing).solve();
}

} // namespace fabricast::fluid
