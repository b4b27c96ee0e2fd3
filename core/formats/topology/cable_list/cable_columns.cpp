#include "core/formats/topology/cable_list/cable_columns.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/formats/topology/cable_list/cable_headings.h"
#include "core/formats/topology/cable_list/cable_hops.h"
#include "core/formats/topology/names.h"
#include "core/model/properties/properties.h"

#include <QRegularExpression>
#include <QSet>

namespace fabricast {
namespace {

using importing::HeadingKind;
using importing::HeadingSense;
using importing::wordsOfHeading;

bool isOfNetBox(const QStringList& headings) {
    QStringList known;
    for (const QString& heading : headings.mid(0, limits::attributeNames))
        known.append(heading.left(limits::nameLength).toLower().replace('_', ' '));
    return known.contains("termination a") || known.contains("side a device") ||
           (known.contains("device a") && (known.contains("tenant") || known.contains("last updated")));
}

/// Gives each field of each end the column that suits it best.
class ColumnGuesser {
public:
    /// `sample` are rows below the headings.
    ColumnGuesser(const QStringList& headings, QList<CsvRow> sample)
        : m_columns{headings}, m_sample(std::move(sample)) {
        for (const QString& heading : headings.mid(0, limits::attributeNames))
            m_senses.append(importing::senseOfHeading(heading));
        m_columns.isNetBox = isOfNetBox(headings);
    }

    CableColumns guess() && {
        int unnamedEnds = 0;
        for (const qsizetype column : columnsFor(FromDevice, Plain)) {
            if (!givesWayToName(column))
                continue;
            const std::optional<int> end = m_senses[column].end;
            m_senses[column] = {FromRole, end ? *end : std::min(unnamedEnds++, 1), "device", Type};
        }
        for (qsizetype column = 0; column < m_senses.size(); ++column)
            weighCells(column);
        chooseDevices();
        for (const HeadingKind kind : {Plain, Vague, Adapter, Slot, Type})
            for (const CableColumn field : {FromPort, FromRole, FromModel, FromHall, FromRack})
                chooseAtEnds(field, kind);
        for (const HeadingKind kind : {Plain, Vague})
            for (const CableColumn field : {Rate, Length, Status, Quantity})
                for (const qsizetype column : columnsFor(field, kind))
                    if (!claim(field, column) && field == Status)
                        m_columns.furtherStatuses.append(column);
        chooseRateInDescription();
        // "Termination A" alone holds "device:port".
        for (const int end : {0, 1})
            if (!has(atEnd(FromDevice, end)) && has(atEnd(FromPort, end)) &&
                m_columns.headings[m_columns.chosen[atEnd(FromPort, end)]].startsWith("Termination",
                                                                                      Qt::CaseInsensitive))
                claim(atEnd(FromDevice, end), m_columns.chosen.take(atEnd(FromPort, end)));
        if (m_columns.namesBothDevices() && isInventory())
            m_columns.chosen.remove(ToDevice);
        return std::move(m_columns);
    }

private:
    using enum CableColumn;
    using enum HeadingKind;

    [[nodiscard]] bool has(CableColumn field) const { return m_columns.chosen.contains(field); }
    [[nodiscard]] qsizetype deviceAt(int end) const { return m_columns.chosen.value(atEnd(FromDevice, end), -1); }

    bool claim(CableColumn field, qsizetype column) {
        return !has(field) && *m_columns.chosen.insert(field, column) == column;
    }

    [[nodiscard]] QList<qsizetype> columnsFor(CableColumn field, HeadingKind kind) const {
        QList<qsizetype> found;
        for (qsizetype column = 0; column < m_senses.size(); ++column)
            if (m_senses[column].field == field && m_senses[column].kind == kind && column != deviceAt(0) &&
                column != deviceAt(1))
                found.append(column);
        return found;
    }

    template <class Test>
    [[nodiscard]] bool anyCell(qsizetype column, const Test& holds) const {
        return std::ranges::any_of(m_sample, [&](const CsvRow& row) {
            return !row.cell(column).isEmpty() && holds(row.cell(column).left(limits::nameLength));
        });
    }

