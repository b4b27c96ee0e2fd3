#pragma once

#include "core/analysis/cluster.h"

/// The bill of materials and the total cost. Prices are in US dollars.
namespace fabricast {

/// The cables and their optics.
QList<CostLine> cablesOf(const Cluster& cluster, const Economics& economics);

/// The devices, cables and optics.
QList<CostLine> hardwareOf(const Cluster& cluster);

/// The servers that are bought as spares.
QList<CostLine> spareLines(const Network& network, const QList<SparePool>& pools);

/// Every line of the bill but the spares and the cloud's charge for the burst, which need the jobs and the demand.
QList<CostLine> standingCostOf(const Cluster& cluster);

/// Fills in the ports and the racks of a bill whose lines are complete.
void countPortsAndRacks(const Cluster& cluster, CostResult& cost);

/// Takes a result with the cost, the jobs, the storms, the goodput, the disaster and the inference service.
TotalResult totalCostOf(const Cluster& cluster, const Result& result);

} // namespace fabricast
