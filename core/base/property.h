#pragma once

#include "core/base/choice.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>
#include <span>
#include <variant>
#include <vector>

/// The property table. Each editable field is declared once, and the inspector, both file formats, validation, the
/// difference between options and the format reference are driven from its row.
namespace fabricast {

/// Any field's value. Numbers are in the row's unit, choices are their key, and monostate is "left out".
using Value = std::variant<std::monostate, bool, double, QString, QStringList, QList<double>, QList<IndexPair>>;

enum class FieldKind : std::uint8_t {
    Flag,      ///< bool
    Integer,   ///< double
    Number,    ///< double
    Text,      ///< QString
    Paragraph, ///< QString, of several lines
    Choice,    ///< QString
    Names,     ///< QStringList
    Series,    ///< QList<double>
    Pairs,     ///< QList<IndexPair>
};

/// What a Text or Names field names.
enum class Refers : std::uint8_t {
    Nothing,
    Hall,
    Group,
    Model,
    Optic,
    Option,
    Metric,
    Field,
    Setting,
    Server,
    Switch,
    Picture,
    ReportSection
};

enum class Purpose : std::uint8_t {
    Setting, ///< changes a figure or a finding
    Name,    ///< identifies the element; change it with renamed()
    Remark,  ///< words for the reader
    Layout,  ///< a place on the canvas
};

/// The kinds of work that changing a design takes, in the order in which they are best done: monitoring first, new
/// parts and safeguards before any traffic moves, and removals last.
enum class RolloutStage : std::uint8_t {
    Watch,
    Repair,
    Install,
    Guard,
    Tune,
    Route,
    Bound,
    Connect,
    Redirect,
    Standby,
    Retire
};

struct PropertyInfo {
    const char* key = ""; ///< in files; a dot nests it, as in "pfc.xoff_kb"
    Text label;
    Text help;
    Text section; ///< heading in the inspector
    FieldKind kind = FieldKind::Text;
    Unit unit = Unit::None;
    double least = 0;
    double most = 0;
    std::span<const Choice> choices;
    Refers refers = Refers::Nothing;
    Purpose purpose = Purpose::Setting;
    Text whenLeftOut;      ///< set for a field that may be empty: what that means
    bool required = false; ///< a file must give it
    Value fallback;        ///< the default
    std::size_t row = 0;
    bool isOwnPrice = false; ///< typed in the study's currency, where other money is typed in US dollars
    RolloutStage sectionStage = RolloutStage::Install; ///< when a rollout changes the settings of its section
    std::optional<RolloutStage> ownStage;              ///< where this one is an exception

    /// The row as it is shown and typed in a study with these economics, which say what the currency is.
    template <class Economics>
    [[nodiscard]] PropertyInfo in(const Economics& economics) const {
        PropertyInfo row = *this;
        row.unit = isOwnPrice ? economics.typed().unit() : unit;
        return row;
    }
    [[nodiscard]] bool isPrice() const {
        return scaleOf(unit).dimension == Dimension::Money || scaleOf(unit).dimension == Dimension::Price;
    }
    /// Why `value` cannot be used here, or nothing if it can.
    [[nodiscard]] std::optional<QString> objection(const Value& value) const;
    /// For people: "400 Gbit/s", "Rail-optimised", "on".
    [[nodiscard]] QString format(const Value& value) const;
    /// For an editor, with every digit: parse() gives the value back.
    [[nodiscard]] QString formatForEditing(const Value& value) const;
    /// Reads what people type, and checks it. Throws InputError.
    [[nodiscard]] Value parse(const QString& text) const;
};

template <class Owner>
struct Property : PropertyInfo {
    Value (*get)(const Owner&) = nullptr;
    void (*set)(Owner&, const Value&) = nullptr; ///< takes only a value with no objection
    bool (*relevant)(const Owner&) = nullptr;    ///< null if the field always matters

    [[nodiscard]] bool appliesTo(const Owner& owner) const { return relevant == nullptr || relevant(owner); }
};

template <class Owner>
using Table = std::vector<Property<Owner>>;

/// Each struct with fields specialises this. The header of each layer's tables declares those that it has.
template <class Owner>
Table<Owner> makeTable();

/// The rows of a struct.
template <class Owner>
const Table<Owner>& properties() {
    static const Table<Owner> all = makeTable<Owner>();
    return all;
}

template <class Owner>
const Property<Owner>* findProperty(const QString& key) {
    for (const auto& property : properties<Owner>())
        if (key == QLatin1String(property.key))
            return &property;
    return nullptr;
}

template <class Enum>
QString keyOf(Enum value) {
    return choicesOf<Enum>()[static_cast<std::size_t>(value)].key;
}

template <class Enum>
QString labelOf(Enum value) {
    return say(choicesOf<Enum>()[static_cast<std::size_t>(value)].label);
}

QStringList keysOf(std::span<const Choice> choices);

/// The value of an enum that has this key, which must be one of its keys.
template <class Enum>
Enum choiceNamed(const QString& key) {
    const auto choices = choicesOf<Enum>();
    const auto named = [&](Choice choice) { return key == QLatin1String(choice.key); };
    return static_cast<Enum>(std::ranges::find_if(choices, named) - choices.begin());
}

/// Why a thing cannot be called this, or nothing if it can.
std::optional<QString> nameObjection(const QString& name);

/// Why `name` cannot refer to one of `names`, or nothing if it can.
std::optional<QString> referenceObjection(const QString& name, const QStringList& names);

template <class Owner>
QStringList fieldKeysOf() {
    QStringList keys;
    for (const auto& property : properties<Owner>())
        keys.append(property.key);
    return keys;
}

/// The key of the first field that holds a value which it cannot take, and why.
template <class Owner>
std::optional<InputError> fieldObjection(const Owner& owner) {
    for (const auto& property : properties<Owner>()) {
        const Value value = property.get(owner);
        if (const auto why = property.objection(value))
            return InputError(property.key, *why);
        for (const QString& key : property.refers == Refers::Field ? std::get<QStringList>(value) : QStringList())
            if (const auto why = referenceObjection(key, fieldKeysOf<Owner>()))
                return InputError(property.key, *why);
    }
    return std::nullopt;
}

} // namespace fabricast
