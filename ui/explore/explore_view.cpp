#include "ui/explore/explore_view.h"

#include "core/model/editing/structure.h"
#include "ui/explore/pages.h"
#include "ui/panels/fields/controls.h"
#include "ui/plots/name_picker.h"

#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>

namespace fabricast {

ExploreView::ExploreView(Document& document, LiveResults& results, QWidget* parent)
    : QWidget(parent), m_document(document), m_pages(new QStackedWidget), m_optionBox(new QWidget),
      m_options(new NamePicker("exploreOption", say("The option to start from"), 16)),
      m_status(elidedLabel("muted", "exploreStatus")), m_progress(new QProgressBar),
      m_run(textButton({}, "exploreRun")) {
    rowIn(m_optionBox, inheritedSpacing, {space::s, 0, 0, 0}, {labelFor(m_options, say("Option")), m_options});
    m_progress->setAccessibleName(say("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(160, 6);

    QWidget* bar = viewBar({makePageSwitch(results), m_optionBox, m_run, m_progress, {m_status, 1}});
    columnIn(this, 0, 0, {bar, {m_pages, 1}});

    connect(m_run, &QPushButton::clicked, this,
            [this] { page().state() == ExplorePage::State::Working ? page().cancel() : page().run(); });
    connect(m_options, &QComboBox::activated, &document, &Document::setOptionIndex);
    connect(&document, &Document::projectChanged, this, &ExploreView::refreshBar);
    connect(&document, &Document::optionChanged, this, &ExploreView::refreshBar);
    connect(m_pages, &QStackedWidget::currentChanged, this, &ExploreView::refreshBar);
    refreshBar();
}

ExplorePage& ExploreView::page() const {
    return *static_cast<ExplorePage*>(m_pages->currentWidget());
}

QWidget* ExploreView::makePageSwitch(LiveResults& results) {
    QList<SwitchSegment> segments;
    const auto addPage = [&](const QString& name, const QString& text, ExplorePage* added) {
        m_pages->addWidget(added);
        segments.append({name, text, [this, added] { m_pages->setCurrentWidget(added); }});
        connect(added, &ExplorePage::stateChanged, this, &ExploreView::refreshBar);
        connect(added, &ExplorePage::editWanted, this, &ExploreView::editWanted);
        connect(added, &ExplorePage::optionAdded, this, &ExploreView::optionAdded);
    };
    addPage("showUncertainty", say("Uncertainty"), makeUncertaintyPage(m_document, results));
    addPage("showSweep", say("Sweep"), makeSweepPage(m_document, results));
    addPage("showSearch", say("Search"), makeSearchPage(m_document, results));
    addPage("showFixes", say("Suggest fixes"), makeFixesPage(m_document, results));
    return segmentSwitch(segments);
}

void ExploreView::refreshBar() {
    using State = ExplorePage::State;
    const State state = page().state();
    const bool working = state == State::Working;
    m_options->offer(namesOf(m_document.project().options), m_document.optionIndex());
    m_optionBox->setVisible(page().takesOption());
    m_run->setVisible(working || state == State::Stale || !page().isLive());
    m_run->setText(working ? say("Cancel") : page().isLive() ? say("Work it out") : say("Search"));
    setStyleProperty(m_run, "kind", working || state == State::Current ? "" : "primary");
    m_progress->setVisible(working);
    m_progress->setValue(static_cast<int>(page().progress() * 100));
    m_status->setText(working                 ? say("Working: %1", percent(m_progress->value() / 100.0))
                      : state == State::Stale ? say("Not up to date.")
                                              : QString());
}

} // namespace fabricast
