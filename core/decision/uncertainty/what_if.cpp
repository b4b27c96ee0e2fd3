#include "core/decision/uncertainty/what_if.h"

namespace fabricast {
namespace {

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
    m_asIs = of(project, work);
}

Comparison WhatIf::of(const Project& variant, const Work& work) const {
    QList<Result> results;
    for (int option = 0; option < variant.options.size(); ++option)
        results.append(analyze(variant, option, {.sections = m_asked[option], .curves = false}, work));
    return {results, answerQuestions(variant, results)};
}

QList<std::optional<int>> WhatIf::winnersOf(const Project& variant, const Work& work) const {
    const auto isEnough = [&](const Result& partial) { return isSettled(variant.study, partial); };
    QList<Result> results;
    for (int option = 0; option < variant.options.size(); ++option)
        results.append(Analysis(variant, option, {.sections = m_asked[option], .curves = false}, work).until(isEnough));
    QList<std::optional<int>> winners;
    for (const Answer& answer : answerQuestions(variant, results))
        winners.append(answer.recommended);
    return winners;
}

} // namespace fabricast
