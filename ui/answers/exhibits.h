#pragma once

#include "ui/answers/listings.h"
#include "ui/answers/standpoint.h"
#include "ui/plots/chart.h"

namespace fabricast {

/// What choosing a row or a bar leads to: a place on the drawing, a failure to try, or nothing.
using Lead = std::variant<std::monostate, Address, QList<Part>>;

/// A plot or a table that stands beside a card's figures.
struct Exhibit {
    std::variant<Chart, Listing> content;
    QList<Lead> leads; ///< by row or bar
};

struct ExhibitKind {
    Section section;
    Text label;
    Exhibit (*make)(const Standpoint&); ///< only for a section that has figures
    bool measured = false;              ///< a log of nccl-tests takes its place
    Section needs = section;            ///< it is offered only in a study that has this one
    const char* figure = nullptr;       ///< the id of the figure that it brings into view, with its explanation

    [[nodiscard]] ExhibitKind about(const char* id) const { return {section, label, make, measured, needs, id}; }
};

QList<ExhibitKind> exhibitsOf(Section section);

} // namespace fabricast
