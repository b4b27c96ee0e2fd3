#pragma once

#include "core/fluid/rates/shares.h"
#include "core/traffic/balancing.h"

namespace fabricast {

/// Phases of several jobs on the same links. Each moves in lock-step, so it is one flow of the rate engine, with a
/// weight on every link that it uses. Where jobs meet, their busiest NICs get equal rates. So do storage's, unless ETS
/// gives the two classes their shares.
class Contention {
public:
    enum class Headers : std::uint8_t { Actual, Least };

    /// With `allAdaptive`, every node balances as well as it could, whatever its setting.
    Contention(const Forwarding& forwarding, std::vector<const RoutedPhase*> phases, const Work& work,
               bool allAdaptive = false);

    /// Whether trials differ from each other.
    [[nodiscard]] bool isStochastic() const;

    struct Outcome {
        std::vector<double> timePerByte;        ///< by phase
        std::vector<std::vector<double>> bytes; ///< by phase, then as its `links`: wire bytes for each byte of message
    };

    /// At a moment when every phase sends.
    [[nodiscard]] Outcome solve(std::uint64_t trial, Headers headers = Headers::Actual) const;
    /// By phase, given that other jobs send only for their share of the time. It visits only the loaded links.
    [[nodiscard]] std::vector<double> timesPerByte(std::uint64_t trial, Headers headers = Headers::Actual) const;

    [[nodiscard]] bool isAlone() const { return m_phases.size() == 1; }
    // A lone phase's time per byte is the longer of these two.
    [[nodiscard]] double timeOnLinks(std::uint64_t trial) const;
    [[nodiscard]] double timeInServers() const { return timeInServers(0, Headers::Actual); }

private:
    enum class Rivals : std::uint8_t { AtOnce, InTurns };
    enum class Servers : std::uint8_t { Counted, Ignored };

    static constexpr fluid::LinkIndex unshared = std::numeric_limits<fluid::LinkIndex>::max();

    void findSharedLinks();
    [[nodiscard]] bool isShared(LinkIndex link) const { return !m_sharedAs.empty() && m_sharedAs[link] != unshared; }
    [[nodiscard]] std::vector<LinkLoad> decidingLoads(const RoutedPhase& routed) const;
    [[nodiscard]] double timeInServers(std::size_t at, Headers headers) const;
    /// Calls `loaded(phase, load)` with each phase's streams on the links, and nothing else.
    [[nodiscard]] std::vector<double>
    solveWith(std::uint64_t trial, Headers headers, Servers servers, Rivals rivals,
              const std::function<void(const RoutedPhase&, const SparseLoad&)>& loaded) const;

    const Forwarding& m_forwarding;
    std::vector<const RoutedPhase*> m_phases;
    bool m_allAdaptive;
    std::vector<double> m_preference;
    std::vector<std::vector<LinkLoad>> m_fixed;      ///< by phase: those that can set its pace
    fluid::Sharing m_shared;                         ///< the links that several phases may use
    std::vector<fluid::LinkIndex> m_sharedAs;        ///< by link; empty for one phase
    std::vector<std::optional<double>> m_roceShares; ///< by shared link; empty unless ETS decides one of them
    std::vector<double> m_limitTimes;                ///< by phase: under static limits
    std::vector<double> m_longestTimes;              ///< by phase: for a byte of payload on the slowest link
};

} // namespace fabricast
