#pragma once

#include "core/decision/questions/compare.h"
#include "ui/document/document.h"

#include <QThreadPool>

#include <stop_token>

namespace fabricast {

/// Keeps the answers up to date with a document. An edit cancels the run in progress and starts another on a worker
/// thread with its own copy of the project: the current option first, then the baseline, then the rest. Options that
/// an edit left alone keep their results.
class LiveResults : public QObject {
    Q_OBJECT

public:
    explicit LiveResults(Document& document, QObject* parent = nullptr);
    ~LiveResults() override;

    /// The newest answers for an option. A section that is not fresh is from before the last edit, so it may name
    /// things that are gone. One that is not in `computed` has never arrived.
    [[nodiscard]] const Result& result(int option) const;
    [[nodiscard]] const Result& current() const { return result(m_document.optionIndex()); }
    [[nodiscard]] bool isFresh(int option, Section section) const;

    /// The user's own storm and failures on the current option. Null if there is none, or it has not arrived yet.
    [[nodiscard]] const PauseResult* chosenStorm() const;
    [[nodiscard]] const FailureCase* chosenFailure() const;
    /// The drained parts, with the sweep of one more failure.
    [[nodiscard]] const FailureResult* chosenDrain() const { return m_drain ? &*m_drain : nullptr; }

    /// Every result and the answers to the questions, or nothing while any of them is stale.
    [[nodiscard]] std::optional<Comparison> comparison() const;

    [[nodiscard]] bool isBusy() const { return m_busy; }

signals:
    /// Results have arrived or gone stale.
    void changed();
    /// Of the option that is being analysed, from 0 to 1.
    void progressed(double share);
    /// Everything is fresh.
    void settled();
    /// An analysis could not finish, for want of memory for instance.
    void failed(const QString& why);

private:
    struct Entry {
        Project essence; ///< with this option alone
        Result result;
        Sections fresh;
    };

    void restart();
    void run(const Project& project, const QList<int>& order, const Request& whatIf, int current, const Work& work);
    void deliver(const std::stop_token& stop, std::function<void()> arrival);
    void accept(int option, const Result& partial);

    Document& m_document;
    QList<Entry> m_entries;
    Entry m_whatIf;
    Request m_whatIfRequest;
    std::optional<FailureResult> m_drain;
    bool m_busy = false;
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace fabricast
