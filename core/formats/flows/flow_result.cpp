#include "core/base/text.h"
#include "core/formats/flows/flow_case.h"
#include "core/formats/json/json_text.h"

#include <cmath>

namespace fabricast {
namespace {

/// Names are set to the left of their columns, and figures to the right.
QString inColumns(const QList<QStringList>& rows, qsizetype nameColumns) {
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList& row : rows)
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    QString text;
    for (QStringList row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            row[column] = column < nameColumns ? row[column].leftJustified(widths[column])
                                               : row[column].rightJustified(widths[column]);
        text += row.join("  ") + '\n';
    }
    return text;
}

QString flowSummary(const FlowCase& flowCase, const FlowResult& result) {
    if (result.finishes.empty())
        return say("The case has no flows.");
    if (const auto unfinished = std::ranges::count(result.finishes, fluid::never); unfinished > 0) {
        const QString all = counted("%n flow", "%n flows", std::ssize(result.finishes));
        return flowCase.until == fluid::never
                   ? say("Never finished: %1 of %2.", unfinished, all)
                   : say("Unfinished after %1: %2 of %3.", Seconds(flowCase.until), unfinished, all);
    }
    return say("The last flow finishes at %1.", Seconds(std::ranges::max(result.finishes)));
}

std::string arrowOf(const FlowCase& flowCase, fluid::LinkIndex link) {
    return flowCase.nodes[flowCase.senderOf(link)].id + '>' + flowCase.nodes[flowCase.receiverOf(link)].id;
}

Json microsecondsOf(double seconds) {
    return seconds == fluid::never ? Json() : Json(seconds * 1e6);
}

Json scaledSeries(std::vector<double> values, double factor) {
    for (double& value : values)
        value *= factor;
    return values;
}

Json flowOutcomeToJson(const fluid::FlowOutcome& flow) {
    Json json{{"sent_bytes", flow.sent},
              {"delivered_bytes", flow.delivered},
              {"resent_bytes", flow.resent},
              {"dropped_bytes", flow.dropped},
              {"marked_share", flow.markedShare},
              {"timeouts", flow.timeouts},
              {"gave_up_us", microsecondsOf(flow.gaveUpAt)}};
    if (!flow.sendRates.empty())
        json["trace"] = {{"sent_gbps", scaledSeries(flow.sendRates, 1 / Gbps(1).base())},
                         {"delivered_gbps", scaledSeries(flow.deliveryRates, 1 / Gbps(1).base())}};
    return json;
}

Json laneOutcomeToJson(const FlowCase& flowCase, const fluid::LaneOutcome& lane) {
    Json json{{"link", arrowOf(flowCase, lane.link)},
              {"class", flowCase.classes[lane.trafficClass].id},
              {"carried_bytes", lane.carried},
              {"paused_us", microsecondsOf(lane.paused)},
              {"first_paused_us", microsecondsOf(lane.firstPaused)},
              {"watchdog_fired_us", microsecondsOf(lane.watchdogFired)},
              {"watchdog_firings", lane.watchdogFirings},
              {"peak_queue_bytes", lane.peakQueue},
              {"peak_held_bytes", lane.peakHeld},
              {"dropped_bytes", lane.dropped}};
    if (!lane.queues.empty())
        json["trace"] = {{"queue_bytes", lane.queues},
                         {"wait_us", scaledSeries(lane.waits, 1e6)},
                         {"carried_gbps", scaledSeries(lane.rates, 1 / Gbps(1).base())},
                         {"paused_share", lane.pausedShares},
                         {"marked_share", lane.markedShares}};
    return json;
}

Json queueResultToJson(const FlowCase& flowCase, const fluid::QueueResult& result) {
    Json json{{"paused_us", Json::object()},
              {"peak_queue_bytes", Json::object()},
              {"dropped_bytes", result.dropped},
              {"marked_share", result.markedShare},
              {"deadlock", result.deadlock.has_value()},
              {"deadlock_us", result.deadlock ? microsecondsOf(result.deadlock->at) : Json()},
              {"deadlock_cycle", Json::array()},
              {"end_us", microsecondsOf(result.end)},
              {"step_us", microsecondsOf(result.step)},
              {"flows", Json::object()},
              {"ports", Json::array()}};
    for (const fluid::LaneOutcome& lane : result.lanes) {
        // A link with several classes shows the worst of them.
        const std::string link = arrowOf(flowCase, lane.link);
        json["paused_us"][link] = std::max(json["paused_us"].value(link, 0.0), lane.paused * 1e6);
        json["peak_queue_bytes"][link] = std::max(json["peak_queue_bytes"].value(link, 0.0), lane.peakQueue);
        json["ports"].push_back(laneOutcomeToJson(flowCase, lane));
    }
    for (std::size_t flow = 0; flow < flowCase.flows.size(); ++flow)
        json["flows"][flowCase.flows[flow].id] = flowOutcomeToJson(result.flows[flow]);
    if (result.deadlock)
        for (const fluid::LinkIndex link : result.deadlock->cycle)
            json["deadlock_cycle"].push_back(arrowOf(flowCase, link));
    if (!result.times.empty())
        json["times_us"] = scaledSeries(result.times, 1e6);
    return json;
}

/// Only the lanes on which something happened.
QString laneTable(const FlowCase& flowCase, const fluid::QueueResult& result) {
    QList<QStringList> rows{
        {say("Link"), say("Class"), say("Paused"), say("Peak queue"), say("Dropped"), say("Watchdog at")}};
    for (const fluid::LaneOutcome& lane : result.lanes)
        if (lane.paused > 0 || lane.peakQueue >= 1 || lane.dropped > 0)
            rows.append({QString::fromStdString(arrowOf(flowCase, lane.link)),
                         QString::fromStdString(flowCase.classes[lane.trafficClass].id), toText(Seconds(lane.paused)),
                         toText(Bytes(std::round(lane.peakQueue))), toText(Bytes(std::ceil(lane.dropped))),
                         lane.watchdogFirings > 0 ? toText(Seconds(lane.watchdogFired)) : QString("–")});
    return rows.size() > 1 ? inColumns(rows, 2) + '\n' : QString();
}

QString queueSummary(const FlowCase& flowCase, const fluid::QueueResult& result) {
    QString text =
        say("Dropped: %1. Marked: %2.", Bytes(std::ceil(result.dropped)), percent(result.markedShare)) + '\n';
    const auto gaveUp =
        std::ranges::count_if(result.flows, [](const auto& flow) { return flow.gaveUpAt != fluid::never; });
    if (gaveUp > 0)
        text += counted("%n flow ran out of retries.", "%n flows ran out of retries.", gaveUp) + '\n';
    if (result.deadlock) {
        QStringList links;
        for (const fluid::LinkIndex link : result.deadlock->cycle)
            links.append(QString::fromStdString(arrowOf(flowCase, link)));
        text += say("Deadlock at %1: %2 wait for each other.", Seconds(result.deadlock->at), listed(links)) + '\n';
    }
    return text;
}

} // namespace

