#pragma once

#include "core/model/editing/edit.h"

/// A person's edit of one field, with whatever must change beside it for the project to stay valid.
namespace fabricast {

/// Sets the field of each address. A group that turns from hosts into switches, or back, gets a model of its new kind.
/// A bundle that turns into a list starts from its present cables. A group that shrinks loses the listed cables and the
/// overrides of the devices that are gone. Throws InputError.
Project withField(const Project& project, int option, const QList<Address>& addresses, const QString& key,
                  const Value& value);

/// The keys that are marked as assumed at this very address: an override does not inherit its fabric's marks.
QStringList assumedAt(const Project& project, int option, const Address& address);

Project withAssumed(const Project& project, int option, const QList<Address>& addresses, const QString& key,
                    bool assumed);

} // namespace fabricast
