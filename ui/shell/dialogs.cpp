#include "ui/shell/dialogs.h"

#include "core/base/text.h"
#include "ui/shell/preferences.h"
#include "ui/shell/widgets.h"
#include "ui/theme/icons.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QRegularExpression>

namespace fabricast::shell {
namespace {

/// A picture, a headline, a paragraph and buttons. exec() gives the number that the pressed button was added with.
class Message : public QDialog {
public:
    Message(QWidget& parent, const QString& name, QLabel* picture, const QString& headline, const QString& detail)
        : QDialog(&parent), m_buttons(new QDialogButtonBox) {
        setObjectName(name);
        setWindowTitle("Fabricast");
        setAccessibleName(headline);
        QLabel* text = paragraph(detail, "");
        text->setObjectName("detail");
        text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        text->setAccessibleName(detail);
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(space::xl, space::xl, space::xl, space::l);
        grid->setHorizontalSpacing(space::l);
        grid->setVerticalSpacing(space::s);
        grid->setSizeConstraint(QLayout::SetFixedSize);
        grid->setColumnMinimumWidth(1, 420);
        grid->setRowMinimumHeight(2, space::s);
        grid->addWidget(picture, 0, 0, 2, 1, Qt::AlignTop);
        grid->addWidget(paragraph(headline, "heading"), 0, 1);
        grid->addWidget(text, 1, 1);
        grid->addWidget(m_buttons, 3, 0, 1, 2);
    }

    void addButton(const QString& text, const QString& name, QDialogButtonBox::ButtonRole role, int outcome) {
        const bool usual = role == QDialogButtonBox::AcceptRole;
        QPushButton* added = button(text, {}, name, usual ? "primary" : "");
        m_buttons->addButton(added, role);
        connect(added, &QPushButton::clicked, this, [this, outcome] { done(outcome); });
        if (usual) {
            added->setDefault(true);
            added->setFocus();
        }
    }

    /// Shows it with only a Close button.
    void tell() {
        addButton(say("Close"), "close", QDialogButtonBox::AcceptRole, QDialog::Accepted);
        exec();
    }

private:
    QDialogButtonBox* m_buttons;
};

QLabel* pictureOf(const QString& iconName, QColor Colours::*colour) {
    auto* picture = new QLabel;
    picture->setPixmap(icon(iconName, colour).pixmap(32));
    return picture;
}

std::optional<QString> chosenIn(QFileDialog& dialog) {
    dialog.resize(820, 520);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const QString path = dialog.selectedFiles().first();
    preferences::setFolder(QFileInfo(path).path());
    return path;
}

/// A title without the characters that some file system refuses.
QString asFileName(QString title) {
    static const QRegularExpression refused(R"([\\/:*?"<>|\x00-\x1f])");
    constexpr int longest = 60;
    return title.replace(refused, " ").simplified().left(longest);
}

/// A message may quote a value of any length from the file. Its start names the place, and its end the cause.
QString shortened(const QString& message) {
    constexpr qsizetype kept = 400;
    return message.size() <= 2 * kept ? message : message.first(kept) + " … " + message.last(kept);
}

Reply replyTo(Message& message, const QString& keep, const QString& discard, const QString& cancel) {
    constexpr int discarded = 2;
    message.addButton(keep, "keep", QDialogButtonBox::AcceptRole, QDialog::Accepted);
    message.addButton(discard, "discard", QDialogButtonBox::DestructiveRole, discarded);
    message.addButton(cancel, "cancel", QDialogButtonBox::RejectRole, QDialog::Rejected);
    const int outcome = message.exec();
    return outcome == QDialog::Accepted ? Reply::Keep : outcome == discarded ? Reply::Discard : Reply::Cancel;
}

} // namespace

void showError(QWidget& parent, const QString& headline, const InputError& error) {
    Message(parent, "errorDialog", pictureOf("error", &Colours::bad), headline, shortened(error.message())).tell();
}

Reply askAboutWork(QWidget& parent, const QString& headline, const QString& detail, const QString& keep,
                   const QString& cancel) {
    Message message(parent, "workDialog", pictureOf("warning", &Colours::warning), headline, detail);
    return replyTo(message, keep, say("Discard changes"), cancel);
}

Reply askAboutConflict(QWidget& parent, const QString& fileName) {
    Message message(parent, "conflictDialog", pictureOf("warning", &Colours::warning),
                    say("Another window or program has changed %1.", fileName),
                    say("Save under another name to keep both versions. Replacing the file loses the changes that "
                        "were made elsewhere."));
    return replyTo(message, say("Save as…"), say("Replace"), say("Cancel"));
}

std::optional<QString> askWhereToSave(QWidget& parent, const QString& title, const QString& suggestedName,
                                      const QList<FileKind>& kinds) {
    QStringList filters;
    for (const FileKind& kind : kinds)
        filters.append(kind.name + " (*." + kind.suffix + ')');
    QFileDialog dialog(&parent, title, preferences::folder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(kinds.first().suffix);
    dialog.selectFile(asFileName(suggestedName) + '.' + kinds.first().suffix);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(kinds[filters.indexOf(filter)].suffix); });
    while (auto path = chosenIn(dialog)) {
        const QString suffix = QFileInfo(*path).suffix().toLower();
        if (std::ranges::count(kinds, suffix, &FileKind::suffix) > 0)
            return path;
        // Qt takes the end of a name like "1.8 km" for its suffix. It has not asked about replacing the full name.
        *path += '.' + dialog.defaultSuffix();
        if (!QFileInfo::exists(*path))
            return path;
        dialog.selectFile(*path);
    }
    return std::nullopt;
}

std::optional<QString> askWhatToOpen(QWidget& parent) {
    QFileDialog dialog(&parent, say("Open a study"), preferences::folder());
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters({say("Studies") + " (*.fabric *.json)", say("All files") + " (*)"});
    return chosenIn(dialog);
}

QStringList topologySuffixes() {
    return {"xlsx", "xlsm", "csv", "tsv", "dot", "gv", "json", "yml", "yaml", "conf", "topo", "txt", "log", "out"};
}

std::optional<QString> askWhatToImport(QWidget& parent) {
    QFileDialog dialog(&parent, say("Import a topology"), preferences::folder());
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters(
        {say("All files") + " (*)", say("Topologies") + " (*." + topologySuffixes().join(" *.") + ')'});
    return chosenIn(dialog);
}

void showNotice(QWidget& parent, const QString& headline, const QString& detail) {
    Message(parent, "noticeDialog", logo(56), headline, detail).tell();
}

void showAbout(QWidget& parent) {
    Message(parent, "aboutDialog", logo(56), say("Fabricast %1", QString(FABRICAST_VERSION)),
            say("A what-if studio for GPU cluster networks.\n\n"
                "Fabricast is free software under the GNU General Public License, version 3 or later "
                "(GPL-3.0-or-later), and comes with no warranty. The licence is in the file LICENSE, and at "
                "gnu.org/licenses.\n\n"
                "It is built on Qt %1, Qt Charts, QCustomPlot, SQLite, Boost.Graph and nlohmann/json.",
                QString(qVersion())))
        .tell();
}

} // namespace fabricast::shell
