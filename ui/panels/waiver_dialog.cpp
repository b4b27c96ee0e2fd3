#include "ui/panels/waiver_dialog.h"

#include "core/analysis/review/waiving.h"
#include "core/present/findings/finding_words.h"
#include "ui/panels/fields/controls.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {
namespace {

class WaiverDialog : public QDialog {
public:
    WaiverDialog(QWidget& parent, Document& document, const Finding& finding)
        : QDialog(parent.window()), m_document(document), m_waiver(waiverOf(finding, {document.option().name})) {
        constexpr int width = 520;
        setObjectName("waiver-dialog");
        setWindowTitle(say("Waive a finding"));
        setAttribute(Qt::WA_DeleteOnClose);
        setFixedWidth(width);

        QVBoxLayout* column = columnIn(this, space::s, space::xl);
        column->addWidget(wrappedLabel(ruleTitle(finding.rule), "heading"));
        column->addWidget(wrappedLabel(accountOf(finding)));
        column->addSpacing(space::xs);
        column->addLayout(makeFields());
        column->addWidget(
            wrappedLabel(say("The finding stays in the list and in the report, with your reason, and no longer counts. "
                             "It comes back "
                             "if it spreads to other places or grows graver. No figure of the design changes."),
                         "caption"));
        column->addWidget(m_error);
        column->addStretch();
        column->addWidget(makeButtons());
        m_error->hide();
        m_reason->setFocus();
        resize(width, column->totalHeightForWidth(width));
    }

    void accept() override {
        Waiver waiver = m_waiver;
        waiver.reason = m_reason->text().trimmed();
        waiver.by = m_by->text().trimmed();
        if (m_everywhere->isChecked())
            waiver.options.clear();
        const auto error = m_document.edit(say("Waive: %1", ruleTitle(waiver.rule)),
                                           [&](const Project& project) { return withWaiver(project, waiver); });
        if (error)
            setMessage(m_error, error->message());
        else
            QDialog::accept();
    }

private:
    QLayout* makeFields() {
        const Project& project = m_document.project();
        m_reason->setObjectName("reason");
        m_reason->setAccessibleName(say("Reason"));
        m_reason->setPlaceholderText(say("Why this is acceptable"));
        m_by->setObjectName("by");
        m_by->setAccessibleName(say("Accepted by"));
        m_by->setPlaceholderText(say("Optional"));
        m_by->setText(project.study.waivers.isEmpty() ? project.author : project.study.waivers.last().by);
        m_everywhere->setObjectName("everywhere");
        auto* form = new QFormLayout;
        form->setSpacing(space::s);
        form->addRow(say("&Reason"), m_reason);
        form->addRow(say("Accepted &by"), m_by);
        form->addRow(QString(), m_everywhere);
        form->setRowVisible(m_everywhere, project.options.size() > 1);
        return form;
    }

    QWidget* makeButtons() {
        auto* buttons = new QDialogButtonBox;
        QPushButton* waive = buttons->addButton(say("Waive"), QDialogButtonBox::AcceptRole);
        waive->setObjectName("confirm");
        waive->setProperty("kind", "primary");
        waive->setDefault(true);
        waive->setEnabled(false);
        buttons->addButton(textButton(say("Cancel"), "cancel"), QDialogButtonBox::RejectRole);
        connect(m_reason, &QLineEdit::textChanged, waive,
                [waive](const QString& text) { waive->setEnabled(!text.trimmed().isEmpty()); });
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        return buttons;
    }

    Document& m_document;
    Waiver m_waiver;
    QLineEdit* m_reason = new QLineEdit;
    QLineEdit* m_by = new QLineEdit;
    QCheckBox* m_everywhere = new QCheckBox(say("In &every option, not only this one"));
    QLabel* m_error = errorLabel();
};

} // namespace

void waiveOrTakeBack(QWidget& parent, Document& document, const Finding& finding) {
    if (!finding.waiver) {
        (new WaiverDialog(parent, document, finding))->open();
        return;
    }
    document.edit(say("Take back the waiver: %1", ruleTitle(finding.rule)),
                  [&](const Project& project) { return withoutWaiversOf(project, document.option().name, finding); });
}

} // namespace fabricast
