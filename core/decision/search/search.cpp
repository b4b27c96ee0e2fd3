#include "core/decision/search/search.h"

#include "core/analysis/burst/result.h"
#include "core/analysis/cost/result.h"
#include "core/analysis/failure/steps.h"
#include "core/analysis/inventory/result.h"
#include "core/analysis/pause/result.h"
#include "core/analysis/review/alone.h"
#include "core/analysis/review/result.h"
#include "core/decision/metrics/noise.h"
#include "core/model/editing/structure.h"
#include "core/model/editing/validate.h"
#include "core/traffic/trials.h"

#include <numeric>

namespace fabricast {
namespace {

double toThreeDigits(double value) {
    const double unit = value > 0 ? std::pow(10, std::floor(std::log10(value)) - 2) : 1;
    return std::round(value / unit) * unit;
}

std::array<double, 5> scoresOf(const Merits& merits) {
    return {std::round(merits.cost.value), toThreeDigits(merits.step.value), static_cast<double>(merits.pauseGpus),
            static_cast<double>(merits.strandedGpus), toThreeDigits(merits.degradedStep.value)};
}

QList<Requirement> requirementsSearched(const Study& study) {
    QList<Requirement> all;
    for (const Question& question : study.search.meetsQuestions ? study.questions : QList<Question>())
        all += question.must;
    return all;
}

Sections sectionsJudged(const Study& study) {
    Sections sections{Section::Inventory, Section::Cost,   Section::Burst,  Section::Jobs,
                      Section::Pause,     Section::Checks, Section::Failure};
    for (const Requirement& requirement : requirementsSearched(study))
        sections.add(metricNamed(study, requirement.metric).info->section);
    return sections;
}

bool limitsSlowReceivers(const Study& study) {
    const MetricId figure("pause.slow_receiver_slowdown");
    const auto limitsIt = [&](const Question& it) {
        return std::ranges::count(it.must, figure, &Requirement::metric) > 0;
    };
    return std::ranges::any_of(study.questions, limitsIt);
}

/// A design's result, which stops at the first section that rules it out.
struct Outcome {
    std::optional<Objection> objection;
    Merits merits;
    Money capital;
    Money monthly;
    QList<Rule> errors;
    Draws draws = Draws::UntilSettled;
    bool isNearALimit = false;
};

/// Whether more draws might carry a figure across a limit of the study's questions.
bool isNearALimit(const Result& result, const Study& study) {
    constexpr double margin = 0.25;
    for (const Requirement& requirement : requirementsSearched(study)) {
        const RequirementOutcome outcome = outcomeOf(study, requirement, result);
        if (outcome.metric.info->noise == Noise::None || !result.computed.has(outcome.metric.info->section))
            continue;
        for (const auto limit : {outcome.limits.atMost, outcome.limits.atLeast})
            if (limit && outcome.value && std::abs(*outcome.value - *limit) <= margin * std::abs(*limit))
                return true;
    }
    return false;
}

Outcome tryDesign(const Project& design, const Study& study, Sections sections, Draws draws, const Work& work) {
    const Request request{.sections = sections,
                          .curves = false,
                          .slowReceiver = limitsSlowReceivers(study),
                          .allDraws = draws == Draws::UntilSettled};
    Outcome outcome{.draws = draws};
    const Result result = Analysis(design, 0, request, work).until([&](const Result& partial) {
        outcome.objection = objectionTo(partial, study);
        return outcome.objection.has_value();
    });
    outcome.isNearALimit = isNearALimit(result, study);
    if (!outcome.objection) {
        outcome.merits = meritsOf(result, study.economics);
        outcome.capital = result.cost->network;
        outcome.monthly = result.cost->monthly;
        outcome.errors = standingOf(result).errors;
    }
    return outcome;
}

/// The designs that have had only their first draws, and whose rank more draws could change: they are near a limit,
/// or no other would beat them if their exchanges were a fifth quicker.
std::vector<std::size_t> openCasesAmong(const std::vector<Outcome>& outcomes) {
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < outcomes.size(); ++at) {
        const Outcome& own = outcomes[at];
        if (own.draws == Draws::UntilSettled)
            continue;
        Merits atBest = own.merits;
        for (const auto time : {&Merits::step, &Merits::degradedStep})
            atBest.*time = atBest.*time * (1 - 20 * atBest.noise); // the noise is at most 1% of the exchanges
        const auto beatsIt = [&](const Outcome& it) {
            return !it.objection && (it.errors.isEmpty() || !own.errors.isEmpty()) && it.merits.cost <= atBest.cost &&
                   it.merits.dominates(atBest);
        };
        if (own.isNearALimit || (!own.objection && std::ranges::none_of(outcomes, beatsIt)))
            open.push_back(at);
    }
    return open;
}

/// Raises the senders' windows until long cables are full, since that costs nothing. It repeats, because curing one job
/// may leave another short.
void openWindows(Blueprint& blueprint, const SearchSpace& space, const Work& work) {
    Fabric& fabric = blueprint.sized.option.fabric;
    while (blueprint.sizing.halls > 1) {
        const Project design = space.projectOf(blueprint, {});
        Cluster cluster(design, 0, work);
        const auto cured = checks::withWindowsCured(cluster);
        if (!cured || *cured == fabric)
            return;
        fabric = *cured;
    }
}

bool canBeOrdered(const Project& design, const Work& work) {
    const QList<Finding> findings = analyze(design, 0, {{Section::Checks}}, work).checks;
    return std::ranges::none_of(findings, [](const Finding& it) {
        return it.forbidsBuilding() && std::ranges::count(it.where, Element::Circuit, &Address::kind) > 0;
    });
}

std::optional<Objection> objectionToErrors(const QList<Rule>& errors) {
    return errors.isEmpty() ? std::nullopt : std::optional(Objection{Objection::Kind::Errors, errors});
}

/// A design with errors ranks below every one without.
void ruleOutUnsound(std::vector<Outcome>& outcomes) {
    if (std::ranges::none_of(outcomes, [](const Outcome& it) { return !it.objection && it.errors.isEmpty(); }))
        return;
    for (Outcome& outcome : outcomes)
        if (!outcome.objection)
            outcome.objection = objectionToErrors(outcome.errors);
}

/// The other's scores, with its times taken to be the same where they are inside the noise.
std::array<double, 5> scoresBeside(const Merits& own, Merits other) {
    const double noise = 2 * std::hypot(own.noise, other.noise);
    for (const auto time : {&Merits::step, &Merits::degradedStep})
        if (std::abs((other.*time - own.*time).value) <= noise * std::max(own.*time, other.*time).value)
            other.*time = own.*time;
    return scoresOf(other);
}

/// Circuits change no time, pause or failure of the fabric, so the cheapest set that serves the burst suits every
/// fabric. Where none does, the option's own stay, and rule every design out for their reason.
CircuitSet cheapestCircuits(const SearchSpace& space, Study study, const Work& work) {
    study.search.budget.reset();
    CircuitSet best = space.circuits.first();
    std::optional<std::pair<bool, Money>> least;
    for (const CircuitSet& set : space.circuits) {
        const Project design = space.projectOf(space.fabrics.first(), set);
        if (objectionTo(analyze(design, 0, {{Section::Burst}}, work), study))
            continue;
        const auto late = checks::unservedBurstIn(Cluster(design, 0, work));
        const std::pair rank(late && !late->waiver, analyze(design, 0, {{Section::Cost}}, work).cost->monthly);
        if ((!least || rank < *least) && canBeOrdered(design, work)) {
            least = rank;
            best = set;
        }
    }
    return best;
}

} // namespace