    /// "Type" may head roles, models or connectors, and "Location" halls or heights in a rack.
    void weighCells(qsizetype column) {
        static const QRegularExpression modelNumber(R"(\d\d)");
        static const QRegularExpression height(R"((?<![a-z])r?u ?\d+[a-z]?$|^\d+ ?r?u$)",
                                               QRegularExpression::CaseInsensitiveOption);
        const auto isRole = [](const QString& it) {
            return !it.contains(modelNumber) && !it.startsWith("dcim.") &&
                   importing::hintOfRole(it).nature != importing::Nature::Unknown;
        };
        HeadingSense& sense = m_senses[column];
        if (sense.kind == Type && !anyCell(column, isRole))
            sense.field = sense.owner == "device" ? std::optional(FromModel) : std::nullopt;
        if (sense.field == FromHall && anyCell(column, [](const QString& it) { return it.contains(height); }))
            sense.field.reset();
    }

    /// "Device" beside "Hostname" says what kind of device it is, unless the host names have gaps that it fills.
    [[nodiscard]] bool givesWayToName(qsizetype column) const {
        static const QStringList anyDevice{"device", "dev", "equipment", "system", "chassis"};
        const auto isName = [&](qsizetype it) {
            return wordsOfHeading(m_columns.headings[it]).join(QString()).contains("name") ||
                   m_senses[it].owner == "host";
        };
        const HeadingSense& sense = m_senses[column];
        // Fabricast's own plans have host names beside the devices.
        const bool isKey =
            m_columns.headings[column] == keyOf(FromDevice) || m_columns.headings[column] == keyOf(ToDevice);
        if (!anyDevice.contains(sense.owner) || isName(column) || isKey)
            return false;
        const QList<qsizetype> devices = columnsFor(FromDevice, Plain);
        const qsizetype others = devices.size() + columnsFor(FromDevice, Vague).size() - 1;
        return std::ranges::any_of(devices, [&](qsizetype name) {
            const bool isOfSameEnd =
                m_senses[name].end == sense.end && (sense.end || (std::abs(name - column) == 1 && others > 1));
            return isOfSameEnd && m_senses[name].isOwnerKnown && isName(name) && tellsAsMuch(name, column);
        });
    }

    /// It is filled wherever the other is, or tells apart what the other does not.
    [[nodiscard]] bool tellsAsMuch(qsizetype column, qsizetype other) const {
        QHash<QString, QString> beside;
        bool hasGaps = false;
        for (const CsvRow& row : m_sample) {
            const QString own = row.cell(column);
            if (own.isEmpty())
                hasGaps = hasGaps || !row.cell(other).isEmpty();
            else if (*beside.insert(row.cell(other), beside.value(row.cell(other), own)) != own)
                return true;
        }
        return !hasGaps;
    }

    void chooseRateInDescription() {
        static const QRegularExpression times("\\d ?[x×]");
        const auto hasRate = [](QString it) { return importing::statedRate(it.replace(times, " ")).has_value(); };
        for (qsizetype column = 0; column < m_senses.size() && !has(Rate); ++column)
            if (importing::describesCable(m_columns.headings[column]) && !m_columns.chosen.values().contains(column) &&
                anyCell(column, hasRate))
                claim(Rate, column);
    }

    void chooseDevices() {
        for (const HeadingKind kind : {Plain, Vague, Key})
            for (const qsizetype column : columnsFor(FromDevice, kind))
                if (const HeadingSense& sense = m_senses[column]; sense.end && sense.isOwnerKnown)
                    claim(atEnd(FromDevice, *sense.end), column);
        // NetBox calls a port "side_a_name".
        for (const qsizetype column : columnsFor(FromDevice, Vague))
            if (m_senses[column].end && m_senses[column].isOwnerKnown)
                m_senses[column] = {FromPort, m_senses[column].end, {}, Vague};
        // Of "Device, Port, Device, Port", the first pair is the first end.
        const auto claimEither = [&](qsizetype column) {
            const std::optional<int> end = m_senses[column].end;
            if (end ? !claim(atEnd(FromDevice, *end), column) : !claim(FromDevice, column) && !claim(ToDevice, column))
                return;
            m_senses[column].isOwnerKnown = true;
        };
        for (const qsizetype column : columnsFor(FromDevice, Plain))
            if (m_senses[column].isOwnerKnown)
                claimEither(column);
        // Any word names a device if another heading gives its port: "Uplink, Uplink Port".
        for (qsizetype column = 0; column < m_senses.size(); ++column)
            if (m_senses[column].field.value_or(FromDevice) == FromDevice && column != deviceAt(0) &&
                column != deviceAt(1) && ownsPorts(column))
                claimEither(column);
        for (const HeadingKind kind : {Key, Plain})
            for (const qsizetype column : columnsFor(FromDevice, kind))
                if (kind == Plain || m_senses[column].isOwnerKnown)
                    claimEither(column);
        if (deviceAt(0) > deviceAt(1) && deviceAt(1) >= 0 && !m_senses[deviceAt(0)].end && !m_senses[deviceAt(1)].end)
            std::swap(m_columns.chosen[FromDevice], m_columns.chosen[ToDevice]);
    }

