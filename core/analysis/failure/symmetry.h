#pragma once

#include "core/analysis/cluster.h"
#include "core/analysis/failure/risks.h"

namespace fabricast {

/// Tells which switches and cables are alike in one state of the network, which must outlive it.
class Symmetry {
public:
    /// Nodes differ by their wiring, their settings, and the job that sends through them.
    Symmetry(const Forwarding& forwarding, std::span<const PlannedJob> jobs);
    /// The finer classes that are left once something is down. `coarser` must outlive it.
    Symmetry(const Symmetry& coarser, const Forwarding& after, const Outage& outage);

    /// Equal for like switches, or like cables.
    [[nodiscard]] std::uint64_t colourOf(const Part& part) const;

    /// The switches and cables that are up, each class stood for by the member with the most `load`, which is by link.
    [[nodiscard]] std::vector<PartClass> classes(std::span<const double> load) const;

    /// Every shared risk. Feeds, racks and routes fold where their loss takes as many cables from like nodes.
    [[nodiscard]] std::vector<PartClass> riskClasses(const RiskMap& risks) const;

private:
    void refine();
    [[nodiscard]] std::uint64_t colourOfCable(LinkIndex link) const;
    [[nodiscard]] std::uint64_t footprintOf(const QList<Part>& members) const;

    const Forwarding& m_forwarding;
    const Network& m_network;
    const Symmetry* m_coarser = nullptr;
    std::vector<bool> m_devicesDown; ///< empty for none
    std::vector<std::uint64_t> m_colours;
    bool m_approximate = false;
};

/// By link: the shares of their messages that the jobs put on it at the end of a step.
std::vector<double> loadOf(const Workload& workload);

} // namespace fabricast
