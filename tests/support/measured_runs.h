#pragma once

#include "core/analysis/jobs/known_error.h"
#include "core/workload/schedule.h"

#include <QMap>

/// Published nccl-tests runs (tests/bench/runs), each beside what the product predicts for it.
namespace fabricast::test {

struct PublishedPoint {
    Bytes size;
    Seconds measured;
    Seconds predicted;
    QString method; ///< the predicted algorithm and protocol

    /// Negative where the prediction is too quick.
    [[nodiscard]] double error() const { return predicted / measured - 1; }
};

using MeasuredPoints = QList<PublishedPoint>;
using NamedCells = QMap<QString, QString>;

struct MeasuredRun {
    NamedCells facts; ///< by the columns of runs.csv
    const KnownError* row = nullptr;
    std::vector<Schedule> schedules;
    MeasuredPoints points;

    [[nodiscard]] int servers() const { return facts["servers"].toInt(); }
    [[nodiscard]] bool crossesNetwork() const { return servers() > facts["nvlink_domain"].toInt(); }
};

/// Each row by the names in the first line.
QList<NamedCells> readNamedCells(const QString& path);

/// Reads the folder's runs, and predicts each point on one non-blocking switch with default settings.
QList<MeasuredRun> predictRuns(const QString& folder);

enum class Sizes : std::uint8_t { All, Small, Large };
MeasuredPoints pointsOf(const QList<MeasuredRun>& runs, Sizes sizes);

/// The size of error that `share` of the points stay under. Empty with no points.
std::optional<double> errorQuantile(const MeasuredPoints& points, double share);

inline std::optional<double> medianError(const MeasuredPoints& points) {
    return errorQuantile(points, 0.5);
}

QList<MeasuredRun> runsWhere(QList<MeasuredRun> runs, const std::function<bool(const MeasuredRun&)>& holds);

/// The rows of the product's table of known errors, as these runs give them.
QList<KnownError> errorsByScale(const QList<MeasuredRun>& runs);

} // namespace fabricast::test
