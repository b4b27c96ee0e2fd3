#pragma once

#include "core/analysis/failure/result.h"
#include "core/decision/metrics/metrics.h"

namespace fabricast {

/// The sections that have a card, from the left.
constexpr std::array<Section, 6> cardSections{Section::Jobs,  Section::Pause, Section::Failure,
                                              Section::Burst, Section::Cost,  Section::Checks};

/// What the strip is showing: one option, seen against the baseline.
struct Standpoint {
    Study study;
    QList<Result> results; ///< of every option
    int option = 0;
    int baseline = 0;
    JobId job;
    std::optional<FailureCase> tried = {}; ///< the user's own failure

    [[nodiscard]] const Result& result() const { return results[option]; }
    [[nodiscard]] bool isBaseline() const { return option == baseline; }
    [[nodiscard]] const JobResult* jobResult() const;
    /// The section's rows of the metric table, those of other jobs left out.
    [[nodiscard]] QList<Metric> metricsIn(Section section) const;
    [[nodiscard]] std::optional<Metric> metric(Section section, const char* key) const;
};

/// Why a section has no figures, and what to do about it.
struct Vacancy {
    QString brief; ///< for the card
    QString advice;
    QString action; ///< the label of a button that opens `address`, if that helps
    Address address;
};

std::optional<Vacancy> vacancyOf(const Standpoint& standpoint, Section section);

} // namespace fabricast
