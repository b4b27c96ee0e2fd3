#include "core/traffic/hashing.h"

#include "core/network/ecmp_groups.h"
#include "core/network/mixing.h"

#include <bit>
#include <numbers>

// GCC builds each of these loops three times, and the loader picks the one for AVX-512 or AVX2 where the processor has
// it. Multiplications and additions stay unfused, so all give the same bits.
// The choice is made before the thread sanitizer has started, which would crash it.
#if defined(__GNUC__) && !defined(__clang__) && defined(__x86_64__) && defined(__GLIBC__) &&                           \
    !defined(__SANITIZE_THREAD__)
#define FABRICAST_WIDE_LOOP                                                                                            \
    [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"), gnu::optimize("O3", "fp-contract=off")]]
#else
#define FABRICAST_WIDE_LOOP
#endif

namespace fabricast {

FABRICAST_WIDE_LOOP std::size_t highestBidder(std::span<const std::uint32_t> labels, std::uint64_t key) {
    // A bid's lowest bits give way to its place, and bids are made in whole blocks, so the loop is a plain maximum with
    // no branch. Labels and keys are hashes already, and two multiplications mix them.
    const auto count = static_cast<std::uint32_t>(labels.size());
    const std::uint32_t places = std::bit_ceil(count) - 1;
    const auto flip = static_cast<std::uint32_t>(key);
    const auto factor = static_cast<std::uint32_t>(key >> 32U) | 1U;
    std::uint32_t highest = 0;
    for (std::uint32_t first = 0; first < count; first += EcmpGroups::labelBlock) {
        const std::uint32_t* label = labels.data() + first;
#pragma GCC unroll 1
        for (std::uint32_t at = 0; at < EcmpGroups::labelBlock; ++at) {
            std::uint32_t bid = (label[at] ^ flip) * factor;
            bid = (bid ^ (bid >> 16U)) * 0x7feb352dU;
            bid = ((bid & ~places) | (first + at)) & (first + at < count ? ~0U : 0U);
            highest = bid > highest ? bid : highest;
        }
    }
    return highest & places;
}

FABRICAST_WIDE_LOOP double throwPieces(double pieces, std::uint64_t seed, std::span<double> parts) {
    const std::size_t count = parts.size();
    double* part = parts.data();
    const double mean = pieces / static_cast<double>(count);
    if (mean < 16) {
        std::fill_n(part, count, 0);
        for (std::uint64_t piece = 0; piece < static_cast<std::uint64_t>(pieces); ++piece)
            ++part[(mixed(seed, piece) >> 32U) * count >> 32U];
        return pieces;
    }
    // Close to a normal number: the sum of four uniform ones, all cut from one hash. Its variance is a third.
    const double deviation = std::sqrt(mean) * std::numbers::sqrt3;
    const double least = mean - 2 * deviation;
    const double unit = deviation / 0xffff;
    std::int64_t total = 0;
    for (std::size_t at = 0; at < count; ++at) {
        const std::uint64_t bits = mixed(seed, at);
        const std::uint64_t pairs = (bits & 0xffff0000ffffU) + (bits >> 16U & 0xffff0000ffffU);
        const auto sum = static_cast<std::int64_t>((pairs & 0xffffffffU) + (pairs >> 32U));
        total += sum;
        part[at] = least + unit * static_cast<double>(sum);
    }
    return least * static_cast<double>(count) + unit * static_cast<double>(total);
}

FABRICAST_WIDE_LOOP void addScaled(std::span<const double> parts, double scale, double* sums) {
    const std::size_t count = parts.size();
    const double* part = parts.data();
    for (std::size_t at = 0; at < count; ++at)
        sums[at] += part[at] * scale;
}

} // namespace fabricast
