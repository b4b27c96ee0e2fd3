#include "core/base/currency.h"

#include "core/base/text.h"

namespace fabricast {
namespace {

/// The keys are ISO 4217's.
constexpr Choice currencyChoices[] = {{"USD", _("US dollar")},          {"EUR", _("Euro")},
                                      {"GBP", _("Pound sterling")},     {"JPY", _("Japanese yen")},
                                      {"CNY", _("Chinese yuan")},       {"AED", _("UAE dirham")},
                                      {"AUD", _("Australian dollar")},  {"BRL", _("Brazilian real")},
                                      {"CAD", _("Canadian dollar")},    {"CHF", _("Swiss franc")},
                                      {"DKK", _("Danish krone")},       {"HKD", _("Hong Kong dollar")},
                                      {"ILS", _("Israeli shekel")},     {"INR", _("Indian rupee")},
                                      {"KRW", _("South Korean won")},   {"NOK", _("Norwegian krone")},
                                      {"NZD", _("New Zealand dollar")}, {"PLN", _("Polish złoty")},
                                      {"SAR", _("Saudi riyal")},        {"SEK", _("Swedish krona")},
                                      {"SGD", _("Singapore dollar")},   {"TWD", _("New Taiwan dollar")},
                                      {"ZAR", _("South African rand")}};

} // namespace

template <>
std::span<const Choice> choicesOf<Currency>() {
    return currencyChoices;
}

QString codeOf(Currency currency) {
    return namesFor(currency, currencyChoices).key;
}

QString symbolOf(Currency currency) {
    switch (currency) {
    case Currency::Usd: return "$";
    case Currency::Eur: return "€";
    case Currency::Gbp: return "£";
    case Currency::Jpy: return "¥";
    case Currency::Cny: return "CN¥";
    case Currency::Aud: return "A$";
    case Currency::Brl: return "R$";
    case Currency::Cad: return "CA$";
    case Currency::Hkd: return "HK$";
    case Currency::Ils: return "₪";
    case Currency::Inr: return "₹";
    case Currency::Krw: return "₩";
    case Currency::Nzd: return "NZ$";
    case Currency::Sgd: return "S$";
    case Currency::Twd: return "NT$";
    default: return codeOf(currency) + QChar(QChar::Nbsp);
    }
}

double Denomination::of(Money dollars) const {
    // A price that was typed in this currency comes back as typed, and not with the noise of two conversions.
    return perDollar == 1 ? dollars.value : QString::number(dollars.value * perDollar, 'g', 13).toDouble();
}

QString Denomination::text(Money dollars) const {
    return formatNumber(of(dollars), unit());
}

} // namespace fabricast
