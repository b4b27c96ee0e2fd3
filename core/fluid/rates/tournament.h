#pragma once

#include "core/fluid/rates/shares.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace fabricast::fluid {

/// A tournament tree: the least of many keys, which change far more often than the least is asked for. Each round keeps
/// the least of every eight keys of the round below. A change costs one store, and play() does not branch on keys.
class Tournament {
public:
    /// All keys start as `unlimited`.
    explicit Tournament(std::size_t items) {
        do {
            items = (items + fan - 1) / fan;
            m_rounds.push_back({std::vector<Match>(std::max<std::size_t>(items, 1)),
                                std::vector<std::uint32_t>(items + 1), std::vector<std::uint32_t>(items + 1)});
        } while (items > 1);
    }

    void set(std::uint32_t item, double key) { m_rounds.front().set(item, key); }

    /// Takes the changes into account, and gives the least key.
    double play() {
        for (std::size_t at = 0; at + 1 < m_rounds.size(); ++at) {
            Round& round = m_rounds[at];
            for (const std::uint32_t match : std::span(round.stale).first(round.staleCount)) {
                round.isStale[match] = 0;
                m_rounds[at + 1].set(match, round.matches[match].least());
            }
            round.staleCount = 0;
        }
        return m_rounds.back().matches.front().least();
    }

    /// Calls `visit(item)` for each item whose key was at most `bound` in the last play.
    template <class Visit>
    void forEachUpTo(double bound, Visit visit) const {
        descend(m_rounds.size() - 1, 0, bound, visit);
    }

private:
    static constexpr std::uint32_t fan = 8;

    struct alignas(64) Match {
        std::array<double, fan> keys{unlimited, unlimited, unlimited, unlimited,
                                     unlimited, unlimited, unlimited, unlimited};

        [[nodiscard]] double least() const {
            return std::min(std::min(std::min(keys[0], keys[4]), std::min(keys[2], keys[6])),
                            std::min(std::min(keys[1], keys[5]), std::min(keys[3], keys[7])));
        }
    };

    struct Round {
        std::vector<Match> matches;
        std::vector<std::uint32_t> isStale; ///< by match
        std::vector<std::uint32_t> stale;
        std::size_t staleCount = 0;

        void set(std::uint32_t place, double key) {
            matches[place / fan].keys[place % fan] = key;
            stale[staleCount] = place / fan;
            staleCount += 1 - std::exchange(isStale[place / fan], 1);
        }
    };

    template <class Visit>
    void descend(std::size_t round, std::uint32_t match, double bound, Visit& visit) const {
        unsigned within = 0;
        for (std::uint32_t at = 0; at < fan; ++at)
            within |= static_cast<unsigned>(m_rounds[round].matches[match].keys[at] <= bound) << at;
        for (; within != 0; within &= within - 1) {
            const std::uint32_t place = match * fan + std::countr_zero(within);
            if (round == 0)
                visit(place);
            else
                descend(round - 1, place, bound, visit);
        }
    }

    std::vector<Round> m_rounds;
};

} // namespace fabricast::fluid
