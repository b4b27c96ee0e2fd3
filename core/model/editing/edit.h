#pragma once

#include "core/model/properties/properties.h"

/// Reading and changing any field of a project by its address. Every change returns a new, valid project, or throws
/// InputError and changes nothing.
namespace fabricast {

enum class Element : std::uint8_t {
    // Of the project
    Project,
    ServerModel,
    SwitchModel,
    OpticModel,
    Study,
    Job,
    Burst,
    Reliability,
    Question,
    Requirement,
    Economics,
    Resilience,
    Waiver,
    Preference,
    Range,
    Search,
    // Of one option
    Option,
    Fabric,
    Hall,
    Group,
    Bundle,
    Circuit,
    Note,
    Override, ///< the fabric settings of a group or a device, named "group" or "group[index]"
};

constexpr bool belongsToOption(Element kind) {
    return kind >= Element::Option;
}

/// One thing that has fields. The option that it is in, if any, is passed beside it.
struct Address {
    Element kind = Element::Project;
    QString name;        ///< of a model, job, hall, group, bundle, circuit, note or override
    int question = 0;    ///< of a question, requirement or preference
    int requirement = 0; ///< or preference, within that question
    int item = 0;        ///< in one of the study's plain lists, such as its waivers

    bool operator==(const Address&) const = default;
};

struct Change {
    Address address;
    QString key;
    Value value; ///< for an override, monostate goes back to the inherited value

    bool operator==(const Change&) const = default;
};

/// "Bundle between", "Fabric", "Question 2".
QString titleOf(const Address& address);

std::vector<const PropertyInfo*> propertiesOf(Element kind);
const PropertyInfo* findProperty(Element kind, const QString& key);

/// Every element of the project itself, or of one option, in the order of the file.
QList<Address> addressesOf(const Project& project);
QList<Address> addressesOf(const Option& option);

/// An override exists as soon as its group or device does.
bool exists(const Project& project, int option, const Address& address);

/// For an override, the value in force, whether given there or inherited.
Value valueAt(const Project& project, int option, const Address& address, const QString& key);

/// False for a field that has no effect as things stand, such as the tunnels of a circuit without IPsec.
bool appliesAt(const Project& project, int option, const Address& address, const QString& key);

bool isOverridden(const Option& option, const DeviceRef& device, const QString& key);

/// Applies the changes together, and then checks the result.
Project withChanges(const Project& project, int option, const QList<Change>& changes);

/// Replaces one option. Options based on it follow wherever they agreed with it.
Project withOption(const Project& project, int index, const Option& option);

} // namespace fabricast
