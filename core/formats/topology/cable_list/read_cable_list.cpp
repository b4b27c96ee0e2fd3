#include "core/base/limits.h"
#include "core/formats/topology/cable_list/cable_cells.h"
#include "core/formats/topology/cable_list/cable_hops.h"
#include "core/formats/topology/cable_list/listed_cables.h"
#include "core/formats/topology/names.h"
#include "core/formats/topology/readers/readers.h"

#include <QRegularExpression>

#include <bitset>

namespace fabricast::importing {
namespace {

/// Tells a site of the listed cables, and of all else that their rows say.
class CableListReader {
public:
    SiteBuilder builder;
    QHash<QString, QString> hallsOfSheets;

    void tellColumns(const CableTable& table, const ImportSettings& settings) {
        const CableColumns& columns = table.columns;
        QStringList guessed;
        for (const auto& [field, column] : columns.chosen.asKeyValueRange()) {
            const QString heading = columns.headings[column].simplified().left(60);
            if (!settings.columns.contains(field) && !columns.isNetBox && heading.toLower() != keyOf(field))
                guessed.append(keyOf(field) + " = " + heading);
        }
        const QString sentence = say("The columns are read by their headings: %1.", guessed.join(", "));
        if (!guessed.isEmpty() && !m_said.contains(sentence))
            builder.site.guess(*m_said.insert(sentence));
        if (!guessed.isEmpty())
            tellUnread(table.unreadHeadings);
    }

    void read(const ListedRow& row, std::span<const ListedCable> cables) {
        if (std::exchange(m_table, row.table) != row.table)
            m_lengthUnit = m_table->unitOf(Length);
        const CsvRow& cells = *row.cells;
        const std::vector<SiteRow>& rows = builder.site.rows;
        if (rows.empty() || rows.back().line != cells.line || rows.back().sheet != m_table->sheet)
            builder.beginRow(cells.line);
        builder.site.rows.back().sheet = m_table->sheet;
        // A row that is only there to tell of a device is imported with it.
        const int known = builder.site.deviceCount();
        if (!row.loneDevice.isEmpty() && deviceAt(cells, 0, row.loneDevice) == known &&
            m_table->cell(cells, FromPort).isEmpty() && m_table->cell(cells, ToDevice).isEmpty())
            return;
        if (!row.whySkipped.isEmpty())
            return builder.skipRow(cells.line, row.whySkipped);
        if (std::ranges::all_of(cables, &ListedCable::isRepeat))
            builder.skipRow(cells.line, say("Another row or sheet lists it too"));
        std::optional<SiteCable> first;
        for (const auto& [ends, isRepeat] : cables) {
            const Plug from{deviceAt(cells, 0, ends[0].device), ends[0].port};
            const Plug to{deviceAt(cells, 1, ends[1].device), ends[1].port};
            if (isRepeat)
                continue;
            if (!first) {
                first = builder.addCable(from, to, attributesOf(row));
            } else {
                first->ends = {from, to};
                builder.addCable(from, to) = *first;
            }
        }
    }

private:
    using enum CableColumn;
    /// One for each key, of which a sheet has fewer than this.
    using Keys = std::bitset<limits::attributeNames + 8>;

    struct Told {
        Keys keys;
        QString role; ///< the last word for it that meant nothing
    };

    void tellUnread(const QStringList& headings) {
        const QString sentence = say("These columns are not read: %1.", headings.join(", "));
        if (headings.isEmpty() || m_said.contains(sentence))
            return;
        const bool mayLoseCables = std::ranges::any_of(headings, headsDevices);
        builder.site.remarks.append(
            {mayLoseCables ? RemarkKind::Doubtful : RemarkKind::Guessed, *m_said.insert(sentence)});
    }

    bool isNew(Told& told, const QString& key) {
        const auto known = m_keys.constFind(key);
        const std::size_t bit = std::min<std::size_t>(
            known != m_keys.constEnd() ? *known : *m_keys.insert(key, m_keys.size()), told.keys.size() - 1);
        const bool wasSet = told.keys.test(bit);
        told.keys.set(bit);
        return !wasSet;
    }

