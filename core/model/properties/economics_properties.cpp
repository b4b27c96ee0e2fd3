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
        field<&Economics::currency>("currency", "Currency",
                                    "Of every figure. Catalog and cloud prices are typed in US dollars.")
            .starts("Currency and term"),
        field<&Economics::perDollar>("per_dollar", "One US dollar buys",
                                     "The one rate at which prices in US dollars are converted.")
            .range(1e-4, 1e6)
            .leftOut("no rate yet")
            .when(isNotInDollars),
        field<&Economics::ownPricesInDollars>(
            "own_prices_in_dollars", "Own prices in dollars",
            "Off, budgets, limits and the prices of cables, circuits, work and power are in the study's currency. "
            "They keep their numbers when that changes, so turn this on for a study that was priced in dollars.")
            .when(isNotInDollars),
        field<&Economics::termMonths>("term_months", "Term in months", "How long costs are added up for.")
            .range(1, 600),
        field<&Economics::supportShare>("support_share", "Support a year", "As a share of the hardware's price.")
            .share()
            .starts("Running"),
        field<&Economics::electricity>("electricity_per_kwh", "Price of a kWh", "What electricity costs.")
            .ownPrice(1e6)
            .leftOut("$0.12"),
        field<&Economics::drawShare>("draw_share", "Mean draw", "As a share of the power in the catalog.").share(),
        field<&Economics::pue>("pue", "PUE", "The building's power, cooling included, for each watt of equipment.")
            .range(1, 10),
        field<&Economics::gpuHour>("gpu_hour_value", "Value of a GPU-hour", "What it would cost to replace a lost one.")
            .ownPrice(1e9)
            .leftOut("what it costs to own")
            .starts("Lost GPU-hours"),
        field<&Economics::busyShare>("busy_share", "Jobs run for", "The share of the year in which there is work.")
            .share(),
        field<&Economics::stormsPerYear>("storms_per_year", "Pause storms a year",
                                         "Each starts on a GPU server, and any one is as likely as another.")
            .range(0, 1e5),
        field<&Economics::stormResponse>("storm_response_s", "Until someone acts",
                                         "How long a storm lasts where no watchdog ends it.")
            .range(0, 1e7),
        field<&Economics::choosesOptics>("choose_optics", "Choose optics",
                                         "A bundle that has neither optics nor a price gets the cheapest in the "
                                         "catalog that fit its rate and length.")
            .starts("Bill of materials"),
        field<&Economics::fibre>("fibre_per_m", "Fibre, per metre",
                                 "For a cable between optics that has no price of its own.")
            .ownPrice(1e9)
            .leftOut("$1")
            .when([](const Economics& it) { return it.choosesOptics; }),
        field<&Economics::rackUnits>("rack_units", "Units in a rack", "The height that equipment can use.")
            .range(1, 100),
        field<&Economics::rackPower>("rack_watts", "Power for a rack", "What one rack can be fed and cooled for.")
            .range(100, 1e7),
        noteField<Economics>(),
        assumedField<Economics>(),
    });
}

} // namespace fabricast
