#pragma once

#include "core/base/work.h"

#include <QObject>
#include <QThreadPool>

namespace fabricast {

/// One piece of work at a time on another thread. Starting the next cancels the last, whose value then never arrives.
/// They all share one memo.
class BackgroundTask : public QObject {
    Q_OBJECT

public:
    explicit BackgroundTask(QObject* parent = nullptr);
    ~BackgroundTask() override;

    /// `compute(const Work&)` runs on the other thread, so it must own what it reads. `arrive(value)` runs on this one.
    template <class Compute, class Arrive>
    void start(Compute compute, Arrive arrive) {
        launch([compute = std::move(compute), arrive = std::move(arrive)](const Work& work) -> Arrival {
            return [arrive, value = compute(work)] { arrive(value); };
        });
    }

    using Arrival = std::function<void()>;
    /// For work with something to show before it ends: `arrival` runs on this thread, unless the work has been stopped.
    void deliver(const std::stop_token& stop, const Arrival& arrival);

    void cancel();
    [[nodiscard]] bool isBusy() const { return m_busy; }

signals:
    /// From 0 to 1.
    void progressed(double share);
    /// The work threw, and no value will come.
    void failed(const QString& why);

private:
    void launch(const std::function<Arrival(const Work&)>& task);

    bool m_busy = false;
    std::stop_source m_stop;
    std::shared_ptr<Memo> m_memo = emptyMemo();
    QThreadPool m_pool;
};

} // namespace fabricast
