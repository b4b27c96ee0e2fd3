#include "ui/document/autosave.h"

#include "core/base/failure_text.h"
#include "core/base/text.h"
#include "core/formats/project/files.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace fabricast {

using namespace std::chrono_literals;

std::vector<std::unique_ptr<Draft>> Draft::abandoned(const QString& folder) {
    std::vector<std::unique_ptr<Draft>> drafts;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        auto draft = std::make_unique<Draft>(folder, file.completeBaseName());
        if (draft->claim() && QFile::exists(draft->projectFile()))
            drafts.push_back(std::move(draft));
    }
    return drafts;
}

QString Draft::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/drafts";
}

Draft::Draft(const QString& folder, const QString& name) : m_stem(folder + '/' + name), m_lock(m_stem + ".lock") {
    // A lock is stale when its process is gone, never by age: a window may stay open for weeks.
    m_lock.setStaleLockTime(0);
}

bool Draft::claim() {
    return m_lock.isLocked() || (QDir().mkpath(QFileInfo(m_stem).path()) && m_lock.tryLock());
}

void Draft::write(const Project& project, const QString& origin, const Fingerprint& basis) {
    if (!claim())
        throw InputError(QFileInfo(m_stem).path(), say("cannot be written to. It may be read-only, or its disk full."));
    writeFile(originFile(), origin.toUtf8() + '\0' + basis.digest);
    saveProject(project, projectFile());
}

Project Draft::project() const {
    return loadProject(projectFile());
}

QByteArray Draft::originField(int index) const {
    return QFileInfo(originFile()).size() == 0 ? QByteArray() : readFile(originFile()).split('\0').value(index);
}

QString Draft::origin() const {
    return QString::fromUtf8(originField(0));
}

Fingerprint Draft::basis() const {
    return {originField(1)};
}

QDateTime Draft::written() const {
    return QFileInfo(projectFile()).lastModified();
}

void Draft::discard() {
    QFile::remove(projectFile());
    QFile::remove(originFile());
    m_lock.unlock();
}

Autosave::Autosave(Document& document, const QString& folder, QObject* parent)
    : QObject(parent), m_document(document),
      m_draft(std::make_shared<Draft>(folder, QUuid::createUuid().toString(QUuid::Id128))) {
    // One thread, so that writes and removals happen in the order in which they were asked for.
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(400ms);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::projectChanged, this, &Autosave::schedule);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, [this](bool clean) {
        if (clean)
            discard();
        else
            schedule();
    });
}

Autosave::~Autosave() {
    if (m_delay.isActive())
        write();
    m_writer.waitForDone();
}

void Autosave::recover(std::unique_ptr<Draft> draft) {
    m_document.reset(draft->project(), draft->origin());
    discard();
    m_draft = std::move(draft);
    m_document.undoStack().resetClean();
}

void Autosave::discard() {
    m_delay.stop();
    m_writer.start([draft = m_draft] { draft->discard(); });
}

void Autosave::schedule() {
    // The timer is not restarted, or a steady stream of edits would put the write off for ever.
    if (!m_delay.isActive())
        m_delay.start();
}

void Autosave::write() {
    if (!m_document.isModified())
        return;
    m_writer.start(
        [this, draft = m_draft, project = m_document.project(), origin = m_document.path(), basis = m_basis] {
            try {
                draft->write(project, origin, basis);
                QMetaObject::invokeMethod(this, &Autosave::written, Qt::QueuedConnection);
            } catch (const std::exception& error) {
                QMetaObject::invokeMethod(
                    this,
                    [this, why = failureText(error)] {
                        emit failed({{}, why});
                    },
                    Qt::QueuedConnection);
            }
        });
}

} // namespace fabricast
