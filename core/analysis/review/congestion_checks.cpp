#include "core/analysis/review/review.h"

namespace fabricast::checks {
namespace {

TimeLost timeLostToQueues(Review& review, const Place& place) {
    return review.timeLostTo({Cause::Pauses, Cause::Drops}, place);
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
        review.raise(
            Rule::EcnAbovePfc, Error, place,
            EcnAbovePfc{place, it.xoff, it.kmin, review.stormReachFrom(place), timeLostToQueues(review, place)},
            thresholdsBelow(it));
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
        EcnWeak evidence{place, it.ecnEnabled, {}, {}, review.stormReachFrom(place), timeLostToQueues(review, place)};
        if (it.ecnEnabled) {
            evidence.depth = std::min(it.xoff, it.kmax);
            evidence.marked =
                Share(it.kmax > it.kmin ? it.pmax * ((evidence.depth - it.kmin) / (it.kmax - it.kmin)) : 0);
        }
        review.raise(Rule::EcnWeak, it.ecnEnabled ? Note : Warning, place, evidence, thresholdsBelow(it));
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
    const QList<Change> dcqcn = review.everywhere("congestion_control", keyOf(CongestionControl::Dcqcn));
    const bool marks = bool(review.switchesWhere([](const Fabric& it) { return it.ecnEnabled; }));
    for (const Place& deaf : marks ? running(CongestionControl::None) : QList<Place>())
        review.raise(Rule::EcnIgnored, Error, deaf,
                     MarksIgnored{deaf, false, timeToPause(review, deaf.any()), timeLostToQueues(review, deaf),
                                  withoutDcqcn(review, deaf.any())},
                     dcqcn);
    for (const Place& limited : marks ? running(CongestionControl::Static) : QList<Place>())
        review.raise(Rule::EcnIgnored, Warning, limited,
                     MarksIgnored{limited, true, timeToPause(review, limited.any()), timeLostToQueues(review, limited)},
                     dcqcn);
    for (const Place& slow : running(CongestionControl::SlowStart))
        review.raise(Rule::SlowStart, Warning, slow,
                     SlowStart{slow, review.network.groupOf(slow.any()).server.nicRate / 2,
                               review.timeLostTo({Cause::Throttling}, slow)},
                     dcqcn);

    for (const Place& capped : running(CongestionControl::Static)) {
        const double limit = review.network.settingsOf(capped.any()).staticLimit;
        if (limit < 1)
            review.raise(
                Rule::StaticLimits, Warning, capped,
                StaticLimits{capped, Share(limit), review.network.groupOf(capped.any()).server.nicRate * (1 - limit),
                             static_cast<int>(1 / limit + 1e-9) + 1, review.timeLostTo({Cause::Throttling}, capped)},
                dcqcn);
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
        review.raise(Rule::EtsShares, Warning, excessive, EtsOvercommitted{excessive, Share(sum), Share(roce)},
                     review.everywhere("qos.storage_share", {}));
    }
    const auto starves = [&](const Fabric& it) { return !exceeds(it) && it.shareAgainstStorage().value_or(1) < 0.5; };
    constexpr double ampleShare = 0.8; // an assumption
    for (const Place& starved : review.setAlike(review.switchesWhere(starves), shares)) {
        const double share = network.settingsOf(starved.any()).shareAgainstStorage().value_or(1);
        review.raise(
            Rule::EtsShares, Warning, starved,
            EtsStarvesRoce{starved, Share(ampleShare), Share(share), review.timeLostTo({Cause::OtherJobs}, starved)},
            review.everywhere("qos.roce_share", ampleShare) + review.everywhere("qos.storage_share", {}));
    }
}

} // namespace

void checkCongestion(Review& review) {
    review.run({checkMarking, checkSenders, checkEts});
}

} // namespace fabricast::checks
