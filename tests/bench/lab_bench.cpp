// The lab on the two-hall study, in CPU time. The peer is the same case stepped once for every packet's time with
// nothing skipped, which is the least that a packet-level simulator must do.
#include "core/formats/project/files.h"
#include "core/lab/engine_run.h"
#include "core/lab/tuner.h"

#include <cstdio>
#include <ctime>

using namespace fabricast;

namespace {

template <class Run>
double cpuSecondsOf(Run run) {
    const std::clock_t start = std::clock();
    run();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double timePacketSteps(const Project& project, int option, const lab::Experiment& incast, Seconds duration) {
    const Network network(project.catalog, project.options[option]);
    const Forwarding forwarding(network);
    const lab::Stage staged = lab::stage(forwarding, incast);
    fluid::FlowCase flowCase = lab::caseOf(forwarding, staged, project.study.seed).flowCase;
    flowCase.until = duration.value;
    const Seconds packet = timeToSend(Bytes(flowCase.payload + flowCase.header), staged.setup.nicRate);
    return cpuSecondsOf([&] { lab::runCase(flowCase, {.step = packet.value, .skipsAhead = false}, {}); });
}

} // namespace

int main() try {
    const Project project = loadProject(":/projects/two-halls.json");
    // The first tenth of a run comes before the incast.
    const Milliseconds duration(100 / 0.9);
    const lab::Experiment incast{.senders = 64, .duration = duration};
    std::puts("| 100 ms of a 64-to-1 incast, target 1 s | Fabricast | Peer |\n|---|--:|--:|");
    for (const char* name : {"Today", "Contained"}) {
        const int option = project.indexOf(OptionId(name)).value_or(0);
        const double own = cpuSecondsOf([&] { lab::runExperiment(project, option, incast); });
        std::printf("| %s | %.2f s | %.2f s |\n", name, own, timePacketSteps(project, option, incast, duration));
    }

    std::puts("\n| With its defaults, on Today | Time |\n|---|--:|");
    for (const lab::Scenario scenario : {lab::Scenario::Incast, lab::Scenario::StuckNic, lab::Scenario::SlowReceiver,
                                         lab::Scenario::StorageBurst, lab::Scenario::Canary})
        std::printf("| %s, six controls | %.2f s |\n", qPrintable(labelOf(scenario)), cpuSecondsOf([&] {
                        lab::runExperiment(project, 0, {scenario});
                        lab::runOtherControls(project, 0, {scenario});
                    }));
    std::printf("| Inference, 20 cases | %.2f s |\n",
                cpuSecondsOf([&] { lab::runInference(project, 0, {lab::Scenario::Inference}); }));
    std::printf("| The tuner | %.2f s |\n", cpuSecondsOf([&] { lab::tune(project, 0); }));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
