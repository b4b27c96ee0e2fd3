#include "core/analysis/cost/total_result.h"

#include "core/base/text.h"

#include <numeric>

namespace fabricast {
namespace {

constexpr Choice outlayNames[] = {
    {"capital", "Capital"},           {"monthly", "Monthly bills"},       {"electricity", "Electricity"},
    {"support", "Support"},           {"stragglers", "Stragglers"},       {"storms", "Pause storms"},
    {"failures", "Failures"},         {"communication", "Communication"}, {"inference", "Inference not served"},
    {"site_loss", "Loss of the site"}};

constexpr auto firstLoss = static_cast<std::ptrdiff_t>(Outlay::Stragglers);

} // namespace

QString outlayKey(Outlay outlay) {
    return namesFor(outlay, outlayNames).key;
}

QString outlayLabel(Outlay outlay) {
    return say(namesFor(outlay, outlayNames).label);
}

QString benchmarkSentence(const LostHours& lost) {
    QStringList names;
    for (const JobId& job : lost.benchmarks)
        names.append(job.text);
    return names.isEmpty() ? QString()
                           : say("A job with no compute time is a benchmark, and its time on the network has no price. "
                                 "Give %1 a compute time or a model to price a slower network.",
                                 listed(names));
}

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
