#include "ui/compare/payback_rows.h"

#include "core/present/decision/payback_words.h"

namespace fabricast {
namespace {

GridCell paybackCell(const GridSource& source, int option, std::optional<int> against, bool namesIt) {
    if (!against || *against == option)
        return {.detail = "–"};
    const auto both = [&](auto holds) { return holds(option) && holds(*against); };
    if (!both([&](int it) { return source.results[it].computed.has(Section::Total); }))
        return {.text = "…", .stale = true};
    const Payback payback = paybackOf(source.results, option, *against);
    GridCell cell{.text = paybackBrief(payback),
                  .stale = !both([&](int it) { return source.fresh[it].has(Section::Total); }),
                  .tip = paybackSentence(payback, source.results)};
    if (namesIt) {
        cell.detail = say("against %1", source.results[*against].option);
    } else if (payback.kind > Payback::Kind::Same) {
        const QString size = source.results[option].denomination.text(Money(std::abs(payback.overTerm.value)));
        cell.detail = say(payback.paysWithinTerm() ? _("gains %1") : _("loses %1"), size);
        cell.detailShade = payback.paysWithinTerm() ? &Colours::good : &Colours::bad;
    }
    return cell;
}

} // namespace

QList<GridRow> paybackRows(const GridSource& source) {
    if (source.results.size() < 2)
        return {};
    const QString meaning = say("How long lower bills and the losses that it avoids take to repay the extra capital. "
                                "It is an estimate, and gains and losses are over the term.");
    GridRow ofBaseline{GridRow::Kind::Figure, say("Payback against %1", source.project.options[source.baseline].name),
                       meaning};
    GridRow ofBase{GridRow::Kind::Figure, say("Payback against its base"), meaning};
    ofBaseline.address = ofBase.address = Address{Element::Economics};
    bool basesDiffer = false;
    for (const int option : source.shown()) {
        const auto base = baseOf(source.project, option, source.baseline);
        basesDiffer = basesDiffer || base.value_or(source.baseline) != source.baseline;
        ofBaseline.cells.append(paybackCell(source, option, source.baseline, false));
        ofBase.cells.append(paybackCell(source, option, base, true));
    }
    return basesDiffer ? QList{ofBaseline, ofBase} : QList{ofBaseline};
}

} // namespace fabricast
