#pragma once

#include "core/formats/topology/row_account.h"
#include "core/formats/topology/site.h"

#include <map>

/// From single devices and cables to groups and bundles.
namespace fabricast::importing {

/// Like devices in one hall.
struct SiteGroup {
    GroupId name;
    Group spec;
    std::vector<int> members; ///< devices, in the order of their names or of the indexes that the file gives
    int cablesEach = 0;       ///< what a whole host has
    bool hasGpus = false;
    bool isPlaced = false;
};

struct Folding {
    Site& site;
    Attachments attachments;
    std::vector<SiteGroup> groups;
    std::vector<int> groupOf; ///< by device
    Catalog catalog;
    Transport transport = Transport::Roce;

    [[nodiscard]] Role roleOf(int device) const { return groups[groupOf[device]].spec.role; }
    /// Borders stand beside the tiers.
    [[nodiscard]] bool isAbove(int upper, int lower) const {
        return !isHost(roleOf(upper)) && roleOf(upper) != Role::Border && roleOf(upper) > roleOf(lower);
    }
};

/// What a host is for, and what a whole one of its family has.
struct HostBuild {
    DeviceRole use = DeviceRole::Host;
    int cables = 0;
    double rate = 0; ///< in Gbit/s, or 0 where it sets no host apart
};

/// By device. Gives each host its reason.
std::vector<HostBuild> hostBuildsOf(Folding& folding, const ImportSettings& settings);

void formGroups(Folding& folding, const ImportSettings& settings);

/// The built-in server that a file's name for a model stands for.
std::optional<ModelId> builtInServerLike(const QString& text);

/// Whether a group of GPU servers that name no model is made of NVL72 racks.
bool looksLikeTrays(const Folding& folding, const SiteGroup& group);

/// A group's NVLink domains are runs of its members, so this names each member's domain, and gives each domain that
/// is short of servers a group of its own.
void separateShortDomains(Folding& folding);

/// Puts the members of each NVLink domain side by side, and otherwise keeps their order.
void keepDomainsTogether(const Site& site, SiteGroup& group);

/// Gives each group a model, and the catalog its entry.
void chooseModels(Folding& folding, const ImportSettings& settings);

/// Devices that are joined to the same others, but for the odd cable.
struct Peers {
    std::vector<int> members;
    std::vector<int> usual; ///< the neighbours that the most of them have
};

/// In the order of their first members in `devices`. `counts` says which of a device's neighbours matter.
std::vector<Peers> peersAmong(const Folding& folding, const std::vector<int>& devices,
                              const std::function<bool(int device, int neighbour)>& counts);

/// The groups with their members in the order that patterns want: blocks in runs, rails and planes in turn.
std::vector<SiteGroup> orderedByWiring(const Folding& folding);

/// Adds the cables to an option that has the groups, whose members are in the order given. Gives its remarks.
QList<ImportRemark> addBundles(Option& option, const Folding& folding, const std::vector<SiteGroup>& groups,
                               const ImportSettings& settings);

/// Where a device is wired unlike its peers.
QList<ImportRemark> wiringFaults(const Folding& folding);

/// Where the result makes no sense, or rests on little.
void raiseDoubts(Folding& folding, const RowAccount& rows);

/// The value that is there most often, and the largest of those. With its count.
template <class Value>
std::pair<Value, int> commonest(const std::vector<Value>& values) {
    std::map<Value, int> counts;
    for (const Value& value : values)
        ++counts[value];
    std::pair<Value, int> best{};
    for (const auto& entry : counts)
        if (entry.second >= best.second)
            best = entry;
    return best;
}

} // namespace fabricast::importing
