#include "core/formats/telemetry/nccl_draft.h"

#include <QHash>

/// Built without MPI, each process that a launcher starts runs the whole test alone, and all print to one stream.
namespace fabricast::nccl {
namespace {

/// Whether the later may have been printed while the earlier ran.
bool mayOverlap(const Draft& earlier, const Draft& later) {
    if (earlier.rows.isEmpty() || later.rows.isEmpty())
        return false;
    const Row& one = earlier.rows.first();
    const Row& other = later.rows.first();
    const bool startsAfresh = later.preamble.listings > 0 && (earlier.ended || earlier.failed || earlier.stopped);
    // One process's rows may come between the lines of another's heading.
    const QString& opening = earlier.preamble.opening;
    const bool opensAlike = opening.isEmpty() || later.preamble.opening.isEmpty() || opening == later.preamble.opening;
    return !startsAfresh && opensAlike && one.type == other.type && one.reduction == other.reduction &&
           one.count / one.size == other.count / other.size;
}

/// The first row of each size, then the second of each, and so on.
QList<QList<Row>> dealt(const QList<Row>& rows) {
    QList<QList<Row>> runs;
    QHash<double, qsizetype> copies;
    for (const Row& row : rows) {
        const qsizetype copy = copies[row.size]++;
        if (copy == runs.size())
            runs.emplace_back();
        runs[copy].append(row);
    }
    return runs;
}

/// In runs that follow each other, each size that they all have comes once before any comes again.
bool alternate(const QList<Row>& rows, const QList<Row>& commonToAll) {
    QHash<double, int> copies;
    for (const Row& row : commonToAll)
        copies.insert(row.size, 0);
    int latest = 0;
    for (const Row& row : rows) {
        if (const auto found = copies.find(row.size); found != copies.end()) {
            if (++*found < latest)
                return true;
            latest = *found;
        }
    }
    return false;
}

/// Rows carry no name, so each size's are dealt out in the order in which they came.
QList<Draft> untangledGroup(const QList<Draft>& group) {
    QList<Row> rows;
    QList<int> unread;
    int listings = 0;
    for (const Draft& draft : group) {
        rows += draft.rows;
        unread += draft.unreadLines;
        listings += draft.preamble.listings;
    }
    const QList<QList<Row>> runs = dealt(rows);
    // Several that were listed before the first row ran at once, however their rows came.
    const bool startedTogether = group.first().preamble.listings > 1;
    if (runs.size() < 2 || listings == 1 || !(startedTogether || alternate(rows, runs.last())))
        return group;
    const auto any = [&](bool Draft::*flag) { return std::ranges::any_of(group, flag); };
    QList<Draft> parted;
    for (const QList<Row>& own : runs)
        parted.append({.preamble = group.first().preamble,
                       .transports = group.first().transports,
                       .rows = own,
                       .unreadLines = unread,
                       .failed = any(&Draft::failed),
                       .stopped = any(&Draft::stopped),
                       .ended = any(&Draft::ended),
                       .checkFailed = any(&Draft::checkFailed),
                       .tangledWith = static_cast<int>(runs.size()) - 1});
    return parted;
}

} // namespace

QList<Draft> untangled(const QList<Draft>& drafts) {
    QList<Draft> all;
    QList<Draft> group;
    for (const Draft& draft : drafts) {
        if (!group.isEmpty() && !mayOverlap(group.last(), draft))
            all += untangledGroup(std::exchange(group, {}));
        group.append(draft);
    }
    return all + untangledGroup(group);
}

} // namespace fabricast::nccl
