#include "core/base/limits.h"
#include "core/formats/topology/names.h"
#include "core/formats/topology/operating_system.h"
#include "core/formats/topology/readers/lldp_tables.h"
#include "core/formats/topology/readers/readers.h"
#include "core/formats/topology/spellings.h"

#include <QSet>

#include <map>

namespace fabricast::importing {
namespace {

bool isMacAddress(const QString& text) {
    static const QRegularExpression mac(R"(^(?:[0-9a-f]{4}(?:\.[0-9a-f]{4}){2}|[0-9a-f]{2}(?:[:-][0-9a-f]{2}){5})$)",
                                        QRegularExpression::CaseInsensitiveOption);
    return text.size() >= 14 && text.contains(mac);
}

/// Hosts give a port's address, and describe it with its name. The address would say nothing of the order of the NICs.
QString farPortOf(const LldpNeighbour& neighbour) {
    static const QRegularExpression interface(R"(^(?=[^\d]*+\d)[A-Za-z][\w./-]{1,30}$)");
    if (!isMacAddress(neighbour.port))
        return fullPortName(neighbour.port);
    return neighbour.portDescription.contains(interface) ? fullPortName(neighbour.portDescription) : QString();
}

bool namesItself(const LldpNeighbour& neighbour) {
    return !neighbour.name.isEmpty() && !isMacAddress(neighbour.name) && !neighbour.name.startsWith("localhost");
}

/// A prompt has a device's short name, and its neighbours may hear that with a domain, or cut to fit a column.
class LldpNames {
public:
    explicit LldpNames(const std::vector<LldpTable>& tables) {
        for (const LldpTable& table : tables) {
            m_known.try_emplace(table.device.toLower(), table.device);
            for (const LldpNeighbour& neighbour : table.neighbours)
                if (!neighbour.mayBeCut)
                    m_known.try_emplace(neighbour.name.toLower(), neighbour.name);
        }
        QHash<QString, QString> domains;
        for (const auto& [name, spelled] : m_known)
            if (const QString host = withoutDomainOf(name);
                host != name && *domains.insert(host, domains.value(host, name)) != name)
                m_shared.insert(host);
    }

    /// Without its domain, unless that is all that tells it from another.
    [[nodiscard]] QString of(const QString& name) const {
        const QString host = withoutDomainOf(name);
        return m_shared.contains(host.toLower()) ? name : host;
    }

    [[nodiscard]] bool isAmbiguous(const QString& name) const { return m_shared.contains(name.toLower()); }

    /// The one device whose name begins so.
    [[nodiscard]] std::optional<QString> completed(const QString& start) const {
        const auto begins = [&](auto it) { return it != m_known.end() && it->first.startsWith(start.toLower()); };
        const auto first = m_known.lower_bound(start.toLower());
        if (!begins(first))
            return start.contains('.') ? std::optional(start) : std::nullopt;
        const auto second = std::next(first);
        return begins(second) && of(second->first) != of(first->first) ? std::nullopt : std::optional(first->second);
    }

private:
    static QString withoutDomainOf(const QString& name) {
        const qsizetype dot = name.indexOf('.');
        return dot > 0 && isDomain(name.mid(dot)) ? name.left(dot) : name;
    }

    std::map<QString, QString> m_known; ///< by their lower case
    QSet<QString> m_shared;
};

/// A cable, as one of its ends hears it.
struct Sighting {
    qsizetype line = 0;
    Plug near, far;
    QString farDescription; ///< SONiC announces a port's alias, and describes it with its name
    bool isPaired = false;
    bool isEcho = false; ///< the other end's sighting stands for the cable
};

class LldpReader {
public:
    LldpReader(std::vector<LldpTable> tables, const QString& fileStem)
        : m_tables(named(std::move(tables), fileStem)), m_names(m_tables) {}

