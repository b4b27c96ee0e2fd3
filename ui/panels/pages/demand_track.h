#pragma once

#include "core/model/study/burst.h"

/// One of a burst's lists of samples, as the curve edits it.
namespace fabricast {

enum class DemandTrack : std::uint8_t { ToCloud, FromCloud, Requests };

/// In Gbit/s, or in requests a second.
QList<double> samplesOf(const Burst& burst, DemandTrack track);

/// Once a sample from the cloud is set, that direction no longer follows the other.
Burst withSample(Burst burst, DemandTrack track, qsizetype at, double value);

/// Both directions gain or lose the sample, so that they stay in step.
Burst withSampleInserted(Burst burst, DemandTrack track, qsizetype before, double value);
Burst withoutSample(Burst burst, qsizetype at);

/// "8.6 Gbit/s"
QString sampleInWords(DemandTrack track, double value);

} // namespace fabricast
