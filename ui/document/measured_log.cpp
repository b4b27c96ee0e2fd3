#include "ui/document/measured_log.h"

#include "core/base/text.h"
#include "core/formats/project/files.h"
#include "core/model/editing/describe.h"
#include "core/present/measure/diagnosis_text.h"

#include <QFileInfo>

namespace fabricast {

MeasuredLog::MeasuredLog(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&m_task, &BackgroundTask::failed, this, [this](const QString& why) {
        m_diagnosis.reset();
        m_trouble = why;
        emit changed();
    });
    connect(&document, &Document::projectReplaced, this, [this] {
        forget();
        emit changed();
    });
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
    if (m_diagnosed == essence && (isBusy() || !m_diagnosis || m_diagnosis->option == m_document.option().name))
        return;
    m_diagnosed = essence;
    m_trouble.clear();
    m_task.start([project, run = m_runs[m_chosen]](const Work& work) { return diagnose(project, 0, run, work); },
                 [this](const Diagnosis& found) {
                     m_diagnosis = found;
                     emit changed();
                 });
    emit changed();
}

void MeasuredLog::forget() {
    m_task.cancel();
    m_path.clear();
    m_encoding.clear();
    m_runs.clear();
    m_chosen = 0;
    m_diagnosed.reset();
    m_diagnosis.reset();
    m_trouble.clear();
}

void MeasuredLog::read(const QString& source, const std::function<QList<NcclRun>()>& content) {
    const auto parse = [source, content](const Work&) {
        try {
            return content();
        } catch (const InputError& error) {
            throw error.field().isEmpty() ? InputError({}, source + ' ' + error.cause()) : error.inFile(source);
        }
    };
    m_task.start(parse, [this](const QList<NcclRun>& runs) {
        m_runs = runs;
        follow();
        emit changed();
    });
    emit changed();
}

} // namespace fabricast
