#include "core/formats/topology/inference.h"
#include "core/formats/topology/names.h"

#include <QSet>

namespace fabricast::importing {
namespace {

/// An assumption: no cable inside a hall is as long as this.
constexpr Metres betweenHalls(300);

bool hallsFromNames(Site& site) {
    QStringList halls;
    for (const SiteDevice& device : site.devices) {
        halls.append(hallInName(device.name));
        if (halls.last().isEmpty() && device.role == Role::Leaf)
            return false;
    }
    QSet<QString> different(halls.begin(), halls.end());
    different.remove({});
    if (different.size() < 2)
        return false;
    for (int device = 0; device < site.deviceCount(); ++device)
        site.devices[device].hall = halls[device];
    site.guess(say("The halls are read from the devices' names: %1.", someOf(different.values())));
    return true;
}

void hallsFromLengths(Site& site) {
    const auto isShort = [](const SiteCable& it) { return it.length.value_or(Metres(0)) < betweenHalls; };
    const std::vector<int> part = partsOf(site, isShort);
    // A switch whose cables are all long is in the hall of a neighbour, and no hall of its own.
    QMap<int, QString> halls;
    for (const SiteCable& cable : site.cables)
        for (const Plug& plug : cable.ends)
            if (isShort(cable) && site.devices[plug.device].isHost())
                halls[part[plug.device]];
    const bool parted = std::ranges::any_of(
        site.cables, [&](const SiteCable& it) { return part[it.ends[0].device] != part[it.ends[1].device]; });
    if (!parted || halls.size() < 2)
        return;
    int number = 0;
    for (QString& hall : halls) {
        hall = number < 26 ? QString(QChar('A' + number)) : QString::number(number + 1);
        ++number;
    }
    for (int device = 0; device < site.deviceCount(); ++device)
        site.devices[device].hall = halls.value(part[device]);
    site.guess(
        say("The site is taken for %1 halls, which only cables of %2 or more join.", halls.size(), betweenHalls));
}

/// A device with no hall gets that of the nearest one that has one.
void spreadHalls(Site& site) {
    const Attachments attachments = attachmentsOf(site);
    std::vector<int> queue;
    QSet<QString> halls;
    for (int device = 0; device < site.deviceCount(); ++device) {
        if (!site.devices[device].hall.isEmpty()) {
            queue.push_back(device);
            halls.insert(site.devices[device].hall);
        }
    }
    QStringList placed;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Attachment& attachment : attachments[queue[next]]) {
            if (SiteDevice& peer = site.devices[attachment.peer]; peer.hall.isEmpty()) {
                peer.hall = site.devices[queue[next]].hall;
                placed.append(peer.name);
                queue.push_back(attachment.peer);
            }
        }
    }
    if (halls.size() > 1 && !placed.isEmpty())
        site.guess(say("These are put in the hall of a neighbour: %1.", someOf(placed)));
}

} // namespace

void assignHalls(Site& site) {
    const auto hasHall = [](const SiteDevice& it) { return !it.hall.isEmpty(); };
    if (std::ranges::none_of(site.devices, hasHall) && !hallsFromNames(site))
        hallsFromLengths(site);
    if (std::ranges::any_of(site.devices, hasHall) && !std::ranges::all_of(site.devices, hasHall))
        spreadHalls(site);
    for (SiteDevice& device : site.devices)
        if (device.hall.isEmpty())
            device.hall = "A";
}

} // namespace fabricast::importing
