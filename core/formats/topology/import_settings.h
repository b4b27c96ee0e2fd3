#pragma once

#include "core/base/ids.h"
#include "core/formats/topology/device_roles.h"
#include "core/model/design/fabric.h"

#include <QMap>

/// What a user tells an import, and what it tells them.
namespace fabricast {

enum class TopologyFormat : std::uint8_t {
    Ibnetdiscover,
    Dot,
    Containerlab,
    NetBox,
    CableList,
    Slurm,
    Iblinkinfo,
    Lldp,
    Air,
    Hedgehog,
};

/// What a column of a cable list can mean. The two ends have the same fields in the same order.
enum class CableColumn : std::uint8_t {
    FromDevice,
    FromPort,
    FromRole,
    FromModel,
    FromHall,
    FromRack,
    ToDevice,
    ToPort,
    ToRole,
    ToModel,
    ToHall,
    ToRack,
    Rate,
    Length,
    Status,
    Quantity,
};

/// Each but `roles` applies where the file is silent.
struct ImportSettings {
    std::optional<TopologyFormat> format;
    QString encoding;                   ///< for decodedText()
    QMap<CableColumn, QString> columns; ///< a heading, a number from 1, or empty for none
    QStringList sheets;                 ///< of a workbook; if none, all that are shown and list cables
    ModelId serverModel;                ///< of the built-in catalog
    ModelId switchModel;
    std::optional<Gbps> rate;
    std::optional<int> gpus; ///< in each server
    std::optional<Transport> transport;
    std::optional<double> oversubscription; ///< of the leaves of a Slurm tree
    int serversPerLeaf = 0;                 ///< for a file that holds only switches
    bool keepsAllNetworks = false;          ///< management, storage and front-end networks too
    QList<RoleChoice> roles;                ///< a later one wins over an earlier one, and all over the file
};

/// A doubt is about the result as a whole: it makes no sense as it is, or rests on little.
enum class RemarkKind : std::uint8_t { Doubtful, Missing, Miswired, Slow, Guessed, Skipped };

struct ImportRemark {
    RemarkKind kind = RemarkKind::Guessed;
    QString text;

    bool operator==(const ImportRemark&) const = default;
};

namespace limits {
constexpr std::int64_t importedCables = 1'048'576;
constexpr std::int64_t importedCells = 40'000'000;
constexpr std::int64_t importedGroups = 2048;
constexpr std::int64_t importedBundles = 8192;
constexpr std::int64_t attributeNames = 256;
constexpr std::int64_t dotValues = 32'000'000;
constexpr std::int64_t yamlValues = 16'000'000;
constexpr int remarksOfOneKind = 200;
} // namespace limits

// clang-format off
template <> std::span<const Choice> choicesOf<TopologyFormat>();
template <> std::span<const Choice> choicesOf<CableColumn>();
template <> std::span<const Choice> choicesOf<RemarkKind>();
// clang-format on

} // namespace fabricast
