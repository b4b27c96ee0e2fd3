#include "core/workload/protocol.h"

#include "core/network/wire.h"
#include "core/workload/generation.h"

#include <cmath>

namespace fabricast {
namespace {

/// In microseconds, by protocol. From NVIDIA/nccl, src/graph/tuning.cc.
struct StepLatencies {
    std::array<double, 3> launch;
    std::array<double, 3> nvlink;
    std::array<double, 3> pcie;
    std::array<double, 3> network;
};

constexpr StepLatencies ringLatencies{{6.6, 14, 8.4}, {0.6, 1.9, 3.4}, {1, 2.5, 5.7}, {2.7, 4, 14}};
constexpr StepLatencies treeLatencies{{6.8, 14, 8.4}, {0.6, 1.25, 4}, {1, 1.9, 4}, {5, 8.5, 14}};

/// One pass through the NVLink switches' reduction, one network step of the tree that joins such passes, and one pass
/// through switches that sum.
constexpr double nvlinkReductionLatency = 25;
constexpr double nvlinkTreeStep = 20.9;
constexpr double switchReductionLatency = 31;

/// What a CPU takes to post a message to the network (getNetOverhead): 2 µs on AMD's and 1 µs on others. The catalog
/// does not name the CPU, so the slower is taken. Simple also flushes and signals, which NCCL counts as three posts.
constexpr std::array<double, 3> postingTime{2, 2, 6};

/// Sends between pairs use LL up to 16 KiB (NCCL_P2P_LL_THRESHOLD) on each of two channels.
constexpr Bytes mostSentWithLL(32'768);

/// A send across the network goes in chunks of this size (NCCL_P2P_NET_CHUNKSIZE).
constexpr Bytes sendChunk(131'072);

/// A GPU works on this many sends at once (NCCL_MAX_DEV_WORK_P2P_PER_BATCH), and PXN posts as many as one.
constexpr double sendsInBatch = 8;

/// The channels that NCCL's search finds for a server with eight NICs, and the most that NVLink has room for.
constexpr double usualChannels = 8;
constexpr double mostChannels = 16;

/// NVLS joins domains through at most this many of their GPUs (NCCL_MAX_NVLS_ARITY).
constexpr double mostNvlsHeads = 32;

/// LL sends a flag with every 4 bytes of data, and LL128 one with every 120. In a tree LL does worse still, and so does
/// LL128 inside one domain.
constexpr std::array<double, 3> dataShare{0.5, 120.0 / 128, 1};
constexpr double treeShareWithLL = 1 / 3.8;
constexpr double insideTreeShareWithLL128 = 7.0 / 9;

/// The least and the most that one channel moves at a time (calcCollChunking in src/enqueue.cc).
struct Chunks {
    double leastKiB = 0;
    double mostKiB = 0;
};

constexpr std::array<Chunks, 3> treeChunks{{{32, 32}, {32, 576}, {512, 512}}};
constexpr Chunks nvlsChunks{32, 128};
constexpr Chunks wideNvlsChunks{32, 64}; // from four domains
constexpr Chunks nvlinkSendChunks{0, 512};

constexpr std::size_t rowOf(Protocol protocol) {
    return static_cast<std::size_t>(protocol);
}

bool isInRacks(const Schedule& schedule) {
    return schedule.gpusPerDomain() > mostGpusInServer;
}

/// As NCCL's search counts them. It then runs each twice.
double searchedChannels(const Schedule& schedule) {
    const double copied = std::min(usualChannels, schedule.channels * generationOf(schedule.nvlink).channelCopies);
    return std::clamp(schedule.channels, copied, mostChannels);
}

/// The most bus bandwidth that LL reaches (llMaxBws). Between domains that depends on the CPU, and Intel's is taken.
GBps mostWithLL(const Schedule& schedule) {
    if (schedule.domains == 1)
        return generationOf(schedule.nvlink).mostWithLL;
    return GBps(schedule.domains == 2 ? 39 : 20.4);
}

/// A GPU in a tree between domains sums up to three inputs, which bounds each channel. Without NVLink nothing tells the
/// generation, so no bound is taken.
double treeChannelTime(const Schedule& schedule, TreeChannel channel) {
    if (schedule.domains == 1 || schedule.nvlink.value == 0)
        return 0;
    return 2 / ((schedule.domains == 2 ? channel.onTwo : channel.onMore).base() * searchedChannels(schedule));
}

/// The time for each byte at the busiest NIC, or on its PCIe.
double timeAtNics(const Phase& phase) {
    return std::max(phase.hostTime, phase.nicTime * wireFactor(phase.transport, Overlay::None, largestPayload));
}

/// `onLinks` is the time for each byte on the tree's slowest link.
double treeTimePerByte(const Schedule& schedule, Protocol protocol, double onLinks) {
    const Generation gpu = generationOf(schedule.nvlink);
    const double full = std::max(onLinks / schedule.phases.front().efficiency, treeChannelTime(schedule, gpu.tree));
    if (protocol == Protocol::LL128)
        return std::max(full / (schedule.domains == 1 ? insideTreeShareWithLL128 : dataShare.at(rowOf(protocol))),
                        treeChannelTime(schedule, gpu.treeWithLL128));
    return protocol == Protocol::LL ? full / treeShareWithLL : full;
}

double summingTimePerByte(const Schedule& schedule) {
    return timeAtNics(schedule.phases.front()) *
           (schedule.fitted.summingTime + schedule.fitted.summingTimePerDoubling * std::log2(schedule.domains));
}

/// The time for each byte that NCCL's own work needs, however good the fabric is.
double leastTimePerByte(const Schedule& schedule, Protocol protocol) {
    const double capped =
        protocol == Protocol::LL ? busFactor(schedule.collective, schedule.ranks) / mostWithLL(schedule).base() : 0;
    if (schedule.method == Method::Tree)
        return std::max(capped, treeTimePerByte(schedule, protocol, idealPace(schedule.phases.front()).timePerByte));
    return schedule.method == Method::InNetwork ? summingTimePerByte(schedule) : capped;
}

/// The bytes that all channels move in one round. NCCL shrinks its chunks until a message makes about four rounds.
double roundOf(Bytes size, double channels, Chunks chunks) {
    return std::min(size.value,
                    std::clamp(size.value / 4, channels * chunks.leastKiB * 1024, channels * chunks.mostKiB * 1024));
}

/// A stage of a pipeline passes a chunk on only when it has all of it, so the first round pays for every stage.
Seconds fillingTimeOf(const Schedule& schedule, Protocol protocol, Bytes size) {
    const Phase& phase = schedule.phases.front();
    const double gpus = schedule.gpusPerDomain();
    if (schedule.method == Method::Tree) {
        const Chunks chunks = treeChunks.at(rowOf(protocol));
        const double between = roundOf(size, 2 * searchedChannels(schedule), chunks) * phase.networkSteps *
                               treeTimePerByte(schedule, protocol, timeAtNics(phase));
        if (protocol != Protocol::Simple) // over NVLink, the others pass on each line as it comes
            return Seconds(between);
        const double channels = schedule.domains == 1 || isInRacks(schedule) ? mostChannels : usualChannels;
        return Seconds(between + roundOf(size, 2 * channels, chunks) * phase.insideSteps * phase.insideTime);
    }
    if (schedule.method == Method::NvlinkTree) {
        // A scatter, a gather, and each step of a tree that carries half of the round.
        const double channels = generationOf(schedule.nvlink).nvlsChannels * std::min(gpus, mostNvlsHeads);
        return Seconds(roundOf(size, channels, schedule.domains < 4 ? nvlsChunks : wideNvlsChunks) *
                       (2 + phase.networkSteps / 2) * idealPace(phase).timePerByte / phase.efficiency);
    }
    if (schedule.collective == Collective::AllToAll && schedule.domains == 1) // it starts afresh with each peer
        return Seconds(roundOf(size / gpus, 2 * mostChannels, nvlinkSendChunks) * gpus * phase.insideTime);
    return Seconds(0);
}

double insideStep(const Schedule& schedule, const Phase& phase, Protocol protocol) {
    const std::size_t row = rowOf(protocol);
    const StepLatencies& steps = phase.treeSteps ? treeLatencies : ringLatencies;
    const double overNvlink =
        protocol == Protocol::LL ? generationOf(schedule.nvlink).llStep.value : steps.nvlink.at(row);
    const double step = schedule.nvlink.value > 0 ? overNvlink : steps.pcie.at(row);
    if (schedule.domains == 1 || phase.treeSteps || isInRacks(schedule))
        return step;
    // A ring that spans servers posts a message in every step.
    return std::max(step, protocol == Protocol::LL128 ? schedule.fitted.ringStepWithLL128.value : postingTime.at(row));
}

double networkStep(const Schedule& schedule, const Phase& phase, Protocol protocol) {
    // Simple waits for the NIC a second time, to flush what it wrote.
    const double nics = schedule.fitted.nicDelay.value * (protocol == Protocol::Simple ? 2 : 1);
    if (schedule.method == Method::NvlinkTree)
        return nics + nvlinkTreeStep;
    if (schedule.method == Method::InNetwork)
        return nics + switchReductionLatency;
    // With one GPU in each domain, NCCL counts a ring's step as a tree's.
    const bool isBare = schedule.method != Method::Direct && schedule.gpusPerDomain() == 1;
    return nics + (phase.treeSteps || isBare ? treeLatencies : ringLatencies).network.at(rowOf(protocol));
}

struct Latencies {
    Seconds exposed;
    Seconds overlapped; ///< passes while data moves
};

/// In an all-to-all, each GPU's thread on the CPU posts a send and a receive for every GPU outside its domain. Data
/// waits for the first batch. The smallest sends are measured to cost one post each, and those of a whole chunk
/// Simple's three.
Latencies postingLatencies(const Schedule& schedule, Bytes size) {
    if (schedule.collective != Collective::AllToAll)
        return {};
    const double outside = schedule.ranks - schedule.gpusPerDomain();
    const double first = std::min(outside, sendsInBatch);
    const double posts = outside / (schedule.nvlink.value > 0 ? std::min(schedule.gpusPerDomain(), sendsInBatch) : 1);
    const double filled = std::min(1.0, size / schedule.ranks / sendChunk);
    const Seconds each = Microseconds(2 * std::lerp(postingTime.front(), postingTime.back(), filled));
    return {each * first, each * std::max(0.0, posts - first)};
}

/// Between servers, a ring's buffers let its far steps pass while the NICs are busy. In racks NVLink sets the pace, so
/// no step has time to spare.
Latencies latenciesOf(const Schedule& schedule, std::span<const Pace> paces, Protocol protocol, Bytes size) {
    Latencies total = postingLatencies(schedule, size);
    Seconds& far = isInRacks(schedule) ? total.exposed : total.overlapped;
    for (std::size_t index = 0; index < schedule.phases.size(); ++index) {
        const Phase& phase = schedule.phases[index];
        const double launch = schedule.method == Method::NvlinkTree
                                  ? nvlinkReductionLatency
                                  : (phase.treeSteps ? treeLatencies : ringLatencies).launch.at(rowOf(protocol));
        const double inside = insideStep(schedule, phase, protocol);
        const double network = networkStep(schedule, phase, protocol);
        const double farShare = phase.farNetworkSteps / std::max(1.0, phase.farNetworkSteps + phase.networkSteps);
        total.exposed += Microseconds(launch + phase.insideSteps * inside + phase.networkSteps * network);
        total.exposed += paces[index].flight * (1 - farShare);
        far += Microseconds((phase.farInsideSteps * inside + phase.farNetworkSteps * network) *
                            (protocol == Protocol::LL ? 1 : schedule.fitted.plateau));
        far += paces[index].flight * farShare;
    }
    return total;
}

/// The overlapped latency and the transfer combine as the root of their squares: the longer dominates, and where they
/// are similar each delays the other at times.
Seconds timeWith(const Schedule& schedule, std::span<const Pace> paces, Protocol protocol, Bytes size,
                 TimeRatios ratios) {
    const auto [exposed, overlapped] = latenciesOf(schedule, paces, protocol, size);
    const double waiting = overlapped.value * ratios.latency;
    const double moving = transferTimeOf(schedule, paces, protocol, size).value * ratios.transfer;
    return (exposed + fillingTimeOf(schedule, protocol, size)) * ratios.latency +
           Seconds(std::sqrt(waiting * waiting + moving * moving));
}

/// Switches reduce only with Simple. LL128 needs NVLink. Sends between pairs use LL only if they are small, and
/// not across the network, where NCCL_ALLOC_P2P_NET_LL_BUFFERS is off by default.
bool canUse(const Schedule& schedule, Protocol protocol, Bytes size) {
    if (protocol == Protocol::Simple)
        return true;
    if (schedule.method == Method::Direct) {
        const Bytes each = schedule.collective == Collective::AllToAll ? size / schedule.ranks : size;
        return protocol == Protocol::LL && schedule.domains == 1 && each <= mostSentWithLL;
    }
    if (schedule.method == Method::InNetwork || schedule.method == Method::NvlinkTree)
        return false;
    return protocol == Protocol::LL || schedule.nvlink.value > 0;
}

} // namespace

QString protocolName(Protocol protocol) {
    constexpr std::array names{"LL", "LL128", "Simple"};
    return names.at(rowOf(protocol));
}

Pace idealPace(const Phase& phase) {
    return {std::max(phase.insideTime, timeAtNics(phase)), phase.leastFlight};
}

std::vector<Pace> idealPaces(const Schedule& schedule) {
    std::vector<Pace> paces;
    std::ranges::transform(schedule.phases, std::back_inserter(paces), idealPace);
    return paces;
}

Seconds transferTimeOf(const Schedule& schedule, std::span<const Pace> paces, Protocol protocol, Bytes size) {
    double timePerByte = 0;
    for (std::size_t index = 0; index < schedule.phases.size(); ++index) {
        const Phase& phase = schedule.phases[index];
        const double share = phase.efficiency * dataShare.at(rowOf(protocol)) *
                             (phase.exchanges.empty() ? 1 : schedule.fitted.allToAllShare);
        const double waiting = protocol == Protocol::LL ? phase.roundTripsWithLL * paces[index].roundTrip.value : 0;
        timePerByte += std::max(paces[index].timePerByte / share, waiting);
    }
    return Seconds(size.value * std::max(timePerByte, leastTimePerByte(schedule, protocol)));
}

/// On a thin or long link, the protocol that NCCL leaves can be slower than the one that it takes up. The time then
/// stays level until the new one reaches it, so that a larger message is never quicker.
Seconds collectiveTimeOf(const Schedule& schedule, std::span<const Pace> paces, Protocol protocol, Bytes size,
                         TimeRatios ratios) {
    Seconds time = timeWith(schedule, paces, protocol, size, ratios);
    for (const Protocol left : {Protocol::LL, Protocol::LL128})
        if (const Bytes last = schedule.lastWith.at(rowOf(left)); left < protocol && last.value > 0 && last < size)
            time = std::max(time, timeWith(schedule, paces, left, last, ratios));
    return time;
}

Pick pickFor(std::span<const Schedule> schedules, Bytes size) {
    Pick best;
    Seconds least(std::numeric_limits<double>::infinity());
    for (std::size_t index = 0; index < schedules.size(); ++index) {
        const Schedule& schedule = schedules[index];
        const std::vector<Pace> paces = idealPaces(schedule);
        for (const Protocol protocol : {Protocol::Simple, Protocol::LL128, Protocol::LL}) {
            if (!canUse(schedule, protocol, size))
                continue;
            if (const Seconds taken = timeWith(schedule, paces, protocol, size, {}); taken < least) {
                least = taken;
                best = {index, protocol};
            }
        }
    }
    return best;
}

void noteChangesOfProtocol(std::span<Schedule> schedules) {
    constexpr double largestPower = 44;
    for (std::size_t index = 0; index < schedules.size(); ++index) {
        for (const Protocol protocol : {Protocol::LL, Protocol::LL128}) {
            double low = 0;
            double high = largestPower;
            while (high - low > 1e-6) {
                const double middle = (low + high) / 2;
                const Pick own = pickFor(schedules.subspan(index, 1), Bytes(std::exp2(middle)));
                (own.protocol <= protocol ? low : high) = middle;
            }
            const Bytes last(std::exp2(low));
            if (const Pick pick = pickFor(schedules, last); pick.schedule == index && pick.protocol == protocol)
                schedules[index].lastWith.at(rowOf(protocol)) = last;
        }
    }
}

} // namespace fabricast
