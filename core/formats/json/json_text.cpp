#include "core/formats/json/json_text.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <unordered_set>

namespace fabricast {
namespace {

/// Builds the document, refusing what the library would let pass in silence.
class StrictBuilder : public nlohmann::detail::json_sax_dom_parser<Json> {
public:
    using json_sax_dom_parser::json_sax_dom_parser;

    bool start_object(std::size_t size) {
        open();
        return json_sax_dom_parser::start_object(size);
    }
    bool start_array(std::size_t size) {
        open();
        return json_sax_dom_parser::start_array(size);
    }
    bool end_object() {
        m_keys.pop_back();
        return json_sax_dom_parser::end_object();
    }
    bool end_array() {
        m_keys.pop_back();
        return json_sax_dom_parser::end_array();
    }
    bool key(std::string& name) {
        if (!m_keys.back().insert(name).second)
            throw InputError(QString::fromStdString(name), say("this key is given twice in one object."));
        return json_sax_dom_parser::key(name);
    }

private:
    void open() {
        if (m_keys.size() >= limits::nesting)
            throw InputError({}, say("is nested more than %1 levels deep.", limits::nesting));
        m_keys.emplace_back();
    }

    std::vector<std::unordered_set<std::string>> m_keys;
};

} // namespace

Json parseJson(const QByteArray& text) {
    Json document;
    StrictBuilder builder(document);
    try {
        Json::sax_parse(text.begin(), text.end(), &builder, Json::input_format_t::json, true, true);
    } catch (const Json::exception& error) {
        throw InputError(
            {}, say("is not valid JSON in UTF-8: %1", QString::fromUtf8(error.what()).section("] ", 1).left(300)));
    }
    return document;
}

QString joinedPath(const QString& path, const QString& key) {
    return path.isEmpty() ? key : path + '.' + key;
}

void requireKeys(const Json& json, const QString& path, const QStringList& known) {
    requireObject(json, path);
    for (auto member = json.begin(); member != json.end(); ++member)
        if (const QString key = QString::fromStdString(member.key()); !known.contains(key))
            throw InputError(joinedPath(path, key), say("unknown key. %1", suggestion(key, known)));
}

void requireObject(const Json& json, const QString& path) {
    if (!json.is_object())
        throw InputError(path, say("must be an object in { }, and is %1.", excerptOf(json)));
}

void requireArray(const Json& json, const QString& path) {
    if (!json.is_array())
        throw InputError(path, say("must be a list in [ ], and is %1.", excerptOf(json)));
}

QString excerptOf(const Json& json) {
    if (json.is_structured())
        return json.is_array() ? say("a list") : say("an object");
    return QString::fromStdString(json.dump()).left(60);
}

} // namespace fabricast
