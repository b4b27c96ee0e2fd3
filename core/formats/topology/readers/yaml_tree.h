#pragma once

#include <QString>

#include <deque>
#include <vector>

namespace fabricast::importing {

/// A scalar, a list or a map. What is absent reads as empty.
struct YamlValue {
    QString text;
    std::vector<const YamlValue*> items;
    std::vector<std::pair<QString, const YamlValue*>> entries; ///< with those that "<<" merges in
    int line = 0;

    [[nodiscard]] const YamlValue& operator[](const QString& key) const;
};

/// The documents of a file. An alias shares its anchor's value, and counts at its full size towards the limit.
class YamlTree {
public:
    enum class Extent : std::uint8_t { FirstDocument, AllDocuments };

    /// Throws InputError.
    explicit YamlTree(const QString& text, Extent extent = Extent::FirstDocument);

    /// Of the first document.
    [[nodiscard]] const YamlValue& root() const { return m_values.front(); }
    [[nodiscard]] const std::vector<const YamlValue*>& documents() const { return m_documents; }

private:
    std::deque<YamlValue> m_values;
    std::vector<const YamlValue*> m_documents;
};

} // namespace fabricast::importing
