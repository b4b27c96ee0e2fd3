#include "core/formats/project/files.h"
#include "core/model/editing/structure.h"
#include "ui/canvas/frames.h"
#include "ui/document/background_task.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/exports.h"
#include "ui/shell/toast.h"
#include "ui/shell/widgets.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QMenu>

namespace fabricast {
namespace {

struct ExportOutcome {
    QStringList notes;
    std::optional<InputError> failure;
};

/// Slurm, containerlab and NCCL look for these names.
QString usualNameOf(ExportKind kind, const QString& option) {
    switch (kind) {
    case ExportKind::Slurm: return "topology";
    case ExportKind::Nccl: return "nccl";
    case ExportKind::Containerlab: return option + ".clab";
    default: return option + '-' + exportFormats().at(static_cast<int>(kind)).key;
    }
}

} // namespace

QList<PlacedThing> placedThingsOf(const Option& option) {
    QList<PlacedThing> things;
    for (const auto& [address, frame] : framesOf(option))
        things.append({address, frame});
    return things;
}

void Exports::writeChosen(const QString& path, const Exported& made) {
    for (const FileContent& other : made.beside)
        if (QFileInfo::exists(other.path) && !QFileInfo::exists(path))
            throw InputError(other.path, say("exists, and one of the sheets would replace it. Choose another name."));
    writeExport(path, made);
}

QList<QAction*> Exports::addToolFormats(QMenu& menu) {
    QList<QAction*> actions;
    for (const ExportFormat& format : exportFormats()) {
        // The spreadsheets of figures wait for the analysis, and have commands of their own.
        if (format.kind == ExportKind::Bom || format.kind == ExportKind::Comparison)
            continue;
        if (format.kind == ExportKind::Simai || format.kind == ExportKind::Nxos)
            menu.addSeparator();
        actions.append(menu.addAction(say("%1…", format.title), this, [this, format] { askFor(format); }));
    }
    return actions;
}

std::optional<int> Exports::askForJob() {
    const QStringList names = namesOf(m_document.project().study.jobs);
    if (names.size() <= 1)
        return 0;
    QInputDialog dialog(&m_window);
    dialog.setObjectName("chooseJob");
    dialog.setWindowTitle(say("Flow case of a job"));
    dialog.setLabelText(say("The job to export:"));
    dialog.setComboBoxItems(names);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return std::max<int>(0, static_cast<int>(names.indexOf(dialog.textValue())));
}

void Exports::askFor(const ExportFormat& format) {
    shell::commitTyping();
    const std::optional<int> job = format.kind == ExportKind::Flows ? askForJob() : 0;
    if (!job)
        return;
    QList<shell::FileKind> kinds;
    for (const QString& suffix : format.suffixes)
        kinds.append({format.title, suffix});
    const auto path = shell::askWhereToSave(m_window, say("Export: %1", format.title),
                                            usualNameOf(format.kind, m_document.option().name.text), kinds);
    if (!path)
        return;
    if (!m_document.path().isEmpty() && QFileInfo(*path) == QFileInfo(m_document.path()))
        return tellOutcome(*path, InputError(*path, say("is the study itself.")));

    ExportRequest request{format.kind, *path, m_document.optionIndex(), *job};
    if (format.kind == ExportKind::Drawio)
        request.drawing = placedThingsOf(m_document.option());
    m_toast.tell(say("Writing %1…", QFileInfo(*path).fileName()));
    auto* task = new BackgroundTask(this);
    const auto arrive = [this, task, path = *path](const ExportOutcome& outcome) {
        task->deleteLater();
        tellOutcome(path, outcome.failure, outcome.notes);
    };
    connect(task, &BackgroundTask::failed, this, [arrive](const QString& why) { arrive({{}, InputError({}, why)}); });
    task->start(
        [project = m_document.project(), request](const Work& work) -> ExportOutcome {
            try {
                const Exported made = exportProject(project, request, work);
                writeChosen(request.path, made);
                return {made.notes, {}};
            } catch (const InputError& error) {
                return {{}, error};
            }
        },
        arrive);
}

} // namespace fabricast
