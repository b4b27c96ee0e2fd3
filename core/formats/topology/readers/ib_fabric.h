#pragma once

#include "core/formats/topology/site.h"

/// An InfiniBand subnet as its diagnostic tools see it: chips and the links between their ports.
namespace fabricast::importing {

/// A switch chip, an adapter or a router.
struct IbNode {
    enum class Kind : std::uint8_t { Adapter, Switch, Router };

    QString id;
    QString description;
    QString system; ///< the GUID that the chips of one card or box share
    Kind kind = Kind::Adapter;
    bool hasRecord = false;
    int ports = 0;

    [[nodiscard]] bool isSwitch() const { return kind == Kind::Switch; }
    /// SHARP's adder, which hangs on a port inside the switch.
    [[nodiscard]] bool isAggregator() const { return !isSwitch() && description.contains("Aggregation Node"); }
};

struct IbPort {
    int node = 0;
    int number = 0;
};

struct IbLink {
    std::array<IbPort, 2> ends;
    std::optional<Gbps> rate;
    bool isOneLane = false;
};

/// A managed switch's chip calls itself "MF0;name:model/U1", and a director's chips add their slots.
struct IbChipName {
    QString name;
    QString model;
    QString slot; ///< "/L16"
    QString chip; ///< "/U2"

    static std::optional<IbChipName> parse(const QString& description);
};

class IbFabric {
public:
    std::vector<IbNode> nodes;
    std::vector<IbLink> links;

    /// Finds the node, or adds it. Ids are as ibnetdiscover's: "S-", "H-" or "R-", which gives the kind, and a GUID.
    int node(const QString& id, const QString& description);
    /// `speed` is as in "4xHDR". A link may be given from both of its ends, and the slower rate counts.
    void link(IbPort own, IbPort peer, const QString& speed);

private:
    QHash<QString, int> m_indexes;
    QHash<QString, std::optional<Gbps>> m_rates;
    QHash<std::pair<int, int>, std::size_t> m_linkAt; ///< by node and port
};

/// An XDR switch is several chips side by side, its planes, and each carries one lane of every port. This makes one
/// node of them and one link of their lanes, and gives the number of such switches.
int joinPlanes(IbFabric& fabric);

/// Makes one host of the nameless adapters that sit on the rails as a named host's do, and gives those hosts' names.
QStringList joinNamelessAdapters(Site& site);

/// Joins planes into switches, and adapters into hosts.
Site siteOfSubnet(IbFabric fabric);

} // namespace fabricast::importing
