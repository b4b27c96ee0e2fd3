#pragma once

#include "core/formats/topology/cable_list/cable_tables.h"

/// The single cables that the rows of a list stand for, before their names are matched to devices.
namespace fabricast::importing {

struct ListedEnd {
    QString device;
    QString port;
};

struct ListedCable {
    std::array<ListedEnd, 2> ends;
    bool isRepeat = false; ///< of a cable in another row
};

struct ListedRow {
    const CableTable* table = nullptr;
    const CsvRow* cells = nullptr;
    QString whySkipped;
    QString rate;             ///< of each cable
    QString loneDevice;       ///< of a row that only tells of a device
    qsizetype firstCable = 0; ///< a row that is not in use has its cables too
    qsizetype cableCount = 0;
};

struct ListedCables {
    std::vector<ListedRow> rows;
    std::vector<ListedCable> cables;
    QStringList guesses;
    QHash<QString, QString> hallsOfSheets; ///< by a device's name in lower case

    [[nodiscard]] std::span<ListedCable> of(const ListedRow& row) {
        return std::span(cables).subspan(row.firstCable, row.cableCount);
    }
};

/// Throws InputError, which names the row.
ListedCables listedCablesOf(const std::vector<CableTable>& tables);

/// Gives each device and each cable's ports one name, however the rows spell them.
void matchDeviceNames(ListedCables& listed);

/// Gives two devices two names, where only their halls or racks tell them apart. Throws InputError.
void separateNamesakes(ListedCables& listed);

/// Marks the cables that another sheet has too, or that a list with no ports has from both ends. Throws InputError
/// for two versions of one sheet.
void markRepeatedCables(ListedCables& listed);

} // namespace fabricast::importing
