#include "core/base/characters.h"
#include "core/base/limits.h"
#include "core/formats/topology/readers/readers.h"
#include "core/formats/topology/readers/yaml_tree.h"

#include <QRegularExpression>

namespace fabricast::importing {
namespace {

class HedgehogReader {
public:
    Site read(const YamlTree& tree) {
        // kubectl puts the objects in a list.
        for (const YamlValue* document : tree.documents()) {
            readObject(*document);
            for (const YamlValue* item : (*document)["items"].items)
                readObject(*item);
        }
        if (m_connections.empty())
            throw InputError({}, say("it has no object of the kind \"Connection\"."));
        for (const YamlValue* connection : m_connections)
            readConnection(*connection);
        return std::move(m_builder.site);
    }

private:
    void readObject(const YamlValue& object) {
        if (const QString& api = object["apiVersion"].text; !api.isEmpty() && !api.contains("githedgehog"))
            return;
        const QString& kind = object["kind"].text;
        if (kind == "Connection")
            m_connections.push_back(&object);
        else if (object["apiVersion"].text.startsWith("wiring.") && !linksOf(object).empty())
            throw errorAtLine(object.line, say("an object with links must be of the kind \"Connection\"."));
        if (kind != "Switch" && kind != "Server")
            return;
        if (object["metadata"]["name"].text.isEmpty())
            throw errorAtLine(object.line, say("the object has no name."));
        const YamlValue& spec = object["spec"];
        const int index = m_builder.device(object["metadata"]["name"].text);
        SiteDevice& device = m_builder.site.devices[index];
        device.nature = kind == "Switch" ? Nature::Switch : Nature::Host;
        device.description = spec["description"].text.left(limits::nameLength);
        // The profiles of virtual switches name no hardware.
        if (const QString& profile = spec["profile"].text; !profile.startsWith("vs") && !profile.endsWith("-vx"))
            device.model = fittedName(profile);
        if (kind == "Switch")
            readSwitch(index, spec);
    }

    void readSwitch(int device, const YamlValue& spec) {
        static const QHash<QString, Role> roles{{"spine", Role::Spine},
                                                {"server-leaf", Role::Leaf},
                                                {"mixed-leaf", Role::Leaf},
                                                {"border-leaf", Role::Border}};
        static const QRegularExpression speed(R"(^(?:\d{1,2}x)?([1-9]\d{0,3}(?:\.\d)?)G\b)");
        if (const auto role = roles.constFind(spec["role"].text); role != roles.constEnd())
            m_builder.site.devices[device].role = *role;
        for (const char* setting : {"portSpeeds", "portBreakouts"})
            for (const auto& [port, value] : spec[setting].entries)
                if (const auto parts = speed.match(value->text); parts.hasMatch())
                    m_rates.insert({device, port}, Gbps(parts.capturedView(1).toDouble()));
    }

    /// Every type of connection has one link or lists of them. Gives each with that type.
    static std::vector<std::pair<QString, const YamlValue*>> linksOf(const YamlValue& connection) {
        std::vector<std::pair<QString, const YamlValue*>> links;
        for (const auto& [type, body] : connection["spec"].entries) {
            if ((*body)["link"].line > 0)
                links.emplace_back(type, &(*body)["link"]);
            for (const char* list : {"links", "peerLinks", "sessionLinks"})
                for (const YamlValue* link : (*body)[list].items)
                    links.emplace_back(type, link);
        }
        return links;
    }

    void readConnection(const YamlValue& connection) {
        const auto links = linksOf(connection);
        if (links.empty())
            throw errorAtLine(connection.line, say("the connection has no links."));
        for (const auto& [type, link] : links)
            readLink(type, *link);
    }

    void readLink(const QString& type, const YamlValue& link) {
        if (type == "external" || type == "staticExternal" || type == "gateway" || type == "management")
            return m_builder.skipRow(link.line, say("Leads out of the fabric"));
        if (link.entries.size() != 2)
            throw errorAtLine(link.line, say("a link needs two endpoints."));
        m_builder.beginRow(link.line);
        const Plug from = plugOf(link.entries[0].first, *link.entries[0].second);
        const Plug to = plugOf(link.entries[1].first, *link.entries[1].second);
        const std::optional<Gbps> one = rateAt(from), other = rateAt(to);
        m_builder.addCable(from, to).rate = one && other ? std::min(one, other) : std::max(one, other);
    }

    /// An end's key says what its device is, also where the file has no object for it.
    Plug plugOf(const QString& key, const YamlValue& end) {
        const QString& text = end["port"].text;
        const qsizetype slash = text.indexOf('/');
        if (slash <= 0)
            throw errorAtLine(end.line, say("\"%1\" is no port. Write it as in leaf-01/E1/1.", text.left(60)));
        const int index = m_builder.device(text.left(slash));
        SiteDevice& device = m_builder.site.devices[index];
        if (device.nature == Nature::Unknown)
            device.nature = key == "server" ? Nature::Host : Nature::Switch;
        if (!device.role && !device.isHost() && (key == "spine" || key.startsWith("leaf")))
            device.role = key == "spine" ? Role::Spine : Role::Leaf;
        return {index, text.mid(slash + 1)};
    }

    /// "E1/5/2" is a strand of the breakout at "E1/5".
    [[nodiscard]] std::optional<Gbps> rateAt(const Plug& plug) const {
        for (const QString& port : {plug.port, plug.port.section('/', 0, 1)})
            if (const auto rate = m_rates.constFind({plug.device, port}); rate != m_rates.constEnd())
                return *rate;
        return std::nullopt;
    }

    SiteBuilder m_builder;
    std::vector<const YamlValue*> m_connections;
    QHash<std::pair<int, QString>, Gbps> m_rates;
};

} // namespace

Site readHedgehog(const QString& text) {
    return HedgehogReader().read(YamlTree(text, YamlTree::Extent::AllDocuments));
}

} // namespace fabricast::importing
