#pragma once

#include "core/model/editing/edit.h"

/// What a design asks of its switches and NICs, against what their models say that they offer.
namespace fabricast {

/// Where a file gives a device's settings and its model's figures side by side, `balancing` is the setting. This is the
/// model's list, with spaces between its keys.
constexpr const char* offeredBalancingKey = "balancing_offered";

/// Whether the packets of one flow can overtake each other.
constexpr bool reordersPackets(Balancing balancing) {
    return balancing == Balancing::Adaptive || balancing == Balancing::Spray;
}

/// Fills in what each copy of a built-in model leaves unstated, from the original. A copy is a model with the same
/// name, and the same ports or NICs.
Catalog withKnownOffers(Catalog catalog);

/// A model that does not say is taken to offer it.
bool offers(const SwitchModel& model, Balancing balancing);

/// Whether the NICs of every GPU server place packets out of order, or are taken to.
bool nicsPlaceOutOfOrder(const Catalog& catalog, const Option& option);

/// Whether every switch of the option can balance in this way, and its NICs can take what follows.
bool canBalance(const Catalog& catalog, const Option& option, Balancing balancing);

/// On InfiniBand, Adaptive or else Ecmp, which there stands for fat-tree tables.
Balancing balancingInForce(const Fabric& settings, const SwitchModel& model, bool nicsReorder);

enum class Feature : std::uint8_t { Balancing, Reduction, OutOfOrder };

/// One thing that a group of an option needs of its model.
struct Need {
    Feature feature = Feature::Balancing;
    GroupId group;
    Address model;
    Balancing balancing = Balancing::Ecmp; ///< for Feature::Balancing
    JobId job;                             ///< for Feature::Reduction

    /// Of the model's field that states it.
    [[nodiscard]] const char* key() const;
    /// Empty where the model does not say.
    [[nodiscard]] std::optional<bool> isMetIn(const Catalog& catalog) const;
    bool operator==(const Need&) const = default;
};

/// From the settings alone. ECMP is listed as a need only where a model says that it lacks it.
QList<Need> needsOf(const Project& project, const Option& option);

} // namespace fabricast
