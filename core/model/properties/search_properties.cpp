#include "core/base/limits.h"
#include "core/base/property_builder.h"
#include "core/model/properties/properties.h"

namespace fabricast {

using namespace table;

template <>
Table<Search> makeTable() {
    return rows<Search>({
        field<&Search::gpus>("gpus", "GPUs", "Rounded up to whole servers, the same number in each hall.")
            .range(1, limits::gpus)
            .leftOut("as drawn")
            .starts("Site"),
        field<&Search::halls>("halls", "Halls", "Every two halls are joined directly.")
            .range(1, 26)
            .leftOut("as drawn"),
        field<&Search::distance>("distance_m", "Between halls", "The length of the fibre between any two halls.")
            .range(0, 4e7)
            .leftOut("as drawn, or 500 m"),
        field<&Search::server>("server", "Server", "An entry of the project's catalog, or of the built-in one.")
            .names(Refers::Server)
            .leftOut("as drawn"),
        field<&Search::budget>("budget.capital", "Network budget",
                               "The most that switches, cables and optics may cost.")
            .ownPrice()
            .leftOut("no limit")
            .starts("Limits"),
        field<&Search::monthlyBudget>("budget.monthly", "Monthly budget",
                                      "The most that circuits and transfer may cost.")
            .ownPrice()
            .leftOut("no limit"),
        field<&Search::meetsQuestions>("meets_questions", "Meet the requirements",
                                       "A design must meet the requirements of all of the study's questions."),
        field<&Search::switches>("switches", "Switch models",
                                 "Entries of the project's catalog, or of the built-in one.")
            .names(Refers::Switch)
            .leftOut("all that are fast enough")
            .starts("Choices"),
        field<&Search::infiniband>("infiniband", "InfiniBand", "Whether InfiniBand switches are tried too."),
        field<&Search::threeTiers>("three_tiers", "Three tiers", "Whether three tiers are tried where two would do."),
        field<&Search::mostOversubscription>("most_oversubscription", "Oversubscription up to",
                                             "Each whole ratio from 1 to this is tried.")
            .range(1, 16),
        field<&Search::mostLinksBetween>("most_links_between", "Cables between halls up to",
                                         "From each top switch to each other hall: 1, 2, 4 and so on.")
            .range(1, 64),
        field<&Search::flowlet>("flowlet", "Flowlet balancing", "Tried where the switches offer it.")
            .starts("Balancing"),
        field<&Search::spray>("spray", "Spraying", "Tried where the switches and NICs offer it."),
        field<&Search::adaptive>("adaptive", "Adaptive routing", "Tried where the switches and NICs offer it."),
    });
}

} // namespace fabricast
