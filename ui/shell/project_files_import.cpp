#include "core/formats/project/files.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/import_dialog.h"
#include "ui/shell/project_files.h"

#include <QFileInfo>

namespace fabricast {

bool ProjectFiles::importFrom(const QString& path) {
    const auto refuse = [&](const InputError& error) {
        shell::showError(m_window, say("%1 cannot be imported", QFileInfo(path).fileName()), error);
        return false;
    };
    QByteArray content;
    try {
        content = readFile(path);
    } catch (const InputError& error) {
        return refuse(error);
    }
    const bool hasDesign =
        std::ranges::any_of(m_document.project().options, [](const Option& it) { return !it.groups.isEmpty(); });
    ImportDialog dialog(path, content, hasDesign, &m_window);
    const int choice = dialog.exec();
    if (choice != ImportDialog::AsOption)
        return choice == QDialog::Accepted && start(dialog.project());
    if (const auto error = m_document.edit(say("Import a topology"),
                                           [&](const Project& it) { return withImportedOption(it, dialog.project()); }))
        return refuse(*error);
    m_document.setOptionIndex(static_cast<int>(m_document.project().options.size()) - 1);
    return true;
}

bool ProjectFiles::askAndImport() {
    const auto path = shell::askWhatToImport(m_window);
    return path && importFrom(*path);
}

bool ProjectFiles::openOrImport(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "fabric")
        return open(path);
    if (suffix != "json" && shell::topologySuffixes().contains(suffix))
        return importFrom(path);
    std::optional<TopologyFormat> format;
    try {
        format = topologyFormatOf(readFile(path));
    } catch (const InputError&) {
        // Opening or importing it runs into the same error, and shows it.
        return suffix == "json" ? open(path) : importFrom(path);
    }
    // A damaged JSON project has commas, and must not be taken for a cable list in CSV.
    return format && !(suffix == "json" && format == TopologyFormat::CableList) ? importFrom(path) : open(path);
}

} // namespace fabricast
