#include "core/formats/telemetry/traffic_table.h"

#include "core/base/characters.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/tables/cell_number.h"
#include "core/formats/tables/decoding.h"

#include <QHash>
#include <QSet>

namespace fabricast {
namespace traffic_table {
namespace {

/// Whether the table's decimal mark is the comma, if any cell shows it. Where commas part the cells, it is the point.
std::optional<bool> usesDecimalComma(const Layout& layout, char separator) {
    for (const CsvRow& row : layout.rows) {
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            const auto number =
                layout.kinds[column] == CellKind::Number ? cellNumberOf(row.cells[column]) : std::nullopt;
            if (number && number->withPoint.has_value() != number->withComma.has_value())
                return number->withComma.has_value();
            if (number && separator == ',' && number->withPoint != number->withComma && row.cells[column].contains('.'))
                return false;
        }
    }
    return std::nullopt;
}

/// Reads one column's cells into a series, one row after another.
class SeriesBuilder {
public:
    SeriesBuilder(const QString& name, std::optional<TrafficUnit> unit, std::optional<bool> decimalComma)
        : m_series{name, unit}, m_headerUnit(unit), m_decimalComma(decimalComma) {}

    void add(const CsvRow& row, const QString& cell, const QString& unitCell, std::optional<double> time) {
        if (time)
            m_series.times.append(*time);
        double value = std::numeric_limits<double>::quiet_NaN();
        double grouped = value;
        if (!isBlankCell(cell) && !read(cell, unitCell, value, grouped) && !m_series.fault)
            m_series.fault =
                faultAt(row, say("\"%1\" is not a number like the others of \"%2\".", cell.left(60), m_series.name));
        m_series.values.append(value);
        m_series.grouped.append(grouped);
    }

    void markCut() { m_series.cut = true; }

    [[nodiscard]] const TrafficSeries& series() const { return m_series; }

private:
    bool read(const QString& cell, const QString& unitCell, double& value, double& grouped) {
        const auto number = cellNumberOf(cell);
        if (!number)
            return false;
        const bool comma = m_decimalComma.value_or(cell.contains(','));
        const auto own = comma ? number->withComma : number->withPoint;
        const auto other = comma ? number->withPoint : number->withComma;
        const auto factor = own ? factorOf(number->suffix.isEmpty() ? unitCell : number->suffix, *own) : std::nullopt;
        if (!own || !factor)
            return false;
        if (!m_decimalComma && other != own && m_series.twoWays.isEmpty())
            m_series.twoWays = cell;
        value = *own * *factor;
        grouped = other.value_or(*own) * *factor;
        return true;
    }

    /// A dashboard writes "125 MB" for a rate or a running count of bytes too, and then only the header tells.
    [[nodiscard]] std::optional<TrafficUnit> unitOfCell(const QString& suffix) const {
        std::optional<TrafficUnit> unit = trafficUnitIn(suffix);
        if (unit && unit->kind == TrafficUnit::Kind::PerSample && m_headerUnit && m_headerUnit->factor == 1 &&
            m_headerUnit->requests == unit->requests)
            unit->kind = m_headerUnit->kind;
        return unit;
    }

    /// What turns a cell into the series' unit, which is that of its header or else of its first cell to have one.
    std::optional<double> factorOf(const QString& suffix, double value) {
        if (suffix.isEmpty()) {
            m_hasBare = m_hasBare || value != 0;
            return m_headerUnit || value == 0 || !m_series.unitInCells ? std::optional(1.0) : std::nullopt;
        }
        auto known = m_units.find(suffix);
        if (known == m_units.end())
            known = m_units.insert(suffix, unitOfCell(suffix));
        const std::optional<TrafficUnit>& unit = *known;
        if (!unit || (m_hasBare && !m_headerUnit))
            return std::nullopt;
        if (!m_series.unitInCells && !m_hasBare)
            m_series.unit = unit;
        m_series.unitInCells = true;
        const TrafficUnit own = m_series.unit.value_or(*unit);
        return own.kind == unit->kind && own.requests == unit->requests ? std::optional(unit->factor / own.factor)
                                                                        : std::nullopt;
    }

