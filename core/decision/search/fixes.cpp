#include "core/decision/search/fixes.h"

#include "core/analysis/cost/result.h"
#include "core/analysis/failure/steps.h"
#include "core/analysis/review/result.h"
#include "core/base/error.h"
#include "core/decision/metrics/noise.h"
#include "core/decision/uncertainty/sweep.h"
#include "core/model/design/offers.h"
#include "core/model/design/wiring.h"

namespace fabricast {
namespace {

/// Gains below this share of the GPU-hours that the jobs want are not worth a change.
constexpr double leastGainShare = 1e-4;

using Move = QList<Change>;

class Moves {
public:
    Moves(const Project& project, const Result& result) : m_project(project) {
        for (const Finding& finding : result.checks)
            if (!finding.changes.isEmpty() && !finding.waiver)
                m_moves.append(finding.changes);
        if (!result.total->lost) { // a job cannot run, and may be stopped by several faults at once
            Move all;
            for (const Finding& finding : result.checks)
                if (finding.standsAs(Severity::Error))
                    all.append(finding.changes);
            m_moves.append(all);
            return;
        }
        const Option& option = project.options.first();
        tryEach({Element::Option}, "placement");
        tryEach({Element::Fabric}, "detection");
        addBalancing();
        // Only back to the default: a fabric with no congestion control may be a little quicker, but is no advice.
        for (const char* key : {"hash", "congestion_control", "ecn.enabled", "server.gpudirect", "mtu_bytes"})
            add({Element::Fabric}, key, findProperty(Element::Fabric, key)->fallback);
        add({Element::Fabric}, "nccl.in_network", true);
        for (const double pairs : {4, 8, 16})
            add({Element::Fabric}, "queue_pairs", pairs);
        for (const auto& [name, bundle] : option.bundles.asKeyValueRange())
            addFor({Element::Bundle, name.text}, bundle);
        for (const auto& [name, group] : option.groups.asKeyValueRange())
            if (group.role == Role::Spine || group.role == Role::Core || group.role == Role::Storage)
                for (const int count : {group.count + 1, group.count * 2})
                    add({Element::Group, name.text}, "count", static_cast<double>(count));
    }

    [[nodiscard]] const QList<Move>& all() const { return m_moves; }

private:
    /// False if it would change nothing.
    bool add(const Address& address, const char* key, const Value& value) {
        if (!appliesAt(m_project, 0, address, key) || valueAt(m_project, 0, address, key) == value)
            return false;
        m_moves.append({{address, key, value}});
        return true;
    }

    void tryEach(const Address& address, const char* key) {
        for (const Value& value : everyValueOf(*findProperty(address.kind, key)))
            add(address, key, value);
    }

    void addBalancing() {
        const Option& option = m_project.options.first();
        const auto isOffered = [&](Balancing it) { return canBalance(m_project.catalog, option, it); };
        if (option.fabric.transport == Transport::InfiniBand) {
            if (isOffered(Balancing::Adaptive))
                add({Element::Fabric}, "infiniband.routing", keyOf(InfiniBandRouting::Adaptive));
            return;
        }
        add({Element::Fabric}, "recovery", keyOf(Recovery::GoBackN));
        if (nicsPlaceOutOfOrder(m_project.catalog, option))
            add({Element::Fabric}, "recovery", keyOf(Recovery::Selective));
        for (const Balancing it : {Balancing::Ecmp, Balancing::Flowlet, Balancing::Adaptive, Balancing::Spray})
            if (isOffered(it) && add({Element::Fabric}, "balancing", keyOf(it)) && reordersPackets(it))
                m_moves.last().append({{Element::Fabric}, "recovery", keyOf(Recovery::Selective)});
    }

    void addFor(const Address& address, const Bundle& bundle) {
        const Option& option = m_project.options.first();
        for (const int links : {bundle.links + 1, bundle.links * 2})
            add(address, "links", static_cast<double>(links));
        add(address, "homing", 2.0);
        const auto portsOf = [&](const GroupId& group) { return portRateOf(m_project.catalog, option.groups[group]); };
        if (const Gbps most = std::min(portsOf(bundle.from), portsOf(bundle.to)); bundle.rate.value_or(most) < most)
            add(address, "gbps", most.value);
        if (option.fabric.transport == Transport::InfiniBand)
            return;
        if (bundle.overlay != Overlay::None) {
            for (const Overlay overlay : {Overlay::None, Overlay::VxlanEvpn})
                add(address, "overlay", keyOf(overlay));
            for (const char* key : {"depolarised", "aggregated"})
                add(address, key, true);
        }
        if (option.groups[bundle.from].hall != option.groups[bundle.to].hall)
            tryEach(address, "lossless");
    }

