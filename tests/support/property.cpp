#include "tests/support/property.h"

#include <rapidcheck.h>
#include <sstream>

namespace fabricast::test {

int Dice::below(qsizetype bound) {
    if (m_fixed)
        return static_cast<int>((*m_fixed)() % bound);
    // At the nominal size, every value is as likely as another from the first case on.
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(bound)));
}

QString counterexampleTo(int cases, const std::function<void(Dice&)>& property) {
    const auto result = rc::detail::checkTestable(
        [&] {
            Dice dice;
            property(dice);
        },
        rc::detail::TestMetadata(), rc::detail::TestParams{.seed = 1, .maxSuccess = cases});
    if (result.is<rc::detail::SuccessResult>())
        return {};
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    return QString::fromStdString(message.str()).remove("int:").simplified();
}

} // namespace fabricast::test
