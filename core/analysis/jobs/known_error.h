#pragma once

#include "core/analysis/jobs/result.h"

#include <optional>
#include <span>
#include <variant>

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
};

/// For each kind, the smallest scale first.
std::span<const KnownError> knownErrors();

/// The first row of the job's kind that reaches its scale, or else the last.
const KnownError& knownErrorOf(const JobResult& job);

/// What no published run has, other than a cause of lost time. `Fabric` stands for causes that compute hides.
enum class Unmeasured : std::uint8_t { Fabric, Scale, Broadcast, HierarchicalRings, SumsBetweenRacks, ComputeTime };
using Unchecked = std::variant<Cause, Unmeasured>;

/// What decides a job's collective time though no run checks it.
QList<Unchecked> uncheckedInTime(const JobResult& job);
/// The same for all of its figures.
QList<Unchecked> uncheckedIn(const JobResult& job);

} // namespace fabricast
