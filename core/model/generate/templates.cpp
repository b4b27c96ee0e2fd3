#include "core/model/generate/templates.h"

#include "core/model/editing/structure.h"
#include "core/model/editing/validate.h"

namespace fabricast {
namespace {

Option wiredHall(Pattern access, int servers, int leaves, int spines, int links) {
    const HallId hall("A");
    const ModelId switchModel("nexus-9364d-gx2a");
    const GroupId gpu("gpu-a"), leaf("leaf-a"), spine("spine-a");
    Option option;
    option.halls[hall] = {};
    option.groups[gpu] = {Role::Server, ModelId("dgx-h100"), servers, hall};
    option.groups[leaf] = {Role::Leaf, switchModel, leaves, hall};
    option.groups[spine] = {Role::Spine, switchModel, spines, hall};
    option.bundles[BundleId("access-a")] = {.from = gpu, .to = leaf, .pattern = access};
    option.bundles[BundleId("up-a")] = {.from = leaf, .to = spine, .links = links};
    return option;
}

} // namespace

QList<HallTemplate> hallTemplates() {
    return {{say("Rail hall, 256 GPUs"), say("32 servers on 8 rail leaves, with no oversubscription."),
             wiredHall(Pattern::Rail, 32, 8, 8, 4)},
            {say("Top-of-rack hall, 256 GPUs"), say("4 servers on each of 8 leaves, with no oversubscription."),
             wiredHall(Pattern::Tor, 32, 8, 8, 4)},
            {say("Rail hall, 1,024 GPUs"), say("128 servers on 32 rail leaves, with no oversubscription."),
             wiredHall(Pattern::Rail, 128, 32, 32, 1)}};
}

Project withDesign(const Project& project, int option, const Option& design, const QString& name) {
    const bool fill = project.options[option].halls.isEmpty();
    Option made = fill ? project.options[option] : Option{.name = OptionId(freeName(name, namesOf(project.options)))};
    made.halls = design.halls;
    made.groups = design.groups;
    made.bundles = design.bundles;
    made.fabric.transport = design.fabric.transport;
    if (fill)
        return withOption(project, option, made);
    Project changed = project;
    changed.options.append(made);
    return checked(changed);
}

} // namespace fabricast
