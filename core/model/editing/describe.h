#pragma once

#include "core/model/editing/edit.h"

/// A project in words, from the property table.
namespace fabricast {

/// One way in which an option differs from another.
struct Difference {
    Address address;
    QString text; ///< "Bundle between: Overlay is Routed, not OTV"
};

/// The elements of `a`, and then those that only `b` has.
QList<Address> addressesOfEither(const Option& a, const Option& b);

/// The settings in which `option` differs from `baseline`. Positions and notes do not count.
QList<Difference> differences(const Project& project, int baseline, int option);

/// A field that two states of one project both have, with another value in each.
struct ChangedValue {
    Address address;
    OptionId option; ///< if the address is in one
    const PropertyInfo* row = nullptr;
    Value before;
    Value after;
};

/// Both states have the same options, in the same order.
QList<ChangedValue> changedValues(const Project& before, const Project& after);

/// A value that is marked as assumed.
struct Assumption {
    Address address;
    QString label;
    QString value;
    QString note;            ///< the element's note or source
    QList<OptionId> options; ///< where it holds; empty if it holds in every option
};

QList<Assumption> assumptionsOf(const Project& project);

/// The project without its title, notes or positions. If these are equal for two projects, so are their results.
Project essenceOf(Project project);

} // namespace fabricast
