#include "core/decision/uncertainty/what_if.h"

#include "core/analysis/lean.h"
#include "core/decision/questions/compare.h"
#include "core/model/editing/describe.h"

namespace fabricast {
namespace {

/// The sections that depend on the fabric and the jobs alone, and are dear.
constexpr std::array fabricSections{Section::Jobs, Section::Pause};

/// One option without all that those sections do not read.
Project fabricOf(Project project, int option) {
    project.options = {project.options[option]};
    project.study = {.jobs = project.study.jobs,
                     .reliability = project.study.reliability,
                     .economics = {.stormResponse = project.study.economics.stormResponse},
                     .trials = project.study.trials,
                     .seed = project.study.seed};
    Option& own = project.options.first();
    own.name = {};
    own.circuits.clear();
    own.oneOffCost = {};
    return project;
}

/// Whether each of the sections is one of the fabric's that the result has, or is quick once it has them.
bool suffices(const Result& solved, Sections asked) {
    return std::ranges::all_of(allSections, [&](Section section) {
        const bool ofFabric = std::ranges::count(fabricSections, section) > 0;
        return !asked.has(section) || (ofFabric ? solved.computed.has(section)
                                                : section == Section::Inventory || section == Section::Cost ||
                                                      section == Section::Burst || section == Section::Checks);
    });
}

Result withFabricOf(const Result& solved, const Project& project, int option, Sections asked, const Work& work) {
    Sections quick;
    for (const Section section : allSections)
        if (asked.has(section) && std::ranges::count(fabricSections, section) == 0 && section != Section::Checks)
            quick.add(section);
    Result result = analyze(project, option, {quick}, work);
    result.jobs = solved.jobs;
    result.pause = solved.pause;
    if (asked.has(Section::Checks))
        result.checks = reviewWithJobs(project, option, solved.jobs, work);
    result.computed = asked;
    return result;
}

/// Whether every question that weighs an option has all that it reads of it, or has ruled it out. The jobs tell on
/// other options too, and the cost comes before them.
bool isSettled(const Study& study, const Result& partial) {
    const auto isMissed = [&](const Requirement& requirement) {
        const RequirementOutcome outcome = outcomeOf(study, requirement, partial);
        return partial.computed.has(outcome.metric.info->section) && !outcome.met;
    };
    const auto isDecided = [&](const Question& question) {
        if (!question.options.isEmpty() && !question.options.contains(partial.option))
            return true;
        const Sections asked = sectionsAsked(study, question);
        const auto isKnown = [&](Section section) { return !asked.has(section) || partial.computed.has(section); };
        return std::ranges::all_of(allSections, isKnown) || std::ranges::any_of(question.must, isMissed);
    };
    return partial.computed.has(Section::Jobs) && std::ranges::all_of(study.questions, isDecided);
}

struct Settled : std::exception {};

Result untilSettled(const Project& project, int option, Sections asked, const Work& work) {
    Result settled;
    try {
        return analyzeLean(project, option, asked, SlowReceivers::Tried, work, [&](const Result& partial) {
            if (partial.computed == asked || !isSettled(project.study, partial))
                return;
            settled = partial;
            throw Settled();
        });
    } catch (const Settled&) {
        return settled;
    }
}

} // namespace

WhatIf::WhatIf(const Project& project, const Work& work) : m_asked(project.options.size()) {
    for (const Question& question : project.study.questions) {
        const Sections sections = sectionsAsked(project.study, question);
        for (int option = 0; option < project.options.size(); ++option) {
            const OptionId& name = project.options[option].name;
            for (const Section section : allSections)
                if (sections.has(section) && (question.options.isEmpty() || question.options.contains(name) ||
                                              (section == Section::Cost && question.budgetOver == name)))
                    m_asked[option].add(section);
        }
    }
    m_asIs = evaluate(project, m_solved, Losers::Finished, work);
}

Comparison WhatIf::of(const Project& variant, const Work& work) const {
    QList<Solved> solved = m_solved;
    return evaluate(variant, solved, Losers::Finished, work);
}

QList<std::optional<int>> WhatIf::winnersOf(const Project& variant, const Work& work) const {
    QList<Solved> solved = m_solved;
    const Comparison outcome = evaluate(variant, solved, Losers::Dropped, work);
    QList<std::optional<int>> winners;
    for (const Answer& answer : outcome.answers)
        winners.append(answer.recommended);
    return winners;
}

Comparison WhatIf::evaluate(const Project& variant, QList<Solved>& solved, Losers losers, const Work& work) const {
    const Project essence = essenceOf(variant);
    Comparison comparison;
    for (int option = 0; option < variant.options.size(); ++option) {
        const Sections asked = m_asked[option];
        if (asked == Sections()) {
            comparison.results.append({.option = variant.options[option].name});
            continue;
        }
        const Project fabric = fabricOf(essence, option);
        const auto known = std::ranges::find_if(
            solved, [&](const Solved& it) { return suffices(it.result, asked) && it.fabric == fabric; });
        if (known != solved.end()) {
            comparison.results.append(withFabricOf(known->result, variant, option, asked, work));
        } else {
            comparison.results.append(losers == Losers::Dropped
                                          ? untilSettled(variant, option, asked, work)
                                          : analyzeLean(variant, option, asked, SlowReceivers::Tried, work));
            solved.append({fabric, comparison.results.last()});
        }
    }
    comparison.answers = answerQuestions(variant, comparison.results);
    return comparison;
}

} // namespace fabricast
