#pragma once

#include "core/analysis/results.h"
#include "ui/canvas/cabling.h"
#include "ui/canvas/frames.h"
#include "ui/canvas/ink.h"

/// Results, as they show on the drawing. A result may be stale, so what the design no longer has is ignored.
namespace fabricast {

struct CounterCheck;

/// A few words on a card or in a label.
struct Tag {
    QString text;
    Mark mark = Mark::Plain;

    bool operator==(const Tag&) const = default;
};

struct Badge {
    Severity severity = Severity::Warning;
    QStringList messages;

    bool operator==(const Badge&) const = default;
};

struct Marks {
    QMap<BundleId, QList<Mark>> cables; ///< one for each cable, or none if all are plain
    QMap<GroupId, QList<Mark>> devices; ///< likewise
    QMap<BundleId, int> forwarding;     ///< only where some cables are held in reserve
    AddressMap<Tag> tags;
    AddressMap<Badge> badges;
    QMap<BundleId, Tag> predictions; ///< beside a tag of what was measured
    AddressMap<QString> remarks;     ///< for tooltips, like the next
    QMap<BundleId, QMap<int, QString>> cableRemarks;

    bool operator==(const Marks&) const = default;
};

class Marker {
public:
    Marker(const Option& option, const Cabling& cabling) : m_option(option), m_cabling(cabling) {}

    void addInventory(const Inventory& inventory);
    void addFindings(const QList<Finding>& findings);
    void addLoad(const JobsResult& jobs);
    /// The storm once it has gone `hop` cables.
    void addStorm(const PauseResult& storm, int hop);
    void addFailure(const QList<Part>& parts, const QList<DeviceRef>& stranded, const QList<Part>& drained = {});
    void addCounters(const CounterCheck& check);

    [[nodiscard]] const Marks& marks() const { return m_marks; }

private:
    void addLoop(const BufferLoop& loop);
    void mark(const DeviceRef& device, Mark mark);
    void mark(const CableRef& cable, Mark mark);
    void fail(const DeviceRef& device);
    void fail(const CableRef& cable);
    void fail(const BundleId& bundle);
    void fail(const CircuitId& circuit);
    void fail(const HallId& hall);
    void fail(const RiskId& risk);
    void markCablesOfFailedDevices();
    void forgetReservesIfDisturbed();
    void tagFailures();

    const Option& m_option;
    const Cabling& m_cabling;
    Marks m_marks;
    bool m_draining = false; ///< some of what is down was drained for maintenance
};

inline Mark markAt(const QList<Mark>& marks, qsizetype index) {
    return marks.isEmpty() ? Mark::Plain : marks[index];
}

} // namespace fabricast
