#pragma once

#include "core/analysis/burst/capacity.h"
#include "core/analysis/groundwork.h"

/// The bill of materials, the total cost, and what a standby and spare servers are worth. Prices are in US dollars.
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

/// The active circuits, as replication can use them.
CloudPath replicationPathOf(const Option& option);

/// Nothing where the study has no data to protect.
std::optional<DisasterResult> analyzeDisaster(const Groundwork& ground);

/// Nothing where the study has no service.
std::optional<InferenceResult> analyzeInference(Groundwork& ground);

/// Takes a result with the cost, the jobs, the storms, the goodput, the disaster and the inference service.
TotalResult totalCostOf(const Groundwork& ground, const Result& result);

} // namespace fabricast
