#include "core/formats/topology/folding.h"
#include "core/formats/topology/gpu_counts.h"
#include "core/formats/topology/names.h"
#include "core/model/design/wiring.h"

#include <bit>
#include <cmath>

namespace fabricast::importing {
namespace {

constexpr Gbps usualRate(400);
constexpr auto trayModel = "gb200-nvl72-tray";

QString lettersAndDigits(const QString& text) {
    QString kept;
    for (const QChar character : text)
        if (character.isLetterOrNumber())
            kept.append(character.toLower());
    return kept;
}

/// "MQM9700", "N9K-C9364D-GX2A" and "DGX H100" each hold the telling part of a built-in name.
template <class Model>
std::optional<ModelId> builtInLike(const QMap<ModelId, Model>& models, const QString& text) {
    if (models.contains(ModelId(text)))
        return ModelId(text);
    const QString given = lettersAndDigits(text);
    for (auto name = models.keyBegin(); name != models.keyEnd(); ++name)
        if (given.contains(lettersAndDigits(QString(name->text).remove("nexus-").remove("arista-").remove("-tray"))))
            return *name;
    return std::nullopt;
}

template <class Model>
void applyFigures(Model& model, const SiteDevice& device) {
    for (const auto& [key, text] : device.figures) {
        if (const auto* row = findProperty<Model>(key)) {
            try {
                row->set(model, attributeValue(*row, text));
            } catch (const InputError& error) {
                throw error.inFile(device.name);
            }
            model.assumed.removeAll(key);
        }
    }
}

/// Gives the model's name in the catalog. One that has been changed does not keep the name of a built-in one.
template <class Model>
ModelId entered(QMap<ModelId, Model>& models, const QMap<ModelId, Model>& builtIn, const QString& wanted,
                const Model& model, bool keepsName) {
    for (int number = 1;; ++number) {
        const ModelId name(number == 1 ? wanted : wanted + '-' + QString::number(number));
        if (models.value(name, keepsName ? model : builtIn.value(name, model)) == model) {
            models.insert(name, model);
            return name;
        }
    }
}

QString sizeInName(int count, Gbps rate) {
    return QString::number(count) + 'x' + QString::number(rate.value);
}

class ModelChooser {
public:
    ModelChooser(Folding& folding, const ImportSettings& settings) : m_folding(folding), m_settings(settings) {}

    void run() {
        for (SiteGroup& group : m_folding.groups) {
            const SiteDevice& first = m_folding.site.devices[group.members[0]];
            if (first.isHost())
                chooseServer(group, first);
            else
                chooseSwitch(group, first);
        }
        for (const auto& [model, groups] : m_guessedServers.asKeyValueRange()) {
            const ServerModel& it = m_folding.catalog.servers[model];
            m_folding.site.guess(say("For %1, the server is taken to be like %2, with %3 and %4 of %5.", someOf(groups),
                                     m_likeLabels[model], counted("%n GPU", "%n GPUs", it.gpus),
                                     counted("%n NIC", "%n NICs", it.nics), it.nicRate));
        }
        for (const auto& [model, groups] : m_guessedSwitches.asKeyValueRange())
            m_folding.site.guess(say("For %1, the switch is taken to be %2, with an assumed buffer and price.",
                                     someOf(groups), m_folding.catalog.switches[model].label));
    }

private:
    /// The rates of a group's cables, as far as the file gives them.
    [[nodiscard]] std::vector<double> ratesAt(const SiteGroup& group) const {
        std::vector<double> rates;
        for (const int member : group.members)
            for (const Attachment& attachment : m_folding.attachments[member])
                if (const auto& rate = m_folding.site.cables[attachment.cable].rate)
                    rates.push_back(rate->value);
        return rates;
    }

    [[nodiscard]] static ServerModel standInServer(const SiteGroup& group, const SiteDevice& first, Gbps rate) {
        const char* like = !group.hasGpus ? "storage-2x200" : rate == Gbps(200) ? "dgx-a100" : "dgx-h100";
        ServerModel model = builtInCatalog().servers[ModelId(like)];
        return group.hasGpus ? withGpus(model, likelyGpus(first, group.cablesEach)) : model;
    }

