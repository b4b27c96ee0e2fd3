#pragma once

#include "core/analysis/review/result.h"

/// Accepting findings, and taking that back.
namespace fabricast {

/// Whatever the option.
bool accepts(const Waiver& waiver, const Finding& finding);

/// The narrowest waiver of a finding: its rule, its places and its severity. It still needs a reason.
Waiver waiverOf(const Finding& finding, const QList<OptionId>& options);

/// Throws InputError if the waiver has no reason.
Project withWaiver(Project project, const Waiver& waiver);

/// Removes the waivers that accept a finding in one option, also from any other options in which they hold.
Project withoutWaiversOf(Project project, const OptionId& option, const Finding& finding);

/// What is wrong, and what it costs.
QString accountOf(const Finding& finding);

/// "Waived by Ana: The link goes in March."
QString wordsOf(const Waiver& waiver);

} // namespace fabricast
