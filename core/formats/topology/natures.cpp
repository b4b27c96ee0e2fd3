#include "core/formats/topology/inference.h"
#include "core/formats/topology/names.h"

#include <QSet>

#include <map>

/// Which devices are hosts, and which are switches.
namespace fabricast::importing {
namespace {

/// An assumption: eight NICs on four planes, and four more on other networks.
constexpr int mostCablesOfHost = 36;
/// An assumption: a host that numbers its ports gets no further than this, unless it uses them all.
constexpr int highestPortOfHost = 16;

struct PortEvidence {
    Nature nature = Nature::Unknown;
    int cables = 0;
    int highestNumber = 0;
    int toManagementPorts = 0;
    bool isOnlyEthernet = true; ///< "Ethernet1" or "eth1/2", as switches mostly and hosts sometimes call a port

    [[nodiscard]] bool isNumberedAsSwitch() const { return highestNumber > std::max(highestPortOfHost, cables); }
};

std::vector<PortEvidence> portEvidenceOf(const Site& site) {
    std::vector<PortEvidence> all(site.devices.size());
    PortNatures natureOf;
    QHash<QString, int> numbers;
    for (const SiteCable& cable : site.cables) {
        for (const int end : {0, 1}) {
            const Plug& plug = cable.ends[end];
            PortEvidence& own = all[plug.device];
            if (natureOf(plug.port) == Nature::Management) {
                all[cable.ends[1 - end].device].toManagementPorts +=
                    natureOf(cable.ends[1 - end].port) == Nature::Management ? 0 : 1;
                continue;
            }
            own.nature = std::max(own.nature, natureOf(plug.port));
            if (!numbers.contains(plug.port))
                numbers[plug.port] = numberOfPort(plug.port);
            own.highestNumber = std::max(own.highestNumber, numbers[plug.port]);
            own.isOnlyEthernet = own.isOnlyEthernet && plug.port.startsWith(u"eth", Qt::CaseInsensitive);
            ++own.cables;
        }
    }
    return all;
}

/// A console server or an out-of-band switch has a few uplinks, and all its other cables end at management ports.
bool servesManagementPorts(const SiteDevice& device, const PortEvidence& ports) {
    const int others = ports.cables - ports.toManagementPorts;
    const int timesAsMany = device.nature == Nature::Unknown ? 1 : 3;
    return ports.toManagementPorts > 0 && others <= 4 && ports.toManagementPorts >= timesAsMany * others;
}

void setNature(SiteDevice& device, Nature nature, RoleBasis basis, const QString& why) {
    device.nature = nature;
    device.whyNature = {basis, why};
}

QString whatTheNameSuggests(Nature nature) {
    switch (nature) {
    case Nature::Host: return say("Its name suggests a host.");
    case Nature::Switch: return say("Its name suggests a switch.");
    case Nature::Panel: return say("Its name suggests a patch panel.");
    default: return say("Its name suggests management or other equipment.");
    }
}

QString whatTheFileStates(Nature nature) {
    switch (nature) {
    case Nature::Host: return say("The file says that it is a host.");
    case Nature::Switch: return say("The file says that it is a switch.");
    case Nature::Panel: return say("The file says that it is a patch panel.");
    default: return say("The file says that it is for management, or lies outside the fabric.");
    }
}

void readPorts(SiteDevice& device, const PortEvidence& ports) {
    if (ports.nature == Nature::Switch && ports.isOnlyEthernet && ports.cables <= highestPortOfHost &&
        hintOfName(device.name).nature == Nature::Host)
        return;
    if (ports.nature == Nature::Host)
        setNature(device, Nature::Host, RoleBasis::Wiring, say("Its ports are those of a host."));
    else if (ports.nature == Nature::Switch || ports.isNumberedAsSwitch())
        setNature(device, Nature::Switch, RoleBasis::Wiring, say("Its ports are those of a switch."));
}

/// The words of the name and of the file's labels. Those that hint at both natures leave it to the wiring.
void readWords(SiteDevice& device) {
    const Nature named = hintOfName(device.name, device.nature).nature;
    const Nature labelled = hintOfName(device.description + ' ' + device.group.text, device.nature).nature;
    if (named > Nature::Switch || (named == Nature::Unknown && labelled > Nature::Switch))
        return setNature(device, std::max(named, labelled), RoleBasis::Name,
                         whatTheNameSuggests(std::max(named, labelled)));
    if (device.nature != Nature::Unknown)
        return;
    const bool isMixed = named == Nature::Switch && endsAsHostName(device.name);
    if (labelled == Nature::Host && (named != Nature::Switch || isMixed))
        setNature(device, labelled, RoleBasis::Name, say("The file describes it as a computer."));
    else if (labelled == Nature::Switch && named != Nature::Host)
        setNature(device, labelled, RoleBasis::Name, say("The file describes it as a switch."));
    else if (named != Nature::Unknown && !isMixed)
        setNature(device, named, RoleBasis::Name, whatTheNameSuggests(named));
}

/// What the wiring says of the devices that gave nothing away, or only a hint.
class WiringReader {
public:
    explicit WiringReader(Site& site)
        : m_site(site), m_neighbours(neighboursOf(site)), m_cables(site.devices.size()), m_seen(site.devices.size()) {
        for (const SiteCable& cable : site.cables)
            for (const Plug& plug : cable.ends)
                ++m_cables[plug.device];
    }

