#include "core/present/findings/wording.h"

namespace fabricast::checks {
namespace {

QString whatIsAsked(const FeatureAsked& it) {
    const QString groups = listedBriefly(it.groups);
    return it.feature == Feature::Balancing ? say("Balancing on %1 is set to \"%2\".", groups, labelOf(it.balancing))
           : it.feature == Feature::Reduction
               ? say("Job %1 counts on %2 to sum its data.", it.job, groups)
               : say("The NICs of %1 must place packets that arrive out of order.", groups);
}

QString cannotBeBought() {
    return say("The figures are for hardware that cannot be bought.");
}

QString whatItMoves(const SlowestNic& it) {
    return inTurn(it.rate < it.lineRate
                      ? say("The slowest NIC of %1 moves %2 of its %3.", it.server, it.rate, it.lineRate)
                      : QString(),
                  it.lost);
}

Words wording(const OfferAssumed& it) {
    return {
        inTurn(whatIsAsked(it.asked), say("Model %1 does not say whether it can, so it is taken to.", it.asked.model)),
        say("Check that with the maker, and state it in the catalog."),
        say("If it cannot, the design cannot be built.")};
}

Words wording(const NotOffered& it) {
    const QString cure = it.asked.feature == Feature::Balancing
                             ? say("Balance in a way that the switches have, or choose another model.")
                         : it.asked.feature == Feature::Reduction
                             ? say("Let the algorithm be chosen automatically, or choose switches that can sum.")
                             : say("Keep each flow on one path and use go-back-N, or choose other NICs.");
    const QString picked = it.fixPicks          ? say("Fix sets balancing to \"%1\".", labelOf(*it.fixPicks))
                           : it.fixFreesRouting ? say("Fix lets the routing follow what the hardware offers.")
                                                : QString();
    return {inTurn(whatIsAsked(it.asked), say("Model %1 does not offer that.", it.asked.model)), inTurn(cure, picked),
            cannotBeBought()};
}

Words wording(const CopyOmitsOffers& it) {
    return {say("The project's copy of %1 does not say what it offers, so the review goes by the built-in model.",
                it.model),
            say("Bring the copy up to date."), say("Until then, the figures count on something that it lacks.")};
}

Words wording(const CopyOmitsLatency& it) {
    return {say("The project's copy of %1 gives no latency, and the built-in model has %2.", it.model, it.builtIn),
            say("Bring the copy up to date."), say("The figures count %1 for each hop through it.", it.assumed)};
}

Words wording(const SlowStartUnoffered& it) {
    return {say("The NICs of %1 are set to TCP's slow start, which no RoCE NIC offers.", it.on),
            say("Run DCQCN on the NICs."), cannotBeBought()};
}

Words wording(const InfiniBandOverlay& it) {
    return {say("Bundle %1 has an overlay or aggregated cables, and InfiniBand has neither.", it.bundle),
            say("Let the subnet manager route over each cable."), cannotBeBought()};
}

Words wording(const GpuDirectOff& it) {
    return {say("GPUDirect is off on %1, so data is staged in host memory and crosses PCIe twice.", it.on),
            say("Turn GPUDirect RDMA on, and check that NCCL's log says GDRDMA."), whatItMoves(it.slowest)};
}

Words wording(const NicMisplaced& it) {
    return {say("On %1, some NICs reach their GPUs only over the link between the CPUs.", it.on),
            say("Move each NIC under the PCIe switch of its GPU. nvidia-smi topo -m shows where they are."),
            whatItMoves(it.slowest)};
}

Words wording(const SlowNic& it) {
    return {say("A NIC is slow on %1, and a ring goes at the pace of its slowest NIC.", it.on),
            say("Mend or replace the NIC and its cable."), whatItMoves(it.slowest)};
}

Words wording(const SlowGpu& it) {
    return {say("A GPU is slow on %1, and a job that runs there waits for it at each step.", it.on),
            say("Check its cooling and clocks, or replace it."),
            inTurn(say("Computing takes %1 as long there.", it.slowdown), it.lost)};
}

Words wording(const PcieShort& it) {
    return {say("In %1, PCIe feeds each NIC with %2, and the NICs run at %3.", it.group, it.fed, it.nicRate),
            say("Choose servers with a faster PCIe, or save on slower NICs and cables."),
            say("%1 of each NIC, and of the fabric behind it, goes unused.", percent(1 - it.fed / it.nicRate))};
}

Words wording(const TensorOffNvlink& it) {
    return {say(it.overNetwork ? _("Job %1 splits each layer over %2 GPUs, which are not all in one server or NVLink "
                                   "domain. They exchange data over the network at every layer.")
                               : _("Job %1 splits each layer over %2 GPUs that have no NVLink. They exchange data over "
                                   "PCIe at every layer."),
                it.job, it.gpus),
            say("Keep tensor parallelism within an NVLink domain, and split the model further by pipeline stages."),
            it.time.figure ? say("That takes %1 of each step (%2).", *it.time.figure, it.ofStep) : QString()};
}

Words wording(const ModelTooLarge& it) {
    return {say("Job %1 puts %2 of weights, gradients and optimiser state on a GPU that has %3.", it.job, it.needed,
                it.memory),
            say("Split the model over more GPUs by tensor, pipeline or expert parallelism, or choose GPUs with more "
                "memory."),
            say("It cannot run as described. Sharded parameters (FSDP) or offloading would add traffic that no figure "
                "includes.")};
}

Words wording(const WindowTooSmall& it) {
    return {say("Over %1, a round trip takes %2. Each channel of job %3 sends %4 in that time, which is %5 of what its "
                "NIC could.",
                it.bundle, it.roundTrip, it.job, it.window, it.ofNic),
            say("Set NCCL_IB_QPS_PER_CONNECTION to %1 and NCCL_BUFFSIZE to %2 (%3), or keep each job on one side.",
                QString::number(it.queuePairs), QString::number(std::llround(it.buffer.base())), Bytes(it.buffer)),
            toText(it.lost)};
}

Words wording(const NicsUnused& it) {
    if (it.uncabled)
        return {say("Some NICs of %1 have no cable, and a job goes at the pace of its poorest server.", it.on),
                say("Cable every NIC, or give the server model only those NICs that are on this fabric."),
                toText(it.lost)};
    return {say("Some ports of %1 are slower than the others, so NCCL leaves them out.", it.on),
            say("Mend or replace their cables and optics."), toText(it.lost)};
}

} // namespace

void wordHardware(const std::any& evidence, Words& words) {
    HardwareKinds::visit(evidence, [&](const auto& it) { words = wording(it); });
}

} // namespace fabricast::checks
