#include "core/formats/topology/cable_list/name_ranges.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/topology/names.h"
#include "core/model/design/hostlist.h"

#include <QRegularExpression>

namespace fabricast::importing {
namespace {

/// What comes before, the first number, the last, and a lane: "Ethernet", 1, 4 and "/1".
QRegularExpressionMatch dashedNumbers(const QString& text) {
    // "Eth1/1-1/4" has no lane at its end.
    static const QRegularExpression shape(R"(^(?!.*/\d+-\d+/)(.*?)(?<!\d)(\d{1,4})-(\d{1,4})(/\d+)?$)");
    return shape.match(text);
}

void requireRangeWithinLimit(qsizetype names) {
    if (names > limits::hosts)
        throw InputError({}, say("a cell stands for more than %1 names.", limits::hosts));
}

QStringList countedNames(const QString& before, const QString& first, int last, const QString& after) {
    const int start = first.toInt();
    requireRangeWithinLimit(std::abs(last - start) + 1);
    const qsizetype width = first.startsWith('0') ? first.size() : 0;
    QStringList names;
    for (int step = 0; step <= std::abs(last - start); ++step)
        names.append(before + QString::number(last < start ? start - step : start + step).rightJustified(width, '0') +
                     after);
    return names;
}

/// From one name to another that may leave out its start: "Eth1/1" to "Eth1/4", "1/4" or "4". Nothing for names that
/// are not alike.
NameRange namesBetween(const QString& first, const QString& last, const QString& whole) {
    static const QRegularExpression number(R"(\d{1,6})");
    static const QRegularExpression onlyNumbers(R"(^\d[\d/:]*$)");
    const QStringList words = first.split(number);
    const QStringList lastWords = last.split(number);
    const qsizetype leftOut = words.size() - lastWords.size();
    if (lastWords.size() < 2 || leftOut < 0 ||
        (last.contains(onlyNumbers) ? words.mid(leftOut + 1) != lastWords.mid(1) : words != lastWords))
        return {};
    QList<QRegularExpressionMatch> own;
    for (const auto& found : number.globalMatch(first))
        own.append(found);
    NameRange range;
    qsizetype at = leftOut;
    for (const auto& found : number.globalMatch(last)) {
        const QRegularExpressionMatch& start = own[at++];
        if (start.captured().toInt() == found.captured().toInt())
            continue;
        if (!range.names.isEmpty())
            return {{whole}, RangeForm::Uncountable};
        range.names = countedNames(first.left(start.capturedStart()), start.captured(), found.captured().toInt(),
                                   first.mid(start.capturedEnd()));
    }
    return range;
}

/// "Eth1/1,3,5-8" has "Eth1/1", "Eth1/3" and "Eth1/5-8". "Slot 1, Port 2" is one part.
QStringList partsOfList(const QString& text) {
    static const QRegularExpression mark(R"(\s*(?:[,;&+\n、]| and )\s*(?![^\[{]*[\]}]))");
    static const QRegularExpression bare(R"(^\d+(-\d+)?$)");
    static const QRegularExpression lastNumbers(R"((?<!\d)\d+(-\d+)?$)");
    static const QRegularExpression digit(R"(\d)");
    QStringList parts = text.split(mark, Qt::SkipEmptyParts);
    for (qsizetype at = 0; at < parts.size(); ++at) {
        const bool hasSpace = parts[at].contains(' ') || parts.first().contains(' ');
        if (at > 0 && parts[at].contains(bare))
            parts[at].prepend(QString(parts[at - 1]).remove(lastNumbers));
        else if (!parts[at].contains(digit) || (hasSpace && stemOf(parts[at]) != stemOf(parts.first())))
            return {text};
    }
    return parts.isEmpty() ? QStringList{text} : parts;
}

} // namespace

void NameRanges::note(const QString& text, const QString& owner) {
    if (!text.contains('-'))
        return;
    const auto found = dashedNumbers(text);
    if (!found.hasMatch())
        return;
    const int last = found.captured(3).toInt();
    const std::pair key(owner, text.left(found.capturedEnd(2)) + found.captured(4));
    const int known = m_lastOf.value(key, last);
    m_lastOf.insert(key, last);
    // Ranges go up, and no two of one device start at the same port.
    Votes& votes = m_votes[found.captured(1)];
    ++votes.all;
    votes.forName += last <= found.captured(2).toInt() || known != last ? 1 : 0;
}

NameRange NameRanges::expanded(const QString& text) {
    if (const auto known = m_known.constFind(text); known != m_known.constEnd())
        return *known;
    NameRange range = expandedList(text);
    m_names += range.names.size();
    if (m_names > 4 * limits::importedCables)
        requireCablesWithinLimit(m_names);
    return *m_known.insert(text, range);
}

NameRange NameRanges::expandedList(const QString& text) const {
    static const QRegularExpression mayBeSeveral(
        R"(^\D*+\d(?>.*?(?:[-–—~〜,;&+\n、]|\.\.| (?:to|thru|through|bis|and) ))\D*+\d)",
        QRegularExpression::DotMatchesEverythingOption);
    if (!text.contains(mayBeSeveral))
        return {{text}};
    const QStringList parts = partsOfList(text);
    if (parts.size() == 1)
        return expandedPart(parts.first());
    NameRange all;
    for (const QString& part : parts) {
        const NameRange range = expandedPart(part);
        if (range.form == RangeForm::Uncountable)
            return {{text}, range.form};
        // In "e1-2, e1-3" the dash is no range.
        all.names += range.form == RangeForm::Possible && part.front().isLetter() ? QStringList{part} : range.names;
        requireRangeWithinLimit(all.names.size());
    }
    return all;
}

NameRange NameRanges::expandedPart(const QString& text) const {
    static const QRegularExpression bracket(R"([\[{](\d+(?:(?:-|\.\.|, ?)\d+)+)[\]}])");
    static const QRegularExpression joint(R"(\s*(?:[-–—~〜]|\.{2,3})\s*| (?:to|thru|through|bis) )");
    static const QRegularExpression date(R"(^\d{4}-\d\d-\d\d$)");
    if (text.contains(bracket) && !text.contains(' '))
        return {expandedHostlist(QString(text).replace(bracket, "[\\1]").replace("..", "-"))};
    constexpr qsizetype longestRange = 120;
    if (text.size() > longestRange || text.contains(date))
        return {{text}};
    if (const auto found = dashedNumbers(text); found.hasMatch()) {
        const QString before = found.captured(1);
        if (const Votes votes = m_votes.value(before); votes.forName > 0 && 4 * votes.forName >= votes.all)
            return {{text}};
        return {countedNames(before, found.captured(2), found.captured(3).toInt(), found.captured(4)),
                before.endsWith('/') || stemOf(before).size() > 1 ? RangeForm::Likely : RangeForm::Possible};
    }
    for (const auto& found : joint.globalMatch(text)) {
        const QString last = text.mid(found.capturedEnd());
        const bool isDash = found.captured() == "-";
        if (isDash && last.toLongLong() > 0)
            continue;
        NameRange range = namesBetween(text.left(found.capturedStart()), last, text);
        // "leaf1-leaf2" may be what a pair is called, and "r01-r12" a row and a rack.
        if (isDash && range.form == RangeForm::Plain && (range.names.size() == 2 || stemOf(last).size() < 3))
            range.form = RangeForm::Likely;
        if (!range.names.isEmpty())
            return range;
    }
    return {{text}};
}

} // namespace fabricast::importing
