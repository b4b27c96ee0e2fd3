#pragma once

#include "core/model/editing/edit.h"

/// What waivers cover, and how they keep up with the things that they name.
namespace fabricast {

/// "bundles.between", "groups.leaf-a[2]", "jobs.train", "fabric"
QString placeKey(const Address& address);

/// Why a waiver cannot name this place, or nothing if it can. The thing need not exist.
std::optional<QString> placeObjection(const QString& key);

/// Whether the waiver holds at a place. A group stands for each of its devices.
bool covers(const Waiver& waiver, const Address& place);
bool covers(const Waiver& waiver, const OptionId& option);

/// Those that hold in one option, without their lists of options: all that its analysis needs of them.
QList<Waiver> waiversIn(const Study& study, const OptionId& option);

/// `address` is what is being renamed, under its old name.
void renameInWaivers(QList<Waiver>& waivers, const Address& address, const QString& name);

/// A waiver goes with its last option, as it would otherwise hold in all.
void dropFromWaivers(QList<Waiver>& waivers, const OptionId& option);

/// For a new option that is a copy of `base`.
void extendWaivers(QList<Waiver>& waivers, const OptionId& base, const OptionId& copy);

} // namespace fabricast
