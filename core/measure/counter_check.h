#pragma once

#include "core/analysis/jobs/result.h"
#include "core/measure/matching.h"

/// Counters beside the prediction. They come with no duration, so what is compared is where, and not how much.
namespace fabricast {

struct Counted {
    Tally pauses;
    Tally marks;
    Tally discards;

    void add(const Counted& other);
    /// "pauses 1.2M, discards 3", or that there were none.
    [[nodiscard]] QString text() const;
};

enum class CounterVerdict : std::uint8_t {
    Quiet,      ///< nothing was counted, and no queue is predicted
    Expected,   ///< what was counted is what the model allows here
    Unexpected, ///< some of it is not
    Missing,    ///< the model has a queue here, and the counters that would show it are zero
    Unjudged,   ///< no job runs
};

QString keyOfVerdict(CounterVerdict verdict);
QString labelOfVerdict(CounterVerdict verdict);

struct BundleCounters {
    BundleId bundle;
    int cables = 0;
    QMap<int, Counted> measured; ///< by cable; a pause frame that both ends count is counted once
    Counted total = {};
    std::optional<double> load = {}; ///< predicted for its fullest cable
    CounterVerdict verdict = CounterVerdict::Unjudged;
    QString finding = {}; ///< a sentence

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
    QString summary = {};
    QStringList misfits = {}; ///< sentences on what did not match
    QStringList notes = {};
};

CounterCheck checkCounters(const Project& project, int option, const JobsResult& prediction,
                           const CounterReadings& readings, const CounterNaming& naming = {});

/// `check` may be null.
QByteArray toJson(const CounterReadings& readings, const CounterCheck* check);
QString toTable(const CounterReadings& readings, const CounterCheck* check);

} // namespace fabricast
