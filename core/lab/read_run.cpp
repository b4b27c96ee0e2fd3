#include "core/lab/engine_run.h"

namespace fabricast::lab {
namespace {

using Lane = fluid::LaneOutcome;

constexpr double bytesPerGigabit = Gbps(1).base();

/// What a rate adds up to between two times. Each of `rates` holds for the interval that ends at its time.
double amountBetween(std::span<const double> times, std::span<const double> rates, double from, double to) {
    double amount = 0;
    for (std::size_t at = 0; at < rates.size(); ++at)
        amount += rates[at] * std::max(0.0, std::min(times[at], to) - std::max(at == 0 ? 0 : times[at - 1], from));
    return amount;
}

Gbps meanBetween(std::span<const double> times, std::span<const double> rates, double from, double to) {
    return Gbps(to > from ? amountBetween(times, rates, from, to) / (to - from) / bytesPerGigabit : 0);
}

void addScaled(QList<double>& sum, std::span<const double> values, double factor) {
    sum.resize(std::max<qsizetype>(sum.size(), std::ssize(values)));
    for (qsizetype at = 0; at < std::ssize(values); ++at)
        sum[at] += values[at] * factor;
}

QList<double> listOfSamples(const std::vector<double>& values) {
    return {values.begin(), values.end()};
}

void keepEarliest(std::optional<Seconds>& earliest, double time) {
    if (time < (earliest ? earliest->value : fluid::never))
        earliest = Seconds(time);
}

void readLoad(Run& run, const Stage& stage, const fluid::FlowCase& flowCase, const fluid::QueueResult& result) {
    const double onset = stage.setup.onset.value;
    std::map<NodeIndex, double> sentBy;
    double finish = 0;
    NodeIndex last = 0;
    double delivered = 0;
    for (std::size_t at = 0; at < stage.flows.size(); ++at) {
        if (stage.flows[at].part == StagedFlow::Part::Victim)
            continue;
        const fluid::FlowOutcome& flow = result.flows[at];
        sentBy[stage.flows[at].from] += flowCase.flows[at].bytes;
        if (flow.finish > finish) {
            finish = flow.finish;
            last = stage.flows[at].from;
        }
        delivered += flow.delivered - amountBetween(result.times, flow.deliveryRates, 0, onset);
        addScaled(run.traces.senderRate, flow.sendRates, 1 / bytesPerGigabit);
        addScaled(run.traces.receivedRate, flow.deliveryRates, 1 / bytesPerGigabit);
    }
    for (double& rate : run.traces.senderRate)
        rate /= static_cast<double>(sentBy.size());

    Figures& it = run.figures;
    it.window = Seconds(std::max(0.0, std::min(finish, result.end) - onset));
    if (finish != fluid::never)
        it.finish = it.window = Seconds(finish - onset);
    it.throughput = Gbps(it.window.value > 0 ? std::max(0.0, delivered) / it.window.value / bytesPerGigabit : 0);
    if (stage.setup.experiment.scenario != Scenario::Canary)
        return;
    it.ideal =
        timeToSend(Bytes(sentBy[stage.receiver] * (1 + flowCase.header / flowCase.payload)), stage.setup.nicRate);
    // Each server sends 2 (n − 1) ÷ n of the message, which is what nccl-tests divides by the time.
    double sent = 0;
    for (const auto& [nic, bytes] : sentBy)
        sent += bytes;
    if (it.finish)
        it.busBandwidth = GBps(sent / stage.setup.experiment.senders.value_or(1) / it.finish->value / GBps(1).base());
    for (std::size_t at = 0; at < stage.flows.size(); ++at)
        if (stage.flows[at].from == last)
            addScaled(run.traces.slowestRate, result.flows[at].sendRates, 1 / bytesPerGigabit);
}

void readVictim(Run& run, const Stage& stage, const fluid::QueueResult& result) {
    const auto victim = std::ranges::find(stage.flows, StagedFlow::Part::Victim, &StagedFlow::part);
    if (victim == stage.flows.end())
        return;
    const std::vector<double>& rates = result.flows[victim - stage.flows.begin()].deliveryRates;
    const double onset = stage.setup.onset.value;
    run.figures.victimBefore = meanBetween(result.times, rates, onset / 2, onset);
    run.figures.victim = meanBetween(result.times, rates, onset, onset + run.figures.window.value);
    run.figures.victimAtEnd = meanBetween(result.times, rates, result.end - onset / 2, result.end);
    addScaled(run.traces.victimRate, rates, 1 / bytesPerGigabit);
}

/// Less than a byte dropped or queued is the arithmetic's rounding.
void readQueues(Run& run, const Network& network, const QueueCase& made, const fluid::QueueResult& result) {
    const Lane* deepest = nullptr;
    const Lane* dropping = nullptr;
    const Lane* marking = nullptr;
    const auto marks = [](const Lane* lane) {
        return lane == nullptr ? 0 : std::accumulate(lane->markedShares.begin(), lane->markedShares.end(), 0.0);
    };
    for (const Lane& lane : result.lanes) {
        if (network.isSwitch(network.tail(made.links[lane.link])) &&
            lane.peakQueue > (deepest ? deepest->peakQueue : 1))
            deepest = &lane;
        if (lane.dropped > (dropping ? dropping->dropped : 1))
            dropping = &lane;
        if (marks(&lane) > marks(marking))
            marking = &lane;
    }
    const QList<double> nothing(std::ssize(result.times));
    run.traces.queue = deepest ? listOfSamples(deepest->queues) : nothing;
    run.traces.marked = marking ? listOfSamples(marking->markedShares) : nothing;
    run.figures.markedShare = result.markedShare;
    if (deepest != nullptr) {
        run.figures.peakQueue = Bytes(deepest->peakQueue);
        run.figures.deepestPort = portOf(network, made.links[deepest->link]);
    }
    if (dropping != nullptr) {
        run.figures.dropped = Bytes(result.dropped);
        run.figures.droppingPort = portOf(network, made.links[dropping->link]);
        const auto pfc = made.flowCase.settingsOf(dropping->link, dropping->trafficClass).pfc;
        run.figures.headroomShort = pfc && pfc->heeded && dropping->watchdogFired == fluid::never &&
                                    dropping->peakHeld >= pfc->xoff + 0.99 * pfc->headroom;
    }
}

void readPauses(Run& run, const Network& network, const QueueCase& made, const fluid::QueueResult& result) {
    std::vector<const Lane*> paused;
    for (const Lane& lane : result.lanes)
        if (lane.paused > 0)
            paused.push_back(&lane);
    std::ranges::stable_sort(paused, {}, &Lane::firstPaused);

    Figures& it = run.figures;
    run.traces.paused = QList<double>(std::ssize(result.times));
    for (const Lane* lane : paused) {
        const LinkIndex link = made.links[lane->link];
        run.traces.ports.append({portOf(network, link), Seconds(lane->paused), listOfSamples(lane->pausedShares)});
        ++it.pausedPorts;
        it.pausedNics += network.isSwitch(network.tail(link)) ? 0 : 1;
        keepEarliest(it.firstPause, lane->firstPaused);
        keepEarliest(it.watchdogFired, lane->watchdogFired);
        if (lane->paused > it.paused.value) {
            it.paused = Seconds(lane->paused);
            run.traces.paused = run.traces.ports.last().shares;
        }
    }
}

} // namespace

Run readRun(const Network& network, const Stage& stage, const QueueCase& made, const fluid::QueueResult& result) {
    Run run{.setup = stage.setup};
    run.traces.times = listOfSamples(result.times);
    readLoad(run, stage, made.flowCase, result);
    readVictim(run, stage, result);
    readQueues(run, network, made, result);
    readPauses(run, network, made, result);
    if (result.deadlock)
        run.figures.deadlock = Seconds(result.deadlock->at);
    run.figures.cutShort = result.ending == fluid::QueueEnding::OutOfWork;
    return run;
}

} // namespace fabricast::lab
