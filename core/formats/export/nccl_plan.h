#pragma once

#include "core/formats/export/writers.h"

/// NCCL's variables, which the NX-OS and SONiC files hold too. Their remarks are part of the files, and stay in
/// English.
namespace fabricast::exporting {

struct NcclVariable {
    const char* name = "";
    QString value;
    const char* why = "";

    bool operator==(const NcclVariable& other) const { return qstrcmp(name, other.name) == 0 && value == other.value; }
};

struct NcclSection {
    QString owner; ///< a list of host names, or a job's name in plain characters
    QList<NcclVariable> variables;
};

struct NcclPlan {
    explicit NcclPlan(const Site& site);

    QList<NcclSection> servers; ///< one for each set of servers with the same values
    QList<NcclSection> jobs;    ///< what would be wrong for another job, and so belongs in a job's own environment

    /// As nccl.conf has them, with `lead` before each line that is not a comment.
    [[nodiscard]] QString text(const QString& comment, const QString& lead) const;
};

} // namespace fabricast::exporting
