#include "core/present/decision/break_even_words.h"

#include "core/present/decision/answer_words.h"

namespace fabricast {
namespace {

QString missedBy(const Candidate& candidate) {
    QStringList missed;
    for (const RequirementOutcome& outcome : candidate.requirements + candidate.budgets)
        if (!outcome.met)
            missed.append('"' + wordingOf(outcome) + '"');
    return listed(missed);
}

} // namespace

QString sizesOf(const SizeRange& range) {
    if (range.from.value > 0)
        return range.to ? say("%1 to %2", range.from, *range.to) : say("Above %1", range.from);
    return range.to ? say("Up to %1", *range.to) : say("Any size");
}

QString whyOf(const BreakEven& breakEven, const SizeRange& range) {
    const QString winner = range.recommended ? breakEven.nameOf(*range.recommended) : QString();
    const OptionId& loser = range.loser.name;
    switch (range.start) {
    case SizeRange::Start::Zero: return {};
    case SizeRange::Start::RuledOut:
        return missedBy(range.loser).isEmpty()
                   ? say("Above %1, %2 is ruled out.", range.from, loser)
                   : say("Above %1, %2 misses %3.", range.from, loser, missedBy(range.loser));
    case SizeRange::Start::Qualifies: return say("Above %1, %2 meets every requirement.", range.from, winner);
    case SizeRange::Start::Overflows:
        return say("Above %1, the burst does not fit the circuits of %2.", range.from, loser);
    case SizeRange::Start::RanksAhead: break;
    }
    return breakEven.ranksAlone
               ? say("Above %1, %2 ranks ahead of %3 on \"%4\".", range.from, winner, loser, breakEven.figure.label())
               : say("Above %1, %2 ranks ahead of %3.", range.from, winner, loser);
}

QString summaryOf(const BreakEven& breakEven) {
    const QList<SizeRange>& ranges = breakEven.ranges;
    if (ranges.size() == 1)
        return ranges.first().recommended ? say("%1 is the answer for a burst of any size up to %2, the largest tried.",
                                                breakEven.nameOf(*ranges.first().recommended), breakEven.largestTried)
                                          : say("No option qualifies for a burst of any size.");
    QStringList parts{say("The burst peaks at %1.", breakEven.size)};
    for (const SizeRange& range : ranges) {
        const Gbps edge = range.to.value_or(range.from);
        parts.append(
            range.recommended
                ? say(range.to ? _("Up to %1, the answer is %2.") : _("Above %1, the answer is %2."), edge,
                      breakEven.nameOf(*range.recommended))
                : say(range.to ? _("Up to %1, no option qualifies.") : _("Above %1, no option qualifies."), edge));
    }
    return parts.join(' ');
}

QStringList reasonsOf(const BreakEven& breakEven) {
    QStringList lines{summaryOf(breakEven)};
    for (const SizeRange& range : breakEven.ranges.sliced(1))
        lines.append(whyOf(breakEven, range));
    for (const SizedOption& option : breakEven.options)
        if (const QString missed = missedBy(option.ruledOut); option.qualifiesUpTo && !missed.isEmpty())
            lines.append(say("Above %1, %2 misses %3.", *option.qualifiesUpTo, option.name, missed));
    lines.removeDuplicates();
    lines.append(breakEven.capacity().value > 0
                     ? say("No option's active circuits carry a peak above %1.", breakEven.capacity())
                     : say("No option has an active circuit with room for a burst."));
    return lines;
}

} // namespace fabricast
