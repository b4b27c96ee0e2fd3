#include "core/formats/flows/flow_case.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/flows/flow_settings.h"

#include <unordered_map>

namespace fabricast {
namespace {

using namespace flow_settings;
using fluid::NodeIndex;

constexpr std::int64_t mostFlows = 2'000'000;
constexpr std::int64_t mostPathNodes = 256;
constexpr std::int64_t mostClasses = 16;

/// The ids of one kind of thing, numbered in the order given.
class IdIndex {
public:
    explicit IdIndex(Text kind) : m_kind(kind) {}

    std::string add(const JsonField& field) {
        std::string id = field.name();
        if (!m_numbers.emplace(id, m_numbers.size()).second)
            field.refuse(say("another %1 is already called \"%2\".", say(m_kind), QString::fromStdString(id)));
        return id;
    }

    [[nodiscard]] std::uint32_t numberOf(const JsonField& field) const {
        const auto found = m_numbers.find(field.name());
        if (found != m_numbers.end())
            return found->second;
        QStringList known = textsOf(m_numbers, [](const auto& it) { return QString::fromStdString(it.first); });
        known.sort();
        const QString id = QString::fromStdString(field.name());
        field.refuse(say("no %1 is called \"%2\". %3", say(m_kind), id, suggestion(id, known)));
    }

private:
    Text m_kind;
    std::unordered_map<std::string, std::uint32_t> m_numbers;
};

class FlowCaseReader {
public:
    FlowCase read(const JsonField& root) && {
        root.allowKeys({"hosts",   "switches", "links",     "mtu_bytes",        "header_bytes",     "pfc",
                        "ecn",     "dcqcn",    "flows",     "stalls",           "until_us",         "credit_bytes",
                        "classes", "ports",    "recovery",  "retry_timeout_us", "first_timeout_us", "restart_us",
                        "retries", "step_us",  "sample_us", "most_work",        "reference",        "note"});
        for (const char* needed : {"hosts", "links", "flows"})
            std::ignore = root.at(needed);
        for (const JsonField& host : root.itemsAt("hosts", limits::hosts))
            m_case.nodes.push_back({m_nodes.add(host)});
        for (const JsonField& item : root.itemsAt("switches", limits::switches))
            readSwitch(item);
        for (const JsonField& item : root.itemsAt("links", limits::cables))
            readCable(item);
        readCaseSettings(root, m_case);
        readIfGiven(root, "recovery", m_recovery, recoveryIn);
        readClasses(root.itemsAt("classes", mostClasses));
        for (const JsonField& item : root.itemsAt("ports", mostFlows))
            readPort(item);
        for (const JsonField& item : root.itemsAt("stalls", mostFlows))
            readStall(item);
        readFlows(root.itemsAt("flows", mostFlows));
        return std::move(m_case);
    }

private:
    [[nodiscard]] QString idOf(NodeIndex node) const { return QString::fromStdString(m_case.nodes[node].id); }

    [[nodiscard]] NodeIndex hostIn(const JsonField& field) const {
        const NodeIndex node = m_nodes.numberOf(field);
        if (m_case.nodes[node].forwards)
            field.refuse(say("must be a host, and \"%1\" is a switch.", idOf(node)));
        return node;
    }

    void readSwitch(const JsonField& item) {
        fluid::CaseNode node{.forwards = true};
        if (item.isObject()) {
            item.allowKeys({"id", "buffer_bytes", "buffer_alpha", "note"});
            readIfGiven(item, "buffer_bytes", node.buffer, sizeIn);
            readIfGiven(item, "buffer_alpha", node.bufferAlpha, factorIn);
        }
        node.id = m_nodes.add(item.isObject() ? item.at("id") : item);
        m_case.nodes.push_back(node);
    }

    void readCable(const JsonField& item) {
        item.allowKeys({"a", "b", "gbps", "delay_us", "count", "note"});
        fluid::CaseCable cable{m_nodes.numberOf(item.at("a")), m_nodes.numberOf(item.at("b")), gbpsIn(item.at("gbps"))};
        readIfGiven(item, "delay_us", cable.delay, timeIn);
        readIfGiven(item, "count", cable.count, countIn);
        if (cable.a == cable.b)
            item.refuse(say("joins \"%1\" to itself.", idOf(cable.a)));
        const auto link = static_cast<fluid::LinkIndex>(2 * m_case.cables.size());
        if (!m_links.emplace(std::pair(cable.a, cable.b), link).second)
            item.refuse(say("\"%1\" and \"%2\" are already joined. A link carries both directions; for parallel "
                            "cables, give one link with the sum of their rates.",
                            idOf(cable.a), idOf(cable.b)));
        m_links.emplace(std::pair(cable.b, cable.a), link + 1);
        m_case.cables.push_back(cable);
    }

    void readClasses(const std::vector<JsonField>& items) {
        if (!items.empty())
            m_case.classes.clear();
        for (const JsonField& item : items) {
            item.allowKeys({"id", "weight", "strict", "lossless", "note"});
            fluid::TrafficClass& added = m_case.classes.emplace_back(fluid::TrafficClass{m_classes.add(item.at("id"))});
            readIfGiven(item, "weight", added.weight, factorIn);
            readIfGiven(item, "strict", added.strict, &JsonField::flag);
            readIfGiven(item, "lossless", added.lossless, &JsonField::flag);
        }
    }

    [[nodiscard]] fluid::LinkIndex linkBetween(NodeIndex from, NodeIndex to, const JsonField& blamed) const {
        const auto link = m_links.find({from, to});
        if (link == m_links.end())
            blamed.refuse(say("no link joins \"%1\" to \"%2\".", idOf(from), idOf(to)));
        return link->second;
    }

