#include "core/network/numbering.h"

#include "core/model/design/wiring.h"
#include "core/model/properties/properties.h"

#include <numeric>

namespace fabricast {
namespace {

/// Numbers that describe a thing, the most telling first.
using Traits = std::vector<double>;
using Rank = std::size_t;

/// For each thing, how many have lesser traits.
std::vector<Rank> ranksOf(const std::vector<Traits>& traits) {
    std::vector<std::size_t> order(traits.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](std::size_t a, std::size_t b) { return traits[a] < traits[b]; });
    std::vector<Rank> ranks(traits.size());
    for (std::size_t at = 1; at < order.size(); ++at)
        ranks[order[at]] = traits[order[at]] == traits[order[at - 1]] ? ranks[order[at - 1]] : at;
    return ranks;
}

template <class... Values>
Traits traitsOf(Values... values) {
    return {static_cast<double>(values)...};
}

void appendOverrides(Traits& traits, const Option& option, const GroupId& group) {
    for (auto it = option.overrides.lowerBound({group, {}}); it != option.overrides.end() && it.key().group == group;
         ++it) {
        for (const auto& property : properties<Fabric>()) {
            if (!it->given[property.row] || property.purpose != Purpose::Setting)
                continue;
            traits.push_back(it.key().index.value_or(-1));
            traits.push_back(static_cast<double>(property.row));
            const Value value = property.get(it->values);
            if (const auto* number = std::get_if<double>(&value))
                traits.push_back(*number);
            else if (const auto* flag = std::get_if<bool>(&value))
                traits.push_back(*flag ? 1 : 0);
            else if (const auto* key = std::get_if<QString>(&value))
                std::ranges::transform(*key, std::back_inserter(traits), [](QChar letter) { return letter.unicode(); });
        }
    }
}

Traits groupTraits(const Catalog& catalog, const Option& option, const GroupId& name, const Group& group) {
    const ServerModel server = catalog.servers.value(group.model);
    const SwitchModel box = catalog.switches.value(group.model);
    Traits traits =
        isHost(group.role)
            ? traitsOf(1, group.role, server.nvlink.value == 0, -server.tflops, -server.nics * server.nicRate.value,
                       -server.gpus, -server.nvlink.value, -server.nvlinkDomain, -group.count)
            : traitsOf(1, group.role, -group.count, -box.portRate.value, -box.ports, -box.buffer.value);
    appendOverrides(traits, option, name);
    return traits;
}

Traits bundleTraits(const Catalog& catalog, const Option& option, const Bundle& it) {
    return traitsOf(-cableRate(catalog, option, it).value, -cableCount(catalog, option, it), it.faulty.size(), it.loss,
                    it.length.value, it.overlay, it.lossless, it.aggregated, it.depolarised, it.pattern, it.blocks,
                    it.planes, it.homing);
}

/// Halls and groups as one graph, whose edges are bundles and the place of each group in its hall.
class ShapeGraph {
public:
    ShapeGraph(const Catalog& catalog, const Option& option)
        : m_names(numberingByName(option)), m_edges(m_names.halls.size() + m_names.groups.size()) {
        std::vector<Traits> nodes(m_names.halls.size(), traitsOf(0, 0, 0, 0, 0));
        for (const auto& [name, group] : option.groups.asKeyValueRange()) {
            if (const qsizetype hall = m_names.halls.indexOf(group.hall); hall >= 0) {
                const ServerModel server = catalog.servers.value(group.model);
                const double gpus = group.role == Role::Server ? 1.0 * group.count * server.gpus : 0;
                nodes[hall][1] -= gpus * server.tflops;
                nodes[hall][2] -= gpus;
                join(hall, nodes.size(), 0);
            }
            nodes.push_back(groupTraits(catalog, option, name, group));
        }
        std::vector<Traits> bundles;
        for (const Bundle& bundle : option.bundles) {
            bundles.push_back(bundleTraits(catalog, option, bundle));
            // Halls are ranked by their totals, which stay the same however their devices are grouped.
            const auto cables = static_cast<double>(cableCount(catalog, option, bundle));
            for (const GroupId& end : {bundle.from, bundle.to}) {
                if (const qsizetype hall = m_names.halls.indexOf(option.groups[end].hall); hall >= 0) {
                    nodes[hall][3] -= cables * cableRate(catalog, option, bundle).value;
                    nodes[hall][4] += cables * bundle.length.value;
                }
            }
        }
        const std::vector<Rank> kinds = ranksOf(bundles);
        for (const Bundle& bundle : option.bundles) {
            m_bundles.push_back({nodeOf(bundle.from), nodeOf(bundle.to), 1 + kinds[m_bundles.size()]});
            join(m_bundles.back().from, m_bundles.back().to, m_bundles.back().kind);
        }
        m_ranks = ranksOf(nodes);
    }

