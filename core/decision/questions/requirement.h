#pragma once

#include "core/decision/questions/compare.h"

/// A figure against its limits.
namespace fabricast {

/// Throws InputError, for `field`, with the likely name.
Metric metricNamed(const Study& study, const MetricId& id, const QString& field);

bool meets(std::optional<double> value, const Requirement& requirement);
RequirementOutcome outcomeOf(const Study& study, const Requirement& requirement, const Result& result);

/// "at most 10%"
QString limitOf(const Metric& metric, const Requirement& requirement);
/// Two values of a figure, with more digits where three would show them as equal.
std::pair<QString, QString> toldApart(const Metric& metric, std::optional<double> a, std::optional<double> b);

} // namespace fabricast
