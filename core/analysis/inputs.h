#pragma once

#include "core/analysis/results.h"

namespace fabricast {

/// The parts of a project that a section may read. A setting belongs to the part of its struct, unless it is a price.
enum class Input : std::uint8_t {
    Design, ///< all that is in no other part. Every section reads it.
    Jobs,
    Reliability, ///< with the time to respond to a storm
    Economics,
    Resilience,
    Cloud, ///< the burst, the circuits and the standby
    Waivers,
    Labels,    ///< of the models
    GpuPrices, ///< those that say what a GPU-hour is worth
    CircuitPrices,
    OtherPrices,
};
using InputSet = EnumSet<Input, Input::OtherPrices>;

/// All that the analysis of one option reads, by part. Its name, notes, positions and the questions are in none.
class Inputs {
public:
    Inputs(const Project& project, int option);

    /// Every part, if the design differs.
    [[nodiscard]] InputSet changesFrom(const Inputs& other) const;

private:
    using Piece = std::variant<QList<Job>, Reliability, Seconds, Economics, Resilience, Burst, QMap<CircuitId, Circuit>,
                               Standby, QList<Waiver>, QList<Value>>;

    Project m_design;
    std::vector<std::pair<Input, Piece>> m_pieces;
};

} // namespace fabricast
