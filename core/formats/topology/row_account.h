#pragma once

#include <QStringList>

namespace fabricast {

namespace importing {
struct Site;
}

/// The rows that were skipped for one reason.
struct SkippedRows {
    QString reason;
    std::int64_t count = 0;
    QString lines; ///< "4-7, 12", or empty where the format's entries have none
};

/// What became of each row of a file. One that has no rows is accounted for by its cables.
struct RowAccount {
    bool countsCables = false;
    std::int64_t total = 0;
    std::int64_t imported = 0;
    QList<SkippedRows> skipped; ///< they add up to the rest

    /// "Of the file's 130 rows, 128 are imported." Empty for a file that lists no cables.
    [[nodiscard]] QString sentence() const;
};

namespace importing {

/// Gives each cable a row of its own, where the reader has told of none.
void openAccount(Site& site);

/// Of a site from which all has been removed that is not imported.
RowAccount accountOf(const Site& site);

} // namespace importing
} // namespace fabricast
