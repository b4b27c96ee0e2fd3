#pragma once

#include "core/measure/diagnosis.h"
#include "ui/document/background_task.h"
#include "ui/document/document.h"

namespace fabricast {

/// An NCCL log that the user has opened or pasted, and its diagnosis for the current option. Both are worked out on
/// another thread. The log is no part of the project, and is not saved.
class MeasuredLog : public QObject {
    Q_OBJECT

public:
    explicit MeasuredLog(Document& document, QObject* parent = nullptr);

    void open(const QString& path, const QString& encoding = {});
    void take(const QString& text);
    void choose(int run);
    /// Diagnoses again if the option is no longer the one that was diagnosed.
    void follow();

    [[nodiscard]] const QList<NcclRun>& runs() const { return m_runs; }
    [[nodiscard]] int chosen() const { return m_chosen; }
    /// From before the last edit while isBusy().
    [[nodiscard]] const std::optional<Diagnosis>& diagnosis() const { return m_diagnosis; }
    /// Why there are no runs, or else why there is no diagnosis.
    [[nodiscard]] const QString& trouble() const { return m_trouble; }
    /// Empty for text that was pasted.
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const QString& encoding() const { return m_encoding; }
    [[nodiscard]] bool isBusy() const { return m_task.isBusy(); }

signals:
    void changed();

private:
    void forget();
    void read(const QString& source, const std::function<QList<NcclRun>()>& content);

    Document& m_document;
    QString m_path;
    QString m_encoding;
    QList<NcclRun> m_runs;
    int m_chosen = 0;
    std::optional<Project> m_diagnosed;
    std::optional<Diagnosis> m_diagnosis;
    QString m_trouble;
    BackgroundTask m_task;
};

} // namespace fabricast
