#include "core/decision/uncertainty/sweep.h"

#include "core/analysis/analyze.h"
#include "core/analysis/review/result.h"
#include "core/base/error.h"
#include "core/model/editing/field_edit.h"
#include "core/model/editing/structure.h"

namespace fabricast {
namespace {

Project withValues(Project project, int option, const QList<SweepAxis>& axes, const QList<Value>& values) {
    for (qsizetype axis = 0; axis < axes.size(); ++axis) {
        Setting setting = axes[axis].setting;
        setting.option = option;
        const Value value =
            setting.isNumeric() ? setting.valueFor(project, std::get<double>(values[axis])) : values[axis];
        project = withField(project, option, {setting.address}, setting.row->key, value);
    }
    return project;
}

bool hasErrorOf(const Result& result, Rule rule) {
    return std::ranges::any_of(result.checks,
                               [&](const Finding& it) { return it.rule == rule && it.severity == Severity::Error; });
}

} // namespace

bool canSweep(const Project& project, const Setting& setting) {
    if (setting.row->kind == FieldKind::Series)
        return setting.numberIn(project).has_value();
    return setting.isNumeric() || !everyValueOf(*setting.row).isEmpty();
}

QList<Value> everyValueOf(const PropertyInfo& row) {
    if (row.kind == FieldKind::Flag)
        return {false, true};
    QList<Value> values;
    if (row.kind != FieldKind::Choice)
        return values;
    for (const Choice& choice : row.choices)
        values.append(QString(choice.key));
    return values;
}

SweepAxis axisOver(const Setting& setting, double from, double to, int steps) {
    const PropertyInfo& row = *setting.row;
    if (!setting.isNumeric())
        throw InputError(setting.label(), say("is no number, so it takes no range."));
    if (steps < 2 || steps > mostSweepSteps)
        throw InputError(say("Steps"), say("give a whole number from 2 to %1.", mostSweepSteps));
    if (!(row.least <= from && from < to && to <= row.most))
        throw InputError(setting.label(), say("must run upwards, between %1 and %2.", formatNumber(row.least, row.unit),
                                              formatNumber(row.most, row.unit)));
    const bool byRatio = from > 0 && to >= 10 * from;
    SweepAxis axis{setting, {}};
    for (int step = 0; step < steps; ++step) {
        const double position = step / (steps - 1.0);
        const double exact = byRatio ? from * std::pow(to / from, position) : std::lerp(from, to, position);
        // Round values read better as settings, unless the range is too narrow for them.
        const bool rounds = step > 0 && step < steps - 1 && (to - from) / steps > std::abs(exact) / 50;
        const double tidy = rounds ? QString::number(exact, 'g', 3).toDouble() : exact;
        const double value = std::clamp(row.kind == FieldKind::Integer ? std::round(exact) : tidy, row.least, row.most);
        if (!axis.values.contains(Value(value)))
            axis.values.append(value);
    }
    return axis;
}

SweepAxis usualAxis(const Project& project, const Setting& setting) {
    const PropertyInfo& row = *setting.row;
    if (!canSweep(project, setting))
        throw InputError(setting.label(), say("holds no number, choice or flag, so it cannot be swept."));
    if (!setting.isNumeric())
        return {setting, everyValueOf(row)};
    const double now = setting.numberIn(project).value_or(0);
    if (now <= 0)
        return axisOver(setting, row.least, std::min(row.most, row.least + 100), usualSweepSteps);
    return axisOver(setting, std::max(row.least, now / 4), std::min(row.most, now * 4), usualSweepSteps);
}

Project withOnlyOption(const Project& project, int option) {
    Project alone = project;
    alone.study.questions.clear();
    alone.study.ranges.clear();
    const OptionId& name = project.options[option].name;
    alone.study.waivers.removeIf([&](const Waiver& it) { return !it.options.isEmpty() && !it.options.contains(name); });
    for (Waiver& waiver : alone.study.waivers)
        waiver.options.clear();
    alone.options = {project.options[option]};
    alone.options.first().basedOn = {};
    for (Job& job : alone.study.jobs) // a job that is kept to another option's hall cannot run, and stays so
        if (!job.hall.empty() && !alone.options.first().halls.contains(job.hall))
            alone.options.first().halls[job.hall] = {};
    return alone;
}

Sweep sweep(const Project& project, int option, const Metric& metric, const QList<SweepAxis>& axes, const Work& work) {
    if (axes.isEmpty() || axes.size() > 2)
        throw InputError({}, say("a sweep varies one setting or two."));
    if (axes.size() == 2 && axes[0].setting.id() == axes[1].setting.id())
        throw InputError(axes[1].setting.label(), say("is on both axes."));
    const Project alone = withOnlyOption(project, option);
    const Request request{.sections = {metric.info->section, Section::Checks}, .curves = false};
    const Result asDrawn = analyze(alone, 0, request, work.quiet());
    const qsizetype across = axes.first().values.size();
    std::vector<SweepPoint> points(across * (axes.size() == 2 ? axes.last().values.size() : 1));
    inParallel(points.size(), work, [&](std::size_t number) {
        SweepPoint& point = points[number];
        point.at = {axes.first().values[static_cast<qsizetype>(number) % across]};
        if (axes.size() == 2)
            point.at.append(axes.last().values[static_cast<qsizetype>(number) / across]);
        try {
            const Result result = analyze(withValues(alone, 0, axes, point.at), 0, request, work.quiet());
            point.standing = standingOf(result);
            if (point.canBeBuilt())
                point.figure = metric.valueIn(result);
            for (const Finding& finding : result.checks)
                if (finding.standsAs(Severity::Error) && !hasErrorOf(asDrawn, finding.rule) &&
                    !point.newErrors.contains(finding.rule))
                    point.newErrors.append(finding.rule);
        } catch (const InputError& error) {
            point.refusal = error.message();
        }
    });
    return {option, metric, axes, {points.begin(), points.end()}, metric.valueIn(asDrawn)};
}

Project withSweepPoint(const Project& project, const Sweep& swept, const SweepPoint& point) {
    QStringList words;
    for (qsizetype axis = 0; axis < swept.axes.size(); ++axis) {
        const Setting& setting = swept.axes[axis].setting;
        if (belongsToOption(setting.address.kind))
            words.append(
                say("%1 %2", say(setting.row->label), setting.row->in(project.study.economics).format(point.at[axis])));
    }
    if (words.isEmpty())
        return withValues(project, swept.option, swept.axes, point.at);
    return withValues(withDerivedOption(project, swept.option, words.join(", ")),
                      static_cast<int>(project.options.size()), swept.axes, point.at);
}

} // namespace fabricast
