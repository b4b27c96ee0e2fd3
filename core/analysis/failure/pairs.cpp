#include "core/analysis/failure/examiner.h"
#include "core/analysis/failure/result.h"
#include "core/analysis/failure/scenarios.h"

#include <unordered_map>

namespace fabricast {
namespace {

// Work grows with the cables, so these bound the time: the cables times the pairs that are surveyed, or solved.
constexpr double surveyEffort = 8e6;
constexpr double solveEffort = 6e5;

struct PairClass {
    FailureCase failure; ///< as far as it is known
    double pairs = 0;
};

bool isSurvivable(const FailureCase& failure) {
    return failure.single && failure.jobSurvives && !failure.splitsFabric && failure.strandedGpus == 0 &&
           !std::holds_alternative<CircuitId>(failure.parts.first());
}

/// Lists the classes of pairs: for each class of parts, its example with each class of those that are left.
class Pairing {
public:
    Pairing(Cluster& cluster, const FailureResult& sweep)
        : m_network(cluster.network), m_symmetry(cluster.healthy, cluster.workload().jobs()),
          m_load(loadOf(cluster.workload())) {
        for (const FailureCase& failure : sweep.cases) {
            if (isSurvivable(failure)) {
                m_rankOf[m_symmetry.colourOf(failure.parts.first())] = m_firsts.size();
                m_firsts.push_back(&failure);
                m_parts += failure.likeIt;
            }
        }
    }

    [[nodiscard]] double pairs() const { return m_parts * (m_parts - 1) / 2; }

    /// Stops after the first part whose classes pass `most`. Gives the number of pairs that it has left out.
    double list(std::vector<PairClass>& classes, std::size_t most, const Work& work) const {
        double left = m_parts;
        for (std::size_t rank = 0; rank < m_firsts.size() && classes.size() < most; ++rank) {
            work.checkStop();
            listWith(rank, classes);
            left -= m_firsts[rank]->likeIt;
        }
        return left * (left - 1) / 2;
    }

private:
    /// A switch with one of its own cables is left out: that is the same as the switch alone.
    void listWith(std::size_t rank, std::vector<PairClass>& classes) const {
        const FailureCase& first = *m_firsts[rank];
        const Outage outage = outageOf(m_network, first.parts);
        const Forwarding after(m_network, outage.cables);
        for (const PartClass& second : Symmetry(m_symmetry, after, outage).classes(m_load)) {
            const auto other = m_rankOf.find(m_symmetry.colourOf(second.example));
            if (other != m_rankOf.end() && other->second >= rank)
                classes.push_back({{.parts = {first.parts.first(), second.example}},
                                   static_cast<double>(first.likeIt) * second.size / (other->second == rank ? 2 : 1)});
        }
    }

    const Network& m_network;
    Symmetry m_symmetry;
    std::vector<double> m_load;
    std::vector<const FailureCase*> m_firsts; ///< the gravest first
    std::unordered_map<std::uint64_t, std::size_t> m_rankOf;
    double m_parts = 0;
};

std::vector<PairClass> circuitPairs(const Option& option) {
    std::vector<PairClass> classes;
    const QList<CircuitId> circuits = option.circuits.keys();
    for (qsizetype first = 0; first < circuits.size(); ++first)
        for (qsizetype second = first + 1; second < circuits.size(); ++second)
            classes.push_back({{.parts = {circuits[first], circuits[second]}}, 1});
    return classes;
}

void examineEach(const Examiner& examiner, Examiner::Depth depth, std::vector<PairClass>& classes, const Work& work) {
    inParallel(classes.size(), work,
               [&](std::size_t at) { classes[at].failure = examiner.examine(classes[at].failure.parts, depth); });
}

} // namespace

FailurePairs worstPairs(Cluster& cluster, const FailureResult& sweep, const Work& work) {
    const auto afforded = [&](double effort, double least, double most) {
        return static_cast<std::size_t>(std::clamp(effort / (cluster.network.cableCount() + 1), least, most));
    };
    const Examiner examiner(cluster);
    const Pairing pairing(cluster, sweep);
    std::vector<PairClass> classes = circuitPairs(cluster.option);
    FailurePairs result{.pairs = pairing.pairs() + static_cast<double>(classes.size())};
    result.solvedPairs = result.pairs - pairing.list(classes, afforded(surveyEffort, 32, 20'000), work);

    if (const std::size_t most = afforded(solveEffort, 8, 1000); classes.size() > most) {
        examineEach(examiner, Examiner::Depth::Shape, classes, work.quiet());
        std::ranges::stable_sort(classes, isGraver, &PairClass::failure);
        for (; classes.size() > most; classes.pop_back())
            result.solvedPairs -= classes.back().pairs;
    }
    examineEach(examiner, Examiner::Depth::Sudden, classes, work);
    for (auto& [failure, pairs] : classes) {
        failure.likeIt = static_cast<int>(std::min<double>(std::ceil(pairs), std::numeric_limits<int>::max()));
        result.fatalPairs += failure.jobSurvives ? 0 : pairs;
        result.cases.append(failure);
    }
    std::ranges::stable_sort(result.cases, isGraver);
    return result;
}

} // namespace fabricast
