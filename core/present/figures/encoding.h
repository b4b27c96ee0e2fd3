#pragma once

#include "core/base/text.h"

#include <nlohmann/json.hpp>

/// Results as JSON values.
namespace fabricast::figures {

using Output = nlohmann::ordered_json;

inline Output encoded(double number) {
    return number;
}

inline Output encoded(const QString& text) {
    return text.toStdString();
}

inline Output textOrNull(const QString& text) {
    return text.isEmpty() ? Output() : encoded(text);
}

template <class Tag>
Output encoded(const Id<Tag>& id) {
    return encoded(id.text);
}

template <Unit U>
Output encoded(Quantity<U> quantity) {
    return quantity.value;
}

template <class T>
Output encoded(const std::optional<T>& maybe) {
    return maybe ? encoded(*maybe) : Output();
}

template <class T, class Encode>
Output listOf(const QList<T>& items, Encode encode) {
    Output list = Output::array();
    for (const T& item : items)
        list.push_back(encode(item));
    return list;
}

template <class T>
Output listOf(const QList<T>& items) {
    return listOf(items, [](const T& item) { return encoded(item); });
}

inline QByteArray dumped(const Output& out) {
    return QByteArray::fromStdString(out.dump(2) + '\n');
}

} // namespace fabricast::figures
