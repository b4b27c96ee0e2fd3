#include "core/measure/conclusion.h"

#include "core/measure/symptoms.h"

namespace fabricast {
namespace {

/// The model is seldom further out than this, so a part is not called broken on a worse fit.
constexpr double closeFit = 0.125;

bool blamesHardware(Fault fault) {
    return fault == Fault::WrongRoot || fault == Fault::SlowNic || fault == Fault::DeadRail || fault == Fault::NoNvlink;
}

/// Names what the log shows. Failing that, whatever a healthy cluster can do, and the faults that fit as well.
void nameLikely(Diagnosis& found) {
    QList<Hypothesis>& fits = found.fits;
    if (fits.isEmpty())
        return;
    double best = std::numeric_limits<double>::infinity();
    for (const Hypothesis& it : std::as_const(fits))
        best = std::min(best, misfitOf(it.error));
    const bool logged = fits.first().isLogged();
    const auto isLikely = [&](const Hypothesis& it) {
        if (logged || it.grounds == Grounds::Healthy)
            return it.isLogged() == logged;
        return misfitOf(it.error) <=
               (blamesHardware(it.fault) ? std::min(closeFit, best + indistinctShare) : best + indistinctShare);
    };
    const auto end = std::stable_partition(fits.begin(), fits.end(), isLikely);
    std::stable_sort(fits.begin(), end, [](const Hypothesis& a, const Hypothesis& b) {
        return std::pair(a.grounds, a.fault) < std::pair(b.grounds, b.fault);
    });
    found.likely = end - fits.begin();
}

/// A steady fault does not come with size, so a collapse that the likeliest cause lacks takes its place.
void nameCollapse(Diagnosis& found) {
    QList<Hypothesis>& fits = found.fits;
    const bool named = found.likely > 0;
    if (named && fits.first().isLogged())
        return;
    const auto collapse = collapseIn(found.points, named ? fits.first().times : predictedTimes(found.points));
    if (!collapse)
        return;
    found.collapse = *collapse;
    fits.prepend({Fault::Collapse});
    found.likely = 1;
}

} // namespace

void conclude(Diagnosis& found, bool ranAlone) {
    QList<Hypothesis>& fits = found.fits;
    std::ranges::stable_sort(fits, {}, [](const Hypothesis& it) { return std::pair(it.grounds, misfitOf(it.error)); });
    const double error = found.error.value_or(0);
    const bool agrees = found.error && found.tolerance.holds(error);
    const bool quicker = found.error > found.tolerance.most;
    if (ranAlone || !(agrees || quicker)) {
        nameLikely(found);
    } else if (agrees) {
        // Only a fault that nothing harmless accounts for is worth a word.
        fits.removeIf([&](const Hypothesis& it) { return !it.isLogged() && misfitOf(it.error) > misfitOf(error); });
        if (std::ranges::count(fits, Grounds::Healthy, &Hypothesis::grounds) > 0)
            fits.removeIf([](const Hypothesis& it) { return !it.isLogged(); });
    }
    nameCollapse(found);

    QList<Fault>& ruledOut = found.ruledOut;
    ruledOut.removeIf([&](Fault it) { return agrees || std::ranges::count(fits, it, &Hypothesis::fault) > 0; });
    std::ranges::sort(ruledOut);
    ruledOut.erase(std::unique(ruledOut.begin(), ruledOut.end()), ruledOut.end());
    if (found.likely > 0)
        found.agreement = found.likely > 1 && !fits.first().isLogged() ? Agreement::Ambiguous : Agreement::Explained;
    else if (agrees || quicker)
        found.agreement = agrees ? Agreement::WithinError : Agreement::Faster;
    else
        found.agreement = found.error ? Agreement::Unexplained : Agreement::TooSmall;
}

} // namespace fabricast
