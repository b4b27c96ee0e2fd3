#include "core/present/decision/rollout_words.h"

namespace fabricast {

StageWords wordsOf(RolloutStage stage) {
    switch (stage) {
    case RolloutStage::Watch:
        return {say("Set up management and monitoring"),
                say("This comes first, so that each later step can be seen to work.")};
    case RolloutStage::Repair:
        return {say("Put servers and cables in order"),
                say("Faults hide the effect of every later step. Drain each server or cable before you touch it.")};
    case RolloutStage::Install:
        return {say("Install and cable the hardware"),
                say("Test new parts under load before jobs use them. Change one switch at a time where its peers can "
                    "carry the traffic, and keep the old parts until the acceptance tests pass.")};
    case RolloutStage::Guard:
        return {say("Set the switches' and NICs' safeguards"),
                say("These limit the harm of a fault, so they go in before any traffic moves. Try them on one leaf "
                    "and its servers first. To go back, restore the saved configuration.")};
    case RolloutStage::Tune:
        return {say("Change how traffic is spread"),
                say("Try it with one small job, and then with the others as they restart. To go back, restore the "
                    "old values.")};
    case RolloutStage::Route:
        return {say("Change the routing"),
                say("This interrupts traffic: checkpoint the jobs and take a maintenance window. First list the hosts "
                    "that rely on a shared subnet, and keep the old configuration at hand until the jobs run again.")};
    case RolloutStage::Bound:
        return {say("Change where pauses may travel"),
                say("A link without PFC drops what its buffer cannot hold, so this waits until congestion control and "
                    "routing are settled. Change both ends together and watch the discards. To go back, restore PFC "
                    "as it was.")};
    case RolloutStage::Connect:
        return {say("Bring up the cloud circuits"), say("Order them before the first step, because carriers take time. "
                                                        "Test each circuit under load while the present "
                                                        "ones still carry the service.")};
    case RolloutStage::Redirect:
        return {say("Move the cloud traffic"),
                say("Change the routes' preference at a quiet hour, and rehearse a failover at once. To go back, "
                    "restore the preference.")};
    case RolloutStage::Standby:
        return {say("Set up the standby"),
                say("It protects nothing until the first full copy has arrived. Rehearse a takeover after that.")};
    case RolloutStage::Retire: break;
    }
    return {say("Remove what is no longer needed"),
            say("This is the hardest step to undo. Drain each part first, and wait for a week of normal work before "
                "you take it out or end its contract.")};
}

} // namespace fabricast
