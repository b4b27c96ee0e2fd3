#pragma once

#include <QStringList>

#include <optional>

/// Pause, ECN and discard counters of switches and NICs, from a terminal or a table.
namespace fabricast {

/// Empty where the file does not give it, which is not the same as zero.
using Tally = std::optional<double>;

struct PortCounters {
    QString device; ///< as the file names it, which it may not
    QString port;   ///< likewise
    Tally pausesReceived = {};
    Tally pausesSent = {};
    Tally marks = {};
    Tally discards = {};

    [[nodiscard]] bool countedAnything() const {
        return pausesReceived > 0.0 || pausesSent > 0.0 || marks > 0.0 || discards > 0.0;
    }
    bool operator==(const PortCounters&) const = default;
};

struct CounterReadings {
    QList<PortCounters> ports; ///< in the order of the file; never empty
    bool isGrowth = false;     ///< each was read more than once, and these are what was added in between
    QStringList notes;
};

constexpr qsizetype mostCounterBytes = 64'000'000;

constexpr qsizetype counterSignBytes = 1'000'000;

/// A quick look at the first counterSignBytes of a file.
bool holdsCounters(const QByteArray& content, const QString& encoding = {});

/// Throws InputError.
CounterReadings readCounters(const QByteArray& content, const QString& encoding = {});

} // namespace fabricast
