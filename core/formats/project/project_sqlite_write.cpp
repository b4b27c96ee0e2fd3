#include "core/base/error.h"
#include "core/formats/project/database.h"
#include "core/formats/project/project_sqlite.h"
#include "core/formats/project/sqlite_schema.h"
#include "core/model/editing/element_access.h"

#include <QDir>
#include <QTemporaryFile>

namespace fabricast {
namespace {

QVariant toCell(std::monostate) {
    return {};
}

QVariant toCell(bool flag) {
    return flag ? 1 : 0;
}

QVariant toCell(double number) {
    return number;
}

/// Qt would bind a null string as NULL.
QVariant toCell(const QString& text) {
    return text.isNull() ? QString("") : text;
}

template <class T>
QVariant toCell(const QList<T>& items) {
    return static_cast<qlonglong>(items.size());
}

class SqliteWriter {
public:
    explicit SqliteWriter(const Database& database) : m_database(database) {}

    void write(const Project& project) {
        const RowId projectId = add(Element::Project, {}, project);
        forEachCatalogPart(
            [&](NamedPart part, auto member) { addNamed(part.kind, projectId, project.catalog.*member); });
        const RowId studyId = add(Element::Study, {projectId}, project.study);
        for (const Job& job : project.study.jobs)
            add(Element::Job, {studyId}, job);
        forEachStudyPart(
            project.study, [&](const StudyPart& part, const auto& single) { add(part.kind, {studyId}, single); },
            [&](const StudyPart& part, const auto& list) {
                for (const auto& item : list)
                    add(part.kind, {studyId}, item);
            });
        for (const Question& question : project.study.questions) {
            const RowId questionId = add(Element::Question, {studyId}, question);
            for (const Requirement& requirement : question.must)
                add(Element::Requirement, {questionId}, requirement);
            for (const Preference& preference : question.weigh)
                add(Element::Preference, {questionId}, preference);
        }
        for (const Option& option : project.options) {
            const RowId optionId = add(Element::Option, {projectId}, option);
            add(Element::Fabric, {optionId}, option.fabric);
            forEachOptionPart([&](NamedPart part, auto member) { addNamed(part.kind, optionId, option.*member); });
            addNamed(Element::Override, optionId, option.overrides);
        }
    }

private:
    using RowId = qlonglong;

    template <class Owner>
    static QList<Value> valuesOf(const Owner& owner) {
        QList<Value> values;
        for (const auto& property : properties<Owner>())
            values.append(property.get(owner));
        return values;
    }

    static QList<Value> valuesOf(const Override& settings) {
        QList<Value> values;
        for (const auto& property : properties<Fabric>())
            values.append(settings.given[property.row] ? property.get(settings.values) : Value());
        return values;
    }

    template <class Key, class T>
    void addNamed(Element kind, RowId parent, const QMap<Key, T>& elements) {
        for (const auto& [key, element] : elements.asKeyValueRange())
            add(kind, {parent, keyText(key)}, element);
    }

    /// `keys` are the columns between the id and the fields.
    template <class Owner>
    RowId add(Element kind, const QVariantList& keys, const Owner& owner) {
        const sqlite::ElementTable& table = sqlite::tableOf(kind);
        const QList<Value> values = valuesOf(owner);
        const RowId id = ++m_lastIds[table.kind];
        QVariantList cells = QVariantList{id} + keys;
        for (const Value& value : values)
            cells.append(std::visit([](const auto& held) { return toCell(held); }, value));
        insert(table.name, cells);
        for (const PropertyInfo* property : propertiesOf(table.kind))
            if (sqlite::isList(*property))
                addItems(table.listTable(*property), id, values[property->row]);
        return id;
    }

    void addItems(const QString& table, RowId owner, const Value& list) {
        int position = 0;
        if (const auto* names = std::get_if<QStringList>(&list))
            for (const QString& name : *names)
                insert(table, {owner, position++, toCell(name)});
        if (const auto* series = std::get_if<QList<double>>(&list))
            for (const double sample : *series)
                insert(table, {owner, position++, sample});
        if (const auto* pairs = std::get_if<QList<IndexPair>>(&list))
            for (const IndexPair& pair : *pairs)
                insert(table, {owner, position++, pair.from, pair.to});
    }

    void insert(const QString& table, const QVariantList& cells) {
        auto found = m_inserts.find(table);
        if (found == m_inserts.end()) {
            const QString sql =
                QString("INSERT INTO %1 VALUES (%2)").arg(table, QStringList(cells.size(), "?").join(','));
            found = m_inserts.emplace(table, m_database.prepare(sql)).first;
        }
        m_database.run(found->second, cells);
    }

    const Database& m_database;
    std::map<QString, QSqlQuery> m_inserts;
    std::map<Element, RowId> m_lastIds;
};

void fillDatabase(const QString& path, const Project& project) {
    const Database database(
        path, Database::Access::Write,
        _("cannot be written, as its scratch file in the temporary folder failed: %1. That disk may be full."));
    // The file is scratch until it is whole, so it needs no journal and no flushing. Most tables hold a few rows, and
    // small pages keep it small.
    for (const char* setting : {"page_size = 1024", "journal_mode = OFF", "synchronous = OFF", "foreign_keys = ON"})
        database.run(QString("PRAGMA ") + setting);
    database.run("BEGIN");
    database.run(QString("PRAGMA application_id = %1").arg(sqlite::applicationId));
    database.run(QString("PRAGMA user_version = %1").arg(schemaVersion));
    for (const QString& statement : sqlite::createStatements())
        database.run(statement);
    SqliteWriter(database).write(project);
    database.run("COMMIT");
}

} // namespace

QByteArray projectToSqlite(const Project& project) {
    QTemporaryFile scratch(QDir::temp().filePath("fabricast-XXXXXX"));
    // The file gets its name only when asked for it, which can fail. Given none, SQLite would write somewhere else.
    if (!scratch.open() || scratch.fileName().isEmpty())
        throw InputError({}, say("cannot be written, as no scratch file can be made in %1: %2.", QDir::tempPath(),
                                 scratch.errorString()));
    fillDatabase(scratch.fileName(), project);
    const QByteArray content = scratch.readAll();
    if (content.size() != scratch.size() || !isSqlite(content))
        throw InputError({}, say("cannot be written: %1.", scratch.errorString()));
    return content;
}

} // namespace fabricast
