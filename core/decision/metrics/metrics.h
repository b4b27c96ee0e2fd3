#pragma once

#include "core/analysis/results.h"

/// The metric table. Each reported figure is declared once, and the result cards, the comparison, requirements, the
/// report and the JSON output are driven from its row.
namespace fabricast {

enum class Better : std::uint8_t { Lower, Higher, Neither };

/// How a figure follows from the jobs' times, and so how much of their noise it has.
enum class Noise : std::uint8_t { None, OfExchange, OfStep, OfStragglers, OfAddedStep, OfLostHours };

/// What a figure is read from: a result, and for a job's figure which job.
struct Subject {
    const Result& result;
    const JobResult* job;
};

struct MetricInfo {
    Section section = Section::Inventory;
    const char* key = "";   ///< within its section
    const char* label = ""; ///< pass it, like the gloss, through say()
    const char* gloss = ""; ///< what it means, for somebody who is no network engineer
    Unit unit = Unit::Count;
    Better better = Better::Neither;
    bool headline = false; ///< belongs in a short comparison
    std::optional<double> (*read)(const Subject&) = nullptr;
    const char* whenAbsent = nullptr; ///< what it means to have no value, where that is the worst of outcomes
    bool needsModel = false;          ///< only a job that names a model has it
    Noise noise = Noise::None;
    const char* rankedBy = nullptr; ///< for a ratio to the option's own health: the figure that compares options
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
    /// The table's, but a training job's largest exposed exchange stands in place of its gradients'.
    [[nodiscard]] bool isHeadline() const;
    /// The table's, but money is in the study's currency, as its values are.
    [[nodiscard]] Unit unit() const;
    /// Null unless this is a figure of one of the result's jobs.
    [[nodiscard]] const JobResult* jobIn(const Result& result) const;
    /// False where the figure does not apply, and so is neither better nor worse than another.
    [[nodiscard]] bool canBeRankedIn(const Result& result) const;
    /// Empty where the figure cannot be computed, or its section is not in the result.
    [[nodiscard]] std::optional<double> valueIn(const Result& result) const;
    [[nodiscard]] QString format(std::optional<double> value) const;
    [[nodiscard]] QString formatIn(const Result& result) const;
    /// "7.7× lower", "+12%", "−256", or an empty string where the two read the same or one is absent.
    [[nodiscard]] QString change(std::optional<double> baseline, std::optional<double> value) const;
    /// Whether `a` beats `b` by more than rounding. Any value beats none.
    [[nodiscard]] bool beats(std::optional<double> a, std::optional<double> b) const;
};

/// Every figure of a study, in the order of the table.
QList<Metric> metricsOf(const Study& study);
std::optional<Metric> findMetric(const Study& study, const MetricId& id);

/// False for the sections that a study must ask for, and does not. Tables of figures leave them out.
bool isStudied(const Study& study, Section section);

/// "Training", "Pause storm"...
QString sectionLabel(Section section);

/// Why the figure is what it is: plain sentences with the arithmetic.
QStringList explain(const Metric& metric, const Result& result);

} // namespace fabricast
