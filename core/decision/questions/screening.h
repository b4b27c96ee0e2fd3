#pragma once

#include "core/decision/questions/compare.h"

namespace fabricast {

/// The options that a question asks about: which qualify, and why the others do not.
QList<Candidate> candidatesFor(const Project& project, const Question& question, const QList<Result>& results,
                               const QList<Answer>& earlier, const QList<Weighed>& ranking);

} // namespace fabricast
