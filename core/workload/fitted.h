#pragma once

#include "core/base/units.h"

namespace fabricast {

/// What NCCL's source does not give, fitted to published runs. docs/method/validation.md names the runs, and gives the
/// error with each source left out of the fit in turn. Two more fitted figures, both Blackwell's, are in generation.h.
struct FittedConstants {
    /// What two NICs and their PCIe add to NCCL's figure for a network step. A bare RDMA write takes about 2.5 µs.
    Microseconds nicDelay{4.5};
    /// The least that a step takes with LL128, in a ring between servers.
    Microseconds ringStepWithLL128{4};
    /// How much slower the steps of a ring are past its first two domains, but with LL. NCCL counts 1.4 to 1.9.
    double plateau = 2;
    /// The share of its links' rate that an all-to-all between domains reaches.
    double allToAllShare = 0.9;
    /// Where switches sum, a NIC takes this many times as long as its rate allows...
    double summingTime = 1.22;
    /// ...and this much more for each doubling of the servers.
    double summingTimePerDoubling = 0.035;
};

} // namespace fabricast
