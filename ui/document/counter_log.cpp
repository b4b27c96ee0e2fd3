#include "ui/document/counter_log.h"

#include "core/formats/project/files.h"

#include <QFileInfo>

namespace fabricast {

CounterLog::CounterLog(Document& document, LiveResults& results, QObject* parent)
    : QObject(parent), m_document(document), m_results(results) {
    connect(&document, &Document::projectReplaced, this, [this] {
        m_naming = {};
        m_path.clear();
        forget();
    });
    connect(&document, &Document::projectChanged, this, &CounterLog::restart);
    connect(&document, &Document::optionChanged, this, &CounterLog::restart);
    connect(&results, &LiveResults::changed, this, &CounterLog::checkIfFresh, Qt::QueuedConnection);
    for (BackgroundTask* task : {&m_reading, &m_checking})
        connect(task, &BackgroundTask::failed, this, [this](const QString& why) {
            forget();
            m_trouble = why;
            emit changed();
        });
}

void CounterLog::open(const QString& path, const QString& encoding) {
    m_path = path;
    m_encoding = encoding;
    read(QFileInfo(path).fileName(), [path] { return readFile(path); });
}

void CounterLog::take(const QString& text) {
    m_path.clear();
    m_encoding.clear();
    read(say("The pasted text"), [text] { return text.toUtf8(); });
}

void CounterLog::setNaming(const CounterNaming& naming) {
    if (std::exchange(m_naming, naming) != naming)
        restart();
}

void CounterLog::forget() {
    m_reading.cancel();
    m_readings = {};
    m_trouble.clear();
    m_naming.devices.remove({}); // the next file without a device name may come from another device
    restart();
}

void CounterLog::read(const QString& source, const std::function<QByteArray()>& content) {
    forget();
    m_reading.start(
        [source, content, encoding = m_encoding](const Work&) {
            const QByteArray bytes = content();
            return namingFile(source, [&] { return readCounters(bytes, encoding); });
        },
        [this](const CounterReadings& readings) {
            m_readings = readings;
            restart();
        });
    emit changed();
}

void CounterLog::restart() {
    m_checking.cancel();
    m_check.reset();
    // Queued, so that LiveResults has handled the same edit first and knows what is stale.
    QMetaObject::invokeMethod(this, &CounterLog::checkIfFresh, Qt::QueuedConnection);
    emit changed();
}

void CounterLog::checkIfFresh() {
    const int option = m_document.optionIndex();
    if (m_readings.ports.isEmpty() || m_check || m_checking.isBusy() || !m_results.isFresh(option, Section::Jobs))
        return;
    m_checking.start(
        [project = m_document.project(), option, jobs = m_results.current().jobs, readings = m_readings,
         naming = m_naming](const Work&) { return checkCounters(project, option, jobs, readings, naming); },
        [this](const CounterCheck& check) {
            m_check = check;
            emit changed();
        });
}

} // namespace fabricast
