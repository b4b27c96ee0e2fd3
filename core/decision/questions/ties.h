#pragma once

#include "core/decision/metrics/metrics.h"

namespace fabricast {

/// Those that no other beats, in their order. Where they beat each other in a circle, all of them.
template <class Item, class Beats>
QList<Item> unbeaten(const QList<Item>& items, Beats beats) {
    QList<Item> kept = items;
    kept.removeIf([&](const Item& it) {
        return std::ranges::any_of(items, [&](const Item& other) { return beats(other, it); });
    });
    return kept.isEmpty() ? items : kept;
}

/// Chooses between options that a question's own figures do not tell apart: the cheaper, then the quicker, then the one
/// with fewer warnings. Only where none of these differs does their order decide.
class TieBreak {
public:
    explicit TieBreak(const Study& study);

    /// An index into `tied`, which must not be empty.
    [[nodiscard]] qsizetype winnerOf(const QList<const Result*>& tied) const;
    /// A sentence.
    [[nodiscard]] QString reasonFor(const Result& winner, const Result& loser) const;

private:
    struct Criterion {
        std::function<bool(const Result&, const Result&)> favours;
        const char* words;
    };

    QList<Criterion> m_criteria;
};

} // namespace fabricast
