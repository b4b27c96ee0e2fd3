#pragma once

#include "core/analysis/analyze.h"

/// Small designs whose answers can be worked out by hand.
namespace fabricast::test {

/// Wire bytes for each payload byte of RoCE: 82 bytes of headers on 4,096.
constexpr double roceWire = 4178.0 / 4096;

/// Groups gpu, leaf and spine with bundles access and up: one-GPU servers, every cable 100G, adaptive balancing, and a
/// ring all-reduce of 1 GB on all of them.
Project clos(int leaves, int serversPerLeaf, int spines);

/// Halls a and b of eight-GPU servers on 400G rails, each with groups gpu-, leaf- and spine-, joined by bundle "wan" of
/// one 1 km cable for each of four pairs of spines. The job is a ring all-reduce of 1 GB.
Project railHalls(int serversPerHall = 4);

/// Switches sw[0] to sw[n-1] in a loop (bundle "loop"), each with one server.
Project switchLoop(int switches);

Option& optionOf(Project& project);
Job& jobOf(Project& project);
Bundle& bundleOf(Project& project, const char* name);
void setOverride(Project& project, const char* device, const char* key, const Value& value);

/// One section for the first option, after checking that the project is valid.
Result answer(const Project& project, Section section, const std::optional<DeviceRef>& origin = {},
              const QStringList& fail = {});

/// Gives a result a copy of its own of one section, which a test can then change.
template <class T>
T& edited(Shared<T>& section) {
    section = T(*section);
    return const_cast<T&>(*section);
}

JobTiming timingOf(const Project& project, int job = 0);

/// The time of a collective less the latency of its steps.
double transferTime(const Project& project, int job = 0);

} // namespace fabricast::test

#define QNEAR(actual, expected, share)                                                                                 \
    QVERIFY2(std::abs((actual) - (expected)) <= std::abs(expected) * (share),                                          \
             qPrintable(QString("%1 is not %2").arg(actual, 0, 'g', 10).arg(expected, 0, 'g', 10)))
