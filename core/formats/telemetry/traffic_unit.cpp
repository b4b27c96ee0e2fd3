#include "core/formats/telemetry/traffic_export.h"

#include <QRegularExpression>
#include <QSet>

namespace fabricast {
namespace {

using UnitKind = TrafficUnit::Kind;

QRegularExpression anyCase(const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

double factorOfPrefix(const QString& prefix) {
    const double power = prefix.isEmpty() ? 0 : static_cast<double>(QString("kmgt").indexOf(prefix[0].toLower()) + 1);
    return std::pow(prefix.endsWith('i', Qt::CaseInsensitive) ? 1024 : 1000, power);
}

double secondsOfPeriod(const QString& period) {
    static const QHash<QString, double> seconds{{"m", 60}, {"h", 3600}, {"d", 86'400}};
    return seconds.value(period.left(1).toLower(), 1);
}

/// A period that need not follow its amount, as in "Bytes Sent/sec" and "GB out per 5 min". It captures the number, if
/// there is one, and the unit.
const QRegularExpression& periodApart() {
    static const auto period =
        anyCase(R"((?:(?<!\d|max|avg)/|\bper) ?(?:([1-9]\d{0,4}) ?)?)"
                R"((s|secs?|seconds?|mins?|minutes?|h|hrs?|hours?|days?|(?<=\d)[md])(?![a-z\d]))");
    return period;
}

/// Whether a lone "b" is a byte. Nothing where a change of case may have turned one into the other.
std::optional<bool> meansBytes(const QString& symbol, const QString& letter) {
    const bool shouted = symbol == symbol.toUpper();
    if (symbol.endsWith("ps", Qt::CaseInsensitive))
        return letter == "B" && !shouted;
    if (!symbol.contains('/'))
        return letter == "B" || symbol == symbol.toLower();
    if (shouted || (symbol == symbol.toLower() && !symbol.startsWith('k') && !symbol.startsWith('b')))
        return std::nullopt;
    return letter == "B";
}

/// Without the sizes in names, such as "10Gbps" and "2x100 Gbit/s". A number that ends a word is a port's, as in
/// "eth0 Mbps" and "Et1/2 Mbps".
QString withoutLinkSizes(QString words) {
    static const auto size =
        anyCase(R"((?:\d|(?:(?<![\w/:.,])|(?<=\dx))\d[\d.,]* )(?:(?:kilo|mega|giga|tera) ?|[kmgt]i?))"
                R"((?:bits?|bytes?|b)(?:ps|\s*(?:/|per )\s*(?:second|secs?|s))?(?![a-z]))");
    return words.replace(size, ";");
}

/// Every unit of data that the words name. An empty entry is one that can be read in two ways.
QList<std::optional<TrafficUnit>> unitsOfData(const QString& words) {
    static const auto symbol = anyCase(R"((?<![a-z])((?:kilo|mega|giga|tera) ?|[kmgt]i?|)(bits?|bytes?|octets?|b))"
                                       R"((?:(ps)|\s*(?:/|per )\s*(s|secs?|second|min|minute|h|hr|hour))?(?![a-z\d]))");
    static const auto endOfPhrase = anyCase(R"(^ ?(?:$|[^\w ]|(?:in|out|sent|received|total|sum|per|to|from)\b))");
    const bool hasPeriod = words.contains(periodApart());
    QList<std::optional<TrafficUnit>> units;
    for (const QRegularExpressionMatch& match : symbol.globalMatch(words)) {
        const QString base = match.captured(2);
        const bool isRate = match.hasCaptured(3) || match.hasCaptured(4);
        if (match.captured().size() == 1 && words.trimmed() != "B")
            continue; // as in "hall B"
        if (!isRate && base.size() == 1 && !words.sliced(match.capturedEnd()).contains(endOfPhrase))
            continue; // as in "gb-lon-1"
        const auto bytes = base.size() == 1 ? meansBytes(match.captured() + (hasPeriod && !isRate ? "/s" : ""), base)
                                            : std::optional(!base.startsWith("bit", Qt::CaseInsensitive));
        const double factor = factorOfPrefix(match.captured(1)) / (bytes == true ? 1 : 8);
        if (!bytes)
            units.append(std::nullopt);
        else if (isRate)
            units.append(TrafficUnit{UnitKind::PerSecond, factor / secondsOfPeriod(match.captured(4))});
        else if (*bytes || hasPeriod) // "Gbit" alone may be a rate or an amount
            units.append(TrafficUnit{UnitKind::PerSample, factor});
    }
    return units;
}

/// A unit that stands alone in brackets wins over the rest of a name, and a rate over the amount that it was made from.
QList<std::optional<TrafficUnit>> strongestUnitsOfData(const QString& words) {
    static const auto bracketed = anyCase(R"([(\[] ?((?:in )?[a-z]+(?: ?(?:/|per ) ?[a-z]+)?) ?[)\]])");
    QList<std::optional<TrafficUnit>> units;
    for (const QRegularExpressionMatch& match : bracketed.globalMatch(words))
        units += unitsOfData(match.captured(1));
    const auto isAmount = [](const std::optional<TrafficUnit>& it) { return it && it->kind == UnitKind::PerSample; };
    if (std::ranges::all_of(units, isAmount)) {
        const auto anywhere = unitsOfData(words);
        if (units.isEmpty() || !std::ranges::all_of(anywhere, isAmount))
            units = anywhere;
    }
    if (!std::ranges::all_of(units, isAmount))
        units.removeIf(isAmount);
    return units;
}

/// CloudWatch's own metrics. Direct Connect's "Bps" are bits. EC2 and the VPN count bytes, which only a Sum adds up
/// over the period.
std::optional<TrafficUnit> unitOfMetric(const QString& name) {
    static const auto directConnect = anyCase("bps(in|e)gress");
    static const auto summedBytes =
        anyCase(R"((network|tunneldata)(in|out)\b.*\bsum\b|\bsum\b.*(network|tunneldata)(in|out)\b)");
    static const auto reworked = anyCase(R"(\*| / ?\d|/ ?(1e\d|1000|1024))");
    if (name.contains(reworked))
        return std::nullopt;
    if (name.contains(directConnect))
        return TrafficUnit{UnitKind::PerSecond, 0.125};
    return name.contains(summedBytes) ? std::optional(TrafficUnit{UnitKind::PerSample, 1}) : std::nullopt;
}

std::optional<TrafficUnit> unitOfRequests(const QString& words) {
    static const auto symbol = anyCase(
        R"((?<![a-z])(?:(rps|qps|reqps)|(?:req|requests?)\s*(?:/|per )\s*(s|sec|second|min|minute|h|hour)|requests|request ?count)(?![a-z]))");
    const QRegularExpressionMatch match = symbol.match(words);
    if (!match.hasMatch())
        return std::nullopt;
    const bool isRate = match.hasCaptured(1) || match.hasCaptured(2);
    return TrafficUnit{isRate ? UnitKind::PerSecond : UnitKind::PerSample, 1 / secondsOfPeriod(match.captured(2)),
                       true};
}

/// What Prometheus's increase() gives is an amount over its window, however long a sample is.
std::optional<TrafficUnit> overWindow(TrafficUnit amount, const QString& words) {
    static const auto window = anyCase(R"((?:\[|increase)((?:\d+[smhd])+)(?![a-z]))");
    static const auto part = anyCase(R"((\d+)([smhd]))");
    QSet<double> spans;
    for (const QRegularExpressionMatch& match : window.globalMatch(words)) {
        double seconds = 0;
        for (const QRegularExpressionMatch& it : part.globalMatch(match.captured(1)))
            seconds += it.captured(1).toDouble() * secondsOfPeriod(it.captured(2));
        spans.insert(seconds);
    }
    if (spans.isEmpty() && words.contains(u"$__interval"))
        return amount;
    if (spans.size() != 1 || spans.contains(0))
        return std::nullopt;
    return TrafficUnit{UnitKind::PerSecond, amount.factor / *spans.begin(), amount.requests};
}

/// What a query, a metric's name or the rest of a header does to an amount. `spaced` has the words parted.
std::optional<TrafficUnit> asQueried(TrafficUnit amount, const QString& words, const QString& spaced) {
    static const auto rate = anyCase(R"(\bi?rate(\d+[smh])?\b|\b(ps|sec)\b)");
    static const auto increase = anyCase(R"(\b(increase|delta)\(|[:_]increase\d)");
    static const auto timesEight = anyCase(R"(\*\s*8(?![\d.e])|(?<![\d.])8\s*\*)");
    static const auto arithmetic = anyCase(R"(\)\s*[*/]|[*/]\s*\d|\d\s*\*|scale\w*\(|deriv|sum_over_time|idelta)");
    static const auto counter = anyCase(R"(_total\b|\bif(hc)?(in|out)octets|\bcounter\b|cumulative)");
    // Of amounts over a period that the file does not give, or of rates that lack theirs.
    static const auto unsure =
        anyCase(R"(\b(average|avg|mean|max|maximum|min|minimum|p\d\d|throughput|bandwidth|speed)\b)"
                R"(|(/|\bper ?)(ms|week|month|year)\b)");
    // A monitoring system may give a metric as a rate, an amount or a count under the one name.
    static const auto metricPath = anyCase(R"(\w[.:/]\w*(byte|octet)|(byte|octet)\w*[.:]\w)");
    if (QString(words).remove(periodApart()).remove(timesEight).contains(arithmetic))
        return std::nullopt;
    amount.factor /= words.contains(timesEight) ? 8 : 1;
    if (const auto period = periodApart().match(spaced); period.hasMatch()) {
        const double count = period.hasCaptured(1) ? period.captured(1).toDouble() : 1;
        return TrafficUnit{UnitKind::PerSecond, amount.factor / count / secondsOfPeriod(period.captured(2)),
                           amount.requests};
    }
    if (words.contains(increase))
        return overWindow(amount, words);
    if (spaced.contains(rate))
        amount.kind = UnitKind::PerSecond;
    else if (words.contains(counter))
        amount.kind = UnitKind::Counter;
    else if (spaced.contains(unsure) || words.contains(metricPath))
        return std::nullopt;
    return amount;
}

/// Parts the words of "BitsOutPerSecond" and "tx_bytes". What sar calls kB is 1,024 bytes.
QString withWordsParted(QString name) {
    static const QRegularExpression camel(
        "(Bytes|Bits|Octets)(?=[A-Z])|(?<=[a-z]{2}|In)(Bytes|Bits|Octets|[KMG]bps|Per(?=[A-Z\\d]|sec)|Rate)");
    static const QRegularExpression ofSar(R"(\b([rt]x)kB/s)");
    static const auto direction = anyCase(R"((?<![a-z])([rt]x)(?=[kmg]?i?b))");
    return name.replace(ofSar, R"(\1 KiB/s)")
        .replace(camel, " \\1\\2 ")
        .replace(direction, "\\1 ")
        .replace('_', ' ')
        .replace('-', ' ')
        .simplified();
}

} // namespace

std::span<const NamedUnit> trafficUnits() {
    static constexpr NamedUnit all[] = {
        {"bit/s", _("bit/s"), {UnitKind::PerSecond, 0.125}},
        {"kbit/s", _("kbit/s"), {UnitKind::PerSecond, 125}},
        {"Mbit/s", _("Mbit/s"), {UnitKind::PerSecond, 1.25e5}},
        {"Gbit/s", _("Gbit/s"), {UnitKind::PerSecond, 1.25e8}},
        {"B/s", _("bytes a second"), {UnitKind::PerSecond, 1}},
        {"kB/s", _("kB a second"), {UnitKind::PerSecond, 1e3}},
        {"KiB/s", _("KiB a second"), {UnitKind::PerSecond, 1024}},
        {"MB/s", _("MB a second"), {UnitKind::PerSecond, 1e6}},
        {"GB/s", _("GB a second"), {UnitKind::PerSecond, 1e9}},
        {"bytes/min", _("bytes a minute"), {UnitKind::PerSecond, 1.0 / 60}},
        {"bytes", _("bytes in each sample"), {UnitKind::PerSample, 1}},
        {"GB", _("GB in each sample"), {UnitKind::PerSample, 1e9}},
        {"byte-counter", _("a running count of bytes"), {UnitKind::Counter, 1}},
        {"percent", _("percent of a link's rate"), {UnitKind::Share, 0.01}},
        {"requests/s", _("requests a second"), {UnitKind::PerSecond, 1, true}},
        {"requests", _("requests in each sample"), {UnitKind::PerSample, 1, true}},
        {"request-counter", _("a running count of requests"), {UnitKind::Counter, 1, true}}};
    return all;
}

std::optional<TrafficUnit> trafficUnitIn(const QString& words) {
    static const QRegularExpression labels(R"(\{[^}]*\})");
    static const auto scaled =
        anyCase(R"(thousand|million|billion|[x×] ?10+(?![\dg])|\b[kmg] (bit|byte|bps|b/)|\b10{3,} ?(bit|byte|bps|b/))");
    // "95%" and "95th %ile" name a statistic.
    static const auto share =
        anyCase(R"((?<!\d|\d )[%％](?!-?ile|\d)|percent(?!ile)|(?<![a-z])pct(?![a-z])|prozent|百分比|パーセント)");
    const QString name = QString(words).remove(labels).left(500);
    if (name.contains(share))
        return TrafficUnit{UnitKind::Share, 0.01};
    const QString spaced = withoutLinkSizes(withWordsParted(name));
    if (spaced.contains(scaled))
        return std::nullopt;
    const auto data = strongestUnitsOfData(spaced);
    if (data.count(data.value(0)) < data.size())
        return std::nullopt;
    const auto metric = unitOfMetric(name);
    if (metric && (data.isEmpty() || data.first() == metric))
        return metric;
    const auto unit = data.isEmpty() ? unitOfRequests(spaced) : data.first();
    return unit && unit->kind == UnitKind::PerSample ? asQueried(*unit, name, spaced) : unit;
}

} // namespace fabricast
