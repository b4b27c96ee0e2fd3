#pragma once

#include "core/analysis/analyze.h"
#include "core/traffic/trials.h"

/// Analysis for those who try hundreds of designs and read only figures.
namespace fabricast {

class Groundwork;

/// A slow receiver costs a run of the queue engine, and only one figure shows it.
enum class SlowReceivers : std::uint8_t { LeftOut, Tried };

/// analyze() without the jobs' curves over all message sizes, which take longer than all their figures, and
/// with the pause storm before the jobs.
Result analyzeLean(const Project& project, int option, Sections sections, SlowReceivers slow, const Work& work = {},
                   const std::function<void(const Result&)>& partial = {}, Draws draws = Draws::UntilSettled);

/// The design review of an option whose jobs have been timed.
QList<Finding> reviewWithJobs(const Project& project, int option, const JobsResult& jobs, const Work& work);

JobsResult analyzeJobsWithoutCurves(Groundwork& ground);
std::optional<PauseResult> analyzePause(Groundwork& ground, const std::optional<DeviceRef>& origin, SlowReceivers slow);

} // namespace fabricast
