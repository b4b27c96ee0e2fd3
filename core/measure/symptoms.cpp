#include "core/measure/symptoms.h"

namespace fabricast {
namespace {

double rateOf(const ComparedPoint& point, Seconds time) {
    return point.measured.size.value / time.value;
}

double measuredRateOf(const ComparedPoint& point) {
    return rateOf(point, point.measured.time);
}

/// To three digits, within what a job's fields take.
double asFactor(double ratio) {
    return QString::number(std::clamp(ratio, 0.01, 1000.0), 'g', 3).toDouble();
}

} // namespace

std::optional<double> medianAmong(QList<double> values) {
    if (values.isEmpty())
        return std::nullopt;
    std::ranges::sort(values);
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

QList<Seconds> predictedTimes(const QList<ComparedPoint>& points) {
    QList<Seconds> times;
    for (const ComparedPoint& point : points)
        times.append(point.predicted);
    return times;
}

/// Each factor is fitted where its own part is most of the time, and stays 1 if the run has no such size.
Calibration calibrationOf(const QList<ComparedPoint>& points) {
    constexpr int passes = 4;
    constexpr double mostly = 0.8;
    Calibration fit;
    for (int pass = 0; pass < passes; ++pass) {
        QList<double> transfers;
        for (const ComparedPoint& it : points)
            if (const Seconds transfer = it.predicted - it.latency; it.judged && transfer > it.latency)
                transfers.append((Seconds(it.measured.time) - it.latency * fit.latency) / transfer);
        fit.transfer = asFactor(medianAmong(transfers).value_or(1));
        QList<double> latencies;
        for (const ComparedPoint& it : points)
            if (const Seconds transfer = (it.predicted - it.latency) * fit.transfer;
                it.latency / (it.latency + transfer) > mostly)
                latencies.append((Seconds(it.measured.time) - transfer) / it.latency);
        fit.latency = asFactor(medianAmong(latencies).value_or(1));
    }
    return fit;
}

/// The model is far less sure of small messages than of large ones, so only wide margins count.
bool outruns(const QList<ComparedPoint>& points, const QList<Seconds>& times, double error) {
    constexpr double pastCeiling = 1.3;
    double ceiling = 0;
    double quickest = 0;
    int tooQuick = 0;
    for (qsizetype index = 0; index < points.size(); ++index) {
        const ComparedPoint& point = points[index];
        ceiling = std::max(ceiling, rateOf(point, times[index]) * (1 + error));
        quickest = std::max(quickest, measuredRateOf(point));
        tooQuick += times[index] > std::max(Seconds(point.measured.time), point.predicted) * 2 ? 1 : 0;
    }
    return quickest > ceiling * pastCeiling || tooQuick >= 2;
}

std::optional<Collapse> collapseIn(const QList<ComparedPoint>& points, const QList<Seconds>& times) {
    // A change of protocol costs a healthy run less than this, and the next sizes win it back.
    constexpr double fallenShare = 0.6;
    constexpr double fallenAloneShare = 0.4;
    constexpr double slowerThanPredicted = 1.5;
    std::optional<Collapse> lasting;
    std::optional<Collapse> firstJudged;
    int lastingFor = 0;
    int judged = 0;
    double share = 1;
    qsizetype best = 0;
    for (qsizetype index = 1; index < points.size(); ++index) {
        const ComparedPoint& point = points[index];
        share = measuredRateOf(point) / measuredRateOf(points[best]);
        const double modelled = std::min(1.0, rateOf(point, times[index]) / rateOf(points[best], times[best]));
        if (share >= fallenShare * modelled || Seconds(point.measured.time) < point.predicted * slowerThanPredicted) {
            best = share > 1 ? index : best;
            lastingFor = 0;
            continue;
        }
        const Collapse here{points[best].measured, point.measured};
        if (lastingFor++ == 0)
            lasting = here;
        if (point.judged && judged++ == 0)
            firstJudged = here;
    }
    // NCCL has settled on its protocol before the large sizes, so there one fall is enough.
    if (lastingFor > 1 ||
        (lastingFor == 1 && (share < fallenAloneShare || points.last().measured.size >= largeMessage)))
        return lasting;
    return judged > 1 ? firstJudged : std::nullopt;
}

std::optional<Seconds> addedLatencyIn(const QList<ComparedPoint>& points) {
    constexpr Bytes small{65'536};
    constexpr Seconds unusual = Microseconds(100); // there and back over 10 km
    std::optional<Seconds> least;
    for (const ComparedPoint& point : points) {
        if (point.measured.size > small)
            break;
        const Seconds added = Seconds(point.measured.time) - point.predicted;
        if (added < std::max(unusual, point.predicted * 2))
            return std::nullopt;
        least = std::min(added, least.value_or(added));
    }
    return least;
}

} // namespace fabricast
