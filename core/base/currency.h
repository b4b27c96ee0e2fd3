#pragma once

#include "core/base/choice.h"
#include "core/base/units.h"

#include <QString>

/// `Money` is always US dollars. Other currencies exist only where money is typed or shown, as units of their own.
namespace fabricast {

// clang-format off
enum class Currency : std::uint8_t {
    Usd, Eur, Gbp, Jpy, Cny, Aed, Aud, Brl, Cad, Chf, Dkk, Hkd, Ils, Inr, Krw, Nok, Nzd, Pln, Sar, Sek, Sgd, Twd, Zar
};
template <> std::span<const Choice> choicesOf<Currency>();
// clang-format on

constexpr Unit unitOf(Currency currency) {
    return currency == Currency::Usd
               ? Unit::Money
               : static_cast<Unit>(static_cast<int>(Unit::OtherMoney) + static_cast<int>(currency));
}

/// Nothing for a unit that is not an amount of money.
constexpr std::optional<Currency> currencyOf(Unit unit) {
    if (unit > Unit::OtherMoney)
        return static_cast<Currency>(static_cast<int>(unit) - static_cast<int>(Unit::OtherMoney));
    return unit == Unit::Money ? std::optional(Currency::Usd) : std::nullopt;
}

/// "EUR"
QString codeOf(Currency currency);

/// What stands before an amount: "€", "CA$", "CHF ".
QString symbolOf(Currency currency);

/// A currency with its rate.
struct Denomination {
    Currency currency = Currency::Usd;
    double perDollar = 1;

    [[nodiscard]] Unit unit() const { return unitOf(currency); }
    /// The amount in this currency.
    [[nodiscard]] double of(Money dollars) const;
    [[nodiscard]] QString text(Money dollars) const;
    bool operator==(const Denomination&) const = default;
};

} // namespace fabricast
