#include "core/formats/flows/flow_case_write.h"

#include "core/base/units.h"

#include <nlohmann/json.hpp>

namespace fabricast {
namespace {

using Item = nlohmann::ordered_json;

/// Without the last digits that a change of unit leaves, and with no ".0".
Item tidyNumber(double value) {
    const double tidy = QByteArray::number(value, 'g', 15).toDouble();
    return tidy == std::floor(tidy) && tidy < 1e15 ? Item(static_cast<std::int64_t>(tidy)) : Item(tidy);
}

/// What is unlimited, or never comes, is left out.
void putFinite(Item& item, const char* key, double value, double unit = 1) {
    if (std::isfinite(value))
        item[key] = tidyNumber(value / unit);
}

constexpr double microsecond = Microseconds(1).base();
constexpr double gigabit = Gbps(1).base();

Item itemOf(const fluid::PfcSettings& pfc) {
    Item item{{"enabled", pfc.enabled}};
    putFinite(item, "xoff_bytes", pfc.xoff);
    putFinite(item, "xon_bytes", pfc.xon);
    putFinite(item, "headroom_bytes", pfc.headroom);
    putFinite(item, "watchdog_us", pfc.watchdog, microsecond);
    if (pfc.restore)
        putFinite(item, "restore_us", *pfc.restore, microsecond);
    if (pfc.restoresRegardless)
        item["restore_regardless"] = true;
    if (!pfc.heeded)
        item["heeded"] = false;
    return item;
}

Item itemOf(const fluid::EcnSettings& ecn) {
    return {{"kmin_bytes", tidyNumber(ecn.kmin)}, {"kmax_bytes", tidyNumber(ecn.kmax)}, {"pmax", ecn.pmax}};
}

Item itemOf(const fluid::DcqcnSettings& dcqcn) {
    Item item{{"g", dcqcn.gain}, {"fast_recovery_steps", dcqcn.fastRecoverySteps}, {"clamp_target", dcqcn.clampTarget}};
    putFinite(item, "alpha_timer_us", dcqcn.alphaTimer, microsecond);
    putFinite(item, "decrease_interval_us", dcqcn.decreaseInterval, microsecond);
    putFinite(item, "increase_timer_us", dcqcn.increaseTimer, microsecond);
    putFinite(item, "additive_mbps", dcqcn.additiveStep, gigabit / 1000);
    putFinite(item, "hyper_mbps", dcqcn.hyperStep, gigabit / 1000);
    putFinite(item, "min_rate_mbps", dcqcn.leastRate, gigabit / 1000);
    return item;
}

class FlowCaseWriter {
public:
    explicit FlowCaseWriter(const fluid::FlowCase& flowCase) : m_case(flowCase) {}

    QByteArray write(const QString& note) && {
        m_text = headOf(note).dump(1);
        m_text.resize(m_text.size() - 2); // the object stays open
        std::vector<fluid::CaseNode> hosts;
        std::vector<fluid::CaseNode> switches;
        for (const fluid::CaseNode& node : m_case.nodes)
            (node.forwards ? switches : hosts).push_back(node);
        addList("classes", m_case.classes);
        addList("hosts", hosts);
        addList("switches", switches);
        addList("links", m_case.cables);
        addList("ports", m_case.lanes);
        addList("stalls", m_case.stalls);
        addList("flows", m_case.flows);
        return QByteArray::fromStdString(m_text + "\n}\n");
    }

private:
    template <class Things>
    void addList(const std::string& key, const Things& things) {
        if (things.empty())
            return;
        m_text += ",\n \"" + key + "\": [";
        for (const auto& thing : things)
            m_text += "\n  " + lineOf(thing).dump() + ',';
        m_text.back() = ']';
    }

    [[nodiscard]] const std::string& idOf(fluid::NodeIndex node) const { return m_case.nodes[node].id; }

    [[nodiscard]] Item headOf(const QString& note) const {
        Item head{{"note", note.toStdString()}};
        putFinite(head, "mtu_bytes", m_case.payload);
        putFinite(head, "header_bytes", m_case.header);
        if (m_case.pfc)
            head["pfc"] = itemOf(*m_case.pfc);
        if (m_case.ecn)
            head["ecn"] = itemOf(*m_case.ecn);
        if (m_case.dcqcn)
            head["dcqcn"] = itemOf(*m_case.dcqcn);
        if (m_case.credits > 0)
            putFinite(head, "credit_bytes", m_case.credits);
        putFinite(head, "until_us", m_case.until, microsecond);
        putFinite(head, "retry_timeout_us", m_case.retryTimeout, microsecond);
        head["retries"] = m_case.retries;
        if (m_case.firstTimeout > 0)
            putFinite(head, "first_timeout_us", m_case.firstTimeout, microsecond);
        if (m_case.restart > 0)
            putFinite(head, "restart_us", m_case.restart, microsecond);
        return head;
    }

