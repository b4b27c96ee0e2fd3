#include "core/formats/topology/readers/yaml_tree.h"

#include "core/base/limits.h"
#include "core/formats/topology/site.h"

#include <QSet>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <sstream>

namespace fabricast::importing {
namespace {

class YamlCollector : public YAML::EventHandler {
public:
    explicit YamlCollector(std::deque<YamlValue>& values) : m_values(values) {}

    void OnDocumentStart(const YAML::Mark& mark) override {
        // At a stray comma, yaml-cpp gives empty documents without end.
        if (std::exchange(m_documentStart, mark.pos) == mark.pos)
            throw YAML::ParserException(mark, YAML::ErrorMsg::UNKNOWN_TOKEN);
        m_anchors.clear();
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { OnScalar(mark, {}, anchor, {}); }
    void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor, const std::string& text) override {
        open(mark, anchor, false).text = QString::fromStdString(text);
        m_size += static_cast<std::int64_t>(text.size() / 64);
        close();
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = m_anchors.find(anchor);
        if (found == m_anchors.end())
            throw errorAtLine(mark.line + 1, say("an alias refers to the value that holds it."));
        grow(mark, found->second.second);
        place(*found->second.first);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override {
        open(mark, anchor, false);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override {
        open(mark, anchor, true);
    }
    void OnMapEnd() override { close(); }

private:
    struct Unfinished {
        YamlValue* value = nullptr;
        YAML::anchor_t anchor = 0;
        bool isMap = false;
        std::int64_t sizeBefore = 0;
        const YamlValue* key = nullptr;
        std::vector<const YamlValue*> merged;
    };

    void grow(const YAML::Mark& mark, std::int64_t values) {
        if ((m_size += values) > limits::yamlValues)
            throw errorAtLine(mark.line + 1,
                              say("with its aliases written out, it has more than %1 values.", limits::yamlValues));
    }

    YamlValue& open(const YAML::Mark& mark, YAML::anchor_t anchor, bool isMap) {
        if (std::ssize(m_open) > limits::nesting)
            throw errorAtLine(mark.line + 1, say("values are nested more than %1 deep.", limits::nesting));
        m_values.push_back({.line = mark.line + 1});
        m_open.push_back({&m_values.back(), anchor, isMap, m_size});
        grow(mark, 1);
        return m_values.back();
    }

    void close() {
        const Unfinished done = std::move(m_open.back());
        m_open.pop_back();
        if (!done.merged.empty())
            merge(*done.value, done.merged);
        if (done.anchor != YAML::NullAnchor)
            m_anchors[done.anchor] = {done.value, m_size - done.sizeBefore};
        place(*done.value);
    }

    static void merge(YamlValue& map, const std::vector<const YamlValue*>& others) {
        QSet<QString> keys;
        for (const auto& entry : map.entries)
            keys.insert(entry.first);
        for (const YamlValue* other : others) {
            for (const auto& entry : other->entries) {
                if (!keys.contains(entry.first))
                    map.entries.push_back(entry);
                keys.insert(entry.first);
            }
        }
    }

    void place(const YamlValue& value) {
        if (m_open.empty())
            return;
        Unfinished& holder = m_open.back();
        if (!holder.isMap) {
            holder.value->items.push_back(&value);
        } else if (const YamlValue* key = std::exchange(holder.key, nullptr); key == nullptr) {
            holder.key = &value;
        } else if (key->text == QLatin1String("<<")) {
            holder.merged.push_back(&value);
            holder.merged.insert(holder.merged.end(), value.items.begin(), value.items.end());
        } else {
            holder.value->entries.emplace_back(key->text, &value);
        }
    }

    std::deque<YamlValue>& m_values;
    std::vector<Unfinished> m_open;
    std::map<YAML::anchor_t, std::pair<const YamlValue*, std::int64_t>> m_anchors; ///< with their full sizes
    std::int64_t m_size = 0;
    int m_documentStart = -1;
};

/// yaml-cpp scans to the end of a bracket before it reports what is inside, so brackets are counted first.
void requireShallowBrackets(const QString& text) {
    constexpr int margin = 1000; // for those that stand in comments and strings
    int depth = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char16_t it = text[at].unicode();
        depth = std::max(0, depth + (it == '[' || it == '{' ? 1 : it == ']' || it == '}' ? -1 : 0));
        if (depth > limits::nesting + margin)
            throw errorAtLine(text.left(at).count('\n') + 1,
                              say("values are nested more than %1 deep.", limits::nesting));
    }
}

} // namespace

const YamlValue& YamlValue::operator[](const QString& key) const {
    static const YamlValue absent;
    for (const auto& [name, value] : entries)
        if (name == key)
            return *value;
    return absent;
}

YamlTree::YamlTree(const QString& text, Extent extent) {
    requireShallowBrackets(text);
    std::istringstream stream(text.toStdString());
    YamlCollector collector(m_values);
    try {
        YAML::Parser parser(stream);
        for (std::size_t first = 0; parser.HandleNextDocument(collector); first = m_values.size()) {
            m_documents.push_back(&m_values[first]);
            if (extent == Extent::FirstDocument)
                break;
        }
    } catch (const YAML::Exception& error) {
        throw errorAtLine(std::max(1, error.mark.line + 1),
                          say("this is not valid YAML (%1).", QString::fromStdString(error.msg)));
    }
    m_values.emplace_back(); // the root of an empty file
}

} // namespace fabricast::importing
