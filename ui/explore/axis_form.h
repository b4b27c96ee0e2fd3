#pragma once

#include "core/decision/uncertainty/sweep.h"
#include "ui/panels/fields/field.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace fabricast {

class Picker;

/// Chooses one setting to sweep, and for a number its ends and steps.
class AxisForm : public QWidget {
    Q_OBJECT

public:
    /// An `optional` one starts with no setting.
    AxisForm(const QString& name, const QString& heading, bool optional);

    /// Offers the settings of this option, and keeps the choice if it is among them.
    void offer(const Project& project, int option);
    /// Empty if no setting is chosen. Throws InputError for what was typed.
    [[nodiscard]] std::optional<SweepAxis> axis() const;

signals:
    void changed();

private:
    void showChoice();
    [[nodiscard]] std::optional<Setting> setting() const;

    bool m_optional;
    Picker* m_picker;
    QWidget* m_span;
    QLineEdit* m_from;
    QLineEdit* m_to;
    QLineEdit* m_steps;
    QLabel* m_help;
    Project m_project;
    int m_option = 0;
    SettingId m_chosen;
};

} // namespace fabricast
