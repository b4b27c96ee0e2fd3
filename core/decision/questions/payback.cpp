#include "core/decision/questions/payback.h"

#include "core/analysis/cost/result.h"
#include "core/analysis/jobs/result.h"
#include "core/decision/questions/standing.h"

namespace fabricast {
namespace {

Payback::Kind kindOf(Money extra, Money saving) {
    using enum Payback::Kind;
    // Under half a dollar is the noise of the sums.
    const auto sign = [](Money amount) { return amount.value >= 0.5 ? 1 : amount.value <= -0.5 ? -1 : 0; };
    if (sign(extra) == sign(saving))
        return sign(extra) == 0 ? Same : sign(extra) > 0 ? After : CheaperUntil;
    return sign(saving) > sign(extra) ? AtOnce : Never;
}

} // namespace

bool doSameWork(const Result& a, const Result& b) {
    constexpr double alike = 0.01;
    return std::ranges::equal(a.jobs->jobs, b.jobs->jobs, [](const JobResult& one, const JobResult& other) {
        // The part of a step that does not count as lost: its compute, or for a benchmark its ideal step.
        const auto unbilled = [](const JobTiming& it) { return it.isBenchmark() ? it.idealStep : it.compute; };
        return one.gpus == other.gpus && one.timing && other.timing &&
               std::abs(unbilled(*one.timing) / unbilled(*other.timing) - 1) <= alike;
    });
}

Payback paybackOf(const QList<Result>& results, int option, int against) {
    const TotalResult& own = results[option].total;
    const TotalResult& other = results[against].total;
    Payback payback{.option = option, .against = against, .termMonths = own.terms.termMonths};
    const auto ownLoss = own.lostYearly();
    const auto otherLoss = other.lostYearly();
    const auto cannotBeBuilt = [&](int it) { return standingOf(results[it]).grade == Grade::CannotBeBuilt; };
    payback.unbuildable = cannotBeBuilt(option) || cannotBeBuilt(against);
    if (!ownLoss || !otherLoss || payback.unbuildable)
        return payback;
    payback.kind = Payback::Kind::OtherWork;
    if (!doSameWork(results[option], results[against]))
        return payback;
    payback.extraCapital = own.capital - other.capital;
    payback.yearlyBills = other.paidYearly() - own.paidYearly();
    payback.yearlySaving = payback.yearlyBills + *otherLoss - *ownLoss;
    payback.overTerm = payback.yearlySaving * payback.termMonths / 12 - payback.extraCapital;
    payback.kind = kindOf(payback.extraCapital, payback.yearlySaving);
    if (payback.kind == Payback::Kind::After || payback.kind == Payback::Kind::CheaperUntil)
        payback.months = 12 * (payback.extraCapital / payback.yearlySaving);
    else if (payback.kind == Payback::Kind::AtOnce)
        payback.months = 0;
    return payback;
}

std::optional<int> baseOf(const Project& project, int option, int baseline) {
    const int base = project.indexOf(project.options[option].basedOn).value_or(baseline);
    return base == option ? std::nullopt : std::optional(base);
}

QList<Payback> paybacksOf(const Project& project, const QList<Result>& results) {
    QList<Payback> paybacks;
    for (int option = 1; option < results.size(); ++option) {
        paybacks.append(paybackOf(results, option, 0));
        if (const int base = baseOf(project, option).value_or(0); base != 0)
            paybacks.append(paybackOf(results, option, base));
    }
    return paybacks;
}

} // namespace fabricast
