#include "core/exchange/cell_number.h"
#include "core/exchange/import/cable_columns.h"
#include "core/exchange/import/names.h"
#include "core/exchange/import/readers.h"

#include <QRegularExpression>

namespace fabricast::importing {
namespace {

class CableListReader {
public:
    CableListReader(const QByteArray& content, const ImportSettings& settings)
        : m_table(readCsv(content, settings.encoding)), m_columns(cableColumnsOf(m_table, settings.columns)) {
        if (!m_columns.namesBothDevices()) {
            const QString header = m_columns.headings.join(QString()).isEmpty() ? m_table.rows.value(0).cells.join(", ")
                                                                                : m_columns.headings.join(", ");
            throw InputError({}, say("it is not clear which columns name the two devices of a cable. Choose them "
                                     "(from_device and to_device) from: %1.",
                                     header.left(300)));
        }
        for (const auto& [field, column] : m_columns.chosen.asKeyValueRange())
            m_columnOf[static_cast<int>(field)] = column + 1;
    }

    Site read(const ImportSettings& settings) {
        tellColumns(settings);
        const QList<CsvRow> rows = m_table.rows.mid(m_columns.firstRow);
        // A list in which nothing is connected yet is a plan, and all of it counts.
        const bool isPlan = std::ranges::none_of(rows, [&](const CsvRow& it) { return isCable(it) && isInUse(it); });
        QStringList partial, unused;
        for (const CsvRow& row : rows) {
            try {
                if (m_columns.firstRow > 0 && row.cells == m_table.rows.at(m_columns.firstRow - 1).cells)
                    continue;
                if (!isCable(row) && !declaresDevice(row))
                    partial.append(QString::number(row.line));
                else if (!isPlan && !isInUse(row))
                    unused.append(QString::number(row.line));
                else if (isCable(row))
                    readRow(row);
            } catch (const InputError& error) {
                throw errorAtLine(row.line, error.message());
            }
        }
        if (!partial.isEmpty())
            m_builder.site.skip(say("These lines do not name two devices: %1.", someOf(partial)));
        if (!unused.isEmpty())
            m_builder.site.skip(
                say("The cables at these lines are planned, down or being removed: %1.", someOf(unused)));
        return std::move(m_builder.site);
    }

private:
    using enum CableColumn;

    void tellColumns(const ImportSettings& settings) {
        QStringList guessed;
        for (const auto& [field, column] : m_columns.chosen.asKeyValueRange()) {
            const QString heading = m_columns.headings[column];
            if (!settings.columns.contains(field) && !m_columns.isNetBox && heading.toLower() != keyOf(field))
                guessed.append(keyOf(field) + " = " + heading);
        }
        if (!guessed.isEmpty())
            m_builder.site.guess(say("The columns are read by their headings: %1.", guessed.join(", ")));
    }

    /// A spreadsheet's apostrophe keeps text from being read as a formula or a number, and is no part of it.
    static QString textAt(const CsvRow& row, qsizetype column) {
        const QString cell = row.cell(column);
        return cell.startsWith('\'') ? cell.mid(1) : cell;
    }

    [[nodiscard]] QString cell(const CsvRow& row, CableColumn field) const {
        const QString text = textAt(row, m_columnOf[static_cast<int>(field)] - 1);
        return text.size() <= 4 && (isBlankCell(text) || text == u"—") ? QString() : text;
    }

    [[nodiscard]] bool isCable(const CsvRow& row) const {
        return !cell(row, FromDevice).isEmpty() && !cell(row, ToDevice).isEmpty() && !row.cell(0).startsWith('#');
    }

    /// A row with one end only can tell of a device that has no cable.
    bool declaresDevice(const CsvRow& row) {
        const QString name = cell(row, FromDevice);
        if (name.isEmpty() || cell(row, FromRole).isEmpty())
            return false;
        deviceAt(row, 0, name);
        return true;
    }

    [[nodiscard]] bool isInUse(const CsvRow& row) const {
        static const QRegularExpression idle("^(plan|decomm|down|disabled|disconn|not conn|removed|spare|reserved)",
                                             QRegularExpression::CaseInsensitiveOption);
        const QString status = cell(row, Status);
        return status.isEmpty() || !status.contains(idle);
    }

    int deviceAt(const CsvRow& row, int end, const QString& name) {
        const int device = m_builder.typedDevice(name);
        Attributes attributes{{"role", cell(row, atEnd(FromRole, end))},
                              {"model", cell(row, atEnd(FromModel, end))},
                              {"hall", cell(row, atEnd(FromHall, end))},
                              {"rack", cell(row, atEnd(FromRack, end))}};
        for (const CableColumns::Further& further : m_columns.further) {
            if (further.end != end)
                continue;
            const QString text = textAt(row, further.column);
            if (further.key == u"site" && !attributes[2].text.isEmpty())
                attributes[2].text = (text + ' ' + attributes[2].text).trimmed();
            else if (further.key == u"type" && (text.endsWith("frontport") || text.endsWith("rearport")))
                attributes.append(Attribute{"role", "panel"});
            else
                attributes.append({further.key, text});
        }
        attributes.removeIf([](const Attribute& it) { return it.text.isEmpty(); });
        // The first row that tells anything of a device counts, and later ones only if they tell more.
        if (qsizetype& told = m_told[device]; attributes.size() > told) {
            told = attributes.size();
            m_builder.site.devices[device].figures.clear();
            m_builder.describe(device, attributes);
        }
        return device;
    }

