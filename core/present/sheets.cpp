#include "core/present/sheets.h"

#include "core/present/decision/answer_words.h"
#include "core/present/decision/payback_words.h"
#include "core/present/figures/metric_words.h"
#include "core/present/results/cost_words.h"

namespace fabricast {
namespace {

QString inCurrency(Text heading, const Denomination& money) {
    return say("%1 (%2)", say(heading), codeOf(money.currency));
}

SheetCell moneyCell(Money amount, const Denomination& money) {
    return SheetNumber{money.of(amount), money.unit()};
}

QString priceBasis(const CostLine& line) {
    if (line.capital.value == 0 && line.monthly.value == 0)
        return say("No price");
    return line.estimated ? say("Estimate") : say("Given");
}

Sheet itemsSheet(const QList<Result>& results) {
    const Denomination money = results.first().denomination;
    Sheet sheet{say("Bill of materials"),
                {say("Option"), say("Kind"), say("For"), say("Item"), say("Count"), inCurrency(_("Each"), money),
                 inCurrency(_("Up front"), money), inCurrency(_("Monthly"), money), say("Price"), say("Power (W)"),
                 say("Rack units"), say("Note")}};
    for (const Result& result : results)
        for (const CostLine& line : result.cost->lines)
            sheet.rows.append(
                {result.option.text, goodsLabel(line.goods), line.address.name, wordsFor(line.item),
                 numberCell(line.count), moneyCell(line.capital / std::max(1, line.count), money),
                 moneyCell(line.capital, money), moneyCell(line.monthly, money), priceBasis(line),
                 numberCell(line.watts.value), numberCell(line.rackUnits),
                 line.chosen ? SheetCell(say("The cheapest that fits the rate and the length")) : SheetCell()});
    return sheet;
}

Sheet figuresSheet(const Project& project, const Comparison& comparison) {
    Sheet sheet{say("Figures"), {say("Section"), say("Figure"), say("Key"), say("Unit")}};
    for (const Result& result : comparison.results)
        sheet.headings.append(result.option.text);
    for (const Metric& metric : metricsOf(project.study)) {
        if (!isStudied(project.study, metric.info->section))
            continue;
        QList<SheetCell> row{sectionLabel(metric.info->section), metric.label(), metric.id().text,
                             unitName(metric.unit())};
        for (const Result& result : comparison.results) {
            const auto value = metric.valueIn(result);
            row.append(value ? numberCell(value, metric.unit()) : SheetCell(metric.formatIn(result)));
        }
        sheet.rows.append(row);
    }
    return sheet;
}

/// Adds the paybacks against the first option as figures too, so that a CSV file has them.
Sheet paybackSheet(const Project& project, const QList<Result>& results, Sheet& figures) {
    const Denomination money = results.first().denomination;
    Sheet sheet{say("Payback"),
                {say("Option"), say("Against"), inCurrency(_("Extra up front"), money),
                 inCurrency(_("Saved a year, estimated"), money), inCurrency(_("Gain over the term, estimated"), money),
                 say("Payback"), say("Months")}};
    QList<SheetCell> row{sectionLabel(Section::Total), say("Payback against %1", results.first().option), SheetCell(),
                         say("months"), SheetCell()};
    for (const Payback& it : paybacksOf(project, results)) {
        const auto amount = [&](Money value) { return it.hasFigures() ? moneyCell(value, money) : SheetCell(); };
        const auto months = it.kind == Payback::Kind::CheaperUntil ? std::nullopt : it.months;
        sheet.rows.append({results[it.option].option.text, results[it.against].option.text, amount(it.extraCapital),
                           amount(it.yearlySaving), amount(it.overTerm), paybackBrief(it), numberCell(months)});
        if (it.against == 0)
            row.append(months ? numberCell(months) : SheetCell(paybackBrief(it)));
    }
    if (results.size() > 1)
        figures.rows.append(row);
    return sheet;
}

Sheet answersSheet(const Comparison& comparison) {
    Sheet sheet{say("Questions"), {say("Question"), say("Option"), say("Verdict"), say("Why")}};
    for (const Answer& answer : comparison.answers) {
        for (const Candidate& it : answer.candidates) {
            const bool chosen = it.option == answer.recommended;
            sheet.rows.append({answer.title, it.name.text, chosen ? say("Recommended") : verdictOf(it),
                               chosen ? reasonsOf(answer).join(' ') : whyNot(it)});
        }
    }
    return sheet;
}

} // namespace

QList<Sheet> billSheets(const QList<Result>& results) {
    Sheet ports{say("Ports"), {say("Option"), say("Switches"), say("Ports used"), say("Ports free")}};
    Sheet racks{say("Racks"),
                {say("Option"), say("Hall"), say("Rack units"), say("Power (W)"), say("Racks, at least")}};
    for (const Result& result : results) {
        for (const PortCount& it : result.cost->ports)
            ports.rows.append({result.option.text, it.group.text, numberCell(it.used), numberCell(it.free)});
        for (const HallSpace& it : result.cost->halls)
            racks.rows.append({result.option.text, it.hall.text, numberCell(it.rackUnits), numberCell(it.watts.value),
                               numberCell(it.racks)});
    }
    return {itemsSheet(results), ports, racks};
}

QList<Sheet> comparisonSheets(const Project& project, const Comparison& comparison) {
    Sheet figures = figuresSheet(project, comparison);
    const Sheet paybacks = paybackSheet(project, comparison.results, figures);
    return {figures, paybacks, answersSheet(comparison)};
}

} // namespace fabricast
