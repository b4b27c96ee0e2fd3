#pragma once

#include "core/formats/tables/csv_table.h"
#include "core/formats/telemetry/counters.h"

#include <QHash>

#include <map>

/// What the readers of counters share.
namespace fabricast::counting {

enum class Measure : std::uint8_t {
    PausesReceived,
    PausesSent,
    Marks,
    DiscardsIn,
    DiscardsOut,
    DiscardsInVoq,
    Discards
};

/// Where a value stands. The parts of one source add up, as a port's queues do. Two sources of one measure may count
/// the same packets, so the larger is taken.
struct Reading {
    QString device;
    QString port;
    Measure measure = Measure::Discards;
    QString source;
    QString part;
    int line = 0;
    std::optional<QString> countedOn = {}; ///< the device that counted, where it need not be the port's own
};

class Ledger {
public:
    /// Throws InputError where a value comes again, and nothing says that it is of the same port. True if it fell.
    bool add(const Reading& reading, double value);
    /// A command in that line cleared the port's counters, or with no port the device's.
    void noteClearing(const QString& device, const QString& port, int line);
    void note(const QString& sentence) { m_notes.append(sentence); }

    [[nodiscard]] bool isEmpty() const { return m_series.empty(); }
    [[nodiscard]] CounterReadings totals() const;

private:
    struct Series {
        double last = 0;
        int line = 0; ///< of the last reading
        double growth = 0;
        bool repeated = false;
    };

    qsizetype numberOf(const QString& word);

    QList<PortCounters> m_ports;
    QHash<std::pair<QString, QString>, qsizetype> m_portNumbers;
    QHash<QString, qsizetype> m_words;
    std::map<std::tuple<qsizetype, Measure, qsizetype, qsizetype>, Series> m_series; ///< port, measure, source, part
    QHash<std::pair<QString, QString>, int> m_clearings; ///< the last line, by device and port
    QStringList m_notes;
    bool m_fell = false;
    bool m_cleared = false;
    bool m_skippedLogical = false;
};

/// Whether a row of the table names ports and counters.
bool isCounterTable(const CsvTable& table);
void readCounterTable(const CsvTable& table, Ledger& ledger);

/// Output of NX-OS, SONiC and ethtool, with or without prompts.
void readTranscript(const QString& text, Ledger& ledger);

} // namespace fabricast::counting
