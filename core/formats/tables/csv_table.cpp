#include "core/formats/tables/csv_table.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/tables/decoding.h"

#include <QMap>
#include <QScopeGuard>

#include <csv.h>

namespace fabricast {
namespace {

struct CsvCollector {
    CsvTable table;
    CsvRow row{1, {}};
    int line = 1;
    qsizetype cells = 0;
    qsizetype blanks = 0; ///< since the row's last cell with text
    bool complete = false;

    static void addCell(void* text, std::size_t size, void* collector) {
        auto& self = *static_cast<CsvCollector*>(collector);
        QString cell = QString::fromUtf8(static_cast<const char*>(text), static_cast<qsizetype>(size));
        self.line += static_cast<int>(cell.count('\n'));
        cell = std::move(cell).trimmed();
        ++self.cells;
        if (cell.isEmpty()) {
            ++self.blanks;
        } else {
            self.row.cells.resize(self.row.cells.size() + std::exchange(self.blanks, 0));
            self.row.cells.append(std::move(cell));
        }
    }

    static void endRow(int /*ending*/, void* collector) {
        auto& self = *static_cast<CsvCollector*>(collector);
        self.blanks = 0;
        if (!self.row.cells.isEmpty())
            self.table.append(std::move(self.row));
        self.row = {++self.line, {}};
    }
};

constexpr qsizetype csvChunk = 65'536;

CsvCollector splitCsv(const QByteArray& text, char separator, qsizetype mostCells = mostCsvCells) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | CSV_STRICT_FINI);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, csvChunk);
    CsvCollector found;
    for (qsizetype from = 0; from < text.size(); from += csvChunk) {
        csv_parse(&parser, text.constData() + from, std::min(csvChunk, text.size() - from), CsvCollector::addCell,
                  CsvCollector::endRow, &found);
        if (csv_error(&parser) == CSV_ENOMEM)
            throw std::bad_alloc();
        if (found.cells > mostCells)
            throw InputError({}, say("has more than %1 cells.", mostCells));
    }
    // Only the end is checked strictly, since a stray quotation mark inside a cell is common and harmless.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    found.complete = csv_fini(&parser, CsvCollector::addCell, CsvCollector::endRow, &found) == 0;
    return found;
}

/// The one that cuts the most rows into the same number of cells. The comma may be a decimal mark, so it has to beat
/// all the rows that its rival cuts, whatever their widths.
char separatorOf(const QByteArray& start) {
    char best = ',';
    int mostAlike = 0;
    int cutByBest = 0;
    for (const char separator : {'\t', ';', '|', ','}) {
        QMap<qsizetype, int> rowsOfWidth;
        int alike = 0;
        int cut = 0;
        for (const CsvRow& row : splitCsv(start, separator).table.rows) {
            if (row.cells.size() > 1) {
                alike = std::max(alike, ++rowsOfWidth[row.cells.size()]);
                ++cut;
            }
        }
        if (alike > (separator == ',' ? cutByBest : mostAlike)) {
            best = separator;
            mostAlike = alike;
            cutByBest = cut;
        }
    }
    return best;
}

CsvTable tableOfCsv(QByteArray text, bool isWhole, qsizetype mostCells) {
    text.replace("\r\n", "\n").replace('\r', '\n');
    // Excel's own first line, which Grafana writes too.
    const bool declared = text.startsWith("sep=") && text.indexOf('\n') == 5;
    const char separator = declared ? text[4] : separatorOf(text.left(csvChunk));
    CsvCollector found = splitCsv(text, separator, mostCells);
    if (isWhole && !found.complete)
        throw InputError(say("line %1", QString::number(found.row.line)), say("a quotation mark is never closed."));
    if (declared)
        found.table.rows.removeFirst();
    return {separator, std::move(found.table.rows)};
}

} // namespace

void CsvTable::append(CsvRow row) {
    const QStringList above = rows.isEmpty() ? QStringList() : rows.constLast().cells;
    for (qsizetype column = 0; column < std::min(above.size(), row.cells.size()); ++column)
        if (row.cells.at(column) == above[column])
            row.cells[column] = above[column];
    row.cells.squeeze();
    rows.append(std::move(row));
}

CsvTable csvTableOf(const QString& text, qsizetype mostCells) {
    return tableOfCsv(text.toUtf8(), true, mostCells);
}

CsvTable readCsv(const QByteArray& content, const QString& encoding, qsizetype mostCells) {
    QByteArray text = decodedText(content, encoding).toUtf8();
    return tableOfCsv(std::move(text), true, mostCells);
}

CsvTable csvTableOfStart(const QString& start) {
    return tableOfCsv(start.toUtf8(), false, mostCsvCells);
}

} // namespace fabricast
