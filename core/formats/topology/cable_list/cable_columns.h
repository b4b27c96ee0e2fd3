#pragma once

#include "core/formats/tables/csv_table.h"
#include "core/formats/topology/import_settings.h"

#include <array>

namespace fabricast {

/// What the columns of a cable list mean.
struct CableColumns {
    /// A column under a key of the property tables, such as "overlay" or "from_nics".
    struct Further {
        qsizetype column = 0;
        std::optional<int> end; ///< of the cable, if it tells of a device
        QString key;
    };

    QStringList headings; ///< one for each column, and empty where there is none
    qsizetype firstRow = 0;
    QMap<CableColumn, qsizetype> chosen;
    QList<Further> further;
    std::array<std::optional<qsizetype>, 2> adapters; ///< for each end, a slot or NIC that its ports are counted in
    QList<qsizetype> furtherStatuses;                 ///< as "Oper Status" beside "Admin Status"
    std::optional<qsizetype> width;                   ///< the lanes of an InfiniBand link
    bool isNetBox = false;
    bool isByNic = false; ///< the heading of the second device's column is the first one's port

    [[nodiscard]] bool namesBothDevices() const {
        return chosen.contains(CableColumn::FromDevice) && chosen.contains(CableColumn::ToDevice);
    }
};

/// How many rows may stand above a header.
constexpr qsizetype mostTitleRows = 30;

/// How many rows of a table cableColumnsOf() looks at.
constexpr qsizetype rowsThatTellColumns = 200;

/// Finds the header, which may take two rows, and guesses from its words, except for the columns that are `given`.
/// Throws InputError where one of those is not there.
CableColumns cableColumnsOf(const CsvTable& table, const QMap<CableColumn, QString>& given = {});

/// The same field at the cable's other end, if `end` is 1.
constexpr CableColumn atEnd(CableColumn field, int end) {
    return static_cast<CableColumn>(static_cast<int>(field) + end * static_cast<int>(CableColumn::ToDevice));
}

} // namespace fabricast
