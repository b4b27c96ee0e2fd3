// Which names of a cable list mean the same device.
#include "core/formats/topology/cable_list/listed_cables.h"
#include "core/formats/topology/names.h"
#include "core/formats/topology/spellings.h"

#include <map>

namespace fabricast::importing {
namespace {

/// By a name in lower case.
using Renaming = QHash<QString, QString>;

template <class Visit>
void forEachName(ListedCables& listed, const Visit& visit) {
    for (ListedRow& row : listed.rows) {
        if (!row.loneDevice.isEmpty())
            visit(row.loneDevice);
        for (ListedCable& cable : listed.of(row))
            for (ListedEnd& end : cable.ends)
                visit(end.device);
    }
}

/// Each as it is first spelled, by its lower case. Those with a place in a group are exact, and left out.
std::map<QString, QString> spellingsIn(ListedCables& listed) {
    QSet<QString> seen;
    std::map<QString, QString> spellings;
    forEachName(listed, [&](const QString& name) {
        if (!name.endsWith(']') && !seen.contains(name)) {
            seen.insert(name);
            spellings.try_emplace(name.toLower(), name);
        }
    });
    return spellings;
}

void renameDevices(ListedCables& listed, const Renaming& renaming) {
    if (!renaming.isEmpty())
        forEachName(listed, [&](QString& name) { name = renaming.value(name.toLower(), name); });
}

/// NetBox writes "leaf1 (AT1234)" for a device with an asset tag. Where two have one name, the tag tells them apart.
Renaming withoutAssetTags(const std::map<QString, QString>& spellings, bool isNetBox) {
    QHash<QString, QStringList> tagged;
    for (const auto& [key, name] : spellings)
        if (const qsizetype tag = key.endsWith(')') ? key.lastIndexOf(" (") : -1; tag > 0)
            tagged[key.left(tag)].append(name);
    Renaming renaming;
    for (const auto& [bare, names] : tagged.asKeyValueRange()) {
        // NetBox never writes one device in two ways, and people do.
        if (names.size() == 1 && spellings.contains(bare) != isNetBox)
            renaming.insert(names.first().toLower(),
                            isNetBox ? names.first().left(names.first().lastIndexOf(" (")) : spellings.at(bare));
    }
    return renaming;
}

/// "leaf1", "leaf1.dc1" and "leaf1.dc1.example.net" are one device, which gets the shortest of its names.
Renaming withoutDomains(const std::map<QString, QString>& spellings) {
    Renaming renaming;
    for (auto entry = spellings.begin(); entry != spellings.end(); ++entry) {
        const auto& [key, name] = *entry;
        QString longest = key;
        if (renaming.contains(key))
            continue;
        for (auto longer = spellings.lower_bound(key + '.');
             longer != spellings.end() && longer->first.startsWith(key + '.'); ++longer) {
            if (!isDomain(longer->first.mid(key.size())))
                continue;
            if (!longer->first.startsWith(longest + '.'))
                throw InputError({}, say("\"%1\" may be short for \"%2\" or for \"%3\". Write it in full.", name,
                                         spellings.at(longest), longer->second));
            longest = longer->first;
            renaming.insert(longest, name);
        }
    }
    return renaming;
}

/// Many cables have the same port.
class PortKeys {
public:
    QString operator()(const QString& port) {
        const auto known = m_keys.constFind(port);
        return known != m_keys.constEnd() ? *known : *m_keys.insert(port, keyOfPortSpelling(port));
    }

