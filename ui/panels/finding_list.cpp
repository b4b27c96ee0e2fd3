#include "ui/panels/finding_list.h"

#include "core/present/findings/finding_words.h"
#include "ui/panels/fields/controls.h"
#include "ui/panels/fields/field.h"
#include "ui/panels/waiver_dialog.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {
namespace {

/// A group and its devices share their findings.
bool isAbout(const Address& place, const Address& thing) {
    const auto devices = [](const Address& it) { return it.kind == Element::Group || it.kind == Element::Override; };
    if (!devices(place) || !devices(thing))
        return place == thing || (place.kind == Element::Fabric && thing.kind == Element::Option);
    const DeviceRef there = DeviceRef::parse(place.name);
    const DeviceRef here = DeviceRef::parse(thing.name);
    return there.group == here.group && (!there.index || !here.index || there.index == here.index);
}

bool concerns(const Finding& finding, const QList<Address>& things) {
    QList<Address> places = finding.where.isEmpty() ? QList<Address>{{Element::Option}} : finding.where;
    for (const Change& change : finding.changes)
        places.append(change.address);
    return std::ranges::find_first_of(places, things, isAbout) != places.end();
}

} // namespace

class FindingList::Row : public QWidget {
public:
    Row(const std::function<void()>& fix, const std::function<void()>& toggleWaiver) {
        m_title->setCheckable(true);
        for (QPushButton* button : {m_fix, m_waive})
            button->setStyleSheet("padding: 2px 10px; min-height: 16px; min-width: 0");
        QHBoxLayout* line = rowIn(nullptr, space::xs, {0, 0, space::xs, 0}, {m_title, m_fix});
        auto* details = new QWidget;
        columnIn(details, space::xs, {space::xl + space::xs, 0, 0, space::xs},
                 {m_message, {m_waive, 0, Qt::AlignLeft}});
        columnIn(this, 0, 0, {line, details});
        details->hide();
        connect(m_title, &RowButton::toggled, details, &QWidget::setVisible);
        connect(m_waive, &QPushButton::clicked, this, toggleWaiver);
        connect(m_fix, &QPushButton::clicked, this, fix);
    }

    void display(const Finding& finding, bool fresh) {
        const bool note = finding.severity == Severity::Note;
        const bool error = finding.severity == Severity::Error;
        const auto colour = !fresh || note || finding.waiver ? &Colours::muted
                            : error                          ? &Colours::bad
                                                             : &Colours::warning;
        m_title->setContent(finding.waiver ? "check"
                            : note         ? "info"
                                           : severityKey(finding.severity),
                            colour, ruleTitle(finding.rule), finding.waiver ? say("Waived") : QString());
        if (std::exchange(m_rule, finding.rule) != finding.rule)
            m_title->setChecked(false);
        m_message->setText(accountOf(finding) + ' ' + (finding.waiver ? wordsOf(*finding.waiver) : fixOf(finding)));
        m_waive->setText(finding.waiver ? say("Take back") : say("Waive…"));
        m_title->setToolTip(plainTip(m_message->text()));
        m_fix->setVisible(!finding.changes.isEmpty() && !finding.waiver);
        if (!fresh && m_fix->hasFocus())
            m_title->setFocus();
        m_fix->setEnabled(fresh);
        m_fix->setAccessibleName(say("Fix: %1", ruleTitle(finding.rule)));
        m_fix->setAccessibleDescription(fixOf(finding));
        m_fix->setToolTip(plainTip(fixOf(finding)));
    }

private:
    RowButton* m_title = new RowButton("finding");
    QPushButton* m_fix = textButton(say("Fix"), "fix");
    QPushButton* m_waive = textButton({}, "waive");
    QLabel* m_message = wrappedLabel({}, "caption");
    Rule m_rule = Rule::PortsExceeded;
};

FindingList::FindingList(Document& document, const LiveResults& results)
    : m_document(document), m_results(results), m_column(columnIn(this, 0)), m_more(wrappedLabel({}, "caption")),
      m_error(errorLabel()) {
    m_column->addWidget(m_more);
    m_column->addWidget(m_error);
    connect(&document, &Document::projectChanged, m_error, &QLabel::hide);
}

void FindingList::display(const QList<Address>& addresses) {
    constexpr qsizetype mostRows = 8;
    if (std::exchange(m_addresses, addresses) != addresses)
        m_error->hide();
    m_findings.clear();
    for (const Finding& finding : m_results.current().checks)
        if (concerns(finding, addresses))
            m_findings.append(finding);
    setMessage(m_more, andMore(m_findings.size() - mostRows));
    resizeRows(m_rows, std::min(m_findings.size(), mostRows), [this](int index) {
        auto* row = new Row([this, index] { fix(index); }, [this, index] { toggleWaiver(index); });
        m_column->insertWidget(index, row);
        return row;
    });
    for (qsizetype index = 0; index < m_rows.size(); ++index)
        m_rows[index]->display(m_findings[index], m_results.isFresh(m_document.optionIndex(), Section::Checks));
    setVisible(!m_rows.isEmpty());
}

void FindingList::toggleWaiver(int index) {
    if (!m_results.isFresh(m_document.optionIndex(), Section::Checks))
        return;
    waiveOrTakeBack(*this, m_document, Finding(m_findings[index]));
}

void FindingList::fix(int index) {
    // The press on the button may itself have committed an edit, which leaves the finding out of date.
    if (!m_results.isFresh(m_document.optionIndex(), Section::Checks))
        return;
    const Finding finding = m_findings[index];
    if (const auto error = m_document.apply(say("Fix: %1", ruleTitle(finding.rule)), finding.changes))
        setMessage(m_error, wordingOf(*error, m_document.project()));
}

} // namespace fabricast
