#pragma once

#include "core/decision/questions/compare.h"
#include "ui/document/background_task.h"
#include "ui/document/document.h"

namespace fabricast {

/// Keeps the answers up to date with a document. An edit cancels the run in progress and starts another on a worker
/// thread with its own copy of the project: the current option first, then the baseline, then the rest. Sections that
/// read nothing that an edit changed stay fresh.
class LiveResults : public QObject {
    Q_OBJECT

public:
    explicit LiveResults(Document& document, QObject* parent = nullptr);

    /// The newest answers for an option. A section that is not fresh is from before the last edit, so it may name
    /// things that are gone. One that is not in `computed` has never arrived.
    [[nodiscard]] const Result& result(int option) const;
    [[nodiscard]] const Result& current() const { return result(m_document.optionIndex()); }
    [[nodiscard]] bool isFresh(int option, Section section) const;

    /// The user's own storm and failures on the current option. Null if there is none, or it has not arrived yet.
    [[nodiscard]] const PauseResult* chosenStorm() const;
    [[nodiscard]] const FailureCase* chosenFailure() const;
    /// The drained parts, with the sweep of one more failure.
    [[nodiscard]] const FailureResult* chosenDrain() const;

    /// Every result and the answers to the questions, or nothing while any of them is stale.
    [[nodiscard]] std::optional<Comparison> comparison() const;

    [[nodiscard]] bool isBusy() const { return m_task.isBusy(); }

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
        Inputs inputs;
        Result result;
        Sections fresh;
    };

    /// The option as it now is, with what still holds of its results.
    [[nodiscard]] Entry entryOf(int option) const;
    void restart();
    void start();

    Document& m_document;
    QList<Entry> m_entries;
    std::optional<Inputs> m_chosenInputs; ///< of the option for which the next three hold
    Request m_chosenRequest;
    Result m_chosen;
    Result m_drain;
    BackgroundTask m_task;
};

} // namespace fabricast
