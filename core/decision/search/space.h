#pragma once

#include "core/model/generate/sizing.h"

/// The designs that a search tries.
namespace fabricast {

/// The choices that make one fabric.
struct Blueprint {
    SizingRequest sizing;
    bool losslessBetween = true;
    Balancing balancing = Balancing::Ecmp;
    SizedFabric sized; ///< its option has every setting of the blueprint, and no circuit
};

using CircuitSet = QMap<CircuitId, Circuit>;

struct SearchSpace {
    Project frame;              ///< the study, with every model, priced cables, and no option
    QList<Blueprint> fabrics;   ///< no two alike, the plainer first
    QList<CircuitSet> circuits; ///< at least one, which may be empty

    /// A valid project whose only option is this design.
    [[nodiscard]] Project projectOf(const Blueprint& fabric, const CircuitSet& set) const;
};

/// The built-in models, with a project's own in place of their namesakes.
Catalog withBuiltInModels(const Catalog& own);

/// The study's jobs. Where the search has a count of GPUs of its own, a lone job that fills every option fills its
/// designs too: the job's count is left out.
QList<Job> jobsToSearch(const Project& project);

constexpr int mostFabricsSearched = 20'000;

/// From the study's search, and for what that leaves out from one option. Throws InputError, with what to change.
SearchSpace searchSpaceOf(const Project& project, int option);

} // namespace fabricast
