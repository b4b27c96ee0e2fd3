#pragma once

#include "core/catalog/cloud.h"

namespace fabricast::cloud {

/// One line of the table of limits and prices.
struct Term {
    QString what;
    QString value;
    const char* setting; ///< the key of the circuit's field that takes its place
    QString source;
    QString date;
    bool secondHand = false;
};

QList<Term> cloudTerms(const Cloud& provider = defaultCloud());

} // namespace fabricast::cloud