    void run() {
        correctSupposedHosts();
        if (std::ranges::none_of(m_site.devices, [](const SiteDevice& it) { return it.nature == Nature::Unknown; }))
            return;
        survey();
        for (const std::vector<int>& family : unknownFamilies())
            if (natureOf(family[0]) == Nature::Unknown)
                judge(family);
    }

private:
    struct Seen {
        std::optional<Role> tier; ///< stated, or in its name
        bool carriesHosts = false;
        bool isBesideCarrier = false;
        bool hasSpine = false;  ///< a known switch that is no leaf is among its neighbours
        std::size_t widest = 0; ///< the most neighbours that one of its neighbours has, hosts and leaves apart
    };

    [[nodiscard]] Nature natureOf(int device) const { return m_site.devices[device].nature; }
    [[nodiscard]] bool isLeaf(int device) const {
        return m_seen[device].carriesHosts || m_seen[device].tier == Role::Leaf;
    }
    [[nodiscard]] bool isUpper(int device) const {
        return m_seen[device].tier == Role::Spine || m_seen[device].tier == Role::Core;
    }

    /// Hosts forward nothing, so a device through which other hosts reach the fabric is none, whatever it is called.
    [[nodiscard]] bool forwardsForHosts(int device, const std::vector<bool>& reachesFabric) const {
        int dependent = 0, smaller = 0;
        for (const int other : m_neighbours[device]) {
            if (natureOf(other) != Nature::Host)
                continue;
            const bool isSmaller = m_cables[other] < m_cables[device];
            const bool isSure = m_site.devices[other].whyNature.basis < RoleBasis::Name;
            dependent += !reachesFabric[other] && (reachesFabric[device] || isSmaller || isSure) ? 1 : 0;
            smaller += isSmaller && reachesFabric[device] ? 1 : 0;
        }
        return dependent >= 2 || smaller >= 4;
    }

    void correctSupposedHosts() {
        std::vector<bool> reachesFabric(m_site.devices.size());
        std::vector<int> supposed;
        QStringList stems;
        for (const SiteDevice& device : m_site.devices)
            stems.append(stemOf(device.name));
        for (int device = 0; device < m_site.deviceCount(); ++device) {
            // Devices of one family that are cabled to each other are likelier to be switches than hosts.
            reachesFabric[device] = std::ranges::any_of(m_neighbours[device], [&](int it) {
                return natureOf(it) != Nature::Host || stems.at(it) == stems.at(device);
            });
            if (natureOf(device) == Nature::Host && m_site.devices[device].whyNature.basis == RoleBasis::Name)
                supposed.push_back(device);
        }
        std::vector<int> switches;
        std::ranges::copy_if(supposed, std::back_inserter(switches),
                             [&](int it) { return forwardsForHosts(it, reachesFabric); });
        QSet<QString> misleading;
        for (const int device : switches) {
            setNature(m_site.devices[device], Nature::Switch, RoleBasis::Wiring, say("Hosts are cabled to it."));
            misleading.insert(stems.at(device));
        }
        for (const int device : supposed)
            if (natureOf(device) == Nature::Host && misleading.contains(stems.at(device)))
                m_site.devices[device].nature = Nature::Unknown;
    }

