#pragma once

#include "core/base/choice.h"
#include "core/base/ids.h"
#include "core/base/units.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace fabricast {

enum class Transport : std::uint8_t { Roce, InfiniBand };
template <>
inline constexpr Choice choiceList<Transport>[] = {{"roce", _("RoCEv2")}, {"infiniband", _("InfiniBand")}};

enum class Balancing : std::uint8_t { Ecmp, Flowlet, Adaptive, Spray };
template <>
inline constexpr Choice choiceList<Balancing>[] = {
    {"ecmp", _("ECMP")}, {"flowlet", _("Flowlet")}, {"adaptive", _("Adaptive")}, {"spray", _("Spray")}};

enum class NvlinkReduction : std::uint8_t { Auto, On, Off };
template <>
inline constexpr Choice choiceList<NvlinkReduction>[] = {
    {"auto", _("From the H100 on")}, {"on", _("On")}, {"off", _("Off")}};

struct ServerModel {
    QString label;
    int gpus = 8;
    GBps nvlink{0};
    int nvlinkDomain = 1;
    NvlinkReduction nvlinkReduction = NvlinkReduction::Auto;
    std::optional<GBps> pcie;
    GBps cpuLink{22};    // what NCCL counts on between two Sapphire Rapids CPUs
    double tflops = 989; // an H100 SXM, in dense BF16
    std::optional<Gigabytes> gpuMemory;
    int nics = 1;
    Gbps nicRate{400};
    Money price{0};
    Watts watts{0};
    QString source;
    QStringList assumed;
    int rackUnits = 0;
    std::optional<bool> outOfOrder; ///< whether its NICs place packets that arrive out of order

    /// Whether NVLink joins several such servers, as it does the trays of an NVL72.
    [[nodiscard]] bool spansRack() const { return nvlink.value > 0 && nvlinkDomain > 1; }
    bool operator==(const ServerModel&) const = default;
};

struct SwitchModel {
    QString label;
    int ports = 64;
    Gbps portRate{400};
    Megabytes buffer{64};
    Money price{0};
    Watts watts{0};
    QString source;
    QStringList assumed;
    std::optional<Transport> transport;
    int rackUnits = 0;
    QList<Balancing> balancing;    ///< the modes that it offers; empty where that is not stated
    std::optional<bool> reduction; ///< whether it can sum
    std::optional<Microseconds> latency;

    bool operator==(const SwitchModel&) const = default;
};

/// What plugs into a port: a transceiver, or one end of a copper or active cable.
struct OpticModel {
    QString label;
    Gbps rate{400};
    Metres reach{500};
    Money price{0};
    Watts watts{0};
    QString source;
    QStringList assumed;
    bool includesCable = false;

    bool operator==(const OpticModel&) const = default;
};

/// The hardware of a project, of a catalog file, or of the program itself.
struct Catalog {
    QMap<ModelId, ServerModel> servers;
    QMap<ModelId, SwitchModel> switches;
    QMap<ModelId, OpticModel> optics;

    [[nodiscard]] qsizetype size() const { return servers.size() + switches.size() + optics.size(); }
    bool operator==(const Catalog&) const = default;
};

/// Real hardware, from resources/catalog, each entry with its source. A project copies the entries that it uses.
const Catalog& builtInCatalog();

} // namespace fabricast
