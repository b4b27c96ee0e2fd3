#pragma once

#include <span>

namespace fabricast {

struct Choice {
    const char* key;
    const char* label;
};

/// The names of an enum's value, from a list in the order of its values.
template <class Enum, std::size_t Count>
const Choice& namesFor(Enum value, const Choice (&names)[Count]) {
    return names[static_cast<std::size_t>(value)];
}

/// The choices of any of the model's enums, in the order of its values. Each header declares those of its own enums.
template <class Enum>
std::span<const Choice> choicesOf();

} // namespace fabricast
