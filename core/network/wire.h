#pragma once

#include "core/model/design/option.h"

/// What a packet and a fibre cost.
namespace fabricast {

constexpr int largestPayload = 4096;

/// Preamble 8, Ethernet header 14, checksum 4 and the gap between frames 12 (IEEE 802.3).
constexpr int ethernetFraming = 38;

/// IP 20, UDP 8, the RDMA transport header 12 and its checksum 4: what counts against the MTU.
constexpr int roceHeaders = 44;

/// Light in fibre takes 4.9 µs for each kilometre.
constexpr Seconds flightTime(Metres length) {
    return Seconds(length.value * 4.9e-9);
}

/// An 802.1Q tag; VXLAN's outer Ethernet, IP, UDP and own header (RFC 7348); OTV's shim and outer headers.
constexpr int overlayBytes(Overlay overlay) {
    switch (overlay) {
    case Overlay::Vlan: return 4;
    case Overlay::VxlanEvpn: return 50;
    case Overlay::Otv: return 42;
    default: return 0;
    }
}

/// The part of those bytes that counts against the MTU. A VLAN tag is outside it.
constexpr int tunnelBytes(Overlay overlay) {
    return overlay == Overlay::Vlan ? 0 : overlayBytes(overlay);
}

/// The largest RDMA payload, from 256 to 4,096 bytes, that a device passes on a link with this overlay.
constexpr int payloadThrough(const Fabric& device, Overlay overlay) {
    int payload = largestPayload;
    while (device.transport == Transport::Roce && payload > 256 &&
           payload + roceHeaders + tunnelBytes(overlay) > device.mtu)
        payload /= 2;
    return payload;
}

/// Bytes on the wire for each byte of payload. InfiniBand's headers are routing 8, transport 12 and checksums 6.
constexpr double wireFactor(Transport transport, Overlay overlay, int payload) {
    const int headers = transport == Transport::InfiniBand ? 26 : ethernetFraming + roceHeaders;
    return static_cast<double>(payload + headers + overlayBytes(overlay)) / payload;
}

/// What still arrives after a port has decided to pause its sender: the cable's round trip, and a packet begun at each
/// end.
constexpr Bytes headroomNeeded(Gbps rate, Seconds delay, int mtu) {
    return sentIn(delay * 2, rate) + Bytes(2.0 * mtu);
}

} // namespace fabricast
