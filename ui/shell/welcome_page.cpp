#include "ui/shell/welcome_page.h"

#include "core/base/text.h"
#include "core/formats/project/files.h"
#include "core/model/generate/templates.h"
#include "ui/shell/preferences.h"
#include "ui/shell/study_card.h"
#include "ui/shell/widgets.h"
#include "ui/theme/layouts.h"
#include "ui/theme/plain_text.h"

#include <QDir>
#include <QScrollArea>

namespace fabricast {
namespace {

constexpr int sideWidth = 340;
constexpr int sideMargin = 32;

void addHeading(QVBoxLayout& column, const QString& heading, const QString& explanation) {
    column.addWidget(styledLabel(heading, "heading"));
    column.addWidget(shell::paragraph(explanation, "muted"));
    column.addSpacing(space::xs);
}

QString contentsOf(const Project& project) {
    return say("%1 · %2", counted("%n option", "%n options", project.options.size()),
               counted("%n question", "%n questions", project.study.questions.size()));
}

} // namespace

WelcomePage::WelcomePage(QWidget* parent) : QWidget(parent), m_recent(new QVBoxLayout) {
    setObjectName("welcome");
    auto* row = rowIn(this, 0, 0, {makeSide()});
    auto* scroll = new QScrollArea;
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(makeGallery());
    row->addWidget(scroll, 1);
}

QWidget* WelcomePage::makeSide() {
    QPushButton* wizard = shell::button(say("Size a fabric…"), "wizard", "welcomeWizard", "primary");
    QPushButton* blank = shell::button(say("Blank study"), "plus", "welcomeBlank");
    QPushButton* open = shell::button(say("Open a study…"), "open", "welcomeOpen");
    QPushButton* site = shell::button(say("Import a topology…"), "wiring", "welcomeImport");
    site->setToolTip(plainTip(say("From a cable list, ibnetdiscover, LLDP, NetBox, Slurm and other tools.")));
    connect(site, &QPushButton::clicked, this, &WelcomePage::importWanted);
    connect(wizard, &QPushButton::clicked, this, &WelcomePage::wizardWanted);
    connect(blank, &QPushButton::clicked, this, [this] { emit projectChosen(blankProject()); });
    connect(open, &QPushButton::clicked, this, &WelcomePage::browseWanted);

    auto* brand = nestedRow(space::m, {shell::logo(44), {styledLabel("Fabricast", "title"), 1}});

    auto* side = new QFrame;
    side->setProperty("panel", true);
    side->setFixedWidth(sideWidth);
    auto* column =
        columnIn(side, space::s, {sideMargin, sideMargin, sideMargin, space::l},
                 {brand,
                  shell::paragraph(say("Draw a GPU cluster's network, and see what it does to training time, pause "
                                       "storms, failures and cloud bursts before you build it."),
                                   "muted"),
                  gapItem(space::l)});
    for (QPushButton* each : {wizard, site, blank, open}) {
        each->setMinimumHeight(36);
        each->setAutoDefault(true); // so that Enter presses it
        column->addWidget(each);
    }
    column->addSpacing(space::l);
    column->addWidget(styledLabel(say("Recent"), "strong"));
    m_recent->setSpacing(0);
    column->addLayout(m_recent);
    column->addStretch(1);
    return side;
}

QWidget* WelcomePage::makeGallery() {
    auto* gallery = new QWidget;
    gallery->setMaximumWidth(1100);
    auto* column = columnIn(gallery, space::s, {sideMargin, sideMargin, sideMargin, space::xl});

    addHeading(*column, say("Examples"), say("Finished studies, with options to compare and a report to export."));
    for (const QFileInfo& file :
         QDir(":/projects").entryInfoList({"*.json"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const Project example = loadProject(file.filePath());
        auto* card =
            new StudyCard(example, example.name, contentsOf(example) + "\n\n" + example.note, StudyCard::Shape::Wide);
        card->setObjectName(file.completeBaseName());
        connect(card, &StudyCard::clicked, this, [this, file] { emit fileChosen(file.filePath()); });
        column->addWidget(card);
    }

    column->addSpacing(space::l);
    addHeading(*column, say("Templates"), say("One hall, ready wired. Add more halls from the palette."));
    auto* templates = new QHBoxLayout;
    templates->setSpacing(space::l);
    for (const HallTemplate& hall : hallTemplates()) {
        const Project project = withDesign(blankProject(), 0, hall.option, {});
        auto* card = new StudyCard(project, hall.title, hall.description, StudyCard::Shape::Tall);
        card->setObjectName("template");
        connect(card, &StudyCard::clicked, this, [this, project] { emit projectChosen(project); });
        templates->addWidget(card);
    }
    column->addLayout(templates);
    column->addStretch(1);
    return gallery;
}

void WelcomePage::refresh() {
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const QString& path : preferences::recentFiles()) {
        const QString name = QFileInfo(path).fileName();
        const int room = sideWidth - 2 * sideMargin - 2 * space::xl;
        QPushButton* entry =
            shell::button(fontMetrics().elidedText(name, Qt::ElideMiddle, room), "file", "recentFile", "flat");
        entry->setToolTip(plainTip(QDir::toNativeSeparators(path)));
        entry->setAutoDefault(true);
        connect(entry, &QPushButton::clicked, this, [this, path] { emit fileChosen(path); });
        m_recent->addWidget(entry);
    }
    if (m_recent->count() == 0)
        m_recent->addWidget(shell::paragraph(
            say("Studies that you open or save appear here. You can also drop a file on the window."), "muted"));
}

void WelcomePage::showEvent(QShowEvent*) {
    refresh();
}

} // namespace fabricast
