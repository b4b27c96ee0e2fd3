#pragma once

#include "core/analysis/results.h"

namespace fabricast {

/// What one option costs and saves against another. Savings count the value of the work that is no longer lost.
struct Payback {
    enum class Kind : std::uint8_t {
        Unknown,     ///< one of the two cannot be built, or cannot run a job
        OtherWork,   ///< the two do different work on an ideal network, so their lost hours are not alike
        Same,        ///< neither costs nor saves
        AtOnce,      ///< costs no more up front, and no more to run
        After,       ///< the savings have repaid the extra capital after `months`
        Never,       ///< costs more, and saves nothing
        CheaperUntil ///< cheaper up front, and dearer to run: the lead is gone after `months`
    };

    int option = 0;
    int against = 0;
    Kind kind = Kind::Unknown;
    Money extraCapital;
    Money yearlySaving; ///< in bills and in lost work
    Money yearlyBills;  ///< the part of it that is bills, and so cash
    Money overTerm;     ///< the savings less the extra capital
    std::optional<double> months;
    int termMonths = 0;
    bool unbuildable = false; ///< for Unknown: it is because one of the two cannot be built

    [[nodiscard]] bool hasFigures() const { return kind > Kind::OtherWork; }
    [[nodiscard]] bool paysWithinTerm() const { return kind > Kind::Same && overTerm.value > 0; }
};

/// An hour is worth the same in both only if each job has the same GPUs, and they would do the same in it.
bool doSameWork(const Result& a, const Result& b);

/// Both results need their jobs and their total cost.
Payback paybackOf(const QList<Result>& results, int option, int against);

/// The option that this one is based on, or else the baseline. Nothing where that is the option itself.
std::optional<int> baseOf(const Project& project, int option, int baseline = 0);

/// Each option against the first, and against its base too where that is another.
QList<Payback> paybacksOf(const Project& project, const QList<Result>& results);

} // namespace fabricast
