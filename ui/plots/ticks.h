#pragma once

#include "ui/plots/chart.h"

#include <QSharedPointer>

class QCPAxisTicker;
class QCPRange;

/// QCustomPlot's tickers choose the ticks of every axis, and we add the units.
namespace fabricast {

/// A range of places on an axis. A place is the value itself, or its logarithm where the axis is logarithmic.
struct Span {
    double from = 0;
    double to = 1;

    [[nodiscard]] double size() const { return to - from; }
    bool operator==(const Span&) const = default;
};

struct Tick {
    double place = 0;
    QString label;
};

double placeOf(const Axis& axis, double value);
double valueOf(const Axis& axis, double place);

/// The values of the span, and a little more, so that rounding hides no tick or point at either end.
QCPRange rangeOf(const Axis& axis, Span span);

/// With its unit.
QString formatOn(const Axis& axis, double value);

/// A ticker that gives as many ticks as have room for their labels, on an axis that is `pixels` long.
QSharedPointer<QCPAxisTicker> tickerFor(const Axis& axis, Span span, double pixels, Qt::Orientation orientation);

/// What that ticker gives for a horizontal axis.
QList<Tick> ticksOf(const Axis& axis, Span span, double pixels);

} // namespace fabricast
