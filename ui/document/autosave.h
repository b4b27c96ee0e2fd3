#pragma once

#include "ui/document/document.h"
#include "ui/document/open_file.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace fabricast {

/// The files in which one window keeps its unsaved work. Once it has claimed them, it holds their lock.
class Draft {
public:
    /// Drafts that no running window holds, because it crashed or was killed; the newest first.
    [[nodiscard]] static std::vector<std::unique_ptr<Draft>> abandoned(const QString& folder);
    /// Where the studio keeps drafts for this user.
    [[nodiscard]] static QString usualFolder();

    Draft(const QString& folder, const QString& name);

    /// These four throw InputError.
    void write(const Project& project, const QString& origin, const Fingerprint& basis);
    [[nodiscard]] Project project() const;
    /// The file that the work belongs in; empty if it was never saved.
    [[nodiscard]] QString origin() const;
    /// What that file held when the work began, or was last saved.
    [[nodiscard]] Fingerprint basis() const;

    [[nodiscard]] QDateTime written() const;
    void discard();

private:
    [[nodiscard]] bool claim();
    [[nodiscard]] QByteArray originField(int index) const;
    [[nodiscard]] QString projectFile() const { return m_stem + ".json"; }
    [[nodiscard]] QString originFile() const { return m_stem + ".origin"; }

    QString m_stem;
    QLockFile m_lock;
};

/// Keeps a draft of a document for as long as it has unsaved changes. The writing is done on a thread of its own.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document, const QString& folder = Draft::usualFolder(), QObject* parent = nullptr);
    /// Leaves a draft that is still there on disk, to be recovered.
    ~Autosave() override;

    /// Puts an abandoned draft into the document as unsaved work, and goes on in the same files. Throws InputError.
    void recover(std::unique_ptr<Draft> draft);
    /// For a window that closes with the user's consent.
    void discard();
    void setBasis(const Fingerprint& basis) { m_basis = basis; }

signals:
    void written();
    void failed(const InputError& error);

private:
    void schedule();
    void write();

    Document& m_document;
    std::shared_ptr<Draft> m_draft;
    Fingerprint m_basis;
    QTimer m_delay;
    QThreadPool m_writer;
};

} // namespace fabricast
