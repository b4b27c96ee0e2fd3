#pragma once

#include "core/base/ids.h"
#include "core/model/study/rules.h"

/// What placing and planning a job decide, as plain values.
namespace fabricast {

enum class Method : std::uint8_t { Ring, Tree, NvlinkTree, Hierarchical, InNetwork, Direct };
/// "ring", "tree", "nvls", "hierarchical", "in-network", "direct"
QString methodKey(Method method);

enum class Protocol : std::uint8_t { LL, LL128, Simple };
/// As NCCL_PROTO spells it.
QString protocolName(Protocol protocol);

/// What a collective of a training step is for.
enum class ExchangeKind : std::uint8_t { Data, DenseGradients, Tensor, Expert, Pipeline };

/// Why a job does not run. The members that its kind does not use keep their defaults.
struct Obstacle {
    enum class Kind : std::uint8_t {
        NoFreeGpus,     ///< in `hall`, if it names one
        TooFewFree,     ///< it `needs` GPUs and `has` fewer, in `hall` if it names one
        TooFewListed,   ///< it `needs` GPUs, and `has` fewer on the servers that it lists
        UnknownServers, ///< an `entry` of its list names no GPU servers
        ServerTaken,    ///< ends.from
        Uncabled,       ///< ends.from
        NoPath,         ///< between the `ends`
        Blocked,        ///< between the `ends`, by a setting that breaks a `rule`
        ModelTooActive, ///< one token uses more parameters or experts than the model has
        UnevenReplicas, ///< each replica `needs` a number of GPUs that does not divide what it `has`
        TooFewLayers,   ///< it `needs` one for each pipeline stage, and `has` fewer
        BatchTooSmall,  ///< it `needs` a sequence for each data-parallel rank, and `has` fewer
        UnevenExperts,  ///< it `needs` groups of a size that does not divide both the ranks that it `has` and `experts`
    };

    Kind kind = Kind::NoFreeGpus;
    JobId job;
    int needs = 0;
    int has = 0;
    int experts = 0;
    HallId hall = {};
    QString entry = {};
    LinkRef ends = {};
    Rule rule = Rule::Unreachable;

    bool operator==(const Obstacle&) const = default;
};

} // namespace fabricast
