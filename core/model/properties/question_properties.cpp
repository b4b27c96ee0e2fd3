#include "core/base/property_builder.h"
#include "core/model/properties/properties.h"

namespace fabricast {

using namespace table;

template <>
Table<Question> makeTable() {
    return rows<Question>({
        field<&Question::title>("title", _("Question"), _("As the decision page should put it."))
            .needed()
            .as(Purpose::Remark)
            .starts(_("Question")),
        field<&Question::options>("options", _("Options"), _("The options to choose among."))
            .names(Refers::Option)
            .leftOut(_("all")),
        field<&Question::prefer>("prefer", _("Prefer the best"),
                                 _("The figure that ranks the options which meet every requirement."))
            .names(Refers::Metric)
            .leftOut(_("the first listed")),
        field<&Question::closeCall>("close_call_share", _("Too close to call"),
                                    _("A lead smaller than this is reported as no lead."))
            .share(),
        field<&Question::budget>("budget.capital", _("Up front"),
                                 _("The most capital that may be spent. An option that needs more is ruled out."))
            .ownPrice()
            .leftOut(_("no limit"))
            .starts(_("Budget")),
        field<&Question::monthlyBudget>("budget.monthly", _("Each month"),
                                        _("The most that may be spent on circuits, leases and transfer."))
            .ownPrice()
            .leftOut(_("no limit")),
        field<&Question::budgetOver>(
            "budget.over", _("On top of"),
            _("An option that is paid for already, such as today's. Only what an option costs beyond it counts."))
            .names(Refers::Option)
            .leftOut(_("nothing")),
        field<&Question::exclusive>("exclusive", _("Only one of"),
                                    _("Options whose changes exclude each other. No design may hold two of them, and "
                                      "no later question may pick a second."))
            .names(Refers::Option)
            .leftOut(_("no such choice")),
        noteField<Question>(),
    });
}

template <>
Table<Preference> makeTable() {
    return rows<Preference>({
        field<&Preference::metric>("metric", _("Figure"), _("One of the figures that rank the options together."))
            .names(Refers::Metric)
            .needed()
            .starts(_("Preference")),
        field<&Preference::weight>("weight", _("Weight"),
                                   _("How much it counts. The preferred figure counts 1, unless it is listed too."))
            .range(0.001, 1000),
    });
}

template <>
Table<Range> makeTable() {
    return rows<Range>({
        field<&Range::setting>(
            "setting", _("Assumption"),
            _("A number's path, such as study.jobs.train.bytes or bundles.between.length_m. For a series, its peak."))
            .names(Refers::Setting)
            .needed()
            .starts(_("Range")),
        field<&Range::option>("option", _("As in"),
                              _("The option whose value is meant. It varies in every option that shares that value."))
            .names(Refers::Option)
            .leftOut(_("the first that has it")),
        field<&Range::low>("low", _("Lowest"), _("The least that is plausible, in the unit that the key ends in."))
            .range(-1e18, 1e18)
            .needed(),
        field<&Range::high>("high", _("Highest"), _("The most that is plausible, in the unit that the key ends in."))
            .range(-1e18, 1e18)
            .needed(),
        field<&Range::how>("how", _("How to measure it"),
                           _("Your own method. The report prints it in place of the usual one."))
            .paragraph(),
    });
}

template <>
Table<Requirement> makeTable() {
    return rows<Requirement>({
        field<&Requirement::metric>("metric", _("Figure"),
                                    _("A figure's path in the result, such as pause.worst_case_gpus."))
            .names(Refers::Metric)
            .needed()
            .starts(_("Requirement")),
        field<&Requirement::atMost>("at_most", _("At most"), _("In the unit that the figure's key ends in."))
            .range(-1e18, 1e18)
            .leftOut(_("no limit")),
        field<&Requirement::atLeast>("at_least", _("At least"), _("In the unit that the figure's key ends in."))
            .range(-1e18, 1e18)
            .leftOut(_("no limit")),
    });
}

} // namespace fabricast
