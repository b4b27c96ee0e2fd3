#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

/// The fluid engines know links and flows, and nothing of GPUs. They count in bytes and seconds.
namespace fabricast::fluid {

using LinkIndex = std::uint32_t;
using FlowIndex = std::uint32_t;

constexpr double unlimited = std::numeric_limits<double>::infinity();

/// A flow at rate r takes r × weight of the link. A flow spread over several paths has weights below one.
struct Use {
    LinkIndex link = 0;
    double weight = 1;
};

/// Links, and the flows that share them.
class Sharing {
public:
    LinkIndex addLink(double capacity) {
        m_capacities.push_back(capacity);
        return static_cast<LinkIndex>(m_capacities.size() - 1);
    }

    FlowIndex addFlow(std::span<const Use> uses, double cap = unlimited) {
        m_uses.insert(m_uses.end(), uses.begin(), uses.end());
        m_firstUse.push_back(m_uses.size());
        m_caps.push_back(cap);
        return static_cast<FlowIndex>(m_caps.size() - 1);
    }

    void reserve(std::size_t flows, std::size_t uses) {
        m_caps.reserve(flows);
        m_firstUse.reserve(flows + 1);
        m_uses.reserve(uses);
    }

    [[nodiscard]] std::span<const double> capacities() const { return m_capacities; }
    [[nodiscard]] std::span<const double> caps() const { return m_caps; }
    [[nodiscard]] std::size_t useCount() const { return m_uses.size(); }
    [[nodiscard]] std::span<const Use> usesOf(FlowIndex flow) const {
        return std::span(m_uses).subspan(m_firstUse[flow], m_firstUse[flow + 1] - m_firstUse[flow]);
    }

private:
    std::vector<double> m_capacities;
    std::vector<double> m_caps;
    std::vector<Use> m_uses;
    std::vector<std::size_t> m_firstUse{0};
};

/// The max-min fair rate of each flow while all of them run. A flow that no link holds back runs at its cap, and one
/// that crosses a link without capacity gets zero.
std::vector<double> fairRates(const Sharing& sharing);

} // namespace fabricast::fluid
