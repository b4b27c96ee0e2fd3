#include "core/analysis/analyze.h"

#include "core/analysis/cost/cost.h"
#include "core/analysis/cost/result.h"
#include "core/analysis/failure/scenarios.h"
#include "core/analysis/failure/steps.h"
#include "core/analysis/goodput/result.h"
#include "core/analysis/inventory/result.h"
#include "core/analysis/parts.h"
#include "core/analysis/pause/result.h"
#include "core/analysis/resilience/resilience.h"
#include "core/analysis/resilience/result.h"
#include "core/analysis/review/result.h"
#include "core/analysis/sections.h"
#include "core/base/error.h"
#include "core/base/memo.h"
#include "core/model/study/own_prices.h"

namespace fabricast {
namespace {

/// What a section is computed from.
struct SectionSource {
    Cluster& cluster;
    const Request& request;
    const Result& needed;
    const Work& work;
};

FailureResult failuresOf(const SectionSource& from) {
    const Request& request = from.request;
    FailureResult result = from.needed.failure; // the whole sweep, which is there only for the pairs
    if (!request.drain.isEmpty())
        result = analyzeDrain(from.cluster, request.drain, request.fail, from.work);
    else if (!request.pairs || !request.fail.isEmpty())
        result = analyzeFailures(from.cluster, request.fail, from.work);
    if (request.pairs)
        result.pairs = worstPairs(from.cluster, from.needed.failure, from.work);
    addSteps(result, from.needed.jobs);
    return result;
}

struct SectionRow {
    InputSet reads; ///< beside the design, and what the sections that it needs read
    Sections needs; ///< as they are with no storm or failure chosen
    void (*copy)(const Result& from, Result& to);
    void (*compute)(const SectionSource& from, Result& to);
};

template <auto Member>
void copyOf(const Result& from, Result& to) {
    to.*Member = from.*Member;
}

/// The one table of what depends on what, in the order of Section.
const SectionRow& rowOf(Section section) {
    using enum Input;
    static const std::array<SectionRow, allSections.size()> rows{{
        {{}, {}, copyOf<&Result::inventory>, [](auto& from, auto& to) { to.inventory = takeInventory(from.cluster); }},
        {{Jobs, Reliability, Economics, Resilience, Cloud, Labels, GpuPrices, CircuitPrices, OtherPrices},
         {},
         copyOf<&Result::cost>,
         [](auto& from, auto& to) { to.cost = costOf(from.cluster); }},
        {{Resilience, Cloud, CircuitPrices},
         {},
         copyOf<&Result::burst>,
         [](auto& from, auto& to) {
             to.burst = analyzeBurst(from.cluster.study.burst, besideReplication(from.cluster));
         }},
        {{Jobs},
         {},
         copyOf<&Result::jobs>,
         [](auto& from, auto& to) { to.jobs = analyzeJobs(from.cluster, from.request.curves); }},
        {{Jobs, Reliability},
         {},
         copyOf<&Result::pause>,
         [](auto& from, auto& to) {
             to.pause = analyzePause(from.cluster, from.request.pauseAt, from.request.slowReceiver);
         }},
        {InputSet::all(),
         {Section::Jobs},
         copyOf<&Result::checks>,
         [](auto& from, auto& to) { to.checks = reviewDesign(from.cluster, &*from.needed.jobs); }},
        {{Resilience, Cloud},
         {Section::Jobs},
         copyOf<&Result::failure>,
         [](auto& from, auto& to) { to.failure = failuresOf(from); }},
        {{Reliability, Economics, Resilience, GpuPrices}, // prices decide how many spares are bought
         {Section::Failure},
         copyOf<&Result::goodput>,
         [](auto& from, auto& to) { to.goodput = analyzeGoodput(from.cluster, from.needed.failure); }},
        {{Jobs, Economics, Resilience, Cloud, GpuPrices, CircuitPrices, OtherPrices},
         {},
         copyOf<&Result::disaster>,
         [](auto& from, auto& to) { to.disaster = analyzeDisaster(from.cluster); }},
        {{Jobs, Reliability, Economics, Resilience, GpuPrices},
         {},
         copyOf<&Result::inference>,
         [](auto& from, auto& to) { to.inference = analyzeInference(from.cluster); }},
        {{Economics, Resilience, GpuPrices},
         {Section::Cost, Section::Jobs, Section::Pause, Section::Goodput, Section::Disaster, Section::Inference},
         copyOf<&Result::total>,
         [](auto& from, auto& to) { to.total = totalCostOf(from.cluster, from.needed); }},
    }};
    return rows.at(static_cast<std::size_t>(section));
}

/// The part of a request that bears on one section.
Request variantOf(Section section, const Request& request) {
    const bool fails = section == Section::Failure;
    return {.pauseAt = section == Section::Pause ? request.pauseAt : std::nullopt,
            .fail = fails ? request.fail : QList<Part>(),
            .drain = fails ? request.drain : QList<Part>(),
            .pairs = fails && request.pairs,
            .curves = section == Section::Jobs && request.curves,
            .slowReceiver = section == Section::Pause && request.slowReceiver,
            .allDraws = request.allDraws};
}

struct RememberedSection {
    std::shared_ptr<const Inputs> inputs;
    Request variant;
    Result result;

