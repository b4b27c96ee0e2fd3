#pragma once

#include "core/model/design/option.h"

namespace fabricast {

/// The real host names of each group whose note is a list of them, as an import leaves it: "gpu[001-032]". The list
/// must have one name for each device, and each name a digit or a hyphen.
QMap<GroupId, QStringList> notedHostNames(const Option& option);

} // namespace fabricast
