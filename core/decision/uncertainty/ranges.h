#pragma once

#include "core/model/editing/setting.h"

/// The ranges that a study gives its assumptions.
namespace fabricast {

/// A range, with the setting that it names.
struct Uncertain {
    Setting setting;
    OptionId asIn; ///< the option whose value it is, where options differ in it
    Unit unit = Unit::None;
    double low = 0;
    double high = 0;
    std::optional<double> assumed; ///< empty where the setting is left out
    QString how;                   ///< the user's own words on how to measure it

    [[nodiscard]] QString format(double value) const { return formatNumber(value, unit); }
    /// From 0 at the low end to 1 at the high one. A range that spans a factor of ten or more is taken by its
    /// logarithm.
    [[nodiscard]] double at(double position) const;
    [[nodiscard]] double positionOf(double value) const;
    /// Where a search for flips sets out: at the assumed value, or else half way.
    [[nodiscard]] double start() const { return assumed ? positionOf(*assumed) : 0.5; }
    /// The value below which `share` of the samples lie: a triangle that peaks at the assumed value, or else even.
    [[nodiscard]] double quantile(double share) const;
};

struct Ranges {
    QList<Uncertain> inUse;
    QList<Uncertain> unused; ///< on settings that the study does not use
};

/// A range is stretched to reach its assumed value.
/// Throws InputError for a range that names no number, is upside down, or leaves what the setting allows.
Ranges rangesOf(const Project& project);

/// The numbers of the study and of every option, each once for each value that it has.
QList<Setting> rangeableSettings(const Project& project);

/// Those of them that are marked as assumed and have no range.
QList<Setting> assumedWithoutRange(const Project& project);

/// The setting's option where options differ in it, and otherwise none.
OptionId optionThatSets(const Project& project, const Setting& setting);

/// A first guess, for the user to correct: from half the value to twice it, within what the setting allows.
Range usualRange(const Project& project, const Setting& setting);

} // namespace fabricast
