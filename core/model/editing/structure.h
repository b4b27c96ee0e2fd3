#pragma once

#include "core/model/editing/edit.h"

/// Adding, renaming and removing things, with everything that refers to them kept in step. Each returns a new, valid
/// project, or throws InputError.
namespace fabricast {

/// `wanted` if it is free, and otherwise with a number: "leaf-2".
QString freeName(const QString& wanted, const QStringList& taken);

template <class Tag, class T>
QStringList namesOf(const QMap<Id<Tag>, T>& elements) {
    QStringList names;
    for (auto it = elements.keyBegin(); it != elements.keyEnd(); ++it)
        names.append(it->text);
    return names;
}

template <class T>
QStringList namesOf(const QList<T>& elements) {
    return textsOf(elements, [](const T& element) { return element.name.text; });
}

/// Renames a model, job, option, hall, group, bundle, circuit or note.
Project renamed(const Project& project, int option, const Address& address, const QString& name);

/// Removes things with all that depends on them: a hall takes its groups and circuits, a group its bundles. Removing a
/// job also removes the requirements on its figures. Element::Option removes the option itself.
Project without(const Project& project, int option, const QList<Address>& addresses);

/// Appends a copy of an option that is based on it.
Project withDerivedOption(const Project& project, int base, const QString& name);

/// Drops the bundles, cables, circuits, groups and overrides that refer to something that is gone.
Option withoutLooseEnds(Option option);

} // namespace fabricast
