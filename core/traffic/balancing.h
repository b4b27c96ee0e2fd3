#pragma once

#include "core/traffic/streams.h"

#include <utility>

namespace fabricast {

/// How the nodes on a route share traffic among their next hops.
struct Splitting {
    bool allAdaptive = false;           ///< in place of each node's own setting: the best that the cables allow
    std::span<const double> preference; ///< by link, for adaptive nodes; empty for equal shares
    std::optional<std::uint64_t> trial; ///< seeds the hashes; without it, hashing nodes share equally
};

/// Adds `scale` times the phase's payload shares to `load`, which is by link.
void spread(const Forwarding& forwarding, const RoutedPhase& routed, const Splitting& splitting, double scale,
            std::vector<double>& load);

/// Shares by link that can be read and cleared without visiting the links that have none.
class SparseLoad {
public:
    void resize(std::size_t links) {
        m_shares.resize(links);
        m_loaded.resize(links + 1);
    }

    [[nodiscard]] double operator[](LinkIndex link) const { return m_shares[link]; }

    void add(LinkIndex link, double share) {
        // No branch: whether a hashed flow is the first on its link is random, and would often be mispredicted.
        m_loaded[m_count] = link;
        m_count += static_cast<std::size_t>(m_shares[link] == 0) & static_cast<std::size_t>(share > 0);
        m_shares[link] += share;
    }

    /// Calls `use(link, share)` for each link that has a share, and clears it.
    template <class Use>
    void drain(Use use) {
        for (const LinkIndex link : std::span(m_loaded).first(std::exchange(m_count, 0)))
            use(link, std::exchange(m_shares[link], 0));
    }

private:
    std::vector<double> m_shares;
    std::vector<LinkIndex> m_loaded;
    std::size_t m_count = 0;
};

/// Adds the payload shares of the phase's streams: all but its fixed loads, which no splitting changes.
void spreadStreams(const Forwarding& forwarding, const RoutedPhase& routed, const Splitting& splitting,
                   SparseLoad& load);

/// A phase, and the bytes of message that it would move each second if the fabric let it.
struct Demand {
    const RoutedPhase* routed = nullptr;
    double rate = 0;
};

/// The preferences under which adaptive nodes keep the fullest link as empty as they can.
std::vector<double> adaptivePreference(const Forwarding& forwarding, std::span<const Demand> demands, bool allAdaptive,
                                       const Work& work);

} // namespace fabricast
