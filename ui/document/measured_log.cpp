#include "ui/document/measured_log.h"

#include "core/base/failure_text.h"
#include "core/base/text.h"
#include "core/formats/project/files.h"
#include "core/model/editing/describe.h"
#include "core/present/measure/diagnosis_text.h"

#include <QFileInfo>

namespace fabricast {

MeasuredLog::MeasuredLog(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    m_pool.setMaxThreadCount(1);
    connect(&document, &Document::projectReplaced, this, [this] {
        forget();
        emit changed();
    });
}

MeasuredLog::~MeasuredLog() {
    m_stop.request_stop();
    m_pool.waitForDone();
}

void MeasuredLog::open(const QString& path, const QString& encoding) {
    forget();
    m_path = path;
    m_encoding = encoding;
    read(QFileInfo(path).fileName(), [path, encoding] {
        QByteArray content;
        try {
            content = readFile(path);
        } catch (const InputError& error) {
            throw InputError({}, error.cause());
        }
        return readNcclLog(content, encoding);
    });
}

void MeasuredLog::take(const QString& text) {
    forget();
    read(say("The text"), [text] { return readNcclLog(text.toUtf8()); });
}

void MeasuredLog::choose(int run) {
    m_chosen = run;
    m_diagnosed.reset();
    m_diagnosis.reset();
    follow();
}

void MeasuredLog::follow() {
    if (m_runs.isEmpty())
        return;
    const Project& whole = m_document.project();
    const Project project{
        .catalog = whole.catalog,
        .study = {.jobs = setupsOf(whole.study.jobs), .trials = whole.study.trials, .seed = whole.study.seed},
        .options = {m_document.option()}};
    const Project essence = essenceOf(project);
    if (m_diagnosed == essence && (m_busy || !m_diagnosis || m_diagnosis->option == m_document.option().name))
        return;
    m_diagnosed = essence;
    start([this, project, run = m_runs[m_chosen]](const Work& work) -> Arrival {
        return [this, found = diagnose(project, 0, run, work)] { m_diagnosis = found; };
    });
}

void MeasuredLog::forget() {
    m_stop.request_stop();
    m_path.clear();
    m_encoding.clear();
    m_runs.clear();
    m_chosen = 0;
    m_diagnosed.reset();
    m_diagnosis.reset();
    m_trouble.clear();
    m_busy = false;
}

void MeasuredLog::read(const QString& source, const std::function<QList<NcclRun>()>& content) {
    start([this, source, content](const Work&) -> Arrival {
        try {
            return [this, runs = content()] {
                m_runs = runs;
                follow();
            };
        } catch (const InputError& error) {
            throw error.field().isEmpty() ? InputError({}, source + ' ' + error.cause()) : error.inFile(source);
        }
    });
}

void MeasuredLog::start(const std::function<Arrival(const Work&)>& task) {
    m_stop.request_stop();
    m_stop = {};
    m_busy = true;
    m_trouble.clear();
    m_pool.start([this, task, stop = m_stop.get_token()] {
        Arrival arrival;
        try {
            arrival = task({stop});
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception& error) {
            arrival = [this, why = failureText(error)] {
                m_diagnosis.reset();
                m_trouble = why;
            };
        }
        QMetaObject::invokeMethod(this, [this, stop, arrival] {
            if (stop.stop_requested())
                return;
            m_busy = false;
            arrival();
            emit changed();
        });
    });
    emit changed();
}

} // namespace fabricast
