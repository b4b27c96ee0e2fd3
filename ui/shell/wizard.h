#pragma once

#include "core/model/generate/sizing.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace fabricast {

class DrawingPreview;

/// Asks for a count of GPUs and a few choices, and shows the fabric that they make as they are typed.
class Wizard : public QDialog {
    Q_OBJECT

public:
    /// It offers the built-in models and those of `own`.
    explicit Wizard(const Catalog& own, QWidget* parent = nullptr);

    /// The halls, groups and bundles. The dialog can be accepted only while there are some.
    [[nodiscard]] const Option& design() const { return m_sized.option; }
    /// "512 GPUs in 2 halls"
    [[nodiscard]] QString title() const;

private:
    QFormLayout* makeForm();
    QLayout* makeSummary();
    void addField(const QString& label, const QString& name, QWidget* field, const QString& help);
    [[nodiscard]] SizingRequest request() const;
    [[nodiscard]] QString summary() const;
    void refresh();

    Catalog m_catalog;
    SizedFabric m_sized;
    QFormLayout* m_form = nullptr;
    QLineEdit* m_gpus;
    QSpinBox* m_halls;
    QLineEdit* m_distance;
    QSpinBox* m_linksBetween;
    QComboBox* m_server;
    QComboBox* m_switch;
    QComboBox* m_transport;
    QComboBox* m_access;
    QComboBox* m_tiers;
    QComboBox* m_oversubscription;
    DrawingPreview* m_preview;
    QLabel* m_help;
    QLabel* m_headline;
    QLabel* m_summary;
    QPushButton* m_create;
};

} // namespace fabricast
