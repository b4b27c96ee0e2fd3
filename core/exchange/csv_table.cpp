#include "core/exchange/csv_table.h"

#include "core/exchange/decoding.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <QMap>
#include <QScopeGuard>

#include <csv.h>

namespace fabricast {
namespace {

struct CsvCollector {
    QList<CsvRow> rows;
    CsvRow row{1, {}};
    int line = 1;
    qsizetype cells = 0;
    bool complete = false;

    static void addCell(void* text, std::size_t size, void* collector) {
        auto& self = *static_cast<CsvCollector*>(collector);
        const QString cell = QString::fromUtf8(static_cast<const char*>(text), static_cast<qsizetype>(size));
        self.line += static_cast<int>(cell.count('\n'));
        self.row.cells.append(cell.trimmed());
        ++self.cells;
    }

    static void endRow(int /*ending*/, void* collector) {
        auto& self = *static_cast<CsvCollector*>(collector);
        while (!self.row.cells.isEmpty() && self.row.cells.last().isEmpty())
            self.row.cells.removeLast();
        if (!self.row.cells.isEmpty())
            self.rows.append(self.row);
        self.row = {++self.line, {}};
    }
};

constexpr qsizetype csvChunk = 65'536;

CsvCollector splitCsv(const QByteArray& text, char separator) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | CSV_STRICT_FINI);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, csvChunk);
    CsvCollector found;
    for (qsizetype from = 0; from < text.size(); from += csvChunk) {
        csv_parse(&parser, text.constData() + from, std::min(csvChunk, text.size() - from), CsvCollector::addCell,
                  CsvCollector::endRow, &found);
        if (found.cells > mostCsvCells)
            throw InputError({}, say("has more than %1 cells.", mostCsvCells));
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
        for (const CsvRow& row : splitCsv(start, separator).rows) {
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

CsvTable tableOfCsv(QByteArray text, bool isWhole) {
    text.replace("\r\n", "\n").replace('\r', '\n');
    // Excel's own first line, which Grafana writes too.
    const bool declared = text.startsWith("sep=") && text.indexOf('\n') == 5;
    const char separator = declared ? text[4] : separatorOf(text.left(csvChunk));
    CsvCollector found = splitCsv(text, separator);
    if (isWhole && !found.complete)
        throw InputError(say("line %1", QString::number(found.row.line)), say("a quotation mark is never closed."));
    if (declared)
        found.rows.removeFirst();
    return {separator, std::move(found.rows)};
}

} // namespace

CsvTable csvTableOf(const QString& text) {
    return tableOfCsv(text.toUtf8(), true);
}

CsvTable readCsv(const QByteArray& content, const QString& encoding) {
    QByteArray text = decodedText(content, encoding).toUtf8();
    return tableOfCsv(std::move(text), true);
}

CsvTable csvTableOfStart(const QString& start) {
    return tableOfCsv(start.toUtf8(), false);
}

} // namespace fabricast
