#pragma once

#include "core/measure/diagnosis.h"

namespace fabricast {

/// diagnosisOf(), which also throws InputError if the option cannot hold the run.
Diagnosis diagnose(const Project& project, int option, const NcclRun& run, const Work& work = {});

/// "tcp-fallback", "gpudirect-off"...
QString faultKey(Fault fault);
/// "TCP fallback", "GPUDirect off"...
QString faultLabel(Fault fault);
/// What a hypothesis assumes, as a phrase; empty for a cause that has no model.
QString premisesOf(const Diagnosis& diagnosis, const Hypothesis& hypothesis);
/// "NCCL_ALGO=Ring", "the placement of job train"
QStringList followedIn(const Diagnosis& diagnosis);

/// "within-error", "faster"... A run that failed, or whose log stops short, is not said to agree.
QString verdictKey(const Diagnosis& diagnosis);
/// "Likely cause: TCP fallback"
QString headlineOf(const Diagnosis& diagnosis);
/// The evidence and what to check, in sentences.
QStringList reasonsOf(const Diagnosis& diagnosis);

/// A sentence for wherever calibrated figures are shown; empty if no job is calibrated.
QString calibrationNotice(const Study& study);

} // namespace fabricast
