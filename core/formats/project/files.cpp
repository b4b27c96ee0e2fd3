#include "core/formats/project/files.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/catalog/catalog_json.h"
#include "core/formats/project/project_json.h"
#include "core/formats/project/project_sqlite.h"
#include "core/model/editing/validate.h"

#include <QFileInfo>
#include <QSaveFile>

namespace fabricast {
namespace {

bool namesJson(const QString& path) {
    return path.endsWith(".json", Qt::CaseInsensitive);
}

OpenedProject projectIn(const QString& path, const QByteArray& content) {
    if (isSqlite(content))
        return openSqlite(path, content);
    if (!namesJson(path) && (content.contains('\0') || !content.contains('{')))
        throw InputError({}, say("is not a Fabricast project: it is neither an SQLite database nor JSON."));
    return openJson(content);
}

/// SQLite would apply another program's unfinished changes to the new file, and wreck it.
void refuseIfInUse(const QString& path) {
    for (const char* suffix : {"-journal", "-wal"})
        if (const QFileInfo beside(QFileInfo(path).canonicalFilePath() + suffix);
            QFile::exists(path) && beside.size() > 0)
            throw InputError({}, say("has unfinished changes from another program, in %1. Close it there, or save "
                                     "under another name.",
                                     beside.fileName()));
}

QByteArray contentFor(const Project& project, const QString& path) {
    refuseIfInUse(path);
    const QByteArray content = namesJson(path) ? projectToJson(checked(project)) : projectToSqlite(checked(project));
    if (content.size() > limits::fileBytes)
        throw InputError({}, say("would be larger than the limit of %1.", Bytes(limits::fileBytes)));
    return content;
}

[[noreturn]] void refuseWriting(const QFileDevice& file) {
    throw InputError(file.fileName(), say("cannot be written: %1.", file.errorString()));
}

/// A write that fills the disk is short and reports no error. The next one fails and says why, hence the loop.
void fill(QFileDevice& file, QByteArrayView content) {
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        refuseWriting(file);
    while (!content.isEmpty()) {
        const qint64 done = file.write(content.data(), content.size());
        if (done <= 0)
            refuseWriting(file);
        content = content.sliced(done);
    }
}

} // namespace

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(path, say("cannot be read: %1.", file.errorString()));
    const auto withinLimit = [&](qint64 size) {
        if (size > limits::fileBytes)
            throw InputError(path, say("is larger than the limit of %1.", Bytes(limits::fileBytes)));
    };
    withinLimit(file.size());
    // A pipe has no size, and may have no end.
    const QByteArray content = file.isSequential() ? file.read(limits::fileBytes + 1) : file.readAll();
    withinLimit(content.size());
    if (file.error() != QFile::NoError)
        throw InputError(path, say("cannot be read: %1.", file.errorString()));
    if (content.isEmpty())
        throw InputError(path, say("is empty."));
    return content;
}

void writeFile(const QString& path, const QByteArray& content) {
    writeFiles({{path, content}});
}

void writeFiles(const QList<FileContent>& files) {
    std::vector<std::unique_ptr<QSaveFile>> written;
    for (const auto& [path, content] : files) {
        // Renaming over a read-only file would succeed, so its permissions are checked here.
        const QFileInfo old(path);
        if (old.exists() && !(old.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther)))
            throw InputError(path, say("is read-only. Save under another name."));
        if (old.exists() && !old.isFile()) {
            QFile device(path);
            fill(device, content);
        } else {
            fill(*written.emplace_back(std::make_unique<QSaveFile>(path)), content);
        }
    }
    for (const auto& file : written)
        if (!file->commit())
            refuseWriting(*file);
}

OpenedProject openProject(const QString& path) {
    const QByteArray content = readFile(path);
    return namingFile(path, [&] { return projectIn(path, content); });
}

Project loadProject(const QString& path) {
    return openProject(path).project;
}

void saveProject(const Project& project, const QString& path) {
    writeFile(path, namingFile(path, [&] { return contentFor(project, path); }));
}

Catalog loadCatalog(const QString& path) {
    const QByteArray content = readFile(path);
    return namingFile(path, [&] { return catalogFromJson(content); });
}

void saveCatalog(const Catalog& catalog, const QString& path) {
    if (catalog.size() == 0)
        throw InputError({}, say("the project has no models of its own to export."));
    writeFile(path, catalogToJson(catalog));
}

} // namespace fabricast
