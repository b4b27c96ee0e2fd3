#include "core/base/characters.h"
#include "core/base/limits.h"
#include "core/formats/topology/folding.h"
#include "core/formats/topology/gpu_counts.h"
#include "core/formats/topology/names.h"

#include <QSet>

namespace fabricast::importing {
namespace {

/// What all the members of a group have in common.
struct Likeness {
    QString hall;
    Role role = Role::Server;
    bool lacksGpus = false;
    int cablesEach = 0;
    double rate = 0; ///< of a host's NICs
    int serves = -1; ///< a leaf's group of hosts
    QString stated;  ///< its group, model and figures, as the file spells them

    bool operator<(const Likeness& other) const {
        return std::tie(hall, role, lacksGpus, other.cablesEach, other.rate, serves, stated) <
               std::tie(other.hall, other.role, other.lacksGpus, cablesEach, rate, other.serves, other.stated);
    }
};

Likeness statedLikeness(const SiteDevice& device) {
    QStringList stated{device.isPlaced() ? device.group.text : QString(), device.model.toLower(),
                       device.loneAdapter ? "adapter" : ""};
    for (const auto& [key, text] : device.figures)
        stated.append(key + '=' + text);
    return {.hall = device.hall, .role = device.role.value_or(Role::Server), .stated = stated.join('\n')};
}

std::map<Likeness, std::vector<int>> hostsByLikeness(Folding& folding, const ImportSettings& settings) {
    const std::vector<HostBuild> builds = hostBuildsOf(folding, settings);
    std::map<Likeness, std::vector<int>> alike;
    for (int device = 0; device < folding.site.deviceCount(); ++device) {
        const SiteDevice& host = folding.site.devices[device];
        if (!host.isHost())
            continue;
        const HostBuild& build = builds[device];
        Likeness likeness = statedLikeness(host);
        likeness.role = build.use == DeviceRole::Storage ? Role::Storage : Role::Server;
        likeness.lacksGpus = build.use != DeviceRole::GpuServer;
        likeness.cablesEach = build.cables;
        likeness.rate = build.rate;
        if (const QString& name = host.tellingName(); !likeness.lacksGpus && !host.isPlaced()) {
            if (host.model.isEmpty())
                likeness.stated += suggestsTray(name) ? "tray" : gpuInName(name).toLower();
            likeness.stated += '\n' + QString::number(likelyGpus(host, build.cables));
        }
        alike[likeness].push_back(device);
    }
    return alike;
}

std::map<Likeness, std::vector<int>> switchesByLikeness(const Folding& folding) {
    std::map<Likeness, std::vector<int>> alike;
    for (int device = 0; device < folding.site.deviceCount(); ++device) {
        const SiteDevice& it = folding.site.devices[device];
        if (it.isHost())
            continue;
        Likeness likeness = statedLikeness(it);
        if (it.role == Role::Leaf && !it.isPlaced()) {
            std::vector<int> served;
            for (const Attachment& attachment : folding.attachments[device])
                if (const int group = folding.groupOf[attachment.peer]; group >= 0 && folding.groups[group].hasGpus)
                    served.push_back(group);
            likeness.lacksGpus = served.empty();
            likeness.serves = served.empty() ? -1 : commonest(served).first;
        }
        alike[likeness].push_back(device);
    }
    return alike;
}

QString stemOfGroup(const Likeness& likeness, bool anyGpus) {
    if (likeness.role == Role::Server)
        return likeness.lacksGpus ? "host" : "gpu";
    return keyOf(likeness.role) + (likeness.role == Role::Leaf && likeness.lacksGpus && anyGpus ? "-other" : "");
}

} // namespace

void formGroups(Folding& folding, const ImportSettings& settings) {
    const Site& site = folding.site;
    folding.groupOf.assign(site.devices.size(), -1);
    const bool severalHalls =
        std::ranges::any_of(site.devices, [&](const SiteDevice& it) { return it.hall != site.devices[0].hall; });
    QHash<QString, int> uses;
    QSet<QString> taken;
    bool anyGpus = false;
    const auto add = [&](const std::map<Likeness, std::vector<int>>& alike) {
        for (const auto& [likeness, members] : alike) {
            if (std::ssize(folding.groups) >= limits::importedGroups)
                throw InputError({}, say("its devices fall into more than %1 groups, since their halls or models all "
                                         "differ.",
                                         limits::importedGroups));
            const SiteDevice& first = site.devices[members[0]];
            const QString hall = severalHalls ? '-' + likeness.hall.toLower().replace(' ', '-').remove(']') : QString();
            const QString wanted =
                fittedName(first.isPlaced() ? first.group.text : stemOfGroup(likeness, anyGpus) + hall);
            QString name = wanted;
            while (taken.contains(name))
                name = fittedName(wanted, '-' + QString::number(++uses[wanted] + 1));
            taken.insert(name);
            SiteGroup group{GroupId(name),
                            {likeness.role, {}, static_cast<int>(members.size()), HallId(likeness.hall)},
                            members,
                            likeness.cablesEach,
                            likeness.role == Role::Server && !likeness.lacksGpus,
                            first.isPlaced()};
            if (group.isPlaced)
                std::ranges::stable_sort(group.members, {}, [&](int it) { return site.devices[it].index; });
            for (const int member : members)
                folding.groupOf[member] = static_cast<int>(folding.groups.size());
            anyGpus = anyGpus || group.hasGpus;
            folding.groups.push_back(group);
        }
    };
    add(hostsByLikeness(folding, settings));
    add(switchesByLikeness(folding));
}

} // namespace fabricast::importing
