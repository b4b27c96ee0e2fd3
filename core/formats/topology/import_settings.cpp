#include "core/formats/topology/import_settings.h"

namespace fabricast {

template <>
std::span<const Choice> choicesOf<TopologyFormat>() {
    static constexpr Choice all[] = {{"ibnetdiscover", "Output of ibnetdiscover"},
                                     {"dot", "Graphviz DOT"},
                                     {"containerlab", "containerlab topology"},
                                     {"netbox", "NetBox cable export"},
                                     {"csv", "Cable list (CSV or XLSX)"},
                                     {"slurm", "Slurm topology"},
                                     {"iblinkinfo", "Output of iblinkinfo"},
                                     {"lldp", "LLDP neighbours"},
                                     {"air", "NVIDIA Air topology"},
                                     {"hedgehog", "Hedgehog wiring"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<CableColumn>() {
    static constexpr Choice all[] = {{"from_device", "From device"},
                                     {"from_port", "From port"},
                                     {"from_role", "From role"},
                                     {"from_model", "From model"},
                                     {"from_hall", "From hall"},
                                     {"from_rack", "From rack"},
                                     {"to_device", "To device"},
                                     {"to_port", "To port"},
                                     {"to_role", "To role"},
                                     {"to_model", "To model"},
                                     {"to_hall", "To hall"},
                                     {"to_rack", "To rack"},
                                     {"gbps", "Rate"},
                                     {"length_m", "Length"},
                                     {"status", "Status"},
                                     {"quantity", "Quantity"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<RemarkKind>() {
    static constexpr Choice all[] = {{"doubts", "Check before you rely on this"},
                                     {"missing", "Missing cables"},
                                     {"miswired", "Miswired cables"},
                                     {"slow", "Slow cables"},
                                     {"guessed", "Guessed"},
                                     {"skipped", "Skipped"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<DeviceRole>() {
    static constexpr Choice all[] = {{"gpu", "GPU server"},  {"host", "Host without GPUs"},
                                     {"storage", "Storage"}, {"leaf", "Leaf"},
                                     {"spine", "Spine"},     {"core", "Core"},
                                     {"border", "Border"},   {"skip", "Left out"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<RoleBasis>() {
    static constexpr Choice all[] = {{"chosen", "Your choice"},
                                     {"stated", "The file"},
                                     {"wiring", "Wiring"},
                                     {"name", "Name"},
                                     {"none", "No evidence"}};
    return all;
}

} // namespace fabricast
