#include "tests/fuzz/readers.h"

#include "core/analysis/parts.h"
#include "core/base/text.h"
#include "core/catalog/catalog_json.h"
#include "core/formats/flows/flow_case.h"
#include "core/formats/project/files.h"
#include "core/formats/project/project_json.h"
#include "core/formats/telemetry/counters.h"
#include "core/formats/telemetry/nccl_log.h"
#include "core/formats/telemetry/traffic_export.h"
#include "core/formats/topology/import.h"
#include "core/model/editing/catalog_import.h"
#include "tests/core/formats/tables/workbook_files.h"

#include <QTemporaryFile>

#include <cmath>

namespace fabricast::fuzz {
namespace {

void insist(bool holds, const char* claim) {
    if (!holds)
        throw std::logic_error(claim);
}

/// For what must work on anything that a reader has accepted.
template <class Check>
void insistOnResult(const Check& check, const char* claim) {
    try {
        insist(check(), claim);
    } catch (const InputError& error) {
        throw std::logic_error(std::string(claim) + ", but " + error.what());
    }
}

void insistThatItSaves(const Project& project) {
    insistOnResult([&] { return projectFromJson(projectToJson(project)) == project; }, "a project reopens equal");
}

void jsonProject(const QByteArray& input) {
    insistThatItSaves(projectFromJson(input));
}

void sqliteProject(const QByteArray& input) {
    QTemporaryFile file;
    insist(file.open() && file.write(input) == input.size() && file.flush(), "the scratch file is written");
    insistThatItSaves(loadProject(file.fileName()));
}

void catalog(const QByteArray& input) {
    const Catalog read = catalogFromJson(input);
    insistOnResult([&] { return catalogFromJson(catalogToJson(read)) == read; }, "a catalog reopens equal");
    insistOnResult([&] { return importCatalog(blankProject(), read).added.size() == read.size(); },
                   "a project takes every model");
}

void flowCase(const QByteArray& input) {
    const FlowCase read = flowFileFromJson(input).flowCase;
    for (const double finish : fluid::finishTimes(fluid::scheduleOf(read), read.until).value_or(std::vector<double>()))
        insist(finish >= 0, "no flow ends before time starts");
}

void quantity(const QByteArray& input) {
    bool accepted = false;
    for (int index = 0; index <= static_cast<int>(Unit::GpuHours); ++index) {
        const auto unit = static_cast<Unit>(index);
        try {
            const double value = parseNumber(QString::fromUtf8(input), unit);
            insist(std::isfinite(value) && !formatNumber(value, unit).isEmpty(), "a quantity is finite");
            const double slack = unit == Unit::Share && value > 1 ? 1e-14 * value : 0;
            insistOnResult([&] { return std::abs(parseNumber(formatExact(value, unit), unit) - value) <= slack; },
                           "an editor's text gives its value back");
            accepted = true;
        } catch (const InputError&) {
            // It may suit another unit.
        }
    }
    if (!accepted)
        throw InputError({}, "no unit takes it");
}

void part(const QByteArray& input) {
    static const Project site = loadProject(FABRICAST_SOURCE_DIR "/tests/fuzz/seeds/project-json/site.json");
    const Option& option = site.options.first();
    const Part read = parsePart(site.catalog, option, QString::fromUtf8(input));
    insist(exists(site.catalog, option, read), "the part exists");
    insistOnResult([&] { return parsePart(site.catalog, option, nameOf(read)) == read; }, "its name gives it back");
}

void ncclLog(const QByteArray& input) {
    for (const NcclRun& run : readNcclLog(input)) {
        insist(!run.title().isEmpty() && !run.points.isEmpty(), "a run has points");
        for (const MeasuredPoint& point : run.points)
            insist(point.time.value > 0 &&
                       std::isfinite(point.time.value + point.size.value + point.busBandwidth.value),
                   "a point is finite, and takes time");
    }
}

void traffic(const QByteArray& input) {
    const TrafficExport file = readTrafficExport(input);
    const auto check = [&](const ProfileChoices& choices) {
        const TrafficProfile profile = profileOf(file, choices);
        insist(profile.sample.value > 0 && !profile.summary().isEmpty(), "a profile has samples");
        for (const Gbps rate : profile.toCloud + profile.fromCloud)
            insist(std::isfinite(rate.value) && rate.value >= 0, "a rate is finite");
    };
    try {
        check({});
    } catch (const OpenChoice&) {
        check({.toCloud = 0, .unit = TrafficUnit(), .sample = Seconds(60), .decimalComma = true, .linkRate = Gbps(10)});
    }
}

/// The importer tells the format by itself, so the seeds decide which of its readers runs.
void topology(const QByteArray& input) {
    insistThatItSaves(importTopology(input, "site").project);
}

/// A checksum stops nearly every changed archive, so this one is built around the XML of a sheet.
void worksheet(const QByteArray& input) {
    topology(test::workbookOf({{"One", input}, {"Two", input}}, "<si><t>leaf1</t></si>"));
}

void counters(const QByteArray& input) {
    std::ignore = holdsCounters(input);
    for (const PortCounters& port : readCounters(input).ports)
        for (const Tally& tally : {port.pausesReceived, port.pausesSent, port.marks, port.discards})
            insist(std::isfinite(tally.value_or(0)) && tally.value_or(0) >= 0, "a count is finite");
}

} // namespace

std::span<const Reader> readers() {
    static constexpr std::array all{Reader{"project-json", jsonProject},
                                    Reader{"project-sqlite", sqliteProject},
                                    Reader{"catalog", catalog},
                                    Reader{"flow-case", flowCase},
                                    Reader{"quantity", quantity},
                                    Reader{"part", part},
                                    Reader{"nccl-log", ncclLog},
                                    Reader{"traffic", traffic},
                                    Reader{"ibnetdiscover", topology},
                                    Reader{"dot", topology},
                                    Reader{"containerlab", topology},
                                    Reader{"cable-list", topology},
                                    Reader{"workbook", topology},
                                    Reader{"worksheet", worksheet},
                                    Reader{"slurm", topology},
                                    Reader{"iblinkinfo", topology},
                                    Reader{"lldp", topology},
                                    Reader{"air", topology},
                                    Reader{"hedgehog", topology},
                                    Reader{"counters", counters}};
    return all;
}

} // namespace fabricast::fuzz
