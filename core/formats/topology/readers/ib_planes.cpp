#include "core/formats/topology/readers/ib_fabric.h"

#include <QSet>

#include <map>
#include <numeric>

namespace fabricast::importing {
namespace {

/// For each node, a number that it shares with those which may be other planes of the same switch or adapter.
std::vector<int> boxesOf(const IbFabric& fabric) {
    QHash<QString, int> uses, numbers;
    for (const IbNode& node : fabric.nodes)
        ++uses[node.description];
    std::vector<int> boxes;
    for (const IbNode& node : fabric.nodes) {
        const auto chip = uses[node.description] == 1 ? IbChipName::parse(node.description) : std::nullopt;
        const QString key = !node.isSwitch()        ? "adapter " + node.description
                            : chip                  ? "name " + chip->name + ':' + chip->model + chip->slot
                            : node.system.isEmpty() ? node.id
                                                    : node.system;
        boxes.push_back(*numbers.insert(key, numbers.value(key, static_cast<int>(numbers.size()))));
    }
    return boxes;
}

class PlaneJoiner {
public:
    explicit PlaneJoiner(IbFabric& fabric) : m_fabric(fabric), m_boxes(boxesOf(fabric)), m_whole(m_boxes.size()) {
        std::iota(m_whole.begin(), m_whole.end(), 0);
    }

    int run() {
        joinLanes();
        if (m_planarBoxes.isEmpty())
            return 0;
        joinChips();
        renumber();
        return static_cast<int>(m_planarBoxes.size());
    }

private:
    /// An adapter numbers its planes as ports, so only a switch's port tells which cable a lane is in.
    [[nodiscard]] std::pair<int, int> cageOf(const IbPort& port) const {
        return {m_boxes[port.node], m_fabric.nodes[port.node].isSwitch() ? port.number : 0};
    }

    void joinLanes() {
        std::map<std::array<std::pair<int, int>, 2>, std::size_t> cables;
        std::vector<IbLink> joined;
        for (IbLink link : m_fabric.links) {
            if (cageOf(link.ends[1]) < cageOf(link.ends[0]))
                std::swap(link.ends[0], link.ends[1]);
            const auto isAtSwitch = [&](const IbPort& it) { return m_fabric.nodes[it.node].isSwitch(); };
            if (link.isOneLane && std::ranges::any_of(link.ends, isAtSwitch)) {
                const auto [cable, isNew] =
                    cables.try_emplace({cageOf(link.ends[0]), cageOf(link.ends[1])}, joined.size());
                if (!isNew) {
                    addLane(joined[cable->second], link);
                    continue;
                }
            }
            joined.push_back(link);
        }
        m_fabric.links = std::move(joined);
    }

    void addLane(IbLink& cable, const IbLink& lane) {
        cable.rate = cable.rate && lane.rate ? std::optional(*cable.rate + *lane.rate) : std::nullopt;
        cable.isOneLane = false;
        for (const int end : {0, 1}) {
            const auto [node, number] = lane.ends[end];
            cable.ends[end].number = std::min(cable.ends[end].number, number);
            if (m_fabric.nodes[node].isSwitch())
                m_planarBoxes.insert(m_boxes[node]);
            else
                m_whole[wholeOf(node)] = wholeOf(cable.ends[end].node);
        }
    }

    int wholeOf(int node) {
        while (m_whole[node] != node)
            node = m_whole[node] = m_whole[m_whole[node]];
        return node;
    }

    void joinChips() {
        QHash<int, int> firstOfBox;
        for (int node = 0; node < std::ssize(m_boxes); ++node) {
            if (!m_planarBoxes.contains(m_boxes[node]))
                continue;
            m_whole[node] = *firstOfBox.insert(m_boxes[node], firstOfBox.value(m_boxes[node], node));
            QString& description = m_fabric.nodes[node].description;
            if (const auto chip = IbChipName::parse(description))
                description.chop(chip->chip.size());
        }
    }

    /// A switch lacks its record if one of its planes does. The links between its chips are no cables.
    void renumber() {
        std::vector<IbNode> kept;
        std::vector<int> moved(m_whole.size());
        for (int node = 0; node < std::ssize(m_whole); ++node) {
            if (wholeOf(node) == node) {
                moved[node] = static_cast<int>(kept.size());
                kept.push_back(m_fabric.nodes[node]);
            }
        }
        for (int node = 0; node < std::ssize(m_whole); ++node)
            if (!m_fabric.nodes[node].hasRecord)
                kept[moved[wholeOf(node)]].hasRecord = false;
        std::erase_if(m_fabric.links, [&](const IbLink& it) {
            return it.ends[0].node != it.ends[1].node && wholeOf(it.ends[0].node) == wholeOf(it.ends[1].node);
        });
        for (IbLink& link : m_fabric.links)
            for (IbPort& end : link.ends)
                end.node = moved[wholeOf(end.node)];
        m_fabric.nodes = std::move(kept);
    }

    IbFabric& m_fabric;
    std::vector<int> m_boxes;
    std::vector<int> m_whole; ///< by node, one that stands for it
    QSet<int> m_planarBoxes;
};

} // namespace

int joinPlanes(IbFabric& fabric) {
    return std::ranges::any_of(fabric.links, &IbLink::isOneLane) ? PlaneJoiner(fabric).run() : 0;
}

} // namespace fabricast::importing
