#include "core/formats/tables/cell_time.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

namespace fabricast {
namespace {

std::optional<double> midnightOf(int year, int month, int day) {
    const QDate date(year < 100 ? year + 2000 : year, month, day);
    return date.isValid() ? std::optional(86'400.0 * static_cast<double>(QDate(1970, 1, 1).daysTo(date)))
                          : std::nullopt;
}

int monthNamed(const QString& name) {
    for (int month = 1; month <= 12; ++month)
        if (QLocale::c().monthName(month).startsWith(name, Qt::CaseInsensitive))
            return month;
    return 0;
}

CellTime dateOfCell(const QString& text) {
    static const QRegularExpression numeric(R"(^(\d{1,4})([-/.]) ?(\d{1,2})\2 ?(\d{1,4})\.?$)");
    static const QRegularExpression named(
        R"(^(?:(\d{1,2})[-. ]+([A-Za-z]{3,9})|([A-Za-z]{3,9})\.? (\d{1,2}))[-., ]+(\d{4}|\d{2})$)");
    if (const auto match = numeric.match(text); match.hasMatch()) {
        const int a = match.captured(1).toInt();
        const int b = match.captured(3).toInt();
        const int c = match.captured(4).toInt();
        if (match.capturedLength(1) == 4)
            return {midnightOf(a, b, c), midnightOf(a, b, c)};
        if (match.capturedLength(4) % 2 == 0) // unlike 1.2.345, a number
            return {midnightOf(c, b, a), midnightOf(c, a, b)};
    }
    if (const auto match = named.match(text); match.hasMatch()) {
        const auto midnight = midnightOf(match.captured(5).toInt(), monthNamed(match.captured(2) + match.captured(3)),
                                         (match.captured(1) + match.captured(4)).toInt());
        return {midnight, midnight};
    }
    return {};
}

double secondsOfClock(const QRegularExpressionMatch& clock) {
    int hour = clock.captured(1).toInt();
    if (clock.hasCaptured(4))
        hour = hour % 12 + (clock.captured(4).compare("p", Qt::CaseInsensitive) == 0 ? 12 : 0);
    const int offset =
        (clock.captured(5) == "-" ? -1 : 1) * (60 * clock.captured(6).toInt() + clock.captured(7).toInt());
    return 60.0 * (60 * hour + clock.captured(2).toInt() - offset) + clock.captured(3).replace(',', '.').toDouble();
}

} // namespace

std::optional<CellTime> cellTimeOf(const QString& text) {
    static const QRegularExpression clockAtEnd(
        R"((?:^|[T ,_]+)(\d{1,2}):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))?(?: ?([AaPp])\.?[Mm]\.?)?)"
        R"((?: ?[A-Za-z]{1,4})?(?: ?([-+])(\d{1,2}):?(\d{2})?)?$)");
    static const QRegularExpression weekday(R"(^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )",
                                            QRegularExpression::CaseInsensitiveOption);
    if (text.size() < 4 || text.size() > 60)
        return std::nullopt;
    const QString plain = text.simplified();
    const QRegularExpressionMatch clock = clockAtEnd.match(plain);
    const QString date = plain.left(clock.hasMatch() ? clock.capturedStart() : plain.size()).remove(weekday);
    CellTime time = date.isEmpty() ? CellTime{0, 0} : dateOfCell(date);
    if (!time.dayFirst && !time.monthFirst)
        return std::nullopt;
    time.hasDate = !date.isEmpty();
    time.hasClock = clock.hasMatch();
    for (std::optional<double>* reading : {&time.dayFirst, &time.monthFirst})
        if (*reading && time.hasClock)
            **reading += secondsOfClock(clock);
    return time;
}

std::optional<double> epochSecondsOf(double number) {
    for (const double perSecond : {1.0, 1e3, 1e6, 1e9})
        if (number >= 1e9 * perSecond && number < 4e9 * perSecond)
            return number / perSecond;
    return std::nullopt;
}

} // namespace fabricast
