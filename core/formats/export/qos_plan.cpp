#include "core/formats/export/qos_plan.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/network/wire.h"

#include <QHash>

#include <set>

namespace fabricast::exporting {
namespace {

/// A NIC takes a packet's priority from the top three bits of its DSCP. 26, for priority 3, is the custom for RoCE.
constexpr int dscpOf(int priority) {
    return 8 * priority + 2;
}

int wholePercent(double share) {
    return std::max(1, static_cast<int>(std::lround(100 * share)));
}

/// All that a switch's configuration is made from, so that it is written once for those that are alike.
std::vector<double> inputsOf(const Site& site, DeviceIndex index, const QosSwitch& device) {
    // No two groups share a set of settings, so this stands for the model too.
    std::vector<double> inputs{static_cast<double>(site.network.devices()[index].settings)};
    for (const QosPort& port : device.ports) {
        const Port& place = site.ports.portOf(port.link);
        inputs.insert(inputs.end(), {1.0 * place.number, 1.0 * place.parts, port.pauses ? 1.0 : 0.0, port.length.value,
                                     port.headroom.value});
    }
    return inputs;
}

} // namespace

QosClasses::QosClasses(const Fabric& settings)
    : roce{settings.pfcPriority, dscpOf(settings.pfcPriority), wholePercent(settings.roceShare.value_or(0.5))},
      notifications{7, 48} {
    if (const int priority = settings.storagePriority; priority != roce.priority && priority != 0) {
        // Where only RoCE's share is given, storage has half of the rest.
        const double share = settings.storageShare.value_or((1 - roce.percent / 100.0) / 2);
        storage = {priority, dscpOf(priority), std::min(wholePercent(share), 99)};
        roce.percent = std::min(roce.percent, 100 - storage->percent);
    }
    while (notifications.priority == roce.priority || notifications.priority == settings.storagePriority)
        --notifications.priority;
    restPercent = 100 - roce.percent - (storage ? storage->percent : 0);
}

int QosClasses::percentOf(int queue) const {
    return (queue == roce.priority ? roce.percent : 0) + (queue == 0 ? restPercent : 0) +
           (storage && queue == storage->priority ? storage->percent : 0);
}

QStringList QosSwitch::remarks() const {
    QStringList lines;
    if (settings.trust == Trust::None)
        lines.append("The design trusts no marking here, so RoCE stays in the default queue, with no PFC and no ECN.");
    if (!settings.roceShare)
        lines.append("The design sets no bandwidth shares. Those given here are placeholders.");
    if (pauses() && settings.watchdog.value == 0)
        lines.append("The design has the PFC watchdog off. One stuck NIC can then pause the fabric.");
    std::set<std::pair<double, double>> buffers;
    for (const QosPort& port : ports)
        if (port.pauses)
            buffers.emplace(port.length.value, std::ceil(port.headroom.value));
    for (const auto& [length, headroom] : buffers)
        lines.append(
            QString("Buffers depend on the chip, and are not set here. On %1 m the design pauses at %2 bytes, "
                    "with %3 of headroom.")
                .arg(plainNumber(length), plainNumber(std::round(settings.xoff.base())), plainNumber(headroom)));
    return lines;
}

QList<QosSection> qosSections(const Site& site, const std::function<QByteArray(const QosSwitch&)>& write) {
    const Network& network = site.network;
    QList<QosSection> sections;
    QHash<QByteArray, std::vector<DeviceIndex>> sharing;
    std::map<std::vector<double>, QByteArray> written;
    for (NodeIndex node = 0; node < network.switchCount(); ++node) {
        const Fabric& settings = network.settingsAt(node);
        if (settings.transport != Transport::Roce || network.linksFrom(node).empty())
            continue;
        QosSwitch device{settings, QosClasses(settings), {}};
        for (const LinkIndex link : site.ports.linksOf(network.deviceOf(node))) {
            const BundleInfo& bundle = drawnBundleOf(network, link);
            device.ports.push_back({link, bundle.spec.lossless && settings.pfcEnabled && settings.trust != Trust::None,
                                    bundle.spec.length,
                                    settings.headroom ? Bytes(*settings.headroom)
                                                      : headroomNeeded(bundle.rate, bundle.delay, settings.mtu)});
        }
        const DeviceIndex index = network.deviceOf(node);
        QByteArray& text = written[inputsOf(site, index, device)];
        if (text.isEmpty())
            text = write(device);
        if (!sharing.contains(text))
            sections.append({{}, text});
        sharing[text].push_back(index);
    }
    if (sections.isEmpty())
        throw InputError(site.option.name.text, say("it has no Ethernet switch with a cable."));
    for (QosSection& section : sections)
        section.switches = site.hosts.listOf(sharing[section.text]);
    return sections;
}

QStringList reviewNotice(const Site& site) {
    return {"FOR REVIEW. A starting point from the design " + site.label() + ", which has run on no device.",
            "Check it against the manual of your hardware and release, and try it in a lab first."};
}

} // namespace fabricast::exporting
