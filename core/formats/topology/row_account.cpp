#include "core/formats/topology/row_account.h"

#include "core/formats/topology/names.h"

namespace fabricast {

QString RowAccount::sentence() const {
    if (total == 0)
        return {};
    return countsCables ? say("Cables in the file: %1. Imported: %2. Skipped: %3.", total, imported, total - imported)
                        : say("Rows in the file: %1. Imported: %2. Skipped: %3.", total, imported, total - imported);
}

namespace importing {

void openAccount(Site& site) {
    if (!site.rows.empty() || site.isSketch)
        return;
    site.rows.resize(site.cables.size());
    for (int cable = 0; cable < std::ssize(site.cables); ++cable)
        site.cables[cable].row = cable;
}

RowAccount accountOf(const Site& site) {
    RowAccount account{.total = std::ssize(site.rows)};
    account.countsCables = std::ranges::all_of(site.rows, [](const SiteRow& it) { return it.line == 0; });
    std::vector<bool> gaveCable(site.rows.size());
    for (const SiteCable& cable : site.cables) {
        if (cable.row >= 0)
            gaveCable[cable.row] = true;
        for (const int row : cable.furtherRows)
            gaveCable[row] = true;
    }
    const auto reasonOf = [](const SiteRow& row) {
        return row.sheet.isEmpty() ? row.whySkipped : say("Sheet \"%1\": %2", row.sheet, row.whySkipped);
    };
    QMap<QString, std::vector<int>> linesOf;
    for (std::size_t row = 0; row < site.rows.size(); ++row) {
        if (gaveCable[row] || site.rows[row].whySkipped.isEmpty())
            ++account.imported;
        else
            linesOf[reasonOf(site.rows[row])].push_back(static_cast<int>(site.rows[row].line));
    }
    for (auto [reason, lines] : linesOf.asKeyValueRange()) {
        const std::int64_t count = std::ssize(lines);
        std::ranges::sort(lines);
        lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
        std::erase(lines, 0);
        account.skipped.append({reason, count, runsOf(lines).join(", ")});
    }
    std::ranges::stable_sort(account.skipped, std::greater<>(), &SkippedRows::count);
    return account;
}

} // namespace importing
} // namespace fabricast
