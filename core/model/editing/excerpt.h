#pragma once

#include "core/model/editing/edit.h"

/// Part of a design, lifted out to be put into another option or another project.
namespace fabricast {

/// A project with one option that holds the given things, the groups of the given halls, the bundles among all those
/// groups, their overrides and their models. The given halls must have a size: a hall without one is there only to say
/// where a group or a circuit came from, and is not itself part of the excerpt.
Project excerptOf(const Project& project, int option, const QList<Address>& addresses);

struct Copied {
    Address source;
    Address copy;
};

/// Adds an excerpt to an option, and its models to the catalog, under new names where theirs are taken. Groups and
/// circuits that come without their hall go to `into`, or if that is empty to a hall named like their own.
QList<Copied> insertExcerpt(Catalog& catalog, Option& option, const Project& excerpt, const HallId& into);

/// "A", or the first letter that is free.
HallId nextHallName(const Option& option);

} // namespace fabricast
