#include "core/catalog/catalog_properties.h"

#include "core/base/property_builder.h"

namespace fabricast {

using namespace table;

namespace {

template <class Model>
auto labelField() {
    return field<&Model::label>("label", _("Full name"), _("The maker's name for it."))
        .as(Purpose::Remark)
        .starts(_("Hardware"));
}

template <class Model>
auto priceField() {
    return field<&Model::price>("price", _("Price"), _("For one device without cables, in US dollars."))
        .range(0, mostMoney)
        .starts(_("Cost"));
}

template <class Model>
auto wattsField() {
    return field<&Model::watts>("watts", _("Power"), _("What one device draws.")).range(0, 1e7);
}

template <class Model>
auto heightField() {
    return field<&Model::rackUnits>("rack_units", _("Rack units"),
                                    _("The height of one device. At 0 it is not counted."))
        .range(0, 1000);
}

template <class Model>
auto sourceField() {
    return field<&Model::source>("source", _("Source"), _("Where these figures come from."))
        .paragraph()
        .starts(_("Notes"));
}

bool hasNvlink(const ServerModel& server) {
    return server.nvlink.value > 0;
}

} // namespace

template <>
Table<ServerModel> makeTable() {
    return rows<ServerModel>({
        labelField<ServerModel>(),
        field<&ServerModel::gpus>("gpus", _("GPUs"), _("In one server.")).range(0, 1024),
        field<&ServerModel::nvlink>("nvlink_gbs", _("NVLink"),
                                    _("For each GPU and direction. At 0, GPUs talk over PCIe."))
            .range(0, 1e6),
        field<&ServerModel::nvlinkDomain>(
            "nvlink_domain", _("Servers in a domain"),
            _("How many servers in a row of one group share NVLink switches: 18 in an NVL72 rack."))
            .range(1, 1024)
            .when(hasNvlink),
        field<&ServerModel::nvlinkReduction>(
            "nvlink_reduction", _("NVLink reduction"),
            _("Whether the NVLink switches can sum (NVLS). Automatic takes them to from 450 GB/s on."))
            .when(hasNvlink),
        field<&ServerModel::pcie>("pcie_gbs", _("PCIe"),
                                  _("For each GPU and direction. NCCL counts on 12 GB/s from PCIe 3.0 ×16, and twice "
                                    "that from each later one."))
            .range(0.001, 1e6)
            .leftOut(_("to suit the NICs")),
        field<&ServerModel::cpuLink>("cpu_link_gbs", _("Between CPUs"), _("What NICs on the wrong PCIe root share."))
            .range(0.001, 1e6),
        field<&ServerModel::tflops>("gpu_tflops", _("TFLOP/s"),
                                    _("One GPU's peak in dense 16-bit arithmetic. It times jobs that name a model."))
            .range(0.001, 1e6),
        field<&ServerModel::gpuMemory>("gpu_memory_gb", _("GPU memory"),
                                       _("Of one GPU. The review holds jobs that name a model to it."))
            .range(0.001, 1e6)
            .leftOut(_("not stated")),
        field<&ServerModel::nics>("nics", _("NICs"), _("Those on the GPU fabric.")).range(1, 1024),
        field<&ServerModel::nicRate>("nic_gbps", _("NIC rate"),
                                     _("For each NIC and direction, over all of its cables."))
            .range(0.001, 1e5),
        field<&ServerModel::outOfOrder>(
            "out_of_order", _("Takes packets out of order"),
            _("Whether its NICs can place packets that arrive out of order, as spraying and adaptive routing need."))
            .leftOut(_("taken to, if the design needs it")),
        priceField<ServerModel>(),
        wattsField<ServerModel>(),
        heightField<ServerModel>(),
        sourceField<ServerModel>(),
        assumedField<ServerModel>(),
    });
}

template <>
Table<SwitchModel> makeTable() {
    return rows<SwitchModel>({
        labelField<SwitchModel>(),
        field<&SwitchModel::ports>("ports", _("Ports"),
                                   _("At the full rate. Slower cables share a port by breakout: up to eight on "
                                     "Ethernet, two on InfiniBand, and none at its 800G."))
            .range(1, 65'536),
        field<&SwitchModel::portRate>("port_gbps", _("Port rate"), _("For each port and direction.")).range(0.001, 1e5),
        field<&SwitchModel::buffer>("buffer_mb", _("Buffer"), _("The packet buffer that all ports share."))
            .range(0.001, 1e6),
        field<&SwitchModel::transport>("transport", _("Transport"),
                                       _("What its ports speak. The review holds the fabric to it."))
            .leftOut(_("not stated")),
        field<&SwitchModel::balancing>(
            "balancing", _("Balancing offered"),
            _("The ways of balancing load that it has. On InfiniBand, ECMP stands for fat-tree tables."))
            .leftOut(_("as the built-in model, or else as needed")),
        field<&SwitchModel::reduction>("reduction", _("Can sum"),
                                       _("Whether it reduces in the network, as with SHARP."))
            .leftOut(_("taken to, if the design needs it")),
        field<&SwitchModel::latency>("latency_us", _("Latency"), _("From port to port, with no queue."))
            .range(0, 1e4)
            .leftOut(_("1 µs on Ethernet, 0.45 µs on InfiniBand")),
        priceField<SwitchModel>(),
        wattsField<SwitchModel>(),
        heightField<SwitchModel>(),
        sourceField<SwitchModel>(),
        assumedField<SwitchModel>(),
    });
}

template <>
Table<OpticModel> makeTable() {
    return rows<OpticModel>({
        labelField<OpticModel>(),
        field<&OpticModel::rate>("gbps", _("Rate"), _("The fastest cable that it can drive.")).range(0.001, 1e5),
        field<&OpticModel::reach>("reach_m", _("Reach"), _("The longest cable that it can drive.")).range(0, 4e7),
        field<&OpticModel::price>("price", _("Price"),
                                  _("For one end, in US dollars: a transceiver, or half of a copper or active cable."))
            .range(0, mostMoney)
            .starts(_("Cost")),
        field<&OpticModel::watts>("watts", _("Power"), _("What one end draws.")).range(0, 1e4),
        field<&OpticModel::includesCable>(
            "includes_cable", _("Includes the cable"),
            _("A copper or active cable. Where it is chosen for a bundle, no fibre is added.")),
        sourceField<OpticModel>(),
        assumedField<OpticModel>(),
    });
}

template <>
Table<LanguageModel> makeTable() {
    return rows<LanguageModel>({
        field<&LanguageModel::label>("label").needed(),
        field<&LanguageModel::parameters>("parameters_b").range(0.001, 1e5).needed(),
        field<&LanguageModel::layers>("layers").range(1, 1e4).needed(),
        field<&LanguageModel::hidden>("hidden").range(1, 1e6).needed(),
        field<&LanguageModel::experts>("experts").range(1, 65'536),
        field<&LanguageModel::expertsPerToken>("experts_per_token").range(1, 1024),
        field<&LanguageModel::activeParameters>("active_parameters_b").range(0.001, 1e5),
        field<&LanguageModel::attentionWidth>("attention_width").range(1, 1e6),
        field<&LanguageModel::source>("source").needed(),
    });
}

template <>
Table<Cloud> makeTable() {
    return rows<Cloud>({
        field<&Cloud::label>("label").needed(),
        field<&Cloud::note>("note"),
        field<&Cloud::directEgress>("direct_egress_per_gb").range(0, 1e4).needed(),
        field<&Cloud::transitGateway>("gateway_per_gb").range(0, 1e4).needed(),
        field<&Cloud::attachmentHourly>("attachment_hourly").range(0, 1e4).needed(),
        field<&Cloud::tunnelMtu>("tunnel_mtu_bytes").range(576, 9216).needed(),
        field<&Cloud::flowRate>("flow_gbps").range(0.001, 1e5).needed(),
        field<&Cloud::largestDirectMtu>("direct_mtu_bytes").range(576, 9216).needed(),
        field<&Cloud::leastMacsecRate>("macsec_from_gbps").range(0.001, 1e5).needed(),
        field<&Cloud::holdTime>("hold_s").range(3, 65'535).needed(),
        field<&Cloud::bfdInterval>("bfd.interval_ms").range(1, 1e5).needed(),
        field<&Cloud::bfdMisses>("bfd.misses").range(1, 255).needed(),
        field<&Cloud::singleSla>("sla.single_share").share().needed(),
        field<&Cloud::twoLocationSla>("sla.two_locations_share").share().needed(),
        field<&Cloud::redundantSla>("sla.redundant_share").share().needed(),
        field<&Cloud::vpnSla>("sla.vpn_share").share().needed(),
    });
}

template <>
Table<cloud::Port> makeTable() {
    return rows<cloud::Port>({
        field<&cloud::Port::rate>("gbps").range(0.001, 1e5).needed(),
        field<&cloud::Port::hourly>("hourly").range(0, 1e4).needed(),
        field<&cloud::Port::mostAggregated>("most_aggregated").range(1, 64),
    });
}

template <>
Table<cloud::Tunnel> makeTable() {
    return rows<cloud::Tunnel>({
        field<&cloud::Tunnel::rate>("gbps").range(0.001, 1e5).needed(),
        field<&cloud::Tunnel::packets>("pps").range(1, 1e9).needed(),
        field<&cloud::Tunnel::hourly>("hourly").range(0, 1e4).needed(),
    });
}

template <>
Table<cloud::Tier> makeTable() {
    return rows<cloud::Tier>({
        field<&cloud::Tier::from>("from_gb").range(0, 1e12).needed(),
        field<&cloud::Tier::price>("per_gb").range(0, 1e4).needed(),
    });
}

template <>
Table<cloud::Citation> makeTable() {
    return rows<cloud::Citation>({
        field<&cloud::Citation::source>("source").needed(),
        field<&cloud::Citation::date>("date").needed(),
        field<&cloud::Citation::secondHand>("second_hand"),
    });
}

} // namespace fabricast
