#include "core/measure/matching.h"

#include "core/model/design/noted_names.h"

#include <QHash>
#include <QRegularExpression>

#include <set>

namespace fabricast {
namespace {

/// So that enp24s0 comes before enp154s0.
QString paddedForSorting(const QString& name) {
    static const QRegularExpression runs(R"(\d+|\D+)");
    QString padded;
    for (const QRegularExpressionMatch& run : runs.globalMatch(name))
        padded += run.captured().front().isDigit() ? run.captured().rightJustified(12, '0') : run.captured();
    return padded;
}

/// Without its domain, unless it is an address.
QString bareHostName(const QString& name) {
    const QString trimmed = name.trimmed().toLower();
    return trimmed.isEmpty() || trimmed.front().isDigit() ? trimmed : trimmed.section('.', 0, 0);
}

class DeviceFinder {
public:
    DeviceFinder(const Network& network, const QStringList& names, const CounterNaming& naming)
        : m_network(network), m_naming(naming) {
        const QMap<GroupId, QStringList> noted = notedHostNames(network.option());
        const HostNames hosts(network, noted);
        for (std::size_t group = 0; group < network.groups().size(); ++group) {
            if (noted.contains(network.groups()[group].name))
                continue;
            m_stems.insert(hosts.stemOf(group), group);
            m_looseStems.insert(QString(hosts.stemOf(group)).remove('-'), group);
        }
        for (const auto& [group, own] : noted.asKeyValueRange()) {
            for (int index = 0; index < own.size(); ++index) {
                // Two that differ only in their domains cannot be told apart.
                const QString name = bareHostName(own[index]);
                m_noted.insert(name, m_noted.contains(name) ? std::nullopt : deviceIn(network.group(group), index));
            }
        }
        for (const QString& name : names)
            if (const auto numbered = numberedName(name);
                numbered && !naming.devices.contains(name) && !m_noted.contains(bareHostName(name)))
                m_numbers[numbered->first].insert(numbered->second);
    }

    [[nodiscard]] std::optional<DeviceIndex> find(const QString& name) const {
        const DeviceRef ref = m_naming.devices.value(name, DeviceRef::parse(name));
        if (m_network.option().groups.contains(ref.group) && (ref.index || m_network.group(ref.group).spec.count == 1))
            return deviceIn(m_network.group(ref.group), ref.index.value_or(0));
        if (m_naming.devices.contains(name))
            return std::nullopt;
        if (const auto noted = m_noted.constFind(bareHostName(name)); noted != m_noted.cend())
            return *noted;
        if (const auto numbered = numberedName(name))
            return deviceIn(m_network.groups()[numbered->first], numbered->second - firstNumberOf(numbered->first));
        const auto group = groupCalled(hostLabel(bareHostName(name)));
        return group && m_network.groups()[*group].spec.count == 1 ? deviceIn(m_network.groups()[*group], 0)
                                                                   : std::nullopt;
    }

    [[nodiscard]] NamingGuesses guesses() const {
        NamingGuesses guesses;
        for (const auto& [group, numbers] : m_numbers)
            if (!m_naming.firstNumber && !numbers.contains(0))
                (firstNumberOf(group) == 1 ? guesses.fromOne : guesses.fromZero)
                    .append(m_network.groups()[group].name.text);
        return guesses;
    }

private:
    static std::optional<DeviceIndex> deviceIn(const GroupInfo& group, int index) {
        return index >= 0 && index < group.spec.count ? std::optional(group.firstDevice + index) : std::nullopt;
    }

    [[nodiscard]] std::optional<std::size_t> groupCalled(QString stem) const {
        if (m_stems.contains(stem))
            return m_stems.value(stem);
        stem.remove('-');
        return m_looseStems.count(stem) == 1 ? std::optional(m_looseStems.value(stem)) : std::nullopt;
    }

    /// The group and the number of "Leaf-A03.example.net".
    [[nodiscard]] std::optional<std::pair<std::size_t, int>> numberedName(const QString& name) const {
        static const QRegularExpression numbered(R"(^(.*?)[-_ ]?(\d{1,7})$)");
        const QRegularExpressionMatch match = numbered.match(bareHostName(name.left(255)));
        const auto group = match.hasMatch() ? groupCalled(hostLabel(match.captured(1))) : std::nullopt;
        return group ? std::optional(std::pair(*group, match.captured(2).toInt())) : std::nullopt;
    }

    [[nodiscard]] int firstNumberOf(std::size_t group) const {
        const std::set<int>& numbers = m_numbers.at(group);
        return m_naming.firstNumber.value_or(
            !numbers.contains(0) && numbers.contains(m_network.groups()[group].spec.count) ? 1 : 0);
    }

    const Network& m_network;
    const CounterNaming& m_naming;
    QHash<QString, std::optional<DeviceIndex>> m_noted;
    QHash<QString, std::size_t> m_stems;
    QMultiHash<QString, std::size_t> m_looseStems;
    std::map<std::size_t, std::set<int>> m_numbers; ///< by group: those in the file's names
};

/// The ports of one device.
class PortFinder {
public:
    PortFinder(const Network& network, const PortPlan& plan, DeviceIndex device, const QStringList& names)
        : m_plan(plan), m_links(plan.linksOf(device)), m_isHost(isHost(network.groupOf(device).spec.role)) {
        if (!m_isHost) {
            chooseLanes(network.groupOf(device).model, names);
        } else if (std::ssize(m_links) == names.size() && !names.contains(QString()) &&
                   std::ranges::none_of(names, [&](const QString& it) { return find(it).has_value(); })) {
            m_inOrder = names;
            std::ranges::sort(m_inOrder, {}, paddedForSorting);
        }
    }

