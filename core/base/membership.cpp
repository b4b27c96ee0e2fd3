#include "core/base/membership.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <limits>

namespace fabricast {
namespace {

/// Cuts at the commas and semicolons that stand outside brackets.
QStringList entriesIn(const QString& text) {
    QStringList entries{QString()};
    bool inside = false;
    for (const QChar character : text) {
        inside = character == '[' || (inside && character != ']');
        if (!inside && (character == ',' || character == ';'))
            entries.append(QString());
        else
            entries.last().append(character);
    }
    return entries;
}

[[noreturn]] void refuseEntry(const QString& entry) {
    throw InputError({}, say("\"%1\" does not say which members are meant. Write a name alone, or as in A[even], "
                             "B[odd], C[0-3, 7] or R[each 4].",
                             entry.left(60)));
}

} // namespace

Membership::Membership(const QString& text) {
    for (const QString& entry : entriesIn(text))
        if (!entry.trimmed().isEmpty())
            m_entries.append(entryOf(entry.trimmed()));
}

Membership::Entry Membership::entryOf(const QString& text) {
    if (!text.contains('[') && !text.contains(']'))
        return {text};
    static const QRegularExpression bracketed(R"(^([^\[\]]+)\[([^\[\]]+)\]$)");
    static const QRegularExpression numbered(R"(^(?:each|every)\s*([1-9]\d{0,8})$)");
    static const QRegularExpression ranged(R"(^(\d{1,9})\s*(?:(?:-|–|\.\.)\s*(\d{1,9}))?$)");
    const auto parts = bracketed.match(text);
    if (!parts.hasMatch())
        refuseEntry(text);
    Entry entry{parts.captured(1).trimmed()};
    const QString members = parts.captured(2).trimmed().toLower();
    if (const auto series = numbered.match(members); series.hasMatch()) {
        entry.each = series.captured(1).toInt();
        return entry;
    }
    for (const QString& item : QString(members).replace(';', ',').split(',')) {
        const QString word = item.trimmed();
        const auto range = ranged.match(word);
        const Run run = range.hasMatch()
                            ? Run{range.captured(1).toInt(), range.captured(range.lastCapturedIndex()).toInt()}
                            : Run{word == "odd" ? 1 : 0, std::numeric_limits<int>::max(), 2};
        if (run.first > run.last || (!range.hasMatch() && word != "even" && word != "odd"))
            refuseEntry(text);
        entry.runs.append(run);
    }
    return entry;
}

bool Membership::isUniform() const {
    return std::ranges::all_of(m_entries, [](const Entry& it) { return it.runs.isEmpty() && it.each == 0; });
}

QList<RiskId> Membership::of(int member) const {
    const auto covers = [&](const Run& run) {
        return member >= run.first && member <= run.last && (member - run.first) % run.stride == 0;
    };
    QList<RiskId> names;
    for (const Entry& entry : m_entries) {
        if (!entry.runs.isEmpty() && std::ranges::none_of(entry.runs, covers))
            continue;
        const RiskId name(entry.each > 0 ? entry.name + QString::number(member / entry.each + 1) : entry.name);
        if (!names.contains(name))
            names.append(name);
    }
    return names;
}

} // namespace fabricast
