#include "ui/shell/import_dialog.h"

#include "core/base/error.h"
#include "core/model/properties/properties.h"
#include "ui/shell/drawing_preview.h"
#include "ui/shell/import_devices.h"
#include "ui/shell/import_form.h"
#include "ui/shell/widgets.h"
#include "ui/theme/layouts.h"
#include "ui/theme/theme.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QScreen>
#include <QScrollArea>
#include <QStyle>
#include <QTabWidget>
#include <QTextBrowser>

namespace fabricast {
namespace {

QTextBrowser* textPage(const char* name, const QString& title) {
    auto* page = new QTextBrowser;
    page->setObjectName(name);
    page->setAccessibleName(title);
    page->setTabChangesFocus(true);
    page->setStyleSheet(QString("QTextBrowser { margin-top: %1px; }").arg(space::s));
    page->document()->setDocumentMargin(space::s);
    return page;
}

/// Clears a page and fills it with plain text, which is never read as HTML.
class PageWriter {
public:
    explicit PageWriter(QTextBrowser& page) : m_cursor(page.document()) { page.clear(); }

    void addHeading(const QString& text, const QColor& colour) {
        QTextCharFormat letters;
        letters.setFontWeight(QFont::DemiBold);
        letters.setForeground(colour);
        add(text, letters, space::m);
    }

    void addLine(const QString& text) { add(text, {}, space::xs); }

private:
    void add(const QString& text, const QTextCharFormat& letters, int above) {
        QTextBlockFormat block;
        block.setTopMargin(above);
        if (!m_cursor.atStart())
            m_cursor.insertBlock(block);
        m_cursor.insertText(text, letters);
    }

    QTextCursor m_cursor;
};

} // namespace

struct ImportDialog::Reading {
    std::optional<TopologyFormat> format;
    CableListOutline list;
    std::optional<Imported> imported;
    QString refusal;
};

ImportDialog::ImportDialog(const QString& path, QByteArray content, bool offersOption, QWidget* parent)
    : QDialog(parent), m_path(path), m_content(std::move(content)), m_form(new ImportForm),
      m_preview(new DrawingPreview), m_headline(shell::paragraph({}, "heading")), m_summary(shell::paragraph({}, "")),
      m_doubts(shell::paragraph({}, "")), m_tabs(new QTabWidget), m_devices(new ImportDevices),
      m_remarks(textPage("remarks", say("What was guessed and skipped"))),
      m_rows(textPage("rows", say("What became of each row"))),
      m_asStudy(shell::button(say("Import as a new study"), {}, "asStudy", "primary")),
      m_asOption(shell::button(say("Add to this study as an option"), {}, "asOption")) {
    setObjectName("importDialog");
    setWindowTitle(say("Import %1", QFileInfo(path).fileName()));
    m_headline->setObjectName("headline");
    m_summary->setObjectName("summary");
    m_doubts->setObjectName("doubts");
    m_doubts->setProperty("tone", "warning");
    m_tabs->setObjectName("details");
    m_tabs->addTab(m_devices, say("Roles"));
    m_tabs->addTab(m_remarks, say("Guesses"));
    m_tabs->setTabVisible(m_tabs->addTab(m_rows, {}), false);
    m_preview->setMinimumSize(420, 140);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_asOption->setParent(this);
    if (offersOption)
        buttons->addButton(m_asOption, QDialogButtonBox::ActionRole);
    buttons->addButton(m_asStudy, QDialogButtonBox::AcceptRole);
    m_asOption->setVisible(offersOption);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_asOption, &QPushButton::clicked, this, [this] { done(AsOption); });

