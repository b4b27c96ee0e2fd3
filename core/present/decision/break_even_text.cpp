#include "core/decision/questions/break_even.h"

namespace fabricast {

QString sizesOf(const SizeRange& range) {
    if (range.from.value > 0)
        return range.to ? say("%1 to %2", range.from, *range.to) : say("Above %1", range.from);
    return range.to ? say("Up to %1", *range.to) : say("Any size");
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
        parts.append(range.recommended
                         ? say(range.to ? "Up to %1, the answer is %2." : "Above %1, the answer is %2.", edge,
                               breakEven.nameOf(*range.recommended))
                         : say(range.to ? "Up to %1, no option qualifies." : "Above %1, no option qualifies.", edge));
    }
    return parts.join(' ');
}

QStringList reasonsOf(const BreakEven& breakEven) {
    QStringList lines{summaryOf(breakEven)};
    for (const SizeRange& range : breakEven.ranges.sliced(1))
        lines.append(range.why);
    for (const SizedOption& option : breakEven.options)
        if (option.qualifiesUpTo && !option.ruledOutBy.isEmpty())
            lines.append(say("Above %1, %2 misses %3.", *option.qualifiesUpTo, option.name, option.ruledOutBy));
    lines.removeDuplicates();
    lines.append(breakEven.capacity().value > 0
                     ? say("No option's active circuits carry a peak above %1.", breakEven.capacity())
                     : say("No option has an active circuit with room for a burst."));
    return lines;
}

} // namespace fabricast
