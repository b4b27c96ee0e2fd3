#include "core/formats/topology/site.h"

#include "core/base/characters.h"
#include "core/base/limits.h"
#include "core/formats/topology/names.h"
#include "core/model/design/offers.h"
#include "core/model/properties/properties.h"

#include <QRegularExpression>

#include <numeric>

namespace fabricast::importing {
namespace {

bool isPlainSetting(const PropertyInfo* row) {
    return row != nullptr && row->purpose == Purpose::Setting && row->kind != FieldKind::Pairs;
}

void stateSetting(Override& settings, const Attribute& attribute) {
    if (const auto* row = findProperty<Fabric>(attribute.key); isPlainSetting(row)) {
        row->set(settings.values, attributeValue(*row, attribute.text));
        settings.given.set(row->row);
    }
}

Metres lengthOf(const QString& text) {
    static const QRegularExpression small(R"(^(.*\d)\s*(?:(cm|centimet\w+)|(in|inch|inches)|(kilomet\w+)|foot)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto parts = small.match(text);
    const double factor = !parts.hasMatch()      ? 1
                          : parts.hasCaptured(2) ? 0.01
                          : parts.hasCaptured(3) ? 0.0254
                          : parts.hasCaptured(4) ? 1000
                                                 : 0.3048;
    const Value length = attributeValue(*findProperty<Bundle>("length_m"), parts.hasMatch() ? parts.captured(1) : text);
    return Metres(std::get<double>(length) * factor);
}

bool hasDigit(const QString& text) {
    return std::ranges::any_of(text, [](QChar it) { return it.isDigit(); });
}

} // namespace

Value attributeValue(const PropertyInfo& row, const QString& text) {
    bool plain = false;
    const double number = text.toDouble(&plain);
    if (!plain || (row.kind != FieldKind::Number && row.kind != FieldKind::Integer))
        return row.parse(text);
    if (const auto why = row.objection(number))
        throw InputError(row.key, *why);
    return number;
}

QString Site::nameOf(const Plug& plug) const {
    return plug.port.isEmpty() ? devices[plug.device].name : devices[plug.device].name + ':' + plug.port;
}

void SiteBuilder::beginRow(qsizetype line) {
    site.rows.push_back({line, {}});
}

void SiteBuilder::skipRow(qsizetype line, const QString& why) {
    if (site.rows.empty() || site.rows.back().line != line)
        beginRow(line);
    site.rows.back().whySkipped = why;
}

int SiteBuilder::device(const QString& name) {
    if (const auto known = m_devices.constFind(name); known != m_devices.constEnd())
        return *known;
    if (isLongerThan(name, 2 * limits::nameLength))
        throw InputError({}, say("the name \"%1…\" has more than %2 characters.", firstCharacters(name, 30),
                                 2 * limits::nameLength));
    if (site.deviceCount() >= limits::hosts + limits::switches)
        throw InputError({}, say("has more than %1 devices.", limits::hosts + limits::switches));
    SiteDevice added{name};
    added.row = static_cast<int>(site.rows.size()) - 1;
    if (const DeviceRef member = name.endsWith(']') ? DeviceRef::parse(name) : DeviceRef(); member.index) {
        added.group = member.group;
        added.index = member.index;
    }
    site.devices.push_back(added);
    return *m_devices.insert(name, site.deviceCount() - 1);
}

int SiteBuilder::typedDevice(const QString& name) {
    const QString typed = name.trimmed();
    QString& spelled = m_spellings[typed.endsWith(']') ? typed : typed.toLower()];
    if (spelled.isEmpty())
        spelled = typed;
    return device(spelled);
}

void SiteBuilder::describe(int device, const Attributes& attributes) {
    static const QStringList roleKeys{"role", "function", "device_role"};
    static const QStringList hintKeys{"graph-icon", "graph_icon", "layer", "tier", "type", "os"};
    static const QStringList hallKeys{"hall", "room", "site", "location", "datacenter", "dc"};
    SiteDevice& it = site.devices[device];
    for (const Attribute& attribute : attributes) {
        const auto& [key, text] = attribute;
        if (text.isEmpty())
            continue;
        if (roleKeys.contains(key)) {
            const Hint hint = hintOfRole(text);
            it.nature = hint.nature == Nature::Unknown ? it.nature : hint.nature;
            // Another row may call a leaf an "MLAG peer", or just a switch.
            it.role = hint.role || (it.role && isHost(*it.role) != it.isHost()) ? hint.role : it.role;
            it.statedRole += ' ' + text;
            it.description += ' ' + text;
        } else if (hintKeys.contains(key)) {
            it.description += ' ' + text;
        } else if (hallKeys.contains(key)) {
            it.hall = key == "hall" || it.hall.isEmpty() ? fittedName(text) : it.hall;
        } else if (key == "model") {
            it.model = fittedName(text);
        } else if (key == "rack") {
            it.racks = text;
        } else if (key == "power_feed") {
            it.feeds = text;
        } else if (key == "group") {
            it.group = GroupId(text);
        } else if (key == "index") {
            bool whole = false;
            if (const int index = text.toInt(&whole); whole)
                it.index = index;
        } else if (key == QLatin1String(offeredBalancingKey)) {
            it.figures.append({"balancing", text.simplified().replace(' ', '\n')});
        } else if (key != "label" && key != "balancing" &&
                   (isPlainSetting(findProperty<ServerModel>(key)) || isPlainSetting(findProperty<SwitchModel>(key)))) {
            it.figures.append(attribute);
        } else {
            stateSetting(it.settings, attribute);
        }
    }
}

void SiteBuilder::describeFabric(const Attributes& attributes) {
    for (const Attribute& attribute : attributes)
        if (!attribute.text.isEmpty())
            stateSetting(site.fabric, attribute);
}

Gbps SiteBuilder::rateOf(const QString& text) {
    if (const auto rate = statedRate(text))
        return *rate;
    // No cable carries a whole number of terabits, and switches give their ports' speeds in Mbit/s.
    if (const qint64 bare = text.toLongLong(); bare >= 1000 && bare % 1000 == 0 && bare <= 3'200'000) {
        if (!std::exchange(m_guessedUnit, true))
            site.guess(say("Rates such as %1, which name no unit, are read as Mbit/s.", text));
        return Gbps(static_cast<double>(bare) / 1000);
    }
    return Gbps(std::get<double>(attributeValue(*findProperty<Bundle>("gbps"), text)));
}

SiteCable& SiteBuilder::addCable(const Plug& from, const Plug& to, const Attributes& attributes) {
    static const QStringList rateKeys{"gbps", "speed", "rate", "bandwidth"};
    static const QStringList wiringKeys{"from", "to", "links", "blocks", "planes", "homing"};
    requireCablesWithinLimit(static_cast<std::int64_t>(site.cables.size()) + 1);
    QString spelling;
    for (const auto& [key, text] : attributes)
        spelling += key + '=' + text + '\n';
    auto described = m_described.find(spelling);
    if (described == m_described.end()) {
        SiteCable cable;
        CableKind kind;
        QString kindSpelling = "\n";
        for (const auto& [key, text] : attributes) {
            if (text.isEmpty() || wiringKeys.contains(key))
                continue;
            if (rateKeys.contains(key)) {
                if (const LinkRate rate = linksOfRate(text).withLanesJoined(); hasDigit(text) || statedRate(text))
                    cable.rate = Gbps(rate.links * rateOf(rate.each).value);
            } else if (key == "length_m" || key == "length") {
                if (hasDigit(text))
                    cable.length = lengthOf(text);
            } else if (key == "bundle") {
                kind.bundle = BundleId(fittedName(text));
                kindSpelling += key + '=' + text + '\n';
            } else if (const auto* row = findProperty<Bundle>(key); isPlainSetting(row)) {
                row->set(kind.traits, attributeValue(*row, text));
                kindSpelling += key + '=' + text + '\n';
            }
        }
        if (kindSpelling.size() > 1 && !m_described.contains(kindSpelling)) {
            m_described.insert(kindSpelling, {.kind = static_cast<int>(site.kinds.size())});
            site.kinds.push_back(kind);
        }
        cable.kind = m_described.value(kindSpelling).kind;
        described = m_described.insert(spelling, cable);
    }
    site.cables.push_back(*described);
    site.cables.back().ends = {from, to};
    site.cables.back().row = static_cast<int>(site.rows.size()) - 1;
    return site.cables.back();
}

Attachments attachmentsOf(const Site& site) {
    Attachments all(site.devices.size());
    QHash<QString, int> rankOfPort;
    for (int cable = 0; cable < std::ssize(site.cables); ++cable) {
        const auto& ends = site.cables[cable].ends;
        for (const int end : {0, 1}) {
            all[ends[end].device].push_back({cable, end, ends[1 - end].device});
            rankOfPort[ends[end].port];
        }
    }
    const QStringList ports = rankOfPort.keys();
    const std::vector<int> order = naturalOrder(ports);
    for (int rank = 0; rank < ports.size(); ++rank)
        rankOfPort[ports[order[rank]]] = rank;
    std::vector<int> ranks;
    for (const SiteCable& cable : site.cables)
        for (const Plug& plug : cable.ends)
            ranks.push_back(rankOfPort.value(plug.port));
    for (auto& own : all)
        std::ranges::stable_sort(
            own, {}, [&](const Attachment& it) { return std::pair(ranks[2 * it.cable + it.end], it.peer); });
    return all;
}

std::vector<std::vector<int>> neighboursOf(const Site& site) {
    std::vector<std::vector<int>> all(site.devices.size());
    for (const SiteCable& cable : site.cables)
        for (const int end : {0, 1})
            all[cable.ends[end].device].push_back(cable.ends[1 - end].device);
    for (auto& own : all) {
        std::ranges::sort(own);
        own.erase(std::unique(own.begin(), own.end()), own.end());
    }
    return all;
}

std::vector<int> partsOf(const Site& site, const std::function<bool(const SiteCable&)>& joins) {
    std::vector<int> part(site.devices.size());
    std::iota(part.begin(), part.end(), 0);
    const auto rootOf = [&](int device) {
        while (part[device] != device)
            device = part[device] = part[part[device]];
        return device;
    };
    for (const SiteCable& cable : site.cables) {
        if (joins(cable)) {
            const int one = rootOf(cable.ends[0].device);
            const int other = rootOf(cable.ends[1].device);
            part[std::max(one, other)] = std::min(one, other);
        }
    }
    for (int device = 0; device < site.deviceCount(); ++device)
        part[device] = rootOf(device);
    return part;
}

InputError errorAtLine(qsizetype line, const QString& why) {
    return {say("line %1", QString::number(line)), why};
}

void requireCablesWithinLimit(std::int64_t cables) {
    if (cables > limits::importedCables)
        throw InputError({}, say("has more than %1 cables.", limits::importedCables));
}

} // namespace fabricast::importing
