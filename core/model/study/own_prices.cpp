#include "core/model/study/own_prices.h"

#include "core/model/editing/element_access.h"

namespace fabricast {

Project withPricesInDollars(Project project) {
    const Denomination typed = project.study.economics.typed();
    if (typed.currency == Currency::Usd)
        return project;
    const auto convert = [&]<class Owner>(Owner& owner) {
        for (const auto& property : properties<Owner>())
            if (const Value price = property.isOwnPrice ? property.get(owner) : Value(); price != Value())
                property.set(owner, std::get<double>(price) / typed.perDollar);
    };
    visitElements(project, convert);
    project.study.economics.ownPricesInDollars = true;
    return project;
}

double typedMonthly(const Circuit& circuit, const Economics& economics) {
    return circuit.monthly ? circuit.monthly->value : economics.typed().of(termsOf(circuit).monthly);
}

} // namespace fabricast
