#pragma once

#include "core/formats/telemetry/nccl_log.h"

#include <QMap>
#include <QSet>

/// A run as it stands in a log, before anything is concluded from it.
namespace fabricast::nccl {

/// A printed number, and how far rounding may have moved it.
struct Printed {
    double value = 0;
    double slack = 0;

    [[nodiscard]] double least() const { return value - slack; }
    [[nodiscard]] double most() const { return value + slack; }
};

struct Row {
    double size = 0;
    double count = 0;
    QString type;
    QString reduction; ///< empty for none
    std::optional<int> root;
    Printed time; ///< in microseconds
    Printed algorithmBandwidth;
    Printed busBandwidth;
    std::optional<bool> inPlaceChecked; ///< known only where the out-of-place result was checked
    bool wrong = false;
};

enum class Clock : std::uint8_t { Unstated, Microseconds, Milliseconds, Cpu };

/// A rank's GPU within its host.
struct Seat {
    int device = 0;
    QString bus; ///< "0000:1b:00", or in older versions only "0x1b"
};

/// The lines around a table.
struct Preamble {
    QString declaredTest;         ///< by nccl-tests itself
    QSet<QString> mentionedTests; ///< in command lines and prose
    QMap<int, QString> hostOfRank;
    QMap<int, Seat> seatOfRank;
    QSet<int> groups;
    bool ranksRepeat = false;
    int launched = 0;                  ///< the processes that the launcher was asked for
    QString opening;                   ///< the line that gives the sizes and iterations
    int listings = 0;                  ///< of rank 0, since the last failure
    std::optional<double> reducedSize; ///< in place of the opening's largest, where memory is short
    QString gpu;
    QMap<QString, QString> variables;
    Clock clock = Clock::Unstated;
};

/// What NCCL's INFO lines say of the paths and algorithms that it took.
struct Transports {
    bool sockets = false;
    bool other = false;
    bool libfabricOverTcp = false;
    bool direct = false; ///< some connection has GPUDirect
    bool staged = false; ///< some has not
    bool hostMemory = false;
    bool noNvls = false;
    std::optional<int> fewestNics;
    double largestTuned = 0; ///< the largest message whose algorithm is named, in bytes
    std::optional<NcclAlgorithm> algorithm;
};

struct Draft {
    Preamble preamble;
    Transports transports;
    QList<Row> rows;
    QList<int> unreadLines; ///< rows that are cut short or do not add up
    bool failed = false;
    bool stopped = false;     ///< something was killed since its last row, which counts unless the run then ends
    bool ended = false;       ///< with its closing lines
    bool checkFailed = false; ///< as those say
    int tangledWith = 0;      ///< how many other runs printed their rows between its own
};

/// Of one element of a type that nccl-tests prints.
std::optional<int> bytesOfType(const QString& type);

/// Reads "size count type" from `at`, if they stand there.
std::optional<Row> rowStartAt(const QStringList& words, qsizetype at);

/// Completes a row from the words after its type. False unless they give a time and bandwidths that agree.
bool finishRow(Row& row, QStringList words, Clock clock);

/// Puts the time that the bandwidth implies in place of the CPU's. False where the bandwidth has too few digits.
bool takeTimeFromBandwidth(Row& row);

/// Notes the programs, the processes and NCCL's variables that a line of a shell or of `env` names.
void readCommand(Preamble& preamble, const QString& line);

/// Notes what one of NCCL's own messages shows.
void readMessage(Draft& draft, const QString& line);

/// Notes a line that closes a run, or that says that it was stopped.
void readEnding(Draft& draft, const QString& line);

/// The largest size that was asked for, if the run stops before it without its closing lines.
std::optional<Bytes> sizeNotReached(const Draft& draft);

/// Parts the rows of runs that printed at the same time.
QList<Draft> untangled(const QList<Draft>& drafts);

QList<Draft> draftsOfText(const QString& text);
Draft draftOfJson(const QString& text);

/// Works out the test and its ranks. The draft must have rows.
NcclRun runOf(const Draft& draft);

} // namespace fabricast::nccl
