#pragma once

#include <QComboBox>

#include <functional>

namespace fabricast {

/// Chooses the encoding that a user's file is read in. An empty name is UTF-8.
class EncodingPicker : public QComboBox {
public:
    explicit EncodingPicker(const std::function<void(const QString& encoding)>& chosen, QWidget* parent = nullptr);

    /// Shows the encoding, and does not call `chosen`.
    void setEncoding(const QString& encoding);
};

} // namespace fabricast
