#pragma once

#include "core/formats/topology/device_roles.h"

#include <QMap>
#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace fabricast {

/// The devices of an import by their role and its reason, where the user can choose another role.
class ImportDevices : public QWidget {
    Q_OBJECT

public:
    explicit ImportDevices(QWidget* parent = nullptr);

    void setDevices(const QList<ImportedDevice>& devices);
    [[nodiscard]] QList<RoleChoice> choices() const;
    /// Without a signal.
    void forgetChoices();

signals:
    void changed();

private:
    void fill();
    void listMembers(QTreeWidgetItem* family);
    void chooseRole(int entry);
    void enableControls();

    QList<ImportedDevice> m_devices;
    QList<ImportedDevice> m_found; ///< those that the filter lets through
    QList<RoleFamily> m_families;  ///< of those
    QMap<QString, DeviceRole> m_chosen;
    QLineEdit* m_filter;
    QComboBox* m_role;
    QPushButton* m_reset;
    QTreeWidget* m_list;
};

} // namespace fabricast
