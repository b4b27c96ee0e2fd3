#include "ui/answers/measured_view.h"

#include "core/base/text.h"
#include "core/present/measure/diagnosis_text.h"
#include "ui/answers/why_text.h"
#include "ui/document/encoding_picker.h"
#include "ui/panels/fields/controls.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/measured_chart.h"
#include "ui/plots/name_picker.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QPushButton>

namespace fabricast {
namespace {

std::optional<QString> localFileIn(const QMimeData& data) {
    const QList<QUrl> urls = data.urls();
    return urls.size() == 1 && urls.first().isLocalFile() ? std::optional(urls.first().toLocalFile()) : std::nullopt;
}

Calibration appliedTo(const Job& job) {
    return {job.transferRatio, job.latencyRatio};
}

} // namespace

MeasuredView::MeasuredView(Document& document, QWidget& page)
    : QWidget(&page), m_document(document), m_log(document), m_chart(new ChartView),
      m_runs(new NamePicker("measuredRun", say("The run of the log"))),
      m_encoding(new EncodingPicker([this](const QString& encoding) { m_log.open(QString(m_log.path()), encoding); })),
      m_words(new WhyText) {
    setObjectName("measured");
    m_chart->setObjectName("measuredChart");
    m_chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_words->setObjectName("diagnosis");
    m_words->setAccessibleName(say("Measured against predicted"));
    m_words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_words->setAcceptDrops(false);
    m_words->viewport()->setAcceptDrops(false);

    QVBoxLayout* side = nestedColumn(space::xs, {m_encoding, m_runs, {m_words, 1}, makeButtons()});
    rowIn(this, space::m, 0, {{m_chart, 1}, {side, 1}});

    page.setAcceptDrops(true);
    page.setProperty(takesFiles, true);
    page.installEventFilter(this);
    connect(&m_log, &MeasuredLog::changed, this, &MeasuredView::refresh);
    connect(m_runs, &QComboBox::activated, &m_log, &MeasuredLog::choose);
}

QLayout* MeasuredView::makeButtons() {
    QHBoxLayout* row = nestedRow(space::xs, {});
    const auto add = [&](const char* name, const QString& text, auto act) {
        QPushButton* button = textButton(text, name);
        button->setStyleSheet("padding: 1px 8px;");
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
    m_open = add("openLog", say("Open a log…"), &MeasuredView::askForFile);
    add("pasteLog", say("Paste a log"), [this] { take(QGuiApplication::clipboard()->mimeData()); });
    row->addStretch();
    m_calibrate = add("calibrate", say("Calibrate"), [this] {
        if (const auto& diagnosis = m_log.diagnosis())
            calibrate(say("Calibrate %1", m_job), diagnosis->calibration);
    });
    m_remove = add("removeCalibration", say("Remove calibration"),
                   [this] { calibrate(say("Remove the calibration of %1", m_job), {}); });
    return row;
}

bool MeasuredView::eventFilter(QObject*, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::DragEnter || type == QEvent::DragMove || type == QEvent::Drop) {
        auto* drop = static_cast<QDropEvent*>(event);
        const QMimeData& data = *drop->mimeData();
        if (data.hasUrls() ? !localFileIn(data) : !data.hasText() || drop->source() != nullptr)
            return false;
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (type == QEvent::Drop)
            take(&data);
        return true;
    }
    if ((type != QEvent::ShortcutOverride && type != QEvent::KeyPress) ||
        !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste))
        return false;
    event->accept();
    if (type == QEvent::KeyPress)
        take(QGuiApplication::clipboard()->mimeData());
    return true;
}

void MeasuredView::take(const QMimeData* data) {
    if (const auto path = data != nullptr ? localFileIn(*data) : std::nullopt)
        m_log.open(*path);
    else
        m_log.take(data != nullptr ? data->text() : QString());
    emit logOffered();
}

void MeasuredView::askForFile() {
    QFileDialog* dialog = fileDialog(*this, say("Open a log of nccl-tests"));
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) { m_log.open(path); });
    dialog->open();
}

