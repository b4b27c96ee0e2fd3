#pragma once

#include "core/measure/counter_check.h"
#include "ui/document/background_task.h"
#include "ui/document/live_results.h"

namespace fabricast {

/// Switch counters that the user has opened or pasted, compared with the current option's prediction. They are read and
/// matched on another thread. They are no part of the project, and are not saved.
class CounterLog : public QObject {
    Q_OBJECT

public:
    CounterLog(Document& document, LiveResults& results, QObject* parent = nullptr);

    void open(const QString& path, const QString& encoding = {});
    void take(const QString& text);
    void setNaming(const CounterNaming& naming);

    /// With no ports until some have been read.
    [[nodiscard]] const CounterReadings& readings() const { return m_readings; }
    [[nodiscard]] const CounterNaming& naming() const { return m_naming; }
    /// Null until the counters have been checked against the present design.
    [[nodiscard]] const CounterCheck* check() const { return m_check ? &*m_check : nullptr; }
    /// Why there are no readings.
    [[nodiscard]] const QString& trouble() const { return m_trouble; }
    /// Empty for text that was pasted.
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const QString& encoding() const { return m_encoding; }
    [[nodiscard]] bool isBusy() const { return m_reading.isBusy() || (!m_readings.ports.isEmpty() && !m_check); }

signals:
    void changed();

private:
    void forget();
    void read(const QString& source, const std::function<QByteArray()>& content);
    void restart();
    void checkIfFresh();

    Document& m_document;
    LiveResults& m_results;
    QString m_path;
    QString m_encoding;
    CounterReadings m_readings;
    CounterNaming m_naming;
    std::optional<CounterCheck> m_check;
    QString m_trouble;
    BackgroundTask m_reading;
    BackgroundTask m_checking;
};

} // namespace fabricast
