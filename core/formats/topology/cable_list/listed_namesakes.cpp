// Halls and racks may each have their own "leaf1".
#include "core/base/limits.h"
#include "core/formats/topology/cable_list/listed_cables.h"
#include "core/formats/topology/names.h"
#include "core/formats/topology/spellings.h"

namespace fabricast::importing {
namespace {

struct Mention {
    const ListedRow* row = nullptr;
    ListedEnd* end = nullptr;
    QString farDevice; ///< in lower case
    QString place;
    bool isSite = false;     ///< of NetBox, where names are a site's own
    bool isBorrowed = false; ///< the row gives only the place of its other end
};

/// Tells from the ports that a name uses in several places whether it is that of several devices.
class Namesakes {
public:
    /// `field` is the hall or the rack.
    Namesakes(ListedCables& listed, CableColumn field) {
        for (const ListedRow& row : listed.rows)
            for (const int end : {0, 1})
                if (row.whySkipped.isEmpty())
                    note(mentionAt(row, field, end), listed.of(row), end);
    }

    /// Adds its place to the name of each, and gives those names as they were.
    QStringList separate() {
        for (const auto& [name, own] : std::as_const(m_mentions).asKeyValueRange())
            weigh(name, own);
        // A server is in one place, so where most of a place's servers are in another too, the names are used again.
        for (const Hosts& hosts : std::as_const(m_hostsOf))
            if (2 * hosts.repeated.size() > hosts.mentions)
                m_several += hosts.repeated;
        QStringList separated;
        while (!m_several.isEmpty()) {
            const QString name = m_several.takeLast();
            const QList<Mention> own = m_mentions.take(name);
            if (own.isEmpty())
                continue;
            separated.append(own.first().end->device);
            m_several += m_followers.value(name);
            for (const Mention& it : own) {
                if (it.place.isEmpty())
                    throw InputError(it.row->table->placeOf(*it.row->cells),
                                     say("\"%1\" is the name of a device in each of several halls or racks, and this "
                                         "row does not say which it means.",
                                         it.end->device));
                it.end->device += " (" + m_spelled.value(it.place) + ')';
            }
        }
        return separated;
    }

private:
    struct Hosts {
        qsizetype mentions = 0;
        QStringList repeated; ///< once for each mention
    };

    Mention mentionAt(const ListedRow& row, CableColumn field, int end) {
        const CableTable& table = *row.table;
        const bool isOfHalls = field == CableColumn::FromHall;
        const QString site = isOfHalls && table.columns.isNetBox ? table.siteAt(*row.cells, end) : QString();
        const bool isBorrowed = site.isEmpty() && !table.has(atEnd(field, end)) && table.has(atEnd(field, 1 - end));
        QString place =
            site.isEmpty() ? table.textAt(*row.cells, table.columnOf(atEnd(field, isBorrowed ? 1 - end : end))) : site;
        place = (place.isEmpty() && isOfHalls ? table.hall : place).left(limits::nameLength / 2);
        if (!m_keyOfPlace.contains(place)) {
            const QString key = *m_keyOfPlace.insert(place, keyOfSpelling(place));
            m_spelled.insert(key, m_spelled.value(key, place));
        }
        return {&row, nullptr, {}, m_keyOfPlace[place], !site.isEmpty(), isBorrowed};
    }

    void note(Mention mention, std::span<ListedCable> cables, int end) {
        for (ListedCable& cable : cables) {
            if (cable.ends[end].device.endsWith(']'))
                continue;
            mention.end = &cable.ends[end];
            mention.farDevice = cable.ends[1 - end].device.toLower();
            m_mentions[mention.end->device.toLower()].append(mention);
        }
    }

    void weigh(const QString& name, const QList<Mention>& own) {
        const auto plugOf = [](const Mention& it) {
            return it.isSite ? QString() : it.end->port.isEmpty() ? '\n' + it.farDevice : it.end->port;
        };
        const auto counts = [](const Mention& it) {
            return !it.place.isEmpty() && !(it.isBorrowed && it.end->port.isEmpty());
        };
        QHash<QString, const Mention*> firstAt;
        QSet<QString> repeated;
        for (const Mention& it : own) {
            const Mention* first = counts(it) ? *firstAt.insert(plugOf(it), firstAt.value(plugOf(it), &it)) : &it;
            if (first->place == it.place)
                continue;
            repeated.insert(plugOf(it));
            if (first->farDevice == it.farDevice && !it.isSite)
                m_followers[it.farDevice].append(name);
            else if (!it.isBorrowed && !first->isBorrowed)
                m_several.append(name);
        }
        if (hintOfName(name).nature == Nature::Switch)
            return;
        for (const Mention& it : own) {
            if (!counts(it) || it.isBorrowed || m_natureOf(it.end->port) == Nature::Switch)
                continue;
            Hosts& hosts = m_hostsOf[it.place];
            ++hosts.mentions;
            if (repeated.contains(plugOf(it)))
                hosts.repeated.append(name);
        }
    }

    QMap<QString, QList<Mention>> m_mentions; ///< by a name in lower case, as the next two hold them
    QStringList m_several;
    QHash<QString, QStringList> m_followers; ///< those that one port joins to this name in several places
    QHash<QString, Hosts> m_hostsOf;
    QHash<QString, QString> m_keyOfPlace, m_spelled;
    PortNatures m_natureOf;
};

/// A cable between halls may be on the sheet of either, so a device is where most of its cables are.
void takeHallsFromSheets(ListedCables& listed) {
    QHash<std::pair<QString, QString>, int> cables;
    for (const ListedRow& row : listed.rows) {
        if (row.table->hall.isEmpty() || !row.whySkipped.isEmpty())
            continue;
        for (const ListedCable& cable : listed.of(row)) {
            for (const ListedEnd& end : cable.ends) {
                const QString name = end.device.toLower();
                const int here = ++cables[{name, row.table->hall}];
                if (here > cables.value({name, listed.hallsOfSheets.value(name)}))
                    listed.hallsOfSheets.insert(name, row.table->hall);
            }
        }
    }
}

} // namespace

void separateNamesakes(ListedCables& listed) {
    using enum CableColumn;
    const auto separatedBy = [&](CableColumn field) {
        const bool isGiven = std::ranges::any_of(listed.rows, [&](const ListedRow& it) {
            const CableTable& table = *it.table;
            return table.has(field) || table.has(atEnd(field, 1)) ||
                   (field == FromHall && (table.columns.isNetBox || !table.hall.isEmpty()));
        });
        return isGiven ? Namesakes(listed, field).separate() : QStringList();
    };
    if (const QStringList names = separatedBy(FromHall); !names.isEmpty())
        listed.guesses.append(
            say("These names are read as a different device in each hall or site: %1.", someOf(names)));
    if (const QStringList names = separatedBy(FromRack); !names.isEmpty())
        listed.guesses.append(say("These names are read as a different device in each rack: %1.", someOf(names)));
    takeHallsFromSheets(listed);
}

} // namespace fabricast::importing
