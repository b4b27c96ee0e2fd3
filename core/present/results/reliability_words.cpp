#include "core/present/results/reliability_words.h"

#include "core/analysis/failure/result.h"
#include "core/analysis/parts.h"
#include "core/analysis/pause/result.h"
#include "core/base/text.h"

namespace fabricast {
namespace {

constexpr Choice lossNames[] = {{"checkpoints", _("Checkpoints")},
                                {"servers", _("Server faults")},
                                {"switches", _("Switch failures")},
                                {"cables", _("Cable failures")},
                                {"shared_risks", _("Halls and shared risks")},
                                {"flaps", _("Flapping cables")},
                                {"corruption", _("Silent corruption")},
                                {"early_life", _("Early-life failures")},
                                {"wear", _("Worn optics")},
                                {"spares", _("Waiting for a spare")},
                                {"burn_in", _("Burn-in")}};
static_assert(std::size(lossNames) == allLosses.size());

QString riskWords(const RiskRef& risk) {
    switch (risk.kind) {
    case RiskKind::Power: return say("Power feed %1", risk.name);
    case RiskKind::Rack: return say("Rack %1", risk.name);
    case RiskKind::Route: break;
    }
    return say("Fibre route %1", risk.name);
}

/// Empty unless both are single switches, cables or circuits.
QString pairWords(const QList<FailedPart>& pair) {
    QStringList switches;
    QStringList cables;
    QStringList circuits;
    for (const FailedPart& it : pair) {
        if (const auto* device = std::get_if<DeviceRef>(&it.part); device != nullptr && device->index && !it.isHost)
            switches.append(device->text());
        if (std::holds_alternative<CableRef>(it.part))
            cables.append(cableText(it.ends));
        if (const auto* circuit = std::get_if<CircuitId>(&it.part))
            circuits.append(circuit->text);
    }
    if (switches.size() == 2)
        return say("Switches %1 and %2", switches.first(), switches.last());
    if (cables.size() == 2)
        return pair.first().ends == pair.last().ends ? say("Two cables %1", cables.first())
                                                     : say("Cables %1 and %2", cables.first(), cables.last());
    if (switches.size() == 1 && cables.size() == 1)
        return say("Switch %1 and cable %2", switches.first(), cables.first());
    return circuits.size() == 2 ? say("Circuits %1 and %2", circuits.first(), circuits.last()) : QString();
}

} // namespace

QString lossKey(Loss loss) {
    return namesFor(loss, lossNames).key;
}

QString lossLabel(Loss loss) {
    return say(namesFor(loss, lossNames).label);
}

QString cableText(const LinkRef& ends) {
    return say("%1 – %2", ends.from.text(), ends.to.text());
}

QString whatFails(const FailedPart& failed) {
    const Part& part = failed.part;
    if (const auto* device = std::get_if<DeviceRef>(&part))
        return device->index ? say(failed.isHost ? _("Server %1") : _("Switch %1"), device->text())
                             : say("All of %1", device->group);
    if (std::holds_alternative<CableRef>(part))
        return say("Cable %1", cableText(failed.ends));
    if (const auto* bundle = std::get_if<BundleId>(&part))
        return say("All cables of %1", *bundle);
    if (const auto* circuit = std::get_if<CircuitId>(&part))
        return say("Circuit %1", *circuit);
    if (const auto* hall = std::get_if<HallId>(&part))
        return say("Hall %1", *hall);
    if (const auto* risk = std::get_if<RiskRef>(&part))
        return riskWords(*risk);
    return say("Shared risk %1", std::get<RiskId>(part));
}

QString whatFails(const FailureCase& failure) {
    if (failure.parts.size() == 2 && failure.parts.first() != failure.parts.last())
        if (const QString pair = pairWords(failure.failed); !pair.isEmpty())
            return pair;
    QStringList words;
    for (const FailedPart& part : failure.failed)
        words.append(whatFails(part));
    return words.join(" + ");
}

QStringList partNames(const FailureCase& failure) {
    QStringList names;
    for (const Part& part : failure.parts)
        names.append(nameOf(part));
    return names;
}

QString causeOf(const BufferLoop& loop) {
    constexpr qsizetype mostNamed = 6;
    QStringList names;
    for (const DeviceRef& device : loop.switches.first(std::min(mostNamed, loop.switches.size())))
        names.append(device.text());
    if (loop.switches.size() > mostNamed)
        names.append(counted("%n more switch", "%n more switches", loop.switches.size() - mostNamed));
    if (loop.after)
        return say("If %1 fails, the detours form a loop of lossless buffers through %2.", nameOf(*loop.after),
                   listed(names));
    return say(loop.throughFlooding ? _("Flooded packets can form a loop of lossless buffers through %1.")
                                    : _("Shortest paths form a loop of lossless buffers through %1."),
               listed(names));
}

} // namespace fabricast
