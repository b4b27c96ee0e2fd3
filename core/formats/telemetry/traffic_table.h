#pragma once

#include "core/formats/tables/csv_table.h"
#include "core/formats/telemetry/traffic_export.h"

/// What the readers of traffic exports share.
namespace fabricast::traffic_table {

constexpr qsizetype mostSeries = 1000;

enum class CellKind : std::uint8_t { Blank, Number, Time, Text };

/// A table's rows of data, apart from its titles, headers and totals.
struct Layout {
    QList<CellKind> kinds; ///< by column
    QStringList names;
    QStringList hints; ///< all that stands above each column, for its unit
    QString title;
    QString axis; ///< a unit that is given above the table for all its columns
    QList<CsvRow> rows;
    QStringList notes;
    QString unfinishedStatus; ///< CloudWatch's StatusCode above a column, unless it is Complete
    QList<qsizetype> unfinishedColumns;
};

/// With no rows where the table has no numbers. Throws InputError.
Layout layoutOf(const CsvTable& table);

struct TimeColumn {
    QList<qsizetype> columns; ///< those that tell the time or number the rows, and so are no series
    QList<double> seconds;    ///< by row; empty where the table tells no time
    QStringList notes;
};

TimeColumn timesOf(const Layout& layout);

TrafficExport exportOfTable(const CsvTable& table);
TrafficExport exportOfCsv(QString text);
TrafficExport exportOfJson(const QString& text);

/// Whether a row may be a sample: it has a number or a time, and is no total.
bool mayBeSample(const CsvRow& row);

/// Whether a row starts with a word such as "Total" or "95th percentile", or is a comment.
bool isTotalOrComment(const CsvRow& row);

/// Sentences on a series whose StatusCode in CloudWatch is not Complete.
QString whyUnfinished(const QString& status);

InputError faultAt(const CsvRow& row, const QString& why);

} // namespace fabricast::traffic_table
