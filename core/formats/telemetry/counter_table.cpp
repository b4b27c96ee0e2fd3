#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/tables/cell_number.h"
#include "core/formats/telemetry/ledger.h"

#include <QRegularExpression>

#include <span>

namespace fabricast::counting {
namespace {

/// "RxPause (frames)" and "rx_pause_frames" both give "rx pause frames".
QString wordsOfHeading(const QString& heading) {
    static const QRegularExpression joint(R"((?<=[a-z])(?=[A-Z])|(?<=[A-Za-z])(?=\d)|[^A-Za-z\d]+)");
    return heading.left(80).replace(joint, " ").simplified().toLower();
}

struct CounterName {
    std::optional<Measure> measure; ///< empty for pauses in no direction
    QString source;
    QString part;
};

std::optional<CounterName> counterNamed(const QString& heading) {
    static const QRegularExpression noCount(
        R"(\b(bytes|octets|duration|time|[mun]?s|sec|seconds|rate|pps|percent|pct|share|transitions?|storm|events|)"
        R"(enabled?|mode|status|state|threshold|priority$|kb|ms)\b)");
    static const QRegularExpression pauses("pause|pfc|ppp");
    static const QRegularExpression marks(R"(\becn|\bmark(s|ed)\b)");
    static const QRegularExpression discards(R"(discard|drop|drp)");
    static const QRegularExpression inwards(R"(\b(rx|(if)?in(discards|\b)|input|ingress|receive|rcv))");
    static const QRegularExpression outwards(R"(\b(tx|(if)?out|egress|sent|transmit|xmit))");
    static const QRegularExpression digit(R"(\d)");
    QString words = wordsOfHeading(heading);
    if (heading.contains('%') || words.contains(noCount))
        return std::nullopt;
    const bool in = words.contains(inwards);
    const bool out = words.contains(outwards);
    CounterName name{{}, {}, digit.match(words).captured()};
    if (words.contains(discards))
        name.measure = in == out ? Measure::Discards : in ? Measure::DiscardsIn : Measure::DiscardsOut;
    else if (words.contains(marks))
        name.measure = Measure::Marks;
    else if (!words.contains(pauses))
        return std::nullopt;
    else if (in != out)
        name.measure = in ? Measure::PausesReceived : Measure::PausesSent;
    name.source = words.remove(digit);
    return name;
}

/// A column for each counter, or one for its name and one for its value.
struct CounterColumns {
    qsizetype row = 0;
    qsizetype device = -1;
    qsizetype port = -1;
    qsizetype queue = -1;
    qsizetype name = -1;
    qsizetype value = -1;
    QList<qsizetype> counters = {};
};

std::optional<CounterColumns> counterColumnsOf(const CsvTable& table) {
    constexpr qsizetype mostTitleRows = 30;
    for (qsizetype row = 0; row < std::min(mostTitleRows, table.rows.size()); ++row) {
        const QStringList& headings = table.rows[row].cells;
        QStringList bare;
        for (const QString& heading : headings)
            bare.append(wordsOfHeading(heading).remove(' '));
        const auto first = [&](std::initializer_list<const char*> names) -> qsizetype {
            for (const char* name : names)
                if (bare.contains(name))
                    return bare.indexOf(name);
            return -1;
        };
        CounterColumns found{
            row,
            first({"hostname", "switch", "host", "node", "server", "devicename", "switchname", "device", "instance"}),
            first({"port", "interface", "ifname", "iface", "interfacename", "portname", "ifdescr", "nic", "netdev"}),
            first({"priority", "prio", "queue", "txq", "cos", "tc"}),
            first({"counter", "metric", "statistic", "name"}),
            first({"value", "count"})};
        if (found.port < 0 && found.device < 0)
            continue;
        for (qsizetype column = 0; column < headings.size(); ++column)
            if (counterNamed(headings[column]))
                found.counters.append(column);
        if (!found.counters.isEmpty())
            found.name = -1;
        else if (found.name >= 0 && found.value >= 0 && std::ranges::any_of(table.rows, [&](const CsvRow& it) {
                     return counterNamed(it.cell(found.name)).has_value();
                 }))
            found.counters = {found.value};
        if (!found.counters.isEmpty())
            return found;
    }
    return std::nullopt;
}

struct CountCell {
    Reading reading;
    QString text;
    CellNumber number;
};

InputError badCount(const CountCell& cell, const QString& why) {
    return {say("line %1", QString::number(cell.reading.line)), why};
}

bool isWholeCount(std::optional<double> number) {
    return number && *number >= 0 && *number < 2e19 && *number == std::floor(*number);
}

/// Counts are whole, which nearly always settles what 1.234 means.
bool commaIsDecimal(const QList<CountCell>& cells, char separator) {
    const auto withPoint =
        std::ranges::find_if(cells, [](const auto& it) { return !isWholeCount(it.number.withPoint); });
    const auto withComma =
        std::ranges::find_if(cells, [](const auto& it) { return !isWholeCount(it.number.withComma); });
    if (withPoint != cells.end() && withComma != cells.end()) {
        const CountCell& cell = *std::max(withPoint, withComma);
        throw badCount(cell, say("\"%1\" is not a count. Give whole numbers, and not rates.", cell.text));
    }
    if (withPoint != cells.end() || withComma != cells.end() || separator == ',')
        return withPoint != cells.end();
    for (const CountCell& cell : cells)
        if (cell.number.withPoint != cell.number.withComma)
            throw badCount(cell, say("\"%1\" can be read in two ways. Save the counts without separators.", cell.text));
    return false;
}

} // namespace

bool isCounterTable(const CsvTable& table) {
    return counterColumnsOf(table).has_value();
}

void readCounterTable(const CsvTable& table, Ledger& ledger) {
    static const QRegularExpression total("^(grand )?(total|sum)s?:?$", QRegularExpression::CaseInsensitiveOption);
    const std::optional<CounterColumns> columns = counterColumnsOf(table);
    if (!columns)
        return;
    const CsvRow& headings = table.rows[columns->row];
    QHash<QString, std::optional<CounterName>> names;
    QList<CountCell> cells;
    QString device;
    for (const CsvRow& row : std::span(table.rows).subspan(columns->row + 1)) {
        if (row.cells == headings.cells || row.cell(0).contains(total) || row.cell(columns->port).contains(total))
            continue;
        // A merged cell is saved in its first row only.
        device = row.cell(columns->device).isEmpty() ? device : row.cell(columns->device);
        for (const qsizetype column : columns->counters) {
            const QString heading = columns->name >= 0 ? row.cell(columns->name) : headings.cell(column);
            if (!names.contains(heading))
                names.insert(heading, counterNamed(heading));
            const std::optional<CounterName> name = names.value(heading);
            if (!name || isBlankCell(row.cell(column)))
                continue;
            if (!name->measure)
                throw InputError(heading, say("say whether these pauses were received or sent, as in rx_pause."));
            const std::optional<CellNumber> number = cellNumberOf(row.cell(column));
            cells.append({{device, row.cell(columns->port), *name->measure, name->source,
                           name->part + '/' + row.cell(columns->queue), row.line},
                          row.cell(column),
                          number && number->suffix.isEmpty() ? *number : CellNumber()});
        }
    }
    const bool comma = commaIsDecimal(cells, table.separator);
    for (const CountCell& cell : std::as_const(cells))
        if (ledger.add(cell.reading, (comma ? cell.number.withComma : cell.number.withPoint).value_or(0)))
            throw badCount(cell, say("%1 is less than this port's count in an earlier row. Give one row for each port, "
                                     "or running totals with the oldest first.",
                                     cell.text));
}

} // namespace fabricast::counting
