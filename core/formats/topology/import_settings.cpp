#include "core/formats/topology/import_settings.h"

namespace fabricast {

template <>
std::span<const Choice> choicesOf<TopologyFormat>() {
    static constexpr Choice all[] = {{"ibnetdiscover", _("Output of ibnetdiscover")},
                                     {"dot", _("Graphviz DOT")},
                                     {"containerlab", _("containerlab topology")},
                                     {"netbox", _("NetBox cable export")},
                                     {"csv", _("Cable list (CSV or XLSX)")},
                                     {"slurm", _("Slurm topology")},
                                     {"iblinkinfo", _("Output of iblinkinfo")},
                                     {"lldp", _("LLDP neighbours")},
                                     {"air", _("NVIDIA Air topology")},
                                     {"hedgehog", _("Hedgehog wiring")}};
    return all;
}

template <>
std::span<const Choice> choicesOf<CableColumn>() {
    static constexpr Choice all[] = {{"from_device", _("From device")},
                                     {"from_port", _("From port")},
                                     {"from_role", _("From role")},
                                     {"from_model", _("From model")},
                                     {"from_hall", _("From hall")},
                                     {"from_rack", _("From rack")},
                                     {"to_device", _("To device")},
                                     {"to_port", _("To port")},
                                     {"to_role", _("To role")},
                                     {"to_model", _("To model")},
                                     {"to_hall", _("To hall")},
                                     {"to_rack", _("To rack")},
                                     {"gbps", _("Rate")},
                                     {"length_m", _("Length")},
                                     {"status", _("Status")},
                                     {"quantity", _("Quantity")}};
    return all;
}

template <>
std::span<const Choice> choicesOf<RemarkKind>() {
    static constexpr Choice all[] = {{"doubts", _("Check before you rely on this")},
                                     {"missing", _("Missing cables")},
                                     {"miswired", _("Miswired cables")},
                                     {"slow", _("Slow cables")},
                                     {"guessed", _("Guessed")},
                                     {"skipped", _("Skipped")}};
    return all;
}

template <>
std::span<const Choice> choicesOf<DeviceRole>() {
    static constexpr Choice all[] = {{"gpu", _("GPU server")},  {"host", _("Host without GPUs")},
                                     {"storage", _("Storage")}, {"leaf", _("Leaf")},
                                     {"spine", _("Spine")},     {"core", _("Core")},
                                     {"border", _("Border")},   {"skip", _("Left out")}};
    return all;
}

template <>
std::span<const Choice> choicesOf<RoleBasis>() {
    static constexpr Choice all[] = {{"chosen", _("Your choice")},
                                     {"stated", _("The file")},
                                     {"wiring", _("Wiring")},
                                     {"name", _("Name")},
                                     {"none", _("No evidence")}};
    return all;
}

} // namespace fabricast
