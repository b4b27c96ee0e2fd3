#include "core/model/design/hostlist.h"

#include "core/base/characters.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace fabricast::importing {
namespace {

void requireHostsWithinLimit(std::int64_t names, const QString& entry) {
    if (names > limits::hosts)
        throw InputError({}, say("\"%1\" makes a list of more than %2 names.", entry.left(60), limits::hosts));
}

[[noreturn]] void refuseHostlist(const QString& entry) {
    throw InputError({}, say("\"%1\" is no list of names. Write it as in gpu[001-016,020].", entry.left(60)));
}

QStringList numbersIn(const QString& ranges, const QString& entry) {
    static const QRegularExpression range(R"(^\s*(\d{1,18})(?:-(\d{1,18}))?\s*$)");
    QStringList numbers;
    for (const QString& each : ranges.split(',')) {
        const auto parts = range.match(each);
        const qint64 first = parts.captured(1).toLongLong();
        const qint64 last = parts.captured(parts.lastCapturedIndex()).toLongLong();
        if (!parts.hasMatch() || last < first)
            refuseHostlist(entry);
        requireHostsWithinLimit(numbers.size() + last - first + 1, entry);
        for (qint64 number = first; number <= last; ++number)
            numbers.append(QString::number(number).rightJustified(parts.capturedLength(1), '0'));
    }
    return numbers;
}

QStringList namesOfEntry(const QString& entry) {
    QStringList names{QString()};
    for (qsizetype at = 0; at < entry.size();) {
        const bool bracketed = entry[at] == '[';
        const qsizetype stop = entry.indexOf(bracketed ? ']' : '[', at);
        const QString piece = entry.mid(at, stop < 0 ? -1 : stop - at);
        if ((bracketed && stop < 0) || piece.contains(']') || isLongerThan(names.first(), limits::nameLength) ||
            (!bracketed && isLongerThan(piece, limits::nameLength)))
            refuseHostlist(entry);
        const QStringList endings = bracketed ? numbersIn(piece.mid(1), entry) : QStringList{piece};
        requireHostsWithinLimit(names.size() * endings.size(), entry);
        QStringList longer;
        for (const QString& name : std::as_const(names))
            for (const QString& ending : endings)
                longer.append(name + ending);
        names = longer;
        at += piece.size() + (bracketed ? 1 : 0);
    }
    return names;
}

} // namespace

QStringList expandedHostlist(const QString& text) {
    QStringList names;
    bool inside = false;
    for (qsizetype at = 0, start = 0; at <= text.size(); ++at) {
        if (at < text.size() && (inside || (text[at] != ',' && !text[at].isSpace()))) {
            inside = text[at] == '[' || (inside && text[at] != ']');
            continue;
        }
        if (at > start)
            names += namesOfEntry(text.mid(start, at - start));
        requireHostsWithinLimit(names.size(), text);
        start = at + 1;
    }
    return names;
}

QString hostlistOf(const QStringList& names) {
    static const QRegularExpression numbered(R"(^(.*?)(\d{1,9})(\D*)$)");
    QStringList entries;
    for (qsizetype at = 0; at < names.size();) {
        const auto parts = numbered.match(names[at]);
        const auto numberAfter = [&](qsizetype steps) {
            return QString::number(parts.captured(2).toLongLong() + steps).rightJustified(parts.capturedLength(2), '0');
        };
        qsizetype run = 1;
        while (parts.hasMatch() && at + run < names.size() &&
               names[at + run] == parts.captured(1) + numberAfter(run) + parts.captured(3))
            ++run;
        entries.append(run == 1 ? names[at]
                                : parts.captured(1) + '[' + parts.captured(2) + '-' + numberAfter(run - 1) + ']' +
                                      parts.captured(3));
        at += run;
    }
    return entries.join(", ");
}

} // namespace fabricast::importing
