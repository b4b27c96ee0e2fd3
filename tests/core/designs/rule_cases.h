#pragma once

#include "core/present/findings/finding_words.h"
#include "tests/core/designs/fabrics.h"

/// Each rule of the design review is shown by a design that does not raise it, and a mistake in that design that does.
/// checks_test runs every case, and applies its one-click fix if there is one.
namespace fabricast::test {

using Mistake = std::function<void(Project&)>;

/// railHalls(), with all that the review would otherwise ask for.
Project soundDesign();

struct RuleCase {
    Rule rule;
    Mistake mistake;
    std::function<Project()> design = soundDesign;
};

/// One of these at namespace scope, in any test file, adds its cases.
struct RuleCases {
    RuleCases(std::initializer_list<RuleCase> cases);
    static QList<RuleCase>& all();
};

/// The mistake of one changed field.
Mistake setting(Element kind, const char* name, const char* key, const Value& value);
/// A design with some mistakes made in it.
Project made(Project project, const QList<Mistake>& mistakes);

std::optional<Finding> findingOf(const Project& project, Rule rule);
using fabricast::consequenceOf;
/// Empty where the rule is not raised.
QString consequenceOf(const Project& project, Rule rule);

} // namespace fabricast::test
