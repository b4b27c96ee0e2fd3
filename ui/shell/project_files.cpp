#include "ui/shell/project_files.h"

#include "core/base/failure_text.h"
#include "core/decision/questions/compare.h"
#include "core/formats/project/files.h"
#include "core/present/project_changes.h"
#include "ui/panels/fields/controls.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/preferences.h"
#include "ui/shell/toast.h"
#include "ui/shell/widgets.h"

#include <QFileInfo>
#include <QLocale>

namespace fabricast {

ProjectFiles::ProjectFiles(Document& document, QWidget& window, Toast& toast)
    : m_document(document), m_window(window), m_toast(toast), m_autosave(document) {
    connect(&m_autosave, &Autosave::written, this, [this] { m_autosaveFails = false; });
    connect(&m_autosave, &Autosave::failed, this, [this](const InputError& error) {
        if (!std::exchange(m_autosaveFails, true))
            m_toast.keepTelling(say("Autosave is not working. %1", error.message()), say("Save now"),
                                [this] { save(); });
    });
    connect(&m_file, &OpenFile::changed, this, [this] {
        m_toast.keepTelling(say("Another window or program has changed %1.", displayName()), say("Reload"),
                            [this] { open(QString(m_document.path())); });
    });
    connect(&m_file, &OpenFile::vanished, this, [this] {
        m_document.undoStack().resetClean(); // the window may now hold the only copy
        m_toast.keepTelling(say("%1 has been moved or deleted.", displayName()), say("Save now"), [this] { save(); });
    });
}

void ProjectFiles::hold(const Fingerprint& known) {
    m_file.hold(m_document.path(), known);
    m_autosave.setBasis(known);
    m_toast.hide();
}

bool ProjectFiles::open(const QString& path) {
    const QString file = path.startsWith(":/") ? QString() : QFileInfo(path).absoluteFilePath();
    QStringList changes;
    try {
        Fingerprint known;
        const auto load = [&] {
            known = Fingerprint::of(file);
            const OpenedProject opened = openProject(path);
            validateQuestions(opened.project.study);
            changes = linesOf(opened.changes);
            return opened.project;
        };
        // A bad file is refused before anybody is asked to give up their changes.
        Project project = load();
        const bool hadChanges = m_document.isModified();
        if (!settleChanges())
            return false;
        if (hadChanges && file == m_document.path())
            project = load(); // they may just have been saved to this very file
        m_document.reset(project, file);
        hold(known);
    } catch (const std::exception& error) {
        if (!QFileInfo::exists(file))
            preferences::removeRecentFile(file);
        shell::showError(m_window, say("%1 cannot be opened", QFileInfo(path).fileName()), {{}, failureText(error)});
        return false;
    }
    if (file.isEmpty())
        return true;
    preferences::addRecentFile(file);
    if (!changes.isEmpty())
        m_toast.keepTelling(
            say("%1 is brought up to date for this release.", displayName()), say("Show what changed"),
            [this, changes] { shell::showNotice(m_window, say("What changed on opening"), firstLines(changes)); });
    else if (!QFileInfo(file).isWritable() || !QFile::permissions(file).testFlag(QFile::WriteOwner))
        m_toast.tell(say("%1 is read-only. You can edit it, and save under another name.", displayName()));
    else if (m_file.isOpenElsewhere())
        m_toast.tell(say("%1 is open in another window too. Neither saves over the other's changes without asking.",
                         displayName()));
    return true;
}

bool ProjectFiles::askAndOpen() {
    const auto path = shell::askWhatToOpen(m_window);
    return path && open(*path);
}

bool ProjectFiles::start(const Project& project) {
    if (!settleChanges())
        return false;
    m_document.reset(project);
    hold({});
    return true;
}

bool ProjectFiles::save() {
    shell::commitTyping();
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool ProjectFiles::saveAs() {
    shell::commitTyping();
    const QString name =
        m_document.path().isEmpty() ? m_document.project().name : QFileInfo(m_document.path()).completeBaseName();
    const auto path = shell::askWhereToSave(m_window, say("Save the study"), name,
                                            {{say("Fabricast study"), "fabric"}, {say("JSON"), "json"}});
    return path && saveTo(*path);
}

bool ProjectFiles::saveTo(const QString& path) {
    if (m_file.wouldLoseChanges(path)) {
        const shell::Reply reply = shell::askAboutConflict(m_window, displayName());
        if (reply != shell::Reply::Discard)
            return reply == shell::Reply::Keep && saveAs();
    }
    try {
        m_document.saveAs(path);
    } catch (const std::exception& error) {
        shell::showError(m_window, say("The study was not saved, and is still open"), {{}, failureText(error)});
        return false;
    }
    hold(Fingerprint::of(path));
    preferences::addRecentFile(path);
    m_toast.tell(say("Saved %1", displayName()));
    return true;
}

bool ProjectFiles::release() {
    if (!settleChanges())
        return false;
    m_autosave.discard();
    m_file.hold({}, {});
    return true;
}

bool ProjectFiles::settleChanges() {
    shell::commitTyping();
    if (!m_document.isModified())
        return true;
    const shell::Reply reply =
        shell::askAboutWork(m_window, say("Save the changes to “%1”?", displayName()),
                            say("Changes that you discard cannot be brought back."), say("Save"), say("Cancel"));
    return reply == shell::Reply::Keep ? save() : reply == shell::Reply::Discard;
}

std::unique_ptr<Draft> ProjectFiles::offer(std::unique_ptr<Draft> draft) {
    const QString when = QLocale().toString(draft->written(), QLocale::ShortFormat);
    QString detail;
    try {
        detail = say("Fabricast stopped while “%1” had unsaved changes. They were last kept at %2.",
                     draft->project().name, when);
        if (const QString origin = draft->origin(); !origin.isEmpty())
            detail += ' ' + say("%1 stays as it is until you save.", origin);
    } catch (const InputError& error) {
        detail = say("Fabricast stopped with unsaved changes, and their copy cannot be read. %1", error.message());
    }
    const shell::Reply reply =
        shell::askAboutWork(m_window, say("Recover unsaved work?"), detail, say("Recover"), say("Ask me next time"));
    if (reply == shell::Reply::Discard)
        draft->discard();
    return reply == shell::Reply::Keep ? std::move(draft) : nullptr;
}

bool ProjectFiles::recover(std::unique_ptr<Draft> draft) {
    if (!settleChanges())
        return false;
    try {
        const Fingerprint basis = draft->basis();
        m_autosave.recover(std::move(draft));
        hold(basis);
    } catch (const InputError& error) {
        shell::showError(m_window, say("The work cannot be recovered"), error);
        return false;
    }
    return true;
}

QString ProjectFiles::displayName() const {
    return m_document.path().isEmpty() ? m_document.project().name : QFileInfo(m_document.path()).fileName();
}

} // namespace fabricast
