#pragma once

#include "core/analysis/results.h"

/// Failures in sentences, for the window, the command line and the report alike.
namespace fabricast {

/// What a case does, in a sentence that starts with its name.
QString outcomeSentence(const FailureCase& failure);

/// From the failure until its hardest-hit job runs again or stops. Empty where no job loses a packet.
QStringList timelineSentences(const FailureCase& failure);

/// What still runs with the drained parts out, and how much slower.
QStringList drainSentences(const FailureCase& drained);

/// What one more failure would do, from the result of a drain.
QString nextFailureSentence(const FailureResult& result);

QString pairsSentence(const FailurePairs& pairs);

/// The cases, the slowest recovery, and any drain or pairs, as the command line prints them.
QString failureDetails(const FailureResult& failures);

/// For a result that is `approximate`.
QString irregularityCaveat();

} // namespace fabricast
