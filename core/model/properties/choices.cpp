#include "core/model/properties/properties.h"

namespace fabricast {

template <>
std::span<const Choice> choicesOf<Transport>() {
    static constexpr Choice all[] = {{"roce", "RoCEv2"}, {"infiniband", "InfiniBand"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<Balancing>() {
    static constexpr Choice all[] = {
        {"ecmp", "ECMP"}, {"flowlet", "Flowlet"}, {"adaptive", "Adaptive"}, {"spray", "Spray"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<Hash>() {
    static constexpr Choice all[] = {{"l3l4", "Addresses and ports"}, {"l3", "Addresses only"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<CongestionControl>() {
    static constexpr Choice all[] = {
        {"dcqcn", "DCQCN"}, {"static", "Static limits"}, {"none", "None"}, {"slow-start", "TCP-style slow start"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<Recovery>() {
    static constexpr Choice all[] = {{"go-back-n", "Go-back-N"}, {"selective", "Selective repeat"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<Detection>() {
    static constexpr Choice all[] = {{"link", "Link down"}, {"bfd", "BFD"}, {"hold-timer", "BGP hold timer"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<Trust>() {
    static constexpr Choice all[] = {{"dscp", "DSCP"}, {"cos", "CoS"}, {"none", "None"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<Role>() {
    static constexpr Choice all[] = {{"server", "GPU server"}, {"storage", "Storage"}, {"leaf", "Leaf"},
                                     {"spine", "Spine"},       {"core", "Core"},       {"border", "Border"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<Pattern>() {
    static constexpr Choice all[] = {
        {"rail", "Rail"}, {"tor", "Top of rack"}, {"mesh", "Mesh"}, {"list", "Listed cables"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<Overlay>() {
    static constexpr Choice all[] = {
        {"none", "Routed"}, {"vlan", "VLAN"}, {"vxlan-evpn", "VXLAN EVPN"}, {"otv", "OTV"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<Placement>() {
    static constexpr Choice all[] = {{"compact", "Compact"}, {"scattered", "Scattered"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<Collective>() {
    static constexpr Choice all[] = {{"all-reduce", "All-reduce"},
                                     {"all-gather", "All-gather"},
                                     {"reduce-scatter", "Reduce-scatter"},
                                     {"all-to-all", "All-to-all"},
                                     {"broadcast", "Broadcast"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<Algorithm>() {
    static constexpr Choice all[] = {{"auto", "Automatic"},
                                     {"ring", "Ring"},
                                     {"tree", "Tree"},
                                     {"hierarchical", "Hierarchical"},
                                     {"in-network", "In-network"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<Paper>() {
    static constexpr Choice all[] = {{"a4", "A4"}, {"letter", "Letter"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<NvlinkReduction>() {
    static constexpr Choice all[] = {{"auto", "From the H100 on"}, {"on", "On"}, {"off", "Off"}};
    return all;
}

template <>
std::span<const Choice> choicesOf<TrainedModel>() {
    static constexpr Choice all[] = {{"none", "None: one collective"}, {"custom", "Another model"},
                                     {"llama-3-8b", "Llama 3 8B"},     {"llama-3-70b", "Llama 3 70B"},
                                     {"llama-3-405b", "Llama 3 405B"}, {"mixtral-8x7b", "Mixtral 8x7B"},
                                     {"deepseek-v3", "DeepSeek-V3"}};
    return all;
}

} // namespace fabricast
