#include "core/decision/questions/payback.h"

#include "core/base/number_style.h"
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

bool cannotBeBuilt(const Result& result) {
    return standingOf(result).grade == Grade::CannotBeBuilt;
}

QString monthsInWords(double months) {
    constexpr double daysInMonth = 365.0 / 12;
    if (months < 1)
        return counted(std::max<std::int64_t>(1, std::llround(months * daysInMonth)), "%1 day", "%1 days");
    return months < 24 ? say("%1 months", withLocalMarks(QString::number(months, 'f', 1)))
                       : say("%1 years", formatNumber(std::round(months / 1.2) / 10, Unit::None));
}

QString verdictSentence(const Payback& payback) {
    const QString time = monthsInWords(payback.months.value_or(0));
    switch (payback.kind) {
    case Payback::Kind::AtOnce: return say("It is ahead from the start.");
    case Payback::Kind::After:
        return say(payback.paysWithinTerm() ? "It pays back in %1."
                                            : "It would pay back in %1, which is past the term.",
                   time);
    case Payback::Kind::CheaperUntil: return say("It is the cheaper one for %1.", time);
    default: return say("It never pays back in these figures.");
    }
}

} // namespace

bool doSameWork(const Result& a, const Result& b) {
    constexpr double alike = 0.01;
    return std::ranges::equal(a.jobs.jobs, b.jobs.jobs, [](const JobResult& one, const JobResult& other) {
        // All of a step but its compute is billed. A benchmark has none, and is billed for no part.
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
    if (!ownLoss || !otherLoss || cannotBeBuilt(results[option]) || cannotBeBuilt(results[against]))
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

QString paybackKey(Payback::Kind kind) {
    constexpr std::array keys{"unknown", "other-work", "same", "at-once", "after", "never", "cheaper-until"};
    return keys.at(static_cast<std::size_t>(kind));
}

QString paybackBrief(const Payback& payback) {
    const QString time = monthsInWords(payback.months.value_or(0));
    switch (payback.kind) {
    case Payback::Kind::Unknown: break;
    case Payback::Kind::OtherWork: return say("Other work");
    case Payback::Kind::Same: return say("No change");
    case Payback::Kind::AtOnce: return say("At once");
    case Payback::Kind::After: return time;
    case Payback::Kind::Never: return say("Never");
    case Payback::Kind::CheaperUntil: return say("Cheaper for %1", time);
    }
    return say("n/a");
}

QString paybackSentence(const Payback& payback, const QList<Result>& results) {
    const OptionId& name = results[payback.option].option;
    const OptionId& other = results[payback.against].option;
    if (cannotBeBuilt(results[payback.option]) || cannotBeBuilt(results[payback.against]))
        return say("%1 has no payback against %2, because one of them cannot be built.", name, other);
    if (payback.kind == Payback::Kind::Unknown)
        return say("%1 has no payback against %2, because a job cannot run in one of them.", name, other);
    if (payback.kind == Payback::Kind::OtherWork)
        return say("%1 has no payback against %2: even on an ideal network, they would not do the same work.", name,
                   other);
    if (payback.kind == Payback::Kind::Same)
        return say("%1 costs and loses the same as %2.", name, other);
    const auto size = [&](Money amount) {
        return results[payback.option].denomination.text(Money(std::abs(amount.value)));
    };
    const Money extra = payback.extraCapital;
    const QString capital = std::abs(extra.value) < 0.5 ? say("%1 costs the same up front as %2.", name, other)
                            : extra.value > 0 ? say("%1 costs %2 more up front than %3.", name, size(extra), other)
                                              : say("%1 costs %2 less up front than %3.", name, size(extra), other);
    if (std::abs(payback.yearlySaving.value) < 0.5)
        return QStringList{capital, say("Its bills and expected losses are the same.")}.join(' ');
    const QString running = say(payback.yearlySaving.value >= 0
                                    ? "In bills and expected losses together, it saves an estimated %1 a year."
                                    : "In bills and expected losses together, it costs an estimated %1 more a year.",
                                size(payback.yearlySaving));
    // No saving makes up for an error that the other option does not have.
    const QString errors = standingOf(results[payback.against]).grade == Grade::Sound
                               ? standingOf(results[payback.option]).why
                               : QString();
    return QStringList{capital, running, verdictSentence(payback), errors}.join(' ').trimmed();
}

} // namespace fabricast
