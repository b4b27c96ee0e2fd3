#pragma once

#include "core/analysis/groundwork.h"

/// The bill of materials and the total cost. Prices are in US dollars.
namespace fabricast {

/// The cables and their optics.
QList<CostLine> cablesOf(const Groundwork& ground, const Economics& economics);

/// The devices, cables and optics.
QList<CostLine> hardwareOf(const Groundwork& ground);

/// The servers that are bought as spares.
QList<CostLine> spareLines(const Network& network, const QList<SparePool>& pools);

/// Every line of the bill but the spares and the cloud's charge for the burst, which need the jobs and the demand.
QList<CostLine> standingCostOf(const Groundwork& ground);

/// Fills in the ports and the racks of a bill whose lines are complete.
void countPortsAndRacks(const Groundwork& ground, CostResult& cost);

/// Takes a result with the cost, the jobs, the storms, the goodput, the disaster and the inference service.
TotalResult totalCostOf(const Groundwork& ground, const Result& result);

} // namespace fabricast
