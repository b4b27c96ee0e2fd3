#include "core/formats/json/json_fields.h"

#include "core/base/characters.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number_style.h"
#include "core/base/property.h"

namespace fabricast {

std::optional<JsonField> JsonField::find(const char* key) const {
    const auto member = m_json->find(key);
    if (member == m_json->end() || member->is_null())
        return std::nullopt;
    return JsonField(*member, joinedPath(m_path, key));
}

JsonField JsonField::at(const char* key) const {
    if (auto member = find(key))
        return *member;
    throw InputError(joinedPath(m_path, key), say("is missing."));
}

std::vector<JsonField> JsonField::itemsAt(const char* key, std::int64_t limit) const {
    std::vector<JsonField> items;
    if (const auto list = find(key)) {
        requireArray(*list->m_json, list->m_path);
        if (std::ssize(*list->m_json) > limit)
            list->refuse(say("has %1 entries, and the limit is %2.", list->m_json->size(), limit));
        for (const Json& item : *list->m_json)
            items.emplace_back(item, list->m_path + '[' + QString::number(items.size()) + ']');
    }
    return items;
}

std::string JsonField::name() const {
    if (m_json->is_number_integer())
        return m_json->dump();
    if (!m_json->is_string())
        refuse(say("must be a name in quotes, and is %1.", excerptOf(*m_json)));
    const QString text = QString::fromStdString(m_json->get_ref<const std::string&>()).trimmed();
    constexpr auto longest = 2 * limits::nameLength; // a node's holds its group's, and more
    if (text.isEmpty() || isLongerThan(text, longest))
        refuse(say("must be a name of 1 to %1 characters.", longest));
    return text.toStdString();
}

bool JsonField::flag() const {
    if (!m_json->is_boolean())
        refuse(say("must be true or false, and is %1.", excerptOf(*m_json)));
    return m_json->get<bool>();
}

double JsonField::number(Unit unit, double least, double most) const {
    if (!m_json->is_number() && !m_json->is_string())
        refuse(say("must be a number, and is %1.", excerptOf(*m_json)));
    double number = 0;
    try {
        number = m_json->is_number() ? m_json->get<double>()
                                     : parseStoredNumber(QString::fromStdString(m_json->get<std::string>()), unit);
    } catch (const InputError& error) {
        refuse(error.cause());
    }
    const PropertyInfo range{.kind = unit == Unit::Count ? FieldKind::Integer : FieldKind::Number,
                             .unit = unit,
                             .least = least,
                             .most = most};
    if (const auto why = range.objection(number))
        refuse(*why);
    return number;
}

void JsonField::refuse(const QString& why) const {
    throw InputError(m_path, why);
}

} // namespace fabricast
