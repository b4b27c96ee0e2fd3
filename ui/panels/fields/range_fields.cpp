#include "ui/panels/fields/range_fields.h"

#include "core/decision/uncertainty/ranges.h"

namespace fabricast {

void describeRange(const Project& project, int range, FieldState& state) {
    const Range& own = project.study.ranges[range];
    const auto setting = findSetting(project, own.setting, own.option);
    if (state.info.refers == Refers::Setting) {
        state.help = say("The number that is uncertain. A series, such as the burst's demand, is scaled by its peak.");
        QSet<QString> listed;
        for (const Setting& each : rangeableSettings(project))
            if (const QString path = each.id().text; !listed.contains(path)) {
                listed.insert(path);
                state.picks.append({path, each.label(), say(each.row->help)});
            }
    } else if (state.info.refers == Refers::Option && setting) {
        state.applies = belongsToOption(setting->address.kind);
        state.picks.removeIf([&](const FieldPick& it) {
            const auto option = project.indexOf(OptionId(std::get<QString>(it.value)));
            return option && !exists(project, *option, setting->address);
        });
    } else if (state.info.kind == FieldKind::Number && setting) {
        state.info.unit = setting->row->in(project.study.economics).unit;
        state.help = &properties<Range>()[state.info.row] == findProperty<Range>("low")
                         ? say("The least that is plausible.")
                         : say("The most that is plausible.");
    }
}

Project withRangeEntry(const Project& project, int range, const PropertyInfo& row, const Value& value) {
    Project changed = withChanges(project, 0, {{{.kind = Element::Range, .item = range}, row.key, value}});
    Range& own = changed.study.ranges[range];
    if (own.setting != project.study.ranges[range].setting)
        own = usualRange(changed, settingNamed(changed, own.setting, {}, {}));
    if (const auto fault = faultOfRange(changed, range); fault && !faultOfRange(project, range))
        throw InputError(*fault);
    return changed;
}

std::optional<InputError> faultOfRange(const Project& project, int range) {
    // Of two ranges of one setting the later is refused, so this one is checked last.
    Project alone = project;
    QList<Range>& ranges = alone.study.ranges;
    const Range own = ranges.takeAt(range);
    ranges.removeIf([&](const Range& it) { return it.setting != own.setting; });
    const QString path = QString("study.ranges[%1]").arg(ranges.size());
    ranges.append(own);
    try {
        rangesOf(alone);
    } catch (const InputError& error) {
        if (error.field().startsWith(path))
            return InputError(QString("study.ranges[%1]").arg(range) + error.field().mid(path.size()), error.cause());
    }
    return std::nullopt;
}

} // namespace fabricast
