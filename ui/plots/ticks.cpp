#include "ui/plots/ticks.h"

#include "core/base/text.h"

namespace fabricast {
namespace {

double roundStep(double least) {
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5})
        if (factor * decade >= least)
            return factor * decade;
    return 10 * decade;
}

double stepOn(const Axis& axis, double least) {
    if (axis.spacing == Axis::Spacing::Logarithmic)
        return least <= 1 ? 1 : 3 * std::ceil(least / 3);
    if (axis.spacing == Axis::Spacing::Clock && least > 5) {
        for (const double seconds : {10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10'800, 21'600, 43'200})
            if (seconds >= least)
                return seconds;
        return 86'400 * roundStep(std::max(1.0, least / 86'400));
    }
    return roundStep(axis.unit == Unit::Count ? std::max(1.0, least) : least);
}

/// Formats of fewer digits would give neighbouring ticks the same label.
QList<Tick> labelled(const Axis& axis, const QList<double>& values) {
    QList<Tick> ticks;
    for (const double value : values)
        ticks.append({placeOf(axis, value), formatOn(axis, value)});
    if (std::ranges::adjacent_find(ticks, {}, &Tick::label) != ticks.end())
        for (int tick = 0; tick < ticks.size(); ++tick)
            ticks[tick].label = formatExact(QString::number(values[tick], 'g', 9).toDouble(), axis.unit);
    return ticks;
}

QList<double> multiplesWithin(Span span, double step) {
    QList<double> values;
    const auto last = static_cast<std::int64_t>(std::floor(span.to / step + 1e-9));
    for (auto multiple = static_cast<std::int64_t>(std::ceil(span.from / step - 1e-9)); multiple <= last; ++multiple)
        values.append(static_cast<double>(multiple) * step);
    return values;
}

/// Within a span of logarithms.
QList<double> onesTwosAndFives(Span span) {
    QList<double> values;
    for (const double decade : multiplesWithin({span.from - 1, span.to}, 1))
        for (const double factor : {1, 2, 5})
            if (const double place = decade + std::log10(factor); place >= span.from && place <= span.to)
                values.append(factor * std::pow(10, decade));
    return values;
}

} // namespace

double placeOf(const Axis& axis, double value) {
    return axis.spacing == Axis::Spacing::Logarithmic ? std::log10(value) : value;
}

QString formatOn(const Axis& axis, double value) {
    if (axis.spacing != Axis::Spacing::Clock || (value > 0 && value < 60))
        return formatNumber(value, axis.unit);
    if (value == 0)
        return "0";
    const auto hours = static_cast<std::int64_t>(value / 3600);
    const auto minutes = static_cast<std::int64_t>(std::fmod(value, 3600) / 60);
    const Seconds seconds(std::fmod(value, 60));
    QStringList parts;
    if (hours > 0)
        parts.append(say("%1 h", hours));
    if (minutes > 0)
        parts.append(say("%1 min", minutes));
    if (seconds.value > 1e-6)
        parts.append(toText(seconds));
    return parts.join(' ');
}

QList<Tick> ticksOf(const Axis& axis, Span span, int intervals) {
    const double steps = std::max(intervals, 2);
    QList<double> values = multiplesWithin(span, stepOn(axis, span.size() / steps));
    if (axis.spacing == Axis::Spacing::Logarithmic) {
        for (double& value : values)
            value = std::pow(10, value);
        if (const QList<double> finer = values.size() < 3 ? onesTwosAndFives(span) : QList<double>();
            finer.size() >= 3 && finer.size() <= steps + 1)
            values = finer;
        if (values.size() < 2) {
            const Span within{std::pow(10, span.from), std::pow(10, span.to)};
            values = multiplesWithin(within, roundStep(within.size() / std::min(steps, 4.0)));
            values.removeAll(0.0);
        }
    }
    return labelled(axis, values);
}

} // namespace fabricast
