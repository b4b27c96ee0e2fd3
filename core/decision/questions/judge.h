#pragma once

#include "core/decision/questions/requirement.h"

namespace fabricast {

/// Answers one question. `earlier` are the answers to those before it, whose choices may rule options out.
Answer judge(const Project& project, const Question& question, const QList<Result>& results,
             const QList<Answer>& earlier);

} // namespace fabricast
