#pragma once

#include "core/fluid/queues/plan.h"

#include <algorithm>
#include <array>

namespace fabricast::fluid::queues {

/// An output queue, first in first out. It is a row of slices, each a fixed mix of the lane's flows, so bytes leave in
/// the mix in which they came. That is what makes one flow wait behind another.
class Fifo {
public:
    static constexpr std::uint32_t mostSlices = 32;

    Fifo() = default;
    explicit Fifo(std::uint32_t flows) : m_flows(flows), m_parcels(std::size_t{flows} * mostSlices) {}

    [[nodiscard]] double bytes() const { return m_bytes; }

    [[nodiscard]] double bytesOf(std::uint32_t flow) const {
        double bytes = 0;
        for (std::uint32_t slice = 0; slice < m_slices; ++slice)
            bytes += m_parcels[placeOf(slice) * m_flows + flow].bytes * (slice == 0 ? headShare() : 1);
        return bytes;
    }

    void clear() {
        m_bytes = m_taken = 0;
        m_head = m_slices = 0;
    }

    /// `parcels` has one for each flow, and `bytes` is their sum.
    void push(const Parcel* parcels, double bytes) {
        if (m_slices > 1 && m_sizes[placeOf(m_slices - 1)] * slicesWanted < m_bytes) {
            addTo(placeOf(m_slices - 1), parcels, bytes);
        } else {
            if (m_slices == mostSlices)
                joinSmallestPair();
            const std::uint32_t place = placeOf(m_slices++);
            Parcel* slice = sliceAt(place);
            for (std::uint32_t flow = 0; flow < m_flows; ++flow)
                slice[flow] = parcels[flow];
            m_sizes[place] = bytes;
        }
        m_bytes += bytes;
    }

    /// Moves the first `bytes` of the queue, which is not empty, to `parcels`.
    void pop(Parcel* parcels, double bytes) {
        const bool all = bytes >= m_bytes;
        m_bytes -= bytes;
        for (bool first = true; m_slices > 0; first = false) {
            const double left = m_sizes[m_head] - m_taken;
            const bool whole = all || left <= bytes;
            const double share = (whole ? left : bytes) / m_sizes[m_head];
            const Parcel* slice = sliceAt(m_head);
            if (first)
                for (std::uint32_t flow = 0; flow < m_flows; ++flow)
                    parcels[flow] = slice[flow] * share;
            else
                for (std::uint32_t flow = 0; flow < m_flows; ++flow)
                    parcels[flow] += slice[flow] * share;
            if (!whole) {
                m_taken += bytes;
                return;
            }
            bytes -= left;
            m_taken = 0;
            m_head = placeOf(1);
            --m_slices;
        }
        clear();
    }

private:
    /// The last slice grows until it is a sixteenth of the queue, which bounds how far bytes are reordered.
    static constexpr double slicesWanted = 16;

    [[nodiscard]] std::uint32_t placeOf(std::uint32_t slice) const { return (m_head + slice) % mostSlices; }
    [[nodiscard]] double headShare() const { return 1 - m_taken / m_sizes[m_head]; }
    Parcel* sliceAt(std::uint32_t place) { return &m_parcels[std::size_t{place} * m_flows]; }

    void addTo(std::uint32_t place, const Parcel* parcels, double bytes) {
        Parcel* slice = sliceAt(place);
        for (std::uint32_t flow = 0; flow < m_flows; ++flow)
            slice[flow] += parcels[flow];
        m_sizes[place] += bytes;
    }

    void joinSmallestPair() {
        const auto pairAt = [&](std::uint32_t slice) { return m_sizes[placeOf(slice)] + m_sizes[placeOf(slice + 1)]; };
        std::uint32_t first = 1;
        for (std::uint32_t slice = 2; slice + 1 < m_slices; ++slice)
            if (pairAt(slice) < pairAt(first))
                first = slice;
        addTo(placeOf(first + 1), sliceAt(placeOf(first)), m_sizes[placeOf(first)]);
        for (std::uint32_t slice = first; slice > 0; --slice) {
            std::copy_n(sliceAt(placeOf(slice - 1)), m_flows, sliceAt(placeOf(slice)));
            m_sizes[placeOf(slice)] = m_sizes[placeOf(slice - 1)];
        }
        m_head = placeOf(1);
        --m_slices;
    }

    double m_bytes = 0;
    double m_taken = 0; ///< from the first slice
    std::uint32_t m_flows = 0;
    std::uint32_t m_head = 0;
    std::uint32_t m_slices = 0;
    std::vector<Parcel> m_parcels;
    std::array<double, mostSlices> m_sizes{};
};

} // namespace fabricast::fluid::queues
