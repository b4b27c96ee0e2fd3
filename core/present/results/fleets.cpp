#include "core/present/results/fleets.h"

#include <cmath>

namespace fabricast {

std::span<const Fleet> publishedFleets() {
    constexpr double month = 730;
    const auto rounded = [](double hours) { return Hours(std::round(hours / 100) * 100); };
    static const Fleet all[] = {
        {_("Meta, Llama 3 (H100)"),
         _("384 of 419 unexpected interruptions in 54 days were not from a switch or a cable, on up to 2,048 servers. "
           "The Llama 3 Herd of Models, 2024, table 5. The default comes from this."),
         rounded(2048 * 54 * 24 / 384.0)},
        {_("Meta, RSC-1 (A100)"),
         _("6.50 failures in 1,000 server-days, network faults included. Kokolis and others, HPCA 2025, at second "
           "hand."),
         rounded(24'000 / 6.50)},
        {_("Meta, RSC-2 (A100)"),
         _("2.34 failures in 1,000 server-days, network faults included. Kokolis and others, HPCA 2025, at second "
           "hand."),
         rounded(24'000 / 2.34)},
        {_("Alibaba Cloud"),
         _("Each month 0.057% of the links from NIC to leaf fail, and 0.051% of leaves crash. Alibaba HPN, SIGCOMM "
           "2024."),
         std::nullopt, rounded(month / 0.00051), rounded(month / 0.00057)},
        {_("Microsoft Azure"),
         _("A switch has a 2% chance of failing in three months, among 180,000. Singh and others, SIGCOMM CCR, 2021."),
         std::nullopt, rounded(3 * month / -std::log(0.98))},
    };
    return all;
}

} // namespace fabricast
