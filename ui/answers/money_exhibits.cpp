#include "ui/answers/money_exhibits.h"

#include "core/analysis/cost/result.h"
#include "core/present/decision/payback_words.h"
#include "ui/plots/charts.h"
#include "ui/plots/money_charts.h"

namespace fabricast {
namespace {

ListRow itemRow(const CostLine& line, const Denomination& money) {
    const ListCell nothing{"–", &Colours::muted};
    const auto price = [&](Money amount) {
        return amount.value == 0 ? nothing : ListCell{priceOf(amount, line.estimated, money)};
    };
    QStringList tip{itemOf(line)};
    if (line.chosen)
        tip.append(say("The cheapest optics in the catalog that fit the bundle's rate and length."));
    if (line.estimated)
        tip.append(say("The price is an estimate. Enter a quotation, and take off its mark as an assumption."));
    return {{{itemOf(line)},
             {toText(line.count)},
             price(line.capital),
             price(line.monthly),
             line.watts.value == 0 ? nothing : ListCell{toText(line.watts)}},
            tip.join('\n')};
}

ListRow paybackRow(const Payback& payback, const QList<Result>& results) {
    const Denomination& money = results[payback.option].denomination;
    const auto amount = [&](Money value) { return ListCell{payback.hasFigures() ? money.text(value) : "–"}; };
    return {{{results[payback.option].option.text},
             amount(payback.extraCapital),
             amount(payback.yearlySaving),
             {paybackBrief(payback), payback.paysWithinTerm() ? &Colours::good : &Colours::text}},
            paybackSentence(payback, results)};
}

} // namespace

Exhibit itemsExhibit(const Standpoint& from) {
    Listing listing{{wideColumn(say("Item")), numberColumn(say("Count")), numberColumn(say("Capital")),
                     numberColumn(say("Monthly")), numberColumn(say("Power"))}};
    QList<Lead> leads;
    for (const CostLine& line : from.result().cost->lines) {
        listing.rows.append(itemRow(line, from.result().denomination));
        leads.append(line.address);
    }
    return {listing, leads};
}

Exhibit paybackExhibit(const Standpoint& from) {
    Listing listing{{wideColumn(say("Against %1", from.results[from.baseline].option)),
                     numberColumn(say("Extra capital")), numberColumn(say("Saves a year, est.")),
                     numberColumn(say("Pays back"))},
                    {},
                    from.results.size() > 1 ? say("Working it out…")
                                            : say("Add an option with a fix, to see when it pays for itself.")};
    const auto isReady = [&](int option) { return from.results[option].computed.has(Section::Total); };
    for (int option = 0; option < from.results.size(); ++option)
        if (option != from.baseline && isReady(option) && isReady(from.baseline))
            listing.rows.insert(option == from.option ? 0 : listing.rows.size(),
                                paybackRow(paybackOf(from.results, option, from.baseline), from.results));
    return {listing};
}

} // namespace fabricast
