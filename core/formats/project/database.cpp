#include "core/formats/project/database.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QSqlError>
#include <QUuid>

namespace fabricast {

Database::Database(const QString& path, Access access, Text failure)
    : m_registration{QUuid::createUuid().toString()},
      m_connection(QSqlDatabase::addDatabase("QSQLITE", m_registration.name)), m_failure(failure) {
    if (!m_connection.isValid())
        throw InputError({}, say("needs Qt's SQLite driver, which is not installed (libqt6sql6-sqlite on Debian)."));
    m_connection.setDatabaseName(QFileInfo(path).absoluteFilePath());
    if (access == Access::Read)
        m_connection.setConnectOptions("QSQLITE_OPEN_READONLY");
    if (!m_connection.open())
        fail(m_connection.lastError());
}

QSqlQuery Database::prepare(const QString& sql) const {
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        fail(query.lastError());
    return query;
}

void Database::run(QSqlQuery& query, const QVariantList& values) const {
    for (int index = 0; index < values.size(); ++index)
        query.bindValue(index, values[index]);
    if (!query.exec())
        fail(query.lastError());
}

QVariant Database::run(const QString& sql) const {
    QSqlQuery query = prepare(sql);
    run(query);
    return next(query) ? query.value(0) : QVariant();
}

bool Database::next(QSqlQuery& query) const {
    const bool found = query.next();
    if (query.lastError().isValid())
        fail(query.lastError());
    return found;
}

void Database::fail(const QSqlError& error) const {
    if (error.nativeErrorCode() == "5") // SQLITE_BUSY
        throw InputError({}, say("is locked by another program. Close it there, and try again."));
    if (error.nativeErrorCode() == "7") // SQLITE_NOMEM
        throw std::bad_alloc();
    throw InputError({}, say(m_failure, error.databaseText().isEmpty() ? error.text() : error.databaseText()));
}

} // namespace fabricast
