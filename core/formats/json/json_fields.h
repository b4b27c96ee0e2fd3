#pragma once

#include "core/base/units.h"
#include "core/formats/json/json_text.h"

#include <optional>

namespace fabricast {

/// A value in a JSON document, with the path that names it. Whatever it is asked for and is not throws InputError.
class JsonField {
public:
    JsonField(const Json& json, QString path) : m_json(&json), m_path(std::move(path)) {}

    [[nodiscard]] bool isObject() const { return m_json->is_object(); }
    void allowKeys(const QStringList& keys) const { requireKeys(*m_json, m_path, keys); }

    /// A member that may be absent or null.
    [[nodiscard]] std::optional<JsonField> find(const char* key) const;
    [[nodiscard]] JsonField at(const char* key) const;
    /// The items of the list at `key`: none, if it is absent.
    [[nodiscard]] std::vector<JsonField> itemsAt(const char* key, std::int64_t limit) const;

    [[nodiscard]] std::string name() const;
    [[nodiscard]] bool flag() const;
    /// A number in `unit`, or text such as "100G".
    [[nodiscard]] double number(Unit unit, double least, double most) const;

    [[noreturn]] void refuse(const QString& why) const;

private:
    const Json* m_json;
    QString m_path;
};

} // namespace fabricast
