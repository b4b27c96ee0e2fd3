#pragma once

#include "core/analysis/part.h"
#include "core/model/study/rules.h"

#include <any>
#include <array>

namespace fabricast {

struct Finding {
    Rule rule = Rule::PortsExceeded;
    Severity severity = Severity::Error;
    QList<Address> where;         ///< an Element::Override address stands for one device
    std::any evidence;            ///< one of the structs of evidence.h, which core/present/findings puts into words
    QList<Change> changes;        ///< the fix, where it is mechanical: pass them to withChanges()
    std::optional<Waiver> waiver; ///< the one that accepts it

    /// Whether it shows that the design cannot be bought or wired as drawn. No waiver changes that.
    [[nodiscard]] bool forbidsBuilding() const {
        constexpr std::array rules{Rule::PortsExceeded,     Rule::NotOffered,        Rule::RateMismatch,
                                   Rule::OpticsUnfit,       Rule::TransportMismatch, Rule::SwitchTransport,
                                   Rule::MacsecUnavailable, Rule::CircuitUnoffered};
        return severity == Severity::Error && std::ranges::count(rules, rule) > 0;
    }
    /// Whether it counts as a finding of this severity. A waived one counts as none.
    [[nodiscard]] bool standsAs(Severity level) const { return severity == level && !waiver; }
};

/// Whether they report the same fault with the same fix, as two options may. What it costs each of them may differ.
bool isSameFinding(const Finding& a, const Finding& b);

inline qsizetype countStanding(const QList<Finding>& findings, Severity severity) {
    return std::ranges::count_if(findings, [&](const Finding& it) { return it.standsAs(severity); });
}

} // namespace fabricast
