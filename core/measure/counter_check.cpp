#include "core/measure/counter_check.h"

#include "core/analysis/groundwork.h"
#include "core/base/text.h"

#include <QSet>

namespace fabricast {
namespace {

/// An assumption: on a link this full, bursts that a fluid model does not see can be marked or paused.
constexpr double burstyLoad = 0.8;

Tally sumOfTallies(Tally a, Tally b) {
    return a || b ? Tally(a.value_or(0) + b.value_or(0)) : std::nullopt;
}

QString briefCount(double count) {
    return count < 1e6   ? formatNumber(count, Unit::Count)
           : count < 1e9 ? say("%1M", formatNumber(count / 1e6, Unit::None))
                         : say("%1G", formatNumber(count / 1e9, Unit::None));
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

void judgeBundle(BundleCounters& it, const BundleInfo& bundle, const JobsResult& prediction) {
    const auto conclude = [&](CounterVerdict verdict, const QString& finding) {
        it.verdict = verdict;
        it.finding = finding;
    };
    if (std::ranges::none_of(prediction.jobs, [](const JobResult& job) { return job.timing.has_value(); }))
        return conclude(CounterVerdict::Unjudged, say("No job runs, so there is no prediction."));
    const std::vector<float> loads = prediction.load.value(bundle.name);
    const double load = loads.empty() ? 0 : *std::ranges::max_element(loads);
    it.load = load;
    const Allowed allowed = allowedOn(bundle, prediction, load);
    const auto [pauses, marks, discards] = it.total;
    if (discards > 0.0 && !allowed.discards)
        conclude(CounterVerdict::Unexpected,
                 say("The model drops nothing here. Check the headroom, the MTU, and that both ends keep RoCE in the "
                     "lossless class."));
    else if (pauses > 0.0 && !bundle.spec.lossless)
        conclude(CounterVerdict::Unexpected, say("The design has PFC off here, and yet there are pause frames."));
    else if ((pauses > 0.0 && !allowed.pauses) || (marks > 0.0 && !allowed.marks))
        conclude(CounterVerdict::Unexpected,
                 say("The model has no queue here. Look for traffic that the study lacks, uneven hashing, or a slow "
                     "receiver further on."));
    else if (pauses > 0.0 || marks > 0.0 || discards > 0.0)
        conclude(CounterVerdict::Expected, allowed.queue    ? say("The model has a queue here too.")
                                           : discards > 0.0 ? say("The model loses packets here too.")
                                                            : say("The model has these cables nearly full, or pauses "
                                                                  "that can reach them."));
    else if (allowed.queue && pauses && marks)
        conclude(CounterVerdict::Missing,
                 say("The model has a queue here. Either the jobs did not run, the queue is on a cable that was not "
                     "read, or ECN and PFC are off."));
    else if (allowed.queue)
        conclude(CounterVerdict::Unjudged, say("The model has a queue here. Read both pauses and marks to check it."));
    else
        conclude(CounterVerdict::Quiet, say("The model has no queue here either."));
}

QString someOf(const QStringList& names) {
    constexpr qsizetype mostNamed = 5;
    return names.size() <= mostNamed
               ? listed(names)
               : say("%1 and %2 more", names.first(mostNamed).join(", "), names.size() - mostNamed);
}

void describeMisfits(CounterCheck& check, const CounterReadings& readings) {
    QSet<QString> unknown;
    QStringList cableless;
    qsizetype spare = 0;
    for (qsizetype row = 0; row < readings.ports.size(); ++row) {
        const PortCounters& port = readings.ports[row];
        const PlacedPort& placed = check.ports[row];
        if (!placed.device && !unknown.contains(port.device)) {
            unknown.insert(port.device);
            check.unknownDevices.append(port.device);
        } else if (placed.device && !placed.cable && port.countedAnything()) {
            cableless.append((port.device + ' ' + port.port).trimmed());
        } else if (placed.device && !placed.cable) {
            ++spare;
        }
    }
    QStringList named = check.unknownDevices;
    if (named.removeAll(QString()) > 0)
        check.misfits.append(
            say("Some counters are left out, because the file does not say which device they are from."));
    if (!named.isEmpty())
        check.misfits.append(say("Left out, because no device of %1 has the name: %2.", check.option, someOf(named)));
    if (!cableless.isEmpty())
        check.misfits.append(
            say("Counted for the device alone, because the cabling plan has no such port: %1.", someOf(cableless)));
    if (spare > 0)
        check.notes.append(counted(spare, "%1 port that is not in the cabling plan counted nothing.",
                                   "%1 ports that are not in the cabling plan counted nothing."));
}

QString summaryOfCounters(const CounterCheck& check) {
    const auto matched = std::ranges::count_if(check.ports, [](const PlacedPort& it) { return it.cable.has_value(); });
    QStringList sentences;
    if (!check.unknownDevices.isEmpty())
        sentences.append(
            counted(check.unknownDevices.size(), "%1 device is not matched.", "%1 devices are not matched."));
    QStringList differing;
    for (const BundleCounters& bundle : check.bundles)
        if (bundle.differs())
            differing.append(bundle.bundle.text);
    if (!differing.isEmpty())
        sentences.append(say("The counters differ from the prediction on %1.", someOf(differing)));
    else if (std::ranges::count(check.bundles, CounterVerdict::Unjudged, &BundleCounters::verdict) <
             check.bundles.size())
        sentences.append(say("No counter on a cable contradicts the prediction."));
    sentences.append(say("Ports on a cable of the design: %1 of %2.", matched, check.ports.size()));
    return sentences.join(' ');
}

/// A NIC that pauses its switch is where a storm starts.
void nameLoudestHost(CounterCheck& check, const Network& network, const CounterReadings& readings,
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
        check.notes.prepend(
            say("Of the servers, %1 sent the most pause frames on one port: %2. A storm starts at a NIC "
                "that cannot keep up.",
                network.refOf(loudest.second).text(), formatNumber(loudest.first, Unit::Count)));
}

} // namespace

void Counted::add(const Counted& other) {
    *this = {sumOfTallies(pauses, other.pauses), sumOfTallies(marks, other.marks),
             sumOfTallies(discards, other.discards)};
}

QString Counted::text() const {
    QStringList parts;
    if (pauses > 0.0)
        parts.append(say("pauses %1", briefCount(pauses.value_or(0))));
    if (marks > 0.0)
        parts.append(say("marks %1", briefCount(marks.value_or(0))));
    if (discards > 0.0)
        parts.append(say("discards %1", briefCount(discards.value_or(0))));
    return parts.isEmpty() ? say("none counted") : parts.join(", ");
}

QString keyOfVerdict(CounterVerdict verdict) {
    return std::array{"quiet", "expected", "unexpected", "missing", "unjudged"}.at(static_cast<std::size_t>(verdict));
}

QString labelOfVerdict(CounterVerdict verdict) {
    switch (verdict) {
    case CounterVerdict::Quiet:
    case CounterVerdict::Expected: return say("As expected");
    case CounterVerdict::Unexpected: return say("Unexpected");
    case CounterVerdict::Missing: return say("Queue not seen");
    case CounterVerdict::Unjudged: break;
    }
    return say("Cannot tell");
}

CounterCheck checkCounters(const Project& project, int option, const JobsResult& prediction,
                           const CounterReadings& readings, const CounterNaming& naming) {
    const Network network(project.catalog, project.options[option]);
    const PortPlan plan(network);
    const PortMatches matches = matchPorts(network, plan, readings, naming);
    CounterCheck check{.option = network.option().name, .notes = matches.notes};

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
    nameLoudestHost(check, network, readings, matches);
    describeMisfits(check, readings);
    check.summary = summaryOfCounters(check);
    return check;
}

} // namespace fabricast
