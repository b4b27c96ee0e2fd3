#include "core/present/decision/sweep_output.h"

#include "core/present/columns.h"
#include "core/present/decision/answer_words.h"
#include "core/present/figures/encoding.h"

namespace fabricast {

using namespace figures;

namespace {

Output sweptOutput(const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag;
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? encoded(*number) : encoded(std::get<QString>(value));
}

QString obstacleAt(const SweepPoint& point) {
    return point.standing.grade == Grade::CannotBeBuilt ? whyOf(point.standing) : point.refusal;
}

} // namespace

QString sweptText(const Project& project, const SweepAxis& axis, const Value& value) {
    const auto* number = std::get_if<double>(&value);
    if (number == nullptr)
        return axis.setting.row->format(value);
    const auto readsAlike = [&](const Value& other) {
        return other != value &&
               axis.setting.format(project, std::get<double>(other)) == axis.setting.format(project, *number);
    };
    return std::ranges::any_of(axis.values, readsAlike)
               ? formatExact(QString::number(*number, 'g', 7).toDouble(),
                             axis.setting.row->in(project.study.economics).unit)
               : axis.setting.format(project, *number);
}

QString caveatOf(const SweepPoint& point) {
    if (!point.canBeBuilt() || point.newErrors.isEmpty())
        return obstacleAt(point);
    return say("New errors in the review: %1.", titlesOf(point.newErrors).join("; "));
}

QByteArray toJson(const Project& project, const Sweep& swept) {
    const auto axisOutput = [](const SweepAxis& it) {
        return Output{{"setting", encoded(it.setting.id())}, {"values", listOf(it.values, sweptOutput)}};
    };
    const auto pointOutput = [](const SweepPoint& it) {
        return Output{{"at", listOf(it.at, sweptOutput)},
                      {"value", encoded(it.figure)},
                      {"obstacle", textOrNull(obstacleAt(it))},
                      {"new_errors", listOf(titlesOf(it.newErrors))}};
    };
    return dumped({{"option", encoded(project.options[swept.option].name)},
                   {"metric", encoded(swept.metric.id())},
                   {"as_drawn", encoded(swept.asDrawn)},
                   {"axes", listOf(swept.axes, axisOutput)},
                   {"points", listOf(swept.points, pointOutput)}});
}

QString toTable(const Project& project, const Sweep& swept) {
    const SweepAxis& down = swept.axes.first();
    const bool grid = swept.axes.size() == 2;
    QList<QStringList> rows{{down.setting.label()}};
    if (grid)
        for (const Value& value : swept.axes.last().values)
            rows.first().append(sweptText(project, swept.axes.last(), value));
    else
        rows.first().append(swept.metric.label());
    for (const Value& value : down.values)
        rows.append(QStringList{sweptText(project, down, value)});

    QStringList caveats;
    for (qsizetype at = 0; at < swept.points.size(); ++at) {
        const QString caveat = caveatOf(swept.points[at]);
        if (!caveat.isEmpty() && !caveats.contains(caveat))
            caveats.append(caveat);
        rows[1 + at % down.values.size()].append(
            (caveat.isEmpty() ? QString() : QString("[%1] ").arg(caveats.indexOf(caveat) + 1)) +
            swept.metric.format(swept.points[at].figure));
    }
    QString text = say("%1 of %2. As drawn: %3.", swept.metric.label(), project.options[swept.option].name,
                       swept.metric.format(swept.asDrawn));
    if (grid)
        text += '\n' + say("Across: %1", swept.axes.last().setting.label());
    text += "\n\n" + aligned(rows);
    for (qsizetype at = 0; at < caveats.size(); ++at)
        text += QString("[%1] ").arg(at + 1) + caveats[at] + '\n';
    return text;
}

} // namespace fabricast
