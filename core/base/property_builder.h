#pragma once

#include "core/base/property.h"

/// Turns a member pointer into a row of the property table. Only the table's own files include this.
namespace fabricast::table {

template <class T>
struct Codec;

template <>
struct Codec<bool> {
    static void describe(PropertyInfo& info) { info.kind = FieldKind::Flag; }
    static Value out(bool field) { return field; }
    static bool in(const Value& value) { return std::get<bool>(value); }
};

template <>
struct Codec<int> {
    static void describe(PropertyInfo& info) {
        info.kind = FieldKind::Integer;
        info.unit = Unit::Count;
    }
    static Value out(int field) { return static_cast<double>(field); }
    static int in(const Value& value) { return static_cast<int>(std::get<double>(value)); }
};

template <>
struct Codec<double> {
    static void describe(PropertyInfo& info) { info.kind = FieldKind::Number; }
    static Value out(double field) { return field; }
    static double in(const Value& value) { return std::get<double>(value); }
};

template <Unit U>
struct Codec<Quantity<U>> {
    static void describe(PropertyInfo& info) {
        info.kind = FieldKind::Number;
        info.unit = U;
    }
    static Value out(Quantity<U> field) { return field.value; }
    static Quantity<U> in(const Value& value) { return Quantity<U>(std::get<double>(value)); }
};

/// For the types that a Value holds as they are.
template <class T, FieldKind Kind>
struct Verbatim {
    static void describe(PropertyInfo& info) { info.kind = Kind; }
    static Value out(const T& field) { return field; }
    static T in(const Value& value) { return std::get<T>(value); }
};

template <>
struct Codec<QString> : Verbatim<QString, FieldKind::Text> {};
template <>
struct Codec<QStringList> : Verbatim<QStringList, FieldKind::Names> {};
template <>
struct Codec<QList<double>> : Verbatim<QList<double>, FieldKind::Series> {};
template <>
struct Codec<QList<IndexPair>> : Verbatim<QList<IndexPair>, FieldKind::Pairs> {};

template <class Tag>
struct Codec<Id<Tag>> {
    static void describe(PropertyInfo& info) { info.kind = FieldKind::Text; }
    static Value out(const Id<Tag>& field) { return field.text; }
    static Id<Tag> in(const Value& value) { return Id<Tag>(std::get<QString>(value)); }
};

/// For lists whose items wrap a plain value in a member.
template <class Item, class Plain, Plain Item::*Member, FieldKind Kind, Unit U>
struct Wrapped {
    static void describe(PropertyInfo& info) {
        info.kind = Kind;
        info.unit = U;
    }
    static Value out(const QList<Item>& field) {
        QList<Plain> plain;
        for (const Item& item : field)
            plain.append(item.*Member);
        return plain;
    }
    static QList<Item> in(const Value& value) {
        QList<Item> field;
        for (const Plain& plain : std::get<QList<Plain>>(value))
            field.append(Item(plain));
        return field;
    }
};

template <>
struct Codec<QList<Gbps>> : Wrapped<Gbps, double, &Gbps::value, FieldKind::Series, Unit::Gbps> {};
template <>
struct Codec<QList<OptionId>> : Wrapped<OptionId, QString, &OptionId::text, FieldKind::Names, Unit::None> {};

template <class Enum>
requires std::is_enum_v<Enum>
struct Codec<Enum> {
    static void describe(PropertyInfo& info) {
        info.kind = FieldKind::Choice;
        info.choices = choicesOf<Enum>();
    }
    static Value out(Enum field) { return keyOf(field); }
    static Enum in(const Value& value) { return choiceNamed<Enum>(std::get<QString>(value)); }
};

/// Any number of an enum's values, by their keys.
template <class Enum>
requires std::is_enum_v<Enum>
struct Codec<QList<Enum>> {
    static void describe(PropertyInfo& info) {
        info.kind = FieldKind::Names;
        info.choices = choicesOf<Enum>();
    }
    static Value out(const QList<Enum>& field) {
        QStringList keys;
        std::ranges::transform(field, std::back_inserter(keys), keyOf<Enum>);
        return keys;
    }
    static QList<Enum> in(const Value& value) {
        QList<Enum> field;
        std::ranges::transform(std::get<QStringList>(value), std::back_inserter(field), choiceNamed<Enum>);
        return field;
    }
};

template <class T>
struct Codec<std::optional<T>> {
    static void describe(PropertyInfo& info) { Codec<T>::describe(info); }
    static Value out(const std::optional<T>& field) { return field ? Codec<T>::out(*field) : Value(); }
    static std::optional<T> in(const Value& value) {
        return std::holds_alternative<std::monostate>(value) ? std::nullopt : std::optional<T>(Codec<T>::in(value));
    }
};

constexpr double mostMoney = 1e12;

template <class Owner>
struct Row : Property<Owner> {
    Row& range(double low, double high) {
        this->least = low;
        this->most = high;
        return *this;
    }
    Row& share() {
        this->unit = Unit::Share;
        return range(0, 1);
    }
    Row& leftOut(Text meaning) {
        this->whenLeftOut = meaning;
        return *this;
    }
    /// A price from 0 to `highest`, typed in the study's currency.
    Row& ownPrice(double highest = mostMoney) {
        this->isOwnPrice = true;
        return range(0, highest);
    }
    Row& needed() {
        this->required = true;
        return *this;
    }
    Row& names(Refers what) {
        this->refers = what;
        return *this;
    }
    Row& as(Purpose what) {
        this->purpose = what;
        return *this;
    }
    Row& paragraph() {
        this->kind = FieldKind::Paragraph;
        return as(Purpose::Remark);
    }
    Row& when(bool (*condition)(const Owner&)) {
        this->relevant = condition;
        return *this;
    }
    /// Starts a section, which runs until the next one.
    Row& starts(Text heading, RolloutStage stage = RolloutStage::Install) {
        this->section = heading;
        this->sectionStage = stage;
        return *this;
    }
    Row& rolledOutAt(RolloutStage stage) {
        this->ownStage = stage;
        return *this;
    }
};

template <class Owner, class T>
Owner ownerOf(T Owner::*);
template <class Owner, class T>
T typeOf(T Owner::*);

/// A row that no form shows needs no label and no help.
template <auto Member>
auto field(const char* key, Text label = {}, Text help = {}) {
    using Owner = decltype(ownerOf(Member));
    using Coded = Codec<decltype(typeOf(Member))>;
    Row<Owner> row;
    row.key = key;
    row.label = label;
    row.help = help;
    row.get = [](const Owner& owner) { return Coded::out(owner.*Member); };
    row.set = [](Owner& owner, const Value& value) { owner.*Member = Coded::in(value); };
    Coded::describe(row);
    return row;
}

template <class Owner>
auto noteField() {
    return field<&Owner::note>("note", _("Note"), _("Your own words. The report prints them."))
        .paragraph()
        .starts(_("Notes"));
}

template <class Owner>
auto assumedField() {
    return field<&Owner::assumed>("assumed", _("Assumptions"),
                                  _("The keys of the values here that are assumed, not known. The report lists them."))
        .names(Refers::Field)
        .as(Purpose::Remark);
}

template <class Owner>
auto riskField() {
    return field<&Owner::sharedRisk>(
               "shared_risk", _("Shared risk"),
               _("A power feed or fibre route. Everything with the same name here fails together."))
        .leftOut(_("none"));
}

template <auto Member>
auto layoutField(const char* key, Text label) {
    return field<Member>(key, label, _("On the canvas, in pixels."))
        .range(-1e6, 1e6)
        .leftOut(_("automatic"))
        .as(Purpose::Layout);
}

/// Numbers the rows, carries section headings down, and reads each default from the struct.
template <class Owner>
Table<Owner> rows(std::initializer_list<Row<Owner>> declared) {
    Table<Owner> table(declared.begin(), declared.end());
    const Owner defaults{};
    for (std::size_t row = 0; row < table.size(); ++row) {
        table[row].row = row;
        table[row].fallback = table[row].get(defaults);
        if (row > 0 && table[row].section.isEmpty()) {
            table[row].section = table[row - 1].section;
            table[row].sectionStage = table[row - 1].sectionStage;
        }
    }
    return table;
}

} // namespace fabricast::table
