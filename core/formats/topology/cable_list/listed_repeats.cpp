// Cables that a list has more than once. Those with the same ports in one sheet are left to the rest of the import.
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/topology/cable_list/listed_cables.h"

namespace fabricast::importing {
namespace {

using NamePair = std::pair<QString, QString>;

QString keyOfEnd(const ListedEnd& end) {
    return (end.device + '\n' + end.port).toLower();
}

NamePair inOrder(const QString& one, const QString& other) {
    return one < other ? NamePair(one, other) : NamePair(other, one);
}

NamePair devicesOfCable(const ListedCable& cable) {
    return {cable.ends[0].device.toLower(), cable.ends[1].device.toLower()};
}

bool lacksPorts(const ListedCable& cable) {
    return cable.ends[0].port.isEmpty() && cable.ends[1].port.isEmpty();
}

/// Compares each sheet with those that came before it.
class SheetComparison {
public:
    explicit SheetComparison(ListedCables& listed) : m_listed(listed) {}

    void add(std::span<ListedRow> rows) {
        QHash<NamePair, int> own;
        QString disagreement;
        bool repeatsAlike = false;
        for (ListedRow& row : rows) {
            for (ListedCable& cable : m_listed.of(row)) {
                const NamePair ends(keyOfEnd(cable.ends[0]), keyOfEnd(cable.ends[1]));
                const NamePair key = inOrder(ends.first, ends.second);
                if (!row.whySkipped.isEmpty()) {
                    m_unused.insert(key);
                    continue;
                }
                const auto [one, other] = devicesOfCable(cable);
                // A sheet with no statuses does not bring back a cable that another has cancelled.
                cable.isRepeat =
                    ++own[key] <= m_counts.value(key) || (!lacksPorts(cable) && m_counts.contains(key)) ||
                    (!row.table->has(CableColumn::Status) && !lacksPorts(cable) && m_unused.contains(key)) ||
                    (lacksPorts(cable) && m_withPorts.contains(inOrder(one, other)));
                const auto before = m_fromPort.constFind(ends.first);
                repeatsAlike = repeatsAlike || (before != m_fromPort.constEnd() && before->first == ends.second);
                if (before != m_fromPort.constEnd() && !cable.isRepeat && disagreement.isEmpty())
                    disagreement =
                        say("the sheets \"%1\" and \"%2\" look like two versions of one list, and differ at "
                            "%3. Choose the sheets to read.",
                            before->second, row.table->sheet, cable.ends[0].device + ':' + cable.ends[0].port);
            }
        }
        if (repeatsAlike && !disagreement.isEmpty())
            throw InputError({}, disagreement);
        for (const auto& [key, count] : own.asKeyValueRange())
            m_counts[key] = std::max(m_counts[key], count);
        remember(rows);
    }

private:
    void remember(std::span<ListedRow> rows) {
        for (const ListedRow& row : rows) {
            for (const ListedCable& cable : m_listed.of(row)) {
                const auto [one, other] = devicesOfCable(cable);
                if (!lacksPorts(cable))
                    m_withPorts.insert(inOrder(one, other));
                if (!cable.ends[0].port.isEmpty() && row.whySkipped.isEmpty())
                    m_fromPort.insert(keyOfEnd(cable.ends[0]), {keyOfEnd(cable.ends[1]), row.table->sheet});
            }
        }
    }

    ListedCables& m_listed;
    QHash<NamePair, int> m_counts;
    QSet<NamePair> m_unused;
    QSet<NamePair> m_withPorts;          ///< pairs of devices, which a summary would count again
    QHash<QString, NamePair> m_fromPort; ///< the far end, and the sheet that says so
};

void markRepeatsOfSheets(ListedCables& listed) {
    std::vector<std::span<ListedRow>> sheets;
    for (auto first = listed.rows.begin(); first != listed.rows.end();) {
        const auto end = std::find_if(first, listed.rows.end(),
                                      [&](const ListedRow& it) { return it.table->sheet != first->table->sheet; });
        sheets.emplace_back(first, end);
        first = end;
    }
    if (sheets.size() < 2)
        return;
    // The sheet that tells most of a cable is the one that counts.
    std::ranges::stable_sort(sheets, std::greater(), [](std::span<ListedRow> rows) {
        using enum CableColumn;
        const CableTable& table = *rows.front().table;
        return std::tuple(table.has(FromPort) || table.has(ToPort), table.has(Status), table.columns.chosen.size());
    });
    SheetComparison comparison(listed);
    for (const std::span<ListedRow> rows : sheets)
        comparison.add(rows);
}

/// With no ports, only this shows that a list has cables from both ends: all pairs of devices that it has in both
/// directions have as many cables in each.
void markMirroredPairs(ListedCables& listed) {
    QHash<NamePair, int> counts;
    std::vector<ListedCable*> bare;
    for (const ListedRow& row : listed.rows) {
        for (ListedCable& cable : listed.of(row)) {
            if (row.whySkipped.isEmpty() && !cable.isRepeat && lacksPorts(cable)) {
                ++counts[devicesOfCable(cable)];
                bare.push_back(&cable);
            }
        }
    }
    int mirrored = 0;
    for (const auto& [pair, count] : counts.asKeyValueRange()) {
        const int back = pair.first < pair.second ? counts.value({pair.second, pair.first}) : 0;
        if (back > 0 && back != count)
            return;
        mirrored += back > 0 ? 1 : 0;
    }
    if (mirrored < 2)
        return;
    QSet<NamePair> first;
    for (ListedCable* cable : bare) {
        const auto [from, to] = devicesOfCable(*cable);
        cable->isRepeat = from != to && first.contains({to, from});
        if (!cable->isRepeat)
            first.insert({from, to});
    }
    listed.guesses.append(
        say("%1 pairs of devices have as many cables listed from each end, so those count once.", mirrored));
}

} // namespace

void markRepeatedCables(ListedCables& listed) {
    markRepeatsOfSheets(listed);
    markMirroredPairs(listed);
}

} // namespace fabricast::importing
