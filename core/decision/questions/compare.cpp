#include "core/decision/questions/compare.h"

#include "core/base/error.h"

namespace fabricast {

QList<Metric> figuresAsked(const Study& study, const Question& question) {
    QList<MetricId> ids;
    for (const Weighed& figure : weighedBy(study, question))
        ids.append(figure.metric.id());
    for (const Requirement& requirement : question.must)
        ids.append(requirement.metric);
    if (question.budget)
        ids.append(MetricId("cost.capital"));
    if (question.monthlyBudget)
        ids.append(MetricId("cost.monthly"));
    QList<Metric> figures;
    for (qsizetype at = 0; at < ids.size(); ++at)
        if (ids.indexOf(ids[at]) == at)
            figures.append(metricNamed(study, ids[at]));
    return figures;
}

Sections sectionsOf(const QList<Metric>& figures) {
    Sections sections;
    for (const Metric& figure : figures)
        sections.add(figure.info->section);
    return sections;
}

Sections sectionsAsked(const Study& study, const Question& question) {
    Sections sections = sectionsOf(figuresAsked(study, question));
    for (const Section section : {Section::Inventory, Section::Cost, Section::Jobs, Section::Checks})
        sections.add(section);
    if (!study.burst.isEmpty())
        sections.add(Section::Burst);
    return sections;
}

void validateQuestions(const Study& study) {
    const auto mustRank = [&](const MetricId& id, const QString& field) {
        if (metricNamed(study, id, field).info->better == Better::Neither)
            throw InputError(field, say("neither more nor less of \"%1\" is better, so it cannot rank options.", id));
    };
    for (int index = 0; index < study.questions.size(); ++index) {
        const Question& question = study.questions[index];
        const QString path = QString("study.questions[%1]").arg(index);
        for (int at = 0; at < question.must.size(); ++at)
            metricNamed(study, question.must[at].metric, path + QString(".must[%1].metric").arg(at));
        for (int at = 0; at < question.weigh.size(); ++at)
            mustRank(question.weigh[at].metric, path + QString(".weigh[%1].metric").arg(at));
        if (!question.prefer.empty())
            mustRank(question.prefer, path + ".prefer");
    }
}

QList<Answer> answerQuestions(const Project& project, const QList<Result>& results) {
    QList<Answer> answers;
    for (const Question& question : project.study.questions)
        answers.append(judge(project, question, results, answers));
    return answers;
}

Comparison compare(const Project& project, const Work& work) {
    validateQuestions(project.study);
    std::vector<Result> results(project.options.size());
    inParallel(results.size(), work, [&](std::size_t option) {
        results[option] = analyze(project, static_cast<int>(option), {}, work.quiet());
    });
    Comparison comparison{{results.begin(), results.end()}, {}};
    comparison.answers = answerQuestions(project, comparison.results);
    return comparison;
}

} // namespace fabricast
