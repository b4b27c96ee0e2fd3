#pragma once

#include "core/formats/project/migrations.h"

#include <array>

/// The tables of a project file, which follow from the property table: one for each kind of element, with a column for
/// each field. A list's column holds its length, and its items are in a table of their own.
namespace fabricast::sqlite {

/// "FBRC", in the file's header.
constexpr int applicationId = 0x46425243;

/// How many columns each earlier version has in all of its tables. A version only adds tables and columns, so this is
/// what tells an old file from a damaged one.
constexpr std::array columnsOfOldVersions{291, 539};
static_assert(columnsOfOldVersions.size() == schemaVersion - 1);

struct ElementTable {
    Element kind;
    QString name;
    QString parent;     ///< the table of the elements that hold these, if any
    bool named = false; ///< has a name that is not one of its fields
    QStringList constraints;

    [[nodiscard]] QString parentColumn() const { return parent + "_id"; }
    /// The id, the parent's id and the name, as far as there are any, and then the fields.
    [[nodiscard]] QStringList columns() const;
    [[nodiscard]] QString listTable(const PropertyInfo& list) const;
    /// The owner's id, the position, and one column for the item or two for a pair.
    [[nodiscard]] QStringList listColumns(const PropertyInfo& list) const;
};

/// Parents come before their children.
const QList<ElementTable>& elementTables();
const ElementTable& tableOf(Element kind);

bool isList(const PropertyInfo& property);
QString columnOf(const PropertyInfo& property);

QStringList createStatements();

} // namespace fabricast::sqlite
