#include "core/analysis/failure/examiner.h"
#include "core/analysis/failure/result.h"
#include "core/analysis/failure/scenarios.h"
#include "core/analysis/parts.h"
#include "core/analysis/sections.h"
#include "core/base/sum.h"

namespace fabricast {
namespace {

void summarise(FailureResult& result) {
    std::ranges::stable_sort(result.cases, isGraver);
    for (const FailureCase& failure : std::as_const(result.cases)) {
        if (failure.parts.size() == 1 && isSharedRisk(failure.parts.first()))
            result.worstRiskGpus = std::max(result.worstRiskGpus.value_or(0), failure.cutOffGpus());
        if (!failure.single && result.cases.size() > 1)
            continue;
        result.parts += failure.likeIt;
        result.fatalParts += failure.jobSurvives ? 0 : failure.likeIt;
        result.splittingParts += failure.splitsFabric ? failure.likeIt : 0;
        result.worstStrandedGpus = std::max(result.worstStrandedGpus, failure.cutOffGpus());
        result.worstUnusableGpus = std::max(result.worstUnusableGpus, failure.unusableGpus + failure.partedGpus);
        const int stopped = sumOf(failure.jobs, [](const JobFate& it) { return it.survives ? 0 : it.gpus; });
        result.worstStoppedGpus = std::max(result.worstStoppedGpus, stopped);
        result.longestOutage = std::max(result.longestOutage, failure.convergence.blackHole());
        result.longestStall = std::max(result.longestStall, failure.stall());
        if (failure.jobSurvives)
            result.worstSlowdown = std::max(result.worstSlowdown, failure.slowdown);
    }
}

FailureResult examineAll(const Examiner& examiner, const QList<Part>& parts, const Work& work) {
    FailureResult result;
    if (parts.isEmpty()) {
        const std::vector<PartClass> classes = examiner.everyPart();
        std::vector<FailureCase> cases(classes.size());
        inParallel(classes.size(), work, [&](std::size_t at) {
            cases[at] = examiner.examine({classes[at].example});
            cases[at].likeIt = classes[at].size;
        });
        result.cases = {cases.begin(), cases.end()};
        result.approximate = std::ranges::any_of(classes, &PartClass::approximate);
    } else {
        result.cases.append(examiner.examine(parts));
    }
    summarise(result);
    return result;
}

} // namespace

FailureResult analyzeFailures(Cluster& cluster, const QList<Part>& parts, const Work& work) {
    return examineAll(Examiner(cluster), parts, work);
}

FailureResult analyzeDrain(Cluster& cluster, const QList<Part>& drained, const QList<Part>& parts, const Work& work) {
    FailureResult result = examineAll(Examiner(cluster, drained), parts, work);
    result.drained = Examiner(cluster).examine(drained, Examiner::Depth::Planned);
    return result;
}

} // namespace fabricast
