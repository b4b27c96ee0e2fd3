#include "core/analysis/results.h"

#include "core/analysis/cost/result.h"
#include "core/analysis/failure/result.h"
#include "core/analysis/inventory/result.h"
#include "core/analysis/jobs/result.h"
#include "core/analysis/review/result.h"

namespace fabricast {

Result::Result()
    : inventory(Inventory()), jobs(JobsResult()), failure(FailureResult()), cost(CostResult()), total(TotalResult()) {}
Result::Result(const Result&) = default;
Result::Result(Result&&) noexcept = default;
Result& Result::operator=(const Result&) = default;
Result& Result::operator=(Result&&) noexcept = default;
Result::~Result() = default;

QString sectionKey(Section section) {
    constexpr std::array keys{"inventory", "cost",    "burst",    "jobs",      "pause", "checks",
                              "failure",   "goodput", "disaster", "inference", "total"};
    return keys.at(static_cast<std::size_t>(section));
}

} // namespace fabricast
