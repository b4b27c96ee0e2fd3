#pragma once

#include "core/base/error.h"
#include "core/model/editing/edit.h"

/// What a form shows for one row of the property table, and what an entry there does. No widgets.
namespace fabricast {

/// The things that a form edits, all of one kind.
struct FormTarget {
    OptionId option; ///< empty for things of the project itself
    QList<Address> addresses;

    /// The option's index, or nothing if it or any of the things is gone.
    [[nodiscard]] std::optional<int> optionIn(const Project& project) const;
    bool operator==(const FormTarget&) const = default;
};

/// One entry of a drop-down list or of a set of check boxes.
struct FieldPick {
    Value value;
    QString label;
    QString detail;
    QString heading; ///< of the run of entries that it belongs to

    bool operator==(const FieldPick&) const = default;
};

struct FieldState {
    PropertyInfo info; ///< the row, in the unit that it has here
    bool applies = false;
    std::optional<Value> value; ///< empty where the things differ; monostate where an override inherits
    QString placeholder;
    QString help;
    QList<FieldPick> picks;
    QString all;                           ///< the label of the "all" check box, in a set where an empty list means all
    std::optional<Qt::CheckState> assumed; ///< empty for a field that cannot be marked
    QString origin; ///< "In Today this is OTV.", where the value differs from the one that it would inherit
};

/// The rows that a form shows: a name first if the thing has one, and neither positions nor the list of assumptions.
std::vector<const PropertyInfo*> formRowsOf(Element kind);

FieldState fieldStateOf(const Project& project, const FormTarget& target, const PropertyInfo& row);

/// These three throw InputError.
Project withEntry(const Project& project, const FormTarget& target, const PropertyInfo& row, const Value& value);
Project withOrigin(const Project& project, const FormTarget& target, const PropertyInfo& row);
Project withMark(const Project& project, const FormTarget& target, const PropertyInfo& row, bool assumed);

/// The error with its place in the window's words rather than the file's: "Bundle up-a in EVPN, Pattern: ...".
QString wordingOf(const InputError& error, const Project& project, const FormTarget& seenFrom = {});

/// The maker's name for a model, or else its short one.
template <class Model>
QString modelLabel(const ModelId& name, const Model& model) {
    return model.label.isEmpty() ? name.text : model.label;
}

/// "8 GPUs, 8 × 400 Gbit/s"
QString modelSummary(const ServerModel& model);
QString modelSummary(const SwitchModel& model);
QString modelSummary(const OpticModel& model);

} // namespace fabricast
