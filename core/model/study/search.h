#pragma once

#include "core/base/ids.h"
#include "core/base/units.h"

#include <QStringList>

namespace fabricast {

/// The designs to search among. What is left out is as in the option that the search starts from.
struct Search {
    std::optional<int> gpus;
    std::optional<int> halls;
    std::optional<Metres> distance;
    ModelId server;
    std::optional<Money> budget;
    std::optional<Money> monthlyBudget;
    bool meetsQuestions = true;
    QStringList switches; ///< empty for every model that is fast enough
    bool infiniband = true;
    bool threeTiers = true;
    int mostOversubscription = 3;
    int mostLinksBetween = 4;
    bool flowlet = false;
    bool spray = false;
    bool adaptive = true;

    bool operator==(const Search&) const = default;
};

} // namespace fabricast
