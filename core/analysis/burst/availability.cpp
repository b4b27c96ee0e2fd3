#include "core/analysis/burst/availability.h"

#include "core/model/design/circuit.h"

#include <set>

namespace fabricast {
namespace {

/// Every combination of shared events is tried. Past this many, the narrowest count as the circuits' own outages.
constexpr qsizetype mostFates = 10;

double downShareOf(const Option& option, const CircuitId& name) {
    return 1 - termsOf(option.circuits[name]).availability;
}

QString locationOf(const Circuit& circuit) {
    return circuit.kind == CircuitKind::Internet ? QString() : circuit.location.trimmed();
}

/// An assumption: the share of two circuits' common outages that remains if all they share is their entrance.
constexpr double entranceShare = 0.5;

/// A circuit that does not say where it enters is taken to enter with the most reliable one that does.
CircuitDependency entranceOf(const Option& option, const Circuit& circuit) {
    const auto rankOf = [](const Circuit& it) { return it.hall.empty() ? -1 : termsOf(it).availability; };
    const HallId hall =
        circuit.hall.empty() ? std::ranges::max_element(option.circuits, {}, rankOf)->hall : circuit.hall;
    return {hall.empty() ? CircuitDependency::Kind::SiteEntrance : CircuitDependency::Kind::Hall, hall.text};
}

std::set<CircuitDependency> dependenciesOf(const Option& option, const Circuit& circuit) {
    using Kind = CircuitDependency::Kind;
    std::set things{entranceOf(option, circuit)};
    if (!circuit.sharedRisk.empty())
        things.insert({Kind::Risk, circuit.sharedRisk.text});
    for (const QString& route : circuit.routes.split(','))
        if (!route.trimmed().isEmpty())
            things.insert({Kind::Route, route.trimmed()});
    if (circuit.kind != CircuitKind::Internet)
        things.insert({locationOf(circuit).isEmpty() ? Kind::UnnamedLocation : Kind::Location, locationOf(circuit)});
    return things;
}

Promise promiseOfDedicated(const Option& option) {
    QMap<QString, int> atLocation;
    for (const Circuit& circuit : option.circuits)
        if (circuit.kind == CircuitKind::DirectDedicated && !locationOf(circuit).isEmpty())
            ++atLocation[locationOf(circuit)];
    if (std::ranges::count_if(atLocation, [](int circuits) { return circuits >= 2; }) >= 2)
        return {SlaBasis::TwoAtTwoLocations, defaultCloud().redundantSla};
    if (atLocation.size() >= 2)
        return {SlaBasis::TwoLocations, defaultCloud().twoLocationSla};
    return {SlaBasis::OneLocation, defaultCloud().singleSla};
}

} // namespace

QList<SharedFate> sharedFatesOf(const Option& option, double commonCause) {
    QMap<CircuitDependency, QList<CircuitId>> users;
    for (const auto& [name, circuit] : option.circuits.asKeyValueRange())
        for (const CircuitDependency& thing : dependenciesOf(option, circuit))
            users[thing].append(name);
    QList<SharedFate> fates;
    for (const auto& [thing, circuits] : users.asKeyValueRange()) {
        if (const auto same = std::ranges::find(fates, circuits, &SharedFate::circuits); same != fates.end())
            same->causes.append(thing);
        else if (circuits.size() > 1)
            fates.append({circuits, {thing}});
    }
    std::ranges::stable_sort(fates, std::greater(), [](const SharedFate& it) { return it.circuits.size(); });
    fates = fates.mid(0, mostFates);

    // A circuit's common downtime is split among the sets that it is in, so that its own availability holds.
    QMap<CircuitId, int> memberships;
    for (const SharedFate& fate : std::as_const(fates))
        for (const CircuitId& name : fate.circuits)
            ++memberships[name];
    for (SharedFate& fate : fates) {
        const bool onlyEntrance =
            fate.causes == QList<CircuitDependency>{entranceOf(option, option.circuits[fate.circuits.first()])};
        const double common = commonCause * (onlyEntrance ? entranceShare : 1);
        fate.downShare = 1;
        for (const CircuitId& name : std::as_const(fate.circuits))
            fate.downShare = std::min(fate.downShare, common * downShareOf(option, name) / memberships[name]);
    }
    return fates;
}

double allDownShare(const Option& option, const QList<SharedFate>& fates) {
    struct Exposure {
        unsigned fates = 0; ///< a bit for each
        double ownDown = 0;
    };
    std::vector<Exposure> exposures;
    for (const CircuitId& name : option.circuits.keys()) {
        Exposure exposure;
        double spared = 1;
        for (qsizetype at = 0; at < fates.size(); ++at) {
            if (fates[at].circuits.contains(name)) {
                exposure.fates |= 1U << at;
                spared *= 1 - fates[at].downShare;
            }
        }
        exposure.ownDown = spared > 0 ? std::max(0.0, 1 - (1 - downShareOf(option, name)) / spared) : 1;
        exposures.push_back(exposure);
    }
    double share = 0;
    for (unsigned struck = 0; struck < 1U << fates.size(); ++struck) {
        double chance = 1;
        for (qsizetype at = 0; at < fates.size(); ++at)
            chance *= (struck >> at & 1U) != 0 ? fates[at].downShare : 1 - fates[at].downShare;
        for (const Exposure& exposure : exposures)
            chance *= (exposure.fates & struck) != 0 ? 1 : exposure.ownDown;
        share += chance;
    }
    return std::min(1.0, share);
}

Promise promiseOf(const Option& option, const Circuit& circuit) {
    if (circuit.sla)
        return {SlaBasis::Contract, circuit.sla};
    if (circuit.kind == CircuitKind::DirectDedicated)
        return promiseOfDedicated(option);
    if (circuit.kind == CircuitKind::DirectHosted)
        return {SlaBasis::Hosted};
    return {circuit.encryption == Encryption::Ipsec ? SlaBasis::Vpn : SlaBasis::None};
}

} // namespace fabricast
