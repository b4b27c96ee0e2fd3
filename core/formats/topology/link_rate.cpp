#include "core/formats/topology/link_rate.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <cmath>

namespace fabricast::importing {
namespace {

/// In `pattern`, FIGURE stands for a number with a unit of bits, GENERATION for one of InfiniBand, and COUNT for a
/// number that is captured.
QRegularExpression ratePattern(QString pattern) {
    // No cable is rated in bytes, so "100GB" is 100G too.
    pattern.replace("FIGURE",
                    R"(\d+(?:\.\d+)?\s*[GT](?:base|ig[a-z]*|(?:b?E|(?-i:b)ps|(?:(?-i:b)|bits?)(?:/s(?:ec)?)?|b)?)"
                    R"((?![a-wyz\d/])))");
    pattern.replace("GENERATION", "(?:FDR10|[SDQFEHNX]DR)").replace("COUNT", R"(([1-9]\d{0,2}))");
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// 8b/10b coding up to QDR, and 64b/66b for FDR's 14.0625 GBd.
const QMap<QString, double>& lanesOfGenerations() {
    static const QMap<QString, double> lanes{{"SDR", 2},  {"DDR", 4},  {"QDR", 8},   {"FDR10", 10}, {"FDR", 13.64},
                                             {"EDR", 25}, {"HDR", 50}, {"NDR", 100}, {"XDR", 200}};
    return lanes;
}

struct NamedGeneration {
    double lane = 0;
    std::optional<int> width;
    std::optional<double> figure; ///< of "NDR200"
};

std::optional<NamedGeneration> generationIn(const QString& text) {
    static const QRegularExpression spelled = ratePattern(
        R"((?<![a-z\d])(?:([1248]|12)x[\s_-]*)?(GENERATION)(?:[ _(-]*([1248]00|50)(?![\d.,]|\s*(?:[kcm]?m|ft|feet|met\w+)\b)|)"
        R"([ _(-]*([1248]|12)x(?!\s*\w)|(?![a-z\d])))");
    const auto parts = spelled.match(text);
    if (!parts.hasMatch())
        return std::nullopt;
    NamedGeneration named{lanesOfGenerations().value(parts.captured(2).toUpper())};
    if (const int width = std::max(parts.captured(1).toInt(), parts.captured(4).toInt()); width > 0)
        named.width = width;
    if (parts.hasCaptured(3))
        named.figure = parts.captured(3).toDouble();
    return named;
}

std::optional<double> figureIn(const QString& text) {
    static const QRegularExpression figure =
        ratePattern(R"((?<![a-z\d.,/])(?<!^\d )(?=(\d+(?:\.\d+)?)\s*(\w))(?:FIGURE|\d+base))");
    const auto parts = figure.match(text);
    const QString unit = parts.captured(2).toUpper();
    const double gbps = parts.captured(1).toDouble() * (unit == "T" ? 1000 : 1) / (unit == "B" ? 1000 : 1);
    return gbps > 0 ? std::optional(gbps) : std::nullopt;
}

/// On the wire a lane runs a little faster than its data: 106.25 or 112 Gbit/s for 100.
bool isSignalOf(double signal, double data) {
    return signal >= data && signal <= 1.15 * data;
}

/// "4x100G", where `rest` is the text around it.
LinkRate linksOrLanes(LinkRate parts, const QString& rest) {
    static const QRegularExpression breakout =
        ratePattern(R"(break.?out|split|fan.?out|twin|\bto\b|->|→|links|cables)");
    static const QRegularExpression lanes = ratePattern(R"(\blanes?\b)");
    static const QRegularExpression coding = ratePattern(R"(\b(pam-?4|nrz)\b)");
    const double each = statedRate(parts.each).value_or(Gbps(0)).value;
    // No lane is faster than 200G, and "400G (2x200G)" is how a port with two links is sold.
    const bool fitsLane = each < 150 || (each < 250 && (parts.links > 2 || rest.contains(coding)));
    if (!fitsLane || rest.contains(breakout))
        return parts;
    if (const auto whole = statedRate(rest); whole && isSignalOf(parts.links * each, whole->value))
        parts.whole = QString::number(whole->value) + 'G';
    else if (rest.contains(lanes))
        parts.whole = QString::number(parts.links * each) + 'G';
    return parts;
}

/// "400G x4" or "4 links".
LinkRate countedApart(const QString& text) {
    static const QRegularExpression unclear =
        ratePattern(R"(GENERATION[\s(]*[x×] ?(?:[1248]|12)\)?$|FIGURE[\s(]+\d\d? ?[x×]\)?$)");
    static const QRegularExpression counts[] = {
        ratePattern(R"((?:^|FIGURE(?:-\w+)?|GENERATION\d*)[\s(),]*\K[x×*] ?COUNT(?![\w.]|,\d| ?(?:k?m|ft)\b))"),
        ratePattern(R"(^[\d.,]+ ?\(?\K[x×*] ?COUNT\)?$)"), ratePattern(R"(^COUNT ?[x×]$)"),
        ratePattern(R"((?<![\w.,/])COUNT ?[x×]? ?(?:parallel )?(?:(?:up|down)?links|cables)\b)")};
    if (text.contains(unclear) && !(generationIn(text) && figureIn(text)))
        throw InputError({}, say("\"%1\" may count lanes or links. Write 4x400G for four links, and 400G or 4xNDR for "
                                 "one.",
                                 text.left(60)));
    for (const QRegularExpression& count : counts)
        if (const auto found = count.match(text); found.hasMatch())
            return {found.captured(1).toInt(),
                    QString(text).replace(found.capturedStart(), found.capturedLength(), ' ').remove('(').trimmed()};
    return {1, text};
}

} // namespace

LinkRate linksOfRate(const QString& typed) {
    static const QRegularExpression before = ratePattern(
        R"((?<![\w.,])COUNT ?(lanes? ?)?(?:[x×*@]|(?<=lanes )(?:at|of)) ?(FIGURE|[HN]DR[12]00\b|\d+ ?Mb[\w/]*))");
    static const QRegularExpression bare = ratePattern(R"(^([1-9]\d?) ?[x×*] ?(\d[\d.,]+)$)");
    const QString text = typed.simplified();
    if (const auto found = bare.match(text); found.hasMatch())
        return {found.captured(1).toInt(), found.captured(2)};
    const auto found = before.match(text);
    if (!found.hasMatch())
        return countedApart(text);
    const QString rest = QString(text).replace(found.capturedStart(), found.capturedLength(), ' ' + found.captured(2));
    const LinkRate parts = linksOrLanes({found.captured(1).toInt(), found.captured(3)}, rest);
    // "400G (4x100G) x2"
    const int wholes = parts.whole.isEmpty() ? 1 : countedApart(rest).links;
    return wholes > 1 ? LinkRate{wholes, parts.whole} : parts;
}

std::optional<Gbps> statedRate(const QString& text) {
    const auto named = generationIn(text);
    const auto figure = figureIn(text);
    if (!figure)
        return infiniBandRate(text);
    // Up to FDR, the figure beside a generation is its rate before line coding. Beside a width it may be one lane's.
    const bool isOfLane = named && isSignalOf(*figure, named->lane) && (named->width || *figure > named->lane);
    if (named && (named->lane < 25 || isOfLane))
        return Gbps(named->lane * named->width.value_or(4));
    return Gbps(*figure);
}

std::optional<Gbps> infiniBandRate(const QString& text) {
    const auto named = generationIn(text);
    return named ? std::optional(Gbps(named->figure.value_or(named->lane * named->width.value_or(4)))) : std::nullopt;
}

QString rateAtWidth(const QString& speed, const QString& width) {
    static const QRegularExpression number = ratePattern(R"(^(?:IB_)?x?([1248]|12) ?x?$)");
    const int lanes = number.match(width).captured(1).toInt();
    if (lanes == 0)
        return speed;
    const auto named = generationIn(speed);
    const double figure = figureIn(speed).value_or(speed.toDouble());
    if (named && (named->width || named->figure || (figure > 0 && !isSignalOf(figure, named->lane))))
        return speed;
    // A round figure is that of the whole link.
    const bool isSignal = figure != std::floor(figure);
    for (const auto& [generation, lane] : lanesOfGenerations().asKeyValueRange())
        if (named ? named->lane == lane : isSignal && isSignalOf(figure, lane))
            return QString::number(lanes) + 'x' + generation;
    return speed;
}

} // namespace fabricast::importing
