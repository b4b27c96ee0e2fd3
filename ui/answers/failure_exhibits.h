#pragma once

#include "ui/answers/exhibits.h"
#include "ui/document/background_task.h"

namespace fabricast {

/// Of the failure that the user is trying, or else of the slowest recovery.
Exhibit timelineExhibit(const Standpoint& from);
Exhibit pairsExhibit(const Standpoint& from);

/// The figures of a drain, each with its meaning as its tip.
QList<ListRow> rowsOfDrain(const FailureResult& result);

/// Works out the worst pairs of failures in the background, for as long as somebody is looking at them.
class PairFinder : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Nothing until they have arrived.
    std::optional<FailurePairs> pairsOf(const Project& project, int option);
    void rest();

signals:
    void arrived();

private:
    BackgroundTask m_task;
    std::optional<Project> m_asked; ///< with the one option alone
    std::optional<FailurePairs> m_pairs;
};

} // namespace fabricast
