#include "core/measure/counter_check.h"

#include "core/analysis/cluster.h"
#include "core/analysis/jobs/result.h"

#include <QSet>

namespace fabricast {
namespace {

/// An assumption: on a link this full, bursts that a fluid model does not see can be marked or paused.
constexpr double burstyLoad = 0.8;

Tally sumOfTallies(Tally a, Tally b) {
    return a || b ? Tally(a.value_or(0) + b.value_or(0)) : std::nullopt;
}

/// What the model lets one expect on a bundle. Hashes fall differently in every run, so its cables are not told apart.
struct Allowed {
    bool queue = false;
    bool pauses = false;
    bool marks = false;
    bool discards = false;
};

Allowed allowedOn(const BundleInfo& bundle, const JobsResult& prediction, double load) {
    Allowed allowed{false, load >= burstyLoad, load >= burstyLoad,
                    bundle.spec.loss > 0 || (!bundle.spec.faulty.isEmpty() && bundle.spec.faultyLoss > 0)};
    for (const JobResult& job : prediction.jobs) {
        for (const QueueEvidence& queue : job.timing ? job.timing->queues : QList<QueueEvidence>()) {
            const bool here = queue.cable.bundle == bundle.name;
            allowed.queue = allowed.queue || (here && (queue.markedShare > 0 || queue.pausedShare > 0));
            allowed.marks = allowed.marks || (here && queue.markedShare > 0);
            // Pauses travel upstream from a queue, and what overflows is dropped where it comes in.
            allowed.pauses = allowed.pauses || (load > 0 && queue.pausedShare > 0);
            allowed.discards = allowed.discards || (load > 0 && queue.droppedShare > 0);
        }
    }
    return allowed;
}

std::pair<CounterVerdict, CounterFinding> judged(const Counted& total, const BundleInfo& bundle, Allowed allowed) {
    const auto [pauses, marks, discards] = total;
    if (discards > 0.0 && !allowed.discards)
        return {CounterVerdict::Unexpected, CounterFinding::UnexpectedDiscards};
    if (pauses > 0.0 && !bundle.spec.lossless)
        return {CounterVerdict::Unexpected, CounterFinding::PausesWithoutPfc};
    if ((pauses > 0.0 && !allowed.pauses) || (marks > 0.0 && !allowed.marks))
        return {CounterVerdict::Unexpected, CounterFinding::UnexpectedQueue};
    if (pauses > 0.0 || marks > 0.0 || discards > 0.0)
        return {CounterVerdict::Expected, allowed.queue    ? CounterFinding::ExpectedQueue
                                          : discards > 0.0 ? CounterFinding::ExpectedDiscards
                                                           : CounterFinding::NearlyFull};
    if (!allowed.queue)
        return {CounterVerdict::Quiet, CounterFinding::NoQueue};
    if (pauses && marks)
        return {CounterVerdict::Missing, CounterFinding::QueueNotSeen};
    return {CounterVerdict::Unjudged, CounterFinding::QueueNotRead};
}

void judgeBundle(BundleCounters& it, const BundleInfo& bundle, const JobsResult& prediction) {
    if (std::ranges::none_of(prediction.jobs, [](const JobResult& job) { return job.timing.has_value(); }))
        return;
    const std::vector<float> loads = prediction.load.value(bundle.name);
    const double load = loads.empty() ? 0 : *std::ranges::max_element(loads);
    it.load = load;
    std::tie(it.verdict, it.finding) = judged(it.total, bundle, allowedOn(bundle, prediction, load));
}

void listMisfits(CounterCheck& check, const CounterReadings& readings) {
    QSet<QString> unknown;
    for (qsizetype row = 0; row < readings.ports.size(); ++row) {
        const PortCounters& port = readings.ports[row];
        const PlacedPort& placed = check.ports[row];
        if (!placed.device && !unknown.contains(port.device)) {
            unknown.insert(port.device);
            check.unknownDevices.append(port.device);
        } else if (placed.device && !placed.cable && port.countedAnything()) {
            check.uncabledPorts.append((port.device + ' ' + port.port).trimmed());
        } else if (placed.device && !placed.cable) {
            ++check.idlePorts;
        }
    }
}

/// A NIC that pauses its switch is where a storm starts.
void findLoudestHost(CounterCheck& check, const Network& network, const CounterReadings& readings,
                     const PortMatches& matches) {
    std::pair<double, DeviceIndex> loudest;
    for (qsizetype row = 0; row < readings.ports.size(); ++row) {
        const auto [device, link] = matches.ports[row];
        if (device && isHost(network.groupOf(*device).spec.role))
            loudest = std::max(loudest, {readings.ports[row].pausesSent.value_or(0), *device});
        else if (link && !network.isSwitch(network.head(*link)))
            loudest = std::max(loudest,
                               {readings.ports[row].pausesReceived.value_or(0), network.deviceOf(network.head(*link))});
    }
    if (loudest.first > 0)
        check.loudestHost = {network.refOf(loudest.second), loudest.first};
}

} // namespace

void Counted::add(const Counted& other) {
    *this = {sumOfTallies(pauses, other.pauses), sumOfTallies(marks, other.marks),
             sumOfTallies(discards, other.discards)};
}

CounterCheck checkCounters(const Project& project, int option, const JobsResult& prediction,
                           const CounterReadings& readings, const CounterNaming& naming) {
    const Network network(project.catalog, project.options[option]);
    const PortPlan plan(network);
    const PortMatches matches = matchPorts(network, plan, readings, naming);
    CounterCheck check{.option = network.option().name, .guesses = matches.guesses};

    std::map<LinkIndex, PortCounters> ends;
    for (qsizetype row = 0; row < readings.ports.size(); ++row) {
        const PortCounters& port = readings.ports[row];
        const auto [device, link] = matches.ports[row];
        PlacedPort& placed = check.ports.emplace_back();
        if (!device)
            continue;
        placed.device = network.refOf(*device);
        check.devices[*placed.device].add(
            {sumOfTallies(port.pausesReceived, port.pausesSent), port.marks, port.discards});
        if (!link)
            continue;
        placed.cable = cableAt(network, *link);
        placed.port = plan.nameOf(*link);
        PortCounters& end = ends[*link]; // a file may spell one port in two ways
        for (const auto counter :
             {&PortCounters::pausesReceived, &PortCounters::pausesSent, &PortCounters::marks, &PortCounters::discards})
            end.*counter = std::max(end.*counter, port.*counter);
        ends.try_emplace(reverseOf(*link));
    }
    for (const BundleInfo& bundle : network.bundles()) {
        BundleCounters found{bundle.name, static_cast<int>(bundle.cables), {}};
        const auto last = ends.lower_bound(2 * (bundle.firstCable + bundle.cables));
        for (auto end = ends.lower_bound(2 * bundle.firstCable); end != last; std::advance(end, 2)) {
            const PortCounters& a = end->second;
            const PortCounters& b = std::next(end)->second;
            const Counted cable{
                sumOfTallies(std::max(a.pausesSent, b.pausesReceived), std::max(a.pausesReceived, b.pausesSent)),
                sumOfTallies(a.marks, b.marks), sumOfTallies(a.discards, b.discards)};
            found.measured.insert(static_cast<int>(cableOf(end->first) - bundle.firstCable), cable);
            found.total.add(cable);
        }
        if (found.measured.isEmpty())
            continue;
        judgeBundle(found, bundle, prediction);
        check.bundles.append(found);
    }
    std::ranges::stable_sort(check.bundles, {},
                             [](const BundleCounters& it) { return it.verdict != CounterVerdict::Unexpected; });
    findLoudestHost(check, network, readings, matches);
    listMisfits(check, readings);
    return check;
}

} // namespace fabricast