    Site read() {
        for (const LldpTable& table : m_tables)
            declare(table);
        for (const LldpTable& table : m_tables)
            hear(table);
        pairByPorts();
        pairInOrder();
        for (const Sighting& it : m_sightings)
            addCable(it);
        explain();
        return std::move(m_builder.site);
    }

private:
    /// No form says whose table it is.
    std::vector<LldpTable> named(std::vector<LldpTable> tables, const QString& fileStem) {
        if (tables.size() == 1 && tables[0].device.isEmpty()) {
            tables[0].device = fileStem.isEmpty() ? "switch" : fileStem;
            m_builder.site.guess(
                say("Nothing says whose table this is, so the switch is called \"%1\".", tables[0].device));
        }
        std::erase_if(tables, [](const LldpTable& it) { return it.device.isEmpty() && it.neighbours.empty(); });
        for (const LldpTable& table : tables)
            if (table.device.isEmpty())
                throw errorAtLine(table.line, say("nothing says which switch this table is from. Keep the prompt above "
                                                  "it, or put the switch's name there on a line of its own."));
        return tables;
    }

    void declare(const LldpTable& table) {
        if (m_names.isAmbiguous(table.device))
            throw errorAtLine(table.line, say("devices in several domains are called \"%1\". Put this one's full name "
                                              "above its table, in the place of the prompt.",
                                              table.device));
        const int device = m_builder.typedDevice(m_names.of(table.device));
        m_asked.insert(device);
        if (table.isOfSwitch)
            m_builder.site.devices[device].nature = Nature::Switch;
        for (const qsizetype line : table.unreadLines)
            m_builder.skipRow(line, say("Not a whole entry"));
        if (!table.unreadLines.empty() || (table.total && *table.total > std::ssize(table.neighbours)))
            m_cutTables.append(table.device);
    }

    /// A NIC's firmware may speak beside its host, and a port may be in several tables.
    void hear(const LldpTable& table) {
        const int device = m_builder.typedDevice(m_names.of(table.device));
        QSet<QString> portsWithNames;
        for (const LldpNeighbour& neighbour : table.neighbours)
            if (namesItself(neighbour))
                portsWithNames.insert(neighbour.localPort);
        for (const LldpNeighbour& neighbour : table.neighbours) {
            const Plug near{device, fullPortName(neighbour.localPort)};
            if (near.port.isEmpty())
                m_builder.skipRow(neighbour.line, say("Names no local port"));
            else if (!namesItself(neighbour) &&
                     (portsWithNames.contains(neighbour.localPort) || m_heardAt.contains({device, near.port})))
                m_builder.skipRow(neighbour.line, say("Another entry tells of the same cable"));
            else
                sight(near, neighbour);
        }
    }

    void sight(const Plug& near, const LldpNeighbour& neighbour) {
        const Plug far{deviceOf(near, neighbour), farPortOf(neighbour)};
        const auto heard = m_heardAt.constFind({near.device, near.port});
        if (heard != m_heardAt.constEnd() && m_sightings[*heard].far.device == far.device) {
            if (QString& port = m_sightings[*heard].far.port; port.isEmpty())
                port = far.port;
            return m_builder.skipRow(neighbour.line, say("Another entry tells of the same cable"));
        }
        requireCablesWithinLimit(std::ssize(m_sightings) / 2 + 1);
        m_heardAt.insert({near.device, near.port}, m_sightings.size());
        m_sightings.push_back({neighbour.line, near, far, fullPortName(neighbour.portDescription)});
    }

    int deviceOf(const Plug& near, const LldpNeighbour& neighbour) {
        if (!namesItself(neighbour)) {
            QString name = "at " + m_builder.site.nameOf(near);
            for (const QString& address : {neighbour.port, neighbour.name, neighbour.chassis})
                name = isMacAddress(address) ? address.toLower() : name;
            const int device = m_builder.device(name);
            ++m_cablesOfNameless[device];
            if (natureOfPort(neighbour.port) == Nature::Switch)
                m_builder.site.devices[device].nature = Nature::Switch;
            describe(device, neighbour);
            return device;
        }
        const auto whole = neighbour.mayBeCut ? m_names.completed(neighbour.name) : neighbour.name;
        if (!whole)
            m_cutNames.append(neighbour.name);
        const int device = m_builder.typedDevice(m_names.of(whole.value_or(neighbour.name)));
        describe(device, neighbour);
        return device;
    }

