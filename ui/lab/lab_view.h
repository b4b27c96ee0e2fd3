#pragma once

#include "ui/document/live_results.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace fabricast {

class ExperimentPage;
class NamePicker;
class TunerPage;

/// The congestion lab: experiments on the current option, and the tuner.
class LabView : public QWidget {
    Q_OBJECT

public:
    LabView(Document& document, LiveResults& results, QWidget* parent = nullptr);

    /// Whether the page in view is waiting for the engine.
    [[nodiscard]] bool isBusy() const;

private:
    void refreshBar();

    Document& m_document;
    NamePicker* m_options;
    QLabel* m_status;
    QStackedWidget* m_pages;
    ExperimentPage* m_experiments;
    TunerPage* m_tuner;
};

} // namespace fabricast
