#pragma once

#include "core/measure/counter_check.h"

namespace fabricast {

/// "pauses 1.2M, discards 3", or that there were none.
QString wordsFor(const Counted& counted);
QString wordsFor(CounterFinding finding);
QString keyOfVerdict(CounterVerdict verdict);
QString labelOfVerdict(CounterVerdict verdict);

/// Sentences on what had to be assumed to match the names.
QStringList notesOn(const NamingGuesses& guesses);
/// A summary, then sentences on what did not match, and the notes on the check and on the file.
QStringList accountOf(const CounterCheck& check, const CounterReadings& readings);

/// For the command line. `check` may be null.
QByteArray toJson(const CounterReadings& readings, const CounterCheck* check);
QString toTable(const CounterReadings& readings, const CounterCheck* check);

} // namespace fabricast
