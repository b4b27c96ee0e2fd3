#include "ui/shell/exports.h"

#include "core/base/failure_text.h"
#include "core/present/sheets.h"
#include "ui/canvas/drawing.h"
#include "ui/report/report.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/toast.h"
#include "ui/shell/widgets.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace fabricast {

Exports::Exports(Document& document, LiveResults& results, QWidget& window, Toast& toast)
    : m_document(document), m_results(results), m_window(window), m_toast(toast) {
    connect(&results, &LiveResults::settled, this, &Exports::writeIfFresh, Qt::QueuedConnection);
    connect(&results, &LiveResults::failed, this, [this] { m_wanted.clear(); });
    connect(&document, &Document::projectReplaced, this, &Exports::cancel);
}

void Exports::askForReport() {
    shell::commitTyping();
    const auto path =
        shell::askWhereToSave(m_window, say("Export the report"), m_document.project().name, {{say("PDF"), "pdf"}});
    if (path)
        await(*path, [this, path = *path](const Comparison& all) {
            m_toast.keepTelling(say("Writing %1…", QFileInfo(path).fileName()), {}, {});
            writeReportInSteps(m_document.project(), all, path, *this,
                               [this, path](const auto& failure) { tellOutcome(path, failure); });
        });
}

void Exports::askForDrawing() {
    shell::commitTyping();
    const OptionId name = m_document.option().name;
    const auto path = shell::askWhereToSave(m_window, say("Export the drawing"), name.text,
                                            {{say("SVG drawing"), "svg"}, {say("PNG image"), "png"}});
    if (!path)
        return;
    await(*path, [this, name, path = *path](const Comparison& all) {
        const auto option = m_document.project().indexOf(name);
        if (!option)
            throw InputError(say("Option"), say("nothing is called \"%1\" any longer.", name));
        exportDrawing(m_document.project(), *option, &all.results[*option], path);
        tellOutcome(path, std::nullopt);
    });
}

void Exports::askForBill() {
    askForSheets(say("Export the bill of materials"), say("Bill of materials"),
                 [](const Project&, const Comparison& all) { return billSheets(all.results); });
}

void Exports::askForComparison() {
    askForSheets(say("Export the comparison"), say("Comparison"), comparisonSheets);
}

void Exports::askForSheets(const QString& title, const QString& name,
                           QList<Sheet> (*make)(const Project&, const Comparison&)) {
    shell::commitTyping();
    const auto path =
        shell::askWhereToSave(m_window, title, name, {{say("Excel workbook"), "xlsx"}, {say("CSV table"), "csv"}});
    if (path)
        await(*path, [this, make, path = *path](const Comparison& all) {
            const Exported made = exportSheets(path, make(m_document.project(), all));
            writeChosen(path, made);
            tellOutcome(path, std::nullopt, made.notes);
        });
}

void Exports::await(const QString& path, std::function<void(const Comparison&)> write) {
    m_wanted.append({path, std::move(write)});
    if (m_results.isBusy()) {
        m_toast.keepTelling(
            say("%1 will be written as soon as every answer is up to date.", QFileInfo(path).fileName()), say("Cancel"),
            [this] { cancel(); });
    } else if (!m_results.comparison()) {
        m_wanted.clear();
        shell::showError(m_window, say("Nothing was exported"),
                         {{}, say("The analysis did not finish, so some figures are out of date.")});
    }
    writeIfFresh();
}

void Exports::writeIfFresh() {
    const auto comparison = m_wanted.isEmpty() ? std::nullopt : m_results.comparison();
    if (!comparison)
        return;
    for (const Wanted& wanted : std::exchange(m_wanted, {})) {
        try {
            wanted.write(*comparison);
        } catch (const std::exception& error) {
            tellOutcome(wanted.path, InputError({}, failureText(error)));
        }
    }
}

void Exports::tellOutcome(const QString& path, const std::optional<InputError>& failure, const QStringList& notes) {
    const QString name = QFileInfo(path).fileName();
    if (failure) {
        m_toast.hide();
        shell::showError(m_window, say("%1 was not exported", name), *failure);
    } else if (notes.isEmpty()) {
        m_toast.tell(say("Exported %1", name), say("Open"),
                     [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
    } else {
        m_toast.keepTelling(say("Exported %1. %2", name, notes.join(' ')), say("Dismiss"), [] {});
    }
}

void Exports::cancel() {
    if (!std::exchange(m_wanted, {}).isEmpty())
        m_toast.tell(say("The export was cancelled."));
}

} // namespace fabricast
