#include "tests/support/measured_runs.h"

#include "core/analysis/analyze.h"
#include "core/formats/project/files.h"
#include "core/formats/project/project_json.h"
#include "core/present/results/job_words.h"
#include "core/workload/planned_job.h"

#include <QRegularExpression>

namespace fabricast::test {
namespace {

QStringList cellsOf(const QString& line) {
    static const QRegularExpression cell(R"re((?:"((?:[^"]|"")*)"|([^,]*)),)re");
    QStringList cells;
    for (const QRegularExpressionMatch& match : cell.globalMatch(line + ','))
        cells.append(match.captured(1).replace("\"\"", "\"") + match.captured(2));
    return cells;
}

/// The servers are described with no more than a user's own catalog entry would give.
Project clusterOf(const NamedCells& facts) {
    QString text = R"({"fabricast": 1, "name": "<run>",
        "catalog": {
            "servers": {"server": {"gpus": <gpus>, "nvlink_gbs": <nvlink_gbs>, "nvlink_domain": <nvlink_domain>,
                                   "nvlink_reduction": "<nvls>", "nics": <nics>, "nic_gbps": <nic_gbps>}},
            "switches": {"switch": {"ports": 2048, "port_gbps": <nic_gbps>}}},
        "study": {"jobs": [{"name": "test", "collective": "<collective>", "algorithm": "<algorithm>", "bytes": 1}]},
        "options": [{"name": "cluster", "halls": {"site": {}}, "fabric": {"transport": "<transport>"},
            "groups": {"servers": {"role": "server", "model": "server", "count": <servers>, "hall": "site"},
                       "fabric": {"role": "leaf", "model": "switch", "hall": "site"}},
            "bundles": {"access": {"from": "servers", "to": "fabric", "pattern": "tor"}}}]})";
    for (auto it = facts.begin(); it != facts.end(); ++it)
        text.replace('<' + it.key() + '>', it.value());
    return projectFromJson(text.toUtf8());
}

MeasuredRun predictRun(const NamedCells& facts, const NamedCells& series) {
    MeasuredRun run{facts};
    Project project = clusterOf(facts);
    run.schedules = planJobs(Network(project.catalog, project.options.first()), project.study).front().schedules;
    Bytes size(series["first_bytes"].toDouble());
    for (const QString& time : series["times_us"].split(' ')) {
        project.study.jobs.first().bytes = size;
        const JobResult job = analyze(project, 0, {.sections = {Section::Jobs}}).jobs->jobs.first();
        if (!job.timing)
            throw std::runtime_error(wordsFor(job.obstacle).toStdString());
        run.row = &knownErrorOf(job);
        run.points.append({size, Microseconds(time.toDouble()), job.timing->time,
                           methodKey(job.timing->algorithm) + ' ' + protocolName(job.timing->protocol)});
        size = size * series["factor"].toDouble();
    }
    return run;
}

} // namespace

QList<NamedCells> readNamedCells(const QString& path) {
    QStringList lines = QString::fromUtf8(readFile(path)).split('\n', Qt::SkipEmptyParts);
    const QStringList columns = cellsOf(lines.takeFirst());
    QList<NamedCells> rows;
    for (const QString& line : lines) {
        const QStringList cells = cellsOf(line);
        NamedCells& row = rows.emplace_back();
        for (qsizetype at = 0; at < columns.size(); ++at)
            row.insert(columns[at], cells.value(at));
    }
    return rows;
}

QList<MeasuredRun> predictRuns(const QString& folder) {
    QMap<QString, NamedCells> series;
    for (const NamedCells& row : readNamedCells(folder + "/times.csv"))
        series.insert(row["run"], row);
    QList<MeasuredRun> runs;
    for (const NamedCells& facts : readNamedCells(folder + "/runs.csv"))
        runs.append(predictRun(facts, series.value(facts["run"])));
    return runs;
}

MeasuredPoints pointsOf(const QList<MeasuredRun>& runs, Sizes sizes) {
    MeasuredPoints points;
    for (const MeasuredRun& run : runs)
        for (const PublishedPoint& point : run.points)
            if (sizes == Sizes::All || (sizes == Sizes::Large) == (point.size >= largeMessage))
                points.append(point);
    return points;
}

std::optional<double> errorQuantile(const MeasuredPoints& points, double share) {
    if (points.isEmpty())
        return {};
    std::vector<double> errors;
    for (const PublishedPoint& point : points)
        errors.push_back(std::abs(point.error()));
    std::ranges::sort(errors);
    const double place = share * static_cast<double>(errors.size() - 1);
    return std::lerp(errors[static_cast<std::size_t>(place)], errors[static_cast<std::size_t>(std::ceil(place))],
                     place - std::floor(place));
}

QList<MeasuredRun> runsWhere(QList<MeasuredRun> runs, const std::function<bool(const MeasuredRun&)>& holds) {
    runs.removeIf(std::not_fn(holds));
    return runs;
}

QList<KnownError> errorsByScale(const QList<MeasuredRun>& runs) {
    QList<KnownError> rows;
    for (const KnownError& known : knownErrors()) {
        const QList<MeasuredRun> alike = runsWhere(runs, [&](const MeasuredRun& run) { return run.row == &known; });
        const auto [fewest, most] = std::ranges::minmax(alike, {}, &MeasuredRun::servers);
        const MeasuredPoints large = pointsOf(alike, Sizes::Large);
        const auto [quickest, slowest] = std::ranges::minmax(large, {}, &PublishedPoint::error);
        rows.append({known.kind, known.inRacks, fewest.servers(), most.servers(), static_cast<int>(alike.size()),
                     medianError(large).value_or(0), quickest.error(), slowest.error(),
                     medianError(pointsOf(alike, Sizes::Small))});
    }
    return rows;
}

} // namespace fabricast::test
