#include "core/formats/topology/folding.h"
#include "core/formats/topology/gpu_counts.h"
#include "core/formats/topology/inference.h"
#include "core/formats/topology/names.h"

#include <QSet>

/// What each host is for. It has GPUs only where something says so.
namespace fabricast::importing {
namespace {

/// Assumptions. Other hosts have one or two NICs on a fabric, and storage up to eight, but on a few switches.
constexpr int fewestNicsOfGpuServer = 4;
constexpr int railsOfGpuServer = 8;
constexpr double slowestNicOfGpuServer = 100; // Gbit/s

using HostFamilies = std::map<QString, std::vector<int>>;

HostFamilies hostFamiliesOf(const Site& site) {
    HostFamilies families;
    for (int device = 0; device < site.deviceCount(); ++device)
        if (const SiteDevice& it = site.devices[device]; it.isHost())
            families[it.isPlaced()    ? it.group.text
                     : it.loneAdapter ? QString()
                                      : stemOf(it.tellingName()) + it.model]
                .push_back(device);
    return families;
}

/// How many cables each host would have if none were missing: as many as most of its family have.
std::vector<int> wholeCounts(const Folding& folding, const HostFamilies& families) {
    std::vector<int> whole(folding.site.devices.size());
    std::vector<int> ofAll;
    for (const auto& [stem, family] : families)
        for (const int host : family)
            ofAll.push_back(static_cast<int>(folding.attachments[host].size()));
    const int commonCount = commonest(ofAll).first;
    for (const auto& [stem, family] : families) {
        std::vector<int> counts;
        std::map<int, int> hostsWith;
        for (const int host : family) {
            counts.push_back(static_cast<int>(folding.attachments[host].size()));
            ++hostsWith[counts.back()];
        }
        // A count stands for itself if it is not just short of one that is as common, as when a leaf is down.
        std::map<int, int> wholeOf;
        for (const auto& [count, hosts] : hostsWith) {
            // Hosts with names of their own are held to the whole site.
            wholeOf[count] =
                family.size() < 4 && count < commonCount && 4 * count >= 3 * commonCount ? commonCount : count;
            for (const auto& [larger, others] : hostsWith) {
                const bool isJustShort = 4 * count >= 3 * larger && 4 * others >= hosts;
                if (larger > count && (isJustShort || (hosts < 4 && others >= 2 * hosts)))
                    wholeOf[count] = larger;
            }
        }
        const int usual = commonest(counts).first;
        for (std::size_t at = 0; at < family.size(); ++at)
            whole[family[at]] =
                folding.site.devices[family[at]].isPlaced() || folding.site.isSketch ? usual : wholeOf[counts[at]];
    }
    return whole;
}

/// What a family of hosts shows of its NICs.
struct FamilyNics {
    double rate = 0;           ///< the commonest, or 0 if the file gives none
    int switches = 0;          ///< the commonest count of those that one host is on
    int adapters = 0;          ///< that the numbers of most hosts' ports imply
    bool hasOddOneOut = false; ///< only one of several has many cables, as a host that is multi-homed for a test
    bool isOnboard = true;     ///< all its ports are named as those on a server's board
};

FamilyNics nicsOfFamily(const Folding& folding, const std::vector<int>& family, const std::vector<int>& whole) {
    std::vector<double> rates;
    std::vector<int> switches, adapters;
    QHash<QString, int> implied;
    bool isOnboard = true;
    for (const int host : family) {
        QSet<int> peers;
        int most = 0;
        for (const Attachment& attachment : folding.attachments[host]) {
            const SiteCable& cable = folding.site.cables[attachment.cable];
            if (cable.rate)
                rates.push_back(cable.rate->value);
            const QString& port = cable.ends[attachment.end].port;
            if (!implied.contains(port))
                implied[port] = adaptersImpliedBy(port);
            most = std::max(most, implied[port]);
            isOnboard = isOnboard && isOnboardPort(port);
            peers.insert(attachment.peer);
        }
        switches.push_back(static_cast<int>(peers.size()));
        adapters.push_back(most);
    }
    const auto wellCabled = std::ranges::count_if(family, [&](int it) { return whole[it] >= fewestNicsOfGpuServer; });
    return {commonest(rates).first, commonest(switches).first, commonest(adapters).first,
            family.size() > 2 && wellCabled == 1, isOnboard};
}

struct HostVerdict {
    DeviceRole use = DeviceRole::Host;
    RoleReason why;
    bool isByCountAlone = false; ///< of its NICs, and storage may have as many
};

/// By its `gpus`, or by a model of the catalog.
std::optional<bool> isStatedToHaveGpus(const SiteDevice& host) {
    std::optional<bool> has;
    if (const auto known = host.model.isEmpty() ? std::nullopt : builtInServerLike(host.model))
        has = builtInCatalog().servers[*known].gpus > 0;
    else if (!host.model.isEmpty() && (suggestsGpus(host.model + " model") || gpusSpelledOut(host)))
        has = true;
    for (const auto& [key, text] : host.figures)
        if (key == "gpus")
            has = text.trimmed() != "0";
    return has;
}

std::optional<HostVerdict> statedUse(const SiteDevice& host, bool domainsAreRacks) {
    using enum DeviceRole;
    const auto stated = [](DeviceRole use, const QString& why) { return HostVerdict{use, {RoleBasis::Stated, why}}; };
    if (host.role == Role::Storage)
        return stated(Storage, say("The file gives this role."));
    if (const auto has = isStatedToHaveGpus(host); has && (*has || !host.isPlaced()))
        return *has ? stated(GpuServer, say("The file gives its GPUs, or a model that has some."))
                    : stated(Host, say("The file gives it no GPUs."));
    if (host.isPlaced() || suggestsGpus(host.description + " role"))
        return stated(GpuServer, say("The file gives this role."));
    if (suggestsService(host.statedRole))
        return stated(Host, say("The file gives this role."));
    if (domainsAreRacks && !host.nvlinkDomain.isEmpty())
        return stated(GpuServer, say("The file puts it in an NVLink domain."));
    return std::nullopt;
}

HostVerdict inferredUse(const SiteDevice& host, int cables, const FamilyNics& nics, bool isSketch) {
    using enum DeviceRole;
    const bool isWired = !isSketch && (nics.rate == 0 ? !nics.isOnboard : nics.rate >= slowestNicOfGpuServer);
    const bool hasManyNics = isWired && cables >= (nics.hasOddOneOut ? railsOfGpuServer : fewestNicsOfGpuServer);
    const bool isNamedForGpus = suggestsGpus(host.tellingName()) || gpusSpelledOut(host);
    if (hasManyNics && cables >= railsOfGpuServer && nics.switches >= railsOfGpuServer)
        return {GpuServer, {RoleBasis::Wiring, say("It has a NIC on each of eight rails or more.")}};
    if (!(hasManyNics && isNamedForGpus)) {
        if (hintOfName(host.tellingName() + ' ' + host.description + ' ' + host.model, Nature::Host).role ==
            Role::Storage)
            return {Storage, {RoleBasis::Name, say("Its name or model suggests storage.")}};
        if (suggestsService(host.tellingName()))
            return {Host, {RoleBasis::Name, say("Its name suggests a login, management or CPU node.")}};
    }
    if (hasManyNics)
        return {GpuServer,
                {RoleBasis::Wiring, say("It has four NICs or more on the fabric.")},
                !isNamedForGpus && nics.adapters < railsOfGpuServer};
    if (isNamedForGpus)
        return {GpuServer, {RoleBasis::Name, say("Its name suggests GPUs.")}};
    if (isWired && nics.adapters >= railsOfGpuServer)
        return {GpuServer, {RoleBasis::Wiring, say("Its adapters are numbered as in a server with eight or more.")}};
    return {Host, {RoleBasis::None, say("Nothing shows that it has GPUs.")}};
}

/// The user's choice outweighs a model and figures that contradict it.
HostVerdict chosenUse(SiteDevice& host, DeviceRole use) {
    const bool wantsGpus = use == DeviceRole::GpuServer;
    if (isStatedToHaveGpus(host).value_or(wantsGpus) != wantsGpus) {
        host.model.clear();
        host.figures.clear();
    }
    return {use, host.whyRole};
}

/// The GPU servers of which more is known than the count of their NICs.
class SureServers {
public:
    SureServers(const Folding& folding, const std::vector<HostBuild>& builds, const std::vector<bool>& isByCountAlone)
        : m_folding(folding) {
        std::vector<std::pair<int, double>> nics;
        for (int device = 0; device < folding.site.deviceCount(); ++device) {
            if (builds[device].use != DeviceRole::GpuServer || isByCountAlone[device])
                continue;
            nics.emplace_back(builds[device].cables, builds[device].rate);
            for (const Attachment& attachment : folding.attachments[device])
                m_leaves.insert(attachment.peer);
        }
        m_count = nics.size();
        std::tie(m_cables, m_rate) = commonest(nics).first;
    }

