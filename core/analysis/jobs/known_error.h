#pragma once

#include "core/analysis/jobs/result.h"

#include <QStringList>

#include <optional>
#include <span>

/// How far predicted collective times were from published measurements. docs/method/validation.md gives the runs and
/// the constants that were fitted to them, and a test holds these figures equal to them.
namespace fabricast {

constexpr Bytes largeMessage{256e6};

enum class RunKind : std::uint8_t { RingsAndTrees, AllToAll, InNetwork };

/// For runs of one kind and scale. An error is predicted ÷ measured time − 1, and a median is of the errors' sizes.
struct KnownError {
    RunKind kind = RunKind::RingsAndTrees;
    bool inRacks = false; ///< NVLink domains span servers, as in an NVL72
    int fewestServers = 0;
    int mostServers = 0;
    int runs = 0;
    double large = 0;            ///< the median for large messages
    double least = 0;            ///< the lowest error for a large message
    double most = 0;             ///< and the highest
    std::optional<double> small; ///< the median for other messages, if any was measured

    /// "Rings and trees on 2 servers", "All-to-all on 1 to 16 servers in NVL72 racks"
    [[nodiscard]] QString runsText() const;
    /// "−12% to +8%"
    [[nodiscard]] QString rangeText() const;
};

/// For each kind, the smallest scale first.
std::span<const KnownError> knownErrors();

/// The first row of the job's kind that reaches its scale, or else the last.
const KnownError& knownErrorOf(const JobResult& job);

/// What decides a job's figures though no run checks it: "distance", "uneven balancing", "its scale"...
QStringList uncheckedIn(const JobResult& job);

/// The same as a sentence.
QString uncheckedText(const QStringList& unchecked);

/// A phrase to put beside a job's figures.
QString knownErrorBrief(const JobResult& job);

/// Sentences on its collective time.
QString knownErrorText(const JobResult& job);

/// "8%"
QString wholePercent(double share);

/// "+8%", "−12%"
QString signedPercent(double share);

} // namespace fabricast
