#pragma once

#include "core/model/project.h"

namespace fabricast {

/// What a report can go without. Page one is always there.
enum class ReportPart : std::uint8_t {
    Options,
    Evidence,
    Uncertainty,
    Cost,
    Measurements,
    Migration,
    Acceptance,
    Burst,
    Resilience,
    Failures,
    Lab,
    Figures,
    Findings,
    Materials,
    Assumptions,
    Settings,
    Method,
};

[[nodiscard]] bool reportHas(const Project& project, ReportPart part);

/// Throws InputError for a section that does not exist, or a logo that is not a PNG file in Base64.
void validateReport(const Project& project);

// clang-format off
template <> std::span<const Choice> choicesOf<ReportPart>();
// clang-format on

} // namespace fabricast
