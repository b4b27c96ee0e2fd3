#include "tests/core/designs/rule_cases.h"

#include "core/analysis/review/result.h"

namespace fabricast::test {

Project soundDesign() {
    Project project = railHalls();
    project.catalog.servers[ModelId("eight")].price = project.catalog.switches[ModelId("box")].price = Money(1);
    project.catalog.servers[ModelId("one")].price = Money(1);
    for (Bundle& bundle : optionOf(project).bundles)
        bundle.cablePrice = Money(1);
    project.catalog.servers[ModelId("eight")].outOfOrder = true;
    project.catalog.switches[ModelId("box")].balancing = {Balancing::Ecmp, Balancing::Flowlet, Balancing::Adaptive,
                                                          Balancing::Spray};
    optionOf(project).fabric.recovery = Recovery::Selective;
    return project;
}

RuleCases::RuleCases(std::initializer_list<RuleCase> cases) {
    all() += cases;
}

QList<RuleCase>& RuleCases::all() {
    static QList<RuleCase> cases;
    return cases;
}

Mistake setting(Element kind, const char* name, const char* key, const Value& value) {
    return [=](Project& project) { project = withChanges(project, 0, {{{kind, name}, key, value}}); };
}

Project made(Project project, const QList<Mistake>& mistakes) {
    for (const Mistake& mistake : mistakes)
        mistake(project);
    return project;
}

std::optional<Finding> findingOf(const Project& project, Rule rule) {
    const QList<Finding> findings = answer(project, Section::Checks).checks;
    const auto found = std::ranges::find(findings, rule, &Finding::rule);
    return found == findings.end() ? std::nullopt : std::optional(*found);
}

QString consequenceOf(const Project& project, Rule rule) {
    return consequenceOf(findingOf(project, rule).value_or(Finding()));
}

} // namespace fabricast::test
