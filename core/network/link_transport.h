#pragma once

#include "core/network/network.h"

/// The transport of a link. A link with InfiniBand at one end and Ethernet at the other has neither.
namespace fabricast {

inline bool isInfiniBandLink(const Network& network, LinkIndex link) {
    return network.settingsAt(network.tail(link)).transport == Transport::InfiniBand &&
           network.settingsAt(network.head(link)).transport == Transport::InfiniBand;
}

inline bool isEthernetLink(const Network& network, LinkIndex link) {
    return network.settingsAt(network.tail(link)).transport == Transport::Roce &&
           network.settingsAt(network.head(link)).transport == Transport::Roce;
}

} // namespace fabricast
