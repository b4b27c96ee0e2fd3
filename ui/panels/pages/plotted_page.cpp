#include "ui/panels/pages/plotted_page.h"

#include "ui/document/refresher.h"
#include "ui/panels/fields/controls.h"
#include "ui/panels/fields/form_pane.h"
#include "ui/panels/fields/property_form.h"
#include "ui/plots/chart_view.h"
#include "ui/theme/theme.h"

#include <QButtonGroup>
#include <QPushButton>

namespace fabricast {

PlottedPage::PlottedPage(Document& document, LiveResults& results, Layout layout, QWidget* aboveForm)
    : StudyPage(document, results, layout.title, layout.purpose), m_layout(std::move(layout)),
      m_summary(elidedLabel("strong", m_layout.name + "-summary")), m_switch(new QButtonGroup(this)),
      m_chart(new ChartView) {
    addTop(makePlotBox());
    if (aboveForm != nullptr)
        pane().add(aboveForm);
    m_form = addForm(m_layout.kind, aboveForm == nullptr);
}

void PlottedPage::showProject() {
    m_form->display({{m_layout.kind}});
}

void PlottedPage::showResults() {
    const int option = document().optionIndex();
    const bool fresh =
        std::ranges::all_of(m_layout.plots, [&](const Plot& it) { return results().isFresh(option, it.section); });
    const QList<Result> newest = newestResults(document(), results());
    m_summary->setText(fresh ? m_layout.summary(newest[option])
                             : say("Working it out for %1…", document().option().name));
    m_chart->setChart(m_layout.plots.at(m_switch->checkedId()).make(newest, option));
    m_chart->setStale(!fresh);
}

QWidget* PlottedPage::makePlotBox() {
    m_chart->setObjectName(m_layout.name + "-chart");
    m_chart->setFixedHeight(m_layout.height);
    QHBoxLayout* bar = nestedRow(2, {{m_summary, 1}});
    for (const Plot& plot : std::as_const(m_layout.plots)) {
        QPushButton* button = styledButton("segment", say(plot.label), plot.label.english);
        button->setCheckable(true);
        button->setChecked(m_switch->buttons().isEmpty());
        m_switch->addButton(button, static_cast<int>(m_switch->buttons().size()));
        bar->addWidget(button);
    }
    connect(m_switch, &QButtonGroup::idToggled, this, [this] { showResults(); });
    auto* box = new QWidget;
    columnIn(box, 0, {space::l, space::s, space::l, space::xs}, {bar, m_chart});
    return box;
}

} // namespace fabricast
