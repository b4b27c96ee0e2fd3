#include "core/base/property_builder.h"
#include "core/model/properties/properties.h"

namespace fabricast {

using namespace table;

namespace {

bool isNotInDollars(const Economics& economics) {
    return economics.currency != Currency::Usd;
}

} // namespace

template <>
Table<Economics> makeTable() {
    return rows<Economics>({
        field<&Economics::currency>("currency", _("Currency"),
                                    _("Of every figure. Catalog and cloud prices are typed in US dollars."))
            .starts(_("Currency and term")),
        field<&Economics::perDollar>("per_dollar", _("One US dollar buys"),
                                     _("The one rate at which prices in US dollars are converted."))
            .range(1e-4, 1e6)
            .leftOut(_("no rate yet"))
            .when(isNotInDollars),
        field<&Economics::ownPricesInDollars>(
            "own_prices_in_dollars", _("Own prices in dollars"),
            _("Off, budgets, limits and the prices of cables, circuits, work and power are in the study's currency. "
              "They keep their numbers when that changes, so turn this on for a study that was priced in dollars."))
            .when(isNotInDollars),
        field<&Economics::termMonths>("term_months", _("Term in months"), _("How long costs are added up for."))
            .range(1, 600),
        field<&Economics::supportShare>("support_share", _("Support a year"), _("As a share of the hardware's price."))
            .share()
            .starts(_("Running")),
        field<&Economics::electricity>("electricity_per_kwh", _("Price of a kWh"), _("What electricity costs."))
            .ownPrice(1e6)
            .leftOut(_("$0.12")),
        field<&Economics::drawShare>("draw_share", _("Mean draw"), _("As a share of the power in the catalog."))
            .share(),
        field<&Economics::pue>("pue", _("PUE"),
                               _("The building's power, cooling included, for each watt of equipment."))
            .range(1, 10),
        field<&Economics::gpuHour>("gpu_hour_value", _("Value of a GPU-hour"),
                                   _("What it would cost to replace a lost one."))
            .ownPrice(1e9)
            .leftOut(_("what it costs to own"))
            .starts(_("Lost GPU-hours")),
        field<&Economics::busyShare>("busy_share", _("Jobs run for"),
                                     _("The share of the year in which there is work."))
            .share(),
        field<&Economics::stormsPerYear>("storms_per_year", _("Pause storms a year"),
                                         _("Each starts on a GPU server, and any one is as likely as another."))
            .range(0, 1e5),
        field<&Economics::stormResponse>("storm_response_s", _("Until someone acts"),
                                         _("How long a storm lasts where no watchdog ends it."))
            .range(0, 1e7),
        field<&Economics::choosesOptics>("choose_optics", _("Choose optics"),
                                         _("A bundle that has neither optics nor a price gets the cheapest in the "
                                           "catalog that fit its rate and length."))
            .starts(_("Bill of materials")),
        field<&Economics::fibre>("fibre_per_m", _("Fibre, per metre"),
                                 _("For a cable between optics that has no price of its own."))
            .ownPrice(1e9)
            .leftOut(_("$1"))
            .when([](const Economics& it) { return it.choosesOptics; }),
        field<&Economics::rackUnits>("rack_units", _("Units in a rack"), _("The height that equipment can use."))
            .range(1, 100),
        field<&Economics::rackPower>("rack_watts", _("Power for a rack"), _("What one rack can be fed and cooled for."))
            .range(100, 1e7),
        noteField<Economics>(),
        assumedField<Economics>(),
    });
}

} // namespace fabricast
