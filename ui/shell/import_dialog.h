#pragma once

#include "core/formats/topology/import.h"
#include "ui/document/background_task.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTabWidget;
class QTextBrowser;

namespace fabricast {

class DrawingPreview;
class ImportDevices;
class ImportForm;

/// Shows what a topology file would become, each device's role, and what was guessed and skipped, before anything
/// changes.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// What exec() gives where the user wants it beside the open study's options. Accepted means a new study.
    static constexpr int AsOption = QDialog::Accepted + 1;

    ImportDialog(const QString& path, QByteArray content, bool offersOption, QWidget* parent = nullptr);

    /// Once it is accepted.
    [[nodiscard]] const Project& project() const { return m_project; }

private:
    struct Reading;

    void read();
    void present(const Reading& reading);
    void listRemarks(const QList<ImportRemark>& remarks);
    void listRows(const RowAccount& rows);
    void showDoubts(const QList<ImportRemark>& remarks);
    void setOutcome(const QString& headline, const QString& summary, const char* tone, bool canImport);

    QString m_path;
    QByteArray m_content;
    Project m_project;
    ImportForm* m_form;
    DrawingPreview* m_preview;
    QLabel* m_headline;
    QLabel* m_summary;
    QLabel* m_doubts;
    QTabWidget* m_tabs;
    ImportDevices* m_devices;
    QTextBrowser* m_remarks;
    QTextBrowser* m_rows;
    QPushButton* m_asStudy;
    QPushButton* m_asOption;
    BackgroundTask m_task;
};

} // namespace fabricast
