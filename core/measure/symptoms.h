#pragma once

#include "core/measure/diagnosis.h"

/// What a run's sizes show together. `times` are a model's, one for each point.
namespace fabricast {

std::optional<double> medianAmong(QList<double> values);
QList<Seconds> predictedTimes(const QList<ComparedPoint>& points);
Calibration calibrationOf(const QList<ComparedPoint>& points);

/// Whether other sizes ran too quickly for a cause whose times are out by `error` for the largest.
bool outruns(const QList<ComparedPoint>& points, const QList<Seconds>& times, double error);

/// A fall that lasts to the largest size or comes again and again, and that `times` do not have.
std::optional<Collapse> collapseIn(const QList<ComparedPoint>& points, const QList<Seconds>& times);

/// How much longer than predicted the small messages took, if that is more than any server or switch would add.
std::optional<Seconds> addedLatencyIn(const QList<ComparedPoint>& points);

} // namespace fabricast
