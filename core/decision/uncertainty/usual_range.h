#pragma once

#include "core/model/editing/setting.h"

/// Giving an assumption a range.
namespace fabricast {

/// The numbers of the study and of every option, each once for each value that it has.
QList<Setting> rangeableSettings(const Project& project);

/// Those of them that are marked as assumed and have no range.
QList<Setting> assumedWithoutRange(const Project& project);

/// The setting's label, with its option where options differ in it.
QString labelAmongOptions(const Project& project, const Setting& setting);

/// A first guess, for the user to correct: from half the value to twice it, within what the setting allows.
Range usualRange(const Project& project, const Setting& setting);

} // namespace fabricast
