#pragma once

#include "tests/core/designs/fabrics.h"

namespace fabricast::test {

/// clos(2, 4, 1) with prices: servers of $10,000, 1 kW and 2 U, switches of $1,000, 100 W and 1 U, and cables of $100.
/// Four of its eight GPUs train, with 1 s of compute in a step, and an hour of one is worth $2.50.
inline Project pricedSite() {
    Project project = clos(2, 4, 1);
    ServerModel& server = project.catalog.servers[ModelId("one")];
    server.price = Money(10'000);
    server.watts = Watts(1'000);
    server.rackUnits = 2;
    SwitchModel& box = project.catalog.switches[ModelId("box")];
    box.price = Money(1'000);
    box.watts = Watts(100);
    box.rackUnits = 1;
    for (Bundle& bundle : optionOf(project).bundles)
        bundle.cablePrice = Money(100);
    jobOf(project).gpus = 4;
    jobOf(project).compute = Seconds(1);
    project.study.economics.gpuHour = Money(2.5);
    return project;
}

/// The same with 90 TB to protect, which change at 1 Gbit/s, and a standby behind a 10G circuit that loses nothing.
inline Project siteWithStandby(StandbyKind kind) {
    Project project = pricedSite();
    project.study.resilience = {.data = Gigabytes(90'000), .dailyChange = Gigabytes(10'800), .regions = "eu-*"};
    optionOf(project).standby = {.kind = kind, .region = "eu-central-1"};
    optionOf(project).circuits[CircuitId("dx")] = {
        .kind = CircuitKind::DirectHosted, .hall = HallId("a"), .loss = 0, .monthly = Money(2'000)};
    return project;
}

/// A site in which each setting of the economics, the resilience and the standby has something to act on.
inline Project busyWithMoney(StandbyKind kind) {
    Project project = siteWithStandby(kind);
    project.study.resilience.peakGpus = 4;
    project.study.economics = {.currency = Currency::Eur, .perDollar = 0.5, .choosesOptics = true};
    project.catalog.optics[ModelId("cheap")] = {.price = Money(1)};
    bundleOf(project, "up").cablePrice = Money(0);
    optionOf(project).fabric.watchdog = Milliseconds(0);
    return project;
}

} // namespace fabricast::test
