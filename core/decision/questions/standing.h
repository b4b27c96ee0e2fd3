#pragma once

#include "core/decision/metrics/metrics.h"

/// What ranks an option before any of its figures does, and when one figure is really better than another.
namespace fabricast {

/// The best first.
enum class Grade : std::uint8_t { Sound, HasErrors, CannotRun, CannotBeBuilt };

struct Standing {
    Grade grade = Grade::Sound;
    QString why; ///< sentences; empty for a sound option

    [[nodiscard]] bool isRuledOut() const { return grade >= Grade::CannotRun; }
};

/// As far as the result's jobs and design review tell.
Standing standingOf(const Result& result);

/// The same among rivals. Where none of them has a device, the study is about its circuits, and no job need run.
QList<Standing> standingsOf(const QList<const Result*>& rivals);
QList<Standing> standingsOf(const QList<Result>& rivals);

/// "sound", "has-errors"...
QString gradeKey(Grade grade);
/// "Sound", "Has errors"...
QString gradeLabel(Grade grade);

/// Whether a figure of `a` beats that of `b` by more than the noise of their draws, whatever their standing. Totals of
/// money are compared for the same work.
bool leads(const Metric& metric, const Result& a, const Result& b);

/// Whether a figure of `a` may be shown as better than that of `b`. None may of an option that is ruled out.
bool countsAsBetter(const Metric& metric, const Result& a, const Result& b);

/// For each result, whether to mark its figure as the best: it has the best standing among them, no other of that
/// standing is better, and it is better than some. Figures that read the same are a tie.
QList<bool> bestMarks(const Metric& metric, const QList<const Result*>& results);

} // namespace fabricast
