#include "core/base/limits.h"
#include "core/base/property_builder.h"
#include "core/model/properties/properties.h"

namespace fabricast {

using namespace table;

template <>
Table<Search> makeTable() {
    return rows<Search>({
        field<&Search::gpus>("gpus", _("GPUs"), _("Rounded up to whole servers, the same number in each hall."))
            .range(1, limits::gpus)
            .leftOut(_("as drawn"))
            .starts(_("Site")),
        field<&Search::halls>("halls", _("Halls"), _("Every two halls are joined directly."))
            .range(1, 26)
            .leftOut(_("as drawn")),
        field<&Search::distance>("distance_m", _("Between halls"), _("The length of the fibre between any two halls."))
            .range(0, 4e7)
            .leftOut(_("as drawn, or 500 m")),
        field<&Search::server>("server", _("Server"), _("An entry of the project's catalog, or of the built-in one."))
            .names(Refers::Server)
            .leftOut(_("as drawn")),
        field<&Search::budget>("budget.capital", _("Network budget"),
                               _("The most that switches, cables and optics may cost."))
            .ownPrice()
            .leftOut(_("no limit"))
            .starts(_("Limits")),
        field<&Search::monthlyBudget>("budget.monthly", _("Monthly budget"),
                                      _("The most that circuits and transfer may cost."))
            .ownPrice()
            .leftOut(_("no limit")),
        field<&Search::meetsQuestions>("meets_questions", _("Meet the requirements"),
                                       _("A design must meet the requirements of all of the study's questions.")),
        field<&Search::switches>("switches", _("Switch models"),
                                 _("Entries of the project's catalog, or of the built-in one."))
            .names(Refers::Switch)
            .leftOut(_("all that are fast enough"))
            .starts(_("Choices")),
        field<&Search::infiniband>("infiniband", _("InfiniBand"), _("Whether InfiniBand switches are tried too.")),
        field<&Search::threeTiers>("three_tiers", _("Three tiers"),
                                   _("Whether three tiers are tried where two would do.")),
        field<&Search::mostOversubscription>("most_oversubscription", _("Oversubscription up to"),
                                             _("Each whole ratio from 1 to this is tried."))
            .range(1, 16),
        field<&Search::mostLinksBetween>("most_links_between", _("Cables between halls up to"),
                                         _("From each top switch to each other hall: 1, 2, 4 and so on."))
            .range(1, 64),
        field<&Search::flowlet>("flowlet", _("Flowlet balancing"), _("Tried where the switches offer it."))
            .starts(_("Balancing")),
        field<&Search::spray>("spray", _("Spraying"), _("Tried where the switches and NICs offer it.")),
        field<&Search::adaptive>("adaptive", _("Adaptive routing"), _("Tried where the switches and NICs offer it.")),
    });
}

} // namespace fabricast
