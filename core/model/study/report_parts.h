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
inline constexpr Choice choiceList<ReportPart>[] = {{"options", _("Options")},
                                                    {"evidence", _("Evidence")},
                                                    {"uncertainty", _("How firm the answers are")},
                                                    {"cost", _("Total cost")},
                                                    {"measurements", _("What to measure first")},
                                                    {"migration", _("Migration steps")},
                                                    {"acceptance", _("Acceptance tests")},
                                                    {"burst", _("Cloud burst")},
                                                    {"resilience", _("Resilience")},
                                                    {"failures", _("Failures")},
                                                    {"lab", _("Congestion in the lab")},
                                                    {"figures", _("All figures")},
                                                    {"findings", _("Findings")},
                                                    {"materials", _("Bill of materials")},
                                                    {"assumptions", _("Assumptions")},
                                                    {"settings", _("Settings")},
                                                    {"method", _("Method")}};

[[nodiscard]] bool reportHas(const Project& project, ReportPart part);

/// Throws InputError for a section that does not exist, or a logo that is not a PNG file in Base64.
void validateReport(const Project& project);

} // namespace fabricast
