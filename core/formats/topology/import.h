#pragma once

#include "core/formats/topology/import_settings.h"
#include "core/formats/topology/row_account.h"
#include "core/model/project.h"

/// A site's topology, from the file of another tool to a project.
namespace fabricast {

struct Imported {
    TopologyFormat format = TopologyFormat::CableList;
    Project project; ///< valid, with one option
    QList<ImportRemark> remarks;
    QMap<GroupId, QStringList> names; ///< what the file calls each member of a group
    std::int64_t gpus = 0;
    std::int64_t hosts = 0;
    std::int64_t switches = 0;
    std::int64_t cables = 0;
    std::int64_t listedCables = 0; ///< those that follow no pattern
    QList<ImportedDevice> devices; ///< all that the file names, in the order of their names
    RowAccount rows;

    /// "256 GPUs, 32 hosts, 16 switches and 512 cables"
    [[nodiscard]] QString headline() const;
};

/// By its content. Nothing for a project, and for text that is no table either.
std::optional<TopologyFormat> topologyFormatOf(const QByteArray& content, const QString& encoding = {});

/// `fileName` names the project where the content does not. Throws InputError.
Imported importTopology(const QByteArray& content, const QString& fileName, const ImportSettings& settings = {});

/// Appends an imported project's option to a study, with its models under new names where theirs are taken.
Project withImportedOption(Project study, const Project& imported);

} // namespace fabricast
