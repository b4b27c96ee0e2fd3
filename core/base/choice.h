#pragma once

#include "core/base/translation.h"

#include <span>

namespace fabricast {

struct Choice {
    const char* key;
    Text label;
};

/// The names of an enum's value, from a list in the order of its values.
template <class Enum, std::size_t Count>
const Choice& namesFor(Enum value, const Choice (&names)[Count]) {
    return names[static_cast<std::size_t>(value)];
}

/// The keys and labels of an enum's values, in their order. It is given right after the enum.
template <class Enum>
inline constexpr auto choiceList = nullptr;

/// An enum whose list is long, or is known only as the program runs, specialises this function instead.
template <class Enum>
std::span<const Choice> choicesOf() {
    return choiceList<Enum>;
}

} // namespace fabricast
