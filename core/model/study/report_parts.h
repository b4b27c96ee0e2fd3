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
template <>
inline constexpr Choice choiceList<ReportPart>[] = {{"options", "Options"},
                                                    {"evidence", "Evidence"},
                                                    {"uncertainty", "How firm the answers are"},
                                                    {"cost", "Total cost"},
                                                    {"measurements", "What to measure first"},
                                                    {"migration", "Migration steps"},
                                                    {"acceptance", "Acceptance tests"},
                                                    {"burst", "Cloud burst"},
                                                    {"resilience", "Resilience"},
                                                    {"failures", "Failures"},
                                                    {"lab", "Congestion in the lab"},
                                                    {"figures", "All figures"},
                                                    {"findings", "Findings"},
                                                    {"materials", "Bill of materials"},
                                                    {"assumptions", "Assumptions"},
                                                    {"settings", "Settings"},
                                                    {"method", "Method"}};

[[nodiscard]] bool reportHas(const Project& project, ReportPart part);

/// Throws InputError for a section that does not exist, or a logo that is not a PNG file in Base64.
void validateReport(const Project& project);

} // namespace fabricast
