#pragma once

#include "ui/report/chapters/phrases.h"

/// What can be said for and against an answer, beyond the answer itself.
namespace fabricast::report {

/// The worst thing that the results hold against an option. Between faults of one severity, those that bear on the
/// sections `asked` come first.
QString mainRiskOf(const Source& source, int option, Sections asked);

/// The most telling first: the values of assumptions at which the answer turns, the runner-up, the nearest limit, and
/// the requirement that decides it. Each claim about another outcome comes from asking the changed question.
QStringList whatWouldChange(const Source& source, int question);

/// What decides the times of these options' jobs though no published run checks it, as a sentence. Empty if nothing
/// does.
QString uncheckedCaveat(const Source& source, const QList<int>& options);

/// Whether an option meets a question's requirements, be it one of the question's own or not.
bool qualifiesFor(const Source& source, int question, int option);

} // namespace fabricast::report
