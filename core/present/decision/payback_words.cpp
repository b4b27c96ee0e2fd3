#include "core/present/decision/payback_words.h"

#include "core/base/number_style.h"
#include "core/present/decision/answer_words.h"
#include "core/present/phrases.h"

namespace fabricast {
namespace {

QString monthsInWords(double months) {
    constexpr double daysInMonth = 365.0 / 12;
    if (months < 1)
        return counted("%n day", "%n days", std::max<std::int64_t>(1, std::llround(months * daysInMonth)));
    return months < 24 ? say("%1 months", withLocalMarks(QString::number(months, 'f', 1)))
                       : say("%1 years", formatNumber(std::round(months / 1.2) / 10, Unit::None));
}

QString paybackTimeSentence(const Payback& payback) {
    const QString time = monthsInWords(payback.months.value_or(0));
    switch (payback.kind) {
    case Payback::Kind::AtOnce: return say("It is ahead from the start.");
    case Payback::Kind::After:
        return say(payback.paysWithinTerm() ? _("It pays back in %1.")
                                            : _("It would pay back in %1, which is past the term."),
                   time);
    case Payback::Kind::CheaperUntil: return say("It is the cheaper one for %1.", time);
    default: return say("It never pays back in these figures.");
    }
}

} // namespace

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
    if (payback.unbuildable)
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
        return sentences({capital, say("Its bills and expected losses are the same.")});
    const QString running = say(payback.yearlySaving.value >= 0
                                    ? _("In bills and expected losses together, it saves an estimated %1 a year.")
                                    : _("In bills and expected losses together, it costs an estimated %1 more a year."),
                                size(payback.yearlySaving));
    // No saving makes up for an error that the other option does not have.
    const QString errors = standingOf(results[payback.against]).grade == Grade::Sound
                               ? whyOf(standingOf(results[payback.option]))
                               : QString();
    return sentences({capital, running, paybackTimeSentence(payback), errors});
}

} // namespace fabricast
