#pragma once

#include "core/fluid/rates/shares.h"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>

namespace fabricast::fluid {

/// A bucket queue of links, lowest level first, in constant time. Levels within one part in 4,096 of each other, and
/// those beyond 2^-16 to 2^48, may come in any order. A link must not be in the queue twice.
class LevelQueue {
public:
    void resize(std::size_t links) { m_next.resize(links); }
    [[nodiscard]] bool empty() const { return m_top == 0; }

    void push(LinkIndex link, double level) {
        const std::size_t bucket = bucketOf(level);
        std::uint64_t& word = m_bottom[bucket / fan];
        m_next[link] = (word & bitOf(bucket)) != 0 ? m_heads[bucket] : last;
        m_heads[bucket] = link;
        word |= bitOf(bucket);
        m_middle[bucket / fan / fan] |= bitOf(bucket / fan);
        m_top |= bitOf(bucket / fan / fan);
    }

    LinkIndex pop() {
        const std::size_t middle = std::countr_zero(m_top);
        const std::size_t bottom = middle * fan + std::countr_zero(m_middle[middle]);
        const std::size_t bucket = bottom * fan + std::countr_zero(m_bottom[bottom]);
        const LinkIndex link = m_heads[bucket];
        m_heads[bucket] = m_next[link];
        dropLowest(m_bottom[bottom], m_next[link] == last);
        dropLowest(m_middle[middle], m_bottom[bottom] == 0);
        dropLowest(m_top, m_middle[middle] == 0);
        return link;
    }

private:
    static constexpr std::size_t fan = 64;
    static constexpr std::size_t buckets = fan * fan * fan;
    static constexpr LinkIndex last = std::numeric_limits<LinkIndex>::max();

    static std::uint64_t bitOf(std::size_t index) { return std::uint64_t{1} << (index % fan); }
    static void dropLowest(std::uint64_t& bits, bool drop) { bits &= bits - static_cast<std::uint64_t>(drop); }

    /// Positive doubles are ordered as their bits are. This keeps 12 bits of the fraction.
    static std::size_t bucketOf(double level) {
        const std::int64_t bucket =
            (std::bit_cast<std::int64_t>(level) >> 40) - (std::bit_cast<std::int64_t>(0x1p-16) >> 40);
        return static_cast<std::size_t>(std::clamp<std::int64_t>(bucket, 0, buckets - 1));
    }

    // A bit for each bucket that is in use, and above those a bit for each word that is not zero.
    std::uint64_t m_top = 0;
    std::array<std::uint64_t, fan> m_middle{};
    std::vector<std::uint64_t> m_bottom = std::vector<std::uint64_t>(fan * fan);
    std::unique_ptr<LinkIndex[]> m_heads = std::make_unique_for_overwrite<LinkIndex[]>(buckets);
    std::vector<LinkIndex> m_next;
};

} // namespace fabricast::fluid