bool Merits::dominates(const Merits& other) const {
    return !tiesWith(other) && std::ranges::equal(scoresOf(*this), scoresBeside(*this, other), std::less_equal());
}

bool Merits::tiesWith(const Merits& other) const {
    return scoresOf(*this) == scoresBeside(*this, other);
}

Merits meritsOf(const Result& result, const Economics& economics) {
    Merits merits{.cost = result.cost->network + result.cost->monthly * economics.termMonths,
                  .pauseGpus = result.pause ? result.pause->worstCaseGpus : 0,
                  .strandedGpus =
                      result.failure->splittingParts > 0 ? result.inventory->gpus : result.failure->worstUnusableGpus};
    merits.degradedStep = merits.step = meanStepOf(result.jobs);
    merits.noise = meanStepNoiseOf(result);
    for (const FailureCase& failure : result.failure->cases)
        if (failure.single)
            merits.degradedStep = std::max(merits.degradedStep, meanStepAfter(failure, result.jobs));
    return merits;
}

std::optional<Objection> objectionTo(const Result& result, const Study& study) {
    using Kind = Objection::Kind;
    const Search& search = study.search;
    const double perDollar = study.economics.typed().perDollar;
    if (search.budget && result.cost->network > *search.budget / perDollar)
        return Objection{Kind::Budget};
    if (search.monthlyBudget && result.cost->monthly > *search.monthlyBudget / perDollar)
        return Objection{Kind::MonthlyBudget};
    if (result.burst && result.burst->verdict == Verdict::DoesNotFit)
        return Objection{Kind::Burst};
    if (const auto found = std::ranges::find_if(result.checks, &Finding::forbidsBuilding); found != result.checks.end())
        return Objection{Kind::CannotBeBuilt, {found->rule}};
    for (const JobResult& job : result.jobs->jobs)
        if (!job.timing)
            return Objection{.kind = Kind::CannotRun, .obstacle = job.obstacle};
    for (const Requirement& requirement : requirementsSearched(study))
        if (const auto outcome = outcomeOf(study, requirement, result);
            result.computed.has(outcome.metric.info->section) && !outcome.met)
            return Objection{.kind = Kind::Requirement, .missed = requirement};
    return std::nullopt;
}

