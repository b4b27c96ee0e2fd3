#pragma once

#include "core/analysis/part.h"

namespace fabricast {

struct BundleFacts {
    int cables = 0;
    std::vector<bool> forwarding; ///< by cable: false where spanning tree or OTV holds it in reserve
    Gbps rate;                    ///< of each cable
};

struct Inventory {
    int gpus = 0;
    int servers = 0;
    int switches = 0;
    int links = 0;
    std::optional<double> oversubscription; ///< of the worst leaf or pod that has uplinks
    int layer2Hosts = 0;
    QMap<BundleId, BundleFacts> bundles;
    QMap<GroupId, double> oversubscriptionOf; ///< the worst leaf of a group, or the worst pod below its spines
};

} // namespace fabricast
