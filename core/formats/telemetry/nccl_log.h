#pragma once

#include "core/formats/telemetry/nccl_settings.h"
#include "core/model/study/study.h"

/// What nccl-tests measured, read from its printed table or its JSON file.
namespace fabricast {

/// One row of the table, from the out-of-place columns.
struct MeasuredPoint {
    Bytes size;
    Microseconds time;
    GBps busBandwidth;
};

/// One sweep over message sizes. What the log leaves open is empty, and a note says why.
struct NcclRun {
    QString test;                         ///< as nccl-tests names it: "all_reduce", "sendrecv"
    std::optional<Collective> collective; ///< empty too for a test that has no model
    std::optional<int> ranks;
    std::optional<int> hosts;
    int groups = 1; ///< that ran at once, each of `ranks` ranks
    QString gpu;
    NcclSettings settings;
    std::optional<bool> usesSockets; ///< from NCCL's INFO lines, like the next five
    std::optional<bool> usesGpuDirect;
    bool usesHostMemory = false; ///< between the GPUs of a server
    bool lacksNvls = false;
    std::optional<int> nicsFound;                 ///< the fewest on any server
    std::optional<NcclAlgorithm> chosenAlgorithm; ///< for the largest message
    bool ranAlone = false;                        ///< it is one of several processes that were meant to run together
    bool failed = false;                          ///< before its end
    bool wrongValues = false;                     ///< nccl-tests found some in its results
    std::optional<Bytes> stopsShortOf;            ///< the size that was asked for, where the log ends sooner
    QList<MeasuredPoint> points;                  ///< by rising size; never empty
    QString whyNoCollective;                      ///< a sentence, like the next
    QString whyNoRanks;
    QStringList notes;

    /// "All-reduce on 16 GPUs in 2 servers"
    [[nodiscard]] QString title() const;
};

/// Sentences for a run that ranAlone.
QString whyRanAlone();

/// Every run of a log, of which there is at least one. Throws InputError.
QList<NcclRun> readNcclLog(const QByteArray& content, const QString& encoding = {});

} // namespace fabricast
