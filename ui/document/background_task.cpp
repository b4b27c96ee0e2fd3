#include "ui/document/background_task.h"

#include "core/base/failure_text.h"

namespace fabricast {

BackgroundTask::BackgroundTask(QObject* parent) : QObject(parent) {
    m_pool.setMaxThreadCount(1);
}

BackgroundTask::~BackgroundTask() {
    cancel();
    m_pool.waitForDone();
}

void BackgroundTask::cancel() {
    m_stop.request_stop();
    m_pool.clear();
    m_busy = false;
}

void BackgroundTask::launch(const std::function<Arrival(const Work&)>& task) {
    cancel();
    m_stop = {};
    m_busy = true;
    m_pool.start([this, task, stop = m_stop.get_token()] {
        const auto report = [&](double share) { deliver(stop, [this, share] { emit progressed(share); }); };
        Arrival arrival;
        try {
            arrival = task({stop, report, m_memo});
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception& error) {
            arrival = [this, why = failureText(error)] { emit failed(why); };
        }
        deliver(stop, [this, arrival] {
            m_busy = false;
            arrival();
        });
    });
}

void BackgroundTask::deliver(const std::stop_token& stop, const Arrival& arrival) {
    const auto unlessStopped = [stop, arrival] {
        if (!stop.stop_requested())
            arrival();
    };
    QMetaObject::invokeMethod(this, unlessStopped, Qt::QueuedConnection);
}

} // namespace fabricast
