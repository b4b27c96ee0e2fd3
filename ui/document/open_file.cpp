#include "ui/document/open_file.h"

#include "core/base/limits.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace fabricast {
namespace {

/// The lock file that marks a study as open. It is kept with the user's data, to keep the study's folder clean.
QString markFileOf(const QString& path) {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/open";
    QDir().mkpath(folder);
    const QByteArray name = QFileInfo(path).canonicalFilePath().toUtf8();
    return folder + '/' + QCryptographicHash::hash(name, QCryptographicHash::Sha1).toHex() + ".lock";
}

} // namespace

Fingerprint Fingerprint::of(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile())
        return {};
    QCryptographicHash hash(QCryptographicHash::Sha1);
    if (file.size() <= limits::fileBytes && file.open(QIODevice::ReadOnly))
        hash.addData(&file);
    return {hash.result().toHex()};
}

OpenFile::OpenFile() {
    // Some programs save by removing the file and writing it again.
    m_settling.setSingleShot(true);
    m_settling.setInterval(300);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &OpenFile::look);
}

void OpenFile::hold(const QString& path, const Fingerprint& known) {
    m_mark.reset();
    m_settling.stop();
    for (const QString& watched : m_watcher.files())
        m_watcher.removePath(watched);
    m_path = path;
    m_known = m_lastSeen = known;
    if (!QFileInfo(path).isFile())
        return;
    m_watcher.addPath(path);
    m_mark = std::make_unique<QLockFile>(markFileOf(path));
    m_mark->setStaleLockTime(0);
    m_mark->tryLock();
}

bool OpenFile::isOpenElsewhere() const {
    return m_mark && m_mark->error() == QLockFile::LockFailedError;
}

bool OpenFile::wouldLoseChanges(const QString& path) const {
    return QFileInfo(m_path).isFile() && QFileInfo(path) == QFileInfo(m_path) && Fingerprint::of(m_path) != m_known;
}

void OpenFile::look() {
    const Fingerprint now = Fingerprint::of(m_path);
    // A save replaces the file with a new one of the same name, which must be watched anew.
    if (now != Fingerprint()) {
        m_watcher.removePath(m_path);
        m_watcher.addPath(m_path);
    }
    if (std::exchange(m_lastSeen, now) == now || now == m_known)
        return;
    if (now == Fingerprint())
        emit vanished();
    else
        emit changed();
}

} // namespace fabricast
