#include "ui/answers/answers_pane.h"

#include "core/model/editing/structure.h"
#include "ui/answers/answer_card.h"
#include "ui/answers/figures_page.h"
#include "ui/answers/findings_page.h"
#include "ui/document/refresher.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/name_picker.h"
#include "ui/theme/icons.h"
#include "ui/theme/layouts.h"
#include "ui/theme/plain_text.h"

#include <QGraphicsOpacityEffect>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace fabricast {
namespace {

constexpr int paneMargin = 6;
constexpr int cardsOnlyHeight = AnswerCard::fixedHeight + 2 * paneMargin;
constexpr int leastDetailsHeight = 80;
constexpr int usualHeight = 236;
constexpr int progressHeight = 3;

} // namespace

AnswersPane::AnswersPane(Document& document, LiveResults& results, QWidget* parent)
    : QWidget(parent), m_document(document), m_results(results), m_openHeight(usualHeight),
      m_jobs(new NamePicker("jobPicker", say("Job"))), m_collapse(new QToolButton), m_progress(new QProgressBar(this)),
      m_trouble(new ElidedLabel), m_details(new QStackedWidget), m_dimming(new QGraphicsOpacityEffect(this)),
      m_advice(styledLabel({}, "muted")), m_action(textButton({}, "remedy")), m_vacancy(makeVacancy()),
      m_findings(new FindingsPage(document, results)),
      m_refresher(new Refresher(*this, document, results, [this] { refresh(); })) {
    setAccessibleName(say("Answers"));
    m_details->setObjectName("details");
    m_details->addWidget(m_vacancy);
    m_details->addWidget(m_findings);
    m_details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_dimming->setOpacity(staleOpacity);
    m_details->setGraphicsEffect(m_dimming);

    QVBoxLayout* layout = columnIn(this, paneMargin, {space::s, paneMargin, space::s, paneMargin},
                                   {makeCards(), m_trouble, {m_details, 1}, stretchItem()});
    layout->setSizeConstraint(QLayout::SetNoConstraint);

    watchProgress();
    followTrials();
    connect(m_findings, &FindingsPage::revealWanted, this, &AnswersPane::revealWanted);
    connect(&Theme::instance(), &Theme::changed, m_refresher, &Refresher::request);
}

QSize AnswersPane::sizeHint() const {
    return {1366, usualHeight};
}

QSize AnswersPane::minimumSizeHint() const {
    return {QWidget::minimumSizeHint().width(), cardsOnlyHeight};
}

QLayout* AnswersPane::makeCards() {
    QHBoxLayout* row = nestedRow(paneMargin, {m_jobs});
    connect(m_jobs, &QComboBox::textActivated, this, [this](const QString& name) {
        m_job = JobId(name);
        refresh();
    });
    for (const Section section : cardSections) {
        auto* card = m_cards[section] = new AnswerCard;
        card->setObjectName(sectionKey(section) + "Card");
        card->setChecked(section == m_section);
        row->addWidget(card, 1);
        const auto open = [this, section] {
            setCollapsed(false);
            choose(section);
            emit sectionChosen(section);
        };
        // An arrow key checks the next card without clicking it, and a click on the checked one toggles nothing.
        connect(card, &AnswerCard::toggled, this, [this, section, open](bool on) {
            if (on && section != m_section)
                open();
        });
        connect(card, &AnswerCard::pressed, this, [card, open] {
            if (card->isChecked())
                open();
        });
    }
    m_collapse->setObjectName("collapse");
    row->addWidget(m_collapse, 0, Qt::AlignVCenter);
    connect(m_collapse, &QToolButton::clicked, this, [this] { setCollapsed(!m_details->isHidden()); });
    return row;
}

QWidget* AnswersPane::makeVacancy() {
    m_advice->setObjectName("advice");
    m_advice->setAlignment(Qt::AlignCenter);
    m_advice->setWordWrap(true);
    connect(m_action, &QPushButton::clicked, this, [this] { emit editWanted(m_remedy); });

    auto* vacancy = new QWidget;
    auto* layout = new QVBoxLayout(vacancy);
    layout->addStretch();
    layout->addWidget(m_advice);
    layout->addWidget(m_action, 0, Qt::AlignHCenter);
    layout->addStretch();
    return vacancy;
}

/// The bar appears only for work that takes long enough to be noticed.
void AnswersPane::watchProgress() {
    constexpr int noticeableMs = 400;
    constexpr int steps = 1000;
    m_progress->setObjectName("progress");
    m_progress->setAccessibleName(say("Progress of the analysis"));
    m_progress->setRange(0, steps);
    m_progress->setTextVisible(false);
    m_progress->hide();
    m_trouble->setProperty("tone", "bad");
    m_trouble->hide();

    auto* wait = new QTimer(this);
    wait->setSingleShot(true);
    wait->setInterval(noticeableMs);
    connect(wait, &QTimer::timeout, this, [this] { m_progress->setVisible(m_results.isBusy()); });
    connect(&m_results, &LiveResults::progressed, this, [this](double share) { m_progress->setValue(share * steps); });
    connect(&m_results, &LiveResults::changed, this, [this, wait] {
        m_trouble->setVisible(!m_trouble->isHidden() && !m_results.isBusy());
        if (m_results.isBusy() && !wait->isActive())
            wait->start();
    });
    connect(&m_results, &LiveResults::settled, this, [this, wait] {
        wait->stop();
        m_progress->hide();
        m_progress->reset();
    });
    connect(&m_results, &LiveResults::failed, this, [this](const QString& why) {
        m_progress->hide();
        m_trouble->setText(say("The analysis could not finish: %1", why));
        m_trouble->show();
    });
}

