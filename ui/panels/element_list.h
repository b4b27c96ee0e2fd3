#pragma once

#include "core/model/editing/edit.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QListWidget;
class QPushButton;
class QToolButton;

namespace fabricast {

/// The jobs, questions or models of a study, two lines each, under a bar of buttons.
class ElementList : public QWidget {
    Q_OBJECT

public:
    struct Key {
        Address address;
        bool builtIn = false;

        bool operator==(const Key&) const = default;
    };
    struct Entry {
        Key key;
        QString iconName;
        QString title;
        QString detail;
        QString heading; ///< of the run of entries that it belongs to

        bool operator==(const Entry&) const = default;
    };

    explicit ElementList(const QString& name);

    /// Keeps the current entry, or if that is gone the one in its place.
    void setEntries(const QList<Entry>& entries);
    [[nodiscard]] std::optional<Key> current() const { return m_current; }
    /// The entry may be one that the next setEntries() brings.
    void setCurrent(const Key& key) { m_current = key; }
    /// Shown until the list or its current entry changes.
    void showError(const QString& error);

    QPushButton* addTextButton(const QString& text, const QString& objectName, const std::function<void()>& act);
    /// The button's name is that of its icon. The one named "trash" also answers the Delete key.
    QToolButton* addButton(const QString& iconName, const QString& purpose, const std::function<void()>& act);

signals:
    /// By the user's choice.
    void currentChanged();

private:
    class Delegate;

    QHBoxLayout* m_bar;
    QListWidget* m_view;
    QLabel* m_error;
    QList<Entry> m_entries;
    std::optional<Key> m_current;
};

} // namespace fabricast
