#include "core/formats/topology/inference.h"
#include "core/formats/topology/names.h"
#include "core/formats/topology/row_account.h"

#include <QRegularExpression>
#include <QSet>

#include <map>

namespace fabricast::importing {
namespace {

void noteSkipped(Site& site, const SiteCable& cable, const QString& why) {
    if (cable.row >= 0)
        site.rows[cable.row].whySkipped = why;
    for (const int row : cable.furtherRows)
        site.rows[row].whySkipped = why;
}

/// Gives the first ends of those removed.
QStringList removeCables(Site& site, const QString& why, const std::function<bool(const SiteCable&)>& goes) {
    QStringList removed;
    std::erase_if(site.cables, [&](const SiteCable& cable) {
        if (!goes(cable))
            return false;
        removed.append(site.nameOf(cable.ends[0]));
        noteSkipped(site, cable, why);
        return true;
    });
    return removed;
}

/// Removes devices with their cables, puts the rest in the order of their names, and gives the names of those removed.
/// `why` is said of their rows. Of the devices themselves, `reason` is said, or else why they have their nature.
QStringList removeDevices(Site& site, const QString& why, const std::optional<RoleReason>& reason,
                          const std::function<bool(int)>& goes) {
    QStringList names, removed;
    for (const SiteDevice& device : site.devices)
        names.append(device.name);
    std::vector<SiteDevice> kept;
    std::vector<int> moved(site.devices.size(), -1);
    for (const int device : naturalOrder(names)) {
        const SiteDevice& it = site.devices[device];
        if (goes(device)) {
            const auto [basis, text] = reason.value_or(it.whyNature);
            removed.append(it.name);
            site.leftOut.append({it.name, DeviceRole::LeftOut, basis, text});
            if (it.row >= 0 && site.rows[it.row].whySkipped.isEmpty())
                site.rows[it.row].whySkipped = why;
        } else {
            moved[device] = static_cast<int>(kept.size());
            kept.push_back(it);
        }
    }
    removeCables(site, why,
                 [&](const SiteCable& it) { return moved[it.ends[0].device] < 0 || moved[it.ends[1].device] < 0; });
    site.devices = std::move(kept);
    for (SiteCable& cable : site.cables)
        for (Plug& plug : cable.ends)
            plug.device = moved[plug.device];
    return removed;
}

/// Joins the two cables that meet at the front and the rear of one position of a patch panel.
void splicePanels(Site& site) {
    static const QRegularExpression face("front|rear|back|port|^[fr]p?(?=[ _-]?\\d)|[ _-]",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto isPanel = [&](const Plug& plug) { return site.devices[plug.device].nature == Nature::Panel; };
    std::map<std::pair<int, QString>, std::vector<int>> positions; // twice a cable's index, plus its end
    for (int end = 0; end < 2 * std::ssize(site.cables); ++end)
        if (const Plug& plug = site.cables[end / 2].ends[end % 2]; isPanel(plug))
            positions[{plug.device, QString(plug.port).remove(face)}].push_back(end);
    if (positions.empty())
        return;
    std::vector<int> across(2 * site.cables.size(), -1);
    for (const auto& [position, ends] : positions) {
        if (ends.size() == 2) {
            across[ends[0]] = ends[1];
            across[ends[1]] = ends[0];
        }
    }
    const QString unfollowed = say("Cannot be followed through a patch panel");
    for (const SiteCable& cable : site.cables)
        if (isPanel(cable.ends[0]) || isPanel(cable.ends[1]))
            noteSkipped(site, cable, unfollowed);
    std::vector<SiteCable> spliced;
    QStringList lost;
    for (int start = 0; start < std::ssize(across); ++start) {
        SiteCable whole = site.cables[start / 2];
        whole.ends[0] = whole.ends[start % 2];
        if (isPanel(whole.ends[0]))
            continue;
        int far = start ^ 1;
        for (; across[far] >= 0; far = across[far] ^ 1) {
            const SiteCable& next = site.cables[across[far] / 2];
            whole.rate = whole.rate ? whole.rate : next.rate;
            if (next.row >= 0)
                whole.furtherRows.append(next.row);
            if (next.length)
                whole.length = whole.length.value_or(Metres(0)) + *next.length;
        }
        whole.ends[1] = site.cables[far / 2].ends[far % 2];
        if (isPanel(whole.ends[1]))
            lost.append(site.nameOf(whole.ends[0]));
        else if (start < far)
            spliced.push_back(whole);
    }
    site.cables = std::move(spliced);
    const QStringList panels =
        removeDevices(site, unfollowed, {}, [&](int it) { return site.devices[it].nature == Nature::Panel; });
    site.guess(
        say("Cables are followed through these patch panels, front and rear by their numbers: %1.", someOf(panels)));
    if (!lost.isEmpty())
        site.remarks.append({RemarkKind::Missing, say("The cables from these ports cannot be followed beyond a patch "
                                                      "panel, and are left out: %1.",
                                                      someOf(lost))});
}

/// A list that was made from LLDP has each cable from both of its ends.
void removeRepeats(Site& site) {
    QHash<std::pair<int, QString>, Plug> farEndOf;
    QStringList shared;
    const QStringList repeats =
        removeCables(site, say("Repeats another, as from its far end"), [&](const SiteCable& cable) {
            for (const int end : {0, 1}) {
                const Plug& near = cable.ends[end];
                const Plug& far = cable.ends[1 - end];
                // In Fabricast's own plans, both cables of a dual-homed NIC bear its name.
                const bool mayShare = site.devices[near.device].isPlaced();
                if (near.port.isEmpty() || (mayShare && far.port.isEmpty()))
                    continue;
                const auto known = farEndOf.constFind({near.device, near.port});
                if (known == farEndOf.constEnd())
                    farEndOf.insert({near.device, near.port}, far);
                else if (known->device == far.device && known->port == far.port)
                    return true;
                else if (!mayShare)
                    shared.append(site.nameOf(near));
            }
            return false;
        });
    if (!repeats.isEmpty())
        site.skip(counted("%n cable is listed twice, and counts once.", "%n cables are listed twice, and count once.",
                          repeats.size()));
    shared.removeDuplicates();
    if (!shared.isEmpty())
        site.remarks.append({RemarkKind::Miswired, say("These ports have more than one cable, and all are kept: %1. "
                                                       "That is right only for breakouts.",
                                                       someOf(shared))});
}

/// What one network, whose switches no cable joins to those of another, gives its hosts.
struct NetworkReach {
    QSet<int> hosts;
    int cables = 0;
    double gbps = 0;
    bool isNamedSide = true;
    bool isSide = false;
    bool hasOwnHosts = false; ///< some are on no better network

    /// A name counts for nothing against four NICs in each host.
    [[nodiscard]] double worth() const {
        return isNamedSide && cables < 4 * hosts.size() ? 0 : gbps / static_cast<double>(hosts.size());
    }
};

std::map<int, NetworkReach> reachesOf(const Site& site, const std::vector<int>& network) {
    std::map<int, NetworkReach> reaches;
    std::vector<QSet<int>> networksOf(site.devices.size());
    const bool rated = std::ranges::all_of(site.cables, [](const SiteCable& it) { return it.rate.has_value(); });
    for (const SiteCable& cable : site.cables) {
        const int hostEnd = site.devices[cable.ends[0].device].isHost() ? 0 : 1;
        const int host = cable.ends[hostEnd].device;
        const int leaf = cable.ends[1 - hostEnd].device;
        if (!site.devices[host].isHost() || site.devices[leaf].isHost())
            continue;
        NetworkReach& reach = reaches[network[leaf]];
        reach.hosts.insert(host);
        ++reach.cables;
        reach.gbps += rated ? cable.rate.value_or(Gbps(1)).value : 1;
        reach.isNamedSide = reach.isNamedSide && suggestsSideNetwork(site.devices[leaf].name);
        networksOf[host].insert(network[leaf]);
    }
    for (const QSet<int>& own : networksOf) {
        double best = 0;
        for (const int it : own)
            best = std::max(best, reaches[it].worth());
        for (const int it : own)
            reaches[it].isSide = reaches[it].isSide || 2 * reaches[it].worth() < best;
    }
    for (const QSet<int>& own : networksOf)
        if (std::ranges::all_of(own, [&](int it) { return reaches[it].isSide; }))
            for (const int it : own)
                reaches[it].hasOwnHosts = true;
    return reaches;
}

/// Servers often have two NICs on a storage or front-end network, beside the eight that their GPUs use. Collectives
/// would take those cables too, so they go. The network itself stays if it has hosts of its own, such as storage.
void removeSideNetworks(Site& site) {
    const auto isSwitch = [&](const Plug& plug) { return !site.devices[plug.device].isHost(); };
    const std::vector<int> network =
        partsOf(site, [&](const SiteCable& it) { return isSwitch(it.ends[0]) && isSwitch(it.ends[1]); });
    std::map<int, NetworkReach> reaches = reachesOf(site, network);
    std::vector<bool> isOnFabric(site.devices.size());
    for (int device = 0; device < site.deviceCount(); ++device) {
        const SiteDevice& it = site.devices[device];
        if (const auto reach = reaches.find(network[device]); reach != reaches.end() && !it.isHost())
            reach->second.isSide = reach->second.isSide && !it.isPlaced() && (!it.chosen || reach->second.hasOwnHosts);
    }
    for (const auto& [first, reach] : reaches)
        for (const int host : reach.hosts)
            isOnFabric[host] = isOnFabric[host] || !reach.isSide;
    const auto isSide = [&](int it) { return !site.devices[it].isHost() && reaches[network[it]].isSide; };
    const QString why = say("On a storage or front-end network");
    QStringList cutOff;
    removeCables(site, why, [&](const SiteCable& cable) {
        for (const int end : {0, 1}) {
            const int leaf = cable.ends[1 - end].device;
            if (isOnFabric[cable.ends[end].device] && isSide(leaf) && reaches[network[leaf]].hasOwnHosts) {
                cutOff.append(site.devices[leaf].name);
                return true;
            }
        }
        return false;
    });
    cutOff.removeDuplicates();
    if (!cutOff.isEmpty())
        site.skip(say("These switches are kept for their own hosts, but the servers' cables to them are no part of the "
                      "GPU fabric: %1.",
                      someOf(cutOff)));
    const RoleReason reason{RoleBasis::Wiring, say("It is in a storage or front-end network beside the GPU fabric.")};
    const QStringList removed =
        removeDevices(site, why, reason, [&](int it) { return isSide(it) && !reaches[network[it]].hasOwnHosts; });
    if (!removed.isEmpty())
        site.skip(
            say("These switches form a storage or front-end network beside the GPU fabric: %1.", someOf(removed)));
}

/// Their leaves stay, since they are joined to the fabric, and stay leaves though they may have no hosts left.
void removeSideNics(Site& site) {
    const std::vector<bool> isSide = sideNicsIn(site);
    QStringList ports;
    std::vector<SiteCable> kept;
    for (std::size_t at = 0; at < isSide.size(); ++at) {
        const SiteCable& cable = site.cables[at];
        if (!isSide[at]) {
            kept.push_back(cable);
            continue;
        }
        const int hostEnd = site.devices[cable.ends[0].device].isHost() ? 0 : 1;
        ports.append(site.nameOf(cable.ends[hostEnd]));
        noteSkipped(site, cable, say("On a storage or front-end network"));
        if (SiteDevice& leaf = site.devices[cable.ends[1 - hostEnd].device]; !leaf.role) {
            leaf.role = Role::Leaf;
            leaf.whyRole = {RoleBasis::Wiring, say("It carries hosts.")};
        }
    }
    site.cables = std::move(kept);
    ports.removeDuplicates();
    if (!ports.isEmpty())
        site.skip(say("The cables from these ports are for storage or the front end, and carry no collectives: %1.",
                      someOf(ports)));
}

void removeUncabled(Site& site) {
    std::vector<bool> cabled(site.devices.size());
    for (const SiteCable& cable : site.cables)
        cabled[cable.ends[0].device] = cabled[cable.ends[1].device] = true;
    const QStringList removed = removeDevices(site, say("Names a device that has no cable into the fabric"),
                                              RoleReason{RoleBasis::Wiring, say("It has no cable into the fabric.")},
                                              [&](int it) { return !cabled[it] && !site.devices[it].isPlaced(); });
    if (!removed.isEmpty())
        site.skip(say("These devices have no cable into the fabric: %1.", someOf(removed)));
}

} // namespace

void keepFabric(Site& site, const ImportSettings& settings) {
    PortNatures natureOf;
    openAccount(site);
    applyRoleChoices(site, settings.roles);
    readNatures(site, settings.keepsAllNetworks);
    splicePanels(site);
    const auto isUnwanted = [&](int it) { return site.devices[it].chosen == DeviceRole::LeftOut; };
    if (!settings.roles.isEmpty()) {
        const QStringList unwanted = removeDevices(site, say("Leads to a device that you left out"), {}, isUnwanted);
        if (!unwanted.isEmpty())
            site.skip(say("You left out these devices: %1.", someOf(unwanted)));
    }
    const QStringList others = removeDevices(site, say("Leads to a device for management, or outside the fabric"), {},
                                             [&](int it) { return site.devices[it].nature > Nature::Switch; });
    if (!others.isEmpty())
        site.skip(say("These devices are for management or lie outside the fabric: %1.", someOf(others)));
    const QStringList management =
        removeCables(site, say("For management, a console or power"), [&](const SiteCable& it) {
            return !settings.keepsAllNetworks &&
                   (natureOf(it.ends[0].port) == Nature::Management || natureOf(it.ends[1].port) == Nature::Management);
        });
    if (!management.isEmpty())
        site.skip(say("The cables from these ports are for management, consoles or power: %1.", someOf(management)));
    const QStringList loops = removeCables(site, say("Leads back into the same device"),
                                           [](const SiteCable& it) { return it.ends[0].device == it.ends[1].device; });
    if (!loops.isEmpty())
        site.skip(say("The cables from these ports lead back into the same device: %1.", someOf(loops)));
    removeRepeats(site);
    tellHostsFromSwitches(site);
    if (!settings.keepsAllNetworks && !site.isSketch) {
        removeSideNetworks(site);
        removeSideNics(site);
    }
    removeUncabled(site);
}

} // namespace fabricast::importing
