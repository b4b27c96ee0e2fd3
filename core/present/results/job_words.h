#pragma once

#include "core/analysis/jobs/known_error.h"

namespace fabricast {

/// A sentence, or nothing where there is no obstacle.
QString wordsFor(const Obstacle& obstacle);
QString wordsFor(const std::optional<Obstacle>& obstacle);
/// "Tensor parallel"
QString wordsFor(ExchangeKind kind);

/// "spine-b[0]", or "NVLink" inside a server.
QString farEndOf(const Bottleneck& bottleneck);
/// "spine-a[0]>spine-b[0]", "gpu[3]>NVLink"
QString linkName(const Bottleneck& bottleneck);

/// "distance", "thin_cut"...
QString causeKey(Cause cause);
/// "Distance", "Thin links"...
QString causeLabel(Cause cause);
/// "distance", "slow GPU"...
QString causeInSentence(Cause cause);

/// "8%"
QString wholePercent(double share);
/// "+8%", "−12%"
QString signedPercent(double share);
/// "Rings and trees on 2 servers", "All-to-all on 1 to 16 servers in NVL72 racks"
QString runsText(const KnownError& row);
/// "−12% to +8%"
QString rangeText(const KnownError& row);
/// "distance and broadcast", with each named once.
QString listedUnchecked(const QList<Unchecked>& unchecked);
/// The same as a sentence.
QString uncheckedText(const QList<Unchecked>& unchecked);
/// A phrase to put beside a job's figures.
QString knownErrorBrief(const JobResult& job);
/// Sentences on its collective time.
QString knownErrorText(const JobResult& job);

} // namespace fabricast
