#include "core/base/translation.h"

#include <QPointer>
#include <QTranslator>

#include <algorithm>
#include <limits>

namespace fabricast {
namespace {

QPointer<const QTranslator>& chosenTranslator() {
    static QPointer<const QTranslator> translator;
    return translator;
}

/// Not through QCoreApplication::translate(), which would fill %n with bare digits.
QString translationOr(const char* english, Text text, const char* plural = nullptr, int count = -1) {
    if (const QTranslator* translator = chosenTranslator()) {
        const QByteArray folder = QString(text.file).replace('\\', '/').section('/', -3, -2).toUtf8();
        if (QString found = translator->translate(folder.constData(), text.english, plural, count); !found.isEmpty())
            return found;
    }
    return english;
}

} // namespace

void setTranslator(const QTranslator* translator) {
    chosenTranslator() = translator;
}

QString translated(Text text) {
    return translationOr(text.english, text);
}

QString translated(Text one, Text many, std::int64_t count) {
    const int size = static_cast<int>(std::min<std::int64_t>(std::abs(count), std::numeric_limits<int>::max()));
    return translationOr(count == 1 ? one.english : many.english, one, many.english, size);
}

} // namespace fabricast
