#include "core/base/text.h"

#include <numeric>

namespace fabricast {
namespace {

qsizetype editDistance(const QString& a, const QString& b) {
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 0; i < a.size(); ++i) {
        qsizetype diagonal = std::exchange(row[0], i + 1);
        for (qsizetype j = 0; j < b.size(); ++j)
            diagonal = std::exchange(row[j + 1], std::min({row[j] + 1, row[j + 1] + 1, diagonal + (a[i] != b[j])}));
    }
    return row.back();
}

} // namespace

QString listed(const QStringList& words) {
    if (words.size() < 2)
        return words.value(0);
    return say("%1 and %2", words.first(words.size() - 1).join(say(", ")), words.last());
}

std::optional<QString> closest(const QString& word, const QStringList& candidates) {
    const QString typed = word.left(100).toLower();
    std::optional<QString> best;
    qsizetype least = std::max<qsizetype>(2, typed.size() / 3) + 1;
    for (const QString& candidate : candidates) {
        // A key typed without its unit, such as "length" for "length_m", is a near miss however long the unit is.
        const qsizetype distance = candidate.startsWith(typed + '_') ? 1 : editDistance(typed, candidate.toLower());
        if (distance < least && distance < candidate.size()) {
            least = distance;
            best = candidate;
        }
    }
    return best;
}

QString suggestion(const QString& word, const QStringList& candidates) {
    if (const auto likely = closest(word, candidates))
        return say("Did you mean \"%1\"?", *likely);
    if (candidates.isEmpty())
        return say("There are none to choose from.");
    constexpr int shown = 30;
    return say("Choose from: %1.", candidates.mid(0, shown).join(", ") + (candidates.size() > shown ? "…" : ""));
}

} // namespace fabricast
