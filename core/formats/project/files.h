#pragma once

#include "core/formats/project/migrations.h"

#include <QByteArray>

/// Projects and catalogs on disk. Every function here throws InputError, naming the file, where it fails.
namespace fabricast {

/// Opens a project, SQLite or JSON, whatever its name ends in.
OpenedProject openProject(const QString& path);

/// The same, for callers that have nobody to tell what a migration changed.
Project loadProject(const QString& path);

/// Writes JSON to a name that ends in .json and SQLite to any other. A save that fails leaves the old file as it was.
void saveProject(const Project& project, const QString& path);

Catalog loadCatalog(const QString& path);
void saveCatalog(const Catalog& catalog, const QString& path);

/// A whole file, if it is within the size limit.
QByteArray readFile(const QString& path);

/// Replaces a file in one step, or leaves it as it was. A pipe or a device is written to instead.
void writeFile(const QString& path, const QByteArray& content);

struct FileContent {
    QString path;
    QByteArray content;
};

/// The same for files that belong together: none is replaced until all are on the disk.
void writeFiles(const QList<FileContent>& files);

} // namespace fabricast
