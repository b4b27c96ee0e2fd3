#include "core/present/figures/metric_words.h"

#include "core/analysis/jobs/result.h"
#include "core/present/figures/figures.h"

namespace fabricast {

const figures::SectionFigures& figures::figuresFor(Section section) {
    static const std::array all{inventoryFigures, jobsFigures,     pauseFigures,     failureFigures,
                                goodputFigures,   disasterFigures, inferenceFigures, burstFigures,
                                checksFigures,    costFigures,     totalFigures};
    return *std::ranges::find(all, section, &SectionFigures::section);
}

figures::Output figures::figuresOf(Section section, const Result& result, const JobResult* job) {
    Output out = Output::object();
    for (const MetricInfo& info : metricTable()) {
        if (info.section != section)
            continue;
        auto value = info.read(result, job);
        if (value && info.unit == Unit::Money)
            value = result.denomination.of(Money(*value));
        out[info.key] = value && info.unit == Unit::Count ? Output(std::llround(*value)) : encoded(value);
    }
    return out;
}

QString sectionLabel(Section section) {
    return say(figures::figuresFor(section).label);
}

QStringList explain(const Metric& metric, const Result& result) {
    const Section section = metric.info->section;
    return result.computed.has(section) ? figures::figuresFor(section).explain(metric, result) : QStringList();
}

QString changeText(const Metric& metric, std::optional<double> baseline, std::optional<double> value) {
    if (!baseline || !value || metric.readsAlike(baseline, value))
        return {};
    const double difference = *value - *baseline;
    const QString sign(difference > 0 ? "+" : "−");
    if (metric.info->unit == Unit::Share)
        return sign + say("%1 points", percent(std::abs(difference)).chopped(1));
    if (metric.info->unit == Unit::Count || metric.info->unit == Unit::Money || *baseline == 0 || *value == 0)
        return sign + formatNumber(std::abs(difference), metric.unit());
    const double ratio = *value / *baseline;
    if (ratio >= 2 || ratio <= 0.5)
        return say(ratio > 1 ? _("%1 higher") : _("%1 lower"), formatNumber(std::max(ratio, 1 / ratio), Unit::Ratio));
    return sign + percent(std::abs(ratio - 1));
}

} // namespace fabricast
