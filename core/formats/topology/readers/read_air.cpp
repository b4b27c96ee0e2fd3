#include "core/formats/topology/names.h"
#include "core/formats/topology/operating_system.h"
#include "core/formats/topology/readers/json_object.h"
#include "core/formats/topology/readers/readers.h"

#include <QJsonArray>

namespace fabricast::importing {
namespace {

class AirReader {
public:
    /// An export wraps the topology in "content", beside its title.
    Site read(const QJsonObject& file) {
        const QJsonObject topology = file["content"].toObject(file);
        const QJsonObject nodes = topology["nodes"].toObject();
        if (nodes.isEmpty())
            throw InputError({}, say("it has no \"nodes\"."));
        m_builder.site.name = file["title"].toString(file["name"].toString());
        for (auto node = nodes.begin(); node != nodes.end(); ++node)
            readNode(node.key(), node->toObject());
        for (const char* service : {"oob", "netq"})
            for (const QString& name : topology[QLatin1String(service)][u"nodes"].toObject().keys())
                m_builder.site.devices[declare(name)].nature = Nature::Management;
        const QJsonArray links = topology["links"].toArray();
        for (qsizetype at = 0; at < links.size(); ++at) {
            try {
                readLink(links[at].toArray());
            } catch (const InputError& error) {
                throw error.inFile("links[" + QString::number(at) + ']');
            }
        }
        if (!m_outward.isEmpty())
            m_builder.site.skip(say("The links from these ports lead out of the simulation: %1.", someOf(m_outward)));
        return std::move(m_builder.site);
    }

private:
    int declare(const QString& name) { return *m_declared.insert(name, m_builder.device(name)); }

    void readNode(const QString& name, const QJsonObject& node) {
        const int device = declare(name);
        const QString system = node["os"].toString();
        const bool isService =
            system.startsWith("oob-mgmt") || system.startsWith("netq") || name.startsWith("oob-mgmt");
        m_builder.site.devices[device].nature = isService ? Nature::Management : natureOfOperatingSystem(system);
        Attributes attributes;
        for (const char* key : {"function", "role", "model"})
            attributes.append({key, node[QLatin1String(key)].toString()});
        const QJsonObject labels = node["labels"].toObject();
        if (labels.size() > limits::attributeNames)
            throw InputError(name, say("has more than %1 different attributes.", limits::attributeNames));
        for (auto label = labels.begin(); label != labels.end(); ++label)
            attributes.append({label.key().toLower().remove("fabricast."), label->toVariant().toString()});
        try {
            m_builder.describe(device, attributes);
        } catch (const InputError& error) {
            throw error.inFile(name);
        }
    }

    [[nodiscard]] Plug plugOf(const QJsonValue& end) const {
        const QString node = end[u"node"].toString();
        const auto found = m_declared.constFind(node);
        if (found == m_declared.constEnd())
            throw InputError({}, say("the link names \"%1\", which is not among the nodes.", node.left(60)));
        return withManagementNamed(m_builder.site, {*found, end[u"interface"].toString()});
    }

    /// A word in the place of one end says that the port is empty, or that it leads to the internet.
    void readLink(const QJsonArray& ends) {
        if (ends.size() != 2 || (ends[0].isString() && ends[1].isString()))
            throw InputError({}, say("a link needs two endpoints."));
        const int word = ends[0].isString() ? 0 : 1;
        if (!ends[word].isString())
            m_builder.addCable(plugOf(ends[0]), plugOf(ends[1]));
        else if (ends[word].toString() != "unconnected")
            m_outward.append(m_builder.site.nameOf(plugOf(ends[1 - word])));
    }

    SiteBuilder m_builder;
    QHash<QString, int> m_declared;
    QStringList m_outward;
};

} // namespace

Site readAir(const QString& text) {
    return AirReader().read(jsonObjectIn(text));
}

} // namespace fabricast::importing