void MeasuredView::calibrate(const QString& description, Calibration by) {
    if (const auto error = m_document.apply(description, changesFor(m_job, by))) {
        m_words->setWords(say("The job cannot be calibrated"), {error->message()});
        return;
    }
    refresh();
    // The button that was pressed has gone.
    (m_remove->isVisible() ? m_remove : m_calibrate->isVisible() ? m_calibrate : m_open)->setFocus();
}

void MeasuredView::present(const JobId& job, const Chart& withoutLog) {
    m_job = job;
    m_withoutLog = withoutLog;
    m_log.follow();
    refresh();
}

Job MeasuredView::job() const {
    const QList<Job>& jobs = m_document.project().study.jobs;
    const auto found = std::ranges::find(jobs, m_job, &Job::name);
    return found == jobs.end() ? Job() : *found;
}

QString MeasuredView::calibrationAdvice(const Diagnosis& diagnosis) const {
    QStringList sentences{say("Calibrating multiplies the transfer time of job %1 by %2 and its latency by %3, in "
                              "every option.",
                              m_job, formatExact(diagnosis.calibration.transfer, Unit::None),
                              formatExact(diagnosis.calibration.latency, Unit::None))};
    if (diagnosis.looksUnhealthy())
        sentences.append(say("That would build whatever slows this run into all of them."));
    if (job().model == TrainedModel::None && m_log.runs()[m_log.chosen()].collective != job().collective)
        sentences.append(say("The job's collective is not the one that was measured."));
    return sentences.join(' ');
}

void MeasuredView::refresh() {
    const auto& diagnosis = m_log.diagnosis();
    const Calibration applied = appliedTo(job());
    QStringList titles;
    for (const NcclRun& run : m_log.runs())
        titles.append(say("Run %1 of %2: %3", titles.size() + 1, m_log.runs().size(), run.title()));
    m_runs->offer(titles, m_log.chosen());
    m_runs->setVisible(titles.size() > 1);
    const bool unread = titles.isEmpty() && !m_log.trouble().isEmpty();
    m_encoding->setEncoding(m_log.encoding());
    m_encoding->setVisible(!m_log.path().isEmpty() && (unread || !m_log.encoding().isEmpty()));

    if (titles.isEmpty())
        m_chart->setChart(m_withoutLog);
    else if (const NcclRun& run = m_log.runs()[m_log.chosen()]; diagnosis)
        m_chart->setChart(measuredChart(run, *diagnosis, m_document.optionIndex(), applied));
    else
        m_chart->setChart(measuredChart(run));
    m_chart->setStale(m_log.isBusy());

    m_calibrate->setVisible(diagnosis && diagnosis->calibration != applied);
    m_calibrate->setText(diagnosis && diagnosis->looksUnhealthy() ? say("Calibrate anyway") : say("Calibrate"));
    m_calibrate->setEnabled(!m_log.isBusy());
    m_calibrate->setToolTip(diagnosis ? plainTip(calibrationAdvice(*diagnosis)) : QString());
    m_remove->setVisible(applied != Calibration());
    showWords();
}

void MeasuredView::showWords() {
    const QString notice = calibrationNotice({.jobs = {job()}});
    const bool hasRun = !m_log.runs().isEmpty();
    const QStringList notes = hasRun ? m_log.runs()[m_log.chosen()].notes : QStringList();
    const auto& diagnosis = m_log.diagnosis();
    if (m_log.isBusy())
        m_words->setWords(hasRun ? say("Comparing with %1…", m_document.option().name) : say("Reading the log…"), {});
    else if (diagnosis)
        m_words->setWords(headlineOf(*diagnosis), reasonsOf(*diagnosis) + notes,
                          diagnosis->calibration == appliedTo(job()) ? notice : calibrationAdvice(*diagnosis));
    else if (!m_log.trouble().isEmpty())
        m_words->setWords(hasRun ? say("This run cannot be compared") : say("That cannot be read as a log"),
                          QStringList{m_log.trouble()} + notes, notice);
    else
        m_words->setWords(say("Check the model against your cluster"),
                          {say("Drop a log of nccl-tests on the plot, or paste or open one. It is set beside the "
                               "prediction for this option, with the likely cause of any gap.")},
                          notice);
}

} // namespace fabricast
