#include "core/formats/topology/folding.h"
#include "core/formats/topology/names.h"

#include <set>

/// No file says what was meant, so each device is held to what most of its peers have.
namespace fabricast::importing {
namespace {

using CablesTo = std::map<int, int>;

struct WiringFault {
    ImportRemark remark;
    int device = 0;
};

class FaultFinder {
public:
    explicit FaultFinder(const Folding& folding) : m_folding(folding), m_site(folding.site) {}

    QList<ImportRemark> run() {
        for (const SiteGroup& group : m_folding.groups) {
            if (isHost(group.spec.role) && !group.hasGpus)
                continue;
            const auto isUp = [&](int own, int other) { return m_folding.isAbove(other, own); };
            for (const Peers& peers : peersAmong(m_folding, group.members, isUp)) {
                const std::size_t before = m_faults.size();
                const int odd = compare(peers, group.hasGpus);
                // Where most differ, there is no rule to break.
                if (2 * odd > std::ssize(peers.members))
                    m_faults.resize(before);
                if (group.hasGpus)
                    countCables(group, peers, before);
            }
        }
        QList<ImportRemark> remarks;
        for (const WiringFault& fault : m_faults)
            remarks.append(fault.remark);
        return remarks;
    }

private:
    [[nodiscard]] const QString& nameOf(int device) const { return m_site.devices[device].name; }

    [[nodiscard]] QString nameOf(const Attachment& attachment, bool far) const {
        return m_site.nameOf(m_site.cables[attachment.cable].ends[far ? 1 - attachment.end : attachment.end]);
    }

    [[nodiscard]] CablesTo uplinksOf(int device) const {
        CablesTo cables;
        for (const Attachment& attachment : m_folding.attachments[device])
            if (m_folding.isAbove(attachment.peer, device))
                ++cables[attachment.peer];
        return cables;
    }

    /// What most members have to each of their usual neighbours. A tie goes to the count that is usual for all pairs.
    [[nodiscard]] static CablesTo expectedOf(const Peers& peers, const std::vector<CablesTo>& uplinks) {
        std::map<int, std::vector<int>> counts;
        std::vector<int> all;
        for (const CablesTo& own : uplinks) {
            for (const auto& [upper, cables] : own) {
                counts[upper].push_back(cables);
                all.push_back(cables);
            }
        }
        const int overall = commonest(all).first;
        CablesTo expected;
        for (const auto& [upper, cables] : counts) {
            const auto [count, members] = commonest(cables);
            if (2 * members > std::ssize(uplinks))
                expected[upper] = count;
            else if (std::ranges::binary_search(peers.usual, upper))
                expected[upper] = overall;
        }
        return expected;
    }

    /// Gives the number of members that differ.
    int compare(const Peers& peers, bool areServers) {
        if (peers.members.size() < 2)
            return 0;
        std::vector<CablesTo> uplinks;
        uplinks.reserve(peers.members.size());
        for (const int member : peers.members)
            uplinks.push_back(uplinksOf(member));
        const CablesTo expected = expectedOf(peers, uplinks);
        std::vector<int> whole;
        for (std::size_t at = 0; at < uplinks.size(); ++at) {
            if (uplinks[at] == expected)
                whole.push_back(peers.members[at]);
            else
                tellDifference(peers.members[at], uplinks[at], expected);
        }
        if (areServers)
            compareRails(whole);
        return static_cast<int>(peers.members.size() - whole.size());
    }

    void tellDifference(int device, CablesTo has, CablesTo expected) {
        std::vector<int> lacking;
        for (const auto& [upper, cables] : expected)
            lacking.insert(lacking.end(), std::max(0, cables - has[upper]), upper);
        std::size_t explained = 0;
        for (const Attachment& attachment : m_folding.attachments[device]) {
            const int upper = attachment.peer;
            if (!m_folding.isAbove(upper, device) || has[upper] <= expected[upper])
                continue;
            --has[upper];
            // Of several cables to one switch, nothing tells which is the odd one.
            const bool isOnly = expected[upper] == 0;
            const QString near = isOnly ? nameOf(attachment, false) : nameOf(device);
            const QString far = isOnly ? nameOf(attachment, true) : nameOf(upper);
            tell(RemarkKind::Miswired, device,
                 explained < lacking.size() ? say("A cable from %1 goes to %2. On its peers, that cable goes to %3.",
                                                  near, far, nameOf(lacking[explained++]))
                                            : say("%1 has a cable to %2 that its peers do not have.", near, far));
        }
        for (std::size_t at = explained; at < lacking.size(); ++at) {
            const int upper = lacking[at];
            if (at > explained && upper == lacking[at - 1])
                continue;
            tell(RemarkKind::Missing, device,
                 has[upper] == 0 ? say("%1 has no cable to %2, but its peers have.", nameOf(device), nameOf(upper))
                                 : say("%1 has %2 to %3, and its peers have %4.", nameOf(device),
                                       counted("%n cable", "%n cables", has[upper]), nameOf(upper), expected[upper]));
        }
    }

    /// A server that has the right leaves may still have two of its NICs swapped.
    void compareRails(const std::vector<int>& servers) {
        std::vector<std::vector<int>> rails;
        for (const int server : servers) {
            rails.emplace_back();
            for (const Attachment& attachment : m_folding.attachments[server])
                rails.back().push_back(attachment.peer);
        }
        const auto [usual, count] = commonest(rails);
        for (std::size_t at = 0; at < servers.size() && 2 * count > std::ssize(servers); ++at) {
            for (std::size_t nic = 0; nic < usual.size() && rails[at].size() == usual.size(); ++nic) {
                const Attachment& attachment = m_folding.attachments[servers[at]][nic];
                if (attachment.peer != usual[nic])
                    tell(RemarkKind::Miswired, servers[at],
                         say("A cable from %1 goes to %2. On its peers, that cable goes to %3.",
                             nameOf(attachment, false), nameOf(attachment, true), nameOf(usual[nic])));
            }
        }
    }

    /// When a leaf is down, all of its servers lack the same cable, and only other blocks show it.
    void countCables(const SiteGroup& group, const Peers& peers, std::size_t firstFault) {
        std::set<int> told;
        for (std::size_t at = firstFault; at < m_faults.size(); ++at)
            told.insert(m_faults[at].device);
        QStringList names;
        for (const int server : peers.members)
            if (std::ssize(m_folding.attachments[server]) < group.cablesEach && !told.contains(server))
                names.append(nameOf(server));
        if (!names.isEmpty())
            tell(RemarkKind::Missing, peers.members[0],
                 say("Servers of this kind have %1, and these have fewer: %2.",
                     counted("%n cable", "%n cables", group.cablesEach), someOf(names)));
    }

    void tell(RemarkKind kind, int device, const QString& text) { m_faults.push_back({{kind, text}, device}); }

    const Folding& m_folding;
    const Site& m_site;
    std::vector<WiringFault> m_faults;
};

} // namespace

QList<ImportRemark> wiringFaults(const Folding& folding) {
    return folding.site.isSketch ? QList<ImportRemark>() : FaultFinder(folding).run();
}

} // namespace fabricast::importing
