#include "core/formats/telemetry/nccl_draft.h"

#include <QRegularExpression>

/// Whether a run came to its end, and how.
namespace fabricast::nccl {

void readEnding(Draft& draft, const QString& line) {
    static const QRegularExpression checked(R"(Out of bounds values\s*:\s*(\d+))");
    static const QRegularExpression reduced(R"(Reducing maxBytes to (\d+))");
    static const QRegularExpression failure(R"(Test (NCCL |CUDA )?failure)");
    // As nccl-tests, Slurm, PBS, the launchers of MPI and a shell say it.
    static const QRegularExpression stopped(
        R"(Test timeout|\*\*\* (JOB|STEP) .{0,200}(CANCELLED|FAILED)|srun: (error|Job step aborted|forcing job term))"
        R"(|PBS: job killed|exited on signal|exited with non-zero|BAD TERMINATION|MPI_ABORT was invoked|Caught signal)"
        R"(|Segmentation fault|core dumped|OOMKilled|\b(Killed|Terminated)\b|\^C)");
    if (const auto match = reduced.match(line); match.hasMatch())
        draft.preamble.reducedSize = match.captured(1).toDouble();
    if (line.contains(failure)) {
        draft.failed = !draft.rows.isEmpty();
        if (!draft.failed)
            draft.preamble.listings = 0;
    } else if (!draft.rows.isEmpty() && !draft.ended && line.contains(stopped)) {
        draft.stopped = true;
    }
    const auto check = checked.match(line);
    draft.checkFailed = draft.checkFailed || check.captured(1).toDouble() > 0;
    draft.ended = draft.ended || check.hasMatch() || line.contains(u"Avg bus bandwidth");
}

std::optional<Bytes> sizeNotReached(const Draft& draft) {
    static const QRegularExpression sweep(R"(maxBytes (\d+) step: (\d+) ?\((factor|bytes)\))");
    const auto match = sweep.match(draft.preamble.opening);
    if (draft.ended || !match.hasMatch())
        return std::nullopt;
    const double asked = draft.preamble.reducedSize.value_or(match.captured(1).toDouble());
    const double step = match.captured(2).toDouble();
    const double last = std::ranges::max(draft.rows, {}, &Row::size).size;
    const double next = match.captured(3) == "factor" ? last * step : last + step;
    return last < next && next <= asked ? std::optional(Bytes(asked)) : std::nullopt;
}

} // namespace fabricast::nccl
