#pragma once

#include <QString>

class QTranslator;

// Clang 14 has the keyword, but crashes on it.
#ifdef __cpp_consteval
#define FABRICAST_CONSTEVAL consteval
#else
#define FABRICAST_CONSTEVAL constexpr
#endif

namespace fabricast {

/// An English text that the catalogs hold, for say() to translate.
struct Text {
    const char* english = "";
    const char* file = ""; ///< where it is written: the folder, such as "ui/canvas", is its context in the catalogs

    constexpr Text() = default;
    explicit constexpr Text(const char* literal, const char* writtenIn) : english(literal), file(writtenIn) {}
    [[nodiscard]] constexpr bool isEmpty() const { return *english == '\0'; }
};

/// Marks a literal for lupdate where it does not stand first in say(): in a table, or in a condition.
template <std::size_t Size>
FABRICAST_CONSTEVAL Text _(const char (&literal)[Size], const char* writtenIn = __builtin_FILE()) {
    return Text(literal, writtenIn);
}

/// A text read from resources/catalog. `./dev translate` names the fields that it lists.
constexpr Text catalogText(const char* english) {
    return Text(english, "resources/catalog/");
}

/// Only for the functions whose calls lupdate reads: say() and counted().
struct TextOrLiteral : Text {
    constexpr TextOrLiteral(Text text) : Text(text) {}
    template <std::size_t Size>
    FABRICAST_CONSTEVAL TextOrLiteral(const char (&literal)[Size], const char* writtenIn = __builtin_FILE())
        : Text(literal, writtenIn) {}
};

/// Texts are English until this is called, and once the translator is deleted. Call it while no analysis runs.
void setTranslator(const QTranslator* translator);

QString translated(Text text);

/// The language's form for `count`, with its %n still to be filled.
QString translated(Text one, Text many, std::int64_t count);

} // namespace fabricast