    /// "Device, Host name" heads a list of devices, each with two names. In a list of cables some device comes again.
    [[nodiscard]] bool isInventory() const {
        static const QStringList anyDevice{"device", "dev", "equipment", "chassis", "system", "sys"};
        const HeadingSense& from = m_senses[deviceAt(0)];
        const HeadingSense& to = m_senses[deviceAt(1)];
        if (from.end || to.end || (has(FromPort) && has(ToPort)))
            return false;
        QSet<QString> seen;
        for (const CsvRow& row : m_sample) {
            const QStringList names{row.cell(deviceAt(0)), row.cell(deviceAt(1))};
            if (seen.contains(names[0]) || seen.contains(names[1]))
                return false;
            seen.insert(names[0]);
            seen.insert(names[1]);
            seen.remove(QString());
        }
        constexpr qsizetype rowsThatShowIt = 4;
        return m_sample.size() >= rowsThatShowIt || anyDevice.contains(from.owner) != anyDevice.contains(to.owner);
    }

    /// "Switch Port" is of "Switch Name" and of "Leaf Switch", and "Uplink Port" of "Uplink Device".
    [[nodiscard]] bool belongsTo(qsizetype column, qsizetype device) const {
        const QString& owner = m_senses[column].owner;
        const QString name = m_senses.value(device).owner;
        return !owner.isEmpty() && (name.startsWith(owner) || name.endsWith(owner));
    }

    [[nodiscard]] bool ownsPorts(qsizetype device) const {
        return std::ranges::any_of(columnsFor(FromPort, Plain), [&](qsizetype it) { return belongsTo(it, device); });
    }

    /// As far as its words tell.
    [[nodiscard]] std::optional<int> namedEndOf(qsizetype column) const {
        const bool ofFirst = belongsTo(column, deviceAt(0));
        if (m_senses[column].end || ofFirst == belongsTo(column, deviceAt(1)))
            return m_senses[column].end;
        return ofFirst ? 0 : 1;
    }

    /// That of the nearest device to its left.
    [[nodiscard]] int endBeside(qsizetype column) const {
        const int right = deviceAt(1) < 0 || deviceAt(1) > deviceAt(0) ? 1 : 0;
        return deviceAt(right) >= 0 && column > deviceAt(right) ? right : 1 - right;
    }

    /// For a heading that names no end, and has no twin.
    [[nodiscard]] std::optional<int> loneEndOf(qsizetype column) const {
        const HeadingSense& sense = m_senses[column];
        const CableColumn field = sense.field.value_or(FromPort);
        const auto isNamed = [&](int end) { return m_senses.value(deviceAt(end)).end.has_value(); };
        if (sense.kind >= Adapter && field == FromPort)
            return endBeside(column);
        if (has(field) != has(atEnd(field, 1)))
            return has(field) ? 1 : 0;
        // "Role" beside two named ends is the cable's own.
        if (sense.kind == Type || (isNamed(0) && isNamed(1) && (field == FromRole || field == FromModel)))
            return std::nullopt;
        if (isNamed(0) != isNamed(1))
            return isNamed(0) ? 1 : 0;
        return field == FromHall || field == FromRack ? 0 : endBeside(column);
    }

