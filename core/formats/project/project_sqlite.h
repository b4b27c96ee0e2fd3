#pragma once

#include "core/formats/project/migrations.h"

#include <QByteArray>

/// Projects as SQLite databases. Any thread may call these, and they throw InputError.
namespace fabricast {

/// Whether a file is an SQLite database, or the beginning of one.
bool isSqlite(const QByteArray& content);

/// The valid project in the database at `path`, whose bytes are `content`.
OpenedProject openSqlite(const QString& path, const QByteArray& content);

/// The bytes of a whole database that holds a valid project.
QByteArray projectToSqlite(const Project& project);

} // namespace fabricast
