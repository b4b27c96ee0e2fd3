#include "core/analysis/cost/result.h"

#include <numeric>

namespace fabricast {
namespace {

constexpr auto firstLoss = static_cast<std::ptrdiff_t>(Outlay::Stragglers);

} // namespace

Money TotalResult::overTerm(Outlay outlay) const {
    return outlay == Outlay::Capital ? capital : yearly.at(static_cast<std::size_t>(outlay)) * terms.termMonths / 12;
}

Money TotalResult::paidYearly() const {
    return std::accumulate(yearly.begin(), yearly.begin() + firstLoss, Money());
}

Money TotalResult::paid() const {
    return capital + paidYearly() * terms.termMonths / 12;
}

std::optional<Money> TotalResult::lostYearly() const {
    return lost ? std::optional(std::accumulate(yearly.begin() + firstLoss, yearly.end(), Money())) : std::nullopt;
}

std::optional<Money> TotalResult::lostValue() const {
    const auto each = lostYearly();
    return each ? std::optional(*each * terms.termMonths / 12) : std::nullopt;
}

std::optional<Money> TotalResult::total() const {
    const auto value = lostValue();
    return value ? std::optional(paid() + *value) : std::nullopt;
}

} // namespace fabricast
