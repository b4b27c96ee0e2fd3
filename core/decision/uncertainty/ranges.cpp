#include "core/base/error.h"
#include "core/decision/uncertainty/uncertainty.h"
#include "core/decision/uncertainty/usual_range.h"

namespace fabricast {
namespace {

bool isLogarithmic(const Uncertain& range) {
    return range.low > 0 && range.high >= 10 * range.low;
}

Uncertain resolved(const Project& project, const Range& range, const QString& path) {
    const Setting setting = settingNamed(project, range.setting, range.option, path + ".setting");
    if (!setting.isNumeric())
        throw InputError(path + ".setting", say("\"%1\" holds no number, so it cannot have a range.", range.setting));
    if (range.low >= range.high)
        throw InputError(path + ".high", say("must be above the lowest value."));
    for (const auto& [key, end] : {std::pair(".low", range.low), {".high", range.high}})
        if (const auto why = setting.row->objection(setting.valueFor(project, end)))
            throw InputError(path + key, *why);
    const auto assumed = setting.numberIn(project);

    return {setting,
            labelAmongOptions(project, setting),
            setting.row->in(project.study.economics).unit,
            std::min(range.low, assumed.value_or(range.low)),
            std::max(range.high, assumed.value_or(range.high)),
            assumed,
            range.how};
}

bool isInUse(const Project& project, const Uncertain& range) {
    const Setting& it = range.setting;
    if (it.row->kind == FieldKind::Series && !range.assumed)
        return false; // there is nothing to scale
    return std::ranges::any_of(it.sharers(project),
                               [&](int option) { return appliesAt(project, option, it.address, it.row->key); });
}

} // namespace

double Uncertain::at(double position) const {
    const double value = isLogarithmic(*this) ? low * std::pow(high / low, position) : std::lerp(low, high, position);
    return std::clamp(setting.row->kind == FieldKind::Integer ? std::round(value) : value, low, high);
}

double Uncertain::positionOf(double value) const {
    return isLogarithmic(*this) ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
}

double Uncertain::quantile(double share) const {
    if (!assumed)
        return at(share);
    const double peak = positionOf(*assumed);
    return at(share < peak ? std::sqrt(share * peak) : 1 - std::sqrt((1 - share) * (1 - peak)));
}

Ranges rangesOf(const Project& project) {
    QList<Uncertain> ranges;
    for (qsizetype index = 0; index < project.study.ranges.size(); ++index) {
        const Range& range = project.study.ranges[index];
        const QString path = QString("study.ranges[%1]").arg(index);
        const Uncertain next = resolved(project, range, path);
        for (const Uncertain& earlier : std::as_const(ranges))
            if (earlier.setting.id() == next.setting.id() &&
                earlier.setting.sharers(project) == next.setting.sharers(project))
                throw InputError(path + ".setting", say("\"%1\" has a range already.", range.setting));
        ranges.append(next);
    }
    Ranges sorted;
    for (const Uncertain& range : std::as_const(ranges))
        (isInUse(project, range) ? sorted.inUse : sorted.unused).append(range);
    return sorted;
}

} // namespace fabricast
