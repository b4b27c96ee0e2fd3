#pragma once

#include "core/base/ids.h"
#include "core/base/translation.h"
#include "core/base/units.h"

#include <QStringList>

#include <concepts>
#include <functional>
#include <optional>

namespace fabricast {

/// A figure for people: three significant digits in the unit that suits its size, such as "663 ms" or "1.8 km".
QString formatNumber(double value, Unit unit);

/// The same with every digit kept, for an editor: parseNumber() gives the value back.
QString formatExact(double value, Unit unit);

/// Reads what people type ("400G", "1.8 km", "16 GiB", "1,8", "30%") and gives it in `unit`. A bare number is taken
/// in `unit`. Throws InputError where the text is no such quantity, or can be read in two ways.
double parseNumber(const QString& text, Unit unit);

/// A text for each element, from one of its members or from a function.
template <class Range, class Text>
QStringList textsOf(const Range& range, Text text) {
    QStringList texts;
    for (const auto& element : range)
        texts.append(std::invoke(text, element));
    return texts;
}

/// "a", "a and b", "a, b and c".
QString listed(const QStringList& words);

/// The candidate that `word` is most likely a slip for, if any is close.
std::optional<QString> closest(const QString& word, const QStringList& candidates);

/// 'Did you mean "x"?' where one candidate is close, and otherwise the candidates themselves.
QString suggestion(const QString& word, const QStringList& candidates);

inline QString toText(const QString& text) {
    return text;
}

template <class Tag>
QString toText(const Id<Tag>& id) {
    return id.text;
}

template <Unit U>
QString toText(Quantity<U> quantity) {
    return formatNumber(quantity.value, U);
}

template <std::integral Integer>
QString toText(Integer count) {
    return formatNumber(static_cast<double>(count), Unit::Count);
}

inline QString percent(double share) {
    return formatNumber(share, Unit::Share);
}

/// A sentence for the user, with %1, %2... filled in one pass, so that a "%1" in somebody's name stays as typed.
template <class... Arguments>
QString say(TextOrLiteral text, const Arguments&... arguments) {
    if constexpr (sizeof...(Arguments) == 0)
        return translated(text);
    else
        return translated(text).arg(toText(arguments)...);
}

/// counted("%n cable", "%n cables", 8) is "8 cables". Further arguments fill %1, %2... as in say().
template <class... Arguments>
QString counted(TextOrLiteral one, TextOrLiteral many, std::int64_t count, const Arguments&... arguments) {
    const QString form = translated(one, many, count).replace("%n", toText(count));
    if constexpr (sizeof...(Arguments) == 0)
        return form;
    else
        return form.arg(toText(arguments)...);
}

} // namespace fabricast