    /// The first row that tells something of a device counts. A role such as "mlag_peer" waits for a better one.
    int deviceAt(const CsvRow& row, int end, const QString& name) {
        static const QString roleKey = "role", modelKey = "model", hallKey = "hall", rackKey = "rack";
        const int device = builder.typedDevice(name);
        m_told.resize(builder.site.devices.size());
        Told& told = m_told[device];
        Attributes attributes;
        const auto add = [&](const QString& key, const QString& text) {
            if (!text.isEmpty() && isNew(told, key))
                attributes.append({key, text});
        };
        const QString role = m_table->cell(row, atEnd(FromRole, end)).left(limits::nameLength);
        if (!role.isEmpty() && role != told.role) {
            if (hintOfRole(role).nature != Nature::Unknown)
                add(roleKey, role);
            else if (told.role.isEmpty())
                attributes.append({roleKey, role});
            told.role = role;
        }
        add(modelKey, m_table->cell(row, atEnd(FromModel, end)));
        add(rackKey, m_table->cell(row, atEnd(FromRack, end)));
        const QString hall = m_table->cell(row, atEnd(FromHall, end));
        const QString site = m_table->siteAt(row, end);
        add(hallKey, site.isEmpty() || site == hall ? hall : (site + ' ' + hall).trimmed());
        if (!hallsOfSheets.isEmpty())
            add(hallKey, hallsOfSheets.value(name.toLower()));
        for (const CableColumns::Further& further : m_table->columns.further) {
            if (further.end != end || further.key == u"site")
                continue;
            const QString text = m_table->textAt(row, further.column);
            if (further.key == u"type" && (text.endsWith("frontport") || text.endsWith("rearport")))
                add(roleKey, "panel");
            else
                add(further.key, text);
        }
        builder.describe(device, attributes);
        return device;
    }

    [[nodiscard]] QString unambiguous(const QString& text, CableColumn field) const {
        static const QRegularExpression grouped(R"(^[1-9]\d{0,2}[.,]\d{3}(?!\d))");
        if (text.size() > 4 && text.contains(grouped) && (m_table->separator != ',' || text.contains(',')))
            throw InputError(labelOf(field), say("\"%1\" can be read in two ways. Write it with no mark between the "
                                                 "thousands, or with fewer decimals.",
                                                 text.left(60)));
        return text;
    }

    Attributes attributesOf(const ListedRow& row) {
        Attributes attributes;
        QString lengthUnit = m_lengthUnit;
        for (const CableColumns::Further& further : m_table->columns.further) {
            const QString text = further.end ? QString() : m_table->textAt(*row.cells, further.column);
            if (further.key == u"length_unit" && !text.isEmpty())
                lengthUnit = text;
            else if (!text.isEmpty())
                attributes.append({further.key, text});
        }
        if (builder.site.cables.empty())
            builder.describeFabric(attributes);
        attributes.append({"gbps", unambiguous(row.rate, Rate)});
        const std::pair typed(m_table->cell(*row.cells, Length), lengthUnit);
        if (!m_lengths.contains(typed))
            m_lengths.insert(typed, lengthWithUnit(unambiguous(typed.first, Length), lengthUnit));
        attributes.append({"length_m", m_lengths[typed]});
        return attributes;
    }

    const CableTable* m_table = nullptr;
    QString m_lengthUnit;
    QHash<std::pair<QString, QString>, QString> m_lengths;
    QHash<QString, qsizetype> m_keys;
    std::vector<Told> m_told; ///< by device
    QSet<QString> m_said;
};

} // namespace

Site readCableList(const QByteArray& content, const ImportSettings& settings) {
    const CableTables found = cableTablesIn(content, settings);
    ListedCables listed = listedCablesOf(found.tables);
    matchDeviceNames(listed);
    separateNamesakes(listed);
    markRepeatedCables(listed);
    CableListReader reader;
    reader.hallsOfSheets = listed.hallsOfSheets;
    for (const CableTable& table : found.tables)
        reader.tellColumns(table, settings);
    reader.builder.site.remarks += found.remarks;
    for (const QString& guess : std::as_const(listed.guesses))
        reader.builder.site.guess(guess);
    for (const ListedRow& row : listed.rows) {
        try {
            reader.read(row, listed.of(row));
        } catch (const InputError& error) {
            throw InputError(row.table->placeOf(*row.cells), error.message());
        }
    }
    return std::move(reader.builder.site);
}

} // namespace fabricast::importing
