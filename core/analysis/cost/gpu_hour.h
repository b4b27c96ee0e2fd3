#pragma once

#include "core/catalog/catalog.h"
#include "core/model/study/economics.h"

/// What GPU servers, and their time, are worth.
namespace fabricast {

/// For a year, with cooling.
Money electricityFor(Watts rated, const Economics& terms);

/// Its price, support and electricity over the term. A model with no price is taken at that of as many H100s.
Money costToOwn(const ServerModel& server, const Economics& terms);

/// The study's own value, or else the lesser of what an hour of work costs to own and to rent. So work that is lost is
/// never worth more than is paid for the servers that would have done it.
Money gpuHourOf(const ServerModel& server, const Economics& terms);

} // namespace fabricast