    void noteHost(int host) {
        for (const int leaf : m_neighbours[host]) {
            if (std::exchange(m_seen[leaf].carriesHosts, true))
                continue;
            ++m_carriers;
            for (const int other : m_neighbours[leaf])
                m_seen[other].isBesideCarrier = true;
        }
    }

    void survey() {
        for (int device = 0; device < m_site.deviceCount(); ++device) {
            if (const SiteDevice& it = m_site.devices[device]; it.isHost())
                noteHost(device);
            else
                m_seen[device].tier = it.role ? it.role : tierInName(it);
        }
        for (int device = 0; device < m_site.deviceCount(); ++device) {
            if (natureOf(device) == Nature::Host || isLeaf(device) || m_seen[device].tier == Role::Border)
                continue;
            for (const int other : m_neighbours[device]) {
                m_seen[other].hasSpine = m_seen[other].hasSpine || natureOf(device) == Nature::Switch;
                m_seen[other].widest = std::max(m_seen[other].widest, m_neighbours[device].size());
            }
        }
    }

    /// The unknown devices in families, largest first. Where one stem names hosts and switches alike, their counts of
    /// cables tell them apart.
    [[nodiscard]] std::vector<std::vector<int>> unknownFamilies() const {
        QStringList stems;
        for (const SiteDevice& device : m_site.devices)
            stems.append(device.nature == Nature::Unknown ? '/' + stemOf(device.name) : QString());
        QSet<QString> mixed;
        for (const SiteCable& cable : m_site.cables)
            if (stems[cable.ends[0].device] == stems[cable.ends[1].device])
                mixed.insert(stems[cable.ends[0].device]);
        std::map<std::pair<int, QString>, std::vector<int>> byName;
        for (int device = 0; device < m_site.deviceCount(); ++device)
            if (!stems[device].isEmpty() && m_cables[device] > 0)
                byName[{mixed.contains(stems[device]) ? m_cables[device] : 0, stems[device]}].push_back(device);
        std::vector<std::vector<int>> families;
        families.reserve(byName.size());
        for (const auto& family : byName)
            families.push_back(family.second);
        std::ranges::stable_sort(families, std::greater<>(), &std::vector<int>::size);
        return families;
    }

    [[nodiscard]] bool cannotBeHost(int device, const std::vector<int>& family) const {
        const auto& own = m_neighbours[device];
        const auto isKin = [&](int it) { return std::ranges::binary_search(family, it); };
        const auto isBareUpper = [&](int it) { return isUpper(it) && !m_seen[it].carriesHosts; };
        return m_seen[device].carriesHosts || m_cables[device] > mostCablesOfHost || std::ranges::any_of(own, isKin) ||
               (m_cables[device] > 1 && std::ranges::all_of(own, isBareUpper));
    }

    /// Leaves whose spines are some other devices have only hosts left to be cabled to.
    [[nodiscard]] bool hangBelowLeaves(const std::vector<int>& family, const std::vector<int>& above) const {
        const auto hasOtherSpines = [&](int device) {
            const auto& own = m_neighbours[device];
            const auto hasOne = [&](int it) { return m_seen[it].hasSpine || m_seen[it].widest >= 2 * own.size(); };
            return 2 * std::ranges::count_if(own, hasOne) > std::ssize(own);
        };
        const auto isBelowLeaves = [&](int it) { return hasOtherSpines(it) || isSingleOrDualHomed(it); };
        return std::ranges::any_of(above, [&](int it) { return isLeaf(it); }) &&
               std::ranges::none_of(above, [&](int it) { return isUpper(it); }) &&
               std::ranges::any_of(family, hasOtherSpines) && std::ranges::all_of(family, isBelowLeaves);
    }

    /// On one switch, or on a pair of the leaves. A device that reaches all the leaves with hosts is a spine.
    [[nodiscard]] bool isSingleOrDualHomed(int device) const {
        const auto& own = m_neighbours[device];
        const auto reached = std::ranges::count_if(own, [&](int it) { return m_seen[it].carriesHosts; });
        return own.size() == 1 || (own.size() == 2 && (reached == 0 || reached < m_carriers) &&
                                   std::ranges::all_of(own, [&](int it) { return isLeaf(it); }));
    }

