#include "ui/plots/ticks.h"

#include "core/base/text.h"
#include "ui/plots/paint_chart.h"

#include <qcustomplot.h>

namespace fabricast {
namespace {

template <class Ticker>
class TickerWithUnit : public Ticker {
public:
    explicit TickerWithUnit(Axis axis) : m_axis(std::move(axis)) {}

protected:
    /// Steps of 2.5 would need more digits than a label has.
    double getTickStep(const QCPRange& range) override {
        const double step = Ticker::getTickStep(range);
        return std::max(qFuzzyCompare(this->getMantissa(step), 2.5) ? 0.8 * step : step,
                        m_axis.unit == Unit::Count ? 1.0 : 0.0);
    }

    /// Where rounding gives two neighbours the same label, all the labels get more digits.
    QList<QString> createLabelVector(const QList<double>& ticks, const QLocale&, QChar, int) override {
        QStringList rounded;
        QStringList exact;
        for (const double tick : ticks) {
            rounded.append(formatOn(m_axis, tick));
            exact.append(formatExact(QString::number(tick, 'g', 9).toDouble(), m_axis.unit));
        }
        return std::ranges::adjacent_find(rounded) == rounded.end() ? rounded : exact;
    }

private:
    Axis m_axis;
};

/// Over a few decades there are too few powers of ten, so twice and five times each of them get ticks too.
class FineLogTicker : public QCPAxisTickerLog {
protected:
    QList<double> createTickVector(double step, const QCPRange& range) override {
        const double decades = std::log10(range.upper / range.lower);
        if (decades < 1 || decades > std::min(3.0, mTickCount / 2.0))
            return QCPAxisTickerLog::createTickVector(step, range);
        QList<double> ticks;
        for (int power = qFloor(std::log10(range.lower)); power <= std::log10(range.upper); ++power)
            for (const double factor : {1, 2, 5})
                ticks.append(factor * std::pow(10, power));
        return ticks;
    }
};

QList<Tick> generatedBy(QCPAxisTicker& ticker, const Axis& axis, Span span) {
    QList<double> values;
    QStringList labels;
    ticker.generate(rangeOf(axis, span), {}, {}, 0, values, nullptr, &labels);
    QList<Tick> ticks;
    for (int tick = 0; tick < values.size(); ++tick)
        ticks.append({placeOf(axis, values[tick]), labels[tick]});
    return ticks;
}

} // namespace

double placeOf(const Axis& axis, double value) {
    return axis.spacing == Axis::Spacing::Logarithmic ? std::log10(value) : value;
}

double valueOf(const Axis& axis, double place) {
    return axis.spacing == Axis::Spacing::Logarithmic ? std::pow(10, place) : place;
}

QCPRange rangeOf(const Axis& axis, Span span) {
    const double slack = 1e-9 * span.size();
    return {valueOf(axis, span.from - slack), valueOf(axis, span.to + slack)};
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

QSharedPointer<QCPAxisTicker> tickerFor(const Axis& axis, Span span, double pixels, Qt::Orientation orientation) {
    QSharedPointer<QCPAxisTicker> ticker;
    if (axis.spacing == Axis::Spacing::Logarithmic)
        ticker.reset(new TickerWithUnit<FineLogTicker>(axis));
    else if (axis.spacing == Axis::Spacing::Clock && span.size() > 30)
        ticker.reset(new TickerWithUnit<QCPAxisTickerTime>(axis));
    else
        ticker.reset(new TickerWithUnit<QCPAxisTicker>(axis));
    const bool across = orientation == Qt::Horizontal;
    const auto crowded = [&](const Tick& a, const Tick& b) {
        const double room = across ? std::max(captionWidth(a.label), captionWidth(b.label)) + space::l : space::l;
        return (b.place - a.place) / span.size() * pixels < room;
    };
    for (int count = std::clamp(qRound(pixels / (across ? 60 : 30)), 2, across ? 8 : 5); count >= 1; --count) {
        ticker->setTickCount(count);
        if (const QList<Tick> ticks = generatedBy(*ticker, axis, span);
            std::ranges::adjacent_find(ticks, crowded) == ticks.end())
            break;
    }
    return ticker;
}

QList<Tick> ticksOf(const Axis& axis, Span span, double pixels) {
    return generatedBy(*tickerFor(axis, span, pixels, Qt::Horizontal), axis, span);
}

} // namespace fabricast
