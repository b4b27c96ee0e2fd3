#include "core/formats/topology/import.h"

#include "core/base/limits.h"
#include "core/formats/topology/assembly.h"
#include "core/formats/topology/inference.h"
#include "core/formats/topology/readers/readers.h"
#include "core/model/editing/structure.h"
#include "core/model/editing/validate.h"

#include <QFileInfo>

namespace fabricast {
namespace {

template <class Model>
void requireBuiltIn(const QMap<ModelId, Model>& models, const ModelId& model) {
    if (!model.empty() && !models.contains(model))
        throw InputError({},
                         say("the catalog has no model \"%1\". %2", model, suggestion(model.text, namesOf(models))));
}

template <class Model>
ModelId adoptedModel(QMap<ModelId, Model>& own, const ModelId& name, const Model& model) {
    const ModelId adopted =
        own.value(name, model) == model ? name : own.key(model, ModelId(freeName(name.text, namesOf(own))));
    own.insert(adopted, model);
    return adopted;
}

} // namespace

Project withImportedOption(Project study, const Project& imported) {
    Option option = imported.options.first();
    option.name = OptionId(freeName(option.name.text, namesOf(study.options)));
    for (Group& group : option.groups)
        group.model = isHost(group.role)
                          ? adoptedModel(study.catalog.servers, group.model, imported.catalog.servers[group.model])
                          : adoptedModel(study.catalog.switches, group.model, imported.catalog.switches[group.model]);
    study.options.append(option);
    return checked(study);
}

QString Imported::headline() const {
    return listed({counted("%n GPU", "%n GPUs", gpus), counted("%n host", "%n hosts", hosts),
                   counted("%n switch", "%n switches", switches), counted("%n cable", "%n cables", cables)});
}

Imported importTopology(const QByteArray& content, const QString& fileName, const ImportSettings& settings) {
    requireBuiltIn(builtInCatalog().servers, settings.serverModel);
    requireBuiltIn(builtInCatalog().switches, settings.switchModel);
    if (content.size() > limits::fileBytes)
        throw InputError({}, say("is larger than %1.", Bytes(limits::fileBytes)));
    auto format = settings.format ? settings.format : topologyFormatOf(content, settings.encoding);
    if (!format && !settings.columns.isEmpty())
        format = TopologyFormat::CableList;
    if (!format)
        throw InputError({},
                         say("this is no topology in a known format. Those are: ibnetdiscover, iblinkinfo, LLDP "
                             "neighbours, Graphviz DOT, containerlab, NVIDIA Air, Hedgehog, Slurm, NetBox, and lists "
                             "of cables. If it is one of them, choose its format."));
    importing::Site site = importing::siteIn(content, QFileInfo(fileName).baseName(), *format, settings);
    keepFabric(site, settings);
    if (site.devices.empty())
        throw InputError({}, site.remarks.isEmpty() || site.remarks.last().kind == RemarkKind::Guessed
                                 ? say("it holds no cables.")
                                 : say("it holds no cables of a fabric. %1", site.remarks.last().text));
    assignTiers(site, settings);
    assignHalls(site);
    if (site.name.trimmed().isEmpty())
        site.name = QFileInfo(fileName).baseName();
    Imported imported = assembled(site, settings);
    imported.format = *format;
    return imported;
}

} // namespace fabricast
