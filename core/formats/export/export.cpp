#include "core/analysis/analyze.h"
#include "core/base/error.h"
#include "core/formats/export/writers.h"
#include "core/present/sheets.h"

#include <QFileInfo>
#include <QLocale>

namespace fabricast {
namespace {

/// Twice the cables of 131,072 GPUs in three tiers, and as many rows as a spreadsheet takes.
constexpr CableIndex mostCablesExported = 1'000'000;

Exported billOf(const Project& project, const ExportRequest& request, const Work& work) {
    Request cost;
    cost.sections = {};
    cost.sections.add(Section::Cost);
    QList<Result> results;
    for (int option = 0; option < project.options.size(); ++option)
        if (request.option.value_or(option) == option)
            results.append(analyze(project, option, cost, work));
    return exportSheets(request.path, billSheets(results));
}

} // namespace

QList<ExportFormat> exportFormats() {
    return {{ExportKind::Cables, "cables", say("Cabling plan"), {"xlsx", "csv"}},
            {ExportKind::Dot, "dot", say("Graphviz DOT"), {"dot", "gv"}},
            {ExportKind::Containerlab, "containerlab", say("Containerlab topology"), {"yml", "yaml"}},
            {ExportKind::Slurm, "slurm", say("Slurm topology"), {"conf", "yaml"}},
            {ExportKind::Drawio, "drawio", say("draw.io diagram"), {"drawio", "xml"}},
            {ExportKind::Simai, "simai", say("SimAI topology"), {"txt"}},
            {ExportKind::Ns3, "ns3", say("ns-3 RDMA topology"), {"txt"}},
            {ExportKind::Flows, "flows", say("Flow case of a job"), {"json"}},
            {ExportKind::Nxos, "nxos", say("NX-OS QoS, for review"), {"cfg", "txt"}},
            {ExportKind::Sonic, "sonic", say("SONiC QoS, for review"), {"json"}},
            {ExportKind::Nccl, "nccl", say("NCCL variables, for review"), {"conf"}},
            {ExportKind::Bom, "bom", say("Bill of materials"), {"xlsx", "csv"}},
            {ExportKind::Comparison, "comparison", say("Comparison"), {"xlsx", "csv"}}};
}

Exported exportProject(const Project& project, const ExportRequest& request, const Work& work) {
    using namespace exporting;
    if (exportFormats().at(static_cast<int>(request.kind)).suffixes.contains("xlsx"))
        sheetFormatOf(request.path); // a wrong ending is refused before the long part
    if (request.kind == ExportKind::Bom)
        return billOf(project, request, work);
    if (request.kind == ExportKind::Comparison)
        return exportSheets(request.path, comparisonSheets(project, compare(project, work)));

    const Site site(project, request.option.value_or(0));
    if (site.network.deviceCount() == 0)
        throw InputError(site.option.name.text, say("nothing is drawn yet."));
    if (site.network.cableCount() > mostCablesExported)
        throw InputError(site.option.name.text, say("it has %1 cables, and an export can hold %2.",
                                                    site.network.cableCount(), mostCablesExported));
    switch (request.kind) {
    case ExportKind::Dot: return dotGraph(site, request.ports);
    case ExportKind::Containerlab: return containerlabTopology(site);
    case ExportKind::Slurm: return slurmTopology(site, request.path);
    case ExportKind::Drawio: return drawioDiagram(site, request.drawing);
    case ExportKind::Simai: return simaiTopology(site);
    case ExportKind::Ns3: return ns3Topology(site);
    case ExportKind::Flows: return jobFlowCase(site, request.job, work);
    case ExportKind::Nxos: return nxosQos(site);
    case ExportKind::Sonic: return sonicQos(site);
    case ExportKind::Nccl: return ncclSettings(site);
    case ExportKind::Cables: return cablingPlan(site, request.path, request.ports);
    case ExportKind::Bom:
    case ExportKind::Comparison: break; // written above
    }
    Q_UNREACHABLE();
}

Exported exportSheets(const QString& path, const QList<Sheet>& sheets) {
    if (sheetFormatOf(path) == SheetFormat::Xlsx)
        return {namingFile(path, [&] { return xlsxOf(sheets); })};
    Exported made{csvFileOf(sheets.first())};
    const QString ending = path.right(4);
    QStringList names;
    for (const Sheet& sheet : sheets.sliced(1)) {
        made.beside.append(
            {path.chopped(ending.size()) + '.' + sheet.name.toLower().replace(' ', '-') + ending, csvFileOf(sheet)});
        names.append(QFileInfo(made.beside.last().path).fileName());
    }
    if (!names.isEmpty())
        made.notes.append(say("A CSV file holds one sheet, so the others are beside it, in %1.", listed(names)));
    return made;
}

void writeExport(const QString& path, const Exported& made) {
    writeFiles(QList{FileContent{path, made.content}} + made.beside);
}

QString exporting::Site::label() const {
    const QString plain = hostLabel(option.name.text);
    return plain.isEmpty() ? "option-" + QString::number(project.indexOf(option.name).value_or(0) + 1) : plain;
}

QStringList exporting::Site::portShortages() const {
    std::map<std::uint32_t, int> needed;
    for (LinkIndex link = 0; link < network.linkCount(); ++link) {
        if (ports.isBeyondModel(link)) {
            int& most = needed[network.devices()[deviceAt(link)].group];
            most = std::max(most, ports.portOf(link).number);
        }
    }
    QStringList sentences;
    for (const auto& [group, most] : needed)
        sentences.append(say("This cannot be built as drawn: switches of %1 need %2 ports, and have %3.",
                             network.groups()[group].name, most, network.groups()[group].model.ports));
    return sentences;
}

QString exporting::plainNumber(double value) {
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

} // namespace fabricast