    /// Where identical things still tie, one is put first, and refining again orders all that is wired to it.
    Numbering numbering() {
        do
            refine();
        while (m_work < mostWork && breakATie());
        const auto halls = static_cast<std::size_t>(m_names.halls.size());
        return {sorted(m_names.halls, [&](std::size_t at) { return m_ranks[at]; }),
                sorted(m_names.groups, [&](std::size_t at) { return m_ranks[halls + at]; }),
                sorted(m_names.bundles, [&](std::size_t at) {
                    const auto [from, to, kind] = m_bundles[at];
                    return std::tuple(std::min(m_ranks[from], m_ranks[to]), std::max(m_ranks[from], m_ranks[to]), kind);
                })};
    }

private:
    /// A limit on the edges visited. Ties that remain, as among hundreds of imported groups, are ordered by name.
    static constexpr std::size_t mostWork = 500'000;

    struct Joint {
        std::size_t from = 0;
        std::size_t to = 0;
        Rank kind = 0;
    };

    template <class Name, class Key>
    static QList<Name> sorted(const QList<Name>& names, Key key) {
        std::vector<std::size_t> order(names.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, key);
        QList<Name> all;
        for (const std::size_t at : order)
            all.append(names[static_cast<qsizetype>(at)]);
        return all;
    }

    [[nodiscard]] std::size_t nodeOf(const GroupId& group) const {
        return m_names.halls.size() +
               (std::lower_bound(m_names.groups.begin(), m_names.groups.end(), group) - m_names.groups.begin());
    }

    void join(std::size_t a, std::size_t b, Rank kind) {
        m_edges[a].push_back({a, b, kind});
        m_edges[b].push_back({b, a, kind});
    }

    /// Colour refinement: splits ties by the ranks of their neighbours, until no more split.
    void refine() {
        for (bool parted = true; parted && m_work < mostWork;) {
            std::vector<Traits> traits(m_ranks.size());
            for (std::size_t node = 0; node < traits.size(); ++node) {
                for (const Joint& edge : m_edges[node])
                    traits[node].push_back(static_cast<double>(edge.kind * m_ranks.size() + m_ranks[edge.to]));
                std::ranges::sort(traits[node]);
                traits[node].insert(traits[node].begin(), static_cast<double>(m_ranks[node]));
                m_work += traits[node].size();
            }
            const std::vector<Rank> before = std::exchange(m_ranks, ranksOf(traits));
            parted = before != m_ranks;
        }
    }

    bool breakATie() {
        std::vector<int> holders(m_ranks.size());
        for (const Rank rank : m_ranks)
            ++holders[rank];
        const auto tied =
            static_cast<Rank>(std::ranges::find_if(holders, [](int it) { return it > 1; }) - holders.begin());
        bool isFirst = true;
        for (Rank& rank : m_ranks)
            if (rank == tied && !std::exchange(isFirst, false))
                ++rank;
        return !isFirst;
    }

    Numbering m_names;
    std::vector<std::vector<Joint>> m_edges; ///< by node: the halls, and then the groups
    std::vector<Joint> m_bundles;
    std::vector<Rank> m_ranks;
    std::size_t m_work = 0;
};

} // namespace

Numbering numberingByName(const Option& option) {
    return {option.halls.keys(), option.groups.keys(), option.bundles.keys()};
}

Numbering numberingByShape(const Catalog& catalog, const Option& option) {
    return ShapeGraph(catalog, option).numbering();
}

} // namespace fabricast
