#include "core/analysis/pause/result.h"
#include "core/analysis/resilience/result.h"
#include "core/present/figures/figures.h"
#include "core/present/figures/storm_text.h"
#include "core/present/results/cost_words.h"

namespace fabricast::figures {
namespace {

QString electricitySentence(const Result& result) {
    const TotalResult& total = result.total;
    return say("Electricity: %1 × %2 mean draw × a PUE of %3, at %4 for a kWh, is %5.", total.rated,
               percent(total.terms.drawShare), formatNumber(total.terms.pue, Unit::None),
               result.denomination.text(total.terms.electricity.value_or(Money())),
               result.denomination.text(total.overTerm(Outlay::Electricity)));
}

QString supportSentence(const Result& result) {
    const TotalResult& total = result.total;
    return say("Support: %1 a year of %2 of hardware is %3.", percent(total.terms.supportShare),
               result.denomination.text(total.hardware), result.denomination.text(total.overTerm(Outlay::Support)));
}

QStringList explainPaid(const Result& result) {
    const auto amount = [&](Outlay outlay) { return result.denomination.text(result.total->overTerm(outlay)); };
    return {say("Capital: %1. Monthly bills: %2.", amount(Outlay::Capital), amount(Outlay::Monthly)),
            electricitySentence(result), supportSentence(result)};
}

QStringList explainLost(const Result& result) {
    const TotalResult& total = result.total;
    if (!total.lost)
        return {say("A job cannot run, so the work that is lost has no figure.")};
    const LostHours& lost = *total.lost;
    const auto amount = [&](Outlay outlay) { return result.denomination.text(total.overTerm(outlay)); };
    QStringList lines{say("The jobs want %1 a year, running for %2 of it, and an hour is worth %3. Each cause below "
                          "takes its share of what the others have left.",
                          lost.wanted, percent(total.terms.busyShare),
                          result.denomination.text(total.terms.gpuHour.value_or(Money())))};
    if (total.valuesByCost)
        lines.append(say("The study gives no value for an hour, so it is what the servers cost to own, or to rent if "
                         "that is less."));
    lines.append(
        say("Failures and checkpoints: %1 a year, or %2 over the term.", lost.failures, amount(Outlay::Failures)));
    if (total.overTerm(Outlay::SiteLoss).value > 0)
        lines.append(say("Loss of the site: %1 a year on average. With its other costs, that is %2 over the term.",
                         lost.siteLoss, amount(Outlay::SiteLoss)));
    lines.append(say("Pause storms: %1 a year. That is %2 a year, or %3 over the term.",
                     formatNumber(total.terms.stormsPerYear, Unit::None), lost.storms, amount(Outlay::Storms)));
    if (result.pause && result.pause->toll.restartedGpus() > 0)
        lines.append(restartSentence(*result.pause));
    lines.append(say("Stragglers: %1 a year, or %2 over the term.", lost.stragglers, amount(Outlay::Stragglers)));
    if (lost.communication.value > 0)
        lines.append(say("Communication that even an ideal network would not hide: %1 a year, or %2 over the term.",
                         lost.communication, amount(Outlay::Communication)));
    if (!lost.benchmarks.isEmpty())
        lines.append(benchmarkSentence(lost));
    if (lost.inference.value > 0)
        lines.append(say("Inference that is not served: %1 a year. With the cost of the hours down, that is %2 over "
                         "the term.",
                         lost.inference, amount(Outlay::Inference)));
    return lines;
}

QStringList explainTotal(const Metric& metric, const Result& result) {
    const Topic topic = metric.info->topic;
    const QStringList term{counted("The term is %n month, with no discounting.",
                                   "The term is %n months, with no discounting.", result.total->terms.termMonths)};
    if (topic == Topic::Electricity || topic == Topic::Support)
        return term + QStringList{topic == Topic::Support ? supportSentence(result) : electricitySentence(result)};
    if (topic == Topic::Lost)
        return term + explainLost(result);
    return topic == Topic::Paid ? term + explainPaid(result) : term + explainPaid(result) + explainLost(result);
}

Output totalOutput(const Result& result) {
    const TotalResult& total = result.total;
    Output out = figuresOf(Section::Total, result);
    out["currency"] = encoded(codeOf(result.denomination.currency));
    out["term_months"] = total.terms.termMonths;
    out["gpu_hour_value"] = result.denomination.of(total.terms.gpuHour.value_or(Money()));
    for (const Outlay outlay : allOutlays)
        out["parts"][outlayKey(outlay).toStdString()] = total.lost || outlay < Outlay::Stragglers
                                                            ? Output(result.denomination.of(total.overTerm(outlay)))
                                                            : Output();
    out["lost_to"] = total.lost ? Output{{"site_loss_gpu_h", encoded(total.lost->siteLoss)},
                                         {"failures_gpu_h", encoded(total.lost->failures)},
                                         {"storms_gpu_h", encoded(total.lost->storms)},
                                         {"stragglers_gpu_h", encoded(total.lost->stragglers)},
                                         {"communication_gpu_h", encoded(total.lost->communication)},
                                         {"inference_gpu_h", encoded(total.lost->inference)}}
                                : Output();
    return out;
}

} // namespace

const SectionFigures totalFigures{Section::Total, _("Total cost"), explainTotal, totalOutput};

} // namespace fabricast::figures
