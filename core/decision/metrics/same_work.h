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

struct LessWork {
    OptionId option;
    OptionId than;
    double share = 1;
};

/// Which of two does less work, if either does.
std::optional<LessWork> lessWorkOf(const Result& a, const Result& b);

/// A figure as it ranks: an amount ÷ a share of the work.
struct WorkPrice {
    std::optional<double> amount;
    double share = 1;
    bool ofDelivered = false; ///< the lost hours are taken off the share, and their value is left out of the amount

    [[nodiscard]] std::optional<double> value() const { return amount ? std::optional(*amount / share) : std::nullopt; }
    [[nodiscard]] bool isScaled() const { return share != 1; }
};

/// One for each result. Only a figure that is `perWork` has shares other than 1. Where an hour is worth what it costs,
/// the total cost ranks as what is paid and what outages cost ÷ the work that is delivered.
QList<WorkPrice> workPricesOf(const Metric& metric, const QList<const Result*>& results);
QList<std::optional<double>> rankedValuesOf(const Metric& metric, const QList<const Result*>& results);

/// The least difference between two ranked values that is more than sampling noise.
double rankedNoiseBetween(const Metric& metric, const Result& a, const Result& b);

/// Whether the ranked values differ from the figures as they are shown.
bool isScaledBetween(const Metric& metric, const Result& a, const Result& b);

} // namespace fabricast
