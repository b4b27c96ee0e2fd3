#pragma once

#include <QStringList>

#include <vector>

/// The queue engine beside a packet-level simulator, on the flow cases of tests/bench/packet. Each holds that
/// simulator's results under "reference": finish_us, paused_us, dropped_bytes and deadlock.
namespace fabricast::test {

struct PacketComparison {
    QStringList rows;           ///< in Markdown, one for each case
    std::vector<double> errors; ///< in finish time, rising, of the cases that finish with nothing dropped
    int disagreements = 0;      ///< in the verdicts on pauses, drops and deadlock

    [[nodiscard]] double medianError() const;
    /// As in docs/method/validation.md.
    [[nodiscard]] QStringList tables() const;
};

PacketComparison comparePacketCases(const QString& folder);

} // namespace fabricast::test
