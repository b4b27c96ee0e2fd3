#pragma once

#include "core/base/ids.h"

#include <QList>

namespace fabricast {

/// Which feeds, racks or routes the members of a group or a bundle are in, as people write it: "A", "A, B",
/// "A[even], B[odd]", "east[0-3, 7]", or "R[each 4]" for R1, R2... with four members each.
class Membership {
public:
    /// Throws InputError.
    explicit Membership(const QString& text);

    /// Whether all members are in the same ones.
    [[nodiscard]] bool isUniform() const;
    /// Each name once.
    [[nodiscard]] QList<RiskId> of(int member) const;

private:
    struct Run {
        int first = 0;
        int last = 0;
        int stride = 1;
    };

    struct Entry {
        QString name;
        QList<Run> runs; ///< none for every member
        int each = 0;    ///< if set, the name is numbered on after this many members
    };

    static Entry entryOf(const QString& text);

    QList<Entry> m_entries;
};

} // namespace fabricast
