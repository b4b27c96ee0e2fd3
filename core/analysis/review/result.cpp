// Compares evidence member by member, so that no struct in evidence.h needs an operator of its own.
#include "core/analysis/review/result.h"
#include "core/analysis/review/evidence.h"

namespace fabricast {
namespace {

/// Converts to the type of any member, so that a struct's members can be counted by initialising it.
struct AnyMember {
    template <class Member>
    operator Member() const {
        return Member();
    }
};

template <class Kind, class... Members>
constexpr int countMembers() {
    if constexpr (requires { Kind{Members()..., AnyMember()}; })
        return countMembers<Kind, Members..., AnyMember>();
    else
        return sizeof...(Members);
}

/// Calls `use` with the members as its arguments.
template <class Kind, class Use>
bool withMembers(const Kind& kind, Use use) {
    constexpr int count = countMembers<Kind>();
    // clang-format off
    if constexpr (count == 0) { return use(); }
    else if constexpr (count == 1) { const auto& [a] = kind; return use(a); }
    else if constexpr (count == 2) { const auto& [a, b] = kind; return use(a, b); }
    else if constexpr (count == 3) { const auto& [a, b, c] = kind; return use(a, b, c); }
    else if constexpr (count == 4) { const auto& [a, b, c, d] = kind; return use(a, b, c, d); }
    else if constexpr (count == 5) { const auto& [a, b, c, d, e] = kind; return use(a, b, c, d, e); }
    else if constexpr (count == 6) { const auto& [a, b, c, d, e, f] = kind; return use(a, b, c, d, e, f); }
    else if constexpr (count == 7) { const auto& [a, b, c, d, e, f, g] = kind; return use(a, b, c, d, e, f, g); }
    else { const auto& [a, b, c, d, e, f, g, h] = kind; return use(a, b, c, d, e, f, g, h); }
    // clang-format on
}

template <class Member>
bool isSameMember(const Member& a, const Member& b) {
    if constexpr (std::derived_from<Member, checks::Consequence>)
        return true;
    else
        return a == b;
}

} // namespace

bool isSameFinding(const Finding& a, const Finding& b) {
    if (a.rule != b.rule || a.severity != b.severity || a.evidence.type() != b.evidence.type())
        return false;
    bool same = false;
    checks::AllKinds::visit(a.evidence, [&]<class Kind>(const Kind& kind) {
        same = withMembers(kind, [&](const auto&... ofA) {
            return withMembers(*std::any_cast<Kind>(&b.evidence),
                               [&](const auto&... ofB) { return (isSameMember(ofA, ofB) && ...); });
        });
    });
    return same;
}

} // namespace fabricast
