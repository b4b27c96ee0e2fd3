#pragma once

#include "ui/panels/fields/field.h"

/// The fields of a range, whose unit and choices depend on the setting that it names.
namespace fabricast {

void describeRange(const Project& project, int range, FieldState& state);

/// Another setting brings its own first guess, because the old ends were in another unit. Throws InputError for an
/// entry that leaves the range unusable.
Project withRangeEntry(const Project& project, int range, const PropertyInfo& row, const Value& value);

/// Why a range cannot be used, if it cannot.
std::optional<InputError> faultOfRange(const Project& project, int range);

} // namespace fabricast
