#include "core/model/project.h"

#include "core/base/text.h"
#include "core/model/properties/properties.h"

namespace fabricast {
Fabric Override::appliedTo(Fabric fabric) const {
    for (const auto& property : properties<Fabric>())
        if (given[property.row])
            property.set(fabric, property.get(values));
    return fabric;
}

Fabric Option::settingsOf(const DeviceRef& device) const {
    const Fabric ofGroup = overrides.value({device.group, std::nullopt}).appliedTo(fabric);
    return device.index ? overrides.value(device).appliedTo(ofGroup) : ofGroup;
}

std::optional<int> Project::indexOf(const OptionId& option) const {
    const auto found = std::ranges::find(options, option, &Option::name);
    return found == options.end() ? std::nullopt : std::optional(static_cast<int>(found - options.begin()));
}

Project blankProject() {
    Project project{.name = say("Untitled study")};
    project.study.jobs.first().compute = Seconds(1);
    project.study.jobs.first().assumed = {"bytes", "compute_s"};
    project.study.reliability.assumed = {"server_mtbf_h", "switch_mtbf_h", "cable_mtbf_h", "checkpoint_s", "restart_s"};
    project.study.economics.assumed = {"support_share",  "electricity_per_kwh", "draw_share",      "pue",
                                       "gpu_hour_value", "busy_share",          "storms_per_year", "storm_response_s"};
    project.options.append({.name = OptionId(say("Option 1"))});
    return project;
}

} // namespace fabricast
