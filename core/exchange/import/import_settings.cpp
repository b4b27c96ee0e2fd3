#include "core/exchange/import/import_settings.h"

namespace fabricast {

template <>
std::span<const Choice> choicesOf<TopologyFormat>() {
    static constexpr Choice all[] = {{"ibnetdiscover", "Output of ibnetdiscover"},
                                     {"dot", "Graphviz DOT"},
                                     {"containerlab", "containerlab topology"},
                                     {"netbox", "NetBox cable export"},
                                     {"csv", "Cable list (CSV)"},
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
                                     {"status", "Status"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<RemarkKind>() {
    static constexpr Choice all[] = {{"missing", "Missing cables"},
                                     {"miswired", "Miswired cables"},
                                     {"slow", "Slow cables"},
                                     {"guessed", "Guessed"},
                                     {"skipped", "Skipped"}};
    return all;
}

} // namespace fabricast
