#include "core/traffic/contention.h"

#include "core/network/wire.h"
#include "core/traffic/class_shares.h"
#include "core/traffic/sender_limits.h"
#include "core/traffic/taking_turns.h"
#include "core/workload/protocol.h"

namespace fabricast {
namespace {

/// The bytes that a phase puts on the wire for each byte of payload.
class Framing {
public:
    Framing(const RoutedPhase& routed, Contention::Headers headers)
        : m_transport(routed.phase->transport), m_actual(headers == Contention::Headers::Actual),
          m_payload(m_actual ? routed.payload : largestPayload),
          m_plain(wireFactor(m_transport, Overlay::None, m_payload)) {}

    [[nodiscard]] double plain() const { return m_plain; }
    [[nodiscard]] double on(const BundleInfo& bundle) const {
        return m_actual && bundle.spec.overlay != Overlay::None
                   ? wireFactor(m_transport, bundle.spec.overlay, m_payload)
                   : m_plain;
    }

    /// No link takes longer for a byte of payload.
    [[nodiscard]] double longestTimeOn(const Network& network) const {
        double longest = 0;
        for (const BundleInfo& bundle : network.kindsOfCable())
            longest = std::max(longest, on(bundle) / bundle.rate.base());
        return longest;
    }

private:
    Transport m_transport;
    bool m_actual;
    int m_payload;
    double m_plain;
};

/// The same flows on only those links that they would overload at their caps, which most draws leave few of. `byLink`
/// is empty, or is cut down likewise.
fluid::Sharing onOverloadedLinks(const fluid::Sharing& all, std::vector<std::optional<double>>& byLink) {
    std::vector<double> demand(all.capacities().size());
    for (fluid::FlowIndex flow = 0; flow < all.caps().size(); ++flow)
        for (const fluid::Use& use : all.usesOf(flow))
            demand[use.link] += use.weight * all.caps()[flow];
    fluid::Sharing few;
    std::vector<std::optional<fluid::LinkIndex>> keptAs(demand.size());
    std::vector<std::optional<double>> kept;
    for (std::size_t link = 0; link < demand.size(); ++link) {
        if (demand[link] > all.capacities()[link] * (1 + 1e-12)) {
            keptAs[link] = few.addLink(all.capacities()[link]);
            if (!byLink.empty())
                kept.push_back(byLink[link]);
        }
    }
    byLink = std::move(kept);
    std::vector<fluid::Use> uses;
    for (fluid::FlowIndex flow = 0; flow < all.caps().size(); ++flow) {
        uses.clear();
        for (const fluid::Use& use : all.usesOf(flow))
            if (const auto link = keptAs[use.link])
                uses.push_back({*link, use.weight});
        few.addFlow(uses, all.caps()[flow]);
    }
    return few;
}

} // namespace

Contention::Contention(const Forwarding& forwarding, std::vector<const RoutedPhase*> phases, const Work& work,
                       bool allAdaptive)
    : m_forwarding(forwarding), m_phases(std::move(phases)), m_allAdaptive(allAdaptive) {
    if (m_phases.size() > 1)
        findSharedLinks();
    std::vector<Demand> demands;
    bool adapts = false;
    for (const RoutedPhase* routed : m_phases) {
        m_fixed.push_back(decidingLoads(*routed));
        m_limitTimes.push_back(staticLimitTime(forwarding.network(), *routed));
        m_longestTimes.push_back(Framing(*routed, Headers::Actual).longestTimeOn(forwarding.network()));
        if (!routed->links.empty())
            demands.push_back({routed, 1 / idealPace(*routed->phase).timePerByte});
        adapts = adapts || routed->adaptive || (allAdaptive && !routed->streams.empty());
    }
    if (adapts)
        m_preference = adaptivePreference(forwarding, demands, allAdaptive, work);
}

void Contention::findSharedLinks() {
    const Network& network = m_forwarding.network();
    m_sharedAs.assign(network.linkCount(), unshared);
    std::vector<bool> used(network.linkCount());
    for (const RoutedPhase* routed : m_phases) {
        for (const LinkIndex link : routed->links) {
            if (used[link] && !isShared(link)) {
                m_sharedAs[link] = m_shared.addLink(network.bundleOf(link).rate.base());
                m_roceShares.push_back(network.settingsAt(network.tail(link)).shareAgainstStorage());
            }
            used[link] = true;
        }
    }
    if (std::ranges::none_of(m_roceShares, [](const auto& share) { return share.has_value(); }))
        m_roceShares.clear();
}

/// Of a bundle's fixed loads that have their link to themselves, only the greatest can set the pace.
std::vector<LinkLoad> Contention::decidingLoads(const RoutedPhase& routed) const {
    const Network& network = m_forwarding.network();
    std::vector<LinkLoad> loads;
    const BundleInfo* bundle = nullptr;
    std::size_t greatest = 0;
    for (const LinkLoad& fixed : routed.fixed) {
        if (fixed.alsoInStreams || isShared(fixed.link)) {
            loads.push_back(fixed);
        } else if (const BundleInfo* own = &network.bundleOf(fixed.link); std::exchange(bundle, own) != own) {
            greatest = loads.size();
            loads.push_back(fixed);
        } else if (fixed.share > loads[greatest].share) {
            loads[greatest] = fixed;
        }
    }
    return loads;
}

bool Contention::isStochastic() const {
    return !m_allAdaptive && std::ranges::any_of(m_phases, &RoutedPhase::hashed);
}

Contention::Outcome Contention::solve(std::uint64_t trial, Headers headers) const {
    const Network& network = m_forwarding.network();
    Outcome outcome;
    outcome.timePerByte = solveWith(
        trial, headers, Servers::Counted, Rivals::AtOnce, [&](const RoutedPhase& routed, const SparseLoad& load) {
            const Framing framing(routed, headers);
            std::vector<double>& bytes = outcome.bytes.emplace_back();
            bytes.reserve(routed.links.size());
            auto fixed = routed.fixed.begin();
            for (const LinkIndex link : routed.links) {
                const double own = fixed != routed.fixed.end() && fixed->link == link ? (fixed++)->share : 0;
                bytes.push_back((own + load[link]) * framing.on(network.bundleOf(link)));
            }
        });
    return outcome;
}

std::vector<double> Contention::timesPerByte(std::uint64_t trial, Headers headers) const {
    return solveWith(trial, headers, Servers::Counted, Rivals::InTurns, [](const RoutedPhase&, const SparseLoad&) {});
}

double Contention::timeOnLinks(std::uint64_t trial) const {
    return solveWith(trial, Headers::Actual, Servers::Ignored, Rivals::AtOnce,
                     [](const RoutedPhase&, const SparseLoad&) {})
        .front();
}

double Contention::timeInServers(std::size_t at, Headers headers) const {
    const Phase& phase = *m_phases[at]->phase;
    return std::max({phase.insideTime, phase.faultyHostTime, phase.nicTime * Framing(*m_phases[at], headers).plain(),
                     m_limitTimes[at], m_phases[at]->windowTime});
}

std::vector<double>
Contention::solveWith(std::uint64_t trial, Headers headers, Servers servers, Rivals rivals,
                      const std::function<void(const RoutedPhase&, const SparseLoad&)>& loaded) const {
    const Network& network = m_forwarding.network();
    const Splitting splitting{m_allAdaptive, m_preference, isStochastic() ? std::optional(trial) : std::nullopt};
    // Clearing a whole array would cost more than a compact job's trial, so each thread keeps a clear one.
    static thread_local SparseLoad clear;
    SparseLoad load = std::exchange(clear, {});
    load.resize(network.linkCount());

    std::vector<double> times;
    fluid::Sharing sharing = m_shared;
    std::vector<std::size_t> contending;
    std::vector<bool> stores;
    std::vector<Rhythm> rhythms;
    std::vector<fluid::Use> uses;
    for (std::size_t at = 0; at < m_phases.size(); ++at) {
        const RoutedPhase& routed = *m_phases[at];
        spreadStreams(m_forwarding, routed, splitting, load);
        loaded(routed, load);
        for (const LinkLoad& fixed : m_fixed[at])
            load.add(fixed.link, fixed.share);

        // Whatever only this phase uses is folded into a cap on its rate.
        const Framing framing(routed, headers);
        const Phase& phase = *routed.phase;
        double alone = servers == Servers::Counted ? timeInServers(at, headers) : 0;
        uses.clear();
        load.drain([&](LinkIndex link, double share) {
            if (share * m_longestTimes[at] < alone && !isShared(link))
                return; // without a look at the link's bundle, which is seldom in the cache
            const BundleInfo& bundle = network.bundleOf(link);
            const double bytes = share * framing.on(bundle);
            alone = std::max(alone, bytes / bundle.rate.base());
            if (isShared(link))
                uses.push_back({m_sharedAs[link], bytes / phase.nicShare});
        });
        if (!uses.empty()) {
            contending.push_back(at);
            stores.push_back(isStorage(network, phase));
            rhythms.push_back({routed.restTime / phase.nicShare, stores.back() && !m_roceShares.empty()});
            sharing.addFlow(uses, phase.nicShare / alone);
        }
        times.push_back(alone);
    }
    clear = std::move(load);

    std::vector<std::optional<double>> roceShares = m_roceShares;
    sharing = onOverloadedLinks(sharing, roceShares);
    if (sharing.useCount() == 0)
        return times;
    std::vector<double> rates =
        roceShares.empty() ? fluid::fairRates(sharing) : ratesUnderEts(sharing, stores, roceShares);
    if (rivals == Rivals::InTurns)
        rates = ratesInTurns(sharing, rhythms, rates);
    for (std::size_t flow = 0; flow < contending.size(); ++flow)
        times[contending[flow]] = m_phases[contending[flow]]->phase->nicShare / rates[flow];
    return times;
}

} // namespace fabricast
