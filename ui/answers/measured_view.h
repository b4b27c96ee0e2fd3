#pragma once

#include "ui/document/measured_log.h"
#include "ui/plots/chart.h"

#include <QWidget>

class QMimeData;
class QPushButton;

namespace fabricast {

class ChartView;
class EncodingPicker;
class NamePicker;
class WhyText;

/// The bandwidth plot with a log of nccl-tests on it, the likely cause of a gap, and the job's calibration.
class MeasuredView : public QWidget {
    Q_OBJECT

public:
    /// The property of a widget that wants the files dropped on it, which the window would otherwise open.
    static constexpr const char* takesFiles = "takesFiles";

    /// Logs may be dropped or pasted anywhere in `page`.
    MeasuredView(Document& document, QWidget& page);

    /// `withoutLog` is shown until there is a log.
    void present(const JobId& job, const Chart& withoutLog);

signals:
    void logOffered();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeButtons();
    void take(const QMimeData* data);
    void askForFile();
    void calibrate(const QString& description, Calibration by);
    [[nodiscard]] Job job() const;
    [[nodiscard]] QString calibrationAdvice(const Diagnosis& diagnosis) const;
    void refresh();
    void showWords();

    Document& m_document;
    MeasuredLog m_log;
    JobId m_job;
    Chart m_withoutLog;

    ChartView* m_chart;
    NamePicker* m_runs;
    EncodingPicker* m_encoding;
    WhyText* m_words;
    QPushButton* m_calibrate = nullptr;
    QPushButton* m_remove = nullptr;
    QPushButton* m_open = nullptr;
};

} // namespace fabricast
