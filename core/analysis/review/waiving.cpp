#include "core/analysis/review/waiving.h"

#include "core/model/editing/validate.h"
#include "core/model/study/waivers.h"

namespace fabricast {

bool accepts(const Waiver& waiver, const Finding& finding) {
    return waiver.rule == finding.rule && finding.severity >= waiver.upTo &&
           std::ranges::all_of(finding.where, [&](const Address& place) { return covers(waiver, place); });
}

std::optional<Waiver> waiverFor(const Finding& finding, const Study& study, const OptionId& option) {
    for (const Waiver& waiver : waiversIn(study, option))
        if (accepts(waiver, finding))
            return waiver;
    return std::nullopt;
}

Waiver waiverOf(const Finding& finding, const QList<OptionId>& options) {
    Waiver waiver{.rule = finding.rule, .options = options, .upTo = finding.severity};
    for (const Address& place : finding.where)
        waiver.places.append(placeKey(place));
    waiver.places.removeDuplicates();
    return waiver;
}

Project withWaiver(Project project, const Waiver& waiver) {
    project.study.waivers.append(waiver);
    return checked(project);
}

Project withoutWaiversOf(Project project, const OptionId& option, const Finding& finding) {
    project.study.waivers.removeIf([&](const Waiver& it) { return covers(it, option) && accepts(it, finding); });
    return project;
}

} // namespace fabricast
