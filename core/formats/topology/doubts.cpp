#include "core/formats/topology/folding.h"
#include "core/formats/topology/names.h"

/// Results that no real GPU fabric has. They are imported, since the file may be a part of one, but never in silence.
namespace fabricast::importing {
namespace {

class Doubter {
public:
    explicit Doubter(Folding& folding) : m_folding(folding), m_site(folding.site) {}

    void doubtHosts() {
        const QStringList hosts = namesOf([&](int it) { return isHostAt(it); });
        const QStringList servers = namesOf([&](int it) { return hasGpus(it); });
        const QStringList undecided =
            namesOf([&](int it) { return isHostAt(it) && m_site.devices[it].whyRole.basis == RoleBasis::None; });
        if (hosts.isEmpty())
            return m_site.doubt(say("There are no GPUs, because the file holds only switches. Give a number of servers "
                                    "for each leaf, or choose the role of any that are servers."));
        if (servers.isEmpty())
            return m_site.doubt(say("There are no GPUs, because nothing shows that any host has some. Choose the role "
                                    "of those that do, or give the servers' model: %1.",
                                    someOf(undecided.isEmpty() ? hosts : undecided)));
        if (4 * undecided.size() >= servers.size())
            tell(say("Nothing shows whether these hosts have GPUs, so they get none. Choose the role of any that do: "
                     "%1."),
                 undecided);
        tell(say("Only the shape of the wiring says that these are GPU servers and not switches. Choose their role to "
                 "be "
                 "sure: %1."),
             namesOf([&](int it) { return hasGpus(it) && isGuessedFromShape(it); }));
        tell(say("These GPU servers number their adapters far beyond their cables, so the file may hold their storage "
                 "network and not the one that their GPUs use: %1."),
             namesOf([&](int it) { return hasGpus(it) && hasUncabledAdapters(it); }));
    }

    void doubtWiring() {
        if (std::ranges::all_of(m_site.devices, &SiteDevice::isHost))
            return m_site.doubt(say("There are no switches: every device is taken for a host."));
        tell(say("These hosts are cabled to other hosts, and a host forwards nothing. Some may be switches: %1."),
             namesOf(
                 [&](int it) { return isHostAt(it) && cablesTo(it, [&](int peer) { return isHostAt(peer); }) > 0; }));
        const auto onlyHosts = [&](int it) {
            return !m_folding.attachments[it].empty() && cablesTo(it, [&](int peer) { return !isHostAt(peer); }) == 0;
        };
        const auto lacksLowerTier = [&](int it) {
            const auto isLower = [&](int peer) {
                return !isHostAt(peer) && m_folding.roleOf(peer) < m_folding.roleOf(it);
            };
            return cablesTo(it, isLower) == 0;
        };
        tell(say("These are spines or core switches, but only hosts are cabled to them: %1."),
             namesOf([&](int it) { return isUpperAt(it) && onlyHosts(it); }));
        tell(say("These are spines or core switches, but no switch of a lower tier is cabled to them: %1."),
             namesOf([&](int it) { return isUpperAt(it) && !onlyHosts(it) && lacksLowerTier(it) && !isPlaced(it); }));
        tell(say("These are spines or core switches, but GPU servers are cabled to them: %1."), namesOf([&](int it) {
                 return isUpperAt(it) && !onlyHosts(it) && !lacksLowerTier(it) && !isPlaced(it) &&
                        cablesTo(it, [&](int peer) { return hasGpus(peer); }) > 0;
             }));
        doubtLeaves();
    }

    void doubtRows(const RowAccount& rows) {
        // A list that has each cable from both of its ends loses half of its rows, and a third of the rest may well be
        // for management.
        if (3 * rows.imported < rows.total)
            m_site.doubt(say("Most of the file is skipped. %1", rows.sentence()));
    }

private:
    [[nodiscard]] bool isHostAt(int device) const { return m_site.devices[device].isHost(); }
    [[nodiscard]] bool isPlaced(int device) const { return m_site.devices[device].isPlaced(); }
    [[nodiscard]] bool hasGpus(int device) const { return m_folding.groups[m_folding.groupOf[device]].hasGpus; }
    [[nodiscard]] bool isUpperAt(int device) const {
        return m_folding.roleOf(device) == Role::Spine || m_folding.roleOf(device) == Role::Core;
    }

    /// Servers below leaves that have spines leave little doubt. Without those, they might be the spines.
    [[nodiscard]] bool isGuessedFromShape(int device) const {
        const SiteDevice& host = m_site.devices[device];
        const auto isSureLeaf = [&](int leaf) { return m_hasSpine[leaf] && !m_site.devices[leaf].isByShape; };
        return host.isByShape && host.whyRole.basis == RoleBasis::Wiring && cablesTo(device, isSureLeaf) == 0;
    }

    [[nodiscard]] bool hasUncabledAdapters(int device) const {
        const auto& own = m_folding.attachments[device];
        return m_folding.groups[m_folding.groupOf[device]].cablesEach <= 2 && !isPlaced(device) &&
               std::ranges::any_of(own, [&](const Attachment& it) {
                   return adaptersImpliedBy(m_site.cables[it.cable].ends[it.end].port) >= 8;
               });
    }

    /// Leaves are seldom joined but in pairs, so many such cables mean that a tier has been missed.
    void doubtLeaves() {
        const auto isLeafAt = [&](int it) { return m_folding.roleOf(it) == Role::Leaf; };
        tell(say("These are leaves, but they have no hosts and join other leaves, as spines do: %1."),
             namesOf([&](int it) {
                 const auto needsSpine = [&](int peer) { return isLeafAt(peer) && !m_hasSpine[peer]; };
                 const auto& own = m_folding.attachments[it];
                 return isLeafAt(it) && !isPlaced(it) && std::ssize(own) == cablesTo(it, needsSpine) &&
                        std::ranges::any_of(own, [&](const Attachment& each) { return each.peer != own[0].peer; });
             }));
    }

    template <class Test>
    [[nodiscard]] std::ptrdiff_t cablesTo(int device, const Test& holds) const {
        return std::ranges::count_if(m_folding.attachments[device],
                                     [&](const Attachment& it) { return holds(it.peer); });
    }

    [[nodiscard]] QStringList namesOf(const std::function<bool(int)>& holds) const {
        QStringList names;
        for (int device = 0; device < m_site.deviceCount(); ++device)
            if (holds(device))
                names.append(m_site.devices[device].name);
        return names;
    }

    [[nodiscard]] std::vector<bool> whichHaveSpines() const {
        std::vector<bool> has(m_site.devices.size());
        for (int device = 0; device < m_site.deviceCount(); ++device)
            has[device] = cablesTo(device, [&](int it) { return isUpperAt(it); }) > 0;
        return has;
    }

    void tell(const QString& sentence, const QStringList& names) {
        if (!names.isEmpty())
            m_site.doubt(sentence.arg(someOf(names)));
    }

    Folding& m_folding;
    Site& m_site;
    std::vector<bool> m_hasSpine = whichHaveSpines();
};

} // namespace

void raiseDoubts(Folding& folding, const RowAccount& rows) {
    Doubter doubter(folding);
    doubter.doubtHosts();
    doubter.doubtWiring();
    doubter.doubtRows(rows);
}

} // namespace fabricast::importing