    [[nodiscard]] bool anyHasTwoSpellings() const { return QSet(m_keys.begin(), m_keys.end()).size() < m_keys.size(); }

private:
    QHash<QString, QString> m_keys;
};

/// Of the names in `keys`, which are in lower case. They are joined to each other, or have two cables at one port.
QSet<QString> keysOfSeveralDevices(ListedCables& listed, const QHash<QString, QString>& keys) {
    struct Use {
        QString name, far;
    };
    QSet<QString> several;
    QHash<std::pair<QString, QString>, Use> uses;
    PortKeys keyOfPort;
    for (const ListedRow& row : listed.rows) {
        for (const ListedCable& cable : row.whySkipped.isEmpty() ? listed.of(row) : std::span<ListedCable>()) {
            for (const int end : {0, 1}) {
                const QString name = cable.ends[end].device.toLower(), far = cable.ends[1 - end].device.toLower();
                const QString key = keys.value(name);
                if (key.isEmpty())
                    continue;
                const Use use{name, keys.value(far, far) + '\n' + keyOfPort(cable.ends[1 - end].port)};
                const std::pair plug(key, keyOfPort(cable.ends[end].port));
                const Use first = *uses.insert(plug, uses.value(plug, use));
                if ((far != name && keys.value(far) == key) ||
                    (!plug.second.isEmpty() && first.name != name && first.far != use.far))
                    several.insert(key);
            }
        }
    }
    return several;
}

/// "leaf01", "leaf-1" and "leaf1" are one device, unless their cables show otherwise.
Renaming withOneNumbering(ListedCables& listed) {
    const std::map<QString, QString> spellings = spellingsIn(listed);
    QHash<QString, QStringList> alike;
    for (const auto& [name, spelled] : spellings)
        alike[keyOfSpelling(name)].append(name);
    QHash<QString, QString> keys;
    for (const auto& [key, names] : alike.asKeyValueRange())
        for (const QString& name : names.size() > 1 ? names : QStringList())
            keys.insert(name, key);
    if (keys.isEmpty())
        return {};
    const QSet<QString> several = keysOfSeveralDevices(listed, keys);
    Renaming renaming;
    for (const auto& [name, key] : keys.asKeyValueRange())
        if (!several.contains(key))
            renaming.insert(name, spellings.at(alike[key].first()));
    return renaming;
}

/// A cable that is listed again with "Eth1/5" for "Ethernet1/5" gets the ports of its first row.
void matchPortNames(ListedCables& listed) {
    PortKeys keyOfPort;
    for (const ListedCable& cable : listed.cables)
        for (const ListedEnd& end : cable.ends)
            keyOfPort(end.port);
    if (!keyOfPort.anyHasTwoSpellings())
        return;
    QHash<std::pair<QString, QString>, std::pair<QString, QString>> spelled;
    for (ListedCable& cable : listed.cables) {
        const auto keyAt = [&](int end) {
            return cable.ends[end].device.toLower() + '\n' + keyOfPort(cable.ends[end].port);
        };
        const int low = keyAt(0) < keyAt(1) ? 0 : 1;
        const std::pair key(keyAt(low), keyAt(1 - low));
        QString &one = cable.ends[low].port, &other = cable.ends[1 - low].port;
        std::tie(one, other) = *spelled.insert(key, spelled.value(key, {one, other}));
    }
}

} // namespace

QHash<QString, QString> shortNamesAmong(const QStringList& names) {
    std::map<QString, QString> spellings;
    for (const QString& name : names)
        spellings.try_emplace(name.toLower(), name);
    return withoutDomains(spellings);
}

void matchDeviceNames(ListedCables& listed) {
    const bool isNetBox = !listed.rows.empty() && listed.rows.front().table->columns.isNetBox;
    renameDevices(listed, withoutAssetTags(spellingsIn(listed), isNetBox));
    const std::map<QString, QString> spellings = spellingsIn(listed);
    // In NetBox two names are two devices.
    const Renaming shortened = isNetBox ? Renaming() : withoutDomains(spellings);
    renameDevices(listed, shortened);
    if (!shortened.isEmpty())
        listed.guesses.append(say("These devices are written both with and without a domain: %1.",
                                  someOf(QSet(shortened.begin(), shortened.end()).values())));
    const Renaming numbered = isNetBox ? Renaming() : withOneNumbering(listed);
    renameDevices(listed, numbered);
    if (!numbered.isEmpty())
        listed.guesses.append(say("These devices are spelled in several ways, such as with 01 and with 1: %1.",
                                  someOf(QSet(numbered.begin(), numbered.end()).values())));
    matchPortNames(listed);
}

} // namespace fabricast::importing