    const Project& m_project;
    QList<Move> m_moves;
};

qsizetype errorsOf(const Result& result, Rule rule) {
    return std::ranges::count_if(result.checks,
                                 [&](const Finding& it) { return it.rule == rule && it.standsAs(Severity::Error); });
}

/// Whether a change leaves a design that runs, has no new error, and can be built or is nearer to it.
bool isSafe(const Result& before, const Result& after) {
    const auto bars = [](const Result& it) { return std::ranges::count_if(it.checks, &Finding::forbidsBuilding); };
    return after.total->lost && (bars(after) == 0 || bars(after) < bars(before)) &&
           std::ranges::none_of(
               after.checks, [&](const Finding& it) { return errorsOf(after, it.rule) > errorsOf(before, it.rule); });
}

/// By 1%, and by more than the noise.
bool isQuicker(const Result& a, const Result& b) {
    const double noise = 2 * std::hypot(meanStepNoiseOf(a), meanStepNoiseOf(b));
    return meanStepOf(a.jobs) < meanStepOf(b.jobs) * (1 - std::max(0.01, noise));
}

} // namespace

Suggestions suggestFixes(const Project& project, int option, const Work& work) {
    const Project alone = withOnlyOption(project, option);
    const Request request{.curves = false, .slowReceiver = false};
    const Result before = analyze(alone, 0, request, work.quiet());
    Suggestions found{.valued = before.total->lost.has_value(),
                      .step = meanStepOf(before.jobs),
                      .lost = before.total->lostValue().value_or(Money(0)),
                      .denomination = before.denomination};
    if (!before.total->lost) {
        const auto stuck = std::ranges::find_if(before.jobs->jobs, [](const JobResult& job) { return !job.timing; });
        if (stuck == before.jobs->jobs.end())
            return found;
        found.stuck = std::make_shared<JobResult>(*stuck);
    }
    const LostHours hours = before.total->lost.value_or(LostHours());
    const Money leastGain =
        hours.all().value > 0 ? found.lost * (leastGainShare * (hours.wanted / hours.all())) : Money(0);

    const Metric lostValue = metricNamed(alone.study, MetricId("total.lost_value"));

    QList<std::pair<Move, Project>> variants;
    const Moves moves(alone, before);
    for (const Move& move : moves.all()) {
        try {
            const Project changed = withChanges(alone, 0, move);
            if (!move.isEmpty() && std::ranges::count(variants, changed, &std::pair<Move, Project>::second) == 0)
                variants.append({move, changed});
        } catch (const InputError&) {
            continue; // beyond a limit, so no change to suggest
        }
    }
    found.tried = static_cast<int>(variants.size());
    std::vector<std::optional<SuggestedFix>> fixes(variants.size());
    inParallel(fixes.size(), work, [&](std::size_t at) {
        const auto& [move, changed] = variants.at(static_cast<qsizetype>(at));
        const Result after = analyze(changed, 0, request, work.quiet());
        const Money gain = before.total->lost ? found.lost - after.total->lostValue().value_or(found.lost) : Money(0);
        const auto mended =
            countStanding(before.checks, Severity::Error) - countStanding(after.checks, Severity::Error);
        const bool cures = mended > 0 || !before.total->lost || standingOf(after).grade < standingOf(before).grade;
        // A benchmark's time has no price, so a change that shortens it is listed whatever it gains.
        const bool quicker = !hours.benchmarks.isEmpty() && isQuicker(after, before);
        // The figures of a design that cannot be built are no yardstick, so only its cures are suggested.
        const bool gains =
            (quicker || (gain > leastGain && leads(lostValue, after, before))) && !standingOf(before).isRuledOut();
        if (!(gains || cures) || !isSafe(before, after))
            return;
        Project both = alone;
        both.options += changed.options;
        const Money cost = after.total->paid() - before.total->paid();
        const Seconds step = meanStepOf(after.jobs);
        fixes[at] = {differences(both, 0, 1), move, gain, cost, step, static_cast<int>(mended),
                     standingOf(after).grade};
    });
    for (const auto& fix : fixes)
        if (fix)
            found.fixes.append(*fix);
    // Where every job is a benchmark, no gain has a price, and the time that is saved ranks in its place.
    const bool onlyTimed = hours.benchmarks.size() == before.jobs->jobs.size();
    std::ranges::stable_sort(found.fixes, std::greater(), [&](const SuggestedFix& it) {
        const double gain = onlyTimed ? (found.step - it.step).value : it.gain.value;
        const bool isFree = !it.gainPerCost();
        return std::tuple(-static_cast<int>(it.grade), isFree, isFree ? gain : gain / it.cost.value);
    });
    return found;
}

} // namespace fabricast
