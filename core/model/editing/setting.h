#pragma once

#include "core/model/editing/edit.h"

/// One field of a project, named by a path: what ranges and sweeps vary.
namespace fabricast {

struct Setting {
    Address address;
    const PropertyInfo* row = nullptr;
    int option = 0; ///< where its value is read, if it belongs to an option

    [[nodiscard]] SettingId id() const;
    /// "Job train: Message size"
    [[nodiscard]] QString label() const;
    /// A number, or a series, which counts by its peak.
    [[nodiscard]] bool isNumeric() const;
    /// Nothing where it is left out, or is no number.
    [[nodiscard]] std::optional<double> numberIn(const Project& project) const;
    /// The value that makes it this number: whole where it must be, and a series scaled to this peak.
    [[nodiscard]] Value valueFor(const Project& project, double number) const;
    [[nodiscard]] QString format(const Project& project, double number) const;
    /// The options that share its value, its own among them. All of them for a setting of the study.
    [[nodiscard]] QList<int> sharers(const Project& project) const;
};

/// The settings that apply, of the study and of one option. Questions, waivers and ranges are none.
QList<Setting> settingsOf(const Project& project, int option);

/// In the named option, or else the first that has it. A group or device that is named has every fabric setting.
std::optional<Setting> findSetting(const Project& project, const SettingId& id, const OptionId& option = {});

/// The same, but throws InputError with the likely path for `field`.
Setting settingNamed(const Project& project, const SettingId& id, const OptionId& option, const QString& field);

/// Sets each value in every option that shares the setting, and nowhere else. Throws InputError.
Project withSettings(const Project& project, const QList<std::pair<Setting, Value>>& values);

/// Lets ranges follow an element's new name.
void renameInRanges(QList<Range>& ranges, const Address& address, const QString& name);

} // namespace fabricast
