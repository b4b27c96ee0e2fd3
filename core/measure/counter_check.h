#pragma once

#include "core/analysis/results.h"
#include "core/measure/matching.h"

/// Counters beside the prediction. They come with no duration, so what is compared is where, and not how much.
namespace fabricast {

struct Counted {
    Tally pauses;
    Tally marks;
    Tally discards;

    void add(const Counted& other);
};

enum class CounterVerdict : std::uint8_t {
    Quiet,      ///< nothing was counted, and no queue is predicted
    Expected,   ///< what was counted is what the model allows here
    Unexpected, ///< some of it is not
    Missing,    ///< the model has a queue here, and the counters that would show it are zero
    Unjudged,   ///< no job runs
};

/// What the verdict rests on.
enum class CounterFinding : std::uint8_t {
    NoJob,
    UnexpectedDiscards,
    PausesWithoutPfc,
    UnexpectedQueue,
    ExpectedQueue,
    ExpectedDiscards,
    NearlyFull, ///< or within reach of pauses
    QueueNotSeen,
    QueueNotRead, ///< the file lacks pauses or marks
    NoQueue,
};

struct BundleCounters {
    BundleId bundle;
    int cables = 0;
    QMap<int, Counted> measured; ///< by cable; a pause frame that both ends count is counted once
    Counted total = {};
    std::optional<double> load = {}; ///< predicted for its fullest cable
    CounterVerdict verdict = CounterVerdict::Unjudged;
    CounterFinding finding = CounterFinding::NoJob;

    [[nodiscard]] bool differs() const {
        return verdict == CounterVerdict::Unexpected || verdict == CounterVerdict::Missing;
    }
};

struct PlacedPort {
    std::optional<DeviceRef> device;
    std::optional<CableRef> cable;
    QString port; ///< as the cabling plan has it
};

struct CounterCheck {
    OptionId option;
    QList<PlacedPort> ports = {};       ///< like those of the readings
    QList<BundleCounters> bundles = {}; ///< those with a measured cable, the unexpected first
    QMap<DeviceRef, Counted> devices = {};
    QStringList unknownDevices = {}; ///< as the file names them
    QStringList uncabledPorts = {};  ///< likewise: those that counted something, and that the cabling plan lacks
    int idlePorts = 0;               ///< that the plan lacks, and that counted nothing
    NamingGuesses guesses = {};
    std::optional<std::pair<DeviceRef, double>> loudestHost = {}; ///< and the pause frames that it sent on one port
};

CounterCheck checkCounters(const Project& project, int option, const JobsResult& prediction,
                           const CounterReadings& readings, const CounterNaming& naming = {});

} // namespace fabricast