Exploration explore(const Project& project, int option, const Work& work) {
    validateQuestions(project.study);
    const Study& study = project.study;
    const SearchSpace space = searchSpaceOf(project, option);
    const Sections sections = sectionsJudged(study);
    const CircuitSet circuits = cheapestCircuits(space, study, work.quiet());
    std::vector<Outcome> outcomes(space.fabrics.size());
    std::vector<Blueprint> fabrics(space.fabrics.cbegin(), space.fabrics.cend());
    const auto judgeDesign = [&](std::size_t at, Draws draws) {
        outcomes[at] = tryDesign(space.projectOf(fabrics[at], circuits), study, sections, draws, work.quiet());
    };
    constexpr double siftingShare = 0.8;
    inParallel(outcomes.size(), work.between(0, siftingShare), [&](std::size_t at) {
        openWindows(fabrics[at], space, work.quiet());
        judgeDesign(at, Draws::First);
    });
    for (auto open = openCasesAmong(outcomes); !open.empty(); open = openCasesAmong(outcomes))
        inParallel(open.size(), work.quiet(), [&](std::size_t at) { judgeDesign(open[at], Draws::UntilSettled); });
    work.report(1);

    ruleOutUnsound(outcomes);

    Exploration found{static_cast<int>(space.fabrics.size()), static_cast<int>(space.circuits.size())};
    found.denomination = study.economics.shown();
    // The cheapest first, and of two that tie the plainer.
    std::vector<qsizetype> order(outcomes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](qsizetype at) { return scoresOf(outcomes[at].merits); });
    for (const qsizetype at : order) {
        const Outcome& outcome = outcomes[at];
        const auto outdoes = [&](const FoundDesign& it) {
            return it.merits.dominates(outcome.merits) || it.merits.tiesWith(outcome.merits);
        };
        // A later one that is slower only by noise may be better in all else.
        const auto dominates = [&](const Outcome& it) { return !it.objection && it.merits.dominates(outcome.merits); };
        if (outcome.objection) {
            const auto same = std::ranges::find(found.rejections, *outcome.objection, &Rejection::reason);
            ++(same == found.rejections.end() ? found.rejections.emplace_back(Rejection{*outcome.objection}) : *same)
                  .designs;
            continue;
        }
        const bool beaten = std::ranges::any_of(found.front, outdoes) || std::ranges::any_of(outcomes, dominates);
        (beaten ? found.beaten : found.front)
            .append({fabrics[at], space.projectOf(fabrics[at], circuits).options.first(), outcome.merits,
                     outcome.capital, outcome.monthly, outcome.errors});
    }
    std::ranges::stable_sort(found.rejections, std::greater(), &Rejection::designs);

    Project priced = project;
    priced.study.economics.choosesOptics = true;
    const Result drawn = analyze(priced, option, {sections}, work.quiet());
    if (std::ranges::all_of(drawn.jobs->jobs, [](const JobResult& job) { return job.timing.has_value(); }))
        found.drawn = meritsOf(drawn, study.economics);
    found.drawnObjection = objectionTo(drawn, study);
    if (!found.drawnObjection && !found.front.isEmpty() && found.front.first().errors.isEmpty())
        found.drawnObjection = objectionToErrors(standingOf(drawn).errors);
    return found;
}

Project withFoundDesign(const Project& project, const FoundDesign& design, const QString& note) {
    Project changed = project;
    Option& added = changed.options.emplace_back(design.option);
    added.name = OptionId(freeName(design.option.name.text + " 1", namesOf(project.options)));
    added.note = note;
    changed.study.economics.choosesOptics = true;
    changed.study.jobs = jobsToSearch(project);
    return checked(changed);
}

} // namespace fabricast
