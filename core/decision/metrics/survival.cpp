#include "core/decision/metrics/survival.h"

#include "core/analysis/failure/result.h"

namespace fabricast {
namespace {

/// For each group of switches and each bundle, whether the failure of some one part of it stops a job.
QMap<std::pair<Element, QString>, bool> fatalKindsOf(const FailureResult& sweep) {
    QMap<std::pair<Element, QString>, bool> kinds;
    for (const FailureCase& failure : sweep.cases) {
        if (!failure.single || failure.parts.isEmpty())
            continue;
        if (const auto* device = std::get_if<DeviceRef>(&failure.parts.first()))
            kinds[{Element::Group, device->group.text}] |= !failure.jobSurvives;
        else if (const auto* cable = std::get_if<CableRef>(&failure.parts.first()))
            kinds[{Element::Bundle, cable->bundle.text}] |= !failure.jobSurvives;
    }
    return kinds;
}

} // namespace

bool survivesMore(const Result& a, const Result& b) {
    if (!a.computed.has(Section::Failure) || b.failure->fatalParts == 0)
        return false;
    if (a.failure->fatalParts == 0)
        return true;
    const auto own = fatalKindsOf(a.failure);
    const auto other = fatalKindsOf(b.failure);
    bool more = false;
    for (auto kind = own.begin(); kind != own.end(); ++kind) {
        if (kind.value() && !other.value(kind.key()))
            return false;
        more = more || (!kind.value() && other.value(kind.key()));
    }
    return more;
}

std::optional<Survival> survivalOver(const Result& a, const Result& b) {
    return survivesMore(a, b) ? std::optional(Survival{a.option, b.option, a.failure->fatalParts == 0}) : std::nullopt;
}

bool isOneChosenCase(const FailureResult& result) {
    return result.cases.size() == 1;
}

bool isOneSwitch(const FailureCase& failure) {
    return failure.single && std::holds_alternative<DeviceRef>(failure.parts.first());
}

bool canBeDrained(const FailureCase& failure) {
    return failure.strandedGpus == 0 && !failure.splitsFabric && std::ranges::all_of(failure.jobs, &JobFate::canRun);
}

} // namespace fabricast
