#pragma once

#include "core/base/sum.h"
#include "core/model/project.h"
#include "core/network/numbering.h"

#include <span>
#include <vector>

namespace fabricast {

using DeviceIndex = std::uint32_t;
/// A switch, or one NIC of a host. Switches come first.
using NodeIndex = std::uint32_t;
using CableIndex = std::uint32_t;
/// One direction of a cable: twice its index, plus one for the way back.
using LinkIndex = std::uint32_t;

constexpr CableIndex cableOf(LinkIndex link) {
    return link / 2;
}

constexpr LinkIndex reverseOf(LinkIndex link) {
    return link ^ 1U;
}

struct GroupInfo {
    GroupId name;
    Group spec;
    ServerModel server; ///< for hosts; storage has no GPUs
    SwitchModel model;  ///< for switches
    DeviceIndex firstDevice = 0;
    int hall = 0; ///< its place in the numbering
};

struct Device {
    std::uint32_t group = 0;
    std::uint32_t settings = 0;
    NodeIndex firstNode = 0;
    std::uint32_t nodes = 1; ///< its NICs, or 1 for a switch
};

struct BundleInfo {
    BundleId name;
    Bundle spec;
    Gbps rate;
    Seconds delay;
    bool betweenHalls = false;
    CableIndex firstCable = 0;
    std::uint32_t cables = 0;
    bool faulty = false;  ///< this stands for the bundle's faulty cables, and has their rate and loss
    bool starved = false; ///< this stands for its cables that lack credits, and has the rate that is left to them

    /// Tells cables apart by their bundle, and by whether they are faulty.
    [[nodiscard]] std::uint64_t kind() const { return 2 * std::uint64_t{firstCable} + (faulty ? 1 : 0); }
};

/// An option expanded to flat arrays of devices and directed links. Groups and bundles are listed in the order of their
/// names, and their devices and cables are numbered by name too unless another numbering is given.
class Network {
public:
    Network(const Catalog& catalog, const Option& option) : Network(catalog, option, numberingByName(option)) {}
    Network(const Catalog& catalog, const Option& option, const Numbering& numbering);

    [[nodiscard]] const Option& option() const { return m_option; }
    [[nodiscard]] std::span<const GroupInfo> groups() const { return m_groups; }
    [[nodiscard]] std::span<const BundleInfo> bundles() const { return std::span(m_bundles).first(m_drawnBundles); }
    [[nodiscard]] std::span<const Device> devices() const { return m_devices; }
    /// Each set of settings that a device may have. On InfiniBand, `balancing` is Adaptive or else Ecmp, which there
    /// stands for fat-tree tables, and `watchdog` is the head-of-queue lifetime.
    [[nodiscard]] std::span<const Fabric> allSettings() const { return m_settings; }

    [[nodiscard]] DeviceIndex deviceCount() const { return m_devices.size(); }
    [[nodiscard]] NodeIndex switchCount() const { return m_switches; }
    [[nodiscard]] NodeIndex nodeCount() const { return m_deviceOfNode.size(); }
    [[nodiscard]] CableIndex cableCount() const { return m_bundleOfCable.size(); }
    [[nodiscard]] LinkIndex linkCount() const { return m_tails.size(); }

    [[nodiscard]] bool isSwitch(NodeIndex node) const { return node < m_switches; }
    [[nodiscard]] DeviceIndex deviceOf(NodeIndex node) const { return m_deviceOfNode[node]; }
    [[nodiscard]] const GroupInfo& groupOf(DeviceIndex device) const { return m_groups[m_devices[device].group]; }
    [[nodiscard]] int gpusOf(DeviceIndex device) const { return groupOf(device).server.gpus; }
    [[nodiscard]] const Fabric& settingsOf(DeviceIndex device) const { return m_settings[m_devices[device].settings]; }
    [[nodiscard]] const Fabric& settingsAt(NodeIndex node) const { return settingsOf(deviceOf(node)); }

