#include "core/present/decision/search_output.h"

#include "core/present/columns.h"
#include "core/present/decision/answer_words.h"
#include "core/present/decision/rollout_words.h"
#include "core/present/figures/encoding.h"
#include "core/present/results/job_words.h"

namespace fabricast {

using namespace figures;

namespace {

QStringList meritCells(const Merits& merits, const Denomination& money) {
    return {money.text(merits.cost), toText(merits.step), toText(merits.pauseGpus), toText(merits.strandedGpus),
            toText(merits.degradedStep)};
}

Output meritsOutput(const Merits& merits, const Denomination& money) {
    return {{"term_cost", money.of(merits.cost)},
            {"step_s", encoded(merits.step)},
            {"pause_gpus", merits.pauseGpus},
            {"stranded_gpus", merits.strandedGpus},
            {"degraded_step_s", encoded(merits.degradedStep)}};
}

Output designOutput(const FoundDesign& design, const Denomination& money) {
    const Blueprint& blueprint = design.blueprint;
    Output out{{"design", encoded(textOf(blueprint))},
               {"switch", encoded(blueprint.sizing.switchModel)},
               {"transport", encoded(keyOf(blueprint.sizing.transport))},
               {"tiers", blueprint.sized.cores > 0    ? 3
                         : blueprint.sized.spines > 0 ? 2
                                                      : 1},
               {"access", encoded(keyOf(blueprint.sizing.access))},
               {"oversubscription", blueprint.sized.oversubscription},
               {"cables_between", blueprint.sized.cablesBetween},
               {"lossless_between", blueprint.losslessBetween},
               {"balancing", encoded(keyOf(blueprint.balancing))},
               {"routing", blueprint.sizing.transport == Transport::InfiniBand
                               ? encoded(keyOf(blueprint.sized.option.fabric.routing))
                               : Output()},
               {"errors", textOrNull(whyOf(Standing{.errors = design.errors}))},
               {"gpus", blueprint.sized.gpus},
               {"switches", blueprint.sized.leaves + blueprint.sized.spines + blueprint.sized.cores},
               {"network_capital", money.of(design.capital)},
               {"monthly", money.of(design.monthly)}};
    out.update(meritsOutput(design.merits, money));
    return out;
}

QString circuitsText(const CircuitSet& circuits) {
    QStringList each;
    for (const Circuit& circuit : circuits)
        each.append(circuit.role == CircuitRole::Backup
                        ? say("%1 at %2 as a backup", labelOf(circuit.kind), circuit.rate)
                        : say("%1 at %2", labelOf(circuit.kind), circuit.rate));
    return listed(each);
}

/// Numbers the rows under the headings, for --take.
QString numberedTable(QList<QStringList> rows, qsizetype count) {
    for (qsizetype row = 0; row < rows.size(); ++row)
        rows[row].first().prepend((row > 0 && row <= count ? QString::number(row) : QString()).leftJustified(4));
    return aligned(rows);
}

QString objectionText(const Study& study, const Objection& objection) {
    switch (objection.kind) {
    case Objection::Kind::Budget: return say("The network costs more than the budget.");
    case Objection::Kind::MonthlyBudget: return say("The circuits cost more than the monthly budget.");
    case Objection::Kind::Burst: return say("The cloud burst does not fit.");
    case Objection::Kind::CannotBeBuilt: return say("It cannot be built: %1.", ruleTitle(objection.rules.first()));
    case Objection::Kind::CannotRun: return wordsFor(objection.obstacle);
    case Objection::Kind::Errors: return whyOf(Standing{.errors = objection.rules});
    case Objection::Kind::Requirement: break;
    }
    return say("The requirement \"%1\" is missed.", wordingOf(outcomeOf(study, objection.missed, {})));
}

QString whyUnvalued(const Suggestions& found) {
    return found.stuck ? wordsFor(found.stuck->obstacle) : say("The study has no job, so no time is lost.");
}

} // namespace

QString textOf(const Blueprint& blueprint) {
    const auto& [sizing, losslessBetween, balancing, sized] = blueprint;
    QStringList parts{sizing.switchModel.text,
                      sized.cores > 0    ? say("3 tiers")
                      : sized.spines > 0 ? say("2 tiers")
                                         : say("1 tier"),
                      labelOf(sizing.access), say("%1:1", formatNumber(sized.oversubscription, Unit::None)),
                      sizing.transport == Transport::InfiniBand ? labelOf(sized.option.fabric.routing)
                                                                : labelOf(balancing)};
    if (sizing.halls > 1)
        parts.append(
            losslessBetween
                ? counted("%n lossless cable between halls", "%n lossless cables between halls", sized.cablesBetween)
                : counted("%n lossy cable between halls", "%n lossy cables between halls", sized.cablesBetween));
    if (sized.option.fabric.sumsInSwitches)
        parts.append(say("sums in the switches"));
    if (const Fabric& fabric = sized.option.fabric; fabric.ncclBuffer != Fabric().ncclBuffer)
        parts.append(say("NCCL buffers of %1", Bytes(fabric.ncclBuffer)));
    return parts.join(", ");
}

QString noteOn(const FoundDesign& design) {
    return say("Found by a search: %1.", textOf(design.blueprint));
}

QString titleOf(const SuggestedFix& fix) {
    const QStringList texts = textsOf(fix.differences);
    return texts.size() <= 3 ? texts.join("; ") : say("%1; and %2 more", texts.first(2).join("; "), texts.size() - 2);
}

QStringList accountOf(const Project& project, const Exploration& found) {
    const qsizetype qualified = found.front.size() + found.beaten.size();
    QStringList sentences{qualified == 0 ? counted("%n design was tried, and it does not qualify.",
                                                   "%n designs were tried, and none qualifies.", found.fabrics)
                                         : say("Designs tried: %1. Qualifying: %2. Beaten by no other: %3.",
                                               found.fabrics, qualified, found.front.size())};
    if (!found.front.isEmpty() && found.circuitSets > 1)
        sentences.append(say("Each has the cheapest circuits that qualify, of %1 sets: %2.", found.circuitSets,
                             circuitsText(found.front.first().option.circuits)));
    if (!found.front.isEmpty() && !found.front.first().errors.isEmpty())
        sentences.append(say("No design without errors qualifies. The cheapest is listed first. %1",
                             whyOf(Standing{.errors = found.front.first().errors})));
    for (const Rejection& rejection : found.rejections)
        sentences.append(say("%1 ruled out. %2", rejection.designs, objectionText(project.study, rejection.reason)));
    return sentences;
}

QList<QStringList> frontTable(const Project& project, int option, const Exploration& found) {
    QList<QStringList> rows{
        {say("Design"), say("Cost"), say("Step"), say("Pause reach"), say("Stranded"), say("After a failure")}};
    for (const FoundDesign& design : found.front)
        rows.append(QStringList{textOf(design.blueprint)} + meritCells(design.merits, found.denomination));
    if (found.drawn)
        rows.append(QStringList{say(found.drawnObjection ? _("%1, as drawn (ruled out)") : _("%1, as drawn"),
                                    project.options[option].name)} +
                    meritCells(*found.drawn, found.denomination));
    return rows;
}

QString accountOf(const Project& project, const Suggestions& found) {
    if (!found.valued)
        return say(found.fixes.isEmpty() ? _("No change can be valued. %1")
                                         : _("%1 Each change below lets every job run."),
                   whyUnvalued(found));
    const QString lost = say("As drawn, a step takes %1, and GPU-hours worth %2 are lost in %3 months.", found.step,
                             found.denomination.text(found.lost), project.study.economics.termMonths);
    return lost + ' ' +
           (found.fixes.isEmpty()
                ? say("Single changes tried: %1. None gives any of them back without a new error.", found.tried)
                : say("Single changes tried: %1. Each gain stands alone, so gains do not add up, and the work of "
                      "making a change is not priced.",
                      found.tried));
}

QList<QStringList> fixesTable(const Suggestions& found) {
    QList<QStringList> rows{
        {say("Change"), say("Gain"), say("Added cost"), say("Gain ÷ cost"), say("Step"), say("Errors mended")}};
    for (const SuggestedFix& fix : found.fixes) {
        const auto ratio = fix.gainPerCost();
        rows.append({titleOf(fix), found.valued ? found.denomination.text(fix.gain) : say("n/a"),
                     found.denomination.text(fix.cost),
                     !found.valued ? say("n/a")
                     : ratio       ? formatNumber(*ratio, Unit::Ratio)
                                   : say("no cost"),
                     toText(fix.step), toText(fix.errorsMended)});
    }
    return rows;
}

QByteArray toJson(const Project& project, int option, const Exploration& found) {
    const Denomination& money = found.denomination;
    const auto rejectionOutput = [&](const Rejection& it) {
        return Output{{"reason", encoded(objectionText(project.study, it.reason))}, {"designs", it.designs}};
    };
    const auto circuitOutput = [](const Circuit& it) {
        return Output{{"kind", encoded(keyOf(it.kind))}, {"gbps", encoded(it.rate)}, {"role", encoded(keyOf(it.role))}};
    };
    return dumped({{"option", encoded(project.options[option].name)},
                   {"currency", encoded(codeOf(money.currency))},
                   {"tried", found.fabrics},
                   {"qualified", found.front.size() + found.beaten.size()},
                   {"circuits", listOf(found.front.value(0).option.circuits.values(), circuitOutput)},
                   {"front", listOf(found.front, [&](const FoundDesign& it) { return designOutput(it, money); })},
                   {"as_drawn", found.drawn ? meritsOutput(*found.drawn, money) : Output()},
                   {"as_drawn_objection",
                    found.drawnObjection ? encoded(objectionText(project.study, *found.drawnObjection)) : Output()},
                   {"rejected", listOf(found.rejections, rejectionOutput)}});
}

QString toTable(const Project& project, int option, const Exploration& found) {
    const QString account = accountOf(project, found).join('\n') + '\n';
    if (found.front.isEmpty())
        return account;
    return account + '\n' + numberedTable(frontTable(project, option, found), found.front.size()) + '\n' +
           say("Cost is the network and %1 months of circuits. Pause reach and Stranded count GPUs, after the worst "
               "storm and the worst single failure. The last column is the slowest step that a failure leaves. "
               "With several jobs, a step is their mean, weighted by GPUs.",
               project.study.economics.termMonths) +
           '\n';
}

QByteArray toJson(const Project& project, int option, const Suggestions& found) {
    const Denomination& money = found.denomination;
    const bool valued = found.valued;
    const auto fixOutput = [&](const SuggestedFix& it) {
        return Output{
            {"change", encoded(titleOf(it))}, {"gain", valued ? Output(money.of(it.gain)) : Output()},
            {"cost", money.of(it.cost)},      {"gain_per_cost", valued ? encoded(it.gainPerCost()) : Output()},
            {"step_s", encoded(it.step)},     {"errors_mended", it.errorsMended}};
    };
    return dumped({{"option", encoded(project.options[option].name)},
                   {"currency", encoded(codeOf(money.currency))},
                   {"tried", found.tried},
                   {"obstacle", valued ? Output() : encoded(whyUnvalued(found))},
                   {"step_s", valued ? encoded(found.step) : Output()},
                   {"lost_value", valued ? Output(money.of(found.lost)) : Output()},
                   {"fixes", listOf(found.fixes, fixOutput)}});
}

QString toTable(const Project& project, int option, const Suggestions& found) {
    const QString account = project.options[option].name.text + '\n' + accountOf(project, found) + '\n';
    return found.fixes.isEmpty() ? account : account + '\n' + numberedTable(fixesTable(found), found.fixes.size());
}

} // namespace fabricast
