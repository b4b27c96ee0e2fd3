#pragma once

#include "core/analysis/part.h"
#include "core/model/study/economics.h"

#include <array>

namespace fabricast {

enum class Goods : std::uint8_t { Hosts, Switches, Cables, Optics, Services, Work, Standby, Spares };

/// What one line of the bill buys. The members that its kind does not use keep their defaults.
struct CostItem {
    enum class Kind : std::uint8_t {
        Model,     ///< a server, switch or optic of the catalog
        CableEnds, ///< a `model` of optics that comes with its cable, counted by ends
        Spare,     ///< a `model` of server
        Cable,     ///< of a `rate` and a `length`
        Circuit,   ///< of a kind of `circuit` and a `rate`
        TunnelFees,
        Egress,      ///< of the data that is `returned`
        Transfer,    ///< of the data that is `sent` and `returned`
        StandbySite, ///< with `gpus`
        StandbyCapacity,
        CloudCopy, ///< of the data that is `sent`
        OneOffWork,
    };

    Kind kind = Kind::Model;
    QString model = {}; ///< its label in the catalog, or else its name
    CircuitKind circuit = CircuitKind::Internet;
    Gbps rate = {};
    Metres length = {};
    Gigabytes sent = {};
    Gigabytes returned = {};
    int gpus = 0;

    bool operator==(const CostItem&) const = default;
};

struct CostLine {
    Address address;
    CostItem item;
    int count = 0;
    Money capital;
    Money monthly;
    Watts watts;
    bool isNetwork = true; ///< false for servers, spares, storage and a standby
    Goods goods = Goods::Work;
    bool estimated = false; ///< its price is marked as assumed, or was not given by the user
    bool chosen = false;    ///< optics that the bundle does not name
    int rackUnits = 0;      ///< of them all

    /// A spare is left to the line of its group.
    [[nodiscard]] bool isUnpriced() const {
        return count > 0 && capital.value == 0 && monthly.value == 0 && goods != Goods::Spares;
    }
};

/// Of one group of switches. A port that a breakout only partly fills is used.
struct PortCount {
    GroupId group;
    int used = 0;
    int free = 0;
};

/// The devices of one hall, and their optics.
struct HallSpace {
    HallId hall;
    int rackUnits = 0;
    Watts watts;
    int racks = 0; ///< the fewest that have both the height and the power
};

/// The GPU servers of one model. A spare stands in for any of them, and for no other model.
struct SparePool {
    ModelId model;
    GroupId group;            ///< the largest of that model, beside which the spares stand
    QMap<JobId, int> servers; ///< that each job holds
    int idle = 0;             ///< drawn, and needed by no job and no service
    int bought = 0;
    bool typed = false;  ///< the study gives the number to buy
    double inRepair = 0; ///< on average, while every job runs
    // The shares of the jobs' time that is spent waiting for a repair, with no spare at all and as it is:
    double bareWait = 0;
    double wait = 0;
    Money each;      ///< what a spare costs over the term
    Money nextSaves; ///< the value of the waiting that one more would end

    [[nodiscard]] int spares() const { return idle + bought; }
};

struct CostResult {
    Money capital;
    Money network; ///< the part of the capital that is not servers, storage or a standby
    Money monthly;
    Watts watts;
    QList<CostLine> lines;
    Money estimatedCapital;
    Money estimatedMonthly;
    QList<PortCount> ports;
    QList<HallSpace> halls;
    QList<GroupId> withoutHeight; ///< their models give none
    QList<SparePool> spares;

    [[nodiscard]] bool hasEstimates() const { return estimatedCapital.value > 0 || estimatedMonthly.value > 0; }
};

/// The parts of the total cost. The first four are paid, and the rest are lost.
enum class Outlay : std::uint8_t {
    Capital,
    Monthly,
    Electricity,
    Support,
    Stragglers,
    Storms,
    Failures,
    Communication,
    Inference,
    SiteLoss,
};
constexpr std::array<Outlay, 10> allOutlays{
    Outlay::Capital, Outlay::Monthly,  Outlay::Electricity,   Outlay::Support,   Outlay::Stragglers,
    Outlay::Storms,  Outlay::Failures, Outlay::Communication, Outlay::Inference, Outlay::SiteLoss};

/// GPU-hours in a year. Each cause takes its share of what those above it have left, so no hour is counted twice.
struct LostHours {
    GpuHours wanted; ///< by the jobs and the inference service
    GpuHours failures;
    GpuHours siteLoss;
    GpuHours storms;
    GpuHours stragglers;
    GpuHours communication; ///< that compute would not hide even on an ideal network
    GpuHours inference;
    QMap<JobId, double> delivered; ///< the share of a job's hours that failures, storms and the network leave
    QList<JobId> benchmarks;       ///< jobs with no compute time, which have no step to slow

    [[nodiscard]] GpuHours all() const { return failures + siteLoss + storms + stragglers + communication + inference; }
};

struct TotalResult {
    Economics terms;           ///< in dollars, with nothing left out
    bool valuesByCost = false; ///< the study gives no value for a GPU-hour
    Money capital;
    Money hardware; ///< the part of the capital that needs support
    Watts rated;
    std::array<Money, allOutlays.size()> yearly; ///< by Outlay; nothing for the capital
    std::optional<LostHours> lost;               ///< empty where a job cannot run

    [[nodiscard]] Money overTerm(Outlay outlay) const;
    [[nodiscard]] Money paidYearly() const;
    [[nodiscard]] Money paid() const;
    /// These three are empty where `lost` is.
    [[nodiscard]] std::optional<Money> lostYearly() const;
    [[nodiscard]] std::optional<Money> lostValue() const;
    [[nodiscard]] std::optional<Money> total() const;
};

} // namespace fabricast
