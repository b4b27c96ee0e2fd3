#include "core/base/limits.h"
#include "core/formats/topology/readers/readers.h"
#include "core/formats/topology/readers/yaml_tree.h"

#include <QRegularExpression>

namespace fabricast::importing {
namespace {

/// Later ones take the place of earlier ones with the same key.
void addLabels(Attributes& attributes, const YamlValue& map) {
    if (std::ssize(map.entries) > limits::attributeNames)
        throw InputError({}, say("has more than %1 different attributes.", limits::attributeNames));
    for (const auto& [name, value] : map.entries) {
        const QString key = name.toLower().remove(QLatin1String("fabricast."));
        attributes.removeIf([&](const Attribute& it) { return it.key == key; });
        attributes.append({key, value->text});
    }
}

class ContainerlabReader {
public:
    explicit ContainerlabReader(const YamlValue& root) : m_topology(root["topology"]) {
        m_builder.site.name = root["name"].text;
        for (const auto& [name, kind] : m_topology["kinds"].entries)
            m_kinds[name] = kind;
        for (const auto& [name, group] : m_topology["groups"].entries)
            m_groups[name] = group;
    }

    Site read() {
        if (m_topology["nodes"].entries.empty())
            throw InputError({}, say("it has no nodes under \"topology\"."));
        atLineOf(m_topology["defaults"], [&] {
            Attributes shared;
            addLabels(shared, m_topology["defaults"]["labels"]);
            m_builder.describeFabric(shared);
        });
        for (const auto& node : m_topology["nodes"].entries)
            atLineOf(*node.second, [&] { readNode(node.first, *node.second); });
        for (const YamlValue* link : m_topology["links"].items)
            atLineOf(*link, [&] { readLink(*link); });
        return std::move(m_builder.site);
    }

private:
    template <class Step>
    static void atLineOf(const YamlValue& value, Step step) {
        try {
            step();
        } catch (const InputError& error) {
            throw errorAtLine(value.line, error.message());
        }
    }

    /// A node takes what it lacks from its group, then from its kind, and then from the defaults.
    void readNode(const QString& name, const YamlValue& node) {
        static const QRegularExpression computers(
            "^(linux|generic_vm|ext-container|k8s-kind|host|freebsd|openbsd|keysight_.*|spirent_.*|)$");
        static const QRegularExpression switchSystem("sonic|cumulus|networkop/cx");
        static const QRegularExpression routingSuite("frr|bird|quagga|gobgp");
        const YamlValue& defaults = m_topology["defaults"];
        const YamlValue& group = *m_groups.value(node["group"].text, &node);
        std::vector<const YamlValue*> layers{&defaults, &group, &node};
        const auto inherited = [&](const char* key) {
            QString text;
            for (const YamlValue* layer : layers)
                text = (*layer)[key].text.isEmpty() ? text : (*layer)[key].text;
            return text;
        };
        const QString kind = inherited("kind");
        layers.insert(layers.begin() + 1, m_kinds.value(kind, &defaults));
        Attributes attributes;
        for (const YamlValue* layer : layers) {
            addLabels(attributes, (*layer)["labels"]);
            if (layer == &defaults) // the fabric has these
                attributes.removeIf([](const Attribute& it) { return findProperty<Fabric>(it.key) != nullptr; });
        }
        const int device = m_builder.device(name);
        m_declared[name] = device;
        m_builder.describe(device, attributes);
        SiteDevice& added = m_builder.site.devices[device];
        added.description += ' ' + inherited("group");
        if (added.nature != Nature::Unknown)
            return;
        // Servers run routing suites too, and a plain container may stand in for a switch, so neither settles it.
        const QString image = inherited("image");
        if (!kind.toLower().contains(computers) || image.contains(switchSystem))
            added.nature = Nature::Switch;
        else if (!kind.isEmpty() && !image.contains(routingSuite))
            added.description += " host";
    }

    /// Nothing for an end that is outside the lab.
    std::optional<Plug> plugOf(const YamlValue& end) {
        static const QStringList outside{"host", "mgmt-net", "macvlan"};
        const qsizetype colon = end.text.indexOf(':');
        const QString node = end.entries.empty() ? end.text.left(colon).trimmed() : end["node"].text;
        const QString port = colon < 0 ? end["interface"].text : end.text.mid(colon + 1).trimmed();
        if (const auto found = m_declared.constFind(node); found != m_declared.constEnd())
            return Plug{*found, port};
        if (outside.contains(node))
            return std::nullopt;
        throw InputError({}, say("the link names \"%1\", which is not among the nodes.", node.left(60)));
    }

    void readLink(const YamlValue& link) {
        const auto& ends = link["endpoints"].items;
        if (ends.size() != 2 && link["endpoint"].line == 0)
            throw InputError({}, say("a link needs two endpoints."));
        const auto from = ends.size() == 2 ? plugOf(*ends[0]) : std::nullopt;
        const auto to = ends.size() == 2 ? plugOf(*ends[1]) : std::nullopt;
        m_builder.beginRow(link.line);
        if (!from || !to)
            return m_builder.skipRow(link.line, say("Leads out of the lab"));
        Attributes attributes;
        addLabels(attributes, link["vars"]);
        addLabels(attributes, link["labels"]);
        m_builder.addCable(*from, *to, attributes);
    }

    const YamlValue& m_topology;
    SiteBuilder m_builder;
    QHash<QString, const YamlValue*> m_kinds, m_groups;
    QHash<QString, int> m_declared;
};

} // namespace

Site readContainerlab(const QString& text) {
    const YamlTree tree(text);
    return ContainerlabReader(tree.root()).read();
}

} // namespace fabricast::importing
