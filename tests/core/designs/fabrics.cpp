#include "tests/core/designs/fabrics.h"

#include "core/analysis/jobs/result.h"
#include "core/analysis/parts.h"
#include "core/model/editing/validate.h"

namespace fabricast::test {
namespace {

Project bareFabric() {
    Project project = blankProject();
    project.catalog.servers = {
        {ModelId("one"), {.gpus = 1, .nics = 1, .nicRate = Gbps(100)}},
        {ModelId("eight"), {.gpus = 8, .nvlink = GBps(450), .pcie = GBps(64), .nics = 8, .nicRate = Gbps(400)}}};
    project.catalog.switches = {{ModelId("box"), {.ports = 64, .portRate = Gbps(400)}}};
    project.study.economics.choosesOptics = false;
    jobOf(project) = {.bytes = Bytes(1e9), .algorithm = Algorithm::Ring};
    optionOf(project).fabric.balancing = Balancing::Adaptive;
    return project;
}

void addGroup(Project& project, const QString& name, Role role, const char* model, int count,
              const QString& hall = "a") {
    optionOf(project).halls.insert(HallId(hall), {});
    optionOf(project).groups.insert(GroupId(name), {role, ModelId(model), count, HallId(hall)});
}

Bundle& addBundle(Project& project, const QString& name, const QString& from, const QString& to, Pattern pattern,
                  double gbps) {
    return optionOf(project).bundles[BundleId(name)] = {GroupId(from), GroupId(to), pattern, Gbps(gbps)};
}

} // namespace

Project clos(int leaves, int serversPerLeaf, int spines) {
    Project project = bareFabric();
    addGroup(project, "gpu", Role::Server, "one", leaves * serversPerLeaf);
    addGroup(project, "leaf", Role::Leaf, "box", leaves);
    addBundle(project, "access", "gpu", "leaf", Pattern::Tor, 100);
    if (spines > 0) {
        addGroup(project, "spine", Role::Spine, "box", spines);
        addBundle(project, "up", "leaf", "spine", Pattern::Mesh, 100);
    }
    return project;
}

Project railHalls(int serversPerHall) {
    Project project = bareFabric();
    for (const QString hall : {"a", "b"}) {
        addGroup(project, "gpu-" + hall, Role::Server, "eight", serversPerHall, hall);
        addGroup(project, "leaf-" + hall, Role::Leaf, "box", 8, hall);
        addGroup(project, "spine-" + hall, Role::Spine, "box", 4, hall);
        addBundle(project, "access-" + hall, "gpu-" + hall, "leaf-" + hall, Pattern::Rail, 400);
        addBundle(project, "up-" + hall, "leaf-" + hall, "spine-" + hall, Pattern::Mesh, 400).links =
            (serversPerHall + 3) / 4;
    }
    Bundle& wan = addBundle(project, "wan", "spine-a", "spine-b", Pattern::Mesh, 400);
    wan.planes = 4;
    wan.length = Metres(1000);
    return project;
}

Project switchLoop(int switches) {
    Project project = bareFabric();
    addGroup(project, "gpu", Role::Server, "one", switches);
    addGroup(project, "sw", Role::Leaf, "box", switches);
    addBundle(project, "access", "gpu", "sw", Pattern::Tor, 100);
    Bundle& loop = addBundle(project, "loop", "sw", "sw", Pattern::List, 100);
    for (int at = 0; at < switches; ++at)
        loop.pairs.append({at, (at + 1) % switches});
    return project;
}

Option& optionOf(Project& project) {
    return project.options.first();
}

Job& jobOf(Project& project) {
    return project.study.jobs.first();
}

Bundle& bundleOf(Project& project, const char* name) {
    return optionOf(project).bundles[BundleId(name)];
}

void setOverride(Project& project, const char* device, const char* key, const Value& value) {
    project = withChanges(project, 0, {{{Element::Override, device}, key, value}});
}

Result answer(const Project& project, Section section, const std::optional<DeviceRef>& origin,
              const QStringList& fail) {
    validate(project);
    Request request{{section}, origin, {}};
    for (const QString& name : fail)
        request.fail.append(parsePart(project.catalog, project.options.first(), name));
    return analyze(project, 0, request);
}

JobTiming timingOf(const Project& project, int job) {
    return answer(project, Section::Jobs).jobs->jobs.at(job).timing.value();
}

double transferTime(const Project& project, int job) {
    const JobTiming timing = timingOf(project, job);
    return (timing.time - timing.latency - timing.queueing).value;
}

} // namespace fabricast::test
