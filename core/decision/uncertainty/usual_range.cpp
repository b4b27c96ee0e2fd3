#include "core/decision/uncertainty/usual_range.h"

#include "core/model/editing/field_edit.h"

namespace fabricast {
namespace {

bool isAlikeEverywhere(const Project& project, const Setting& setting) {
    int holders = 0;
    for (int option = 0; option < project.options.size(); ++option)
        holders += exists(project, option, setting.address) ? 1 : 0;
    return setting.sharers(project).size() == holders;
}

} // namespace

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

QString labelAmongOptions(const Project& project, const Setting& setting) {
    return isAlikeEverywhere(project, setting)
               ? setting.label()
               : say("%1 (as in %2)", setting.label(), project.options[setting.option].name);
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
    return {setting.id(), isAlikeEverywhere(project, setting) ? OptionId() : project.options[setting.option].name,
            tidy(low), tidy(high)};
}

} // namespace fabricast
