#include "core/model/properties/property_builder.h"

namespace fabricast {

using namespace table;

namespace {

template <class Model>
auto labelField() {
    return field<&Model::label>("label", "Full name", "The maker's name for it.")
        .as(Purpose::Remark)
        .starts("Hardware");
}

template <class Model>
auto priceField() {
    return field<&Model::price>("price", "Price", "For one device without cables, in US dollars.")
        .range(0, mostMoney)
        .starts("Cost");
}

template <class Model>
auto wattsField() {
    return field<&Model::watts>("watts", "Power", "What one device draws.").range(0, 1e7);
}

template <class Model>
auto heightField() {
    return field<&Model::rackUnits>("rack_units", "Rack units", "The height of one device. At 0 it is not counted.")
        .range(0, 1000)
        .since(2);
}

template <class Model>
auto sourceField() {
    return field<&Model::source>("source", "Source", "Where these figures come from.").paragraph().starts("Notes");
}

bool hasNvlink(const ServerModel& server) {
    return server.nvlink.value > 0;
}

} // namespace

template <>
const Table<Project>& properties() {
    static const auto all = rows<Project>({
        field<&Project::name>("name", "Title", "The title of the study and of its report.")
            .as(Purpose::Remark)
            .starts("Study"),
        field<&Project::author>("author", "Author", "Printed under the report's title.").as(Purpose::Remark),
        field<&Project::paper>("paper", "Paper", "The report's page size.").as(Purpose::Remark),
        field<&Project::preparedFor>("report.prepared_for", "Prepared for", "Printed under the report's title.")
            .as(Purpose::Remark)
            .since(2),
        noteField<Project>(),
        field<&Project::reportNotes>("report.notes", "Notes for the reader", "A chapter of your own in the report.")
            .paragraph()
            .since(2),
        field<&Project::logo>("report.logo", "Logo", "A PNG file in Base64, printed beside the report's title.")
            .paragraph()
            .names(Refers::Picture)
            .since(2),
        field<&Project::omitted>("report.leave_out", "Leave out", "Sections that the report goes without.")
            .names(Refers::ReportSection)
            .as(Purpose::Remark)
            .leftOut("nothing")
            .since(2),
    });
    return all;
}

template <>
const Table<ServerModel>& properties() {
    static const auto all = rows<ServerModel>({
        labelField<ServerModel>(),
        field<&ServerModel::gpus>("gpus", "GPUs", "In one server.").range(0, 1024),
        field<&ServerModel::nvlink>("nvlink_gbs", "NVLink", "For each GPU and direction. At 0, GPUs talk over PCIe.")
            .range(0, 1e6),
        field<&ServerModel::nvlinkDomain>(
            "nvlink_domain", "Servers in a domain",
            "How many servers in a row of one group share NVLink switches: 18 in an NVL72 rack.")
            .range(1, 1024)
            .when(hasNvlink),
        field<&ServerModel::nvlinkReduction>(
            "nvlink_reduction", "NVLink reduction",
            "Whether the NVLink switches can sum (NVLS). Automatic takes them to from 450 GB/s on.")
            .when(hasNvlink),
        field<&ServerModel::pcie>(
            "pcie_gbs", "PCIe",
            "For each GPU and direction. NCCL counts on 12 GB/s from PCIe 3.0 ×16, and twice that from each later one.")
            .range(0.001, 1e6)
            .leftOut("to suit the NICs"),
        field<&ServerModel::cpuLink>("cpu_link_gbs", "Between CPUs", "What NICs on the wrong PCIe root share.")
            .range(0.001, 1e6),
        field<&ServerModel::tflops>("gpu_tflops", "TFLOP/s",
                                    "One GPU's peak in dense 16-bit arithmetic. It times jobs that name a model.")
            .range(0.001, 1e6),
        field<&ServerModel::gpuMemory>("gpu_memory_gb", "GPU memory",
                                       "Of one GPU. The review holds jobs that name a model to it.")
            .range(0.001, 1e6)
            .leftOut("not stated")
            .since(2),
        field<&ServerModel::nics>("nics", "NICs", "Those on the GPU fabric.").range(1, 1024),
        field<&ServerModel::nicRate>("nic_gbps", "NIC rate", "For each NIC and direction, over all of its cables.")
            .range(0.001, 1e5),
        field<&ServerModel::outOfOrder>("out_of_order", "Takes packets out of order",
                                        "Whether its NICs can place packets that arrive out of order, as spraying and "
                                        "adaptive routing need.")
            .leftOut("taken to, if the design needs it")
            .since(3),
        priceField<ServerModel>(),
        wattsField<ServerModel>(),
        heightField<ServerModel>(),
        sourceField<ServerModel>(),
        assumedField<ServerModel>(),
    });
    return all;
}

template <>
const Table<SwitchModel>& properties() {
    static const auto all = rows<SwitchModel>({
        labelField<SwitchModel>(),
        field<&SwitchModel::ports>("ports", "Ports",
                                   "At the full rate. Slower cables share a port by breakout, up to eight of them.")
            .range(1, 65'536),
        field<&SwitchModel::portRate>("port_gbps", "Port rate", "For each port and direction.").range(0.001, 1e5),
        field<&SwitchModel::buffer>("buffer_mb", "Buffer", "The packet buffer that all ports share.").range(0.001, 1e6),
        field<&SwitchModel::transport>("transport", "Transport",
                                       "What its ports speak. The review holds the fabric to it.")
            .leftOut("not stated")
            .since(2),
        field<&SwitchModel::balancing>(
            "balancing", "Balancing offered",
            "The ways of balancing load that it has. On InfiniBand, ECMP stands for fat-tree tables.")
            .leftOut("as the built-in model, or else as needed")
            .since(3),
        field<&SwitchModel::reduction>("reduction", "Can sum", "Whether it reduces in the network, as with SHARP.")
            .leftOut("taken to, if the design needs it")
            .since(3),
        field<&SwitchModel::latency>("latency_us", "Latency", "From port to port, with no queue.")
            .range(0, 1e4)
            .leftOut("1 µs on Ethernet, 0.45 µs on InfiniBand")
            .since(3),
        priceField<SwitchModel>(),
        wattsField<SwitchModel>(),
        heightField<SwitchModel>(),
        sourceField<SwitchModel>(),
        assumedField<SwitchModel>(),
    });
    return all;
}

template <>
const Table<OpticModel>& properties() {
    static const auto all = rows<OpticModel>({
        labelField<OpticModel>(),
        field<&OpticModel::rate>("gbps", "Rate", "The fastest cable that it can drive.").range(0.001, 1e5),
        field<&OpticModel::reach>("reach_m", "Reach", "The longest cable that it can drive.").range(0, 4e7),
        field<&OpticModel::price>("price", "Price",
                                  "For one end, in US dollars: a transceiver, or half of a copper or active cable.")
            .range(0, mostMoney)
            .starts("Cost"),
        field<&OpticModel::watts>("watts", "Power", "What one end draws.").range(0, 1e4),
        field<&OpticModel::includesCable>(
            "includes_cable", "Includes the cable",
            "A copper or active cable. Where it is chosen for a bundle, no fibre is added.")
            .since(2),
        sourceField<OpticModel>(),
        assumedField<OpticModel>(),
    });
    return all;
}

} // namespace fabricast
