#include "ui/canvas/marks.h"

#include "core/analysis/failure/risks.h"
#include "core/analysis/inventory/result.h"
#include "core/analysis/jobs/result.h"
#include "core/analysis/pause/result.h"
#include "core/analysis/review/result.h"
#include "core/present/findings/finding_words.h"

namespace fabricast {
namespace {

Mark markOfLoad(double load) {
    return load >= highLoad ? Mark::HighLoad : load >= middleLoad ? Mark::MiddleLoad : Mark::LowLoad;
}

QString ratioText(double downToUp) {
    const auto figure = [](double value) { return formatExact(std::round(value * 100) / 100, Unit::None); };
    return downToUp >= 1 ? say("down:up %1:1", figure(downToUp)) : say("down:up 1:%1", figure(1 / downToUp));
}

void raise(QList<Mark>& marks, qsizetype count, qsizetype index, Mark mark) {
    if (index < 0 || index >= count)
        return;
    if (marks.isEmpty())
        marks.fill(Mark::Plain, count);
    marks[index] = std::max(marks[index], mark);
}

} // namespace

void Marker::mark(const DeviceRef& device, Mark mark) {
    const auto group = m_option.groups.find(device.group);
    if (group == m_option.groups.end())
        return;
    QList<Mark>& marks = m_marks.devices[device.group];
    for (int index = device.index.value_or(0); index <= device.index.value_or(group->count - 1); ++index)
        raise(marks, group->count, index, mark);
}

void Marker::mark(const CableRef& cable, Mark mark) {
    if (const auto cables = m_cabling.find(cable.bundle); cables != m_cabling.end())
        raise(m_marks.cables[cable.bundle], cables->size(), cable.index, mark);
}

void Marker::addInventory(const Inventory& inventory) {
    for (const auto& [name, facts] : inventory.bundles.asKeyValueRange()) {
        const auto forwarding = std::count(facts.forwarding.begin(), facts.forwarding.end(), true);
        if (std::ssize(facts.forwarding) != m_cabling.value(name).size() || forwarding == std::ssize(facts.forwarding))
            continue;
        m_marks.forwarding.insert(name, static_cast<int>(forwarding));
        QList<Mark>& marks = m_marks.cables[name];
        for (const bool forwards : facts.forwarding)
            marks.append(forwards ? Mark::Plain : Mark::Reserve);
    }
    for (const auto& [name, ratio] : inventory.oversubscriptionOf.asKeyValueRange())
        if (ratio > 0 && std::isfinite(ratio))
            m_marks.tags[addressOf(name)] = {ratioText(ratio), ratio > 1.005 ? Mark::HighLoad : Mark::Plain};
}

void Marker::addFindings(const QList<Finding>& findings) {
    for (const Finding& finding : findings) {
        if (finding.severity == Severity::Note || finding.waiver)
            continue;
        const QString message = messageOf(finding);
        QSet<const Badge*> told;
        for (const Address& place : finding.where) {
            const bool isDevice = place.kind == Element::Override;
            for (const Address& address : {place, isDevice ? addressOf(DeviceRef::parse(place.name).group) : place}) {
                Badge& badge = m_marks.badges[address];
                badge.severity = std::min(badge.severity, finding.severity);
                if (!told.contains(&badge))
                    badge.messages.append(message);
                told.insert(&badge);
            }
        }
    }
}

void Marker::addLoad(const JobsResult& jobs) {
    for (const auto& [name, loads] : jobs.load.asKeyValueRange()) {
        if (loads.empty() || std::ssize(loads) != m_cabling.value(name).size())
            continue;
        QList<Mark>& marks = m_marks.cables[name];
        for (qsizetype index = 0; index < std::ssize(loads); ++index)
            if (loads[index] > 0)
                raise(marks, std::ssize(loads), index, markOfLoad(loads[index]));
        const double peak = *std::ranges::max_element(loads);
        m_marks.tags[addressOf(name)] =
            peak > 0 ? Tag{say("busiest %1", percent(peak)), markOfLoad(peak)} : Tag{say("idle")};
    }
    for (const JobResult& job : jobs.jobs) {
        if (!job.timing || job.timing->bottlenecks.isEmpty())
            continue;
        const Bottleneck& fullest = job.timing->bottlenecks.first();
        if (fullest.cable) {
            mark(*fullest.cable, Mark::Bottleneck);
            m_marks.tags[addressOf(fullest.cable->bundle)] = {say("Bottleneck %1", percent(fullest.utilisation)),
                                                              Mark::Bottleneck};
        } else {
            const DeviceRef& server = fullest.link.from;
            mark(server, Mark::Bottleneck);
            m_marks.tags[addressOf(server.group)] = {say("Bottleneck inside"), Mark::Bottleneck};
        }
    }
}

void Marker::addStorm(const PauseResult& storm, int hop) {
    const bool ended = hop >= storm.spread.size() - 1;
    for (const PauseHop& step : storm.spread.first(std::min<qsizetype>(hop + 1, storm.spread.size()))) {
        const Mark reached = step.hop == hop && !ended ? Mark::JustPaused : Mark::Paused;
        for (const DeviceRef& device : step.devices)
            mark(device, reached);
        for (const CableRef& cable : step.cables)
            mark(cable, reached);
    }
    mark(storm.origin, Mark::Origin);
    for (const auto& [name, marks] : std::as_const(m_marks.devices).asKeyValueRange()) {
        const auto paused = std::ranges::count_if(marks, [](Mark it) { return it >= Mark::Paused; });
        if (paused > 0)
            m_marks.tags[addressOf(name)] = {say("%1 of %2 paused", paused, marks.size()),
                                             name == storm.origin.group ? Mark::Origin : Mark::Paused};
    }
    if (!ended)
        return;
    for (const Overflow& overflow : storm.overflows)
        m_marks.tags[addressOf(overflow.bundle)] = {say("Headroom overflows"), Mark::Origin};
    for (const BundleId& bundle : storm.stoppedAt)
        m_marks.tags[addressOf(bundle)] = {say("Storm stops here"), Mark::MiddleLoad};
    if (storm.loop)
        addLoop(*storm.loop);
}

void Marker::addLoop(const BufferLoop& loop) {
    // The words go on the cards, because a bundle's label would cover the loop.
    for (const DeviceRef& device : loop.switches) {
        mark(device, Mark::Loop);
        m_marks.tags[addressOf(device.group)] = {say("Deadlock loop"), Mark::Loop};
    }
    for (const CableRef& cable : loop.cables)
        mark(cable, Mark::Loop);
    if (!loop.after)
        return;
    if (const auto* device = std::get_if<DeviceRef>(&*loop.after)) {
        fail(*device);
        m_marks.tags[addressOf(device->group)] = {say("Loop if [%1] fails", device->index.value_or(0)), Mark::Failed};
    } else if (const auto* cable = std::get_if<CableRef>(&*loop.after)) {
        fail(*cable);
        m_marks.tags[addressOf(cable->bundle)] = {say("If [%1] fails", cable->index), Mark::Failed};
    }
}

void Marker::addFailure(const QList<Part>& parts, const QList<DeviceRef>& stranded, const QList<Part>& drained) {
    m_draining = !drained.isEmpty();
    const RiskMap risks(m_option, [&](const BundleId& name) { return static_cast<int>(m_cabling[name].size()); });
    const auto failOne = [this]<class Kind>(const Kind& it) {
        if constexpr (!std::is_same_v<Kind, RiskRef>)
            fail(it);
    };
    for (const Part& part : risks.expanded(drained + parts))
        std::visit(failOne, part);
    markCablesOfFailedDevices();
    forgetReservesIfDisturbed();
    for (const DeviceRef& server : stranded)
        mark(server, Mark::Stranded);
    tagFailures();
}

void Marker::fail(const DeviceRef& device) {
    mark(device, Mark::Failed);
}

void Marker::fail(const CableRef& cable) {
    mark(cable, Mark::Failed);
}

void Marker::fail(const BundleId& bundle) {
    if (m_cabling.contains(bundle))
        m_marks.cables[bundle].fill(Mark::Failed, m_cabling[bundle].size());
}

void Marker::fail(const CircuitId& circuit) {
    m_marks.tags[addressOf(circuit)] = {m_draining ? say("Out of service") : say("Failed"), Mark::Failed};
}

void Marker::fail(const HallId& hall) {
    m_marks.tags[addressOf(hall)] = {m_draining ? say("Out of service") : say("Failed"), Mark::Failed};
    for (const auto& [name, group] : m_option.groups.asKeyValueRange())
        if (group.hall == hall)
            fail(DeviceRef{name, std::nullopt});
    for (const auto& [name, circuit] : m_option.circuits.asKeyValueRange())
        if (circuit.hall == hall)
            fail(name);
}

void Marker::fail(const RiskId& risk) {
    for (const auto& [name, group] : m_option.groups.asKeyValueRange())
        if (group.sharedRisk == risk)
            fail(DeviceRef{name, std::nullopt});
    for (const auto& [name, bundle] : m_option.bundles.asKeyValueRange())
        if (bundle.sharedRisk == risk)
            fail(name);
    for (const auto& [name, circuit] : m_option.circuits.asKeyValueRange())
        if (circuit.sharedRisk == risk)
            fail(name);
}

void Marker::markCablesOfFailedDevices() {
    for (const auto& [name, bundle] : m_option.bundles.asKeyValueRange()) {
        const QList<Mark> from = m_marks.devices.value(bundle.from);
        const QList<Mark> to = m_marks.devices.value(bundle.to);
        const QList<DrawnCable> cables = m_cabling[name];
        QList<Mark>& marks = m_marks.cables[name];
        for (qsizetype index = 0; index < cables.size(); ++index)
            if (markAt(from, cables[index].from) == Mark::Failed || markAt(to, cables[index].to) == Mark::Failed)
                raise(marks, cables.size(), index, Mark::Down);
    }
}

/// Which cables forward was worked out for the healthy fabric. Once a layer-2 cable is down, a reserve may take over.
void Marker::forgetReservesIfDisturbed() {
    const QList<BundleId> bundles = m_option.bundles.keys();
    const bool disturbed = std::ranges::any_of(bundles, [&](const BundleId& name) {
        const Overlay overlay = m_option.bundles[name].overlay;
        return (overlay == Overlay::Vlan || overlay == Overlay::Otv) &&
               std::ranges::any_of(m_marks.cables.value(name), [](Mark it) { return it >= Mark::Down; });
    });
    if (disturbed)
        m_marks.forwarding.clear();
}

void Marker::tagFailures() {
    for (const auto& [name, marks] : std::as_const(m_marks.devices).asKeyValueRange()) {
        if (const auto failed = marks.count(Mark::Failed); failed > 0)
            m_marks.tags[addressOf(name)] = {
                say(m_draining ? _("%1 of %2 out") : _("%1 of %2 failed"), failed, marks.size()), Mark::Failed};
        else if (const auto stranded = marks.count(Mark::Stranded); stranded > 0)
            m_marks.tags[addressOf(name)] = {say("%1 of %2 stranded", stranded, marks.size()), Mark::Stranded};
    }
    for (const auto& [name, marks] : std::as_const(m_marks.cables).asKeyValueRange())
        if (const auto down = marks.count(Mark::Failed) + marks.count(Mark::Down); down > 0)
            m_marks.tags[addressOf(name)] = {
                say(marks.contains(Mark::Reserve) ? _("%1 down; a reserve can take over") : _("%1 down"), down),
                Mark::Failed};
}

} // namespace fabricast
