#include "core/base/property.h"

#include "core/base/characters.h"
#include "core/base/limits.h"
#include "core/base/number_style.h"

#include <QRegularExpression>

namespace fabricast {
namespace {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

QString choiceLabel(const PropertyInfo& info, const QString& key) {
    const qsizetype index = keysOf(info.choices).indexOf(key);
    return index < 0 ? key : say(info.choices[index].label);
}

QStringList choiceLabels(const PropertyInfo& info, QStringList keys) {
    for (QString& key : keys)
        key = choiceLabel(info, key);
    return keys;
}

std::optional<QString> choiceObjection(const PropertyInfo& info, const QString& key) {
    if (keysOf(info.choices).contains(key))
        return std::nullopt;
    return say("\"%1\" is not one of its values. %2", key.left(60), suggestion(key, keysOf(info.choices)));
}

std::optional<QString> rangeObjection(const PropertyInfo& info, double number) {
    if (!(number >= info.least && number <= info.most))
        return say("must be from %1 to %2, and is %3.", formatNumber(info.least, info.unit),
                   formatNumber(info.most, info.unit), formatExact(number, info.unit));
    if (info.kind == FieldKind::Integer && number != std::floor(number))
        return say("must be a whole number, and is %1.", formatExact(number, info.unit));
    return std::nullopt;
}

bool holdsKind(const Value& value, FieldKind kind) {
    switch (kind) {
    case FieldKind::Flag: return std::holds_alternative<bool>(value);
    case FieldKind::Integer:
    case FieldKind::Number: return std::holds_alternative<double>(value);
    case FieldKind::Names: return std::holds_alternative<QStringList>(value);
    case FieldKind::Series: return std::holds_alternative<QList<double>>(value);
    case FieldKind::Pairs: return std::holds_alternative<QList<IndexPair>>(value);
    default: return std::holds_alternative<QString>(value);
    }
}

QString parseChoice(const PropertyInfo& info, const QString& text) {
    const auto plain = [](QString word) { return word.remove(' ').remove('-').remove('_').toLower(); };
    for (const Choice& choice : info.choices)
        if (plain(text) == plain(choice.key) || plain(text) == plain(say(choice.label)))
            return choice.key;
    return text;
}

bool parseFlag(const QString& text) {
    if (QStringList{"true", "yes", "on", "1"}.contains(text, Qt::CaseInsensitive))
        return true;
    if (QStringList{"false", "no", "off", "0"}.contains(text, Qt::CaseInsensitive))
        return false;
    throw InputError({}, say("must be true or false, and is \"%1\".", text.left(60)));
}

/// Samples are parted by semicolons, tabs or lines where there are any, and otherwise by commas or spaces.
QList<double> parseSeries(const QString& text, Unit unit) {
    static const QRegularExpression strong(R"([;\t\r\n]+)");
    static const QRegularExpression spaced(R"(,?\s+(?=[\d.]))");
    const QStringList samples = text.contains(strong)   ? text.split(strong, Qt::SkipEmptyParts)
                                : text.contains(spaced) ? text.split(spaced)
                                : numberLocale().decimalPoint() == "," && text.count(',') == 1
                                    ? QStringList{text}
                                    : text.split(',', Qt::SkipEmptyParts);
    QList<double> series;
    for (const QString& sample : samples)
        if (!sample.trimmed().isEmpty())
            series.append(parseNumber(sample, unit));
    return series;
}

QList<IndexPair> parsePairs(const QString& text) {
    static const QRegularExpression separators(R"([\s,;:>\-–\[\]()]+)");
    const QStringList numbers = text.split(separators, Qt::SkipEmptyParts);
    QList<IndexPair> pairs;
    for (qsizetype i = 0; i < numbers.size(); i += 2) {
        bool fromValid = false;
        bool toValid = false;
        pairs.append({numbers[i].toInt(&fromValid), numbers.value(i + 1).toInt(&toValid)});
        if (!fromValid || !toValid)
            throw InputError({}, say("must be pairs of device numbers, such as 0-0, 1-1."));
    }
    return pairs;
}

Value parseAnyKind(const PropertyInfo& info, const QString& typed) {
    const QString text = typed.trimmed();
    switch (info.kind) {
    case FieldKind::Flag: return text.isEmpty() && !info.whenLeftOut.isEmpty() ? Value() : Value(parseFlag(text));
    case FieldKind::Integer:
    case FieldKind::Number: return text.isEmpty() ? Value() : Value(parseNumber(text, info.unit));
    case FieldKind::Choice: return text.isEmpty() ? Value() : Value(parseChoice(info, text));
    case FieldKind::Series: return parseSeries(text, info.unit);
    case FieldKind::Pairs: return parsePairs(text);
    case FieldKind::Paragraph: return typed;
    case FieldKind::Names: return text.split('\n', Qt::SkipEmptyParts);
    default: return text;
    }
}

} // namespace

QStringList keysOf(std::span<const Choice> choices) {
    QStringList keys;
    for (const Choice& choice : choices)
        keys.append(choice.key);
    return keys;
}

std::optional<QString> nameObjection(const QString& name) {
    if (name.trimmed().isEmpty() || isLongerThan(name, limits::nameLength))
        return say("a name needs from 1 to %1 characters.", limits::nameLength);
    return std::nullopt;
}

std::optional<QString> referenceObjection(const QString& name, const QStringList& names) {
    if (names.contains(name))
        return std::nullopt;
    return say("nothing here is called \"%1\". %2", name, suggestion(name, names));
}

std::optional<QString> PropertyInfo::objection(const Value& value) const {
    if (std::holds_alternative<std::monostate>(value) && std::holds_alternative<std::monostate>(fallback))
        return std::nullopt;
    if (!holdsKind(value, kind))
        return say("needs a value.");
    if (const auto* number = std::get_if<double>(&value))
        return rangeObjection(*this, *number);
    if (const auto* series = std::get_if<QList<double>>(&value)) {
        if (series->size() > limits::samples)
            return say("has %1 samples, and the limit is %2.", series->size(), limits::samples);
        for (const double sample : *series)
            if (auto why = rangeObjection(*this, sample))
                return why;
    }
    if (const auto* pairs = std::get_if<QList<IndexPair>>(&value))
        for (const IndexPair& pair : *pairs)
            for (const int index : {pair.from, pair.to})
                if (auto why = rangeObjection(*this, index))
                    return why;
    if (const auto* keys = std::get_if<QStringList>(&value); keys != nullptr && !choices.empty())
        for (const QString& key : *keys)
            if (auto why = choiceObjection(*this, key))
                return why;
    if (const auto* text = std::get_if<QString>(&value)) {
        if (auto why = kind == FieldKind::Choice ? choiceObjection(*this, *text) : std::nullopt)
            return why;
        if (required && text->trimmed().isEmpty())
            return say("needs a value.");
    }
    return std::nullopt;
}

QString PropertyInfo::format(const Value& value) const {
    const QString absent = whenLeftOut.isEmpty() ? say("none") : say(whenLeftOut);
    return std::visit(
        Overloaded{
            [&](std::monostate) { return absent; }, [](bool on) { return on ? say("on") : say("off"); },
            [&](double number) { return formatNumber(number, unit); },
            [&](const QString& text) { return text.isEmpty() ? absent : choiceLabel(*this, text); },
            [&](const QStringList& names) { return names.isEmpty() ? absent : listed(choiceLabels(*this, names)); },
            [&](const QList<double>& series) {
                return series.isEmpty() ? absent
                                        : say("%1, peak %2", counted("%n sample", "%n samples", series.size()),
                                              formatNumber(std::ranges::max(series), unit));
            },
            [](const QList<IndexPair>& pairs) { return counted("%n cable", "%n cables", pairs.size()); }},
        value);
}

QString PropertyInfo::formatForEditing(const Value& value) const {
    QStringList parts;
    if (const auto* series = std::get_if<QList<double>>(&value)) {
        for (const double sample : *series)
            parts.append(formatExact(sample, Unit::None));
        return parts.join("; ");
    }
    if (const auto* pairs = std::get_if<QList<IndexPair>>(&value)) {
        for (const IndexPair& pair : *pairs)
            parts.append(QString("%1-%2").arg(pair.from).arg(pair.to));
        return parts.join(", ");
    }
    if (const auto* number = std::get_if<double>(&value))
        return formatExact(*number, unit);
    if (const auto* names = std::get_if<QStringList>(&value))
        return names->join('\n');
    if (const auto* text = std::get_if<QString>(&value))
        return choiceLabel(*this, *text);
    return std::holds_alternative<bool>(value) ? format(value) : QString();
}

Value PropertyInfo::parse(const QString& text) const {
    Value value;
    try {
        value = parseAnyKind(*this, text);
    } catch (const InputError& error) {
        throw InputError(say(label), error.cause());
    }
    if (const auto why = objection(value))
        throw InputError(say(label), *why);
    return value;
}

} // namespace fabricast
