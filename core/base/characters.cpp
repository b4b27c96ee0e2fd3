#include "core/base/characters.h"

#include "core/base/limits.h"

#include <QTextBoundaryFinder>

namespace fabricast {

QString firstCharacters(const QString& text, qsizetype most) {
    if (text.size() <= most)
        return text;
    const qsizetype room = most * unitsInCharacter;
    // The code point after the last that fits tells whether a character ends there.
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text.left(room + 2));
    qsizetype end = 0;
    for (qsizetype count = 0; count < most && finder.toNextBoundary() > 0 && finder.position() <= room; ++count)
        end = finder.position();
    return text.left(end);
}

QString fittedName(const QString& stem, const QString& ending) {
    return firstCharacters(stem, limits::nameLength - ending.size()) + ending;
}

} // namespace fabricast