    [[nodiscard]] std::optional<ModelId> guessedServer(const SiteGroup& group, const SiteDevice& first) const {
        const QString& name = first.tellingName();
        if (const auto named = builtInServerLike(suggestsTray(name) ? name : "dgx" + gpuInName(name)))
            return named;
        if (const auto named = builtInServerLike("dgx" + gpuInName(QString(first.model + " model").replace(' ', '-'))))
            return named;
        if (!first.model.isEmpty() || !looksLikeTrays(m_folding, group))
            return std::nullopt;
        m_folding.site.guess(say("The servers of %1 come 18 to a rack, so they are taken for the trays of NVL72 racks. "
                                 "If they are not, choose their model.",
                                 group.name));
        return ModelId(trayModel);
    }

    /// GPUs are most of a server's price and power.
    [[nodiscard]] static ServerModel withGpus(ServerModel model, int gpus) {
        if (model.gpus > 0 && model.gpus != gpus) {
            const double share = static_cast<double>(gpus) / model.gpus;
            model.price = Money(std::round(model.price.value * share));
            model.watts = Watts(std::round(model.watts.value * share));
            model.assumed << "price"
                          << "watts";
            model.assumed.removeDuplicates();
        }
        model.gpus = gpus;
        return model;
    }

    /// A tray's count is its model's, whatever a file says of its rack or its superchips.
    [[nodiscard]] int gpusOf(const SiteGroup& group, const SiteDevice& first, const ServerModel& model,
                             bool isStated) const {
        if (!isStated && m_settings.gpus)
            return *m_settings.gpus;
        if (group.isPlaced || model.nvlinkDomain > 1)
            return model.gpus;
        const bool isGuessed = !isStated && m_settings.serverModel.empty();
        return (isGuessed ? gpusNamed(first, group.cablesEach) : gpusSpelledOut(first)).value_or(model.gpus);
    }

    void chooseServer(SiteGroup& group, const SiteDevice& first) {
        const auto& builtIn = builtInCatalog().servers;
        const std::vector<double> rates = ratesAt(group);
        const std::optional<Gbps> rate = rates.empty() ? m_settings.rate : Gbps(commonest(rates).first);
        auto known =
            group.isPlaced && !builtIn.contains(ModelId(first.model)) ? std::nullopt : builtInServerLike(first.model);
        const bool isStated = known || (group.isPlaced && !first.figures.isEmpty());
        if (!isStated && group.hasGpus)
            known = m_settings.serverModel.empty() ? guessedServer(group, first) : m_settings.serverModel;
        ServerModel model = known      ? builtIn[*known]
                            : isStated ? ServerModel{}
                                       : standInServer(group, first, rate.value_or(usualRate));
        const ServerModel unchanged = model;
        // Twice as many cables as a known model has NICs are dual homing.
        if (!(known && group.cablesEach == 2 * model.nics) &&
            !(isStated && (group.isPlaced || group.cablesEach <= model.nics))) {
            model.nics = std::clamp(group.cablesEach, 1, 1024);
            model.nicRate = rate.value_or(known ? model.nicRate : usualRate);
        }
        if (group.cablesEach == 2 * model.nics && !group.isPlaced)
            m_folding.site.guess(
                say("The servers of %1 have two cables for each NIC of their model, which is taken for dual homing.",
                    group.name));
        if (group.hasGpus)
            model = withGpus(model, gpusOf(group, first, model, isStated));
        const bool isChanged = model != unchanged;
        QString name = known ? known->text : first.model;
        if (!isStated && !known) {
            const auto same = std::ranges::find(builtIn, model);
            if (same != builtIn.end() && group.hasGpus) {
                name = name.isEmpty() ? same.key().text : name;
            } else {
                name = name.isEmpty() ? (group.hasGpus ? "server-" : "host-") + sizeInName(model.nics, model.nicRate)
                                      : name;
                model.source = say("A stand-in with the NICs that were imported. The rest is from: %1.", model.label);
                model.label = name;
                model.outOfOrder.reset();
                model.assumed = {"gpus", "nvlink_gbs", "gpu_tflops", "gpu_memory_gb", "price", "watts", "rack_units"};
            }
        } else if (isChanged) {
            name += '-' + sizeInName(model.nics, model.nicRate);
        }
        applyFigures(model, first);
        group.spec.model =
            entered(m_folding.catalog.servers, builtIn, name.isEmpty() ? "server" : name, model, group.isPlaced);
        group.hasGpus = group.hasGpus && model.gpus > 0;
        if (!isStated && (m_settings.serverModel.empty() || isChanged) && group.hasGpus) {
            group.spec.assumed.append("model");
            m_guessedServers[group.spec.model].append(group.name.text);
            m_likeLabels[group.spec.model] = unchanged.label;
        }
    }

