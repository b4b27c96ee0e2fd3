#pragma once

#include "core/base/text.h"
#include "core/model/project.h"

#include <span>
#include <variant>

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

struct PropertyInfo {
    const char* key = "";   ///< in files; a dot nests it, as in "pfc.xoff_kb"
    const char* label = ""; ///< pass it, like every text here, through say()
    const char* help = "";
    const char* section = ""; ///< heading in the inspector
    FieldKind kind = FieldKind::Text;
    Unit unit = Unit::None;
    double least = 0;
    double most = 0;
    std::span<const Choice> choices;
    Refers refers = Refers::Nothing;
    Purpose purpose = Purpose::Setting;
    const char* whenLeftOut = nullptr; ///< set for a field that may be empty: what that means
    bool required = false;             ///< a file must give it
    Value fallback;                    ///< the default
    std::size_t row = 0;
    int firstVersion = 1;    ///< of the SQLite schema that has its column
    bool isOwnPrice = false; ///< typed in the study's currency, where other money is typed in US dollars

    /// The row as it is shown and typed in a study.
    [[nodiscard]] PropertyInfo in(const Economics& economics) const {
        PropertyInfo row = *this;
        row.unit = isOwnPrice ? economics.typed().unit() : unit;
        return row;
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

/// The rows of one of the model's structs.
template <class Owner>
const Table<Owner>& properties();

// clang-format off
template <> const Table<Project>& properties();
template <> const Table<ServerModel>& properties();
template <> const Table<SwitchModel>& properties();
template <> const Table<OpticModel>& properties();
template <> const Table<Study>& properties();
template <> const Table<Job>& properties();
template <> const Table<Burst>& properties();
template <> const Table<Reliability>& properties();
template <> const Table<Economics>& properties();
template <> const Table<Resilience>& properties();
template <> const Table<Waiver>& properties();
template <> const Table<Range>& properties();
template <> const Table<Search>& properties();
template <> const Table<Preference>& properties();
template <> const Table<Question>& properties();
template <> const Table<Requirement>& properties();
template <> const Table<Option>& properties();
template <> const Table<Hall>& properties();
template <> const Table<Group>& properties();
template <> const Table<Bundle>& properties();
template <> const Table<Circuit>& properties();
template <> const Table<Note>& properties();
template <> const Table<Fabric>& properties();
// clang-format on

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
    return translated(choicesOf<Enum>()[static_cast<std::size_t>(value)].label);
}

} // namespace fabricast
