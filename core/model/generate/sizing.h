#pragma once

#include "core/model/project.h"

/// Works out a whole fabric from a count of GPUs.
namespace fabricast {

/// The fewest are two or three, so that the fabric can grow. One is a single hall's leaves alone, on rails.
enum class Tiers : std::uint8_t { Fewest, Two, Three, One };

struct SizingRequest {
    int gpus = 512;
    int halls = 1;
    Metres distance{500}; ///< between any two halls
    int linksBetween = 1; ///< from each switch of the top tier to its twin in each other hall
    ModelId server{"dgx-h100"};
    ModelId switchModel{"nexus-9364d-gx2a"};
    Transport transport = Transport::Roce;
    Pattern access = Pattern::Rail; ///< or Tor
    Tiers tiers = Tiers::Fewest;
    double oversubscription = 1; ///< at most, on the leaves; the tiers above them have none inside a hall
};

/// Like halls, with as few switches as the request allows and at least two in each upper tier where ports permit.
struct SizedFabric {
    Option option;
    int gpus = 0;
    int servers = 0;
    int leaves = 0;
    int spines = 0;
    int cores = 0; ///< none in two tiers
    std::int64_t cables = 0;
    double oversubscription = 0; ///< of the fullest leaf
    int cablesBetween = 0;       ///< for each pair of halls
    Gbps rateBetween;            ///< of those cables together
};

/// Throws InputError, with what to change, where the request cannot be built from these models.
SizedFabric sizeFabric(const Catalog& catalog, const SizingRequest& request);

} // namespace fabricast
