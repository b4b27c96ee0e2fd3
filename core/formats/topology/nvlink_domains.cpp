#include "core/base/limits.h"
#include "core/formats/topology/folding.h"
#include "core/formats/topology/inference.h"
#include "core/formats/topology/names.h"

#include <QSet>

/// Which servers share NVLink switches. No topology of the network shows those, so racks and names have to.
namespace fabricast::importing {
namespace {

constexpr int traysInRack = 18;
constexpr int nicsOfTray = 4;
constexpr double slowestNicOfTray = 400; // Gbit/s

/// "r3-c" and 7 of "r3-c07-ib".
struct NumberedName {
    QString prefix;
    int number = 0;
};

/// By the last number that is not the same in all of the names.
std::vector<NumberedName> numberedNamesOf(const Site& site, const std::vector<int>& hosts) {
    const QString& first = site.devices[hosts[0]].tellingName();
    qsizetype shared = hosts.size() > 1 ? first.size() : 0;
    for (const int host : hosts) {
        const QString& name = site.devices[host].tellingName();
        const auto ends = std::mismatch(first.rbegin(), first.rend(), name.rbegin(), name.rend());
        shared = std::min<qsizetype>(shared, ends.first - first.rbegin());
    }
    while (shared > 0 && first[first.size() - shared].isDigit())
        --shared;
    std::vector<NumberedName> all;
    for (const int host : hosts) {
        const QString& name = site.devices[host].tellingName();
        qsizetype end = name.size() - shared;
        while (end > 0 && !name[end - 1].isDigit())
            --end;
        qsizetype start = end;
        while (start > 0 && name[start - 1].isDigit())
            --start;
        all.push_back({name.left(start), name.mid(start, end - start).toInt()});
    }
    return all;
}

bool allHave(const Site& site, const std::vector<int>& hosts, QString SiteDevice::*field) {
    return std::ranges::none_of(hosts, [&](int it) { return (site.devices[it].*field).isEmpty(); });
}

/// The domain or the rack that the file gives for all of the hosts, if it does.
QString SiteDevice::*statedRackField(const Site& site, const std::vector<int>& hosts) {
    for (const auto field : {&SiteDevice::nvlinkDomain, &SiteDevice::racks})
        if (allHave(site, hosts, field))
            return field;
    return nullptr;
}

/// Those with one prefix are a rack. Where they are too many for that, their numbers run on from rack to rack.
QStringList domainsInNames(const Site& site, const std::vector<int>& hosts, int size) {
    const std::vector<NumberedName> names = numberedNamesOf(site, hosts);
    QHash<QString, std::vector<int>> numbersOf;
    for (const auto& [prefix, number] : names)
        numbersOf[prefix].push_back(number);
    for (std::vector<int>& numbers : numbersOf)
        std::ranges::sort(numbers);
    // Names that are all different say nothing of racks.
    if (2 * numbersOf.size() > std::ssize(hosts))
        return QStringList(std::ssize(hosts), QString());
    QStringList domains;
    for (const auto& [prefix, number] : names) {
        const std::vector<int>& numbers = numbersOf[prefix];
        const int lowest = numbers.front() > size ? numbers.front() : std::min(numbers.front(), 1);
        const bool runsOn = std::ssize(numbers) > size && numbers.back() - lowest < 2 * std::ssize(numbers);
        domains.append(runsOn ? prefix + QString::number(lowest + (number - lowest) / size * size) : prefix);
    }
    return domains;
}

/// Gives whether they are the file's own.
bool nameDomains(Site& site, const SiteGroup& group, int size) {
    const auto field = statedRackField(site, group.members);
    const QStringList guessed = field == nullptr ? domainsInNames(site, group.members, size) : QStringList();
    for (int at = 0; at < std::ssize(group.members); ++at) {
        SiteDevice& host = site.devices[group.members[at]];
        host.nvlinkDomain = field == nullptr ? guessed[at] : host.*field;
    }
    return field != nullptr;
}

/// In the order of their first members.
std::vector<std::vector<int>> domainsOf(const Site& site, const SiteGroup& group) {
    QHash<QString, std::size_t> placeOf;
    std::vector<std::vector<int>> domains;
    for (const int member : group.members) {
        const QString& domain = site.devices[member].nvlinkDomain;
        if (!placeOf.contains(domain)) {
            placeOf[domain] = domains.size();
            domains.emplace_back();
        }
        domains[placeOf[domain]].push_back(member);
    }
    return domains;
}

/// The whole domains together, and then each of the others.
std::vector<std::vector<int>> partsByDomain(const Site& site, const SiteGroup& group, int size) {
    std::vector<std::vector<int>> parts(1);
    for (const std::vector<int>& domain : domainsOf(site, group)) {
        if (std::ssize(domain) % size == 0)
            parts[0].insert(parts[0].end(), domain.begin(), domain.end());
        else
            parts.push_back(domain);
    }
    if (parts[0].empty())
        parts.erase(parts.begin());
    return parts;
}

} // namespace

bool holdsTrays(const Site& site) {
    QHash<QString, int> sizes;
    int largest = 0;
    for (const SiteDevice& device : site.devices)
        if (!device.nvlinkDomain.isEmpty())
            largest = std::max(largest, ++sizes[device.nvlinkDomain]);
    return largest == traysInRack || std::ranges::all_of(site.devices, [](const SiteDevice& it) {
               return !it.isHost() || suggestsTray(it.tellingName());
           });
}

bool looksLikeTrays(const Folding& folding, const SiteGroup& group) {
    const Site& site = folding.site;
    const auto isSlow = [&](const Attachment& it) {
        return site.cables[it.cable].rate.value_or(Gbps(slowestNicOfTray)).value < slowestNicOfTray;
    };
    const auto field = statedRackField(site, group.members);
    if (field == &SiteDevice::nvlinkDomain)
        return holdsTrays(site);
    if (group.cablesEach != nicsOfTray || std::ranges::all_of(folding.attachments[group.members[0]], isSlow))
        return false;
    // By rack: how many trays the file lists, or how far their numbers go.
    QHash<QString, int> reach;
    if (field != nullptr) {
        for (const int member : group.members)
            ++reach[site.devices[member].*field];
    } else {
        const std::vector<NumberedName> names = numberedNamesOf(site, group.members);
        const bool fromZero = std::ranges::any_of(names, [](const NumberedName& it) { return it.number == 0; });
        for (const auto& [prefix, number] : names) {
            if (std::ranges::none_of(prefix, [](QChar it) { return it.isDigit(); }))
                return false;
            reach[prefix] = std::max(reach[prefix], std::min(number, traysInRack + 1) + (fromZero ? 1 : 0));
        }
    }
    return std::ranges::max(reach.values()) == traysInRack &&
           2 * std::ssize(group.members) >= reach.size() * traysInRack;
}

void separateShortDomains(Folding& folding) {
    Site& site = folding.site;
    QSet<QString> taken;
    for (const SiteGroup& group : folding.groups)
        taken.insert(group.name.text);
    std::vector<SiteGroup> groups;
    for (const SiteGroup& group : folding.groups) {
        const int size = group.hasGpus && !group.isPlaced ? folding.catalog.servers[group.spec.model].nvlinkDomain : 1;
        if (size == 1) {
            for (const int member : group.members)
                site.devices[member].nvlinkDomain.clear();
            groups.push_back(group);
            continue;
        }
        if (!nameDomains(site, group, size))
            site.guess(say("The NVLink domains of %1 are read from the servers' names. Give each server's rack to be "
                           "sure.",
                           group.name));
        const auto parts = partsByDomain(site, group, size);
        if (parts.size() > 1)
            site.guess(say("Some NVLink domains of %1 have fewer than %2 servers in the file, and each of those is a "
                           "group of its own.",
                           group.name, size));
        int number = 1;
        for (const std::vector<int>& members : parts) {
            SiteGroup part{group.name, group.spec, members, group.cablesEach, true};
            part.spec.count = static_cast<int>(members.size());
            while (&members != &parts.front() && taken.contains(part.name.text))
                part.name = GroupId(group.name.text + '-' + QString::number(++number));
            taken.insert(part.name.text);
            groups.push_back(part);
        }
    }
    if (std::ssize(groups) > limits::importedGroups)
        throw InputError({}, say("its servers fall into more than %1 groups, since so many NVLink domains are short.",
                                 limits::importedGroups));
    folding.groups = std::move(groups);
    for (int group = 0; group < std::ssize(folding.groups); ++group)
        for (const int member : folding.groups[group].members)
            folding.groupOf[member] = group;
}

void keepDomainsTogether(const Site& site, SiteGroup& group) {
    if (group.isPlaced || !group.hasGpus)
        return;
    const auto domains = domainsOf(site, group);
    group.members.clear();
    for (const std::vector<int>& domain : domains)
        group.members.insert(group.members.end(), domain.begin(), domain.end());
}

} // namespace fabricast::importing
