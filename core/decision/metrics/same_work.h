#pragma once

#include "core/decision/metrics/metrics.h"

/// Comparing the cost of options that do unlike amounts of work.
namespace fabricast {

/// Whether it runs, and does nothing but its collective.
bool isBenchmark(const JobResult& job);

/// What each option's GPUs would get done if no hour were lost, where the one that does most has 1. Jobs weigh by
/// their GPUs' peak, and inference by its GPUs. All have 1 where they are within 1% of each other, or a job does not
/// run.
QList<double> workSharesOf(const QList<const Result*>& results);

/// What `a` gets done ÷ what `b` does.
double workRatioOf(const Result& a, const Result& b);

/// A figure of each result as it ranks them: divided by its share of the work, if it is one that ranks so. Where
/// an hour is worth what it costs, the total cost ranks as what is paid and outages cost ÷ the work that is delivered.
QList<std::optional<double>> rankedValuesOf(const Metric& metric, const QList<const Result*>& results);

/// The least difference between two of those that is not the luck of the draws.
double rankedNoiseBetween(const Metric& metric, const Result& a, const Result& b);

/// Whether those differ from the figures as they are shown.
bool isScaledBetween(const Metric& metric, const Result& a, const Result& b);

/// The figure's label, with "for the same work" where it is scaled.
QString rankedLabelOf(const Metric& metric, const Result& a, const Result& b);

/// Which of two does less work, and how much. Empty if neither does.
QString lessWorkSentence(const Result& a, const Result& b);

/// The same, with the arithmetic of a figure that is scaled. Empty if it is not.
QString scalingSentence(const Metric& metric, const Result& a, const Result& b);

} // namespace fabricast
