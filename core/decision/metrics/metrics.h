#pragma once

#include "core/analysis/results.h"

/// The metric table. Each reported figure is declared once, and the result cards, the comparison, requirements, the
/// report and the JSON output are driven from its row.
namespace fabricast {

struct JobResult;

enum class Better : std::uint8_t { Lower, Higher, Neither };

/// How a figure follows from the jobs' times, and so how much of their noise it has.
enum class Noise : std::uint8_t { None, OfExchange, OfStep, OfStragglers, OfAddedStep, OfLostHours };

/// Whether a figure belongs in a short comparison. For a job that names a model, the largest exposed exchange takes the
/// place of the collective's time.
enum class Prominence : std::uint8_t { Detail, Headline, HeadlineWithoutModel };

/// What a figure is about, with a line for each section. Figures of one topic have the same explanation.
// clang-format off
enum class Topic : std::uint8_t {
    Counts, Oversubscription, FloodDomain,
    Exchange, Bandwidth, Step, Waiting, LargestExposed, Utilisation, Days,
    Reach, Stalled, Duration, Toll, MeanToll, SlowReceiver, Flooding,
    Slowdown, DegradedStep, Stranded, Stops, Splits, Draining, BlackHole, Stall, SharedRisk,
    Interruptions, Checkpoint, Interval, Restart, Goodput, Simulation, FaultLosses,
    Replication, Downtime, FirstCopy, Failback, DisasterBill, Residency,
    ServingGpus, ServerDown, LeafDown, HallDown, Unserved,
    Load, Served, OneDown, OverCapacity, IdleRoundTrip, RoundTrips, Missed, Outages, Failover, Sla, Preload, Transfer,
    Errors, Warnings, Waived,
    Capital, NetworkCapital, Monthly, Estimates, Spares, Power, Space, Ports,
    TotalCost, Paid, Electricity, Support, Lost,
};
// clang-format on

struct MetricInfo {
    Section section = Section::Inventory;
    const char* key = ""; ///< within its section
    Topic topic = Topic::Counts;
    Text label;
    Text gloss; ///< what it means, for somebody who is no network engineer
    Unit unit = Unit::Count;
    Better better = Better::Neither;
    Prominence prominence = Prominence::Detail;
    std::optional<double> (*read)(const Result&, const JobResult*) = nullptr; ///< with the job, for a job's figure
    Text whenAbsent;         ///< what it means to have no value, where that is the worst of outcomes
    bool needsModel = false; ///< only a job that names a model has it
    Noise noise = Noise::None;
    const char* rankedBy = nullptr; ///< the figure that compares options, where this one would mislead
    bool amongSurvivors = false;    ///< it leaves out the failures that stop a job
    bool perWork = false;           ///< money that ranks options for the same work

    [[nodiscard]] constexpr MetricInfo rankedPerWork() const {
        MetricInfo row = *this;
        row.perWork = true;
        return row;
    }
    [[nodiscard]] constexpr MetricInfo with(Noise kind) const {
        MetricInfo row = *this;
        row.noise = kind;
        return row;
    }
};

std::span<const MetricInfo> metricTable();

/// One figure of a study: a row of the table, with its job if it is a job's.
struct Metric {
    const MetricInfo* info = nullptr;
    JobId job;
    bool namesJob = false; ///< the study has several jobs, so the label says which
    Denomination denomination = {};
    bool trainsModel = false; ///< its job names a model

    [[nodiscard]] MetricId id() const;
    [[nodiscard]] QString label() const;
    [[nodiscard]] bool isHeadline() const;
    /// For money, the currency in which the study is shown.
    [[nodiscard]] Unit unit() const;
    /// Null unless this is a figure of one of the result's jobs.
    [[nodiscard]] const JobResult* jobIn(const Result& result) const;
    /// False where the figure does not apply, and so is neither better nor worse than another.
    [[nodiscard]] bool canBeRankedIn(const Result& result) const;
    /// Empty where the figure cannot be computed, or its section is not in the result.
    [[nodiscard]] std::optional<double> valueIn(const Result& result) const;
    [[nodiscard]] QString format(std::optional<double> value) const;
    [[nodiscard]] QString formatIn(const Result& result) const;
    /// Whether two values are the same to the digits that are shown.
    [[nodiscard]] bool readsAlike(std::optional<double> a, std::optional<double> b) const {
        return format(a) == format(b);
    }
    /// Whether `a` beats `b` by more than rounding. Any value beats none.
    [[nodiscard]] bool beats(std::optional<double> a, std::optional<double> b) const;
};

/// Every figure of a study, in the order of the table.
QList<Metric> metricsOf(const Study& study);
std::optional<Metric> findMetric(const Study& study, const MetricId& id);
/// The same, but throws InputError for `field`, with the likely name.
Metric metricNamed(const Study& study, const MetricId& id, const QString& field = {});

/// False for an optional section that the study has no input for. Tables of figures leave it out.
bool isStudied(const Study& study, Section section);

} // namespace fabricast
