#pragma once

#include <functional>

namespace fabricast {

/// Adds up one member or function of each element, from the first to the last.
template <class Range, class Term = std::identity>
auto sumOf(const Range& range, Term term = {}) {
    std::remove_cvref_t<decltype(std::invoke(term, *range.begin()))> sum{};
    for (const auto& element : range)
        sum += std::invoke(term, element);
    return sum;
}

} // namespace fabricast
