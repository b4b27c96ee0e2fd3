#pragma once

#include "core/formats/telemetry/traffic_export.h"
#include "ui/document/background_task.h"
#include "ui/document/document.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace fabricast {

class ChartView;
class EncodingPicker;

/// Shows what a monitoring export holds, asks what it leaves open, and makes it the burst's demand in one step.
class DemandImport : public QDialog {
public:
    DemandImport(Document& document, const QString& path, QWidget* parent);

    void accept() override;

private:
    struct Outcome {
        std::optional<TrafficProfile> profile;
        QString trouble;
        std::optional<OpenChoice::About> open;
    };

    QComboBox* addPicker(const QString& label, const char* name);
    QLineEdit* addField(const QString& label, const char* name);
    void load(const QString& encoding);
    void offer(const TrafficExport& file);
    [[nodiscard]] ProfileChoices choices() const;
    void showRowsFor(const ProfileChoices& chosen);
    void reread();
    void present(const Outcome& outcome);

    Document& m_document;
    QString m_path;
    TrafficExport m_file;
    std::optional<TrafficProfile> m_profile;
    QFormLayout* m_form;
    EncodingPicker* m_encoding;
    QComboBox* m_toCloud;
    QComboBox* m_fromCloud;
    QComboBox* m_unit;
    QComboBox* m_decimal;
    QLineEdit* m_sample;
    QLineEdit* m_linkRate;
    ChartView* m_preview;
    QLabel* m_summary;
    QLabel* m_notes;
    QPushButton* m_import;
    BackgroundTask m_task;
};

} // namespace fabricast
