#pragma once

#include <QString>
#include <QTest>

#include <functional>
#include <optional>
#include <random>
#include <stdexcept>

/// Property tests on RapidCheck, which shrinks a case that fails to a small one.
namespace fabricast::test {

/// Where a random case gets its numbers. Shrinking lowers them, so put the plainest choice first.
class Dice {
public:
    /// Draws from RapidCheck. Only for use inside a property.
    Dice() = default;
    /// For one fixed case, outside a property.
    explicit Dice(unsigned seed) : m_fixed(seed) {}

    int below(qsizetype bound);
    int upTo(int most) { return 1 + below(most); }
    bool oneIn(int chances) { return below(chances) == chances - 1; }
    /// From 0 to 1.
    double share() { return below(1 << 30) / double(1 << 30); }

    template <class T>
    T oneOf(std::initializer_list<T> all) {
        return all.begin()[below(std::ssize(all))];
    }

private:
    std::optional<std::mt19937> m_fixed;
};

/// Fails the case in hand. QtTest's macros would fail the test at once, and at each step of shrinking.
inline void require(bool holds, const QString& what = {}) {
    if (!holds)
        throw std::logic_error(what.toStdString());
}

/// Tries so many cases, the same in every run. Empty if all hold, or else the smallest that fails, with its draws.
QString counterexampleTo(int cases, const std::function<void(Dice&)>& property);

inline void checkProperty(int cases, const std::function<void(Dice&)>& property) {
    const QString found = counterexampleTo(cases, property);
    QVERIFY2(found.isEmpty(), qPrintable(found));
}

} // namespace fabricast::test
