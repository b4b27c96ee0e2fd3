#pragma once

#include "core/decision/questions/reservations.h"
#include "ui/report/chapters/phrases.h"

/// What the report says against an answer.
namespace fabricast::report {

/// See mainRiskIn().
QString mainRiskOf(const Source& source, int option, Sections asked);

/// The most telling first: the values of assumptions at which the answer turns, the runner-up, the nearest limit, and
/// the requirement that decides it. Each claim about another outcome comes from asking the changed question.
QStringList whatWouldChange(const Source& source, int question);

/// What decides the times of these options' jobs though no published run checks it, as a sentence. Empty if nothing
/// does.
QString uncheckedCaveat(const Source& source, const QList<int>& options);

} // namespace fabricast::report
