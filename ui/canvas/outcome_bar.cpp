#include "ui/canvas/outcome_bar.h"

#include "core/analysis/failure/result.h"
#include "core/analysis/pause/result.h"
#include "core/analysis/review/result.h"
#include "core/present/measure/counter_output.h"
#include "ui/canvas/counters_dialog.h"
#include "ui/canvas/outcomes.h"
#include "ui/document/encoding_picker.h"
#include "ui/theme/icons.h"
#include "ui/theme/layouts.h"
#include "ui/theme/plain_text.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

namespace fabricast {
namespace {

constexpr int millisecondsPerHop = 650;

QString workingText() {
    return say("Working it out…");
}

} // namespace

OutcomeBar::OutcomeBar(CanvasView& view, LiveResults& results, QWidget* parent)
    : QFrame(parent), m_view(view), m_results(results), m_counters(view.document(), results), m_scrubber(new QWidget),
      m_outcome(new ElidedLabel), m_reset(new QPushButton) {
    setProperty("bar", true);
    makeScrubber();
    makeCounterButtons();
    m_outcome->setObjectName("outcome");
    m_reset->setObjectName("backToWorst");
    m_reset->setProperty("kind", "flat");
    rowIn(this, space::s, {space::m, 0, space::s, 1}, {m_scrubber, {m_outcome, 1}, m_reset, m_counterButtons});
    setFixedHeight(34);
    hide();

    // Results come in bursts, and each burst is drawn once.
    m_soon.setSingleShot(true);
    m_soon.setInterval(15);
    connect(&m_soon, &QTimer::timeout, this, &OutcomeBar::refresh);
    connect(&results, &LiveResults::changed, this, [this] {
        if (!m_soon.isActive())
            m_soon.start();
    });
    connect(&m_counters, &CounterLog::changed, this, [this] {
        if (m_show == Show::Counters)
            m_soon.start();
    });
    connect(&view, &CanvasView::rebuilt, this, &OutcomeBar::refresh);
    connect(&view, &CanvasView::shown, this, &OutcomeBar::refresh);
    connect(m_reset, &QAbstractButton::clicked, this, &OutcomeBar::backToWorst);
}

void OutcomeBar::makeScrubber() {
    m_play = new QToolButton;
    m_play->setObjectName("playStorm");
    m_hop = new QSlider(Qt::Horizontal);
    m_hop->setObjectName("stormHop");
    m_hop->setAccessibleName(say("Hops that the storm has gone"));
    m_hop->setRange(0, 0);
    m_hop->setPageStep(1);
    m_hop->setFixedWidth(96);
    m_time = styledLabel({}, "strong");
    m_time->setObjectName("stormTime");
    m_time->setMinimumWidth(104);
    rowIn(m_scrubber, space::s, 0, {m_play, m_hop, m_time});
    setPlaying(false);

    m_player.setInterval(millisecondsPerHop);
    connect(&m_player, &QTimer::timeout, this, [this] {
        m_hop->setValue(m_hop->value() + 1);
        setPlaying(m_hop->value() < m_hop->maximum());
    });
    connect(m_play, &QAbstractButton::clicked, this, [this] {
        if (!m_player.isActive() && m_hop->value() == m_hop->maximum())
            m_hop->setValue(0);
        setPlaying(!m_player.isActive());
    });
    connect(m_hop, &QSlider::actionTriggered, this, [this] { setPlaying(false); });
    connect(m_hop, &QSlider::valueChanged, this, &OutcomeBar::refresh);
}

void OutcomeBar::makeCounterButtons() {
    m_counterButtons = new QWidget;
    auto* row = rowIn(m_counterButtons, 0);
    const auto add = [&](const QString& text, const char* name, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setProperty("kind", "flat");
        connect(button, &QAbstractButton::clicked, this, run);
        row->addWidget(button);
        return button;
    };
    m_counterEncoding =
        new EncodingPicker([this](const QString& encoding) { m_counters.open(QString(m_counters.path()), encoding); });
    row->addWidget(m_counterEncoding);
    m_counterDetails = add(say("Details…"), "counterDetails", [this] { CountersDialog(m_counters, this).exec(); });
    add(say("Open…"), "openCounters", [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, say("Open counters")); !path.isEmpty())
            m_counters.open(path);
    });
    add(say("Paste"), "pasteCounters", [this] { m_counters.take(QGuiApplication::clipboard()->text()); });
}

void OutcomeBar::setPlaying(bool playing) {
    if (playing)
        m_player.start();
    else
        m_player.stop();
    m_play->setIcon(icon(playing ? "stop" : "play"));
    m_play->setAccessibleName(playing ? say("Stop") : say("Play the storm"));
    m_play->setToolTip(m_play->accessibleName());
}

void OutcomeBar::setShow(Show show) {
    if (std::exchange(m_show, show) != show)
        setPlaying(false);
    setVisible(show != Show::Wiring);
    m_scrubber->setVisible(show == Show::Pause);
    m_counterButtons->setVisible(show == Show::Counters);
    refresh();
}

void OutcomeBar::playStorm() {
    m_playWanted = true;
    refresh();
}

