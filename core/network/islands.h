#pragma once

#include <boost/pending/disjoint_sets.hpp>

#include <cstdint>

namespace fabricast {

/// Union-find over the numbers from 0 to `count`, less one.
class Islands {
public:
    explicit Islands(std::size_t count) : m_sets(count) {}

    /// The representative of a member's set.
    [[nodiscard]] std::uint32_t of(std::uint32_t member) { return m_sets.find_set(std::size_t{member}); }

    /// False if the two were joined already.
    bool join(std::uint32_t a, std::uint32_t b) {
        const std::size_t first = of(a);
        const std::size_t second = of(b);
        if (first != second)
            m_sets.link(first, second);
        return first != second;
    }

private:
    boost::disjoint_sets_with_storage<> m_sets;
};

} // namespace fabricast
