#include "core/measure/logged_gpu.h"

#include <QRegularExpression>

namespace fabricast {
namespace {

std::optional<OtherGpu> gpuNamed(const QString& name) {
    // The first that matches counts. NVLink is half of what NVIDIA states for both ways together.
    static const std::pair<QRegularExpression, OtherGpu> known[] = {
        {QRegularExpression(R"(\bG?B[23]00\b)"), {GBps(900), GBps(900), Gbps(400)}},
        {QRegularExpression(R"(\bH200\b.*\bNVL\b|\bGH200\b)"), {GBps(0), GBps(450), Gbps(200)}},
        {QRegularExpression(R"(\b[AHV][18]00S?\b.*\b(PCI[Ee]|NVL)\b)"), {GBps(0), GBps(300), Gbps(200)}},
        {QRegularExpression(R"(\bH(100|200|20)\b)"), {GBps(450), GBps(450), Gbps(400)}},
        {QRegularExpression(R"(\bH800\b)"), {GBps(200), GBps(200), Gbps(400)}},
        {QRegularExpression(R"(\bA100\b)"), {GBps(300), GBps(300), Gbps(200)}},
        {QRegularExpression(R"(\bA800\b)"), {GBps(200), GBps(200), Gbps(200)}},
        {QRegularExpression(R"(\bV100\b)"), {GBps(150), GBps(150), Gbps(100)}},
        {QRegularExpression(R"(\b(A30|A40|RTX)\b)"), {GBps(0), GBps(100), Gbps(100)}},
        {QRegularExpression(R"(\b(L40S?|L20|L4|A10G?|T4)\b)"), {GBps(0), GBps(0), Gbps(200)}}};
    for (const auto& [pattern, gpu] : known)
        if (name.contains(pattern))
            return gpu;
    return std::nullopt;
}

} // namespace

std::optional<OtherGpu> otherGpuOf(const Project& benchmark, const NcclRun& run) {
    // A project may give what NVLink carries in place of what it is rated at.
    constexpr double leeway = 1.35;
    std::optional<OtherGpu> gpu = gpuNamed(run.gpu);
    if (!gpu)
        return std::nullopt;
    gpu->logged = run.gpu;
    for (const Group& group : benchmark.options.first().groups) {
        const ServerModel server = benchmark.catalog.servers.value(group.model);
        if (group.role != Role::Server || server.gpus == 0)
            continue;
        // With one GPU in a server, NVLink is not used, and may not be given.
        if (server.gpus == 1 ||
            (server.nvlink * leeway >= gpu->leastNvlink && server.nvlink <= gpu->mostNvlink * leeway))
            return std::nullopt;
        gpu->drawn = std::max(gpu->drawn, server.nvlink);
    }
    return gpu;
}

} // namespace fabricast
