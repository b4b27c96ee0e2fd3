#include "core/base/text.h"
#include "core/formats/export/nccl_plan.h"
#include "core/formats/export/qos_plan.h"

#include <nlohmann/json.hpp>
#include <set>

namespace fabricast::exporting {
namespace {

using Tables = nlohmann::ordered_json;

/// CONFIG_DB holds only text.
std::string sonicNumber(double value) {
    return std::to_string(std::llround(value));
}

Tables linesOf(const QStringList& lines) {
    Tables list = Tables::array();
    for (const QString& line : lines)
        list.push_back(line.toStdString());
    return list;
}

/// The traditional buffer model takes a port's headroom from the row of pg_profile_lookup.ini with exactly its length,
/// and sets none without one. Most platforms have these rows, in metres.
constexpr std::array profiledLengths{5.0, 40.0, 300.0};

double profiledLengthOf(Metres length) {
    const auto* row = std::ranges::lower_bound(profiledLengths, length.value);
    return row != profiledLengths.end() ? *row : std::ceil(length.value);
}

Tables variablesOf(const NcclSection& section) {
    Tables variables;
    for (const NcclVariable& variable : section.variables)
        variables[variable.name] = variable.value.toStdString();
    return variables;
}

/// Where the switches will not do what the analysis assumes.
struct SonicGaps {
    Metres longestUnprofiled;
    bool lacksTimer = false;

    [[nodiscard]] QStringList notes() const {
        QStringList sentences;
        if (longestUnprofiled.value > 0)
            sentences.append(say("A lossless cable of %1 is longer than SONiC's usual buffer profiles. It gets no "
                                 "headroom until you add one, or use the dynamic buffer model.",
                                 longestUnprofiled));
        if (lacksTimer)
            sentences.append(say("SONiC does not reopen a stuck port on a timer, as the design does. It waits until "
                                 "the pauses have ceased for that time."));
        return sentences;
    }
};

class SonicWriter {
public:
    SonicWriter(const Site& site, const QosSwitch& device, SonicGaps& gaps)
        : m_site(site), m_gaps(gaps), m_device(device), m_settings(device.settings), m_classes(device.classes),
          m_remarks(device.remarks()) {}

    QByteArray write() && {
        addMaps();
        addSchedulers();
        if (marks())
            addMarking();
        if (m_device.pauses() && m_settings.watchdog.value > 0)
            planWatchdog();
        for (const QosPort& port : m_device.ports)
            addPort(port);
        remarkOnLengths();
        if (m_device.pauses() && m_classes.roce.priority != 3 && m_classes.roce.priority != 4)
            m_remarks += "SONiC's usual lossless priority groups are 3 and 4. Add this one to BUFFER_PG.";
        return QByteArray::fromStdString(Tables{{"review", linesOf(m_remarks)}, {"config_db", m_tables}}.dump());
    }

private:
    [[nodiscard]] bool marks() const { return m_settings.ecnEnabled && m_settings.trust != Trust::None; }
    [[nodiscard]] bool byCos() const { return m_settings.trust == Trust::Cos; }

    void addMaps() {
        Tables trusted;
        for (int mark = 0; mark < (byCos() ? 8 : 64); ++mark)
            trusted[std::to_string(mark)] = "0";
        const auto trust = [&](const QosClass& it) {
            if (m_settings.trust != Trust::None)
                trusted[std::to_string(byCos() ? it.priority : it.dscp)] = std::to_string(it.priority);
        };
        if (byCos())
            trustNotificationCos(trusted);
        trust(m_classes.roce);
        trust(m_classes.notifications);
        if (m_classes.storage)
            trust(*m_classes.storage);
        m_tables[byCos() ? "DOT1P_TO_TC_MAP" : "DSCP_TO_TC_MAP"]["ROCE"] = trusted;
        for (int queue = 0; queue < 8; ++queue) {
            const std::string number = std::to_string(queue);
            m_tables["TC_TO_QUEUE_MAP"]["ROCE"][number] = number;
            m_tables["MAP_PFC_PRIORITY_TO_QUEUE"]["ROCE"][number] = number;
            m_tables["TC_TO_PRIORITY_GROUP_MAP"]["ROCE"][number] = queue == m_classes.roce.priority ? number : "0";
        }
    }

    void trustNotificationCos(Tables& trusted) {
        if (m_classes.percentOf(notificationCos) == 0)
            trusted[std::to_string(notificationCos)] = std::to_string(m_classes.notifications.priority);
        else
            m_remarks += QString("A ConnectX sends congestion notifications with CoS %1, which the design uses for "
                                 "data. Set CNP_802P_PRIO to %2 on each NIC, for the strict queue.")
                             .arg(QString::number(notificationCos), QString::number(m_classes.notifications.priority));
    }

    void remarkOnLengths() {
        std::set<double> lengths;
        for (const QosPort& port : m_device.ports)
            if (port.pauses)
                lengths.insert(profiledLengthOf(port.length));
        if (!lengths.empty())
            m_remarks += "Cable lengths are rounded up to 5, 40 or 300 m. The platform's pg_profile_lookup.ini must "
                         "have a row with each port's rate and exactly its length, or PFC runs with no headroom. Some "
                         "have 150 or 250 m in place of 300.";
        for (const double length : lengths) {
            if (length <= profiledLengths.back())
                continue;
            m_gaps.longestUnprofiled = std::max(m_gaps.longestUnprofiled, Metres(length));
            m_remarks += QString("For %1 m, add a row to that file with an xoff of at least the headroom given above, "
                                 "or use the dynamic buffer model, which takes any length.")
                             .arg(plainNumber(length));
        }
    }

