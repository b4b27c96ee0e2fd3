#include "core/decision/uncertainty/ranges.h"

#include "core/base/error.h"
#include "core/model/editing/field_edit.h"

#include <QHash>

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
            optionThatSets(project, setting),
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
    Ranges ranges;
    for (qsizetype index = 0; index < project.study.ranges.size(); ++index) {
        const Range& range = project.study.ranges[index];
        const QString path = QString("study.ranges[%1]").arg(index);
        const Uncertain next = resolved(project, range, path);
        for (const Uncertain& earlier : ranges.inUse + ranges.unused)
            if (earlier.setting.id() == next.setting.id() &&
                earlier.setting.sharers(project) == next.setting.sharers(project))
                throw InputError(path + ".setting", say("\"%1\" has a range already.", range.setting));
        (isInUse(project, next) ? ranges.inUse : ranges.unused).append(next);
    }
    return ranges;
}

OptionId optionThatSets(const Project& project, const Setting& setting) {
    int holders = 0;
    for (int option = 0; option < project.options.size(); ++option)
        holders += exists(project, option, setting.address) ? 1 : 0;
    return setting.sharers(project).size() == holders ? OptionId() : project.options[setting.option].name;
}

QList<Setting> rangeableSettings(const Project& project) {
    QList<Setting> settings;
    QMultiHash<QString, Value> seen;
    for (int option = 0; option < project.options.size(); ++option) {
        for (const Setting& setting : settingsOf(project, option)) {
            if (!setting.isNumeric() || setting.address.kind == Element::Study ||
                (option > 0 && !belongsToOption(setting.address.kind)) ||
                (setting.row->kind == FieldKind::Series && !setting.numberIn(project)))
                continue;
            const QString path = setting.id().text;
            if (const Value value = valueAt(project, option, setting.address, setting.row->key);
                !seen.contains(path, value)) {
                seen.insert(path, value);
                settings.append(setting);
            }
        }
    }
    return settings;
}

QList<Setting> assumedWithoutRange(const Project& project) {
    QList<Setting> settings = rangeableSettings(project);
    settings.removeIf([&](const Setting& setting) {
        const QList<int> sharers = setting.sharers(project);
        const auto marksIt = [&](int option) {
            return assumedAt(project, option, setting.address).contains(setting.row->key);
        };
        const auto coversIt = [&, path = setting.id()](const Range& range) {
            const auto ranged = range.setting == path ? findSetting(project, path, range.option) : std::nullopt;
            return ranged && sharers.contains(ranged->option);
        };
        return findProperty(setting.address.kind, "assumed") == nullptr || std::ranges::none_of(sharers, marksIt) ||
               std::ranges::any_of(project.study.ranges, coversIt);
    });
    return settings;
}

Range usualRange(const Project& project, const Setting& setting) {
    const PropertyInfo& row = *setting.row;
    const double now = setting.numberIn(project).value_or(0);
    const bool share = row.unit == Unit::Share;
    double low = now / 2;
    double high = now > 0 ? now * 2 : row.least + (share ? 0.1 : 10);
    if (share && now > 0.5) { // what counts in an availability is what it lacks
        low = 1 - 2 * std::max(1 - now, now < 1 ? 0 : 0.05);
        high = 1 - (1 - now) / 2;
    }
    const auto tidy = [&](double value) {
        const double round = QString::number(value, 'g', 10).toDouble();
        return std::clamp(row.kind == FieldKind::Integer ? std::round(round) : round, row.least, row.most);
    };
    return {setting.id(), optionThatSets(project, setting), tidy(low), tidy(high)};
}

} // namespace fabricast
