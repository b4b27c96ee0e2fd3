#include "core/fluid/rates/shadows.h"

namespace fabricast::fluid {
namespace {

/// The link that has shadowed another in all the flows seen so far.
class Shadow {
public:
    static constexpr LinkIndex none = std::numeric_limits<LinkIndex>::max();

    void see(LinkIndex link) { m_link = m_link == unseen || m_link == link ? link : none; }
    [[nodiscard]] bool falls() const { return m_link < unseen; }
    [[nodiscard]] LinkIndex link() const { return m_link; }

private:
    static constexpr LinkIndex unseen = none - 1;

    LinkIndex m_link = unseen;
};

} // namespace

std::vector<std::uint8_t> bindingLinks(const Sharing& sharing) {
    const std::span<const double> capacities = sharing.capacities();
    const auto shadowOn = [&](const Use& use, const Use& other) {
        const bool covers = other.weight >= use.weight && capacities[other.link] <= capacities[use.link];
        return covers ? other.link : Shadow::none;
    };
    std::vector<Shadow> ahead(capacities.size());
    std::vector<Shadow> behind(capacities.size());
    for (FlowIndex flow = 0; flow < sharing.caps().size(); ++flow) {
        const std::span<const Use> uses = sharing.usesOf(flow);
        for (std::size_t at = 0; at < uses.size(); ++at) {
            ahead[uses[at].link].see(at + 1 < uses.size() ? shadowOn(uses[at], uses[at + 1]) : Shadow::none);
            behind[uses[at].link].see(at > 0 ? shadowOn(uses[at], uses[at - 1]) : Shadow::none);
        }
    }

    // Paths end, so shadows from one side form no loop. Of two links that shadow each other, the later one stays.
    std::vector<std::uint8_t> binding(capacities.size());
    for (LinkIndex link = 0; link < capacities.size(); ++link) {
        const bool shadowed = ahead[link].falls() || (behind[link].falls() && !ahead[behind[link].link()].falls());
        binding[link] = capacities[link] < unlimited && !shadowed ? 1 : 0;
    }
    return binding;
}

} // namespace fabricast::fluid