    auto* side = new QScrollArea;
    side->setWidget(m_form);
    side->setWidgetResizable(true);
    side->setFocusPolicy(Qt::NoFocus);
    side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    side->setFixedWidth(400);
    auto* outcome = nestedColumn(space::s, {{m_preview, 2}, m_headline, m_summary, m_doubts, {m_tabs, 3}});
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(space::xl, space::l, space::xl, space::l);
    grid->setSpacing(space::m);
    grid->addWidget(side, 0, 0);
    grid->addLayout(outcome, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    m_asStudy->setDefault(true);

    // The devices that the user's choices name may not be there any more.
    connect(m_form, &ImportForm::sourceChanged, m_devices, &ImportDevices::forgetChoices);
    connect(m_devices, &ImportDevices::changed, this, &ImportDialog::read);
    connect(m_form, &ImportForm::changed, this, &ImportDialog::read);
    connect(&m_task, &BackgroundTask::failed, this, [this](const QString& why) { present({.refusal = why}); });
    resize(QSize(1360, 820).boundedTo(screen()->availableSize() - QSize(60, 70)));
    read();
}

void ImportDialog::read() {
    setOutcome(say("Reading…"), m_summary->text(), "", false);
    ImportSettings settings = m_form->settings();
    settings.roles = m_devices->choices();
    m_task.start(
        [content = m_content, path = m_path, settings](const Work&) {
            Reading reading;
            try {
                reading.format = settings.format ? settings.format : topologyFormatOf(content, settings.encoding);
                if (reading.format == TopologyFormat::CableList || reading.format == TopologyFormat::NetBox) {
                    reading.list = outlineOfCableList(content, settings);
                    if (!reading.list.columns.headings.isEmpty() && !reading.list.columns.namesBothDevices())
                        throw InputError({}, say("Choose the columns that name the device at each end of a cable."));
                }
                reading.imported = importTopology(content, path, settings);
            } catch (const InputError& error) {
                reading.refusal = reading.list.columns.headings.isEmpty() || reading.list.columns.namesBothDevices()
                                      ? error.inFile(QFileInfo(path).fileName()).message()
                                      : error.message();
            }
            return reading;
        },
        [this](const Reading& reading) { present(reading); });
}

void ImportDialog::present(const Reading& reading) {
    m_form->showFor(reading.format, reading.list, reading.imported && reading.imported->hosts == 0);
    if (!reading.imported) {
        m_preview->setProject(std::nullopt);
        m_remarks->clear();
        m_devices->setDevices({});
        listRows({});
        showDoubts({});
        return setOutcome(say("This cannot be imported as it is"), reading.refusal, "bad", false);
    }
    const Imported& imported = *reading.imported;
    m_project = imported.project;
    m_preview->setProject(m_project);
    m_devices->setDevices(imported.devices);
    listRemarks(imported.remarks);
    listRows(imported.rows);
    showDoubts(imported.remarks);
    const Option& option = m_project.options.constFirst();
    const QString folded = say("They fold into %1 and %2.", counted("%n group", "%n groups", option.groups.size()),
                               counted("%n bundle", "%n bundles", option.bundles.size()));
    setOutcome(imported.headline(),
               folded + ' ' +
                   (imported.listedCables == 0
                        ? say("Every cable follows a pattern.")
                        : counted("%n cable follows no pattern, and is listed as it is.",
                                  "%n cables are in bundles that follow no pattern, and are listed as they are.",
                                  imported.listedCables)),
               "", true);
}

void ImportDialog::listRemarks(const QList<ImportRemark>& remarks) {
    PageWriter page(*m_remarks);
    std::optional<RemarkKind> kind;
    for (const ImportRemark& remark : remarks) {
        if (std::exchange(kind, remark.kind) != remark.kind)
            page.addHeading(labelOf(remark.kind), remark.kind == RemarkKind::Doubtful ? colours().warning
                                                  : remark.kind < RemarkKind::Guessed ? colours().bad
                                                                                      : colours().text);
        page.addLine(remark.text);
    }
    if (remarks.isEmpty())
        page.addLine(say("Nothing was guessed, and nothing was skipped."));
    m_remarks->moveCursor(QTextCursor::Start);
    const auto faults = std::ranges::count_if(remarks, [](const ImportRemark& it) {
        return it.kind > RemarkKind::Doubtful && it.kind < RemarkKind::Guessed;
    });
    m_tabs->setTabText(m_tabs->indexOf(m_remarks),
                       faults == 0 ? say("Guesses") : say("Faults (%1) and guesses", faults));
}

void ImportDialog::listRows(const RowAccount& rows) {
    constexpr qsizetype longestList = 20'000;
    PageWriter page(*m_rows);
    page.addLine(rows.sentence());
    for (const SkippedRows& some : rows.skipped) {
        page.addHeading(say("%1 (%2)", some.reason, some.count), colours().text);
        if (!some.lines.isEmpty())
            page.addLine(counted("line %1", "lines %1", some.count,
                                 some.lines.size() > longestList ? some.lines.left(longestList) + u'…' : some.lines));
    }
    m_rows->moveCursor(QTextCursor::Start);
    const int tab = m_tabs->indexOf(m_rows);
    m_tabs->setTabVisible(tab, rows.total > 0);
    m_tabs->setTabText(
        tab, say(rows.countsCables ? _("Skipped cables (%1)") : _("Skipped rows (%1)"), rows.total - rows.imported));
}

void ImportDialog::showDoubts(const QList<ImportRemark>& remarks) {
    constexpr qsizetype mostShown = 2;
    QStringList doubts;
    for (const ImportRemark& remark : remarks)
        if (remark.kind == RemarkKind::Doubtful)
            doubts.append(remark.text);
    if (const qsizetype more = doubts.size() - mostShown; more > 0)
        doubts = doubts.first(mostShown) << counted("There is %n more of this kind.", "There are %n more of this kind.",
                                                    more);
    m_doubts->setText(doubts.join('\n'));
    m_doubts->setVisible(!doubts.isEmpty());
    m_asStudy->setText(doubts.isEmpty() ? say("Import as a new study") : say("Import as a new study anyway"));
}

void ImportDialog::setOutcome(const QString& headline, const QString& summary, const char* tone, bool canImport) {
    m_headline->setText(headline);
    m_headline->setProperty("tone", tone);
    m_headline->style()->polish(m_headline);
    m_summary->setText(summary);
    m_asStudy->setEnabled(canImport);
    m_asOption->setEnabled(canImport);
}

} // namespace fabricast
