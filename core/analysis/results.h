#pragma once

#include "core/analysis/burst/result.h"
#include "core/analysis/cost/result.h"
#include "core/analysis/cost/total_result.h"
#include "core/analysis/failure/result.h"
#include "core/analysis/goodput/result.h"
#include "core/analysis/inventory/result.h"
#include "core/analysis/jobs/result.h"
#include "core/analysis/pause/result.h"
#include "core/analysis/resilience/result.h"
#include "core/analysis/review/result.h"

#include <array>

/// What the analyses answer, as plain values. Things are named as the user named them, so a result outlives the
/// network that it came from. An empty optional is a figure that cannot be computed; a finding says why.
namespace fabricast {

/// In the order in which they are computed: the quick ones first, and the total cost after all that it adds up.
enum class Section : std::uint8_t {
    Inventory,
    Cost,
    Burst,
    Jobs,
    Pause,
    Checks,
    Failure,
    Goodput,
    Disaster,
    Inference,
    Total
};
constexpr std::array<Section, 11> allSections{
    Section::Inventory, Section::Cost,    Section::Burst,    Section::Jobs,      Section::Pause, Section::Checks,
    Section::Failure,   Section::Goodput, Section::Disaster, Section::Inference, Section::Total};
/// "inventory", "jobs"...
QString sectionKey(Section section);

class Sections {
public:
    Sections() = default;
    Sections(std::initializer_list<Section> sections) {
        for (const Section section : sections)
            add(section);
    }

    [[nodiscard]] static Sections all() {
        Sections every;
        every.m_bits.set();
        return every;
    }

    void add(Section section) { m_bits.set(static_cast<std::size_t>(section)); }
    [[nodiscard]] bool has(Section section) const { return m_bits[static_cast<std::size_t>(section)]; }
    bool operator==(const Sections&) const = default;

private:
    std::bitset<allSections.size()> m_bits;
};

/// Every answer for one option.
struct Result {
    OptionId option;
    Sections computed;
    Inventory inventory;
    JobsResult jobs;
    std::optional<PauseResult> pause; ///< empty with no servers
    FailureResult failure;
    std::optional<GoodputResult> goodput; ///< empty where no job runs
    std::optional<BurstResult> burst;     ///< empty with no demand
    QList<Finding> checks;                ///< errors first
    CostResult cost;
    std::optional<DisasterResult> disaster;   ///< empty with no data to protect
    std::optional<InferenceResult> inference; ///< empty with no service
    TotalResult total;
    Denomination denomination; ///< what its money, which is in US dollars, is shown in
};

} // namespace fabricast
