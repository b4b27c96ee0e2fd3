#pragma once

#include "core/traffic/routed_workload.h"

namespace fabricast {

/// One job in one draw of the hashes and the placement.
struct Trial {
    std::uint64_t shuffle = 0;  ///< of the placement; 0 is that of the workload itself
    std::uint64_t seed = 0;     ///< of the hashes
    std::vector<Pace> lossless; ///< by phase; empty where the job does not run in this placement
    std::vector<Pace> paces;    ///< the same with lost packets sent again
    double gpuSpeed = 1;        ///< of the slowest GPU, lowered if storage cannot feed it
    double onLinks = 0;         ///< for a lone job: its first phase's time per byte on the links alone
};

/// The first draws alone, and a few of them for a failure, give means to a few percent. That is enough to screen
/// designs.
enum class Draws : std::uint8_t { First, UntilSettled };

/// Monte Carlo over ECMP hashes and scattered placements: a workload is solved until its means have converged.
/// The first draws are the same for every seed, and every option and failure meets the same draws in the same order.
class Trials {
public:
    /// `alike` may be the trials of a workload that this one startsLike(). Their hashed first phase is then reused.
    Trials(const Workload& workload, const Study& study, const Work& work, const Trials* alike = nullptr,
           Draws draws = Draws::UntilSettled);
    /// Repeats the draws of `healthy` on a damaged network, until the mean difference between them has converged.
    [[nodiscard]] static Trials beside(const Trials& healthy, const Workload& workload, const Study& study,
                                       const Work& work);

    /// By draw. Empty for a job that does not run.
    [[nodiscard]] std::span<const Trial> of(std::size_t job) const { return m_byJob[job]; }

    using Figure = std::function<Seconds(const Trial&)>;
    [[nodiscard]] Seconds meanOf(std::size_t job, const Figure& figure) const;
    /// The value below which `share` of the draws lie.
    [[nodiscard]] Seconds quantileOf(std::size_t job, const Figure& figure, double share) const;
    /// The standard error of the mean, as a share of it.
    [[nodiscard]] double noiseOf(std::size_t job, const Figure& figure) const;
    /// The mean against that of `healthy`, over the draws in which the job runs in both.
    [[nodiscard]] double ratioTo(const Trials& healthy, std::size_t job, const Figure& figure) const;
    /// The mean of each pace, and of the time that the slowest GPU takes.
    [[nodiscard]] Trial meanTrial(std::size_t job) const;

    /// Up to `count` draws, and nine at most, at evenly spaced quantiles of the jobs' times, the median first. They do
    /// not depend on the study's seed.
    [[nodiscard]] std::vector<std::size_t> typical(std::size_t count) const;

private:
    class Drawer;
    /// Trials with the same paces, which most are.
    struct Outcome {
        std::size_t draw = 0;
        double share = 0;
    };

    Trials() = default;
    /// Over the placements, or over the draws where there is only one. Values of draws that do not count are NaN.
    [[nodiscard]] double standardError(const std::function<double(std::size_t)>& valueOf, std::size_t draws) const;
    void findOutcomes();

    std::vector<std::vector<Trial>> m_byJob;
    std::vector<std::vector<Outcome>> m_outcomes; ///< by job
    std::size_t m_draws = 0;
    std::size_t m_firstDraws = 0;  ///< those that do not depend on the study's seed
    std::size_t m_inPlacement = 1; ///< draws in a row that share a placement
    bool m_reshuffles = false;
    bool m_screens = false;
};

} // namespace fabricast
