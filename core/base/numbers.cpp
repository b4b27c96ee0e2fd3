#include "core/base/currency.h"
#include "core/base/error.h"
#include "core/base/number_style.h"
#include "core/base/text.h"

#include <QLocale>
#include <QRegularExpression>

namespace fabricast {
namespace {

/// One way to write a unit. The first spelling is the one shown.
struct Spelling {
    QStringList symbols;
    double factor; ///< in the dimension's base unit
    bool shown = true;
};

bool takesMoney(Unit unit) {
    return unit == Unit::None || unit == Unit::MoneyPerGb || currencyOf(unit).has_value();
}

/// From the smallest to the largest.
const QList<Spelling>& spellingsOf(Unit unit) {
    static const QList<Spelling> sizes{{{"B", "byte", "bytes"}, 1},
                                       {{"kB", "k"}, 1e3},
                                       {{"MB", "M"}, 1e6},
                                       {{"GB", "G"}, 1e9},
                                       {{"TB", "T"}, 1e12},
                                       {{"PB"}, 1e15},
                                       {{"KiB", "Ki"}, 0x1p10, false},
                                       {{"MiB", "Mi"}, 0x1p20, false},
                                       {{"GiB", "Gi"}, 0x1p30, false},
                                       {{"TiB", "Ti"}, 0x1p40, false}};
    static const QList<Spelling> bitRates{{{"Mbit/s", "Mb/s", "Mbps", "Mbit", "M"}, 1.25e5},
                                          {{"Gbit/s", "Gb/s", "Gbps", "Gbit", "GbE", "GE", "G"}, 1.25e8},
                                          {{"Tbit/s", "Tb/s", "Tbps", "Tbit", "T"}, 1.25e11},
                                          {{"kbit/s", "kb/s", "kbps", "kbit"}, 125, false},
                                          {{"MB/s", "MBps"}, 1e6, false},
                                          {{"GB/s", "GBps"}, 1e9, false},
                                          {{"TB/s", "TBps"}, 1e12, false}};
    static const QList<Spelling> byteRates{{{"MB/s", "MBps", "M"}, 1e6},
                                           {{"GB/s", "GBps", "G"}, 1e9},
                                           {{"TB/s", "TBps", "T"}, 1e12},
                                           {{"Mbit/s", "Mb/s", "Mbps"}, 1.25e5, false},
                                           {{"Gbit/s", "Gb/s", "Gbps"}, 1.25e8, false},
                                           {{"Tbit/s", "Tb/s", "Tbps"}, 1.25e11, false}};
    static const QList<Spelling> times{{{"ns"}, 1e-9, false},
                                       {{"µs", "μs", "us"}, 1e-6},
                                       {{"ms"}, 1e-3},
                                       {{"s", "sec", "second", "seconds"}, 1},
                                       {{"min", "mins", "minute", "minutes"}, 60},
                                       {{"h", "hr", "hrs", "hour", "hours"}, 3600},
                                       {{"d", "day", "days"}, 86'400, false},
                                       {{"y", "year", "years"}, 31'536'000, false}};
    static const QList<Spelling> lengths{{{"m", "metre", "metres", "meter", "meters"}, 1},
                                         {{"km"}, 1e3},
                                         {{"ft", "feet"}, 0.3048, false},
                                         {{"mi", "mile", "miles"}, 1609.344, false}};
    static const QList<Spelling> powers{{{"W"}, 1}, {{"kW"}, 1e3}, {{"MW"}, 1e6}};
    static const QList<Spelling> multiples{
        {{"k"}, 1e3, false}, {{"M", "Mio.", "Mio"}, 1e6, false}, {{"bn", "Mrd.", "Mrd"}, 1e9, false}};
    static const QList<Spelling> counts = multiples + QList<Spelling>{{{"×", "x"}, 1, false}};
    static const QList<Spelling> amounts = multiples + QList<Spelling>{{{"USD", "$", "/GB"}, 1, false}};
    // A number with no unit may be the limit of any figure.
    static const QList<Spelling> anything = counts + amounts.last(1);
    static const QList<Spelling> shares{{{"%"}, 0.01, false}};
    if (unit == Unit::Share)
        return shares;
    switch (scaleOf(unit).dimension) {
    case Dimension::Size: return sizes;
    case Dimension::Rate: return unit == Unit::Gbps ? bitRates : byteRates;
    case Dimension::Time: return times;
    case Dimension::Length: return lengths;
    case Dimension::Power: return powers;
    default: return unit == Unit::None ? anything : takesMoney(unit) ? amounts : counts;
    }
}

/// The largest spelling that leaves at least 1, if the unit has any.
std::optional<Spelling> spellingFor(double value, Unit unit) {
    const double base = value == 0 ? scaleOf(unit).factor : std::abs(value) * scaleOf(unit).factor;
    std::optional<Spelling> best;
    for (const Spelling& spelling : spellingsOf(unit)) {
        // 90 s reads better than 1.5 min.
        const double from = spelling.factor * (spelling.factor == 60 || spelling.factor == 3600 ? 3 : 0.9995);
        // Times between failures are quoted in hours, however long. Other long times are in days.
        const bool days = unit == Unit::Seconds && spelling.factor == 86'400 && base >= 5 * spelling.factor;
        if (days || (spelling.shown && (!best || base >= from || (unit == Unit::Hours && base >= spelling.factor))))
            best = spelling;
    }
    return best;
}

QString englishDigits(double value, int digits) {
    if (value == 0 || !std::isfinite(value))
        return value == 0 ? QString("0") : QString("∞");
    const int decimals = std::clamp(digits - 1 - static_cast<int>(std::floor(std::log10(std::abs(value)))), 0, 9);
    QString text = QLocale(QLocale::English).toString(value, 'f', decimals);
    while (text.contains('.') && (text.endsWith('0') || text.endsWith('.')))
        text.chop(1);
    return text;
}

QString significant(double value, int digits = 3) {
    return withLocalMarks(englishDigits(value, digits));
}

/// Only what is all or nothing reads as 100%: 99.96% keeps the digits that tell it apart.
QString percentage(double share) {
    const double missing = 100 * (1 - share);
    const int digits =
        missing > 0 && missing < 0.1 ? std::min(8, 2 - static_cast<int>(std::floor(std::log10(missing)))) : 3;
    return say("%1%", significant(100 * share, std::abs(share) < 0.01 ? 2 : digits));
}

QString money(double value, Currency currency = Currency::Usd) {
    const double size = std::abs(value);
    QString amount = size >= 1e9   ? englishDigits(size / 1e9, 4)
                     : size >= 1e6 ? QString::number(size / 1e6, 'f', 2)
                                   : englishDigits(size, size < 100 ? 3 : 1);
    if (size < 100 && amount.section('.', 1).size() == 1)
        amount += '0';
    // %1 is a currency's symbol, and %2 an amount
    const QString text = say(size >= 1e9   ? _("%1%2bn")
                             : size >= 1e6 ? _("%1%2M")
                                           : _("%1%2"),
                             symbolOf(currency), withLocalMarks(amount));
    return (value < 0 ? "-" : "") + text.trimmed();
}

/// Fifteen digits drop the noise of a change of unit, and with it the last digits of a few values.
QString inHandiestUnit(double value, Unit unit) {
    const auto digits = [](double number) { return withLocalMarks(QString::number(number, 'g', 15)); };
    if (unit == Unit::Share)
        return digits(100 * value) + '%';
    if (unit == Unit::Money || unit == Unit::MoneyPerGb)
        return '$' + digits(value);
    // Three decimals could be read as a group of thousands.
    const QString unmistakable =
        digits(value) + (digits(value).section(numberLocale().decimalPoint(), 1).size() == 3 ? "0" : "");
    if (const auto currency = currencyOf(unit))
        return symbolOf(*currency) + unmistakable;
    if (unit == Unit::Count && value != std::floor(value))
        return unmistakable;
    const auto spelling = spellingFor(value, unit);
    if (!spelling)
        return digits(value);
    const QString scaled = digits(value * scaleOf(unit).factor / spelling->factor);
    if (scaled.size() > 12 && unit == Unit::Seconds)
        return digits(value) + " s";
    return scaled + ' ' + spelling->symbols.first();
}

/// Digits with any of the world's separators, as a plain number. Only one mark before three digits needs `point`, the
/// writer's decimal mark.
double readDigits(QString digits, Unit unit, bool bare, const QString& point) {
    static const QRegularExpression spaces(R"([\s'’_\x{a0}\x{202f}])");
    static const QRegularExpression grouped(R"(^[+-]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*$)");
    // Separators stand between groups of three digits, so "4 8" and "1.5,2" are not one number.
    static const QRegularExpression wellGrouped(
        R"(^[+-]?(\d*|\d{1,3}([^\d])(\d{3}\2)*\d{3})([.,]\d*( \d+)*)?([eE][+-]?\d+)?$)");
    if (!wellGrouped.match(digits).hasMatch())
        throw InputError({}, say("\"%1\" is not a number.", digits));
    digits.remove(spaces);
    if (digits.contains(',') && digits.contains('.')) {
        digits.remove(digits.lastIndexOf(',') < digits.lastIndexOf('.') ? ',' : '.');
    } else if (const auto groups = grouped.match(digits); groups.hasMatch()) {
        const QString mark = groups.captured(1);
        const bool whole = bare && (unit == Unit::Count || unit == Unit::Bytes || (currencyOf(unit) && mark != point));
        if (whole || digits.count(mark) > 1)
            digits.remove(mark);
        else if (mark == point && unit > Unit::OtherMoney)
            throw InputError({}, say("\"%1\" can be read in two ways. Write %2 or %3.", digits,
                                     QString(digits).remove(mark), digits + '0'));
        else if (mark != point)
            throw InputError({}, say("\"%1\" can be read in two ways. Write %2 or %3.", digits,
                                     QString(digits).remove(mark), QString(digits).replace(mark, point)));
    }
    bool valid = false;
    const double number = digits.replace(',', '.').toDouble(&valid);
    if (!valid || !std::isfinite(number))
        throw InputError({}, say("\"%1\" is not a number.", digits));
    return number;
}

/// Rounded so that 0.007 s is 7 ms exactly. Throws InputError for a number too large for a double.
double converted(double number, double from, double to) {
    const double value = from == to ? number : QString::number(number * from / to, 'g', 15).toDouble();
    if (!std::isfinite(value))
        throw InputError({}, say("the number is too large."));
    return value;
}

/// An amount without its own currency's symbol or code. Throws InputError if it names another currency.
QString bareAmount(const QString& text, Currency currency) {
    static const QRegularExpression foreign(R"(\p{Sc}|(?!Mio|Mrd)\p{L}{3})");
    const QString symbol = symbolOf(currency).trimmed();
    QString amount = QString(text).remove(codeOf(currency), Qt::CaseInsensitive).remove(symbol, Qt::CaseInsensitive);
    // At home, people write CA$ as $.
    if (amount.startsWith(symbol.back()) || (amount.endsWith(symbol.back()) && !symbol.back().isLetter()))
        amount.remove(symbol.back());
    if (amount.contains(foreign) && amount.contains(QRegularExpression(R"(\d)")))
        throw InputError(
            {}, say("\"%1\" is not an amount in %2, which this price is in.", text.left(60), codeOf(currency)));
    return amount.trimmed();
}

double readQuantity(const QString& text, Unit unit, const QString& point) {
    static const QRegularExpression shape(
        R"(^\$?\s*([+-]?[\d.,](?:[\d.,'’_\s\x{a0}\x{202f}]*\d)?\.?(?:[eE][+-]?\d+)?)[\s\x{a0}\x{202f}]*(.*)$)");
    // Partition keys are written in hexadecimal.
    bool hexadecimal = false;
    if (unit == Unit::Count && text.trimmed().startsWith("0x", Qt::CaseInsensitive))
        if (const uint key = text.toUInt(&hexadecimal, 16); hexadecimal)
            return key;
    const auto currency = currencyOf(unit);
    const QString typed = text.trimmed().left(200);
    const auto parts = shape.match(currency ? bareAmount(typed, *currency) : typed);
    if (!parts.hasMatch() || (typed.startsWith('$') && !takesMoney(unit)))
        throw InputError({}, say("\"%1\" is not a number.", text.left(60)));
    const QString symbol = parts.captured(2);
    const double number = readDigits(parts.captured(1), unit, symbol.isEmpty(), point);
    if (symbol.isEmpty())
        return unit == Unit::Share && number > 1 ? number / 100 : number;

    // Case tells Gb/s from GB/s, so an exact spelling wins.
    QStringList offered;
    for (const auto sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        offered.clear();
        for (const Spelling& spelling : spellingsOf(unit)) {
            if (spelling.symbols.contains(symbol, sensitivity))
                return converted(number, spelling.factor, scaleOf(unit).factor);
            if (spelling.shown || spelling.factor != 1 || unit == Unit::Money)
                offered.append(spelling.symbols.first());
        }
    }
    throw InputError({}, say("\"%1\" is not a unit of this value. Choose from: %2.", symbol, offered.join(", ")));
}

} // namespace

QString formatNumber(double value, Unit unit) {
    if (const auto currency = currencyOf(unit))
        return money(value, *currency);
    switch (unit) {
    case Unit::Share: return percentage(value);
    case Unit::Ratio: return significant(value) + "×";
    case Unit::MoneyPerGb: return money(value) + "/GB";
    case Unit::GpuHours: return say("%1 GPU-hours", significant(value));
    default: break;
    }
    const auto spelling = spellingFor(value, unit);
    return spelling ? significant(value * scaleOf(unit).factor / spelling->factor) + ' ' + spelling->symbols.first()
                    : significant(value);
}

QString formatExact(double value, Unit unit) {
    const QString handy = inHandiestUnit(value, unit);
    const bool scales = std::isfinite(value * scaleOf(unit).factor * 1e9);
    if (!std::isfinite(value) || (scales && parseNumber(handy, unit) == value))
        return handy;
    if (unit == Unit::Share && value > 1) // bare, it would be read as a percentage
        return handy;
    const QString digits = withLocalMarks(QString::number(value, 'g', QLocale::FloatingPointShortest));
    const auto& spellings = spellingsOf(unit);
    const auto own = std::ranges::find(spellings, scaleOf(unit).factor, &Spelling::factor);
    return own != spellings.end() && own->shown ? digits + ' ' + own->symbols.first() : digits;
}

double parseNumber(const QString& text, Unit unit) {
    return readQuantity(text, unit, numberLocale().decimalPoint());
}

double parseStoredNumber(const QString& text, Unit unit) {
    return readQuantity(text, unit, ".");
}

} // namespace fabricast
