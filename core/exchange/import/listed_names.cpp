// Which names of a cable list mean the same device, and which mean two.
#include "core/exchange/import/listed_cables.h"
#include "core/exchange/import/names.h"
#include "core/model/limits.h"

#include <QRegularExpression>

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
    static const QRegularExpression domain(R"(^(\.[a-z0-9_-]+)*\.[a-z][a-z0-9-]*\.?$|^\.$)");
    Renaming renaming;
    for (auto entry = spellings.begin(); entry != spellings.end(); ++entry) {
        const auto& [key, name] = *entry;
        QString longest = key;
        if (renaming.contains(key))
            continue;
        for (auto longer = spellings.lower_bound(key + '.');
             longer != spellings.end() && longer->first.startsWith(key + '.'); ++longer) {
            if (!longer->first.mid(key.size()).contains(domain))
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

struct Mention {
    ListedEnd* end = nullptr;
    QString farDevice;
    QString place;
    bool isSite = false; ///< of NetBox
};

/// NetBox's names are a site's own. Elsewhere it shows where one port has another cable in each hall.
bool areOfSeveralDevices(const QList<Mention>& mentions) {
    const auto differ = [](const QString& one, const QString& other) {
        return one.compare(other, Qt::CaseInsensitive) != 0;
    };
    QHash<QString, const Mention*> firstOfPort;
    return std::ranges::any_of(mentions, [&](const Mention& it) {
        const Mention*& first = firstOfPort[it.isSite ? QString() : it.end->port];
        first = first != nullptr ? first : &it;
        return differ(first->place, it.place) &&
               (it.isSite || (!it.end->port.isEmpty() && differ(first->farDevice, it.farDevice)));
    });
}

/// Halls may each have their own "leaf1".
void separateNamesakes(ListedCables& listed) {
    QHash<QString, QList<Mention>> mentions;
    for (const ListedRow& row : listed.rows) {
        for (const int end : {0, 1}) {
            const QString site = row.table->columns.isNetBox ? row.table->siteAt(*row.cells, end) : QString();
            const QString place =
                site.isEmpty() ? row.table->textAt(*row.cells, row.table->columnOf(atEnd(CableColumn::FromHall, end)))
                               : site;
            for (ListedCable& cable : listed.of(row))
                if (!place.isEmpty() && row.whySkipped.isEmpty() && !cable.ends[end].device.endsWith(']'))
                    mentions[cable.ends[end].device.toLower()].append({&cable.ends[end], cable.ends[1 - end].device,
                                                                       place.left(limits::nameLength / 2),
                                                                       !site.isEmpty()});
        }
    }
    QStringList separated;
    for (const QList<Mention>& own : std::as_const(mentions)) {
        if (!areOfSeveralDevices(own))
            continue;
        separated.append(own.first().end->device);
        for (const Mention& it : own)
            it.end->device += " (" + it.place + ')';
    }
    if (!separated.isEmpty())
        listed.guesses.append(
            say("These names are read as a different device in each hall or site: %1.", someOf(separated)));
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
    separateNamesakes(listed);
}

} // namespace fabricast::importing
