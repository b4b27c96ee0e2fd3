#pragma once

#include "core/analysis/burst/result.h"

/// How often the circuits are down, and what their providers promise.
namespace fabricast {

/// Each set of circuits that share a hall, a risk, a route or a cloud location, the widest first.
QList<SharedFate> sharedFatesOf(const Option& option, double commonCause);

/// The share of time that every circuit is down.
double allDownShare(const Option& option, const QList<SharedFate>& fates);

struct Promise {
    SlaBasis basis = SlaBasis::None;
    std::optional<double> uptime = {};
};

/// What AWS promises a dedicated circuit depends on the option's others.
Promise promiseOf(const Option& option, const Circuit& circuit);

} // namespace fabricast
