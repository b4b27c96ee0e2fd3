#include "core/formats/project/sqlite_schema.h"

#include "core/model/study/study_parts.h"

namespace fabricast::sqlite {
namespace {

QString quotedName(const QString& name) {
    return '"' + name + '"';
}

QString typeOf(FieldKind kind) {
    switch (kind) {
    case FieldKind::Number: return "REAL";
    case FieldKind::Text:
    case FieldKind::Paragraph:
    case FieldKind::Choice: return "TEXT";
    default: return "INTEGER";
    }
}

QString ownerColumn(const QString& owner) {
    return QString("%1_id INTEGER NOT NULL REFERENCES %1 (id) ON DELETE CASCADE").arg(owner);
}

QString createTable(const QString& name, const QStringList& parts) {
    return QString("CREATE TABLE %1 (\n  %2\n)").arg(name, parts.join(",\n  "));
}

QString createElementTable(const ElementTable& table) {
    QStringList parts{"id INTEGER PRIMARY KEY"};
    if (!table.parent.isEmpty())
        parts.append(ownerColumn(table.parent));
    if (table.named)
        parts.append("name TEXT NOT NULL");
    for (const PropertyInfo* property : propertiesOf(table.kind)) {
        const bool mayBeEmpty =
            table.kind == Element::Override || std::holds_alternative<std::monostate>(property->fallback);
        parts.append(quotedName(columnOf(*property)) + ' ' + typeOf(property->kind) + (mayBeEmpty ? "" : " NOT NULL"));
    }
    if (table.named)
        parts.append(QString("UNIQUE (%1, name)").arg(table.parentColumn()));
    return createTable(table.name, parts + table.constraints);
}

QString createListTable(const ElementTable& table, const PropertyInfo& list) {
    const char* type = list.kind == FieldKind::Names ? "TEXT" : list.kind == FieldKind::Series ? "REAL" : "INTEGER";
    QStringList parts{ownerColumn(table.name), "position INTEGER NOT NULL"};
    for (const QString& column : table.listColumns(list).sliced(2))
        parts.append(column + ' ' + type + " NOT NULL");
    parts.append(QString("PRIMARY KEY (%1_id, position)").arg(table.name));
    return createTable(table.listTable(list), parts) + " WITHOUT ROWID";
}

QString namesInOption(const QString& column, const QString& table) {
    return QString("FOREIGN KEY (option_id, \"%1\") REFERENCES %2 (option_id, name) ON UPDATE CASCADE")
        .arg(column, table);
}

} // namespace

QStringList ElementTable::columns() const {
    QStringList all{"id"};
    if (!parent.isEmpty())
        all.append(parentColumn());
    if (named)
        all.append("name");
    for (const PropertyInfo* property : propertiesOf(kind))
        all.append(columnOf(*property));
    return all;
}

QString ElementTable::listTable(const PropertyInfo& list) const {
    return name + '_' + QString(list.key).replace('.', '_');
}

QStringList ElementTable::listColumns(const PropertyInfo& list) const {
    return QStringList{name + "_id", "position"} +
           (list.kind == FieldKind::Pairs ? QStringList{"from_index", "to_index"} : QStringList{"value"});
}

const QList<ElementTable>& elementTables() {
    static const auto tables = [] {
        QList<ElementTable> all{
            {Element::Project, "project"},
            {Element::ServerModel, "server_model", "project", true},
            {Element::SwitchModel, "switch_model", "project", true},
            {Element::OpticModel, "optic_model", "project", true},
            {Element::Study, "study", "project", false, {"UNIQUE (project_id)"}},
            {Element::Job, "job", "study", false, {"UNIQUE (study_id, name)"}},
            {Element::Question, "question", "study"},
            {Element::Requirement, "requirement", "question"},
            {Element::Preference, "preference", "question"},
            {Element::Option, "option", "project", false, {"UNIQUE (project_id, name)"}},
            {Element::Fabric, "fabric", "option", false, {"UNIQUE (option_id)"}},
            {Element::Hall, "hall", "option", true},
            {Element::Group, "device_group", "option", true, {namesInOption("hall", "hall")}},
            {Element::Bundle,
             "bundle",
             "option",
             true,
             {namesInOption("from", "device_group"), namesInOption("to", "device_group")}},
            {Element::Circuit, "circuit", "option", true},
            {Element::Note, "note", "option", true},
            {Element::Override, "override", "option", true},
        };
        for (const StudyPartInfo& part : studyParts())
            all.append({part.kind, part.table, "study", false,
                        part.isList ? QStringList() : QStringList{"UNIQUE (study_id)"}});
        return all;
    }();
    return tables;
}

const ElementTable& tableOf(Element kind) {
    return *std::ranges::find(elementTables(), kind, &ElementTable::kind);
}

bool isList(const PropertyInfo& property) {
    return property.kind == FieldKind::Names || property.kind == FieldKind::Series || property.kind == FieldKind::Pairs;
}

QString columnOf(const PropertyInfo& property) {
    return QString(property.key).replace('.', '_') + (isList(property) ? "_count" : "");
}

QStringList createStatements() {
    QStringList statements;
    for (const ElementTable& table : elementTables()) {
        statements.append(createElementTable(table));
        for (const PropertyInfo* property : propertiesOf(table.kind))
            if (isList(*property))
                statements.append(createListTable(table, *property));
    }
    return statements;
}

} // namespace fabricast::sqlite