QByteArray flowResultToJson(const FlowCase& flowCase, const FlowResult& result) {
    Json finishes = Json::object();
    for (std::size_t flow = 0; flow < flowCase.flows.size(); ++flow)
        finishes[flowCase.flows[flow].id] = microsecondsOf(result.finishes[flow]);
    Json root{{"finish_us", std::move(finishes)}, {"solve_s", result.solveSeconds}};
    if (result.queues)
        root.update(queueResultToJson(flowCase, *result.queues));
    return QByteArray::fromStdString(root.dump(2) + '\n');
}

QByteArray flowResultToTable(const FlowCase& flowCase, const FlowResult& result) {
    const auto moment = [](double seconds) {
        return seconds == fluid::never ? say("unfinished") : QString::number(seconds * 1e6, 'f', 3);
    };
    QList<QStringList> rows{{say("Flow"), say("From"), say("To"), say("Size"), say("Finish (µs)")}};
    for (std::size_t index = 0; index < flowCase.flows.size(); ++index) {
        const fluid::CaseFlow& flow = flowCase.flows[index];
        rows.append({QString::fromStdString(flow.id), QString::fromStdString(flowCase.nodes[flow.from].id),
                     QString::fromStdString(flowCase.nodes[flow.to].id),
                     flow.bytes == fluid::unlimited ? say("endless") : toText(Bytes(flow.bytes)),
                     moment(result.finishes[index])});
    }
    const QString queues =
        result.queues ? laneTable(flowCase, *result.queues) + queueSummary(flowCase, *result.queues) : QString();
    return (inColumns(rows, 3) + '\n' + queues +
            say("%1 Solved in %2.", flowSummary(flowCase, result), Seconds(result.solveSeconds)) + '\n')
        .toUtf8();
}

} // namespace fabricast
