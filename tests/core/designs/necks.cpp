#include "tests/core/designs/necks.h"

namespace fabricast::test {

Project neck() {
    Project project = clos(2, 2, 1);
    Option& option = optionOf(project);
    option.groups[GroupId("edge")] = {Role::Leaf, ModelId("box"), 1, HallId("a")};
    option.groups[GroupId("far")] = {Role::Server, ModelId("one"), 1, HallId("a")};
    bundleOf(project, "neck") = {GroupId("edge"), GroupId("spine"), Pattern::Mesh, Gbps(25)};
    bundleOf(project, "far") = {GroupId("far"), GroupId("edge"), Pattern::Tor, Gbps(100)};
    jobOf(project).servers = "gpu[0], far[0]";
    project.study.jobs.append(jobOf(project));
    project.study.jobs.last().name = JobId("other");
    project.study.jobs.last().servers = "gpu[1], gpu[2]";
    return project;
}

double shareLostTo(const JobTiming& timing, Cause cause) {
    return timing.lostTo.at(static_cast<std::size_t>(cause)) / timing.step;
}

} // namespace fabricast::test