    [[nodiscard]] bool serves(Request wanted) const {
        wanted.curves = wanted.curves || variant.curves;
        wanted.slowReceiver = wanted.slowReceiver || variant.slowReceiver;
        return wanted == variant;
    }
};

/// Results grow with the cables. The memo holds 1,024 sections of a small design, and fewer of a large one.
double shareOfMemo(const Network& network) {
    return std::max(1.0 / 1024, static_cast<double>(network.cableCount()) / (1 << 24));
}

} // namespace

Analysis::Analysis(const Project& project, int option, Request request, Work work)
    : m_project(withPricesInDollars(project)), m_option(option), m_request(std::move(request)), m_work(std::move(work)),
      m_inputs(std::make_shared<const Inputs>(project, option)) {
    m_result.option = project.options[option].name;
    m_result.denomination = project.study.economics.shown();
    QList<Part> named = m_request.fail + m_request.drain;
    if (m_request.pauseAt)
        named.append(*m_request.pauseAt);
    for (const Part& part : named)
        if (!exists(project.catalog, project.options[option], part))
            throw InputError(nameOf(part), say("option %1 has nothing of that name.", m_result.option));
}

Analysis::~Analysis() = default;

const Result& Analysis::add(Section section) {
    // The sweep of failures takes about as long as all the rest, and reports the second half.
    if (section < Section::Failure)
        m_work.report(static_cast<double>(section) / static_cast<double>(Section::Failure) / 2);
    fetch(section, variantOf(section, m_request), m_result);
    return m_result;
}

const Result& Analysis::until(const std::function<bool(const Result&)>& isEnough) {
    auto order = allSections;
    std::iter_swap(std::ranges::find(order, Section::Jobs), std::ranges::find(order, Section::Pause));
    for (const Section section : order)
        if (m_request.sections.has(section) && isEnough(add(section)))
            break;
    return m_result;
}

const Result& Analysis::all() {
    for (const Section section : allSections)
        if (m_request.sections.has(section))
            add(section);
    return m_result;
}

void Analysis::fetch(Section section, const Request& variant, Result& into) {
    m_work.checkStop();
    const auto digest = static_cast<double>(section);
    auto known = m_work.memo->find<RememberedSection>(digest, [&](const RememberedSection& it) {
        return it.serves(variant) && !dependsOn(section, m_inputs->changesFrom(*it.inputs));
    });
    if (!known) {
        Result needed;
        for (const Section need : allSections)
            if (rowOf(section).needs.has(need) || (need == section && variant.pairs))
                fetch(need, {.curves = false, .slowReceiver = false, .allDraws = variant.allDraws}, needed);
        if (!m_cluster)
            m_cluster = std::make_unique<Cluster>(m_project, m_option, m_work.quiet(),
                                                  variant.allDraws ? Draws::UntilSettled : Draws::First);
        RememberedSection made{m_inputs, variant, {}};
        rowOf(section).compute({*m_cluster, variant, needed, m_work.between(0.5, 1)}, made.result);
        known = m_work.memo->keep(digest, shareOfMemo(m_cluster->network), std::move(made));
    }
    copySection(section, known->result, into);
}

FailurePairs analyzePairs(const Project& project, int option, const FailureResult& sweep, const Work& work) {
    Cluster cluster(project, option, work.quiet());
    return worstPairs(cluster, sweep, work);
}

bool dependsOn(Section section, InputSet parts) {
    const SectionRow& row = rowOf(section);
    return parts.has(Input::Design) || row.reads.overlaps(parts) ||
           std::ranges::any_of(allSections, [&](Section it) { return row.needs.has(it) && dependsOn(it, parts); });
}

void copySection(Section section, const Result& from, Result& to) {
    rowOf(section).copy(from, to);
    to.computed.add(section);
}

void forgetSections(Memo& memo) {
    memo.forget<RememberedSection>();
}

} // namespace fabricast