/// A storm or a failure that the user starts on the drawing brings its own card forward.
void AnswersPane::followTrials() {
    const auto follow = [this, origin = m_document.stormOrigin(), failed = m_document.failedParts(),
                         drained = m_document.drainedParts()]() mutable {
        if (std::exchange(origin, m_document.stormOrigin()) != m_document.stormOrigin() && origin)
            choose(Section::Pause);
        if (std::exchange(failed, m_document.failedParts()) != m_document.failedParts() && !failed.isEmpty())
            choose(Section::Failure);
        if (std::exchange(drained, m_document.drainedParts()) != m_document.drainedParts() && !drained.isEmpty())
            choose(Section::Failure);
    };
    connect(&m_document, &Document::whatIfChanged, this, follow);
}

void AnswersPane::choose(Section section) {
    m_section = section;
    m_cards[section]->setChecked(true);
    m_refresher->request();
}

void AnswersPane::setCollapsed(bool collapsed) {
    if (collapsed == m_details->isHidden())
        return;
    if (collapsed)
        m_openHeight = height();
    const int wanted = collapsed ? cardsOnlyHeight : m_openHeight;
    auto* splitter = qobject_cast<QSplitter*>(parentWidget());
    const int place = splitter != nullptr ? splitter->indexOf(this) : 0;
    if (place == 0) {
        resize(width(), wanted);
        return;
    }
    QList<int> sizes = splitter->sizes();
    sizes[place - 1] += sizes[place] - wanted;
    sizes[place] = wanted;
    splitter->setSizes(sizes);
}

void AnswersPane::resizeEvent(QResizeEvent*) {
    const bool open = height() >= cardsOnlyHeight + leastDetailsHeight;
    if (open && m_details->isHidden())
        m_refresher->request();
    m_details->setVisible(open);
    m_collapse->setIcon(icon(open ? "chevron-down" : "chevron-up"));
    m_collapse->setToolTip(open ? say("Show only the cards") : say("Show the details"));
    m_collapse->setAccessibleName(m_collapse->toolTip());
    m_progress->setGeometry(0, 0, width(), progressHeight);
}

void AnswersPane::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(rect(), colours().surface);
}

void AnswersPane::refresh() {
    const Study& study = m_document.project().study;
    const QStringList jobs = namesOf(study.jobs);
    if (!jobs.contains(m_job.text))
        m_job = JobId(jobs.value(0));
    m_jobs->offer(jobs, static_cast<int>(jobs.indexOf(m_job.text)));
    m_jobs->setVisible(jobs.size() > 1);

    Standpoint standpoint{study, newestResults(m_document, m_results), m_document.optionIndex(), 0, m_job};
    for (const Section section : cardSections) {
        // Fresh figures set against the baseline's old ones would show a change that is not there.
        const bool fresh = m_results.isFresh(standpoint.option, section);
        const bool comparable = !fresh || m_results.isFresh(m_document.baselineIndex(), section);
        standpoint.baseline = comparable ? m_document.baselineIndex() : standpoint.option;
        m_cards[section]->setContent(cardTextOf(standpoint, section), !fresh);
        if (section == m_section && !m_details->isHidden())
            showDetails(standpoint);
    }
}

void AnswersPane::showDetails(const Standpoint& standpoint) {
    bool stale = !m_results.isFresh(standpoint.option, m_section);
    if (const auto vacancy = vacancyOf(standpoint, m_section)) {
        m_advice->setText(vacancy->advice);
        m_action->setText(vacancy->action);
        m_action->setVisible(!vacancy->action.isEmpty());
        m_remedy = vacancy->address;
        m_details->setCurrentWidget(m_vacancy);
        stale = stale && standpoint.result().computed.has(m_section);
    } else if (m_section == Section::Checks) {
        m_findings->present();
        m_details->setCurrentWidget(m_findings);
    } else {
        FiguresPage* page = pageOf(m_section);
        page->present(standpoint);
        m_details->setCurrentWidget(page);
        stale = page->isStale();
    }
    m_dimming->setEnabled(stale);
}

FiguresPage* AnswersPane::pageOf(Section section) {
    FiguresPage*& page = m_pages[section];
    if (page == nullptr) {
        page = new FiguresPage(section, m_document, m_results);
        m_details->addWidget(page);
        connect(page, &FiguresPage::revealWanted, this, &AnswersPane::revealWanted);
        connect(page, &FiguresPage::failureTried, this, [this] { emit sectionChosen(Section::Failure); });
    }
    return page;
}

} // namespace fabricast