    /// Whether a family that is far from all known hosts is the lowest of its tiers, and that tier is one of hosts. Two
    /// tiers of which nothing is known are leaves and spines.
    [[nodiscard]] bool isLowestTier(const std::vector<int>& family, const std::vector<int>& above) const {
        const auto isNearHosts = [&](int it) { return m_seen[it].carriesHosts || m_seen[it].isBesideCarrier; };
        if (std::ranges::all_of(above,
                                [&](int it) { return m_seen[it].tier == Role::Leaf && !m_seen[it].carriesHosts; }))
            return true;
        if (2 * std::ranges::count_if(above, isNearHosts) >= std::ssize(above))
            return false;
        std::size_t joints = 0, ownJoints = 0;
        for (const int upper : above)
            joints += m_neighbours[upper].size();
        for (const int device : family)
            ownJoints += m_neighbours[device].size();
        const bool hasThirdTier = joints > ownJoints;
        const bool isOnSwitches = std::ranges::all_of(above, [&](int it) { return natureOf(it) == Nature::Switch; });
        return family.size() >= above.size() ? hasThirdTier || isOnSwitches
                                             : hasThirdTier && m_carriers == 0 && !isOnSwitches;
    }

    [[nodiscard]] bool areHosts(const std::vector<int>& family, const std::vector<int>& above) const {
        const auto all = [&](const auto& holds) { return std::ranges::all_of(family, holds); };
        if (!all([&](int it) { return !cannotBeHost(it, family); }))
            return false;
        // A name such as "leaf1-server1" or "spine-gpu-1" is a switch's, unless the wiring leaves no doubt.
        if (hintOfName(m_site.devices[family[0]].name).nature == Nature::Switch) {
            const auto isLowSwitch = [&](int it) { return natureOf(it) == Nature::Switch && !isUpper(it); };
            return (hangBelowLeaves(family, above) ||
                    all([&](int it) { return !isUpper(it) && isSingleOrDualHomed(it); })) &&
                   std::ranges::all_of(above, isLowSwitch);
        }
        return hangBelowLeaves(family, above) || all([&](int it) { return isSingleOrDualHomed(it); }) ||
               isLowestTier(family, above);
    }

    void judge(const std::vector<int>& family) {
        std::vector<int> above;
        for (const int device : family)
            above.insert(above.end(), m_neighbours[device].begin(), m_neighbours[device].end());
        std::ranges::sort(above);
        above.erase(std::unique(above.begin(), above.end()), above.end());
        const bool hosts = areHosts(family, above);
        for (const int device : family) {
            SiteDevice& it = m_site.devices[device];
            it.isByShape = true;
            if (hosts) {
                setNature(it, Nature::Host, RoleBasis::Wiring, say("It is cabled as a host is."));
                noteHost(device);
            } else {
                setNature(it, Nature::Switch, RoleBasis::Wiring,
                          m_seen[device].carriesHosts ? say("Hosts are cabled to it.")
                                                      : say("It is cabled as a switch is."));
            }
        }
    }

    Site& m_site;
    std::vector<std::vector<int>> m_neighbours;
    std::vector<int> m_cables;
    std::vector<Seen> m_seen;
    std::ptrdiff_t m_carriers = 0;
};

} // namespace

void readNatures(Site& site, bool keepsManagement) {
    const std::vector<PortEvidence> ports = portEvidenceOf(site);
    for (int index = 0; index < site.deviceCount(); ++index) {
        SiteDevice& device = site.devices[index];
        if (device.chosen)
            continue;
        const bool isStated = device.nature != Nature::Unknown;
        if (isStated)
            setNature(device, device.nature, RoleBasis::Stated, whatTheFileStates(device.nature));
        else
            readPorts(device, ports[index]);
        if (device.role) {
            device.whyNature.text.clear();
            device.whyRole = {RoleBasis::Stated, say("The file gives this role.")};
        } else if (device.nature <= Nature::Switch) {
            const Nature known = device.nature;
            const RoleReason why = device.whyNature;
            readWords(device);
            if (device.nature <= Nature::Switch && !(isStated && device.isHost()) &&
                servesManagementPorts(device, ports[index]))
                setNature(device, Nature::Management, RoleBasis::Wiring,
                          say("Its cables lead to the console, power or management ports of others."));
            if (keepsManagement && device.nature == Nature::Management)
                setNature(device, known, why.basis, why.text);
        } else if (keepsManagement && device.nature == Nature::Management) {
            device.nature = Nature::Unknown;
        }
    }
}

void tellHostsFromSwitches(Site& site) {
    WiringReader(site).run();
}

} // namespace fabricast::importing