    [[nodiscard]] bool goesByOrder() const { return m_inOrder.size() > 1; }
    [[nodiscard]] bool hasUnusualLanes() const { return m_unusualLanes; }

    [[nodiscard]] std::optional<LinkIndex> find(const QString& name) const {
        static const QRegularExpression nic(R"(^nic ?(\d{1,4})(?:/(\d))?$)", QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression fromOne(R"(^(?:ethernet1/|eth1/|p|port ?|etp|eth)?(\d{1,4})(?:[/-](\d))?$)",
                                                QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression cumulus(R"(^swp(\d{1,4})(?:s(\d))?$)");
        if (m_inOrder.contains(name))
            return m_links[m_inOrder.indexOf(name)];
        if (const auto lane = laneOf(name); lane && !m_isHost)
            return linkAtLane(*lane);
        if (const auto match = (m_isHost ? nic : cumulus).match(name); match.hasMatch())
            return linkAt(match, 0);
        if (const auto match = fromOne.match(name); match.hasMatch() && !m_isHost && !name.endsWith(u"eth0"))
            return linkAt(match, 1);
        return name.isEmpty() && m_links.size() == 1 ? std::optional(m_links.front()) : std::nullopt;
    }

private:
    static std::optional<int> laneOf(const QString& name) {
        static const QRegularExpression sonic(R"(^ethernet(\d{1,5})$)", QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch match = sonic.match(name);
        return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
    }

    /// The usual cage, unless a name falls inside a port that the design does not break out.
    void chooseLanes(const SwitchModel& model, const QStringList& names) {
        int mostParts = 1;
        for (const LinkIndex link : m_links)
            mostParts = std::max(mostParts, m_plan.portOf(link).parts);
        const int usual = std::max(lanesOfCage(model.portRate), mostParts);
        const auto fits = [&](const QString& name) {
            const int lane = laneOf(name).value_or(0);
            return lane / m_lanes < model.ports &&
                   (m_links.empty() || lane / m_lanes >= m_plan.portOf(m_links.back()).number || linkAtLane(lane) ||
                    (mostParts > 1 && lane % (m_lanes / mostParts) == 0));
        };
        for (m_lanes = usual; m_lanes >= mostParts; m_lanes /= 2) {
            if (std::ranges::all_of(names, fits)) {
                m_unusualLanes = m_lanes != usual;
                return;
            }
        }
        m_lanes = usual;
    }

    template <class Predicate>
    [[nodiscard]] std::optional<LinkIndex> linkWhere(int number, Predicate holds) const {
        auto link =
            std::ranges::lower_bound(m_links, number, {}, [&](LinkIndex it) { return m_plan.portOf(it).number; });
        for (; link != m_links.end() && m_plan.portOf(*link).number == number; ++link)
            if (holds(m_plan.portOf(*link)))
                return *link;
        return std::nullopt;
    }

    [[nodiscard]] std::optional<LinkIndex> linkAtLane(int lane) const {
        return linkWhere(lane / m_lanes + 1,
                         [&](const Port& it) { return it.part * m_lanes / it.parts == lane % m_lanes; });
    }

    [[nodiscard]] std::optional<LinkIndex> linkAt(const QRegularExpressionMatch& match, int firstPart) const {
        return linkWhere(match.captured(1).toInt(), [&](const Port& it) {
            return match.captured(2).isEmpty() ? it.parts == 1
                                               : it.parts > 1 && it.part == match.captured(2).toInt() - firstPart;
        });
    }

    const PortPlan& m_plan;
    std::vector<LinkIndex> m_links;
    bool m_isHost;
    QStringList m_inOrder; ///< a host's interfaces, where the file has just as many as it has cables
    int m_lanes = 1;
    bool m_unusualLanes = false;
};

} // namespace

PortMatches matchPorts(const Network& network, const PortPlan& plan, const CounterReadings& readings,
                       const CounterNaming& naming) {
    QMap<QString, QList<qsizetype>> rowsOf;
    for (qsizetype row = 0; row < readings.ports.size(); ++row)
        rowsOf[readings.ports[row].device].append(row);
    const DeviceFinder devices(network, rowsOf.keys(), naming);
    PortMatches matches{std::vector<PortMatch>(readings.ports.size()), devices.guesses()};
    for (const auto& [name, rows] : rowsOf.asKeyValueRange()) {
        const std::optional<DeviceIndex> device = devices.find(name);
        if (!device)
            continue;
        QStringList names;
        for (const qsizetype row : std::as_const(rows))
            names.append(readings.ports[row].port);
        const PortFinder ports(network, plan, *device, names);
        for (const qsizetype row : std::as_const(rows))
            matches.ports[row] = {device, ports.find(readings.ports[row].port)};
        matches.guesses.nicsInOrder |= ports.goesByOrder();
        matches.guesses.unusualLanes |= ports.hasUnusualLanes();
    }
    return matches;
}

} // namespace fabricast
