#include "core/base/text.h"
#include "core/formats/tables/cell_number.h"
#include "core/formats/tables/cell_time.h"
#include "core/formats/telemetry/traffic_table.h"

#include <QRegularExpression>

namespace fabricast::traffic_table {
namespace {

constexpr double secondsInDay = 86'400;

bool headerMatches(const QString& header, const char* pattern) {
    return QString(header).replace('_', ' ').contains(
        QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

double spanOf(const QList<double>& times) {
    const auto [least, most] = std::ranges::minmax(times);
    return most - least;
}

/// Times of day alone: a jump of over half a day is the passing of midnight.
void unwrapClock(QList<double>& times) {
    for (qsizetype at = 1; at < times.size(); ++at)
        times[at] -= secondsInDay * std::round((times[at] - times[at - 1]) / secondsInDay);
}

TimeColumn writtenTimes(const Layout& layout, qsizetype column) {
    TimeColumn found{{column}};
    const auto timeAt = [&](qsizetype at) { return cellTimeOf(layout.rows.first().cell(at)).value_or(CellTime()); };
    // The date and the time of day may stand in two columns.
    const qsizetype next = layout.kinds.indexOf(CellKind::Time, column + 1);
    const bool split =
        next >= 0 && timeAt(column).hasDate != timeAt(next).hasDate && timeAt(column).hasClock != timeAt(next).hasClock;
    const qsizetype dates = split && timeAt(next).hasDate ? next : column;

    QList<double> dayFirst;
    QList<double> monthFirst;
    for (qsizetype at = 0; at < layout.rows.size(); ++at) {
        const CsvRow& row = layout.rows[at];
        const QString text = split ? row.cell(dates) + ' ' + row.cell(column + next - dates) : row.cell(column);
        const CellTime time = cellTimeOf(text).value_or(CellTime());
        if (time.dayFirst && dayFirst.size() == at)
            dayFirst.append(*time.dayFirst);
        if (time.monthFirst && monthFirst.size() == at)
            monthFirst.append(*time.monthFirst);
        if ((dayFirst.size() <= at && monthFirst.size() <= at) || time.hasDate != timeAt(dates).hasDate)
            throw faultAt(row, say("\"%1\" is not a time like those above it. Give one table, with a time on each row.",
                                   text.left(60)));
    }
    const bool both = dayFirst.size() == monthFirst.size();
    // Only the intervals matter, and the wrong order turns days into months.
    const bool daysLead = both ? spanOf(dayFirst) <= spanOf(monthFirst) : dayFirst.size() > monthFirst.size();
    if (both && spanOf(dayFirst) != spanOf(monthFirst))
        found.notes.append(daysLead
                               ? say("Dates are read with the day first, which keeps the samples closest together.")
                               : say("Dates are read with the month first, which keeps the samples closest together."));
    found.seconds = daysLead ? dayFirst : monthFirst;
    if (!timeAt(dates).hasDate)
        unwrapClock(found.seconds);
    return found;
}

/// Up to the first cell that is no plain number.
QList<double> numbersIn(const Layout& layout, qsizetype column) {
    QList<double> numbers;
    for (const CsvRow& row : layout.rows) {
        const auto number = cellNumberOf(row.cell(column));
        if (!number || !number->suffix.isEmpty())
            break;
        numbers.append(number->withPoint.value_or(number->withComma.value_or(0)));
    }
    return numbers;
}

/// The seconds in one of a column's numbers, if its header or their size tells.
std::optional<double> secondsInUnit(const QString& header, double first) {
    if (const auto epoch = epochSecondsOf(first))
        return 1 / std::round(first / *epoch);
    const std::pair<const char*, double> units[] = {{R"(\b(ms|milliseconds?)\b)", 1e-3},
                                                    {R"(\b(s|secs?|seconds?)\b)", 1},
                                                    {R"(\b(mins?|minutes?)\b)", 60},
                                                    {R"(\b(h|hrs?|hours?)\b)", 3600},
                                                    {R"(\bdays?\b)", secondsInDay}};
    for (const auto& [pattern, seconds] : units)
        if (headerMatches(header, pattern))
            return seconds;
    const bool spreadsheetDay = first > 36'000 && first < 73'000; // days from 1900, for 1998 to 2099
    return spreadsheetDay ? std::optional(secondsInDay) : std::nullopt;
}

bool isEvenlySpaced(const QList<double>& numbers) {
    const double step = numbers.size() > 2 ? numbers[1] - numbers[0] : 0;
    qsizetype even = 0;
    for (qsizetype at = 1; at < numbers.size(); ++at)
        even += std::abs(numbers[at] - numbers[at - 1] - step) <= std::abs(step) / 100 ? 1 : 0;
    return step != 0 && 2 * even > numbers.size();
}

TimeColumn numberedTimes(const Layout& layout) {
    TimeColumn found;
    for (qsizetype column = 0; column < layout.kinds.size() && layout.kinds.size() > 1; ++column) {
        const QString& header = layout.hints[column];
        if (layout.kinds[column] != CellKind::Number || trafficUnitIn(header))
            continue;
        const bool named = headerMatches(
            header, R"(^\W*(time|date|epoch|unix|elapsed|offset|ts?\b|(second|minute|hour|day)s?\b)|timestamp)");
        if (!named && column > 0)
            continue;
        const QList<double> numbers = numbersIn(layout, column);
        if (numbers.isEmpty())
            continue;
        const bool even = isEvenlySpaced(numbers);
        const auto seconds =
            named || (even && epochSecondsOf(numbers.first())) ? secondsInUnit(header, numbers.first()) : std::nullopt;
        if (named || seconds || (even && std::abs(numbers[1] - numbers[0]) == 1) ||
            headerMatches(header, R"(^\W*(#|index|row|sample|no)\W*$)"))
            found.columns.append(column);
        if (!seconds || !found.seconds.isEmpty())
            continue;
        if (numbers.size() < layout.rows.size()) {
            const CsvRow& row = layout.rows[numbers.size()];
            throw faultAt(row, say("\"%1\" is not a time like those above it. Give one table, with a time on each row.",
                                   row.cell(column).left(60)));
        }
        for (const double number : numbers)
            found.seconds.append(number * *seconds);
    }
    return found;
}

} // namespace

TimeColumn timesOf(const Layout& layout) {
    const qsizetype column = layout.kinds.indexOf(CellKind::Time);
    return column >= 0 ? writtenTimes(layout, column) : numberedTimes(layout);
}

} // namespace fabricast::traffic_table
