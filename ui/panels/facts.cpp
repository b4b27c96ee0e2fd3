#include "ui/panels/facts.h"

#include "core/analysis/burst/result.h"
#include "core/analysis/inventory/result.h"
#include "core/model/design/wiring.h"
#include "core/model/study/own_prices.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace fabricast {
namespace {

constexpr int tilesPerLine = 3;
constexpr int tileHeight = 42;

struct Totals {
    std::int64_t gpus = 0;
    std::int64_t hosts = 0;
    std::int64_t switches = 0;

    void add(const Catalog& catalog, const Group& group, int count) {
        (isHost(group.role) ? hosts : switches) += count;
        if (group.role == Role::Server)
            gpus += std::int64_t{count} * catalog.servers[group.model].gpus;
    }
    [[nodiscard]] QList<Fact> facts() const {
        return {{toText(gpus), counted("GPU", "GPUs", gpus)},
                {toText(hosts), counted("server", "servers", hosts)},
                {toText(switches), counted("switch", "switches", switches)}};
    }
};

/// For a whole group, the ports are those of its fullest device.
QList<Fact> deviceFacts(const Catalog& catalog, const Option& option, const DeviceRef& device) {
    const Group group = option.groups[device.group];
    PortUse ports = portUse(catalog, option, device.group);
    double own = 0;
    for (const Bundle& bundle : option.bundles) {
        if (!device.index || (bundle.from != device.group && bundle.to != device.group))
            continue;
        const double each = portsTaken(cableRate(catalog, option, bundle), catalog, group);
        forEachCable(catalog, option, bundle, [&](const CableEnds& ends) {
            own += device == DeviceRef{bundle.from, ends.from} ? each : 0;
            own += device == DeviceRef{bundle.to, ends.to} ? each : 0;
        });
    }
    if (device.index)
        ports.used = own;

    QList<Fact> facts;
    Totals totals;
    totals.add(catalog, group, device.index ? 1 : group.count);
    if (group.role == Role::Server)
        facts.append(totals.facts().first());
    const double spare = ports.available - ports.used;
    facts.append({say("%1 of %2", formatNumber(ports.used, Unit::None), ports.available),
                  isHost(group.role) ? say("NICs used") : say("ports used")});
    facts.append({formatNumber(std::abs(spare), Unit::None), spare < 0 ? say("too many")
                                                             : device.index || group.count == 1
                                                                 ? say("free")
                                                                 : say("free on fullest")});
    return facts;
}

QList<Fact> bundleFacts(const Catalog& catalog, const Option& option, const QList<Address>& addresses) {
    std::int64_t cables = 0;
    Gbps capacity;
    for (const Address& address : addresses) {
        const Bundle bundle = option.bundles[BundleId(address.name)];
        const std::int64_t count = cableCount(catalog, option, bundle);
        cables += count;
        capacity += cableRate(catalog, option, bundle) * static_cast<double>(count);
    }
    return {{toText(cables), counted("cable", "cables", cables)}, {toText(capacity), say("installed")}};
}

QList<Fact> circuitFacts(const Economics& economics, const Option& option, const QList<Address>& addresses) {
    Gbps rate;
    double monthly = 0;
    for (const Address& address : addresses) {
        const Circuit circuit = option.circuits[CircuitId(address.name)];
        rate += circuit.rate;
        monthly += typedMonthly(circuit, economics);
    }
    return {{toText(rate), say("line rate")}, {formatNumber(monthly, economics.typed().unit()), say("a month")}};
}

} // namespace

QList<Fact> designFacts(const Project& project, int index, const QList<Address>& addresses) {
    const Option& option = project.options[index];
    const Element kind = addresses.first().kind;
    if (kind == Element::Bundle)
        return bundleFacts(project.catalog, option, addresses);
    if (kind == Element::Circuit)
        return circuitFacts(project.study.economics, option, addresses);
    Totals totals;
    if (kind == Element::Group || kind == Element::Override) {
        if (addresses.size() == 1)
            return deviceFacts(project.catalog, option, DeviceRef::parse(addresses.first().name));
        for (const Address& address : addresses) {
            const DeviceRef device = DeviceRef::parse(address.name);
            totals.add(project.catalog, option.groups[device.group],
                       device.index ? 1 : option.groups[device.group].count);
        }
    } else if (kind == Element::Hall || kind == Element::Option) {
        for (const Group& group : option.groups)
            if (kind == Element::Option || addresses.contains(Address{Element::Hall, group.hall.text}))
                totals.add(project.catalog, group, group.count);
    } else {
        return {};
    }
    return totals.facts();
}

QList<Fact> resultFacts(const Result& result, const Sections& fresh, const QList<Address>& addresses) {
    if (addresses.size() != 1)
        return {};
    const Address& address = addresses.first();
    const Inventory& inventory = result.inventory;
    const bool stale = !fresh.has(Section::Inventory);
    if (const GroupId group(address.name);
        address.kind == Element::Group && inventory.oversubscriptionOf.contains(group))
        return {{say("%1:1", formatNumber(inventory.oversubscriptionOf[group], Unit::None)), say("down to up"), stale}};
    if (const BundleId bundle(address.name); address.kind == Element::Bundle && inventory.bundles.contains(bundle)) {
        const BundleFacts cables = inventory.bundles[bundle];
        return {{toText(std::ranges::count(cables.forwarding, true)), say("forwarding"), stale}};
    }
    if (address.kind == Element::Circuit && result.burst)
        for (const CircuitResult& circuit : result.burst->circuits)
            if (circuit.name.text == address.name)
                return {{toText(circuit.usable), say("usable"), !fresh.has(Section::Burst)}};
    return {};
}

FactTiles::FactTiles() {
    setObjectName("facts");
    hide();
}

void FactTiles::setFacts(const QList<Fact>& facts) {
    if (std::exchange(m_facts, facts) == facts)
        return;
    QStringList words;
    for (const Fact& fact : facts)
        words.append(fact.figure + ' ' + fact.caption);
    setAccessibleName(words.join(", "));
    setToolTip(plainTip(words.join('\n')));
    const int lines = static_cast<int>(facts.size() + tilesPerLine - 1) / tilesPerLine;
    setFixedHeight(std::max(0, lines * (tileHeight + space::xs) - space::xs));
    setVisible(!facts.isEmpty());
    update();
}

void FactTiles::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double step = static_cast<double>(width()) / tilesPerLine;
    for (int index = 0; index < m_facts.size(); ++index) {
        const int line = index / tilesPerLine;
        const QRectF tile(index % tilesPerLine * step, line * (tileHeight + space::xs), step - space::xs, tileHeight);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours().raised);
        painter.drawRoundedRect(tile, space::radius, space::radius);
        const auto write = [&](const QString& text, TextStyle style, const QColor& colour, int edge) {
            const QRectF inner = tile.adjusted(2, space::xs + 1, -2, -space::xs - 1);
            painter.setFont(fontOf(style));
            painter.setPen(colour);
            painter.drawText(inner, edge | Qt::AlignHCenter,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(inner.width())));
        };
        const Fact& fact = m_facts[index];
        write(fact.figure, TextStyle::Strong, fact.stale ? colours().muted : colours().text, Qt::AlignTop);
        write(fact.caption, TextStyle::Caption, colours().muted, Qt::AlignBottom);
    }
}

} // namespace fabricast
