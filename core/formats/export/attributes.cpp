#include "core/formats/export/attributes.h"

#include "core/model/design/offers.h"

namespace fabricast::exporting {
namespace {

/// The settings of `owner` that are single values, and differ from those of `usual`.
template <class Owner>
Attributes differences(const Owner& owner, const Owner& usual, const QStringList& except = {}) {
    Attributes found;
    for (const auto& property : properties<Owner>()) {
        const Value value = property.get(owner);
        const bool single = std::holds_alternative<bool>(value) || std::holds_alternative<double>(value) ||
                            std::holds_alternative<QString>(value);
        if (single && property.purpose == Purpose::Setting && value != property.get(usual) &&
            !except.contains(property.key))
            found.append({property.key, value});
    }
    return found;
}

template <class Model>
Attributes figuresOfModel(const Model& model, const QMap<ModelId, Model>& builtIn, const ModelId& name) {
    const auto isAsBuiltIn = [&, usual = builtIn.value(name)](const Property<Model>& it) {
        const Value value = it.get(model);
        return it.purpose != Purpose::Setting || value == Value() || value == Value(QStringList()) ||
               value == it.get(usual);
    };
    if (builtIn.contains(name) && std::ranges::all_of(properties<Model>(), isAsBuiltIn))
        return {};
    // A reader would guess at what is left out, so the defaults are given too.
    Attributes all;
    for (const auto& property : properties<Model>()) {
        const Value value = property.get(model);
        if (property.purpose != Purpose::Setting || value == Value() || value == Value(QStringList()))
            continue;
        const auto* modes = std::get_if<QStringList>(&value);
        all.append(modes != nullptr ? Attribute{offeredBalancingKey, modes->join(' ')}
                                    : Attribute{property.key, value});
    }
    return all;
}

void appendNames(Attributes& to, const char* key, const QList<RiskId>& ids) {
    if (!ids.isEmpty())
        to.append({key, textsOf(ids, &RiskId::text).join(", ")});
}

} // namespace

QString Attribute::text() const {
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? plainNumber(*number) : std::get<QString>(value);
}

Describer::Describer(const Site& site) : m_site(site) {
    for (const GroupInfo& group : site.network.groups()) {
        const Group& spec = group.spec;
        Attributes shared{{"role", keyOf(spec.role)}, {"model", spec.model.text}};
        if (!spec.hall.empty())
            shared.append({"hall", spec.hall.text});
        if (!spec.sharedRisk.empty())
            shared.append({"shared_risk", spec.sharedRisk.text});
        shared += isHost(spec.role)
                      ? figuresOfModel(site.project.catalog.servers[spec.model], builtInCatalog().servers, spec.model)
                      : figuresOfModel(group.model, builtInCatalog().switches, spec.model);
        m_groups.push_back({Membership(spec.racks), Membership(spec.powerFeeds), shared});
    }
    // Settings come from the option, because Network copies InfiniBand's into Ethernet's members.
    m_settings.resize(site.network.allSettings().size());
    std::vector<bool> described(m_settings.size());
    for (DeviceIndex device = 0; device < site.network.deviceCount(); ++device) {
        if (const auto at = site.network.devices()[device].settings; !described[at]) {
            described[at] = true;
            m_settings[at] = differences(site.option.settingsOf(site.network.refOf(device)), site.option.fabric);
        }
    }
    const QStringList apart{"from",
                            "to",
                            "pattern",
                            "links",
                            "blocks",
                            "planes",
                            "homing",
                            "gbps",
                            "length_m",
                            "fibre_route",
                            "faulty_speed_share",
                            "faulty_loss_share",
                            "faulty_flaps_per_day"};
    for (const BundleInfo& bundle : site.network.bundles()) {
        m_bundles.push_back(Attributes{{"bundle", bundle.name.text},
                                       {"gbps", bundle.rate.value},
                                       {"length_m", bundle.spec.length.value}} +
                            differences(bundle.spec, Bundle(), apart));
        // The order of a list decides which NIC a cable takes, so a reader must not fold it into a pattern.
        if (bundle.spec.pattern == Pattern::List)
            m_bundles.back().append({"pattern", keyOf(Pattern::List)});
    }
}

Attributes Describer::ofFabric() const {
    return Attributes{{"transport", keyOf(m_site.option.fabric.transport)}} +
           differences(m_site.option.fabric, Fabric(), {"transport"});
}

Attributes Describer::ofDevice(DeviceIndex device) const {
    const Device& spec = m_site.network.devices()[device];
    const OfGroup& group = m_groups[spec.group];
    const DeviceRef ref = m_site.network.refOf(device);
    const int index = ref.index.value_or(0);
    Attributes all = Attributes{{"group", ref.group.text}, {"index", static_cast<double>(index)}} + group.shared;
    appendNames(all, "rack", group.racks.of(index));
    appendNames(all, "power_feed", group.feeds.of(index));
    // A setting takes the place of a model's figure with the same key.
    for (const Attribute& own : m_settings[spec.settings]) {
        all.removeIf([&](const Attribute& it) { return qstrcmp(it.key, own.key) == 0; });
        all.append(own);
    }
    return all;
}

const Attributes& Describer::ofCable(CableIndex cable) const {
    return m_bundles[&drawnBundleOf(m_site.network, 2 * cable) - m_site.network.bundles().data()];
}

QStringList Describer::notes() const {
    QStringList sentences = m_site.portShortages();
    for (const BundleInfo& bundle : m_site.network.bundles())
        if (!bundle.spec.faulty.isEmpty())
            sentences.append(say("The faulty cables of %1 are written as sound ones.", bundle.name));
    const auto isOwnEstimate = [](const auto& model, const auto& builtIn, const ModelId& name) {
        return model.assumed.contains("price") && !figuresOfModel(model, builtIn, name).isEmpty();
    };
    if (std::ranges::any_of(m_site.network.groups(), [&](const GroupInfo& it) {
            return isHost(it.spec.role) ? isOwnEstimate(it.server, builtInCatalog().servers, it.spec.model)
                                        : isOwnEstimate(it.model, builtInCatalog().switches, it.spec.model);
        }))
        sentences.append(say("The file does not say which prices are estimates, so an import takes them as quoted."));
    return sentences;
}

} // namespace fabricast::exporting
