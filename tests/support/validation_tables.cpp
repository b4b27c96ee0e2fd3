#include "tests/support/validation_tables.h"

#include "core/base/text.h"
#include "core/present/results/job_words.h"

namespace fabricast::test {
namespace {

QString shareText(std::optional<double> share) {
    return share ? wholePercent(*share) : "–";
}

QString medianText(const QList<MeasuredRun>& runs, Sizes sizes) {
    return shareText(medianError(pointsOf(runs, sizes)));
}

QString poolRow(const QString& name, const QList<MeasuredRun>& runs) {
    return markdownRow({name, toText(runs.size()), toText(pointsOf(runs, Sizes::All).size()),
                        medianText(runs, Sizes::Large), shareText(errorQuantile(pointsOf(runs, Sizes::Large), 0.9)),
                        medianText(runs, Sizes::Small)});
}

QString poolsTable(const QList<MeasuredRun>& runs, const Refit& fit) {
    const auto unused = [](const MeasuredRun& run) { return run.facts["fitted"] == "no"; };
    return markdownHead(
               {"Runs", "Count", "Points", "Median from 256 MB", "Nine in ten from 256 MB", "Median below 256 MB"}) +
           poolRow("All", runs) + poolRow("Those that cross a network", runsWhere(runs, &MeasuredRun::crossesNetwork)) +
           poolRow("Those on 16 servers and more",
                   runsWhere(runs, [](const MeasuredRun& run) { return run.servers() >= 16; })) +
           poolRow("All but †, each publisher left out of the fit in turn", runsWhere(fit.leftOut, unused)) +
           poolRow("The same, for those that cross a network", runsWhere(fit.leftOut, &MeasuredRun::crossesNetwork));
}

QString kindsTable(const QList<MeasuredRun>& runs, const Refit& fit) {
    QString table = markdownHead({"Kind", "Runs", "Median from 256 MB", "Range from 256 MB", "Median below 256 MB",
                                  "Left out of the fit: from 256 MB", "Left out: below"});
    const QList<KnownError> rows = errorsByScale(runs);
    const QList<KnownError> leftOut = errorsByScale(fit.leftOut);
    for (qsizetype at = 0; at < rows.size(); ++at)
        table += markdownRow({runsText(rows[at]), toText(rows[at].runs), shareText(rows[at].large), rangeText(rows[at]),
                              shareText(rows[at].small), shareText(leftOut[at].large), shareText(leftOut[at].small)});
    return table;
}

QString runsTable(const QList<MeasuredRun>& runs) {
    QString table = markdownHead({"Servers × GPUs", "Joined by", "Collective", "Source", "NCCL", "Size", "Measured",
                                  "Error", "Median from 256 MB", "Median, all sizes"});
    for (const MeasuredRun& run : runs) {
        const NamedCells& facts = run.facts;
        const PublishedPoint shown = std::ranges::min(
            run.points, {}, [](const PublishedPoint& point) { return std::abs(std::log2(point.size.value) - 30); });
        const QString nics =
            say("%1 × %2G %3", facts["nics"], facts["nic_gbps"], facts["transport"] == "roce" ? "RoCE" : "InfiniBand");
        table += markdownRow(
            {say("%1 × %2 %3", facts["servers"], facts["gpus"], facts["gpu"]), run.crossesNetwork() ? nics : "NVLink",
             facts["collective"] + (facts["algorithm"] == "auto" ? "" : ", " + facts["algorithm"]),
             facts["source"] + (facts["fitted"] == "no" ? "" : " †"), facts["nccl"],
             say("%1 GiB", QString::number(std::ldexp(shown.size.value, -30))), toText(shown.measured),
             signedPercent(shown.error()), medianText({run}, Sizes::Large), medianText({run}, Sizes::All)});
    }
    return table;
}

QString sourcesTable(const QString& folder) {
    QString table = markdownHead({"Source", "Where", "Note"});
    for (const NamedCells& row : readNamedCells(folder + "/sources.csv"))
        table += markdownRow({row["source"], row["where"], row["note"]});
    return table;
}

} // namespace

QString markdownRow(const QStringList& cells) {
    return "| " + cells.join(" | ") + " |\n";
}

QString markdownHead(const QStringList& cells) {
    return markdownRow(cells) + '|' + QString("---|").repeated(cells.size()) + '\n';
}

QStringList collectiveTables(const QList<MeasuredRun>& runs, const Refit& fit, const QString& folder) {
    return {poolsTable(runs, fit), kindsTable(runs, fit), runsTable(runs), sourcesTable(folder)};
}

} // namespace fabricast::test
