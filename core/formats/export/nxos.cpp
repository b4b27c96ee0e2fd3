#include "core/formats/export/nccl_plan.h"
#include "core/formats/export/qos_plan.h"

namespace fabricast::exporting {
namespace {

constexpr int watchdogPollMs = 100;
constexpr int mostWatchdogPolls = 10;
constexpr int mostRestorePolls = 100;
constexpr int largestNxosMtu = 9216;

QString nxosNumber(double value) {
    return QString::number(std::llround(value));
}

/// "c-8q-nq3" and "c-out-8q-q3", or "c-8q-nq-default".
QString nxosQueue(const QString& stem, int queue) {
    return stem + (queue == 0 ? "-default" : QString::number(queue));
}

class NxosWriter {
public:
    NxosWriter(const Site& site, const QosSwitch& device)
        : m_site(site), m_device(device), m_settings(device.settings), m_classes(device.classes),
          m_mtu(nxosNumber(std::min(m_settings.mtu, largestNxosMtu))) {}

    QByteArray write() && {
        for (const QString& remark : m_device.remarks())
            m_lines += "! " + remark;
        if (classifies())
            addClassification();
        addNetworkQos();
        addQueuing();
        m_lines += {"system qos", "  service-policy type network-qos ROCE-NETWORK",
                    "  service-policy type queuing output ROCE-QUEUES"};
        if (watches())
            addWatchdog();
        addInterfaces();
        return (m_lines.join('\n') + '\n').toUtf8();
    }

private:
    [[nodiscard]] bool classifies() const { return m_settings.trust != Trust::None; }
    [[nodiscard]] bool watches() const { return m_device.pauses() && m_settings.watchdog.value > 0; }

    void addClassification() {
        QStringList policy{"policy-map type qos ROCE-CLASSES"};
        const auto add = [&](const QString& name, const QosClass& it, bool byCos) {
            m_lines += {"class-map type qos match-all " + name,
                        byCos ? "  match cos " + nxosNumber(it.priority) : "  match dscp " + nxosNumber(it.dscp)};
            policy += {"  class " + name, "    set qos-group " + nxosNumber(it.priority)};
        };
        const bool byCos = m_settings.trust == Trust::Cos;
        add("CNP", m_classes.notifications, false);
        add("ROCE", m_classes.roce, byCos);
        if (m_classes.storage)
            add("STORAGE", *m_classes.storage, byCos);
        m_lines += policy + QStringList{"  class class-default", "    set qos-group 0"};
    }

    void addNetworkQos() {
        m_lines += "policy-map type network-qos ROCE-NETWORK";
        for (int queue = 7; queue >= 0; --queue) {
            if (queue != 0 && m_classes.percentOf(queue) == 0)
                continue;
            m_lines += {"  class type network-qos " + nxosQueue("c-8q-nq", queue), "    mtu " + m_mtu};
            if (queue == m_classes.roce.priority && m_device.pauses())
                m_lines += "    pause pfc-cos " + nxosNumber(queue);
        }
    }

    void addQueuing() {
        if (m_classes.notifications.priority != 7)
            m_lines += "! NX-OS gives strict priority from queue 7 down, and the design uses that queue. Move it.";
        m_lines += "policy-map type queuing ROCE-QUEUES";
        for (int queue = 7; queue >= 0; --queue) {
            m_lines += "  class type queuing " + nxosQueue("c-out-8q-q", queue);
            m_lines += queue == m_classes.notifications.priority
                           ? "    priority level 1"
                           : "    bandwidth remaining percent " + nxosNumber(m_classes.percentOf(queue));
            if (queue == m_classes.roce.priority && m_settings.ecnEnabled && classifies())
                m_lines += QString("    random-detect minimum-threshold %1 bytes maximum-threshold %2 bytes "
                                   "drop-probability %3 weight 0 ecn")
                               .arg(nxosNumber(m_settings.kmin.base()),
                                    nxosNumber(std::max(m_settings.kmin, m_settings.kmax).base()),
                                    nxosNumber(std::max(1.0, 100 * m_settings.pmax)));
        }
    }

    /// A time as a count of the watchdog's polls, with a remark if it is not one.
    QString pollsOf(Milliseconds time, int most, const QString& what) {
        const double polls = std::clamp<double>(std::round(time.value / watchdogPollMs), 1, most);
        if (polls * watchdogPollMs != time.value)
            m_lines += QString("! The design's %1 is %2 ms. This is %3 ms, the nearest in polls of 100 ms.")
                           .arg(what, plainNumber(time.value), nxosNumber(polls * watchdogPollMs));
        return nxosNumber(polls);
    }

    void addWatchdog() {
        const QString shutdown = pollsOf(m_settings.watchdog, mostWatchdogPolls, "watchdog");
        m_lines += {"priority-flow-control watch-dog-interval on",
                    "priority-flow-control watch-dog shutdown-multiplier " + shutdown};
        if (m_settings.restore) {
            const QString restore = pollsOf(*m_settings.restore, mostRestorePolls, "restore time");
            m_lines += "priority-flow-control fixed-restore multiplier " + restore;
        }
    }

    /// Whether a port can be in one range with the one before it.
    [[nodiscard]] bool continues(const QosPort& last, const QosPort& next) const {
        const Port& a = m_site.ports.portOf(last.link);
        const Port& b = m_site.ports.portOf(next.link);
        return last.pauses == next.pauses && (a.parts == 1 ? b.parts == 1 : a.number == b.number);
    }

    void addInterfaces() {
        const std::vector<QosPort>& ports = m_device.ports;
        if (std::ranges::any_of(ports, [&](const QosPort& it) { return m_site.ports.portOf(it.link).parts > 1; }))
            m_lines += "! Break out the ports with three numbers first.";
        for (std::size_t at = 0; at < ports.size(); ++at) {
            const QosPort& first = ports[at];
            while (at + 1 < ports.size() && continues(ports[at], ports[at + 1]))
                ++at;
            const QString last = m_site.ports.nameOf(ports[at].link, PortStyle::Nxos).section('/', -1);
            m_lines += {"interface " + m_site.ports.nameOf(first.link, PortStyle::Nxos) +
                            (&first == &ports[at] ? QString() : '-' + last),
                        "  mtu " + m_mtu, QString("  priority-flow-control mode ") + (first.pauses ? "on" : "off")};
            if (first.pauses && watches())
                m_lines += "  priority-flow-control watch-dog-interval on";
            if (classifies())
                m_lines += "  service-policy type qos input ROCE-CLASSES";
        }
    }

    const Site& m_site;
    const QosSwitch& m_device;
    const Fabric& m_settings;
    const QosClasses& m_classes;
    QString m_mtu;
    QStringList m_lines;
};

} // namespace

Exported nxosQos(const Site& site) {
    const QStringList notice =
        reviewNotice(site) + QStringList{"For a Nexus 9000 with eight queues. Ports are those of the cabling plan.",
                                         "Give each switch its own section only. Routing and balancing are not set."};
    QByteArray text = ("! " + notice.join("\n! ") + '\n').toUtf8();
    for (const QosSection& section :
         qosSections(site, [&](const QosSwitch& it) { return NxosWriter(site, it).write(); }))
        text += "\n! ===== " + section.switches.toUtf8() + " =====\n" + section.text;
    return {text + NcclPlan(site).text("!", "! ").toUtf8(), site.portShortages()};
}

} // namespace fabricast::exporting
