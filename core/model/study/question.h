#pragma once

#include "core/base/ids.h"
#include "core/base/units.h"

#include <QStringList>

namespace fabricast {

struct Requirement {
    MetricId metric;
    std::optional<double> atMost;
    std::optional<double> atLeast;

    bool operator==(const Requirement&) const = default;
};

/// One of several figures that rank options together.
struct Preference {
    MetricId metric;
    double weight = 1;

    bool operator==(const Preference&) const = default;
};

struct Question {
    QString title;
    QList<OptionId> options; ///< empty for all of them
    QList<Requirement> must;
    MetricId prefer;
    QString note;
    QList<Preference> weigh; ///< `prefer` joins these with a weight of 1
    std::optional<Money> budget;
    std::optional<Money> monthlyBudget;
    OptionId budgetOver; ///< the option whose cost the budgets come on top of
    QList<OptionId> exclusive;
    double closeCall = 0.01;

    [[nodiscard]] bool asksAbout(const OptionId& option) const { return options.isEmpty() || options.contains(option); }
    bool operator==(const Question&) const = default;
};

} // namespace fabricast
