#pragma once

#include "core/analysis/part.h"

#include <functional>
#include <map>

namespace fabricast {

/// The power feeds, racks and fibre routes that an option names, with what is in each.
class RiskMap {
public:
    RiskMap(const Option& option, const std::function<int(const BundleId&)>& cablesOf);
    RiskMap(const Catalog& catalog, const Option& option);

    [[nodiscard]] QList<RiskRef> risks() const;
    [[nodiscard]] bool contains(const RiskRef& risk) const { return m_membersOf.contains(risk); }

    /// The parts, with each feed, rack and route replaced by what fails with it. A device on several feeds runs until
    /// it has lost them all.
    [[nodiscard]] QList<Part> expanded(const QList<Part>& parts) const;

private:
    struct Member {
        Part part;
        int lives = 1; ///< how many of its risks must fail
    };

    /// `partAt` names one member, or with no index all of them.
    void add(RiskKind kind, const QString& text, int count, const std::function<Part(std::optional<int>)>& partAt);

    std::vector<Member> m_members;
    std::map<RiskRef, std::vector<std::size_t>> m_membersOf;
};

} // namespace fabricast
