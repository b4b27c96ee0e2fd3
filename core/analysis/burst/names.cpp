#include "core/analysis/burst/result.h"

namespace fabricast {
namespace {

constexpr Choice verdicts[] = {{"fits", "Fits"}, {"marginal", "Marginal"}, {"does-not-fit", "Does not fit"}};

} // namespace

QString verdictKey(Verdict verdict) {
    return namesFor(verdict, verdicts).key;
}

QString verdictLabel(Verdict verdict) {
    return say(namesFor(verdict, verdicts).label);
}

} // namespace fabricast
