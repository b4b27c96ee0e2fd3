#pragma once

#include "core/formats/topology/cable_list/cable_tables.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QListWidget;
class QSpinBox;

namespace fabricast {

/// The format of a topology file, what it leaves open, and the meaning of a cable list's columns.
class ImportForm : public QWidget {
    Q_OBJECT

public:
    explicit ImportForm(QWidget* parent = nullptr);

    [[nodiscard]] ImportSettings settings() const;
    /// Shows the fields that matter to what was read. `list` has no headings unless that is a table.
    void showFor(std::optional<TopologyFormat> format, const CableListOutline& list, bool lacksHosts);

signals:
    void changed();
    /// Before changed(), where the file may now name other devices.
    void sourceChanged();

private:
    QComboBox* addChoice(const QString& label, const char* name, const QString& open, bool isOfSource = false);
    QSpinBox* addCount(const QString& label, const char* name, const QString& open);
    QWidget* makeColumns();
    void offerSheets(const QStringList& sheets);
    [[nodiscard]] bool ticksSheets() const;
    [[nodiscard]] QStringList chosenSheets() const;

    QFormLayout* m_form;
    QComboBox* m_format;
    QComboBox* m_encoding;
    QComboBox* m_sheet;
    QListWidget* m_sheetTicks;
    QComboBox* m_server;
    QSpinBox* m_gpus;
    QComboBox* m_switch;
    QComboBox* m_rate;
    QComboBox* m_transport;
    QComboBox* m_oversubscription;
    QSpinBox* m_serversPerLeaf;
    QCheckBox* m_allNetworks;
    QMap<CableColumn, QComboBox*> m_columns;
    QMap<CableColumn, QString> m_mapped; ///< those that the user has chosen
    QWidget* m_columnBox;
};

} // namespace fabricast
