#pragma once

#include "core/analysis/results.h"
#include "core/base/work.h"

namespace fabricast {

struct Request {
    Sections sections = Sections::all();
    std::optional<DeviceRef> pauseAt; ///< left out: the server whose storm reaches furthest
    QList<Part> fail;                 ///< these fail together, in place of the sweep
    QList<Part> drain = {};           ///< out of service on purpose, before anything fails
    bool pairs = false;               ///< also the worst pairs of failures, with nothing drained

    bool operator==(const Request&) const = default;
};

/// Answers for one option of a valid project. The same input gives the same output on any number of cores.
/// `partial` is called on this thread each time that a section is done. Throws Cancelled if the work is stopped, and
/// InputError if the request names something that the option lacks.
Result analyze(const Project& project, int option, const Request& request = {}, const Work& work = {},
               const std::function<void(const Result&)>& partial = {});

/// The worst pairs of failures, for a caller that has the option's whole sweep already.
FailurePairs analyzePairs(const Project& project, int option, const FailureResult& sweep, const Work& work = {});

} // namespace fabricast
