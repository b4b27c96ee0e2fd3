#include "ui/report/view/report_fields.h"

#include "core/model/study/report_parts.h"
#include "ui/report/typeset/logo.h"
#include "ui/theme/layouts.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QImageReader>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>

namespace fabricast::report {
namespace {

QString textOfField(const Project& project, const QString& key) {
    return std::get<QString>(valueAt(project, 0, {Element::Project}, key));
}

QString pictureFilter() {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns.append("*." + format);
    return say("Pictures (%1)", patterns.join(' '));
}

} // namespace

ReportFields::ReportFields(Document& document, QWidget* parent)
    : QFrame(parent), m_document(document), m_paper(new QComboBox), m_logo(plainLabel({})),
      m_removeLogo(new QPushButton(say("Remove"))), m_error(plainLabel({})) {
    setProperty("card", true);
    auto* form = new QWidget;
    m_form =
        columnIn(form, space::xs, {space::l, space::m, space::l, space::m}, {styledLabel(say("Report"), "heading")});

    addLine("name", "name")->setPlaceholderText(say("Untitled study"));
    addLine("author", "author");
    addLine("report.prepared_for", "prepared-for");
    addPaper();
    addLogo();
    addParagraph("note", "note", say("The background to the decision. It opens page one if there is room."));
    addParagraph("report.notes", "notes", say("A chapter of your own, after page one."));
    addSections();
    m_form->addStretch();

    auto* scroll = new QScrollArea;
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(form);
    form->setAutoFillBackground(false);
    scroll->viewport()->setAutoFillBackground(false);
    m_error->setObjectName("report-error");
    m_error->setProperty("tone", "bad");
    m_error->setWordWrap(true);
    m_error->setMargin(space::m);
    m_error->hide();
    columnIn(this, inheritedSpacing, {1, space::xs, 1, space::xs}, {{scroll, 1}, m_error});
    setFixedWidth(std::max(300, form->minimumSizeHint().width() + space::xl));

    showProject();
    connect(&document, &Document::projectChanged, this, &ReportFields::showProject);
}

void ReportFields::addLabelled(const QString& key, const QString& name, QWidget* editor) {
    const PropertyInfo& property = *findProperty(Element::Project, key);
    editor->setObjectName("report-" + name);
    editor->setAccessibleName(say(property.label));
    if (property.refers == Refers::Nothing)
        editor->setToolTip(plainTip(say(property.help)));
    m_form->addSpacing(space::xs);
    m_form->addWidget(labelFor(editor, say(property.label)));
    m_form->addWidget(editor);
}

QLineEdit* ReportFields::addLine(const QString& key, const QString& name) {
    auto* line = m_lines[key] = new QLineEdit;
    addLabelled(key, name, line);
    connect(line, &QLineEdit::textEdited, this, [this, key](const QString& text) { change(key, text, true); });
    return line;
}

void ReportFields::addParagraph(const QString& key, const QString& name, const QString& placeholder) {
    auto* editor = m_paragraphs[key] = new QPlainTextEdit;
    editor->setPlaceholderText(placeholder);
    editor->setTabChangesFocus(true);
    editor->setUndoRedoEnabled(false);
    editor->setFixedHeight(5 * fontMetrics().lineSpacing() + space::m);
    addLabelled(key, name, editor);
    connect(editor, &QPlainTextEdit::textChanged, this,
            [this, key, editor] { change(key, editor->toPlainText(), true); });
}

void ReportFields::addPaper() {
    for (const Choice& paper : choicesOf<Paper>())
        m_paper->addItem(say(paper.label), QString(paper.key));
    addLabelled("paper", "paper", m_paper);
    connect(m_paper, &QComboBox::activated, this, [this] { change("paper", m_paper->currentData().toString()); });
}

void ReportFields::addLogo() {
    auto* choose = new QPushButton(say("Choose…"));
    choose->setObjectName("report-choose-logo");
    choose->setAccessibleName(say("Choose a logo"));
    m_removeLogo->setObjectName("report-remove-logo");
    m_removeLogo->setAccessibleName(say("Remove the logo"));
    m_logo->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QWidget;
    rowIn(row, inheritedSpacing, 0, {choose, m_removeLogo, {m_logo, 1}});
    addLabelled("report.logo", "logo", row);
    connect(choose, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, say("Choose a logo"), {}, pictureFilter());
            !path.isEmpty())
            useLogo(path);
    });
    connect(m_removeLogo, &QPushButton::clicked, this, [this] { change("report.logo", QString()); });
}

void ReportFields::addSections() {
    m_form->addSpacing(space::xs);
    m_form->addWidget(styledLabel(say("Sections after page one"), "muted"));
    for (const Choice& part : choicesOf<ReportPart>()) {
        const QString key = part.key;
        auto* box = m_sections[key] = new QCheckBox(withoutMnemonics(say(part.label)));
        box->setObjectName("report-section-" + key);
        m_form->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, key](bool wanted) {
            QStringList omitted = m_document.project().omitted;
            omitted.removeAll(key);
            change("report.leave_out", wanted ? omitted : omitted + QStringList{key});
        });
    }
}

void ReportFields::useLogo(const QString& path) {
    try {
        change("report.logo", logoFrom(path));
    } catch (const InputError& error) {
        showError(error.message());
    }
}

void ReportFields::change(const QString& key, const Value& value, bool typed) {
    const auto error = m_document.apply(say("Change the report: %1", say(findProperty(Element::Project, key)->label)),
                                        {{{Element::Project}, key, value}}, typed ? "report." + key : QString());
    showError(error ? error->message() : QString());
}

void ReportFields::showError(const QString& message) {
    m_error->setText(message);
    m_error->setVisible(!message.isEmpty());
}

void ReportFields::showProject() {
    // Setting the text that a field already has would move its cursor.
    const Project& project = m_document.project();
    for (const auto& [key, line] : m_lines.asKeyValueRange()) {
        if (line->text() != textOfField(project, key)) {
            line->setText(textOfField(project, key));
            line->setCursorPosition(0);
        }
    }
    for (const auto& [key, editor] : m_paragraphs.asKeyValueRange()) {
        const QSignalBlocker quiet(editor);
        if (editor->toPlainText() != textOfField(project, key))
            editor->setPlainText(textOfField(project, key));
    }
    for (const auto& [key, box] : m_sections.asKeyValueRange())
        box->setChecked(!project.omitted.contains(key));
    m_paper->setCurrentIndex(m_paper->findData(keyOf(project.paper)));

    m_removeLogo->setEnabled(!project.logo.isEmpty());
    if (const QImage logo = logoOf(project); logo.isNull())
        m_logo->setText(project.logo.isEmpty() ? QString() : say("Damaged"));
    else
        m_logo->setPixmap(QPixmap::fromImage(logo.scaled(72, 26, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
}

} // namespace fabricast::report
