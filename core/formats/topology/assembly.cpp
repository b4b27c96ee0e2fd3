#include "core/formats/topology/assembly.h"

#include "core/formats/topology/folding.h"
#include "core/formats/topology/names.h"
#include "core/model/design/hostlist.h"
#include "core/model/editing/validate.h"

#include <QRegularExpression>

#include <set>

namespace fabricast::importing {
namespace {

constexpr qsizetype longestNote = 4000;
constexpr int faultsInNote = 10;
constexpr int mostCablesFailedInFull = 3000; // see Symmetry::refine()

/// "R1[0-3], R2[4-7]". Two halls may each have a rack R1, and those do not fail together.
QString membershipOf(const Site& site, const SiteGroup& group, QString SiteDevice::*field, bool severalHalls) {
    static const QRegularExpression reserved(R"([\[\],;])"), separator("[,;]");
    QMap<QString, std::vector<int>> members;
    for (int index = 0; index < std::ssize(group.members); ++index) {
        const SiteDevice& device = site.devices[group.members[index]];
        const QString hall = severalHalls && !group.isPlaced ? device.hall + ' ' : QString();
        for (const QString& name : (device.*field).split(separator))
            if (!name.trimmed().isEmpty())
                members[QString(hall + name.trimmed()).replace(reserved, " ").trimmed()].push_back(index);
    }
    members.remove({});
    QStringList entries;
    for (const auto& [name, indexes] : members.asKeyValueRange())
        entries.append(indexes.size() == group.members.size() ? name : name + '[' + runsOf(indexes).join(", ") + ']');
    return entries.join(", ");
}

void addOverrides(Option& option, const Site& site, const SiteGroup& group) {
    const Override& first = site.devices[group.members[0]].settings;
    if (std::ranges::all_of(group.members, [&](int it) { return site.devices[it].settings == first; })) {
        if (first.given.any())
            option.overrides[{group.name, std::nullopt}] = first;
        return;
    }
    for (int index = 0; index < std::ssize(group.members); ++index)
        if (const Override& own = site.devices[group.members[index]].settings; own.given.any())
            option.overrides[{group.name, index}] = own;
}

/// One order of the devices, and the bundles that it gives.
struct Arrangement {
    std::vector<SiteGroup> groups;
    Option option;
    QList<ImportRemark> remarks;
    std::int64_t listedCables = 0;
};

Arrangement arranged(const Folding& folding, std::vector<SiteGroup> groups, const ImportSettings& settings) {
    Arrangement made{std::move(groups)};
    for (SiteGroup& group : made.groups) {
        keepDomainsTogether(folding.site, group);
        made.option.halls[group.spec.hall];
        made.option.groups[group.name] = group.spec;
    }
    made.remarks = addBundles(made.option, folding, made.groups, settings);
    for (const Bundle& bundle : std::as_const(made.option.bundles))
        made.listedCables += bundle.pairs.size();
    return made;
}

Arrangement bestArrangement(const Folding& folding, const ImportSettings& settings) {
    Arrangement byWiring = arranged(folding, orderedByWiring(folding), settings);
    if (byWiring.listedCables == 0)
        return byWiring;
    Arrangement byName = arranged(folding, folding.groups, settings);
    return byName.listedCables < byWiring.listedCables ? byName : byWiring;
}

Fabric fabricOf(Site& site, const ImportSettings& settings) {
    Fabric fabric;
    const auto* transport = findProperty<Fabric>("transport");
    if (settings.transport) {
        fabric.transport = *settings.transport;
    } else if (!site.fabric.given[transport->row]) {
        static const QRegularExpression infiniBand(R"(^(ib[ps]?\d|m?qm\d{4}|q3\d00))",
                                                   QRegularExpression::CaseInsensitiveOption);
        const bool hinted =
            builtInCatalog().switches.value(settings.switchModel).transport == Transport::InfiniBand ||
            std::ranges::any_of(site.devices, [](const SiteDevice& it) { return it.model.contains(infiniBand); }) ||
            std::ranges::any_of(site.cables, [](const SiteCable& it) {
                return it.ends[0].port.contains(infiniBand) || it.ends[1].port.contains(infiniBand);
            });
        fabric.transport = hinted ? Transport::InfiniBand : Transport::Roce;
        fabric.assumed.append(transport->key);
        site.guess(say("The transport is taken to be %1.", labelOf(fabric.transport)));
    }
    if (site.fabric.given.count() <= 1 && !std::ranges::all_of(site.devices, &SiteDevice::isPlaced)) {
        const bool ethernet = site.fabric.appliedTo(fabric).transport == Transport::Roce;
        fabric.assumed.append(ethernet ? "balancing" : "infiniband.routing");
        site.guess(say("A topology holds no settings. Balancing is %1, and the job and all else have their defaults.",
                       ethernet ? labelOf(fabric.balancing) : labelOf(fabric.routing)));
    }
    return site.fabric.appliedTo(fabric);
}

/// One job cannot span fabrics that nothing joins, so it gets the one with the most servers.
void confineJob(Job& job, const Folding& folding, const std::vector<SiteGroup>& groups) {
    Site& site = folding.site;
    const std::vector<int> part = partsOf(site, [&](const SiteCable& it) {
        return site.devices[it.ends[0].device].isHost() == site.devices[it.ends[1].device].isHost();
    });
    // Servers forward nothing, so each is known by all the parts that it is on.
    const auto partsAt = [&](int server) {
        std::set<int> parts;
        for (const Attachment& attachment : folding.attachments[server])
            parts.insert(part[attachment.peer]);
        return parts;
    };
    std::vector<std::set<int>> ofServers;
    for (const SiteGroup& group : groups)
        for (const int member : group.members)
            if (group.hasGpus && !group.isPlaced)
                ofServers.push_back(partsAt(member));
    const auto [largest, servers] = commonest(ofServers);
    if (servers == std::ssize(ofServers))
        return;
    QStringList entries;
    for (const SiteGroup& group : groups) {
        std::vector<int> indexes;
        for (int index = 0; index < std::ssize(group.members) && group.hasGpus; ++index)
            if (partsAt(group.members[index]) == largest)
                indexes.push_back(index);
        for (const QString& run : runsOf(indexes))
            entries.append(group.name.text + '[' + run + ']');
    }
    job.servers = entries.join(", ");
    site.doubt(say("Nothing joins some parts of the fabric. The job runs on the largest, with %1 of the %2 servers.",
                   servers, std::ssize(ofServers)));
}

DeviceRole deviceRoleOf(const SiteGroup& group) {
    switch (group.spec.role) {
    case Role::Server: return group.hasGpus ? DeviceRole::GpuServer : DeviceRole::Host;
    case Role::Storage: return DeviceRole::Storage;
    case Role::Leaf: return DeviceRole::Leaf;
    case Role::Spine: return DeviceRole::Spine;
    case Role::Core: return DeviceRole::Core;
    default: return DeviceRole::Border;
    }
}

QList<ImportedDevice> devicesOf(const Folding& folding) {
    QList<ImportedDevice> all = folding.site.leftOut;
    for (int device = 0; device < folding.site.deviceCount(); ++device) {
        const SiteDevice& it = folding.site.devices[device];
        const SiteGroup& group = folding.groups[folding.groupOf[device]];
        // A reason of the same basis as the one that follows it adds nothing.
        const bool isImplied = it.whyNature.basis == it.whyRole.basis && it.whyRole.basis != RoleBasis::Wiring;
        all.append({it.name, deviceRoleOf(group), it.whyRole.basis,
                    isImplied ? it.whyRole.text : (it.whyNature.text + ' ' + it.whyRole.text).trimmed(), group.name,
                    static_cast<int>(folding.attachments[device].size()), it.isAdded});
    }
    QStringList names;
    for (const ImportedDevice& device : std::as_const(all))
        names.append(device.name);
    QList<ImportedDevice> ordered;
    for (const int at : naturalOrder(names))
        ordered.append(all.at(at));
    return ordered;
}

/// By kind, and no more of one kind than anybody reads.
QList<ImportRemark> tidied(QList<ImportRemark> remarks) {
    std::ranges::stable_sort(remarks, {}, &ImportRemark::kind);
    QList<ImportRemark> kept;
    for (qsizetype at = 0, first = 0; at < remarks.size(); ++at) {
        const RemarkKind kind = remarks[at].kind;
        first = kind == remarks[first].kind ? first : at;
        if (at - first < limits::remarksOfOneKind)
            kept.append(remarks[at]);
        else if (at + 1 == remarks.size() || remarks[at + 1].kind != kind)
            kept.append({kind, counted("There is %n more of this kind.", "There are %n more of this kind.",
                                       at + 1 - first - limits::remarksOfOneKind)});
    }
    return kept;
}

/// The project remembers what was wrong, so that the inspector and the report can show it.
QString noteOfFaults(const QList<ImportRemark>& remarks) {
    QStringList faults;
    for (const ImportRemark& remark : remarks)
        if (remark.kind < RemarkKind::Guessed)
            faults.append(remark.text);
    if (faults.size() > faultsInNote)
        faults = faults.first(faultsInNote) << say("The import listed more.");
    return faults.join('\n');
}

} // namespace

Imported assembled(Site& site, const ImportSettings& settings) {
    const Fabric fabric = fabricOf(site, settings);
    Folding folding{.site = site, .attachments = attachmentsOf(site), .transport = fabric.transport};
    formGroups(folding, settings);
    chooseModels(folding, settings);
    const QList<ImportRemark> faults = wiringFaults(folding);
    separateShortDomains(folding);
    Arrangement best = bestArrangement(folding, settings);

    Imported imported{.project = blankProject(), .cables = std::ssize(site.cables), .listedCables = best.listedCables};
    Option& option = best.option;
    option.name = OptionId(say("As built"));
    option.fabric = fabric;
    for (const SiteGroup& group : best.groups) {
        QStringList& names = imported.names[group.name];
        for (const int member : group.members)
            names.append(site.devices[member].name);
        Group& drawn = option.groups[group.name];
        if (const QString list = group.isPlaced ? QString() : hostlistOf(names); list.size() <= longestNote)
            drawn.note = list;
        drawn.racks = membershipOf(site, group, &SiteDevice::racks, option.halls.size() > 1);
        drawn.powerFeeds = membershipOf(site, group, &SiteDevice::feeds, option.halls.size() > 1);
        addOverrides(option, site, group);
        (isHost(drawn.role) ? imported.hosts : imported.switches) += drawn.count;
        if (drawn.role == Role::Server)
            imported.gpus += std::int64_t{drawn.count} * folding.catalog.servers[drawn.model].gpus;
    }
    imported.devices = devicesOf(folding);
    imported.rows = accountOf(site);
    raiseDoubts(folding, imported.rows);
    confineJob(imported.project.study.jobs.first(), folding, best.groups);
    const QString caveat =
        best.listedCables > 0 && imported.cables > mostCablesFailedInFull
            ? say("In a fabric this large and irregular, the search for the worst failure may try only one of the "
                  "parts that are cabled alike.")
            : QString();
    if (!caveat.isEmpty())
        site.guess(caveat);
    imported.remarks = tidied(site.remarks + best.remarks + faults);
    option.note = (noteOfFaults(imported.remarks) + '\n' + caveat).trimmed();
    imported.project.name = site.name;
    imported.project.catalog = folding.catalog;
    imported.project.options = {option};
    imported.project = checked(imported.project);
    return imported;
}

} // namespace fabricast::importing
