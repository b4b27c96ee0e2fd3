#pragma once

#include <QMap>
#include <QStringList>

#include <algorithm>
#include <random>

/// A made-up site, written as each of the tools would write it.
namespace fabricast::test {

struct SiteWire {
    QString from, fromPort, to, toPort;
    int gbps = 400;
};

using SiteWires = QList<SiteWire>;

struct SiteShape {
    int pods = 1;
    int blocks = 2;  ///< in a pod, each with a leaf for every rail
    int servers = 4; ///< in a block
    int rails = 8;
    int spines = 2; ///< in a pod
    int links = 2;
    int cores = 0; ///< for each spine of a pod
};

inline SiteWires wiresOf(const SiteShape& shape) {
    SiteWires wires;
    QMap<QString, int> used;
    const auto portOf = [&](const QString& device) { return "swp" + QString::number(++used[device]); };
    const auto named = [](const char* stem, int index) {
        return stem + QString::number(index + 1).rightJustified(3, '0');
    };
    const auto join = [&](const QString& from, const QString& to) {
        wires.append({from, portOf(from), to, portOf(to)});
    };
    for (int server = 0; server < shape.pods * shape.blocks * shape.servers; ++server) {
        for (int rail = 0; rail < shape.rails; ++rail) {
            const QString leaf = named("leaf", server / shape.servers * shape.rails + rail);
            wires.append({named("gpu", server), "mlx5_" + QString::number(rail), leaf, portOf(leaf)});
        }
    }
    const int leavesInPod = shape.blocks * shape.rails;
    for (int leaf = 0; leaf < shape.pods * leavesInPod; ++leaf)
        for (int link = 0; link < shape.spines * shape.links; ++link)
            join(named("leaf", leaf), named("spine", leaf / leavesInPod * shape.spines + link / shape.links));
    for (int spine = 0; spine < shape.pods * shape.spines; ++spine)
        for (int core = 0; core < shape.cores; ++core)
            join(named("spine", spine), named("core", spine % shape.spines * shape.cores + core));
    return wires;
}

/// The same wiring in another order, with switches that are called by a number which tells nothing.
inline SiteWires disguised(SiteWires wires, unsigned seed) {
    std::mt19937 random(seed);
    std::shuffle(wires.begin(), wires.end(), random);
    QMap<QString, QString> names;
    for (SiteWire& wire : wires) {
        for (QString* name : {&wire.from, &wire.to}) {
            if (!names.contains(*name))
                names[*name] = name->startsWith("gpu") ? *name : 'x' + QString::number(random());
            *name = names[*name];
        }
    }
    return wires;
}

inline QByteArray eachWire(const SiteWires& wires, const QString& pattern) {
    QString text;
    for (const SiteWire& it : wires)
        text += pattern.arg(it.from, it.fromPort, it.to, it.toPort, QString::number(it.gbps));
    return text.toUtf8();
}

inline QByteArray csvOfSite(const SiteWires& wires) {
    return "from_device,from_port,to_device,to_port,gbps\n" + eachWire(wires, "%1,%2,%3,%4,%5\n");
}

inline QByteArray netBoxOfSite(const SiteWires& wires) {
    return "ID,Label,Device A,Termination A,Device B,Termination B,Status,Type,Length\n" +
           eachWire(wires, "7,%5,%1,%2,%3,%4,Connected,Multimode Fiber (OM4),20.00 m\n");
}

inline QByteArray dotOfSite(const SiteWires& wires) {
    return "graph G {\n" + eachWire(wires, "  \"%1\":\"%2\" -- \"%3\":\"%4\" [speed=\"%5G\"]\n") + "}\n";
}

inline QByteArray containerlabOfSite(const SiteWires& wires) {
    QMap<QString, QString> kinds;
    for (const SiteWire& wire : wires)
        for (const QString& name : {wire.from, wire.to})
            kinds[name] = name.startsWith("gpu") ? "linux" : "nokia_srlinux";
    QString text = "name: site\ntopology:\n  nodes:\n";
    for (const auto& [name, kind] : kinds.asKeyValueRange())
        text += "    " + name + ":\n      kind: " + kind + '\n';
    return text.toUtf8() + "  links:\n" +
           eachWire(wires, "    - endpoints: [\"%1:%2\", \"%3:%4\"]\n      vars: {gbps: %5}\n");
}

inline QByteArray ibnetdiscoverOfSite(const SiteWires& wires) {
    struct End {
        QString id, description, port;
    };
    QMap<QString, int> numbers;
    const auto endOf = [&](const QString& device, const QString& port) {
        const bool isHost = device.startsWith("gpu");
        const QString description = isHost ? device + ' ' + port : "MF0;" + device + ":MQM9700/U1";
        const int number = *numbers.insert(description, numbers.value(description, static_cast<int>(numbers.size())));
        return End{(isHost ? "H-" : "S-") + QString::number(number, 16).rightJustified(16, '0'), description,
                   isHost ? "1" : port.mid(3)};
    };
    QMap<QString, QString> records;
    for (const SiteWire& wire : wires) {
        const End ends[] = {endOf(wire.from, wire.fromPort), endOf(wire.to, wire.toPort)};
        for (const int at : {0, 1}) {
            const End &near = ends[at], &far = ends[1 - at];
            const bool isHost = near.id.startsWith('H');
            QString& record = records[near.id];
            if (record.isEmpty())
                record = QString("\nvendid=0x2c9\nsysimgguid=0x%1\n%2 \"%3\"\t\t# \"%4\"\n")
                             .arg(near.id.mid(2), isHost ? "Ca\t1" : "Switch\t65", near.id, near.description);
            record += QString("[%1]%2\t\"%3\"[%4]\t\t# %5\"%6\" lid 9 %7xNDR\n")
                          .arg(near.port, isHost ? "(a1) " : "", far.id, far.port, isHost ? "lid 4 lmc 0 " : "",
                               far.description, QString::number(wire.gbps / 100));
        }
    }
    return "#\n# Topology file\n#\n" + records.values().join(QString()).toUtf8();
}

/// Each device's wires, turned so that they lead away from it.
inline QMap<QString, SiteWires> wiresByDevice(const SiteWires& wires) {
    QMap<QString, SiteWires> all;
    for (const SiteWire& it : wires) {
        all[it.from].append(it);
        all[it.to].append({it.to, it.toPort, it.from, it.fromPort, it.gbps});
    }
    return all;
}

inline QByteArray iblinkinfoLines(const SiteWires& wires, bool isOneLine) {
    struct End {
        QString description, guid, address;
    };
    QMap<QString, int> lids;
    const auto endOf = [&](const QString& device, const QString& port) {
        const bool isHost = device.startsWith("gpu");
        const QString description = isHost ? device + ' ' + port : "MF0;" + device + ":MQM9700/U1";
        const int lid = *lids.insert(description, lids.value(description, static_cast<int>(lids.size()) + 1));
        return End{description, QString::asprintf("0x%016x ", lid),
                   QString::asprintf("%6d %4d[  ]", lid, isHost ? 1 : port.mid(3).toInt())};
    };
    QString text;
    for (const SiteWires& own : wiresByDevice(wires)) {
        for (const SiteWire& wire : own) {
            const End near = endOf(wire.from, wire.fromPort), far = endOf(wire.to, wire.toPort);
            if (isOneLine)
                text += near.guid + '"' + near.description.rightJustified(30) + "\" ";
            else if (wire.from.startsWith("gpu"))
                text += "CA: " + near.description + ":\n      " + near.guid;
            else
                text +=
                    (&wire == &own.first() ? "Switch: " + near.guid + near.description + ":\n" : QString()) + "      ";
            text += near.address + " ==( " + QString::number(wire.gbps / 100) +
                    "X        106.25 Gbps Active/  LinkUp)==>  " + (isOneLine ? far.guid : QString()) + far.address +
                    " \"" + far.description + "\" ( )\n";
        }
    }
    return text.toUtf8();
}

inline QByteArray iblinkinfoOfSite(const SiteWires& wires) {
    return iblinkinfoLines(wires, false);
}

/// The brief tables of EOS, from every switch.
inline QByteArray lldpOfSite(const SiteWires& wires) {
    QString text;
    for (const SiteWires& own : wiresByDevice(wires)) {
        if (own[0].from.startsWith("gpu"))
            continue;
        text += own[0].from + "#show lldp neighbors\nPort     Neighbor Device ID     Neighbor Port ID    TTL\n";
        for (const SiteWire& wire : own)
            text += "Et" + wire.fromPort.mid(3).leftJustified(7) + (wire.to + ".example.net").leftJustified(23) +
                    QString(wire.toPort).replace("swp", "Ethernet").leftJustified(20) + "120\n";
    }
    return text.toUtf8();
}

inline QByteArray airOfSite(const SiteWires& wires) {
    QStringList nodes, links;
    for (const QString& name : wiresByDevice(wires).keys())
        nodes.append(QString(R"("%1": {"os": "%2"})")
                         .arg(name, name.startsWith("gpu") ? "generic/ubuntu2404" : "cumulus-vx-5.9"));
    for (const SiteWire& it : wires)
        links.append(QString(R"([{"node": "%1", "interface": "%2"}, {"node": "%3", "interface": "%4"}])")
                         .arg(it.from, it.fromPort, it.to, it.toPort));
    return ("{\"nodes\": {\n" + nodes.join(",\n") + "},\n\"links\": [\n" + links.join(",\n") + "]}\n").toUtf8();
}

inline QByteArray hedgehogOfSite(const SiteWires& wires) {
    QString text;
    for (const SiteWire& it : wires)
        text += QString("---\napiVersion: wiring.githedgehog.com/v1beta1\nkind: Connection\nspec:\n  %1:\n"
                        "    - %2: {port: %3/%4}\n      %5: {port: %6/%7}\n")
                    .arg(it.from.startsWith("gpu") ? "bundled:\n    links" : "mclagDomain:\n    peerLinks",
                         it.from.startsWith("gpu") ? "server" : "switch1", it.from, it.fromPort,
                         it.from.startsWith("gpu") ? "switch" : "switch2", it.to, it.toPort);
    return text.toUtf8();
}

inline QMap<QString, QStringList> devicesBelow(const SiteWires& wires) {
    QMap<QString, QStringList> below;
    for (const SiteWire& wire : wires)
        if (!below[wire.to].contains(wire.from))
            below[wire.to].append(wire.from);
    return below;
}

inline QByteArray slurmYamlOfSite(const SiteWires& wires) {
    const QMap<QString, QStringList> below = devicesBelow(wires);
    QString text = "- topology: main\n  tree:\n    switches:\n";
    for (const auto& [name, children] : below.asKeyValueRange())
        text += "    - switch: " + name + (children[0].startsWith("gpu") ? "\n      nodes: " : "\n      children: ") +
                children.join(',') + '\n';
    return text.toUtf8();
}

inline QByteArray slurmOfSite(const SiteWires& wires) {
    const QMap<QString, QStringList> below = devicesBelow(wires);
    QString text;
    for (const auto& [name, children] : below.asKeyValueRange())
        text += "SwitchName=" + name + (children[0].startsWith("gpu") ? " Nodes=" : " Switches=") + children.join(',') +
                '\n';
    return text.toUtf8();
}

} // namespace fabricast::test