void OutcomeBar::backToWorst() {
    if (m_show == Show::Pause) {
        m_view.document().setStormOrigin({});
    } else {
        m_view.document().setFailedParts({});
        m_view.document().setDrainedParts({});
    }
    m_view.setFocus();
}

void OutcomeBar::refresh() {
    const Document& document = m_view.document();
    // The drawing may still be of the previous design. Its rebuilt() signal calls this again.
    if (!m_view.isVisible() || m_view.diagram().option != document.option())
        return;
    const Result& result = m_results.current();
    Marker marker(m_view.diagram().option, m_view.diagram().cabling);
    marker.addInventory(result.inventory);
    marker.addFindings(result.checks);

    Section source = Section::Inventory;
    bool own = false;
    if (m_show == Show::Load) {
        source = Section::Jobs;
        m_outcome->setText(showLoad(marker));
    } else if (m_show == Show::Pause) {
        source = Section::Pause;
        own = document.stormOrigin().has_value();
        m_outcome->setText(showStorm(marker));
        m_reset->setText(say("Worst origin"));
    } else if (m_show == Show::Failure) {
        source = Section::Failure;
        own = !document.failedParts().isEmpty() || !document.drainedParts().isEmpty();
        m_outcome->setText(showFailure(marker));
        m_reset->setText(say("Restore all"));
    } else if (m_show == Show::Counters) {
        m_outcome->setText(showCounters(marker));
        m_counterDetails->setVisible(!m_counters.readings().ports.isEmpty());
        m_counterEncoding->setEncoding(m_counters.encoding());
        m_counterEncoding->setVisible(!m_counters.path().isEmpty() &&
                                      !(m_counters.trouble().isEmpty() && m_counters.encoding().isEmpty()));
    }
    m_reset->setVisible(own);
    m_outcome->setEnabled(own || m_results.isFresh(document.optionIndex(), source));
    m_view.setMarks(marker.marks());
}

QString OutcomeBar::showLoad(Marker& marker) const {
    const Result& result = m_results.current();
    marker.addLoad(result.jobs);
    return result.computed.has(Section::Jobs) ? loadOutcome(result.jobs) : workingText();
}

QString OutcomeBar::showCounters(Marker& marker) const {
    if (const CounterCheck* check = m_counters.check()) {
        marker.addCounters(*check);
        return accountOf(*check, m_counters.readings()).join(' ');
    }
    return m_counters.isBusy()              ? workingText()
           : m_counters.trouble().isEmpty() ? say("Drop or paste counters from NX-OS, SONiC, ethtool -S or a CSV file.")
                                            : m_counters.trouble();
}

QString OutcomeBar::showStorm(Marker& marker) {
    const Result& result = m_results.current();
    const bool own = m_view.document().stormOrigin().has_value();
    const PauseResult* storm = own ? m_results.chosenStorm() : result.pause ? &*result.pause : nullptr;
    m_scrubber->setEnabled(storm != nullptr);
    if (storm == nullptr) {
        m_time->clear();
        return !own && result.computed.has(Section::Pause) ? say("Add servers to see how far a pause storm reaches.")
                                                           : workingText();
    }
    const QSignalBlocker quiet(m_hop);
    const bool atEnd = m_hop->value() == m_hop->maximum();
    m_hop->setMaximum(std::max(0, static_cast<int>(storm->spread.size()) - 1));
    if (std::exchange(m_playWanted, false)) {
        m_hop->setValue(0);
        setPlaying(true);
    } else if (atEnd) {
        m_hop->setValue(m_hop->maximum());
    }
    const int hop = m_hop->value();
    m_time->setText(hop == 0 ? say("The start") : say("Hop %1 · %2", hop, storm->spread[hop].time));
    marker.addStorm(*storm, hop);
    return stormOutcome(*storm, hop, own);
}

QString OutcomeBar::showFailure(Marker& marker) const {
    const QList<Part>& drained = m_view.document().drainedParts();
    const FailureResult* drain = m_results.chosenDrain();
    const QList<DeviceRef> idled =
        drain != nullptr && drain->drained ? drain->drained->strandedServers : QList<DeviceRef>();
    if (const QList<Part>& parts = m_view.document().failedParts(); !parts.isEmpty()) {
        const FailureCase* failure = m_results.chosenFailure();
        marker.addFailure(parts, failure != nullptr ? idled + failure->strandedServers : idled, drained);
        if (failure == nullptr)
            return workingText();
        return drained.isEmpty() ? failureOutcome(*failure, true)
                                 : say("During the drain. %1", failureOutcome(*failure, true));
    }
    if (!drained.isEmpty()) {
        marker.addFailure({}, idled, drained);
        return drain != nullptr && drain->drained ? drainOutcome(*drain->drained) : workingText();
    }
    const Result& result = m_results.current();
    const auto worst = std::ranges::find_if(result.failure->cases, &FailureCase::single);
    if (worst == result.failure->cases.end())
        return result.computed.has(Section::Failure) ? say("Right-click anything and choose \"Fail this\".")
                                                     : workingText();
    marker.addFailure(worst->parts, worst->strandedServers);
    return failureOutcome(*worst, false);
}

} // namespace fabricast
