#pragma once

#include "core/decision/metrics/metrics.h"

#include <memory>

/// An option's standing, which ranks it ahead of any figure, and the tests of whether a figure is better than another.
namespace fabricast {

struct Finding;

/// The best first.
enum class Grade : std::uint8_t { Sound, HasErrors, CannotRun, CannotBeBuilt };

struct Standing {
    Grade grade = Grade::Sound;
    QList<Rule> errors = {};                     ///< for HasErrors: the rules that it breaks, each once
    std::shared_ptr<const JobResult> stuck = {}; ///< for CannotRun: the first job that cannot
    std::shared_ptr<const Finding> bar = {};     ///< for CannotBeBuilt: the first finding that shows it

    [[nodiscard]] bool isRuledOut() const { return grade >= Grade::CannotRun; }
};

/// As far as the result's jobs and design review tell.
Standing standingOf(const Result& result, bool jobsMustRun = true);

/// The same among rivals. Where none of them has a device, the study is about its circuits, and no job need run.
QList<Standing> standingsOf(const QList<const Result*>& rivals);
QList<const Result*> pointersTo(const QList<Result>& results);

/// Whether a figure of `a` beats that of `b` by more than the noise of their draws, whatever their standing. Totals of
/// money are compared for the same work.
bool leads(const Metric& metric, const Result& a, const Result& b);

/// Whether a figure of `a` may be shown as better than that of `b`. None may of an option that is ruled out.
bool countsAsBetter(const Metric& metric, const Result& a, const Result& b);

/// For each result, whether to mark its figure as the best: it has the best standing among them, no other of that
/// standing is better, and it is better than some. Figures that read the same are a tie.
QList<bool> bestMarks(const Metric& metric, const QList<const Result*>& results);

} // namespace fabricast
