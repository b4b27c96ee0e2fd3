#pragma once

#include "core/decision/questions/compare.h"
#include "core/decision/search/space.h"
#include "core/workload/result.h"

/// The search for better designs.
namespace fabricast {

/// What a design is judged on. Less is better in each.
struct Merits {
    Money cost;           ///< the network's capital, and the monthly cost over the study's term
    Seconds step;         ///< the jobs' mean, weighted by their GPUs
    int pauseGpus = 0;    ///< that a storm can reach
    int strandedGpus = 0; ///< by the worst single failure; all of them if it splits the fabric
    Seconds degradedStep; ///< the step after the worst single failure that jobs survive
    double noise = 0;     ///< the standard error of the two times, as a share of them

    /// No worse in any and better in one. Times that agree to three digits, or within their noise, are the same.
    [[nodiscard]] bool dominates(const Merits& other) const;
    [[nodiscard]] bool tiesWith(const Merits& other) const;
};

/// Of a result with the inventory, the cost, the jobs, the pause and the failures.
Merits meritsOf(const Result& result, const Economics& economics);

struct FoundDesign {
    Blueprint blueprint;
    Option option; ///< whole, with its circuits
    Merits merits;
    Money capital; ///< of the network
    Money monthly;
    QList<Rule> errors; ///< a design has some only where every one that qualifies has
};

/// Why a design does not qualify. It holds no figure of the design's own, so that like designs are counted together.
struct Objection {
    enum class Kind : std::uint8_t { Budget, MonthlyBudget, Burst, CannotBeBuilt, CannotRun, Requirement, Errors };

    Kind kind = Kind::Budget;
    QList<Rule> rules = {}; ///< the one that forbids building it, or those of its errors
    std::optional<Obstacle> obstacle = {};
    Requirement missed = {}; ///< as the question has it

    bool operator==(const Objection&) const = default;
};

struct Rejection {
    Objection reason;
    int designs = 0;
};

struct Exploration {
    int fabrics = 0;
    int circuitSets = 0;
    QList<FoundDesign> front;    ///< those that no other dominates, the cheapest first
    QList<FoundDesign> beaten;   ///< the others that qualify
    QList<Rejection> rejections; ///< by the first reason of each design, the commonest first
    std::optional<Merits> drawn; ///< of the option that the search starts from, if its jobs run
    Denomination denomination;
    std::optional<Objection> drawnObjection; ///< why that option would not qualify
};

/// Why a design does not qualify, as far as the result's sections tell; empty if it does.
std::optional<Objection> objectionTo(const Result& result, const Study& study);

/// The same on any number of cores. Throws InputError and Cancelled.
Exploration explore(const Project& project, int option, const Work& work = {});

/// Appends the design as an option, and has the study price cables and size its job as the search did.
Project withFoundDesign(const Project& project, const FoundDesign& design, const QString& note = {});

} // namespace fabricast