    [[nodiscard]] NodeIndex tail(LinkIndex link) const { return m_tails[link]; }
    [[nodiscard]] NodeIndex head(LinkIndex link) const { return m_tails[reverseOf(link)]; }
    /// For a faulty or a starved cable, this is not among bundles().
    [[nodiscard]] const BundleInfo& bundleOf(LinkIndex link) const { return m_bundles[m_bundleOfCable[cableOf(link)]]; }
    [[nodiscard]] bool joinsSwitches(LinkIndex link) const { return isSwitch(tail(link)) && isSwitch(head(link)); }
    [[nodiscard]] std::span<const LinkIndex> linksFrom(NodeIndex node) const {
        return std::span(m_outLinks).subspan(m_firstOut[node], m_firstOut[node + 1] - m_firstOut[node]);
    }

    /// What a switch hashes a link by. It is the same from whichever end, and in whichever order, cables were drawn.
    [[nodiscard]] std::uint32_t hashLabel(LinkIndex link) const { return m_labels[link]; }
    /// What a switch adds to each packet's way. Zero for a NIC.
    [[nodiscard]] Seconds latencyAt(NodeIndex node) const;
    /// Whether the head of a link can pause its tail.
    [[nodiscard]] bool isLossless(LinkIndex link) const;
    /// What may still arrive over a link after its head has said stop.
    [[nodiscard]] Bytes roomNeededOn(LinkIndex link) const;
    /// The headroom or the credits that the head of a lossless link has for it, limited by its buffer.
    [[nodiscard]] Bytes roomOn(LinkIndex link) const;
    /// Whether a congested switch drops what comes over the link: it is lossy, or has too little headroom.
    [[nodiscard]] bool mayOverflow(LinkIndex link) const;
    /// Whether that is so for any link.
    [[nodiscard]] bool mayOverflow() const { return m_mayOverflow; }
    /// The bundles, and then their faulty and their starved cables.
    [[nodiscard]] std::span<const BundleInfo> kindsOfCable() const { return m_bundles; }

    [[nodiscard]] int gpuCount() const {
        return sumOf(m_groups, [](const GroupInfo& it) { return it.spec.count * it.server.gpus; });
    }
    /// The links that leave a switch, or all the NICs of a host.
    [[nodiscard]] std::span<const LinkIndex> linksFromDevice(DeviceIndex device) const {
        const std::uint32_t first = m_firstOut[m_devices[device].firstNode];
        return std::span(m_outLinks)
            .subspan(first, m_firstOut[m_devices[device].firstNode + m_devices[device].nodes] - first);
    }

    /// The NICs that one GPU of a server sends through, as [first, end).
    [[nodiscard]] std::pair<NodeIndex, NodeIndex> nicsOfGpu(DeviceIndex server, int gpu) const;

    /// The GPUs of a server that have a NIC for which `holds` is true.
    template <class Predicate>
    [[nodiscard]] int gpusWithNic(DeviceIndex server, Predicate holds) const {
        int count = 0;
        for (int gpu = 0; gpu < gpusOf(server); ++gpu) {
            auto [nic, end] = nicsOfGpu(server, gpu);
            while (nic < end && !holds(nic))
                ++nic;
            count += nic < end ? 1 : 0;
        }
        return count;
    }

    [[nodiscard]] const GroupInfo& group(const GroupId& name) const;
    [[nodiscard]] const BundleInfo& bundle(const BundleId& name) const;
    [[nodiscard]] DeviceRef refOf(DeviceIndex device) const;
    [[nodiscard]] LinkRef endsOf(LinkIndex link) const;

private:
    void addDevices(const Catalog& catalog, const Numbering& numbering);
    void addCables(const Catalog& catalog, const Numbering& numbering);
    void markFaulty(std::size_t bundle);
    void indexLinks();
    void labelLinks();
    // buffers.cpp
    void shareBuffers();
    void limitByCredits();

    Option m_option;
    std::vector<GroupInfo> m_groups;
    std::vector<BundleInfo> m_bundles; ///< those that are drawn, and then their faulty and starved cables
    std::size_t m_drawnBundles = 0;
    std::vector<Fabric> m_settings;
    std::vector<Device> m_devices;
    NodeIndex m_switches = 0;
    std::vector<DeviceIndex> m_deviceOfNode;
    std::vector<NodeIndex> m_tails;
    std::vector<std::uint32_t> m_bundleOfCable;
    std::vector<std::uint32_t> m_firstOut;
    std::vector<LinkIndex> m_outLinks;
    std::vector<std::uint32_t> m_labels;
    std::vector<Bytes> m_mostRoom; ///< by switch, for any one link
    bool m_mayOverflow = false;
};

} // namespace fabricast