    /// The ports that the fullest member needs.
    [[nodiscard]] int portsNeeded(const SiteGroup& group, const SwitchModel& model) const {
        double most = 1;
        for (const int member : group.members) {
            double used = 0;
            for (const Attachment& attachment : m_folding.attachments[member])
                used += portsTaken(m_folding.site.cables[attachment.cable].rate.value_or(model.portRate), model);
            most = std::max(most, used);
        }
        return static_cast<int>(std::ceil(most));
    }

    /// Its buffer, price and power are those of a built-in switch, in proportion to its capacity.
    [[nodiscard]] SwitchModel standInSwitch(const SiteGroup& group, const SiteDevice& first) const {
        const SwitchModel like =
            builtInCatalog()
                .switches[ModelId(m_folding.transport == Transport::InfiniBand ? "qm9700" : "nexus-9364d-gx2a")];
        const std::vector<double> rates = ratesAt(group);
        SwitchModel model = like;
        model.balancing.clear(); // what another switch offers says nothing of this one
        model.reduction.reset();
        model.portRate = rates.empty() ? m_settings.rate.value_or(fastestNic()) : Gbps(std::ranges::max(rates));
        model.ports = std::clamp(static_cast<int>(std::bit_ceil<unsigned>(portsNeeded(group, model))), 32, 65'536);
        model.assumed = {"ports", "buffer_mb", "price", "watts", "rack_units"};
        applyFigures(model, first);
        const double share = model.portRate * model.ports / (like.portRate * like.ports);
        model.buffer = Megabytes(std::clamp(std::round(like.buffer.value * share), 16.0, 1e6));
        model.price = Money(std::min(std::round(like.price.value * share), 1e9));
        model.watts = Watts(std::clamp(std::round(like.watts.value * share), 100.0, 1e5));
        model.label = first.model.isEmpty() ? "switch-" + sizeInName(model.ports, model.portRate) : first.model;
        model.source = say("A stand-in with the ports that were imported. The rest is scaled from: %1.", like.label);
        return model;
    }

    [[nodiscard]] Gbps fastestNic() const {
        Gbps fastest(0);
        for (const ServerModel& server : m_folding.catalog.servers)
            fastest = std::max(fastest, server.nicRate);
        return fastest > Gbps(0) ? fastest : usualRate;
    }

    void chooseSwitch(SiteGroup& group, const SiteDevice& first) {
        const auto& builtIn = builtInCatalog().switches;
        auto known = group.isPlaced && !builtIn.contains(ModelId(first.model)) ? std::nullopt
                                                                               : builtInLike(builtIn, first.model);
        const bool isStated = known || (group.isPlaced && !first.figures.isEmpty());
        if (!isStated && !m_settings.switchModel.empty())
            known = m_settings.switchModel;
        SwitchModel model = known ? builtIn[*known] : isStated ? SwitchModel{} : standInSwitch(group, first);
        // The ports that a file counts may be the lanes of split ones.
        if (group.isPlaced || !known)
            applyFigures(model, first);
        const QString name = known ? known->text : isStated ? first.model : model.label;
        group.spec.model =
            entered(m_folding.catalog.switches, builtIn, name.isEmpty() ? "switch" : name, model, group.isPlaced);
        if (!isStated && !known) {
            group.spec.assumed.append("model");
            m_guessedSwitches[group.spec.model].append(group.name.text);
        }
    }

    Folding& m_folding;
    const ImportSettings& m_settings;
    QMap<ModelId, QStringList> m_guessedServers, m_guessedSwitches;
    QMap<ModelId, QString> m_likeLabels; ///< of the built-in servers that guessed ones are made from
};

} // namespace

std::optional<ModelId> builtInServerLike(const QString& text) {
    return suggestsTray(text) ? ModelId(trayModel) : builtInLike(builtInCatalog().servers, text);
}

void chooseModels(Folding& folding, const ImportSettings& settings) {
    ModelChooser(folding, settings).run();
}

} // namespace fabricast::importing
