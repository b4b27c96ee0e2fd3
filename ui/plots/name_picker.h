#pragma once

#include <QComboBox>

namespace fabricast {

/// Chooses the job, option or question that figures and charts are shown for. Long names do not widen it.
class NamePicker : public QComboBox {
    Q_OBJECT

public:
    NamePicker(const QString& objectName, const QString& purpose, int characters = 7);

    /// An open list stays as it is unless the names have changed.
    void offer(const QStringList& names, int current);

private:
    QStringList m_names;
};

} // namespace fabricast
