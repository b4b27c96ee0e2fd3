// The search and the uncertainty study on the two-hall study. The peer is the plain way to the same answer: each
// design or sample analysed whole and on its own. It is timed on a part of them, and scaled.
#include "core/decision/search/fixes.h"
#include "core/decision/search/search.h"
#include "core/decision/uncertainty/uncertainty.h"
#include "core/formats/project/files.h"

#include <chrono>
#include <cstdio>
#include <ctime>

using namespace fabricast;

namespace {

struct Taken {
    double wall = 0;
    double cpu = 0;
};

template <class Run>
Taken timed(Run run) {
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t cpu = std::clock();
    run();
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
            static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC};
}

void timeSearch(const char* name, const Project& project) {
    Exploration found;
    const Taken own = timed([&] { found = explore(project, 0); });
    const SearchSpace space = searchSpaceOf(project, 0);
    constexpr qsizetype every = 23;
    int tried = 0;
    const Taken peer = timed([&] {
        for (qsizetype at = 0; at < space.fabrics.size(); at += every, ++tried)
            analyze(space.projectOf(space.fabrics[at], space.circuits.first()), 0);
    });
    std::printf("| %s | %d | %.1f s | %.1f s | %.1f s |\n", name, found.fabrics, own.wall * 1000 / found.fabrics,
                own.cpu * 1000 / found.fabrics, peer.cpu * 1000 / tried);
}

} // namespace

int main() try {
    const Project study = loadProject(":/projects/two-halls.json");
    std::puts("| 1,000 designs of 512 GPUs, target 10 s | Designs | Time | CPU | Peer's CPU |\n|---|--:|--:|--:|--:|");
    timeSearch("With the study's requirements", study);
    Project unbound = study;
    unbound.study.search.meetsQuestions = false;
    timeSearch("With none", unbound);

    std::puts("\n| On the two-hall study | Time | CPU | Peer's CPU |\n|---|--:|--:|--:|");
    const Taken ranges = timed([&] { uncertaintyOf(study); });
    std::printf("| Uncertainty, %d samples | %.1f s | %.1f s | %.1f s |\n", usualSamples, ranges.wall, ranges.cpu,
                timed([&] { compare(study); }).cpu * usualSamples);
    const Taken fixes = timed([&] { suggestFixes(study, 0); });
    std::printf("| Suggest fixes | %.1f s | %.1f s | |\n", fixes.wall, fixes.cpu);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
