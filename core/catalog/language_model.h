#pragma once

#include "core/base/ids.h"

#include <QMap>

namespace fabricast {

/// The shape of a transformer.
struct LanguageModel {
    QString label;
    double parameters = 0; ///< in billions
    int layers = 0;
    int hidden = 0;
    int experts = 1;
    int expertsPerToken = 1;
    std::optional<double> activeParameters; ///< in billions, where a token does not use them all
    std::optional<int> attentionWidth;      ///< heads × their size, where that is not the hidden size
    QString source;

    [[nodiscard]] double active() const { return activeParameters.value_or(parameters); }
    /// In billions. A token uses its share of these, and all of the other parameters.
    [[nodiscard]] double inExperts() const {
        return experts > expertsPerToken
                   ? std::min(parameters, (parameters - active()) * experts / (experts - expertsPerToken))
                   : 0;
    }
};

/// From resources/catalog.
const QMap<ModelId, LanguageModel>& builtInLanguageModels();

} // namespace fabricast
