#pragma once

#include "core/base/choice.h"
#include "core/base/ids.h"

#include <QStringList>

namespace fabricast {

enum class Rule : std::uint8_t; // listed in rules.h, so that a new rule rebuilds only what names one
enum class Severity : std::uint8_t { Error, Warning, Note };

// clang-format off
template <> std::span<const Choice> choicesOf<Rule>();
template <> std::span<const Choice> choicesOf<Severity>();
// clang-format on

/// A finding that someone has chosen to accept. It lapses if the finding spreads to other places or grows graver.
struct Waiver {
    Rule rule{};
    QString reason;
    QString by;
    QList<OptionId> options;         ///< empty for all of them
    QStringList places;              ///< as placeKey() writes them; empty for anywhere
    Severity upTo = Severity::Error; ///< the gravest that it covers

    bool operator==(const Waiver&) const = default;
};

} // namespace fabricast
