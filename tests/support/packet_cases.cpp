#include "tests/support/packet_cases.h"

#include "core/formats/flows/flow_case.h"
#include "core/formats/json/json_text.h"
#include "core/formats/project/files.h"
#include "tests/support/queue_verdict.h"
#include "tests/support/validation_tables.h"

#include <QDir>

namespace fabricast::test {
namespace {

QueueVerdict recordedVerdict(const Json& reference) {
    QueueVerdict verdict{.drops = reference.at("dropped_bytes").get<double>() > 0,
                         .deadlock = reference.at("deadlock").get<bool>()};
    for (const Json& finish : reference.at("finish_us"))
        verdict.finishes.push_back(finish.is_null() ? fluid::never : finish.get<double>() / 1e6);
    for (const Json& paused : reference.at("paused_us"))
        verdict.longestPause = std::max(verdict.longestPause, paused.get<double>() / 1e6);
    return verdict;
}

QString finishText(const QueueVerdict& verdict) {
    return verdict.finished() ? QString("%1 ms").arg(1e3 * verdict.lastFinish(), 0, 'f', 1) : "unfinished";
}

QString tenthsText(double share) {
    return QString("%1%").arg(100 * share, 0, 'f', 1);
}

void addCase(PacketComparison& comparison, const QFileInfo& path) {
    const QByteArray content = readFile(path.filePath());
    const FlowFile file = flowFileFromJson(content);
    const QueueVerdict packets = recordedVerdict(parseJson(content).at("reference"));
    const QueueVerdict ours = verdictOf(fluid::runQueues(file.flowCase, file.options).value());

    const auto verdicts = [&](bool theirs, bool own, QString text = {}) {
        if (text.isEmpty())
            text = QString("%1 / %2").arg(theirs ? "yes" : "no", own ? "yes" : "no");
        comparison.disagreements += theirs != own ? 1 : 0;
        return theirs == own ? text : QString("**" + text + "**");
    };
    QString error = "–";
    if (packets.finished() && !packets.drops) {
        if (ours.finishes.size() != packets.finishes.size())
            throw std::runtime_error("The reference does not give one finish time for each flow.");
        error = tenthsText(comparison.errors.emplace_back(sortedError(ours.finishes, packets.finishes)));
    }
    const double until = file.flowCase.until;
    comparison.rows.append(markdownRow(
        {path.completeBaseName(), QString::number(ours.finishes.size()), finishText(packets), finishText(ours), error,
         verdicts(packets.pausesHeavily(until), ours.pausesHeavily(until),
                  tenthsText(packets.pausedShare(until)) + " / " + tenthsText(ours.pausedShare(until))),
         verdicts(packets.drops, ours.drops), verdicts(packets.deadlock, ours.deadlock)}));
}

} // namespace

double PacketComparison::medianError() const {
    return (errors.at((errors.size() - 1) / 2) + errors.at(errors.size() / 2)) / 2;
}

QStringList PacketComparison::tables() const {
    return {markdownHead({"Cases", "With a finish time", "Median error", "Worst error", "Verdicts that differ"}) +
                markdownRow({QString::number(rows.size()), QString::number(errors.size()), tenthsText(medianError()),
                             tenthsText(errors.back()), QString::number(disagreements)}),
            markdownHead({"Case", "Flows", "Last finish, packets", "Last finish, Fabricast", "Mean error",
                          "Most paused link", "Drops", "Deadlock"}) +
                rows.join("")};
}

PacketComparison comparePacketCases(const QString& folder) {
    PacketComparison comparison;
    for (const QFileInfo& path : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name))
        addCase(comparison, path);
    std::ranges::sort(comparison.errors);
    return comparison;
}

} // namespace fabricast::test
