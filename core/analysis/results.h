#pragma once

#include "core/analysis/burst/result.h"
#include "core/analysis/cost/result.h"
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

/// Any number of an enum's values, from the first to `Last`.
template <class Enum, Enum Last>
class EnumSet {
public:
    EnumSet() = default;
    EnumSet(std::initializer_list<Enum> values) {
        for (const Enum value : values)
            add(value);
    }

    [[nodiscard]] static EnumSet all() {
        EnumSet every;
        every.m_bits.set();
        return every;
    }

    void add(Enum value) { m_bits.set(static_cast<std::size_t>(value)); }
    [[nodiscard]] bool has(Enum value) const { return m_bits[static_cast<std::size_t>(value)]; }
    [[nodiscard]] bool overlaps(EnumSet other) const { return (m_bits & other.m_bits).any(); }
    bool operator==(const EnumSet&) const = default;

private:
    std::bitset<static_cast<std::size_t>(Last) + 1> m_bits;
};
using Sections = EnumSet<Section, allSections.back()>;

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
