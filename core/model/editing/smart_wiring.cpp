#include "core/model/editing/smart_wiring.h"

#include "core/base/characters.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/model/design/wiring.h"
#include "core/model/editing/structure.h"

#include <numeric>

namespace fabricast {
namespace {

constexpr Metres assumedHallDistance{500}; // the reach of DR4 optics
constexpr int mostLinksPerPair = 1024;

bool fitsIn(const Catalog& catalog, Option option, const Bundle& bundle) {
    if (cableCount(catalog, option, bundle) > limits::cables)
        return false;
    option.bundles.insert(BundleId(freeName("trial", namesOf(option.bundles))), bundle);
    return freePorts(catalog, option, bundle.from) >= 0 && freePorts(catalog, option, bundle.to) >= 0;
}

Pattern accessPattern(const Catalog& catalog, const Option& option, Bundle bundle) {
    const Group hosts = option.groups[bundle.from];
    const int nics = catalog.servers[hosts.model].nics;
    const int leaves = option.groups[bundle.to].count;
    const bool railsLineUp = nics > 1 && leaves % nics == 0 && hosts.count >= leaves / nics;
    if (hosts.role == Role::Server && railsLineUp)
        return Pattern::Rail;
    bundle.pattern = Pattern::Tor;
    if (fitsIn(catalog, option, bundle))
        return Pattern::Tor;
    bundle.pattern = Pattern::Rail;
    return fitsIn(catalog, option, bundle) ? Pattern::Rail : Pattern::Tor;
}

/// The number of switches in each of the pods that a group's downlinks cut it into.
int podSize(const Option& option, const GroupId& group) {
    int pods = 1;
    for (const Bundle& bundle : option.bundles)
        if (bundle.pattern == Pattern::Mesh && (bundle.from == group || bundle.to == group))
            pods = std::max(pods, bundle.blocks);
    return std::max(1, option.groups[group].count / pods);
}

/// As many uplinks as downlinks, as far as the ports allow. Where a full mesh cannot fit, leaves are cut into pods and
/// higher tiers into planes, as few as will do.
void sizeUplinks(const Catalog& catalog, const Option& option, Bundle& bundle) {
    const Group lower = option.groups[bundle.from];
    const Group upper = option.groups[bundle.to];
    const Gbps rate = cableRate(catalog, option, bundle);
    const PortUse below = portUse(catalog, option, bundle.from);
    const double wantedPorts = below.used > 0 ? below.used : below.available / 2.0;
    const double perCable = portsTaken(rate, catalog, lower);
    const auto room = static_cast<int>((below.available - below.used) / perCable);
    const int wanted = static_cast<int>(std::ceil(wantedPorts / perCable));
    const auto roomAbove = static_cast<int>(freePorts(catalog, option, bundle.to) / portsTaken(rate, catalog, upper));

    const bool pods = lower.role == Role::Leaf;
    const int common = std::gcd(pods ? lower.count : podSize(option, bundle.from), upper.count);
    for (int cuts = 1; cuts <= common; ++cuts) {
        const int up = upper.count / cuts;
        const int down = (lower.count + cuts - 1) / cuts;
        if (common % cuts != 0 || up > room || down > roomAbove)
            continue;
        (pods ? bundle.blocks : bundle.planes) = cuts;
        if (upper.role != Role::Border)
            bundle.links = std::min({(wanted + up - 1) / up, room / up, roomAbove / down, mostLinksPerPair});
        return;
    }
}

QString stemFor(const Group& lower, const Group& upper) {
    if (isHost(lower.role))
        return lower.role == Role::Storage ? "storage" : "access";
    return lower.role == upper.role ? "peer" : lower.role == Role::Leaf ? "up" : keyOf(upper.role);
}

void checkJoinable(const Option& option, const GroupId& one, const GroupId& other) {
    if (one == other)
        throw InputError({}, say("Choose two different groups to wire."));
    if (isHost(option.groups[one].role) && isHost(option.groups[other].role))
        throw InputError({}, say("Servers and storage forward nothing. Wire each of them to switches."));
    for (const auto& [name, bundle] : option.bundles.asKeyValueRange())
        if ((bundle.from == one && bundle.to == other) || (bundle.from == other && bundle.to == one))
            throw InputError({}, say("Bundle %1 already joins these. Select it to change its cables.", name));
}

} // namespace

Proposal proposeBundle(const Catalog& catalog, const Option& option, const GroupId& one, const GroupId& other) {
    checkJoinable(option, one, other);
    const bool swap = tierOf(option.groups[one].role) > tierOf(option.groups[other].role);
    Bundle bundle{.from = swap ? other : one, .to = swap ? one : other};
    const Group lower = option.groups[bundle.from];
    const Group upper = option.groups[bundle.to];

    if (isHost(lower.role))
        bundle.pattern = accessPattern(catalog, option, bundle);
    else if (tierOf(lower.role) == tierOf(upper.role))
        bundle.planes = std::min(lower.count, upper.count);
    else
        sizeUplinks(catalog, option, bundle);

    const QStringList taken = namesOf(option.bundles);
    if (lower.hall == upper.hall)
        return {BundleId(nameInHall(stemFor(lower, upper), lower.hall, taken)), bundle,
                fitsIn(catalog, option, bundle)};
    bundle.length = assumedHallDistance;
    bundle.assumed = QStringList{"length_m"};
    return {BundleId(freeName("between", taken)), bundle, fitsIn(catalog, option, bundle)};
}

double freePorts(const Catalog& catalog, const Option& option, const GroupId& group) {
    const PortUse use = portUse(catalog, option, group);
    return use.available - use.used;
}

QString nameInHall(const QString& stem, const HallId& hall, const QStringList& taken) {
    constexpr qsizetype longestSuffix = 12;
    QString suffix = firstCharacters(hall.text.toLower(), longestSuffix).simplified().replace(' ', '-');
    return freeName(stem + '-' + suffix.remove('[').remove(']'), taken);
}

} // namespace fabricast