    void addSchedulers() {
        for (int queue = 0; queue < 8; ++queue) {
            const bool strict = queue == m_classes.notifications.priority;
            if (!strict && m_classes.percentOf(queue) == 0)
                continue;
            m_queues.push_back(queue);
            m_tables["SCHEDULER"]["ROCE_Q" + std::to_string(queue)] =
                strict ? Tables{{"type", "STRICT"}}
                       : Tables{{"type", "DWRR"}, {"weight", std::to_string(m_classes.percentOf(queue))}};
        }
    }

    void addMarking() {
        Tables profile{{"ecn", "ecn_all"}};
        for (const std::string colour : {"green", "yellow", "red"}) {
            profile["wred_" + colour + "_enable"] = "true";
            profile[colour + "_min_threshold"] = sonicNumber(m_settings.kmin.base());
            profile[colour + "_max_threshold"] = sonicNumber(std::max(m_settings.kmin, m_settings.kmax).base());
            profile[colour + "_drop_probability"] = sonicNumber(std::max(1.0, 100 * m_settings.pmax));
        }
        m_tables["WRED_PROFILE"]["ROCE"] = profile;
    }

    /// The ranges are those of sonic-pfcwd.yang.
    void planWatchdog() {
        const double wantedRestore = m_settings.restore.value_or(m_settings.watchdog).value;
        const double detection = std::clamp(m_settings.watchdog.value, 100.0, 5'000.0);
        const double restoration = std::clamp(wantedRestore, 100.0, 60'000.0);
        if (detection != m_settings.watchdog.value || restoration != wantedRestore)
            m_remarks += "The design's watchdog times are outside what SONiC takes. These are the nearest.";
        if (m_settings.restore) {
            m_gaps.lacksTimer = true;
            m_remarks += "The design reopens a queue after a fixed time. SONiC's restoration_time is a time without "
                         "pauses, so a port that stays stuck stays shut, and its storm does not return.";
        }
        m_tables["PFC_WD"]["GLOBAL"] = {{"POLL_INTERVAL", sonicNumber(std::min({detection, restoration, 200.0}))}};
        m_watchdog = {{"action", "drop"},
                      {"detection_time", sonicNumber(detection)},
                      {"restoration_time", sonicNumber(restoration)}};
    }

    void addPort(const QosPort& port) {
        const std::string name = m_site.ports.nameOf(port.link, PortStyle::Sonic).toStdString();
        const std::string paused = port.pauses ? std::to_string(m_classes.roce.priority) : "";
        m_tables["PORT"][name] = {{"mtu", sonicNumber(std::min(m_settings.mtu, 9216))}};
        m_tables["CABLE_LENGTH"]["AZURE"][name] = sonicNumber(profiledLengthOf(port.length)) + 'm';
        m_tables["PORT_QOS_MAP"][name] = {{byCos() ? "dot1p_to_tc_map" : "dscp_to_tc_map", "ROCE"},
                                          {"tc_to_queue_map", "ROCE"},
                                          {"tc_to_pg_map", "ROCE"},
                                          {"pfc_to_queue_map", "ROCE"},
                                          {"pfc_enable", paused},
                                          {"pfcwd_sw_enable", paused}};
        for (const int queue : m_queues) {
            Tables& entry = m_tables["QUEUE"][name + '|' + std::to_string(queue)];
            entry["scheduler"] = "ROCE_Q" + std::to_string(queue);
            if (queue == m_classes.roce.priority && marks())
                entry["wred_profile"] = "ROCE";
        }
        if (port.pauses && !m_watchdog.is_null())
            m_tables["PFC_WD"][name] = m_watchdog;
    }

    const Site& m_site;
    SonicGaps& m_gaps;
    const QosSwitch& m_device;
    const Fabric& m_settings;
    const QosClasses& m_classes;
    QStringList m_remarks;
    Tables m_tables;
    Tables m_watchdog;
    std::vector<int> m_queues;
};

} // namespace

Exported sonicQos(const Site& site) {
    Tables file{{"review", linesOf(reviewNotice(site) +
                                   QStringList{"Each config_db is to be merged into the configuration of its switches.",
                                               "Ports are those of the cabling plan, named by their first lane. "
                                               "Routing and balancing are not set."})}};
    const NcclPlan nccl(site);
    for (const NcclSection& section : nccl.servers)
        file["nccl"].push_back({{"servers", section.owner.toStdString()}, {"variables", variablesOf(section)}});
    for (const NcclSection& section : nccl.jobs)
        file["nccl_of_jobs"].push_back({{"job", section.owner.toStdString()}, {"variables", variablesOf(section)}});
    SonicGaps gaps;
    for (const QosSection& section :
         qosSections(site, [&](const QosSwitch& it) { return SonicWriter(site, it, gaps).write(); })) {
        Tables entry{{"switches", section.switches.toStdString()}};
        entry.update(Tables::parse(section.text.toStdString()));
        file["configurations"].push_back(entry);
    }
    return {QByteArray::fromStdString(file.dump(2) + '\n'), site.portShortages() + gaps.notes()};
}

} // namespace fabricast::exporting
