#pragma once

#include "core/decision/questions/compare.h"

namespace fabricast {

/// Answers a study's questions for variants of it that have the same options and questions. It computes only what the
/// questions read, and the work's memo spares it all that a variant leaves as it was. Any thread may ask.
class WhatIf {
public:
    WhatIf(const Project& project, const Work& work);

    /// Only the sections that the questions ask for are in its results.
    [[nodiscard]] const Comparison& asIs() const { return m_asIs; }
    [[nodiscard]] Comparison of(const Project& variant, const Work& work) const;
    /// Each question's recommendation alone. It is quicker, since an option is dropped once it is ruled out.
    [[nodiscard]] QList<std::optional<int>> winnersOf(const Project& variant, const Work& work) const;

private:
    QList<Sections> m_asked; ///< by option
    Comparison m_asIs;
};

} // namespace fabricast
