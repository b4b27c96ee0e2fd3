#include "core/analysis/analyze.h"

#include "core/analysis/cost/sections.h"
#include "core/analysis/failure/scenarios.h"
#include "core/analysis/failure/steps.h"
#include "core/analysis/lean.h"
#include "core/analysis/parts.h"
#include "core/analysis/sections.h"
#include "core/base/error.h"
#include "core/model/study/own_prices.h"

namespace fabricast {
namespace {

void checkRequest(const Project& project, const Option& option, const Request& request) {
    QList<Part> named = request.fail + request.drain;
    if (request.pauseAt)
        named.append(*request.pauseAt);
    for (const Part& part : named)
        if (!exists(project.catalog, option, part))
            throw InputError(nameOf(part), say("option %1 has nothing of that name.", option.name));
}

bool isPlainSweep(const Request& request) {
    return request.fail.isEmpty() && request.drain.isEmpty();
}

FailureResult failuresOf(Groundwork& ground, const Request& request, const Work& work) {
    FailureResult result = request.drain.isEmpty() ? analyzeFailures(ground, request.fail, work)
                                                   : analyzeDrain(ground, request.drain, request.fail, work);
    if (request.pairs)
        result.pairs = worstPairs(ground, isPlainSweep(request) ? result : analyzeFailures(ground, {}, work), work);
    return result;
}

Sections partsOfTotal() {
    return {Section::Cost,     Section::Jobs,      Section::Pause, Section::Goodput,
            Section::Disaster, Section::Inference, Section::Total};
}

/// Whether the result holds all that the total cost needs. Its storms start on any server.
bool addsUp(const Result& result, const Request& request) {
    return !request.pauseAt && std::ranges::all_of(allSections, [&](Section section) {
        return section == Section::Total || !partsOfTotal().has(section) || result.computed.has(section);
    });
}

struct Extras {
    bool curves = true;
    SlowReceivers slow = SlowReceivers::Tried;
    Draws draws = Draws::UntilSettled;

    /// A storm needs no draws, so whoever may stop at a missed requirement gets it before the jobs.
    [[nodiscard]] auto order() const {
        auto sections = allSections;
        if (!curves)
            std::iter_swap(std::ranges::find(sections, Section::Jobs), std::ranges::find(sections, Section::Pause));
        return sections;
    }
};

Result analyzeWith(const Project& project, int option, const Request& request, Extras extras, const Work& work,
                   const std::function<void(const Result&)>& partial) {
    checkRequest(project, project.options[option], request);
    const Project inDollars = withPricesInDollars(project);
    Groundwork ground(inDollars, option, work.quiet(), extras.draws);
    Result result{.option = ground.option.name, .denomination = project.study.economics.shown()};

    // The sweep takes about as long as all the rest.
    const Work sweeping{work.stop, [&](double share) { work.report((1 + share) / 2); }};
    for (const Section section : extras.order()) {
        if (!request.sections.has(section))
            continue;
        work.checkStop();
        if (section < Section::Failure)
            work.report(static_cast<double>(section) / static_cast<double>(Section::Failure) / 2);
        switch (section) {
        case Section::Inventory: result.inventory = takeInventory(ground); break;
        case Section::Cost: result.cost = costOf(ground); break;
        case Section::Burst: result.burst = analyzeBurst(ground.study.burst, besideReplication(ground)); break;
        case Section::Jobs: result.jobs = extras.curves ? analyzeJobs(ground) : analyzeJobsWithoutCurves(ground); break;
        case Section::Pause: result.pause = analyzePause(ground, request.pauseAt, extras.slow); break;
        case Section::Checks:
            result.checks = reviewDesign(ground, result.computed.has(Section::Jobs) ? &result.jobs : nullptr);
            break;
        case Section::Failure:
            result.failure = failuresOf(ground, request, sweeping);
            addSteps(result.failure,
                     result.computed.has(Section::Jobs) ? result.jobs : analyzeJobsWithoutCurves(ground));
            break;
        case Section::Goodput: {
            const bool swept = result.computed.has(Section::Failure) && isPlainSweep(request);
            result.goodput = analyzeGoodput(ground, swept ? result.failure : analyzeFailures(ground, {}, sweeping));
            break;
        }
        case Section::Disaster: result.disaster = analyzeDisaster(ground); break;
        case Section::Inference: result.inference = analyzeInference(ground); break;
        case Section::Total:
            result.total = addsUp(result, request)
                               ? totalCostOf(ground, result)
                               : analyzeLean(project, option, partsOfTotal(), SlowReceivers::LeftOut, sweeping).total;
        }
        result.computed.add(section);
        if (partial)
            partial(result);
    }
    return result;
}

} // namespace

Result analyze(const Project& project, int option, const Request& request, const Work& work,
               const std::function<void(const Result&)>& partial) {
    return analyzeWith(project, option, request, {}, work, partial);
}

Result analyzeLean(const Project& project, int option, Sections sections, SlowReceivers slow, const Work& work,
                   const std::function<void(const Result&)>& partial, Draws draws) {
    return analyzeWith(project, option, {sections}, {false, slow, draws}, work, partial);
}

QList<Finding> reviewWithJobs(const Project& project, int option, const JobsResult& jobs, const Work& work) {
    const Project inDollars = withPricesInDollars(project);
    Groundwork ground(inDollars, option, work.quiet());
    return reviewDesign(ground, &jobs);
}

FailurePairs analyzePairs(const Project& project, int option, const FailureResult& sweep, const Work& work) {
    Groundwork ground(project, option, work.quiet());
    return worstPairs(ground, sweep, work);
}

} // namespace fabricast
