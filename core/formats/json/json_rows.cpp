#include "core/formats/json/json_rows.h"

#include "core/base/limits.h"
#include "core/base/number_style.h"

namespace fabricast {
namespace {

[[noreturn]] void refuseShape(const Json& json, Text wanted) {
    throw InputError({}, say("must be %1, and is %2.", say(wanted), excerptOf(json)));
}

QString textFrom(const Json& json) {
    if (json.is_number_integer())
        return QString::fromStdString(json.dump());
    if (!json.is_string())
        refuseShape(json, _("text in quotes"));
    return QString::fromStdString(json.get_ref<const std::string&>());
}

double numberFrom(const Json& json, Unit unit) {
    if (json.is_string())
        return parseStoredNumber(textFrom(json), unit);
    if (!json.is_number())
        refuseShape(json, _("a number"));
    return json.get<double>();
}

IndexPair pairFrom(const Json& json) {
    const auto index = [&](std::size_t end) {
        const bool given = json.is_array() && json.size() == 2 && (json[end].is_number() || json[end].is_string());
        const double number = given ? numberFrom(json[end], Unit::Count) : -1;
        if (!(number >= 0 && number <= limits::hosts && number == std::floor(number)))
            throw InputError({}, say("each entry must be two device numbers, as in [0, 3]."));
        return static_cast<int>(number);
    };
    return {index(0), index(1)};
}

template <class Read>
auto listFrom(const Json& json, Read read) {
    requireArray(json, {});
    QList<decltype(read(json))> items;
    for (const Json& item : json)
        items.append(read(item));
    return items;
}

Value valueFrom(const Json& json, const PropertyInfo& info, Unit unit) {
    switch (info.kind) {
    case FieldKind::Flag: return json.is_boolean() ? Value(json.get<bool>()) : info.parse(textFrom(json));
    case FieldKind::Integer:
    case FieldKind::Number: return numberFrom(json, unit);
    case FieldKind::Choice: return info.parse(textFrom(json));
    case FieldKind::Names: return listFrom(json, textFrom);
    case FieldKind::Series: return listFrom(json, [&](const Json& it) { return numberFrom(it, unit); });
    case FieldKind::Pairs: return listFrom(json, pairFrom);
    default: return textFrom(json);
    }
}

OrderedJson heldToJson(std::monostate) {
    return nullptr;
}

OrderedJson heldToJson(bool flag) {
    return flag;
}

OrderedJson heldToJson(double number) {
    return number == std::floor(number) && std::abs(number) < 1e15 ? OrderedJson(static_cast<std::int64_t>(number))
                                                                   : OrderedJson(number);
}

OrderedJson heldToJson(const QString& text) {
    return text.toStdString();
}

OrderedJson heldToJson(IndexPair pair) {
    return OrderedJson::array({pair.from, pair.to});
}

template <class T>
OrderedJson heldToJson(const QList<T>& items) {
    OrderedJson list = OrderedJson::array();
    for (const T& item : items)
        list.push_back(heldToJson(item));
    return list;
}

} // namespace

const Json* memberAt(const Json& object, const QString& key) {
    const Json* at = &object;
    for (const QString& part : key.split('.')) {
        const auto found = at->find(part.toStdString());
        if (found == at->end() || found->is_null())
            return nullptr;
        at = &*found;
    }
    return at;
}

void forMembers(const Json& parent, const QString& path, const QString& key,
                const std::function<void(const QString&, const Json&, const QString&)>& use) {
    const Json* object = memberAt(parent, key);
    if (object == nullptr)
        return;
    requireObject(*object, joinedPath(path, key));
    for (auto member = object->begin(); member != object->end(); ++member)
        if (const QString name = QString::fromStdString(member.key()); !member->is_null())
            use(name, *member, joinedPath(path, key) + '.' + name);
}

void forItems(const Json& parent, const QString& path, const QString& key,
              const std::function<void(const Json&, const QString&)>& use) {
    const Json* list = memberAt(parent, key);
    if (list == nullptr)
        return;
    requireArray(*list, joinedPath(path, key));
    for (std::size_t index = 0; index < list->size(); ++index)
        use((*list)[index], joinedPath(path, key) + '[' + QString::number(index) + ']');
}

void requireVersion(const Json& root, const char* key, int version) {
    requireObject(root, {});
    if (const Json& given = root.at(key); given != version && given != std::to_string(version))
        throw InputError(key, say("the file has format version %1, and this Fabricast reads version %2.",
                                  excerptOf(given), version));
}

void requireDottedKeys(const Json& json, const QString& path, const QStringList& dotted) {
    QMap<QString, QStringList> nested;
    for (const QString& key : dotted)
        nested[key.section('.', 0, 0)].append(key.section('.', 1));
    requireKeys(json, path, nested.keys());
    for (const auto& [key, inner] : nested.asKeyValueRange())
        if (const Json* member = memberAt(json, key); member != nullptr && !inner.first().isEmpty())
            requireKeys(*member, joinedPath(path, key), inner);
}

std::optional<Value> readField(const Json& object, const QString& path, const PropertyInfo& row, Unit ownPrices) {
    try {
        const Json* member = memberAt(object, row.key);
        if (member == nullptr && row.required)
            throw InputError({}, say("is missing."));
        if (member == nullptr)
            return std::nullopt;
        Value value = valueFrom(*member, row, row.isOwnPrice ? ownPrices : row.unit);
        if (const auto why = row.objection(value))
            throw InputError({}, *why);
        return value;
    } catch (const InputError& error) {
        throw InputError(joinedPath(path, row.key), error.cause());
    }
}

void writeField(OrderedJson& object, const PropertyInfo& row, const Value& value) {
    object[OrderedJson::json_pointer('/' + QString(row.key).replace('.', '/').toStdString())] =
        std::visit([](const auto& held) { return heldToJson(held); }, value);
}

} // namespace fabricast
