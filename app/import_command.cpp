#include "app/command.h"
#include "core/base/error.h"
#include "core/formats/project/files.h"
#include "core/formats/topology/import.h"
#include "core/model/design/wiring.h"
#include "core/model/editing/structure.h"
#include "core/model/properties/properties.h"
#include "core/present/columns.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include <cstdio>

namespace fabricast {
namespace {

template <class Model>
ModelId modelOfFlag(const QCommandLineParser& given, const QMap<ModelId, Model>& models, const char* flag) {
    const QString name = QString(flag).mid(2);
    const QStringList names = namesOf(models);
    return given.isSet(name) ? ModelId(names[indexAmong(names, given.value(name), flag)]) : ModelId();
}

double numberOfFlag(const QCommandLineParser& given, const QString& flag, Unit unit, double least, double most) {
    static const QRegularExpression toOne(R"(:1\s*$)"); // of a ratio, as in 3:1
    return namingFlag("--" + flag, [&] {
        const double number = parseNumber(given.value(flag).remove(toOne), unit);
        if (!(number >= least && number <= most))
            throw InputError({},
                             say("give a value from %1 to %2.", formatNumber(least, unit), formatNumber(most, unit)));
        return number;
    });
}

ImportSettings importSettingsOf(const QCommandLineParser& given) {
    ImportSettings settings;
    if (given.isSet("format"))
        settings.format = choiceOfFlag<TopologyFormat>(given.value("format"), "--format");
    for (const QString& mapping : given.values("column")) {
        if (!mapping.contains('='))
            throw InputError("--column", say("write it as in from_device=Source, or from_device=1."));
        settings.columns[choiceOfFlag<CableColumn>(mapping.section('=', 0, 0), "--column")] = mapping.section('=', 1);
    }
    settings.sheets = given.values("sheet");
    settings.encoding = given.value("encoding");
    for (const QString& choice : given.values("role")) {
        if (!choice.contains('='))
            throw InputError("--role", say("write it as in n[01-16]=gpu, or ai400x-*=storage."));
        settings.roles.append(
            {choice.section('=', 0, -2), choiceOfFlag<DeviceRole>(choice.section('=', -1).trimmed(), "--role")});
    }
    settings.serverModel = modelOfFlag(given, builtInCatalog().servers, "--server");
    settings.switchModel = modelOfFlag(given, builtInCatalog().switches, "--switch");
    if (given.isSet("gpus"))
        settings.gpus = countOf(given, "gpus", 1024);
    if (given.isSet("rate"))
        settings.rate = Gbps(numberOfFlag(given, "rate", Unit::Gbps, 0.001, 1e5));
    if (given.isSet("transport"))
        settings.transport = choiceOfFlag<Transport>(given.value("transport"), "--transport");
    if (given.isSet("oversubscription"))
        settings.oversubscription = numberOfFlag(given, "oversubscription", Unit::None, 1, 100);
    if (given.isSet("servers-per-leaf"))
        settings.serversPerLeaf = countOf(given, "servers-per-leaf", 1024);
    settings.keepsAllNetworks = given.isSet("all-networks");
    return settings;
}

using Object = nlohmann::ordered_json;

Object jsonOfDevices(const QList<ImportedDevice>& devices) {
    Object all = Object::array();
    for (const ImportedDevice& device : devices)
        all.push_back({{"name", device.name.toStdString()},
                       {"role", keyOf(device.role).toStdString()},
                       {"basis", keyOf(device.basis).toStdString()},
                       {"reason", device.reason.toStdString()},
                       {"group", device.group.empty() ? Object() : Object(device.group.text.toStdString())},
                       {"cables", device.cables}});
    return all;
}

Object jsonOfRows(const RowAccount& rows) {
    Object skipped = Object::array();
    for (const SkippedRows& some : rows.skipped)
        skipped.push_back(
            {{"reason", some.reason.toStdString()}, {"count", some.count}, {"lines", some.lines.toStdString()}});
    return {{"unit", rows.countsCables ? "cables" : "rows"},
            {"total", rows.total},
            {"imported", rows.imported},
            {"skipped", skipped}};
}

QByteArray jsonOfImport(const Imported& imported) {
    const Option& option = imported.project.options.first();
    Object json{{"format", keyOf(imported.format).toStdString()},
                {"gpus", imported.gpus},
                {"hosts", imported.hosts},
                {"switches", imported.switches},
                {"cables", imported.cables},
                {"listed_cables", imported.listedCables},
                {"groups", Object::object()},
                {"bundles", Object::object()}};
    for (const auto& [name, group] : option.groups.asKeyValueRange()) {
        Object devices = Object::array();
        for (const QString& device : imported.names[name])
            devices.push_back(device.toStdString());
        json["groups"][name.text.toStdString()] = {{"role", keyOf(group.role).toStdString()},
                                                   {"model", group.model.text.toStdString()},
                                                   {"hall", group.hall.text.toStdString()},
                                                   {"devices", devices}};
    }
    for (const auto& [name, bundle] : option.bundles.asKeyValueRange())
        json["bundles"][name.text.toStdString()] = {
            {"from", bundle.from.text.toStdString()},
            {"to", bundle.to.text.toStdString()},
            {"pattern", keyOf(bundle.pattern).toStdString()},
            {"cables", cableCount(imported.project.catalog, option, bundle)},
            {"gbps", cableRate(imported.project.catalog, option, bundle).value}};
    for (const Choice& kind : choicesOf<RemarkKind>())
        json[kind.key] = Object::array();
    for (const ImportRemark& remark : imported.remarks)
        json[keyOf(remark.kind).toStdString()].push_back(remark.text.toStdString());
    json["rows"] = jsonOfRows(imported.rows);
    json["devices"] = jsonOfDevices(imported.devices);
    return QByteArray::fromStdString(json.dump(2, ' ', false, Object::error_handler_t::replace)) + '\n';
}

/// A list that would fill the screen is cut after a whole entry.
QString shortList(const QString& list) {
    constexpr qsizetype longest = 600;
    const qsizetype cut = list.size() > longest ? list.lastIndexOf(", ", longest) : -1;
    return cut < 0 ? list : say("%1, … (--json lists them all)", list.left(cut));
}

QString textOfRoles(const QList<ImportedDevice>& devices) {
    QString text = '\n' + say("Roles") + '\n';
    for (const RoleFamily& family : familiesOf(devices)) {
        const ImportedDevice& first = devices[family.members.first()];
        text += "  " + say("%1 (%2): %3", labelOf(first.role), family.members.size(), shortList(family.names)) +
                "\n    " + first.reason + '\n';
    }
    return text;
}

QString textOfRows(const RowAccount& rows) {
    if (rows.total == 0)
        return {};
    QString text = '\n' + rows.sentence() + '\n';
    for (const SkippedRows& some : rows.skipped)
        text += "  " +
                (some.lines.isEmpty() ? say("%1 (%2)", some.reason, some.count)
                                      : say("%1 (%2): %3", some.reason, some.count,
                                            counted("line %1", "lines %1", some.count, shortList(some.lines)))) +
                '\n';
    return text;
}

QString tableOfImport(const Imported& imported) {
    const Option& option = imported.project.options.first();
    const Catalog& catalog = imported.project.catalog;
    QList<QStringList> groups{{say("Group"), say("Role"), say("Count"), say("GPUs"), say("Model"), say("Hall")}};
    for (const auto& [name, group] : option.groups.asKeyValueRange()) {
        const int gpus = group.role == Role::Server ? group.count * catalog.servers[group.model].gpus : 0;
        groups.append({name.text,
                       group.role == Role::Server && gpus == 0 ? labelOf(DeviceRole::Host) : labelOf(group.role),
                       toText(group.count), toText(gpus), group.model.text, group.hall.text});
    }
    QList<QStringList> bundles{{say("Bundle"), say("Pattern"), say("Cables"), say("Rate"), say("Length")}};
    for (const auto& [name, bundle] : option.bundles.asKeyValueRange())
        bundles.append({name.text, labelOf(bundle.pattern), toText(cableCount(catalog, option, bundle)),
                        toText(cableRate(catalog, option, bundle)), toText(bundle.length)});
    QString text = say("%1: %2", labelOf(imported.format), imported.headline()) + "\n\n" + aligned(groups) + '\n' +
                   aligned(bundles) + textOfRoles(imported.devices) + textOfRows(imported.rows);
    std::optional<RemarkKind> heading;
    for (const ImportRemark& remark : imported.remarks) {
        if (std::exchange(heading, remark.kind) != remark.kind)
            text += '\n' + labelOf(remark.kind) + '\n';
        text += "  " + remark.text + '\n';
    }
    return text;
}

void importCommand(const QCommandLineParser& given) {
    const ImportSettings settings = importSettingsOf(given);
    const QString output = given.isSet("o") ? projectOutputOf(given) : QString();
    const QByteArray content = readFile(firstFile(given));
    const Imported imported =
        namingFile(firstFile(given), [&] { return importTopology(content, firstFile(given), settings); });
    if (!output.isEmpty())
        saveProject(imported.project, output);
    print(given.isSet("json") ? jsonOfImport(imported) : tableOfImport(imported).toUtf8());
    // A script that writes the project may never show the preview.
    for (const ImportRemark& remark : imported.remarks)
        if (remark.kind == RemarkKind::Doubtful && !output.isEmpty())
            (void)std::fputs(qUtf8Printable("fabricast: " + say("warning: %1", remark.text) + '\n'), stderr);
}

} // namespace

QList<Command> importCommands() {
    return {
        {"import",
         {"FILE"},
         {{QStringList{"o", "output"}, say("The project to write. Without it, this is only a preview."), "PROJECT"},
          {"format", say("One of: %1. Left out, the content tells.", keysOfChoices<TopologyFormat>().join(", ")),
           "KIND"},
          {"column", say("What a column of a cable list means, by its heading or number. Repeat it for each."),
           "KEY=NAME"},
          {"sheet", say("A sheet of a workbook to read. Repeat it for each. Left out, all that list cables."), "NAME"},
          {"encoding", say("The file's encoding, such as windows-1252 or shift_jis. UTF-8 if left out."), "NAME"},
          {"role",
           say("The role of some devices, as in n[01-16]=gpu or ddn*=storage. Repeat it for each. One of: %1.",
               keysOfChoices<DeviceRole>().join(", ")),
           "NAMES=ROLE"},
          {"server", say("The catalog's model for GPU servers that name none."), "MODEL"},
          {"switch", say("The catalog's model for switches that name none."), "MODEL"},
          {"gpus", say("The GPUs in each of those servers."), "N"},
          {"rate", say("The rate of cables that give none."), "RATE"},
          {"transport", say("roce or infiniband, where the file does not tell."), "KIND"},
          {"oversubscription", say("Of the leaves in Slurm's file; none if left out."), "N"},
          {"servers-per-leaf", say("Add servers to a file that holds only switches."), "N"},
          {"all-networks", say("Keep management, storage and front-end networks too.")},
          jsonFlag()},
         say("Read a site's topology from another tool's file."),
         importCommand}};
}

} // namespace fabricast