    /// A Linux host may announce that it bridges and routes, so that does not make a switch.
    void describe(int index, const LldpNeighbour& neighbour) {
        static const QRegularExpression hardware(R"((?:Arista Networks (?=DCS-)|HwSku: )(\S++))");
        SiteDevice& device = m_builder.site.devices[index];
        if (device.model.isEmpty() && !neighbour.system.isEmpty())
            device.model = hardware.match(neighbour.system).captured(1).left(limits::nameLength);
        if (device.nature == Nature::Unknown && !neighbour.system.isEmpty())
            device.nature = natureOfOperatingSystem(neighbour.system);
        if (device.nature == Nature::Unknown && neighbour.capabilities.contains('S') &&
            !neighbour.capabilities.contains('B'))
            device.nature = Nature::Host;
    }

    static void pair(Sighting& one, Sighting& other) {
        one.isPaired = other.isPaired = other.isEcho = true;
        one.far.port = other.near.port;
    }

    void pairByPorts() {
        for (Sighting& one : m_sightings) {
            for (const QString& port : {QString(one.far.port), one.farDescription}) {
                const auto heard = m_heardAt.constFind({one.far.device, port});
                if (one.isPaired || heard == m_heardAt.constEnd())
                    continue;
                if (Sighting& other = m_sightings[*heard];
                    &other != &one && !other.isPaired && other.far.device == one.near.device)
                    pair(one, other);
            }
        }
    }

    /// Where two devices hear each other at ports that they call otherwise, it is still the same cables.
    void pairInOrder() {
        std::map<std::pair<int, int>, QList<Sighting*>> waiting;
        for (Sighting& it : m_sightings) {
            if (it.isPaired || !m_asked.contains(it.far.device))
                continue;
            if (QList<Sighting*>& others = waiting[{it.far.device, it.near.device}]; !others.isEmpty())
                pair(*others.takeFirst(), it);
            else
                waiting[{it.near.device, it.far.device}].append(&it);
        }
    }

    void addCable(const Sighting& sighting) {
        if (sighting.isEcho)
            return m_builder.skipRow(sighting.line, say("Another entry tells of the same cable"));
        m_builder.beginRow(sighting.line);
        m_builder.addCable(withManagementNamed(m_builder.site, sighting.near),
                           withManagementNamed(m_builder.site, sighting.far));
    }

    void explain() {
        Site& site = m_builder.site;
        QStringList nameless, unasked;
        for (const auto& [index, cables] : m_cablesOfNameless.asKeyValueRange()) {
            SiteDevice& device = site.devices[index];
            nameless.append(device.name);
            if (cables == 1 && device.nature != Nature::Switch) {
                device.nature = Nature::Host;
                device.loneAdapter = true;
            }
        }
        QSet<int> seen = m_asked;
        for (const Sighting& it : m_sightings) {
            const SiteDevice& far = site.devices[it.far.device];
            if (!seen.contains(it.far.device) &&
                (far.nature == Nature::Switch || natureOfPort(it.far.port) == Nature::Switch))
                unasked.append(far.name);
            seen.insert(it.far.device);
        }
        if (!nameless.isEmpty())
            site.guess(
                say("These neighbours do not name their host, so each stands as a device of its own: %1. To join "
                    "them, run an LLDP agent on the hosts.",
                    someOf(nameless)));
        if (!unasked.isEmpty())
            site.guess(say("The file has no table of these switches, so they get only the cables that others list: %1.",
                           someOf(unasked)));
        m_cutNames.removeDuplicates();
        if (!m_cutNames.isEmpty())
            site.remarks.append({RemarkKind::Miswired, say("These names fill their column, so each may be the start of "
                                                           "several: %1. The detailed table has them whole.",
                                                           someOf(m_cutNames))});
        if (!m_cutTables.isEmpty())
            site.remarks.append(
                {RemarkKind::Missing, say("The tables of these switches have entries that are lost or cannot "
                                          "be read: %1.",
                                          someOf(m_cutTables))});
    }

    SiteBuilder m_builder;
    std::vector<LldpTable> m_tables;
    LldpNames m_names;
    std::vector<Sighting> m_sightings;
    QHash<std::pair<int, QString>, std::size_t> m_heardAt; ///< by device and port
    QSet<int> m_asked;                                     ///< the devices that have a table
    QHash<int, int> m_cablesOfNameless;
    QStringList m_cutNames, m_cutTables;
};

} // namespace

Site readLldp(const QString& text, const QString& fileStem) {
    return LldpReader(lldpTablesIn(text), fileStem).read();
}

} // namespace fabricast::importing
