#pragma once

#include <compare>
#include <cstdint>
#include <optional>

namespace fabricast {

enum class Unit : std::uint8_t {
    None,
    Count,
    Share, ///< 0 to 1, shown as a percentage
    Ratio, ///< shown as "1.3×"
    Bytes,
    Kilobytes,
    Megabytes,
    Gigabytes,
    Gbps, ///< 10⁹ bit/s
    GBps, ///< 10⁹ byte/s
    Microseconds,
    Milliseconds,
    Seconds,
    Hours,
    Metres,
    Watts,
    Money,
    MoneyPerGb,
    GpuHours,
    OtherMoney = 128, ///< this plus a Currency is money in that currency: see unitOf()
};

enum class Dimension : std::uint8_t { Number, Size, Rate, Time, Length, Power, Money, Price, Work };

/// What a unit measures, and how many of the dimension's base unit (byte, byte/s, second) it holds.
struct Scale {
    Dimension dimension;
    double factor;
};

constexpr Scale scaleOf(Unit unit) {
    switch (unit) {
    case Unit::Bytes: return {Dimension::Size, 1};
    case Unit::Kilobytes: return {Dimension::Size, 1e3};
    case Unit::Megabytes: return {Dimension::Size, 1e6};
    case Unit::Gigabytes: return {Dimension::Size, 1e9};
    case Unit::Gbps: return {Dimension::Rate, 1.25e8};
    case Unit::GBps: return {Dimension::Rate, 1e9};
    case Unit::Microseconds: return {Dimension::Time, 1e-6};
    case Unit::Milliseconds: return {Dimension::Time, 1e-3};
    case Unit::Seconds: return {Dimension::Time, 1};
    case Unit::Hours: return {Dimension::Time, 3600};
    case Unit::Metres: return {Dimension::Length, 1};
    case Unit::Watts: return {Dimension::Power, 1};
    case Unit::Money: return {Dimension::Money, 1};
    case Unit::MoneyPerGb: return {Dimension::Price, 1};
    case Unit::GpuHours: return {Dimension::Work, 1};
    default: return {Dimension::Number, 1};
    }
}

/// A number with its unit. It is kept in the unit that its file key names, so that saving never rounds it.
template <Unit U>
struct Quantity {
    static constexpr Unit unit = U;
    double value = 0;

    constexpr Quantity() = default;
    constexpr explicit Quantity(double number) : value(number) {}

    template <Unit V>
    requires(scaleOf(V).dimension == scaleOf(U).dimension) constexpr Quantity(Quantity<V> other)
        : value(other.base() / scaleOf(U).factor) {}

    /// In bytes, bytes per second or seconds: what the engines take.
    [[nodiscard]] constexpr double base() const { return value * scaleOf(U).factor; }

    constexpr bool operator==(const Quantity&) const = default;
    constexpr std::partial_ordering operator<=>(const Quantity& other) const { return value <=> other.value; }
    constexpr Quantity operator+(Quantity other) const { return Quantity(value + other.value); }
    constexpr Quantity operator-(Quantity other) const { return Quantity(value - other.value); }
    constexpr Quantity operator*(double factor) const { return Quantity(value * factor); }
    constexpr Quantity operator/(double divisor) const { return Quantity(value / divisor); }
    constexpr double operator/(Quantity other) const { return value / other.value; }
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
};

using Bytes = Quantity<Unit::Bytes>;
using Kilobytes = Quantity<Unit::Kilobytes>;
using Megabytes = Quantity<Unit::Megabytes>;
using Gigabytes = Quantity<Unit::Gigabytes>;
using Gbps = Quantity<Unit::Gbps>;
using GBps = Quantity<Unit::GBps>;
using Microseconds = Quantity<Unit::Microseconds>;
using Milliseconds = Quantity<Unit::Milliseconds>;
using Seconds = Quantity<Unit::Seconds>;
using Hours = Quantity<Unit::Hours>;
using Metres = Quantity<Unit::Metres>;
using Watts = Quantity<Unit::Watts>;
using Money = Quantity<Unit::Money>;
using MoneyPerGb = Quantity<Unit::MoneyPerGb>;
using GpuHours = Quantity<Unit::GpuHours>;

/// A place on the canvas, in logical pixels. Left out, the canvas chooses it.
using Coordinate = std::optional<double>;

constexpr Seconds timeToSend(Bytes size, Gbps rate) {
    return Seconds(size.base() / rate.base());
}

constexpr Bytes sentIn(Seconds time, Gbps rate) {
    return Bytes(time.base() * rate.base());
}

constexpr double hoursInYear = 8760;
constexpr Hours wholeYear(hoursInYear);

} // namespace fabricast
