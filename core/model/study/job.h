#pragma once

#include "core/base/choice.h"
#include "core/base/ids.h"
#include "core/base/units.h"
#include "core/catalog/language_model.h"

#include <QStringList>

namespace fabricast {

enum class Collective : std::uint8_t { AllReduce, AllGather, ReduceScatter, AllToAll, Broadcast };
template <>
inline constexpr Choice choiceList<Collective>[] = {{"all-reduce", _("All-reduce")},
                                                    {"all-gather", _("All-gather")},
                                                    {"reduce-scatter", _("Reduce-scatter")},
                                                    {"all-to-all", _("All-to-all")},
                                                    {"broadcast", _("Broadcast")}};

enum class Algorithm : std::uint8_t { Auto, Ring, Tree, Hierarchical, InNetwork };
template <>
inline constexpr Choice choiceList<Algorithm>[] = {{"auto", _("Automatic")},
                                                   {"ring", _("Ring")},
                                                   {"tree", _("Tree")},
                                                   {"hierarchical", _("Hierarchical")},
                                                   {"in-network", _("In-network")}};

/// Each value after these stands for one of builtInLanguageModels(): see choiceNamed() and languageModelOf().
enum class TrainedModel : std::uint16_t { None, Custom };

struct Job {
    JobId name{"train"};
    std::optional<int> gpus;
    HallId hall;
    Collective collective = Collective::AllReduce;
    Bytes bytes{16e9};
    Algorithm algorithm = Algorithm::Auto;
    Seconds compute{0};
    double overlap = 0;
    QString servers;
    Gbps storageRead{0};
    Gbps checkpointWrite{0};

    // With a model, the collectives and the compute time are derived from it.
    TrainedModel model = TrainedModel::None;
    double parameters = 8; ///< in billions
    int layers = 32;
    int hidden = 4096;
    int experts = 1;
    int expertsPerToken = 1;
    double activeParameters = 8; ///< in billions
    int sequence = 8192;
    int batch = 2048;
    double tokens = 1000; ///< in billions
    int tensorParallel = 1;
    int pipelineParallel = 1;
    int expertParallel = 1;
    double kernelShare = 0.5; // an assumption

    double transferRatio = 1;
    double latencyRatio = 1;
    QString note;
    QStringList assumed;

    bool operator==(const Job&) const = default;
};

/// The built-in model that the job names, or else the one that its own fields describe.
LanguageModel languageModelOf(const Job& job);

// clang-format off
template <> std::span<const Choice> choicesOf<TrainedModel>();
// clang-format on

} // namespace fabricast