    /// With the unit that its heading or another column gives.
    [[nodiscard]] QString quantity(const CsvRow& row, CableColumn field, const QString& unit) const {
        static const QRegularExpression grouped(R"(^[1-9]\d{0,2}[.,]\d{3}(?!\d))");
        const QString text = cell(row, field);
        if (text.size() > 4 && text.contains(grouped) && (m_table.separator != ',' || text.contains(',')))
            throw InputError(labelOf(field), say("\"%1\" can be read in two ways. Write it with no mark between the "
                                                 "thousands, or with fewer decimals.",
                                                 text));
        const bool isBare = !text.isEmpty() && text.front().isDigit() && text.back().isDigit();
        return isBare && !unit.isEmpty() ? text + ' ' + unit : text;
    }

    [[nodiscard]] QString unitInHeading(CableColumn field) const {
        static const QRegularExpression unit(R"((?<![a-z])([mk]b(?:ps|it/s|/s)|km|cm|ft|feet)(?![a-z]))",
                                             QRegularExpression::CaseInsensitiveOption);
        const QString found = unit.match(m_columns.headings.value(m_columns.chosen.value(field, -1))).captured(1);
        return field == Rate && !found.isEmpty() ? found.left(1).toLower().replace('m', 'M') + "bps" : found;
    }

    /// NetBox puts all the ends of a breakout cable in one cell.
    QList<Plug> plugsAt(const CsvRow& row, int end) {
        QString name = cell(row, atEnd(FromDevice, end));
        QString port = cell(row, atEnd(FromPort, end));
        if (const qsizetype colon = name.indexOf(':'); colon > 0 && !m_columns.chosen.contains(atEnd(FromPort, end))) {
            port = name.mid(colon + 1).trimmed();
            name = name.left(colon).trimmed();
        }
        const auto isSeveral = [](const QString& it) { return it.contains(',') && !it.contains(", "); };
        // UFM lists each adapter as a device: "host mlx5_0".
        static const QRegularExpression adapter(R"( (mlx\d_\w+|HCA-\d+)$)");
        if (const qsizetype space = name.contains(' ') ? name.indexOf(adapter) : -1; space > 0) {
            port = (name.mid(space + 1) + ' ' + port).trimmed();
            name.truncate(space);
        }
        if (!m_columns.isNetBox || !(isSeveral(name) || isSeveral(port)))
            return {{deviceAt(row, end, name), port}};
        const QStringList names = name.split(',');
        const QStringList ports = port.split(',');
        QList<Plug> plugs;
        // Devices and ports are listed in no common order, so only one of the two can be told apart.
        const bool portsAreKnown = names.size() == 1 || ports.count(ports.first()) == ports.size();
        for (qsizetype at = 0; at < std::max(names.size(), ports.size()); ++at)
            plugs.append({deviceAt(row, end, names[at % names.size()].trimmed()),
                          portsAreKnown ? ports[at % ports.size()].trimmed() : QString()});
        return plugs;
    }

    void readRow(const CsvRow& row) {
        Attributes attributes;
        QString lengthUnit = m_lengthUnit;
        for (const CableColumns::Further& further : m_columns.further) {
            if (further.key == u"length_unit")
                lengthUnit = row.cell(further.column);
            else if (!further.end)
                attributes.append({further.key, textAt(row, further.column)});
        }
        if (m_builder.site.cables.empty())
            m_builder.describeFabric(attributes);
        attributes.append({"gbps", quantity(row, Rate, m_rateUnit)});
        attributes.append({"length_m", quantity(row, Length, lengthUnit)});
        const QList<Plug> from = plugsAt(row, 0);
        const QList<Plug> to = plugsAt(row, 1);
        const qsizetype strands = std::max(from.size(), to.size());
        const auto strandOf = [&](const QList<Plug>& plugs, qsizetype strand) {
            Plug plug = plugs[strand % plugs.size()];
            if (plugs.size() < strands && !plug.port.isEmpty())
                plug.port += '/' + QString::number(strand + 1);
            return plug;
        };
        for (qsizetype strand = 0; strand < strands; ++strand)
            m_builder.addCable(strandOf(from, strand), strandOf(to, strand), attributes);
    }

    CsvTable m_table;
    CableColumns m_columns;
    QString m_rateUnit = unitInHeading(Rate);
    QString m_lengthUnit = unitInHeading(Length);
    std::array<qsizetype, static_cast<int>(Status) + 1> m_columnOf{}; ///< from 1
    SiteBuilder m_builder;
    QHash<int, qsizetype> m_told; ///< how many attributes each device has been given
};

} // namespace

Site readCableList(const QByteArray& content, const ImportSettings& settings) {
    return CableListReader(content, settings).read(settings);
}

} // namespace fabricast::importing
