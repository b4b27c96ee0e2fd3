#include "core/model/design/catalog.h"

#include "core/model/design/fabric.h"

namespace fabricast {
namespace {

// Makers quote NVLink for both directions together, and the catalog holds half of that. No source gives a price.
// Every GPU's TFLOP/s is from the dense BF16 column of Stas Bekman's Machine Learning Engineering, "Accelerators".
// So is its memory, but for the DGX B200's, which is from its user guide.
// PCIe and the link between CPUs are what NCCL counts on (src/graph/topo.h), not what the wires carry.
QMap<ModelId, ServerModel> builtInServers() {
    return {
        {ModelId("dgx-a100"),
         {.label = "NVIDIA DGX A100",
          .gpus = 8,
          .nvlink = GBps(300),
          .cpuLink = GBps(16),
          .tflops = 312,
          .gpuMemory = Gigabytes(80),
          .nics = 8,
          .nicRate = Gbps(200),
          .price = Money(200'000),
          .watts = Watts(6'500),
          .source = "NetBox device type library, Nvidia/DGC-A100.yaml. Power is at full load.",
          .assumed = {"cpu_link_gbs", "price"}}},
        {ModelId("dgx-h100"),
         {.label = "NVIDIA DGX H100",
          .gpus = 8,
          .nvlink = GBps(450),
          .gpuMemory = Gigabytes(80),
          .nics = 8,
          .nicRate = Gbps(400),
          .price = Money(300'000),
          .watts = Watts(10'200),
          .source = "NetApp, AIPod with NVIDIA DGX Systems: Hardware Components. NVLink is from NVIDIA's system "
                    "description in MLPerf Inference 4.1. Power is the maximum.",
          .assumed = {"price"}}},
        {ModelId("dgx-h200"),
         {.label = "NVIDIA DGX H200",
          .gpus = 8,
          .nvlink = GBps(450),
          .gpuMemory = Gigabytes(141),
          .nics = 8,
          .nicRate = Gbps(400),
          .price = Money(350'000),
          .watts = Watts(10'200),
          .source = "NVIDIA's description of its system with eight H200s in MLPerf Inference 4.1, which lists ten "
                    "400G ports. The eight on the GPU fabric, and the power, are taken from the DGX H100.",
          .assumed = {"nics", "price", "watts"}}},
        {ModelId("dgx-b200"),
         {.label = "NVIDIA DGX B200",
          .gpus = 8,
          .nvlink = GBps(900),
          .cpuLink = GBps(40),
          .tflops = 2'250,
          .gpuMemory = Gigabytes(180),
          .nics = 8,
          .nicRate = Gbps(400),
          .price = Money(500'000),
          .watts = Watts(14'300),
          .source = "NVIDIA, DGX B200 User Guide: Introduction. Power is the maximum.",
          .assumed = {"cpu_link_gbs", "price"}}},
        {ModelId("gb200-nvl72-tray"),
         {.label = "NVIDIA GB200 NVL72 compute tray",
          .gpus = 4,
          .nvlink = GBps(900),
          .nvlinkDomain = 18,
          .tflops = 2'500,
          .gpuMemory = Gigabytes(186),
          .nics = 4,
          .nicRate = Gbps(400),
          .price = Money(170'000),
          .watts = Watts(6'700),
          .source = "NVIDIA, DGX GB200 User Guide: Hardware. NVLink is from NextPCB, NVIDIA GB200 NVL72: PCB & System "
                    "Architecture Explained. Price and power are an eighteenth of a rack with its NVLink switches, "
                    "taken as 120 kW.",
          .assumed = {"cpu_link_gbs", "price", "watts"}}},
        {ModelId("l40s-pcie"),
         {.label = "PCIe server, 8 × NVIDIA L40S",
          .gpus = 8,
          .pcie = GBps(24),
          .tflops = 362,
          .gpuMemory = Gigabytes(48),
          .nics = 4,
          .nicRate = Gbps(200),
          .price = Money(100'000),
          .watts = Watts(4'000),
          .source = "The GPU has PCIe 4.0 ×16 and no NVLink: IT Creations, NVIDIA L40S GPU Accelerator. The server "
                    "around it is a stand-in, not a product.",
          .assumed = {"gpus", "cpu_link_gbs", "nics", "nic_gbps", "price", "watts"}}},
        {ModelId("azure-nd-h100-v5"),
         {.label = "Azure ND H100 v5",
          .gpus = 8,
          .nvlink = GBps(450),
          .gpuMemory = Gigabytes(80),
          .nics = 8,
          .nicRate = Gbps(400),
          .price = Money(300'000),
          .watts = Watts(10'200),
          .source = "Glenn Lockwood, glennklockwood.com/garden/nodes/azure-nd-h100-v5. The node is rented, not sold: "
                    "its NVLink, price and power are taken from the DGX H100.",
          .assumed = {"nvlink_gbs", "price", "watts"}}},
        {ModelId("storage-2x200"),
         {.label = "Storage server, 2 × 200G",
          .gpus = 0,
          .nics = 2,
          .nicRate = Gbps(200),
          .price = Money(60'000),
          .watts = Watts(1'000),
          .source = "A stand-in, not a product. Enter the figures of your own storage.",
          .assumed = {"nics", "nic_gbps", "price", "watts"}}},
    };
}

/// The sources confirm each switch's ports and their rate, and nothing else.
SwitchModel switchWithKnownPorts(const char* label, int ports, Gbps rate, Megabytes buffer, Money price, Watts watts,
                                 const char* source, Transport transport = Transport::Roce) {
    return {label, ports, rate, buffer, price, watts, source, {"buffer_mb", "price", "watts"}, transport};
}

QMap<ModelId, SwitchModel> builtInSwitches() {
    return {
        {ModelId("nexus-9364d-gx2a"),
         switchWithKnownPorts("Cisco Nexus 9364D-GX2A", 64, Gbps(400), Megabytes(120), Money(60'000), Watts(1'300),
                              "Ports: NetBox device type library, Cisco/N9K-C9364D-GX2A.yaml.")},
        {ModelId("nexus-9332d-gx2b"),
         switchWithKnownPorts("Cisco Nexus 9332D-GX2B", 32, Gbps(400), Megabytes(120), Money(35'000), Watts(650),
                              "Ports: NetBox device type library, Cisco/N9K-C9332D-GX2B.yaml.")},
        {ModelId("nexus-9364e-sg2"),
         {"Cisco Nexus 9364E-SG2",
          64,
          Gbps(800),
          Megabytes(256),
          Money(95'000),
          Watts(1'300),
          "The Next Platform, Cisco Doubles Up The Switch Bandwidth (10 February 2026), confirms only the capacity of "
          "the G200 chip. The rest is second-hand.",
          {"ports", "port_gbps", "buffer_mb", "price", "watts"},
          Transport::Roce}},
        {ModelId("arista-7060dx5-64s"),
         switchWithKnownPorts("Arista 7060DX5-64S", 64, Gbps(400), Megabytes(114), Money(55'000), Watts(700),
                              "Ports: SONiC's platform files, Arista-7060DX5-64S/port_config.ini.")},
        {ModelId("arista-7060x6-64pe"),
         switchWithKnownPorts("Arista 7060X6-64PE", 64, Gbps(800), Megabytes(165), Money(90'000), Watts(1'100),
                              "Ports: SONiC's platform files, Arista-7060X6-64PE/port_config.ini.")},
        {ModelId("arista-7280pr3-24"),
         switchWithKnownPorts("Arista 7280PR3-24 (deep buffer)", 24, Gbps(400), Megabytes(16'000), Money(90'000),
                              Watts(650),
                              "Ports: Arista, 7280R3 Switch Architecture. The buffer is taken as two chips of 8 GB.")},
        {ModelId("arista-7808r3"),
         switchWithKnownPorts("Arista 7808R3 (modular, deep buffer)", 288, Gbps(400), Megabytes(192'000),
                              Money(900'000), Watts(9'000),
                              "Ports: Arista's white paper on the 7800R3's architecture, with all eight line cards.")},
        {ModelId("sn5400"), switchWithKnownPorts("NVIDIA Spectrum SN5400", 64, Gbps(400), Megabytes(160), Money(50'000),
                                                 Watts(670), "Ports: NVIDIA's SN5000 manual, Data Interfaces.")},
        {ModelId("sn5600"), switchWithKnownPorts("NVIDIA Spectrum SN5600", 64, Gbps(800), Megabytes(160), Money(70'000),
                                                 Watts(940), "Ports: NetBox device type library, Nvidia/SN5600.yaml.")},
        {ModelId("q3400-ra"),
         switchWithKnownPorts(
             "NVIDIA Quantum-X800 Q3400-RA (InfiniBand)", 144, Gbps(800), Megabytes(256), Money(120'000), Watts(2'900),
             "Ports: NetBox device type library, Nvidia/Q3400-RA.yaml (72 twin cages).", Transport::InfiniBand)},
        {ModelId("qm9700"),
         switchWithKnownPorts("NVIDIA Quantum-2 QM9700 (InfiniBand)", 64, Gbps(400), Megabytes(64), Money(35'000),
                              Watts(750), "Ports: NetBox device type library, Nvidia/QM9700.yaml (32 twin cages).",
                              Transport::InfiniBand)},
        {ModelId("qm8700"),
         switchWithKnownPorts("NVIDIA Quantum QM8700 (InfiniBand)", 40, Gbps(200), Megabytes(32), Money(20'000),
                              Watts(250), "Ports: NetBox device type library, Mellanox/qm8700.yml.",
                              Transport::InfiniBand)},
    };
}

/// A copper cable's price is shared between its two ends.
QMap<ModelId, OpticModel> builtInOptics() {
    QMap<ModelId, OpticModel> optics;
    const auto add = [&](const char* name, const OpticModel& model) { optics.insert(ModelId(name), model); };
    const QStringList price{"price"};
    const QStringList priceAndPower{"price", "watts"};

    const QString cisco = "Rate and reach: Cisco, NCS-5700 400G Optics Technology and Roadmap.";
    add("cisco-400g-dac",
        {"Cisco QDD-400-CU2M (400G copper)", Gbps(400), Metres(2), Money(150), Watts(0.1), cisco, priceAndPower});
    add("cisco-400g-sr8",
        {"Cisco QDD-400G-SR8-S", Gbps(400), Metres(100), Money(600), Watts(12), cisco, priceAndPower});
    add("cisco-400g-dr4",
        {"Cisco QDD-400G-DR4-S", Gbps(400), Metres(500), Money(900), Watts(12), cisco, priceAndPower});
    add("cisco-400g-fr4",
        {"Cisco QDD-400G-FR4-S", Gbps(400), Metres(2'000), Money(1'300), Watts(12), cisco, priceAndPower});
    add("cisco-400g-lr4",
        {"Cisco QDD-400G-LR4-S", Gbps(400), Metres(10'000), Money(2'200), Watts(12), cisco, priceAndPower});

    const QString arista = "Rate and reach: Arista, Transceiver Compatibility and Interoperability.";
    add("arista-400g-dac",
        {"Arista 400GBASE-CR8 OSFP (copper)", Gbps(400), Metres(3), Money(150), Watts(0.1), arista, priceAndPower});
    add("arista-400g-sr8",
        {"Arista 400GBASE-SR8 OSFP", Gbps(400), Metres(100), Money(600), Watts(12), arista, priceAndPower});
    add("arista-400g-dr4",
        {"Arista 400GBASE-DR4 OSFP", Gbps(400), Metres(500), Money(900), Watts(12), arista, priceAndPower});
    add("arista-400g-fr4",
        {"Arista 400GBASE-FR4 OSFP", Gbps(400), Metres(2'000), Money(1'300), Watts(12), arista, priceAndPower});
    add("arista-400g-lr4",
        {"Arista 400GBASE-LR4 OSFP", Gbps(400), Metres(10'000), Money(2'200), Watts(12), arista, priceAndPower});
    add("arista-800g-2lr4", {"Arista OSFP-800G-2LR4",
                             Gbps(800),
                             Metres(10'000),
                             Money(4'000),
                             Watts(16),
                             "Two 400GBASE-LR4 links in one module. The reach is that of the single one in Arista, "
                             "Transceiver Compatibility and Interoperability.",
                             {"reach_m", "price", "watts"}});

    const auto nvidia = [](const char* part) {
        return QString("NVIDIA's product specifications for the %1.").arg(part);
    };
    add("nvidia-200g-dac", {"NVIDIA MCP1650 (200G copper)",
                            Gbps(200),
                            Metres(2),
                            Money(75),
                            Watts(0.1),
                            nvidia("MCP1650-V"),
                            {"reach_m", "price"}});
    add("nvidia-200g-sr4", {"NVIDIA MMA1T00-VS (200G SR4)",
                            Gbps(200),
                            Metres(100),
                            Money(400),
                            Watts(5),
                            nvidia("MMA1T00-VS") + " The reach is that of 200GBASE-SR4.",
                            {"reach_m", "price", "watts"}});
    add("nvidia-400g-sr4", {"NVIDIA MMA4Z00-NS400-T (400G SR4)", Gbps(400), Metres(50), Money(800), Watts(9),
                            nvidia("MMA4Z00-NS400-T"), price});
    add("nvidia-400g-dr4", {"NVIDIA MMS4X00-NS400 (400G DR4)", Gbps(400), Metres(100), Money(1'000), Watts(9),
                            nvidia("MMS4X00-NS400"), price});
    add("nvidia-800g-dac", {"NVIDIA MCP4Y10 (2 × 400G copper)", Gbps(800), Metres(2), Money(200), Watts(0.1),
                            nvidia("MCP4Y10"), priceAndPower});
    add("nvidia-800g-sr8", {"NVIDIA MMA4Z00-NS-T (2 × 400G SR4)", Gbps(800), Metres(50), Money(1'200), Watts(15),
                            nvidia("MMA4Z00-NS-T"), price});
    add("nvidia-800g-dr8", {"NVIDIA MMS4X00-NS-T (2 × 400G DR4)", Gbps(800), Metres(100), Money(1'600), Watts(17),
                            nvidia("MMS4X00-NS-T"), price});
    add("nvidia-800g-2fr4", {"NVIDIA MMS4X50-NM (2 × 400G FR4)", Gbps(800), Metres(2'000), Money(2'500), Watts(17),
                             nvidia("MMS4X50-NM"), priceAndPower});

    const auto addGeneric = [&](const char* name, const char* label, Gbps rate, Metres reach, Money each, Watts watts) {
        add(name, {label,
                   rate,
                   reach,
                   each,
                   watts,
                   "A stand-in for any maker's module of this kind.",
                   {"reach_m", "price", "watts"}});
    };
    addGeneric("generic-100g-dac", "100G copper", Gbps(100), Metres(3), Money(40), Watts(0.1));
    addGeneric("generic-100g-sr4", "100G SR4", Gbps(100), Metres(100), Money(150), Watts(3.5));
    addGeneric("generic-100g-lr4", "100G LR4", Gbps(100), Metres(10'000), Money(600), Watts(4.5));
    addGeneric("generic-100g-cwdm4", "100G CWDM4", Gbps(100), Metres(2'000), Money(300), Watts(3.5));
    addGeneric("generic-100g-zr4", "100G ZR4", Gbps(100), Metres(80'000), Money(3'000), Watts(6));
    addGeneric("generic-25g-sr", "25G SR", Gbps(25), Metres(100), Money(50), Watts(1));
    addGeneric("generic-25g-lr", "25G LR", Gbps(25), Metres(10'000), Money(100), Watts(1.5));
    addGeneric("generic-200g-fr4", "200G FR4", Gbps(200), Metres(2'000), Money(700), Watts(6.5));
    addGeneric("generic-200g-lr4", "200G LR4", Gbps(200), Metres(10'000), Money(1'400), Watts(8));
    addGeneric("generic-800g-dr8", "800G DR8", Gbps(800), Metres(500), Money(1'800), Watts(16));
    addGeneric("generic-400g-zr", "400G ZR (coherent, unamplified)", Gbps(400), Metres(40'000), Money(6'000),
               Watts(20));
    // The price and power of these include one end's share of the amplifiers.
    addGeneric("generic-400g-zr-amplified", "400G ZR (coherent, with amplifiers)", Gbps(400), Metres(120'000),
               Money(10'000), Watts(40));
    addGeneric("generic-400g-zr-plus", "400G ZR+ (coherent, with amplifiers)", Gbps(400), Metres(480'000),
               Money(20'000), Watts(80));
    addGeneric("generic-800g-zr", "800G ZR (coherent, with amplifiers)", Gbps(800), Metres(120'000), Money(16'000),
               Watts(50));
    addGeneric("generic-800g-zr-plus", "800G ZR+ (coherent, with amplifiers)", Gbps(800), Metres(480'000),
               Money(30'000), Watts(90));
    for (auto optic = optics.begin(); optic != optics.end(); ++optic)
        optic->includesCable = optic.key().text.endsWith("-dac");
    return optics;
}

/// A NIC counts if it can be set to, whatever its firmware's default.
QMap<ModelId, ServerModel> withOffers(QMap<ModelId, ServerModel> servers) {
    for (const auto& [name, server] : servers.asKeyValueRange()) {
        server.outOfOrder = true;
        if (name.text == "l40s-pcie" || name.text == "storage-2x200")
            server.assumed.append("out_of_order");
        else
            server.source += " ConnectX-5 and later NICs can place packets out of order: Juniper, To Spray or Not to "
                             "Spray.";
    }
    return servers;
}

struct SwitchOffer {
    QStringList models;
    QList<Balancing> balancing;
    const char* source;
    QStringList assumed;
    bool reduction = false;
    std::optional<Microseconds> latency = std::nullopt;
};

QList<SwitchOffer> switchOffers() {
    using enum Balancing;
    const char* quantum = "Adaptive routing: Mellanox, HowTo Configure Adaptive Routing and SHIELD. It is taken to sum "
                          "by SHARP.";
    return {{{"nexus-9364e-sg2"},
             {Ecmp, Flowlet, Spray},
             "Balancing by flowlet and by packet: Cisco, NX-OS 10.6 Quality of Service Configuration Guide.",
             {"reduction"}},
            {{"nexus-9364d-gx2a", "nexus-9332d-gx2b"},
             {Ecmp, Flowlet, Spray},
             "It is taken to have both modes of NX-OS 10.5's dynamic load balancing, by flowlet and by packet.",
             {"balancing", "reduction"}},
            {{"arista-7060dx5-64s", "arista-7060x6-64pe"},
             {Ecmp, Flowlet, Adaptive},
             "It is taken to have EOS's dynamic load balancing, which picks a port by its load, by flowlet or by "
             "packet.",
             {"balancing", "reduction"}},
            {{"arista-7280pr3-24", "arista-7808r3"},
             {Ecmp},
             "It is taken only to hash, and to store each packet before it forwards it.",
             {"balancing", "reduction", "latency_us"},
             false,
             Microseconds(4)},
            {{"sn5400", "sn5600"},
             {Ecmp, Adaptive},
             "Adaptive routing: the Cumulus Linux user guide, which supports it on links of 200G and 400G, as part of "
             "Spectrum-X.",
             {"reduction"}},
            {{"q3400-ra", "qm9700", "qm8700"}, {Ecmp, Adaptive}, quantum, {"reduction"}, true}};
}

QMap<ModelId, SwitchModel> withOffers(QMap<ModelId, SwitchModel> switches) {
    for (const SwitchOffer& offer : switchOffers()) {
        for (const QString& name : offer.models) {
            SwitchModel& model = switches[ModelId(name)];
            model.balancing = offer.balancing;
            model.reduction = offer.reduction;
            model.latency = offer.latency;
            model.source += ' ' + QString(offer.source);
            model.assumed += offer.assumed;
        }
    }
    return switches;
}

struct Height {
    const char* model;
    int units;
    const char* source = nullptr; ///< without one, the height is an assumption
};

constexpr Height heights[] = {{"dgx-a100", 6},
                              {"dgx-h100", 8},
                              {"dgx-h200", 8},
                              {"dgx-b200", 10},
                              {"gb200-nvl72-tray", 1, "The height is the tray's alone, from the same guide."},
                              {"l40s-pcie", 4},
                              {"azure-nd-h100-v5", 8},
                              {"storage-2x200", 2},
                              {"nexus-9364d-gx2a", 2, "The height is from the same file."},
                              {"nexus-9332d-gx2b", 1},
                              {"nexus-9364e-sg2", 2},
                              {"arista-7060dx5-64s", 2},
                              {"arista-7060x6-64pe", 2},
                              {"arista-7280pr3-24", 1},
                              {"arista-7808r3", 16},
                              {"sn5400", 2},
                              {"sn5600", 2, "The height is from the same file."},
                              {"q3400-ra", 4},
                              {"qm9700", 1},
                              {"qm8700", 1}};

template <class Model>
QMap<ModelId, Model> withHeights(QMap<ModelId, Model> models) {
    for (const Height& height : heights) {
        const auto model = models.find(ModelId(height.model));
        if (model == models.end())
            continue;
        model->rackUnits = height.units;
        if (height.source != nullptr)
            model->source += ' ' + QString(height.source);
        else
            model->assumed.append("rack_units");
    }
    return models;
}

} // namespace

const Catalog& builtInCatalog() {
    static const Catalog catalog{withOffers(withHeights(builtInServers())), withOffers(withHeights(builtInSwitches())),
                                 builtInOptics()};
    return catalog;
}

} // namespace fabricast