    /// With no class named, it applies to them all.
    void readPort(const JsonField& item) {
        item.allowKeys(
            {"from", "to", "class", "pfc", "ecn", "credit_bytes", "loss_share", "queue_limit_bytes", "note"});
        const NodeIndex from = m_nodes.numberOf(item.at("from"));
        const fluid::LinkIndex link = linkBetween(from, m_nodes.numberOf(item.at("to")), item);
        const auto named = item.find("class");
        for (fluid::ClassIndex index = 0; index < m_case.classes.size(); ++index)
            if (!named || m_classes.numberOf(*named) == index)
                readLaneSettings(item, m_case.lane(link, index));
    }

    static double flowSizeIn(const JsonField& item) {
        bool endless = false;
        readIfGiven(item, "endless", endless, &JsonField::flag);
        if (endless && item.find("bytes"))
            item.at("bytes").refuse(say("must be left out, because the flow is endless."));
        return endless ? fluid::unlimited : sizeIn(item.at("bytes"));
    }

    void readSender(const JsonField& item, fluid::CaseFlow& flow) const {
        flow.recovery = m_recovery;
        readIfGiven(item, "start_us", flow.start, timeIn);
        readIfGiven(item, "max_gbps", flow.cap, gbpsIn);
        readIfGiven(item, "count", flow.count, countIn);
        readIfGiven(item, "class", flow.trafficClass, [&](const JsonField& id) { return m_classes.numberOf(id); });
        readIfGiven(item, "law", flow.congestionControl, congestionControlIn);
        readIfGiven(item, "recovery", flow.recovery, recoveryIn);
        readIfGiven(item, "window_bytes", flow.window, sizeIn);
        readIfGiven(item, "on_us", flow.onTime, periodIn);
        readIfGiven(item, "off_us", flow.offTime, periodIn);
        if (flow.offTime != fluid::never && flow.onTime == fluid::never)
            item.at("off_us").refuse(say("needs on_us too."));
    }

    void readStall(const JsonField& item) {
        item.allowKeys({"host", "from_us", "to_us", "drain_share", "note"});
        fluid::Stall stall{hostIn(item.at("host"))};
        readIfGiven(item, "from_us", stall.from, timeIn);
        readIfGiven(item, "to_us", stall.to, timeIn);
        readIfGiven(item, "drain_share", stall.drainShare, shareIn);
        if (stall.to < stall.from)
            item.at("to_us").refuse(say("must not be before from_us."));
        m_case.stalls.push_back(stall);
    }

    void readFlows(const std::vector<JsonField>& items) {
        const QStringList keys{"id",       "from",         "to",    "bytes",   "start_us", "path",
                               "max_gbps", "after",        "count", "endless", "class",    "law",
                               "recovery", "window_bytes", "on_us", "off_us",  "note"};
        IdIndex ids(_("flow"));
        for (const JsonField& item : items) {
            item.allowKeys(keys);
            fluid::CaseFlow flow{ids.add(item.at("id")), hostIn(item.at("from")), hostIn(item.at("to")),
                                 flowSizeIn(item)};
            if (flow.from == flow.to)
                item.at("to").refuse(say("must differ from \"from\", and both are \"%1\".", idOf(flow.to)));
            readSender(item, flow);
            flow.path = pathIn(item, flow);
            m_case.flows.push_back(std::move(flow));
        }
        fluid::routeByHash(m_case);
        for (std::size_t index = 0; index < items.size(); ++index) {
            fluid::CaseFlow& flow = m_case.flows[index];
            if (flow.path.empty())
                items[index].refuse(
                    say("no path through switches leads from \"%1\" to \"%2\".", idOf(flow.from), idOf(flow.to)));
            for (const JsonField& earlier : items[index].itemsAt("after", mostFlows))
                flow.after.push_back(ids.numberOf(earlier));
        }
        if (const auto stuck = fluid::flowInCircularWait(m_case))
            items[*stuck].at("after").refuse(say("these flows wait for each other in a circle, so none can start."));
    }

    [[nodiscard]] std::vector<fluid::LinkIndex> pathIn(const JsonField& item, const fluid::CaseFlow& flow) const {
        const std::vector<JsonField> nodes = item.itemsAt("path", mostPathNodes);
        if (nodes.empty())
            return {};
        if (m_nodes.numberOf(nodes.front()) != flow.from || m_nodes.numberOf(nodes.back()) != flow.to)
            item.at("path").refuse(say("must start at \"%1\" and end at \"%2\".", idOf(flow.from), idOf(flow.to)));
        std::vector<fluid::LinkIndex> path;
        NodeIndex at = flow.from;
        for (const JsonField& node : std::span(nodes).subspan(1)) {
            const NodeIndex next = m_nodes.numberOf(node);
            path.push_back(linkBetween(at, next, node));
            if (&node != &nodes.back() && !m_case.nodes[next].forwards)
                node.refuse(say("\"%1\" is a host, and hosts forward nothing.", idOf(next)));
            at = next;
        }
        return path;
    }

    FlowCase m_case;
    IdIndex m_nodes{_("host or switch")};
    IdIndex m_classes{_("class")};
    fluid::Recovery m_recovery = fluid::Recovery::GoBackN;
    std::map<std::pair<NodeIndex, NodeIndex>, fluid::LinkIndex> m_links;
};

} // namespace

FlowFile flowFileFromJson(const QByteArray& text) {
    const Json document = parseJson(text);
    const JsonField root(document, {});
    if (root.find("fabricast"))
        root.refuse(say("is a project, not a flow case. Use \"fabricast analyze\" for it."));
    return {FlowCaseReader().read(root), queueOptionsIn(root)};
}

} // namespace fabricast