    TrafficSeries m_series;
    std::optional<TrafficUnit> m_headerUnit;
    std::optional<bool> m_decimalComma;
    QHash<QString, std::optional<TrafficUnit>> m_units;
    bool m_hasBare = false;
};

/// Where times repeat, the columns of text say whose sample each row is.
QList<qsizetype> columnsOfNames(const Layout& layout, const QList<double>& times, qsizetype unitColumn) {
    QList<qsizetype> columns;
    if (QSet<double>(times.begin(), times.end()).size() > times.size() * 3 / 4)
        return columns;
    for (qsizetype column = 0; column < layout.kinds.size(); ++column)
        if (layout.kinds[column] == CellKind::Text && column != unitColumn)
            columns.append(column);
    return columns;
}

qsizetype columnOfUnits(const Layout& layout) {
    for (qsizetype column = 0; column < layout.names.size(); ++column)
        if (QStringList{"unit", "units"}.contains(layout.names[column], Qt::CaseInsensitive) &&
            trafficUnitIn(layout.rows.first().cell(column)))
            return column;
    return -1;
}

} // namespace

TrafficExport exportOfTable(const CsvTable& table) {
    const Layout layout = layoutOf(table);
    if (layout.rows.isEmpty())
        return {};
    const TimeColumn times = timesOf(layout);
    const qsizetype unitColumn = columnOfUnits(layout);
    const QList<qsizetype> nameColumns = columnsOfNames(layout, times.seconds, unitColumn);
    const std::optional<bool> decimalComma = usesDecimalComma(layout, table.separator);
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < layout.kinds.size(); ++column)
        if (layout.kinds[column] == CellKind::Number && !times.columns.contains(column))
            columns.append(column);

    std::vector<SeriesBuilder> builders;
    QHash<QString, qsizetype> firstBuilderOf;
    for (qsizetype at = 0; at < layout.rows.size(); ++at) {
        const CsvRow& row = layout.rows[at];
        QString whose;
        for (const qsizetype column : nameColumns)
            whose += row.cell(column) + ' ';
        if (!firstBuilderOf.contains(whose)) {
            firstBuilderOf.insert(whose, std::ssize(builders));
            for (const qsizetype column : std::as_const(columns)) {
                const QString header =
                    layout.names[column].isEmpty() ? say("Column %1", column + 1) : layout.names[column];
                const auto own = trafficUnitIn(whose + layout.hints[column]);
                const auto unit = own ? own : trafficUnitIn(layout.axis);
                builders.emplace_back(
                    fittedName((whose.isEmpty() || columns.size() > 1 ? whose + header : whose).trimmed()),
                    unit || columns.size() > 1 ? unit : trafficUnitIn(layout.title), decimalComma);
                if (layout.unfinishedColumns.contains(column))
                    builders.back().markCut();
            }
            if (std::ssize(builders) > mostSeries)
                throw faultAt(row, say("starts more than %1 series.", mostSeries));
        }
        for (qsizetype place = 0; place < columns.size(); ++place)
            builders[firstBuilderOf[whose] + place].add(row, row.cell(columns[place]), row.cell(unitColumn),
                                                        times.seconds.isEmpty() ? std::nullopt
                                                                                : std::optional(times.seconds[at]));
    }
    TrafficExport found{{}, layout.notes + times.notes};
    if (!layout.unfinishedColumns.isEmpty())
        found.whyCut = whyUnfinished(layout.unfinishedStatus);
    for (const SeriesBuilder& builder : builders)
        found.series.append(builder.series());
    return found;
}

} // namespace traffic_table

TrafficExport readTrafficExport(const QByteArray& content, const QString& encoding) {
    // Each page that was joined on may have a byte-order mark of its own.
    const QString text = decodedText(content, encoding).remove(QChar::ByteOrderMark);
    const QStringView start = QStringView(text).trimmed();
    TrafficExport found = start.startsWith('{') || start.startsWith('[') ? traffic_table::exportOfJson(text)
                                                                         : traffic_table::exportOfCsv(text);
    found.series.removeIf([](const TrafficSeries& it) {
        return std::ranges::all_of(it.values, [](double value) { return std::isnan(value); });
    });
    QSet<QString> names;
    for (TrafficSeries& series : found.series) {
        const QString own = series.name;
        for (int copy = 2; names.contains(series.name); ++copy)
            series.name = say("%1 (%2)", own, copy);
        names.insert(series.name);
    }
    return found;
}

} // namespace fabricast
