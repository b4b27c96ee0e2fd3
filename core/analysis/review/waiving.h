#pragma once

#include "core/analysis/review/result.h"

/// Accepting findings, and taking that back.
namespace fabricast {

/// Whether the waiver covers the finding's rule, severity and places. Its options are not looked at.
bool accepts(const Waiver& waiver, const Finding& finding);

/// The first of the study's waivers that accepts the finding in an option.
std::optional<Waiver> waiverFor(const Finding& finding, const Study& study, const OptionId& option);

/// The narrowest waiver of a finding: its rule, its places and its severity. It still needs a reason.
Waiver waiverOf(const Finding& finding, const QList<OptionId>& options);

/// Throws InputError if the waiver has no reason.
Project withWaiver(Project project, const Waiver& waiver);

/// Removes the waivers that accept a finding in one option, also from any other options in which they hold.
Project withoutWaiversOf(Project project, const OptionId& option, const Finding& finding);

} // namespace fabricast
