#pragma once

#include <QString>

/// Lengths of text in characters as people count them: an emoji, a flag or a letter with its accents is one.
namespace fabricast {

/// The longest emoji has 15 UTF-16 units. Text with more than this for each character, on average, counts as too long.
constexpr qsizetype unitsInCharacter = 16;

/// The start of a text, never cut inside a character.
QString firstCharacters(const QString& text, qsizetype most);

inline bool isLongerThan(const QString& text, qsizetype characters) {
    return text.size() > characters && firstCharacters(text, characters).size() < text.size();
}

/// A name within the limit on names: as much of `stem` as leaves room for all of `ending`.
QString fittedName(const QString& stem, const QString& ending = {});

} // namespace fabricast
