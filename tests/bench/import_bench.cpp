// 16,384 GPUs on three tiers in each format, in CPU time. The peer is the format's own library, which only parses.
#include "core/formats/tables/csv_table.h"
#include "core/formats/topology/import.h"
#include "tests/core/formats/topology/site_files.h"

#include <QJsonDocument>

#include <yaml-cpp/yaml.h>

#include <cstdio>
#include <ctime>
#include <functional>

using namespace fabricast;

namespace {

double cpuSecondsOf(const std::function<void()>& run) {
    const std::clock_t start = std::clock();
    run();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void measure(const char* title, const QByteArray& content, const std::function<void(const QByteArray&)>& peer = {}) {
    Imported imported;
    const double own = cpuSecondsOf([&] { imported = importTopology(content, "site"); });
    const QString parsing = peer ? QString::asprintf("%.2f s", cpuSecondsOf([&] { peer(content); })) : QString();
    std::printf("| %s | %.1f MB | %lld | %lld | %.2f s | %s |\n", title, static_cast<double>(content.size()) / 1e6,
                static_cast<long long>(imported.gpus), static_cast<long long>(imported.listedCables), own,
                qPrintable(parsing));
}

} // namespace

int main() try {
    using namespace test;
    const SiteWires wires = wiresOf({.pods = 16, .blocks = 4, .servers = 32, .spines = 32, .links = 1, .cores = 32});
    SiteWires faulty = disguised(wires, 1);
    faulty.resize(faulty.size() - 100);
    const auto libcsv = [](const QByteArray& it) { readCsv(it); };
    std::printf("| %d cables, target 2 s | File | GPUs | Listed cables | Import | Parsing alone |\n"
                "|---|--:|--:|--:|--:|--:|\n",
                static_cast<int>(wires.size()));
    measure("ibnetdiscover", ibnetdiscoverOfSite(wires));
    measure("ibnetdiscover, shuffled, 100 cables missing", ibnetdiscoverOfSite(faulty));
    measure("iblinkinfo", iblinkinfoOfSite(wires));
    measure("iblinkinfo --line", iblinkinfoLines(wires, true));
    measure("LLDP", lldpOfSite(wires));
    measure("NVIDIA Air", airOfSite(wires), [](const QByteArray& it) { QJsonDocument::fromJson(it); });
    measure("Hedgehog", hedgehogOfSite(wires), [](const QByteArray& it) { YAML::LoadAll(it.constData()); });
    measure("DOT", dotOfSite(wires));
    measure("containerlab", containerlabOfSite(wires), [](const QByteArray& it) { YAML::Load(it.constData()); });
    measure("NetBox", netBoxOfSite(wires), libcsv);
    measure("CSV", csvOfSite(wires), libcsv);
    measure("Slurm", slurmOfSite(wires));
    measure("Slurm's YAML", slurmYamlOfSite(wires), [](const QByteArray& it) { YAML::Load(it.constData()); });
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