    void chooseAtEnds(CableColumn field, HeadingKind kind) {
        const auto place = [&](int end, qsizetype column) {
            const bool isOfPorts = kind == Adapter || kind == Slot;
            if ((kind == Slot || !claim(atEnd(field, end), column)) && isOfPorts && !m_columns.adapters[end])
                m_columns.adapters[end] = column;
        };
        QList<qsizetype> unnamed;
        for (const qsizetype column : columnsFor(field, kind)) {
            const std::optional<int> end = namedEndOf(column);
            if (end && (m_senses[column].isOwnerKnown || belongsTo(column, deviceAt(*end))))
                place(*end, column);
            else if (m_senses[column].isOwnerKnown)
                unnamed.append(column);
        }
        for (qsizetype at = 0; at < unnamed.size(); ++at) {
            const int left = endBeside(-1);
            if (const auto end = unnamed.size() == 1   ? loneEndOf(unnamed[at])
                                 : unnamed.size() == 2 ? std::optional(at == 0 ? left : 1 - left)
                                                       : std::optional(endBeside(unnamed[at])))
                place(*end, unnamed[at]);
        }
    }

    CableColumns m_columns;
    QList<CsvRow> m_sample;
    QList<HeadingSense> m_senses;
};

/// Of a header in two rows, where "Source" stands above "Device" and "Port".
QStringList stackedHeadings(const QStringList& upper, const QStringList& lower) {
    QStringList headings;
    QString above;
    for (qsizetype column = 0;
         column < std::min<qsizetype>(std::max(upper.size(), lower.size()), limits::attributeNames); ++column) {
        const QString own = lower.value(column);
        above = upper.value(column).isEmpty() ? above : upper[column].left(limits::nameLength);
        const QString both = above + ' ' + own.left(limits::nameLength);
        const HeadingSense sense = importing::senseOfHeading(both);
        const bool isOfEnd = sense.field && *sense.field < CableColumn::Rate && !sense.isOwnerKnown &&
                             upper.count(QString()) < upper.size() - 1;
        headings.append(own.isEmpty() || own == above                    ? upper.value(column)
                        : (sense.field && sense.isOwnerKnown) || isOfEnd ? both.trimmed()
                                                                         : own);
    }
    return headings;
}

qsizetype columnCalled(const QStringList& headings, const QString& name) {
    for (qsizetype column = 0; column < headings.size(); ++column)
        if (headings[column].compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return column;
    return -1;
}

/// "switch1, port1, server2" could be a header, were it not for the "switch1, port2, server3" next to it.
bool looksLikeData(const CsvTable& table, qsizetype row) {
    static const QRegularExpression digits("\\d+");
    const auto shapeOf = [&](qsizetype at) { return table.rows.value(at).cells.join('\n').remove(digits); };
    return shapeOf(row) == shapeOf(row + 1) || shapeOf(row) == shapeOf(row - 1);
}

/// The row or pair of rows, among the first, that is most like a header.
CableColumns bestHeader(const CsvTable& table, const QMap<CableColumn, QString>& given) {
    static const QRegularExpression digit("\\d");
    CableColumns best;
    qsizetype bestScore = 2;
    const auto isHeading = [](const QString& name) { return !name.isEmpty() && name.toInt() == 0; };
    const bool namesHeadings = std::ranges::any_of(given, isHeading);
    const auto weigh = [&](const QStringList& headings, qsizetype row, bool winsTies) {
        const bool isData = looksLikeData(table, row);
        CableColumns guessed =
            isData ? CableColumns{headings}
                   : ColumnGuesser(headings, table.rows.mid(row + 1, rowsThatTellColumns - mostTitleRows)).guess();
        qsizetype score = 2 * guessed.chosen.size() + (guessed.namesBothDevices() ? 4 : 0) +
                          (winsTies && guessed.chosen.size() > 1 ? 1 : 0);
        for (const QString& name : given)
            score += isHeading(name) && columnCalled(headings, name) >= 0 ? 20 : 0;
        if (score > bestScore) {
            bestScore = score;
            best = std::move(guessed);
            best.firstRow = row + 1;
        }
    };
    for (qsizetype row = 0; row < std::min(table.rows.size(), mostTitleRows); ++row) {
        const QStringList& cells = table.rows[row].cells;
        const auto namesDevice = [&](CableColumn field) {
            return !cells.value(best.chosen.value(field, -1)).isEmpty();
        };
        const bool followsHeader = best.namesBothDevices() && best.firstRow == row;
        const bool mayBeCable = namesDevice(CableColumn::FromDevice) && namesDevice(CableColumn::ToDevice);
        const bool mayHoldUnits =
            followsHeader && !namesDevice(CableColumn::FromDevice) && !namesDevice(CableColumn::ToDevice);
        weigh(cells, row, false);
        if (row > 0 && !cells.join(' ').contains(digit))
            weigh(stackedHeadings(table.rows[row - 1].cells, cells), row, mayHoldUnits);
        // A header below the first cable is that of another list.
        if (best.namesBothDevices() && best.firstRow <= row && mayBeCable && !namesHeadings)
            break;
    }
    return best;
}

/// A first row with no digits in it, above one that has some, is a header in words that are not known here.
bool startsWithHeader(const CsvTable& table) {
    static const QRegularExpression digit("\\d");
    return table.rows.size() > 1 && !table.rows[0].cells.join(' ').contains(digit) &&
           table.rows[1].cells.join(' ').contains(digit);
}

/// "Unit" elsewhere than after the length may be a height in a rack.
bool isLengthUnit(const CableColumns& columns, qsizetype column) {
    static const QRegularExpression unit("^(cable)?(length)?(units?|uom|unitofmeasure|einheit)$");
    const auto words = unit.match(wordsOfHeading(columns.headings[column]).join(QString()));
    return words.hasMatch() &&
           (words.capturedLength(2) > 0 || columns.chosen.value(CableColumn::Length, -2) == column - 1);
}

void addFurther(CableColumns& columns) {
    static const QRegularExpression sided("^(?:(from|side_a)|to|side_b)_(.+)$");
    const QList<qsizetype> taken = columns.chosen.values();
    for (qsizetype column = 0; column < std::min<qsizetype>(columns.headings.size(), limits::attributeNames);
         ++column) {
        const QString key = columns.headings[column].toLower();
        if (taken.contains(column))
            continue;
        if (const auto parts = sided.match(key); parts.hasMatch())
            columns.further.append({column, parts.hasCaptured(1) ? 0 : 1, parts.captured(2)});
        else if (key == "site a" || key == "site b")
            columns.further.append({column, key == "site a" ? 0 : 1, "site"});
        else if (importing::headsLinkWidth(columns.headings[column]))
            columns.width = columns.width.value_or(column);
        else if (isLengthUnit(columns, column))
            columns.further.append({column, std::nullopt, "length_unit"});
        else if (key == "bundle" || findProperty<Bundle>(key) != nullptr || findProperty<Fabric>(key) != nullptr)
            columns.further.append({column, std::nullopt, key});
    }
    // What the user has turned off stays off.
    static const QStringList own{"device", "port", "role", "model", "hall", "rack", "gbps", "length_m"};
    columns.further.removeIf([](const CableColumns::Further& it) { return own.contains(it.key); });
}

} // namespace

CableColumns cableColumnsOf(const CsvTable& table, const QMap<CableColumn, QString>& given) {
    CableColumns columns = bestHeader(table, given);
    if (!columns.namesBothDevices() && !given.contains(CableColumn::ToDevice))
        columns = importing::columnsByNic(table).value_or(columns);
    if (columns.firstRow == 0 && startsWithHeader(table))
        columns = {table.rows[0].cells, 1};
    for (const CsvRow& row : table.rows.mid(columns.firstRow, mostTitleRows))
        columns.headings.resize(std::max(columns.headings.size(), row.cells.size()));
    for (const auto& [field, name] : given.asKeyValueRange()) {
        columns.chosen.remove(field);
        if (field == CableColumn::Status)
            columns.furtherStatuses.clear();
        if (field == CableColumn::FromPort || field == CableColumn::ToPort)
            columns.adapters[field == CableColumn::ToPort ? 1 : 0].reset();
        if (name.trimmed().isEmpty())
            continue;
        const qsizetype column = name.toInt() > 0 ? name.toInt() - 1 : columnCalled(columns.headings, name);
        if (column < 0 || column >= columns.headings.size())
            throw InputError(keyOf(field),
                             say("there is no column \"%1\". %2", name, suggestion(name, columns.headings)));
        columns.chosen.removeIf([&](const auto& it) { return it.value() == column && !given.contains(it.key()); });
        columns.chosen.insert(field, column);
    }
    addFurther(columns);
    return columns;
}

} // namespace fabricast
