#pragma once

#include "core/base/work.h"
#include "core/decision/questions/standing.h"
#include "core/model/editing/setting.h"

/// One figure of one option, over the values of one or two settings.
namespace fabricast {

struct SweepAxis {
    Setting setting;
    QList<Value> values; ///< a series stands here as its peak
};

constexpr int usualSweepSteps = 9;
constexpr int mostSweepSteps = 100;

/// Whether a setting is a number, a series with samples, a choice or a flag.
bool canSweep(const Project& project, const Setting& setting);

/// Of a choice or a flag; none for other fields.
QList<Value> everyValueOf(const PropertyInfo& row);

/// Even steps, or even ratios over a factor of ten or more. Whole numbers are not repeated. Throws InputError.
SweepAxis axisOver(const Setting& setting, double from, double to, int steps);

/// Every value of a choice or a flag, and for a number a quarter to four times its present value. Throws
/// InputError for a setting that cannot be swept.
SweepAxis usualAxis(const Project& project, const Setting& setting);

struct SweepPoint {
    QList<Value> at; ///< by axis
    std::optional<double> figure;
    QString refusal; ///< the message of the InputError, where the values make no valid design
    Standing standing;
    QList<Rule> newErrors; ///< the design review's that the option as drawn does not have, such as too few ports

    [[nodiscard]] bool canBeBuilt() const { return refusal.isEmpty() && standing.grade != Grade::CannotBeBuilt; }
};

struct Sweep {
    int option = 0;
    Metric metric;
    QList<SweepAxis> axes;
    QList<SweepPoint> points; ///< the first axis runs fastest
    std::optional<double> asDrawn;
};

/// Throws InputError for no axis, over two, or one setting twice; and Cancelled.
Sweep sweep(const Project& project, int option, const Metric& metric, const QList<SweepAxis>& axes,
            const Work& work = {});

/// Appends an option, based on the swept one, with a point's values. Those that belong to the study or the catalog
/// change for every option, and if all do, no option is added. Throws InputError.
Project withSweepPoint(const Project& project, const Sweep& swept, const SweepPoint& point);

/// The project with one option and nothing that names the others: all that this option's result depends on.
Project withOnlyOption(const Project& project, int option);

} // namespace fabricast
