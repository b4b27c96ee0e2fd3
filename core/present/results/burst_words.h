#pragma once

#include "core/analysis/burst/result.h"

namespace fabricast {

/// "fits", "marginal", "does-not-fit"
QString verdictKey(Verdict verdict);
/// "Fits", "Marginal", "Does not fit"
QString verdictLabel(Verdict verdict);

/// "headers leave 94% of the line rate"
QString wordsFor(const CircuitLimit& limit);
/// "its contract promises 99.9%"
QString slaWords(const CircuitResult& circuit);
/// "hall A and the route "east""
QString causesOf(const SharedFate& fate);
/// How the demand follows from the requests, in sentences; empty for a demand that is given as a rate.
QString derivationOf(const BurstResult& burst);

} // namespace fabricast
