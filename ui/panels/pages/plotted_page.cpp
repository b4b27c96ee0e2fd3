#include "ui/panels/pages/plotted_page.h"

#include "ui/document/refresher.h"
#include "ui/panels/fields/controls.h"
#include "ui/panels/fields/form_pane.h"
#include "ui/panels/fields/property_form.h"
#include "ui/plots/chart_view.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>

namespace fabricast {

PlottedPage::PlottedPage(Document& document, LiveResults& results, Layout layout, QWidget* aboveForm)
    : StudyPage(document, results, layout.title, layout.purpose), m_layout(std::move(layout)),
      m_summary(new ElidedLabel), m_switch(new QButtonGroup(this)), m_chart(new ChartView) {
    addTop(makePlotBox());
    if (aboveForm != nullptr)
        pane().add(aboveForm);
    m_form = addForm(m_layout.kind);
    if (aboveForm != nullptr)
        m_form->dropFirstHeading();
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
    m_summary->setObjectName(m_layout.name + "-summary");
    m_summary->setProperty("textStyle", "strong");
    m_chart->setObjectName(m_layout.name + "-chart");
    m_chart->setFixedHeight(m_layout.height);
    auto* bar = new QHBoxLayout;
    bar->setSpacing(2);
    bar->addWidget(m_summary, 1);
    for (const Plot& plot : std::as_const(m_layout.plots)) {
        QPushButton* button = textButton(say(plot.label), plot.label);
        button->setProperty("kind", "segment");
        button->setCheckable(true);
        button->setChecked(m_switch->buttons().isEmpty());
        m_switch->addButton(button, static_cast<int>(m_switch->buttons().size()));
        bar->addWidget(button);
    }
    connect(m_switch, &QButtonGroup::idToggled, this, [this] { showResults(); });
    auto* box = new QWidget;
    QVBoxLayout* column = columnIn(box, 0);
    column->setContentsMargins(space::l, space::s, space::l, space::xs);
    column->addLayout(bar);
    column->addWidget(m_chart);
    return box;
}

} // namespace fabricast
