#include "core/decision/questions/requirement.h"

#include "core/base/error.h"

namespace fabricast {

QString limitOf(const Metric& metric, const Requirement& requirement) {
    if (requirement.atMost && requirement.atLeast)
        return say("from %1 to %2", metric.format(requirement.atLeast), metric.format(requirement.atMost));
    if (requirement.atMost)
        return say("at most %1", metric.format(requirement.atMost));
    return requirement.atLeast ? say("at least %1", metric.format(requirement.atLeast)) : say("any value");
}

bool meets(std::optional<double> value, const Requirement& requirement) {
    constexpr double rounding = 1e-9;
    return value && *value <= requirement.atMost.value_or(*value) + rounding * std::abs(*value) &&
           *value >= requirement.atLeast.value_or(*value) - rounding * std::abs(*value);
}

std::pair<QString, QString> toldApart(const Metric& metric, std::optional<double> a, std::optional<double> b) {
    if (!a || !b || metric.format(a) != metric.format(b))
        return {metric.format(a), metric.format(b)};
    const auto finer = [&](double value, int digits) {
        const double rounded = QString::number(value, 'g', digits).toDouble();
        const auto currency = currencyOf(metric.unit());
        return currency && rounded > 0 && rounded == std::floor(rounded)
                   ? say("%1%2", symbolOf(*currency), formatNumber(rounded, Unit::None)).trimmed()
                   : formatExact(rounded, metric.unit());
    };
    int digits = 4;
    while (digits < 10 && finer(*a, digits) == finer(*b, digits))
        ++digits;
    return {finer(*a, digits), finer(*b, digits)};
}

Metric metricNamed(const Study& study, const MetricId& id, const QString& field) {
    if (const auto metric = findMetric(study, id))
        return *metric;
    QStringList known;
    for (const Metric& metric : metricsOf(study))
        known.append(metric.id().text);
    throw InputError(field, say("there is no figure called \"%1\". %2", id, suggestion(id.text, known)));
}

RequirementOutcome outcomeOf(const Study& study, const Requirement& requirement, const Result& result) {
    const Metric metric = metricNamed(study, requirement.metric, {});
    const auto value = metric.valueIn(result);
    Requirement limits = requirement;
    if (metric.info->unit == Unit::Money)
        for (std::optional<double>* limit : {&limits.atMost, &limits.atLeast})
            if (*limit)
                *limit = study.economics.asShown(**limit);
    return {metric, say("%1: %2", metric.label(), limitOf(metric, limits)), value, meets(value, limits), limits};
}

} // namespace fabricast
