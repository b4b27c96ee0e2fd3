#include "core/analysis/review/review.h"

namespace fabricast {
namespace {

/// What follows where senders are not slowed in time at some switches.
QString unheldCongestion(Review& review, const Place& place) {
    const auto starts = [&](DeviceIndex it) { return std::ranges::binary_search(place.devices, it); };
    return inTurn({review.stormReachFrom(starts), review.timeLostTo({Cause::Pauses, Cause::Drops}, place.addresses)});
}

/// Two NICs that share a port each get half of it, so the rest of what they send piles up at their inputs.
std::optional<Seconds> timeToPause(const Review& review, DeviceIndex server) {
    const Network& network = review.network;
    const auto links = review.linksOf(server);
    const Fabric& own = network.settingsOf(server);
    const double excess = (own.congestionControl == CongestionControl::Static ? own.staticLimit : 1) - 0.5;
    if (links.empty() || !network.isLossless(links.front()) || excess <= 0)
        return std::nullopt;
    return timeToSend(network.settingsAt(network.head(links.front())).xoff,
                      network.bundleOf(links.front()).rate * excess);
}

QString pileUpFrom(Review& review, const Place& place) {
    const std::optional<Seconds> time = timeToPause(review, place.any());
    return inTurn({time ? say("Two of them that send to one port are paused after %1.", *time) : QString(),
                   review.timeLostTo({Cause::Pauses, Cause::Drops}, place.addresses)});
}

void checkMarking(Review& review) {
    const Network& network = review.network;
    const auto pauses = [](const Fabric& it) { return it.pfcEnabled && it.trust != Trust::None; };
    const auto marksLate = [&](const Fabric& it) { return pauses(it) && it.ecnEnabled && it.kmin >= it.xoff; };
    const auto thresholdsBelow = [&](const Fabric& it) {
        return review.everywhere("ecn.enabled", true) + review.everywhere("ecn.kmin_kb", it.xoff.value / 5) +
               review.everywhere("ecn.kmax_kb", it.xoff.value * 4 / 5) + review.everywhere("ecn.pmax", Fabric().pmax);
    };
    for (const Place& place : review.setAlike(review.switchesWhere(marksLate),
                                              [](const Fabric& it) { return std::pair(it.xoff, it.kmin); })) {
        const Fabric& it = network.settingsOf(place.any());
        review.findings.append(
            {Rule::EcnAbovePfc, Severity::Error, place.addresses,
             say("On %1, a port pauses at %2 and marking starts only at %3. Senders are paused "
                 "before they are told to slow down.",
                 place.words, it.xoff, it.kmin),
             say("Mark well below the pause threshold."), thresholdsBelow(it),
             inTurn({say("Nothing is marked until %1 inputs feed one queue.", static_cast<int>(it.kmin / it.xoff) + 1),
                     unheldCongestion(review, place)})});
    }
    const auto marksLittle = [&](const Fabric& it) {
        return !marksLate(it) && (!it.ecnEnabled || it.pmax == 0 || (pauses(it) && it.kmax > it.xoff));
    };
    const auto marking = [](const Fabric& it) {
        return it.ecnEnabled ? std::array{it.xoff.value, it.kmin.value, it.kmax.value, it.pmax}
                             : std::array<double, 4>();
    };
    for (const Place& place : review.setAlike(review.switchesWhere(marksLittle), marking)) {
        const Fabric& it = network.settingsOf(place.any());
        const Kilobytes depth = std::min(it.xoff, it.kmax);
        const double marked = it.kmax > it.kmin ? it.pmax * ((depth - it.kmin) / (it.kmax - it.kmin)) : 0;
        review.findings.append(
            {Rule::EcnWeak, it.ecnEnabled ? Severity::Note : Severity::Warning, place.addresses,
             it.ecnEnabled
                 ? say("On %1, only %2 of packets are marked by the time that a queue holds %3.", place.words,
                       percent(marked), depth)
                 : say("ECN is off on %1, so only pauses or drops hold senders back, and they hit other flows too.",
                       place.words),
             say("Mark with ECN, and reach full marking before the pause threshold."), thresholdsBelow(it),
             unheldCongestion(review, place)});
    }
}

void checkSenders(Review& review) {
    const auto running = [&](CongestionControl control) {
        const Place all = review.serversWhere(
            [&](const Fabric& it) { return it.transport == Transport::Roce && it.congestionControl == control; });
        return review.alike(all, [&](DeviceIndex it) {
            return std::tuple(review.network.groupOf(it).server.nicRate,
                              control == CongestionControl::Static ? review.network.settingsOf(it).staticLimit : 1,
                              control == CongestionControl::SlowStart ? std::nullopt : timeToPause(review, it));
        });
    };
    const QString fix = say("Run DCQCN on the NICs.");
    const QList<Change> dcqcn = review.everywhere("congestion_control", keyOf(CongestionControl::Dcqcn));
    const bool marks = bool(review.switchesWhere([](const Fabric& it) { return it.ecnEnabled; }));
    for (const Place& deaf : marks ? running(CongestionControl::None) : QList<Place>())
        review.findings.append({Rule::EcnIgnored, Severity::Error, deaf.addresses,
                                say("Switches mark congestion, but the NICs of %1 do not slow down, so congestion ends "
                                    "in pauses or drops.",
                                    deaf.words),
                                fix, dcqcn, inTurn({pileUpFrom(review, deaf), withoutDcqcn(review, deaf.any())})});
    for (const Place& limited : marks ? running(CongestionControl::Static) : QList<Place>())
        review.findings.append(
            {Rule::EcnIgnored, Severity::Warning, limited.addresses,
             say("Switches mark congestion, but the NICs of %1 keep to static limits, which cannot follow it.",
                 limited.words),
             fix, dcqcn, pileUpFrom(review, limited)});
    for (const Place& slow : running(CongestionControl::SlowStart))
        review.findings.append({Rule::SlowStart, Severity::Warning, slow.addresses,
                                say("The NICs of %1 start slowly and halve their rate at a mark, as TCP does. "
                                    "Collectives come in bursts that need the full rate at once.",
                                    slow.words),
                                fix, dcqcn,
                                inTurn({say("One mark takes %1 from a NIC at full rate.",
                                            review.network.groupOf(slow.any()).server.nicRate / 2),
                                        review.timeLostTo({Cause::Throttling}, slow.addresses)})});

    for (const Place& capped : running(CongestionControl::Static)) {
        const double limit = review.network.settingsOf(capped.any()).staticLimit;
        if (limit < 1)
            review.findings.append(
                {Rule::StaticLimits, Severity::Warning, capped.addresses,
                 say("The NICs of %1 are held to %2 of their rate, even on an idle fabric.", capped.words,
                     percent(limit)),
                 fix, dcqcn,
                 inTurn({say("%1 of each NIC goes unused, and %2 senders to one port still overload it.",
                             review.network.groupOf(capped.any()).server.nicRate * (1 - limit),
                             static_cast<int>(1 / limit + 1e-9) + 1),
                         review.timeLostTo({Cause::Throttling}, capped.addresses)})});
    }
}

void checkEts(Review& review) {
    const Network& network = review.network;
    const auto exceeds = [](const Fabric& it) {
        return it.roceShare && it.storageShare && *it.roceShare + *it.storageShare > 1 + 1e-9;
    };
    const auto shares = [](const Fabric& it) { return std::pair(it.roceShare, it.storageShare); };
    for (const Place& excessive : review.setAlike(review.switchesWhere(exceeds), shares)) {
        const Fabric& it = network.settingsOf(excessive.any());
        const double roce = it.roceShare.value_or(0);
        const double sum = roce + it.storageShare.value_or(0);
        review.findings.append(
            {Rule::EtsShares, Severity::Warning, excessive.addresses,
             say("The ETS shares on %1 add up to %2, so a link cannot honour them all.", excessive.words, percent(sum)),
             say("Give storage what RoCE leaves."), review.everywhere("qos.storage_share", {}),
             say("Scaled to fit, RoCE is sure of %1 of a link, and not %2.", percent(roce / sum), percent(roce))});
    }
    const auto starves = [&](const Fabric& it) { return !exceeds(it) && it.shareAgainstStorage().value_or(1) < 0.5; };
    constexpr double ampleShare = 0.8; // an assumption
    for (const Place& starved : review.setAlike(review.switchesWhere(starves), shares)) {
        const double share = network.settingsOf(starved.any()).shareAgainstStorage().value_or(1);
        review.findings.append(
            {Rule::EtsShares, Severity::Warning, starved.addresses,
             say("On %1, ETS gives storage more of a full link than RoCE, for which every GPU waits.", starved.words),
             say("Give RoCE the larger share, such as %1.", percent(ampleShare)),
             review.everywhere("qos.roce_share", ampleShare) + review.everywhere("qos.storage_share", {}),
             inTurn({say("While storage fills a link, RoCE gets %1 of it, and takes %2 as long there.", percent(share),
                         formatNumber(1 / share, Unit::Ratio)),
                     review.timeLostTo({Cause::OtherJobs}, starved.addresses)})});
    }
}

} // namespace

void checkCongestion(Review& review) {
    checkMarking(review);
    checkSenders(review);
    checkEts(review);
}

} // namespace fabricast