    static Item lineOf(const fluid::TrafficClass& it) {
        return {{"id", it.id}, {"weight", tidyNumber(it.weight)}, {"strict", it.strict}, {"lossless", it.lossless}};
    }

    static Item lineOf(const fluid::CaseNode& node) {
        if (!node.forwards)
            return node.id;
        Item item{{"id", node.id}};
        putFinite(item, "buffer_bytes", node.buffer);
        if (node.bufferAlpha != 1)
            item["buffer_alpha"] = node.bufferAlpha;
        return item;
    }

    [[nodiscard]] Item lineOf(const fluid::CaseCable& cable) const {
        Item item{{"a", idOf(cable.a)}, {"b", idOf(cable.b)}};
        putFinite(item, "gbps", cable.rate, gigabit);
        putFinite(item, "delay_us", cable.delay, microsecond);
        if (cable.count > 1)
            item["count"] = cable.count;
        return item;
    }

    [[nodiscard]] Item lineOf(const decltype(fluid::FlowCase::lanes)::value_type& entry) const {
        const auto& [link, trafficClass] = entry.first;
        const fluid::LaneSettings& lane = entry.second;
        Item item{{"from", idOf(m_case.senderOf(link))},
                  {"to", idOf(m_case.receiverOf(link))},
                  {"class", m_case.classes[trafficClass].id}};
        if (lane.pfc || m_case.pfc)
            item["pfc"] = lane.pfc ? itemOf(*lane.pfc) : Item{{"enabled", false}};
        if (lane.ecn || m_case.ecn)
            item["ecn"] = lane.ecn ? itemOf(*lane.ecn) : Item{{"enabled", false}};
        if (lane.credits > 0 || m_case.credits > 0)
            putFinite(item, "credit_bytes", lane.credits);
        if (lane.lossShare > 0)
            item["loss_share"] = lane.lossShare;
        putFinite(item, "queue_limit_bytes", lane.queueLimit);
        return item;
    }

    [[nodiscard]] Item lineOf(const fluid::Stall& stall) const {
        Item item{{"host", idOf(stall.host)}, {"drain_share", stall.drainShare}};
        putFinite(item, "from_us", stall.from, microsecond);
        putFinite(item, "to_us", stall.to, microsecond);
        return item;
    }

    [[nodiscard]] Item lineOf(const fluid::CaseFlow& flow) const {
        Item item{{"id", flow.id}, {"from", idOf(flow.from)}, {"to", idOf(flow.to)}};
        putFinite(item, "bytes", flow.bytes);
        if (std::isinf(flow.bytes))
            item["endless"] = true;
        if (flow.start > 0)
            putFinite(item, "start_us", flow.start, microsecond);
        putFinite(item, "max_gbps", flow.cap, gigabit);
        putFinite(item, "window_bytes", flow.window);
        putFinite(item, "on_us", flow.onTime, microsecond);
        putFinite(item, "off_us", flow.offTime, microsecond);
        if (flow.count > 1)
            item["count"] = flow.count;
        if (flow.trafficClass > 0)
            item["class"] = m_case.classes[flow.trafficClass].id;
        if (flow.congestionControl)
            item["law"] =
                std::array{"none", "dcqcn", "slow-start"}.at(static_cast<std::size_t>(*flow.congestionControl));
        if (flow.recovery == fluid::Recovery::Selective)
            item["recovery"] = "selective";
        item["path"].push_back(idOf(flow.from));
        for (const fluid::LinkIndex link : flow.path)
            item["path"].push_back(idOf(m_case.receiverOf(link)));
        for (const fluid::FlowIndex earlier : flow.after)
            item["after"].push_back(m_case.flows[earlier].id);
        return item;
    }

    const fluid::FlowCase& m_case;
    std::string m_text;
};

} // namespace

QByteArray flowCaseToJson(const fluid::FlowCase& flowCase, const QString& note) {
    return FlowCaseWriter(flowCase).write(note);
}

} // namespace fabricast
