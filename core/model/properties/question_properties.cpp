#include "core/base/property_builder.h"
#include "core/model/properties/properties.h"

namespace fabricast {

using namespace table;

template <>
Table<Question> makeTable() {
    return rows<Question>({
        field<&Question::title>("title", "Question", "As the decision page should put it.")
            .needed()
            .as(Purpose::Remark)
            .starts("Question"),
        field<&Question::options>("options", "Options", "The options to choose among.")
            .names(Refers::Option)
            .leftOut("all"),
        field<&Question::prefer>("prefer", "Prefer the best",
                                 "The figure that ranks the options which meet every requirement.")
            .names(Refers::Metric)
            .leftOut("the first listed"),
        field<&Question::closeCall>("close_call_share", "Too close to call",
                                    "A lead smaller than this is reported as no lead.")
            .share(),
        field<&Question::budget>("budget.capital", "Up front",
                                 "The most capital that may be spent. An option that needs more is ruled out.")
            .ownPrice()
            .leftOut("no limit")
            .starts("Budget"),
        field<&Question::monthlyBudget>("budget.monthly", "Each month",
                                        "The most that may be spent on circuits, leases and transfer.")
            .ownPrice()
            .leftOut("no limit"),
        field<&Question::budgetOver>(
            "budget.over", "On top of",
            "An option that is paid for already, such as today's. Only what an option costs beyond it counts.")
            .names(Refers::Option)
            .leftOut("nothing"),
        field<&Question::exclusive>("exclusive", "Only one of",
                                    "Options whose changes exclude each other. No design may hold two of them, and no "
                                    "later question may pick a second.")
            .names(Refers::Option)
            .leftOut("no such choice"),
        noteField<Question>(),
    });
}

template <>
Table<Preference> makeTable() {
    return rows<Preference>({
        field<&Preference::metric>("metric", "Figure", "One of the figures that rank the options together.")
            .names(Refers::Metric)
            .needed()
            .starts("Preference"),
        field<&Preference::weight>("weight", "Weight",
                                   "How much it counts. The preferred figure counts 1, unless it is listed too.")
            .range(0.001, 1000),
    });
}

template <>
Table<Range> makeTable() {
    return rows<Range>({
        field<&Range::setting>(
            "setting", "Assumption",
            "A number's path, such as study.jobs.train.bytes or bundles.between.length_m. For a series, its peak.")
            .names(Refers::Setting)
            .needed()
            .starts("Range"),
        field<&Range::option>("option", "As in",
                              "The option whose value is meant. It varies in every option that shares that value.")
            .names(Refers::Option)
            .leftOut("the first that has it"),
        field<&Range::low>("low", "Lowest", "The least that is plausible, in the unit that the key ends in.")
            .range(-1e18, 1e18)
            .needed(),
        field<&Range::high>("high", "Highest", "The most that is plausible, in the unit that the key ends in.")
            .range(-1e18, 1e18)
            .needed(),
        field<&Range::how>("how", "How to measure it",
                           "Your own method. The report prints it in place of the usual one.")
            .paragraph(),
    });
}

template <>
Table<Requirement> makeTable() {
    return rows<Requirement>({
        field<&Requirement::metric>("metric", "Figure", "A figure's path in the result, such as pause.worst_case_gpus.")
            .names(Refers::Metric)
            .needed()
            .starts("Requirement"),
        field<&Requirement::atMost>("at_most", "At most", "In the unit that the figure's key ends in.")
            .range(-1e18, 1e18)
            .leftOut("no limit"),
        field<&Requirement::atLeast>("at_least", "At least", "In the unit that the figure's key ends in.")
            .range(-1e18, 1e18)
            .leftOut("no limit"),
    });
}

} // namespace fabricast
