#include "core/present/measure/counter_output.h"
#include "ui/canvas/marks.h"

namespace fabricast {
namespace {

Mark markOfCounts(const Counted& counts) {
    return counts.discards > 0.0 ? Mark::Discarding
           : counts.pauses > 0.0 ? Mark::Pausing
           : counts.marks > 0.0  ? Mark::Marking
                                 : Mark::Quiet;
}

} // namespace

void Marker::addCounters(const CounterCheck& check) {
    for (const BundleCounters& bundle : check.bundles) {
        for (const auto& [index, counts] : bundle.measured.asKeyValueRange()) {
            mark(CableRef{bundle.bundle, index}, markOfCounts(counts));
            m_marks.cableRemarks[bundle.bundle][index] = say("Counted: %1", wordsFor(counts));
        }
        const Address address = addressOf(bundle.bundle);
        m_marks.tags[address] = {wordsFor(bundle.total), markOfCounts(bundle.total)};
        if (bundle.load)
            m_marks.predictions[bundle.bundle] = {
                say("%1 · predicted load %2", labelOfVerdict(bundle.verdict), percent(*bundle.load)),
                bundle.differs() ? Mark::HighLoad : Mark::Plain};
        m_marks.remarks[address] =
            say("Cables read: %1 of %2. %3", bundle.measured.size(), bundle.cables, wordsFor(bundle.finding));
    }
    QMap<GroupId, std::pair<int, Counted>> groups;
    for (const auto& [device, counts] : check.devices.asKeyValueRange()) {
        mark(device, markOfCounts(counts));
        m_marks.remarks[addressOf(device)] = say("Counted: %1", wordsFor(counts));
        ++groups[device.group].first;
        groups[device.group].second.add(counts);
    }
    for (const auto& [name, read] : groups.asKeyValueRange()) {
        m_marks.tags[addressOf(name)] = {say("%1 of %2 read", read.first, m_option.groups[name].count),
                                         markOfCounts(read.second)};
        m_marks.remarks[addressOf(name)] = say("Counted: %1", wordsFor(read.second));
    }
}

} // namespace fabricast
