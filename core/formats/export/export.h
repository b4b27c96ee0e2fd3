#pragma once

#include "core/base/work.h"
#include "core/formats/project/files.h"
#include "core/formats/tables/sheet.h"
#include "core/model/editing/edit.h"
#include "core/network/ports.h"

#include <QRectF>

/// An option in other tools' formats. What is in the files is never translated, and never follows the locale.
namespace fabricast {

enum class ExportKind : std::uint8_t {
    Cables,
    Dot,
    Containerlab,
    Slurm,
    Drawio,
    Simai,
    Ns3,
    Flows,
    Nxos,
    Sonic,
    Nccl,
    Bom,
    Comparison,
};

struct ExportFormat {
    ExportKind kind = ExportKind::Cables;
    QString key; ///< for the command line
    QString title;
    QStringList suffixes; ///< the usual one first
};

/// In the order of ExportKind.
QList<ExportFormat> exportFormats();

/// Where a hall, group, circuit or note is on the canvas.
struct PlacedThing {
    Address address;
    QRectF frame;
};

struct ExportRequest {
    ExportKind kind = ExportKind::Cables;
    QString path;                       ///< its ending chooses between XLSX and CSV, and between Slurm's files
    std::optional<int> option = {};     ///< left out: the first, or all in a bill of materials
    int job = 0;                        ///< for a flow case
    PortStyle ports = PortStyle::Plain; ///< for the cabling plan and DOT
    QList<PlacedThing> drawing = {};    ///< for draw.io, with halls ahead of their groups
};

struct Exported {
    QByteArray content;
    QStringList notes = {};         ///< sentences on what the format could not hold
    QList<FileContent> beside = {}; ///< further files
};

/// Throws InputError where the option cannot be put in that format, and Cancelled if the work is stopped.
Exported exportProject(const Project& project, const ExportRequest& request, const Work& work = {});

/// A workbook, or a CSV file for each sheet: bill.csv for the first, and bill.ports.csv for one called Ports. Throws
/// InputError.
Exported exportSheets(const QString& path, const QList<Sheet>& sheets);

/// Writes all of its files. Throws InputError.
void writeExport(const QString& path, const Exported& made);

} // namespace fabricast