    /// Hosts with half their bandwidth, that are fewer or hang on their leaves, are likelier to serve them.
    [[nodiscard]] bool outweigh(const std::vector<int>& hosts, const HostBuild& build) const {
        const double speedup = m_rate > 0 && build.rate > 0 ? m_rate / build.rate : 1;
        const bool sharesLeaves = std::ranges::any_of(m_folding.attachments[hosts[0]],
                                                      [&](const Attachment& it) { return m_leaves.contains(it.peer); });
        return m_cables * speedup >= 2 * build.cables && (sharesLeaves || hosts.size() <= m_count) &&
               !looksLikeTrays(m_folding, {.members = hosts, .cablesEach = build.cables});
    }

private:
    const Folding& m_folding;
    QSet<int> m_leaves;
    std::size_t m_count = 0;
    int m_cables = 0;
    double m_rate = 0;
};

/// Four NICs show GPUs only where the site's other servers do not have far more.
void weighCounts(Folding& folding, const HostFamilies& families, const std::vector<bool>& isByCountAlone,
                 const ImportSettings& settings, std::vector<HostBuild>& builds) {
    Site& site = folding.site;
    const SureServers sure(folding, builds, isByCountAlone);
    QStringList outweighed, unrated;
    for (const auto& [stem, family] : families) {
        std::map<int, std::vector<int>> byCables;
        for (const int host : family)
            if (isByCountAlone[host] && builds[host].cables < railsOfGpuServer)
                byCables[builds[host].cables].push_back(host);
        for (const auto& [cables, hosts] : byCables) {
            const bool isOutweighed = sure.outweigh(hosts, builds[hosts[0]]);
            for (const int host : hosts) {
                SiteDevice& it = site.devices[host];
                if (isOutweighed) {
                    builds[host].use = DeviceRole::Host;
                    it.whyRole = {RoleBasis::Wiring, say("It has at most half the bandwidth of the GPU servers.")};
                    outweighed.append(it.name);
                } else if (!settings.rate && !folding.site.cables[folding.attachments[host][0].cable].rate) {
                    unrated.append(it.name);
                }
            }
        }
    }
    if (!outweighed.isEmpty())
        site.doubt(say("These hosts have several NICs, but at most half the bandwidth of the GPU servers, so they get "
                       "no GPUs. Choose the role of any that have some: %1.",
                       someOf(outweighed)));
    if (!unrated.isEmpty())
        site.doubt(say("Only the count of their NICs, whose rate is not given, says that these hosts have GPUs. Choose "
                       "their role to be sure: %1.",
                       someOf(unrated)));
}

} // namespace

std::vector<HostBuild> hostBuildsOf(Folding& folding, const ImportSettings& settings) {
    Site& site = folding.site;
    const HostFamilies families = hostFamiliesOf(site);
    const std::vector<int> whole = wholeCounts(folding, families);
    std::vector<HostBuild> builds(site.devices.size());
    std::vector<int> undecided;
    std::vector<bool> isByCountAlone(site.devices.size());
    // Slurm's blocks may stand for other things than NVLink domains.
    const bool domainsAreRacks = holdsTrays(site);
    bool anyGpus = false;
    for (const auto& [stem, family] : families) {
        const FamilyNics nics = nicsOfFamily(folding, family, whole);
        for (const int device : family) {
            SiteDevice& host = site.devices[device];
            const auto stated = host.chosen ? chosenUse(host, *host.chosen) : statedUse(host, domainsAreRacks);
            const HostVerdict verdict = stated ? *stated : inferredUse(host, whole[device], nics, site.isSketch);
            host.whyRole = verdict.why;
            isByCountAlone[device] = verdict.isByCountAlone && !folding.attachments[device].empty();
            // A GPU server with a name of its own and slow cables has a fault. Any other family is just slower.
            const bool hasOwnRate = !host.isPlaced() && (family.size() > 1 || verdict.use != DeviceRole::GpuServer);
            builds[device] = {verdict.use, whole[device], hasOwnRate ? nics.rate : 0};
            anyGpus = anyGpus || (verdict.use == DeviceRole::GpuServer && !host.chosen);
            if (verdict.why.basis == RoleBasis::None)
                undecided.push_back(device);
        }
    }
    weighCounts(folding, families, isByCountAlone, settings, builds);
    if (!anyGpus && (settings.gpus || builtInCatalog().servers.value(settings.serverModel, {.gpus = 0}).gpus > 0)) {
        for (const int device : undecided) {
            builds[device].use = DeviceRole::GpuServer;
            site.devices[device].whyRole = {RoleBasis::Chosen, say("You gave the servers' model or GPUs.")};
        }
    }
    std::vector<double> rates;
    for (const HostBuild& build : builds)
        if (build.use == DeviceRole::GpuServer && build.rate > 0)
            rates.push_back(build.rate);
    const double usual = commonest(rates).first;
    for (int device = 0; device < site.deviceCount(); ++device)
        if (HostBuild& it = builds[device];
            it.use == DeviceRole::GpuServer && it.rate == 0 && !site.devices[device].isPlaced())
            it.rate = usual;
    return builds;
}

} // namespace fabricast::importing
