// How the switches' buffers limit the headroom and the credits of lossless links.
#include "core/network/link_transport.h"
#include "core/network/wire.h"

#include <numeric>

namespace fabricast {
namespace {

/// The max-min fair share of `whole`: those that want less get all they want. Infinite if there is enough for all.
double fairPart(std::vector<double>& wants, double whole) {
    if (std::reduce(wants.begin(), wants.end()) > whole) {
        std::ranges::sort(wants);
        for (std::size_t at = 0; at < wants.size(); whole -= wants[at++])
            if (const double part = whole / static_cast<double>(wants.size() - at); wants[at] > part)
                return part;
    }
    return std::numeric_limits<double>::infinity();
}

} // namespace

Bytes Network::roomNeededOn(LinkIndex link) const {
    const BundleInfo& bundle = bundleOf(link);
    return headroomNeeded(bundle.rate, bundle.delay,
                          isInfiniBandLink(*this, link) ? largestPayload : settingsAt(head(link)).mtu);
}

Bytes Network::roomOn(LinkIndex link) const {
    const Fabric& receiver = settingsAt(head(link));
    const bool credited = isInfiniBandLink(*this, link);
    // Credits that are typed may be those of long-haul equipment, which has buffers of its own.
    if (credited && receiver.credits)
        return *receiver.credits;
    if (!isSwitch(head(link)))
        return roomNeededOn(link);
    return std::min(!credited && receiver.headroom ? Bytes(*receiver.headroom) : roomNeededOn(link),
                    m_mostRoom[head(link)]);
}

bool Network::mayOverflow(LinkIndex link) const {
    return isSwitch(head(link)) && !isInfiniBandLink(*this, link) &&
           (!isLossless(link) || roomOn(link) < roomNeededOn(link));
}

void Network::shareBuffers() {
    m_mostRoom.assign(switchCount(), Bytes(std::numeric_limits<double>::infinity()));
    std::vector<double> wants;
    for (NodeIndex node = 0; node < switchCount(); ++node) {
        const Fabric& settings = settingsAt(node);
        wants.clear();
        for (const LinkIndex back : linksFrom(node))
            if (isLossless(back) && !(isInfiniBandLink(*this, back) && settings.credits))
                wants.push_back(roomOn(reverseOf(back)).value);
        // Headroom is for what comes after a pause, so one port must still be able to fill up to its threshold.
        const SwitchModel& model = groupOf(deviceOf(node)).model;
        const double buffer = model.buffer.base();
        const double kept = settings.transport == Transport::Roce ? std::min(settings.xoff.base(), buffer / 2) : 0;
        m_mostRoom[node] = Bytes(fairPart(wants, buffer - kept));
        // InfiniBand's receive buffers belong to their ports. A QM9700's share fills 2 km, which is the reach of the
        // FR4 modules that NVIDIA sells for it (MMS4X50-NM). For longer cables it sells MetroX.
        // A model with more ports than any chip has stands for many chips, each with that buffer.
        if (constexpr int mostPortsOnAChip = 144; settings.transport == Transport::InfiniBand)
            m_mostRoom[node] = Bytes(buffer / std::min(model.ports, mostPortsOnAChip));
        m_mayOverflow = m_mayOverflow || std::ranges::any_of(linksFrom(node), [&](LinkIndex back) {
                            return mayOverflow(reverseOf(back));
                        });
    }
}

/// A credit comes back one round trip after it is spent, so a cable carries at most its credits in that time.
void Network::limitByCredits() {
    if (std::ranges::count(m_settings, Transport::InfiniBand, &Fabric::transport) == 0)
        return;
    std::map<std::pair<std::uint32_t, double>, std::uint32_t> starved;
    for (CableIndex cable = 0; cable < cableCount(); ++cable) {
        const LinkIndex link = 2 * cable;
        const double share =
            isInfiniBandLink(*this, link) ? std::min(roomOn(link), roomOn(reverseOf(link))) / roomNeededOn(link) : 1;
        if (share > 1 - 1e-9)
            continue;
        const auto [entry, added] = starved.try_emplace({m_bundleOfCable[cable], share}, m_bundles.size());
        if (added) {
            BundleInfo info = bundleOf(link);
            info.rate = info.rate * share;
            info.starved = true;
            m_bundles.push_back(std::move(info));
        }
        m_bundleOfCable[cable] = entry->second;
    }
}

} // namespace fabricast
