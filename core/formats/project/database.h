#pragma once

#include "core/base/translation.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

namespace fabricast {

/// A connection of its own to one SQLite file, so any thread may make one. Its queries must go before it does.
/// Whatever fails throws InputError, with SQLite's words in the sentence `failure`.
class Database {
public:
    enum class Access : std::uint8_t { Read, Write };

    Database(const QString& path, Access access, Text failure);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    [[nodiscard]] QSqlQuery prepare(const QString& sql) const;
    void run(QSqlQuery& query, const QVariantList& values = {}) const;
    /// Runs a statement, and gives the first value of its first row, if any.
    QVariant run(const QString& sql) const;
    /// Steps to the next row, and tells the end from a failure.
    bool next(QSqlQuery& query) const;

private:
    struct Registration {
        QString name;
        ~Registration() { QSqlDatabase::removeDatabase(name); }
    };

    [[noreturn]] void fail(const QSqlError& error) const;

    Registration m_registration;
    QSqlDatabase m_connection;
    Text m_failure;
};

} // namespace fabricast
