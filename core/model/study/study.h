#pragma once

#include "core/model/design/resilience.h"
#include "core/model/study/burst.h"
#include "core/model/study/economics.h"
#include "core/model/study/job.h"
#include "core/model/study/question.h"
#include "core/model/study/range.h"
#include "core/model/study/reliability.h"
#include "core/model/study/search.h"
#include "core/model/study/waiver.h"

namespace fabricast {

/// What is asked of every option.
struct Study {
    QList<Job> jobs{Job{}};
    Burst burst;
    Reliability reliability;
    Economics economics;
    Resilience resilience;
    QList<Question> questions;
    QList<Waiver> waivers;
    QList<Range> ranges;
    Search search;
    int trials = 32;
    int seed = 1;

    bool operator==(const Study&) const = default;
};

} // namespace fabricast
