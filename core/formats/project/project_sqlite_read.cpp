#include "core/base/error.h"
#include "core/formats/project/database.h"
#include "core/formats/project/project_sqlite.h"
#include "core/formats/project/sqlite_schema.h"
#include "core/model/editing/named_parts.h"
#include "core/model/editing/validate.h"
#include "core/model/study/study_parts.h"

#include <QSqlRecord>
#include <QtEndian>

namespace fabricast {
namespace {

constexpr Text damaged = _("is damaged: %1.");

[[noreturn]] void refuseAsDamaged(const QString& why) {
    throw InputError({}, say(damaged, why));
}

/// SQLite reads the missing end of a page as zeros, so compare the length with the one in the file's header.
void checkLength(const QByteArray& content) {
    constexpr qsizetype headerSize = 100;
    if (content.size() < headerSize)
        throw InputError({}, say("is cut short: it has only %1.", counted("%n byte", "%n bytes", content.size())));
    const std::int64_t pageSize = qFromBigEndian<quint16>(content.data() + 16);
    const std::int64_t whole = (pageSize == 1 ? 65'536 : pageSize) * qFromBigEndian<quint32>(content.data() + 28);
    if (content.size() < whole)
        throw InputError({}, say("is cut short: it has %1 of its %2 bytes.", content.size(), whole));
}

/// Gives the version of its schema.
int checkDatabase(const Database& database) {
    if (database.run("PRAGMA application_id").toInt() != sqlite::applicationId)
        throw InputError({}, say("is an SQLite database, but not a Fabricast project."));
    const int version = database.run("PRAGMA user_version").toInt();
    requireKnownSchema(version);
    if (const QString verdict = database.run("PRAGMA integrity_check(1)").toString(); verdict != "ok")
        refuseAsDamaged(verdict.section('\n', -1));
    if (const QVariant table = database.run("PRAGMA foreign_key_check"); table.isValid())
        refuseAsDamaged(say("a row of table %1 refers to something that is not there", table.toString()));
    return version;
}

/// A cell as the kind of value that a field holds. SQLite lets any cell hold anything.
Value fromCell(const QVariant& cell, FieldKind kind) {
    const bool isNumber = cell.typeId() == QMetaType::Double || cell.typeId() == QMetaType::LongLong;
    if (cell.isNull())
        return {};
    if (kind == FieldKind::Text || kind == FieldKind::Paragraph || kind == FieldKind::Choice)
        return cell.toString();
    if (kind == FieldKind::Flag && isNumber && (cell == 0 || cell == 1))
        return cell.toBool();
    if (kind != FieldKind::Flag && isNumber)
        return cell.toDouble();
    throw InputError({}, say("must be %1, and is \"%2\".", kind == FieldKind::Flag ? say("0 or 1") : say("a number"),
                             cell.toString().left(60)));
}

class SqliteReader {
public:
    SqliteReader(const Database& database, int version) : m_database(database), m_isOld(version < schemaVersion) {
        for (const sqlite::ElementTable& table : sqlite::elementTables())
            if (!isNewerThanFile(table.name))
                loadTable(table);
        if (m_isOld && m_columns != sqlite::columnsOfOldVersions.at(version - 1))
            refuseAsDamaged(say("it has %1 columns, and format version %2 has %3", m_columns, version,
                                sqlite::columnsOfOldVersions.at(version - 1)));
    }

    Project project() {
        const Row& row = onlyRow(Element::Project, 0);
        auto project = build<Project>(row);
        forEachCatalogPart([&](NamedPart part, auto member) { readNamed(part.kind, row.id, project.catalog.*member); });
        project.study = study(onlyRow(Element::Study, row.id));
        for (const Row& each : rowsOf(Element::Option, row.id))
            project.options.append(option(each));
        return project;
    }

private:
    using RowId = qlonglong;
    using Items = QHash<RowId, QVariantList>;

    struct Row {
        RowId id = 0;
        QString name;
        QList<Value> values;
    };

    Study study(const Row& row) {
        auto study = build<Study>(row);
        study.jobs = listOf<Job>(Element::Job, row.id);
        forEachStudyPart(
            study,
            [&]<class T>(const StudyPart& part, T& single) {
                if (!isNewerThanFile(part.table))
                    single = build<T>(onlyRow(part.kind, row.id));
            },
            [&]<class T>(const StudyPart& part, QList<T>& list) { list = listOf<T>(part.kind, row.id); });
        for (const Row& question : rowsOf(Element::Question, row.id)) {
            study.questions.append(build<Question>(question));
            study.questions.last().must = listOf<Requirement>(Element::Requirement, question.id);
            study.questions.last().weigh = listOf<Preference>(Element::Preference, question.id);
        }
        return study;
    }

    Option option(const Row& row) {
        auto option = build<Option>(row);
        option.fabric = build<Fabric>(onlyRow(Element::Fabric, row.id));
        forEachOptionPart([&](NamedPart part, auto member) { readNamed(part.kind, row.id, option.*member); });
        for (const Row& each : rowsOf(Element::Override, row.id)) {
            Override settings{build<Fabric>(each), {}};
            for (const auto& property : properties<Fabric>())
                settings.given[property.row] = each.values[property.row] != Value();
            if (settings.given.any())
                option.overrides.insert(DeviceRef::parse(each.name), settings);
        }
        return option;
    }

    template <class Owner>
    static Owner build(const Row& row) {
        Owner owner;
        for (const auto& property : properties<Owner>())
            if (const Value& value = row.values[property.row]; value != Value())
                property.set(owner, value);
        return owner;
    }

    template <class T>
    QList<T> listOf(Element kind, RowId parent) {
        QList<T> list;
        std::ranges::transform(rowsOf(kind, parent), std::back_inserter(list), build<T>);
        return list;
    }

    template <class Name, class T>
    void readNamed(Element kind, RowId parent, QMap<Name, T>& into) {
        for (const Row& row : rowsOf(kind, parent))
            into.insert(Name(row.name), build<T>(row));
    }

    const QList<Row>& rowsOf(Element kind, RowId parent) { return m_rows[{kind, parent}]; }

    const Row& onlyRow(Element kind, RowId parent) {
        const QList<Row>& rows = rowsOf(kind, parent);
        if (rows.size() != 1)
            refuseAsDamaged(say("table %1 has %2 rows where one belongs", sqlite::tableOf(kind).name, rows.size()));
        return rows.first();
    }

    [[nodiscard]] bool hasTable(const QString& table) const {
        return m_database.run(QString("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = '%1'").arg(table))
            .isValid();
    }

    [[nodiscard]] bool isNewerThanFile(const QString& table) const { return m_isOld && !hasTable(table); }

    /// Every row of a table that has exactly these columns, or in an old file some of them.
    QSqlQuery selectAll(const QString& table, const QStringList& columns, const char* order) {
        if (!hasTable(table))
            refuseAsDamaged(say("table %1 is missing", table));
        QSqlQuery query = m_database.prepare(QString("SELECT * FROM %1 ORDER BY %2").arg(table, order));
        m_database.run(query);
        const QSqlRecord record = query.record();
        for (const QString& column : columns)
            if (!record.contains(column) && !m_isOld)
                refuseAsDamaged(say("table %1 lacks the column %2", table, column));
        for (int column = 0; column < record.count(); ++column) {
            if (!columns.contains(record.fieldName(column)))
                refuseAsDamaged(say("table %1 has an unknown column, %2", table, record.fieldName(column)));
            requireUtf8(table, record.fieldName(column));
        }
        m_columns += record.count();
        return query;
    }

    /// SQLite keeps any bytes that another program gives it as text, and would replace them on the way out.
    void requireUtf8(const QString& table, const QString& column) const {
        QSqlQuery query = m_database.prepare(
            QString(R"(SELECT CAST("%2" AS BLOB) FROM %1 WHERE typeof("%2") = 'text')").arg(table, column));
        for (m_database.run(query); m_database.next(query);)
            if (!query.value(0).toByteArray().isValidUtf8())
                refuseAsDamaged(say("table %1 has text that is not valid UTF-8 in the column %2", table, column));
    }

    Items loadItems(const sqlite::ElementTable& table, const PropertyInfo& list) {
        const QStringList columns = table.listColumns(list);
        Items items;
        for (QSqlQuery query = selectAll(table.listTable(list), columns, "1, 2"); m_database.next(query);)
            for (int column = 2; column < columns.size(); ++column)
                items[query.value(0).toLongLong()].append(query.value(column));
        return items;
    }

    static Value listFrom(const PropertyInfo& list, const QVariant& length, const QVariantList& cells) {
        const qsizetype found = cells.size() / (list.kind == FieldKind::Pairs ? 2 : 1);
        if (length.toLongLong() != found)
            throw InputError(
                {}, say("is %1, but the list has %2.", length.toLongLong(), counted("%n item", "%n items", found)));
        if (length.isNull())
            return {};
        if (list.kind == FieldKind::Names)
            return QVariant(cells).toStringList();
        QList<double> numbers;
        for (const QVariant& cell : cells) {
            const Value number = fromCell(cell, FieldKind::Number);
            const PropertyInfo item{.kind = list.kind == FieldKind::Pairs ? FieldKind::Integer : FieldKind::Number,
                                    .unit = list.unit,
                                    .least = list.least,
                                    .most = list.most,
                                    .fallback = 0.0};
            if (const auto why = item.objection(number))
                throw InputError({}, say("an item %1", *why));
            numbers.append(std::get<double>(number));
        }
        if (list.kind == FieldKind::Series)
            return numbers;
        QList<IndexPair> pairs;
        for (qsizetype index = 0; index < numbers.size(); index += 2)
            pairs.append({static_cast<int>(numbers[index]), static_cast<int>(numbers[index + 1])});
        return pairs;
    }

    static Value fieldFrom(Element kind, const PropertyInfo& property, const QVariant& cell,
                           const QVariantList& items) {
        Value value = sqlite::isList(property) ? listFrom(property, cell, items) : fromCell(cell, property.kind);
        const bool inherits = kind == Element::Override && cell.isNull();
        if (const auto why = property.objection(value); why && !inherits)
            throw InputError({}, *why);
        return value;
    }

    void loadTable(const sqlite::ElementTable& table) {
        const std::vector<const PropertyInfo*> fields = propertiesOf(table.kind);
        std::vector<Items> items(fields.size());
        for (const PropertyInfo* field : fields)
            if (sqlite::isList(*field) && !isNewerThanFile(table.listTable(*field)))
                items[field->row] = loadItems(table, *field);

        QSqlQuery query = selectAll(table.name, table.columns(), "id");
        const QSqlRecord record = query.record();
        std::vector<int> places; // of each field's column, or -1 where the file is older than the field
        places.reserve(fields.size());
        for (const PropertyInfo* field : fields)
            places.push_back(record.indexOf(sqlite::columnOf(*field)));
        while (m_database.next(query)) {
            Row row{query.value(0).toLongLong(), table.named ? query.value(2).toString() : QString(), {}};
            for (const PropertyInfo* field : fields) {
                const int column = places[field->row];
                try {
                    row.values.append(column < 0 ? Value()
                                                 : fieldFrom(table.kind, *field, query.value(column),
                                                             items[field->row].value(row.id)));
                } catch (const InputError& error) {
                    throw InputError(say("table %1, id %2, column %3", table.name, QString::number(row.id),
                                         record.fieldName(column)),
                                     error.cause());
                }
            }
            m_rows[{table.kind, table.parent.isEmpty() ? 0 : query.value(1).toLongLong()}].append(row);
        }
    }

    const Database& m_database;
    bool m_isOld;
    int m_columns = 0;                                      ///< in the tables read so far
    std::map<std::pair<Element, RowId>, QList<Row>> m_rows; ///< by the id of their parent
};

} // namespace

bool isSqlite(const QByteArray& content) {
    return !content.isEmpty() && QByteArray("SQLite format 3\0", 16).startsWith(content.left(16));
}

OpenedProject openSqlite(const QString& path, const QByteArray& content) {
    checkLength(content);
    const Database database(path, Database::Access::Read, damaged);
    database.run("PRAGMA trusted_schema = OFF");
    database.run("BEGIN");
    const int version = checkDatabase(database);
    return migrated(checked(SqliteReader(database, version).project()), version);
}

} // namespace fabricast
