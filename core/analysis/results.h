#pragma once

#include "core/analysis/part.h"

#include <array>
#include <memory>

/// What the analyses answer, as plain values. Things are named as the user named them, so a result outlives the
/// network that it came from. An empty optional is a figure that cannot be computed; a finding says why.
namespace fabricast {

// Include the result.h of a section to read it. None is included here, so that a change to one rebuilds little.
struct BufferLoop;
struct BurstResult;
struct CostLine;
struct CostResult;
struct DisasterResult;
struct Exchanged;
struct FailedPart;
struct FailureCase;
struct FailurePairs;
struct FailureResult;
struct Finding;
struct Flooding;
struct GoodputResult;
struct InferenceResult;
struct Inventory;
struct JobFate;
struct JobResult;
struct JobTiming;
struct JobsResult;
struct PauseResult;
struct SimulatedYears;
struct SlowReceiver;
struct SparePool;
struct StormToll;
struct TotalResult;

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

/// A section, which never changes and which results share. One that may be absent is used like a std::optional.
template <class T, bool MayBeAbsent = false>
class Shared {
public:
    Shared() = default;
    template <class U, class = std::enable_if_t<std::is_same_v<U, T>>>
    Shared(U value) : m_value(std::make_shared<T>(std::move(value))) {}
    template <class U>
    Shared(std::optional<U> value) : m_value(value ? std::make_shared<T>(std::move(*value)) : nullptr) {}

    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }
    operator const T&() const requires(!MayBeAbsent) { return **this; }
    explicit operator bool() const { return m_value != nullptr; }
    [[nodiscard]] bool has_value() const { return m_value != nullptr; }
    [[nodiscard]] const T& value() const { return m_value ? *m_value : throw std::bad_optional_access(); }
    [[nodiscard]] T value_or(const T& other) const { return m_value ? *m_value : other; }

private:
    std::shared_ptr<const T> m_value;
};
template <class T>
using SharedOptional = Shared<T, true>;

/// Every answer for one option. A section that is not computed has its default value.
struct Result {
    // Out of line, since they need the sections' types.
    Result();
    Result(const Result&);
    Result(Result&&) noexcept;
    Result& operator=(const Result&);
    Result& operator=(Result&&) noexcept;
    ~Result();

    OptionId option;
    Sections computed;
    Shared<Inventory> inventory;
    Shared<JobsResult> jobs;
    SharedOptional<PauseResult> pause; ///< empty with no servers
    Shared<FailureResult> failure;
    SharedOptional<GoodputResult> goodput; ///< empty where no job runs
    SharedOptional<BurstResult> burst;     ///< empty with no demand
    QList<Finding> checks;                 ///< errors first
    Shared<CostResult> cost;
    SharedOptional<DisasterResult> disaster;   ///< empty with no data to protect
    SharedOptional<InferenceResult> inference; ///< empty with no service
    Shared<TotalResult> total;
    Denomination denomination; ///< what its money, which is in US dollars, is shown in
};

} // namespace fabricast
